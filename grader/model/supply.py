"""Completes a spec with what its model supplies, so that nothing later needs the model. A kit has none."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from grader.cache import Cache, code_digest, digest
from grader.errors import SpecError
from grader.machine.probe import Machine
from grader.model.samples import samples_of
from grader.model.solution import BrokenModel, Model, open_model, uses_statuses
from grader.plan.assignment import Assignment, plan_assignment
from grader.plan.expectations import Unfit
from grader.plan.loading import load_reference
from grader.plan.model_sources import model_sources
from grader.spec.values import Case, Files, Program, Spec


@dataclass(frozen=True)
class _Supplied:
    """What the cache keeps of one program's model."""

    cases: tuple[Case, ...]
    samples: tuple[Case, ...]
    scratch: bool


def plan_with_model(spec: Spec, cache: Cache | None, machine: Callable[[], Machine]) -> Assignment:
    """Plans the completed spec. `machine` is only called if there is a model to run."""
    reference = load_reference(spec)
    programs = tuple(
        program if program.name in reference.programs else _completed(spec, program, cache, machine)
        for program in spec.programs
    )
    return plan_assignment(replace(spec, programs=programs), cache, reference)


def _completed(spec: Spec, program: Program, cache: Cache | None, machine: Callable[[], Machine]) -> Program:
    if spec.model is None or not (_lacks_transcripts(program) or _wants_samples(program)):
        return program
    sources = model_sources(spec, program)
    if missing := [name for name in program.sources if name not in dict(sources)]:
        if _lacks_transcripts(program):
            raise SpecError(f"{spec.model}: there is no {missing[0]} to supply the transcripts of `{program.name}`")
        return program

    def make() -> _Supplied:
        return _ask_model(spec, program, sources, machine())

    key = digest("model", replace(program, points=0), spec.limits, sources, machine().digest, code_digest())
    supplied = cache.remember(key, _Supplied, make) if cache else make()
    cases = tuple(replace(new, line=old.line) for new, old in zip(supplied.cases, program.cases, strict=True))
    return replace(program, cases=cases, samples=supplied.samples, scratch=supplied.scratch)


def _lacks_transcripts(program: Program) -> bool:
    return any(case.expected is None for case in program.cases)


def _wants_samples(program: Program) -> bool:
    return program.meaning.mode == "results" and any(not case.hidden for case in program.cases)


def _ask_model(spec: Spec, program: Program, sources: Files, machine: Machine) -> _Supplied:
    try:
        with open_model(machine, program, sources, spec.limits) as model:
            cases = _filled_in(spec, program, model)
            samples = samples_of(model, replace(program, cases=cases)) if _wants_samples(program) else ()
            return _Supplied(cases, samples, model.scratch)
    except BrokenModel as error:
        if _lacks_transcripts(program):
            hint = f"`{program.name}` has cases without a `transcript`, which the model must supply"
            raise SpecError(f"{spec.model}: {error.message}", hint) from error
        return _Supplied(program.cases, (), program.scratch)


def _filled_in(spec: Spec, program: Program, model: Model) -> tuple[Case, ...]:
    cases = []
    for case in program.cases:
        answer = case if case.expected else model.expect(case)
        if isinstance(answer, Unfit):
            raise SpecError(f"{spec.path}:{case.line}: on {case.name}, {answer.problem}", answer.hint)
        cases.append(answer)
    if uses_statuses(cases):
        return tuple(cases)
    return tuple(replace(new, exit_status=old.exit_status) for new, old in zip(cases, program.cases, strict=True))
