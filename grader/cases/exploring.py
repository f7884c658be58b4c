"""Searches within bounds for inputs that take the model down each of its ways, and to the edge of each comparison.

It begins with the simplest input, the ends of each range and random ones. Inputs that showed something new are then
varied. Last come the comparisons. The traced build tells how far apart their two sides were, so changing one choice
by one shows how far that choice must move for the sides to meet. That finds a year which 400 divides, or three marks
whose mean is just 90. A division has edges too, which no comparison shows, so its divisor is tried as an input.

Every budget is a count and not a time, so that a busy machine finds the same inputs.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from random import Random

from grader.cases.drawing import Choice, Drawn, at_random, draw, from_values, varied
from grader.cases.solution import Model, as_recorded, fault_in
from grader.lang.scanning import without_comments
from grader.run.recording import Trace
from grader.spec.cases import unpassable, untypable
from grader.spec.plan import Unfit
from grader.spec.values import Bounds, Case

_MOST_STEPS = 30_000_000
_MOST_LONG_RUNS = 6
_STEPS_OF_A_LONG_RUN = 1_000_000
"""After so many long runs, no further one may be long."""
_MOST_CHOICES_MOVED = 6
_MOST_DIVISORS = 4
_ROUNDS_OF_CLOSING_IN = 3
_DECIMAL = re.compile(r"-?[0-9]{1,30}(?:\.[0-9]{1,30})?")

Side = tuple[int, int]
"""A comparison's address, and -1, 0 or 1 for its left being below, equal to or above its right."""


@dataclass(frozen=True)
class Explored:
    """An input on which the model is sound, with all that it did."""

    drawn: Drawn
    trace: Trace

    @property
    def case(self) -> Case:
        return self.drawn.case

    @cached_property
    def gaps(self) -> dict[Side, float]:
        """How near each comparison came to a tie, from each side on which it was."""
        gaps = {}
        for each in self.trace.comparisons:
            sides = ((-1, each.below, each.below), (0, 0.0, each.tied), (1, each.above, each.above))
            gaps.update({(each.address, side): gap for side, gap, is_seen in sides if is_seen})
        return gaps


