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
    source = source.rstrip("\n")
    styled, rest = source[:_MOST_STYLED_CHARACTERS], source[_MOST_STYLED_CHARACTERS:]
    # From inside a function: the lexer's top-level state is slow, and backtracks badly on what is not C.
    pieces = [
        (_style(kind), text) for _, kind, text in _lexer().get_tokens_unprocessed(styled + "\n", ("root", "function"))
    ]
    pieces[-1] = (pieces[-1][0], pieces[-1][1].removesuffix("\n"))
    lines: list[Line] = [[]]
    for style, text in (*pieces, ("", rest)):
        for at, part in enumerate(text.split("\n")):
            if at:
                lines.append([])
            if lines[-1] and lines[-1][-1][0] == style:
                part = lines[-1].pop()[1] + part
            lines[-1].append((style, part))
    return lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], [("c", "/* … the rest is not shown */")]]


@functools.cache
def _lexer() -> CLexer:
    return CLexer()


@functools.cache
def _style(kind: _TokenType) -> str:
    return next((style for family, style in _STYLES if kind[: len(family)] == family), "")
