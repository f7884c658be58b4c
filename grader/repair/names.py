"""Proposes edits for a name or a character that the compiler or the linker does not know."""

import difflib
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from grader.lang import windows
from grader.lang.complaints import complaint_of
from grader.lang.library import HEADER_OF, HEADERS
from grader.lang.misreading import CURLY_QUOTES, meant_by
from grader.lang.scanning import macros_named_in, without_comments
from grader.lang.tokens import KEYWORDS, TYPE_WORDS, Token, closing_of
from grader.repair.edits import Change, Edit, after, before, in_place_of
from grader.repair.spot import Spot

_CURLY_TEXT = re.compile(r"[“„”][^\n“”\"]*[“”\"]|\"[^\n“”\"]*[“”](?=\s*[,;)])|[‘‚’](?:\\?[^\n])[‘’']")

_OTHER_LANGUAGES = {"elif": "else if", "elseif": "else if", "elsif": "else if", "boolean": "int", "null": "NULL"}
_LEAST_LIKENESS = 0.74
_MOST_NEAR_NAMES = 3


def pasted_edits(spot: Spot) -> Iterator[Edit]:
    """All such characters of a file are one edit. Those inside a text or a comment stay."""
    quoted = _CURLY_TEXT.finditer(without_comments(spot.source))
    inside_a_text = {
        token.start + at for token in spot.tokens if _is_closed_text(token) for at in range(1, len(token.text))
    }
    ends = {at for found in quoted if found.start() not in inside_a_text for at in (found.start(), found.end() - 1)}
    straight = "".join(CURLY_QUOTES.get(each, each) if at in ends else each for at, each in enumerate(spot.source))
    code = without_comments(straight, strings_too=True)
    places = sorted(
        {at for at in ends if not spot.source[at].isascii()}
        | {at for at, each in enumerate(code) if not each.isascii()}
    )
    changes = [Change(at, at + 1, meant) for at in places if (meant := meant_by(spot.source[at])) is not None]
    if changes:
        first = spot.source[changes[0].start]
        yield spot.edit("curly-quotes" if first in CURLY_QUOTES else "pasted-character", *changes, old=first)


def _is_closed_text(token: Token) -> bool:
    return token.kind == "text" and len(token.text) > 1 and token.text[-1] == token.text[0]


def name_edits(spot: Spot, required: Collection[str] = ()) -> Iterator[Edit]:
    """`required` are the functions that the spec names."""
    complaint = complaint_of(spot.error)
    if complaint.kind == "no-such-header":
        yield from _headers(spot, complaint.name)
    elif complaint.kind == "no-main":
        yield from _unknown_name(spot, "main", required)
    elif complaint.kind in ("undeclared-name", "unknown-type", "undefined-function"):
        yield from _unknown_name(spot, complaint.name, required)
    elif complaint.kind == "conflicting-types":
        yield from _prototypes(spot, complaint.name)
    elif re.search(r"redeclaration|redefinition|redeclared", spot.error.message):
        yield from _declared_again(spot)
    else:  # a misspelt keyword is taken for a name, and the error comes after it
        for at in spot.on_line[:2] or range(max(0, spot.at - 1), spot.at):
            if spot.tokens[at].kind == "name":
                yield from _misspelt(spot, spot.text_at(at), sorted(spot.language.keywords))


def _headers(spot: Spot, name: str) -> Iterator[Edit]:
    for token in (spot.tokens[at] for at in spot.on_line[:1]):
        if name.lower() in windows.NEEDLESS_HEADERS:
            yield spot.edit("windows-only", in_place_of(token, ""), old=name)
        elif f'"{name}"' not in token.text or name.lower() in ("studio.h", *HEADERS):
            for header in _near(name.strip(), spot.language.headers)[:1]:
                yield spot.edit("misspelt-header", in_place_of(token, f"#include <{header}>"), old=name, new=header)


def _unknown_name(spot: Spot, name: str, required: Collection[str]) -> Iterator[Edit]:
    uses = [at for at, token in enumerate(spot.tokens) if token.text == name]
    if name in ("main", *required):  # it is the definition that is misspelt
        for other in _near(name, (token.text for token in spot.tokens if token.kind == "name")):
            changes = (in_place_of(token, name) for token in spot.tokens if token.text == other)
            yield spot.edit("misspelt-name", *changes, old=other, new=name)
    elif not uses:
        return
    elif name in HEADER_OF:
        line = spot.tokens[uses[0]].line
        yield Edit("missing-include", spot.file, line, old=name, new=HEADER_OF[name], header=HEADER_OF[name])
    elif name in windows.ONLY_FOR_SHOW + windows.STANDARD_WITHOUT_SUFFIX:
        yield from _windows_calls(spot, name, uses)
    else:
        counts = Counter(token.text for token in spot.tokens if token.kind == "name")
        macros = macros_named_in(spot.source)
        is_called = spot.text_at(uses[0] + 1) == "("
        of_library = (each for each in HEADER_OF if is_called or not each.islower())
        known = [*(each for each, _ in counts.most_common()), *macros, *sorted(spot.language.keywords), *of_library]
        yield from _prototypes(spot, name)
        yield from _misspelt(spot, name, [*known, *spot.language.names])
        first_use = next((at for at in uses if at >= spot.at), uses[0])
        yield from _untyped_parameter(spot, first_use)
        yield from _declarations(spot, name, first_use)


