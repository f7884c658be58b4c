"""Gives a program's faults their lines: by a repair if one is found, and else where they show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.examine import Diagnosis
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.files import Files
from grader.repair import words  # noqa: F401 (it registers them)
from grader.repair.causes import with_repair
from grader.repair.nearest import with_nearest
from grader.repair.proving import Progress, Repair, find_repair
from grader.repair.screening import CannotSearch
from grader.repair.shown import may_be_shown, where_it_shows
from grader.repair.tracing import NotSearched, trace_of
from grader.score.outcomes import Cause


@dataclass(frozen=True)
class _Searched:
    subject: Subject
    diagnosis: Diagnosis
    settled: Sequence[Cause]
    """The causes of cases that no small edit can mend, such as those of a missing function. They were left out."""
    found: Repair | Progress | None = None

    def repaired(self, repair: Repair) -> Diagnosis:
        return self.with_causes(with_repair(self.diagnosis, repair, self.subject).causes)

    def pointed_at(self, found: Repair | Progress) -> Diagnosis:
        return self.with_causes(with_nearest(self.diagnosis.causes, found.edits, isinstance(found, Repair)))

    def with_causes(self, causes: Sequence[Cause]) -> Diagnosis:
        return replace(self.diagnosis, causes=[*self.settled, *causes])


def located(subject: Subject, runs: Runs, diagnosis: Diagnosis) -> Diagnosis:
    searched = _searched(subject, runs, diagnosis, subject.program.solutions)
    if isinstance(searched.found, Repair):
        return searched.repaired(searched.found)
    return searched.pointed_at(searched.found) if searched.found else searched.with_causes(searched.diagnosis.causes)


def suggested(
    subject: Subject, runs: Runs, diagnosis: Diagnosis, classmates: Sequence[Files]
) -> tuple[Diagnosis, Diagnosis] | None:
    """If a repair can be borrowed from these: the diagnosis with its lines, and what it would be with the repair."""
    searched = _searched(subject, runs, diagnosis, [*subject.program.solutions, *classmates])
    if isinstance(searched.found, Repair):
        return searched.pointed_at(searched.found), searched.repaired(searched.found)
    return None


def _searched(subject: Subject, runs: Runs, diagnosis: Diagnosis, donors: Sequence[Files]) -> _Searched:
    settled = [cause for cause in diagnosis.causes if cause.is_the_failure_itself]
    spoilt = {case for cause in settled if cause.sighting for case in cause.sighting.present}
    if spoilt:
        subject = subject.without(spoilt)
        runs = replace(runs, cases=tuple(trial for trial in runs.cases if trial.case not in spoilt))
    diagnosis = replace(diagnosis, causes=[cause for cause in diagnosis.causes if not cause.is_the_failure_itself])
    fails = any(trial.match == "wrong" for trial in runs.cases)
    if not fails and not any(map(may_be_shown, diagnosis.causes)):
        return _Searched(subject, diagnosis, settled)
    plan = subject.plan
    cases = [*plan.cases, *(trial.case for trial in runs.probes), *((*plan.probes, *plan.samples) if fails else ())]
    try:
        trace = trace_of(subject, list(dict.fromkeys(cases)))
        diagnosis = replace(diagnosis, causes=[where_it_shows(cause, trace) for cause in diagnosis.causes])
        found = find_repair(subject, runs, diagnosis, trace, donors) if fails else None
    except CannotSearch as obstacle:
        note = Cause("not-searched", "correct", NotSearched(obstacle.message))
        return _Searched(subject, replace(diagnosis, causes=[*diagnosis.causes, *[note] * fails]), settled)
    return _Searched(subject, diagnosis, settled, found)
