"""Slips with C++'s containers, references and members."""

from collections.abc import Iterable, Iterator

from grader.lang.tree import Expression, Variable
from grader.repair.edits import Change, Edit
from grader.repair.slips.site import Site, is_target

_ONLY_LOOKING = ("size", "length", "empty", "find", "substr", "c_str", "compare", "count")
_OTHER_TRUTH = {"true": "false", "false": "true"}

WORDS = {
    "missing-reference": (
        "an & is missing, so only a copy is changed",
        "`{old}` is a copy, and what is done to it is lost. A reference stands for the thing itself.",
    ),
    "size-without-sign": (
        "a size cannot go below zero",
        "size() is unsigned. If it is too small, `{old}` is a huge number, and not a negative one.",
    ),
    "member-hidden": (
        "a parameter hides the member of the same name",
        "In this method `{old}` is the parameter, so the member never changes. Use `this->`, or another name.",
    ),
    "one-for-an-array": ("`new` makes one thing here, and not an array", "An array needs square brackets."),
    "sized-and-filled": (
        "a vector begins with elements, and push_back adds more after them",
        "`{old}` should begin empty, or else be filled by index.",
    ),
    "vector-size": ("a vector has another size than its indexes need", "`{old}[i]` adds no element."),
}


def object_edits(site: Site) -> Iterator[Edit]:
    for part in site.parts:
        if part.kind == "name" and part.variable is None and part.mark.text in _OTHER_TRUTH:
            yield site.replacing(part, _OTHER_TRUTH[part.mark.text], "constant", 1.1)
        if part.is_binary("-") and part.parts[0].called in ("size", "length"):
            yield site.replacing(part, f"(int){site.text(part)}", "size-without-sign", 0.5)
            if part.parent and part.parent.is_binary("<", "<=") and part.parent.parts[1] is part:
                left, (size, less) = site.text(part.parent.parts[0]), map(site.text, part.parts)
                moved = f"{left} + {less} {part.parent.mark.text} {size}"
                yield site.replacing(part.parent, moved, "size-without-sign", 0.45, old=site.text(part))
        if part.variable in site.function.parameters and is_target(part) and _hides_a_member(part.variable, site):
            yield site.replacing(part, f"this->{site.text(part)}", "member-hidden", 0.2)
        if part.kind == "new" and len(part.parts) == 1 and part.type.element.is_number and site.text(part)[-1] == ")":
            array = f"new {part.type.base}[{site.text(part.parts[0])}]"
            yield site.replacing(part, array, "one-for-an-array", 0.5)
    for variable in site.statement.declared:
        is_of_a_range = site.statement.kind == "for" and variable.value and variable.value.kind == "opaque"
        may_be_meant_as_itself = is_of_a_range or (variable.value and variable.value.kind == "index")
        if may_be_meant_as_itself and is_a_changed_copy(variable, site.function.body.parts()):
            change = Change(variable.name.start, variable.name.start, "&")
            yield site.edit("missing-reference", 0.4 if is_of_a_range else 0.9, change, old=variable.name.text)
        if variable.type.base.startswith("vector<") and not variable.type.depth and not variable.is_reference:
            yield from _sizes(site, variable)


def is_a_changed_copy(variable: Variable, parts: Iterable[Expression]) -> bool:
    if variable.is_reference or variable.is_constant or variable.is_array:
        return False
    return any(part.variable is variable and _is_changed(part) for part in parts)


def _is_changed(part: Expression) -> bool:
    """Whether it is given a value, or else some part of it is that lies in it, and not behind a pointer."""
    parent = part.parent
    if is_target(part) or parent is None or part.type.depth:
        return is_target(part)
    if parent.kind == "member" and parent.parent and parent.parent.called == parent.mark.text:
        return parent.mark.text not in _ONLY_LOOKING and (parent.mark.text != "at" or _is_changed(parent.parent))
    return parent.kind in ("index", "member") and parent.parts[0] is part and _is_changed(parent)


def _hides_a_member(variable: Variable | None, site: Site) -> bool:
    return variable is not None and variable.hides in site.unit.classes.get(site.function.owner, {}).values()


def _sizes(site: Site, vector: Variable) -> Iterator[Edit]:
    name, value = vector.name.text, vector.value
    uses = [part.parent for part in site.function.body.parts() if part.variable is vector and part.parent]
    is_pushed_onto = any(use.mark.text == "push_back" for use in uses)
    if value and site.text(value).startswith("(") and is_pushed_onto:
        yield site.edit("sized-and-filled", 0.5, Change(value.start, value.end, ""), old=name)
    elif not is_pushed_onto and (value is None or site.text(value).startswith("(")):
        end = value.end if value else vector.end
        for size in (each.name.text for each in site.variables if each.type.is_whole):
            for written in (size, f"{size} + 1"):
                yield site.edit("vector-size", 1, Change(vector.end, end, f"({written})"), old=name)
