"""The column of a gradebook that is to be filled: which it is, its maximum, and how it writes numbers."""

import re
import unicodedata
from collections import Counter
from itertools import takewhile

from grader.errors import InputError
from grader.intake.columns import MOODLE_ACTIVITY, ROLES_OF_SEVERAL
from grader.intake.roster import Roster
from grader.intake.systems import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, MOODLE_GRADES, PLAIN_TABLE

_TITLES = {
    CANVAS: re.compile(r"(.*?) ?\(\d+\)"),
    BLACKBOARD: re.compile(r"(.*?) ?(?:\[[^\[]*)?\| ?\d+"),
    BRIGHTSPACE: re.compile(r"(?i)(.*?) ?Points Grade.*"),
    MOODLE: re.compile(r"(?i)(grade)"),
    MOODLE_GRADES: MOODLE_ACTIVITY,
    PLAIN_TABLE: re.compile(r"(?i)(grade|score)"),
}
"""The titles of each system's grade columns. The group is the name that the instructor gave."""

_WITH_DECIMALS = re.compile(r"\d[\d.,' \xa0\u202f]*([.,])\d\d?")
_MAXIMUM_IN_TITLE = re.compile(r"(?i)(?:Total Pts: *(?:up to )?|MaxPoints: *)([\d.,]*\d)")
_NOT_POINTS = re.compile(r"\[Total Pts:[^\]]* (Percentage|Letter|Text|Complete/Incomplete)\]")
_ID_IN_TITLE = re.compile(r"[(|] ?(\d+)\)?$")


def find_column(book: Roster, wanted: str | None, title: str) -> int:
    """The column that `wanted` names, or else the only grade column, or the one that has the assignment's title."""
    titles = [_tidy(each) for each in book.table.header]
    names = grade_columns(book)
    allowed = _not_of_people(book) if book.system == PLAIN_TABLE or not names else list(names)
    if wanted is None:
        found = list(names) if len(names) == 1 else [at for at in names if names[at] == title.casefold()]
        problem = "no single grade column"
    else:
        found = _columns_called(_tidy(wanted).casefold(), titles, names, allowed)
        problem = f"several grade columns named `{wanted}`" if found else f"no grade column named `{wanted}`"
    if len(found) != 1:
        choices = ", ".join(f"`{titles[at]}`" for at in found or names or allowed)
        hint = f"give --column one of {choices}" if choices else "add a column for the scores"
        raise InputError(f"{book.table.path} has {problem}", hint)
    if shown := _NOT_POINTS.search(titles[found[0]]):
        problem = f"Blackboard shows `{titles[found[0]]}` as {shown[1]}, and may not read our figures as points"
        raise InputError(problem, "set the column's primary display to Score, and export the gradebook again")
    return found[0]


def grade_columns(book: Roster) -> dict[int, str]:
    """The place of each column that holds grades, with the name that the instructor gave it, in small letters."""
    titles = [_tidy(each) for each in book.table.header]
    names = {}
    for at, title in enumerate(titles):
        if found := _TITLES[book.system].fullmatch(title):
            names[at] = found[1].casefold()
    if book.system == MOODLE and not names:  # in another language, it is the one before the maximum
        before_constants = [at for at in range(2, len(titles) - 1) if _constant(book, at + 1)]
        names = {at: titles[at].casefold() for at in before_constants[-1:]}
    return names


def _not_of_people(book: Roster) -> list[int]:
    """The places of the columns that hold neither a student's name nor a key."""
    of_people = {at for role, places in book.columns.items() if role not in ROLES_OF_SEVERAL for at in places}
    return [at for at in range(len(book.table.header)) if at not in of_people]


def _columns_called(name: str, titles: list[str], names: dict[int, str], allowed: list[int]) -> list[int]:
    """The columns that the user may mean by this name, in the strictest reading that finds any."""
    # Whole words only: `Lab 1` is no part of `Lab 10`, `Lab 1.5` or `Pre-Lab 1`.
    part = re.compile(rf"(?<![\w-]){re.escape(name)}(?!\w|[.,-]\w)")
    by_title = [at for at in allowed if titles[at].casefold() == name]
    by_name = [at for at in names if names[at] == name]
    by_part_of_name = [at for at in names if name and part.search(names[at])]
    by_id = [at for at in names if name in _ID_IN_TITLE.findall(titles[at])]
    by_start_of_title = [at for at in names if titles[at].casefold().startswith(f"{name} ") and names[at] in name]
    for found in (by_title, by_name, by_part_of_name, by_id, by_start_of_title):
        if found:
            return found
    return []


def is_only_part_of_name(book: Roster, column: int, wanted: str) -> bool:
    """Whether `wanted` is neither the column's whole title nor the whole name within that title."""
    title = _tidy(book.table.header[column])
    whole_names = [title.casefold()]
    if named := _TITLES[book.system].fullmatch(title):
        whole_names.append(named[1].casefold())
    return _tidy(wanted).casefold() not in whole_names


def stated_maximum(book: Roster, column: int) -> float | None:
    """What the gradebook says that the column is out of."""
    mark = decimal_mark(book)
    if stated := _MAXIMUM_IN_TITLE.search(book.table.header[column]):
        return read_number(stated[1], mark)
    titles = [title.casefold() for title in book.table.header]
    if book.system == MOODLE and "maximum grade" in titles:
        return _constant(book, titles.index("maximum grade"))
    has_maximum_beside = titles[column + 1 : column + 2] == ["maximum grade"]
    if book.system == MOODLE or has_maximum_beside:
        return _constant(book, column + 1)
    rows = [row for row in book.table.rows if "points possible" in map(str.casefold, row.cells)]
    if book.system == CANVAS:  # it has a row for it above the students, whose label is in the user's language
        rows += takewhile(lambda row: row != book.row_at(0), book.table.rows)
    numbers = (read_number(row.value(column), mark) for row in rows)
    return next((number for number in numbers if number is not None), None)


def decimal_mark(book: Roster) -> str:
    """The point or the comma, whichever more of the gradebook's numbers have before their decimals."""
    marks: Counter[str] = Counter()
    for row in book.table.rows:
        for cell in row.cells:
            if found := _WITH_DECIMALS.fullmatch(cell):
                marks[found[1]] += 1
    return "," if marks[","] > marks["."] else "."


def read_number(text: str, mark: str) -> float | None:
    """A number as a gradebook writes it. `mark` is the file's decimal mark, and settles what `1.000` means."""
    text = re.sub(r"(?<=\d)[ '\xa0\u202f](?=\d{3})", "", text)
    if decimals := _WITH_DECIMALS.fullmatch(text):
        mark = decimals[1]
    thousands = "." if mark == "," else ","
    is_in_thousands = re.fullmatch(rf"\d{{1,3}}(\{thousands}\d{{3}})+(\{mark}\d+)?", text)
    if is_in_thousands:
        text = text.replace(thousands, "")
    return float(text.replace(",", ".")) if re.fullmatch(r"\d+([.,]\d+)?", text) else None


def _tidy(title: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", title).split())


def _constant(book: Roster, column: int) -> float | None:
    """The number that every student has in this column, if they all have the same."""
    cells = {row.value(column) for row, _ in book.people}
    return read_number(cells.pop(), decimal_mark(book)) if len(cells) == 1 else None
