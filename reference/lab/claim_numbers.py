"""Sorts the numbers of one sentence into seeds, counts and others, by the words around them.

Each pattern below captures a number in one role. A number is known by its place in the sentence, so the roles are
sets of places, and one number can be in several. `read_sentence` then settles the overlaps, and looks for a seed that
the word "seed" does not stand beside. The text has been through `prose`, so it is in lower case.
"""

import re
from dataclasses import dataclass

ANY_NUMBER = re.compile(r"(?:(?<![\w-])-)?\d{1,40}")
_WHOLE = r"(-?\d{1,40})(?!\d|\.\d)"
_NUMBER = rf"(?<![\w.]){_WHOLE}"
"""Captures a whole number that is not the end of a word or part of a decimal."""

_LINKING_MARK = r"[\s:=#>\"'(\[,-]|\.\.+(?!\.)"
_LINKING_WORD = (
    r"value|val|number|num|no|of|is|was|to|use|used|be|i|we|found|find|could|got|have"
    r"|the|a|so|far|that|which|would|will|equals|with|for|bonus|best|my|it|you|should|here|in|row|won|length|count"
    r"|total|set|about|only|just"
)
LINK = rf"(?:{_LINKING_MARK}|\b(?:{_LINKING_WORD})\b)*?"
"""What may stand between a word and its number, as in "seed value that i found is: 12"."""

_SEED_WORD = r"\b(?:seed(?:ed|ing)?(?![a-z])|srand\b)"
_BEFORE_SEED_WORD = r"(?:the|a|my|your|our|best|magic|lucky|winning|winningest)"
_SEED = re.compile(
    rf"{_SEED_WORD}{LINK}(?:(?<=seed)|(?<![\w.])){_WHOLE}"  # seed value is 12, srand(12), seed12
    rf"|{_NUMBER}[\"')]? (?:as|for|is|was) (?:{_BEFORE_SEED_WORD} )*seed\b"  # 12 is my best seed
)
_COUNT_BEFORE_WORD = re.compile(
    rf"{_NUMBER}[ -]?(?:x\b|times\b|in[ -]a[ -]row|straight|consecutive|successive|streak"  # 9 in a row
    r"|is (?:how many|the number of) (?:games|wins)"  # 9 is the number of wins
    r"|(?:(?:player|total|craps|back-to-back) )?(?:wins?|games?|victories|rounds)\b(?! ?[:=]))"  # 9 total wins
)
_COUNT_WORD = r"\b(?:wins?|won|winning|streak|games|row|victories)\b"
_COUNT_AFTER_WORD = re.compile(
    rf"{_COUNT_WORD}(?:\s+(?:me|us|games?|streak))*{LINK}{_NUMBER}"  # won me 9, streak of 9
    r"|\bx(\d+)\b"  # x9
)
_NUMBER_THEN_WINS = re.compile(r"-?\d+ ?wins?\b")

OF_THE_BONUS = re.compile(r"\bseed|\bbonus\b|in a row|\bstreak|winningest|extra credit")
_OF_THE_RULES = re.compile(
    r"\b(?:set)?point\b|\bhouse\b|\broll(?:s|ed|ing)?\b|\bdice\b|\breturns?\b"
    r"|\b\d\d?,? (?:or|and) (?:an? )?\d\d? .*\b(?:win|los)"  # 7 or 11 is a win
    r"|\b(?:wins?|loses?) (?:on|with) (?:an? )?\d+,? (?:or|and|\d)"  # loses on a 2, 3 or 12
)
_PLAINLY_A_CLAIM = re.compile(r"\bbonus|in a row|streak|\bseed(?: value)?(?: of| is)?\W*\d|\d as the seed")

Places = set[int]
"""Numbers in a sentence, each by the index at which it starts."""


@dataclass(frozen=True)
class Sentence:
    """A sentence, with its numbers by what they seem to be."""

    text: str
    seeds: tuple[int, ...] = ()
    counts: tuple[int, ...] = ()
    others: tuple[int, ...] = ()


def read_sentence(text: str) -> Sentence:
    """Gives each number in a sentence its role. A sentence that only tells the rules of the game has none."""
    if _OF_THE_RULES.search(text) and not _PLAINLY_A_CLAIM.search(text):
        return Sentence(text)
    numbers = {match.start(): int(match[0]) for match in ANY_NUMBER.finditer(text)}
    seeds = _places(_SEED, text)
    before_count_word = _places(_COUNT_BEFORE_WORD, text)
    counts = _counts(text, seeds, before_count_word)

    rest = set(numbers) - seeds - counts
    if not seeds and counts and len(rest) == 1:  # the one number that is left beside a count
        seeds = rest

    # In "my seed: 12 wins" there is no seed, only a count.
    if seeds and not counts and seeds <= before_count_word:
        counts = seeds
        seeds = set()

    def numbers_at(places: Places) -> tuple[int, ...]:
        return tuple(numbers[place] for place in sorted(places) if place in numbers)

    return Sentence(text, numbers_at(seeds), numbers_at(counts), numbers_at(rest - seeds))


def _counts(text: str, seeds: Places, before_count_word: Places) -> Places:
    """The numbers that stand beside a word such as "wins", and are not seeds."""
    after_count_word = _places(_COUNT_AFTER_WORD, text)
    counts = (before_count_word | after_count_word) - seeds
    if after_count_word - seeds:
        # In "5 wins 9 games" the 5 stands before "wins" too: the number after that word is the count.
        last_count = max(after_count_word)
        for place in before_count_word - after_count_word:
            if place < last_count and _NUMBER_THEN_WINS.match(text, place):
                counts.discard(place)
    return counts


def _places(pattern: re.Pattern[str], text: str) -> Places:
    """Where the numbers that a pattern captures start. Each of its alternatives has one group, the number."""
    return {match.start(match.lastindex or 0) for match in pattern.finditer(text)}
