"""What the panel beside a student's work offers to this marker, and what it lists as said."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from grader.marks.adjustments import as_it_stands
from grader.marks.decisions import WAIVE, Adjustment, repair_item
from grader.marks.stored import Detail, Summary
from grader.marks.waivers import causes_waived
from grader.reports.desk.choices import waivers_for
from grader.reports.desk.decisions import TEAM, handle_of
from grader.reports.desk.live import LiveClass


@dataclass(frozen=True)
class Button:
    """It gives an item or, if this marker has given it, takes it back."""

    key: str
    text: str
    points: float
    is_given: bool
    sends: dict[str, tuple[str, str]]
    """The field that gives it, under `give`. For each choice of students who have it, the one that takes it back."""


@dataclass(frozen=True)
class Said:
    """One row of any marker's."""

    row: Adjustment
    why_idle: str
    handle: str
    """Empty unless it is this marker's."""
    together: int
    """How many students got it at once, if the marker chose several."""


@dataclass(frozen=True)
class Panel:
    buttons: dict[str, list[Button]]
    """By their headings."""
    said: list[Said]


def panel_for(student: Summary, detail: Detail, live: LiveClass, own_table: str) -> Panel:
    rows = [as_it_stands(row, detail) for row in live.by_hand.adjustments.get(student.id, ())]

    def button(key: str, text: str, row: Adjustment, gives: tuple[str, str]) -> Button:
        same = [each for each in rows if _gives_the_same(each, row, detail)]
        own = [each for each in same if own_table in each.tables and not each.is_stale(detail.fingerprint)]
        return Button(key, text, row.points, bool(same), {"give": gives, **_ways_back(own)})

    rubric = [
        button(key, item.reason, Adjustment(item.points, "", item.name), ("rubric", item.name))
        for key, item in zip(_keys("1234567890"), detail.heading.rubric, strict=False)
    ]
    gains = {name: program.repair_gain for name, program in detail.programs.items() if program.repair_gain}
    repairs = [
        button(key, f"Accept the repaired copy of {name}", Adjustment(gain, "", repair_item(name)), ("repair", name))
        for key, (name, gain) in zip(_keys("rR"), gains.items(), strict=False)
    ]
    costly = [each for each in waivers_for(student, detail) if each.row.points]
    waivers = [
        button(key, each.label, each.row, ("waive", each.row.value))
        for key, each in zip(_keys("wW"), costly, strict=False)
    ]
    said = [_said(row, detail, live, own_table) for row in rows]
    return Panel({"Rubric": rubric, "Findings": [*repairs, *waivers]}, said)


def _keys(first: str) -> Iterable[str]:
    return chain(first, repeat(""))


def _gives_the_same(row: Adjustment, offered: Adjustment, detail: Detail) -> bool:
    if offered.item.startswith(WAIVE):
        return row.item.startswith(WAIVE) and offered.value in causes_waived(row, detail)
    return row.item == offered.item


def _ways_back(own: Sequence[Adjustment]) -> dict[str, tuple[str, str]]:
    """With nobody else chosen, what the student got last goes first."""
    ways = {"": ("remove", handle_of(own[-1]))} if own else {}
    for row in own:
        if row.given_with not in ("", TEAM):
            whom, _, _ = row.given_with.removeprefix("#").partition("-")
            ways[whom] = ("remove_all", row.given_with)
    return ways


def _said(row: Adjustment, detail: Detail, live: LiveClass, own_table: str) -> Said:
    counted = [each for each in detail.adjustments if each.key == row.key]
    why_idle = ""
    if row.has_lapsed:
        why_idle = "it has lapsed"
    elif not any((each.points, each.shown_value) == (row.points, row.shown_value) for each in counted):
        why_idle = "another figure counts"
    if own_table not in row.tables:
        return Said(row, why_idle, "", 0)
    together = 0
    if row.given_with not in ("", TEAM):
        together = sum(
            any(each.given_with == row.given_with for each in own) for own in live.by_hand.adjustments.values()
        )
    return Said(row, why_idle, handle_of(row), together if together > 1 else 0)
