"""Checks a claim where there is no reference, as in a kit: the student's own program says what a seed scores.

The reference's reader of claims is lacking too. A plain claim is read by its words. Any other is read by evidence, as
with a reference: each number of the opening comment is played as a seed.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from grader.api import Claim, Contest
from grader.api.prose import normalised, sentences_of
from grader.lab.bonus import NO_CLAIM, BonusResult
from grader.lab.claims import opening_claim, status_of, with_quotes
from grader.lab.comments import UNCLEAR
from grader.lab.interface import ContestEntry, Play
from grader.lab.outline import MOST_ROUNDS, ContestOutline
from grader.spec.plan import case_from
from grader.spec.transcript import Transcript
from grader.spec.values import Program
from grader.text import counted

_FIRST_ROUNDS = 8
_SEEDS = range(-(2**31), 2**32)
_NUMBER = r"(?<![\w.])-?\d{1,10}(?=x?\b)(?!\.\d)"
_SEED = re.compile(rf"\bseed\W*?(?:(?:value|number|of|is|was)\W*?)*({_NUMBER})|({_NUMBER}) as (?:\w+ )?seed\b")
_OF_A_BONUS = re.compile(r"\b(?:bonus|in a row)\b")


class _NoScoreError(Exception):
    """The student's program does not get through with some seed."""


def play_claimed_seeds(outline: ContestOutline, program: Program, source: str, play: Play) -> dict[int, int]:
    """The score of each seed that must be known in order to read and settle the claim, or none at all."""
    scores: dict[int, int] = {}
    if not outline.counting:
        return scores

    def score(seed: int) -> int:
        if seed not in scores:
            scores[seed] = _score_of(outline, program, play, seed)
        return scores[seed]

    try:
        claim, _ = opening_claim(_contest(outline, score), source)
        if claim and claim.seed is not None:
            score(claim.seed)
    except _NoScoreError:
        return {}
    return scores


def find_own_claim(outline: ContestOutline, entry: ContestEntry) -> BonusResult:
    """The claim, settled by what the student's own program scores."""
    scores = entry.own_scores
    with_scores = _contest(outline, scores.__getitem__)
    by_words = replace(with_scores, numbers=None)
    opening = opening_claim(with_scores if scores else by_words, entry.source[1] if entry.source else "")
    return with_quotes(
        _settled(outline, opening[0], scores, entry.is_right), by_words, opening, entry.source, entry.others
    )


def _settled(outline: ContestOutline, claim: Claim | None, scores: Mapping[int, int], is_right: bool) -> BonusResult:
    if claim is None:
        return NO_CLAIM
    result = BonusResult("unclear", claim.seed, claim.count)
    if claim.seed is None:
        example = f"seed 123, {counted(4, outline.unit)}"
        return replace(result, message=f"This kit cannot read your claim. It reads this form: “{example}”.")
    if claim.seed not in scores:
        reason = "until your program runs to its end" if outline.counting else "by this kit"
        return replace(result, message=f"Your claim for seed {claim.seed} cannot be checked {reason}.")
    own = scores[claim.seed]
    message = f"Seed {claim.seed} gives {counted(own, outline.unit)} on your own program"
    if claim.count is None:
        message += ". Your comment should say so."
    else:
        message += ", as you claim." if own == claim.count else f", but you claim {claim.count}."
    if not is_right:
        message += " That program is not right yet, so the true count may be another."
    return replace(result, status=status_of(claim.count, own), actual=own, own_count=own, message=message)


def _score_of(outline: ContestOutline, program: Program, play: Play, seed: int) -> int:
    """Plays more and more rounds, until the score stops short of them."""
    assert outline.counting is not None
    rounds = _FIRST_ROUNDS
    while True:
        case = replace(case_from(program, outline.typed(seed, rounds)), expected=Transcript(("",)))
        labels = play(case)
        if labels is None:
            raise _NoScoreError
        score = outline.counting.count(labels)
        if score < rounds or rounds >= MOST_ROUNDS:
            return score
        rounds *= 5


def _contest(outline: ContestOutline, count: Callable[[int], int]) -> Contest:
    def chance(score: int) -> float:
        return outline.chances[min(score, MOST_ROUNDS)]

    return Contest(
        unit=outline.unit,
        read_claim=partial(_plain_claim, outline.unit),
        count=count,
        inputs=outline.typed,
        count_printed=lambda labels: outline.counting.count(labels) if outline.counting else 0,
        numbers=_numbers_in,
        chance=chance if outline.chances else None,
    )


def _numbers_in(comment: str) -> list[int]:
    numbers = map(int, re.findall(_NUMBER, " ; ".join(sentences_of(normalised(comment)))))
    return [number for number in numbers if number in _SEEDS]


def _plain_claim(unit: str, comment: str) -> Claim | None:
    """A number that is called the seed, and at most one other among the sentences about the contest."""
    sentences = sentences_of(normalised(comment))
    about_it = [each for each in sentences if "seed" in each or unit in each or _OF_A_BONUS.search(each)]
    seeds = {int(after or before) for each in sentences for after, before in _SEED.findall(each)}
    if not seeds:
        may_be_a_claim = any(re.search(r"\d" if _OF_A_BONUS.search(each) else r"\d{4}", each) for each in about_it)
        return UNCLEAR if may_be_a_claim else None
    counts = {int(number) for each in about_it for number in re.findall(_NUMBER, _SEED.sub("", each))}
    seed = seeds.pop()
    if seeds or seed not in _SEEDS or len(counts) > 1 or (not counts and set(_numbers_in(comment)) != {seed}):
        return UNCLEAR
    return Claim(seed, counts.pop() if counts else None)
