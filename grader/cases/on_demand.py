"""Asks the model about further inputs while a student's program is examined. A kit has no model to ask."""

import contextlib
from collections.abc import Iterator
from functools import cached_property

from grader.cases.assignment import Assignment
from grader.cases.drawing import Drawn
from grader.cases.expectations import Expectations, FirstOf
from grader.cases.exploring import Explorer
from grader.cases.model_sources import model_sources
from grader.cases.solution import Model, marked_like
from grader.run.jobs import open_job
from grader.run.machine import Bench
from grader.spec.plan import Unfit
from grader.spec.values import Case, Program


class _WithinBounds:
    """It answers only for inputs that were drawn from the bounds. The model is built when it is first asked."""

    def __init__(self, assignment: Assignment, bench: Bench, program: Program, stack: contextlib.ExitStack) -> None:
        self._spec = assignment.spec
        self._bench = bench
        self._program = program
        self._stack = stack

    def expect(self, case: Case) -> Case | Unfit:
        explored = self._explorer.run(Drawn(case, ())) if case.choices and self._spec.model else None
        return marked_like(self._program.cases, explored.case) if explored else Unfit("the model has no answer")

    @cached_property
    def _explorer(self) -> Explorer:
        sources = model_sources(self._spec, self._program)
        job = self._stack.enter_context(open_job(self._bench.machine, self._program, sources))
        return Explorer(Model(self._bench, job, self._program, self._spec.limits))


@contextlib.contextmanager
def open_expectations(assignment: Assignment, bench: Bench, program: Program) -> Iterator[Expectations]:
    with contextlib.ExitStack() as stack:
        yield FirstOf((assignment.expectations(program), _WithinBounds(assignment, bench, program, stack)))
