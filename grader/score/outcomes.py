"""What examining a program yields. Scores are computed from these values alone.

An outcome is what came of one case or check. A cause accounts for some outcomes that were not passed, and says how
that is known. A cause that accounts for none is a note.
"""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from typing import Literal, get_args

from grader.evidence import Evidence
from grader.files import Place
from grader.spec.values import Case

Verdict = Literal["error", "missing", "no-build", "wrong", "memory", "contract", "format", "correct"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
"""The gravest first."""

Status = Literal["passed", "failed", "not run"]

Basis = Literal["seen", "known mistake", "alarm", "repair", "unexplained"]
"""How a cause is known.

`seen`: the check saw the fault itself, as it sees a missing function.
`known mistake`: the reference behaves just as the program did, once it makes that mistake.
`alarm`: a memory error showed in the very runs that failed.
`repair`: with a small edit, the check is passed.
`unexplained`: all that is known is how the failure shows.
"""


@dataclass(frozen=True)
class Outcome:
    check: str
    name: str
    """Tells it from the other outcomes of its check."""
    status: Status
    weight: float = 1
    """Against the other outcomes of its check."""
    case: int | None = None
    """Its place in the plan, if it is one of the planned cases. The pages count those."""
    hidden: bool = False


@dataclass(frozen=True)
class Loss:
    """One outcome that a cause accounts for."""

    check: str
    name: str
    part: float = 0
    """How much of the outcome's weight is lost. It is 0 for a slip, which costs its deduction and no more."""


@dataclass(frozen=True)
class Sighting:
    """The cases in which a cause was seen to act, and those in which it was looked for and did not."""

    present: frozenset[Case] = frozenset()
    absent: frozenset[Case] = frozenset()


@dataclass(frozen=True)
class Cause:
    id: str
    verdict: Verdict
    """What it makes of the program. That of a note is `correct`."""
    evidence: Evidence | None = field(compare=False)
    """What shows it. Its words are made from this, and it plays no part in the score."""
    losses: tuple[Loss, ...] = ()
    topics: tuple[str, ...] = ()
    """Its rows in the spec's deductions, of which the dearest counts."""
    least_share: float = 0
    """How much of the program it costs at the least, whatever passes by chance."""
    basis: Basis = "seen"
    identity: str = ""
    """Causes in several programs that have the same identity are one copied mistake."""
    covered_by: str = ""
    """The id of a cause that may be this same mistake. The two then cost what the dearer does."""
    place: Place | None = None
    sighting: Sighting | None = field(default=None, compare=False)

    @property
    def is_the_failure_itself(self) -> bool:
        """Its cases fail whatever else the program does, as they do if a function is missing. No edit mends that."""
        return self.verdict == "wrong" and self.sighting is not None

    @property
    def lacks_a_repair(self) -> bool:
        """Whether it is charged for the cases that fail, since nobody knows how little would mend them."""
        return self.verdict == "wrong" and bool(self.losses) and self.basis in ("unexplained", "alarm")

    def is_seen_only_in(self, cases: Set[Case]) -> bool:
        return bool(self.sighting and self.sighting.present and self.sighting.present <= cases)


def passed_if(condition: bool) -> Status:
    return "passed" if condition else "failed"


def gravest(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=VERDICTS.index, default="correct")
