"""Looks for inputs that a spec lacks, to suggest to its author. None of them is ever marked."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from grader.cases.drawing import Drawn, from_values
from grader.cases.exploring import Explored, Explorer
from grader.cases.variation import begin_with_counts, with_numbers_as_fields
from grader.spec.transcript import CTRL_D
from grader.spec.values import Bounds, Case, Program

_RUNS = 360
_MOST_KEPT = 160
_MOST_ORIGINS = 4
_MOST_CHARACTERS = 500


def further_inputs(explorer: Explorer, program: Program, cases: Sequence[Case]) -> list[Explored]:
    """Inputs on which the model is sound, the simplest first: within the bounds, or else like these cases."""
    random = Random(program.name)
    if program.bounds:
        found = explorer.explore(program.bounds, random, _RUNS)
    else:
        found = [each for case in program.samples if (each := explorer.run(Drawn(case, ())))]
        origins = _unlike(explorer, [case for case in cases if _can_be_varied(case)])
        for case in origins:
            bounds, start = _bounds_around(case, begin_with_counts(origins))
            found += explorer.explore(bounds, random, _RUNS // len(origins), [start])
    return sorted(_most_unlike(sorted(found, key=_plainness)), key=_plainness)


def _can_be_varied(case: Case) -> bool:
    return not case.code and len(ascii(case.given)) <= _MOST_CHARACTERS


def _most_unlike(found: Sequence[Explored]) -> list[Explored]:
    """First the plainest of each kind of run, and then others from all along the list."""
    kinds: dict[object, Explored] = {}
    for each in found:
        near_ties = (side for side, gap in each.gaps.items() if abs(gap) <= 1)
        kinds.setdefault((frozenset(edge[:2] for edge in each.trace.edges), frozenset(near_ties)), each)
    spread = found[:: max(1, len(found) // _MOST_KEPT * 2)]
    return list({each.case.given: each for each in (*kinds.values(), *spread)}.values())[:_MOST_KEPT]


def _plainness(explored: Explored) -> tuple[object, ...]:
    """A negative number is the likeliest to break a promise of the handout, so such inputs come last."""
    text = ascii(explored.case.given)
    return text.count("-"), len(text), text


def _unlike(explorer: Explorer, cases: Sequence[Case]) -> list[Case]:
    """A few of the cases, of which each takes the model some way that those before it do not."""
    runs = [each for case in cases[:60] if (each := explorer.run(Drawn(case, ())))]
    ways = {each.case: {(edge.start, edge.end) for edge in each.trace.edges} for each in runs}
    chosen: list[Case] = []
    covered: set[tuple[int, int]] = set()
    while ways and len(chosen) < _MOST_ORIGINS:
        case = max(ways, key=lambda each: len(ways[each] - covered))
        if chosen and ways[case] <= covered:
            break
        covered |= ways.pop(case)
        chosen.append(case)
    return chosen


def _bounds_around(case: Case, may_count: bool) -> tuple[Bounds, Drawn]:
    """Wide bounds for each number of a case, and the case itself within them."""
    args, lines, values = with_numbers_as_fields(case, may_count)
    like = Case(
        "",
        typed=(CTRL_D,) if CTRL_D in case.typed else (),
        stdin=None if case.stdin is None else "",
        files=case.files,
    )
    is_split = any(len(arg.split()) != 1 for arg in case.args)
    if is_split:  # a template would cut such an argument in two, so the arguments stay as they are
        args, lines, values = with_numbers_as_fields(replace(case, args=()), may_count)
        like = replace(like, args=case.args)
    bounds = Bounds(args, lines, like)
    keys = [choice.key for choice in from_values(bounds, {}).choices]
    return bounds, from_values(bounds, dict(zip(keys, values, strict=True)))
