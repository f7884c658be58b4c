"""Reads one table of adjustments, as a person or a spreadsheet has saved it."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError, suggest
from grader.intake.rows import Row
from grader.intake.table import Table, table_in
from grader.marks import bonus
from grader.marks.decisions import EXTENSION, LATE, LOOKED, WAIVE, Adjustment
from grader.marks.late import days_in, extension_in
from grader.spec.marking import RESERVED_ITEMS
from grader.text import figure, plain_lines, readable, shorten, visible

VERSION = 1
COLUMNS = ("id", "points", "reason", "item", "value", "file", "line", "submission", "version", "given_with")
_NEEDED = COLUMNS[:3]
_MOST_POINTS = 100_000
MOST_REMEMBERED_ROWS = 50_000
"""The desk reads most rows again at each save, so what is worked out from a row alone is remembered."""
_POINTS = re.compile(r"(?P<sign>[-+\u2212\u2013]?) ?(?P<number>\d+(?:[.,]\d*)?|[.,]\d+)")
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GUARDED_STARTS = ("=", "+", "-", "@", '"', "'")
"""A spreadsheet takes the first four for a formula. The others would look like a broken cell, or like the guard."""


@dataclass(frozen=True)
class Entry:
    """One row."""

    student: str
    adjustment: Adjustment
    has_points: bool
    row: Row


def guarded(text: str) -> str:
    """Text as a cell that stays text."""
    return f"'{text}" if text.startswith(_GUARDED_STARTS) else text


def cells_of(id: str, row: Adjustment) -> dict[str, str]:
    """A row as it is written. The `#` keeps a spreadsheet from reading a fingerprint as a number."""
    texts = {"id": id, "reason": row.reason, "item": row.item, "value": row.value, "file": row.file}
    cells = {name: guarded(text) for name, text in texts.items()}
    cells |= {"points": figure(row.points), "line": str(row.line or ""), "submission": f"#{row.made_for}"}
    cells |= {"version": str(VERSION), "given_with": row.given_with}
    return {name: cell for name, cell in cells.items() if cell}


def open_table(path: Path, data: bytes) -> Table:
    def find_header(rows: Sequence[Row]) -> tuple[int, int]:
        return next(((1, at) for at, row in enumerate(rows) if set(_NEEDED) <= set(titles_of(row.cells))), (0, 0))

    return table_in(data, path, find_header, "it needs the columns `id`, `points` and `reason`")


def titles_of(header: Sequence[str]) -> list[str]:
    return [title.strip().casefold() for title in header]


def entries_in(table: Table) -> list[Entry]:
    titles = titles_of(table.header)
    if twice := next((name for name in COLUMNS if titles.count(name) > 1), None):
        raise InputError(f"{table.path} has two columns called `{twice}`", "rename one")
    places = [titles.index(name) if name in titles else None for name in COLUMNS]
    entries = []
    for row in table.rows:
        if row.value(0).startswith(("<<<<<<< ", ">>>>>>> ")):
            raise InputError(f"{table.path}:{row.line}: git has left a conflict here", "resolve it first")
        try:
            said = _said_in(tuple(map(row.value, places)))
        except InputError as error:
            raise InputError(f"{table.path}:{row.line}: {error.message}", error.hint) from None
        if said:
            entries.append(Entry(*said, row))
    return entries


@functools.lru_cache(maxsize=MOST_REMEMBERED_ROWS)
def _said_in(values: tuple[str, ...]) -> tuple[str, Adjustment, bool] | None:
    """None for a row that only names a student, or repeats the header."""
    cells = dict(zip(COLUMNS, map(_unguarded, values), strict=True))
    if not (cells["points"] or cells["reason"] or cells["item"]) or titles_of(values[:3]) == list(_NEEDED):
        return None
    return cells["id"], adjustment_of(cells), bool(cells["points"])


def adjustment_of(cells: dict[str, str]) -> Adjustment:
    """What a row says. `cells` has a text for each of the columns."""
    if not cells["id"]:
        raise InputError("this row has no `id`")
    if cells["version"] not in ("", str(VERSION)):
        raise InputError(f"version {visible(cells['version'])} of these tables needs a newer grade")
    if not re.fullmatch(r"(?:[1-9]\d{0,6})?", cells["line"]):
        raise InputError(f"`{_quoted(cells['line'])}` is not the number of a line")
    adjustment = Adjustment(
        points=_points_in(cells["points"]),
        reason="\n".join(map(readable, plain_lines(cells["reason"]).strip().split("\n"))),
        item=visible(cells["item"].lower()),
        value=visible(cells["value"]),
        file=visible(cells["file"]),
        line=int(cells["line"]) if cells["line"] else None,
        made_for=visible(cells["submission"].removeprefix("#")),
        given_with=visible(cells["given_with"]),
    )
    if not adjustment.reason and not adjustment.item:
        raise InputError("these points have no `reason`", "the student reads it beside them")
    _check_value(adjustment)
    return adjustment


def _check_value(adjustment: Adjustment) -> None:
    value = _quoted(adjustment.value)
    if adjustment.item == EXTENSION and extension_in(adjustment.value) is None:
        raise InputError(f"`{value}` is no extension", "write a span like `2 days`, or a time like 2026-03-04 23:59")
    if adjustment.item == LATE and days_in(adjustment.value) is None:
        raise InputError(f"`{value}` is no number of days", "write how many days late it is, like `2`")
    if adjustment.item in (EXTENSION, LATE, LOOKED) and adjustment.points:
        raise InputError(f"the item `{adjustment.item}` takes no points", "give those in a row of their own")
    if adjustment.value and adjustment.item not in RESERVED_ITEMS and not adjustment.item.startswith(WAIVE):
        hint = suggest(adjustment.item, RESERVED_ITEMS)
        raise InputError(f"the item `{_quoted(adjustment.item)}` takes no value", hint)
    bonus.check_adjustment(adjustment)


def _points_in(text: str) -> float:
    if not text:
        return 0.0
    found = _POINTS.fullmatch(text)
    if text.endswith("%"):
        raise InputError(f"`{_quoted(text)}` is no number of points", "write the points that the percentage comes to")
    if found is None:
        raise InputError(f"`{_quoted(text)}` is no number of points", "write it like 5, +5 or -2.5")
    if _IN_THOUSANDS.fullmatch(found["number"]):
        raise InputError(f"`{text}` may have decimals or thousands", "write two decimals at the most")
    points = round(float(found["number"].replace(",", ".")), 2)
    if points > _MOST_POINTS:
        raise InputError(f"`{_quoted(text)}` is too many points")
    return points if found["sign"] in ("", "+") or not points else -points


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_GUARDED_STARTS) else cell


def _quoted(text: str) -> str:
    return shorten(visible(text), 40)
