"""What Moodle's grading worksheet says about times. Its titles are in the user's language, so places are used too.

Identifier, names…, Status, [dates of overrides], Grade, Maximum grade, Grade can be changed,
Last modified (submission), [Online text], Last modified (grade), [Feedback comments]
"""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from grader.intake.columns import MOODLE_MAXIMUM
from grader.intake.roster import Roster
from grader.intake.systems import MOODLE
from grader.intake.written_times import read_time


@dataclass(frozen=True)
class Times:
    handed_in: datetime | None
    own_due: datetime | None
    """The deadline that Moodle has given this student alone, by an extension or an override."""


def time_columns(sheet: Roster) -> list[int]:
    """The two columns called `Last modified`: that of the submission, and that of the grade."""
    if titled := _titled(sheet, "last modified (submission)", "last modified (grade)"):
        return titled
    after_maximum = range(_maximum_column(sheet) + 1, len(sheet.table.header))
    return [at for at in after_maximum if all(cell == "-" or read_time(cell) for cell in _cells(sheet, at))]


def times_in(sheet: Roster) -> dict[int, Times]:
    """The times of each person, by their place. A roster of any other kind has none."""
    if sheet.system != MOODLE:
        return {}
    columns = time_columns(sheet)
    submitted = columns[0] if len(columns) > 1 else None
    # The status ends in the date of any extension. A due date is the student's own if most others have another.
    statuses = _titled(sheet, "status")
    has_known_titles = bool(_titled(sheet, "last modified (grade)"))
    dated = [*statuses, *_titled(sheet, "due date")] if has_known_titles else range(_maximum_column(sheet))
    usual = {at: Counter(_cells(sheet, at)).most_common(1)[0][0] for at in dated}
    times = {}
    for place, (row, _) in enumerate(sheet.people):
        own = (row.value(at) for at in dated if row.value(at) != usual[at] or at in statuses)
        times[place] = Times(read_time(row.value(submitted)), max(filter(None, map(read_time, own)), default=None))
    return times


def _titled(sheet: Roster, *wanted: str) -> list[int]:
    titles = [title.casefold() for title in sheet.table.header]
    return [titles.index(title) for title in wanted if title in titles]


def _maximum_column(sheet: Roster) -> int:
    columns = range(len(sheet.table.header))
    return max((at for at in columns if all(map(MOODLE_MAXIMUM.fullmatch, _cells(sheet, at)))), default=0)


def _cells(sheet: Roster, column: int) -> list[str]:
    return [row.value(column) for row, _ in sheet.people]
