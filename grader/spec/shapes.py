"""Shapes that YAML values must have. Each one both reads a value and states its own JSON Schema.

`yamlfile.py` gives a tree of nodes in which every plain value is still text. Shapes nest as that tree does: `Text`,
`Number`, `Flag` and `Choice` convert one value, while `ListOf`, `MapOf`, `Record` and `Either` hand each node inside
them to another shape. `keys.py` describes a whole spec in this way.

Reading stops at the first node that does not fit, with an `InputError` that names its line. What keys say about each
other is for the caller to check, and `Fields` keeps the lines for its errors.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from grader.errors import InputError, suggest
from grader.spec.yamlfile import Node

Schema = dict[str, Any]
_SCALAR = ["string", "number", "boolean"]
"""The JSON types that pass as text, since another YAML reader converts an unquoted `12` or `no`."""
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,20}")
_DECIMAL_NUMBER = re.compile(r"[-+]?(\d+(?:\.\d*)?|\.\d+)([eE][-+]?\d+)?")
_TRUE_WORDS = ("true", "yes", "on")
_FALSE_WORDS = ("false", "no", "off")


class Fields(dict[str, Any]):
    """A mapping that has been read, and that can still point at its lines."""

    def __init__(self, values: Mapping[str, Any], node: Node) -> None:
        super().__init__(values)
        self.node = node

    def at(self, key: str) -> Node:
        """The node of a key's value, or that of the whole mapping if the key is missing."""
        if isinstance(self.node.value, dict):
            return self.node.value.get(key, self.node)
        return self.node


class Shape(ABC):
    """What a YAML value must be like."""

    holds: type = str
    """The type of `Node.value` that it reads."""

    @abstractmethod
    def read(self, node: Node, name: str) -> Any:
        """The node's value, checked and converted. `name` is what an error calls it."""

    @abstractmethod
    def schema(self) -> Schema:
        """The same demands, as JSON Schema."""


def _misfit(node: Node, name: str, wanted: str, hint: str = "") -> InputError:
    """The error for a value that has another shape than is wanted."""
    return node.fault(f"`{name}` must be {wanted}, not {_described(node)}", hint)


def _described(node: Node) -> str:
    if node.value is None:
        return "empty"
    if isinstance(node.value, tuple):
        return "a list"
    if isinstance(node.value, dict):
        return "a set of keys"
    return f"`{node.value[:60]}`"


@dataclass(frozen=True)
class Text(Shape):
    """Text, which must match `pattern` if there is one. `wanted` says that pattern in words."""

    pattern: str = ""
    wanted: str = "text"

    def read(self, node: Node, name: str) -> str:
        if not isinstance(node.value, str):
            raise _misfit(node, name, self.wanted, 'write it in quotes; "" is empty text')
        if self.pattern and not re.fullmatch(self.pattern, node.value):
            raise _misfit(node, name, self.wanted)
        return node.value

    def schema(self) -> Schema:
        if self.pattern:
            return {"type": _SCALAR, "pattern": f"^(?:{self.pattern})$"}
        return {"type": _SCALAR}


@dataclass(frozen=True)
class Number(Shape):
    """A number from `low` to `high`, both included."""

    low: float
    high: float
    whole: bool = False

    def read(self, node: Node, name: str) -> float:
        form = _WHOLE_NUMBER if self.whole else _DECIMAL_NUMBER
        if isinstance(node.value, str) and form.fullmatch(node.value.strip()):
            value = int(node.value) if self.whole else float(node.value)
            if self.low <= value <= self.high:
                return value
        bounds = f"from {self.low} to {self.high}"
        if self.whole:
            raise _misfit(node, name, f"a whole number {bounds}", "write digits alone")
        raise _misfit(node, name, f"a number {bounds}", "write digits alone, as in 12 or 2.5")

    def schema(self) -> Schema:
        return {"type": "integer" if self.whole else "number", "minimum": self.low, "maximum": self.high}


