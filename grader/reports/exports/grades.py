"""`grades.csv`: one row for each student."""

import csv
import io
from collections.abc import Sequence

from grader.marks import bonus
from grader.marks.stored import Absent, Results, Summary
from grader.text import figure

_FIRST_COLUMNS = ("id", "name", "section", "score", "auto_score", "max_score", "status", "late")
_FORMULA_STARTS = ("=", "+", "-", "@")


def grades_csv(results: Results) -> bytes:
    header = list(_FIRST_COLUMNS)
    for program in results.submissions[0].programs if results.submissions else ():
        header += [program, f"{program}_score"]
    header += bonus.columns(results.heading)
    rows = [_row(each, results) for each in results.submissions]
    if any(each.adjusted_by or each.late_penalty for each in results.submissions):
        header += ["adjustments", "late_penalty"]
        for row, each in zip(rows, results.submissions, strict=True):
            row[-1:-1] = [float(each.adjusted_by), float(each.late_penalty)]
    rows += [_row_of_absent(each, len(header)) for each in results.absent]

    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*header, "comment"])
    writer.writerows(map(_cell, row) for row in rows)
    # Excel needs the mark to read anything beyond ASCII.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def _row(summary: Summary, results: Results) -> list[object]:
    status = "error" if summary.score is None else "graded"
    row: list[object] = [summary.id, summary.name, summary.section]
    row += [summary.score, summary.auto_score, summary.max_score]
    row += ["excused" if summary.excused else status, "late" if summary.late else ""]
    for program in summary.programs.values():
        row += [program.verdict, program.score]
    row += _padded(bonus.cells(summary), len(bonus.columns(results.heading)))
    return [*row, summary.override and summary.override.comment]


def _row_of_absent(absent: Absent, width: int) -> list[object]:
    person, override = absent.person, absent.override
    status = "excused" if override and override.excused else "absent"
    start = [person.id, person.name, person.section, override and override.score, None, None, status]
    return [*_padded(start, width), override and override.comment]


def _padded(cells: Sequence[object], width: int) -> list[object]:
    return [*cells, *[None] * (width - len(cells))]


def _cell(value: object) -> object:
    if isinstance(value, float):
        return figure(value)
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
