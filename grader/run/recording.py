"""What one run of a student's program did."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from grader.files import Files
from grader.spec.transcript import Transcript

Ending = Literal["exit", "waiting", "crash", "spin", "stall", "flood", "hog", "alarm", "unloadable", "killed", "gap"]
"""`alarm` is a sanitizer's report, or an imitation. `unloadable` never began. `killed` got SIGKILL, but not from us.
`gap` came to a function that is missing, or to code of a case that does not compile."""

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


class Leak(NamedTuple):
    """Blocks from one call of malloc, to which nothing pointed when the program ended."""

    blocks: int
    size_bytes: int
    addresses: tuple[int, ...]
    """The calls that led there, innermost first."""


class Edge(NamedTuple):
    """How often a run went from one block of code straight to another. Its start is 0 at first."""

    start: int
    end: int
    times: int


class NearTie(NamedTuple):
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
    comparisons: tuple[NearTie, ...] = ()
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
    depths: tuple[int, ...] = ()
    """These three have one number for each watched function. The last is the deepest recursion during a call of it."""
    traced: bool = False
    """The build reports what it enters."""
    returned: tuple[int, ...] = ()
    unset_reads: tuple[tuple[int, bool], ...] = ()
    """Where a value like the filler of unset variables was compared, and whether it surely was that."""
    refused: tuple[tuple[str, str], ...] = ()
    load_error: str = ""
    short_scans: tuple[ShortScan, ...] = ()
    trace: Trace = Trace()
    leaks: tuple[Leak, ...] | None = None
    """None if they were not looked for."""
    files_opened: int = 0
    failed_opening: int = 0
    """The address of the last `fopen` that gave NULL, or 0."""
    missing_file: str = ""
    """The first that it sought in its folder and did not find."""
    left_open: int = 0
    left_open_at: int = 0
    """These two are how many files were still open at its end, and the address of the `fopen` of one, or 0."""
    gap: int = 0
    """The number of the gap in the build that it came to, or 0."""
    never_ends: bool = False
    """A loop was seen to repeat, and the run was ended there."""
    printed_by_code: tuple[str, ...] = ()
    """Each piece that the code of the case printed by itself."""

    def moved(self, distance: int) -> "Tally":
        """The same, as if the program's start were so much earlier."""
        leaks = self.leaks and tuple(
            leak._replace(addresses=tuple(at + distance for at in leak.addresses)) for leak in self.leaks
        )
        return replace(
            self,
            base=self.base - distance,
            unset_reads=tuple((at + distance, is_sure) for at, is_sure in self.unset_reads),
            short_scans=tuple(replace(scan, address=scan.address + distance) for scan in self.short_scans),
            leaks=leaks,
            failed_opening=self.failed_opening and self.failed_opening + distance,
            left_open_at=self.left_open_at and self.left_open_at + distance,
        )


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
    lacks: str = ""
    """The missing function, if it ended at one."""
    errors: str | None = None
    """What it wrote to standard error, if that was kept apart from the screen."""

    @property
    def seen(self) -> tuple[Transcript, Ending]:
        """What someone at the terminal sees of it."""
        return self.transcript, self.ending

    @property
    def done(self) -> tuple[object, ...]:
        """All that it has printed and written, and how it ended."""
        return self.transcript, self.ending, self.status, self.written, self.errors
