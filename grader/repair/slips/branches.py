"""Slips in choosing among several branches: the labels of a `switch`, and a chain of `if`s that asks anew each time."""

import re
from collections import Counter
from collections.abc import Iterator

from grader.lang.literals import quoted, whole_value
from grader.lang.tree import Expression, Statement
from grader.repair.edits import Change, Edit
from grader.repair.slips.site import Site

_CASE = re.compile(r"case\s*(\d+|'[^\\']')\s*:")
_NEAR_VALUES = 2
_GIVE_ANOTHER_RESULT = ("getchar", "getc", "fgetc", "rand")
_KEPT_RESULT = "outcome"

WORDS: dict[str, tuple[str, str]] = {}


def branch_edits(site: Site) -> Iterator[Edit]:
    statement = site.statement
    if statement.kind == "switch":
        yield from _labels(site, [each for each in statement.inner[0].inner if _CASE.fullmatch(site.text(each))])
    parent = statement.parent
    is_a_further_branch = parent is not None and parent.otherwise is not None and parent.inner[1] is statement
    if statement.kind == "if" and not is_a_further_branch:
        yield from _asked_once(site)


def _labels(site: Site, labels: list[Statement]) -> Iterator[Edit]:
    """Each edit here makes a copy of the whole `switch`, so few are proposed."""
    values = [site.text(label).removeprefix("case").removesuffix(":").strip() for label in labels]
    if values and all(value[1:-1].isdigit() and value.startswith("'") for value in values):
        changes = (Change(each.start, each.end, site.text(each).replace("'", "")) for each in labels)
        yield site.edit("digit-or-number", 0.8, *changes)
    for label, value in zip(labels, values, strict=True):
        yield site.edit("needless-test", 2, Change(label.start, label.end, ""), old=site.text(label))
        for other in (each for each in _near(value) if each not in values):
            yield site.edit("constant", 2, Change(label.start, label.end, f"case {other}:"), old=site.text(label))
            both = Change(label.start, label.end, f"{site.text(label)} case {other}:")
            yield site.edit("forgotten-value", 2, both, old=site.text(label))


def _near(value: str) -> list[str]:
    if value.startswith("'"):
        return [quoted(value[1].swapcase(), "'")]
    number = whole_value(value) or 0
    return [str(each) for each in range(number - _NEAR_VALUES, number + _NEAR_VALUES + 1)]


def _asked_once(site: Site) -> Iterator[Edit]:
    """A call that stands in several conditions of one chain is made once, before them all."""
    statement = site.statement
    calls = [part for test in _conditions(statement) for part in test.walk() if _may_give_another_result(part)]
    for text, count in Counter(map(site.text, calls)).items():
        alike = [each for each in calls if site.text(each) == text]
        if count < 2 or _KEPT_RESULT in statement.scope:
            continue
        written = statement.written
        for call in sorted(alike, key=lambda each: -each.start):
            written = written[: call.start - statement.start] + _KEPT_RESULT + written[call.end - statement.start :]
        new = f"{alike[0].type.base or 'int'} {_KEPT_RESULT} = {text}; {written}"
        is_in_a_block = statement.parent is not None and statement.parent.kind == "block"
        change = Change(statement.start, statement.end, new if is_in_a_block else f"{{ {new} }}")
        yield site.edit("called-again", 0.8, change, old=text, at=alike[1].start)


def _conditions(statement: Statement) -> Iterator[Expression]:
    if statement.kind == "if" and statement.value:
        yield statement.value
        if statement.otherwise:
            yield from _conditions(statement.inner[1])


def _may_give_another_result(part: Expression) -> bool:
    is_own = part.kind == "call" and part.parts[0].variable is not None and part.type.is_number
    return is_own or part.called in _GIVE_ANOTHER_RESULT
