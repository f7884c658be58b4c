"""Puts many edits into one source, in which each can be switched on while it runs.

A *slot* is a piece of a function that can be replaced as a whole: a statement, a condition, an initial value, or the
gap between two statements. Each change of an edit goes to the smallest slot around it, and the slot's text with that
change becomes one of its *choices*:

    if (!(grade_choice = grade_pick(7))) { total = item; } else if (grade_choice == 1) { total += item; } ...

Choices that differ only in one constant share their code, and get the constant when they run. Each choice has a
line to itself, so one that does not compile can be told and left out.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.files import Files, Place
from grader.lang.linking import with_plain_names
from grader.lang.literals import text_in, whole_value
from grader.lang.outline import outline_of
from grader.lang.scanning import without_comments
from grader.lang.suffixes import is_unit
from grader.lang.tree import LOOPS, Statement, Unit, Variable
from grader.repair.edits import Change, Edit

MOST_SLOTS = 4096
"""runtime/screening.c has room for so many."""

_HEAD = with_plain_names(
    "int grade_pick(int), grade_step(void), grade_enter(void); void grade_leave(int *); "
    "extern int grade_number[]; extern const char *grade_text[];"
)
_COUNTING = (
    "\n#define while(...) while (grade_step(), __VA_ARGS__)\n"
    "#define for(...) for (__VA_ARGS__) if (grade_step()) {} else\n"
)
"""A choice has no slots inside it, so each loop counts its own rounds."""
_END_OF_COUNTING = "\n#undef while\n#undef for\n"
_ALLOCATORS = {"malloc": "__SIZE_TYPE__", "calloc": "__SIZE_TYPE__, __SIZE_TYPE__", "realloc": "void *, __SIZE_TYPE__"}
"""The compiler knows these without their header, but not under the names that they have while screened."""
_ENTRY = "{ int grade_choice, grade_caller __attribute__((cleanup(grade_leave))) = grade_enter(); "
_CONSTANT = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|(?<![\w.])(?:(?:^-)?\d+|EOF)(?![\w.])""")
_CHOICE = re.compile(r"/\*choice (\d+) (\d+)\*/")
_CHARACTERS_PER_CHOICE = 25
"""What the compiler spends on a choice besides its text, as so much more text."""


class _Form(NamedTuple):
    """The code before a slot's own text, after it, for each choice, and at the end."""

    opening: str
    after: str
    choice: str
    closing: str


def _value_form(wrapping: str, opening: str = "", own: str = "") -> _Form:
    wrapping_with_numbers = wrapping.replace("%", "%%")
    return _Form(
        f"{opening}(!(grade_choice = grade_pick(%d)) ? {wrapping_with_numbers}({own}",
        ")",
        f" : grade_choice == %d ? {wrapping_with_numbers}(%s)",
        f" : {wrapping}0)",
    )


_FORMS = {
    "statement": _Form(
        "{ if (!(grade_choice = grade_pick(%d))) { ", " }", " else if (grade_choice == %d) { %s }", " }"
    ),
    "gap": _Form(" if (!(grade_choice = grade_pick(%d))) {", "}", " else if (grade_choice == %d) { %s }", ""),
    "condition": _value_form("!!"),
    "action": _value_form("(void)"),
}


@dataclass(eq=False)
class Slot:
    form: str
    start: int
    end: int
    unit: Unit
    statement: Statement
    """The one that it is, or is part of."""
    cast: str = ""
    """For a value, what gives all its choices one type."""
    number: int = 0
    inner: list["Slot"] = field(default_factory=list)
    choices: dict[str, int] = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return self.unit.file, self.unit.line_at(self.start)

    @property
    def tests_a_loop(self) -> bool:
        """Whether it is run in each round of a loop. In a `for` without a condition, the body stands in."""
        if self.form == "condition":
            return self.statement.kind in LOOPS
        parent = self.statement.parent
        return self.form == "statement" and parent is not None and parent.kind == "for" and parent.value is None

    def holds(self, start: int, end: int) -> bool:
        if start == end and self.start != self.end and self.form == "statement":
            return self.start < start < self.end  # what is put before or after a statement belongs to a gap
        if start == end and self.form == "gap":
            return start == self.start or self.unit.code[self.start : start + 1].isspace()
        return self.start <= start and end <= self.end

    def overlaps(self, other: "Slot") -> bool:
        return self.unit is other.unit and (self.holds(other.start, other.end) or other.holds(self.start, self.end))


