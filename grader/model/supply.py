"""Completes a spec with what its model supplies, so that nothing later needs the model. A kit has none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from grader.cache import Cache, code_digest, digest
from grader.ctext.outline import names_in, outline_of
from grader.ctext.scanning import without_comments
from grader.errors import SpecError
from grader.machine.probe import Machine
from grader.model.bounded import Bounded, bounded_cases
from grader.model.samples import Varied, samples_of
from grader.model.solution import BrokenModel, Model, marked_like, open_model, uses_statuses, with_bytes_like
from grader.plan.assignment import Assignment, plan_assignment
from grader.plan.expectations import Unfit
from grader.plan.loading import load_reference
from grader.plan.model_sources import lacking_sources, model_sources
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
        return any(map(self.lacks_transcript, self.program.cases))

    def lacks_transcript(self, case: Case) -> bool:
        return case.expected is None and (bool(case.code) or not self.has_reference)

    @property
    def needs_model(self) -> bool:
        return self.lacks_transcripts or self.program.bounds is not None

    @property
    def has_teachers_code(self) -> bool:
        return any(map(self.runs_teachers_code, self.program.cases))

    def runs_teachers_code(self, case: Case) -> bool:
        return bool(case.code) or any(name.endswith(".c") for name, _ in self.program.supplied)

    @property
    def wants_samples(self) -> bool:
        return not self.has_reference and self.program.meaning.mode == "results"


def _completed(task: _Task, cache: Cache | None, machine: Callable[[], Machine]) -> Program:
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
            cases = _filled_in(task, model) if task.lacks_transcripts else program.cases
            bounded = Bounded()
            if program.bounds:
                bounded = bounded_cases(
                    spec, replace(program, cases=cases), model, spec.hidden.secret or _code_of(sources)
                )
            cases = _with_statuses_if_used(program.cases, (*cases, *bounded.cases))
            cases = tuple(_with_leaks_noted(case, task, model) for case in cases)
            signatures = model.signatures(_used_by_the_teacher(program, sources)) if program.has_code else ()
            program = replace(program, cases=cases, signatures=signatures, failure_within_bounds=bounded.failure)
            probes = tuple(_with_leaks_noted(marked_like(cases, probe), task, model) for probe in bounded.probes)
            samples, reserves = samples_of(model, program) if task.wants_samples else Varied()
            return replace(program, probes=probes, samples=samples, reserves=reserves, scratch=model.scratch)
    except BrokenModel as error:
        if task.needs_model:
            hint = f"`{program.name}` has cases without a `transcript`, which the model must supply"
            raise SpecError(f"{spec.model}: {error.message}", hint) from error
        return program


def _with_leaks_noted(case: Case, task: _Task, model: Model) -> Case:
    return replace(case, may_leak=True) if task.runs_teachers_code(case) and model.leaks_in(case) else case


def _used_by_the_teacher(program: Program, sources: Files) -> set[str]:
    """The model's functions that the code of a case names, or that a supplied source calls."""
    used = {name for case in program.cases for name in names_in(case.code)}
    used.update(name for _, text in program.supplied for name in outline_of(text).calls)
    return used & {name for _, text in sources for name in outline_of(text).functions} - {"main"}


def _code_of(sources: Files) -> str:
    """A secret for a spec that has none: students lack the model. Its comments and layout play no part."""
    return "".join("".join(without_comments(text).split()) for _, text in sources)


def _filled_in(task: _Task, model: Model) -> tuple[Case, ...]:
    spec, program = task.spec, task.program
    cases = []
    for case in program.cases:
        answer = model.expect(case) if task.lacks_transcript(case) else case
        if isinstance(answer, Unfit):
            raise SpecError(f"{spec.path}:{case.line}: on {case.name}, {answer.problem}", answer.hint)
        cases.append(answer)
    pairs = zip(program.cases, cases, strict=True)
    return tuple(case if written.writes else with_bytes_like(cases, case) for written, case in pairs)


def _with_statuses_if_used(written: Sequence[Case], supplied: Sequence[Case]) -> tuple[Case, ...]:
    """The supplied cases. Unless statuses mean something here, each has only the one that was written for it."""
    if uses_statuses(supplied):
        return tuple(supplied)
    statuses = chain((case.exit_status for case in written), repeat(None))
    return tuple(replace(case, exit_status=status) for case, status in zip(supplied, statuses, strict=False))
