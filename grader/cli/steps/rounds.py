"""Examines a class in two rounds: each submission alone, and then those without a repair beside their classmates."""

from collections.abc import Callable, Sequence
from functools import partial

from grader.cases.grading import Grading
from grader.checks.examine import all_checks
from grader.cli.steps.classmates import Classmates, lacks_a_repair
from grader.cli.steps.program import Examined
from grader.cli.steps.work import Work, examine_work, find_work
from grader.intake.values import Submission
from grader.marks.stored import Summary
from grader.reports.pages import load_templates
from grader.run.machine import Bench, open_bench
from grader.workers import run_tasks

Publish = Callable[[Submission, Sequence[Work], Sequence[Examined]], Summary]


def grade_all(
    grading: Grading, submissions: Sequence[Submission], publish: Publish, jobs: int, on_done: Callable[[], object]
) -> list[Summary]:
    spec, open_tools = grading.assignment.spec, partial(open_bench, grading.machine)

    def alone(bench: Bench, submission: Submission) -> tuple[Summary, list[Examined]]:
        """Grades one submission without classmates, and keeps what the second round needs."""
        work = find_work(spec, submission)
        examined = [examine_work(grading, bench, each) for each in work]
        return publish(submission, work, examined), examined if any(map(lacks_a_repair, examined)) else []

    first = run_tasks(submissions, alone, open_tools, jobs, on_done, _load_ahead)
    summaries = [summary for summary, _ in first]
    classmates = Classmates(grading, submissions, summaries)

    def with_classmates(bench: Bench, at: int) -> Summary:
        work = find_work(spec, submissions[at])
        examined = [classmates.consulted(bench, *pair) for pair in zip(work, first[at][1], strict=True)]
        return publish(submissions[at], work, examined)

    if unrepaired := [at for at, (_, examined) in enumerate(first) if examined and grading.locates_faults]:
        for at, summary in zip(unrepaired, run_tasks(unrepaired, with_classmates, open_tools, jobs), strict=True):
            summaries[at] = summary
    return summaries


def _load_ahead() -> None:
    """What is needed once the first program has run."""
    all_checks()
    load_templates()
