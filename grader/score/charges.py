"""Prices causes.

A cause costs its deduction, or the share of the program that it keeps from working if that is more. A cause that
is covered by another adds nothing, unless it is the dearer. A mistake that was copied into several programs pays
its deduction once, where that costs most, and elsewhere only for what does not work beyond it. No program goes
below nothing.

Each of these steps can only get cheaper when one more outcome is passed, and none looks at the order of outcomes.
"""

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from grader.score.outcomes import Cause, Loss, Outcome
from grader.score.prices import DEFAULT_DEDUCTIONS, HARDLY_WORKS, not_passed, share_of

_MOST_TRIES = 2000
"""Ways of choosing where copied mistakes are paid. Six mistakes, each in three programs, need 729."""


@dataclass(frozen=True)
class Scored:
    """All that the score of one program depends on."""

    name: str
    points: float
    outcomes: Sequence[Outcome]
    causes: Sequence[Cause]


@dataclass(frozen=True)
class Charge:
    cost: float
    charged_in: str | None = None
    """The other program that pays the deduction for this mistake."""


@dataclass(frozen=True)
class _Price:
    """What a cause would cost on its own, in parts of its program's points."""

    cause: Cause
    deduction: float
    share: float


Charges = dict[str, tuple[Charge, ...]]
"""For each program, the charge for each of its causes."""


def charge(programs: Sequence[Scored], deductions: Mapping[str, float]) -> Charges:
    percents = {**DEFAULT_DEDUCTIONS, **deductions}
    prices = {program.name: _prices(program, percents) for program in programs}
    dearest_first = sorted(programs, key=lambda program: -program.points)
    copies: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for program in dearest_first:
        for price in prices[program.name]:
            if price.cause.identity and price.deduction:
                copies[price.cause.identity][program.name] = None

    # A program that has lost everything anyway cannot pay for the others, so each choice of payers is tried.
    tries = []
    for choice in itertools.islice(itertools.product(*copies.values()), _MOST_TRIES):
        payers = dict(zip(copies, choice, strict=True))
        tries.append({program.name: _charges(program, prices[program.name], payers) for program in programs})
    return max(tries, key=total_of)


def score_of(program: Scored, charges: Sequence[Charge]) -> float | None:
    """What is left of the program's points. None if the grader failed."""
    if any(cause.verdict == "error" for cause in program.causes):
        return None
    return round(max(0, program.points - sum(each.cost for each in charges)), 2)


def _prices(program: Scored, percents: Mapping[str, float]) -> list[_Price]:
    unpassed = {(outcome.check, outcome.name) for outcome in not_passed(program.outcomes)}
    prices = []
    for cause in program.causes:
        if any((loss.check, loss.name) in unpassed for loss in cause.losses):
            percent = max((percents.get(topic, percents["wrong"]) for topic in cause.topics), default=0)
            prices.append(_Price(cause, percent / 100, share_of(cause, program.outcomes)))
        else:
            prices.append(_Price(cause, 0, 0))
    return prices


def _charges(program: Scored, prices: Sequence[_Price], payers: Mapping[str, str]) -> tuple[Charge, ...]:
    lost, paid_elsewhere = [], []
    for price in prices:
        payer = payers.get(price.cause.identity, program.name)
        is_paid_elsewhere = payer != program.name and price.deduction > 0 and price.share < HARDLY_WORKS
        lost.append(max(price.deduction, price.share) - (price.deduction if is_paid_elsewhere else 0))
        paid_elsewhere.append(payer if is_paid_elsewhere else None)

    charges, left, whole_part = [], program.points, 0.0
    for part, payer_elsewhere in zip(_with_covers(prices, lost), paid_elsewhere, strict=True):
        whole_part += part
        takes_the_rest = part > 0 and round(whole_part, 9) >= 1  # whatever the roundings before it have left
        cost = left if takes_the_rest else _rounded(program.points * part, left)
        charges.append(Charge(cost, payer_elsewhere))
        left = round(left - cost, 2)
    return tuple(charges)


def _with_covers(prices: Sequence[_Price], lost: Sequence[float]) -> list[float]:
    """Moves what covered causes would lose to the cause that covers them, as far as it exceeds its own."""
    covers: dict[str, int] = {}
    # Of two causes with one id, the one that nothing else explains may be what it covers.
    for at, price in sorted(enumerate(prices), key=lambda each: each[1].cause.basis != "unexplained"):
        if not price.cause.covered_by:
            covers.setdefault(price.cause.id, at)
    result, covered = list(lost), defaultdict[int, float](float)
    for at, price in enumerate(prices):
        if price.cause.covered_by in covers:
            covered[covers[price.cause.covered_by]] += lost[at]
            result[at] = 0
    for at, together in covered.items():
        result[at] = max(result[at], together)
    return result


def _rounded(cost: float, left: float) -> float:
    """A cost to a tenth of a point, unless it takes all that is left."""
    cost = round(cost, 2)
    return left if cost >= left else min(left, round(cost, 1))


def total_of(charges: Charges) -> float:
    return round(sum(each.cost for program in charges.values() for each in program), 2)


def gain_with(
    causes: Sequence[Cause],
    program: Scored,
    scored: Sequence[Scored],
    charges: Charges,
    deductions: Mapping[str, float],
) -> float:
    """What is gained if one of the programs has these causes in place of its own."""
    if list(causes) == list(program.causes):
        return 0
    accepted = charge([replace(each, causes=causes) if each is program else each for each in scored], deductions)
    return round(max(0, total_of(charges) - total_of(accepted)), 2)


def cost_of_a_wrong_wording(
    program: Scored, at: int, scored: Sequence[Scored], deductions: Mapping[str, float]
) -> float:
    """What is added if the program's cause at this place turns out to be a slip, and no matter of form."""
    form = next((each for each in not_passed(program.outcomes) if not each.weight and each.case is None), None)
    losses = program.causes[at].losses or ((Loss(form.check, form.name),) if form else ())
    slip = replace(program.causes[at], losses=losses, topics=("wrong",), identity="")
    judged = replace(program, causes=[slip if place == at else each for place, each in enumerate(program.causes)])
    then = charge([judged if each is program else each for each in scored], deductions)
    return round(max(0, total_of(then) - total_of(charge(scored, deductions))), 2)
