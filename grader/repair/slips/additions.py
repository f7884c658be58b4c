"""Forgotten statements: a `break`, a step, a new start, a line break, or one of the program's own, once more."""

from collections.abc import Iterator

from grader.lang.tree import LOOPS, Expression, Scope, Statement
from grader.repair.edits import Change, Edit
from grader.repair.slips.formats import code_for
from grader.repair.slips.idioms import printing_line_of, printing_text
from grader.repair.slips.site import (
    JUMPS,
    PRINTING_CALLS,
    READING_CALLS,
    Site,
    at_end_of,
    at_start_of,
    calls_any,
    fits_in,
    in_place_of,
    is_constant,
    is_known_in,
    joined,
    scope_outside,
    size_of,
    targets_in,
    variables_in,
)

_MOST_COPIED_CHARACTERS = 160
"""Without white space."""

_CLEARING_INPUT = ("fflush(stdin)", "rewind(stdin)")

_Addition = tuple[str, str, float]
"""A statement, the kind of slip that it mends, and its oddness."""

WORDS = {
    "skipped-step": ("continue skips the step of its loop", "The last statement of the loop is then not reached."),
    "input-flushed": (
        "the rest of the line is not thrown away",
        "`{old}` only does that on some systems, and not here. Read the rest of the line, up to its '\\n'.",
    ),
    "missing-line-break": ("a line break is missing", "Nothing ends the line after this."),
    "missing-space": ("a space is missing", "What is printed here runs into what comes next."),
    "missing-return": ("it goes on where it should return", "After this, the rest of the function still runs."),
    "unchecked-null": (
        "a pointer that may be NULL is not checked",
        "This call gives NULL when it fails. Test `{old}` before it is used.",
    ),
    "missing-break": ("a break is missing", "After this it goes on, into the next case or the next round."),
    "missing-continue": ("it goes on with a round that should be over", "After this, the rest of the loop still runs."),
    "missing-step": ("a variable is not stepped", "`{old}` should change here."),
    "missing-update": ("the best value so far is not kept", "`{old}` is compared in each round, and never changes."),
    "missing-read": ("the next input is not read", "The loop goes on with the value that it had."),
    "missing-output": ("something is not printed", "It is due after this."),
    "returned-not-printed": (
        "a result is returned from main, and not printed",
        "What main returns is the exit status. `{old}` never reaches the screen.",
    ),
    "missing-reset": ("a variable does not start afresh", "Here `{old}` still holds its value from before."),
    "missing-result": ("a function ends without returning its result", "Its caller gets a value by chance."),
    "missing-terminator": ("a string is not ended", "After its last character, a string needs a '\\0'."),
    "kept-newline": ("the line break stays in the text that is read", "fgets keeps the '\\n' at the end of the line."),
    "last-one-left": (
        "the last item is not dealt with",
        "The loop ends before it has done for it what it does for the others.",
    ),
}


def addition_edits(site: Site) -> Iterator[Edit]:
    statement = site.statement
    if statement.kind in ("if", *LOOPS):
        for body in (each for each in statement.inner if each.kind not in ("if", "empty") or statement.kind != "if"):
            last = body.inner[-1] if body.kind == "block" and body.inner else body
            if last.kind not in JUMPS:
                for text, kind, oddness in _at_end_of_body(site, last.scope):
                    yield site.edit(kind, oddness, *at_end_of(body, text), old=_subject_of(text), at=last.end - 1)
    if statement.kind in LOOPS and statement.inner[0].kind == "block":
        for text, kind, oddness in _new_starts(site, statement, statement.scope):
            yield site.edit(kind, oddness - 0.3, *at_start_of(statement.inner[0], text), old=_subject_of(text))
    if statement.parent and statement.parent.kind == "block" and statement.kind not in (*JUMPS, "label", "directive"):
        for text, kind, oddness in _after(site):
            change = Change(statement.end, statement.end, f" {text}")
            yield site.edit(kind, oddness, change, old=_subject_of(text))
        for pointer in _may_be_null(site):
            leaving = "return 1;" if site.function.declared.name.text == "main" else _returning(site)
            change = Change(statement.end, statement.end, f" if (!{pointer}) {leaving}")
            yield site.edit("unchecked-null", 0.4, change, old=pointer)
    if statement.kind == "return" and statement.value and site.function.declared.name.text == "main":
        yield from _printed_instead(site, statement.value)
    if statement.kind == "expression" and statement.value and (end := _end_of_input_for(site, statement.value)):
        change = in_place_of(statement, f"if ({site.text(statement.value)} == {end}) break;")
        yield site.edit("end-of-input", 0.5 if _follows_feof(site) else 1.6, change)
    if statement.value and site.text(statement.value).replace(" ", "") in _CLEARING_INPUT:
        change = in_place_of(statement, 'scanf("%*[^\\n]"); getchar();')
        yield site.edit("input-flushed", 0.1, change, old=site.text(statement.value))
    if statement.kind == "continue" and site.loop:
        for step in _steps_and_reads(site.loop, statement.scope):
            change = in_place_of(statement, f"{site.text(step)} continue;")
            yield site.edit("skipped-step", 1, change)


