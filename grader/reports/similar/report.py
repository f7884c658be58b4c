"""What is shown of each ring or pair: who is in it, what else they have in common, and their files side by side."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from grader.files import Files
from grader.marks import bonus
from grader.marks.alike import exact_cause, label_of, occurrences_in
from grader.marks.stored import Summary
from grader.reports.similar.overlap import Line, Overlaps
from grader.reports.similar.rings import Likeness, Ring, rings_among
from grader.reports.similar.works import ComparedWork
from grader.text import shorten

_RARE_SHARE = 0.04
"""A fault is rare if nobody else has it, or no more than this share of the class."""
_MOST_COMPARISONS = 8


@dataclass(frozen=True)
class Listing:
    author: str
    name: str
    text: str
    shared_lines: frozenset[Line]


@dataclass(frozen=True)
class SideBySide:
    authors: tuple[str, str]
    percent: int
    rows: list[tuple[Listing | None, Listing | None]]
    """Files of the same name stand side by side."""


@dataclass(frozen=True)
class Alike:
    authors: list[str]
    percent: int
    in_common: list[str]
    comparisons: list[SideBySide]


def most_alike(works: Sequence[ComparedWork], supplied: Files, most: int) -> list[Alike]:
    overlaps = Overlaps([work.sources for work in works], supplied)

    def may_link(one: int, other: int) -> bool:
        return bool(works[one].student or works[other].student)

    students = [work.student for work in works if work.student]
    faults = _faults_of(students)
    alike = []
    for ring in rings_among(overlaps, len(works), may_link, most):
        members = [works[at] for at in ring.members]
        in_common = _in_common([each.student for each in members if each.student], faults, len(students))
        comparisons = [_comparison(link, ring, works, overlaps) for link in ring.links[:_MOST_COMPARISONS]]
        alike.append(Alike([each.author for each in members], round(100 * ring.share), in_common, comparisons))
    return alike


def _comparison(link: Likeness, ring: Ring, works: Sequence[ComparedWork], overlaps: Overlaps) -> SideBySide:
    def listings(own: int, other: int) -> dict[str, Listing]:
        lines = overlaps.shared_lines(own, other, len(ring.members))
        return {name.lower(): Listing(works[own].author, name, text, lines) for name, text in works[own].sources}

    left, right = listings(link.one, link.other), listings(link.other, link.one)
    rows: list[tuple[Listing | None, Listing | None]] = [(left[name], right[name]) for name in left if name in right]
    only_left = [listing for name, listing in left.items() if name not in right]
    only_right = [listing for name, listing in right.items() if name not in left]
    rows += zip_longest(only_left, only_right)
    return SideBySide((works[link.one].author, works[link.other].author), round(100 * link.share), rows)


def _faults_of(students: Sequence[Summary]) -> list[tuple[str, set[str]]]:
    """The words for each, and the ids of those who have it."""
    holders: defaultdict[Hashable, set[str]] = defaultdict(set)
    messages = {}
    for occurrence in (each for student in students for each in occurrences_in(student)):
        holders[exact_cause(occurrence)].add(occurrence.student.id)
        messages[exact_cause(occurrence)] = shorten(label_of(occurrence), 140)
    return [(messages[cause], ids) for cause, ids in holders.items()]


def _in_common(members: Sequence[Summary], faults: Sequence[tuple[str, set[str]]], class_size: int) -> list[str]:
    if len(members) < 2:
        return []
    ids = {each.id for each in members}
    facts = [
        f"the same fault, which {len(holders)} of {class_size} have: {message}"
        for message, holders in faults
        if ids <= holders and len(holders) <= max(len(ids), _RARE_SHARE * class_size)
    ]
    first, *others = members
    with_each = [bonus.in_common(first, other) for other in others]
    facts += [fact for fact in with_each[0] if all(fact in each for each in with_each)]
    return facts
