"""Reads a program's trials in the light of its own ways of putting things."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.judge.compare import SCREEN, Channel, Standard, Trial, channels_of, text_due
from grader.judge.learning import Printed, learn
from grader.judge.model import Model, model_of
from grader.judge.reader import Reader
from grader.judge.rewording import with_own_wordings
from grader.judge.sides import Result, side_of_model
from grader.judge.tokens import Screen
from grader.run.recording import GOT_THROUGH
from grader.spec.values import Case, Meaning


@dataclass(frozen=True)
class Judge:
    """All that the judge knows of an assignment's program. It builds and runs nothing."""

    standard: Standard
    examples: tuple[Case, ...]
    """The model's runs, from which results are told from wording."""

    def needs_learning(self, trials: Sequence[Trial]) -> bool:
        """Whether results must be told from wording before these trials can be judged."""
        return self.standard.meaning.mode == "results" and bool(self._differing(trials))

    def read(self, trials: Sequence[Trial], samples: Sequence[Trial] = ()) -> list[Trial]:
        """The trials, each held to what all of them and the samples show of the program's wording."""
        readers = {channel: self._reader(channel, trials, samples) for channel in self._differing(trials)}
        standard = replace(self.standard, readers=readers)
        trials = [replace(trial, standard=standard.for_case(trial.case)) for trial in trials]
        with_facts = [trial for trial in trials if trial.standard.meaning.mode == "facts"]
        reread = iter(with_own_wordings(with_facts))
        return [next(reread) if trial.standard.meaning.mode == "facts" else trial for trial in trials]

    def model_for(self, channel: Channel) -> Model:
        cases = (case for case in self.examples if channel in channels_of(case))
        return model_of(tuple(Screen(case, text_due(case, channel)) for case in cases))

    def _differing(self, trials: Sequence[Trial]) -> set[Channel]:
        """The channels that the reader reads, and in which some trial is not as the model's."""
        differing = {each for trial in trials for each in channels_of(trial.case) if not trial.is_same_in(each)}
        return {each for each in differing if self.standard.meaning_of(each).mode not in ("facts", "exact")}

    def _reader(self, channel: Channel, trials: Sequence[Trial], samples: Sequence[Trial]) -> Reader | None:
        runs = list(_runs(channel, trials, samples))
        return learn(self.model_for(channel), runs, self.standard.meaning_of(channel)) if runs else None


def results_in(case: Case, examples: tuple[Case, ...]) -> list[Result]:
    """Those on the model's own screen in a case."""
    model = Judge(Standard(Meaning("results"), strict=False), examples).model_for(SCREEN)
    side = replace(side_of_model(model), left_out=model.idle)
    return side.results(side.cutter.cut(Screen(case, text_due(case, SCREEN))))


def read_like(cases: Sequence[Trial], samples: Sequence[Trial]) -> tuple[Trial, ...]:
    """The samples, read with what was learned for the cases."""
    worded = [trial for trial in cases if trial.case.shows_wording]
    return tuple(replace(trial, standard=worded[0].standard) if worded else trial for trial in samples)


def got_through(trial: Trial) -> bool:
    return trial.recording.ending in GOT_THROUGH


def _runs(channel: Channel, trials: Sequence[Trial], samples: Sequence[Trial]) -> Iterator[Printed]:
    fair_samples = [trial for trial in samples if trial.recording.transcript.typed == trial.case.typed]
    for some, counts in ((trials, True), (fair_samples, False)):
        for trial in filter(got_through, some):
            if channel in channels_of(trial.case) and (text := trial.text_in(channel)) is not None:
                yield Printed(trial.case, text, counts)