def _may_be_null(site: Site) -> Iterator[str]:
    """The pointers that the statement sets by a call that can fail."""
    values = [(each.name.text, each.value) for each in site.statement.declared]
    values += [(site.text(part.parts[0]), part.parts[1]) for part in site.parts if part.kind == "assignment"]
    for pointer, value in values:
        if value and any(part.called in ("malloc", "calloc", "realloc", "fopen") for part in value.walk()):
            yield pointer


def _end_of_input_for(site: Site, read: Expression) -> str:
    """What this call gives at the end of the input, if its loop may need to know."""
    if read.called in ("scanf", "fscanf", "fgets") and (_feeds_its_loop(site) or _follows_feof(site)):
        return "NULL" if read.called == "fgets" else "EOF"
    return ""


def _follows_feof(site: Site) -> bool:
    test = site.loop.value if site.loop else None
    return test is not None and any(part.called == "feof" for part in test.walk())


def _feeds_its_loop(site: Site) -> bool:
    """Whether the statement sets what its loop tests, or that loop tests no variable."""
    if site.loop is None:
        return False
    tested = {part.variable for part in site.loop.value.walk() if part.variable} if site.loop.value else set()
    return not tested or not tested.isdisjoint(targets_in(site.statement))


def _printed_instead(site: Site, result: Expression) -> Iterator[Edit]:
    if code_for(result.type) and not is_constant(result, site.unit):
        change = in_place_of(site.statement, f"{printing_line_of(site.text(result), result.type, site)} return 0;")
        yield site.edit("returned-not-printed", 0.7, change, old=site.text(result))


def _subject_of(text: str) -> str:
    return text.partition(" ")[0].rstrip("+-;")


def _separators(site: Site, oddness: float) -> Iterator[_Addition]:
    yield printing_text("\n", site), "missing-line-break", oddness
    for mark in (each for each in " \t" if each in site.clues.printed_marks):
        yield printing_text(mark, site), "missing-space", oddness + 0.2


def _returning(site: Site) -> str:
    return "return;" if site.function.declared.type == ("void", 0) else "return 0;"


def _at_end_of_body(site: Site, scope: Scope) -> Iterator[_Addition]:
    statement = site.statement
    loop = statement if statement.kind in LOOPS else site.loop
    yield from _separators(site, 1.5)
    if statement.kind == "if":
        yield _returning(site), "missing-return", 1.4
        if site.function.declared.name.text == "main":
            yield "return 1;", "missing-return", 1.5
        if loop:
            yield "break;", "missing-break", 1.3
            yield "continue;", "missing-continue", 1.6
    if loop is None:
        return
    if statement.kind == "if" and statement.value:
        yield from _new_records(site, statement.value, loop)
    tested = [part.variable for part in loop.value.walk()] if loop.value else []
    for variable in variables_in(scope):
        name = variable.name.text
        if variable.type.is_whole and not variable.is_constant:
            is_forgotten = loop is statement and variable in tested and variable not in targets_in(loop)
            if variable not in targets_in(loop) or (statement.kind == "if" and variable in tested):
                yield f"{name}++;", "missing-step", 0.8 if is_forgotten else 2
                yield f"{name}--;", "missing-step", 0.9 if is_forgotten else 2.1
    yield from _new_starts(site, loop, scope)
    for other in site.function.body.walk():
        is_simple = other.kind == "expression" and size_of(other) <= _MOST_COPIED_CHARACTERS
        if is_simple and fits_in(other, scope):
            if calls_any(other, READING_CALLS):
                yield site.text(other), "missing-read", 1.2 if statement is loop else 1.9
            elif calls_any(other, PRINTING_CALLS) and loop in other.around() and statement.kind == "if":
                yield site.text(other), "missing-output", 2


def _new_records(site: Site, test: Expression, loop: Statement) -> Iterator[_Addition]:
    """The largest or the smallest so far is compared with each new value, and never takes one."""
    if test.is_binary("<", "<=", ">", ">="):
        for record, value in (test.parts, test.parts[::-1]):
            if record.variable and record.variable not in targets_in(loop) and not is_constant(value, site.unit):
                yield f"{site.text(record)} = {site.text(value)};", "missing-update", 1.2


