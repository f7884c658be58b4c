"""Tells a program that is too slow from one that never ends, and gives each case its time.

Until one has run out of it, a case may run for twice the limit. One that ends in that spare time fails all the same,
but shows that the program is slow, and so its other cases get the whole limit. An endless loop would take that in
every case. So after one, cases get less time, and less again after a few. They still get their turn, since most need
only a millisecond.

Many an endless loop need not be waited for at all: a copy whose loops check themselves proves it in a moment.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from grader.checks.subject import Subject
from grader.judge.compare import Trial
from grader.lang.loops import with_repeat_checks
from grader.lang.suffixes import is_unit
from grader.run.recording import RUNAWAYS
from grader.spec.values import Case

MOST_RUNAWAYS = 3
"""After so many, no more probes are run. If they ran out of time, cases get the least of it."""
_MOST_SLOW_CASES = 11
_CHARACTERS_FOR_ALL_THE_TIME = 2_000_000

# Parts of the spec's time limit.
_PATIENT_SHARE = 2
_AFTER_A_RUNAWAY_SHARE = 0.1
_AFTER_MOST_RUNAWAYS_SHARE = 0.02
_AFTER_A_PROOF_SHARE = 0.005


def try_in_time(subject: Subject, case: Case, earlier: Collection[Trial]) -> Trial:
    """Runs a case on the plain build, with the time that is due after these."""
    trial = subject.try_case(subject.plain, case, _time_share(case, earlier))
    recording = trial.recording
    is_late = recording.cpu_seconds > subject.assignment.spec.limits.cpu_seconds and recording.ending not in RUNAWAYS
    if is_late or recording.ending == "spin":
        is_slow = recording.ending == "exit" or _is_slow(earlier)
        return replace(trial, recording=replace(recording, ending="spin", status=0, is_slow=is_slow))
    return trial


def proven_endless(subject: Subject) -> dict[Case, Trial]:
    """The planned cases that never end. The program itself is then run for a moment too, and has the last word."""
    proven: dict[Case, Trial] = {}
    for case in _cases_that_repeat(subject):
        trial = subject.try_case(subject.plain, case, short_share(_AFTER_A_PROOF_SHARE, case))
        if trial.recording.ending == "spin":
            proven[case] = trial
    return proven


def _cases_that_repeat(subject: Subject) -> Iterator[Case]:
    sources = tuple(
        (name, with_repeat_checks(name, text, subject.job.files) if is_unit(name) else text)
        for name, text in subject.sources
    )
    if sources == subject.sources:
        return
    with subject.edited(sources, ("-w",)) as copy:
        if copy.plain.module is None:
            return
        for case in subject.plan.cases:
            recording = copy.record(copy.plain, case, short_share(_AFTER_A_RUNAWAY_SHARE, case))
            if recording.tally.never_ends:
                yield case
            elif recording.ending in RUNAWAYS:
                return


def short_share(share: float, case: Case) -> float:
    """A small part of the time limit, so that an endless loop costs little. Much input or output adds to it."""
    characters = len(case.stdin or "") + sum(len(text) for _, text in case.files + case.writes)
    characters += sum(map(len, case.expected.printed)) if case.expected else 0
    return min(1, share + characters / _CHARACTERS_FOR_ALL_THE_TIME)


def _is_slow(trials: Collection[Trial]) -> bool:
    return any(trial.recording.is_slow for trial in trials)


def _time_share(case: Case, earlier: Collection[Trial]) -> float:
    out_of_time = sum(trial.recording.ending in ("spin", "stall") for trial in earlier)
    if out_of_time == 0:
        return _PATIENT_SHARE
    if _is_slow(earlier) and out_of_time < _MOST_SLOW_CASES:
        return 1
    return short_share(_AFTER_A_RUNAWAY_SHARE if out_of_time < MOST_RUNAWAYS else _AFTER_MOST_RUNAWAYS_SHARE, case)
