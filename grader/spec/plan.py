"""The cases that a program is run on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.spec.cases import piped_text
from grader.spec.values import Case, Program

PLANNED = "planned"


@dataclass(frozen=True)
class Plan:
    """The cases of one program."""

    cases: tuple[Case, ...]
    probes: tuple[Case, ...] = ()
    """The shortest case for each rule and mistake, run only on a program that has failed."""
    rules: tuple[tuple[str, bool], ...] = ()
    mistakes: tuple[tuple[str, bool], ...] = ()
    """These two say of each name whether the public cases reach it."""
    samples: tuple[Case, ...] = ()
    """What the model does on varied inputs. They tell results from wording, and never cost a mark."""

    @property
    def worded(self) -> tuple[Case, ...]:
        """All from which results can be told from wording."""
        return tuple(case for case in (*self.cases, *self.probes, *self.samples) if not case.terms.has_no_wording)


@dataclass(frozen=True)
class Unfit:
    """Why nothing can be expected of a case."""

    problem: str
    hint: str = ""


def case_from(program: Program, lines: Sequence[str]) -> Case:
    if program.piped:
        return Case(PLANNED, stdin=piped_text(lines), terms=program.terms)
    return Case(PLANNED, typed=tuple(lines), terms=program.terms)


def cut_short(case: Case, kept: int) -> Case:
    """The first lines of a case's input, and then straight its last line. Nothing is expected of it yet."""
    return replace(case, typed=(*case.typed[:kept], case.typed[-1]), expected=None, choices=())
