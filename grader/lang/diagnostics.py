"""The compiler's messages, as values."""

import re
from collections.abc import Container
from dataclasses import dataclass, field, replace

from grader.lang.mangling import plain_name

_LOCATED = re.compile(
    r"(?:\./)?([^:]+):(\d{1,10}):(?:(\d{1,10}):)? (fatal )?(error|warning|note): (.*?)(?: \[(-W[^\]]*)\])?", re.I
)
_FUNCTION = re.compile(r".*: In (?:member )?function '(?:[^(]*[ :*&])?(\w+)(?:\(.*)?':")
_REQUIRED = re.compile(r"(?:\./)?([^:]+):(\d{1,10}):(?:(\d{1,10}):)? +required from ")
"""gcc names the lines that lead to an error in a template before it, and clang in notes after it."""
IN_THE_LIBRARY = "the library cannot do this with values of these types"
_LONG_NAMES = {
    r", std::(?:char_traits|allocator)<char> ?": "",
    r"std::(?:__cxx11::)?basic_(string|[io]f?stream)<char>": r"\1",
    r"\bstd::(?:__cxx11::)?(?=string\b|vector\b|[io]f?stream\b)": "",
    r" \{aka '[^']*'\}| \(aka '[^']*'\)": "",
}
_IN_A_NAME = r"[\w$\u00ad\u200b-\u200d\u2060\ufeff]"
"""gcc lets some characters that cannot be seen into a name."""
_LINKER = (
    ("undefined reference to", re.compile(rf"(?:undefined reference to|undefined symbol:) [`']?({_IN_A_NAME}+)")),
    ("multiple definition of", re.compile(r"(?:multiple definition of|duplicate symbol:) [`']?([\w$]+)")),
    # Apple's linkers put an underscore before each name, and the newer one leaves out the quotes.
    ("undefined reference to", re.compile(r'^\s*"?_([\w$]+)"?, referenced from')),
    ("multiple definition of", re.compile(r"duplicate symbol '?_([\w$]+)")),
)
_NO_HEADER = re.compile(r"No such file or directory$|file not found$|Permission denied$")
_MOST_LINE_CHARACTERS = 600
_MOST_NOTES = 50


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning of the compiler or the linker."""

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
    column: int = field(default=0, compare=False)
    symbol: str = ""
    """The linker's own name for what it misses."""


def parse_diagnostics(output: str, own_files: Container[str]) -> tuple[Diagnostic, ...]:
    """The errors and warnings in a compiler's output, each once. Nothing is quoted of any but `own_files`."""
    found: list[Diagnostic] = []
    function = ""
    required_at: re.Match[str] | None = None
    for whole_line in output.splitlines():
        text = whole_line[:_MOST_LINE_CHARACTERS]
        if entered := _FUNCTION.fullmatch(text):
            function = entered[1]
        elif required := _REQUIRED.match(text):
            required_at = required if required[1] in own_files else required_at
        elif located := _LOCATED.fullmatch(text):
            file, line, column, fatal, severity, message, flag = located.groups()
            severity, message = severity.lower(), _shortened(message)
            if severity == "error" and file not in own_files and required_at:
                (file, line, column), message = required_at.groups(), IN_THE_LIBRARY
            if severity == "note":
                if found and file in own_files and found[-1].file is None and "requested here" in message:
                    found[-1] = Diagnostic("error", IN_THE_LIBRARY, file, int(line), is_certain=True)
                elif found and file in own_files:
                    found[-1] = _with_note(found[-1], message)
            elif file in own_files:
                is_certain = not fatal or bool(_NO_HEADER.search(message))
                found.append(
                    Diagnostic(
                        severity,
                        message,
                        file,
                        int(line),
                        flag or "",
                        function,
                        is_certain=is_certain,
                        column=int(column or 0),
                    )
                )
            elif severity == "error":
                found.append(Diagnostic(severity, "an error inside a file that it includes, or in assembly code"))
        else:
            found += _linker_errors(text)
    return tuple(dict.fromkeys(found))


def _shortened(message: str) -> str:
    """With the library's types as a student writes them."""
    for pattern, short in _LONG_NAMES.items():
        message = re.sub(pattern, short, message)
    return message


def _with_note(diagnostic: Diagnostic, note: str) -> Diagnostic:
    if len(diagnostic.notes) >= _MOST_NOTES:
        return diagnostic
    return replace(diagnostic, notes=(*diagnostic.notes, note))


def _linker_errors(text: str) -> list[Diagnostic]:
    """What a line of any linker's output says, in the words of GNU's."""
    errors = []
    for problem, pattern in _LINKER:
        if symbol := pattern.search(text):
            errors.append(
                Diagnostic("error", f"{problem} '{plain_name(symbol[1])}'", is_certain=True, symbol=symbol[1])
            )
    return errors


def as_gcc_names_unset_read(diagnostic: Diagnostic) -> Diagnostic:
    """The warning of clang's analyser, which names the variable only in a note, in the form of gcc's."""
    if not re.search(r"(?:garbage|uninitialized).* \[core\.", diagnostic.message):
        return diagnostic
    variable = re.search(r"('\w+') declared without an initial value", "\n".join(diagnostic.notes))
    message = f"use of uninitialized value {variable[1] if variable else ''}"
    return replace(diagnostic, message=message, flag="-Wanalyzer-use-of-uninitialized-value")
