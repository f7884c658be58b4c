"""What stays the same for a whole run."""

import contextlib
import functools
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from grader.cache import Cache, open_cache
from grader.cases.assignment import Assignment
from grader.cases.supply import plan_with_model
from grader.run.machine import Machine, Wishes, probe_machine
from grader.run.scratch import run_scratch
from grader.spec.values import Spec


@dataclass(frozen=True)
class Grading:
    assignment: Assignment
    machine: Machine
    cache: Cache | None
    """Where results are kept, if they are."""
    reuses_results: bool = True
    """If not, everything is graded anew, and what the cache holds is corrected."""
    locates_faults: bool = True
    """If not, no repair is looked for. That is enough where only the verdict is needed."""


@contextlib.contextmanager
def open_grading(
    spec: Spec, sandboxed: bool = True, cached: bool = True, planned: Assignment | None = None
) -> Iterator[Grading]:
    """Makes the machine ready, and plans the spec unless it comes `planned`, as in a kit."""
    cache = open_cache()
    with run_scratch() as scratch:
        with ThreadPoolExecutor(1) as pool:  # on a first run, the compiler builds our own C while we plan
            machine = pool.submit(probe_machine, cache, scratch, sandboxed, wishes_of(spec))
            assignment = planned or plan_with_model(spec, cache if cached else None, machine.result)
        yield Grading(assignment, machine.result(), cache, reuses_results=cached)


def prepare_assignment(spec: Spec) -> Assignment:
    """The assignment, for a command that grades nothing. It needs a compiler only if the model must be run."""
    cache = open_cache()
    with run_scratch() as scratch:
        machine = functools.cache(lambda: probe_machine(cache, scratch, wishes=wishes_of(spec)))
        return plan_with_model(spec, cache, machine)


def wishes_of(spec: Spec) -> Wishes:
    flags = tuple(flag for program in spec.programs for flag in program.flags)
    private = tuple(path for path in (spec.path, spec.model, spec.examples) if path)
    languages = dict.fromkeys(language for program in spec.programs for language in program.languages)
    return Wishes(spec.compiler, flags, private, tuple(languages))
