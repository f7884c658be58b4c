"""Shapes that YAML values must have. Each one both reads a value and states its own JSON Schema."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from grader.errors import InputError, suggest
from grader.spec.yamlfile import Node

Schema = dict[str, Any]
_SCALAR = ["string", "number", "boolean"]


class Fields(dict[str, Any]):
    """A mapping that has been read, and that can still point at its lines."""

    def __init__(self, values: Mapping[str, Any], node: Node) -> None:
        super().__init__(values)
        self.node = node

    def at(self, key: str) -> Node:
        return self.node.value.get(key, self.node) if isinstance(self.node.value, dict) else self.node


class Shape(ABC):
    holds: type = str

    @abstractmethod
    def read(self, node: Node, name: str) -> Any: ...

    @abstractmethod
    def schema(self) -> Schema: ...


def _misfit(node: Node, name: str, wanted: str, hint: str = "") -> InputError:
    found = {tuple: "a list", dict: "a set of keys", type(None): "empty"}.get(type(node.value))
    return node.fault(f"`{name}` must be {wanted}, not {found or f'`{str(node.value)[:60]}`'}", hint)


@dataclass(frozen=True)
class Text(Shape):
    pattern: str = ""
    wanted: str = "text"

    def read(self, node: Node, name: str) -> str:
        if not isinstance(node.value, str):
            raise _misfit(node, name, self.wanted, 'write it in quotes; "" is empty text')
        if self.pattern and not re.fullmatch(self.pattern, node.value):
            raise _misfit(node, name, self.wanted)
        return node.value

    def schema(self) -> Schema:
        return {"type": _SCALAR} | ({"pattern": f"^(?:{self.pattern})$"} if self.pattern else {})


@dataclass(frozen=True)
class Number(Shape):
    low: float
    high: float
    whole: bool = False

    def read(self, node: Node, name: str) -> float:
        form = r"[-+]?\d{1,20}" if self.whole else r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"
        if isinstance(node.value, str) and re.fullmatch(form, node.value.strip()):
            value = int(node.value) if self.whole else float(node.value)
            if self.low <= value <= self.high:
                return value
        wanted = f"a {'whole ' if self.whole else ''}number from {self.low} to {self.high}"
        raise _misfit(node, name, wanted, "write digits alone" + ("" if self.whole else ", as in 12 or 2.5"))

    def schema(self) -> Schema:
        return {"type": "integer" if self.whole else "number", "minimum": self.low, "maximum": self.high}


class Flag(Shape):
    def read(self, node: Node, name: str) -> bool:
        word = str(node.value).lower()
        if word not in ("true", "yes", "on", "false", "no", "off"):
            raise _misfit(node, name, "`true` or `false`")
        return word in ("true", "yes", "on")

    def schema(self) -> Schema:
        return {"type": "boolean"}


@dataclass(frozen=True)
class Choice(Shape):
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
    shape: Shape
    about: str
    required: bool = False


@dataclass(frozen=True)
class Record(Shape):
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
        return (self.keyed if isinstance(node.value, dict) else self.plain).read(node, name)

    def schema(self) -> Schema:
        return {"anyOf": [self.plain.schema(), self.keyed.schema()]}
