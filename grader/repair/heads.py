"""Edits of the head of a function. No schema can switch those, so each takes a build, and few are proposed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from grader.files import Files
from grader.lang.items import items_in, name_in_head
from grader.lang.languages import language_of
from grader.lang.tokens import Token, closing_of, tokens_of
from grader.lang.tree import FunctionTree, Unit
from grader.repair.edits import Change, Edit, before, in_place_of
from grader.repair.slips.objects import is_a_changed_copy
from grader.repair.tracing import LineTrace

ECHO = "echo"
"""The kind of an edit that only makes a prototype in another file agree."""
WORDS = {"whole-result": ("a function returns a whole number, and drops the fraction", "Look at the type of `{old}`.")}
_MOST_PROPOSED = 3

_Changing = Callable[[Sequence[Token]], list[Change]]


def head_edits(trace: LineTrace, sources: Files) -> list[tuple[Edit, ...]]:
    """Those of functions that return nothing come first, since changing their parameters is all that they can do."""
    functions = [(unit, each) for unit in trace.units for each in unit.functions if each in trace.in_use]
    functions.sort(key=lambda pair: pair[1].declared.type != ("void", 0))
    return [edits for unit, function in functions for edits in _edits_of(unit, function, sources)][:_MOST_PROPOSED]


def _edits_of(unit: Unit, function: FunctionTree, sources: Files) -> Iterator[tuple[Edit, ...]]:
    everywhere = partial(_in_every_head, unit, function, sources)
    copies = [at for at, each in enumerate(function.parameters) if is_a_changed_copy(each, function.body.parts())]
    if copies and language_of(dict(sources)).has_references:
        for chosen in dict.fromkeys((tuple(copies), *((each,) for each in copies))):
            name = function.parameters[chosen[0]].name.text
            yield everywhere("missing-reference", name, partial(_as_references, chosen))
    results = (each.value for each in function.body.walk() if each.kind == "return" and each.value)
    if function.declared.type == ("int", 0) and any(each.type.is_floating for each in results):
        yield everywhere("whole-result", function.declared.name.text, _returning_a_fraction)


def _in_every_head(
    unit: Unit, function: FunctionTree, sources: Files, kind: str, about: str, changing: _Changing
) -> tuple[Edit, ...]:
    edits, name = [], function.declared.name
    for file, text in sources:
        tokens = [token for token in tokens_of(text) if token.kind != "directive"]
        heads = (tokens[item.start : item.body] for item in items_in(tokens))
        own = (head for head in heads if _is_head_of(function, head))
        if changes := tuple(change for head in own for change in changing(head)):
            edits.append(Edit(kind if file == unit.file else ECHO, file, name.line, changes, about, oddness=0.4))
    return tuple(edits)


def _is_head_of(function: FunctionTree, head: Sequence[Token]) -> bool:
    name = name_in_head(head)
    is_named_so = name is not None and (name.written or name.text) == function.declared.name.text
    return is_named_so and len(_parameters_in(head)) == len(function.parameters)


def _parameters_in(head: Sequence[Token]) -> list[list[Token]]:
    """The tokens of each, with the mark that ends it."""
    opening = next(at for at, token in enumerate(head) if token.text == "(")
    parameters: list[list[Token]] = [[]]
    depth = 0
    for token in head[opening + 1 : (closing_of(head, opening) or 0) + 1]:
        parameters[-1].append(token)
        depth += {"<": 1, "(": 1, ">": -1, ">>": -2, ")": -1}.get(token.text, 0)
        if token.text == "," and depth == 0:
            parameters.append([])
    return [each for each in parameters if [token.text for token in each[:-1]] not in ([], ["void"])]


def _as_references(places: Sequence[int], head: Sequence[Token]) -> list[Change]:
    changes = []
    for *words, end in (_parameters_in(head)[at] for at in places):
        has_a_name = len(words) > 1 and words[-1].kind == "name" and words[-2].text not in ("::", "unsigned", "long")
        changes.append(before(words[-1] if has_a_name else end, "&"))
    return changes


def _returning_a_fraction(head: Sequence[Token]) -> list[Change]:
    return [in_place_of(token, "double") for token in head[:2] if token.text == "int"][:1]
