"""A finding: one thing to tell a student. All its text is already safe to show."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

Verdict = Literal["error", "missing", "no-build", "wrong", "memory", "contract", "format", "correct"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


@dataclass(frozen=True)
class Side:
    """A few lines of a screen around a difference."""

    lines: tuple[str, ...]
    at: int
    """The line that differs; one past the last if the screen has ended."""
    start: int = 0
    end: int = 0
    skipped: int = 0


@dataclass(frozen=True)
class Excerpt:
    expected: Side
    printed: Side


@dataclass(frozen=True)
class Bar:
    value: int
    observed: int
    expected: float
    skewed: bool


@dataclass(frozen=True)
class Finding:
    id: str
    verdict: Verdict
    """What it makes of the program. That of a mere note is `correct`."""
    message: str
    hint: str = ""
    file: str | None = None
    line: int | None = None
    excerpt: Excerpt | None = None
    quote: str = ""
    """Text shown as it stands: a source line, or the compiler's words."""
    given: str = ""
    """The piped input and the files. With `excerpt` and `replay`, it is all that comes from the case."""
    replay: str = ""
    bars: tuple[Bar, ...] = ()
    hidden: bool = False
    look: str = ""
    """Why a person should look at this, if one should."""
    topic: str = ""
    """Its row in the spec's deductions. Without one it costs only its `share`."""
    same_as: str = ""
    """Findings with equal text here are one mistake, and are charged once."""
    share: float = 0
    """How much of the program does not work because of it."""
    cost: float = 0
    charged_in: str | None = None


def verdict_of(findings: Iterable[Finding]) -> Verdict:
    return min((finding.verdict for finding in findings), key=VERDICTS.index, default="correct")
