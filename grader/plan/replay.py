"""Runs the reference on a case, as it should be or with mistakes in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, cast

from grader.api.reference import Mistake
from grader.api.run import Halt, Mark, Run, Tape
from grader.plan.loading import Loaded, fault_in
from grader.record.recording import Ending
from grader.spec.transcript import Transcript
from grader.spec.values import Call, Case

MAX_LINES = 200_000
_STAND_IN_SEED = 42
"""`seed_seen` while planning, when there is no student's program to see."""

Values = Sequence[tuple[float, ...]]


@dataclass(frozen=True)
class Replay:
    transcript: Transcript
    ending: Ending
    marks: tuple[Mark, ...]
    parts_called: frozenset[str]
    draws: int
    seed: int | None


def replay(
    reference: Loaded,
    program: str,
    case: Case,
    mistakes: Sequence[Mistake] = (),
    own_values: Values = (),
    seed_seen: int | None = _STAND_IN_SEED,
) -> Replay:
    lines = case.typed if case.stdin is None else case.stdin.splitlines()
    # A mistake may loop for ever, and is cut off soon after it has outrun the right transcript.
    due = sum(part.count("\n") + 1 for part in case.expected.printed) if mistakes and case.expected else 0
    max_lines = 3 * due + 60 + len(own_values) if due else MAX_LINES
    tape = Tape(
        list(reversed(lines)), case.stdin is not None, max_lines, _replacements(reference, mistakes, own_values)
    )
    ending: Ending = "exit"
    try:
        reference.programs[program].main(Run(tape, case.args, case.clock_seconds, seed_seen))
    except Halt as halt:
        ending = cast(Ending, halt.args[0])
    except (Exception, SystemExit) as error:
        if not mistakes and not own_values:
            raise fault_in(reference.path, error, f" in `{program}` on the input {list(lines)[:5]}") from error
        ending = "crash"  # two mistakes together, or a student's values, can lead where no teacher looked
    transcript = Transcript(tuple("".join(turn) for turn in tape.printed), tuple(tape.typed))
    return Replay(transcript, ending, tuple(tape.marks), frozenset(tape.parts_called), tape.draws, tape.first_seed)


def call_part(reference: Loaded, name: str, call: Call, mistakes: Sequence[Mistake] = ()) -> object:
    """What the reference's function of this name returns; None if it has none or does not return."""
    tape = Tape([], False, 1000, _replacements(reference, mistakes, ()), script=list(reversed(call.rand)))
    function = tape.replacements.get(name) or reference.parts.get(name)
    try:
        return function(Run(tape, (), 0, None), *call.args) if function else None
    except (Halt, Exception):
        return None


def _replacements(reference: Loaded, mistakes: Sequence[Mistake], own_values: Values) -> dict[str, Callable[..., Any]]:
    changes = [(mistake.part, mistake.behaviour) for mistake in mistakes]
    if own_values and reference.follow:
        remaining = iter(own_values)
        changes.append((reference.follow.part, lambda run, right, *args: next(remaining, right(run, *args))))
    replacements: dict[str, Callable[..., Any]] = {}
    for part, behaviour in changes:
        replacements[part] = _wrap(behaviour, replacements.get(part, reference.parts[part]))
    return replacements


def _wrap(behaviour: Callable[..., Any], right: Callable[..., Any]) -> Callable[..., Any]:
    return lambda run, *args: behaviour(run, right, *args)
