"""What each kind of fault costs. The checks say what a cause spoils and what its topic is, and name no figure."""

import math
from collections.abc import Sequence
from dataclasses import replace

from grader.score.outcomes import Cause, Loss, Outcome

REPAIRED = "repaired"
"""The topic of a build that a repair mends."""
DEFAULT_DEDUCTIONS = {"wrong": 25, "skew": 50, "contract": 20, "memory": 20, "format": 10, REPAIRED: 100}
"""Percent of a program's points. A topic without a row costs what `wrong` does."""
EVERYTHING = 1.0
"""The share that is lost for a program which is not there, or gives nothing to mark."""
NO_WORK_SHARE = 0.9
"""And for one that does no work."""
HARDLY_WORKS = 0.8
"""A cause that takes this share of a program is paid in full, even if another program has the same mistake."""
_SHARE_FOR_SLIPS = {1: 0, 2: 0.4, 3: 0.5}
"""What so many kinds of slip cost at the least, unless the cases that they spoil weigh less."""


def share_of(cause: Cause, outcomes: Sequence[Outcome]) -> float:
    """How much of the program does not work because of this cause."""
    parts = {(loss.check, loss.name): loss.part for loss in cause.losses}
    checks = {loss.check for loss in cause.losses}
    total = math.fsum(each.weight for each in outcomes if each.check in checks)
    lost = math.fsum(each.weight * parts.get((each.check, each.name), 0) for each in not_passed(outcomes))
    return max(cause.least_share, min(1, lost / total) if total else 0)


def not_passed(outcomes: Sequence[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.status != "passed"]


def priced_by_cases(causes: Sequence[Cause], check: str) -> list[Cause]:
    """For cases with `points`: a failed one is lost whole, and once, and costs no deduction besides."""
    lost: set[str] = set()
    priced = []
    for cause in causes:
        names = [loss.name for loss in cause.losses if loss.check == check]
        if cause.verdict == "wrong" and names:
            losses = tuple(Loss(check, name, 1) for name in names if name not in lost)
            lost.update(names)
            cause = replace(cause, losses=losses, topics=(), identity="")
        priced.append(cause)
    return priced


def priced_as_repair(
    slip: Cause, kinds: int, faults: Sequence[Cause], left: Sequence[Cause], spoilt_share: float
) -> Cause:
    """The first slip of a repair pays for all the `faults` that this does away with: their dearest deduction, once.

    `left` are the causes that the repaired copy still has, and which are charged besides.
    """
    still_charged = {topic for cause in left if cause.losses for topic in cause.topics} - {"wrong"}
    topics = [topic for cause in faults for topic in cause.topics if topic not in still_charged]
    return replace(
        slip,
        losses=tuple(dict.fromkeys(Loss(loss.check, loss.name) for cause in faults for loss in cause.losses)),
        topics=tuple(dict.fromkeys(topics or ["wrong"])),
        least_share=min(spoilt_share, _SHARE_FOR_SLIPS[kinds]),
    )


def paid_for_by(cause: Cause, payer: Cause) -> Cause:
    """A cause that is still told, at no cost of its own."""
    return replace(cause, topics=(), identity="", least_share=0, covered_by=payer.id)


def as_repaired_build(cause: Cause) -> Cause:
    """A failed build earns nothing, unless a repaired copy builds and the spec lets that keep some of its points."""
    losses = tuple(Loss(loss.check, loss.name) for loss in cause.losses)
    return replace(cause, losses=losses, topics=(REPAIRED,), basis="repair")


def with_build_as_a_slip(causes: Sequence[Cause]) -> list[Cause]:
    """For a marker who accepts the repaired copy: what kept it from building costs what any one slip does."""
    return [replace(each, topics=("wrong",)) if REPAIRED in each.topics else each for each in causes]
