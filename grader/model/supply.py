"""Completes a spec with what its model supplies, so that nothing later needs the model. A kit has none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from grader.cache import Cache, code_digest, digest
from grader.csource import without_comments
from grader.errors import SpecError
from grader.machine.probe import Machine
from grader.model.bounded import Bounded, bounded_cases
from grader.model.samples import Varied, samples_of
from grader.model.solution import BrokenModel, Model, marked_like, open_model, uses_statuses
from grader.plan.assignment import Assignment, plan_assignment
from grader.plan.expectations import Unfit
from grader.plan.loading import load_reference
from grader.plan.model_sources import model_sources
from grader.spec.values import Case, Files, Program, Spec


def plan_with_model(spec: Spec, cache: Cache | None, machine: Callable[[], Machine]) -> Assignment:
    """Plans the completed spec. `machine` is only called if there is a model to run."""
    reference = load_reference(spec)
    programs = tuple(
        _completed(_Task(spec, program, program.name in reference.programs), cache, machine)
        for program in spec.programs
    )
    return plan_assignment(replace(spec, programs=programs), cache, reference)


@dataclass(frozen=True)
class _Task:
    """What the model is to supply for one program. A Python reference leaves it only the bounded cases."""

    spec: Spec
    program: Program
    has_reference: bool

    @property
    def lacks_transcripts(self) -> bool:
        return not self.has_reference and any(case.expected is None for case in self.program.cases)

    @property
    def needs_model(self) -> bool:
        return self.lacks_transcripts or self.program.bounds is not None

    @property
    def wants_samples(self) -> bool:
        return not self.has_reference and self.program.meaning.mode == "results"


def _completed(task: _Task, cache: Cache | None, machine: Callable[[], Machine]) -> Program:
    spec, program = task.spec, task.program
    has_public_cases = any(not case.hidden for case in program.cases)
    if spec.model is None or not (task.needs_model or (task.wants_samples and has_public_cases)):
        return program
    sources = model_sources(spec, program)
    if missing := [name for name in program.sources if name not in dict(sources)]:
        if task.needs_model:
            raise SpecError(f"{spec.model}: there is no {missing[0]} to supply the transcripts of `{program.name}`")
        return program

    def make() -> Program:
        return _ask_model(task, sources, machine())

    drawn_by = (spec.hidden.secret, spec.hidden.count) if program.bounds else None
    asked = (replace(program, points=0), task.has_reference, spec.limits, drawn_by)
    key = digest("model", asked, sources, machine().digest, code_digest())
    supplied = cache.remember(key, Program, make) if cache else make()
    # The digest leaves out where things stand in the spec, so the cache may have other lines.
    lines = chain((case.line for case in program.cases), repeat(program.bounds.like.line if program.bounds else 0))
    cases = tuple(replace(case, line=line) for case, line in zip(supplied.cases, lines, strict=False))
    return replace(supplied, points=program.points, bounds=program.bounds, functions=program.functions, cases=cases)


def _ask_model(task: _Task, sources: Files, machine: Machine) -> Program:
    spec, program = task.spec, task.program
    try:
        with open_model(machine, program, sources, spec.limits) as model:
            cases = _filled_in(spec, program, model) if task.lacks_transcripts else program.cases
            bounded = Bounded()
            if program.bounds:
                bounded = bounded_cases(
                    spec, replace(program, cases=cases), model, spec.hidden.secret or _code_of(sources)
                )
            cases = _with_statuses_if_used(program.cases, (*cases, *bounded.cases))
            program = replace(program, cases=cases, failure_within_bounds=bounded.failure)
            probes = tuple(marked_like(cases, probe) for probe in bounded.probes)
            samples, reserves = samples_of(model, program) if task.wants_samples else Varied()
            return replace(program, probes=probes, samples=samples, reserves=reserves, scratch=model.scratch)
    except BrokenModel as error:
        if task.needs_model:
            hint = f"`{program.name}` has cases without a `transcript`, which the model must supply"
            raise SpecError(f"{spec.model}: {error.message}", hint) from error
        return program


def _code_of(sources: Files) -> str:
    """A secret for a spec that has none: students lack the model. Its comments and layout play no part."""
    return "".join("".join(without_comments(text).split()) for _, text in sources)


def _filled_in(spec: Spec, program: Program, model: Model) -> tuple[Case, ...]:
    cases = []
    for case in program.cases:
        answer = case if case.expected else model.expect(case)
        if isinstance(answer, Unfit):
            raise SpecError(f"{spec.path}:{case.line}: on {case.name}, {answer.problem}", answer.hint)
        cases.append(answer)
    return tuple(cases)


def _with_statuses_if_used(written: Sequence[Case], supplied: Sequence[Case]) -> tuple[Case, ...]:
    """The supplied cases. Unless statuses mean something here, each has only the one that was written for it."""
    if uses_statuses(supplied):
        return tuple(supplied)
    statuses = chain((case.exit_status for case in written), repeat(None))
    return tuple(replace(case, exit_status=status) for case, status in zip(supplied, statuses, strict=False))
