"""Reads a bonus claim out of free prose.

Numbers that are plainly something else (dates, sections, student numbers, ranges searched) are blanked
first. Each sentence then offers seeds and counts by the words around its numbers. A reading stands only
if it is the one left; the seed's real streak plays no part in it.
"""

import re
import unicodedata
from dataclasses import dataclass

from grader.api import Claim

UNCLEAR = Claim()
HANDOUT_EXAMPLE = Claim(9, 3)

_UNITS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
]
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_N = r"(?<![\w.])(-?\d{1,40})(?!\d|\.\d)"
_BIG = r"-?\d+(?: ?(?:k|m|million|billion)\b)?"
_NOT_CLAIMED = re.compile(
    "|".join(
        (
            r"\b\d{1,4}([/.-])\d{1,2}\1\d{1,4}\b",
            r"\b\d{1,2}/\d{1,4}\b",
            r"\b\d{1,2}:\d\d(?::\d\d)?\b",
            rf"\b\d{{1,2}}(?:st|nd|rd|th)? ?{_MONTH},? ?(?:\d{{4}}\b|\d\d\b(?! ?(?:win|game)))?",
            rf"\b{_MONTH} \d{{1,4}}(?:st|nd|rd|th)?\b(?:,? \d{{4}}\b)?",
            r"\b(?:fall|spring|summer|winter|autumn|copyright|ay) ?\d+",
            r"\S+@\S+",
            r"\b(?:lab|section|sec|sect|part|problem|question|exercise|assignment|homework|hw|week|period|group|room"
            r"|version|step|student|alpha|id|sid|cs|ic|si|cse|comp|course|class|company|due|date)\b"
            r"(?:[ .#:=-]|number|num|no|id|code)*\d+[a-z]?\b",
            r"\b(?!seed|win|game|streak|x\d)[a-z]+\d+\w*",
            rf"\bbetween {_BIG} and {_BIG}",
            rf"(?:(?<=seeds )|(?<=from )|(?<=range )){_BIG} ?(?:to|through|thru|-|\.\.+) ?{_BIG}",
            rf"\b(?:up to|below|under|less than|first|out of) {_BIG}\b(?! ?(?:win|game|straight|in a row|consec))",
            rf"{_BIG} (?:different |possible )?(?:seeds|seconds?|minutes?|mins?|hours?|days?|tries|values|numbers)\b",
            r"\b\d+ ?\^ ?\d+",
            r"\b\d+(?:st|nd|rd|th)\b",
        )
    )
)
_LINK = (
    r"(?:[\s:=#>\"'(\[,-]|\.\.+|\b(?:value|val|number|num|no|of|is|was|to|use|used|be|i|we|found|find|could|got|have"
    r"|the|a|so|far|that|which|would|will|equals|with|for|bonus|best|my|it|you|should|here|in|row|won|length|count"
    r"|total|set|about|only|just)\b)*?"
)
_SEED = re.compile(
    rf"\b(?:seed(?:ed|ing)?(?![a-z])|srand\b){_LINK}(?:(?<=seed)|(?<![\w.]))(-?\d{{1,40}})(?!\d|\.\d)"
    rf"|{_N}[\"')]? (?:as|for|is|was) (?:(?:the|a|my|your|our|best|magic|lucky|winning|winningest) )*seed\b"
)
_COUNT_BEFORE_WORD = re.compile(
    rf"{_N}[ -]?(?:x\b|times\b|in[ -]a[ -]row|straight|consecutive|successive|streak"
    r"|is (?:how many|the number of) (?:games|wins)|(?:(?:player|total|craps|back-to-back)"
    r" )?(?:wins?|games?|victories|rounds)\b(?! ?[:=]))"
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
    r"\b(?:at first|first (?:i|we|try|tried|attempt)|earlier|previous(?:ly)?|originally|initially|before|old|used"
    r" to|tried|only"
    r"|friend|do not use|don't use|example|handout|runner.up|second.best|next best|also)\b"
)
_FINAL = re.compile(r"\b(?:best|final(?:ly)?|winningest|now|magic|answer|submit(?:ting)?|better|then|update[d]?|new)\b")
_DOUBT = re.compile(
    r"\b(?:not|never|isn'?t|doesn'?t|don'?t|didn'?t|won'?t|maybe|either|friend'?s?|roommate'?s?|partner'?s?|los[et]s?|losing"
    r"|at least|more than|over)\b|\d\s*or\s*-?\d|\d\+"
)
_UNREADABLE = re.compile(
    r"\b0x[0-9a-f]+|\b\d+\.\d+\b|\b\d+e\d+|\d ?[\^*] ?\d|\d"
    r" ?(?:k|m)\b|\b(?:hundred|thousand|million|billion|dozen)\b|\bint_m(?:ax|in)\b"
)