def _misspelt(spot: Spot, name: str, known: Iterable[str]) -> Iterator[Edit]:
    """Every use of the name is changed, or else only those from the error on, where it is declared elsewhere."""
    uses = [token for token in spot.tokens if token.text == name]
    from_here = [token for token in uses if token.line >= (spot.error.line or 0)]
    meant = [_OTHER_LANGUAGES[name]] if name in _OTHER_LANGUAGES else _near(name, known)
    for other in meant if name not in KEYWORDS else ():
        for tokens in filter(None, dict.fromkeys((tuple(from_here), tuple(from_here[:1])))):
            yield spot.edit("misspelt-name", *(in_place_of(token, other) for token in tokens), old=name, new=other)


def _near(name: str, known: Iterable[str]) -> list[str]:
    """Names that differ in their capitals or by a slip of the fingers, the nearest first."""

    def likeness(other: str) -> float:
        one, two = name.lower(), other.lower()
        is_shuffled = len(one) > 2 and sorted(one) == sorted(two)
        return max(difflib.SequenceMatcher(None, one, two).ratio(), 0.9 * is_shuffled)

    near = [other for other in dict.fromkeys(known) if other != name and likeness(other) >= _LEAST_LIKENESS]
    return sorted(near, key=likeness, reverse=True)[:_MOST_NEAR_NAMES]


def _untyped_parameter(spot: Spot, at: int) -> Iterator[Edit]:
    """As in `double width, height`, which a declaration allows and a list of parameters does not."""
    type = spot.text_at(at - 3)
    if spot.text_at(at - 1) == "," and type in TYPE_WORDS and _start_of_function(spot.tokens, at) is None:
        yield spot.edit("untyped-parameter", before(spot.tokens[at], f"{type} "), old=spot.text_at(at))


def _declarations(spot: Spot, name: str, first_use: int) -> Iterator[Edit]:
    """Only a variable that is given a value at its first use is declared, so that no value is made up."""
    is_set = spot.text_at(first_use + 1) == "=" or spot.text_at(first_use - 1) == "&"
    body = _start_of_function(spot.tokens, first_use)
    if is_set and body is not None:
        for type in ("int", "double", "float", "char"):
            change = after(spot.tokens[body], f" {type} {name};")
            yield Edit("undeclared-name", spot.file, spot.tokens[first_use].line, (change,), name, type)


def _start_of_function(tokens: list[Token], at: int) -> int | None:
    opened: list[int] = []
    for index, token in enumerate(tokens[:at]):
        if token.text == "{":
            opened.append(index)
        elif token.text == "}":
            del opened[-1:]
    return opened[0] if opened else None


def _windows_calls(spot: Spot, name: str, uses: list[int]) -> Iterator[Edit]:
    """A call that only clears or holds the window goes. `scanf_s` loses its `_s`."""
    changes = []
    for at in uses:
        closing = closing_of(spot.tokens, at + 1) if spot.text_at(at + 1) == "(" else None
        if name in windows.STANDARD_WITHOUT_SUFFIX:
            changes.append(in_place_of(spot.tokens[at], name.removesuffix("_s")))
        elif closing is not None and spot.text_at(closing + 1) == ";" and spot.text_at(at - 1) != "=":
            changes.append(Change(spot.tokens[at].start, spot.tokens[closing].end, ""))
        else:
            changes.append(in_place_of(spot.tokens[at], "getchar"))
    yield spot.edit("windows-only", *changes, old=name)


def _prototypes(spot: Spot, name: str) -> Iterator[Edit]:
    """The head of a function's definition, in place of its prototype or else before its first caller."""
    tokens = spot.tokens
    uses = [at for at, token in enumerate(tokens) if token.text == name and spot.text_at(at + 1) == "("]
    heads = {
        at: closing for at in uses if _start_of_function(tokens, at) is None and (closing := closing_of(tokens, at + 1))
    }
    definition = next((at for at, closing in heads.items() if spot.text_at(closing + 1) == "{"), None)
    if definition is None or definition == uses[0]:
        return
    head = " ".join(token.text for token in tokens[_start_of_item(tokens, definition) : heads[definition] + 1])
    first = uses[0]
    if first in heads:
        change = Change(tokens[_start_of_item(tokens, first)].start, tokens[heads[first]].end, head)
        yield spot.edit("conflicting-types", change, old=name)
    elif (body := _start_of_function(tokens, first)) is not None:
        change = before(tokens[_start_of_item(tokens, body)], f"{head}; ")
        yield Edit("missing-prototype", spot.file, tokens[first].line, (change,), old=name)


def _start_of_item(tokens: list[Token], at: int) -> int:
    """The first token of the declaration or the definition, outside any function, that this one is in."""
    while at > 0 and tokens[at - 1].text not in (";", "}") and tokens[at - 1].kind != "directive":
        at -= 1
    return at


def _declared_again(spot: Spot) -> Iterator[Edit]:
    """Without its type, `int sum = 0;` sets the variable that is already there."""
    line = spot.on_line
    if len(line) > 2 and spot.text_at(line[0]) in TYPE_WORDS and spot.text_at(line[2]) == "=":
        first, name = spot.tokens[line[0]], spot.tokens[line[1]]
        yield spot.edit("declared-again", Change(first.start, name.start, ""), old=name.text)
