"""Which findings a waiver gives back. It is about a cause, and follows that into whichever program pays for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from grader.marks.causes import cause_of
from grader.marks.decisions import Adjustment, waiver_item
from grader.marks.finding import Finding
from grader.marks.stored import Detail

_Place = tuple[str, int]
"""A program, and the place of a finding among its own."""


@dataclass(frozen=True)
class Waivable:
    """A finding whose cost a marker can give back."""

    place: _Place
    finding: Finding
    item: str
    cause: str


def waivable_in(detail: Detail) -> Iterator[Waivable]:
    """A program that is missing or does not build has no marks to give back."""
    for name, program in detail.programs.items():
        for at, finding in enumerate(program.findings):
            if finding.verdict not in ("no-build", "missing", "correct"):
                yield Waivable((name, at), finding, waiver_item(name, finding.id), cause_of(finding, name))


def findings_waived(row: Adjustment, detail: Detail) -> dict[_Place, float]:
    """The cost of each finding that this waiver is about."""
    return {each.place: each.finding.cost for each in _meant(row, detail)}


def causes_waived(row: Adjustment, detail: Detail) -> set[str]:
    return {each.cause for each in _meant(row, detail)}


def _meant(row: Adjustment, detail: Detail) -> list[Waivable]:
    findings = list(waivable_in(detail))
    with_its_id = [each for each in findings if each.item == row.item]
    is_stale, then = row.is_stale(detail.fingerprint), detail.version(row.made_for)
    if not row.value and is_stale and then:  # it means the causes that had its id in the work that it was written for
        return [each for each in findings if each.cause in then.causes.get(row.item, "")]
    if not row.value:
        return with_its_id
    with_its_cause = [each for each in findings if each.cause == row.value]
    # After a change of the cases or the grader, the same fault in the same work may be told in other words.
    is_retold = not with_its_cause and not is_stale and len(with_its_id) == 1
    return with_its_id if is_retold else with_its_cause
