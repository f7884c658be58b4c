"""The compiler's messages, as values."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace

_LOCATED = re.compile(
    r"(?:\./)?([^:]+):(\d{1,10}):(?:\d+:)? (fatal )?(error|warning|note): (.*?)(?: \[(-W[^\]]*)\])?", re.I
)
_FUNCTION = re.compile(r".*: In function '(\w+)':")
_LINKER = (
    ("undefined reference to", re.compile(r"(?:undefined reference to|undefined symbol:) [`']?([\w$]+)")),
    ("multiple definition of", re.compile(r"(?:multiple definition of|duplicate symbol:) [`']?([\w$]+)")),
    # Apple's linkers put an underscore before each name, and the newer one leaves out the quotes.
    ("undefined reference to", re.compile(r'^\s*"?_([\w$]+)"?, referenced from')),
    ("multiple definition of", re.compile(r"duplicate symbol '?_([\w$]+)")),
)
_NO_HEADER = re.compile(r"No such file or directory$|file not found$|Permission denied$")


@dataclass(frozen=True)
class Diagnostic:
    severity: str
    message: str
    file: str | None = None
    """None unless it is one of the files that were built: nothing of any other file may be shown."""
    line: int | None = None
    flag: str = ""
    function: str = ""
    notes: tuple[str, ...] = ()
    is_certain: bool = False
    """Only the source can have caused it. Lack of room, memory or descriptors gives errors of other kinds."""


def parse_diagnostics(output: str, own_files: Container[str]) -> tuple[Diagnostic, ...]:
    found: list[Diagnostic] = []
    function = ""
    for text in output.splitlines():
        text = text[:600]
        if entered := _FUNCTION.fullmatch(text):
            function = entered[1]
        elif located := _LOCATED.fullmatch(text):
            file, line, fatal, severity, message, flag = located.groups()
            severity = severity.lower()
            if severity == "note":
                if found and file in own_files and len(found[-1].notes) < 50:
                    found[-1] = replace(found[-1], notes=(*found[-1].notes, message))
            elif file in own_files:
                is_certain = not fatal or bool(_NO_HEADER.search(message))
                found.append(Diagnostic(severity, message, file, int(line), flag or "", function, (), is_certain))
            elif severity == "error":
                found.append(Diagnostic(severity, "an error inside a file that it includes, or in assembly code"))
        else:
            named = ((problem, symbol[1]) for problem, pattern in _LINKER if (symbol := pattern.search(text)))
            found += [Diagnostic("error", f"{problem} '{name}'", is_certain=True) for problem, name in named]
    return tuple(dict.fromkeys(found))


def as_gcc_names_unset_read(diagnostic: Diagnostic) -> Diagnostic:
    """The warning of clang's analyser, which names the variable only in a note, in the form of gcc's."""
    if not re.search(r"(?:garbage|uninitialized).* \[core\.", diagnostic.message):
        return diagnostic
    variable = re.search(r"('\w+') declared without an initial value", "\n".join(diagnostic.notes))
    message = f"use of uninitialized value {variable[1] if variable else ''}"
    return replace(diagnostic, message=message, flag="-Wanalyzer-use-of-uninitialized-value")
