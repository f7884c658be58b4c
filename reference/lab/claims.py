"""Reads a bonus claim out of free prose.

Numbers that are plainly something else (dates, sections, student numbers, ranges searched) are blanked
first. Each sentence then offers seeds and counts by the words around its numbers. A reading stands only
if it is the one left; the seed's real streak plays no part in it.
"""

import re
from dataclasses import dataclass

from grader.api import Claim

from .prose import normalised, sentences_of

UNCLEAR = Claim()
HANDOUT_EXAMPLE = Claim(9, 3)

_N = r"(?<![\w.])(-?\d{1,40})(?!\d|\.\d)"
_LINK = (
    r"(?:[\s:=#>\"'(\[,-]|\.\.+(?!\.)|\b(?:value|val|number|num|no|of|is|was|to|use|used|be|i|we|found|find|could|got|have"
    r"|the|a|so|far|that|which|would|will|equals|with|for|bonus|best|my|it|you|should|here|in|row|won|length|count"
    r"|total|set|about|only|just)\b)*?"
)
_SEED = re.compile(
    rf"\b(?:seed(?:ed|ing)?(?![a-z])|srand\b){_LINK}(?:(?<=seed)|(?<![\w.]))(-?\d{{1,40}})(?!\d|\.\d)"
    rf"|{_N}[\"')]? (?:as|for|is|was) (?:(?:the|a|my|your|our|best|magic|lucky|winning|winningest) )*seed\b"
)
_COUNT_BEFORE_WORD = re.compile(
    rf"{_N}[ -]?(?:x\b|times\b|in[ -]a[ -]row|straight|consecutive|successive|streak"
    r"|is (?:how many|the number of) (?:games|wins)"
    r"|(?:(?:player|total|craps|back-to-back) )?(?:wins?|games?|victories|rounds)\b(?! ?[:=]))"
)
_COUNT_AFTER_WORD = re.compile(
    rf"\b(?:wins?|won|winning|streak|games|row|victories)\b(?:\s+(?:me|us|games?|streak))*{_LINK}{_N}|\bx(\d+)\b"
)
_TYPED = re.compile(rf"\b(?:use|using|try|enter|entering|type|input|with)\s+{_N}")
_OF_THE_BONUS = re.compile(r"\bseed|\bbonus\b|in a row|\bstreak|winningest|extra credit")
_RULES = re.compile(
    r"\b(?:set)?point\b|\bhouse\b|\broll(?:s|ed|ing)?\b|\bdice\b|\breturns?\b"
    r"|\b\d\d?,? (?:or|and) (?:an? )?\d\d? .*\b(?:win|los)"
    r"|\b(?:wins?|loses?) (?:on|with) (?:an? )?\d+,? (?:or|and|\d)"
)
_EARLIER = re.compile(
    r"\b(?:at first|first (?:i|we|try|tried|attempt)|earlier|previous(?:ly)?|originally|initially|before|old"
    r"|used to|tried|only|friend|do not use|don't use|example|handout|runner.up|second.best|next best|also)\b"
)
_FINAL = re.compile(r"\b(?:best|final(?:ly)?|winningest|now|magic|answer|submit(?:ting)?|better|then|update[d]?|new)\b")
_DOUBT = re.compile(
    r"\b(?:not|never|isn'?t|doesn'?t|don'?t|didn'?t|won'?t|maybe|either"
    r"|friend'?s?|roommate'?s?|partner'?s?|los[et]s?|losing"
    r"|at least|more than|over)\b|\d\s*or\s*-?\d|\d\+"
)
_UNREADABLE = re.compile(
    r"\b0x[0-9a-f]+|\b\d+\.\d+\b|\b\d+e\d+|\d ?[\^*] ?\d"
    r"|\d ?(?:k|m)\b|\b(?:hundred|thousand|million|billion|dozen)\b|\bint_m(?:ax|in)\b"
)


@dataclass(frozen=True)
class _Sentence:
    text: str
    seeds: tuple[int, ...]
    counts: tuple[int, ...]
    others: tuple[int, ...]


