"""What the class page says about the class as a whole."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from grader.results.stored import BriefFinding, Results, Summary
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


@dataclass(frozen=True)
class _Occurrence:
    student: Summary
    program: str
    finding: BriefFinding
    failed_cases: int = 0
    """How many, if they are all that is known of the cause."""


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
        sections=tuple(sorted({each.section for each in students if each.section})),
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
    """Findings are grouped by their cause. Where that is not known, by the cases that fail together."""
    groups: defaultdict[object, list[_Occurrence]] = defaultdict(list)
    for student in students:
        for name, program in student.programs.items():
            costly = [each for each in program.findings if each.verdict not in ("correct", "error", "missing")]
            first_unexplained = next((each for each in costly if each.is_unexplained), None)
            for finding in costly:
                if finding is first_unexplained:
                    key: object = (name, finding.message, program.failed_cases)
                    groups[key].append(_Occurrence(student, name, finding, len(program.failed_cases)))
                elif not finding.is_unexplained:
                    groups[finding.id, finding.message].append(_Occurrence(student, name, finding))
    return tuple(sorted(map(_common_mistake, groups.values()), key=lambda mistake: -len(mistake.students)))


def _common_mistake(occurrences: Sequence[_Occurrence]) -> CommonMistake:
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
