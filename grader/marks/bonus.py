"""What the contest for the best seed adds to a submission's marks. Without a contest, each function does nothing."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from grader.api import Claim
from grader.cache import digest
from grader.errors import InputError
from grader.lab import NO_CLAIM, BonusResult, BriefBonus, open_lab
from grader.marks.decisions import Adjustment
from grader.marks.stored import Detail, Heading, Override, Summary
from grader.spec.shapes import Key, Number, Record
from grader.spec.values import Spec
from grader.text import shorten

_CLAIM = Record({
    "seed": Key(Number(-(2**31), 2**32 - 1, whole=True), "The seed.", required=True),
    "count": Key(Number(0, 10**9, whole=True), "What the student says it scores."),
})  # fmt: skip
_ITEM = "claim"
_SETTLED = re.compile(r"(?i)none|(?:seed )?(-?\d{1,10})(?:(?:, | |,? count )(\d{1,9})(?: [a-z]+)?)?")


OVERRIDE_KEYS = {"claim": Key(_CLAIM, "The bonus claim as a person reads it.")}


@dataclass(frozen=True)
class Extra:
    """The bonus as a line of a submission's marks."""

    name: str
    points: float
    is_earned: bool | None
    """None if it was not tried for."""
    message: str
    ranked_by: tuple[str, int] | None = None
    """A title and a value for a leaderboard, on which more is better."""


def read_override(override: Override, entry: Mapping[str, Any]) -> Override:
    claim = entry.get("claim", {})
    return replace(override, claim_seed=claim.get("seed"), claim_count=claim.get("count"))


def written_override(override: Override) -> Mapping[str, object]:
    claim = {"seed": override.claim_seed, "count": override.claim_count}
    given = {name: value for name, value in claim.items() if value is not None}
    return {"claim": given} if given else {}


def check_adjustment(adjustment: Adjustment) -> None:
    if adjustment.item == _ITEM and (adjustment.points or not _SETTLED.fullmatch(adjustment.value)):
        hint = "write it like `seed 311, count 9`, or `none`" + (", with no points" if adjustment.points else "")
        raise InputError(f"`{shorten(adjustment.value, 40)}` is no claim", hint)


def parts_of(detail: Detail) -> Mapping[str, str]:
    if detail.bonus is None:
        return {}
    said = [detail.bonus.comment, *(quote.text for quote in detail.bonus.elsewhere)]
    return {_ITEM: digest(detail.bonus.seed, detail.bonus.claimed, [text.split() for text in said])[:8]}


def apply_by_hand(detail: Detail, spec: Callable[[], Spec]) -> Detail:
    """The detail with the claim as a person has read it. The spec may be gone, so it is only asked for at need."""
    claim, settled = _as_read_by_hand(detail), detail.corrected_bonus
    if claim is None or detail.bonus is None:
        settled = None
    elif claim.seed is None:
        settled = NO_CLAIM
    elif settled is None or (settled.seed, settled.claimed) != (claim.seed, claim.count):
        program = spec().bonus_program
        settled = open_lab(spec()).settle_claim(program, claim) if program else None
    return replace(detail, corrected_bonus=settled)


def extras(detail: Detail, overridden: bool) -> Sequence[Extra]:
    bonus = _final(detail) if overridden else detail.bonus
    if bonus is None:
        return []
    is_verified = bonus.status == "verified"
    extra = Extra(
        name="bonus",
        points=detail.heading.bonus_points if is_verified else 0,
        is_earned=None if bonus.status == "none" else is_verified,
        message=bonus.message,
        ranked_by=None if bonus.actual is None else (f"{detail.heading.bonus_unit}s".capitalize(), bonus.actual),
    )
    return [extra]


def summarise(summary: Summary, detail: Detail) -> Summary:
    bonus = _final(detail)
    if bonus is None:
        return summary
    look = list(summary.look)
    if bonus.status == "unclear" and bonus.comment:
        look.append(f"the claim is unclear: “{_on_one_line(bonus.comment)}”")
    if _override_has_lapsed(detail):
        look.append("the claim has changed since its override was written, so the override's `claim` has lapsed")
    look += [f"a claim stands in {quote.place}: “{_on_one_line(quote.text)}”" for quote in bonus.elsewhere]
    brief = BriefBonus(bonus.status, bonus.seed, bonus.claimed, bonus.actual, bool(detail.corrected_bonus))
    tags = ("false claim",) if bonus.status == "overclaimed" else ()
    return replace(summary, bonus=brief, look=tuple(look), tags=summary.tags + tags)


def changes(old: Summary, new: Summary) -> Sequence[str]:
    if old.bonus and new.bonus and old.bonus.status != new.bonus.status:
        return [f"the claim was {old.bonus.status}, and is {new.bonus.status}"]
    return []


def in_common(one: Summary, other: Summary) -> Sequence[str]:
    first, second = (each.bonus.seed if each.bonus else None for each in (one, other))
    is_same = first is not None and second is not None and (first - second) % 2**32 == 0
    return [f"the same bonus seed, {first}"] if is_same else []


def as_begun(detail: Detail) -> Detail:
    return replace(detail, bonus=None) if detail.bonus and detail.bonus.status == "none" else detail


def columns(heading: Heading) -> Sequence[str]:
    return ["bonus", "bonus_seed", "bonus_claimed", "bonus_actual"] if heading.bonus_unit else []


def cells(summary: Summary) -> Sequence[object]:
    bonus = summary.bonus
    return [bonus.status, bonus.seed, bonus.claimed, bonus.actual] if bonus else []


def remarks(detail: Detail) -> Sequence[str]:
    bonus = _final(detail)
    if bonus is None:
        return []
    lines = [f"Bonus: {bonus.message}"]
    if bonus.status == "unclear":
        lines += [f"  > {line}" for line in bonus.comment.splitlines()]
    lines += [f"  A claim also stands in {each.place}. Only the opening comment counts." for each in bonus.elsewhere]
    return lines


def _final(detail: Detail) -> BonusResult | None:
    """The claim as the instructor read it, if they did."""
    return detail.corrected_bonus or detail.bonus


def _as_read_by_hand(detail: Detail) -> Claim | None:
    """How a person has read the claim that the work makes now. One without a seed says that there is none."""
    override = detail.override
    if override and override.claim_seed is not None and not _override_has_lapsed(detail):
        return Claim(override.claim_seed, override.claim_count)
    for row in detail.adjustments:
        if row.item == _ITEM and not row.has_lapsed and (found := _SETTLED.fullmatch(row.value)):
            seed, count = (int(number) if number else None for number in found.groups())
            return Claim(seed, count)
    return None


def _override_has_lapsed(detail: Detail) -> bool:
    override = detail.override
    return bool(override and override.claim_seed is not None and detail.has_changed(_ITEM, since=override.made_for))


def _on_one_line(text: str) -> str:
    return " ".join(text.split())[:300]
