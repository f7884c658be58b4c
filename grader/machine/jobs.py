"""Lays a program's sources out for the compiler, in the same way for a student's and for the model's."""

import contextlib
from collections.abc import Iterator

from grader.build.compile import Job
from grader.intake.includes import with_local_includes
from grader.machine.probe import Machine
from grader.sandbox.scratch import work_folder
from grader.spec.values import Files, Program


@contextlib.contextmanager
def open_job(machine: Machine, program: Program, sources: Files) -> Iterator[Job]:
    files = (*program.supplied, *with_local_includes(sources, program.supplied))
    # The use of a function that draws is seen from its draws. That of any other needs tracing.
    traces_blocks = any(not function.draws for function in program.functions)
    with work_folder(machine.scratch, machine.sandbox, files) as folder:
        yield Job(folder, files, program.units, program.flags, traces_blocks)
