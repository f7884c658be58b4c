"""Picks a program's planned cases, hidden cases and probes from the inputs that a search within its bounds has found.

Each input has *features*: each way that the model takes, and all of them together, which is its path; the ends of
ranges and the comparisons to which no other input comes nearer; and what its lists are like. For each feature that no
case has yet, the simplest input with it is added. Those tend to be dull, so a few ordinary ones are added first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random

from grader.cases.drawing import Drawn, through_the_alphabets, varied
from grader.cases.excerpts import described
from grader.cases.exploring import Explored, Explorer, Side, first_inputs
from grader.cases.solution import Model
from grader.errors import SpecError
from grader.spec.plan import PLANNED, Unfit
from grader.spec.values import Bounds, Case, Program, Spec

_MOST_PLANNED = 30
_ORDINARY = 4
_MOST_FOR_ALPHABETS = 52
_MOST_PROBES = 24
_RUNS, _RUNS_FOR_HIDDEN = 360, 120
_MOST_WRITTEN_TRACED = 60

_WAY, _END, _TIE, _STEP, _PATH, _LIST, _TIMES = range(7)
"""The kinds of feature, the most needed first."""
_Feature = tuple[object, ...]


@dataclass(frozen=True)
class Bounded:
    cases: tuple[Case, ...] = ()
    probes: tuple[Case, ...] = ()
    failure: str = ""
    """An input within the bounds on which the model fails, if one was met."""


def bounded_cases(spec: Spec, program: Program, model: Model, secret: str) -> Bounded:
    bounds = program.bounds
    assert bounds is not None
    explorer = Explorer(model)
    public = [case for case in program.cases if not (case.hidden or case.code)][:_MOST_WRITTEN_TRACED]
    written = [each for case in public if (each := explorer.run(Drawn(case, ())))]
    explorer.failures.clear()
    taken = {case.given for case in program.cases}

    def unseen(found: Sequence[Explored]) -> list[Explored]:
        return [each for each in found if each.case.given not in taken]

    found = explorer.explore(bounds, Random(program.name), _RUNS)
    if not found:
        raise _nothing_fits(spec, bounds, explorer)
    if len({each.case.given for each in found}) == 1 < explorer.runs - len(public):
        problem = f"{spec.path}:{bounds.like.line}: the model reads none of the lines of `inputs`"
        raise SpecError(problem, "for arguments, write `inputs: {args: ...}`")
    planned = _covering(written, unseen(found), _ordinary(unseen(found), _ORDINARY), explorer.steps)
    taken.update(each.case.given for each in planned)
    # What the C library does with a character, as in strchr or isalpha, is not traced. So each is tried.
    spelt = map(explorer.run, through_the_alphabets(bounds, Random(program.name), _MOST_FOR_ALPHABETS))
    planned += unseen([each for each in spelt if each])
    taken.update(each.case.given for each in planned)

    secret_random = Random(f"{secret}/{program.name}")
    near_planned = [varied(bounds, secret_random, each.drawn) for each in planned]
    starts = [*near_planned, *first_inputs(bounds, secret_random, _RUNS_FOR_HIDDEN // 3)]
    starts = [each for each in starts if each.case.given not in taken]
    others = unseen(explorer.explore(bounds, secret_random, _RUNS_FOR_HIDDEN, starts) + found)
    hidden = _hidden(list({each.case.given: each for each in others}.values()), secret_random, spec.hidden.count)
    taken.update(each.case.given for each in hidden)

    simplest = sorted(found, key=_simplicity)[:_MOST_PROBES]
    return Bounded(
        cases=(
            *_supplied(spec, model, planned),
            *(replace(case, hidden=True) for case in _supplied(spec, model, hidden)),
        ),
        probes=tuple(replace(each.case, name=PLANNED, points=0) for each in unseen(simplest)),
        failure=_first_failure(explorer),
    )


def _supplied(spec: Spec, model: Model, chosen: Sequence[Explored]) -> list[Case]:
    """The cases with what the plain build does in them, which also shows that the clock plays no part."""
    cases = []
    for each in chosen:
        answer = model.expect(replace(each.case, name=PLANNED, expected=None, exit_status=None, writes=()))
        if isinstance(answer, Unfit):
            raise SpecError(f"{spec.path}:{each.case.line}: on {described(each.case)}, {answer.problem}", answer.hint)
        cases.append(answer)
    return cases


def _simplicity(explored: Explored) -> tuple[object, ...]:
    return explored.drawn.size, explored.case.clock_seconds


def _ordinary(found: Sequence[Explored], count: int) -> list[Explored]:
    """Inputs of middling size. Those with the fewest ends of ranges and repeated values come first."""
    by_size = sorted(found, key=_simplicity)
    middling = by_size[len(by_size) // 3 : len(by_size) * 3 // 4]

    def oddness(explored: Explored) -> tuple[int, int]:
        numbers = [each for each in explored.drawn.choices if each.kind in ("number", "character")]
        ordinary = {each.value for each in numbers if each.value not in (each.low, each.high, 0)}
        return round(4 * (1 - len(ordinary) / max(1, len(numbers)))), explored.case.clock_seconds

    return sorted(middling, key=oddness)[:count]


def _covering(
    given: Sequence[Explored], found: Sequence[Explored], chosen: list[Explored], steps: Sequence[int]
) -> list[Explored]:
    records = _records([*given, *found])
    features = {each.case.given: {*_features(each, records), *_at_steps(each, steps)} for each in (*given, *found)}
    counts = Counter(feature for each in found for feature in features[each.case.given])
    covered = set().union(*(features[each.case.given] for each in (*given, *chosen)))
    simplest_first = sorted(found, key=_simplicity)
    # An input with a rare feature has common ones too, so fewer are needed if the rare ones are served first.
    for feature in sorted(counts, key=lambda each: (each[0], counts[each], each)):
        if feature not in covered and (len(chosen) < _MOST_PLANNED or feature[0] == _WAY):
            chosen.append(next(each for each in simplest_first if feature in features[each.case.given]))
            covered |= features[chosen[-1].case.given]
    return chosen


def _hidden(found: list[Explored], random: Random, count: int) -> list[Explored]:
    """Greedy: the input that adds the most ways, then a path, then the most ties. The secret picks among equals."""
    random.shuffle(found)
    records = _records(found)
    waiting = [(each, set(_features(each, records))) for each in found]
    covered: set[_Feature] = set()
    chosen: list[Explored] = []

    def gain(at: int) -> tuple[int, ...]:
        kinds = Counter(feature[0] for feature in waiting[at][1] - covered)
        return kinds[_WAY], kinds[_PATH], kinds[_TIE]

    while waiting and len(chosen) < count:
        explored, features = waiting.pop(max(range(len(waiting)), key=gain))
        chosen.append(explored)
        covered |= features
    return chosen


@dataclass(frozen=True)
class _Records:
    """The best that any input has done."""

    gaps: dict[Side, float]
    ends: dict[int, tuple[int, int]]
    """The least and the most of each number and count."""


def _records(found: Sequence[Explored]) -> _Records:
    records = _Records({}, {})
    for each in found:
        for side, gap in each.gaps.items():
            records.gaps[side] = min(records.gaps.get(side, gap), gap, key=abs)
        for choice in each.drawn.choices:
            values = (*records.ends.get(choice.key[0], ()), choice.value)
            records.ends[choice.key[0]] = min(values), max(values)
    return records


def _features(explored: Explored, records: _Records) -> Iterator[_Feature]:
    for edge in explored.trace.edges:
        yield _WAY, edge.start, edge.end
        yield _TIMES, edge.start, edge.end, min(edge.times, 2)
    yield _PATH, *(edge[:2] for edge in explored.trace.edges)
    yield from ((_TIE, *side) for side, gap in explored.gaps.items() if gap == records.gaps[side])
    lists = defaultdict(list)
    for choice in explored.drawn.choices:
        part = choice.key[0]
        if choice.kind == "option":
            yield _END, part, choice.value
        elif choice.kind != "character":
            least, most = records.ends[part]
            ends = ((-1, least), (0, 0), (1, most))
            yield from ((_END, part, side) for side, end in ends if choice.value == end)
            lists[part].append(choice.value)
    for part, values in lists.items():
        yield from ((_LIST, part, name) for name in _what_it_is_like(values))


def _at_steps(explored: Explored, steps: Sequence[int]) -> Iterator[_Feature]:
    numbers = (choice for choice in explored.drawn.choices if choice.kind == "number")
    return ((_STEP, choice.key[0], choice.value) for choice in numbers if choice.value in steps)


def _what_it_is_like(values: Sequence[int]) -> Iterator[str]:
    if max(values) < 0 and len(set(values)) == len(values):
        yield "negative" if len(values) == 1 else "all negative"
    if len(values) > 2:
        qualities = {
            "all positive": min(values) > 0,
            "all equal": len(set(values)) == 1,
            "the largest twice": 1 < values.count(max(values)) < len(values),
            "rising": all(one < other for one, other in pairwise(values)),
            "falling": all(one > other for one, other in pairwise(values)),
        }
        yield from (name for name, holds in qualities.items() if holds)


def _first_failure(explorer: Explorer) -> str:
    if not explorer.failures:
        return ""
    case, unfit = min(explorer.failures, key=lambda each: len(described(each[0])))
    return f"on {described(case)}, the model {unfit.problem}"


def _nothing_fits(spec: Spec, bounds: Bounds, explorer: Explorer) -> SpecError:
    reason = _first_failure(explorer) or "the model takes too long on them, or its answers hang on rounding"
    hint = explorer.failures[0][1].hint if explorer.failures else ""
    return SpecError(f"{spec.path}:{bounds.like.line}: no input within `inputs` can be used: {reason}", hint)
