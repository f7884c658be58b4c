"""Finds a shorter input on which a program fails too, to show in place of a long one. It weighs nothing."""

from dataclasses import replace

from grader.cases.drawing import Drawn, redrawn, simpler
from grader.checks.subject import Subject
from grader.judge.compare import Trial
from grader.run.recording import RUNAWAYS
from grader.spec.values import Bounds, Case

SHRUNK = "shrunk"

_MOST_TRIES = 120
_MOST_RUNAWAYS = 6
_TIME_SHARE = 0.05


def shrunk(subject: Subject, failed: Trial) -> list[Trial]:
    """The simplest input within the bounds that was found to fail in the same way. A slow program has none."""
    bounds = subject.program.bounds
    if bounds is None or not failed.case.choices or failed.recording.is_slow:
        return []
    best = replace(failed, case=replace(failed.case, name=SHRUNK, points=0))
    tries = _Tries(subject, failed)
    while trial := tries.first_to_fail(bounds, redrawn(bounds, best.case)):
        best = trial
    return [best]


class _Tries:
    def __init__(self, subject: Subject, failed: Trial) -> None:
        self._subject = subject
        self._failed = failed
        self._seen = {failed.case.given}
        self._runaways = 0

    def first_to_fail(self, bounds: Bounds, drawn: Drawn) -> Trial | None:
        for candidate in simpler(bounds, drawn):
            if len(self._seen) > _MOST_TRIES or self._runaways == _MOST_RUNAWAYS:
                return None
            is_new = candidate.size < drawn.size and candidate.case.given not in self._seen
            if is_new and (trial := self._failing(candidate.case)):
                return trial
        return None

    def _failing(self, case: Case) -> Trial | None:
        self._seen.add(case.given)
        subject, failed = self._subject, self._failed
        supplied = subject.expectations.expect(case)
        if not isinstance(supplied, Case):
            return None
        # What is shrunk from a hidden case tells about that case, so it is hidden too.
        supplied = replace(supplied, name=SHRUNK, hidden=failed.case.hidden, points=0)
        trial = Trial(supplied, subject.record(subject.plain, supplied, _TIME_SHARE), failed.standard)
        self._runaways += trial.recording.ending in RUNAWAYS
        fails_alike = trial.match == "wrong" and trial.recording.ending == failed.recording.ending
        return trial if fails_alike else None
