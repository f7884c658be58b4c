"""Begins the runs of the compiler that a failing program will need, while its cases are still being run.

The search for repairs is imported here only when it is called for, so that a right program need not wait for that.
"""

import importlib
from dataclasses import dataclass
from functools import partial

from grader.build.compile import Build, build
from grader.checks.memory.gather import begin_analysis
from grader.machine.subject import Subject


@dataclass(frozen=True)
class WorkAhead:
    """Not for a program with code: each of its builds learns from the one before which code to leave out."""

    subject: Subject
    locates_faults: bool

    def may_fail(self, checked: Build) -> None:
        subject = self.subject
        subject.errands.begin("plain", partial(build, subject.builder, subject.job, "plain"))
        begin_analysis(subject, checked)
        if self.locates_faults:
            from grader.repair.tracing import begin_tracing

            begin_tracing(subject)
            subject.errands.begin("imports", partial(importlib.import_module, "grader.checks.repairs.locating"))

    def fails(self) -> None:
        if self.locates_faults:
            from grader.repair.search import begin_search

            begin_search(self.subject)
