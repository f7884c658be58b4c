"""Reads the name of a function or a variable from the symbol that a C++ compiler gives it (the Itanium ABI)."""

import re

_OPERATORS = dict(
    zip(
        "pl mi ml dv rm pL mI mL dV eq ne lt gt le ge ls rs aS ix cl pp mm nt ng".split(),  # noqa: SIM905
        "+ - * / % += -= *= /= == != < > <= >= << >> = [] () ++ -- ! -".split(),  # noqa: SIM905
        strict=True,
    )
)
_BEGINNING = re.compile(r"_Z(?:(?P<nested>NK?)|L?)")
_PART = re.compile(r"(?P<tag>B)?L?(?P<length>\d{1,3})|(?P<special>[CD])[012]|(?P<operator>[a-z][a-zA-Z])")
_WHOLE_NUMBERS = re.compile(r"[abchijlmstxy]*")


def plain_name(symbol: str) -> str:
    """The name without its class, namespace and parameters. A symbol of C or of the library stays as it is."""
    return _read(symbol)[0]


def variable_name(symbol: str) -> str:
    """That of a static member of a class stays as it is, since that is no global variable."""
    return symbol if symbol.startswith("_ZN") and "_GLOBAL__N" not in symbol else plain_name(symbol)


def whole_parameters(symbol: str) -> int | None:
    """How many parameters a function has, if its symbol tells that all are whole numbers."""
    name, rest = _read(symbol)
    rest = "" if rest == "v" else rest
    return len(rest) if name != symbol and _WHOLE_NUMBERS.fullmatch(rest) else None


def _read(symbol: str) -> tuple[str, str]:
    """The name, and what follows it."""
    beginning = _BEGINNING.match(symbol)
    if beginning is None or "__gnu_cxx" in symbol[:16]:
        return symbol, ""
    name, at = "", beginning.end()
    while (part := _PART.match(symbol, at)) and (not name or beginning["nested"] or part["tag"]):
        at = part.end() + int(part["length"] or 0)
        if part["special"]:
            name = name if part["special"] == "C" else f"~{name}"
        elif part["operator"]:
            name = f"operator{_OPERATORS.get(part['operator'], ' ' + part['operator'])}"
        elif not part["tag"]:
            name = symbol[part.end() : at]
    return name or symbol, symbol[at:].removeprefix("E")
