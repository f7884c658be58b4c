"""The most alike pairs of a graded class, each with what else the two have in common."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from grader.extensions import EXTENSIONS
from grader.marks.alike import exact_cause, label_of, occurrences_in
from grader.reports.overview import with_namesakes_apart
from grader.results.folder import Folder
from grader.results.stored import Results, Summary
from grader.similar.overlap import most_alike
from grader.spec.values import Files
from grader.text import shorten

_RARE_SHARE = 0.04
"""A fault is rare if only the two have it, or no more than this share of the class."""


@dataclass(frozen=True)
class Side:
    student: Summary
    sources: Files
    shared_lines: frozenset[tuple[str, int]]


@dataclass(frozen=True)
class Pair:
    sides: tuple[Side, Side]
    percent: int
    in_common: tuple[str, ...]


def similar_pairs(folder: Folder, results: Results, supplied: Files, most: int) -> list[Pair]:
    students = with_namesakes_apart(results).submissions
    sources = [_sources_of(folder, each) for each in students]
    rare = _rare_faults(students)
    pairs = []
    for overlap in most_alike(sources, supplied, [each.group for each in students], most):
        places = (overlap.one, overlap.other)
        one, other = (Side(students[at], sources[at], lines) for at, lines in zip(places, overlap.lines, strict=True))
        in_common = [fault for fault, ids in rare if {one.student.id, other.student.id} <= ids]
        in_common += [each for extension in EXTENSIONS for each in extension.in_common(one.student, other.student)]
        pairs.append(Pair((one, other), round(100 * overlap.share), tuple(in_common)))
    return pairs


def _sources_of(folder: Folder, student: Summary) -> Files:
    programs = folder.read_detail(student).programs.values()
    return tuple({source.name: source.text for program in programs for source in program.sources}.items())


def _rare_faults(students: Sequence[Summary]) -> list[tuple[str, set[str]]]:
    """The words for each, and the ids of those who have it."""
    holders: defaultdict[Hashable, set[str]] = defaultdict(set)
    messages = {}
    for occurrence in (each for student in students for each in occurrences_in(student)):
        holders[exact_cause(occurrence)].add(occurrence.student.id)
        messages[exact_cause(occurrence)] = shorten(label_of(occurrence), 140)
    return [
        (f"the same fault, which {len(ids)} of {len(students)} have: {messages[cause]}", ids)
        for cause, ids in holders.items()
        if 2 <= len(ids) <= max(2, _RARE_SHARE * len(students))
    ]
