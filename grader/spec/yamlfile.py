"""YAML as text with line numbers. Nothing is converted here, so `no` and `010` stay as typed."""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from grader.errors import InputError
from grader.files import read_limited
from grader.text import decode

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Position:
    line: int
    column: int


@dataclass(frozen=True)
class Node:
    value: "str | tuple[Node, ...] | dict[str, Node] | None"
    path: Path
    line: int
    """Where the value's own text begins."""
    key_line: int
    unquoted_end: Position | None = None
    """Where the value ends, if it is text without quotes, which a `#` cuts short."""

    def fault(self, message: str, hint: str = "") -> InputError:
        return InputError(f"{self.path}:{self.key_line}: {message}", hint)


def read_yaml(path: Path, what: str, max_bytes: int = MAX_BYTES) -> Node:
    return parse_yaml(decode(read_limited(path, max_bytes, what)), path)


def parse_yaml(text: str, path: Path) -> Node:
    try:
        _check_depth(text, path)
        root = yaml.compose(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, text, path) from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: this is not a YAML text file ({str(error).splitlines()[0]})") from error
    return Node(None, path, 1, 1) if root is None else _Converter(path).convert(root, 0, 0)


def _check_depth(text: str, path: Path) -> None:
    """The composer recurses, so depth is counted on the flat stream of events first."""
    depth = 0
    for event in yaml.parse(text, Loader=_Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise InputError(f"{path}:{line}: nested more than {MAX_DEPTH} deep")


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, path: Path) -> InputError:
    line = error.problem_mark.line if error.problem_mark else 0
    there = "".join(text.split("\n")[line : line + 1])
    hint = "check the indentation, and put text that holds `:`, `#` or `{` in quotes"
    if re.match(r" *\t", there):
        hint = "indent with spaces: YAML allows no tabs there"
    elif "\xa0" in text:
        hint = f"line {text.partition(chr(0xA0))[0].count(chr(10)) + 1} has a no-break space: type an ordinary one"
    return InputError(f"{path}:{line + 1}: {error.problem}", hint)


class _Converter:
    """Counts as it goes, since a few aliases can stand for millions of values."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._count = 0

    def convert(self, raw: yaml.Node, key_line: int, depth: int) -> Node:
        line = raw.start_mark.line + 1
        self._count += 1
        if depth > MAX_DEPTH or self._count > MAX_VALUES:
            raise InputError(
                f"{self._path}:{line}: more than {MAX_VALUES:,} values or {MAX_DEPTH} levels, aliases counted"
            )
        value: str | tuple[Node, ...] | dict[str, Node] | None
        key_line, unquoted_end = key_line or line, None
        if isinstance(raw, yaml.ScalarNode):
            value = None if raw.value == "" and not raw.style else raw.value
            line += raw.style in ("|", ">")
            if not raw.style:
                unquoted_end = Position(raw.end_mark.line + 1, raw.end_mark.column)
        elif isinstance(raw, yaml.SequenceNode):
            value = tuple(self.convert(item, 0, depth + 1) for item in raw.value)
        else:
            value = self._mapping(raw, depth)
        return Node(value, self._path, line, key_line, unquoted_end)

    def _mapping(self, raw: yaml.Node, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, item in raw.value:
            node = self.convert(item, key.start_mark.line + 1, depth + 1)
            if not isinstance(key, yaml.ScalarNode):
                raise node.fault("a key must be plain text", "put text that begins with `{` or `[` in quotes")
            if key.value in entries:
                raise node.fault(f"repeated key `{key.value}`", f"it also stands on line {entries[key.value].key_line}")
            entries[key.value] = node
        return entries
