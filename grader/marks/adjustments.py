"""From the markers' tables to each student's adjustments. The order of the tables plays no part.

Rows say the same thing if they have the same item or, lacking one, the same reason and line. Where several tables say
the same thing it counts once. If they differ on the points, the student gets the better, and a person is asked to look.
"""

import functools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path, PurePosixPath

from grader.errors import InputError
from grader.intake.values import Person
from grader.marks.directory import Directory
from grader.marks.late import days_in, extended_due, extension_in, is_before_the_deadline
from grader.marks.tables import MOST_REMEMBERED_ROWS, Entry
from grader.results.by_hand import EXTENSION, LATE, LOOKED, REPAIR, WAIVE, Adjustment, can_be_waived
from grader.results.stored import Detail
from grader.spec.marking import RESERVED_ITEMS
from grader.spec.values import RubricItem
from grader.text import figure, shorten, visible

Rows = dict[str, list[Adjustment]]
"""For each student's id, one adjustment for each row that is about them."""


def rows_by_student(
    tables: Mapping[str, Sequence[Entry]], people: Sequence[Person], rubric: Sequence[RubricItem]
) -> tuple[Rows, list[str]]:
    """The rows of these tables, which are keyed by their paths, and notices about those that want another look."""
    directory, items = Directory(people), {item.name: item for item in rubric}
    rows: defaultdict[str, list[Adjustment]] = defaultdict(list)
    notices, repriced = [], dict[str, str]()
    for table, entries in tables.items():
        file = visible(Path(table).name)
        for entry in entries:
            place, adjustment = f"{file}:{entry.row.line}", entry.adjustment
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
                rows[id].append(_in_table(adjustment, table))
    notices += [
        f"{place}: `{name}` counts {signed(items[name].points)}, as the rubric says, whatever points a row has for it."
        for name, place in repriced.items()
    ]
    return dict(rows), notices


@functools.lru_cache(maxsize=MOST_REMEMBERED_ROWS)
def _in_table(row: Adjustment, table: str) -> Adjustment:
    return replace(row, tables=(table,))


def students_meant(key: str, directory: Directory, place: str) -> list[str]:
    found = directory.people_named(key)
    if len(found) > 1:
        raise InputError(f"{place}: `{visible(key)}` could be {' or '.join(found)}", "use the id")
    return found or directory.members_of(key)


def merged(rows: Sequence[Adjustment], detail: Detail) -> tuple[Adjustment, ...]:
    """What these rows come to for this submission. One that names no submission is taken to be about it."""
    by_key: defaultdict[object, defaultdict[str, list[Adjustment]]] = defaultdict(lambda: defaultdict(list))
    for row in sorted(rows, key=lambda each: (each.key, each.tables, each.points, each.value, each.reason)):
        dated = replace(row, made_for=row.made_for or detail.fingerprint)
        by_key[row.key][row.tables[0]].append(_priced(dated, detail))
    adjustments = [each for by_table in by_key.values() for each in _once(by_table, detail)]
    return tuple(sorted(adjustments, key=lambda each: (each.line is not None, each.file, each.line or 0)))


def signed(points: float) -> str:
    return f"{'−' if points < 0 else '+'}{figure(abs(points))}"


def marker_of(table: str) -> str:
    return visible(PurePosixPath(table).stem)


def name_of(adjustment: Adjustment) -> str:
    """What a message calls it."""
    first_line, _, _ = adjustment.reason.partition("\n")
    return f"“{shorten(first_line or adjustment.item, 60)}”"


def _is_built_in(item: str) -> bool:
    return item in RESERVED_ITEMS or item.startswith((REPAIR, WAIVE))


def _priced(row: Adjustment, detail: Detail) -> Adjustment:
    """The points of an item follow the rubric or the findings, as those are now."""
    programs = {name.lower(): program for name, program in detail.programs.items()}
    if item := next((each for each in detail.heading.rubric if each.name == row.item), None):
        return replace(row, points=item.points, reason=row.reason or item.reason)
    if row.item.startswith(REPAIR):
        name = row.item.removeprefix(REPAIR)
        points = programs[name].repair_gain if name in programs else 0
        return replace(row, points=points, reason=row.reason or f"The repaired copy of {name} is accepted.")
    if row.item.startswith(WAIVE):
        name, _, id = row.item.removeprefix(WAIVE).partition(":")
        findings = programs[name].findings if name in programs else ()
        points = round(sum(each.cost for each in findings if each.id.lower() == id and can_be_waived(each.verdict)), 2)
        return replace(row, points=points, reason=row.reason or f"A finding in {name} is not charged.")
    return row


def _once(by_table: Mapping[str, list[Adjustment]], detail: Detail) -> list[Adjustment]:
    """One thing that several tables may say. What was said of the submission as it is now comes first."""
    rows = [row for of_table in by_table.values() for row in of_table]
    offers = [[row] for row in rows] if rows[0].item else list(by_table.values())
    offers = [each for each in offers if not each[0].is_stale(detail.fingerprint)] or offers
    offers = [each for each in offers if any(row.points for row in each)] or offers  # a bare remark disputes nothing
    best = max(offers, key=lambda offer: (_favour(offer, detail), offer[0].value, offer[0].reason, offer[0].made_for))
    if rows[0].item == LOOKED:  # between them, the markers have seen all that any has
        values = [offer[0].value for offer in offers]
        seen = " ".join(sorted({word for value in values for word in value.split()})) if all(values) else ""
        return [replace(best[0], value=seen, tables=tuple(by_table))]
    doubt = ""
    if len({(_favour(offer, detail), offer[0].value) for offer in offers}) > 1:
        said = ", ".join(f"{marker_of(offer[0].tables[0])} has {_amount(offer)}" for offer in offers)
        doubt = f"markers differ on {name_of(best[0])}: {said}. {_amount(best)} counts"
    elif len(best) > 1 and any(row.points for row in best):
        marker = marker_of(best[0].tables[0])
        doubt = f"{name_of(best[0])} stands {len(best)} times in the table of {marker}, and each counts"
    return [replace(row, tables=tuple(by_table), doubt=doubt or _why_idle(row, detail)) for row in best]


def _why_idle(row: Adjustment, detail: Detail) -> str:
    """Why a row does not do what it was surely meant to."""
    if row.item.startswith((REPAIR, WAIVE)) and not row.points and not row.is_stale(detail.fingerprint):
        return f"`{row.item}` gives nothing: there is no such repaired copy, or no such finding that has a cost"
    if row.item == EXTENSION and is_before_the_deadline(detail.heading.late, row.value):
        return f"the extension, {row.value}, ends before the class's deadline, and so does not count"
    return ""


def _favour(offer: Sequence[Adjustment], detail: Detail) -> float:
    """A number that is greater for what is better for the student."""
    first = offer[0]
    if first.item == EXTENSION:
        granted = extended_due(detail.heading.late, first.value) or extension_in(first.value)
        return granted.timestamp() if isinstance(granted, datetime) else (granted or timedelta()).total_seconds()
    if first.item == LATE:
        return -(days_in(first.value) or 0)
    return round(sum(row.points for row in offer), 2)


def _amount(offer: Sequence[Adjustment]) -> str:
    return offer[0].value or signed(sum(row.points for row in offer))
