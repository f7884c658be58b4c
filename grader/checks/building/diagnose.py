"""From the compiler's messages, and from the edits that mend them, to causes.

A failed build earns nothing, unless a repaired copy builds and the spec lets that keep some of its points.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.build.compile import Build
from grader.build.diagnostics import Diagnostic
from grader.checks.runs import Runs
from grader.csource import line_text, only_line, without_comments
from grader.machine.subject import Subject
from grader.outcomes import Cause, Loss, Outcome, Place, passed_if
from grader.repair.mending import Mend
from grader.repair.names import CURLY_QUOTES
from grader.spec.values import Files

NAME = "building"
REPAIRED = "repaired"
"""The topic of a build that a repair mends."""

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
_GUESSED = ("missing-semicolon", "missing-brace")
"""The compiler asks for these marks after all sorts of slips, so they are only named when adding one helps."""
_ABOUT_MEMORY = ("address-needed", "format-code")
_MOST_WARNINGS = 3
_ELSE_WITH_CONDITION = re.compile(r"\belse\s*\([^;{}\n]{0,300}\)\s*\{")
_CPP = re.compile(
    r"#[ \t]*include[ \t]*<(?:iostream|fstream|iomanip|vector|algorithm|bits/stdc\+\+\.h)>"
    r"|\busing\s+namespace\s+\w|\bstd\s*::|\bcout\s*<<\s*[^\s\d]|=\s*new\s+\w+\s*[\[(;]"
)
_CURLY_QUOTES = "".join(CURLY_QUOTES)
_CURLY_CLOSING = re.compile(rf"[{_CURLY_QUOTES}]\s*[,;):]")
_STARTS_OF_DOCUMENTS = ("{\\rtf", "%PDF", "PK\x03\x04", "\x7fELF")


@dataclass(frozen=True)
class Gathered:
    built: Build
    sources: Files
    mend: Mend | None = None


@dataclass(frozen=True)
class Complaint:
    """An error or a warning of the compiler's."""

    kind: str
    name: str
    diagnostic: Diagnostic


@dataclass(frozen=True)
class Mended:
    """Edits that took the compiler past its first error. The first one is the cause."""

    mend: Mend
    error: Diagnostic
    told_as: object = None
    """Other evidence for that same cause, whose words say more."""


@dataclass(frozen=True)
class NotSource:
    file: str
    is_rich_text: bool


@dataclass(frozen=True)
class Misread:
    """Something in the text that the compiler reads otherwise than a person, and so blames another place for."""

    kind: str
    place: Place
    character: str = ""
    column: int = 0
    """Where the character stands, from 1."""


def gather(subject: Subject, runs: Runs) -> Gathered:
    return Gathered(runs.judged, subject.sources, runs.mend)


def judge(gathered: Gathered) -> list[Outcome]:
    return [Outcome(NAME, "build", passed_if(gathered.built.module is not None))]


