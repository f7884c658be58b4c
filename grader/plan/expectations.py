"""What is expected of a case. Whoever needs to know asks here, and not who knows it.

The spec knows for the cases that it writes out. A Python reference knows for any input that suits it. So does the
teacher's C solution, which needs a machine, and so stands in `grader/model/`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from grader.errors import SpecError
from grader.plan.replay import Replay
from grader.plan.replayer import Replayer
from grader.spec.cases import untypable
from grader.spec.values import Case


@dataclass(frozen=True)
class Unfit:
    """Why nothing can be expected of a case."""

    problem: str
    hint: str = ""


class Expectations(Protocol):
    def expect(self, case: Case) -> Case | Unfit:
        """The case with all that a right program does in it."""


class FromSpec:
    def expect(self, case: Case) -> Case | Unfit:
        return case if case.expected is not None else Unfit("the spec gives no transcript")


@dataclass(frozen=True)
class FromReference:
    reference: Replayer
    program: str

    def expect(self, case: Case) -> Case | Unfit:
        if case.code:
            return Unfit("only the model can run `code`")
        if not self.reference.has_program(self.program):
            return Unfit(f"there is no program `{self.program}` to supply transcripts")
        try:
            return self.from_replay(case, self.reference.replay(self.program, case))
        except SpecError as error:
            return Unfit(error.message, error.hint)

    def from_replay(self, case: Case, run: Replay) -> Case | Unfit:
        """The same, for one who has run the reference on the case already."""
        if run.ending == "exit" and run.transcript.typed == case.typed and not untypable(case.typed):
            return replace(case, expected=run.transcript)
        return Unfit(
            f"the input {list(case.typed)[:8]} does not take `{self.program}` to its end",
            untypable(case.typed) or "give exactly the lines that the reference asks for",
        )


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


def expectations_of(reference: Replayer, program: str) -> Expectations:
    return FirstOf((FromSpec(), FromReference(reference, program)))
