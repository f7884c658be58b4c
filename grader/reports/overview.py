"""What the class page says about the class as a whole."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.intake.values import Person
from grader.marks.decisions import EXTENSION
from grader.marks.stored import Results, Summary
from grader.reports.mistakes import CommonMistake, common_mistakes

LOW_PERCENT = 60
_BINS = 10
"""Of ten percent each. Full marks have a bar of their own after these."""


@dataclass(frozen=True)
class Bin:
    label: str
    count: int


@dataclass(frozen=True)
class Struggling:
    student: Summary
    dearest_finding: str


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
    struggling: tuple[Struggling, ...]
    sections: tuple[str, ...]
    tags: dict[str, int]
    """How many students have each tag of the bonus."""
    all_tags: tuple[str, ...]
    by_id: dict[str, Summary]


def overview(results: Results) -> Overview:
    students = results.submissions
    scores = [each.score for each in students if each.score is not None]
    counts = Counter(_bin_of(each.score, each.max_score) for each in students if each.score is not None)
    labels = [*(f"{10 * at}–{10 * at + 9}" for at in range(_BINS)), "100"]
    all_tags = sorted({tag for each in students for tag in tags_of(each)})
    if results.absent:
        all_tags.append("absent")
    return Overview(
        mean=round(statistics.fmean(scores), 1) if scores else None,
        median=statistics.median(scores) if scores else None,
        full_marks=counts[_BINS],
        to_look_at=sum(bool(each.look) for each in students),
        looks=_looks(students),
        bins=tuple(Bin(label, counts[at]) for at, label in enumerate(labels)),
        mistakes=common_mistakes(students),
        struggling=_struggling(students),
        sections=tuple(sorted({person.section for person in results.people if person.section})),
        tags=Counter(tag for each in students for tag in each.tags),
        all_tags=tuple(all_tags),
        by_id={each.id: each for each in students},
    )


def of_section(results: Results, section: str) -> Results:
    """The results as if that section were the class. What is about the spec or the download is left out."""
    ids = {person.id for person in results.people if person.section == section}
    return replace(
        results,
        submissions=tuple(each for each in results.submissions if each.id in ids),
        absent=tuple(each for each in results.absent if each.person.id in ids),
        changes=tuple(each for each in results.changes if each.id in ids),
        notices=(),
        override_notices=(),
        hard_cases=(),
        cases_to_add=(),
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


def _struggling(students: Sequence[Summary]) -> tuple[Struggling, ...]:
    """Those with a low score, the lowest first."""
    low = (each for each in students if each.score is not None and 100 * each.score < LOW_PERCENT * each.max_score)
    return tuple(Struggling(each, _dearest_finding(each)) for each in sorted(low, key=lambda each: each.score or 0))


def _dearest_finding(student: Summary) -> str:
    findings = [(each, name) for name, program in student.programs.items() for each in program.findings if each.cost]
    if not findings:
        return ""
    finding, program = max(findings, key=lambda pair: pair[0].cost)
    return f"{program}: {finding.message}"