class Flag(Shape):
    """True or false, in any of YAML's words for them."""

    def read(self, node: Node, name: str) -> bool:
        word = str(node.value).lower()
        if word not in _TRUE_WORDS + _FALSE_WORDS:
            raise _misfit(node, name, "`true` or `false`")
        return word in _TRUE_WORDS

    def schema(self) -> Schema:
        return {"type": "boolean"}


@dataclass(frozen=True)
class OneOf(Shape):
    """One of a few words, in upper or lower case."""

    words: tuple[str, ...]

    def read(self, node: Node, name: str) -> str:
        word = str(node.value).lower()
        if word not in self.words:
            raise _misfit(node, name, "one of " + ", ".join(self.words), suggest(word, self.words))
        return word

    def schema(self) -> Schema:
        return {"enum": list(self.words)}


@dataclass(frozen=True)
class ListOf(Shape):
    """A list. A single plain value stands for a list of one."""

    item: Shape
    most: int = 100_000
    holds = tuple

    def read(self, node: Node, name: str) -> tuple[Any, ...]:
        if isinstance(node.value, str) and self.item.holds is str:
            return (self.item.read(node, name),)
        if not isinstance(node.value, tuple):
            raise _misfit(node, name, "a list", "begin each item with `- `, or write [a, b]")
        if len(node.value) > self.most:
            raise node.fault(f"`{name}` may have at most {self.most} items")
        return tuple(self.item.read(item, name) for item in node.value)

    def schema(self) -> Schema:
        array = {"type": "array", "items": self.item.schema(), "maxItems": self.most}
        return {"anyOf": [array, self.item.schema()]} if self.item.holds is str else array


@dataclass(frozen=True)
class MapOf(Shape):
    """A mapping whose keys the writer chooses, and whose values all have one shape."""

    key: Text
    item: Shape
    holds = dict

    def read(self, node: Node, name: str) -> Fields:
        if not isinstance(node.value, dict):
            raise _misfit(node, name, "a set of `name: value` lines")
        for key, item in node.value.items():
            if self.key.pattern and not re.fullmatch(self.key.pattern, key):
                raise item.fault(f"`{key}` under `{name}` must be {self.key.wanted}")
        return Fields({key: self.item.read(item, key) for key, item in node.value.items()}, node)

    def schema(self) -> Schema:
        names = self.key.schema()
        return {"type": "object", "propertyNames": names, "additionalProperties": self.item.schema()}


@dataclass(frozen=True)
class Key:
    """One key of a `Record`. `about` describes it, in the schema and when it is missing."""

    shape: Shape
    about: str
    required: bool = False


@dataclass(frozen=True)
class Record(Shape):
    """A mapping with fixed keys, each of which has a shape of its own."""

    keys: Mapping[str, Key]
    holds = dict

    def read(self, node: Node, name: str) -> Fields:
        if not isinstance(node.value, dict):
            raise _misfit(node, name, "a set of keys", "its keys are " + ", ".join(self.keys))
        values = {}
        for word, item in node.value.items():
            if word not in self.keys:
                raise item.fault(f"unknown key `{word}`", suggest(word, self.keys))
            values[word] = self.keys[word].shape.read(item, word)
        for word, key in self.keys.items():
            if key.required and word not in values:
                raise node.fault(f"`{name}` lacks the key `{word}`", f"add `{word}`: {key.about}")
        return Fields(values, node)

    def schema(self) -> Schema:
        properties = {word: {"description": key.about} | key.shape.schema() for word, key in self.keys.items()}
        required = [word for word, key in self.keys.items() if key.required]
        return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


@dataclass(frozen=True)
class Either(Shape):
    """One shape for a set of keys, and another for anything else."""

    plain: Shape
    keyed: Shape
    holds = dict

    def read(self, node: Node, name: str) -> Any:
        shape = self.keyed if isinstance(node.value, dict) else self.plain
        return shape.read(node, name)

    def schema(self) -> Schema:
        return {"anyOf": [self.plain.schema(), self.keyed.schema()]}
