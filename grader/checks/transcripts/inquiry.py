"""Finds the fewest known mistakes with which the reference behaves just as the program did.

A set of suspects is tried by replaying the reference with those mistakes on each trial, and comparing the facts.
The search is breadth first. A set that fails on some trial is widened only by mistakes that change something at
its first disagreement there, which leaves few of the thousands of triples to try. Replays are remembered.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal

from grader.api.reference import Follow, Mistake
from grader.files import Files
from grader.judge.compare import Trial, read_facts
from grader.judge.facts import agreement
from grader.judge.wordings import Fact
from grader.lab import Lab, Replay, Values
from grader.lang.scanning import lines_matching
from grader.run.recording import GOT_THROUGH
from grader.spec.values import Program

MOST_AT_ONCE = 3
_MOST_LEADS = 30

Suspects = tuple[Mistake, ...]

Mode = Literal["exactly", "values", "rules"]
"""What must agree: everything; only the random values; or only the rules, on the values that the program printed."""


@dataclass(frozen=True)
class Fit:
    """How far a program agrees with the reference on one trial."""

    whole: bool
    agreed: int
    """How many facts or values agree before the first that does not."""
    then: object
    """What the reference does at that point."""


@dataclass(frozen=True)
class _Misfit:
    trial: Trial
    fit: Fit


@dataclass(frozen=True)
class Inquiry:
    reference: Lab
    program: Program
    sources: Files
    _replays: dict[object, Replay] = field(default_factory=dict, compare=False)

    def search(
        self, mode: Mode, trials: Sequence[Trial], candidates: Sequence[Mistake], most: int = MOST_AT_ONCE
    ) -> Suspects | None:
        """The fewest candidates that fit every trial. That may be none at all; None means that no set fits."""
        leads: list[Suspects] = [()]
        for size in range(most + 1):
            misfits = {suspects: self._first_misfit(mode, suspects, trials) for suspects in leads}
            fitting = [suspects for suspects, misfit in misfits.items() if misfit is None]
            if fitting:
                return max(fitting, key=lambda suspects: self._likeness(suspects, trials[0]))
            if size < most:
                leads = self._wider(mode, misfits, candidates)
        return None

    def fit(self, mode: Mode, suspects: Suspects, trial: Trial) -> Fit:
        # Neither what was learned nor a case's own standard know what a mistake prints.
        if trial.standard.readers or not trial.case.shows_wording:
            trial = replace(trial, standard=replace(trial.standard, meaning=self.program.meaning, readers={}))
        run = self.replay(mode, suspects, trial)
        if mode == "rules":
            return self._fit_of_facts(run, trial, self._followable(trial))
        if mode == "values":
            fit = self._fit_of_values(run, trial)
        else:
            fit = self._fit_of_facts(run, trial, trial.actual_reading.facts)
        # Values can agree by chance, but then the seeds would not.
        is_chance = bool(suspects) and not _seeded_alike(run, trial)
        return Fit(fit.whole and not is_chance, fit.agreed, fit.then)

    def replay(self, mode: Mode, suspects: Suspects, trial: Trial) -> Replay:
        follows = mode == "rules"
        key = (tuple(each.id for each in suspects), trial.case.given, follows)
        if key not in self._replays:
            values = self.values_in(self._followable(trial)) if follows else ()
            seed = trial.recording.tally.seed
            self._replays[key] = self.reference.replay(self.program.name, trial.case, suspects, values, seed)
        return self._replays[key]

    def values_in(self, facts: Sequence[Fact]) -> Values:
        """The random values that these facts print."""
        follow = self.reference.follow
        return [_values(follow, fact) for fact in facts if fact.kind == follow.fact] if follow else []

    def _first_misfit(self, mode: Mode, suspects: Suspects, trials: Sequence[Trial]) -> _Misfit | None:
        for trial in trials:
            fit = self.fit(mode, suspects, trial)
            if not fit.whole:
                return _Misfit(trial, fit)
        return None

    def _wider(
        self, mode: Mode, misfits: dict[Suspects, _Misfit | None], candidates: Sequence[Mistake]
    ) -> list[Suspects]:
        """The most promising sets with one mistake more."""
        order = {mistake.id: at for at, mistake in enumerate(candidates)}
        gains: dict[Suspects, tuple[bool, int]] = {}
        for suspects, misfit in misfits.items():
            assert misfit is not None
            before = misfit.fit
            for mistake in (each for each in candidates if each not in suspects):
                wider = tuple(sorted((*suspects, mistake), key=lambda each: order[each.id]))
                after = self.fit(mode, wider, misfit.trial)
                # Two mistakes can meet in one fact, so that neither helps alone.
                may_be_half = not suspects and after.agreed == before.agreed and after.then != before.then
                if after.whole or after.agreed > before.agreed or may_be_half:
                    gains[wider] = (after.whole, after.agreed - before.agreed)
        return sorted(gains, key=lambda each: gains[each], reverse=True)[:_MOST_LEADS]

    def _fit_of_facts(self, run: Replay, trial: Trial, actual: tuple[Fact, ...]) -> Fit:
        expected = read_facts(self.program.meaning, run.transcript).facts
        agreed = agreement(expected, actual, self.program.meaning.tolerance)
        ending = trial.recording.ending
        if ending == run.ending == "flood":  # each was cut off at a cap of its own
            whole = agreed >= min(len(expected), len(actual)) - 1
        elif ending in GOT_THROUGH and len(actual) == len(trial.actual_reading.facts):
            whole = agreed == len(expected) == len(actual) and ending == run.ending
        else:  # cut short, which is a cause of its own
            whole = agreed == len(actual)
        return Fit(whole, agreed, (expected[agreed : agreed + 1], run.ending))

    def _fit_of_values(self, run: Replay, trial: Trial) -> Fit:
        """Compares the values as far as both go: how many are drawn is a matter of the rules."""
        expected = self.values_in(read_facts(self.program.meaning, run.transcript).facts)
        pairs = list(zip(expected, self.values_in(trial.actual_reading.facts), strict=False))
        agreed = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        return Fit(agreed == len(pairs), agreed, expected[agreed : agreed + 1])

    def _followable(self, trial: Trial) -> tuple[Fact, ...]:
        """The facts up to the first impossible value, of which the rules say nothing."""
        follow = self.reference.follow
        assert follow is not None

        def is_possible(fact: Fact) -> bool:
            return fact.kind != follow.fact or all(value in follow.valid for value in _values(follow, fact))

        return tuple(takewhile(is_possible, trial.actual_reading.facts))

    def _likeness(self, suspects: Suspects, trial: Trial) -> tuple[bool, int]:
        """Between explanations that mean the same: the same screen, and then the telltale source."""
        same_screen = self.replay("exactly", suspects, trial).transcript == trial.recording.transcript
        signs = [bool(lines_matching(self.sources, each.near)) for each in suspects if each.near]
        return same_screen, signs.count(True) - signs.count(False)


def _seeded_alike(run: Replay, trial: Trial) -> bool:
    tally = trial.recording.tally
    if not tally.draws:
        was_cut_short = trial.recording.ending not in GOT_THROUGH
        return was_cut_short or not run.draws
    # One call more is let pass: a mistake that seeds again may keep the right call too.
    seeds_again_unlike_it = tally.seedings <= 1 < run.seedings - 1
    return run.seed == tally.seed and not seeds_again_unlike_it


def _values(follow: Follow, fact: Fact) -> tuple[float, ...]:
    values = dict(fact.values)
    return tuple(values.get(name, float("nan")) for name in follow.fields)
