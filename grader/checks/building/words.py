"""The compiler's errors and warnings, in plain words."""

import unicodedata

from grader.build.complaints import Complaint
from grader.checks.building.misreading import Misread, NotSource
from grader.ctext.scanning import line_text
from grader.ctext.windows import instead_of
from grader.explain.excerpts import clipped, quoted_line
from grader.explain.words import Setting, Words, words_for
from grader.repair.names import meant_by
from grader.text import shorten, visible

_LOOK = "it does not compile, so it earns nothing"
_ERRORS = {
    "compile-error": ("it does not compile", "Mend this first error: later ones often follow from it."),
    "undeclared-name": ("`{}` is used but never declared", "Check its spelling, and declare it before this line."),
    "unknown-type": ("`{}` is not a known type", "Check its spelling and your #include lines: bool needs <stdbool.h>."),
    "no-main": ("there is no main function", "Every program starts at int main()."),
    "undefined-function": (
        "`{}` is used but never defined",
        "Check its spelling, and that the function's body is in this file.",
    ),
    "defined-twice": ("`{}` is defined twice", "Remove or rename one."),
    "conflicting-types": (
        "`{}` does not match its prototype",
        "The prototype and the definition need the same types, and the prototype must come before the first call.",
    ),
    "argument-count": (
        "`{}` is called with the wrong number of arguments",
        "Compare the call with the function's prototype.",
    ),
    "open-quote": ("a quote is never closed", "A string must end on the line where it begins."),
    "no-such-header": (
        "the compiler cannot find the included file {}",
        "Check its spelling. A header of your own must be handed in too, with its name in quotes and not in < >.",
    ),
    "forbidden-include": (
        "it includes a file that is not part of the submission",
        "Include only standard headers and your own files.",
    ),
    "c++": ("it is written in C++, which is not graded", "Write it in C, and compile it with gcc, not g++."),
    "endless-include": ("an #include never ends", "A file includes itself."),
    "build-too-large": (
        "the compiler was stopped: this takes too much time or memory to build",
        "Look for an #include or a macro that never ends, or a huge initialised array.",
    ),
    "curly-quotes": (
        "it has curly quotes where C needs straight ones",
        "They come from pasting out of a document. Type each \" and ' again in your editor.",
    ),
    "pasted-character": (
        "it has a character that C does not know: {}",
        "It comes from pasting out of a document, or from another keyboard layout.",
    ),
    "comment-runs-on": (
        "this comment ends in a backslash, so the next line is part of it",
        "Remove the backslash. If you see none, it is half of a character: save the file as UTF-8.",
    ),
}
"""A message and a hint for each kind. `{}` is the name that it is about."""
_WARNINGS = {
    "address-needed": "an address is needed here: is an & missing?",
    "format-code": "a % code does not fit its argument",
    "gets": "gets is no longer C, since it cannot tell when the array is full: use fgets",
    "undeclared-function": "`{}` is used before it is declared: add its #include or prototype",
    "no-return": "a function can end without returning a value",
    "assignment-in-condition": "a single = in a condition assigns; == compares",
    "string-compared": "a string is compared with ==, or with a char",
    "main-type": "main should return int",
    "misleading-indentation": "the indentation suggests braces that are not there",
    "no-effect": "this statement does nothing",
}
_OF_AN_UNKNOWN_NAME = ("no-such-header", "undefined-function", "undeclared-name", "unknown-type")


@words_for.register
def _complaint(evidence: Complaint, setting: Setting) -> Words:
    diagnostic = evidence.diagnostic
    code = line_text(setting.sources, diagnostic.file, diagnostic.line).strip()
    quote = clipped(f"{code}\n{diagnostic.severity}: {diagnostic.message}".strip())
    if evidence.kind in _WARNINGS:
        return Words(_filled(_WARNINGS[evidence.kind], evidence.name), quote=quote)
    message, hint = _ERRORS[evidence.kind]
    if evidence.kind in _OF_AN_UNKNOWN_NAME and (advice := instead_of(evidence.name, code)):
        message = "`{}` comes with some compilers for Windows, and is not available here"
        hint = f"{advice} If it is meant to be your own, it is missing from what you handed in."
    due = [each.written for each in setting.program.signatures if each.name == evidence.name]
    if evidence.kind == "conflicting-types" and due:
        hint = f"The assignment asks for `{visible(due[0])}`. {hint}"
    return Words(_filled(message, evidence.name), hint, quote, look=_LOOK)


@words_for.register
def _misread(evidence: Misread, setting: Setting) -> Words:
    message, hint = _ERRORS[evidence.kind]
    name = unicodedata.name(evidence.character, evidence.character).lower() if evidence.character else ""
    if evidence.kind == "pasted-character":
        hint = f"{_mend(evidence.character, evidence.column)} {hint} Look for more of them."
    quote = quoted_line(setting.sources, evidence.place)
    return Words(_filled(message, name), hint, quote, look=message if evidence.kind == "c++" else _LOOK)


def _mend(character: str, column: int) -> str:
    where = f"It is character {column} of this line"
    if character.isspace():
        return f"{where}, and looks like a space. Type a plain space in its place."
    if unicodedata.category(character) == "Cf":
        return f"{where}, and cannot be seen. Type the line again."
    meant = meant_by(character)
    return f"{where}. Type a plain `{meant}` in its place." if meant else f"{where}. Type the line again."


@words_for.register
def _not_source(evidence: NotSource, setting: Setting) -> Words:
    kind = "a rich-text (RTF) document" if evidence.is_rich_text else "a document or a compiled program"
    hint = "Hand in the C source itself, saved as plain text from a code editor."
    return Words(f"{evidence.file} is {kind}, not C source", hint, look=_LOOK)


def _filled(message: str, name: str) -> str:
    if not name:  # clang does not name the function that is called wrongly
        return message.replace("`{}`", "a function")
    return message.replace("{}", shorten(visible(name), 60))