@dataclass(frozen=True)
class _Sentence:
    text: str
    seeds: tuple[int, ...]
    counts: tuple[int, ...]
    others: tuple[int, ...]


def read_claim(comment: str) -> Claim | None:
    text = _normalised(comment)
    if re.search(rf"\bseed\b{_LINK}(?:{_UNREADABLE.pattern}|\d+ ?(?:hundred|thousand|million|billion|k\b|m\b))", text):
        return UNCLEAR
    if re.search(r"\bno bonus\b|\b(?:didn'?t|did not) (?:do|try|attempt|get to) the bonus", text) and "win" not in text:
        return None
    sentences = [_parse(each) for each in _sentences(_NOT_CLAIMED.sub(" ~ ", text))]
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


def _normalised(comment: str) -> str:
    text = unicodedata.normalize("NFKC", comment).lower().replace("’", "'").replace("→", "->")
    text = re.sub(r"(?<![\w])[−–](?=\d)", "-", text)
    text = re.sub(r"[—–]|--+>?|(?<=[a-z])_(?=[a-z])|[ \t]+", " ", text)
    text = re.sub(r"\b(?:negative|minus) (?=\d)", "-", re.sub(r" +", " ", text))
    text = re.sub(r"\b\d{1,3}([,_'])\d{3}(?:\1\d{3})*\b|\b\d{1,3}([ .])\d{3}(?:\2\d{3})+\b", _digits_only, text)
    text = re.sub(r"\b(?:a|one) dozen\b", "12", re.sub(r"\bhalf a dozen\b", "6", text))
    text = re.sub(r"\? *(?:a:)?(?= *-?\d)", ":", text)  # a question, and its answer
    units = "|".join(_UNITS)
    text = re.sub(
        rf"\b({'|'.join(_TENS)})(?:[ -]({units}))?\b", lambda m: str(_TENS[m[1]] + _UNITS.index(m[2] or "zero")), text
    )
    # "The best one" and "this one" hold no number.
    text = re.sub(r"\bone\b(?! (?:win|game|time|in a row))|(?<=best )one|(?<=this )one|(?<=that )one", "it", text)
    return re.sub(rf"\b({units})\b", lambda match: str(_UNITS.index(match[1])), text)


def _digits_only(match: re.Match[str]) -> str:
    return re.sub(r"\D", "", match[0])


def _sentences(text: str) -> list[str]:
    """A line break ends a sentence unless the line plainly runs on."""
    runs_on = r"(?:\b(?:of|is|was|value|seed|which|that|won|the|a|with|will|you|and|to|gives|gets|in|for)|[:=])"
    text = re.sub(r"(\bwins?) *\n *(?=\d)", r"\1 ", text)
    text = re.sub(rf"({runs_on}) *\n *(?!\n)", r"\1 ", text)
    text = re.sub(r" *\n *(?=(?:games?|times|in a row|straight|consecutive|wins)\b(?![a-z ]*[:=]))", " ", text)
    parts = re.split(r"(?<!\.)[.!?;](?:\s+|$)|\n|,? (?=but\b|and then\b)|\((?=[^)]*\bseed\b)", text)
    return [part.strip()[:500] for part in parts if part.strip()]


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
