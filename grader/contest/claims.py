"""Finds a student's claim, and holds it against the reference.

Only the opening comment of the contest's program counts. What looks like a claim anywhere else is quoted, for a
person to read.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from grader.api import Claim, Contest
from grader.checks.runs import Runs
from grader.contest.evidence import read_comment
from grader.contest.outline import MOST_ROUNDS
from grader.ctext.scanning import comments
from grader.explain.excerpts import clipped
from grader.judge.compare import Trial
from grader.machine.subject import Subject
from grader.plan.assignment import Assignment
from grader.plan.planner import case_from
from grader.record.recording import GOT_THROUGH, RUNAWAYS
from grader.results.contest_fields import BonusResult, Quote, Status
from grader.spec.values import Case, Files
from grader.text import counted, visible

NO_CLAIM = BonusResult("none", message="No claim was found in the opening comment.")

_MOST_QUOTES = 4
_MOST_PASSAGES = 500
_MOST_COMMENTS, _MOST_PARAGRAPHS = 200, 50


def opening_claim(contest: Contest, source: str) -> tuple[Claim | None, str]:
    """The claim and its comment: the one at the very top or, failing that, one among the #include lines."""
    unclear: tuple[Claim | None, str] = None, ""
    for comment in comments(source)[:_MOST_COMMENTS]:
        if comment.after == "code":
            break
        claim = read_comment(contest, comment.text).claim
        if claim and (comment.after == "nothing" or claim.seed is not None):
            return claim, comment.text
        if claim and unclear[0] is None:
            unclear = claim, comment.text
    return unclear


def own_count(subject: Subject, runs: Runs) -> int | None:
    """What the claimed seed scores on the student's own program."""
    if not runs.trials or any(trial.recording.ending in RUNAWAYS for trial in runs.trials):
        return None
    contest = _contest(subject.assignment)
    claim, _ = opening_claim(contest, subject.sources[0][1])
    if claim is None or claim.seed is None:
        return None
    rounds = max(claim.count or 0, contest.count(claim.seed)) + 1
    case = _case(subject.assignment, claim.seed, rounds) if rounds <= MOST_ROUNDS else None
    labels = printed_labels(subject, runs, case) if case else None
    return None if labels is None else contest.count_printed(labels)


def printed_labels(subject: Subject, runs: Runs, case: Case) -> list[str] | None:
    """The labels of the facts that the student's program prints on a case. None if it does not get through."""
    trial = Trial(case, subject.record(runs.judged, case), runs.trials[0].standard)
    if trial.recording.ending not in GOT_THROUGH:
        return None
    return [fact.label for fact in trial.actual_reading.facts if fact.label]


def find_claim(assignment: Assignment, source: tuple[str, str] | None, others: Files, own: int | None) -> BonusResult:
    """`source` is the file that should hold the claim, and `own` what its seed scores on that program."""
    contest = _contest(assignment)
    opening = opening_claim(contest, source[1] if source else "")
    return with_quotes(settle_claim(assignment, opening[0], own), contest, opening, source, others)


def with_quotes(
    result: BonusResult,
    contest: Contest,
    opening: tuple[Claim | None, str],
    source: tuple[str, str] | None,
    others: Files,
) -> BonusResult:
    """The result of the opening claim, with its comment and with whatever looks like a claim elsewhere."""
    claim, comment = opening
    passages = _passages((source, *others) if source else others)
    with_digits = (passage for passage in passages if any(map(str.isdigit, passage[1])))
    elsewhere = tuple(
        Quote(visible(place), clipped(text, 8))
        for place, text, is_comment in islice(with_digits, _MOST_PASSAGES)
        if text != comment and _claims_otherwise(contest, text, is_comment, claim)
    )
    if claim is None and elsewhere:
        message = "A claim seems to stand elsewhere than in the opening comment. A person will read it."
        result = BonusResult("unclear", message=message)
    return replace(result, comment=clipped(comment, 14) if comment else "", elsewhere=elsewhere[:_MOST_QUOTES])


def settle_claim(assignment: Assignment, claim: Claim | None, own: int | None = None) -> BonusResult:
    contest = _contest(assignment)
    if claim is None:
        return NO_CLAIM
    if claim.seed is None:
        example = f"seed 123, {counted(4, contest.unit)}"
        message = f"The claim is not clear, so a person will read it. This form is: “{example}”."
        return BonusResult("unclear", message=message)
    actual = contest.count(claim.seed)
    case = _case(assignment, claim.seed, actual + 1)
    return BonusResult(
        status=status_of(claim.count, actual),
        seed=claim.seed,
        claimed=claim.count,
        actual=actual,
        message=_message(claim, actual, own, contest.unit),
        transcript=clipped(case.expected.screen, 400) if case and case.expected else "",
        own_count=own,
    )


def status_of(claimed: int | None, actual: int) -> Status:
    if claimed is None:
        return "no-count"
    if claimed == actual:
        return "verified"
    return "underclaimed" if claimed < actual else "overclaimed"


def _message(claim: Claim, actual: int, own: int | None, unit: str) -> str:
    scores = counted(actual, unit)
    if claim.count == actual:
        return f"Seed {claim.seed} is claimed to give {scores}, and it does."
    if claim.count is None:
        message = f"Seed {claim.seed} is named, with no count. It gives {scores}."
    else:
        message = f"Seed {claim.seed} is claimed to give {counted(claim.count, unit)}, but it gives {scores}."
    if own is None or own == actual:
        return message
    if own == claim.count:
        return f"{message} The submitted program does show {own}, so a bug in it explains the claim."
    return f"{message} The submitted program has a bug, and shows {own}."


def _contest(assignment: Assignment) -> Contest:
    assert assignment.reference.contest is not None, "a spec with a bonus is only loaded with a contest"
    return assignment.reference.contest


def _case(assignment: Assignment, seed: int, rounds: int) -> Case | None:
    spec = assignment.spec
    program = next(each for each in spec.programs if spec.bonus and each.name == spec.bonus.program)
    lines = [str(line) for line in _contest(assignment).inputs(seed, min(rounds, MOST_ROUNDS))]
    answer = assignment.expectations(program).expect(case_from(program, lines))
    return answer if isinstance(answer, Case) else None


def _claims_otherwise(contest: Contest, text: str, is_comment: bool, counted_claim: Claim | None) -> bool:
    """Whether a passage holds another claim. Comments in code often name a seed in passing, so they need a count."""
    reading = read_comment(contest, text)
    claim = reading.claim
    if claim is None or (claim.seed is not None and claim == counted_claim):
        return False
    repeats_the_seed = counted_claim is not None and claim.seed is not None and claim == Claim(counted_claim.seed)
    if reading.has_evidence and not repeats_the_seed:
        return True
    return claim.seed is not None and (claim.count is not None or not is_comment)


def _passages(files: Files) -> Iterator[tuple[str, str, bool]]:
    """Each comment of a source and each paragraph of another file: its place, its text, and which of the two it is."""
    for name, text in files:
        if name.lower().endswith((".c", ".h")):
            yield from ((f"{name}:{each.line}", each.text, True) for each in comments(text)[:_MOST_COMMENTS])
        else:
            yield from ((name, paragraph, False) for paragraph in text.split("\n\n")[:_MOST_PARAGRAPHS])
