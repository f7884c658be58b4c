"""Tidies a comment for a reader of claims: numbers as digits, other numbers blanked, and sentences apart.

`normalised` rewrites the comment so that the reader's patterns need know only one spelling: lower case, plain
punctuation, and "1,000", "minus 5" or "twenty-one" as bare digits. `sentences_of` then puts a `~` in place of each
number that cannot be part of a claim, joins lines that were only wrapped, and cuts the text into sentences.

Each step is a substitution that works on the result of the one before, so their order matters.
"""

import re
import unicodedata

_MAX_SENTENCE_CHARACTERS = 500

_UNITS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_ANY_UNIT = "|".join(_UNITS)
_ANY_DIGIT = "|".join(_UNITS[1:10])
_ANY_TEN = "|".join(_TENS)
_UNIT_IN_WORDS = re.compile(rf"\b({_ANY_UNIT})\b")
_TENS_IN_WORDS = re.compile(rf"\b({_ANY_TEN})(?:[ -]({_ANY_DIGIT}))?\b")
_ONE_AS_PRONOUN = re.compile(r"\bone\b(?! (?:win|game|time|in a row))|(?<=best )one|(?<=this )one|(?<=that )one")
_GROUPED_DIGITS = re.compile(
    r"\b\d{1,3}([,_'])\d{3}(?:\1\d{3})*\b"  # 1,000 or 1_000_000
    r"|\b\d{1,3}([ .])\d{3}(?:\2\d{3})+\b"  # 1 000 000, but not 1 000, which may be two numbers
)
_TYPESET_MINUS = re.compile(r"(?<![\w])[−–](?=\d)")
_WORD_GAP = re.compile(r"[—–]|--+>?|(?<=[a-z])_(?=[a-z])|[ \t]+")
"""A dash, a long arrow, the `_` of best_seed, or blanks."""
_QUESTION_MARK_BEFORE_ANSWER = re.compile(r"\? *(?:a:)?(?= *-?\d)")

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_BIG = r"-?(?<!\d)\d+(?: ?(?:k|m|million|billion)\b)?"
_DATES_AND_TIMES = (
    r"\b\d{1,4}([/.-])\d{1,2}\1\d{1,4}\b",  # 2024-09-30
    r"\b\d{1,2}/\d{1,4}\b",  # 9/30
    r"\b\d{1,2}:\d\d(?::\d\d)?\b",  # 23:59
    rf"\b\d{{1,2}}(?:st|nd|rd|th)? ?{_MONTH},? ?(?:\d{{4}}\b|\d\d\b(?! ?(?:win|game)))?",  # 30 sep 24
    rf"\b{_MONTH} \d{{1,4}}(?:st|nd|rd|th)?\b(?:,? \d{{4}}\b)?",  # september 30th, 2024
    r"\b(?:fall|spring|summer|winter|autumn|copyright|ay) ?\d+",  # fall 2024
)
_LABEL = (
    r"lab|section|sec|sect|part|problem|question|exercise|assignment|homework|hw|week|period|group|room"
    r"|version|step|student|alpha|id|sid|cs|ic|si|cse|comp|course|class|company|due|date"
)
_NAMES_AND_LABELS = (
    r"(?<!\S)\S+@\S+",  # an email address
    rf"\b(?:{_LABEL})\b(?:[ .#:=-]|number|num|no|id|code)*\d+[a-z]?\b",  # section no. 3b
    r"\b(?!seed|win|game|streak|x\d)[a-z]+\d+\w*",  # m261234, but not seed12
)
_EXTENT_OF_A_SEARCH = (
    rf"\bbetween {_BIG} and {_BIG}",
    rf"(?:(?<=seeds )|(?<=from )|(?<=range )){_BIG} ?(?:to|through|thru|-|\.\.+) ?{_BIG}",  # from 1 to 5k
    rf"\b(?:up to|below|under|less than|first|out of) {_BIG}\b(?! ?(?:win|game|straight|in a row|consec))",
    rf"{_BIG} (?:different |possible )?(?:seeds|seconds?|minutes?|mins?|hours?|days?|tries|values|numbers)\b",
    r"\b\d+ ?\^ ?\d+",  # 2^32
)
_ORDINAL = r"\b\d+(?:st|nd|rd|th)\b|\b(?:on|in|at|loses|lost) game #?\d+"
# The dates come first, since one of them refers to group 1.
_NOT_CLAIMED = re.compile("|".join((*_DATES_AND_TIMES, *_NAMES_AND_LABELS, *_EXTENT_OF_A_SEARCH, _ORDINAL)))

_BREAK_BETWEEN_WINS_AND_NUMBER = re.compile(r"(\bwins?) *\n *(?=\d)")
_RUNS_ON = r"(?:\b(?:of|is|was|value|seed|which|that|won|the|a|with|will|you|and|to|gives|gets|in|for)|[:=])"
_BREAK_AFTER_RUN_ON = re.compile(rf"({_RUNS_ON}) *\n *(?!\n)")
_BREAK_BEFORE_COUNT_WORD = re.compile(r" *\n *(?=(?:games?|times|in a row|straight|consecutive|wins)\b(?![a-z ]*[:=]))")
_END_OF_SENTENCE = re.compile(
    r"(?<!\.)[.!?;](?:\s+|$)"  # a stop, but not the end of "..."
    r"|\n"
    r"|,? (?=but\b|and then\b)"
    r"|\((?=[^()]*\bseed\b)"  # an aside about a seed
)


def normalised(comment: str) -> str:
    """The comment in lower case, with plain punctuation and its numbers as bare digits."""
    text = unicodedata.normalize("NFKC", comment).lower()
    text = text.replace("’", "'").replace("→", "->")
    text = _TYPESET_MINUS.sub("-", text)
    text = _WORD_GAP.sub(" ", text)
    text = re.sub(r" +", " ", text)
    text = re.sub(r"\b(?:negative|minus) (?=\d)", "-", text)
    text = _GROUPED_DIGITS.sub(_digits_only, text)
    text = re.sub(r"\bhalf a dozen\b", "6", text)
    text = re.sub(r"\b(?:a|one) dozen\b", "12", text)
    # A question and its answer, as in "best seed? 12", must stay one sentence.
    text = _QUESTION_MARK_BEFORE_ANSWER.sub(":", text)
    text = _TENS_IN_WORDS.sub(_tens_as_digits, text)
    # "The best one" and "this one" hold no number.
    text = _ONE_AS_PRONOUN.sub("it", text)
    return _UNIT_IN_WORDS.sub(_unit_as_digits, text)


def _digits_only(match: re.Match[str]) -> str:
    return re.sub(r"\D", "", match[0])


def _tens_as_digits(match: re.Match[str]) -> str:
    tens, unit = match.groups(default="zero")
    return str(_TENS[tens] + _UNITS.index(unit))


def _unit_as_digits(match: re.Match[str]) -> str:
    return str(_UNITS.index(match[1]))


def sentences_of(text: str) -> list[str]:
    """The sentences of a normalised text, without the numbers that cannot be part of a claim."""
    text = _NOT_CLAIMED.sub(" ~ ", text)
    # A line break ends a sentence unless the line plainly runs on.
    text = _BREAK_BETWEEN_WINS_AND_NUMBER.sub(r"\1 ", text)
    text = _BREAK_AFTER_RUN_ON.sub(r"\1 ", text)
    text = _BREAK_BEFORE_COUNT_WORD.sub(" ", text)
    sentences = [part.strip() for part in _END_OF_SENTENCE.split(text)]
    return [sentence[:_MAX_SENTENCE_CHARACTERS] for sentence in sentences if sentence]
