"""Completes a spec with what its model supplies, so that nothing later needs the model. A kit has none."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain, repeat

from grader.cache import Cache, code_digest, digest
from grader.cases.assignment import Assignment, plan_assignment
from grader.cases.model_sources import lacking_sources, model_sources, solutions_of
from grader.cases.needs import Needs
from grader.errors import SpecError
from grader.lab import open_lab
from grader.run.machine import Machine
from grader.spec.values import Program, Spec


def plan_with_model(spec: Spec, cache: Cache | None, machine: Callable[[], Machine]) -> Assignment:
    """Plans the completed spec. `machine` is only called if there is a model to run."""
    lab = open_lab(spec)
    programs = tuple(
        _completed(Needs(spec, program, lab.has_program(program.name)), cache, machine) for program in spec.programs
    )
    programs = tuple(replace(program, solutions=solutions_of(spec, program)) for program in programs)
    slowest = 0 if spec.states_time_limit else max(program.model_cpu_seconds for program in programs)
    limits = spec.limits.for_a_model_that_takes(slowest)
    return plan_assignment(replace(spec, programs=programs, limits=limits), cache)


def _completed(needs: Needs, cache: Cache | None, machine: Callable[[], Machine]) -> Program:
    spec, program = needs.spec, needs.program
    is_of_use = needs.needs_model or needs.has_teachers_code or not needs.has_reference
    if spec.model is None or not is_of_use:
        return program
    sources = model_sources(spec, program)
    if missing := lacking_sources(spec, program):
        if needs.needs_model:
            raise SpecError(f"{spec.model}: there is no {missing[0]} to supply the transcripts of `{program.name}`")
        return program

    def make() -> Program:
        from grader.cases.asking import ask_model  # it imports much, and its answer is most often in the cache

        return ask_model(needs, sources, machine())

    drawn_by = (spec.hidden.secret, spec.hidden.count) if program.bounds else None
    asked = (replace(program, points=0), needs.has_reference, spec.limits, spec.states_time_limit, drawn_by)
    key = digest("model", asked, sources, machine().digest, code_digest())
    supplied = cache.remember(key, Program, make) if cache else make()
    # The digest leaves out where things stand in the spec, so the cache may have other lines.
    lines = chain((case.line for case in program.cases), repeat(program.bounds.like.line if program.bounds else 0))
    cases = tuple(replace(case, line=line) for case, line in zip(supplied.cases, lines, strict=False))
    return replace(supplied, points=program.points, bounds=program.bounds, functions=program.functions, cases=cases)
