"""Slips in what is worked out: operators, constants, variables, brackets and casts."""

import re
from collections.abc import Iterator
from itertools import pairwise

from grader.repair.edits import Change, Edit
from grader.repair.literals import quoted, text_in, whole_value
from grader.repair.reading import BINDING, COMPARISONS
from grader.repair.slips.site import PRINTING_CALLS, Clues, Site, holds_a_character, is_constant, is_target, targets_in
from grader.repair.tree import LOOPS, Expression, Type, Unit, Variable

_ARITHMETIC = ("+", "-", "*", "/", "%")
_OTHER_OPERATORS = {
    "+": {"-": 1.3, "*": 1.6},
    "-": {"+": 1.3},
    "*": {"+": 1.6, "/": 1.4},
    "/": {"%": 1.1, "*": 1.4},
    "%": {"/": 1.1},
    "&": {"%": 1.2},
    "+=": {"-=": 1.2, "*=": 1.6},
    "-=": {"+=": 1.2},
    "*=": {"+=": 1.6},
    "/=": {"%=": 1.2, "*=": 1.6},
    "%=": {"/=": 1.1},
    "++": {"--": 1.2},
    "--": {"++": 1.2},
}
_OTHER_FUNCTIONS = {
    "abs": ("fabs",),
    "floor": ("ceil", "round"),
    "ceil": ("floor", "round"),
    "toupper": ("tolower",),
    "tolower": ("toupper",),
    "isupper": ("islower", "isalpha"),
    "islower": ("isupper", "isalpha"),
    "isalpha": ("isalnum",),
    "isalnum": ("isalpha",),
    "atoi": ("atof", "atol"),
    "strcpy": ("strcat",),
    "strcat": ("strcpy",),
}
_LARGEST_INT = 2**31 - 1
_ROUND_NUMBERS = (0, 1, 2, 10, 60, 100)
_UNITS = (12, 24, 365, 400, 1000, 1024, 3600, 86400)


def value_edits(site: Site) -> Iterator[Edit]:
    for part in site.parts:
        if part.kind in ("binary", "assignment", "prefix", "postfix"):
            yield from _operators(site, part)
        if part.is_binary(*_ARITHMETIC):
            yield from _arithmetic(site, part)
        if part.kind == "assignment":
            yield from _assignment(site, part)
        if part.kind == "call":
            yield from _call(site, part)
        if part.kind == "member":
            for other in site.unit.members.get(part.mark.text, ()):
                if other.type == part.type:
                    yield site.with_mark(part, other.name.text, "variable", 1.3)
        is_fetched = part.kind in ("index", "member") or (part.kind == "prefix" and part.mark.text == "*")
        if is_fetched and part.type.is_number and not is_target(part):
            for spare in (each for each in site.variables if each.type == part.type and _is_never_read(each, site)):
                yield site.replacing(part, spare.name.text, "variable", 1.2)
        if part.is_binary(*COMPARISONS) and all(each.kind == "member" for each in part.parts):
            yield from _other_members(site, *part.parts)
        if part.kind == "cast" and part.type.is_number:
            yield from _cast(site, part)
        if is_constant(part, site.unit) and not (part.parent and is_constant(part.parent, site.unit)):
            yield from _constant(site, part)
        elif part.variable and not part.variable.is_function:
            yield from _variable(site, part)
        if part.type.is_whole and not is_constant(part, site.unit) and _may_be_off(part, site):
            yield from _off_by_one(site, part)
    statement = site.statement
    for part in filter(None, (statement.step, statement.value if statement.kind == "expression" else None)):
        if part.is_binary(*_ARITHMETIC) and part.parts[0].kind in ("name", "index"):
            yield site.with_mark(part, f"{part.mark.text}=", "result-unused", 0.3)
        if part.called in ("toupper", "tolower", "abs", "fabs") and len(part.parts) == 2:
            yield site.replacing(part, f"{site.text(part.parts[1])} = {site.text(part)}", "result-unused", 0.3)


def macro_edits(unit: Unit, clues: Clues) -> Iterator[Edit]:
    for name, macro in unit.macros.items():
        for new, oddness in _other_constants(macro.value, clues).items():
            change = Change(macro.start, macro.start + len(macro.value), new)
            yield Edit("constant", unit.file, macro.line, (change,), name, oddness=oddness + 0.1)


