"""Reads a claim by testing a comment's numbers against the reference.

The reference's reader goes by words, and can be misled. But a seed seldom scores just what another number beside it
says, so a *true pair* shows what the writer meant. Its *luck* is the chance that it is true by accident, which is high
for a low score and among many numbers.

A reading that is true stands. Otherwise a true pair is the claim, if its luck is low enough and the comment has no
other numbers that could make one. Evidence that falls short of that makes the claim unclear, so that no claim is
called false, or passed over, while the numbers speak for it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from grader.api import Claim, Contest

UNCLEAR = Claim()

_MOST_CHARACTERS = 5000
_MOST_NUMBERS = 20
_HIGHEST_LIKELY_COUNT = 200

# The most luck that evidence may have.
_TO_COUNT = 0.1
_TO_STAND_WITHOUT_WORDS = 0.002


@dataclass(frozen=True)
class ClaimReading:
    """What a comment claims, if anything."""

    claim: Claim | None
    has_evidence: bool = False
    """Its numbers score too well for chance, so it is about the contest wherever it stands."""


def read_comment(contest: Contest, comment: str) -> ClaimReading:
    """What a comment claims, by its words and by its numbers."""
    text = comment[:_MOST_CHARACTERS]
    read = contest.read_claim(text)
    if contest.numbers is None or contest.chance is None:
        return ClaimReading(read)
    if read and read.seed is not None and read.count == contest.count(read.seed):
        return ClaimReading(read)
    numbers = list(dict.fromkeys(contest.numbers(text)))[:_MOST_NUMBERS]
    return _weighed(read, {number: contest.count(number) for number in numbers}, contest.chance)


def _weighed(read: Claim | None, scores: Mapping[int, int], chance: Callable[[int], float]) -> ClaimReading:
    """`read` is the reader's claim, which is not a true one. `scores` has what each number scores as a seed."""
    true_pairs = {seed: count for seed, count in scores.items() if count in scores and count != seed}
    if true_pairs:
        seed = max(true_pairs, key=true_pairs.__getitem__)
        luck = chance(scores[seed]) * (len(scores) - 1)
        if luck <= _TO_COUNT:
            left_over = set(scores) - {*true_pairs, *true_pairs.values()}
            pair = Claim(seed, scores[seed])
            return ClaimReading(pair if _settles(pair, luck, read, left_over) else UNCLEAR, has_evidence=True)

    rare_seeds = [seed for seed, count in scores.items() if chance(count) * len(scores) <= _TO_STAND_WITHOUT_WORDS]
    if not rare_seeds:
        return ClaimReading(read)
    if read is None and len(scores) == 1:
        return ClaimReading(Claim(rare_seeds[0]), has_evidence=True)
    return ClaimReading(read if read and read.seed in rare_seeds else UNCLEAR, has_evidence=True)


def _settles(pair: Claim, luck: float, read: Claim | None, left_over: set[int]) -> bool:
    """Whether a true pair is surely the claim, given the reader's and the numbers that are in no true pair."""
    if read and read.seed in left_over:
        return False
    # One large number, such as a student's own, makes no rival claim.
    if len(left_over) > 1 or any(0 <= number <= _HIGHEST_LIKELY_COUNT for number in left_over):
        return False
    reader_agrees = read in (UNCLEAR, Claim(pair.seed))
    return reader_agrees or luck <= _TO_STAND_WITHOUT_WORDS
