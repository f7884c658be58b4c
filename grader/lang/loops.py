"""Makes a program's loops notice by themselves that they will never end.

A loop is *steered* by the variables in its conditions, and by those from which it works these out. If they are as they
were at the start of an earlier round, the rounds between will come again for ever, whatever else is counted meanwhile.
So each round hands their values to runtime/code.c. A loop with anything in it that is not understood is left alone.
"""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field

from grader.files import Files
from grader.lang.library import HEADER_OF
from grader.lang.linking import with_plain_names
from grader.lang.outline import names_in, outline_of
from grader.lang.scanning import macros_named_in
from grader.lang.statements import parse
from grader.lang.suffixes import is_unit
from grader.lang.tree import LOOPS, Expression, FunctionTree, Statement, Unit, Variable

_HEAD = with_plain_names("__attribute__((weak)) void grade_round(long double *, int, int, int, ...);") + "#line 1\n"
_FROM_OUTSIDE = ("goto", "signal", "sigaction", "operator")
"""With these, more can happen in a loop than its text shows."""
_LASTING = ("static", "extern", "thread_local", "_Thread_local", "__thread")
_PLAIN_STATEMENTS = ("block", "expression", "declaration", "empty", "label", "break", "continue", "return")
_CHOOSING = ("if", "switch", *LOOPS)
_PLAIN_PARTS = ("number", "character", "text", "brackets", "index", "cast", "binary", "choice")
_CONSTANTS = ("EOF", "NULL", "true", "false", "cout", "endl")
_PURE = {"abs", "labs", "strlen", "strcmp", *(name for name, of in HEADER_OF.items() if of in ("math.h", "ctype.h"))}
_WITH_A_SECOND_RESULT = ("modf", "frexp")
_PRINTING = ("printf", "puts", "putchar", "<<")
_READING = ("scanf", "getchar")
"""Once the input has ended, these change nothing."""


class _NotUnderstood(Exception):
    pass


@dataclass
class _Effects:
    steering: set[Variable] = field(default_factory=set)
    sources: dict[Variable, set[Variable]] = field(default_factory=dict)
    """For each variable that is changed, those on which its new value may hang."""
    calls: set[str] = field(default_factory=set)


def with_repeat_checks(name: str, source: str, files: Files) -> str:
    """The source, with a check in each loop that is understood. `files` are all that the program is built from."""
    if not names_in(source).isdisjoint(_FROM_OUTSIDE):
        return source
    unit = parse(name, source, [text for other, text in files if not is_unit(other)])
    macros = {macro for _, text in files for macro in macros_named_in(text)} - unit.macros.keys()
    functions = {function for _, text in files for function in outline_of(text).functions}
    unclear = {*macros, *functions, *_LASTING}
    insertions = [each for function in unit.functions for each in _insertions(unit, function, unclear)]
    insertions.sort(key=lambda each: each[0])
    for at, text in reversed(insertions):  # those at one place keep their order
        source = source[:at] + text + source[at:]
    return _HEAD + source if insertions else source


def _insertions(unit: Unit, function: FunctionTree, unclear: Set[str]) -> Iterator[tuple[int, str]]:
    loops = (each for each in function.body.walk() if each.kind in LOOPS and each.inner)
    for loop in (each for each in loops if names_in(each.written).isdisjoint(unclear)):
        try:
            effects = _effects_of(loop, unit, function)
            values = [_as_number(each) for each in _changing_and_steering(loop, effects)]
        except _NotUnderstood:
            continue
        prints, reads = (int(not effects.calls.isdisjoint(names)) for names in (_PRINTING, _READING))
        arguments = ", ".join(("grade_rounds", str(prints), str(reads), str(len(values)), *values))
        yield loop.start, f"{{ long double grade_rounds[{len(values) + 2}] = {{0}}; "
        yield loop.inner[0].start, f"{{ grade_round({arguments}); "
        yield loop.inner[0].end, " }"
        yield loop.end, " }"


def _as_number(variable: Variable) -> str:
    if variable.is_array:
        raise _NotUnderstood
    return f"(long double){'(unsigned long)' if variable.type.depth else ''}{variable.name.text}"


def _changing_and_steering(loop: Statement, effects: _Effects) -> list[Variable]:
    """The variables that steer the loop and change in it, apart from those that its body declares."""
    steering, waiting = set[Variable](), list(effects.steering)
    while waiting:
        if (variable := waiting.pop()) not in steering:
            steering.add(variable)
            waiting += effects.sources.get(variable, ())
    anew = {variable for each in loop.inner[0].walk() for variable in each.declared}
    changing = effects.sources.keys() - anew
    may_lead_to_any = any(each.type.depth for each in steering)
    return sorted(changing if may_lead_to_any else changing & steering, key=lambda each: each.name.start)


def _effects_of(loop: Statement, unit: Unit, function: FunctionTree) -> _Effects:
    effects = _Effects()
    for statement in loop.walk():
        if statement.kind not in (*_PLAIN_STATEMENTS, *_CHOOSING):
            raise _NotUnderstood
        for variable in statement.declared:
            if variable.is_array or not _is_plain(variable):
                raise _NotUnderstood
            effects.sources.setdefault(variable, set()).update(_variables_in(variable.value))
        if statement.kind in _CHOOSING:
            effects.steering |= _variables_in(statement.value)
        for whole in statement.expressions:
            for target in filter(None, (_target_of(part, unit, function) for part in whole.walk())):
                effects.sources.setdefault(target, set()).update(_variables_in(whole))
            effects.calls.update(part.called for part in whole.walk())
            effects.steering.update(*map(_variables_that_may_crash, whole.walk()))
    return effects


def _variables_that_may_crash(part: Expression) -> set[Variable]:
    """Those of an index, a divisor or a pointer. A crash ends a loop too."""
    follows_a_pointer = part.kind == "index" or (part.kind, part.mark.text) == ("prefix", "*")
    is_risky = follows_a_pointer or part.mark.text in ("/", "%", "/=", "%=")
    return _variables_in(part.parts[-1]) if is_risky else set()


def _variables_in(whole: Expression | None) -> set[Variable]:
    return {part.variable for part in whole.walk() if part.variable} if whole else set()


def _is_plain(variable: Variable) -> bool:
    return variable.type._replace(depth=0).is_number and not (variable.is_reference or variable.is_function)


def _target_of(part: Expression, unit: Unit, function: FunctionTree) -> Variable | None:
    """The variable that this part changes by itself, if any."""
    if part.kind == "assignment" or (part.kind in ("prefix", "postfix") and part.mark.text in ("++", "--")):
        target = part.parts[0].bare
        if target.kind == "name" and target.variable:
            return target.variable
        array = target.parts[0].variable if target.kind == "index" else None
        if array and array.is_array and array not in function.parameters:
            return array
    elif _is_harmless(part, unit):
        return None
    raise _NotUnderstood


def _is_harmless(part: Expression, unit: Unit) -> bool:
    word = part.mark.text
    if part.kind == "name" and part.variable:
        return _is_plain(part.variable)
    if part.kind == "name":
        return word in (*unit.macros, *_CONSTANTS, *_PURE, *_PRINTING, *_READING)
    if part.kind == "call":
        return part.parts[0].kind == "name" and part.called not in _WITH_A_SECOND_RESULT
    return part.kind in _PLAIN_PARTS or (part.kind == "prefix" and word in ("!", "-", "+", "~", "*", "&"))
