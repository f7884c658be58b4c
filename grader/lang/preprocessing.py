"""As much of the preprocessor's work as the reader needs. Everything keeps its place in the student's own text."""

import re
from collections.abc import Iterator, Sequence

from grader.lang.tokens import KEYWORDS, TYPE_WORDS, Token, tokens_of

_CONDITIONAL = re.compile(r"\s*#\s*(?:if|ifdef|ifndef|elif|elifdef|elifndef|else|endif)\b")
_WITHOUT_PARAMETERS = re.compile(r"\s*#\s*define\s+(\w+)\s(.*)", re.DOTALL)
_STEERING_WORDS = KEYWORDS - TYPE_WORDS - {"signed", "const", "static", "extern"}
_OF_ISO_646 = {"and": "&&", "or": "||", "not": "!"}


def with_markers(source: str, label: str) -> str:
    """The source with a marker below each #if, #else and #endif. The preprocessor keeps those of parts it takes."""
    for number, directive in reversed(list(enumerate(_conditionals_in(source)))):
        line_end = directive.end + len(source[directive.end :].partition("\n")[0])
        source = f"{source[: directive.end]}\n{_marker(label, number)}{source[line_end:]}"
    return source


def without_skipped_parts(source: str, label: str, preprocessed: str) -> str:
    """The source with its #if lines blanked out, and each part whose marker the preprocessor has dropped."""
    directives = _conditionals_in(source)
    ends = [*(each.start for each in directives[1:]), len(source)]
    for number, (directive, part_end) in enumerate(zip(directives, ends, strict=False)):
        end = directive.end if _marker(label, number) in preprocessed else part_end
        source = source[: directive.start] + re.sub(r"[^\n]", " ", source[directive.start : end]) + source[end:]
    return source


def with_marks_for_macros(tokens: Sequence[Token], headers: Sequence[str], words_are_marks: bool) -> Iterator[Token]:
    """The tokens, but where a macro stands for a mark, a keyword or an unpaired brace, that is there in its place."""
    meanings = _meanings_in("iso646.h") if words_are_marks else {}
    for token in (*(token for header in headers for token in tokens_of(header)), *tokens):
        if token.kind == "directive":
            meanings |= _meanings_in(token.text)
    for token in tokens:
        if token.kind == "name" and meanings.get(token.text):
            for text in meanings[token.text]:
                yield token._replace(kind="name" if text in KEYWORDS else "", text=text, written=token.text)
        else:
            yield token


def _conditionals_in(source: str) -> list[Token]:
    return [token for token in tokens_of(source) if token.kind == "directive" and _CONDITIONAL.match(token.text)]


def _marker(label: str, number: int) -> str:
    return f"grade_part_{label}_{number}_is_taken"


def _meanings_in(directive: str) -> dict[str, list[str]]:
    if "iso646.h" in directive:
        return {name: [mark] for name, mark in _OF_ISO_646.items()}
    defined = _WITHOUT_PARAMETERS.fullmatch(directive)
    if defined is None:
        return {}
    body = tokens_of(defined[2].replace("\\\n", " "))
    if len(body) == 1 and (not body[0].kind or body[0].text in _STEERING_WORDS):
        return {defined[1]: [body[0].text]}
    braces = "".join(token.text for token in body if token.text in ("{", "}"))
    while "{}" in braces:
        braces = braces.replace("{}", "")
    return {defined[1]: list(braces)}
