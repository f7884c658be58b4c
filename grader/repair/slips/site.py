"""One statement of a program, with all that is known around it, for which edits are proposed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.lang.expressions import BINDING
from grader.lang.outline import names_in
from grader.lang.scanning import without_comments
from grader.lang.tree import LOOPS, Expression, FunctionTree, Scope, Statement, Unit, Variable
from grader.repair.edits import Change, Edit
from grader.spec.values import Case

READING_CALLS = ("scanf", "fscanf", "getchar", "getc", "fgetc", "fgets", "gets", ">>", "getline", "get")
PRINTING_CALLS = ("printf", "fprintf", "puts", "fputs", "putchar", "putc", "fputc", "<<")

JUMPS = ("break", "continue", "return", "goto")

_MOST_CHARACTERS = 2000
_MOST_MARKS = 6
_MOST_LINES = 12


@dataclass(frozen=True)
class Clues:
    """What edits may take from the cases. These are public ones, since an edit is shown to the student."""

    cases: Sequence[Case]

    @cached_property
    def printed(self) -> str:
        texts = (
            text
            for case in self.cases
            if case.expected
            for text in (*case.expected.printed, *dict(case.writes).values())
        )
        return "\n".join(text[:_MOST_CHARACTERS] for text in texts)

    @cached_property
    def lines(self) -> list[str]:
        """The commonest lines that are expected."""
        counts = Counter(line for line in self.printed.split("\n") if line.strip())
        return [line for line, _ in counts.most_common(_MOST_LINES)]

    @cached_property
    def file_names(self) -> list[str]:
        return sorted({name for case in self.cases for name, _ in (*case.files, *case.writes)})[:_MOST_LINES]

    @cached_property
    def printed_marks(self) -> list[str]:
        return _marks_in(self.printed)

    @cached_property
    def given_marks(self) -> list[str]:
        return _marks_in("\n".join(case.given_text[:_MOST_CHARACTERS].strip() for case in self.cases))

    @cached_property
    def decimals(self) -> list[int]:
        counts = Counter(map(len, re.findall(r"\d\.(\d+)", self.printed)))
        return [count for count, _ in counts.most_common(3)]


def _marks_in(text: str) -> list[str]:
    """The commonest characters that are no letters or digits."""
    commonest = (each for each, _ in Counter(text).most_common())
    return [each for each in commonest if each.isascii() and not each.isalnum()][:_MOST_MARKS]


@dataclass(frozen=True)
class Site:
    unit: Unit
    function: FunctionTree
    statement: Statement
    clues: Clues

    @cached_property
    def parts(self) -> list[Expression]:
        """The expressions of the statement itself, at any depth, and not those of its body."""
        return [part for whole in self.statement.expressions for part in whole.walk()]

    @property
    def variables(self) -> list[Variable]:
        return variables_in(self.statement.scope)

    @property
    def loop(self) -> Statement | None:
        """The nearest one around the statement."""
        return next((each for each in self.statement.around() if each.kind in LOOPS), None)

    @cached_property
    def has_streams(self) -> bool:
        """Whether the program reads and prints in the manner of C++."""
        return not names_in(self.unit.source).isdisjoint(("cin", "cout"))

    def of_std(self, name: str) -> str:
        """A name of C++'s library, as this program writes those."""
        return name if "using namespace std" in self.unit.code else f"std::{name}"

    def text(self, part: Expression | Statement) -> str:
        return self.unit.text_of(part)

    def operand(self, part: Expression, operator: str) -> str:
        """Its text, in brackets if it would fall apart beside this operator."""
        is_loose = (
            part.kind in ("binary", "assignment", "choice") and BINDING.get(part.mark.text, 0) < BINDING[operator]
        )
        return f"({self.text(part)})" if is_loose else self.text(part)

    def edit(self, kind: str, oddness: float, *changes: Change, old: str = "", at: int | None = None) -> Edit:
        line = self.unit.line_at(changes[0].start if at is None else at)
        return Edit(kind, self.unit.file, line, changes, old, oddness=oddness)

    def replacing(self, part: Expression, new: str, kind: str, oddness: float, old: str = "") -> Edit:
        change = Change(part.start, part.end, new)
        is_operand = part.parent is not None and part.parent.kind == "binary" and not part.parent.called
        context = self.text(part.parent if part.parent and is_operand else part)
        line = self.unit.line_at(part.start)
        return Edit(kind, self.unit.file, line, (change,), old or self.text(part), oddness=oddness, context=context)

    def rewriting(self, part: Expression, new: str, operator: str, kind: str, oddness: float) -> Edit:
        """For new text whose loosest operator is this one, which gets brackets where it needs them."""
        parent = part.parent
        is_safe = parent is None or parent.kind in ("brackets", "call", "assignment", "choice")
        if parent and parent.kind == "index":
            is_safe = parent.parts[1] is part
        elif parent and parent.kind == "binary":
            around = BINDING.get(parent.mark.text, 0)
            is_first = parent.parts[0] is part or parent.mark.text in ("&&", "||", "+")
            is_safe = around < BINDING[operator] or (around == BINDING[operator] and is_first)
        return self.replacing(part, new if is_safe else f"({new})", kind, oddness)

    def with_mark(self, part: Expression, new: str, kind: str, oddness: float) -> Edit:
        change, text = Change(part.mark.start, part.mark.end, new), self.text(part)
        return Edit(kind, self.unit.file, part.mark.line, (change,), text, oddness=oddness, context=text)


