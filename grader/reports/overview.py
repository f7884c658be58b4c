"""What the class page says about the class as a whole."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from grader.results.stored import Results, Summary

_BINS = 10


@dataclass(frozen=True)
class Bin:
    label: str
    count: int


@dataclass(frozen=True)
class CommonMistake:
    message: str
    programs: tuple[str, ...]
    students: tuple[Summary, ...]


@dataclass(frozen=True)
class Place:
    rank: int
    tied: bool
    student: Summary
    sharing_seed: int
    """How many others claim the same seed."""


@dataclass(frozen=True)
class Overview:
    mean: float | None
    median: float | None
    full_marks: int
    to_look_at: tuple[Summary, ...]
    bins: tuple[Bin, ...]
    mistakes: tuple[CommonMistake, ...]
    sections: tuple[str, ...]
    overall: tuple[Place, ...]
    by_section: dict[str, tuple[Place, ...]]


def overview(results: Results) -> Overview:
    students = results.submissions
    scored = [(each.score, each.max_score) for each in students if each.score is not None]
    scores = [score for score, _ in scored]
    # Full marks have a bar of their own, after the ten.
    counts = Counter(min(_BINS, int(_BINS * score / most + 1e-9)) if most else _BINS for score, most in scored)
    sections = sorted({each.section for each in students if each.section})
    shared = Counter(each.bonus.seed % 2**32 for each in students if each.bonus and each.bonus.seed is not None)
    groups = {section: [each for each in students if each.section == section] for section in sections}
    if sections:
        groups["No section"] = [each for each in students if not each.section]
    return Overview(
        mean=round(statistics.fmean(scores), 1) if scores else None,
        median=statistics.median(scores) if scores else None,
        full_marks=counts[_BINS],
        to_look_at=tuple(sorted((each for each in students if each.look), key=lambda each: not each.has_error)),
        bins=tuple(Bin(f"{10 * at}–{10 * at + 9}" if at < _BINS else "100", counts[at]) for at in range(_BINS + 1)),
        mistakes=_common_mistakes(students),
        sections=tuple(sections),
        overall=_ranked(students, shared),
        by_section={name: places for name, group in groups.items() if (places := _ranked(group, shared))},
    )


def _common_mistakes(students: Sequence[Summary]) -> tuple[CommonMistake, ...]:
    messages: defaultdict[str, Counter[str]] = defaultdict(Counter)
    programs: defaultdict[str, dict[str, None]] = defaultdict(dict)
    who: defaultdict[str, dict[str, Summary]] = defaultdict(dict)
    for student in students:
        for name, program in student.programs.items():
            for finding in (each for each in program.findings if each.verdict not in ("correct", "error", "missing")):
                messages[finding.id][finding.message] += 1
                programs[finding.id][name] = None
                who[finding.id][student.id] = student

    def headline(id: str) -> str:
        commonest = messages[id].most_common(1)[0][0]
        return commonest if len(messages[id]) == 1 else f"{commonest}, and the like"

    found = (CommonMistake(headline(id), tuple(programs[id]), tuple(who[id].values())) for id in who)
    return tuple(sorted(found, key=lambda mistake: -len(mistake.students)))


def _ranked(students: Sequence[Summary], shared: Counter[int]) -> tuple[Place, ...]:
    """By what each seed really scores. Equal scores share a rank, and the next ranks are skipped."""
    entries = [
        (each.bonus.actual, each.bonus.seed, each)
        for each in students
        if each.bonus and each.bonus.actual is not None and each.bonus.seed is not None
    ]
    equal = Counter(actual for actual, _, _ in entries)
    ranks = {actual: 1 + sum(count for other, count in equal.items() if other > actual) for actual in equal}
    return tuple(
        Place(ranks[actual], equal[actual] > 1, student, shared[seed % 2**32] - 1)
        for actual, seed, student in sorted(entries, key=lambda entry: -entry[0])
    )
