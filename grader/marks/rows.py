"""From the markers' tables to the rows that are about each student."""

import functools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from grader.errors import InputError
from grader.intake.values import Person
from grader.marks.adjustments import signed
from grader.marks.decisions import REPAIR, WAIVE, Adjustment
from grader.marks.directory import Directory
from grader.marks.tables import MOST_REMEMBERED_ROWS, Entry
from grader.spec.marking import RESERVED_ITEMS
from grader.spec.values import RubricItem
from grader.text import visible

Rows = dict[str, list[Adjustment]]
"""For each student's id, one adjustment for each row that is about them."""


def rows_by_student(
    tables: Mapping[str, Sequence[Entry]], people: Sequence[Person], rubric: tuple[RubricItem, ...]
) -> tuple[Rows, list[str]]:
    """The rows of these tables, which are keyed by their paths, and notices about those that want another look."""
    directory, items = Directory(people), {item.name: item for item in rubric}
    rows: defaultdict[str, list[Adjustment]] = defaultdict(list)
    notices, repriced = [], dict[str, str]()
    for table, entries in tables.items():
        file = visible(Path(table).name)
        for entry in entries:
            place, adjustment = f"{file}:{entry.row.line}", row_in(table, entry.adjustment, rubric)
            ids = students_meant(entry.student, directory, place)
            if not ids:
                notices.append(f"{place}: {directory.mismatch(entry.student)}")
            item = items.get(adjustment.item)
            if item and entry.has_points and adjustment.points != item.points:
                repriced.setdefault(item.name, place)
            if not item and not adjustment.reason and not _is_built_in(adjustment.item):
                problem = f"the spec's rubric has no item `{adjustment.item}`, and the row has no reason"
                raise InputError(f"{place}: {problem}", "check its spelling, or write its points and its reason")
            for id in ids:
                rows[id].append(adjustment)
    notices += [
        f"{place}: `{name}` counts {signed(items[name].points)}, as the rubric says, whatever points a row has for it."
        for name, place in repriced.items()
    ]
    return dict(rows), notices


@functools.lru_cache(maxsize=MOST_REMEMBERED_ROWS)
def row_in(table: str, row: Adjustment, rubric: tuple[RubricItem, ...]) -> Adjustment:
    """The row as part of this table. An item that the rubric has renamed is known by its reason."""
    row = replace(row, tables=(table,))
    if not row.item or _is_built_in(row.item) or any(item.name == row.item for item in rubric):
        return row
    if renamed := next((item for item in rubric if item.reason.casefold() == row.reason.casefold()), None):
        return replace(row, item=renamed.name)
    was_given_at_the_desk = bool(row.made_for)
    doubt = f"the rubric has no item `{row.item}` any more, and the {signed(row.points)} given for it still counts"
    return replace(row, doubt=doubt) if was_given_at_the_desk and row.points else row


def students_meant(key: str, directory: Directory, place: str) -> list[str]:
    found = directory.people_named(key)
    if len(found) > 1:
        raise InputError(f"{place}: `{visible(key)}` could be {' or '.join(found)}", "use the id")
    return found or directory.members_of(key)


def _is_built_in(item: str) -> bool:
    return item in RESERVED_ITEMS or item.startswith((REPAIR, WAIVE))
