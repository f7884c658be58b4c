"""How the contest takes part in grading, marks and reports."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from grader.api import Claim
from grader.cache import digest
from grader.checks.runs import Runs
from grader.contest.claims import NO_CLAIM, find_claim, own_count, settle_claim
from grader.contest.leaderboard import Leaderboard, leaderboard
from grader.contest.outline import Outline, outline_of
from grader.contest.own_program import find_own_claim, play_claimed_seeds
from grader.errors import InputError
from grader.intake.values import Submission
from grader.machine.subject import Subject
from grader.plan.assignment import Assignment
from grader.results.by_hand import Adjustment
from grader.results.contest_fields import BonusResult, BriefBonus
from grader.results.extension import Extra, HandedIn
from grader.results.stored import Detail, Heading, Override, Results, Summary
from grader.spec.shapes import Key, Number, Record
from grader.text import counted, shorten

_CLAIM = Record({
    "seed": Key(Number(-(2**31), 2**32 - 1, whole=True), "The seed.", required=True),
    "count": Key(Number(0, 10**9, whole=True), "What the student says it scores."),
})  # fmt: skip
_MOST_OTHER_FILES = 40
_ITEM = "claim"
_SETTLED = re.compile(r"(?i)none|(?:seed )?(-?\d{1,10})(?:(?:, | |,? count )(\d{1,9}))?")


class ContestExtension:
    name = "contest"
    override_keys: Mapping[str, Key] = {"claim": Key(_CLAIM, "The bonus claim as a person reads it.")}

    def observe(self, subject: Subject, runs: Runs) -> object:
        bonus = subject.assignment.spec.bonus
        if bonus is None or bonus.program != subject.program.name:
            return None
        outline = self._packed(subject.assignment)
        return play_claimed_seeds(outline, subject, runs) if outline else own_count(subject, runs)

    def heading(self, heading: Heading, assignment: Assignment) -> Heading:
        bonus, contest = assignment.spec.bonus, assignment.reference.contest or self._packed(assignment)
        return replace(heading, bonus_unit=contest.unit, bonus_points=bonus.points) if bonus and contest else heading

    def review(
        self, detail: Detail, assignment: Assignment, submission: Submission, programs: Mapping[str, HandedIn]
    ) -> Detail:
        bonus = assignment.spec.bonus
        if bonus is None or bonus.program not in programs:
            return detail
        own = programs[bonus.program]
        others = tuple((file.path, file.text) for file in submission.files if file.text and file.name != own.file_name)
        others = others[:_MOST_OTHER_FILES]
        if outline := self._packed(assignment):
            program = detail.programs[bonus.program]
            scores = own.observed if isinstance(own.observed, dict) else {}
            is_right = program.cases_passed == program.cases
            return replace(detail, bonus=find_own_claim(outline, own.source, others, scores, is_right))
        count = own.observed if isinstance(own.observed, int) else None
        return replace(detail, bonus=find_claim(assignment, own.source, others, count))

    def validate(self, assignment: Assignment) -> Sequence[tuple[str, Sequence[str]]]:
        spec, contest = assignment.spec, assignment.reference.contest
        if spec.bonus is None or contest is None:
            return []
        faults = []
        for claim in spec.bonus.known:
            actual = contest.count(claim.seed)
            if actual != claim.count:
                scores = counted(actual, contest.unit)
                faults.append(f"{spec.path}:{claim.line}: seed {claim.seed} gives {scores}, not {claim.count}")
        return [(f"bonus: the reference confirms {counted(len(spec.bonus.known), 'known claim')}", faults)]

    def for_kit(self, assignment: Assignment) -> Outline | None:
        spec, contest = assignment.spec, assignment.reference.contest
        if spec.bonus is None or contest is None:
            return None
        return outline_of(contest, next(each.meaning for each in spec.programs if each.name == spec.bonus.program))

    def _packed(self, assignment: Assignment) -> Outline | None:
        packed = assignment.for_extensions.get(self.name)
        return Outline.from_json(packed) if packed else None

    def read_override(self, override: Override, entry: Mapping[str, Any]) -> Override:
        claim = entry.get("claim", {})
        return replace(override, claim_seed=claim.get("seed"), claim_count=claim.get("count"))

    def written_override(self, override: Override) -> Mapping[str, object]:
        claim = {"seed": override.claim_seed, "count": override.claim_count}
        given = {name: value for name, value in claim.items() if value is not None}
        return {"claim": given} if given else {}

    def check_adjustment(self, adjustment: Adjustment) -> None:
        if adjustment.item == _ITEM and (adjustment.points or not _SETTLED.fullmatch(adjustment.value)):
            hint = "write it like `seed 311, count 9`, or `none`, with no points"
            raise InputError(f"`{shorten(adjustment.value, 40)}` is no claim", hint)

    def parts_of(self, detail: Detail) -> Mapping[str, str]:
        if detail.bonus is None:
            return {}
        said = [detail.bonus.comment, *(quote.text for quote in detail.bonus.elsewhere)]
        return {_ITEM: digest(detail.bonus.seed, detail.bonus.claimed, [text.split() for text in said])[:8]}

    def apply_by_hand(self, detail: Detail, assignment: Callable[[], Assignment]) -> Detail:
        claim, settled = _as_read_by_hand(detail), detail.corrected_bonus
        if claim is None or detail.bonus is None:
            settled = None
        elif claim.seed is None:
            settled = NO_CLAIM
        elif settled is None or (settled.seed, settled.claimed) != (claim.seed, claim.count):
            settled = settle_claim(assignment(), claim)
        return replace(detail, corrected_bonus=settled)

    def most_points(self, heading: Heading) -> float:
        return heading.bonus_points

    def extras(self, detail: Detail, overridden: bool) -> Sequence[Extra]:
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

    def summarise(self, summary: Summary, detail: Detail) -> Summary:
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
        tags = ("false claim",) if bonus.status in ("overclaimed", "underclaimed") else ()
        return replace(summary, bonus=brief, look=tuple(look), tags=summary.tags + tags)

    def changes(self, old: Summary, new: Summary) -> Sequence[str]:
        if old.bonus and new.bonus and old.bonus.status != new.bonus.status:
            return [f"the claim was {old.bonus.status}, and is {new.bonus.status}"]
        return []

    def in_common(self, one: Summary, other: Summary) -> Sequence[str]:
        first, second = (each.bonus.seed if each.bonus else None for each in (one, other))
        is_same = first is not None and second is not None and (first - second) % 2**32 == 0
        return [f"the same bonus seed, {first}"] if is_same else []

    def as_begun(self, detail: Detail) -> Detail:
        return replace(detail, bonus=None) if detail.bonus and detail.bonus.status == "none" else detail

    def columns(self, heading: Heading) -> Sequence[str]:
        return ["bonus", "bonus_seed", "bonus_claimed", "bonus_actual"] if heading.bonus_unit else []

    def cells(self, summary: Summary) -> Sequence[object]:
        bonus = summary.bonus
        return [bonus.status, bonus.seed, bonus.claimed, bonus.actual] if bonus else []

    def remarks(self, detail: Detail) -> Sequence[str]:
        bonus = _final(detail)
        if bonus is None:
            return []
        lines = [f"Bonus: {bonus.message}"]
        if bonus.status == "unclear":
            lines += [f"  > {line}" for line in bonus.comment.splitlines()]
        lines += [
            f"  A claim also stands in {each.place}. Only the opening comment counts." for each in bonus.elsewhere
        ]
        return lines

    def overview(self, results: Results) -> Leaderboard:
        return leaderboard(results.submissions)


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
