"""Finds a spec's facts in one line of output, whatever its case, spacing and punctuation.

A wording such as `{first} + {second} = {sum}` is cut into tokens and becomes one regular expression. `{name}` captures
a number, `...` passes over text without digits, and any other token stands for itself. Between two tokens a little
spacing and punctuation may stand, or none. Every repetition is bounded, since the line is a student's.

A scan runs every wording over the line. Of two matches that overlap, the earlier wins, and then the longer. The text
between the matches is kept too: it tells a line that states a fact from a remark that only mentions one.
"""

import functools
import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from grader.spec.values import Meaning

_MANTISSA = r"\d{1,30}(?:\.\d{1,30})?|(?<![\w.)])\.\d{1,30}"
_EXPONENT = r"[eE](?:[-+]\d{1,3}|\d{1,2})(?!\d)"
NUMBER = rf"(?:(?<!\w)-\$?)?(?:{_MANTISSA})(?:{_EXPONENT})?"
"""A dash after a letter or a digit, as in `3-4`, is no minus sign. Nor does the stop in `No.5` begin a number."""
COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
MAX_LINE = 100_000
"""How many characters of a line are searched for facts."""
UNCOUNTED_FIELD = "_"
ELLIPSIS = "..."

_KEYBOARD = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2212", "''\"\"--")
_TOKEN = re.compile(r"\{\w+\}|\.\.\.|\w+|[^\s.,:;!?'\"$()]")
_FILLER = r"[\s.,:;!?'\"$()\[\]*_-]{0,20}?"
_TEXT_WITHOUT_DIGITS = r"\D{0,80}?"
_FIELD = rf"(?<!\d)({NUMBER})(?!\d)"
# A capital also begins a word, as in `againPlayer` where a newline was forgotten.
_WORD_EDGE = r"(?-i:(?<![A-Za-z])|(?![A-Za-z])|(?<=[a-z])(?=[A-Z]))"


class Fact(NamedTuple):
    """One thing that output says, apart from how it says it."""

    kind: str
    label: str = ""
    values: tuple[tuple[str, float], ...] = ()
    """Each field and its number, in the order of the fields' names."""


class Scan(NamedTuple):
    """The facts in one line, from left to right, and the text around them."""

    facts: tuple[Fact, ...]
    gaps: tuple[str, ...]
    """The text before each fact, and last the text after them all."""


def plain(text: str) -> str:
    """The text without colours, and with the quotes and dashes of a keyboard."""
    return COLOUR.sub("", text).translate(_KEYBOARD)


def to_number(text: str) -> float:
    """The value of a printed number. It is an int if it is written as one, which denies it any tolerance."""
    text = text.replace("$", "")
    is_whole = text.lstrip("-").isdigit()
    return int(text) if is_whole else float(text)


def fields_of(wording: str) -> list[str]:
    """The names that a wording has in braces, in order."""
    return re.findall(r"\{(\w+)\}", wording)


@functools.lru_cache(maxsize=32)
def scanner(meaning: Meaning) -> Callable[[str], Scan]:
    """A function that finds the meaning's declared facts in one line."""
    patterns = [
        (kind.name, wording.label, fields_of(wording.text), _compile(wording.text))
        for kind in meaning.kinds
        for wording in kind.wordings
    ]

    @functools.lru_cache(maxsize=2048)
    def scan(line: str) -> Scan:
        line = COLOUR.sub("", line[:MAX_LINE])
        # With its end negated, the longer of two matches that start together sorts first.
        hits = sorted(
            (match.start(), -match.end(), Fact(kind, label, _values(fields, match)))
            for kind, label, fields, pattern in patterns
            for match in pattern.finditer(line)
        )
        facts, gaps = [], []
        position = 0
        for start, negated_end, fact in hits:
            if start >= position:
                facts.append(fact)
                gaps.append(line[position:start])
                position = -negated_end
        gaps.append(line[position:])
        return Scan(tuple(facts), tuple(gaps))

    return scan


def _values(fields: list[str], match: re.Match[str]) -> tuple[tuple[str, float], ...]:
    """The numbers that count, sorted by name so that two wordings may put their fields in different orders."""
    pairs = zip(fields, match.groups(), strict=True)
    return tuple(sorted((name, to_number(text)) for name, text in pairs if name != UNCOUNTED_FIELD))


def _compile(wording: str) -> re.Pattern[str]:
    """The regular expression for a wording, with a group for each field."""
    tokens = _TOKEN.findall(wording)
    first, last = tokens[0], tokens[-1]
    pieces = [_edge_beside(first), _pattern_of(first)]
    for previous, token in pairwise(tokens):
        if ELLIPSIS not in (previous, token):
            pieces.append(_FILLER)
        pieces.append(_pattern_of(token))
    pieces.append(_edge_beside(last))
    return re.compile("".join(pieces), re.IGNORECASE)


def _pattern_of(token: str) -> str:
    if token == ELLIPSIS:
        return _TEXT_WITHOUT_DIGITS
    is_field = token.startswith("{") and token != "{"
    return _FIELD if is_field else re.escape(token)


def _edge_beside(token: str) -> str:
    """What keeps a wording's outermost word from matching inside a longer one, as `win` would in `window`."""
    return _WORD_EDGE if token.isalpha() else ""
