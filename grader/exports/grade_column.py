"""The column of a gradebook that is to be filled: which it is, its maximum, and how it writes numbers."""

import re
import unicodedata
from collections import Counter
from itertools import takewhile

from grader.errors import InputError
from grader.intake.columns import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, MOODLE_ACTIVITY, MOODLE_GRADES, PLAIN
from grader.intake.roster import Roster

_TITLES = {
    CANVAS: re.compile(r"(.*?) ?\(\d+\)"),
    BLACKBOARD: re.compile(r"(.*?) ?(?:\[[^\[]*)?\| ?\d+"),
    BRIGHTSPACE: re.compile(r"(?i)(.*?) ?Points Grade.*"),
    MOODLE: re.compile(r"(?i)(grade)"),
    MOODLE_GRADES: MOODLE_ACTIVITY,
    PLAIN: re.compile(r"(?i)(grade|score)"),
}
"""The titles of each system's grade columns. The group is the name that the instructor gave."""

_WITH_DECIMALS = re.compile(r"\d[\d.,' \xa0\u202f]*([.,])\d\d?")


def find_column(book: Roster, wanted: str | None, title: str) -> int:
    """The column that `wanted` names, or else the only grade column, or the one that has the assignment's title."""
    titles = [_tidy(each) for each in book.table.header]
    names = {
        at: found[1].casefold() for at, each in enumerate(titles) if (found := _TITLES[book.system].fullmatch(each))
    }
    if book.system == MOODLE and not names:  # in another language, it is the one before the maximum
        before_constants = [at for at in range(2, len(titles) - 1) if _constant(book, at + 1)]
        names = {at: titles[at].casefold() for at in before_constants[-1:]}
    of_people = {at for role, places in book.columns.items() for at in places if role not in ("section", "group")}
    allowed = [at for at in range(len(titles)) if at not in of_people] if book.system == PLAIN or not names else names

    if wanted is None:
        found_columns = list(names) if len(names) == 1 else [at for at in names if names[at] == title.casefold()]
        problem = "no single grade column"
    else:
        name = _tidy(wanted).casefold()
        # Whole words only: `Lab 1` is no part of `Lab 10`, `Lab 1.5` or `Pre-Lab 1`.
        part = re.compile(rf"(?<![\w-]){re.escape(name)}(?!\w|[.,-]\w)")
        found_columns = (
            [at for at in allowed if titles[at].casefold() == name]
            or [at for at in names if names[at] == name]
            or [at for at in names if name and part.search(names[at])]
            or [at for at in names if name in re.findall(r"[(|] ?(\d+)\)?$", titles[at])]
            or [at for at in names if titles[at].casefold().startswith(f"{name} ") and names[at] in name]
        )
        problem = f"{'several grade columns' if found_columns else 'no grade column'} named `{wanted}`"
    if len(found_columns) != 1:
        choices = ", ".join(f"`{titles[at]}`" for at in found_columns or names or allowed)
        hint = f"give --column one of {choices}" if choices else "add a column for the scores"
        raise InputError(f"{book.table.path} has {problem}", hint)
    return found_columns[0]


def is_only_part_of_name(book: Roster, column: int, wanted: str) -> bool:
    title = _tidy(book.table.header[column])
    named = _TITLES[book.system].fullmatch(title)
    return _tidy(wanted).casefold() not in (title.casefold(), named and named[1].casefold())


def stated_maximum(book: Roster, column: int) -> float | None:
    """What the gradebook says that the column is out of."""
    mark = decimal_mark(book)
    if stated := re.search(r"(?i)(?:Total Pts: *(?:up to )?|MaxPoints: *)([\d.,]*\d)", book.table.header[column]):
        return read_number(stated[1], mark)
    titles = [title.casefold() for title in book.table.header]
    if book.system == MOODLE and "maximum grade" in titles:
        return _constant(book, titles.index("maximum grade"))
    if book.system == MOODLE or titles[column + 1 : column + 2] == ["maximum grade"]:
        return _constant(book, column + 1)
    # Canvas has a row for it above the students, whose label is in the user's language.
    above_students = takewhile(lambda row: book.system == CANVAS and row != book.people[0][0], book.table.rows)
    labelled = (row for row in book.table.rows if "points possible" in map(str.casefold, row.cells))
    numbers = (read_number(row.value(column), mark) for row in (*labelled, *above_students))
    return next((number for number in numbers if number is not None), None)


def decimal_mark(book: Roster) -> str:
    cells = (cell for row in book.table.rows for cell in row.cells)
    marks = Counter(found[1] for cell in cells if (found := _WITH_DECIMALS.fullmatch(cell)))
    return "," if marks[","] > marks["."] else "."


def read_number(text: str, mark: str) -> float | None:
    """A number as a gradebook writes it. `mark` is the file's decimal mark, and settles what `1.000` means."""
    text = re.sub(r"(?<=\d)[ '\xa0\u202f](?=\d{3})", "", text)
    if decimals := _WITH_DECIMALS.fullmatch(text):
        mark = decimals[1]
    thousands = "." if mark == "," else ","
    if re.fullmatch(rf"\d{{1,3}}(\{thousands}\d{{3}})+(\{mark}\d+)?", text):
        text = text.replace(thousands, "")
    return float(text.replace(",", ".")) if re.fullmatch(r"\d+([.,]\d+)?", text) else None


def _tidy(title: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", title).split())


def _constant(book: Roster, column: int) -> float | None:
    """The number that every student has in this column, if they all have the same."""
    cells = {row.value(column) for row, _ in book.people}
    return read_number(cells.pop(), decimal_mark(book)) if len(cells) == 1 else None
