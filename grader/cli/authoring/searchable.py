"""Finds out whether repairs can be sought for an assignment, by trying that on its model."""

from grader.cases.grading import Grading
from grader.cases.model_sources import model_sources
from grader.checks.subject import Subject
from grader.cli.authoring.requirement import Requirement
from grader.judge.compare import Trial
from grader.repair.screening import CannotSearch
from grader.repair.tracing import trace_of
from grader.run.jobs import open_job
from grader.run.machine import open_bench
from grader.spec.values import Program

_OTHERWISE = (
    "A program with one slip then keeps only the share of the cases that it passes, and a low mark is put before you."
)


def searchable(grading: Grading, program: Program) -> Requirement:
    if obstacle := _obstacle(grading, program):
        return Requirement(f"{program.name}: repairs cannot be sought", advice=(f"{obstacle}. {_OTHERWISE}",))
    return Requirement(f"{program.name}: repairs can be sought")


def _obstacle(grading: Grading, program: Program) -> str:
    sources = model_sources(grading.assignment.spec, program)
    with open_bench(grading.machine) as bench, open_job(grading.machine, program, sources) as job:
        subject = Subject(bench, grading.assignment, program, sources, job)
        try:
            trace = trace_of(subject, subject.plan.cases)
        except CannotSearch:
            return "The model cannot be built with edits in it"
    for case in subject.plan.cases:
        answer = trace.answers.get(case)
        if answer is None or answer.behaviour.ending == "spin":
            return f"The model takes too many steps on {case.name}"
        if Trial(case, answer.behaviour.as_recording(case), subject.standard.for_case(case)).output == "wrong":
            return f"In the search, the model does otherwise on {case.name}. It may read or write without stdio"
    return ""
