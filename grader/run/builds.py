"""What goes into a build, and what comes of it."""

from dataclasses import dataclass
from pathlib import Path

from grader.files import Files
from grader.lang.compiler import Toolchain
from grader.lang.diagnostics import Diagnostic
from grader.lang.driver import Gaps
from grader.lang.flags import Kind
from grader.lang.languages import C, Language
from grader.run.launch import Launcher
from grader.run.symbols import Span

HIDDEN_ADDRESSES = 1 << 40
"""Addresses in the module with the hidden code count from here, so that they can stand beside the others."""


@dataclass(frozen=True)
class Code:
    """The code of a program's cases."""

    first_source: str
    public: tuple[str, ...]
    hidden: tuple[str, ...]
    hidden_folder: Path | None
    """A copy of the job's folder. Hidden code is only built there, so no run of a public case can get at it."""
    due: frozenset[str]
    """The functions that are known to be the student's to write."""
    together: "Build | None" = None
    """A checked build of all the code, in the hidden folder, if one has been made."""


@dataclass(frozen=True)
class Builder:
    """What every build on this machine uses: the compiler, its confinement, and whether the sanitizers work."""

    toolchain: Toolchain
    launcher: Launcher
    sanitizers: bool
    shared: Path = Path()
    """The folder for what all builds of a run share."""


@dataclass(frozen=True)
class Job:
    """The sources of one program, already written into their folder, with the spec's flags."""

    folder: Path
    files: Files
    units: tuple[str, ...]
    """The files to compile; the others are there to be included."""
    flags: tuple[str, ...] = ()
    trace_blocks: bool = False
    """The checked build is to report each block that it enters."""
    trace_calls: bool = False
    """And each function that it enters and leaves."""
    code: Code | None = None
    gaps: Gaps = Gaps()
    """Those that an earlier build has found."""
    language: Language = C


@dataclass(frozen=True)
class Build:
    """What came of compiling a job. It has no module if it failed, and then its diagnostics say why."""

    kind: Kind
    module: Path | None
    functions: dict[str, Span]
    diagnostics: tuple[Diagnostic, ...]
    dialect: tuple[str, ...] = ()
    """The further flags that the source needed."""
    has_bool: bool = False
    """Only a checked build can tell."""
    imports: frozenset[str] = frozenset()
    """The names that it takes from libraries."""
    codes: tuple[str, ...] = ()
    """The code of cases that it holds."""
    gaps: Gaps = Gaps()
    hidden: "Build | None" = None
    """The same program with the code of the hidden cases."""
    language: Language = C

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "error"]
