"""One run of a reference: its screen, its keyboard and its `rand`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from grader.api.glibc import Generator

MAX_DRAWS = 2_000_000


class Mark(NamedTuple):
    """A rule that the reference applied, and the screen line that it was about to print."""

    line: int
    name: str
    says: str
    about: str


class Halt(BaseException):
    """Ends a run from outside. Not an Exception, so that a reference does not catch it by accident."""


@dataclass
class Tape:
    """The engine's side of a run."""

    waiting: list[str]
    """Input not yet read, the next line last."""
    piped: bool
    max_lines: int
    replacements: Mapping[str, Callable[..., Any]]
    script: list[int] = field(default_factory=list)
    printed: list[list[str]] = field(default_factory=lambda: [[]])
    typed: list[str] = field(default_factory=list)
    ahead: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    parts_called: set[str] = field(default_factory=set)
    line: int = 0
    draws: int = 0
    seed: int | None = None
    first_seed: int | None = None
    """The seed in force at the first draw."""


class Run:
    def __init__(self, tape: Tape, args: tuple[str, ...], time: int, seed_seen: int | None) -> None:
        self.args = args
        self.time = time
        """What `time(NULL)` returns in this case."""
        self.seed_seen = seed_seen
        """What the student's program gave `srand`, for a mistake to follow."""
        self.memo: dict[str, Any] = {}
        """Where a mistake keeps what it must remember during the run."""
        self._tape = tape
        self._generator = Generator()

    @classmethod
    def alone(cls) -> "Run":
        """A run outside any case, with no input, for a reference's own calculations."""
        return cls(Tape([], False, MAX_DRAWS, {}), (), 0, None)

    @property
    def printed(self) -> str:
        """Everything printed so far."""
        return "".join(map("".join, self._tape.printed))

    def print(self, text: str = "", end: str = "\n") -> None:
        tape, written = self._tape, f"{text}{end}"
        tape.printed[-1].append(written)
        tape.line += written.count("\n")
        if max(tape.line, len(tape.printed[-1]) // 100) > tape.max_lines:
            raise Halt("flood")

    def ask(self, prompt: str = "") -> str:
        """Prints the prompt and reads a line. At the end of piped input it raises EOFError."""
        tape = self._tape
        self.print(prompt, end="")
        if tape.ahead:
            return tape.ahead.pop()
        if not tape.waiting:
            raise EOFError if tape.piped else Halt("waiting")
        answer = tape.waiting.pop()
        if not tape.piped:
            tape.typed.append(answer)
            tape.printed.append([])
            tape.line += 1
        return answer

    def read_ahead(self) -> None:
        """Waits for the next line now, and leaves it for the next `ask`, as `scanf("%d\\n")` does."""
        self._tape.ahead.append(self.ask())

    def srand(self, seed: int) -> None:
        self._tape.seed = seed % 2**32
        self._generator = Generator(seed)

    def rand(self) -> int:
        tape = self._tape
        if not tape.draws:
            tape.first_seed = tape.seed
        tape.draws += 1
        if tape.draws > MAX_DRAWS:
            raise Halt("spin")
        return tape.script.pop() if tape.script else self._generator.rand()

    def rule(self, name: str, says: str = "", about: str = "") -> None:
        """Marks a rule as reached, just before the output that it governs.

        `says` is the rule in a sentence, shown to a student who breaks it. `about` is the fact that
        it decides; a rule without one decides what happens next.
        """
        self._tape.marks.append(Mark(self._tape.line, name, says, about))