def _other_members(site: Site, left: Expression, right: Expression) -> Iterator[Edit]:
    """Two structs are compared by the wrong member."""
    for other in site.unit.members.get(left.mark.text, ()) if left.mark.text == right.mark.text else ():
        if other.type.is_number:
            changes = (Change(each.mark.start, each.mark.end, other.name.text) for each in (left, right))
            yield site.edit("variable", 1.3, *changes, old=left.mark.text)


def _operators(site: Site, part: Expression) -> Iterator[Edit]:
    is_sign = part.kind == "prefix" and part.mark.text not in ("++", "--")
    if is_sign and part.mark.text == "-" and not is_constant(part, site.unit):
        yield site.with_mark(part, "", "operator", 1.5)
    are_whole = all(each.type.is_whole for each in part.parts)
    are_numbers = all(each.type.is_number for each in part.parts)
    for other, oddness in _OTHER_OPERATORS.get("" if is_sign else part.mark.text, {}).items():
        if are_whole or (are_numbers and "%" not in other) or other in ("++", "--"):
            yield site.with_mark(part, other, "operator", oddness)
    inner = site.text(part.parts[0])
    stands_alone = part.parent is None and (site.statement.kind == "expression" or part is site.statement.step)
    is_used = not stands_alone
    if part.kind == "postfix" and is_used:
        yield site.replacing(part, f"{part.mark.text}{inner}", "step-too-late", 1.4)
        yield site.rewriting(part, f"{inner} {part.mark.text[0]} 1", "+", "step-too-late", 1.3)
    if part.kind == "prefix" and not is_sign and is_used:
        yield site.replacing(part, f"{inner}{part.mark.text}", "step-too-early", 1.4)
    if part.kind == "prefix" and part.mark.text == "*" and part.parts[0].kind == "postfix":
        step = part.parts[0]
        yield site.replacing(part, f"(*{site.text(step.parts[0])}){step.mark.text}", "brackets", 0.6)
    if part.is_binary("^") and is_constant(part.parts[1], site.unit) and site.text(part.parts[1]) == "2":
        base = site.operand(part.parts[0], "*")
        yield site.replacing(part, f"{base} * {base}", "no-power", 0.3)


def _arithmetic(site: Site, part: Expression) -> Iterator[Edit]:
    left, right = part.parts
    mark = part.mark.text
    if mark == "/" and left.type.is_whole and right.type.is_whole:
        first = f"{site.text(left)}.0" if left.kind == "number" else f"(double){site.text(left)}"
        if right.kind == "number" and left.kind != "number":
            yield site.replacing(part, f"{site.text(left)} / {site.text(right)}.0", "whole-division", 0.7)
        else:
            yield site.replacing(part, f"{first} / {site.text(right)}", "whole-division", 0.7)
    if mark == "*" and left.type == right.type == Type("int"):
        yield site.replacing(part, f"(long){site.text(part)}", "narrow-type", 1.9)
    if mark in ("-", "/", "%") and left.type.is_number and right.type.is_number and left.kind != "binary":
        yield site.replacing(part, f"{site.operand(right, '*')} {mark} {site.text(left)}", "swapped", 1.4)
    for kept, dropped in ((left, right), (right, left)):
        is_one = site.text(dropped) == "1" and mark in ("+", "-")
        kind, oddness = ("off-by-one", 1.1) if is_one else ("needless-term", 2.1)
        yield site.replacing(part, site.text(kept), kind, oddness, old="" if is_one else site.text(dropped))
    if left.is_binary(*_ARITHMETIC) and (BINDING[left.mark.text] > BINDING[mark] or left.mark.text in ("-", "/", "%")):
        new = f"{site.text(left.parts[0])} {left.mark.text} ({site.text(left.parts[1])} {mark} {site.text(right)})"
        yield site.replacing(part, new, "brackets", 1.2)
    if right.is_binary(*_ARITHMETIC):
        first_term = right
        while first_term.is_binary(*_ARITHMETIC):
            first_term = first_term.parts[0]
        rest = site.unit.code[first_term.end : part.end]
        yield site.replacing(part, f"({site.text(left)} {mark} {site.text(first_term)}){rest}", "brackets", 1)


