"""Reads what a marker has typed into a form, just as a row of a table is read."""

from collections.abc import Mapping

from grader.errors import InputError
from grader.marks.adjustments import signed
from grader.marks.decisions import EXTENSION, Adjustment
from grader.marks.late import UNTIL
from grader.marks.stored import Detail, Summary
from grader.marks.tables import COLUMNS, adjustment_of
from grader.spec.times import moment_of
from grader.text import figure

Form = Mapping[str, str]
_MOST_CHARACTERS = 5000
_TYPED = ("points", "reason", "item", "value", "file", "line")


class BadField(InputError):
    """What is wrong with one field, which then keeps the focus."""

    def __init__(self, field: str, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.field = field


class Question(BadField):
    """What may be a slip of the finger. It is taken if it is sent again."""


def typed_row(form: Form, detail: Detail | None) -> Adjustment:
    """The adjustment that a marker has typed. With a detail, it must name a line of its sources."""
    cells = dict.fromkeys(COLUMNS, "") | {name: form.get(name, "").strip() for name in _TYPED} | {"id": "anyone"}
    if too_long := [name for name, cell in cells.items() if len(cell) > _MOST_CHARACTERS]:
        raise BadField(too_long[0], f"that is too long: write {_MOST_CHARACTERS:,} characters at the most")
    if detail:
        _check_line(cells, detail)
    if not cells["reason"]:
        raise BadField("reason", "write a reason or a comment, which the student will read")
    if cells["item"] == EXTENSION and moment_of(cells["value"]):
        cells["value"] = UNTIL + cells["value"]
    try:
        return adjustment_of(cells)
    except InputError as error:
        raise BadField("value" if cells["item"] else "points", error.message, error.hint) from None


def ask_if_out_of_scale(row: Adjustment, form: Form, student: Summary) -> None:
    if abs(row.points) > student.max_score and form.get("sure") != form.get("points"):
        problem = f"{signed(row.points)} is more than the whole assignment's {figure(student.max_score)} points"
        raise Question("points", f"{problem}. Do you mean it?", "press Enter to save it, or change it")


def _check_line(cells: Mapping[str, str], detail: Detail) -> None:
    sources = (source for program in detail.programs.values() for source in program.sources)
    lines = next((len(each.text.splitlines()) for each in sources if each.name == cells["file"]), 0)
    if cells["line"] not in map(str, range(1, lines + 1)):
        raise BadField("line", f"give a line of {cells['file'] or 'a file'}, from 1 to {lines}")
