"""Small changes to a right program, each likely to make it wrong. An edit that undoes a slip can make one too."""

import re
from collections.abc import Iterator
from dataclasses import replace

from grader.lang.statements import parse
from grader.repair.edits import Edit
from grader.repair.slips import edits_for
from grader.repair.slips.site import Clues

_OF_A_MARK = ("bound", "comparison", "reversed-condition", "and-or", "operator", "added-not-replaced")
_MARK = re.compile(r"[-+*/%=!<>&|]+")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def mutants_of(file: str, text: str) -> Iterator[Edit]:
    """Other operators, constants that are off by one, and statements left out, each with its `old` and `new` text."""
    unit = parse(file, text)
    for edit in sorted(edits_for(unit, unit.functions, Clues(())), key=lambda each: each.changes):
        (start, end, new), *more = edit.changes
        old = text[start:end]
        if edit.kind == "extra-statement" and "{" not in old:
            yield replace(edit, old=old, new="")
        elif not more and (_is_another_mark(edit.kind, old, new) or _is_next_number(old, new)):
            yield replace(edit, old=old, new=new)


def _is_another_mark(kind: str, old: str, new: str) -> bool:
    return kind in _OF_A_MARK and bool(_MARK.fullmatch(old) and _MARK.fullmatch(new))


def _is_next_number(old: str, new: str) -> bool:
    return bool(_NUMBER.fullmatch(old) and _NUMBER.fullmatch(new)) and 0 < abs(float(old) - float(new)) <= 1
