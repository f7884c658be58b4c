"""Pairs the items of two sequences, where an expected item may be a marker that stands for any number of others."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

_MOST_STEPS = 200_000
_UNPAIRED = 3
"""What an item without a partner costs. Two that differ cost a little less if they are of one kind, and else more."""

Pair = tuple[int | None, int | None]
"""The place of an expected item and of an actual one. None stands where one has no partner."""
Fits = Callable[[str, str], bool]


class _Step(NamedTuple):
    cost: int
    due_at: int
    actual_at: int
    """These two are where it leads."""


def aligned(due: Sequence[str], actual: Sequence[str], marker: str, fits: Fits) -> list[Pair]:
    """The pairing with the fewest differences. A marker has no partner, and what it stands for is left out."""
    if len(due) * len(actual) > _MOST_STEPS:
        return _in_order(due, actual, marker)
    # What it costs to pair the rest, from each two places on.
    rest = [[0] * (len(actual) + 1) for _ in range(len(due) + 1)]

    def steps(due_at: int, actual_at: int) -> list[_Step]:
        """The ways to go on, the preferred first."""
        has_due, has_actual = due_at < len(due), actual_at < len(actual)
        alone = 0 if has_due and due[due_at].strip() == marker else _UNPAIRED
        ways = []
        if has_due and has_actual and alone:
            ways.append(_Step(_difference(due[due_at], actual[actual_at], fits), due_at + 1, actual_at + 1))
        if has_due:
            ways.append(_Step(alone, due_at + 1, actual_at))
        if has_actual:
            ways.append(_Step(alone, due_at, actual_at + 1))
        return ways

    def total(step: _Step) -> int:
        return step.cost + rest[step.due_at][step.actual_at]

    for due_at in reversed(range(len(due) + 1)):
        for actual_at in reversed(range(len(actual) + 1)):
            rest[due_at][actual_at] = min(map(total, steps(due_at, actual_at)), default=0)
    pairs: list[Pair] = []
    due_at = actual_at = 0
    while ways := steps(due_at, actual_at):
        step = min(ways, key=total)
        if step.due_at > due_at:
            pairs.append((due_at, actual_at if step.actual_at > actual_at else None))
        elif step.cost:
            pairs.append((None, actual_at))
        due_at, actual_at = step.due_at, step.actual_at
    return pairs


def _difference(due: str, actual: str, fits: Fits) -> int:
    if fits(due, actual):
        return 0
    are_of_one_kind = due[:1].isalpha() == actual[:1].isalpha() and due[:1].isdigit() == actual[:1].isdigit()
    return _UNPAIRED - 1 if are_of_one_kind else _UNPAIRED + 1


def _in_order(due: Sequence[str], actual: Sequence[str], marker: str) -> list[Pair]:
    """For long sequences: the first marker takes up the difference in length."""
    hole = next((at for at, item in enumerate(due) if item.strip() == marker), None)
    one_by_one: list[Pair] = [(at if at < len(due) else None, at) for at in range(len(actual))]
    shift = len(actual) - len(due)
    if hole is None or shift < -1:
        return one_by_one
    return [*one_by_one[:hole], (hole, None), *((at, at + shift) for at in range(hole + 1, len(due)))]