def variables_in(scope: Scope) -> list[Variable]:
    return [each for each in scope.values() if not each.is_function]


def is_constant(part: Expression, unit: Unit) -> bool:
    part = part.bare
    if part.kind == "prefix" and part.mark.text == "-":
        return is_constant(part.parts[0], unit)
    is_named = part.kind == "name" and (part.mark.text in unit.macros or part.mark.text == "EOF")
    return is_named or part.kind in ("number", "character")


def is_target(part: Expression) -> bool:
    """Whether it is given a value here, or has its address taken."""
    parent = part.parent
    if parent is None:
        return False
    if parent.parts[0] is not part:
        return _is_filled(part, parent)
    is_step = parent.kind in ("prefix", "postfix") and parent.mark.text in ("++", "--", "&")
    return parent.kind == "assignment" or is_step


def _is_filled(argument: Expression, call: Expression) -> bool:
    """Whether the call takes it by reference, to give it a value."""
    if call.called == ">>" or (call.called in ("get", "swap") and not call.parts[0].variable):
        return True
    if call.called == "getline":
        return argument.type == ("string", 0)
    callee = call.parts[0].variable if call.kind == "call" else None
    pairs = zip(callee.parameters if callee else (), call.parts[1:], strict=False)
    return any(each.is_reference and not each.is_constant for each, given in pairs if given is argument)


def holds_a_character(part: Expression, site: Site, apart_from: Expression | None = None) -> bool:
    """Whether there is a character in it: a constant, a `char`, or a variable that getchar fills."""
    reads = (each.parent for each in site.function.body.parts() if each.called == "getchar")
    filled = {each.parts[0].variable for each in reads if each} - {None}
    inside = (each for each in part.walk() if each is not apart_from)
    return any(each.type == ("char", 0) or each.kind == "character" or each.variable in filled for each in inside)


def size_of(statement: Statement) -> int:
    return len("".join(without_comments(statement.written).split()))


def targets_in(statement: Statement) -> list[Variable]:
    return list(dict.fromkeys(part.variable for part in statement.parts() if part.variable and is_target(part)))


def calls_any(statement: Statement, names: Sequence[str]) -> bool:
    return any(part.called in names for part in statement.parts())


def joined(part: Expression, operator: str) -> Iterator[Expression]:
    """The terms of a chain such as `a || b || c`."""
    if part.is_binary(operator):
        for each in part.parts:
            yield from joined(each, operator)
    else:
        yield part


def fits_in(statement: Statement, scope: Scope) -> bool:
    """Whether each name in a statement would mean the same where that scope holds."""
    own = {variable for each in statement.walk() for variable in each.declared}
    used = (part.variable for part in statement.parts() if part.variable and part.variable not in own)
    return all(is_known_in(scope, each) for each in used)


def scope_outside(owner: Statement) -> Scope:
    """The names that are known around a statement: without those that a `for` declares."""
    outer = {each.name.text: each.hides for each in owner.declared}
    return {name: known for name, each in owner.scope.items() if (known := outer.get(name, each))}


def is_known_in(scope: Scope, variable: Variable) -> bool:
    return variable.is_function or scope.get(variable.name.text) is variable


def at_end_of(body: Statement, text: str) -> tuple[Change, ...]:
    """Adds statements at the end of a body, with braces if it has none."""
    if body.kind == "block":
        at = body.inner[-1].end if body.inner else body.first.end
        return (Change(at, at, f" {text}"),)
    return _braced(body, "{ ", f" {text} }}")


def at_start_of(body: Statement, text: str) -> tuple[Change, ...]:
    if body.kind == "block":
        return (Change(body.first.end, body.first.end, f" {text}"),)
    return _braced(body, f"{{ {text} ", " }")


def _braced(body: Statement, opening: str, closing: str) -> tuple[Change, ...]:
    return (Change(body.start, body.end, opening + body.written + closing),)


def gap_before(statement: Statement) -> int | None:
    """Where a statement can be put before this one, if it stands in a block."""
    block = statement.parent
    if block is None or block.kind != "block":
        return None
    earlier = block.inner[: block.inner.index(statement)]
    if earlier and earlier[-1].kind == "directive":
        return None
    return earlier[-1].end if earlier else block.first.end


def in_place_of(statement: Statement, text: str) -> Change:
    """Puts statements in its place, with braces where they need them."""
    is_in_a_block = statement.parent is not None and statement.parent.kind == "block"
    return Change(statement.start, statement.end, text if is_in_a_block else f"{{ {text} }}".replace("{  }", "{ }"))


def removal_of(statement: Statement) -> Change:
    return in_place_of(statement, "")
