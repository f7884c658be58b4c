"""Finds a student's claim, and holds it against the reference."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from grader.api import Claim, Contest
from grader.explain.csource import comments
from grader.explain.excerpts import clipped
from grader.plan.assignment import Assignment
from grader.plan.planner import case_from, completed
from grader.spec.values import Case, Files
from grader.text import counted, visible

Status = Literal["none", "verified", "underclaimed", "overclaimed", "no-count", "unclear"]

MOST_ROUNDS = 200
_MOST_CHARACTERS = 5000


@dataclass(frozen=True)
class Quote:
    place: str
    text: str


@dataclass(frozen=True)
class BonusResult:
    status: Status
    seed: int | None = None
    claimed: int | None = None
    actual: int | None = None
    message: str = ""
    comment: str = ""
    elsewhere: tuple[Quote, ...] = ()
    transcript: str = ""
    """The reference's, up to the end of the streak."""
    own_count: int | None = None
    """What the seed scores on the student's own program."""


def opening_claim(contest: Contest, source: str) -> tuple[Claim | None, str]:
    """From the comment at the very top or, failing that, a plain one among the #include lines."""
    for comment in comments(source):
        claim = contest.read_claim(comment.text[:_MOST_CHARACTERS]) if comment.after != "code" else None
        if claim and (comment.after == "nothing" or claim.seed is not None):
            return claim, comment.text
    return None, ""


def find_claim(
    assignment: Assignment, source: tuple[str, str] | None, others: Files, own_count: int | None
) -> BonusResult:
    contest = assignment.reference.contest
    assert contest is not None
    claim, comment = opening_claim(contest, source[1] if source else "")
    files = (source, *others) if source else others
    elsewhere = tuple(
        Quote(visible(place), clipped(text, 8))
        for place, text in _passages(files)
        if text != comment
        and any(char.isdigit() for char in text)
        and (found := contest.read_claim(text[:_MOST_CHARACTERS]))
        and found.seed is not None
        and found != claim
        and (found.count is not None or not place.partition(":")[0].endswith((".c", ".h")))
    )[:4]
    result = settle_claim(assignment, claim or (Claim() if elsewhere else None), own_count)
    if claim is None and elsewhere:
        result = replace(
            result, message="A claim seems to stand elsewhere than in the opening comment. A person will read it."
        )
    return replace(result, comment=clipped(comment, 14) if comment else "", elsewhere=elsewhere)


def settle_claim(assignment: Assignment, claim: Claim | None, own_count: int | None = None) -> BonusResult:
    contest = assignment.reference.contest
    assert contest is not None
    if claim is None:
        return BonusResult("none", message="No claim was found in the opening comment.")
    if claim.seed is None:
        example = f"seed 123, {counted(4, contest.unit)}"
        return BonusResult(
            "unclear", message=f"The claim is not clear, so a person will read it. This form is: “{example}”."
        )
    actual = contest.count(claim.seed)
    scores = counted(actual, contest.unit)
    status: Status = "no-count"
    message = f"Seed {claim.seed} is named, with no count. It gives {scores}."
    if claim.count == actual:
        status, message = "verified", f"Seed {claim.seed} is claimed to give {scores}, and it does."
    elif claim.count is not None:
        status = "underclaimed" if claim.count < actual else "overclaimed"
        message = f"Seed {claim.seed} is claimed to give {counted(claim.count, contest.unit)}, but it gives {scores}."
        if own_count == claim.count:
            message += f" The submitted program does show {own_count}, so a bug in it explains the claim."
    if own_count not in (None, actual, claim.count) and status != "verified":
        message += f" The submitted program has a bug, and shows {own_count}."
    case = claim_case(assignment, claim.seed, actual + 1)
    transcript = clipped(case.expected.screen, 400) if case and case.expected else ""
    return BonusResult(status, claim.seed, claim.count, actual, message, transcript=transcript, own_count=own_count)


def claim_case(assignment: Assignment, seed: int, rounds: int) -> Case | None:
    spec, contest = assignment.spec, assignment.reference.contest
    assert spec.bonus is not None and contest is not None
    program = next(each for each in spec.programs if each.name == spec.bonus.program)
    lines = [str(line) for line in contest.inputs(seed, min(rounds, MOST_ROUNDS))]
    return completed(assignment.reference, program, case_from(program, lines))


def _passages(files: Files) -> Iterator[tuple[str, str]]:
    for name, text in files:
        if name.lower().endswith((".c", ".h")):
            yield from ((f"{name}:{comment.line}", comment.text) for comment in comments(text)[:200])
        else:
            yield from ((name, paragraph) for paragraph in text.split("\n\n")[:50])
