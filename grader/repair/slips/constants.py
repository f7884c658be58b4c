"""Slips in a constant, in the code or in a #define."""

import re
from collections.abc import Iterator

from grader.lang.expressions import COMPARISONS
from grader.lang.literals import quoted, text_in, whole_value
from grader.lang.tree import LOOPS, Expression, Type, Unit, Variable
from grader.repair.edits import Change, Edit
from grader.repair.slips.site import PRINTING_CALLS, Clues, Site, holds_a_character, is_target, targets_in

_LARGEST_INT = 2**31 - 1
_ROUND_NUMBERS = (0, 1, 2, 10, 60, 100)
_UNITS = (12, 24, 365, 400, 1000, 1024, 3600, 86400)

WORDS = {
    "constant": ("a constant has the wrong value", "Check `{old}` by hand, on a small example."),
    "starting-extreme": (
        "the search for a largest or smallest value has a bad start",
        "`{old}` itself wins if no value of the input beats it.",
    ),
    "fixed-value": ("a constant stands where the value depends on the input", "`{old}` is not right for every input."),
}


def macro_edits(unit: Unit, clues: Clues) -> Iterator[Edit]:
    for name, macro in unit.macros.items():
        for new, oddness in _other_constants(macro.value, clues).items():
            change = Change(macro.start, macro.start + len(macro.value), new)
            yield Edit("constant", unit.file, macro.line, (change,), name, oddness=oddness + 0.1)


def constant_edits(site: Site, part: Expression) -> Iterator[Edit]:
    text = site.text(part)
    macros = site.unit.macros
    is_printed = part.parent is not None and part.parent.called in PRINTING_CALLS
    for new, oddness in _other_constants(macros[text].value if text in macros else text, site.clues).items():
        if new in ("0", "1") and part.parent and part.parent.is_binary("*", "/", "%"):
            continue  # that would do away with the term, and not mend its value
        follows_sign = site.unit.code[part.start - 1] == "-" and new.startswith("-")
        kind = "text" if is_printed and new.startswith("'") else "constant"
        if (text.isdigit() and new == f"'{text}'") or (new.isdigit() and text == f"'{new}'"):
            if not (part.parent and holds_a_character(part.parent, site, apart_from=part)):
                continue
            kind = "digit-or-number"
        elif new == "EOF":
            if site.statement.kind not in LOOPS:
                continue
            kind = "end-of-input"
        is_the_usual_start = text == "0" and site.statement.kind == "for" and is_stored(part)
        oddness += 0.4 * (text in macros) + 0.1 * is_the_usual_start
        yield site.replacing(part, " " * follows_sign + new, kind, oddness)
    for name, macro in macros.items():
        is_alike = text in macros and macro.value.startswith("'") == macros[text].value.startswith("'")
        if is_alike:
            yield site.replacing(part, name, "constant", 1.2)
    if part.kind == "number":
        known = {site.text(each) for each in site.function.body.parts() if each.kind == "number"}
        for other in sorted(known)[:12]:
            yield site.replacing(part, other, "constant", 1.7)
    for extreme in _extremes_for(part, site):
        yield site.replacing(part, extreme, "starting-extreme", 1.65)
    not_yet_set = () if _is_in_test_of_for(part, site) else site.statement.declared
    for variable in site.variables if part.type.is_number else ():
        if variable.type.is_number and variable not in (*not_yet_set, compared_with(part)):
            is_left_untested = _is_in_test_of_for(part, site) and variable in _stepped_but_not_tested(site)
            yield site.replacing(part, variable.name.text, "fixed-value", 0.7 if is_left_untested else 1.7)
        elif variable.is_array and Type(variable.type.base, variable.type.depth - 1).is_number and is_stored(part):
            yield site.replacing(part, f"{variable.name.text}[0]", "fixed-value", 1.6)


def _is_in_test_of_for(part: Expression, site: Site) -> bool:
    test = site.statement.value
    return site.statement.kind == "for" and test is not None and part in test.walk()


def _stepped_but_not_tested(site: Site) -> set[Variable | None]:
    test, step = site.statement.value, site.statement.step
    stepped = {part.variable for part in step.walk() if is_target(part)} if step else set()
    return stepped - {part.variable for part in test.walk()} if test else set()


def is_never_read(variable: Variable, site: Site) -> bool:
    uses = [part for part in site.function.body.parts() if part.variable is variable]
    is_local = any(variable in each.declared for each in site.function.body.walk())
    return is_local and all(is_target(use) and use.parent and use.parent.mark.text == "=" for use in uses)


def compared_with(part: Expression) -> Variable | None:
    """The variable on the other side of its comparison. That in its place would only put the test out of action."""
    if part.parent is None or not part.parent.is_binary(*COMPARISONS):
        return None
    left, right = part.parent.parts
    return (right if left is part else left).variable


def _extremes_for(part: Expression, site: Site) -> tuple[str, ...]:
    """If it is the first value of a variable that keeps the largest or the smallest so far, those that cannot win."""
    declared = (each for each in site.statement.declared if each.value is part)
    variable = part.parent.parts[0].variable if part.parent and is_stored(part) else next(declared, None)
    for each in site.function.body.walk() if variable else ():
        is_compared = each.kind == "if" and each.value and variable in (term.variable for term in each.value.walk())
        if is_compared and variable in targets_in(each.inner[0]) and any(one.kind in LOOPS for one in each.around()):
            return f"-{_LARGEST_INT}", str(_LARGEST_INT)
    return ()


def is_stored(part: Expression) -> bool:
    return part.parent is None or part.parent.kind == "assignment"


def _other_constants(text: str, clues: Clues) -> dict[str, float]:
    """Constants that may have been meant, with the oddness of each."""
    value = whole_value(text)
    if text.startswith("'") or text == "EOF":
        others = {quoted(mark, "'"): 1.5 for mark in (*clues.printed_marks, *clues.given_marks, " ", "\n", "\0")}
        character = text_in(text) if value and value > 0 else ""
        if character.isalnum():
            near = (chr(ord(character) - 1), chr(ord(character) + 1), character.swapcase(), *"09azAZ")
            others = {quoted(each, "'"): 1.5 for each in near if each.isalnum()} | {"'\\0'": 1.5}
        elif text != "EOF":
            others["EOF"] = 1.1
        return others | ({character: 1} if character.isdigit() else {})
    if value is not None:
        others = {
            str(each): 1.9 for each in (*_ROUND_NUMBERS, value - 2, value + 2, value * 2, value // 10, value * 10)
        }
        others |= {str(each): 1.9 for each in _UNITS if value >= min(_UNITS)}
        others |= {str(-value): 1.5, str(value - 1): 1.2, str(value + 1): 1.2}
        return others | ({f"'{value}'": 1} if 0 <= value <= 9 else {})
    if decimal := re.fullmatch(r"(\d*\.(\d*))f?", text):
        number, places = float(decimal[1]), len(decimal[2])
        near_numbers = (number + 1, number - 1, number + 10**-places, number - 10**-places, number * 10, number / 10)
        swapped = {text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in range(len(decimal[1]) - 1)}
        near_texts = (repr(round(each, places + 1)) for each in near_numbers if each >= 0)
        return dict.fromkeys((*near_texts, *sorted(swapped)), 1.5)
    return {}
