"""Tells a program's fault by a repair that sets no mark: one that mends only a part, or comes from a classmate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.evidence import Evidence
from grader.repair.edits import PITFALL, Edit
from grader.repair.shown import Shown
from grader.score.outcomes import Cause


@dataclass(frozen=True)
class SureSlip(Evidence):
    edit: Edit


@dataclass(frozen=True)
class LookAt(Evidence):
    failure: Evidence | None
    edits: Sequence[Edit]
    is_whole: bool
    keeps_its_line: bool


def with_nearest(causes: Sequence[Cause], edits: Sequence[Edit], is_whole: bool) -> list[Cause]:
    """The causes, at the same price. A known pitfall is told as a slip; of other edits only the lines are."""
    at = next((at for at, cause in enumerate(causes) if cause.lacks_a_repair), None)
    if at is None:
        return list(causes)
    cause, first = causes[at], edits[0]
    is_told = any(each.place == first.place and not isinstance(each.evidence, Shown) for each in causes)
    if not is_whole and first.oddness <= PITFALL and not is_told:
        return [Cause(first.kind, "wrong", SureSlip(first), basis="repair", place=first.place), *causes]
    keeps_its_line = cause.basis == "alarm"
    failure = cause.evidence.failure if isinstance(cause.evidence, Shown) else cause.evidence
    evidence = LookAt(failure, edits, is_whole, keeps_its_line)
    told = replace(cause, evidence=evidence, place=cause.place if keeps_its_line else first.place)
    return [*causes[:at], told, *causes[at + 1 :]]
