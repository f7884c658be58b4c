"""Small changes to a right program, each of which is likely to make it wrong."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.ctext.scanning import without_comments
from grader.spec.values import Files

_OTHER_OPERATORS = {
    "==": ("!=", ">=", "<="),
    "!=": ("==",),
    "<=": ("<",),
    ">=": (">",),
    "<": ("<=", ">"),
    ">": (">=", "<"),
    "&&": ("||",),
    "||": ("&&",),
    "+": ("-",),
    "-": ("+",),
    "*": ("+",),
    "/": ("*",),
    "%": ("/",),
    "++": ("--",),
    "--": ("++",),
    "+=": ("=",),
    "-=": ("+=",),
}
_TOKEN = re.compile(r"->|<<=?|>>=?|\+\+|--|&&|\|\||[-+*/%=!<>]=?|[\w.]+")
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]*")
_DECIMAL = re.compile(r"[0-9]+\.[0-9]+")
_STATEMENT = re.compile(r"(?:(?<=[;{})])|(?<=\belse))\s*(?P<statement>(?:[A-Za-z_*]|\+\+|--)[^;{}]*);")
_NO_PLAIN_STATEMENT = re.compile(r"(?:if|else|for|while|do|switch|case|default|return)\b|\w+[\s*]+\w")
"""One that opens with a keyword, or a declaration."""


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    start: int
    end: int
    old: str
    new: str
    """It is empty for a statement that is left out."""

    def applied_to(self, sources: Files) -> Files:
        return tuple(
            (name, text[: self.start] + self.new + text[self.end :] if name == self.file else text)
            for name, text in sources
        )


def mutants_of(file: str, text: str) -> Iterator[Mutant]:
    """Other operators, constants that are off by one, and statements left out. Some may not compile."""
    code = without_comments(text, strings_too=True)
    code = re.sub(r"(?m)^[ \t]*#(?![ \t]*define).*", lambda line: " " * len(line[0]), code)

    def mutant(start: int, end: int, new: str) -> Mutant:
        return Mutant(file, text.count("\n", 0, start) + 1, start, end, text[start:end], new)

    for token in _TOKEN.finditer(code):
        yield from (mutant(token.start(), token.end(), new) for new in _others(token[0]))
    for found in _STATEMENT.finditer(code):
        statement = found["statement"]
        if not _NO_PLAIN_STATEMENT.match(statement) and statement.count("(") == statement.count(")"):
            yield mutant(*found.span("statement"), "")


def _others(token: str) -> tuple[str, ...]:
    if _WHOLE_NUMBER.fullmatch(token):
        return str(int(token) + 1), str(int(token) - 1)
    if _DECIMAL.fullmatch(token):
        decimals = len(token.partition(".")[2])
        return tuple(f"{float(token) + step * 10**-decimals:.{decimals}f}" for step in (1, -1))
    return _OTHER_OPERATORS.get(token, ())
