"""The compiler's messages, as values."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace

_LOCATED = re.compile(
    r"(?:\./)?([^:]+):(\d+):(?:(\d+):)? (?:fatal )?(error|warning|note): (.*?)(?: \[(-W[^\]]*)\])?", re.I
)
_FUNCTION = re.compile(r".*: In function '(\w+)':")
_LINKER = re.compile(
    r"(undefined reference to|multiple definition of|undefined symbol:) [`']?([\w$]+)|\"_(\w+)\", referenced from"
)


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


def parse_diagnostics(output: str, own_files: Container[str]) -> tuple[Diagnostic, ...]:
    found: list[Diagnostic] = []
    function = ""
    for text in output.splitlines():
        text = text[:600]
        if entered := _FUNCTION.fullmatch(text):
            function = entered[1]
        elif located := _LOCATED.fullmatch(text):
            file, line, _, severity, message, flag = located.groups()
            severity = severity.lower()
            if severity == "note":
                if found and file in own_files and len(found[-1].notes) < 50:
                    found[-1] = replace(found[-1], notes=(*found[-1].notes, message))
            elif file in own_files:
                found.append(Diagnostic(severity, message, file, int(line), flag or "", function))
            elif severity == "error":
                found.append(Diagnostic(severity, "an error inside a file that it includes, or in assembly code"))
        elif linker := _LINKER.search(text):
            problem = "multiple definition of" if "multiple" in text else "undefined reference to"
            found.append(Diagnostic("error", f"{problem} '{linker[2] or linker[3]}'"))
    return tuple(dict.fromkeys(found))
