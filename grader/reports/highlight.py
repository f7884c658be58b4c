"""C source as lines of styled pieces. The template does the escaping."""

import functools

from pygments.lexers.c_cpp import CLexer
from pygments.token import Comment, Keyword, Number, String, _TokenType

_STYLES = (
    (Comment.Preproc, "k"),
    (Comment.PreprocFile, "s"),
    (Comment, "c"),
    (Keyword, "k"),
    (String, "s"),
    (Number, "n"),
)
_MOST_STYLED_CHARACTERS = 15_000
"""Beyond this a page would be mostly markup."""
_MOST_LINES = 1200

Line = list[tuple[str, str]]


def highlighted(source: str) -> list[Line]:
    lines: list[Line] = [[]]
    for style, text in _pieces(source.rstrip("\n")):
        first, *further = text.split("\n")
        line = lines[-1]
        if line and line[-1][0] == style:
            first = line.pop()[1] + first
        line.append((style, first))
        lines += [[(style, part)] for part in further]
    if len(lines) > _MOST_LINES:
        return [*lines[:_MOST_LINES], [("c", "/* … the rest is not shown */")]]
    return lines


def _pieces(source: str) -> Line:
    """The source in pieces of one style each, which may span lines."""
    styled, rest = source[:_MOST_STYLED_CHARACTERS], source[_MOST_STYLED_CHARACTERS:]
    # From inside a function: the lexer's top-level state is slow, and backtracks badly on what is not C.
    tokens = _lexer().get_tokens_unprocessed(styled + "\n", ("root", "function"))
    *pieces, (last_style, last_text) = ((_style(kind), text) for _, kind, text in tokens)
    return [*pieces, (last_style, last_text.removesuffix("\n")), ("", rest)]


@functools.cache
def _lexer() -> CLexer:
    return CLexer()


@functools.cache
def _style(kind: _TokenType) -> str:
    return next((style for family, style in _STYLES if kind[: len(family)] == family), "")
