"""What a course system does with an uploaded gradebook, and so what that may hold.

Canvas, Blackboard and Brightspace take every cell as news, and put it in the place of whatever has been entered since
the export. So an upload for them holds only the cells that we fill, and what the system needs to tell whose those are.
Moodle knows when its export was made, and leaves alone what has changed since.
"""

import re
from collections.abc import Collection

from grader.intake.columns import ROLES_OF_SEVERAL
from grader.intake.names import squashed
from grader.intake.roster import Roster
from grader.intake.rows import Part
from grader.intake.systems import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE
from grader.intake.worksheet import time_columns
from grader.marks.stored import Results
from grader.reports.exports.grade_column import grade_columns

MOODLE_ORDER = (
    "Moodle skips each row whose grade or feedback has been modified since you downloaded the worksheet. So upload the"
    " grades before the feedback, and fill a fresh worksheet for any later upload."
)
_SAYS_NO = re.compile(r"(?i)n[aeioã]\w{0,2}")


def part_to_upload(book: Roster, column: int, filled_lines: Collection[int]) -> Part:
    """Moodle's exports stay whole, and so does a table of the instructor's own."""
    if book.system not in (BLACKBOARD, BRIGHTSPACE, CANVAS):
        return Part()
    first_student = book.row_at(0).line
    lines = (row.line for row in book.table.rows if row.line >= first_student and row.line not in filled_lines)
    needed = {column, *_columns_needed(book)}
    return Part(frozenset(range(len(book.table.header))) - needed, frozenset(lines))


def notices_on_upload(book: Roster, results: Results, filled_lines: Collection[int]) -> list[str]:
    if book.system == CANVAS and any(each.late_penalty for each in results.submissions):
        return [
            "These scores have lateness taken off. Canvas's own late policy would take it off again: turn that off in"
            " the gradebook's settings, or remove `late` from the spec."
        ]
    if book.system != MOODLE:
        return []
    times = time_columns(book)
    titles = [squashed(title) for title in book.table.header]
    column = titles.index("gradecanbechanged") if "gradecanbechanged" in titles else (times[0] - 1 if times else None)
    rows = ((row, person) for row, person in book.people if row.line in filled_lines)
    locked = [person.name or person.id for row, person in rows if _SAYS_NO.fullmatch(row.value(column))]
    on_locked = [f"Moodle will skip these, whose grades are locked or overridden there: {', '.join(locked)}."]
    return [*(on_locked if locked else []), MOODLE_ORDER]


def _columns_needed(book: Roster) -> Collection[int]:
    titles = [squashed(title) for title in book.table.header]
    graded = grade_columns(book)
    if book.system == CANVAS:  # it knows these by their places. Notes may follow them.
        return range(titles.index("section") + 1 if "section" in titles else min(graded, default=len(titles)))
    if book.system == BRIGHTSPACE:
        of_people = [at for role, places in book.columns.items() if role not in ROLES_OF_SEVERAL for at in places]
        return [*of_people, *(at for at, title in enumerate(titles) if title == "endoflineindicator")]
    return [at for at in range(len(titles)) if at not in graded]
