"""Slips in comparisons and conditions."""

from collections.abc import Iterator

from grader.lang.expressions import COMPARISONS
from grader.lang.literals import quoted, whole_value
from grader.lang.tree import LOOPS, Expression, Variable
from grader.repair.edits import Change, Edit
from grader.repair.slips.site import Site, is_constant, is_target, joined, targets_in

_AT_THE_BOUND = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_OPPOSITES = {"<": (">", ">="), "<=": (">=", ">"), ">": ("<", "<="), ">=": ("<=", "<"), "==": ("!=",), "!=": ("==",)}
_CHARACTER_READERS = ("getchar", "getc", "fgetc")
_NEAR_VALUES = 12

WORDS = {
    "bound": ("a comparison is off at its boundary", "Think about `{old}` when the two sides are equal."),
    "comparison": ("a comparison uses the wrong operator", "Work out for which values `{old}` should be true."),
    "reversed-condition": ("a condition is the wrong way round", "Work out when `{old}` should be true."),
    "chained-comparison": (
        "two comparisons are chained",
        "In `{old}`, C compares the 0 or 1 of the first comparison with what follows. Each needs its own two sides.",
    ),
    "strings-compared": (
        "strings are compared with == or !=",
        "`{old}` compares where the two are kept, and not their letters. That takes strcmp, from <string.h>.",
    ),
    "letter-without-quotes": ("a letter lacks its quotes", "`{old}` is a variable. The letter is written '{old}'."),
    "comparison-for-assignment": ("== stands where a value should be assigned", "`{old}` changes nothing."),
    "forgotten-value": ("a condition leaves out a value", "Besides `{old}`, one more value must be treated alike."),
    "end-of-input": (
        "the end of the input is not noticed",
        "When nothing is left to read, getchar and scanf return EOF, and fgets NULL. Test for that first.",
    ),
    "and-or": ("&& and || are mixed up", "In `{old}`, must both sides be true, or is one enough?"),
    "needless-test": ("a condition has a test too many", "Think about what `{old}` lets in or shuts out."),
    "test-of-a-constant": (
        "a constant stands alone in a condition",
        "In `{old}`, each side of || or && is a test of its own, and any number but 0 is true.",
    ),
    "and-before-or": ("&& binds before ||", "Without brackets, `{old}` is not grouped as it reads."),
    "assignment-in-condition": ("a single = in a condition assigns; == compares", "`{old}` changes the variable."),
    "assigned-last": (
        "the result of a comparison is assigned",
        "In `{old}`, C compares first, and then assigns that 0 or 1. Brackets change the order.",
    ),
}


def condition_edits(site: Site) -> Iterator[Edit]:
    for part in site.parts:
        if part.is_binary(*COMPARISONS):
            yield from _comparison(site, part)
        if part.is_binary("&&", "||"):
            yield from _logic(site, part)
        if part.is_binary("&", "|"):
            yield site.with_mark(part, part.mark.text * 2, "operator", 1.5)
        if part.kind == "prefix" and part.mark.text == "!":
            yield site.with_mark(part, "", "reversed-condition", 1.2)
        if part.kind == "choice":
            for kept in part.parts[1:]:
                yield site.replacing(part, site.text(kept), "needless-test", 2, old=site.text(part.parts[0]))
        if _is_tested(part, site):
            yield from _test(site, part)
    statement = site.statement
    if statement.kind in ("if", *LOOPS) and statement.value:
        yield from _whole_condition(site, statement.value)


def _is_tested(part: Expression, site: Site) -> bool:
    """Whether only its truth is used."""
    part = part.with_brackets
    if part.parent is None:
        return part is site.statement.value and site.statement.kind in ("if", *LOOPS)
    return part.parent.is_binary("&&", "||") or (part.parent.kind == "choice" and part.parent.parts[0] is part)


def _comparison(site: Site, part: Expression) -> Iterator[Edit]:
    left, right = part.parts
    mark = part.mark.text
    for other in COMPARISONS:
        if other == _AT_THE_BOUND.get(mark):
            yield site.with_mark(part, other, "bound", 0.8)
        elif other in _OPPOSITES[mark]:
            yield site.with_mark(part, other, "reversed-condition", 1.1 + 0.1 * _OPPOSITES[mark].index(other))
        else:
            tests_a_character = right.kind == "character" and mark in ("==", "!=")
            yield site.with_mark(part, other, "comparison", 2.4 if tests_a_character else 1.4)
    if left.is_binary(*COMPARISONS):
        both = f"{site.text(left)} && {site.text(left.parts[1])} {mark} {site.text(right)}"
        yield site.rewriting(part, both, "&&", "chained-comparison", 0.3)
    if mark in ("==", "!=") and left.type == right.type == ("char", 1):
        compared = f"strcmp({site.text(left)}, {site.text(right)}) {mark} 0"
        yield site.replacing(part, compared, "strings-compared", 0.3)
    if (
        left.type == ("char", 0)
        and right.variable
        and len(right.mark.text) == 1
        and _is_never_set(right.variable, site)
    ):
        yield site.replacing(right, quoted(right.mark.text, "'"), "letter-without-quotes", 0.2)
    if part.parent is None and site.statement.kind == "expression" and mark == "==":
        yield site.with_mark(part, "=", "comparison-for-assignment", 0.3)
    if mark in ("==", "!=") and is_constant(right, site.unit):
        yield from _further_values(site, part)


def _is_never_set(variable: Variable, site: Site) -> bool:
    return variable.value is None and variable not in (*site.function.parameters, *targets_in(site.function.body))


