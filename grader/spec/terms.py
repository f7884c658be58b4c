"""Reads what the instructor says about how cases are compared: for one case, or for all of a program's."""

from dataclasses import replace

from grader.files import read_limited
from grader.spec.shapes import Fields
from grader.spec.values import Acceptor, Terms
from grader.spec.yamlfile import Node
from grader.text import decode

KEYS = ("exact", "any_text", "any_order", "accept")

_ALL_LINES = (1, -1)
_MAX_SOURCE_BYTES = 500_000


def read_terms(fields: Fields, inherited: Terms) -> Terms:
    """The terms of a case or a program. Each key that it has replaces the inherited one."""
    terms = replace(
        inherited, exact=fields.get("exact", inherited.exact), any_text=fields.get("any_text", inherited.any_text)
    )
    if "any_order" in fields:
        terms = replace(terms, any_order=_line_range(fields["any_order"]))
    stated = [key for key in KEYS if fields.get(key)]
    if "accept" not in fields:
        return replace(terms, accept=None) if stated else terms
    if len(stated) > 1:
        raise fields.at("accept").fault(f"`accept` decides alone, so it cannot stand beside `{stated[0]}`")
    return Terms(accept=_acceptor(fields["accept"], fields.at("accept")), keeps_errors_apart=terms.keeps_errors_apart)


def _line_range(value: bool | Fields) -> tuple[int, ...]:
    if isinstance(value, bool):
        return _ALL_LINES if value else ()
    first, last = value.get("from", 1), value.get("to", -1)
    if 0 in (first, last):
        raise value.node.fault("there is no line 0", "lines count from 1, or from -1 at the end")
    if first > last and (first > 0) == (last > 0):
        raise value.node.fault(f"line {first} comes after line {last}")
    return first, last


def _acceptor(target: str, where: Node) -> Acceptor:
    file, _, function = target.rpartition(":")
    path = where.path.parent / file
    if "\0" in file or not path.is_file():
        raise where.fault(f"{path} does not exist", "a path counts from the spec's own folder")
    return Acceptor(path.name, decode(read_limited(path, _MAX_SOURCE_BYTES, "file")), function)