def diagnose(gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    diagnostics = gathered.built.diagnostics
    if gathered.built.module is not None:
        return [*earlier, *map(_note, _warnings(diagnostics))]
    error = gathered.built.errors[0]
    id, evidence, place = _first_fault(error, gathered.sources)
    mend = gathered.mend
    if mend and mend.edits and (mend.builds or not isinstance(evidence, Misread | NotSource)):
        first = mend.edits[0]
        is_told_already = first.kind == "windows-only" or (id == first.kind and isinstance(evidence, Misread))
        evidence = Mended(mend, error, evidence if is_told_already else None)
        id, place = first.kind if id in (*_GUESSED, "compile-error") else id, (first.file, first.line)
    elif id in _GUESSED and isinstance(evidence, Complaint):
        id, evidence = "compile-error", replace(evidence, kind="compile-error")
    if mend and mend.builds:
        return [
            *earlier,
            Cause(id, "no-build", evidence, (Loss(NAME, "build"),), (REPAIRED,), basis="repair", place=place),
        ]
    return [*earlier, Cause(id, "no-build", evidence, (Loss(NAME, "build", 1),), place=place)]


def _note(warning: Complaint) -> Cause:
    topics = ("memory",) if warning.kind in _ABOUT_MEMORY else ()
    return Cause("warning", "correct", warning, topics=topics, place=_place(warning.diagnostic))


def _first_fault(error: Diagnostic, sources: Files) -> tuple[str, object, Place | None]:
    for name, text in sources:
        if text.lstrip().startswith(_STARTS_OF_DOCUMENTS) or text.count("\0") > 3:
            return "not-c-source", NotSource(name, "{\\rtf" in text[:20]), None
    if in_cpp := _cpp_in(sources):
        return in_cpp.kind, in_cpp, in_cpp.place
    place = _place(error)
    if place and (misread := _stray_character(sources, place) or _swallowed_line(sources, place)):
        return misread.kind, misread, misread.place
    complaint = _complaint(error, _ERRORS) or Complaint("compile-error", "", error)
    if complaint.kind == "missing-semicolon" and place and (condition := _else_with_condition(sources, place)):
        return condition.kind, condition, condition.place
    if complaint.kind == "open-quote" and place and (quote := _curly_closing_quote(sources, place)):
        return quote.kind, quote, quote.place
    if place is None and (in_a_name := _stray_character_in_a_name(sources, error)):
        return in_a_name.kind, in_a_name, in_a_name.place
    if complaint.kind == "undefined-function":  # the linker names no line
        place = only_line(sources, rf"\b{re.escape(complaint.name)}\s*\(")
    return complaint.kind, complaint, place


def _cpp_in(sources: Files) -> Misread | None:
    for name, text in sources:
        if found := _CPP.search(without_comments(text, strings_too=True)):
            return Misread("c++", (name, text.count("\n", 0, found.start()) + 1))
    return None


def _warnings(diagnostics: Sequence[Diagnostic]) -> list[Complaint]:
    """The first warning of each kind that we have words for."""
    by_kind: dict[str, Complaint] = {}
    for diagnostic in diagnostics:
        if complaint := _complaint(diagnostic, _WARNINGS):
            by_kind.setdefault(complaint.kind, complaint)
    return list(by_kind.values())[:_MOST_WARNINGS]


def _complaint(diagnostic: Diagnostic, patterns: dict[str, str]) -> Complaint | None:
    for kind, pattern in patterns.items():
        if found := re.search(pattern, diagnostic.message):
            return Complaint(kind, next(filter(None, found.groups()), ""), diagnostic)
    return None


def _place(diagnostic: Diagnostic) -> Place | None:
    return (diagnostic.file, diagnostic.line) if diagnostic.file and diagnostic.line else None


def _stray_character(sources: Files, error: Place) -> Misread | None:
    """A character that is no part of C, up to the first error. One that cannot be seen may join a name unnoticed."""
    file, last_line = error
    code = without_comments(dict(sources).get(file, ""), strings_too=True)
    for line, text in enumerate(code.split("\n")[:last_line], 1):
        for column, character in enumerate(text, 1):
            if not character.isascii() and _is_stray(character):
                kind = "curly-quotes" if character in _CURLY_QUOTES else "pasted-character"
                return Misread(kind, (file, line), character, column)
    return None


def _is_stray(character: str) -> bool:
    """Names may have letters of any language, but a full-width one only looks like the letter that was meant."""
    is_letter_or_digit = unicodedata.category(character)[0] in "LMN"
    return not is_letter_or_digit or unicodedata.east_asian_width(character) == "F"


def _stray_character_in_a_name(sources: Files, error: Diagnostic) -> Misread | None:
    """One that the compiler took for part of a name, so that only the linker complains."""
    found = (_stray_character(sources, (name, text.count("\n") + 1)) for name, text in sources)
    return next((each for each in found if each and each.character in error.message), None)


def _curly_closing_quote(sources: Files, error: Place) -> Misread | None:
    """A text that opens with a straight quote and closes with a curly one."""
    found = _CURLY_CLOSING.search(line_text(sources, *error))
    return Misread("curly-quotes", error, found[0][0], found.start() + 1) if found else None


def _else_with_condition(sources: Files, error: Place) -> Misread | None:
    """`else (...)` where a semicolon is asked for. With one it would build, and do something else than was meant."""
    file, line = error
    code = without_comments(dict(sources).get(file, ""), strings_too=True)
    for found in _ELSE_WITH_CONDITION.finditer(code):
        first, last = (code.count("\n", 0, at) + 1 for at in found.span())
        if first <= line <= last:
            return Misread("else-with-condition", (file, first))
    return None


def _swallowed_line(sources: Files, error: Place) -> Misread | None:
    """A comment that ends in a backslash, before the first error, and so takes a line of code with it."""
    file, last_line = error
    text = dict(sources).get(file, "")
    lines, code = text.split("\n"), without_comments(text).split("\n")
    for at in range(min(last_line, len(lines) - 1)):
        comment_runs_on = "//" in lines[at] and lines[at].endswith("\\") and not code[at + 1].strip()
        below = lines[at + 1].strip()
        if comment_runs_on and below.endswith((";", "{", "}")) and not below.startswith("//"):
            return Misread("comment-runs-on", (file, at + 1))
    return None
