"""How alike two variables, or two places, of different programs are. Names and layout play no part in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import lru_cache

from grader.lang.tokens import texts_of_tokens
from grader.lang.tree import LOOPS, Expression, Statement, Unit, Variable
from grader.repair.slips.site import READING_CALLS, is_target

Traits = Set[object]

_MARKS = frozenset((*"(){}[];,\0", "std", "::"))
_WEIGHT_OF_A_ROLE = 4
"""Which input a variable holds, or which parameter it is, says as much as so many of its uses."""


def likeness(one: Traits, other: Traits) -> float:
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 1


@lru_cache(maxsize=1 << 14)
def words_in(code: str) -> tuple[str, ...]:
    """Its names, constants and operators."""
    return tuple(text for text in texts_of_tokens(code) if text not in _MARKS)


@lru_cache(maxsize=1 << 14)
def traits_of_code(code: str) -> Traits:
    words = words_in(code)
    return frozenset((*words, *zip(words, words[1:], strict=False)))


def can_stand_for(own: Variable, other: Variable) -> bool:
    if own.is_function != other.is_function or own.name.text == "main":
        return False
    return own.type == other.type or (own.type.is_number and other.type.is_number)


def uses_in(units: Sequence[Unit]) -> dict[Variable, Traits]:
    """The traits of each variable and function: its type, and how it is used."""
    uses: defaultdict[Variable, set[object]] = defaultdict(set)
    for function in (each for unit in units for each in unit.functions):
        uses[function.declared].add(("parameters", len(function.parameters)))
        for at, parameter in enumerate(function.parameters):
            uses[parameter].update(_role("parameter", at))
        read: dict[Variable, int] = {}
        for statement in function.body.walk():
            for variable in statement.declared:
                uses[variable].update([("=", 0, _outline(variable.value))] if variable.value else [])
            for part in (part for whole in statement.expressions for part in whole.walk()):
                if part.variable:
                    uses[part.variable].update(_uses_of(part, statement))
                    if _is_read(part):
                        uses[part.variable].update(_role("input", read.setdefault(part.variable, len(read))))
    return {
        variable: {*traits, variable.type, ("floating", variable.type.is_floating)} for variable, traits in uses.items()
    }


def _role(name: str, number: int) -> Iterator[object]:
    yield name
    yield from ((name, number, copy) for copy in range(_WEIGHT_OF_A_ROLE))


def _uses_of(part: Expression, statement: Statement) -> Iterator[object]:
    depth = sum(each.kind in LOOPS for each in statement.around())
    yield "set" if is_target(part) else "used", statement.kind, depth
    whole = part.with_brackets
    if parent := whole.parent:
        side = parent.parts.index(whole)
        operator = (parent.called or parent.mark.text).replace("<=", "<").replace(">=", ">")
        yield operator, side
        if len(parent.parts) == 2:
            yield operator, side, _outline(parent.parts[1 - side])


def _outline(part: Expression) -> str:
    return "" if part.variable else part.called or part.mark.text


def _is_read(part: Expression) -> bool:
    parent = part.parent
    if parent and parent.kind == "prefix" and parent.mark.text == "&":
        parent = parent.parent
    if parent and parent.kind == "assignment" and is_target(part):
        parent = parent.parts[1]
    return parent is not None and parent.called in READING_CALLS


def shape_of(statement: Statement | None) -> Traits:
    """What a statement does itself, whatever its variables are called."""
    if statement is None:
        return {"edge"}
    parts = (part for whole in statement.expressions for part in whole.walk())
    return {"loop" if statement.kind in LOOPS else statement.kind, *map(_outline, parts)} - {""}


def setting_of(owner: Statement, before: Statement | None, after: Statement | None) -> Traits:
    """The traits of a place between two statements of this block or body."""
    around = [each for each in (owner, *owner.around()) if each.kind != "block"]
    nearest = shape_of(around[0] if around else None)
    loops = sum(each.kind in LOOPS for each in around)
    return {
        *_role("loops", loops),
        *(("in", each) for each in nearest),
        *(("after", each) for each in shape_of(before)),
        *(("before", each) for each in shape_of(after)),
    }


def traits_of_program(units: Sequence[Unit]) -> Traits:
    """For finding the programs that go about a task in the same way."""
    seen: defaultdict[object, int] = defaultdict(int)
    for statement in (each for unit in units for each in unit.statements()):
        depth = sum(each.kind in LOOPS for each in statement.around())
        for trait in shape_of(statement):
            seen[trait, depth] += 1
    return {(trait, copy) for trait, count in seen.items() for copy in range(count)}
