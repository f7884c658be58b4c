"""`grades.csv`: one row for each student."""

import csv
import io

from grader.results.stored import Results
from grader.text import figure


def grades_csv(results: Results) -> bytes:
    programs = list(results.submissions[0].programs) if results.submissions else []
    bonus = ["bonus", "bonus_seed", "bonus_claimed", "bonus_actual"] if results.heading.bonus_unit else []
    verdicts = [column for name in programs for column in (name, f"{name}_score")]
    header = [
        "id",
        "name",
        "section",
        "score",
        "auto_score",
        "max_score",
        "status",
        "late",
        *verdicts,
        *bonus,
        "comment",
    ]
    rows: list[list[object]] = []
    for each in results.submissions:
        status = "excused" if each.excused else "error" if each.score is None else "graded"
        rows.append(
            [
                each.id,
                each.name,
                each.section,
                each.score,
                each.auto_score,
                each.max_score,
                status,
                "late" * each.late,
                *(cell for program in each.programs.values() for cell in (program.verdict, program.score)),
                *(
                    (each.bonus.status, each.bonus.seed, each.bonus.claimed, each.bonus.actual)
                    if each.bonus
                    else [None] * len(bonus)
                ),
                each.override and each.override.comment,
            ]
        )
    for absent in results.absent:
        person, override = absent.person, absent.override
        status = "excused" if override and override.excused else "absent"
        start = [person.id, person.name, person.section, override and override.score, None, None, status]
        rows.append([*start, *[None] * (len(header) - len(start) - 1), override and override.comment])
    text = io.StringIO()
    csv.writer(text).writerows([header, *([_cell(value) for value in row] for row in rows)])
    # Excel needs the mark to read anything beyond ASCII.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, float):
        return figure(value)
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
