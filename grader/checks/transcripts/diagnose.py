"""Finds the causes of failed cases and of differences in form."""

from collections.abc import Sequence
from dataclasses import replace

from grader.checks.transcripts.cases import NAME, Gathered
from grader.checks.transcripts.failures import with_failures
from grader.checks.transcripts.form import form_causes
from grader.checks.transcripts.idle import with_no_work
from grader.checks.transcripts.mistakes import Granted, grant_mistakes
from grader.checks.transcripts.symptoms import Failure
from grader.checks.transcripts.weights import has_points
from grader.score.outcomes import Cause
from grader.score.prices import priced_by_cases


def diagnose(gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    trials = gathered.trials
    as_they_are = [Failure(name, trial) for name, trial in trials.items() if trial.match == "wrong"]
    granted = Granted((), as_they_are, list(trials.values()))
    if as_they_are and gathered.assignment.lab.has_program(gathered.program.name):
        granted = grant_mistakes(gathered)
    failures = granted.failures
    if not granted.causes:
        # A failed case always has its cause, even if the values and the rules each look right on their own.
        narrowed = {failure.name: failure for failure in failures}
        failures = [narrowed.get(failure.name, failure) for failure in as_they_are]
    causes = with_no_work(with_failures(failures, gathered, earlier), gathered)
    # A failure with a place in the source is the one to fix first, and known mistakes come next.
    placed = [cause for cause in causes if cause.basis == "alarm"]
    rest = [_with_cover(cause, granted.causes) for cause in causes if cause.basis != "alarm"]
    causes = [*placed, *granted.causes, *rest]
    if has_points(gathered.program):
        causes = priced_by_cases(causes, NAME)
    return [*causes, *form_causes(granted.comparable, gathered.assignment.spec.format)]


def _with_cover(cause: Cause, mistakes: Sequence[Cause]) -> Cause:
    """A memory error on the very line of a known mistake is how that comes about."""
    mistake = next((each for each in mistakes if each.place and each.place == cause.place), None)
    return replace(cause, covered_by=mistake.id) if mistake and cause.verdict == "memory" else cause
