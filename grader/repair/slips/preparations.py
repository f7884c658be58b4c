"""Steps that should have come first: a variable is used and never set, or `rand` is called and never seeded."""

import re
from collections.abc import Iterator

from grader.lang.tree import Statement, Unit, Variable
from grader.repair.edits import Change, Edit
from grader.repair.slips.idioms import reading
from grader.repair.slips.site import Site, calls_any, gap_before, targets_in

_BLANK_LINE = re.compile(r"[ \t]*\n[ \t]*(?=\n)")

WORDS = {
    "never-read": ("a value is never read from the input", "`{old}` is used next, and nothing has put a value in it."),
    "missing-call": ("a function is not called", "`{old}` is used next, and should get its value from one."),
    "missing-seed": ("srand is never called", "So rand gives the same numbers in every run, whatever `{old}` is."),
}


def preparation_edits(site: Site) -> Iterator[Edit]:
    statement = site.statement
    if statement.parent is None or statement.parent.kind != "block":
        return
    if statement.kind == "expression" and calls_any(statement, ("scanf", ">>")) and _draws_unseeded(site.unit):
        following = statement.parent.inner[statement.parent.inner.index(statement) + 1 :]
        end = following[0].end if following and following[0].kind == "empty" else statement.end
        for seed in (each.name.text for each in targets_in(statement) if each.type.is_whole):
            yield site.edit("missing-seed", 0.8, _put_in_gap(site.unit, end, f"srand({seed});"), old=seed)
    if gap := gap_before(statement):
        for variable in _first_used_and_never_set(site):
            for text, kind in _ways_to_set(variable, site):
                yield site.edit(kind, 1.2, _put_in_gap(site.unit, gap, text), old=variable.name.text)


def _draws_unseeded(unit: Unit) -> bool:
    draws, seeds = (any(calls_any(each.body, (name,)) for each in unit.functions) for name in ("rand", "srand"))
    return draws and not seeds


def _first_used_and_never_set(site: Site) -> list[Variable]:
    used = dict.fromkeys(part.variable for part in site.parts if part.variable)
    unset = [each for each in used if each.type.is_number and each.value is None and not each.is_function]
    unset = [
        each for each in unset if each not in site.function.parameters and _first_use(each, site) is site.statement
    ]
    return [each for each in unset if all(each not in targets_in(function.body) for function in site.unit.functions)]


def _first_use(variable: Variable, site: Site) -> Statement:
    return next(
        statement
        for statement in site.function.body.walk()
        if any(part.variable is variable for whole in statement.expressions for part in whole.walk())
    )


def _ways_to_set(variable: Variable, site: Site) -> Iterator[tuple[str, str]]:
    name = variable.name.text
    yield reading(variable, site), "never-read"
    for function in site.unit.functions:
        called = function.declared.name.text
        is_another = function is not site.function and called != "main"
        if is_another and not function.parameters and function.declared.type == variable.type:
            yield f"{name} = {called}();", "missing-call"


def _put_in_gap(unit: Unit, gap: int, text: str) -> Change:
    """Puts a statement on the next line if that is blank, and else where the gap begins."""
    blank = _BLANK_LINE.match(unit.source, gap)
    return Change(blank.end(), blank.end(), text) if blank else Change(gap, gap, f" {text}")
