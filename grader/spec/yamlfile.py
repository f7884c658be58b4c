"""YAML as text with line numbers. Nothing is converted here, so `no` and `010` stay as typed.

PyYAML is taken only as far as composing its tree, before it guesses at types. That tree is copied into `Node`s, each
of which knows its file and line, so that any later check can point at its place. `shapes.py` gives them their types.

A file is bounded in three steps: its bytes as it is read, its depth before it is composed, and its number of values
as it is copied, when aliases are written out.
"""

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
_NO_BREAK_SPACE = "\xa0"
_BLOCK_STYLES = ("|", ">")

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Position:
    """A place in a file. Lines count from 1, and columns from 0."""

    line: int
    column: int


@dataclass(frozen=True)
class Node:
    """A YAML value and its place. The value is text, a list or a mapping, or None if it was left empty."""

    value: "str | tuple[Node, ...] | dict[str, Node] | None"
    path: Path
    line: int
    """Where the value's own text begins."""
    key_line: int
    """Where its key stands, or where the value does if it has none. Errors point here."""
    unquoted_end: Position | None = None
    """Where the value ends, if it is text without quotes, which a `#` cuts short."""

    def fault(self, message: str, hint: str = "") -> InputError:
        return InputError(f"{self.path}:{self.key_line}: {message}", hint)


def read_yaml(path: Path, what: str) -> Node:
    """The top node of a YAML file. `what` is what an error calls the file."""
    return parse_yaml(decode(read_limited(path, MAX_BYTES, what)), path)


def parse_yaml(text: str, path: Path) -> Node:
    """The top node of a YAML text. `path` is only for errors to name."""
    try:
        _check_depth(text, path)
        root = yaml.compose(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, text, path) from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: this is not a YAML text file ({str(error).splitlines()[0]})") from error
    if root is None:
        return Node(None, path, line=1, key_line=1)
    return _Converter(path).convert(root, depth=0)


def _check_depth(text: str, path: Path) -> None:
    """Refuses text that nests too deeply. The composer recurses, so this counts on the flat stream of events."""
    depth = 0
    for event in yaml.parse(text, Loader=_Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise InputError(f"{path}:{line}: nested more than {MAX_DEPTH} deep")


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, path: Path) -> InputError:
    """PyYAML's complaint, with a guess at the mend."""
    index = error.problem_mark.line if error.problem_mark else 0
    lines = text.split("\n")
    faulty_line = lines[index] if index < len(lines) else ""
    if re.match(r" *\t", faulty_line):
        hint = "indent with spaces: YAML allows no tabs there"
    elif _NO_BREAK_SPACE in text:
        number = next(number for number, line in enumerate(lines, 1) if _NO_BREAK_SPACE in line)
        hint = f"line {number} has a no-break space: type an ordinary one"
    else:
        hint = "check the indentation, and put text that holds `:`, `#` or `{` in quotes"
    return InputError(f"{path}:{index + 1}: {error.problem}", hint)


class _Converter:
    """Copies PyYAML's tree into `Node`s. It counts as it goes, since a few aliases can stand for millions of values."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._count = 0

    def convert(self, raw: yaml.Node, depth: int, key_line: int | None = None) -> Node:
        line = raw.start_mark.line + 1
        self._count += 1
        if depth > MAX_DEPTH or self._count > MAX_VALUES:
            raise InputError(
                f"{self._path}:{line}: more than {MAX_VALUES:,} values or {MAX_DEPTH} levels, aliases counted"
            )
        key_line = key_line or line
        if isinstance(raw, yaml.ScalarNode):
            return self._scalar(raw, line, key_line)
        if isinstance(raw, yaml.SequenceNode):
            items = tuple(self.convert(item, depth + 1) for item in raw.value)
            return Node(items, self._path, line, key_line)
        return Node(self._mapping(raw, depth), self._path, line, key_line)

    def _scalar(self, raw: yaml.ScalarNode, line: int, key_line: int) -> Node:
        is_unquoted = not raw.style
        if is_unquoted:
            end = Position(raw.end_mark.line + 1, raw.end_mark.column)
            return Node(raw.value or None, self._path, line, key_line, unquoted_end=end)
        if raw.style in _BLOCK_STYLES:
            line += 1  # the text begins below the `|` or `>`
        return Node(raw.value, self._path, line, key_line)

    def _mapping(self, raw: yaml.Node, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, item in raw.value:
            node = self.convert(item, depth + 1, key_line=key.start_mark.line + 1)
            if not isinstance(key, yaml.ScalarNode):
                raise node.fault("a key must be plain text", "put text that begins with `{` or `[` in quotes")
            if key.value in entries:
                raise node.fault(f"repeated key `{key.value}`", f"it also stands on line {entries[key.value].key_line}")
            entries[key.value] = node
        return entries


def as_yaml(value: object) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=1000)
