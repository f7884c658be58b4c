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
    if not is_whole and first.oddness <= PITFALL:
        return _with_sure_slip(causes, first)
    keeps_its_line = cause.basis == "alarm"
    failure = cause.evidence.failure if isinstance(cause.evidence, Shown) else cause.evidence
    evidence = LookAt(failure, edits, is_whole, keeps_its_line)
    told = replace(cause, evidence=evidence, place=cause.place if keeps_its_line else first.place)
    return [*causes[:at], told, *causes[at + 1 :]]


def _with_sure_slip(causes: Sequence[Cause], edit: Edit) -> list[Cause]:
    """It takes the place of a warning on its line. A memory error there has said enough."""
    on_its_line = [each for each in causes if each.place == edit.place]
    if any(each.basis == "alarm" or each.verdict == "memory" for each in on_its_line):
        return list(causes)
    others = (each for each in causes if each not in on_its_line or each.verdict != "correct")
    return [Cause(edit.kind, "wrong", SureSlip(edit), basis="repair", place=edit.place), *others]
