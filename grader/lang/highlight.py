"""C source as lines of styled pieces. The template does the escaping."""

import re

from grader.lang.scanning import COMMENT, TEXT
from grader.lang.tokens import KEYWORDS, NUMBER

_MOST_STYLED_CHARACTERS = 15_000
"""Beyond this a page would be mostly markup."""
_MOST_LINES = 1200
_STYLED = re.compile(
    rf"(?m)(?P<c>{COMMENT})"
    rf"|(?P<s>{TEXT}|(?<=include )<[^\n>]*>|(?<=include)<[^\n>]*>)"
    rf"|(?P<k>^[ \t]*#[ \t]*[a-z]+|\b(?:{'|'.join(sorted(KEYWORDS))}|bool|inline)\b)"
    rf"|(?P<n>(?<!\w){NUMBER})"
)
"""Each group has the name of its style: a comment, a string, a keyword or a number."""

Line = list[tuple[str, str]]


def highlighted(source: str) -> list[Line]:
    lines: list[Line] = [[]]
    for style, text in _pieces(source.rstrip("\n")):
        first, *further = text.split("\n")
        lines[-1].append((style, first))
        lines += [[(style, part)] for part in further]
    lines = [[piece for piece in line if piece[1]] for line in lines]
    if len(lines) > _MOST_LINES:
        return [*lines[:_MOST_LINES], [("c", "/* … the rest is not shown */")]]
    return lines


def _pieces(source: str) -> Line:
    """The source in pieces of one style each, which may span lines."""
    pieces = []
    position = 0
    for found in _STYLED.finditer(source, 0, _MOST_STYLED_CHARACTERS):
        pieces += [("", source[position : found.start()]), (found.lastgroup or "", found[0])]
        position = found.end()
    return [*pieces, ("", source[position:])]
