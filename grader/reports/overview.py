"""What the class page says about the class as a whole."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.intake.values import Person
from grader.marks.alike import Occurrence, occurrences_in
from grader.marks.decisions import EXTENSION
from grader.marks.stored import Results, Summary
from grader.text import counted

_BINS = 10
"""Of ten percent each. Full marks have a bar of their own after these."""


@dataclass(frozen=True)
class Bin:
    label: str
    count: int


@dataclass(frozen=True)
class CommonMistake:
    message: str
    programs: tuple[str, ...]
    students: tuple[Summary, ...]
    example: str
    """That of the first of those students."""


@dataclass(frozen=True)
class Look:
    """Students who need a look for the same reasons, so that one look may do for all."""

    reasons: tuple[str, ...]
    students: tuple[Summary, ...]


@dataclass(frozen=True)
class Overview:
    mean: float | None
    median: float | None
    full_marks: int
    to_look_at: int
    looks: tuple[Look, ...]
    bins: tuple[Bin, ...]
    mistakes: tuple[CommonMistake, ...]
    sections: tuple[str, ...]
    tags: dict[str, int]
    """How many students have each tag of an extension's."""
    all_tags: tuple[str, ...]
    by_id: dict[str, Summary]


def overview(results: Results) -> Overview:
    students = results.submissions
    scores = [each.score for each in students if each.score is not None]
    counts = Counter(_bin_of(each.score, each.max_score) for each in students if each.score is not None)
    labels = [*(f"{10 * at}–{10 * at + 9}" for at in range(_BINS)), "100"]
    return Overview(
        mean=round(statistics.fmean(scores), 1) if scores else None,
        median=statistics.median(scores) if scores else None,
        full_marks=counts[_BINS],
        to_look_at=sum(bool(each.look) for each in students),
        looks=_looks(students),
        bins=tuple(Bin(label, counts[at]) for at, label in enumerate(labels)),
        mistakes=_common_mistakes(students),
        sections=tuple(sorted({person.section for person in results.people if person.section})),
        tags=Counter(tag for each in students for tag in each.tags),
        all_tags=(*sorted({tag for each in students for tag in tags_of(each)}), *["absent"] * bool(results.absent)),
        by_id={each.id: each for each in students},
    )


def tags_of(student: Summary) -> list[str]:
    tags = {
        "late": student.late,
        "extension": any(each.item == EXTENSION for each in student.adjustments),
        "excused": student.excused,
        "override": student.override is not None and student.override.score is not None,
        "adjusted": any(each.points for each in student.adjustments),
        "look": bool(student.look),
    }
    return [*(tag for tag, holds in tags.items() if holds), *student.tags]


def with_namesakes_apart(results: Results) -> Results:
    """The results for showing: each name that several people bear has the id behind it."""
    bearers = Counter(person.name.casefold() for person in results.people if person.name)

    def name_of(person: Person) -> str | None:
        return f"{person.name} ({person.id})" if person.name and bearers[person.name.casefold()] > 1 else person.name

    names = {person.id: name_of(person) for person in results.people}
    return replace(
        results,
        submissions=tuple(replace(each, name=names[each.id]) for each in results.submissions),
        absent=tuple(replace(each, person=replace(each.person, name=names[each.person.id])) for each in results.absent),
        changes=tuple(replace(each, who=names.get(each.id) or each.who) for each in results.changes),
    )


def _looks(students: Sequence[Summary]) -> tuple[Look, ...]:
    by_reasons: defaultdict[tuple[str, ...], list[Summary]] = defaultdict(list)
    for student in sorted(students, key=lambda each: not each.has_error):
        if student.look:
            by_reasons[student.look].append(student)
    return tuple(Look(reasons, tuple(alike)) for reasons, alike in by_reasons.items())


def _bin_of(score: float, max_score: float) -> int:
    if not max_score:
        return _BINS
    return min(_BINS, int(_BINS * score / max_score + 1e-9))


def _common_mistakes(students: Sequence[Summary]) -> tuple[CommonMistake, ...]:
    groups: defaultdict[object, list[Occurrence]] = defaultdict(list)
    for occurrence in (each for student in students for each in occurrences_in(student)):
        groups[occurrence.cause].append(occurrence)
    return tuple(sorted(map(_common_mistake, groups.values()), key=lambda mistake: -len(mistake.students)))


def _common_mistake(occurrences: Sequence[Occurrence]) -> CommonMistake:
    first = occurrences[0]
    students = {each.student.id: each.student for each in occurrences}
    message = first.finding.message
    if first.failed_cases:
        cases = counted(first.failed_cases, "case")
        message += f", in the same {cases.removeprefix('1 ')}" if len(students) > 1 else f", in {cases}"
    return CommonMistake(
        message=message,
        programs=tuple(dict.fromkeys(each.program for each in occurrences)),
        students=tuple(students.values()),
        example=first.finding.example,
    )
