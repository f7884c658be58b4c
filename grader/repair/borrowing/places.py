"""The places of a program at which a borrowed piece can go, and the edit that puts it there."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from grader.lang.tree import LOOPS, Expression, Scope, Statement, Unit, Variable
from grader.repair.borrowing.likeness import Traits, setting_of
from grader.repair.borrowing.pieces import SEPARATOR, Role, head_of, tests_in, values_in
from grader.repair.edits import Change
from grader.repair.slips.site import JUMPS, at_end_of, at_start_of, is_constant, scope_outside

WORDS = {
    "wrong-statement": ("a statement must change", "Work through `{old}` by hand, on this example."),
    "wrong-condition": ("a condition must change", "Work out for which values `{old}` should be true."),
    "wrong-value": ("a calculation must change", "Check `{old}` by hand, on this example."),
    "wrong-loop-head": ("the head of a loop must change", "Write down the values that `{old}` should take, in order."),
    "unguarded-statement": ("a statement needs a condition", "`{old}` is done in cases in which it should not be."),
    "missing-statement": ("a step is missing", "Something more must be done at about this line."),
    "missing-case": ("a case is not dealt with", "For some values this function must give its answer at once."),
    "missing-branch": ("an if needs an else", "Nothing is done when `{old}` is false."),
}


@dataclass(frozen=True, eq=False)
class Opening:
    kind: str
    role: Role
    unit: Unit
    at: int
    scope: Scope
    setting: Traits
    changes: Callable[[str], tuple[Change, ...]]
    """Those that put the piece with this text here."""
    replaced: str = ""
    about: str = ""
    """The code that the hint names."""
    oddness: float = 0
    in_a_loop: bool = False
    counter: Variable | None = None
    is_amid_others: bool = False
    """A jump here would only put the statements after it out of action."""


def setting_around(statement: Statement) -> Traits:
    owner = statement.parent or statement
    row = owner.inner if owner.kind == "block" and statement.parent else (statement,)
    at = row.index(statement)
    return setting_of(owner, row[at - 1] if at else None, row[at + 1] if at + 1 < len(row) else None)


def openings_in(unit: Unit, statement: Statement) -> Iterator[Opening]:
    in_a_loop = any(each.kind in LOOPS for each in (statement, *statement.around()))
    opening = partial(Opening, unit=unit, scope=statement.scope, setting=setting_around(statement), in_a_loop=in_a_loop)

    def in_place(
        part: Expression | Statement, kind: str, role: Role, form: str = "{new}", oddness: float = 0
    ) -> Opening:
        old = unit.text_of(part)
        return opening(
            kind,
            role,
            at=part.start,
            changes=lambda new: (Change(part.start, part.end, form.format(old=old, new=new)),),
            replaced="" if "{old}" in form else old,
            about=old,
            oddness=oddness,
        )

    if statement.kind in ("expression", "return"):
        yield in_place(
            statement, "wrong-statement", "statement", "{new}" if _is_in_a_block(statement) else "{{ {new} }}"
        )
        guarded = "if ({new}) {old}" if _is_in_a_block(statement) else "{{ if ({new}) {old} }}"
        yield in_place(statement, "unguarded-statement", "test", guarded, 0.2)
    for number, test in enumerate(tests_in(statement)):
        yield in_place(test, "wrong-condition", "test", "({new})" if number else "{new}")
        for joiner in () if number else ("&&", "||"):
            yield in_place(test, "wrong-condition", "test", f"({{old}}) {joiner} ({{new}})", 0.2)
    for value in values_in(statement):
        yield in_place(value, "wrong-value", "value")
    if head := head_of(statement):
        counter, *parts = head
        yield opening(
            "wrong-loop-head",
            "head",
            at=parts[1].start,
            changes=lambda new: tuple(
                Change(part.start, part.end, text) for part, text in zip(parts, new.split(SEPARATOR)[1:], strict=True)
            ),
            replaced=SEPARATOR.join((counter.name.text, *map(unit.text_of, parts))),
            about=counter.name.text,
            counter=counter,
        )
    if statement.kind == "if" and statement.otherwise is None and statement.value and _ends_plainly(statement):
        yield opening(
            "missing-branch",
            "statement",
            at=statement.end - 1,
            setting=setting_of(statement, None, None),
            changes=lambda new: (Change(statement.start, statement.end, f"{statement.written} else {{ {new} }}"),),
            about=unit.text_of(statement.value),
        )
    for at, scope, setting, changes in _gaps_in(statement):
        is_amid = statement.kind == "block" and any(at <= each.start for each in statement.inner)
        yield opening(
            "missing-statement",
            "statement",
            at=at,
            scope=scope,
            setting=setting,
            changes=changes,
            is_amid_others=is_amid,
        )
    if statement.parent is None:  # two programs need not mean the same by a result, so it gives one of its own
        declarations = len(list(takewhile(lambda each: each.kind == "declaration", statement.inner)))
        at, scope, setting, _ = list(_gaps_in(statement))[declarations]
        for result in _fixed_results(unit, statement):
            yield opening(
                "missing-case", "test", at=at, scope=scope, setting=setting, changes=partial(_early, at, result)
            )


def _fixed_results(unit: Unit, body: Statement) -> list[str]:
    returns = (each for each in body.walk() if each.kind == "return" and each.value and is_constant(each.value, unit))
    return list(dict.fromkeys(map(unit.text_of, returns))) or ["return 0;"]


def _early(at: int, result: str, test: str) -> tuple[Change, ...]:
    return _put_at(at, f"if ({test}) {result}")


def _is_in_a_block(statement: Statement) -> bool:
    return statement.parent is not None and statement.parent.kind == "block"


def _ends_plainly(statement: Statement) -> bool:
    """Whether an `else` after it would be its own."""
    return statement.inner[0].kind in ("block", "expression", *JUMPS)


def _gaps_in(owner: Statement) -> Iterator[tuple[int, Scope, Traits, Callable[[str], tuple[Change, ...]]]]:
    if owner.kind in ("if", *LOOPS):
        for body in (each for each in owner.inner if each.kind == "expression"):
            yield body.start, body.scope, setting_of(owner, None, body), partial(at_start_of, body)
            yield body.start, body.scope, setting_of(owner, body, None), partial(at_end_of, body)
    if owner.kind == "block":
        for before, after in zip((None, *owner.inner), (*owner.inner, None), strict=True):
            if before is None or before.kind not in (*JUMPS, "directive"):
                at = before.end if before else owner.first.end
                scope = scope_outside(before) if before and before.kind == "for" else (before or owner).scope
                yield at, scope, setting_of(owner, before, after), partial(_put_at, at)


def _put_at(at: int, text: str) -> tuple[Change, ...]:
    return (Change(at, at, f" {text}"),)
