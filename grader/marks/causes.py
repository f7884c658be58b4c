"""The name by which a finding's cause is known in a student's other programs, and in their later work."""

import re

from grader.cache import digest
from grader.marks.finding import Finding


def cause_of(finding: Finding, program: str) -> str:
    """Findings have the same name if they are one mistake. A matter of form is one only in the very same words."""
    if finding.verdict == "format" and finding.excerpt:
        printed = finding.excerpt.printed
        marks: object = without_numbers("".join(printed.lines[printed.at : printed.at + 1]))
    elif finding.same_as:
        marks = finding.same_as
    else:
        first_quoted, _, _ = finding.quote.partition("\n")
        code = "".join(first_quoted.split()) if finding.line else ""
        marks = (program, finding.message, code or (finding.replay, finding.given, finding.excerpt))
    return f"#{digest(finding.id, marks)[:8]}"


def without_numbers(line: str) -> str:
    return re.sub(r"-?\d+(?:\.\d+)?", "…", line)
