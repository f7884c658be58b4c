"""Finds a student's claim.

Only the opening comment of the contest's program counts. What looks like a claim anywhere else is quoted, for a
person to read.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from grader.api import Claim, Contest
from grader.files import Files
from grader.lab.bonus import BonusResult, Quote, Status
from grader.lab.comments import read_comment
from grader.lang.scanning import comments
from grader.lang.suffixes import is_source
from grader.text import clipped, counted, visible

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


def status_of(claimed: int | None, actual: int) -> Status:
    if claimed is None:
        return "no-count"
    if claimed == actual:
        return "verified"
    return "underclaimed" if claimed < actual else "overclaimed"


def message_on(claim: Claim, actual: int, own: int | None, unit: str) -> str:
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
        if is_source(name.lower()):
            yield from ((f"{name}:{each.line}", each.text, True) for each in comments(text)[:_MOST_COMMENTS])
        else:
            yield from ((name, paragraph, False) for paragraph in text.split("\n\n")[:_MOST_PARAGRAPHS])
