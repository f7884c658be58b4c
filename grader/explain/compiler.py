"""The compiler's errors and warnings, in plain words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from grader.build.diagnostics import Diagnostic
from grader.explain.csource import line_text, only_line, without_comments
from grader.explain.evidence import Evidence
from grader.explain.excerpts import clipped
from grader.explain.finding import Finding
from grader.text import shorten, visible

_ERRORS = (
    (
        r"expected (?:'[,=]',? (?:or )?)*';'",
        "missing-semicolon",
        "a semicolon is missing",
        "Look at the end of this line, and of the one above it.",
    ),
    (
        r"'([^']+)' undeclared|undeclared identifier '(\w+)'",
        "undeclared-name",
        "`{}` is used but never declared",
        "Check its spelling, and declare it before this line.",
    ),
    (
        r"unknown type name '(\w+)'",
        "unknown-type",
        "`{}` is not a known type",
        "Check its spelling and your #include lines: bool needs <stdbool.h>.",
    ),
    (r"undefined reference to 'main'", "no-main", "there is no main function", "Every program starts at int main()."),
    (
        r"undefined reference to '(\w+)'",
        "undefined-function",
        "`{}` is used but never defined",
        "Check its spelling, and that the function's body is in this file.",
    ),
    (
        r"(?:redefinition|multiple definition) of '(\w+)'",
        "defined-twice",
        "`{}` is defined twice",
        "Remove or rename one.",
    ),
    (
        r"conflicting types for '(\w+)'",
        "conflicting-types",
        "`{}` does not match its prototype",
        "The prototype and the definition need the same types, and the prototype must come before the first call.",
    ),
    (
        r"too (?:few|many) arguments to function '(\w+)'",
        "argument-count",
        "`{}` is called with the wrong number of arguments",
        "Compare the call with the function's prototype.",
    ),
    (
        r"too (?:few|many) arguments to function call",
        "argument-count",
        "a function is called with the wrong number of arguments",
        "Compare the call with the function's prototype.",
    ),
    (r"at end of input|expected '}'", "missing-brace", "a closing } is missing", "Check that every { has its }."),
    (r"missing terminating", "open-quote", "a quote is never closed", "A string must end on the line where it begins."),
    (
        r"(.+): No such file or directory|'(.+)' file not found",
        "no-such-header",
        "the compiler cannot find the included file {}",
        (
            "Check its spelling. A header of your own must be handed in too, with its name in quotes and not in < >."
            " <conio.h> and <windows.h> are not standard C."
        ),
    ),
    (
        r": Permission denied",
        "forbidden-include",
        "it includes a file that is not part of the submission",
        "Include only standard headers and your own files.",
    ),
    (r"nested (?:depth|too deeply)", "endless-include", "an #include never ends", "A file includes itself."),
    (
        r"stopped at its limit",
        "build-too-large",
        "the compiler was stopped: this takes too much time or memory to build",
        "Look for an #include or a macro that never ends, or a huge initialised array.",
    ),
)
_WARNINGS = (
    (
        r"argument of type '[^']*\*'.* has type '[^*']*'|type '[^']*\*' but the argument has type '[^*']*'",
        "an address is needed here: is an & missing?",
    ),
    (r"format '|format specifies|arguments for format", "a % code does not fit its argument"),
    (r"implicit declaration of function '(\w+)'", "`{}` is used before it is declared: add its #include or prototype"),
    (
        r"control reaches end|does not return a value|no return statement",
        "a function can end without returning a value",
    ),
    (r"assignment used as truth value|assignment as a condition", "a single = in a condition assigns; == compares"),
    (r"between pointer and integer|comparison with string literal", "a string is compared with ==, or with a char"),
    (r"return type of 'main'", "main should return int"),
    (r"does not guard", "the indentation suggests braces that are not there"),
    (r"statement with no effect", "this statement does nothing"),
)
_CURLY_QUOTES = "“”‘’„"
_MOST_WARNINGS = 3


def build_failure(evidence: Evidence) -> Finding:
    error = next(each for each in evidence.diagnostics if each.severity == "error")
    look = "it does not compile, so it earns nothing"
    for name, text in evidence.sources:
        if text.lstrip().startswith(("{\\rtf", "%PDF", "PK\x03\x04", "\x7fELF")) or text.count("\0") > 3:
            kind = "a rich-text (RTF) document" if "{\\rtf" in text[:20] else "a document or a compiled program"
            hint = "Hand in the C source itself, saved as plain text from a code editor."
            return Finding("not-c-source", "no-build", f"{name} is {kind}, not C source", hint, look=look, share=1)
    if finding := _stray_character(evidence, error) or _swallowed_line(evidence, error):
        return replace(finding, look=look, share=1)
    id, message, hint = (
        "compile-error",
        "it does not compile",
        "Mend this first error: later ones often follow from it.",
    )
    for pattern, *words in _ERRORS:
        if found := re.search(pattern, error.message):
            id, message, hint = words[0], _filled(words[1], found), words[2]
            break
    file, line = error.file, error.line
    if id == "undefined-function":
        file, line = only_line(evidence.sources, rf"\b{re.escape(error.message.split(chr(39))[1])}\s*\(")
    return Finding(id, "no-build", message, hint, file, line, quote=_quoted(error, evidence), look=look, share=1)


def _stray_character(evidence: Evidence, error: Diagnostic) -> Finding | None:
    """A character that is no part of C, up to the first error. One that cannot be seen may join a name unnoticed."""
    code = without_comments(dict(evidence.sources).get(error.file or "", ""), strings_too=True)
    for line, text in enumerate(code.split("\n")[: error.line], 1):
        strays = (char for char in text if not char.isascii() and unicodedata.category(char)[0] not in "LMN")
        if (char := next(strays, None)) is None:
            continue
        quote = clipped(line_text(evidence.sources, error.file, line).strip())
        if char in _CURLY_QUOTES:
            message = "it has curly quotes where C needs straight ones"
            hint = "They come from pasting out of a document. Type each \" and ' again in your editor."
            return Finding("curly-quotes", "no-build", message, hint, error.file, line, quote=quote)
        message = f"it has a character that C does not know: {unicodedata.name(char, visible(char)).lower()}"
        hint = "It comes from pasting out of a document, or from another keyboard layout. Type this line again."
        return Finding("pasted-character", "no-build", message, hint, error.file, line, quote=quote)
    return None


def _swallowed_line(evidence: Evidence, error: Diagnostic) -> Finding | None:
    """A comment that ends in a backslash, before the first error, and so takes a line of code with it."""
    lines = dict(evidence.sources).get(error.file or "", "").split("\n")
    code = without_comments("\n".join(lines)).split("\n")
    for at in range(min(error.line or 0, len(lines) - 1)):
        ends_a_comment = lines[at].endswith("\\") and not code[at].endswith("\\") and "//" in lines[at]
        below = lines[at + 1].strip()
        if (
            ends_a_comment
            and below.endswith((";", "{", "}"))
            and not below.startswith("//")
            and not code[at + 1].strip()
        ):
            message = "this comment ends in a backslash, so the next line is part of it"
            hint = "Remove the backslash. If you see none, it is half of a character: save the file as UTF-8."
            return Finding(
                "comment-runs-on", "no-build", message, hint, error.file, at + 1, quote=clipped(lines[at].strip())
            )
    return None


def warning_notes(evidence: Evidence) -> Iterator[Finding]:
    seen: set[str] = set()
    for warning in evidence.diagnostics:
        for pattern, words in _WARNINGS:
            if found := re.search(pattern, warning.message):
                if words not in seen and len(seen) < _MOST_WARNINGS:
                    seen.add(words)
                    quote = _quoted(warning, evidence)
                    yield Finding(
                        "warning", "correct", _filled(words, found), "", warning.file, warning.line, quote=quote
                    )
                break


def _filled(words: str, found: re.Match[str]) -> str:
    return words.replace("{}", shorten(visible(next(filter(None, found.groups()), "")), 60))


def _quoted(diagnostic: Diagnostic, evidence: Evidence) -> str:
    code = line_text(evidence.sources, diagnostic.file, diagnostic.line).strip()
    return clipped(f"{code}\n{diagnostic.severity}: {diagnostic.message}".strip())