def _assignment(site: Site, part: Expression) -> Iterator[Edit]:
    target, value = part.parts
    if not (target.type.is_number and value.type.is_number):
        return
    if part.mark.text != "=":
        yield site.with_mark(part, "=", "added-not-replaced", 1.5)
    elif site.text(value)[0] in "+-" and value.start == part.mark.end:
        change = Change(part.mark.start, value.start + 1, f"{site.text(value)[0]}=")
        yield site.edit("reversed-assignment", 0.3, change, old=f"={site.text(value)[0]}")
    elif site.loop and site.text(target) not in map(site.text, value.walk()):
        yield site.edit("replaced-not-added", 1, Change(part.mark.start, part.mark.end, "+="), old=site.text(target))
        yield site.edit("replaced-not-added", 1.5, Change(part.mark.start, part.mark.end, "*="), old=site.text(target))
    elif target.kind != "name" and site.text(target) not in map(site.text, value.walk()):  # it outlives the call
        yield site.edit(
            "replaced-not-changed", 1.2, Change(part.mark.start, part.mark.end, "+="), old=site.text(target)
        )
    if part.mark.text == "=" and value.kind in ("name", "index", "member") and not is_constant(value, site.unit):
        yield site.replacing(part, f"{site.text(value)} = {site.text(target)}", "swapped", 1.2)


def _call(site: Site, call: Expression) -> Iterator[Edit]:
    callee, *arguments = call.parts
    for other in _OTHER_FUNCTIONS.get(call.called, ()):
        yield site.replacing(callee, other, "function", 1.2)
    for one, other_one in pairwise(arguments):
        are_texts = "text" in (one.kind, other_one.kind) and call.called.endswith("printf")
        if one.type.base and _are_alike(one.type, other_one.type) and not are_texts:
            change = Change(one.start, other_one.end, f"{site.text(other_one)}, {site.text(one)}")
            yield site.edit("swapped", 1.9 if call.called.endswith("scanf") else 1.1, change, old=site.text(call))
    if callee.variable and call.parent:  # its result may be in a variable already
        for variable in site.variables:
            if variable.type == call.type:
                yield site.replacing(call, variable.name.text, "called-again", 1.9)
    if callee.variable and call.parent is None and site.statement.kind == "expression" and call.type.base != "void":
        if callee.variable.name.text == site.function.declared.name.text:
            yield site.replacing(call, f"return {site.text(call)}", "result-unused", 0.4)
        for variable in site.variables:
            if variable.type == call.type and not variable.is_array:
                for mark, oddness in {"=": 1, "+=": 1.2}.items() if call.type.is_number else [("=", 1)]:
                    yield site.replacing(
                        call, f"{variable.name.text} {mark} {site.text(call)}", "result-unused", oddness
                    )


def _cast(site: Site, cast: Expression) -> Iterator[Edit]:
    inner = cast.parts[0]
    yield site.replacing(cast, site.text(inner), "needless-cast", 1.6)
    if cast.type.is_floating and inner.kind == "brackets" and inner.bare.is_binary("/"):
        yield site.replacing(cast, f"({cast.type.base}){site.text(inner.bare)}", "whole-division", 0.4)


def _constant(site: Site, part: Expression) -> Iterator[Edit]:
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
        is_the_usual_start = text == "0" and site.statement.kind == "for" and _is_stored(part)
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
    for variable in site.variables if part.type.is_number else ():
        if variable.type.is_number and variable not in (*site.statement.declared, _compared_with(part)):
            yield site.replacing(part, variable.name.text, "fixed-value", 1.7)
        elif variable.is_array and Type(variable.type.base, variable.type.depth - 1).is_number and _is_stored(part):
            yield site.replacing(part, f"{variable.name.text}[0]", "fixed-value", 1.6)


def _is_never_read(variable: Variable, site: Site) -> bool:
    uses = [part for part in site.function.body.parts() if part.variable is variable]
    is_local = any(variable in each.declared for each in site.function.body.walk())
    return is_local and all(is_target(use) and use.parent and use.parent.mark.text == "=" for use in uses)


