"""What a file defines outside its functions, and what it calls. No macro is expanded."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.files import Files
from grader.lang.items import NOT_NAMES, TAGS, class_named_in, items_in, name_in_head
from grader.lang.library import HEADER_IN_STD, HEADER_OF
from grader.lang.suffixes import is_unit
from grader.lang.tokens import TYPE_WORDS, Token, tokens_of

_NUMBER_WORDS = TYPE_WORDS | {"bool", "signed"}
_DECLARE_NO_VARIABLE = ("typedef", "using", "class", "template", "friend")
_DEFINE = re.compile(r"^\s*#\s*define\s+(\w+)")


@dataclass(frozen=True)
class Definition:
    """A function or a variable."""

    name: Token
    head: tuple[Token, ...]
    """A function up to its body, or the whole declaration of a variable."""
    body: tuple[Token, ...] = ()
    owner: str = ""
    """The class of a method."""

    @property
    def full_name(self) -> str:
        return f"{self.owner}::{self.name.text}" if self.owner else self.name.text

    @property
    def parameter_types(self) -> tuple[str, ...]:
        """The words of a function's parameters, without their names."""
        rest = [each.text for each in self.head if each.start > self.name.start and each.text not in ("std", "::")]
        pairs = zip(rest, rest[1:], strict=False)
        return tuple(word for word, following in pairs if following not in (",", ")") or word in TYPE_WORDS)

    @property
    def plain_types(self) -> tuple[str, ...]:
        """Those of a function's result and parameters, if all are numbers. A reference counts as a pointer."""
        words = (each.text for each in self.head if each.text not in ("static", "inline", "const"))
        result, _, rest = " ".join(words).partition(f" {self.name.text} ( ")
        parameters = [] if rest in (")", "void )") else rest.removesuffix(" )").split(" , ")
        types = [result, *(each.rpartition(" ")[0].replace("&", "*") for each in parameters)]
        are_plain = all(each and _NUMBER_WORDS.issuperset(each.replace("*", "").split()) for each in types)
        return tuple(types) if are_plain else ()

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
    every_function: tuple[Definition, ...] = ()
    """With all overloads, and with the methods of one name in several classes."""
    promised: frozenset[str] = frozenset()
    """The full names of the methods and operators that it only declares."""

    @property
    def defined(self) -> dict[str, Definition]:
        return {name: each for name, each in self.variables.items() if not each.has("extern")} | self.functions


@functools.lru_cache(maxsize=64)
def outline_of(source: str) -> Outline:
    return outline_in(tokens_of(source))


def outline_in(all_tokens: Sequence[Token]) -> Outline:
    functions: list[Definition] = []
    promised: set[str] = set()
    variables: dict[str, Definition] = {}
    tokens = [token for token in all_tokens if token.kind != "directive"]
    for item in items_in(tokens):
        head, body = tuple(tokens[item.start : item.body]), tuple(tokens[item.body : item.end])
        if not body and not item.owner:
            variables |= {name.text: Definition(name, head) for name in _variables_in(head)}
        if (name := name_in_head(head)) is None:
            continue
        owner = "" if head[0].text == "friend" else item.owner or class_named_in(head, name)
        function = Definition(name, head, body, owner)
        if body:
            functions.append(function)
        elif (owner or name.text.startswith("operator")) and not function.has("{"):
            promised.add(function.full_name)
    calls = frozenset(call.text for each in functions for call in calls_in(each.body))
    by_name = {each.name.text: each for each in functions}
    return Outline(by_name, variables, calls, tuple(functions), frozenset(promised))


def exported_by(source: str) -> set[str]:
    """What it defines for other files to use."""
    outline = outline_of(source)
    definitions = (*(each for each in outline.variables.values() if not each.has("extern")), *outline.every_function)
    return {each.full_name for each in definitions if not each.has("static")}


def with_code(sources: Files) -> Files:
    """The units, and the headers that define functions."""
    return tuple((name, text) for name, text in sources if is_unit(name) or outline_of(text).functions)


def made_on_demand(source: str) -> set[str]:
    """The functions that a build only holds if something uses them."""
    functions = outline_of(source).every_function
    return {each.name.text for each in functions if each.owner or each.has("template") or each.has("constexpr")}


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
    return frozenset(names - NOT_NAMES - HEADER_OF.keys())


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
    return [name for name in called_by(statements) if name not in HEADER_OF and name not in HEADER_IN_STD]


@functools.lru_cache(maxsize=1024)
def names_in(source: str) -> frozenset[str]:
    return frozenset(token.text for token in tokens_of(source) if token.kind == "name")


def _before_brackets(tokens: Sequence[Token]) -> Iterator[Token]:
    for token, following in zip(tokens, tokens[1:], strict=False):
        if token.kind == "name" and token.text not in NOT_NAMES and following.text == "(":
            yield token


def _variables_in(declaration: Sequence[Token]) -> Iterator[Token]:
    if declaration[0].text in _DECLARE_NO_VARIABLE or any(token.text == "typedef" for token in declaration):
        return
    depth, is_in_a_value = 0, False
    for before, token, after in zip(declaration, declaration[1:], declaration[2:], strict=False):
        depth += (before.text in ("(", "[", "{")) - (before.text in (")", "]", "}"))
        if depth == 0 and before.text in ("=", ","):
            is_in_a_value = before.text == "="
        is_declared = token.kind == "name" and (after.text in (";", ",", "=", "[", "{"))
        if is_declared and depth == 0 and not is_in_a_value and before.text not in (*TAGS, "::", "class", "<", ")"):
            yield token
