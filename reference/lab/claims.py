"""Reads a bonus claim out of free prose.

1. `prose` writes numbers as digits, blanks those that are plainly something else (dates, sections, student
   numbers, ranges searched), and cuts the comment into sentences.
2. `claim_numbers.py` finds the seeds and counts that each sentence offers, by the words around its numbers.
3. Here the sentences are weighed together. Seeds that the writer has set aside are dropped. A reading stands only if
   it is the one left, with no word of doubt and no number unaccounted for. Anything less is `UNCLEAR`, for a person
   to read.

The seed's real streak plays no part in that. The engine then tests the numbers that `numbers_in` gives it, which
settles true claims however they are put. So the patterns here need only read the plain ones.
"""

import re

from grader.api import Claim
from grader.api.prose import normalised, sentences_of

from .claim_numbers import ANY_NUMBER, LINK, OF_THE_BONUS, Sentence, read_sentence

UNCLEAR = Claim()
HANDOUT_EXAMPLE = Claim(9, 3)

_POSSIBLE_SEEDS = range(-(2**31), 2**32)
_POSSIBLE_COUNTS = range(10**6)
_SUMS_OF_DICE = range(13)

_UNREADABLE_NUMBER = (
    r"\b0x[0-9a-f]+|\b\d+\.\d+\b|\b\d+e\d+|\d ?[\^*] ?\d"  # 0x1f, 1.5, 1e6, 2^31
    r"|\b(?:hundred|thousand|million|billion|dozen)\b|\bint_m(?:ax|in)\b"  # million, int_max
    r"|\d+ ?(?:hundred|thousand|million|billion|k\b|m\b)"  # 20 million, 5k
)
_UNREADABLE_SEED = re.compile(rf"\bseed\b{LINK}(?:{_UNREADABLE_NUMBER})")
_BONUS_DECLINED = re.compile(r"\bno bonus\b|\b(?:didn'?t|did not) (?:do|try|attempt|get to) the bonus")
_OF_WINNING = re.compile(r"\b(?:win|won|game)")
_LETTER = re.compile("[a-z]")

_EARLIER = re.compile(
    r"\b(?:at first|first (?:i|we|try|tried|attempt)|earlier|previous(?:ly)?|originally|initially|before|old"
    r"|used to|tried|only|friend|do not use|don't use|example|handout|runner.up|second.best|next best|also)\b"
)

_HEDGE = re.compile(
    r"\b(?:not|never|isn'?t|doesn'?t|don'?t|didn'?t|won'?t|maybe|either"
    r"|friend'?s?|roommate'?s?|partner'?s?"
    r"|at least|more than|over)\b"
    r"|\d\s*or\s*-?\d|\d\+"  # 11 or 12, 12+
)
_LOSING = re.compile(r"\b(?:los[et]s?|losing)\b")
_END_OF_STREAK = re.compile(r"\b(?:before|until|then|without|and)\b[a-z ]*\blos\w+|(?:didn'?t|not) count\w*")
"""Words such as "before losing" and "not counting", which look like doubt and only say how the streak ends."""


def read_claim(comment: str) -> Claim | None:
    """The claim that a comment makes: `UNCLEAR` if a person must read it, and None if it makes none."""
    text = normalised(comment)
    if _UNREADABLE_SEED.search(text):
        return UNCLEAR
    if _BONUS_DECLINED.search(text) and "win" not in text:
        return None
    sentences = [read_sentence(each) for each in sentences_of(text)]
    claiming = [each for each in sentences if each.seeds or each.counts]
    if not claiming:
        may_be_a_claim = OF_THE_BONUS.search(text) and any(_has_suspect_number(each) for each in sentences)
        return UNCLEAR if may_be_a_claim else None
    if len(_seeds_in(claiming)) > 1:
        claiming = _without_earlier_tries(claiming)
    claim = _only_reading(claiming, sentences)
    if claim == HANDOUT_EXAMPLE and "example" in text:
        return None
    return claim


def numbers_in(comment: str) -> list[int]:
    """The numbers that a writer may be claiming: none that is hedged, or tells of the rules or the example."""
    text = normalised(comment)
    if _UNREADABLE_SEED.search(text):
        return []
    found = []
    for sentence in map(read_sentence, sentences_of(text)):
        numbers = [int(each) for each in ANY_NUMBER.findall(sentence.text)]
        has_roles = sentence.seeds or sentence.counts or sentence.others
        tells_the_rules = not has_roles and all(number in _SUMS_OF_DICE for number in numbers)
        is_example = "example" in text and set(numbers) <= {HANDOUT_EXAMPLE.seed, HANDOUT_EXAMPLE.count}
        if not (tells_the_rules or is_example or _HEDGE.search(_END_OF_STREAK.sub("", sentence.text))):
            found += numbers
    return [number for number in found if number in _POSSIBLE_SEEDS]


def _has_suspect_number(sentence: Sentence) -> bool:
    """Whether a number without a role stands in a sentence about the bonus, or in one with no words."""
    if not sentence.others:
        return False
    return bool(OF_THE_BONUS.search(sentence.text)) or not _LETTER.search(sentence.text)


def _seeds_in(sentences: list[Sentence]) -> set[int]:
    return {seed for each in sentences for seed in each.seeds}


def _only_reading(claiming: list[Sentence], all_sentences: list[Sentence]) -> Claim:
    """The one seed and the count, if any, that the claiming sentences agree on. Otherwise `UNCLEAR`."""
    seeds = _seeds_in(claiming)
    counts = {count for each in claiming for count in each.counts}
    if len(seeds) != 1 or len(counts) > 1:
        return UNCLEAR
    if any(_has_doubt(each) for each in claiming):
        return UNCLEAR
    unexplained = {number for each in claiming for number in each.others} - seeds - counts
    if unexplained:
        return UNCLEAR
    (seed,) = seeds
    if seed not in _POSSIBLE_SEEDS:
        return UNCLEAR
    if not counts:
        may_have_missed_count = any(each.others and _OF_WINNING.search(each.text) for each in all_sentences)
        return UNCLEAR if may_have_missed_count else Claim(seed)
    (count,) = counts
    return Claim(seed, count) if count in _POSSIBLE_COUNTS else UNCLEAR


def _has_doubt(sentence: Sentence) -> bool:
    text = _END_OF_STREAK.sub("", sentence.text)
    return bool(_HEDGE.search(text) or _LOSING.search(text))


def _without_earlier_tries(sentences: list[Sentence]) -> list[Sentence]:
    """Drops the sentences of seeds that the writer has set aside, each with the counts that follow it."""
    tries: list[list[Sentence]] = []
    for sentence in sentences:
        if sentence.seeds or not tries:
            tries.append([])
        tries[-1].append(sentence)
    kept = [each for each in tries if not _sets_seed_aside(each[0])]
    if not kept:
        return sentences
    return [sentence for each in kept for sentence in each]


def _sets_seed_aside(sentence: Sentence) -> bool:
    """Whether a sentence tells of an earlier try, or repeats the handout's example."""
    is_earlier = bool(_EARLIER.search(sentence.text))
    is_example = sentence.seeds == (HANDOUT_EXAMPLE.seed,) and sentence.counts == (HANDOUT_EXAMPLE.count,)
    return is_earlier or is_example
