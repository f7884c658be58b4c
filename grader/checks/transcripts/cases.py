"""One outcome for each case and each probe, and one for the form of the output."""

from collections import Counter
from dataclasses import dataclass

from grader.checks.runs import Runs
from grader.judge.compare import Trial
from grader.machine.subject import Subject
from grader.outcomes import Loss, Outcome, passed_if
from grader.plan.assignment import Assignment
from grader.spec.values import Case, Files, Program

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


def gather(subject: Subject, runs: Runs) -> Gathered:
    cases = {f"case {number}": trial for number, trial in enumerate(runs.cases, 1)}
    probes = {f"probe {number}": trial for number, trial in enumerate(runs.probes, 1)}
    not_run = Counter(subject.plan.cases) - Counter(trial.case for trial in runs.cases)
    return Gathered(
        assignment=subject.assignment,
        program=subject.program,
        sources=subject.sources,
        trials=dict(sorted((cases | probes).items(), key=lambda named: _as_example(named[1]))),
        not_run={f"case {number}": case for number, case in enumerate(not_run.elements(), len(cases) + 1)},
        probes=frozenset(probes),
    )


def _as_example(trial: Trial) -> tuple[object, ...]:
    """The clock of a case follows from its input, so it orders cases of one size however they were listed."""
    return trial.size, trial.case.clock_seconds


def judge(gathered: Gathered) -> list[Outcome]:
    outcomes = []
    for name, trial in gathered.trials.items():
        status = passed_if(trial.match != "wrong")
        outcomes.append(Outcome(NAME, name, status, is_case=name not in gathered.probes, hidden=trial.case.hidden))
    for name, case in gathered.not_run.items():
        outcomes.append(Outcome(NAME, name, "not run", is_case=True, hidden=case.hidden))
    is_exact = all(trial.match == "same" for trial in gathered.trials.values())
    return [*outcomes, Outcome(NAME, FORM, passed_if(is_exact), weight=0)]


def slip_in_failed_cases(gathered: Gathered) -> tuple[Loss, ...]:
    """The losses of a cause that costs its deduction, however many cases it spoils."""
    failed = [name for name, trial in gathered.trials.items() if trial.match == "wrong"]
    return tuple(Loss(NAME, name) for name in (*failed, *gathered.not_run))
