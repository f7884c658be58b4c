"""What the rows about one student come to. The order of the tables plays no part.

Rows say the same thing if they have the same item or, lacking one, the same reason and line. Where several tables say
the same thing it counts once. If they differ on the points, the student gets the better, and a person is asked to look.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import PurePosixPath

from grader.marks.decisions import EXTENSION, LATE, LOOKED, REPAIR, WAIVE, Adjustment, accepting
from grader.marks.late import days_in, end_of, extension_in, is_before_the_deadline
from grader.marks.stored import Detail
from grader.marks.waivers import causes_waived, findings_waived
from grader.spec.values import LatePolicy
from grader.text import figure, shorten, visible

_Offer = list[Adjustment]
"""What one table says of one thing: a row, or several that repeat a reason."""


def merged(rows: Sequence[Adjustment], detail: Detail) -> tuple[Adjustment, ...]:
    """What these rows come to for this submission."""
    by_key: defaultdict[object, list[Adjustment]] = defaultdict(list)
    for row in sorted(rows, key=lambda each: (each.key, each.tables, each.points, each.value, each.reason)):
        by_key[row.key].append(as_it_stands(row, detail))
    adjustments = [each for same in by_key.values() for each in _once(same, detail)]
    adjustments = list(_with_nothing_waived_twice(adjustments, detail))
    return tuple(sorted(adjustments, key=lambda each: (each.line is not None, each.file, each.line or 0)))


def as_it_stands(row: Adjustment, detail: Detail) -> Adjustment:
    """What one row means for the work as it is now. One that names no submission is taken to be about it."""
    row = replace(row, made_for=row.made_for or detail.fingerprint)
    has_changed = detail.has_changed(row.file or row.item, since=row.made_for)
    if has_changed is False:  # the student has handed in again, but not changed what the row is about
        row = replace(row, made_for=detail.fingerprint)
    row = _priced(row, detail)
    gives_nothing_now = row.item.startswith((REPAIR, WAIVE)) and not row.points and row.is_stale(detail.fingerprint)
    return replace(row, has_lapsed=True) if gives_nothing_now or (has_changed and not row.file) else row


def signed(points: float) -> str:
    return f"{'−' if points < 0 else '+'}{figure(abs(points))}"


def marker_of(table: str) -> str:
    return visible(PurePosixPath(table).stem)


def name_of(adjustment: Adjustment) -> str:
    """What a message calls it."""
    first_line, _, _ = adjustment.reason.partition("\n")
    return f"“{shorten(first_line or adjustment.item, 60)}”"


def _priced(row: Adjustment, detail: Detail) -> Adjustment:
    """The points of an item follow the rubric or the findings, as those are now."""
    if item := next((each for each in detail.heading.rubric if each.name == row.item), None):
        return replace(row, points=item.points, reason=row.reason or item.reason)
    if row.item.startswith(REPAIR):
        name = row.item.removeprefix(REPAIR)
        points = sum(program.repair_gain for each, program in detail.programs.items() if each.lower() == name)
        return replace(row, points=points, reason=row.reason or accepting(name))
    if row.item.startswith(WAIVE):
        name, _, _ = row.item.removeprefix(WAIVE).partition(":")
        points = round(sum(findings_waived(row, detail).values()), 2)
        return replace(row, points=points, reason=row.reason or f"A finding in {name} is not charged.")
    return row


def _with_nothing_waived_twice(adjustments: Sequence[Adjustment], detail: Detail) -> Iterator[Adjustment]:
    """Two waivers may name one cause, each in another program."""
    given_back: set[object] = set()
    for row in adjustments:
        if row.item.startswith(WAIVE):
            costs = findings_waived(row, detail)
            row = replace(row, points=round(sum(cost for at, cost in costs.items() if at not in given_back), 2))
            given_back.update(costs)
        yield row


def _once(rows: Sequence[Adjustment], detail: Detail) -> list[Adjustment]:
    """One thing that several tables may say. What was said of the submission as it is now comes first."""
    by_origin: defaultdict[object, _Offer] = defaultdict(list)
    for row in rows:
        by_origin[row.tables, row.given_with].append(row)
    tables = tuple(dict.fromkeys(row.tables[0] for row in rows))
    offers = [[row] for row in rows] if rows[0].item else list(by_origin.values())
    offers = [each for each in offers if not each[0].is_stale(detail.fingerprint)] or offers
    offers = [each for each in offers if any(row.points for row in each)] or offers  # a bare remark disputes nothing
    best = max(offers, key=lambda offer: (_favour(offer, detail), offer[0].value, offer[0].reason, offer[0].made_for))
    if rows[0].item == LOOKED:  # between them, the markers have seen all that any has
        values = [offer[0].value for offer in offers]
        seen = " ".join(sorted({word for value in values for word in value.split()})) if all(values) else ""
        return [replace(best[0], value=seen, tables=tables)]
    doubt = ""
    if len({(_favour(offer, detail), offer[0].value) for offer in offers}) > 1:
        said = ", ".join(f"{marker_of(offer[0].tables[0])} has {_amount(offer)}" for offer in offers)
        doubt = f"markers differ on {name_of(best[0])}: {said}. {_amount(best)} counts"
    elif len(best) > 1 and any(row.points for row in best):
        marker = marker_of(best[0].tables[0])
        doubt = f"{name_of(best[0])} stands {len(best)} times in the table of {marker}, and each counts"
    return [replace(row, tables=tables, doubt=doubt or row.doubt or _why_amiss(row, detail)) for row in best]


def _why_amiss(row: Adjustment, detail: Detail) -> str:
    """Why a row may not do what it was meant to."""
    is_current = not row.is_stale(detail.fingerprint)
    causes = causes_waived(row, detail) if row.item.startswith(WAIVE) else set()
    if row.item.startswith((REPAIR, WAIVE)) and is_current and not (row.points or (row.value and causes)):
        return f"`{row.item}` gives nothing: there is no such repaired copy, or no such finding that has a cost"
    if len(causes) > 1:
        return f"`{row.item}` gives back {len(causes)} unlike findings: name one by its `cause`, as the row's `value`"
    if row.item == EXTENSION and is_before_the_deadline(row.value, detail.heading.late or LatePolicy()):
        return f"the extension, {row.value}, ends before the class's deadline, and so does not count"
    return ""


def _favour(offer: _Offer, detail: Detail) -> float:
    """A number that is greater for what is better for the student."""
    first = offer[0]
    if first.item == EXTENSION:
        granted = end_of(first.value, detail.heading.late or LatePolicy()) or extension_in(first.value) or timedelta()
        return (granted - datetime.min if isinstance(granted, datetime) else granted).total_seconds()
    if first.item == LATE:
        return -(days_in(first.value) or 0)
    return round(sum(row.points for row in offer), 2)


def _amount(offer: _Offer) -> str:
    return offer[0].shown_value or signed(sum(row.points for row in offer))
