"""Runs a program as it is, and notes which of its statements ran, printed and read."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.checks.subject import Subject
from grader.lang.statements import parse
from grader.lang.suffixes import is_unit
from grader.lang.tree import Unit
from grader.repair.schema import Schema, Slot
from grader.repair.screening import Input, Query, Screened, open_screening
from grader.run.expansion import as_compiled
from grader.spec.values import Case

_MOST_SOURCE_CHARACTERS = 30_000
_MOST_STEPS_IN_A_RUN = 300_000
_MOST_STEPS = 30_000_000
_SPARE_BYTES = 200


@dataclass(frozen=True)
class LineTrace:
    units: Sequence[Unit]
    slots: Sequence[Slot]
    answers: dict[Case, Screened]
    """Without those of the last cases, if the program takes too many steps."""


def trace_of(subject: Subject, cases: Sequence[Case]) -> LineTrace | None:
    """None if the source is too long, or is not understood well enough to be built with slots in it."""
    units = _units_of(subject)
    schema = Schema(units)
    with open_screening(subject, schema) as screening:
        if screening is None:
            return None
        inputs = [Input(case, _MOST_STEPS_IN_A_RUN, most_bytes_for(case)) for case in cases]
        queries = [Query(at) for at in range(len(cases))]
        answers = screening.ask(inputs, queries, _MOST_STEPS, with_notes=True)
    return LineTrace(units, schema.slots, dict(zip(cases, answers, strict=False)))


def _units_of(subject: Subject) -> list[Unit]:
    """The program's own sources, or none if they are too long."""
    own = tuple((name, text) for name, text in subject.sources if is_unit(name))
    if sum(len(text) for _, text in own) > _MOST_SOURCE_CHARACTERS:
        return []
    headers = [text for name, text in subject.job.files if not is_unit(name)]
    return [parse(name, text, headers) for name, text in as_compiled(subject.builder, subject.job, subject.plain, own)]


def expected_size(case: Case) -> int:
    assert case.expected is not None
    return sum(map(len, case.expected.printed)) + sum(len(text) for _, text in case.writes)


def most_bytes_for(case: Case) -> int:
    """Room for a wordy program, with a prompt for each line of input."""
    return 3 * expected_size(case) + 40 * case.given_text.count("\n") + _SPARE_BYTES