def _compared_with(part: Expression) -> Variable | None:
    """With that in its place, the test would only be put out of action."""
    if part.parent is None or not part.parent.is_binary(*COMPARISONS):
        return None
    left, right = part.parent.parts
    return (right if left is part else left).variable


def _extremes_for(part: Expression, site: Site) -> tuple[str, ...]:
    """If it is the first value of a variable that keeps the largest or the smallest so far, those that cannot win."""
    declared = (each for each in site.statement.declared if each.value is part)
    variable = part.parent.parts[0].variable if part.parent and _is_stored(part) else next(declared, None)
    for each in site.function.body.walk() if variable else ():
        is_compared = each.kind == "if" and each.value and variable in (term.variable for term in each.value.walk())
        if is_compared and variable in targets_in(each.inner[0]) and any(one.kind in LOOPS for one in each.around()):
            return f"-{_LARGEST_INT}", str(_LARGEST_INT)
    return ()


def _is_stored(part: Expression) -> bool:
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


def _are_alike(one: Type, other: Type) -> bool:
    return one == other or (one.is_number and other.is_number)


def _variable(site: Site, part: Expression) -> Iterator[Edit]:
    not_yet_set = site.statement.declared[-1:] if site.statement.kind != "for" else ()
    for other in site.variables:
        is_unwritable = is_target(part) and (other.is_constant or other.is_array)
        are_whole = part.type.is_whole and other.type.is_whole
        are_tested_pointers = bool(other.type.depth and part.type.depth) and _is_compared_with_null(part)
        is_fit = (
            other.type == part.type
            or are_whole
            or are_tested_pointers
            or (part.type.is_floating and other.type.is_number)
        )
        if is_fit and not is_unwritable and other not in (*not_yet_set, _compared_with(part)):
            yield site.replacing(part, other.name.text, "variable", 1.3 if other.type == part.type else 1.7)
    if not part.type.is_number or is_target(part):
        return
    if _is_stored(part) or (part.parent and part.parent.is_binary(*COMPARISONS)):
        for constant in ("0", "1"):
            yield site.replacing(part, constant, "variable", 2)
    is_added = part.parent is not None and (part.parent.is_binary(*_ARITHMETIC) or part.parent.kind == "assignment")
    if part.type.is_whole and is_added and holds_a_character(part, site):
        yield site.rewriting(part, f"{site.text(part)} - '0'", "-", "digit-or-number", 1.1)
    if part.type.is_floating and part.parent and part.parent.called in PRINTING_CALLS and _is_a_sum(part, site):
        for count in (each for each in site.variables if each.type.is_number and each is not part.variable):
            yield site.replacing(part, f"{site.text(part)} / {count.name.text}", "sum-for-mean", 1.8)


def _is_compared_with_null(part: Expression) -> bool:
    return part.parent is not None and part.parent.is_binary("==", "!=") and part.parent.parts[1].mark.text == "NULL"


def _is_a_sum(part: Expression, site: Site) -> bool:
    changes = (each for each in site.function.body.parts() if each.kind == "assignment")
    own = (each for each in changes if each.parts[0].variable is part.variable)
    return any(each.mark.text == "+=" or each.parts[1].is_binary("+") for each in own)


def _may_be_off(part: Expression, site: Site) -> bool:
    """Whether it is a whole bound, index, argument or result."""
    parent = part.parent
    is_a_test = part.is_binary(*COMPARISONS, "&&", "||")
    is_called = parent is not None and parent.kind == "call" and parent.parts[0] is part
    if is_target(part) or is_a_test or is_called or part.kind in ("assignment", "postfix", "brackets"):
        return False
    if parent is None:
        return site.statement.kind == "return" or bool(site.statement.declared)
    if parent.is_binary("==", "!=") and parent.parts[0] is part:
        return not is_constant(parent.parts[1], site.unit)
    if parent.is_binary(*COMPARISONS):
        return parent.parts[1] is part
    return parent.kind in ("index", "call", "assignment") or (parent.is_binary("/", "*") and part.kind == "name")


def _off_by_one(site: Site, part: Expression) -> Iterator[Edit]:
    for sign in "+-":
        yield site.rewriting(part, f"{site.operand(part, '+')} {sign} 1", "+", "off-by-one", 1.5)
