"""Which files are sources, by their names."""

UNIT, HEADER = ".c", ".h"
INCLUDED = (HEADER, ".inc")
"""Files that are of use only where a source includes them."""
OF_OTHER_CODE = (".inc", ".def", ".hpp")
ANY_SOURCES = f"*{UNIT}"
"""In a spec, it stands for sources under names of the student's choice."""


def is_unit(name: str) -> bool:
    """Whether the compiler is given this file, and does not only come to it through an #include."""
    return name.endswith(UNIT)


def is_header(name: str) -> bool:
    return name.endswith(HEADER)


def is_source(name: str) -> bool:
    return is_unit(name) or is_header(name)
