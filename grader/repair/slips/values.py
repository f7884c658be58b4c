"""Slips in what is worked out: operators, constants, variables, brackets and casts."""

from collections.abc import Iterator
from itertools import pairwise

from grader.lang.expressions import BINDING, COMPARISONS
from grader.lang.tree import Expression, Type
from grader.repair.edits import Change, Edit
from grader.repair.slips.constants import compared_with, constant_edits, is_never_read, is_stored
from grader.repair.slips.site import PRINTING_CALLS, Site, holds_a_character, is_constant, is_target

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

WORDS = {
    "operator": ("a calculation uses the wrong operator", "Check `{old}` by hand."),
    "variable": ("the wrong variable is used", "Is `{old}` the one that is meant here?"),
    "result-unused": ("a result is worked out and then dropped", "Nothing keeps the value of `{old}`."),
    "step-too-late": ("a value is used before it is stepped", "`{old}` gives the old value, and then changes it."),
    "step-too-early": (
        "a value is stepped before it is used",
        "`{old}` changes the variable, and gives the new value.",
    ),
    "brackets": ("a calculation lacks brackets", "Check in which order C works out `{old}`."),
    "no-power": ("^ is no power in C", "In `{old}` it combines the bits of two numbers."),
    "whole-division": (
        "a division of whole numbers drops the fraction",
        "In `{old}` both sides of the / are whole, and so is its result, wherever that is kept.",
    ),
    "narrow-type": ("a type cannot hold all that it must", "Think about which values `{old}` can take."),
    "swapped": ("two things stand in each other's place", "Check the order in `{old}`."),
    "off-by-one": ("a value is off by one", "Check `{old}` by hand, on a small example."),
    "needless-term": ("a calculation has a term too many", "Is `{old}` needed here?"),
    "added-not-replaced": ("a variable keeps its old value as a part of the new", "Check what `{old}` starts from."),
    "reversed-assignment": (
        "the two signs of an operator are swapped",
        "`{old}` is a plain assignment, and then a sign.",
    ),
    "replaced-not-added": (
        "a variable is replaced in each round, when it should build up",
        "What `{old}` held from the earlier rounds is lost here.",
    ),
    "replaced-not-changed": (
        "a value is replaced, when it should be added to",
        "What `{old}` held before is lost here.",
    ),
    "function": ("the wrong function is called", "Look up what `{old}` does."),
    "called-again": (
        "a function is called again where its earlier result is meant",
        "Each `{old}` does the work anew, and can give another result.",
    ),
    "needless-cast": ("a cast changes a value that should stay", "Check what `{old}` gives."),
    "digit-or-number": ("a digit and a number are mixed up", "The character '7' is not the number 7, but its code."),
    "sum-for-mean": ("a sum is printed where a mean is due", "`{old}` has only been added up."),
}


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
            for spare in (each for each in site.variables if each.type == part.type and is_never_read(each, site)):
                yield site.replacing(part, spare.name.text, "variable", 1.2)
        if part.is_binary(*COMPARISONS) and all(each.kind == "member" for each in part.parts):
            yield from _other_members(site, *part.parts)
        if part.kind == "cast" and part.type.is_number:
            yield from _cast(site, part)
        if is_constant(part, site.unit) and not (part.parent and is_constant(part.parent, site.unit)):
            yield from constant_edits(site, part)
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
        if is_fit and not is_unwritable and other not in (*not_yet_set, compared_with(part)):
            yield site.replacing(part, other.name.text, "variable", 1.3 if other.type == part.type else 1.7)
    if not part.type.is_number or is_target(part):
        return
    if is_stored(part) or (part.parent and part.parent.is_binary(*COMPARISONS)):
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
