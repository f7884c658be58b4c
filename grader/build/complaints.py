"""What a message of gcc's or clang's complains of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.build.diagnostics import Diagnostic

_ERRORS = {
    "missing-semicolon": r"expected (?:'[,=]',? (?:or )?)*';'",
    "undeclared-name": r"'([^']+)' undeclared|undeclared identifier '(\w+)'",
    "unknown-type": r"unknown type name '(\w+)'",
    "no-main": r"undefined reference to 'main'",
    "undefined-function": r"undefined reference to '(\w+)'",
    "defined-twice": r"(?:redefinition|multiple definition) of '(\w+)'",
    "conflicting-types": r"conflicting types for '(\w+)'",
    "argument-count": r"too (?:few|many) arguments to function (?:'(\w+)'|call)",
    "missing-brace": r"at end of input|expected '}'",
    "open-quote": r"missing terminating",
    "no-such-header": r"(.+): No such file or directory|'(.+)' file not found",
    "forbidden-include": r": Permission denied",
    "endless-include": r"nested (?:depth|too deeply)",
    "build-too-large": r"stopped at its limit",
}
_WARNINGS = {
    "address-needed": (
        r"argument of type '[^']*\*'.* has type '[^*']*'|type '[^']*\*' but the argument has type '[^*']*'"
    ),
    "format-code": r"format '|format specifies|arguments for format",
    "gets": r"implicit declaration of function 'gets'|'gets' is deprecated",
    "undeclared-function": r"implicit declaration of function '(\w+)'",
    "no-return": r"control reaches end|does not return a value|no return statement",
    "assignment-in-condition": r"assignment used as truth value|assignment as a condition",
    "string-compared": r"between pointer and integer|comparison with string literal",
    "main-type": r"return type of 'main'",
    "misleading-indentation": r"does not guard",
    "no-effect": r"statement with no effect",
}
"""In both tables, the first pattern that fits a message gives its kind. A group is the name that it is about."""


@dataclass(frozen=True)
class Complaint:
    """An error or a warning of the compiler's, with the name that it is about, if any."""

    kind: str
    name: str
    diagnostic: Diagnostic


def complaint_of(error: Diagnostic) -> Complaint:
    return _matching(error, _ERRORS) or Complaint("compile-error", "", error)


def known_warnings(diagnostics: Sequence[Diagnostic]) -> list[Complaint]:
    """The first warning of each kind that is listed here."""
    by_kind: dict[str, Complaint] = {}
    for diagnostic in diagnostics:
        if complaint := _matching(diagnostic, _WARNINGS):
            by_kind.setdefault(complaint.kind, complaint)
    return list(by_kind.values())


def _matching(diagnostic: Diagnostic, patterns: dict[str, str]) -> Complaint | None:
    for kind, pattern in patterns.items():
        if found := re.search(pattern, diagnostic.message):
            return Complaint(kind, next(filter(None, found.groups()), ""), diagnostic)
    return None
