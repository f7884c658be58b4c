"""Completes a spec with what its model supplies, so that nothing later needs the model. A kit has none."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain, repeat

from grader.cache import Cache, code_digest, digest
from grader.errors import SpecError
from grader.machine.probe import Machine
from grader.model.task import Task
from grader.plan.assignment import Assignment, plan_assignment
from grader.plan.loading import load_reference
from grader.plan.model_sources import lacking_sources, model_sources
from grader.spec.values import Program, Spec


def plan_with_model(spec: Spec, cache: Cache | None, machine: Callable[[], Machine]) -> Assignment:
    """Plans the completed spec. `machine` is only called if there is a model to run."""
    reference = load_reference(spec)
    programs = tuple(
        _completed(Task(spec, program, program.name in reference.programs), cache, machine) for program in spec.programs
    )
    return plan_assignment(replace(spec, programs=programs), cache, reference)


def _completed(task: Task, cache: Cache | None, machine: Callable[[], Machine]) -> Program:
    spec, program = task.spec, task.program
    has_public_cases = any(not case.hidden for case in program.cases)
    is_of_use = task.needs_model or task.has_teachers_code or (task.wants_samples and has_public_cases)
    if spec.model is None or not is_of_use:
        return program
    sources = model_sources(spec, program)
    if missing := lacking_sources(spec, program):
        if task.needs_model:
            raise SpecError(f"{spec.model}: there is no {missing[0]} to supply the transcripts of `{program.name}`")
        return program

    def make() -> Program:
        from grader.model.asking import ask_model  # it imports much, and its answer is most often in the cache

        return ask_model(task, sources, machine())

    drawn_by = (spec.hidden.secret, spec.hidden.count) if program.bounds else None
    asked = (replace(program, points=0), task.has_reference, spec.limits, drawn_by)
    key = digest("model", asked, sources, machine().digest, code_digest())
    supplied = cache.remember(key, Program, make) if cache else make()
    # The digest leaves out where things stand in the spec, so the cache may have other lines.
    lines = chain((case.line for case in program.cases), repeat(program.bounds.like.line if program.bounds else 0))
    cases = tuple(replace(case, line=line) for case, line in zip(supplied.cases, lines, strict=False))
    return replace(supplied, points=program.points, bounds=program.bounds, functions=program.functions, cases=cases)
