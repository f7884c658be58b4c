"""The record of what a reference does, which a students' kit holds in its place.

For each public case and probe it has the right run, and the run with each known mistake that changes it. So a kit
names any one mistake just as the reference would. It cannot tell several in one program apart, or follow a program's
own random values: that takes the reference itself. Such a program is still `wrong`, but its score may differ.

The record is a folder of JSON files. A program's runs have a file of their own, which is read once that program fails.
"""

import functools
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NoReturn

from grader.api.reference import Mistake
from grader.api.run import Mark
from grader.cache import digest
from grader.errors import GraderError, SpecError
from grader.lab.bonus import BonusResult
from grader.lab.interface import ContestEntry, Lab, Play
from grader.lab.live import Live
from grader.lab.outline import ContestOutline, outline_of
from grader.lab.own_program import find_own_claim, play_claimed_seeds
from grader.lab.replay import STAND_IN_SEED, Replay, Values
from grader.spec.plan import Plan, cut_short
from grader.spec.transcript import Transcript
from grader.spec.values import Call, Case, Program, Spec

_MOST_LINES_KEPT = 4
"""A case is also recorded cut short after so many lines and fewer, for a shorter example of a fault."""
_MOST_SEEDS = 8


@dataclass(frozen=True)
class RecordedRuns:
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
    contest: ContestOutline | None


# Making the record


def index_of(lab: Live, spec: Spec, plans: dict[str, Plan]) -> Index:
    """The plans must be those of the spec's public part."""
    calls = {(each.name, call) for program in spec.programs for each in program.functions for call in each.calls}
    mistakes = []
    for each in lab.mistakes.values():
        broken = sorted(digest(name, call) for name, call in calls if lab.breaks(name, call, [each]))
        mistakes.append(KnownMistake(each.id, each.part, each.topic, each.message, each.hint, each.near, tuple(broken)))
    names = tuple(program.name for program in spec.programs if lab.has_program(program.name))
    contest = outline_of(lab.contest, spec.bonus_program.meaning) if lab.contest and spec.bonus_program else None
    return Index(lab.digest, names, plans, tuple(mistakes), contest)


def recorded_runs(lab: Live, program: Program, plan: Plan) -> RecordedRuns:
    planned = [case for case in (*plan.cases, *plan.probes) if not case.code]
    shorter = (cut_short(case, kept) for case in planned for kept in range(len(case.typed) - 1)[: _MOST_LINES_KEPT + 1])
    answers = (*planned, *(lab.expect(program.name, case) for case in shorter))
    cases = {digest(each.given): each for each in answers if isinstance(each, Case)}
    numbers: dict[str, int] = {}
    by_case = {
        key: {name: _as_json(run, numbers) for name, run in _runs_of(lab, program, plan, case)}
        for key, case in cases.items()
    }
    return RecordedRuns(list(numbers), by_case)


def _runs_of(lab: Live, program: Program, plan: Plan, case: Case) -> Iterator[tuple[str, Replay]]:
    """Marks only serve to explain what no mistake does, so the right run alone keeps them."""
    right = lab.replay(program.name, case)
    yield _name_of([]), right

    def with_mistake(mistake: Mistake, seed_seen: int | None) -> Replay:
        return replace(lab.replay(program.name, case, [mistake], seed_seen=seed_seen), marks=())

    known = (lab.mistakes[id] for id, _ in plan.mistakes)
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


class Recorded(Lab):
    """Answers from the record. Mistakes whose run it lacks change nothing, and so never explain a failure."""

    def __init__(self, index: Index, runs: Path) -> None:
        self.index, self.runs = index, runs
        self.digest, self.follow = index.reference_digest, None
        self.contest_unit = index.contest.unit if index.contest else None
        self.mistakes = {
            each.id: Mistake(each.id, each.part, _not_held, each.topic, each.message, each.hint, each.near)
            for each in index.mistakes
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

    def play_claim(self, program: Program, source: str, play: Play) -> dict[int, int]:
        assert self.index.contest is not None
        return play_claimed_seeds(self.index.contest, program, source, play)

    def find_claim(self, entry: ContestEntry) -> BonusResult:
        assert self.index.contest is not None
        return find_own_claim(self.index.contest, entry)


@functools.cache
def _read_runs(path: Path) -> RecordedRuns:
    return RecordedRuns(**json.loads(path.read_bytes()))


def _not_held(*arguments: object) -> NoReturn:
    raise GraderError("this kit holds only what the mistakes print")
