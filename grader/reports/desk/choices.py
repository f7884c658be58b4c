"""The causes whose cost a marker can give back to one student."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass

from grader.marks.alike import exact_cause, occurrences_in, wording_in
from grader.marks.decisions import Adjustment
from grader.marks.stored import Detail, Summary
from grader.marks.waivers import Waivable, waivable_in


@dataclass(frozen=True)
class Waiver:
    row: Adjustment
    label: str
    kinds: frozenset[Hashable]
    """What the cause has in common with its like in other students' work."""


def waivers_for(student: Summary, detail: Detail) -> list[Waiver]:
    """One for each cause, however many programs have it."""
    by_cause: defaultdict[str, list[Waivable]] = defaultdict(list)
    for each in waivable_in(detail):
        by_cause[each.cause].append(each)
    return [_waiver(findings, student, detail) for findings in by_cause.values()]


def _waiver(findings: list[Waivable], student: Summary, detail: Detail) -> Waiver:
    dearest = max(findings, key=lambda each: each.finding.cost)
    (program, at), message = dearest.place, dearest.finding.message
    is_told = detail.heading.tell.page in ("cause", "edit")
    points = round(sum(each.finding.cost for each in findings), 2)
    row = Adjustment(
        points, f"Not charged in {program}: {message if is_told else 'a finding'}", dearest.item, dearest.cause
    )
    briefs = [student.programs[name].findings[at] for name, at in (each.place for each in findings)]
    kinds = {exact_cause(each) for each in occurrences_in(student) if each.finding in briefs}
    wording = wording_in(student.programs[program].findings[at])
    label = f"Do not charge {program} for: {message}" + (f": “{wording}”" if wording else "")
    return Waiver(row, label, frozenset(kinds or {dearest.cause}))
