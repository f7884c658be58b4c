"""The shape of a file, as far as edits need it. Each part knows where it stands in the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.lang.library import INPUT_STREAMS, OUTPUT_STREAMS
from grader.lang.tokens import Token

LOOPS = ("while", "do", "for")
_WHOLE_WORDS = ("int", "char", "long", "short", "signed", "unsigned", "bool", "_Bool")
_WHOLE_OF_THE_LIBRARY = re.compile(r"(?:s?size|ptrdiff|time|clock|u?int(?:\d+|max|ptr))_t")
_CONTAINER = re.compile(r"(?:vector|deque|array)<(.+?)(?:,\w+)?>")


class Type(NamedTuple):
    base: str
    """Its words, such as `unsigned long`. It is empty if the type is not known."""
    depth: int = 0
    """How many pointers and arrays lead to that."""

    @property
    def is_floating(self) -> bool:
        return self.depth == 0 and self._last_word in ("float", "double")

    @property
    def is_whole(self) -> bool:
        return self.depth == 0 and (self._last_word in _WHOLE_WORDS or bool(_WHOLE_OF_THE_LIBRARY.fullmatch(self.base)))

    @property
    def _last_word(self) -> str:
        return self.base.rpartition(" ")[2]

    @property
    def is_number(self) -> bool:
        return self.is_floating or self.is_whole

    @property
    def element(self) -> "Type":
        """What an index gives: of a pointer, an array, a string or a container."""
        if self.depth:
            return Type(self.base, self.depth - 1)
        if self.base == "string":
            return Type("char")
        held = _CONTAINER.fullmatch(self.base)
        return Type(held[1].rstrip(" *"), held[1].count("*") if held[1].endswith("*") else 0) if held else UNKNOWN


UNKNOWN = Type("")


@dataclass(eq=False)
class Expression:
    kind: str
    """`name`, `number`, `character`, `text`, `brackets`, `call`, `index`, `member`, `prefix`, `postfix`, `cast`,
    `binary`, `assignment`, `choice`, `new`, or `opaque` for what is not looked into."""
    start: int
    end: int
    mark: Token
    """Its operator, or its only token, or the name of its member."""
    parts: tuple["Expression", ...] = ()
    type: Type = UNKNOWN
    variable: "Variable | None" = None
    parent: "Expression | None" = None

    @property
    def bare(self) -> "Expression":
        return self.parts[0].bare if self.kind == "brackets" else self

    @property
    def with_brackets(self) -> "Expression":
        return self.parent.with_brackets if self.parent and self.parent.kind == "brackets" else self

    @property
    def called(self) -> str:
        """The function or method. `<<` and `>>` count as such where they print and read."""
        if self.is_binary("<<", ">>"):
            return self.mark.text if self.type.base in (*INPUT_STREAMS, *OUTPUT_STREAMS) else ""
        return self.parts[0].mark.text if self.kind == "call" else ""

    def is_binary(self, *operators: str) -> bool:
        return self.kind == "binary" and self.mark.text in operators

    def walk(self) -> Iterator["Expression"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(eq=False)
class Variable:
    """A variable, a parameter, a member of a struct, or a function with the type that it returns."""

    name: Token
    type: Type
    type_span: tuple[int, int]
    end: int
    """That of its declarator, where an initial value would follow."""
    is_array: bool = False
    is_function: bool = False
    is_static: bool = False
    is_constant: bool = False
    value: Expression | None = None
    hides: "Variable | None" = None
    is_reference: bool = False
    parameters: tuple["Variable", ...] = ()


Scope = dict[str, Variable]


@dataclass(eq=False)
class Statement:
    kind: str
    """Its keyword, or `block`, `expression`, `declaration`, `empty`, `label`, `directive`, `macro` for one that a
    macro, `try` or `catch` heads, or `unread`."""
    first: Token
    scope: Scope
    """The names that are known just after it; in a `for`, those known inside."""
    end: int = 0
    written: str = ""
    """Its source, with comments and line breaks."""
    value: Expression | None = None
    """Its condition, or what it works out."""
    setup: Expression | None = None
    step: Expression | None = None
    """These two are the first and the last part of a `for`."""
    declared: tuple[Variable, ...] = ()
    inner: tuple["Statement", ...] = ()
    """The items of a block, the body of a loop, or the one or two branches of an `if`."""
    head_end: int = 0
    otherwise: Token | None = None
    """The word `else`."""
    parent: "Statement | None" = None

    @property
    def start(self) -> int:
        return self.first.start

    @property
    def expressions(self) -> list[Expression]:
        whole = (*(each.value for each in self.declared), self.setup, self.value, self.step)
        return [each for each in whole if each]

    @property
    def is_action(self) -> bool:
        """Whether braces can be put round it with no change of meaning."""
        return self.kind not in ("declaration", "label", "directive", "unread")

    def walk(self) -> Iterator["Statement"]:
        yield self
        for each in self.inner:
            yield from each.walk()

    def parts(self) -> Iterator[Expression]:
        """Every expression in it, at any depth."""
        return (part for each in self.walk() for whole in each.expressions for part in whole.walk())

    def around(self) -> Iterator["Statement"]:
        """The statements that it stands in, the nearest first."""
        if self.parent:
            yield self.parent
            yield from self.parent.around()


@dataclass(eq=False)
class FunctionTree:
    declared: Variable
    parameters: tuple[Variable, ...]
    body: Statement
    owner: str = ""
    """The class of a method."""

    @property
    def is_called_unnamed(self) -> bool:
        """Whether it is an operator, a constructor or a destructor."""
        return self.declared.name.text.lstrip("~") in ("operator", self.owner)


class Macro(NamedTuple):
    """A #define or a global constant whose value is one number or character."""

    value: str
    start: int
    line: int


@dataclass(eq=False)
class Unit:
    file: str
    source: str
    code: str
    """The source with its comments blanked."""
    functions: list[FunctionTree] = field(default_factory=list)
    outside: list[Variable] = field(default_factory=list)
    """The global variables and the prototypes."""
    members: dict[str, tuple[Variable, ...]] = field(default_factory=dict)
    """For the name of a struct's member, that member and then the others of its struct."""
    macros: dict[str, Macro] = field(default_factory=dict)
    classes: dict[str, Scope] = field(default_factory=dict)
    """The members and methods of each class and struct."""

    def text_of(self, part: Expression | Statement) -> str:
        """Its code, on one line."""
        return " ".join(line.strip() for line in self.code[part.start : part.end].split("\n"))

    def line_at(self, offset: int) -> int:
        return self.source.count("\n", 0, offset) + 1

    def statements(self) -> Iterator[Statement]:
        return (each for function in self.functions for each in function.body.walk())
