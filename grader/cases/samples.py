"""Runs the model on inputs that are varied from the given ones, and keeps a few runs that show what can change.

A run's *shape* is its lines without their numbers and without the words of its input. It stands for the branches
that were taken. For each given case, its tokens are first changed one by one. One that the model cannot do without
is structure, and stays from then on. One that changes the shape stays in every other round, so that the case's own
branch is seen again. Of all the runs, those are kept first that repeat a given shape with other output.

Every budget is a count and not a time, so that a busy machine finds the same samples.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice, zip_longest
from typing import NamedTuple

from grader.cases.solution import Model, as_recorded, fault_in, marked_like
from grader.cases.variation import Variations, begin_with_counts, words_given
from grader.judge.compare import Standard, same_text
from grader.run.filler import may_show_filler
from grader.run.recording import RUNAWAYS
from grader.spec.cases import untypable
from grader.spec.values import Case, Program
from grader.text import is_binary

MOST_SAMPLES = 24
_MOST_RESERVES = 32
_MOST_SHUFFLED = 20
_MOST_CHARACTERS_IN_RESERVE = 2000
_RUNS_OF_A_SHAPE = 3
_MOST_ORIGINS = 12
_MOST_CASES_LOOKED_AT = 60
_MOST_RUNS = 180
_MOST_RUNS_OF_AN_ORIGIN = 60
_MOST_PROBED_TOKENS = 8
_ROUNDS = 12
_MOST_SLOW_RUNS = 6
_CPU_SECONDS = 0.25
_OUTPUT_FACTOR = 4
_LEAST_OUTPUT_CHARACTERS = 200
_MOST_CHARACTERS_RUN = 3_000_000
_MOST_CHARACTERS_KEPT = 500_000
_PIECE = re.compile(r"-?[0-9]+(?:\.[0-9]+)?|[^\W\d_]+|\S")

_Shape = tuple[int | None, frozenset[tuple[str, ...]]]


@dataclass(frozen=True)
class _Run:
    case: Case
    """With all that the model did."""
    shape: _Shape


class Varied(NamedTuple):
    samples: tuple[Case, ...] = ()
    reserves: tuple[Case, ...] = ()
    """More runs, which stray further from the given cases."""


def samples_of(model: Model, program: Program) -> Varied:
    """Further cases for a program whose own cases all have their transcripts."""
    public = [case for case in program.cases if case.shows_wording and not case.hidden]
    public = [case for case in public if _size(case) <= _MOST_CHARACTERS_RUN]
    public.sort(key=lambda case: (_size(case), ascii(case.given)))
    runner = _Runner(model, program, public)
    origins = _origins(runner, program, public)
    if not origins:
        return Varied()
    runs_each = min(_MOST_RUNS_OF_AN_ORIGIN, _MOST_RUNS // len(origins))
    may_count = begin_with_counts([origin.case for origin in origins])
    # By turns, so that no origin uses up a budget that all share.
    turns = zip_longest(*(islice(_varied_runs(runner, origin, may_count), runs_each) for origin in origins))
    runs = [run for turn in turns for run in turn if run]
    chosen = _chosen(runs, origins)
    shuffled = list(_shuffled_runs(runner, origins, may_count))
    others = sorted((run.case for run in runs if run.case not in chosen), key=lambda case: case.clock_seconds)
    reserves = [case for case in (*shuffled, *others) if _size(case) <= _MOST_CHARACTERS_IN_RESERVE][:_MOST_RESERVES]

    def named(cases: Sequence[Case], noun: str) -> tuple[Case, ...]:
        return tuple(replace(marked_like(public, case), name=f"{noun} {at}") for at, case in enumerate(cases, 1))

    return Varied(named(chosen, "sample"), named(reserves, "reserve"))


def with_secrets_hidden(runs: Sequence[Case], cases: Sequence[Case]) -> tuple[Case, ...]:
    """These further runs of the model. One is hidden if it shows what, of the cases, only hidden ones do."""
    if not runs or not any(case.hidden for case in cases):
        return tuple(runs)
    public, hidden = (
        {sign for case in cases if case.hidden == is_hidden for sign in _signs(case)} for is_hidden in (False, True)
    )
    secrets = hidden - public
    return tuple(replace(run, hidden=True) if secrets and secrets & _signs(run) else run for run in runs)


def _signs(case: Case) -> set[object]:
    """What a run gives away: its answer, its status, and each kind of line."""
    status, lines = _shape(case)
    return {_output(case), status, *lines}


class _Runner:
    """Runs the model within the budgets, and remembers each input."""

    def __init__(self, model: Model, program: Program, public: Sequence[Case]) -> None:
        longest = max([_LEAST_OUTPUT_CHARACTERS, *(len(_output(case)) for case in public)])
        self._model = model
        self._most_characters = _OUTPUT_FACTOR * longest
        cpu_seconds = min(_CPU_SECONDS, model.limits.cpu_seconds)
        self._limits = replace(model.limits, cpu_seconds=cpu_seconds, output_kb=self._most_characters // 1000 + 2)
        # A kit holds the samples, so none may be a hidden case.
        self._seen = {case.given for case in program.cases}
        self._given = set(self._seen)
        self._fair_misreads = 0
        self._slow_runs = 0
        self._characters = 0

    def is_new(self, case: Case) -> bool:
        return case.given not in self._seen

    def run(self, case: Case) -> _Run | None:
        """What the model does, if it copes."""
        self._seen.add(case.given)
        if self._slow_runs >= _MOST_SLOW_RUNS or self._characters > _MOST_CHARACTERS_RUN or untypable(case.typed):
            return None
        recording = self._model.record_checked(case, self._limits)
        # The padding in a binary file holds the checked build's filler, which no other build would write.
        texts = tuple((name, text) for name, text in recording.written if not is_binary(text))
        done = as_recorded(replace(case, exit_status=None, writes=()), replace(recording, written=texts))
        self._slow_runs += recording.ending in RUNAWAYS and recording.ending != "flood"
        self._characters += _size(done)
        if case.given in self._given:
            self._fair_misreads |= recording.tally.misreads
        elif recording.tally.misreads & ~self._fair_misreads:  # the model cannot read it, as it can the given ones
            return None
        if fault_in(recording, case, self._limits) or recording.tally.unset_reads or may_show_filler(recording):
            return None
        return _Run(done, _shape(done)) if len(_output(done)) <= self._most_characters else None


def _origins(runner: _Runner, program: Program, public: Sequence[Case]) -> list[_Run]:
    """The cases to vary: the smallest of each shape first. Where the model departs from the spec, it shows nothing."""
    by_shape: dict[_Shape, list[_Run]] = {}
    standard = Standard(program.meaning, strict=False)
    for case in public[:_MOST_CASES_LOOKED_AT]:
        run = runner.run(case)
        if run and run.case.expected and case.expected and same_text(case.expected, run.case.expected, standard):
            by_shape.setdefault(run.shape, []).append(run)
    return [run for turn in zip_longest(*by_shape.values()) for run in turn if run][:_MOST_ORIGINS]


def _varied_runs(runner: _Runner, origin: _Run, may_count: bool) -> Iterator[_Run | None]:
    """One item for each varied input, which is None if it did not cope."""
    variations = Variations(origin.case, may_count)
    surplus = runner.run(variations.with_surplus()) if variations.values else None
    is_open_ended = surplus is not None and _output(surplus.case) != _output(origin.case)
    structure, branching = set[str](), set[str]()
    for value in variations.values[:_MOST_PROBED_TOKENS]:
        case = variations.with_other(value)
        if runner.is_new(case):
            run = runner.run(case)
            if run is None:
                structure.add(value)
            elif run.shape != origin.shape:
                branching.add(value)
            yield run
    for number in range(_ROUNDS):
        kept = structure if number % 2 else structure | branching
        for way in variations.ways(kept if len(kept) < len(variations.values) else (), is_open_ended):
            case = way()
            if runner.is_new(case):
                yield runner.run(case)


def _shuffled_runs(runner: _Runner, origins: Sequence[_Run], may_count: bool) -> Iterator[Case]:
    variations = [Variations(origin.case, may_count) for origin in origins]
    for each in islice(cycle(variations), _MOST_SHUFFLED):
        if runner.is_new(case := each.shuffled()) and (run := runner.run(case)):
            yield run.case


def _chosen(runs: Sequence[_Run], origins: Sequence[_Run]) -> list[Case]:
    """Greedy: first what makes up the runs of a given shape, then of any shape, and then other output."""
    given_shapes = {origin.shape for origin in origins}
    shapes = Counter(origin.shape for origin in origins)
    outputs = Counter(_output(origin.case) for origin in origins)
    # The runs that change one token come first, so they are mixed with the rest.
    waiting = [(run, _output(run.case)) for run in sorted(runs, key=lambda run: run.case.clock_seconds)]

    def rank(candidate: tuple[_Run, str]) -> tuple[int, ...]:
        run, output = candidate
        seen = shapes[run.shape]
        is_given = run.shape in given_shapes
        is_short_of_runs = 0 < seen < _RUNS_OF_A_SHAPE + is_given
        return not (is_short_of_runs and is_given), not is_short_of_runs, outputs[output], seen

    chosen: list[Case] = []
    while waiting and len(chosen) < MOST_SAMPLES:
        if len(chosen) >= _RUNS_OF_A_SHAPE and sum(map(_size, chosen)) > _MOST_CHARACTERS_KEPT:
            break
        run, output = waiting.pop(min(range(len(waiting)), key=lambda at: rank(waiting[at])))
        shapes[run.shape] += 1
        outputs[output] += 1
        chosen.append(run.case)
    return chosen


def _output(case: Case) -> str:
    printed = case.expected.printed if case.expected else ()
    return "\n".join((*printed, *(text for _, text in case.writes)))


def _size(case: Case) -> int:
    given = (*case.typed, case.stdin or "", *case.args, *(text for _, text in case.files))
    return sum(map(len, given)) + len(_output(case))


def _shape(case: Case) -> _Shape:
    echoes = words_given(case)
    lines = set()
    texts = tuple(file for file in case.writes if file[0] not in case.byte_files)
    for line in set(re.sub("[0-9]+", "0", _output(replace(case, writes=texts))).split("\n")):
        pieces = (piece for piece in _PIECE.findall(line) if piece not in echoes and not piece[-1].isdigit())
        lines.add(tuple(dict.fromkeys(pieces)))  # a longer row of the same things is no other branch
    return case.exit_status, frozenset(lines)
