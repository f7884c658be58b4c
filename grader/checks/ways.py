"""Reads a program's trials in the light of its own ways of putting things."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.build.compile import Build
from grader.judge.code_output import CodeRun, ways_in
from grader.judge.compare import Trial
from grader.judge.results.learning import Run, learn
from grader.judge.rewording import with_own_wordings
from grader.machine.subject import Subject
from grader.record.recording import GOT_THROUGH, RUNAWAYS

_SAMPLE_TIME_SHARE = 0.1
_MOST_RUNAWAY_SAMPLES = 2
_ENOUGH_ANSWERS = 2


def needs_learning(subject: Subject, trials: Sequence[Trial]) -> bool:
    """Whether results must be told from wording before these trials can be judged."""
    differs = any(trial.output != "same" for trial in _worded(trials))
    return subject.program.meaning.mode == "results" and differs


def try_samples(subject: Subject, built: Build, cases: Sequence[Trial]) -> list[Trial]:
    """Runs the plan's samples. They show the program's wording, and whether it works its answers out.

    One that prints just what the model does is only run until it has given two more answers rightly.
    """
    ended = [trial for trial in cases if _got_through(trial) and not trial.case.code]
    needs_all = needs_learning(subject, ended)
    trials: list[Trial] = []
    for case in subject.plan.samples if ended else ():
        right_answers = {trial.expected.printed for trial in trials if trial.output == "same"}
        is_enough = not needs_all and len(right_answers) == _ENOUGH_ANSWERS
        if is_enough or sum(trial.recording.ending in RUNAWAYS for trial in trials) == _MOST_RUNAWAY_SAMPLES:
            break
        trials.append(subject.try_case(built, case, _SAMPLE_TIME_SHARE))
    return trials


def read_like(cases: Sequence[Trial], samples: Sequence[Trial]) -> tuple[Trial, ...]:
    """The samples, read with what was learned for the cases."""
    worded = _worded(cases)
    return tuple(replace(trial, standard=worded[0].standard) if worded else trial for trial in samples)


def in_own_ways(subject: Subject, trials: Sequence[Trial], samples: Sequence[Trial] = ()) -> list[Trial]:
    reread = iter(_reread(subject, _worded(trials), samples))
    code_runs = [trial.code_run for trial in trials if trial.case.code and _got_through(trial)]
    return [next(reread) if trial.case.shows_wording else _beside(code_runs, trial) for trial in trials]


def _beside(code_runs: Sequence[CodeRun], trial: Trial) -> Trial:
    if not trial.case.code or trial.output == "same":
        return trial
    return replace(trial, standard=replace(trial.standard, code_ways=ways_in(trial.code_run, code_runs)))


def _worded(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial.case.shows_wording]


def _reread(subject: Subject, trials: Sequence[Trial], samples: Sequence[Trial]) -> list[Trial]:
    trials = [replace(trial, standard=subject.standard) for trial in trials]
    if needs_learning(subject, trials):
        runs = list(_runs(trials, samples))
        if learned := learn(subject.plan.worded, runs, subject.program.meaning.tolerance):
            standard = replace(subject.standard, styles=learned.styles, doubt=learned.doubt, is_plain=learned.is_plain)
            return [replace(trial, standard=standard) for trial in trials]
    return with_own_wordings(trials)


def _got_through(trial: Trial) -> bool:
    return trial.recording.ending in GOT_THROUGH


def _runs(trials: Sequence[Trial], samples: Sequence[Trial]) -> Iterator[Run]:
    for trial in filter(_got_through, trials):
        yield Run(trial.case, trial.fitted.transcript, counts=True)
    for trial in filter(_got_through, samples):
        if trial.recording.transcript.typed == trial.case.typed:
            yield Run(trial.case, trial.fitted.transcript, counts=False)
