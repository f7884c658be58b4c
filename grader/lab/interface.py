"""What the engine may ask of a reference while it grades. A spec without one has a lab that knows nothing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from grader.api.reference import Follow, Mistake
from grader.errors import SpecError
from grader.files import Files
from grader.lab.bonus import BonusResult
from grader.lab.replay import STAND_IN_SEED, Replay, Values, as_expected
from grader.spec.plan import Unfit
from grader.spec.values import Call, Case, Program

Play = Callable[[Case], list[str] | None]
"""Runs a student's program, and gives the labels of the facts that it prints. None if it does not get through."""


@dataclass(frozen=True)
class ContestEntry:
    """What a student has handed in for the contest."""

    program: Program
    source: tuple[str, str] | None
    """The name and the text of the file that should hold the claim."""
    others: Files
    own_scores: Mapping[int, int]
    """What `Lab.play_claim` gave."""
    is_right: bool
    """Whether the program passes its cases."""


class Lab(ABC):
    digest: str
    """Of the reference's files."""
    mistakes: Mapping[str, Mistake]
    follow: Follow | None
    contest_unit: str | None
    """What the contest counts, if there is one."""

    @abstractmethod
    def has_program(self, name: str) -> bool: ...

    @abstractmethod
    def replay(
        self,
        program: str,
        case: Case,
        mistakes: Sequence[Mistake] = (),
        own_values: Values = (),
        seed_seen: int | None = STAND_IN_SEED,
    ) -> Replay:
        """What a program does on a case, with these mistakes and a student's own random values."""

    @abstractmethod
    def breaks(self, function: str, call: Call, mistakes: Sequence[Mistake]) -> bool:
        """Whether these mistakes are known to make a function fail this call."""

    @abstractmethod
    def play_claim(self, program: Program, source: str, play: Play) -> dict[int, int]:
        """What the student's own program scores with each seed that bears on the claim in this source."""

    @abstractmethod
    def find_claim(self, entry: ContestEntry) -> BonusResult: ...

    def expect(self, program: str, case: Case) -> Case | Unfit:
        """The case with what a right program prints in it."""
        if case.code:
            return Unfit("only the model can run `code`")
        if not self.has_program(program):
            return Unfit(f"there is no program `{program}` to supply transcripts")
        try:
            return as_expected(case, self.replay(program, case), program)
        except SpecError as error:
            return Unfit(error.message, error.hint)
