"""The commonest mistakes of a class. One mistake is one row, whatever its names are and however it was found."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from grader.marks.alike import Occurrence, occurrences_in
from grader.marks.stored import BriefFinding, Summary
from grader.text import counted

_HOW_IT_SHOWS = re.compile(r"^once it builds, |^it crashed with [^:]+: |, and (?:its output|it |what it ).*")
_TITLES = {
    r"before it has a value|never given a value$|has no initial value": "a variable is read before it has a value",
    r"^it (?:reads|writes) (?:outside|before)|^(?:index \S+|an index) is ": "it goes outside an array or a block",
    r"^it leaks ": "it leaks memory",
    r"needs an address here|^an address is needed here": "scanf needs an address here",
    r"^a % code does not fit": "a % code does not fit its value",
    r"^a line break is missing": "a line break is missing or out of place",
    r"^(there is no function named \w+)": r"\1",
    r"^(\w+)(?:\(.*\))? returns \S+ instead of": r"\1 returns a wrong value",
}
"""What a mistake is called whose message tells more: of the program, or of the check that found it."""


@dataclass(frozen=True)
class CommonMistake:
    message: str
    programs: tuple[str, ...]
    students: tuple[Summary, ...]
    example: str
    """That of the first of those students."""


def common_mistakes(students: Sequence[Summary]) -> tuple[CommonMistake, ...]:
    """The mistakes of these students, with those first that most have made."""
    groups: defaultdict[Hashable, list[Occurrence]] = defaultdict(list)
    for each in (occurrence for student in students for occurrence in occurrences_in(student)):
        groups[each.cause if each.finding.is_unexplained else _title_of(each.finding)].append(each)
    return tuple(sorted(map(_common_mistake, groups.values()), key=lambda mistake: -len(mistake.students)))


def _title_of(finding: BriefFinding) -> str:
    message = _HOW_IT_SHOWS.sub("", finding.message)
    for pattern, title in _TITLES.items():
        if found := re.search(pattern, message):
            return found.expand(title)
    return re.sub(r"`\w[^`]*`", "…", message)


def _common_mistake(occurrences: Sequence[Occurrence]) -> CommonMistake:
    first = occurrences[0]
    students = {each.student.id: each.student for each in occurrences}
    is_told_alike = len({each.finding.message for each in occurrences}) == 1
    message = first.finding.message if is_told_alike else _title_of(first.finding)
    if first.failed_cases:
        cases = counted(first.failed_cases, "case")
        message += f", in the same {cases.removeprefix('1 ')}" if len(students) > 1 else f", in {cases}"
    return CommonMistake(
        message=message,
        programs=tuple(dict.fromkeys(each.program for each in occurrences)),
        students=tuple(students.values()),
        example=first.finding.example,
    )
