"""What one run of a student's program did."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from grader.spec.transcript import Transcript
from grader.spec.values import Files

Ending = Literal["exit", "waiting", "crash", "spin", "stall", "flood", "hog", "alarm", "unloadable", "killed"]
"""`alarm` is a sanitizer's report, or an imitation. `unloadable` never began. `killed` got SIGKILL, but not from us."""

RUNAWAYS: tuple[Ending, ...] = ("spin", "stall", "flood", "hog")
GOT_THROUGH: tuple[Ending, ...] = ("exit", "waiting")
"""The program was not cut short, so its output is all that it had to say."""


@dataclass(frozen=True)
class ShortScan:
    """A scanf that stored fewer values than its format asks for, the first time that it ran."""

    address: int
    stored: int
    """-1 if the input had ended."""
    wanted: int


class Edge(NamedTuple):
    """How often a run went from one block of code straight to another. Its start is 0 at first."""

    start: int
    end: int
    times: int


class Comparison(NamedTuple):
    """How near one comparison in the code came to a tie."""

    address: int
    tied: bool
    below: float
    above: float
    """These two are its left less its right, where that was nearest to 0 on that side; 0 if it never was there."""
    floating_tie: float
    """The value at which two floating-point numbers were last equal here, or 0."""


@dataclass(frozen=True)
class Trace:
    """The way that a run of a traced build took."""

    steps: int = 0
    edges: tuple[Edge, ...] = ()
    comparisons: tuple[Comparison, ...] = ()
    hangs_on_rounding: bool = False
    """A float's error could have changed a printed digit, or the outcome of a comparison."""


@dataclass(frozen=True)
class Tally:
    """What the host counted from inside the program. Addresses count from the program's start."""

    base: int = 0
    draws: int = 0
    seed: int | None = None
    """The seed in force at the first draw."""
    seedings: int = 0
    """How often it called `srand`."""
    misreads: int = 0
    """One bit for each way in which `scanf` or `fscanf` fell short: at the end of the input, or at other text."""
    draws_through: tuple[int, ...] = ()
    entered: tuple[int, ...] = ()
    """These two have one number for each watched function."""
    traced: bool = False
    """The build reports what it enters."""
    returned: tuple[int, ...] = ()
    unset_reads: tuple[tuple[int, bool], ...] = ()
    """Where a value like the filler of unset variables was compared, and whether it surely was that."""
    refused: tuple[tuple[str, str], ...] = ()
    load_error: str = ""
    short_scans: tuple[ShortScan, ...] = ()
    trace: Trace = Trace()


@dataclass(frozen=True)
class Recording:
    """One run of a program: what it printed and wrote, how it ended, and what was counted in it."""

    transcript: Transcript
    ending: Ending
    status: int = 0
    """The exit status, or the signal of a crash."""
    tally: Tally = Tally()
    sanitizer_report: str = ""
    written: Files = ()
    peak_mb: float = field(default=0, compare=False)
    cpu_seconds: float = field(default=0, compare=False)
    is_slow: bool = False
    """It ran out of time, but the program was seen to end a case when it was given more."""
