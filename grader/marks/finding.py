"""A finding: a cause with its charge and its words, as results store it and pages show it."""

from dataclasses import dataclass

from grader.score.charges import Charge
from grader.score.outcomes import Cause, Verdict
from grader.words import Words

LOW_MARK = "it keeps under half of its points, and no repair was found"
NEARLY_RIGHT = "a small change, as classmates have it, makes it pass"
"""How two reasons to look begin. They go on with how the program fails."""
_NAMED_BY_THE_COMPILER = ("warning", "maybe-unset-variable", "unset-variable")


@dataclass(frozen=True)
class Unanswered:
    """What a finding says while nobody has answered its wordings."""

    verdict: Verdict
    cost: float
    message: str
    hint: str
    look: str


@dataclass(frozen=True, kw_only=True)
class Finding(Words):
    id: str
    verdict: Verdict
    file: str | None = None
    line: int | None = None
    same_as: str = ""
    """The cause's identity. Findings that share it are shown as one."""
    cost: float = 0
    charged_in: str | None = None
    is_unexplained: bool = False
    """It says only how a failure shows, and not why."""
    command: str = ""
    """The one with which a student compiles the program so that the fault shows."""
    further_cost: float = 0
    """What is added to its cost if a person says that one of its `phrases` is wrong."""
    unanswered: Unanswered | None = None
    """Kept once an answer has changed it."""

    @property
    def is_shown_by_compiler(self) -> bool:
        """Whether its `command` alone shows it."""
        is_the_compilers = self.verdict == "no-build" or self.id in _NAMED_BY_THE_COMPILER
        return is_the_compilers and bool(self.command) and not self.hidden


def finding_of(cause: Cause, charge: Charge, words: Words, command: str) -> Finding:
    file, line = cause.place or (None, None)
    return Finding(
        **vars(words),
        id=cause.id,
        verdict=cause.verdict,
        file=file,
        line=line,
        same_as=cause.identity,
        cost=charge.cost,
        charged_in=charge.charged_in,
        is_unexplained=cause.basis == "unexplained",
        command=command,
    )