def read_claim(comment: str) -> Claim | None:
    text = normalised(comment)
    if re.search(rf"\bseed\b{_LINK}(?:{_UNREADABLE.pattern}|\d+ ?(?:hundred|thousand|million|billion|k\b|m\b))", text):
        return UNCLEAR
    if re.search(r"\bno bonus\b|\b(?:didn'?t|did not) (?:do|try|attempt|get to) the bonus", text) and "win" not in text:
        return None
    sentences = [_parse(each) for each in sentences_of(text)]
    claiming = [each for each in sentences if each.seeds or each.counts]
    if not claiming:
        hinted = _OF_THE_BONUS.search(text) and any(
            each.others and (_OF_THE_BONUS.search(each.text) or not re.search("[a-z]", each.text)) for each in sentences
        )
        return UNCLEAR if hinted else None
    if len({seed for each in claiming for seed in each.seeds}) > 1:
        claiming = _without_earlier_tries(claiming)
    seeds = {seed for each in claiming for seed in each.seeds}
    counts = {count for each in claiming for count in each.counts}
    others = {number for each in claiming for number in each.others} - seeds - counts
    if len(seeds) != 1 or len(counts) > 1 or any(_doubts(each.text) for each in claiming):
        return UNCLEAR
    if not counts:
        others |= {
            number for each in sentences if re.search(r"\b(?:win|won|game)", each.text) for number in each.others
        }
    claim = Claim(seeds.pop(), counts.pop() if counts else None)
    if others or not -(2**31) <= (claim.seed or 0) < 2**32 or not 0 <= (claim.count or 0) < 10**6:
        return UNCLEAR
    return None if claim == HANDOUT_EXAMPLE and "example" in text else claim


def _parse(text: str) -> _Sentence:
    if _RULES.search(text) and not re.search(
        r"\bbonus|in a row|streak|\bseed(?: value)?(?: of| is)?\W*\d|\d as the seed", text
    ):
        return _Sentence(text, (), (), ())
    numbers = {match.start(): int(match[0]) for match in re.finditer(r"(?:(?<![\w-])-)?\d{1,40}", text)}
    seeds, before, after = (_places(pattern, text) for pattern in (_SEED, _COUNT_BEFORE_WORD, _COUNT_AFTER_WORD))
    # In "seed 5 wins 9 games" the 5 stands before "wins" too: the number after that word is the count.
    counts = (before | after) - seeds
    if after - seeds:
        counts -= {
            place for place in before - after if re.match(r"-?\d+ ?wins?\b", text[place:]) and place < max(after)
        }
    # In "the best seed I found: 12 wins with 3757" the 12 only seems to belong to "seed".
    if not counts and seeds & before and len(numbers) > len(seeds):
        seeds, counts = seeds - before, seeds & before
    rest = set(numbers) - seeds - counts
    if not seeds:
        typed = _places(_TYPED, text) & rest if counts or _OF_THE_BONUS.search(text) else set()
        seeds = typed or (rest if counts and len(rest) == 1 else set())
    if seeds and not counts and seeds <= before:
        seeds, counts = set(), seeds
    found = (tuple(numbers[at] for at in sorted(group) if at in numbers) for group in (seeds, counts, rest - seeds))
    return _Sentence(text, *found)


def _places(pattern: re.Pattern[str], text: str) -> set[int]:
    return {match.start(match.lastindex or 0) for match in pattern.finditer(text)}


def _without_earlier_tries(sentences: list[_Sentence]) -> list[_Sentence]:
    """Drops the sentences of seeds that the writer has set aside, each with the counts that follow it."""
    groups: list[list[_Sentence]] = []
    for sentence in sentences:
        if sentence.seeds or not groups:
            groups.append([])
        groups[-1].append(sentence)
    current = [
        group
        for group in groups
        if not (_EARLIER.search(group[0].text) and not re.search(r"\bbest\b.*\bnow\b|\bfinal", group[0].text))
        and (group[0].seeds, group[0].counts) != ((HANDOUT_EXAMPLE.seed,), (HANDOUT_EXAMPLE.count,))
    ]
    final = [group for group in current if _FINAL.search(group[0].text)]
    kept = final if len(final) == 1 else current
    return [sentence for group in kept for sentence in group] or sentences


def _doubts(text: str) -> bool:
    # "... before losing" and "... and then loses" only say how the streak ends.
    return bool(
        _DOUBT.search(
            re.sub(r"\b(?:before|until|then|without|and)\b[a-z ]*\blos\w+|(?:didn'?t|not) count\w*", "", text)
        )
    )