def _new_starts(site: Site, loop: Statement, scope: Scope) -> Iterator[_Addition]:
    """Each variable that changes in the loop gets a constant that the program gives it elsewhere, or else 0."""
    reads = (each for each in loop.walk() if each.kind == "expression" and calls_any(each, ("scanf", "fscanf", ">>")))
    read = {variable for each in reads for variable in targets_in(each)}
    for variable in (each for each in targets_in(loop) if each not in read):
        if scope.get(variable.name.text) is not variable or not variable.type.is_number or variable in loop.declared:
            continue
        assignments = (
            part for part in site.function.body.parts() if part.kind == "assignment" and part.mark.text == "="
        )
        values = [variable.value, *(each.parts[1] for each in assignments if each.parts[0].variable is variable)]
        constants = [site.text(each) for each in values if each and is_constant(each, site.unit)]
        for constant in dict.fromkeys(constants or ["0"]):
            yield f"{variable.name.text} = {constant};", "missing-reset", 1.7


def _steps_and_reads(loop: Statement, scope: Scope) -> Iterator[Statement]:
    body = loop.inner[0]
    for last in body.inner[-1:] if body.kind == "block" else ():
        if last.kind == "expression" and targets_in(last) and fits_in(last, scope):
            yield last


def _after(site: Site) -> Iterator[_Addition]:
    statement = site.statement
    assert statement.parent is not None
    following = statement.parent.inner[statement.parent.inner.index(statement) + 1 :]
    if following and following[0].kind == "label":
        yield "break;", "missing-break", 0.6
    if calls_any(statement, ("scanf",)) and statement.kind == "expression":
        yield "getchar();", "leftover-enter", 1.2
    for call in (part for part in site.parts if part.called == "fgets" and len(part.parts) > 1):
        line = site.text(call.parts[1])
        yield f"{line}[strcspn({line}, \"\\n\")] = '\\0';", "kept-newline", 1
    is_a_reset = statement.value and statement.value.mark.text == "=" and site.text(statement.value.parts[1]) == "0"
    if site.loop and statement.kind == "expression" and is_a_reset:
        yield from _new_starts(site, site.loop, statement.scope)
    if statement.kind in LOOPS:
        yield from _after_loop(site, statement)
    returns = site.function.declared.type
    if not following and statement.parent is site.function.body and site.function.declared.name.text != "main":
        for variable in (each for each in reversed(site.variables) if each.type == returns):
            yield f"return {variable.name.text};", "missing-result", 0.7
        for constant in "01" if returns.is_whole else "":
            yield f"return {constant};", "missing-result", 0.9


def _after_loop(site: Site, loop: Statement) -> Iterator[_Addition]:
    scope = scope_outside(loop)
    yield from _separators(site, 1.2)
    changed = [each for each in targets_in(loop) if scope.get(each.name.text) is each]
    for part in loop.parts():
        text = part.parts[0] if part.kind == "assignment" else None
        if text and text.kind == "index" and text.type == ("char", 0):
            for counter in (each for each in changed if each.type.is_whole):
                yield f"{site.text(text.parts[0])}[{counter.name.text}] = '\\0';", "missing-terminator", 0.9
    if site.loop:
        yield from _new_starts(site, loop, scope)
    for variable in changed:
        if code_for(variable.type):
            yield printing_line_of(variable.name.text, variable.type, site), "missing-output", 2.2
    yield from ((text, "last-one-left", oddness) for text, oddness in _once_more(site, loop, scope))


def _once_more(site: Site, loop: Statement, scope: Scope) -> Iterator[tuple[str, float]]:
    """What a loop does between items, it often must do after the last one too."""
    for inner in loop.inner[0].walk():
        if inner.kind not in ("if", "expression") or not fits_in(inner, scope):
            continue
        is_plain = not any(each.kind in (*JUMPS, *LOOPS) for each in inner.walk()) and not calls_any(
            inner, READING_CALLS
        )
        if is_plain and size_of(inner) <= _MOST_COPIED_CHARACTERS:
            yield site.text(inner), 1.65 + size_of(inner) / 1000
        if inner.kind == "expression" and is_plain:
            for test in _tests_around(site, inner, loop, scope):
                yield f"if ({test}) {site.text(inner)}", 1.9


def _tests_around(site: Site, inner: Statement, loop: Statement, scope: Scope) -> Iterator[str]:
    """The conditions under which a statement of a loop runs, less the tests of what the loop itself tests.

    They are for use in this scope, so they end at the first that names a variable from inside the loop.
    """
    tested = {part.variable for part in loop.value.walk() if part.variable} if loop.value else set()
    terms: list[str] = []
    below = inner
    for owner in inner.around():
        if owner is loop:
            break
        if owner.kind == "if" and owner.value and below is owner.inner[0]:
            kept = [
                term
                for term in joined(owner.value.bare, "&&")
                if not any(each.variable in tested for each in term.walk())
            ]
            if not all(is_known_in(scope, part.variable) for term in kept for part in term.walk() if part.variable):
                break
            terms = [*(site.operand(term, "&&") for term in kept), *terms]
            if terms:
                yield " && ".join(terms)
        below = owner
