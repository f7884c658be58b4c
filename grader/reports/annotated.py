"""A student's source with the report on top and each finding below its line, all as comments."""

from collections import defaultdict

from grader.marks.stored import Detail, Source
from grader.marks.student_view import for_student
from grader.reports.style import Style
from grader.reports.terminal import check_text
from grader.text import figure


def report_as_comment(detail: Detail) -> str:
    lines = [f"Feedback on {detail.heading.title}", ""]
    if override := detail.override:
        if override.excused:
            lines.append("Your instructor has excused you.")
        elif override.score is not None:
            lines.append(f"Your instructor has set your score to {figure(override.score)}.")
        if override.comment:
            lines += ["From your instructor:", *(f"  {line}" for line in override.comment.split("\n"))]
        lines.append("")
    if remarks := [each for each in detail.adjustments if each.is_told and not each.points]:
        lines.append("From your marker:")
        for remark in remarks:
            place = f"{remark.file}:{remark.line}: " if remark.line else ""
            lines += (f"  {line}" for line in f"{place}{remark.reason}".split("\n"))
        lines.append("")
    lines += check_text(detail, Style()).split("\n")
    return "".join(f"{_comment(line)}\n" for line in lines)


def annotated_source(detail: Detail, source: Source) -> str:
    messages: defaultdict[int, dict[str, None]] = defaultdict(dict)
    for program in for_student(detail).programs.values():
        for finding in program.findings:
            if finding.file == source.name and finding.line:
                messages[finding.line][finding.message] = None
    for remark in detail.remarks_on(source.name):
        messages[remark.line or 0][" ".join(remark.reason.split())] = None
    lines = [_comment("Line numbers are those of the file as you handed it in."), ""]
    waiting: list[str] = []
    for number, line in enumerate(source.text.split("\n"), 1):
        lines.append(line)
        waiting += [_comment(f"^^^ line {number}: {message}") for message in messages.get(number, ())]
        if not line.rstrip().endswith("\\"):  # nothing may stand between the lines of a macro
            lines += waiting
            waiting = []
    return report_as_comment(detail) + "\n".join(lines + waiting)


def _comment(text: str) -> str:
    """Whatever the text, the comment neither runs on into the next line nor closes one around it."""
    text = text.replace("*/", "* /").rstrip()
    return f"// {text} ." if text.endswith(("\\", "??/")) else f"// {text}".rstrip()
