"""One outcome for each case and each probe, and one for the form of the output."""

from collections import defaultdict
from dataclasses import dataclass

from grader.cases.assignment import Assignment
from grader.checks.runs import Runs
from grader.checks.shrinking import SHRUNK
from grader.checks.subject import Subject
from grader.checks.transcripts.weights import has_points, weight_of
from grader.files import Files
from grader.judge.compare import Trial
from grader.score.outcomes import Loss, Outcome, Status, passed_if
from grader.spec.values import Case, Program

NAME = "transcripts"
FORM = "form"


@dataclass(frozen=True)
class Gathered:
    assignment: Assignment
    program: Program
    sources: Files
    trials: dict[str, Trial]
    """By the name of their outcome, the best examples first."""
    not_run: dict[str, Case]
    probes: frozenset[str] = frozenset()
    """The names of the trials that are no planned cases."""
    samples: tuple[Trial, ...] = ()


def gather(subject: Subject, runs: Runs) -> Gathered:
    by_case = defaultdict(list)
    for trial in runs.cases:
        by_case[trial.case].append(trial)
    trials, not_run = {}, {}
    for at, case in enumerate(subject.plan.cases):
        if by_case[case]:
            trials[f"case {at}"] = by_case[case].pop(0)
        else:
            not_run[f"case {at}"] = case
    probes = {f"probe {at}": trial for at, trial in enumerate(runs.probes)}
    return Gathered(
        assignment=subject.assignment,
        program=subject.program,
        sources=subject.sources,
        trials=dict(sorted((trials | probes).items(), key=lambda named: _as_example(named[1]))),
        not_run=not_run,
        probes=frozenset(probes),
        samples=runs.samples,
    )


def _as_example(trial: Trial) -> tuple[object, ...]:
    """The clock of a case follows from its input, so it orders cases of one size however they were listed."""
    return trial.case.hidden, trial.case.name != SHRUNK, trial.size, trial.case.clock_seconds


def judge(gathered: Gathered) -> list[Outcome]:
    outcomes = [
        _outcome(name, trial.case, passed_if(trial.match != "wrong"), gathered)
        for name, trial in gathered.trials.items()
    ]
    outcomes += [_outcome(name, case, "not run", gathered) for name, case in gathered.not_run.items()]
    is_exact = all(trial.match == "same" for trial in gathered.trials.values())
    return [*outcomes, Outcome(NAME, FORM, passed_if(is_exact), weight=0)]


def _outcome(name: str, case: Case, status: Status, gathered: Gathered) -> Outcome:
    if name in gathered.probes:
        return Outcome(NAME, name, status, 0 if has_points(gathered.program) else weight_of(case), hidden=case.hidden)
    place = int(name.removeprefix("case "))
    return Outcome(NAME, name, status, weight_of(case), place, case.hidden)


def slip_in_failed_cases(gathered: Gathered) -> tuple[Loss, ...]:
    """The losses of a cause that costs its deduction, however many cases it spoils."""
    failed = [name for name, trial in gathered.trials.items() if trial.match == "wrong"]
    return tuple(Loss(NAME, name) for name in (*failed, *gathered.not_run))
