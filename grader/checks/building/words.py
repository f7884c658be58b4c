"""The compiler's errors and warnings, in plain words."""

import unicodedata

from grader.cases.excerpts import quoted_line
from grader.lang.complaints import Complaint
from grader.lang.misreading import Misread, NotSource, meant_by
from grader.lang.scanning import line_text
from grader.lang.windows import instead_of
from grader.text import clipped, shorten, visible
from grader.words import Setting, Words, words_for

_LOOK = "it does not compile, so it earns nothing"
_MISREAD = {
    "c++": ("it is written in C++, and this assignment is in C", "Write it in C, and compile it with gcc, not g++."),
    "curly-quotes": (
        "it has curly quotes where straight ones are needed",
        "They come from pasting out of a document. Type each \" and ' again in your editor.",
    ),
    "pasted-character": (
        "it has a character that the compiler does not know: {}",
        "It comes from pasting out of a document, or from another keyboard layout.",
    ),
    "comment-runs-on": (
        "this comment ends in a backslash, so the next line is part of it",
        "Remove the backslash. If you see none, it is half of a character: save the file as UTF-8.",
    ),
}
_OF_AN_UNKNOWN_NAME = ("no-such-header", "undefined-function", "undeclared-name", "unknown-type")


@words_for.register
def _complaint(evidence: Complaint, setting: Setting) -> Words:
    diagnostic = evidence.diagnostic
    code = line_text(setting.sources, diagnostic.file, diagnostic.line).strip()
    quote = clipped(f"{code}\n{diagnostic.severity}: {diagnostic.message}".strip())
    message, hint = evidence.known.message, evidence.known.hint
    if evidence.is_warning:
        return Words(_filled(message, evidence.name), hint, quote)
    if evidence.kind in _OF_AN_UNKNOWN_NAME and (advice := instead_of(evidence.name, code)):
        message = "`{}` comes with some compilers for Windows, and is not available here"
        hint = f"{advice} If it is meant to be your own, it is missing from what you handed in."
    due = [each.written for each in setting.program.signatures if each.name == evidence.name]
    if evidence.kind == "conflicting-types" and due:
        hint = f"The assignment asks for `{visible(due[0])}`. {hint}"
    return Words(_filled(message, evidence.name), hint, quote, look=_LOOK)


@words_for.register
def _misread(evidence: Misread, setting: Setting) -> Words:
    message, hint = _MISREAD[evidence.kind]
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
    hint = "Hand in the source itself, saved as plain text from a code editor."
    return Words(f"{evidence.file} is {kind}, not source code", hint, look=_LOOK)


def _filled(message: str, name: str) -> str:
    if not name:  # clang does not name the function that is called wrongly
        return message.replace("`{}`", "a function")
    return message.replace("{}", shorten(visible(name), 60))
