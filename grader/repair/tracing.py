"""Runs a program as it is, and notes which of its statements ran, printed and read."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.lang.outline import names_in, with_code
from grader.lang.statements import parse
from grader.lang.suffixes import is_unit
from grader.lang.tokens import tokens_of
from grader.lang.tree import FunctionTree, Unit
from grader.repair.schema import Schema, Slot
from grader.repair.screening import Input, Query, Screened, open_screening
from grader.run.expansion import as_compiled
from grader.spec.values import Case

_MOST_STEPS_IN_A_RUN = 300_000
_MOST_STEPS = 30_000_000
_SPARE_BYTES = 200


@dataclass(frozen=True)
class NotSearched(Evidence):
    reason: str


@dataclass(frozen=True)
class LineTrace:
    units: Sequence[Unit]
    in_use: Collection[FunctionTree]
    """Without the functions that nothing calls."""
    slots: Sequence[Slot]
    answers: dict[Case, Screened]
    """Without those of the last cases, if the program takes too many steps."""


def trace_of(subject: Subject, cases: Sequence[Case]) -> LineTrace:
    """Raises CannotSearch if the source has too many statements, or is not understood well enough."""
    units = _units_of(subject)
    schema = Schema(units)
    with open_screening(subject, schema) as screening:
        inputs = [Input(case, _MOST_STEPS_IN_A_RUN, most_bytes_for(case)) for case in cases]
        queries = [Query(at) for at in range(len(cases))]
        answers = screening.ask(inputs, queries, _MOST_STEPS, with_notes=True)
    return LineTrace(units, _in_use(units, subject), schema.slots, dict(zip(cases, answers, strict=False)))


def _units_of(subject: Subject) -> list[Unit]:
    own = with_code(subject.sources)
    headers = [text for name, text in subject.job.files if not is_unit(name)]
    return [parse(name, text, headers) for name, text in as_compiled(subject.builder, subject.job, subject.plain, own)]


def _in_use(units: Sequence[Unit], subject: Subject) -> set[FunctionTree]:
    """The functions that `main`, the teacher's code or a table of pointers can lead to."""
    program = subject.program
    callers = (*(text for _, text in program.supplied), *(case.code for case in subject.plan.cases))
    named = {"main", *program.watched}.union(*map(names_in, callers))
    for unit in units:
        values = (unit.text_of(each.value) for each in unit.outside if each.value)
        macros = (token.text.replace("#", "") for token in tokens_of(unit.source) if token.kind == "directive")
        named.update(*map(names_in, (*values, *macros)))
    functions = [each for unit in units for each in unit.functions]
    named.update(each.declared.name.text for each in functions if each.is_called_unnamed)
    in_use: set[FunctionTree] = set()
    while reached := [each for each in functions if each not in in_use and each.declared.name.text in named]:
        in_use.update(reached)
        named.update(*(names_in(each.body.written) for each in reached))
    return in_use


def expected_size(case: Case) -> int:
    assert case.expected is not None
    return sum(map(len, case.expected.printed)) + sum(len(text) for _, text in case.writes)


def most_bytes_for(case: Case) -> int:
    """Room for a wordy program, with a prompt for each line of input."""
    return 3 * expected_size(case) + 40 * case.given_text.count("\n") + _SPARE_BYTES
