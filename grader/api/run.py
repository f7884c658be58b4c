"""One run of a reference: its screen, its keyboard and its `rand`.

A run has two sides. The reference holds a `Run`, and prints, asks and draws through it. The engine holds the `Tape`
behind it: it loads the tape with the input and with any mistaken parts, calls the reference, and then reads off what
happened.

A reference with a mistake in it may never end. So `Run` raises `Halt` when it prints too much, draws too often, or
waits for a line that nobody will type.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from grader.api.glibc import Generator
from grader.spec.transcript import CTRL_D

MAX_DRAWS = 2_000_000
_PRINTS_PER_LINE = 100
"""So many prints count as a line, which stops a loop that never prints a newline."""


class Mark(NamedTuple):
    """A rule that the reference applied, and the screen line that it was about to print."""

    line: int
    name: str
    says: str
    about: str


class Halt(BaseException):
    """Ends a run from outside. Its argument names the ending.

    It is not an Exception, so that a reference does not catch it by accident.
    """


@dataclass
class Tape:
    """The engine's side of a run: what goes in, and the record of what happened."""

    waiting: list[str]
    """Input not yet read, the next line last."""
    piped: bool
    max_lines: int
    replacements: Mapping[str, Callable[..., Any]]
    """What to call in place of a part, by the part's name."""
    script: list[int] = field(default_factory=list)
    """What `rand` returns before it turns to the generator, the next value last."""
    printed: list[list[str]] = field(default_factory=lambda: [[]])
    """The pieces printed in each turn. A typed line begins a new turn."""
    typed: list[str] = field(default_factory=list)
    ahead: list[str] = field(default_factory=list)
    """What `read_ahead` has left for the next `ask`."""
    keeps_marks: bool = True
    marks: list[Mark] = field(default_factory=list)
    parts_called: set[str] = field(default_factory=set)
    line: int = 0
    """The screen line that is being printed, counted from 0."""
    draws: int = 0
    seedings: int = 0
    seed: int | None = None
    first_seed: int | None = None
    """The seed in force at the first draw."""
    heeds_seed_seen: bool = False


class Run:
    """The reference's side of a run: what it has in place of `printf`, `scanf` and `rand`."""

    def __init__(self, tape: Tape, args: tuple[str, ...], time: int, seed_seen: int | None) -> None:
        self.args = args
        self.time = time
        """What `time(NULL)` returns in this case."""
        self.memo: dict[str, Any] = {}
        """Where a mistake keeps what it must remember during the run."""
        self._seed_seen = seed_seen
        self._tape = tape
        self._generator = Generator()

    @classmethod
    def alone(cls) -> "Run":
        """A run outside any case, with no input, for a reference's own calculations."""
        tape = Tape(waiting=[], piped=False, max_lines=MAX_DRAWS, replacements={}, keeps_marks=False)
        return cls(tape, args=(), time=0, seed_seen=None)

    @property
    def seed_seen(self) -> int | None:
        """What the student's program gave `srand`, for a mistake to follow."""
        self._tape.heeds_seed_seen = True
        return self._seed_seen

    @property
    def printed(self) -> str:
        """Everything printed so far."""
        return "".join("".join(turn) for turn in self._tape.printed)

    def print(self, text: str = "", end: str = "\n") -> None:
        tape = self._tape
        written = f"{text}{end}"
        turn = tape.printed[-1]
        turn.append(written)
        tape.line += written.count("\n")
        if tape.line > tape.max_lines or len(turn) // _PRINTS_PER_LINE > tape.max_lines:
            raise Halt("flood")

    def ask(self, prompt: str = "") -> str:
        """Prints the prompt and reads a line. At the end of piped input, or after Ctrl-D, it raises EOFError."""
        tape = self._tape
        self.print(prompt, end="")
        if tape.ahead:
            return tape.ahead.pop()
        if not tape.waiting:
            if tape.piped or CTRL_D in tape.typed:
                raise EOFError
            raise Halt("waiting")
        answer = tape.waiting.pop()
        if not tape.piped:
            tape.typed.append(answer)
            tape.printed.append([])
            tape.line += 1
            if answer == CTRL_D:
                raise EOFError
        return answer

    def read_ahead(self) -> None:
        """Waits for the next line now, and leaves it for the next `ask`, as `scanf("%d\\n")` does."""
        self._tape.ahead.append(self.ask())

    def srand(self, seed: int) -> None:
        self._tape.seed = seed % 2**32
        self._tape.seedings += 1
        self._generator = Generator(seed)

    def rand(self) -> int:
        tape = self._tape
        if not tape.draws:
            tape.first_seed = tape.seed
        tape.draws += 1
        if tape.draws > MAX_DRAWS:
            raise Halt("spin")
        if tape.script:
            return tape.script.pop()
        return self._generator.rand()

    def rule(self, name: str, says: str = "", about: str = "") -> None:
        """Marks a rule as reached, just before the output that it governs.

        `says` is the rule in a sentence, shown to a student who breaks it. `about` is the fact that
        it decides; a rule without one decides what happens next.
        """
        if self._tape.keeps_marks:
            self._tape.marks.append(Mark(self._tape.line, name, says, about))
