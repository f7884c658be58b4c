"""Reads a program's trials in the light of its own ways of putting things."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.judge.compare import Trial
from grader.judge.results.learning import Run, learn
from grader.judge.rewording import with_own_wordings
from grader.machine.subject import Subject
from grader.record.recording import GOT_THROUGH, RUNAWAYS

_SAMPLE_TIME_SHARE = 0.1
_MOST_RUNAWAY_SAMPLES = 2


def needs_learning(subject: Subject, trials: Sequence[Trial]) -> bool:
    """Whether results must be told from wording before these trials can be judged."""
    return subject.program.meaning.mode == "results" and any(trial.output != "same" for trial in trials)


def try_samples(subject: Subject, cases: Sequence[Trial]) -> list[Trial]:
    """Runs the plan's samples, which only serve to read the program's wording. Nothing in them costs a mark."""
    if not needs_learning(subject, [trial for trial in cases if _got_through(trial)]):
        return []
    trials: list[Trial] = []
    for case in subject.plan.samples:
        if sum(trial.recording.ending in RUNAWAYS for trial in trials) == _MOST_RUNAWAY_SAMPLES:
            break
        trials.append(subject.try_case(subject.plain, case, _SAMPLE_TIME_SHARE))
    return trials


def in_own_ways(subject: Subject, trials: Sequence[Trial], samples: Sequence[Trial] = ()) -> list[Trial]:
    trials = [replace(trial, standard=subject.standard) for trial in trials]
    if needs_learning(subject, trials):
        plan = subject.plan
        known = (*plan.cases, *plan.probes, *plan.samples)
        if learned := learn(known, list(_runs(trials, samples)), subject.program.meaning.tolerance):
            standard = replace(subject.standard, styles=learned.styles, doubt=learned.doubt)
            return [replace(trial, standard=standard) for trial in trials]
    return with_own_wordings(trials)


def _got_through(trial: Trial) -> bool:
    return trial.recording.ending in GOT_THROUGH


def _runs(trials: Sequence[Trial], samples: Sequence[Trial]) -> Iterator[Run]:
    for trial in filter(_got_through, trials):
        yield Run(trial.case, trial.recording.transcript, counts=True)
    for trial in filter(_got_through, samples):
        if trial.recording.transcript.typed == trial.case.typed:
            yield Run(trial.case, trial.recording.transcript, counts=False)
