"""Everyone who named a seed, ranked by what it really scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from grader.marks.stored import Summary


@dataclass(frozen=True)
class Place:
    rank: int
    tied: bool
    student: Summary
    sharing_seed: int
    """How many others claim the same seed."""


@dataclass(frozen=True)
class Leaderboard:
    overall: tuple[Place, ...]
    by_section: dict[str, tuple[Place, ...]]


@dataclass(frozen=True)
class _Entry:
    student: Summary
    seed: int
    """As `srand` takes it, so that -1 and 4294967295 are one seed."""
    actual: int


def leaderboard(students: Sequence[Summary]) -> Leaderboard:
    entries = [
        _Entry(each, each.bonus.seed % 2**32, each.bonus.actual)
        for each in students
        if each.bonus and each.bonus.seed is not None and each.bonus.actual is not None
    ]
    claims = Counter(entry.seed for entry in entries)
    sections = sorted({each.section for each in students if each.section})
    groups = {section: [each for each in entries if each.student.section == section] for section in sections}
    if sections:
        groups["No section"] = [each for each in entries if not each.student.section]
    by_section = {section: _ranked(group, claims) for section, group in groups.items() if group}
    return Leaderboard(_ranked(entries, claims), by_section)


def _ranked(entries: Sequence[_Entry], claims: Counter[int]) -> tuple[Place, ...]:
    """Equal scores share a rank, and the next ranks are skipped."""
    equals = Counter(entry.actual for entry in entries)
    ranks: dict[int, int] = {}
    places = []
    for position, entry in enumerate(sorted(entries, key=lambda each: -each.actual), 1):
        rank = ranks.setdefault(entry.actual, position)
        places.append(Place(rank, equals[entry.actual] > 1, entry.student, claims[entry.seed] - 1))
    return tuple(places)