def _further_values(site: Site, part: Expression) -> Iterator[Edit]:
    """A list such as `x == 2 || x == 3` lacks a value."""
    left, right = part.parts
    joiner = "||" if part.mark.text == "==" else "&&"
    name = left.bare.parts[0] if left.bare.kind == "assignment" else left
    if any(each.kind in ("call", "postfix", "assignment") for each in name.walk()):
        return
    term = part.with_brackets
    is_listed = term.parent is not None and term.parent.is_binary(joiner)
    if is_listed and term.parent and term.parent.parts[1] is not term:
        return

    def with_value(other: str, kind: str, oddness: float) -> Edit:
        test = f"{site.text(name)} {part.mark.text} {other}"
        if is_listed and term is not part:
            return site.rewriting(term, f"{site.text(term)} {joiner} ({test})", joiner, kind, oddness)
        return site.rewriting(part, f"{site.text(part)} {joiner} {test}", joiner, kind, oddness)

    value = whole_value(site.text(right))
    values: dict[str, float] = {}
    if right.kind == "character" or site.text(right) == "EOF":
        values = {quoted(mark, "'"): 1.9 for mark in (*site.clues.given_marks, " ", "\n")}
        if value and value > 0 and chr(value).isalpha():
            values[quoted(chr(value).swapcase(), "'")] = 1.2
            values |= {quoted(vowel, "'"): 1.6 for vowel in "aeiouAEIOU" if is_listed and chr(value) in "aeiouAEIOU"}
    elif value is not None and is_listed:
        values = {str(each): 1.7 for each in range(value - _NEAR_VALUES, value + _NEAR_VALUES + 1)}
    for other, oddness in values.items():
        yield with_value(other, "forgotten-value", oddness)
    reads = any(each.called in _CHARACTER_READERS for each in site.function.body.parts())
    if reads and right.kind == "character":
        yield with_value("EOF", "end-of-input", 0.6 if site.statement.kind in LOOPS else 1)


def _logic(site: Site, part: Expression) -> Iterator[Edit]:
    left, right = part.parts
    mark = part.mark.text
    other = "||" if mark == "&&" else "&&"
    yield site.with_mark(part, other, "and-or", 1)
    yield site.replacing(part, site.text(left), "needless-test", 1.8, old=site.text(right))
    yield site.replacing(part, site.text(right), "needless-test", 1.8, old=site.text(left))
    if part.parent and part.parent.is_binary(mark):
        return
    first, *rest = joined(part, mark)
    if len(rest) > 1:
        yield site.rewriting(part, f" {other} ".join(map(site.text, (first, *rest))), other, "and-or", 1.1)
    if first.bare.is_binary("==", "!=") and any(is_constant(each, site.unit) for each in rest):
        head = f"{site.text(first.bare.parts[0])} {first.bare.mark.text} "
        terms = [head * is_constant(each, site.unit) + site.text(each) for each in (first, *rest)]
        joiner = "||" if first.bare.mark.text == "==" else "&&"
        yield site.rewriting(part, f" {joiner} ".join(terms), joiner, "test-of-a-constant", 0.3)
    if mark == "||" and first.is_binary("&&"):
        choices = " || ".join(map(site.text, (first.parts[1], *rest)))
        yield site.replacing(part, f"{site.text(first.parts[0])} && ({choices})", "and-before-or", 0.5)
    if mark == "||" and rest[-1].is_binary("&&"):
        last, *then = joined(rest[-1], "&&")
        choices = " || ".join(map(site.text, (first, *rest[:-1], last)))
        yield site.replacing(part, " && ".join((f"({choices})", *map(site.text, then))), "and-before-or", 0.5)


def _test(site: Site, part: Expression) -> Iterator[Edit]:
    if part.kind == "assignment" and part.mark.text == "=":
        target, value = part.parts
        yield site.with_mark(part, "==", "assignment-in-condition", 0.3)
        compared = next((each for each in value.walk() if each.is_binary(*COMPARISONS)), None)
        if compared and compared.start == value.start:
            first = compared.parts[0]
            rest = site.unit.code[first.end : part.end]
            yield site.replacing(part, f"({site.text(target)} = {site.text(first)}){rest}", "assigned-last", 0.3)
    elif part.kind in ("name", "call", "index", "member"):
        yield site.replacing(part, f"!{site.text(part)}", "reversed-condition", 1.2)


def _whole_condition(site: Site, test: Expression) -> Iterator[Edit]:
    if test.bare.is_binary("&&", "||"):
        yield site.replacing(test, f"!({site.text(test)})", "reversed-condition", 1.6)
    statement = site.statement
    if statement.kind == "if" and statement.otherwise is None:
        yield site.edit("needless-test", 1.8, Change(statement.start, statement.head_end, ""), old=site.text(test))
    if statement.otherwise:
        yield site.edit("needless-test", 2.2, Change(statement.start, statement.otherwise.end, ""), old=site.text(test))
    if statement.kind not in LOOPS:
        return
    if any(each.kind in ("break", "return") for each in statement.walk()):
        yield site.replacing(test, "1", "needless-test", 2)
    for part in site.statement.parts():
        read = part.parent.parts[0] if part.parent and part.parent.kind == "assignment" else None
        if part.called in _CHARACTER_READERS and read and is_target(read) and "EOF" not in site.text(test):
            longer = f"{site.operand(test, '&&')} && {site.text(read)} != EOF"
            yield site.replacing(test, longer, "end-of-input", 0.9)
