"""Source as lines of styled pieces. The template does the escaping."""

import functools
import re

from grader.lang.languages import Language, written_in
from grader.lang.scanning import COMMENT, TEXT
from grader.lang.tokens import NUMBER

_MOST_STYLED_CHARACTERS = 15_000
"""Beyond this a page would be mostly markup."""
_MOST_LINES = 1200

Line = list[tuple[str, str]]


def highlighted(source: str, name: str = "") -> list[Line]:
    lines: list[Line] = [[]]
    for style, text in _pieces(source.rstrip("\n"), _styled(written_in(name, source))):
        first, *further = text.split("\n")
        lines[-1].append((style, first))
        lines += [[(style, part)] for part in further]
    lines = [[piece for piece in line if piece[1]] for line in lines]
    if len(lines) > _MOST_LINES:
        return [*lines[:_MOST_LINES], [("c", "/* … the rest is not shown */")]]
    return lines


@functools.cache
def _styled(language: Language) -> re.Pattern[str]:
    """Each group has the name of its style: a comment, a string, a keyword or a number."""
    keywords = language.keywords | {"bool", "inline"}
    return re.compile(
        rf"(?m)(?P<c>{COMMENT})"
        rf"|(?P<s>{TEXT}|(?<=include )<[^\n>]*>|(?<=include)<[^\n>]*>)"
        rf"|(?P<k>^[ \t]*#[ \t]*[a-z]+|\b(?:{'|'.join(sorted(keywords))})\b)"
        rf"|(?P<n>(?<!\w){NUMBER})"
    )


def _pieces(source: str, styled: re.Pattern[str]) -> Line:
    """The source in pieces of one style each, which may span lines."""
    pieces = []
    position = 0
    for found in styled.finditer(source, 0, _MOST_STYLED_CHARACTERS):
        pieces += [("", source[position : found.start()]), (found.lastgroup or "", found[0])]
        position = found.end()
    return [*pieces, ("", source[position:])]
