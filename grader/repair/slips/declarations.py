"""Slips in declarations: a missing initial value, a variable that hides another, and a type that holds too little."""

from collections.abc import Iterator, Sequence

from grader.lang.literals import quoted, text_in
from grader.lang.tree import Type, Variable
from grader.repair.edits import Change, Edit
from grader.repair.slips.formats import calls_with_formats, code_for, codes_in, with_letters
from grader.repair.slips.site import Site

_WIDER = {
    "int": {"double": 1.3, "long": 1.3},
    "short": {"int": 1.2},
    "float": {"double": 1.2},
    "char": {"int": 1.4},
    "size_t": {"int": 1.2},
    "unsigned": {"int": 1.2},
    "unsigned int": {"int": 1.2},
    "long": {"double": 1.6},
}

WORDS = {
    "whole-type": ("a variable for whole numbers must hold a fraction", "An int drops all that follows the point."),
    "no-initial-value": ("a variable has no initial value", "`{old}` starts with whatever was in memory."),
    "hidden-variable": (
        "a new variable hides the one that is meant",
        "With a type before it, this `{old}` is a second variable, and the outer one does not change.",
    ),
}


def declaration_edits(site: Site) -> Iterator[Edit]:
    declared = site.statement.declared
    for variable in declared:
        name = variable.name.text
        if variable.value is None and variable.type.is_number and not variable.is_function:
            for value in ("1", "-1"):  # the plain build already has 0 there
                yield site.edit("no-initial-value", 0.8, Change(variable.end, variable.end, f" = {value}"), old=name)
    if not declared:
        return
    first = declared[0]
    if all(each.hides and each.value and not each.is_array for each in declared):
        yield site.edit("hidden-variable", 0.3, Change(site.statement.start, first.name.start, ""), old=first.name.text)
    elif all(each.hides and not each.value for each in declared) and site.statement.kind == "declaration":
        yield site.edit(
            "hidden-variable", 0.4, Change(site.statement.start, site.statement.end, ""), old=first.name.text
        )
    for wider, oddness in _WIDER.get(first.type.base, {}).items():
        yield from _retyped(site, declared, wider, oddness)


def _retyped(site: Site, declared: Sequence[Variable], wider: str, oddness: float) -> Iterator[Edit]:
    """The variables of a declaration that can have the wider type get it, and their % codes follow."""
    able = [each for each in declared if not each.type.depth or (each.is_array and not _is_given_a_text(each))]
    if wider == "double":
        able = [each for each in able if not _must_be_whole(each, site)]
    if not able or (len(able) < len(declared) and site.statement.kind == "for"):
        return
    change = Change(*declared[0].type_span, wider)
    if len(able) < len(declared):
        if any(each.type.depth and not each.is_array for each in declared):
            return
        texts = (site.unit.code[each.name.start : each.value.end if each.value else each.end] for each in declared)
        types = (wider if each in able else each.type.base for each in declared)
        new = " ".join(f"{type} {text};" for type, text in zip(types, texts, strict=True))
        change = Change(declared[0].type_span[0], site.statement.end, new)
    kind = "whole-type" if wider == "double" and declared[0].type.base != "float" else "narrow-type"
    yield site.edit(kind, oddness, change, *_recoded(site, able, wider), old=able[-1].name.text)


def _is_given_a_text(array: Variable) -> bool:
    return array.value is not None and array.value.kind == "text"


def _must_be_whole(variable: Variable, site: Site) -> bool:
    """Whether it counts, bounds a `for`, steers a `switch`, indexes or takes part in a remainder."""
    tests = (each.value for each in site.function.body.walk() if each.kind in ("for", "switch") and each.value)
    if any(part.variable is variable for test in tests for part in test.walk()):
        return True
    for part in site.function.body.parts():
        if part.kind == "index":
            inside = part.parts[1].walk()
        elif part.mark.text in ("%", "%=", "++", "--"):
            inside = part.walk()
        else:
            continue
        if any(each.variable is variable for each in inside):
            return True
    return False


def _recoded(site: Site, variables: Sequence[Variable], wider: str) -> Iterator[Change]:
    for format, arguments in calls_with_formats(site.function.body.parts()):
        old = text = text_in(site.text(format))
        to_read = format.parent is not None and format.parent.called.endswith("scanf")
        for code, argument in reversed(list(zip(codes_in(old), arguments, strict=False))):
            is_changed = any(each.variable in variables for each in argument.walk())
            # A code that does not fit the old type is a slip of its own, for which the type is not to blame.
            fits = code["letters"].endswith(("f", "g", "e")) == argument.type.is_floating
            if is_changed and code["letters"] not in ("c", "s") and (fits or to_read):
                text = with_letters(text, code, code_for(Type(wider), to_read))
        if text != old:
            yield Change(format.start, format.end, quoted(text))
