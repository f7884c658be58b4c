"""Finds the samples that would be worth making cases: they tell apart programs that the cases all pass."""

from collections.abc import Iterator, Sequence

from grader.cases.assignment import Assignment
from grader.cases.excerpts import input_of
from grader.marks.stored import CaseToAdd, Summary
from grader.text import clipped

_PASSING = ("correct", "format")
_LEAST_AGREEING = 3
_MOST_FOR_A_PROGRAM = 3


def cases_to_add(assignment: Assignment, summaries: Sequence[Summary]) -> Iterator[CaseToAdd]:
    """Each catches some program that those before it do not."""
    for name, plan in assignment.plans.items():
        passing = [each for each in summaries if each.programs[name].verdict in _PASSING]
        failing = {
            case: {each.id for each in passing if at in each.programs[name].failed_samples}
            for at, case in enumerate(plan.samples)
            if not input_of(case).endswith("…")
        }
        agreed = [
            case for case, ids in failing.items() if len(passing) - len(ids) >= max(_LEAST_AGREEING, len(ids) + 1)
        ]
        caught: set[str] = set()
        for _ in range(_MOST_FOR_A_PROGRAM):
            best = max(agreed, key=lambda case: (len(failing[case] - caught), -len(case.given_text)), default=None)
            if best is None or failing[best] <= caught:
                break
            caught |= failing[best]
            assert best.expected is not None
            ids = tuple(sorted(failing[best]))
            yield CaseToAdd(name, input_of(best), clipped(best.expected.screen), len(passing) - len(ids), ids)
