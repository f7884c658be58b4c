"""Finds a spec's facts in one line of output, whatever its case, spacing and punctuation."""

import functools
import re
from collections.abc import Callable
from typing import NamedTuple

from grader.spec.values import Meaning

NUMBER = r"(?:(?<!\w)-\$?)?\d{1,30}(?:\.\d{1,30})?"
COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
MAX_LINE = 100_000

_TOKEN = re.compile(r"\{\w+\}|\.\.\.|\w+|[^\s.,:;!?'\"$()]")
_FILLER = r"[\s.,:;!?'\"$()\[\]*_-]{0,20}?"
# A capital also begins a word, as in `againPlayer` where a newline was forgotten.
_WORD_EDGE = r"(?-i:(?<![A-Za-z])|(?![A-Za-z])|(?<=[a-z])(?=[A-Z]))"


class Fact(NamedTuple):
    kind: str
    label: str = ""
    values: tuple[tuple[str, float], ...] = ()


class Scan(NamedTuple):
    facts: tuple[Fact, ...]
    gaps: tuple[str, ...]
    """The text before each fact, and last the text after them all."""


def to_number(text: str) -> float:
    text = text.replace("$", "")
    return int(text) if text.lstrip("-").isdigit() else float(text)


def fields_of(wording: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", wording)


@functools.lru_cache(maxsize=32)
def scanner(meaning: Meaning) -> Callable[[str], Scan]:
    patterns = [
        (kind.name, wording.label, fields_of(wording.text), _compile(wording.text))
        for kind in meaning.kinds
        for wording in kind.wordings
    ]

    @functools.lru_cache(maxsize=2048)
    def scan(line: str) -> Scan:
        line = COLOUR.sub("", line[:MAX_LINE])
        hits = sorted(
            (match.start(), -match.end(), Fact(kind, label, _values(fields, match)))
            for kind, label, fields, pattern in patterns
            for match in pattern.finditer(line)
        )
        facts, gaps, position = [], [], 0
        for start, negative_end, fact in hits:  # of two that overlap, the earlier and then the longer wins
            if start >= position:
                facts.append(fact)
                gaps.append(line[position:start])
                position = -negative_end
        return Scan(tuple(facts), (*gaps, line[position:]))

    return scan


def _values(fields: list[str], match: re.Match[str]) -> tuple[tuple[str, float], ...]:
    pairs = zip(fields, match.groups(), strict=True)
    return tuple(sorted((name, to_number(text)) for name, text in pairs if name != "_"))


def _compile(wording: str) -> re.Pattern[str]:
    tokens, pieces = _TOKEN.findall(wording), []
    for token in tokens:
        if token == "...":
            pieces.append(r"\D{0,80}?")
        elif token.startswith("{") and len(token) > 1:
            pieces.append(rf"(?<!\d)({NUMBER})(?!\d)")
        else:
            pieces.append(re.escape(token))
    before, after = (_WORD_EDGE if token.isalpha() else "" for token in (tokens[0], tokens[-1]))
    joined = pieces[0]
    for previous, token, piece in zip(tokens, tokens[1:], pieces[1:], strict=False):
        joined += piece if "..." in (previous, token) else _FILLER + piece
    return re.compile(before + joined + after, re.IGNORECASE)
