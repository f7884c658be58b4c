"""What a program's spec leaves for the model to supply."""

from dataclasses import dataclass

from grader.lang.suffixes import is_unit
from grader.spec.values import Case, Program, Spec


@dataclass(frozen=True)
class Needs:
    """What the model is to supply for one program. A Python reference leaves it only the bounded cases."""

    spec: Spec
    program: Program
    has_reference: bool

    @property
    def lacks_transcripts(self) -> bool:
        return any(map(self.lacks_transcript, self.program.cases))

    def lacks_transcript(self, case: Case) -> bool:
        return case.expected is None and (bool(case.code) or not self.has_reference)

    @property
    def needs_model(self) -> bool:
        return self.lacks_transcripts or self.program.bounds is not None

    @property
    def has_teachers_code(self) -> bool:
        return any(map(self.runs_teachers_code, self.program.cases))

    def runs_teachers_code(self, case: Case) -> bool:
        return bool(case.code) or any(is_unit(name) for name, _ in self.program.supplied)

    @property
    def wants_samples(self) -> bool:
        return not self.has_reference and self.program.meaning.mode == "results"
