"""Just enough reading of source to point at lines and to find comments."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.files import Files, Place

COMMENT = r"//(?:\\\n|[^\n])*|/\*[\s\S]*?(?:\*/|\Z)"
_RAW_TEXT = r'\bR"(?P<fence>[^(\s"]{0,16})\([\s\S]*?\)(?P=fence)"'
TEXT = _RAW_TEXT + r"""|"(?:\\.|[^"\\\n])*"?|(?!(?<=\d)'\d\d)'(?:\\.|[^'\\\n])*'?"""
"""A string or a character constant. The mark in `1'000` begins none."""
_LEXEME = re.compile(f"{COMMENT}|{TEXT}")
_KEYWORDS = ("if", "while", "for", "switch", "return")
_MOST_DEPTH = 20


@dataclass(frozen=True)
class Comment:
    """Comments with nothing but space between them count as one."""

    text: str
    line: int
    after: str
    """What stands above it: `nothing`, only `directives`, or `code`."""


def macros_named_in(source: str) -> list[str]:
    """The name after each #define, whether or not it is in force."""
    return re.findall(r"#\s*define\s+(\w+)", source)


@functools.lru_cache(maxsize=32)
def without_comments(source: str, strings_too: bool = False) -> str:
    """The source with its comments blanked out, so that everything else keeps its place."""

    def blanked(lexeme: re.Match[str]) -> str:
        is_comment = lexeme[0].startswith("/")
        return re.sub(r"[^\n]", " ", lexeme[0]) if is_comment or strings_too else lexeme[0]

    return _LEXEME.sub(blanked, source)


def comments(source: str) -> list[Comment]:
    found: list[tuple[list[str], int, str]] = []
    after, position, line = "nothing", 0, 1
    for match in (each for each in _LEXEME.finditer(source) if each[0][0] == "/"):
        between = source[position : match.start()]
        line += between.count("\n")
        text = "\n".join(each.strip(" \t/*") for each in match[0].split("\n")).strip("\n")
        if found and not between.strip():
            found[-1][0].extend(("\n" * max(1, between.count("\n")), text))
        else:
            if between.strip() and after != "code":
                after = "code" if re.search(r"(?m)^[ \t]*[^#\s]", between) else "directives"
            found.append(([text], line, after))
        line += match[0].count("\n")
        position = match.end()
    return [Comment("".join(pieces), line, after) for pieces, line, after in found]


def lines_matching(sources: Files, pattern: str) -> list[Place]:
    return [
        (name, number)
        for name, text in sources
        for number, line in enumerate(without_comments(text).split("\n"), 1)
        if re.search(pattern, line[:1000])
    ]


def only_line(sources: Files, pattern: str) -> Place | None:
    """The line that matches. A place is only pointed at when there is no other that it could be."""
    places = lines_matching(sources, pattern) if pattern else []
    return places[0] if len(places) == 1 else None


def line_text(sources: Files, file: str | None, line: int | None) -> str:
    lines = dict(sources).get(file or "", "").split("\n")
    return lines[line - 1] if line and line <= len(lines) else ""


@dataclass
class _Parenthesis:
    """One that has been opened and not yet closed."""

    is_call: bool
    arguments: list[bool]
    """For each argument so far, whether it calls the function that is looked for."""


def unordered_calls(source: str, function: str) -> Iterator[int]:
    """The lines of calls that have `function()` in two or more of their arguments."""
    code = without_comments(source, strings_too=True)
    if not re.search(rf"\b{re.escape(function)}\b[^;]*\b{re.escape(function)}\b", code):
        return
    opened: list[_Parenthesis] = []
    for match in re.finditer(r"\b(\w+)\s*\(|[(),;]", code):
        token, name = match[0], match[1]
        if token == ";":
            opened.clear()
        elif token.endswith("("):
            for outer in opened[-_MOST_DEPTH:]:
                outer.arguments[-1] |= name == function
            opened.append(_Parenthesis(name is not None and name not in _KEYWORDS, [False]))
        elif opened and token == ",":
            opened[-1].arguments.append(False)
        elif opened:
            closed = opened.pop()
            if closed.is_call and sum(closed.arguments) > 1:
                yield code.count("\n", 0, match.start()) + 1
