"""The record of what a reference does, which a students' kit holds in its place.

For each public case and probe it has the right run, and the run with each known mistake that changes it. So a kit
names any one mistake just as the reference would. It cannot tell several in one program apart, or follow a program's
own random values: that takes the reference itself. Such a program is still `wrong`, but its score may differ.

The record is a folder of JSON files. A program's runs have a file of their own, which is read once that program fails.
"""

import functools
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NoReturn

from grader.api.reference import Mistake
from grader.api.run import Mark
from grader.cache import digest
from grader.errors import GraderError, SpecError
from grader.plan.assignment import Assignment
from grader.plan.loading import load_reference
from grader.plan.planner import Plan, cut_short
from grader.plan.replay import STAND_IN_SEED, Replay, Values
from grader.spec.transcript import Transcript
from grader.spec.values import Call, Case, Program, Spec

_MOST_LINES_KEPT = 4
"""A case is also recorded cut short after so many lines and fewer, for a shorter example of a fault."""
_MOST_SEEDS = 8


@dataclass(frozen=True)
class Runs:
    """The runs of one program. They have most of their text in common, so each text is kept once."""

    texts: list[str]
    by_case: dict[str, dict[str, list[Any]]]
    """By the digest of a case's input, and then by `_name_of` what is wrong. Texts stand in them as numbers."""


@dataclass(frozen=True)
class KnownMistake:
    """A mistake without its behaviour."""

    id: str
    part: str
    topic: str
    message: str
    hint: str
    near: str
    broken_calls: tuple[str, ...]
    """The calls of required functions that it fails, each by its digest."""


@dataclass(frozen=True)
class Index:
    """All of the record but the runs."""

    reference_digest: str
    programs: tuple[str, ...]
    plans: dict[str, Plan]
    mistakes: tuple[KnownMistake, ...]
    for_extensions: dict[str, Any]


# Making the record


def index_of(assignment: Assignment, for_extensions: Mapping[str, Any]) -> Index:
    """`assignment` must be planned from the public part of its spec."""
    reference, programs = assignment.reference, assignment.spec.programs
    calls = {(each.name, call) for program in programs for each in program.functions for call in each.calls}
    mistakes = []
    for each in reference.mistakes.values():
        broken = sorted(digest(name, call) for name, call in calls if assignment.replayer.breaks(name, call, [each]))
        mistakes.append(KnownMistake(each.id, each.part, each.topic, each.message, each.hint, each.near, tuple(broken)))
    names = tuple(program.name for program in programs if program.name in reference.programs)
    return Index(reference.digest, names, assignment.plans, tuple(mistakes), dict(for_extensions))


def recorded_runs(assignment: Assignment, program: Program) -> Runs:
    plan = assignment.plans[program.name]
    planned = [case for case in (*plan.cases, *plan.probes) if not case.code]
    shorter = (cut_short(case, kept) for case in planned for kept in range(len(case.typed) - 1)[: _MOST_LINES_KEPT + 1])
    answers = map(assignment.expectations(program).expect, (*planned, *shorter))
    cases = {digest(each.given): each for each in answers if isinstance(each, Case)}
    numbers: dict[str, int] = {}
    by_case = {
        key: {name: _as_json(run, numbers) for name, run in _runs_of(assignment, program, case)}
        for key, case in cases.items()
    }
    return Runs(list(numbers), by_case)


def _runs_of(assignment: Assignment, program: Program, case: Case) -> Iterator[tuple[str, Replay]]:
    """Marks only serve to explain what no mistake does, so the right run alone keeps them."""
    right = assignment.replayer.replay(program.name, case)
    yield _name_of([]), right

    def with_mistake(mistake: Mistake, seed_seen: int | None) -> Replay:
        return replace(assignment.replayer.replay(program.name, case, [mistake], seed_seen=seed_seen), marks=())

    known = (assignment.reference.mistakes[id] for id, _ in assignment.plans[program.name].mistakes)
    for mistake in (each for each in known if each.part in right.parts_called):
        wrong = with_mistake(mistake, None)
        if wrong != replace(right, marks=()):
            yield _name_of([mistake]), wrong
        if wrong.heeds_seed_seen:
            yield from ((_name_of([mistake], seed), with_mistake(mistake, seed)) for seed in _likely_seeds(program))


