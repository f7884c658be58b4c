"""Reads a program's trials in the light of its own ways of putting things."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.judge.code_output import CodeRun, ways_in
from grader.judge.compare import Standard, Trial
from grader.judge.results.learning import Run, learn
from grader.judge.rewording import with_own_wordings
from grader.run.recording import GOT_THROUGH
from grader.spec.values import Case


@dataclass(frozen=True)
class Judge:
    """All that the judge knows of an assignment's program. It builds and runs nothing."""

    standard: Standard
    examples: tuple[Case, ...]
    """The model's runs, from which results are told from wording."""

    def needs_learning(self, trials: Sequence[Trial]) -> bool:
        """Whether results must be told from wording before these trials can be judged."""
        differs = any(trial.output != "same" for trial in _worded(trials))
        return self.standard.meaning.mode == "results" and differs

    def read(self, trials: Sequence[Trial], samples: Sequence[Trial] = ()) -> list[Trial]:
        """The trials, each held to what all of them and the samples show of the program's wording."""
        reread = iter(self._reread(_worded(trials), samples))
        code_runs = [trial.code_run for trial in trials if trial.case.code and got_through(trial)]
        return [next(reread) if trial.case.shows_wording else _beside(code_runs, trial) for trial in trials]

    def _reread(self, trials: Sequence[Trial], samples: Sequence[Trial]) -> list[Trial]:
        trials = [replace(trial, standard=self.standard) for trial in trials]
        if self.needs_learning(trials):
            runs = list(_runs(trials, samples))
            if learned := learn(self.examples, runs, self.standard.meaning.tolerance):
                standard = replace(self.standard, styles=learned.styles, doubt=learned.doubt, is_plain=learned.is_plain)
                return [replace(trial, standard=standard) for trial in trials]
        return with_own_wordings(trials)


def read_like(cases: Sequence[Trial], samples: Sequence[Trial]) -> tuple[Trial, ...]:
    """The samples, read with what was learned for the cases."""
    worded = _worded(cases)
    return tuple(replace(trial, standard=worded[0].standard) if worded else trial for trial in samples)


def got_through(trial: Trial) -> bool:
    return trial.recording.ending in GOT_THROUGH


def _beside(code_runs: Sequence[CodeRun], trial: Trial) -> Trial:
    if not trial.case.code or trial.output == "same":
        return trial
    return replace(trial, standard=replace(trial.standard, code_ways=ways_in(trial.code_run, code_runs)))


def _worded(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial.case.shows_wording]


def _runs(trials: Sequence[Trial], samples: Sequence[Trial]) -> Iterator[Run]:
    for trial in filter(got_through, trials):
        yield Run(trial.case, trial.fitted.transcript, counts=True)
    for trial in filter(got_through, samples):
        if trial.recording.transcript.typed == trial.case.typed:
            yield Run(trial.case, trial.fitted.transcript, counts=False)
