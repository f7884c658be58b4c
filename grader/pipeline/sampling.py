"""Gathers the values for a program's fairness checks, from many runs at different times."""

from dataclasses import replace
from random import Random

from grader.build.compile import Build
from grader.explain.evidence import Sample
from grader.judge.compare import Trial
from grader.judge.rewording import with_own_wordings
from grader.pipeline.subject import Subject
from grader.plan.planner import case_from
from grader.record.recorder import Calls
from grader.spec.transcript import Transcript
from grader.spec.values import Call, Case, Distribution


def gather_samples(subject: Subject, checked: Build) -> tuple[tuple[Sample, ...], list[Trial]]:
    """Also gives one run of each on the checked build, for the sanitizers to see."""
    distributions = subject.program.distributions
    samples = tuple(_gather(subject, each) for each in distributions)
    cases = [_case(subject, each.distribution, 1) for each in samples if checked.module and not each.failed]
    return samples, [subject.try_case(checked, case) for case in cases]


def _gather(subject: Subject, distribution: Distribution) -> Sample:
    function = distribution.value.removesuffix("()")
    by_calls = function != distribution.value
    if by_calls and function not in subject.plain.functions:
        return Sample(distribution, ())
    calls = Calls([(function, Call((), (), 0))] * distribution.per_run) if by_calls else None
    kind, _, field = distribution.value.partition(".")
    runs, standard = list[tuple[int, ...]](), subject.standard
    for number in range(1, distribution.runs + 1):
        case = _case(subject, distribution, number)
        trial = Trial(case, subject.record(subject.plain, case, calls=calls), standard)
        if number == 1:
            trial = with_own_wordings([trial])[0]
            standard = trial.standard
        printed = (dict(fact.values).get(field) for fact in trial.actual_reading.facts if fact.kind == kind)
        values = (
            trial.recording.tally.returned if by_calls else tuple(int(each) for each in printed if each is not None)
        )
        if trial.recording.ending != "exit" or len(values) != distribution.per_run:
            return Sample(distribution, tuple(runs), trial)
        runs.append(values)
    return Sample(distribution, tuple(runs))


def _case(subject: Subject, distribution: Distribution, number: int) -> Case:
    random = Random(f"{distribution.name}/{number}")
    lines = [line.replace("{random}", str(random.randrange(1, 2**31))) for line in distribution.typed]
    return replace(case_from(subject.program, lines), occasion=number, expected=Transcript(("",)))