def _likely_seeds(program: Program) -> list[int]:
    """What a program gives to srand if not the right seed: a variable that is still unset, or a handout's number."""
    numbers = (int(each) for case in program.cases for each in re.findall(r"\b\d{1,9}\b", case.given_text))
    return list(dict.fromkeys((0, 1, *numbers)))[:_MOST_SEEDS]


def _name_of(mistakes: Sequence[Mistake], seed_seen: int | None = None) -> str:
    return json.dumps([*(each.id for each in mistakes), seed_seen])


def _as_json(run: Replay, numbers: dict[str, int]) -> list[Any]:
    """`numbers` has those of the texts so far, and gains any new one."""

    def number_of(text: str) -> int:
        return numbers.setdefault(text, len(numbers))

    printed = [number_of(turn) for turn in run.transcript.printed]
    marks = [(mark.line, number_of(mark.says), mark.about) for mark in run.marks if mark.says]
    return [printed, len(run.transcript.typed), run.ending, marks, run.draws, run.seed, run.seedings]


# Reading it


def recorded_assignment(spec: Spec, index: Index, runs: Path, key: str) -> Assignment:
    """The assignment of a kit. `runs` is the folder of the programs' runs, and `key` a digest of the whole kit."""
    empty = load_reference(replace(spec, reference=None, bonus=None))
    reference = replace(empty, digest=index.reference_digest)
    return Assignment(spec, reference, index.plans, key, Recorded(index, runs), index.for_extensions)


@dataclass(frozen=True)
class Recorded:
    """Answers from the record. Mistakes whose run it lacks change nothing, and so never explain a failure."""

    index: Index
    runs: Path
    follow = None

    @functools.cached_property
    def mistakes(self) -> Mapping[str, Mistake]:
        return {
            each.id: Mistake(each.id, each.part, _not_held, each.topic, each.message, each.hint, each.near)
            for each in self.index.mistakes
        }

    def has_program(self, name: str) -> bool:
        return name in self.index.programs

    def replay(
        self,
        program: str,
        case: Case,
        mistakes: Sequence[Mistake] = (),
        own_values: Values = (),
        seed_seen: int | None = STAND_IN_SEED,
    ) -> Replay:
        record = _read_runs(self.runs / f"{program}.json")
        runs = record.by_case.get(digest(case.given))
        if runs is None and case.expected is None:
            raise SpecError("the kit does not hold this input")
        if runs is None:  # only the model has supplied it
            assert case.expected is not None
            return Replay(case.expected, "exit", (), frozenset(), draws=0, seed=None, seedings=0)
        names = (_name_of(mistakes, seed_seen), _name_of(mistakes), _name_of([]))
        printed, lines_read, ending, marks, draws, seed, seedings = next(runs[each] for each in names if each in runs)
        transcript = Transcript(tuple(record.texts[turn] for turn in printed), case.typed[:lines_read])
        rules = tuple(Mark(line, "", record.texts[says], about) for line, says, about in marks)
        return Replay(transcript, ending, rules, frozenset(), draws, seed, seedings)

    def breaks(self, function: str, call: Call, mistakes: Sequence[Mistake]) -> bool:
        ids = {each.id for each in mistakes}
        return any(digest(function, call) in each.broken_calls for each in self.index.mistakes if each.id in ids)


@functools.cache
def _read_runs(path: Path) -> Runs:
    return Runs(**json.loads(path.read_bytes()))


def _not_held(*arguments: object) -> NoReturn:
    raise GraderError("this kit holds only what the mistakes print")
