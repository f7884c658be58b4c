"""What the search for a repair is given: a traced program, and the inputs that it must pass."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from grader.files import Place
from grader.repair.borrowing import Donor
from grader.repair.closeness import Gauge, LeftOut
from grader.repair.edits import Edit
from grader.repair.screening import Input
from grader.repair.tracing import LineTrace, expected_size, most_bytes_for
from grader.run.recording import Recording
from grader.spec.values import Case

Judge = Callable[[Mapping[Case, Recording]], Collection[Case]]
"""The inputs on which these runs would fail."""

_MOST_STEERING = 10
"""Of the cases that fail, and of those that pass, so many short ones steer the search, along with the samples."""
_LONG_CHARACTERS = 1500


@dataclass(frozen=True)
class Task:
    trace: LineTrace
    failed: Collection[Case]
    """Those of the traced cases that the program fails. It passes the others."""
    surely_failed: Collection[Case]
    """Of those, the ones that were run, and that no other reading of its words could pass."""
    suspects: Collection[Place]
    """The lines of warnings, of memory errors and of the first difference."""
    most_edits: int
    donors: Sequence[Donor]
    most_borrowed: int
    """How many words all its edits may take from those."""
    stated: Sequence[Case]
    samples: Collection[Case]
    reserves: Sequence[Case]
    """These are not traced."""
    failing: Judge
    allows: Callable[[Edit], bool]

    @property
    def cases(self) -> list[Case]:
        """The search names each by its place in this list."""
        return [*self.trace.answers, *self.reserves]


def gauges_for(task: Task) -> list[Gauge]:
    wording, varied = LeftOut(task.trace, task.failed), {*task.samples, *task.reserves}
    return [Gauge(case, wording, case in varied) for case in task.cases]


def steering_inputs(task: Task) -> list[int]:
    cases = list(task.trace.answers)
    by_size = sorted((case for case in cases if case not in task.samples), key=expected_size)
    chosen = set(task.samples)
    for fails in (True, False):
        alike = [case for case in by_size if (case in task.failed) == fails]
        short = [case for case in alike if expected_size(case) <= _LONG_CHARACTERS] or alike[:1]
        chosen.update(short[:: ceil(len(short) / _MOST_STEERING) or 1])
    return [at for at, case in enumerate(cases) if case in chosen]


def input_for(case: Case, task: Task) -> Input:
    """An edit that makes a loop endless is stopped soon, but not before a right program would have ended."""
    answers = [task.trace.answers[case]] if case in task.trace.answers else task.trace.answers.values()
    own_steps = max((answer.steps for answer in answers if answer.behaviour.ending == "exit"), default=0)
    steps = max(2000 + 30 * (expected_size(case) + len(case.given_text)), 4 * own_steps)
    return Input(case, steps, most_bytes_for(case))