class Explorer:
    """Runs the model on inputs, and keeps those on which it is sound."""

    def __init__(self, model: Model) -> None:
        self.failures: list[tuple[Case, Unfit]] = []
        """The inputs on which the model itself fails."""
        self.runs = 0
        self._model = model
        self._by_input: dict[object, Explored | None] = {}
        self._long_runs = 0
        code = " ".join(without_comments(text, strings_too=True) for _, text in model.job.files)
        self._constants = _inexact_numbers(code)
        self.steps = [divisor + beside for divisor in _divisors_in(code)[:_MOST_DIVISORS] for beside in (0, -1, 1)]
        """The numbers at which a division of the model's gives its next answer, and those beside them."""

    def run(self, drawn: Drawn) -> Explored | None:
        if drawn.case.given not in self._by_input:
            self.runs += 1
            self._by_input[drawn.case.given] = self._explored(drawn)
        return self._by_input[drawn.case.given]

    def explore(self, bounds: Bounds, random: Random, runs: int, starts: Sequence[Drawn] = ()) -> list[Explored]:
        """What about so many runs find. With `starts`, it varies those in place of drawing inputs afresh."""
        search = _Exploration(self, bounds, random)
        for drawn in starts or first_inputs(bounds, random, runs // 3):
            search.take(drawn)
        for _ in range(runs // 3):
            search.vary()
        search.close_in(runs // 2)
        if not starts:
            for drawn in _with_each_number(bounds, self.steps):
                search.take(drawn)
        return search.found

    def _explored(self, drawn: Drawn) -> Explored | None:
        case = drawn.case
        if problem := untypable(case.typed) or unpassable(case.args):
            self.failures.append((case, Unfit(f"cannot be given it: {problem}", "set `piped: true`")))
            return None
        most_steps = _MOST_STEPS if self._long_runs < _MOST_LONG_RUNS else _STEPS_OF_A_LONG_RUN
        recording = self._model.record_traced(case, most_steps)
        trace = recording.tally.trace
        self._long_runs += trace.steps > _STEPS_OF_A_LONG_RUN
        if trace.steps > most_steps or _hangs_on_rounding(trace, case, self._constants):
            return None
        if recording.ending == "exit":  # a game can end before all its lines are read
            case = replace(case, typed=recording.transcript.typed)
        unfit = fault_in(recording, case, self._model.limits) or self._model.memory_fault(case)
        if unfit:
            self.failures.append((case, unfit))
            return None
        return Explored(replace(drawn, case=as_recorded(replace(case, exit_status=None, writes=()), recording)), trace)


def _hangs_on_rounding(trace: Trace, case: Case, constants: Sequence[float]) -> bool:
    """Whether a right program could give another answer, by using `float` or by adding up in another order.

    With a number in the input that binary cannot hold, a tie is only safe between two copies of that number.
    """
    text = " ".join((*case.args, *case.typed, case.stdin or ""))
    ties = {each.floating_tie for each in trace.comparisons} - {0} if _inexact_numbers(text) else set()
    given = list(map(float, _DECIMAL.findall(text)))
    return trace.hangs_on_rounding or any(_is_among(tie, constants) or not _is_among(tie, given) for tie in ties)


def _inexact_numbers(text: str) -> list[float]:
    return [float(number) for number in _DECIMAL.findall(text) if "." in number and float(number) != Fraction(number)]


def _divisors_in(code: str) -> list[int]:
    """The whole numbers that stand after / or %, or the name of a constant that does."""
    values = dict(re.findall(r"(\w+)(?:[ \t]+|\s*=\s*)(\d{1,9})\b(?!\.)", code))
    words = (values.get(word, word) for word in re.findall(r"[/%]=?\s*(\w{1,40})\b(?!\.)", code))
    return list(dict.fromkeys(int(word) for word in words if word.isdecimal() and int(word) > 2))


def _with_each_number(bounds: Bounds, numbers: Sequence[int]) -> Iterator[Drawn]:
    """One random input, with each of these numbers in turn in each field that can hold it."""
    drawn = at_random(bounds, Random(0))
    fields = {choice.key[0]: choice for choice in reversed(drawn.choices) if choice.kind == "number"}
    for choice, number in product(fields.values(), numbers):
        if choice.low <= number <= choice.high:
            yield from_values(bounds, drawn.values | {choice.key: number})


def _is_among(value: float, numbers: Sequence[float]) -> bool:
    return any(math.isclose(abs(value), abs(number), rel_tol=1e-7) for number in numbers)


def first_inputs(bounds: Bounds, random: Random, count: int) -> Iterator[Drawn]:
    """The simplest input, the lowest and the highest; so many random ones; and one at each end of each range."""
    yield from_values(bounds, {})
    yield draw(bounds, lambda choice: choice.low)
    yield draw(bounds, lambda choice: choice.high)
    ends: dict[tuple[int, int], Choice] = {}
    for _ in range(count):
        drawn = at_random(bounds, random)
        yield drawn
        for choice in drawn.choices:
            for end in (choice.low, choice.high) if choice.kind in ("number", "count") else ():
                if ends.setdefault((choice.key[0], end == choice.low), choice) is choice:
                    yield at_random(bounds, random, drawn.values | {choice.key: end})


class _Exploration:
    """One search. It remembers the inputs that took a new way, and the one that came nearest in each comparison."""

    def __init__(self, explorer: Explorer, bounds: Bounds, random: Random) -> None:
        self._explorer = explorer
        self._bounds = bounds
        self._random = random
        self._found: dict[object, Explored] = {}
        self._edges: set[tuple[int, int]] = set()
        self._novel: list[Explored] = []
        self._nearest: dict[Side, tuple[float, Explored]] = {}

    @property
    def found(self) -> list[Explored]:
        return list(self._found.values())

    def take(self, drawn: Drawn) -> Explored | None:
        explored = self._explorer.run(drawn)
        if explored is None:
            return None
        explored = replace(explored, drawn=replace(drawn, case=replace(explored.case, choices=drawn.case.choices)))
        explored = self._found.setdefault(explored.case.given, explored)
        edges = {(edge.start, edge.end) for edge in explored.trace.edges}
        if not edges <= self._edges or not self._novel:
            self._edges |= edges
            self._novel.append(explored)
        for side, gap in explored.gaps.items():
            best, holder = self._nearest.get(side, (float("inf"), explored))
            if (abs(gap), explored.drawn.size) < (abs(best), holder.drawn.size):
                self._nearest[side] = gap, explored
        return explored

    def vary(self) -> None:
        if self._novel:
            self.take(varied(self._bounds, self._random, self._random.choice(self._novel).drawn))

    def close_in(self, most_runs: int) -> None:
        end = self._explorer.runs + most_runs
        tried: set[tuple[Side, object]] = set()
        settled: set[int] = set()
        for _ in range(_ROUNDS_OF_CLOSING_IN):
            for side in sorted(self._nearest):
                _, explored = self._nearest[side]
                if (side, explored.case.given) in tried:  # it may be stuck at the end of a range
                    explored = self._random.choice([each for each in self.found if side in each.gaps])
                tried.add((side, explored.case.given))
                address, _ = side
                if address not in settled and not self._is_surrounded(address) and self._explorer.runs < end:
                    self._move_to_tie(side, explored.gaps[side], explored.drawn)
                    settled.update([address] if (address, 0) in self._nearest else [])

    def _is_surrounded(self, address: int) -> bool:
        gaps = [self._nearest[address, side][0] for side in (-1, 0, 1) if (address, side) in self._nearest]
        return gaps == [-1, 0, 1]

    def _move_to_tie(self, side: Side, gap: float, drawn: Drawn) -> None:
        """Moves choices one after another, each as far as its range lets it, until the comparison is tied."""
        address, _ = side
        movable = [choice for choice in drawn.choices if choice.low < choice.high]
        for key in [each.key for each in self._random.sample(movable, min(len(movable), _MOST_CHOICES_MOVED))]:
            choice = next((each for each in drawn.choices if each.key == key), None)
            if choice is None:
                continue
            step = 1 if choice.value < choice.high else -1
            after = _gap_at(address, self._moved(drawn, choice, step))
            if after is None or after == gap:
                continue
            distance = round(-gap * step / (after - gap))
            results = [self._moved(drawn, choice, distance + beside) for beside in (0, -1, 1)]
            nearer = _gap_at(address, results[0])
            if results[0] and nearer is not None and abs(nearer) < abs(gap):
                gap, drawn = nearer, results[0].drawn
            if nearer == 0:
                return

    def _moved(self, drawn: Drawn, choice: Choice, distance: int) -> Explored | None:
        return self.take(at_random(self._bounds, self._random, drawn.values | {choice.key: choice.value + distance}))


def _gap_at(address: int, explored: Explored | None) -> float | None:
    gaps = explored.gaps.items() if explored else ()
    return min((gap for (at, _), gap in gaps if at == address), key=abs, default=None)
