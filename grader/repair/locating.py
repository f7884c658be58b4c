"""Gives a program's faults their lines: by a repair if one is found, and else where they show."""

from dataclasses import replace

from grader.checks.examine import Diagnosis
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.repair import words  # noqa: F401 (it registers them)
from grader.repair.causes import with_repair
from grader.repair.proving import find_repair
from grader.repair.shown import may_be_shown, where_it_shows
from grader.repair.tracing import trace_of


def located(subject: Subject, runs: Runs, diagnosis: Diagnosis) -> Diagnosis:
    """Cases that no small edit can mend, such as those of a missing function, are left out of the search."""
    settled = [cause for cause in diagnosis.causes if cause.is_the_failure_itself]
    spoilt = {case for cause in settled if cause.sighting for case in cause.sighting.present}
    if not spoilt:
        return _located(subject, runs, diagnosis)
    other_runs = replace(runs, cases=tuple(trial for trial in runs.cases if trial.case not in spoilt))
    others = replace(diagnosis, causes=[cause for cause in diagnosis.causes if not cause.is_the_failure_itself])
    return replace(diagnosis, causes=[*settled, *_located(subject.without(spoilt), other_runs, others).causes])


def _located(subject: Subject, runs: Runs, diagnosis: Diagnosis) -> Diagnosis:
    fails = any(trial.match == "wrong" for trial in runs.cases)
    if not fails and not any(map(may_be_shown, diagnosis.causes)):
        return diagnosis
    plan = subject.plan
    cases = [*plan.cases, *(trial.case for trial in runs.probes), *((*plan.probes, *plan.samples) if fails else ())]
    trace = trace_of(subject, list(dict.fromkeys(cases)))
    if trace is None:
        return diagnosis
    shown = replace(diagnosis, causes=[where_it_shows(cause, trace) for cause in diagnosis.causes])
    repair = find_repair(subject, runs, shown, trace) if fails else None
    return with_repair(shown, repair, subject) if repair else shown
