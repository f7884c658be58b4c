"""Runs a program as it is, and notes which of its statements ran, printed and read."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from grader.machine.subject import Subject
from grader.repair.parsing import parse
from grader.repair.schema import Schema, Slot
from grader.repair.screening import Answer, Input, Question, Screening, open_screening
from grader.repair.tree import Unit
from grader.spec.values import Case, Files

_MOST_SOURCE_CHARACTERS = 30_000
_MOST_STEPS_IN_A_RUN = 300_000
_MOST_STEPS = 30_000_000
_SPARE_BYTES = 200


@dataclass(frozen=True)
class Trace:
    units: Sequence[Unit]
    slots: Sequence[Slot]
    answers: dict[Case, Answer]
    """Without those of the last cases, if the program takes too many steps."""


@dataclass(frozen=True)
class Tracer:
    """A build of the program with slots in it, and no edits."""

    units: Sequence[Unit]
    slots: Sequence[Slot]
    screening: Screening


def trace_of(subject: Subject, cases: Sequence[Case]) -> Trace | None:
    """None if the source is too long, or is not understood well enough to be built with slots in it."""
    with subject.errands.opened("tracing", _open_tracer(subject)) as tracer:
        if tracer is None:
            return None
        inputs = [Input(case, _MOST_STEPS_IN_A_RUN, most_bytes_for(case)) for case in cases]
        questions = [Question(at) for at in range(len(cases))]
        answers = tracer.screening.ask(inputs, questions, _MOST_STEPS, with_notes=True)
    return Trace(tracer.units, tracer.slots, dict(zip(cases, answers, strict=False)))


def begin_tracing(subject: Subject) -> None:
    """Begins the tracer's build as an errand."""
    subject.errands.begin("units", partial(_parsed, subject.sources))
    subject.errands.begin_opening("tracing", _open_tracer(subject))


def own_units(subject: Subject) -> list[Unit]:
    """The program's C files, or none if they are too long. All errands get the same objects."""
    return subject.errands.result("units", partial(_parsed, subject.sources))


def _parsed(sources: Files) -> list[Unit]:
    own = [(name, text) for name, text in sources if name.endswith(".c")]
    is_too_long = sum(len(text) for _, text in own) > _MOST_SOURCE_CHARACTERS
    return [] if is_too_long else [parse(name, text) for name, text in own]


@contextlib.contextmanager
def _open_tracer(subject: Subject) -> Iterator[Tracer | None]:
    units = own_units(subject)
    schema = Schema(units)
    with open_screening(subject, schema) as screening:
        yield Tracer(units, schema.slots, screening) if screening else None


def expected_size(case: Case) -> int:
    assert case.expected is not None
    return sum(map(len, case.expected.printed)) + sum(len(text) for _, text in case.writes)


def most_bytes_for(case: Case) -> int:
    """Room for a wordy program, with a prompt for each line of input."""
    return 3 * expected_size(case) + 40 * case.given_text.count("\n") + _SPARE_BYTES
