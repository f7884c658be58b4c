"""What is expected of a case. Whoever needs to know asks here, and not who knows it.

The spec knows for the cases that it writes out. A Python reference knows for any input that suits it. So does the
teacher's C solution, which needs a machine: see `on_demand.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from grader.lab import Lab
from grader.spec.plan import Unfit
from grader.spec.values import Case


class Expectations(Protocol):
    def expect(self, case: Case) -> Case | Unfit:
        """The case with all that a right program does in it."""


class FromSpec:
    def expect(self, case: Case) -> Case | Unfit:
        return case if case.expected is not None else Unfit("the spec gives no transcript")


@dataclass(frozen=True)
class FromReference:
    lab: Lab
    program: str

    def expect(self, case: Case) -> Case | Unfit:
        return self.lab.expect(self.program, case)


@dataclass(frozen=True)
class FirstOf:
    """Asks each source in turn. If none knows, the last one says why."""

    sources: Sequence[Expectations]

    def expect(self, case: Case) -> Case | Unfit:
        for source in self.sources:
            answer = source.expect(case)
            if isinstance(answer, Case):
                break
        return answer
