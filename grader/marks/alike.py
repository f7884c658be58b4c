"""Which findings of different students have the same cause."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from grader.marks.causes import without_numbers
from grader.marks.stored import BriefFinding, Summary


class Occurrence(NamedTuple):
    cause: Hashable
    """Equal for all that have the same cause."""
    student: Summary
    program: str
    finding: BriefFinding
    failed_cases: int = 0
    """How many, if they are all that is known of the cause."""


def occurrences_in(student: Summary) -> Iterator[Occurrence]:
    """Where a cause is not known, the cases that fail together stand for it."""
    for name, program in student.programs.items():
        costly = [each for each in program.findings if each.verdict not in ("correct", "error", "missing")]
        first_unexplained = next((each for each in costly if each.is_unexplained), None)
        for finding in costly:
            if finding is first_unexplained:
                cause = (name, finding.message, program.failed_cases)
                yield Occurrence(cause, student, name, finding, len(program.failed_cases))
            elif not finding.is_unexplained:
                yield Occurrence((finding.id, finding.message), student, name, finding)


def exact_cause(occurrence: Occurrence) -> Hashable:
    """The cause, but for a matter of form only with the very same words."""
    return (occurrence.cause, wording_in(occurrence.finding))


def label_of(occurrence: Occurrence) -> str:
    """What those with its exact cause have in common."""
    message, wording = occurrence.finding.message, wording_in(occurrence.finding)
    if occurrence.failed_cases:
        return f"{message}, in the same cases of {occurrence.program}"
    return f"{message}: “{wording}”" if wording else message


def wording_in(finding: BriefFinding) -> str:
    """The line that a finding about form shows, with its numbers left out."""
    _, found, printed = finding.example.rpartition("\nprinted   ")
    return without_numbers(printed) if found and finding.verdict == "format" else ""
