"""What the checks may ask of a reference. The reference itself answers, or in a kit the record of what it does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from grader.api.reference import Follow, Mistake
from grader.plan.loading import Loaded
from grader.plan.replay import STAND_IN_SEED, Replay, Values, call_part, replay
from grader.spec.values import Call, Case


class Replayer(Protocol):
    @property
    def mistakes(self) -> Mapping[str, Mistake]: ...

    @property
    def follow(self) -> Follow | None: ...

    def has_program(self, name: str) -> bool: ...

    def replay(
        self,
        program: str,
        case: Case,
        mistakes: Sequence[Mistake] = (),
        own_values: Values = (),
        seed_seen: int | None = STAND_IN_SEED,
    ) -> Replay:
        """What a program does on a case, with these mistakes and a student's own random values."""

    def breaks(self, function: str, call: Call, mistakes: Sequence[Mistake]) -> bool:
        """Whether these mistakes are known to make a function fail this call."""


@dataclass(frozen=True)
class Live:
    """Answers by running the reference."""

    reference: Loaded

    @property
    def mistakes(self) -> Mapping[str, Mistake]:
        return self.reference.mistakes

    @property
    def follow(self) -> Follow | None:
        return self.reference.follow

    def has_program(self, name: str) -> bool:
        return name in self.reference.programs

    def replay(
        self,
        program: str,
        case: Case,
        mistakes: Sequence[Mistake] = (),
        own_values: Values = (),
        seed_seen: int | None = STAND_IN_SEED,
    ) -> Replay:
        return replay(self.reference, program, case, mistakes, own_values, seed_seen)

    def breaks(self, function: str, call: Call, mistakes: Sequence[Mistake]) -> bool:
        return function in self.reference.parts and call_part(self.reference, function, call, mistakes) != call.returns
