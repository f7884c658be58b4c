"""Begins the runs of the compiler that a failing program will need, while its cases are still being run."""

import importlib
from functools import partial

from grader.build.compile import Build, build
from grader.checks.memory.gather import begin_analysis
from grader.machine.subject import Subject


def begin_for_a_failure(subject: Subject, locates_faults: bool, checked: Build) -> None:
    if subject.program.has_code:  # each of its builds learns from the one before which code to leave out
        return
    subject.errands.begin("plain", partial(build, subject.builder, subject.job, "plain"))
    begin_analysis(subject, checked)
    if locates_faults:
        subject.errands.begin("tracing", partial(_prepare_tracing, subject))


def _prepare_tracing(subject: Subject) -> object:
    from grader.repair.tracing import open_tracer

    tracer = subject.errands.leftovers.enter_context(open_tracer(subject))
    subject.errands.begin("imports", partial(importlib.import_module, "grader.checks.repairs.locating"))
    return tracer
