"""Everything that was learned by building and running one program."""

from dataclasses import dataclass

from grader.build.diagnostics import Diagnostic
from grader.judge.compare import Trial
from grader.judge.sanitizer import Alarm
from grader.spec.values import Call, Case, Distribution, Files, Function, Program


@dataclass(frozen=True)
class FunctionEvidence:
    function: Function
    exists: bool
    used: bool | None = None
    """None if the program never got far enough to tell."""
    broken: tuple[tuple[Call, int | None], ...] = ()
    """The calls that went wrong, with what came back, if anything did."""


@dataclass(frozen=True)
class MemoryEvidence:
    alarms: tuple[tuple[Alarm, Case], ...] = ()
    unset_reads: tuple[tuple[str, int, bool], ...] = ()
    """File and line where the filler of unset variables was compared, and whether it surely was that."""
    suspicions: tuple[Diagnostic, ...] = ()
    builds_differ: bool = False
    unset_is_zero: bool = True
    """In the plain build. Older compilers cannot see to that."""


@dataclass(frozen=True)
class Sample:
    distribution: Distribution
    runs: tuple[tuple[int, ...], ...]
    failed: Trial | None = None
    """The run that did not give its values, and ended the gathering."""


@dataclass(frozen=True)
class Evidence:
    program: Program
    sources: Files
    diagnostics: tuple[Diagnostic, ...]
    built: bool = True
    trials: tuple[Trial, ...] = ()
    functions: tuple[FunctionEvidence, ...] = ()
    memory: MemoryEvidence = MemoryEvidence()
    samples: tuple[Sample, ...] = ()
