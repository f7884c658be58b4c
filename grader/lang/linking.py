"""How sources link. A supplied one does so like a library, which gives way to what the student has defined."""

from collections.abc import Iterable

from grader.files import Files
from grader.lang.includes import include_flags
from grader.lang.languages import written_in
from grader.lang.outline import exported_by, outline_of
from grader.lang.suffixes import is_unit


def with_plain_names(declarations: str) -> str:
    """Lines that declare functions of C to a source in either language."""
    return f'#ifdef __cplusplus\nextern "C" {{\n#endif\n{declarations}\n#ifdef __cplusplus\n}}\n#endif\n'


def as_libraries(supplied: Files, sources: Files) -> Files:
    """The supplied files, in which those definitions are weak. One that has `main` is no library."""
    if not any(is_unit(name) for name, _ in supplied):
        return supplied
    own = {name for file, text in sources if is_unit(file) for name in exported_by(text)}
    return tuple((name, _giving_way(text, own) if is_unit(name) else text) for name, text in supplied)


def _giving_way(library: str, own: set[str]) -> str:
    exported = {name for name in exported_by(library) if name.isidentifier()}
    if "main" in exported or exported.isdisjoint(own):
        return library
    return "".join(f"#pragma weak {name}\n" for name in sorted(exported & own)) + f"#line 1\n{library}"


def defines_again(name: str, unit: str, others: Iterable[str]) -> bool:
    """Whether a unit defines something that one of the others does. An overload is something else."""
    has_overloads = written_in(name, unit).has_overloads
    return any(_definitions_in(unit, has_overloads) & _definitions_in(other, has_overloads) for other in others)


def _definitions_in(source: str, has_overloads: bool) -> set[object]:
    exported = exported_by(source)
    functions = [each for each in outline_of(source).every_function if has_overloads and each.name.text != "main"]
    overloads = {(each.full_name, each.parameter_types) for each in functions if each.full_name in exported}
    return {*exported.difference(each.full_name for each in functions), *overloads}


def flags_by_hand(supplied: Files, sources: Files) -> list[str]:
    """What a student's own command needs in order to use the supplied files as we do."""
    flags = list(include_flags(supplied))
    if any(f"<{name}>" in text for name, _ in supplied for _, text in (*sources, *supplied)):
        flags.append("-I.")
    if as_libraries(supplied, sources) != supplied:
        flags.append("-Wl,--allow-multiple-definition")
    return flags
