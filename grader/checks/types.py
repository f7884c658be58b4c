"""Compares types, as gcc and clang name them. A signature without a result has types that are not known."""

import re
from typing import NamedTuple

from grader.spec.values import Signature

_WHOLE = frozenset(("_Bool", "bool", "char", "short", "int", "long", "signed", "unsigned"))
_BITS = {"_Bool": 8, "bool": 8, "char": 8, "short": 16}
_INT_BITS = 32


class _Type(NamedTuple):
    words: tuple[str, ...]
    """In order, and without those that can be left out."""
    depth: int
    """How many pointers lead to that."""

    @property
    def is_named(self) -> bool:
        return not set(self.words) <= _WHOLE | {"float", "double", "void"}

    @property
    def kind(self) -> str:
        """Empty for the bare name of a typedef, which may be an enum or a struct."""
        words = set(self.words)
        if words & {"float", "double"}:
            return "floating"
        if words <= _WHOLE or "enum" in words:
            return "whole"
        return next((word for word in ("void", "struct", "union") if word in words), "")


def _type(name: str) -> _Type:
    words = set(re.findall(r"\w+", name)) - {"const", "volatile", "restrict", "int", "signed"}
    return _Type(tuple(sorted(words)), name.count("*"))


def are_alike(due: Signature, own: Signature) -> bool:
    """The names of structs and enums are not compared, since a typedef may hide any tag, or none."""
    if not (due.result and own.result):
        return True
    due_types, own_types = (list(map(_type, (each.result, *each.parameters))) for each in (due, own))
    return len(due_types) == len(own_types) and all(
        one == other or (one.depth == other.depth and one.is_named and other.is_named)
        for one, other in zip(due_types, own_types, strict=True)
    )


def cannot_stand_for(due: Signature, own: Signature) -> bool:
    """Whether calls that suit the one must go wrong with the other, whatever its body does."""
    if not (due.result and own.result):
        return False
    if len(due.parameters) != len(own.parameters):
        return True
    due_result, own_result = _type(due.result), _type(own.result)
    is_result_used = due_result != _type("void")
    if is_result_used and (_is_spoilt(due_result, own_result) or _is_spoilt(own_result, due_result)):
        return True
    return any(map(_is_spoilt, map(_type, due.parameters), map(_type, own.parameters)))


def _is_spoilt(given: _Type, taken: _Type) -> bool:
    if bool(given.depth) != bool(taken.depth):
        return True
    if not given.depth:
        kinds = (given.kind, taken.kind)
        return all(kinds) and given.kind != taken.kind and kinds != ("whole", "floating")
    if "void" in (given.kind, taken.kind):
        return False
    are_numbers = {given.kind, taken.kind} <= {"whole", "floating"}
    return given.depth != taken.depth or (are_numbers and not set(given.words) ^ set(taken.words) <= {"unsigned"})


def takes_and_gives_whole_numbers(own: Signature, count: int) -> bool:
    types = list(map(_type, (own.result, *own.parameters)))
    are_whole = all(not each.depth and each.kind in ("whole", "") for each in types)
    return not own.result or (len(own.parameters) == count and are_whole)


def result_in(register: int, result: str) -> int:
    """What a function with this type of result has returned. A narrow one sets only the low bits of an int."""
    words = _type(result).words
    span = 1 << min((_BITS[word] for word in words if word in _BITS), default=_INT_BITS)
    is_signed = span == 1 << _INT_BITS or not {"unsigned", "_Bool", "bool"} & set(words)
    value = register % span
    return value - span if is_signed and value >= span // 2 else value
