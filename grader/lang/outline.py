"""What a C file defines outside its functions, and what it calls. No macro is expanded."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.lang.library import HEADER_OF
from grader.lang.tokens import KEYWORDS, TYPE_WORDS, Token, closing_of, tokens_of

TAGS = frozenset(("struct", "union", "enum"))
_NOT_NAMES = KEYWORDS | {"__attribute__", "_Static_assert", "static_assert", "__typeof__", "typeof"}
_DEFINE = re.compile(r"^\s*#\s*define\s+(\w+)")


@dataclass(frozen=True)
class Definition:
    """A function or a variable."""

    name: Token
    head: tuple[Token, ...]
    """A function up to its body, or the whole declaration of a variable."""
    body: tuple[Token, ...] = ()

    def has(self, word: str) -> bool:
        return any(token.text == word for token in self.head)

    @property
    def written_head(self) -> str:
        """On one line, with a space wherever the source has any."""
        ends = (self.head[0].start, *(token.end for token in self.head))
        return "".join(" " * (token.start > end) + token.text for token, end in zip(self.head, ends, strict=False))


@dataclass(frozen=True)
class Outline:
    functions: dict[str, Definition]
    variables: dict[str, Definition]
    """Those that are only declared `extern` too."""
    calls: frozenset[str]

    @property
    def defined(self) -> dict[str, Definition]:
        return {name: each for name, each in self.variables.items() if not each.has("extern")} | self.functions


@functools.lru_cache(maxsize=64)
def outline_of(source: str) -> Outline:
    return outline_in(tokens_of(source))


def outline_in(all_tokens: Sequence[Token]) -> Outline:
    functions: dict[str, Definition] = {}
    variables: dict[str, Definition] = {}
    tokens = [token for token in all_tokens if token.kind != "directive"]
    for item in items_in(tokens):
        head, body = tuple(tokens[item.start : item.body]), tuple(tokens[item.body : item.end])
        if not body:
            variables |= {name.text: Definition(name, head) for name in _variables_in(head)}
        elif name := next(_before_brackets(head), None):
            functions[name.text] = Definition(name, head, body)
    calls = frozenset(call.text for each in functions.values() for call in calls_in(each.body))
    return Outline(functions, variables, calls)


def exported_by(source: str) -> set[str]:
    """What it defines for other files to use."""
    return {name for name, definition in outline_of(source).defined.items() if not definition.has("static")}


@functools.lru_cache(maxsize=64)
def declared_by(source: str) -> frozenset[str]:
    """The names that it makes known outside its functions: macros, types, constants, variables and functions."""
    names: set[str] = set()
    openings: list[bool] = []
    """For each bracket that is open, whether it is that of an enum."""
    tokens = tokens_of(source)
    for at, token in enumerate(tokens):
        before = [each.text for each in tokens[max(0, at - 2) : at]]
        if token.kind == "directive":
            names.update(_DEFINE.findall(token.text))
        elif token.text in ("(", "[", "{"):
            openings.append(token.text == "{" and "enum" in before)
        elif token.text in (")", "]", "}"):
            del openings[-1:]
        elif token.kind == "name" and (all(openings) or (len(openings) == 1 and before == ["(", "*"])):
            names.add(token.text)
    return frozenset(names - _NOT_NAMES - HEADER_OF.keys())


def calls_in(tokens: Sequence[Token]) -> Iterator[Token]:
    """The name in each call among some statements. A member of a struct is none, and neither is a prototype."""
    no_calls = {
        after for before, after in zip(tokens, tokens[1:], strict=False) if before.text in (".", "->", *TYPE_WORDS)
    }
    return (name for name in _before_brackets(tokens) if name not in no_calls)


@functools.lru_cache(maxsize=1024)
def called_by(statements: str) -> tuple[str, ...]:
    """The functions that some statements call, each once and in order."""
    return tuple(dict.fromkeys(call.text for call in calls_in(tokens_of(statements))))


def functions_called_by(statements: str) -> list[str]:
    """Apart from those of the standard library."""
    return [name for name in called_by(statements) if name not in HEADER_OF]


@functools.lru_cache(maxsize=1024)
def names_in(source: str) -> frozenset[str]:
    return frozenset(token.text for token in tokens_of(source) if token.kind == "name")


def _before_brackets(tokens: Sequence[Token]) -> Iterator[Token]:
    for token, following in zip(tokens, tokens[1:], strict=False):
        if token.kind == "name" and token.text not in _NOT_NAMES and following.text == "(":
            yield token


class Item(NamedTuple):
    """One thing in a file, by the places of its tokens. Only a function has any from `body` to `end`."""

    start: int
    body: int
    end: int


def items_in(tokens: list[Token]) -> list[Item]:
    """Cuts a file at its semicolons and after its functions, whether or not it is valid C."""
    items: list[Item] = []
    start = at = 0
    while at < len(tokens):
        if tokens[at].kind == "directive" and at == start:
            start += 1
        elif tokens[at].text == ";":
            items.append(Item(start, at + 1, at + 1))
            start = at + 1
        elif tokens[at].text == "{":
            end = closing_of(tokens, at) or len(tokens) - 1
            while items and items[-1].body == items[-1].end and _lacks_its_name(tokens[start:at]):
                start = items.pop().start
            if _heads_a_function(tokens[start:at]):
                items.append(Item(start, at, end + 1))
                start = end + 1
            at = end
        at += 1
    return items


def _lacks_its_name(head: Sequence[Token]) -> bool:
    """Whether these are only declarations of parameters, which in the old style stand between a head and its body."""
    return (not head or head[-1].text == ";") and not any(_before_brackets(head))


def _heads_a_function(head: Sequence[Token]) -> bool:
    texts = [token.text for token in head]
    return bool(texts) and "=" not in texts and TAGS.isdisjoint(texts[-2:])


def _variables_in(declaration: Sequence[Token]) -> Iterator[Token]:
    if any(token.text == "typedef" for token in declaration):
        return
    depth, is_in_a_value = 0, False
    for before, token, after in zip(declaration, declaration[1:], declaration[2:], strict=False):
        depth += (before.text in ("(", "[", "{")) - (before.text in (")", "]", "}"))
        if depth == 0 and before.text in ("=", ","):
            is_in_a_value = before.text == "="
        is_declared = token.kind == "name" and after.text in (";", ",", "=", "[")
        if is_declared and depth == 0 and not is_in_a_value and before.text not in TAGS:
            yield token
