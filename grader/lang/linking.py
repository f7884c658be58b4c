"""Makes a supplied source link like a library, which gives way to what the student has defined."""

from grader.files import Files
from grader.lang.includes import include_flags
from grader.lang.outline import exported_by
from grader.lang.suffixes import is_unit


def as_libraries(supplied: Files, sources: Files) -> Files:
    """The supplied files, in which those definitions are weak. One that has `main` is no library."""
    own = {name for file, text in sources if is_unit(file) for name in exported_by(text)}
    return tuple((name, _giving_way(text, own) if is_unit(name) else text) for name, text in supplied)


def _giving_way(library: str, own: set[str]) -> str:
    exported = exported_by(library)
    if "main" in exported or exported.isdisjoint(own):
        return library
    return "".join(f"#pragma weak {name}\n" for name in sorted(exported & own)) + f"#line 1\n{library}"


def flags_by_hand(supplied: Files, sources: Files) -> list[str]:
    """What a student's own command needs in order to use the supplied files as we do."""
    flags = list(include_flags(supplied))
    if any(f"<{name}>" in text for name, _ in supplied for _, text in (*sources, *supplied)):
        flags.append("-I.")
    if as_libraries(supplied, sources) != supplied:
        flags.append("-Wl,--allow-multiple-definition")
    return flags
