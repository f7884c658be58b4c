"""Tells a program that is too slow from one that never ends, by giving one case more time."""

from collections.abc import Sequence
from dataclasses import replace

from grader.judge.compare import Trial
from grader.machine.subject import Subject

_PATIENT_SHARE = 3
"""Times the spec's limit."""
_MOST_TRIED_AGAIN = 10


def with_slowness_told(subject: Subject, trials: Sequence[Trial]) -> list[Trial]:
    """The plain build's trials. If the first that ran out of time ends when it has more, the program is slow.

    The later ones were given only a part of the limit, as suits an endless loop. A slow program gets all of it.
    """
    stopped = [at for at, trial in enumerate(trials) if trial.recording.ending == "spin"]
    stopped.sort(key=lambda at: trials[at].case.clock_seconds)  # the order in which they ran
    told = list(trials)
    if not stopped:
        return told
    patient = subject.try_case(subject.plain, trials[stopped[0]].case, _PATIENT_SHARE)
    if patient.recording.ending in ("flood", "hog"):  # the clock only stopped it before another limit could
        told[stopped[0]] = patient
        for at in stopped[1 : 1 + _MOST_TRIED_AGAIN]:
            again = subject.try_case(subject.plain, trials[at].case, _PATIENT_SHARE)
            if again.recording.ending != patient.recording.ending:
                break
            told[at] = again
    if patient.recording.ending != "exit":
        return told
    for at in stopped[1 : 1 + _MOST_TRIED_AGAIN]:
        told[at] = subject.try_case(subject.plain, trials[at].case)
    return [_as_slow(trial) for trial in told]


def slow_like(cases: Sequence[Trial], probes: Sequence[Trial]) -> list[Trial]:
    """The probes, of which those that ran out of time are slow if the cases are."""
    is_slow = any(trial.recording.is_slow for trial in cases)
    return [_as_slow(trial) if is_slow else trial for trial in probes]


def _as_slow(trial: Trial) -> Trial:
    if trial.recording.ending != "spin":
        return trial
    return replace(trial, recording=replace(trial.recording, is_slow=True))
