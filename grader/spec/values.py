"""A spec once it is loaded. Fields left out of `repr` say where things stand and change no result."""

import functools
import hashlib
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from grader.files import Files
from grader.lang.languages import LANGUAGES, Language, language_of
from grader.phrases import Answer
from grader.spec.transcript import Transcript
from grader.text import is_binary

_EARLIEST_CLOCK_SECONDS = 1_600_000_000
_CLOCK_SPAN_SECONDS = 400_000_000
_LONG_TEXT_CHARACTERS = 20_000
MOST_CPU_SECONDS = 60
_TIMES_THE_MODELS = 4


@dataclass(frozen=True)
class Limits:
    """The caps on each run."""

    cpu_seconds: float = 2
    memory_mb: int = 256
    output_kb: int = 256

    def for_a_model_that_takes(self, cpu_seconds: float) -> "Limits":
        """The time is doubled until it is ample, so that the noise of a measurement seldom changes it."""
        allowed = self.cpu_seconds
        while allowed < _TIMES_THE_MODELS * cpu_seconds:
            allowed *= 2
        return replace(self, cpu_seconds=min(allowed, MOST_CPU_SECONDS))

    def with_sanitizers(self) -> "Limits":
        """The sanitizers need memory of their own."""
        return replace(self, memory_mb=2 * self.memory_mb + 64)


@dataclass(frozen=True)
class Acceptor:
    """A function of the instructor's that says whether an answer is valid, with the text of its file."""

    file: str
    source: str
    function: str


@dataclass(frozen=True)
class Terms:
    """What the instructor has said about how a case is compared."""

    exact: bool = False
    any_text: str = ""
    """The marker that stands for any text in what is expected."""
    any_order: tuple[int, ...] = ()
    """The first and the last of the screen's lines that may come in any order: from 1, or from -1 at the end."""
    accept: Acceptor | None = None
    keeps_errors_apart: bool = False
    """Standard error is no part of the screen, and is held against the case's `complaint`."""

    @property
    def has_no_wording(self) -> bool:
        """The output is right or wrong as a whole, and tells nothing about a program's ways of putting things."""
        return self.exact or self.accept is not None


@dataclass(frozen=True)
class Case:
    """One run of a program: what it is given, and what is expected of it."""

    name: str
    typed: tuple[str, ...] = ()
    stdin: str | None = None
    """Piped input. With it nothing is typed."""
    args: tuple[str, ...] = ()
    files: Files = ()
    expected: Transcript | None = None
    """None until the reference or the model has supplied it."""
    writes: Files = ()
    exit_status: int | None = None
    hidden: bool = False
    ends_loosely: bool = False
    """Its file of expected output ends in blank lines, which an editor may have added. So none are marked."""
    occasion: int = 0
    """Tells apart runs of one input, so that each sees another clock."""
    terms: Terms = Terms()
    points: float | None = None
    byte_files: tuple[str, ...] = ()
    """Those of `writes` that are compared byte for byte."""
    code: str = ""
    """Statements that run in place of `main`."""
    may_leak: bool = False
    may_leave_open: bool = False
    """These two say that the model does so too, and so no student is held to more."""
    complaint: str = ""
    """What is due on standard error."""
    choices: tuple[tuple[int, ...], ...] = field(default=(), repr=False, compare=False)
    """How it was drawn from the program's bounds, if it was: the key of each choice, and then its value."""
    line: int = field(default=0, repr=False, compare=False)

    @property
    def given(self) -> tuple[object, ...]:
        """All that the program gets."""
        given = (self.typed, self.stdin, self.args, self.files, self.occasion)
        return (*given, self.code) if self.code else given

    @property
    def shows_wording(self) -> bool:
        """Whether its output helps to tell a program's results from its wording."""
        return not (self.terms.has_no_wording or self.code)

    @property
    def given_text(self) -> str:
        """The arguments, the input and the text files, as one text."""
        return "\n".join([*self.args, *self.typed, self.stdin or "", *dict(self.text_files).values()])

    @property
    def text_files(self) -> Files:
        return tuple((name, text) for name, text in self.files if not is_binary(text))

    @property
    def clock_seconds(self) -> int:
        """The time at which this case always starts."""
        return _clock_of(self.given)

    def __repr__(self) -> str:
        """As a dataclass has it, but with a checksum for each long text, since digests are made from this."""
        shown = (f"{each.name}={_abridged(getattr(self, each.name))!r}" for each in fields(self) if each.repr)
        return f"Case({', '.join(shown)})"


