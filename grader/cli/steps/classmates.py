"""Lets the programs that have no repair borrow one from the right programs of the class that are most like them."""

import heapq
from collections.abc import Sequence

from grader.cache import digest
from grader.cases.grading import Grading
from grader.cli.steps.program import Examined, with_suggestion
from grader.cli.steps.work import Work, find_work
from grader.files import Files
from grader.intake.values import Submission
from grader.marks.stored import Summary
from grader.run.machine import Bench

_NEAREST = 5
_MOST_COMPARED = 120
_RIGHT = ("correct", "format")


def lacks_a_repair(examined: Examined) -> bool:
    examination = examined.examination
    return examination.verdict == "wrong" and any(cause.lacks_a_repair for cause in examination.causes)


class Classmates:
    def __init__(self, grading: Grading, submissions: Sequence[Submission], summaries: Sequence[Summary]) -> None:
        self._grading = grading
        self._graded = list(zip(submissions, summaries, strict=True))
        self._right: dict[str, list[Files]] = {}

    def consulted(self, bench: Bench, work: Work, examined: Examined) -> Examined:
        if not lacks_a_repair(examined):
            return examined
        program = next(each for each in self._grading.assignment.spec.programs if each.name == work.program.name)
        sources = work.sources + examined.further_sources
        nearest = self._nearest_to(sources, program.name)
        return with_suggestion(self._grading, bench, program, sources, examined, nearest) if nearest else examined

    def _nearest_to(self, sources: Files, program: str) -> list[Files]:
        from grader.repair.borrowing import likeness_of

        if program not in self._right:
            right = (
                work.sources
                for submission, summary in self._graded
                if summary.programs[program].verdict in _RIGHT
                for work in find_work(self._grading.assignment.spec, submission)
                if work.program.name == program
            )
            self._right[program] = sorted(set(right), key=digest)[:_MOST_COMPARED]
        return heapq.nlargest(_NEAREST, self._right[program], key=lambda other: likeness_of(sources, other))
