"""Findings for GitHub Actions: annotations at their source lines, and the job's summary."""

import re
from collections.abc import Iterator, Mapping

from grader.marks.stored import Detail
from grader.marks.student_view import for_student
from grader.reports.style import Style
from grader.reports.terminal import check_text, finding_text

_LEVELS = {"correct": "notice", "format": "warning", "missing": "warning"}


def annotations(detail: Detail, paths: Mapping[str, str]) -> Iterator[str]:
    """A workflow command for each finding. `paths` says where each source stands in the repository."""
    for program in for_student(detail).programs.values():
        for finding in program.findings:
            level = _LEVELS.get(finding.verdict, "error")
            file = finding.file or (program.sources[0].name if program.sources else None)
            place = f"file={_property(paths.get(file, file))},line={finding.line or 1}," if file else ""
            body = "\n".join(finding_text(finding, Style())) or finding.message
            yield f"::{level} {place}title={_property(finding.message)}::{_data(body)}"


def job_summary(detail: Detail) -> str:
    text = check_text(detail, Style())
    longest_inside = max(map(len, re.findall(r"`+", text)), default=0)
    fence = "`" * max(3, longest_inside + 1)
    return f"## grade check\n\n{fence}text\n{text}\n{fence}\n"


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