@functools.lru_cache(maxsize=256)
def _clock_of(given: tuple[object, ...]) -> int:
    checksum = zlib.crc32(ascii(given).encode())
    return _EARLIEST_CLOCK_SECONDS + checksum % _CLOCK_SPAN_SECONDS


def _abridged(value: Any) -> Any:
    if isinstance(value, str) and len(value) > _LONG_TEXT_CHARACTERS:
        return _checksum_of(value)
    if isinstance(value, Transcript):
        return Transcript(_abridged(value.printed), value.typed)
    return tuple(map(_abridged, value)) if isinstance(value, tuple) else value


@functools.lru_cache(maxsize=256)
def _checksum_of(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()


@dataclass(frozen=True)
class Bounds:
    """The inputs that a program must cope with, as templates in the notation of bounds.py."""

    args: tuple[str, ...]
    lines: tuple[str, ...]
    like: Case
    """All else about such a case: whether it is piped or ends with Ctrl-D, its files and its terms."""


@dataclass(frozen=True)
class Call:
    """One test of a required function: its arguments, what `rand()` returns meanwhile, and the expected result."""

    args: tuple[int, ...]
    rand: tuple[int, ...]
    returns: int
    meaning: str = ""
    line: int = field(default=0, repr=False, compare=False)


@dataclass(frozen=True)
class Function:
    """A function that a program must define and use."""

    name: str
    contract: str
    calls: tuple[Call, ...]

    @property
    def draws(self) -> bool:
        """Whether any of its calls supplies values for `rand()`."""
        return any(call.rand for call in self.calls)


@dataclass(frozen=True)
class Signature:
    """A function's head as it is written, and its types as the compiler names them."""

    name: str
    written: str
    result: str
    parameters: tuple[str, ...]


@dataclass(frozen=True)
class Wording:
    """One way to state a fact. Wordings with the same label mean the same."""

    label: str
    text: str


@dataclass(frozen=True)
class FactKind:
    """A fact that the spec declares. With `after`, it counts only when it follows that fact."""

    name: str
    wordings: tuple[Wording, ...]
    after: str | None = None


@dataclass(frozen=True)
class Meaning:
    """Which parts of the output carry meaning: the declared facts, or else every word or number."""

    mode: str = "words"
    kinds: tuple[FactKind, ...] = ()
    tolerance: float = 0
    ignored: str = ""
    """A regular expression for lines that were found to carry no meaning in one student's output."""

    def __hash__(self) -> int:
        """A cheap hash, since a meaning keys what is cached for every transcript."""
        return sum(len(kind.wordings) for kind in self.kinds)


@dataclass(frozen=True)
class Distribution:
    """A fairness check: a value to gather over many runs, and the expected weight of each result."""

    name: str
    value: str
    """`fact.field` in the output, or `function()`."""
    typed: tuple[str, ...]
    runs: int
    per_run: int
    weights: tuple[tuple[int, float], ...]


@dataclass(frozen=True)
class Program:
    """One program that each student hands in, with its checks."""

    name: str
    points: float
    sources: tuple[str, ...]
    also_named: tuple[str, ...]
    supplied: Files
    flags: tuple[str, ...]
    piped: bool
    scratch: bool
    meaning: Meaning
    functions: tuple[Function, ...]
    cases: tuple[Case, ...]
    distributions: tuple[Distribution, ...]
    terms: Terms = Terms()
    """Those of the cases that state none of their own."""
    bounds: Bounds | None = None
    other_keys: dict[str, Any] = field(default_factory=dict)
    """The program's keys that have no field here, as JSON values. The check that they are for reads them."""
    signatures: tuple[Signature, ...] = field(default=(), repr=False)
    """Those of the model's functions that the teacher's code uses."""
    samples: tuple[Case, ...] = field(default=(), repr=False)
    reserves: tuple[Case, ...] = field(default=(), repr=False)
    """Their inputs stray further than those of the samples. They only serve to test repairs."""
    probes: tuple[Case, ...] = field(default=(), repr=False)
    """These four come from the model, and are kept here for a kit. They are no part of a spec's version."""
    solutions: tuple[Files, ...] = field(default=(), repr=False)
    """The sources of the model and of correct examples, from which a repair may borrow."""
    failure_within_bounds: str = field(default="", repr=False)
    """An input on which the model itself fails, and how."""
    model_cpu_seconds: float = field(default=0, repr=False, compare=False)
    """The most that the model took for a case."""

    @property
    def languages(self) -> tuple[Language, ...]:
        """Those in which it may be written."""
        named = tuple(LANGUAGES[key] for key in self.other_keys.get("languages", ()))
        return named or (language_of((*self.sources, *dict(self.supplied))),)

    @property
    def frees_all(self) -> bool:
        return self.other_keys.get("leaks") == "strict"

    @property
    def closes_all(self) -> bool:
        return self.other_keys.get("open_files") == "fault"

    @property
    def has_code(self) -> bool:
        return any(case.code for case in self.cases)

    @property
    def runs_main(self) -> bool:
        return not self.has_code or not all(case.code for case in self.cases) or bool(self.bounds or self.distributions)

    @property
    def recursive(self) -> tuple[str, ...]:
        """The functions that must be."""
        return tuple(self.other_keys.get("constraints", {}).get("recursive", ()))

    @property
    def watched(self) -> tuple[str, ...]:
        """The functions whose calls are followed in each run: first the required ones."""
        return tuple(dict.fromkeys((*(function.name for function in self.functions), *self.recursive)))


@dataclass(frozen=True)
class KnownClaim:
    """A seed and its score, which the reference must confirm."""

    seed: int
    count: int
    line: int = field(default=0, repr=False, compare=False)


@dataclass(frozen=True)
class Bonus:
    """A contest for the best seed. `program` is the one whose opening comment holds the claim."""

    program: str
    points: float
    known: tuple[KnownClaim, ...]


@dataclass(frozen=True)
class Hidden:
    """How further hidden cases are drawn, and how much a student sees of any hidden case."""

    secret: str = ""
    count: int = 5
    show: str = "nothing"


@dataclass(frozen=True)
class Tell:
    """How much a student is told of a fault: `nothing`, its `line`, its `cause` too, or the `edit` too."""

    check: str = "cause"
    """While they can still hand in again."""
    page: str = "edit"
    """With the mark."""


@dataclass(frozen=True)
class RubricItem:
    """Points that a marker can give or take with one key."""

    name: str
    points: float
    reason: str


@dataclass(frozen=True)
class LatePolicy:
    """What late work costs, in percent of the assignment's points."""

    due: str = ""
    """In ISO form, perhaps with a zone, or empty if it is not known."""
    grace_minutes: float = 0
    percent_per_day: float = 0
    most_percent: float = 100
    zone: str = ""
    """The time zone in which days are counted, once that is fixed."""


@dataclass(frozen=True)
class Spec:
    """A whole assignment, as its YAML file describes it."""

    name: str
    title: str
    programs: tuple[Program, ...]
    limits: Limits
    format: str
    deductions: Mapping[str, float]
    hidden: Hidden
    bonus: Bonus | None
    path: Path = field(repr=False)
    reference: Path | None = field(repr=False)
    model: Path | None = field(repr=False)
    """The folder of the teacher's solution."""
    examples: Path | None = field(repr=False)
    commands: Mapping[str, Path] = field(repr=False)
    tell: Tell = field(default=Tell(), repr=False)
    rubric: tuple[RubricItem, ...] = field(default=(), repr=False)
    late: LatePolicy | None = field(default=None, repr=False)
    compiler: str = field(default="", repr=False)
    """The family of compilers that the course uses, if it names one. The machine's digest has the compiler itself."""
    states_time_limit: bool = field(default=False, repr=False)
    answers: dict[str, Answer] = field(default_factory=dict, repr=False)
    """What a person has said of students' wordings, by their keys. So a kit has the answers, and not the lines."""

    @property
    def bonus_program(self) -> Program | None:
        return next((each for each in self.programs if self.bonus and each.name == self.bonus.program), None)

    @property
    def max_score(self) -> float:
        return sum(program.points for program in self.programs)
