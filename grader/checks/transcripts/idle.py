"""Recognises a program that does no work: it prints nothing, a constant, or its input."""

from collections.abc import Sequence
from dataclasses import replace

from grader.checks.transcripts.cases import NAME, Gathered
from grader.checks.transcripts.failures import Failing
from grader.judge.compare import Trial
from grader.outcomes import Cause

NO_WORK_SHARE = 0.9
"""What such a program loses, whatever passes by chance."""


def with_no_work(causes: Sequence[Cause], gathered: Gathered) -> list[Cause]:
    """The causes, with the one for failed cases that nothing explains made dearer if the program does no work."""
    trials = list(gathered.trials.values())
    if len({trial.expected.printed for trial in trials}) < 2 or not _does_no_work(trials):
        return list(causes)
    return [_as_no_work(cause) for cause in causes]


def _does_no_work(trials: Sequence[Trial]) -> bool:
    if any(trial.recording.ending != "exit" or trial.case.writes for trial in trials):
        return False
    printed = ["".join(trial.recording.transcript.printed) for trial in trials]
    is_constant = len(set(printed)) == 1 and any(trial.output == "wrong" for trial in trials)
    return is_constant or all(text.strip() == _input_of(trial) for text, trial in zip(printed, trials, strict=True))


def _input_of(trial: Trial) -> str:
    case = trial.case
    return "\n".join((*case.args, *case.typed, case.stdin or "")).strip()


def _as_no_work(cause: Cause) -> Cause:
    loses_cases = any(loss.check == NAME for loss in cause.losses)
    if cause.basis == "unexplained" and loses_cases and isinstance(cause.evidence, Failing):
        return replace(cause, evidence=replace(cause.evidence, does_no_work=True), least_share=NO_WORK_SHARE)
    return cause
