"""Cuts source into tokens. It need not be valid."""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from grader.lang.scanning import TEXT, without_comments

KEYWORDS = frozenset(
    "auto break case char const continue default do double else enum extern float for goto if int long register "  # noqa: SIM905
    "return short signed sizeof static struct switch typedef union unsigned void volatile while".split()
)
TYPE_WORDS = frozenset(("char", "double", "float", "int", "long", "short", "unsigned", "void"))

CPP_KEYWORDS = frozenset(
    "bool catch class constexpr delete explicit false friend namespace new nullptr operator private protected "  # noqa: SIM905
    "public static_cast template this throw true try typename using virtual".split()
)
"""C may have these as names, so the reader knows them by where they stand."""

NUMBER = r"\.?[0-9](?:[eE][-+]|[\w.]|'\d\d)*"
_TOKEN = re.compile(
    r"(?m)(?P<directive>^[ \t]*#(?:\\\n|[^\n])*)"
    rf"|(?P<text>{TEXT})"
    rf"|(?P<number>{NUMBER})"
    r"|(?P<name>[^\W\d]\w*)"
    r"|::|->|\+\+|--|&&|\|\||<<=?|>>=?|[-+*/%&|^=!<>]=|\S"
)
_MOST_IN_ARGUMENTS = 60


class Token(NamedTuple):
    kind: str
    """`directive` for a whole line of the preprocessor, `text`, `number`, `name`, or empty for a mark."""
    text: str
    start: int
    line: int
    column: int
    """From 0, with tabs expanded."""
    opens_line: bool
    written: str = ""
    """The name of the macro that stands in its place, if one does."""

    @property
    def end(self) -> int:
        return self.start + len(self.written or self.text)


def tokens_of(source: str) -> list[Token]:
    return list(_tokens_of(source))


@functools.lru_cache(maxsize=16)
def _tokens_of(source: str) -> list[Token]:
    code = without_comments(source)
    tokens: list[Token] = []
    line, column, position = 1, 0, 0
    for found in _TOKEN.finditer(code):
        start = found.start()
        passed = code[position:start]
        if "\n" in passed:
            line += passed.count("\n")
            column, passed = 0, passed.rpartition("\n")[2]
        if "\t" in passed or "\r" in passed:
            column += len((" " * (column % 8) + passed).expandtabs()) - column % 8
        else:
            column += len(passed)
        opens_line = not tokens or tokens[-1].line < line
        tokens.append(Token(found.lastgroup or "", found[0].rstrip(), start, line, column, opens_line))
        position = start
    return tokens


def texts_of_tokens(code: str) -> list[str]:
    """For code that has no comments. It is far quicker than `tokens_of`."""
    return [found[0] for found in _TOKEN.finditer(code)]


def closing_of(tokens: Sequence[Token], at: int) -> int | None:
    """Where the bracket that opens at this place is closed."""
    opening = tokens[at].text
    closing = {"(": ")", "[": "]", "{": "}"}[opening]
    depth = 0
    for index in range(at, len(tokens)):
        depth += (tokens[index].text == opening) - (tokens[index].text == closing)
        if depth == 0:
            return index
    return None


def end_of_arguments(tokens: Sequence[Token], at: int) -> int | None:
    """Where the arguments of a template are closed, if the `<` at this place can open such."""
    depth = 0
    for index in range(at, min(len(tokens), at + _MOST_IN_ARGUMENTS)):
        token = tokens[index]
        depth += {"<": 1, ">": -1, ">>": -2}.get(token.text, 0)
        if depth <= 0:
            return index if depth == 0 and index > at else None
        if not token.kind and token.text not in ("<", ">", ">>", ",", "::", "*", "&", "(", ")", "[", "]"):
            return None
    return None
