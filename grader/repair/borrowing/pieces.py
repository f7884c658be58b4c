"""Cuts a program that works into the pieces that another may borrow, each with holes for its variables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from grader.lang.expressions import COMPARISONS
from grader.lang.library import HEADER_IN_STD, HEADER_OF, METHODS_IN_STD
from grader.lang.tokens import KEYWORDS, texts_of_tokens
from grader.lang.tree import LOOPS, Expression, Statement, Unit, Variable
from grader.repair.slips.site import JUMPS, is_target, joined

Role = Literal["statement", "test", "value", "head"]
Template = tuple[str | Variable, ...]

SEPARATOR = "\0"
"""In a `head`, it parts the counter, its first value, the test and the step."""
_MOST_CHARACTERS = 160
_OPPOSITE = dict(zip(COMPARISONS, ("!=", "==", ">=", "<=", ">", "<"), strict=True))


@dataclass(frozen=True, eq=False)
class Piece:
    role: Role
    template: Template
    home: Statement
    """The statement that it is, or is part of."""

    @property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(each for each in self.template if isinstance(each, Variable)))

    @property
    def foreign_names(self) -> set[str]:
        """Those that are no holes, and that the borrower must know too."""
        texts = (each for each in self.template if isinstance(each, str))
        names = set(filter(str.isidentifier, texts_of_tokens(" ".join(texts))))
        own = {variable.name.text for each in self.home.walk() for variable in each.declared}
        return names - KEYWORDS - own - METHODS_IN_STD - {name for name in HEADER_OF if name.islower()}

    def text(self, names: Mapping[Variable, str]) -> str:
        return "".join(each if isinstance(each, str) else names[each] for each in self.template)


def pieces_of(unit: Unit) -> list[Piece]:
    cutter = _Cutter(unit)
    pieces = (piece for statement in unit.statements() for piece in cutter.pieces_in(statement))
    return [
        piece
        for piece in pieces
        if sum(len(each) for each in piece.template if isinstance(each, str)) <= _MOST_CHARACTERS
    ]


def tests_in(statement: Statement) -> list[Expression]:
    """Its condition, and each term of that."""
    if statement.kind not in ("if", *LOOPS) or statement.value is None:
        return []
    terms = (term for either in joined(statement.value.bare, "||") for term in joined(either.bare, "&&"))
    return list(dict.fromkeys((statement.value.bare, *(term.bare for term in terms))))


def values_in(statement: Statement) -> Iterator[Expression]:
    """The numbers that it stores, returns, hands to a function or uses as an index."""
    for part in (part for whole in statement.expressions for part in whole.walk()):
        parent = part.parent
        if parent is None:
            is_whole = statement.kind == "return" or any(each.value is part for each in statement.declared)
        else:
            takes_a_value = parent.called == "<<" or parent.kind in ("assignment", "call", "index")
            is_whole = takes_a_value and parent.parts[0] is not part
        if is_whole and part.type.is_number:
            yield part


def head_of(loop: Statement) -> tuple[Variable, Expression, Expression, Expression] | None:
    """The counter of a plain `for`, with its first value, the test and the step."""
    if loop.kind != "for" or loop.value is None or loop.step is None:
        return None
    if len(loop.declared) == 1 and loop.declared[0].value:
        return loop.declared[0], loop.declared[0].value, loop.value, loop.step
    if loop.setup and loop.setup.mark.text == "=" and loop.setup.parts[0].variable:
        return loop.setup.parts[0].variable, loop.setup.parts[1], loop.value, loop.step
    return None


class _Cutter:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._formulas = _formulas_in(unit)

    def pieces_in(self, statement: Statement) -> Iterator[Piece]:
        if statement.kind in ("expression", *JUMPS, *LOOPS, "if"):
            end = statement.inner[0].end if statement.kind == "if" else statement.end
            yield Piece("statement", self._template(statement, end, list(statement.parts())), statement)
        for variable in statement.declared if statement.kind == "declaration" else ():
            if variable.value and variable.type.is_number:
                yield Piece("statement", (variable, " = ", *self._of(variable.value), ";"), statement)
        for test in tests_in(statement):
            yield from (Piece("test", template, statement) for template in self._ways_to_write(test))
            if test.is_binary(*COMPARISONS):
                left, right = map(self._of, test.parts)
                yield Piece("test", (*left, f" {_OPPOSITE[test.mark.text]} ", *right), statement)
        for value in (each for each in values_in(statement) if each.variable is None):
            yield from (Piece("value", template, statement) for template in self._ways_to_write(value))
        if head := head_of(statement):
            counter, first, test, step = head
            parts = (*self._of(first), SEPARATOR, *self._of(test), SEPARATOR, *self._of(step))
            yield Piece("head", (counter, SEPARATOR, *parts), statement)

    def _ways_to_write(self, part: Expression) -> Iterable[Template]:
        """As it stands, and without the variables that only name a formula, which the borrower may not have."""
        template = self._of(part)
        spelt_out: list[str | Variable] = []
        for each in template:
            formula = self._formulas.get(each) if isinstance(each, Variable) else None
            spelt_out += ("(", *self._of(formula), ")") if formula else (each,)
        return dict.fromkeys((template, tuple(spelt_out)))

    def _of(self, part: Expression) -> Template:
        return self._template(part, part.end, list(part.walk()))

    def _template(self, whole: Expression | Statement, end: int, parts: Sequence[Expression]) -> Template:
        template: list[str | Variable] = []
        at = whole.start
        for part in sorted(
            (each for each in parts if each.kind == "name" and each.end <= end), key=lambda each: each.start
        ):
            macro = self._unit.macros.get(part.mark.text)
            is_a_hole = part.variable is not None and not whole.start <= part.variable.name.start < end
            if filling := part.variable if is_a_hole else macro and macro.value:
                template += (self._unit.code[at : part.start], filling)
                at = part.end
            elif part.variable is None and self._unit.text_of(part) in HEADER_IN_STD:
                # The borrower may have no `using`.
                template += (self._unit.code[at : part.start], "std::")
                at = part.start
        template.append(self._unit.code[at:end])
        return tuple(_on_one_line(each) if isinstance(each, str) else each for each in template)


def _on_one_line(text: str) -> str:
    first, *others = text.split("\n")
    return " ".join((first.rstrip(), *(line.lstrip() for line in others))) if others else text


def _formulas_in(unit: Unit) -> dict[Variable, Expression]:
    """The variables that get one value only, by a calculation."""
    values: dict[Variable, list[Expression | None]] = {}
    for statement in unit.statements():
        for variable in (each for each in statement.declared if each.value):
            values.setdefault(variable, []).append(variable.value)
        for part in (part for whole in statement.expressions for part in whole.walk()):
            if part.variable and part.parent and is_target(part):
                is_plain = part.parent.mark.text == "="
                values.setdefault(part.variable, []).append(part.parent.parts[1] if is_plain else None)
    return {
        variable: value
        for variable, (value, *others) in values.items()
        if not others and value and value.bare.kind == "binary"
    }
