"""Runs the reference on a case, as it should be or with mistakes in it.

The case's input is put on a `Tape`, the reference's program is called, and the tape is read back as a `Replay`.

A mistake replaces one part of the reference, and is handed the version that it replaces as `right`. So two mistakes in
one part nest, the later around the earlier. A student's own random values go in the same way, outermost, around the
part that the reference names in `follow`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from grader.api.reference import Mistake
from grader.api.run import Halt, Mark, Run, Tape
from grader.lab.loading import Loaded, fault_in
from grader.run.recording import Ending
from grader.spec.cases import untypable
from grader.spec.plan import Unfit
from grader.spec.transcript import Transcript
from grader.spec.values import Call, Case

MAX_LINES = 200_000
_MAX_LINES_IN_A_CALL = 1000
STAND_IN_SEED = 42
"""`seed_seen` while planning, when there is no student's program to see."""

Values = Sequence[tuple[float, ...]]
"""The random values that a student's program printed: a tuple for each call of the followed part."""


@dataclass(frozen=True)
class Replay:
    """What the reference did on one case."""

    transcript: Transcript
    ending: Ending
    marks: tuple[Mark, ...]
    parts_called: frozenset[str]
    draws: int
    """How often it called `rand`."""
    seed: int | None
    """The seed in force at the first of those calls."""
    seedings: int
    """How often it called `srand`."""
    heeds_seed_seen: bool = False
    """It would go otherwise if the student's program had given `srand` another number."""


def replay(
    reference: Loaded,
    program: str,
    case: Case,
    mistakes: Sequence[Mistake] = (),
    own_values: Values = (),
    seed_seen: int | None = STAND_IN_SEED,
    keeps_marks: bool = True,
) -> Replay:
    """Runs one of the reference's programs on a case, with these mistakes and a student's own random values."""
    lines = case.typed if case.stdin is None else case.stdin.splitlines()
    tape = Tape(
        waiting=list(reversed(lines)),
        piped=case.stdin is not None,
        max_lines=_max_lines(case, mistakes, own_values),
        replacements=_replacements(reference, mistakes, own_values),
        keeps_marks=keeps_marks,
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
    marks, parts = tuple(tape.marks), frozenset(tape.parts_called)
    return Replay(transcript, ending, marks, parts, tape.draws, tape.first_seed, tape.seedings, tape.heeds_seed_seen)


def call_part(reference: Loaded, name: str, call: Call, mistakes: Sequence[Mistake] = ()) -> object:
    """What the reference's function of this name returns; None if it has none or does not return."""
    tape = Tape(
        waiting=[],
        piped=False,
        max_lines=_MAX_LINES_IN_A_CALL,
        replacements=_replacements(reference, mistakes, ()),
        script=list(reversed(call.rand)),
    )
    function = tape.replacements.get(name) or reference.parts.get(name)
    if function is None:
        return None
    try:
        return function(Run(tape, args=(), time=0, seed_seen=None), *call.args)
    except (Halt, Exception):
        return None


def _max_lines(case: Case, mistakes: Sequence[Mistake], own_values: Values) -> int:
    """How many lines a replay may print before it is halted."""
    if not mistakes or case.expected is None:
        return MAX_LINES
    # A mistake may loop for ever, and is cut off soon after it has outrun the right transcript.
    expected_lines = sum(turn.count("\n") + 1 for turn in case.expected.printed)
    return 3 * expected_lines + 60 + len(own_values) if expected_lines else MAX_LINES


def _replacements(reference: Loaded, mistakes: Sequence[Mistake], own_values: Values) -> dict[str, Callable[..., Any]]:
    """What to call in place of each changed part, by the part's name."""
    changes = [(mistake.part, mistake.behaviour) for mistake in mistakes]
    if own_values and reference.follow:
        changes.append((reference.follow.part, _returning(own_values)))
    replacements: dict[str, Callable[..., Any]] = {}
    for part, behaviour in changes:
        right = replacements.get(part, reference.parts[part])
        replacements[part] = _wrap(behaviour, right)
    return replacements


def _returning(own_values: Values) -> Callable[..., Any]:
    """A behaviour that returns these values in turn, and the part's own once they have run out."""
    remaining = iter(own_values)

    def behaviour(run: Run, right: Callable[..., Any], *args: Any) -> Any:
        # The part runs even when its values are not used, so that the generator keeps in step.
        drawn = right(run, *args)
        return next(remaining, drawn)

    return behaviour


def _wrap(behaviour: Callable[..., Any], right: Callable[..., Any]) -> Callable[..., Any]:
    """A behaviour with its `right` filled in, so that it can be called as the part is."""
    return lambda run, *args: behaviour(run, right, *args)


def as_expected(case: Case, run: Replay, program: str) -> Case | Unfit:
    """The case with the transcript of this right run, if its input takes the program to its end."""
    if run.ending == "exit" and run.transcript.typed == case.typed and not untypable(case.typed):
        return replace(case, expected=run.transcript)
    return Unfit(
        f"the input {list(case.typed)[:8]} does not take `{program}` to its end",
        untypable(case.typed) or "give exactly the lines that the reference asks for",
    )
