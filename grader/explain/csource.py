"""Just enough reading of C text to point at lines and to find comments. No verdict rests on it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.spec.values import Files

_LEXEME = re.compile(r"""//(?:\\\n|[^\n])*|/\*[\s\S]*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?""")


@dataclass(frozen=True)
class Comment:
    """Comments with nothing but space between them count as one."""

    text: str
    line: int
    after: str
    """What stands above it: `nothing`, only `directives`, or `code`."""


def without_comments(source: str, strings_too: bool = False) -> str:
    """Blanked out, so that everything else keeps its place."""
    return _LEXEME.sub(lambda m: re.sub(r"[^\n]", " ", m[0]) if strings_too or m[0][0] == "/" else m[0], source)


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


def lines_matching(sources: Files, pattern: str) -> list[tuple[str, int]]:
    return [
        (name, number)
        for name, text in sources
        for number, line in enumerate(without_comments(text).split("\n"), 1)
        if re.search(pattern, line[:1000])
    ]


def only_line(sources: Files, pattern: str) -> tuple[str | None, int | None]:
    """A place is only pointed at when there is no other that it could be."""
    places = lines_matching(sources, pattern) if pattern else []
    return places[0] if len(places) == 1 else (None, None)


def line_text(sources: Files, file: str | None, line: int | None) -> str:
    lines = dict(sources).get(file or "", "").split("\n")
    return lines[line - 1] if line and line <= len(lines) else ""


def unordered_calls(source: str, function: str) -> Iterator[int]:
    """The lines of calls that have `function()` in two or more of their arguments."""
    code = without_comments(source, strings_too=True)
    open_calls: list[tuple[bool, list[bool]]] = []
    for match in re.finditer(r"\b(\w+)\s*\(|[(),;]", code):
        if match[0] == ";":
            open_calls.clear()
        elif match[0].endswith("("):
            for _, arguments in open_calls[-20:]:
                arguments[-1] |= match[1] == function
            open_calls.append((match[1] not in (None, "if", "while", "for", "switch", "return"), [False]))
        elif open_calls and match[0] == ",":
            open_calls[-1][1].append(False)
        elif open_calls:
            is_call, arguments = open_calls.pop()
            if is_call and sum(arguments) > 1:
                yield code.count("\n", 0, match.start()) + 1
