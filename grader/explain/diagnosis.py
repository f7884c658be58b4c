"""Finds the fewest known mistakes with which the reference behaves just as the program did."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from grader.api.reference import Follow, Mistake
from grader.explain.csource import lines_matching
from grader.judge.compare import Trial
from grader.judge.facts import agreement, read_facts
from grader.judge.wordings import Fact
from grader.plan.loading import Loaded
from grader.plan.replay import Replay, Values, replay
from grader.spec.values import Files, Program

MOST_AT_ONCE = 3
_MOST_LEADS = 30

Suspects = tuple[Mistake, ...]


@dataclass(frozen=True)
class Fit:
    whole: bool
    agreed: int
    then: object
    """What the reference does at the first disagreement."""


Test = Callable[[Suspects, Trial], Fit]


@dataclass(frozen=True)
class Inquiry:
    """Three ways to hold a program against a mistaken reference."""

    reference: Loaded
    program: Program
    sources: Files
    _replays: dict[object, Replay] = field(default_factory=dict, compare=False)

    def exactly(self, suspects: Suspects, trial: Trial) -> Fit:
        run = self.replay(suspects, trial)
        fit = self._fit(run, trial, trial.actual_reading.facts)
        return replace(fit, whole=fit.whole and (not suspects or _seeded_alike(run, trial)))

    def on_own_values(self, suspects: Suspects, trial: Trial) -> Fit:
        """Only the rules: the reference is fed the random values that the program printed."""
        return self._fit(self.replay(suspects, trial, follow=True), trial, self.followable(trial))

    def values_only(self, suspects: Suspects, trial: Trial) -> Fit:
        """Only the random values, as far as both go."""
        run = self.replay(suspects, trial)
        due = self.values_in(read_facts(self.program.meaning, run.transcript).facts)
        pairs = list(zip(due, self.values_in(trial.actual_reading.facts), strict=False))
        agreed = next((at for at, (a, b) in enumerate(pairs) if a != b), len(pairs))
        whole = agreed == len(pairs) and (not suspects or _seeded_alike(run, trial))
        return Fit(whole, agreed, due[agreed : agreed + 1])

    def replay(self, suspects: Suspects, trial: Trial, follow: bool = False) -> Replay:
        key = (tuple(each.id for each in suspects), trial.case.given, follow)
        if key not in self._replays:
            values = self.values_in(self.followable(trial)) if follow else ()
            seed = trial.recording.tally.seed
            self._replays[key] = replay(self.reference, self.program.name, trial.case, suspects, values, seed)
        return self._replays[key]

    def values_in(self, facts: Sequence[Fact]) -> Values:
        follow = self.reference.follow
        return [_values(follow, fact) for fact in facts if fact.kind == follow.fact] if follow else []

    def followable(self, trial: Trial) -> tuple[Fact, ...]:
        """The facts up to the first impossible value, of which the rules say nothing."""
        follow = self.reference.follow
        assert follow is not None

        def possible(fact: Fact) -> bool:
            return fact.kind != follow.fact or all(value in follow.valid for value in _values(follow, fact))

        return tuple(takewhile(possible, trial.actual_reading.facts))

    def search(
        self, test: Test, trials: Sequence[Trial], candidates: Sequence[Mistake], most: int = MOST_AT_ONCE
    ) -> Suspects | None:
        """Breadth first, adding only mistakes that change something at the first disagreement."""
        order = {mistake.id: at for at, mistake in enumerate(candidates)}
        leads: list[Suspects] = [()]
        for depth in range(most + 1):
            misfits = {suspects: _first_misfit(test, suspects, trials) for suspects in leads}
            if fitting := [suspects for suspects, misfit in misfits.items() if misfit is None]:
                return max(fitting, key=lambda suspects: self._likeness(suspects, trials))
            gains: dict[Suspects, tuple[bool, int]] = {}
            for suspects, misfit in misfits.items() if depth < most else ():
                assert misfit is not None
                trial, before = misfit
                for mistake in (each for each in candidates if each not in suspects):
                    wider = tuple(sorted((*suspects, mistake), key=lambda each: order[each.id]))
                    after = test(wider, trial)
                    # Two mistakes can meet in one fact, so that neither helps alone.
                    changed = depth == 0 and after.agreed == before.agreed and after.then != before.then
                    if after.whole or after.agreed > before.agreed or changed:
                        gains[wider] = (after.whole, after.agreed - before.agreed)
            leads = sorted(gains, key=gains.__getitem__, reverse=True)[:_MOST_LEADS]
        return None

    def _fit(self, run: Replay, trial: Trial, given: tuple[Fact, ...]) -> Fit:
        due = read_facts(self.program.meaning, run.transcript).facts
        agreed = agreement(due, given, self.program.meaning.tolerance)
        ending = trial.recording.ending
        if ending == run.ending == "flood":
            whole = agreed >= min(len(due), len(given)) - 1
        elif ending in ("exit", "waiting") and len(given) == len(trial.actual_reading.facts):
            whole = agreed == len(due) == len(given) and ending == run.ending
        else:  # cut short, which is a finding of its own
            whole = agreed == len(given)
        return Fit(whole, agreed, (due[agreed : agreed + 1], run.ending))

    def _likeness(self, suspects: Suspects, trials: Sequence[Trial]) -> tuple[bool, int]:
        """Between explanations that mean the same: the same screen, and then the telltale source."""
        same_screen = self.replay(suspects, trials[0]).transcript == trials[0].recording.transcript
        signs = [bool(lines_matching(self.sources, each.near)) for each in suspects if each.near]
        return same_screen, signs.count(True) - signs.count(False)


def _first_misfit(test: Test, suspects: Suspects, trials: Sequence[Trial]) -> tuple[Trial, Fit] | None:
    return next(((trial, fit) for trial in trials if not (fit := test(suspects, trial)).whole), None)


def _seeded_alike(run: Replay, trial: Trial) -> bool:
    tally = trial.recording.tally
    if not tally.draws:
        return not run.draws or trial.recording.ending not in ("exit", "waiting")
    return run.seed == tally.seed


def _values(follow: Follow, fact: Fact) -> tuple[float, ...]:
    values = dict(fact.values)
    return tuple(values.get(name, float("nan")) for name in follow.fields)
