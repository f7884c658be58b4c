"""Finds the cases that nearly everyone in a class fails."""

from collections import Counter
from collections.abc import Iterator, Sequence

from grader.cases.assignment import Assignment
from grader.cases.excerpts import with_input
from grader.marks.stored import HardCases, Summary
from grader.text import clipped, shorten, visible
from grader.words import Words

_NEARLY_EVERYONE = 0.8
_LEAST_STUDENTS = 4
_NEVER_RUN = ("error", "missing", "no-build")


def hard_cases(assignment: Assignment, summaries: Sequence[Summary]) -> Iterator[HardCases]:
    for name, plan in assignment.plans.items():
        tried = [each.programs[name] for each in summaries if each.programs[name].verdict not in _NEVER_RUN]
        failures = Counter(at for program in tried for at in program.failed_cases)
        least = max(_LEAST_STUDENTS, _NEARLY_EVERYONE * len(tried))
        hard = sorted((at for at, count in failures.items() if count >= least), key=lambda at: (-failures[at], at))
        if hard:
            case = plan.cases[hard[0]]
            assert case.expected is not None
            words = with_input(Words(""), name, case)
            yield HardCases(
                program=name,
                count=len(hard),
                name=shorten(visible(case.name), 80),
                line=case.line,
                replay=words.replay,
                given=words.given,
                expected=clipped(case.expected.screen),
                failed=failures[hard[0]],
                tried=len(tried),
            )
