"""Finds what is in a source that the compiler reads otherwise than a person, so that its own message misleads."""

import unicodedata
from dataclasses import dataclass

from grader.evidence import Evidence
from grader.files import Files, Place
from grader.lang.diagnostics import Diagnostic
from grader.lang.languages import C, first_cpp_in, language_of
from grader.lang.scanning import without_comments

CURLY_QUOTES = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "‚": "'"}
_STANDS_FOR = {
    **CURLY_QUOTES,
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
    **dict(zip("×÷≤≥≠。、【】´′″«»", ["*", "/", "<=", ">=", "!=", ".", ",", "[", "]", *"''", *'"""'], strict=True)),
}
"""What was meant by a character that Unicode gives no plain form for."""
_STARTS_OF_DOCUMENTS = ("{\\rtf", "%PDF", "PK\x03\x04", "\x7fELF")


@dataclass(frozen=True)
class NotSource(Evidence):
    file: str
    is_rich_text: bool


@dataclass(frozen=True)
class Misread(Evidence):
    """C++, a character that is no part of C, or a comment that runs on."""

    kind: str
    place: Place
    character: str = ""
    column: int = 0
    """Where the character stands, from 1."""


def document_among(sources: Files) -> NotSource | None:
    for name, text in sources:
        if text.lstrip().startswith(_STARTS_OF_DOCUMENTS) or text.count("\0") > 3:
            return NotSource(name, "{\\rtf" in text[:20])
    return None


def misread_in(sources: Files, error: Diagnostic) -> Misread | None:
    """What accounts for this first error, if anything of the kind does."""
    if in_cpp := _cpp_in(sources):
        return in_cpp
    if not (error.file and error.line):
        return _stray_character_in_a_name(sources, error)
    place = (error.file, error.line)
    return _stray_character(sources, place) or _swallowed_line(sources, place)


def _cpp_in(sources: Files) -> Misread | None:
    places = (first_cpp_in(*source) for source in sources) if language_of(dict(sources)) is C else ()
    return next((Misread("c++", place) for place in places if place), None)


def _stray_character(sources: Files, error: Place) -> Misread | None:
    """A character that is no part of C, up to the first error. One that cannot be seen may join a name unnoticed."""
    file, last_line = error
    code = without_comments(dict(sources).get(file, ""), strings_too=True)
    for line, text in enumerate(code.split("\n")[:last_line], 1):
        for column, character in enumerate(text, 1):
            if not character.isascii() and _is_stray(character):
                kind = "curly-quotes" if character in CURLY_QUOTES else "pasted-character"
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


def meant_by(character: str) -> str | None:
    """The plain text for a character that was pasted. It is empty for one that cannot be seen."""
    if unicodedata.category(character) == "Cf":
        return ""
    meant = " " if character.isspace() else _STANDS_FOR.get(character) or unicodedata.normalize("NFKC", character)
    return meant if meant.isascii() else None
