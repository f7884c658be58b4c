"""The check of random values: they are gathered from many runs at different times, and held to their weights."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.cases.endings import ending_id, ending_words
from grader.cases.excerpts import with_input
from grader.cases.planner import sample_case
from grader.checks.check import Check
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.checks.types import result_in
from grader.evidence import Evidence
from grader.judge.compare import Trial
from grader.judge.fairness import may_repeat_by_chance, shares_of, skewed_values, smallest_skew
from grader.judge.rewording import in_other_wordings, with_own_wordings
from grader.run.recorder import Calls
from grader.run.signatures import signatures_of
from grader.score.outcomes import Cause, Loss, Outcome, Status, passed_if
from grader.score.prices import EVERYTHING
from grader.spec.values import Call, Distribution
from grader.text import clipped, counted
from grader.words import Bar, Setting, Words, words_for

NAME = "fairness"
_MOST_BARS = 60


@dataclass(frozen=True)
class Sample(Evidence):
    distribution: Distribution
    runs: tuple[tuple[int, ...], ...]
    """The values of each run. There are none if the function that gives them is missing."""
    failed: Trial | None = None
    """The run that did not give its values, and ended the gathering."""

    @property
    def is_always_alike(self) -> bool:
        if len(set(self.runs)) != 1:
            return False
        return not may_repeat_by_chance(len(self.runs), self.distribution.per_run, dict(self.distribution.weights))

    @property
    def counts(self) -> Counter[int]:
        """How often each value came up. Runs that only repeat the first are no further evidence."""
        runs = self.runs[:1] if self.is_always_alike else self.runs
        return Counter(value for run in runs for value in run)

    @property
    def skewed(self) -> list[int]:
        return skewed_values(self.counts, dict(self.distribution.weights))


@dataclass(frozen=True)
class NoValues(Evidence):
    distribution: Distribution
    trial: Trial | None


@dataclass(frozen=True)
class AlwaysAlike(Evidence):
    pass


def gather(subject: Subject, runs: Runs) -> list[Sample]:
    return [_sample(subject, distribution) for distribution in subject.program.distributions]


def _sample(subject: Subject, distribution: Distribution) -> Sample:
    calls, result = None, "int"
    if distribution.value.endswith("()"):
        function = distribution.value.removesuffix("()")
        if function not in subject.plain.functions:
            return Sample(distribution, ())
        calls = Calls([(function, Call((), (), 0))] * distribution.per_run)
        if signature := signatures_of(subject.builder, subject.job, subject.plain, [function]).get(function):
            result = signature.result
    gathered: list[tuple[int, ...]] = []
    standard = subject.standard
    for number in range(1, distribution.runs + 1):
        case = sample_case(subject.program, distribution, number)
        trial = Trial(case, subject.record(subject.plain, case, calls=calls), standard)
        if number == 1:
            trial = _in_own_words(trial, distribution)
            standard = trial.standard
        returned = tuple(result_in(value, result) for value in trial.recording.tally.returned)
        values = returned if calls else _printed_values(trial, distribution)
        if trial.recording.ending != "exit" or len(values) != distribution.per_run:
            return Sample(distribution, tuple(gathered), trial)
        gathered.append(values)
    return Sample(distribution, tuple(gathered))


def _in_own_words(trial: Trial, distribution: Distribution) -> Trial:
    """The trial, read so that it gives as many values as it should, if there is such a way."""
    (best,) = with_own_wordings([trial])
    readings = itertools.chain([best], in_other_wordings(trial))
    return next((each for each in readings if len(_printed_values(each, distribution)) == distribution.per_run), best)


def _printed_values(trial: Trial, distribution: Distribution) -> tuple[int, ...]:
    kind, _, field = distribution.value.partition(".")
    facts = (dict(fact.values) for fact in trial.actual_reading.facts if fact.kind == kind)
    return tuple(int(values[field]) for values in facts if field in values and math.isfinite(values[field]))


def judge(samples: Sequence[Sample]) -> list[Outcome]:
    return [Outcome(NAME, sample.distribution.name, _status(sample)) for sample in samples]


def _status(sample: Sample) -> Status:
    if sample.failed:
        return "failed"
    return passed_if(not sample.is_always_alike and not sample.skewed) if sample.runs else "not run"


def diagnose(samples: Sequence[Sample], earlier: Sequence[Cause]) -> list[Cause]:
    return [*earlier, *_unseeded(samples), *(cause for sample in samples for cause in _causes(sample))]


def _unseeded(samples: Sequence[Sample]) -> list[Cause]:
    """One missing seed makes every distribution repeat itself."""
    alike = [sample for sample in samples if sample.is_always_alike and not sample.failed]
    losses = tuple(Loss(NAME, sample.distribution.name) for sample in alike)
    if not losses:
        return []
    return [Cause("same-every-run", "wrong", AlwaysAlike(), losses, ("wrong",), identity="same-every-run")]


def _causes(sample: Sample) -> list[Cause]:
    distribution = sample.distribution
    losses = (Loss(NAME, distribution.name),)
    if sample.failed:
        recording = sample.failed.recording
        id = "values-missing" if recording.ending == "exit" else ending_id(recording)
        return [Cause(id, "wrong", NoValues(distribution, sample.failed), losses, least_share=EVERYTHING)]
    if not sample.runs:
        return [Cause("not-gathered", "wrong", NoValues(distribution, None), losses, ("skew",))]
    if skewed := sample.skewed:
        identity = f"skewed {distribution.name} {sorted(skewed)}"
        return [Cause("skewed", "wrong", sample, losses, ("skew",), identity=identity)]
    return [] if sample.is_always_alike else [Cause("fair", "correct", sample)]


@words_for.register
def _always_alike(evidence: AlwaysAlike, setting: Setting) -> Words:
    hint = "Seed the generator once, at the start, with something that changes: srand(time(NULL))."
    return Words("every run gives the same values", hint)


@words_for.register
def _no_values(evidence: NoValues, setting: Setting) -> Words:
    distribution, trial = evidence.distribution, evidence.trial
    if trial is None:  # its function is missing, which is a finding of its own
        return Words(f"the {distribution.name} cannot be tested")
    if trial.recording.ending == "exit":
        message = f"a run does not give {counted(distribution.per_run, 'value')} for the {distribution.name}"
        words = Words(message, "Print each one in the form that the assignment shows.")
    else:
        words = ending_words(trial.recording, setting.spec.limits)
    words = replace(words, quote=clipped(trial.recording.transcript.screen, 6))
    return with_input(words, setting.program.name, trial.case)


@words_for.register
def _counts(sample: Sample, setting: Setting) -> Words:
    name, weights = sample.distribution.name, dict(sample.distribution.weights)
    counts, skewed, shares = sample.counts, sample.skewed, shares_of(weights)
    total = counts.total()
    strangers = sorted(set(counts) - set(shares), key=lambda value: -counts[value])
    shown = sorted([*shares, *strangers][:_MOST_BARS])
    bars = tuple(Bar(value, counts[value], round(total * shares.get(value, 0), 1), value in skewed) for value in shown)
    if not skewed:
        hint = (
            f"Over {total:,} values, no count is further off than chance allows. A share that is off by "
            f"{100 * smallest_skew(total, weights):.1f} percentage points would have shown."
        )
        return Words(f"the {name} is distributed as it should be", hint, bars=bars)
    groups = {
        "should never come up, but did": [value for value in skewed if value not in shares],
        "never came up": [value for value in skewed if not counts[value]],
        "came up too often": [value for value in skewed if value in shares and counts[value] > total * shares[value]],
        "came up too rarely": [value for value in skewed if 0 < counts[value] < total * shares.get(value, 0)],
    }
    told = "; ".join(f"{', '.join(map(str, sorted(group[:8])))} {how}" for how, group in groups.items() if group)
    worst = skewed[0]
    hint = (
        f"Of {total:,} values, {told}. The furthest off is {worst}, at {counts[worst] / total:.1%} "
        f"where {shares.get(worst, 0):.1%} is due. Check the range of each random number."
    )
    return Words(f"the {name} is skewed", hint, bars=bars)


CHECK = Check(50, gather, judge, diagnose)