class SlotChoice(NamedTuple):
    slot: Slot
    choice: int
    number: int = 0
    text: str = ""


class Schema:
    def __init__(self, units: Sequence[Unit]) -> None:
        self._units = {unit.file: unit for unit in units}
        self._bodies = {unit.file: [_slot_of(unit, each.body) for each in unit.functions] for unit in units}
        self.slots = [slot for bodies in self._bodies.values() for body in bodies for slot in _all_in(body)]
        for number, slot in enumerate(self.slots):
            slot.number = number
        self.size = 0
        """The characters that the choices have added."""

    def changes_by_slot(self, edit: Edit) -> dict[Slot, list[Change]]:
        """The slots that an edit changes, of which none is inside another. Empty if a change is outside them all."""
        found: defaultdict[Slot, list[Change]] = defaultdict(list)
        for change in edit.changes:
            if uses := self._uses_of_macro(edit.file, change):
                placed = [(slot, use) for use in uses if (slot := self._slot_for(edit.file, use))]
                placed = [(slot, use) for slot, use in placed if not slot.inner]  # not in a size or a label
            elif slot := self._slot_for(edit.file, change):
                placed = [(slot, change)]
            else:
                return {}
            for slot, each in placed:
                found[slot].append(each)
        for slot in sorted(found, key=lambda each: each.end - each.start):
            outer = next((each for each in found if each is not slot and each.holds(slot.start, slot.end)), None)
            if outer:
                found[outer] += found.pop(slot)
        return found

    def add(self, changes_by_slot: dict[Slot, list[Change]]) -> tuple[SlotChoice, ...]:
        """Makes choices of an edit's changes, and gives the picks that switch it on."""
        return tuple(self._pick(slot, changes) for slot, changes in changes_by_slot.items())

    def sources(self, left_out: Collection[tuple[int, int]] = ()) -> Files:
        """The files with every choice in them, but for those named by their slot and their number."""
        files = []
        for name, unit in self._units.items():
            allocators = _ALLOCATORS.keys() & outline_of(unit.source).calls - outline_of(unit.source).functions.keys()
            pieces, at = [*(f"void *{each}({_ALLOCATORS[each]});\n" for each in sorted(allocators)), _HEAD], 0
            if not is_unit(name):  # its own guard has been blanked, like every #if
                pieces.append("#pragma once\n")
            for function, body in zip(unit.functions, self._bodies[name], strict=True):
                # What a function gives when it ends without `return` would change with every choice.
                returns_a_number = function.declared.type.is_number and not function.declared.is_reference
                end = " return 0; }" if returns_a_number else " }"
                pieces += [unit.code[at : body.start], _COUNTING, _ENTRY, *_written(body, left_out), end]
                pieces.append(_END_OF_COUNTING)
                at = body.end
            files.append((name, "".join((*pieces, unit.code[at:]))))
        return tuple(files)

    def _uses_of_macro(self, file: str, change: Change) -> list[Change]:
        unit = self._units[file]
        name = next((name for name, macro in unit.macros.items() if macro.start == change.start), None)
        parts = (part for each in unit.functions for part in each.body.parts()) if name else ()
        uses = (part for part in parts if part.kind == "name" and part.mark.text == name and not part.variable)
        return [Change(part.start, part.end, f" {change.new}") for part in uses]

    def _slot_for(self, file: str, change: Change) -> Slot | None:
        found, slots = None, self._bodies[file]
        while inner := next((each for each in slots if each.holds(change.start, change.end)), None):
            is_body_of_a_switch = found and found.statement.kind == "switch" and inner.form == "statement"
            found, slots = found if is_body_of_a_switch else inner, inner.inner  # its labels must not stand twice
        return found

    def _pick(self, slot: Slot, changes: list[Change]) -> SlotChoice:
        number, text = 0, ""
        constants = _CONSTANT.findall(changes[0].new) if len(changes) == 1 and not slot.inner else []
        if len(constants) == 1:
            value = whole_value(constants[0])
            if value is not None or constants[0].startswith('"'):
                number, text = value or 0, text_in(constants[0]) if value is None else ""
                shared = f"grade_{'text' if value is None else 'number'}[{slot.number}]"
                if constants[0].startswith("'"):  # or `<<` would print its code
                    shared = f"(char){shared}"
                changes = [changes[0]._replace(new=_CONSTANT.sub(shared, changes[0].new))]
        code = slot.unit.code[slot.start : slot.end]
        for start, end, new in sorted(changes, reverse=True):
            code = code[: start - slot.start] + new + code[end - slot.start :]
        code = without_comments(code) if "/" in code else code
        code = " ".join(line.strip() for line in code.split("\n") if not line.lstrip().startswith("#"))
        if slot.form == "no value":
            code = code.removeprefix("=")
        if code not in slot.choices:
            slot.choices[code] = len(slot.choices) + 1
            self.size += len(code) + _CHARACTERS_PER_CHOICE
        return SlotChoice(slot, slot.choices[code], number, text)


