"""What stays the same for a whole run."""

import contextlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from grader.cache import Cache, open_cache
from grader.machine.probe import Machine, probe_machine
from grader.plan.assignment import Assignment, plan_assignment
from grader.sandbox.scratch import run_scratch
from grader.spec.values import Spec


@dataclass(frozen=True)
class Grading:
    assignment: Assignment
    machine: Machine
    cache: Cache | None
    """Where results are kept, if they are."""
    reuses_results: bool = True
    """If not, everything is graded anew, and what the cache holds is corrected."""


@contextlib.contextmanager
def open_grading(spec: Spec, sandboxed: bool = True, cached: bool = True) -> Iterator[Grading]:
    cache = open_cache()
    with run_scratch() as scratch:
        with ThreadPoolExecutor(1) as pool:  # on a first run, the compiler builds our own C while we plan
            machine = pool.submit(probe_machine, cache, scratch, sandboxed, private_paths(spec))
            assignment = plan_assignment(spec, cache if cached else None)
        yield Grading(assignment, machine.result(), cache, reuses_results=cached)


def private_paths(spec: Spec) -> list[Path]:
    """What a student's source must not be able to include."""
    return [path for path in (spec.path, spec.model, spec.examples) if path]