def choice_on(line: str) -> tuple[int, int] | None:
    """The slot and the choice that this line of a schema's source holds."""
    found = _CHOICE.match(line)
    return (int(found[1]), int(found[2])) if found else None


def _all_in(slot: Slot) -> Iterator[Slot]:
    yield slot
    for inner in slot.inner:
        yield from _all_in(inner)


def _slot_of(unit: Unit, statement: Statement) -> Slot:
    slot = Slot("statement", statement.start, statement.end, unit, statement)
    slot.inner = sorted(_slots_in(unit, statement), key=lambda each: (each.start, each.end))
    return slot


def _slots_in(unit: Unit, statement: Statement) -> Iterator[Slot]:
    def gap(at: int) -> Slot:
        return Slot("gap", at, at, unit, statement)

    yield from _initial_values(unit, statement)
    if statement.kind in ("if", "switch", *LOOPS):
        test = "value" if statement.kind == "switch" else "condition"
        for form, part in (("action", statement.setup), (test, statement.value), ("action", statement.step)):
            if part:
                is_an_enum = form == "value" and not part.type.is_whole
                cast = f"(__typeof__({unit.text_of(part)}))" if is_an_enum else ""
                yield Slot(form, part.start, part.end, unit, statement, cast)
    if statement.kind == "block":
        yield gap(statement.first.end)
    for inner in statement.inner:
        yield from [_slot_of(unit, inner)] if inner.is_action else _initial_values(unit, inner)
        if statement.kind == "block" and inner.kind != "directive":
            yield gap(inner.end)


def _initial_values(unit: Unit, statement: Statement) -> Iterator[Slot]:
    for variable in statement.declared:
        is_scalar = variable.type.is_number or (variable.type.depth and not variable.is_array)
        if not is_scalar or variable.is_static or variable.is_function or variable.is_reference:
            continue
        is_typed = variable.type.depth and variable.type_span[0] < variable.type_span[1]
        cast = f"(__typeof__({variable.name.text}))" if is_typed else ""
        if variable.value is None and not _may_be_skipped(statement):
            yield Slot("no value", variable.end, variable.end, unit, statement, cast)
        elif variable.value and variable.value.kind != "opaque" and not _is_fixed(variable, unit):
            yield Slot("value", variable.value.start, variable.value.end, unit, statement, cast)


def _may_be_skipped(declaration: Statement) -> bool:
    """C++ lets no jump to a label pass a variable that has a first value."""
    others = declaration.parent.inner if declaration.parent else ()
    return any(each.kind == "label" and each.start > declaration.start for each in others)


def _is_fixed(variable: Variable, unit: Unit) -> bool:
    """Whether it is a constant that the compiler must know: for a label, a template or the length of a row."""
    name = re.escape(variable.name.text)
    return (
        variable.is_constant
        and re.search(rf"case\s+{name}\b|[<,]\s*{name}\s*>|\]\s*\[\s*{name}\b", unit.code) is not None
    )


def _form_of(slot: Slot) -> _Form:
    if slot.form == "no value":
        return _value_form(slot.cast, " = ", "0")
    return _value_form(slot.cast) if slot.form == "value" else _FORMS[slot.form]


def _written(slot: Slot, left_out: Collection[tuple[int, int]]) -> Iterator[str]:
    form, code, at = _form_of(slot), slot.unit.code, slot.start
    yield form.opening % slot.number
    for inner in slot.inner:
        yield code[at : inner.start]
        yield from _written(inner, left_out)
        at = inner.end
    yield code[at : slot.end] + form.after
    for text, choice in slot.choices.items():
        if (slot.number, choice) not in left_out:
            yield f"\n/*choice {slot.number} {choice}*/{form.choice % (choice, text)}\n"
    yield form.closing
