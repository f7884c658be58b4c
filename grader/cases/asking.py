"""Runs the model for what a spec leaves out, such as transcripts, and to prove that the sandbox suits it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat

from grader.cases.bounded import Bounded, bounded_cases
from grader.cases.needs import Needs
from grader.cases.proof import first_unlike
from grader.cases.samples import Varied, samples_of, with_secrets_hidden
from grader.cases.solution import (
    BrokenModel,
    Model,
    limits_of_a_model,
    marked_like,
    open_model,
    uses_statuses,
    with_bytes_like,
)
from grader.errors import SpecError
from grader.files import Files
from grader.lang.outline import names_in, outline_of
from grader.lang.scanning import without_comments
from grader.run.machine import Machine
from grader.spec.plan import Unfit
from grader.spec.values import Case, Program, Spec


def ask_model(needs: Needs, sources: Files, machine: Machine) -> Program:
    spec, program = needs.spec, needs.program
    try:
        with open_model(machine, program, sources, limits_of_a_model(spec.limits, spec.states_time_limit)) as model:
            cases = _filled_in(needs, model) if needs.lacks_transcripts else program.cases
            bounded = Bounded()
            if program.bounds:
                bounded = bounded_cases(
                    spec, replace(program, cases=cases), model, spec.hidden.secret or _code_of(sources)
                )
            cases = _with_statuses_if_used(program.cases, (*cases, *bounded.cases))
            if unlike := first_unlike(model, cases):
                raise _refused(spec, *unlike)
            cases = tuple(_with_leaks_noted(case, needs, model) for case in cases)
            signatures = model.signatures(_used_by_the_teacher(program, sources)) if program.has_code else ()
            program = replace(program, cases=cases, signatures=signatures, failure_within_bounds=bounded.failure)
            probes = tuple(_with_leaks_noted(marked_like(cases, probe), needs, model) for probe in bounded.probes)
            samples, reserves = samples_of(model, program) if needs.wants_samples else Varied()
            probes, samples, reserves = (with_secrets_hidden(runs, cases) for runs in (probes, samples, reserves))
            program = replace(program, scratch=model.scratch, model_cpu_seconds=model.cpu_seconds)
            return replace(program, probes=probes, samples=samples, reserves=reserves)
    except BrokenModel as error:
        if needs.needs_model:
            hint = f"`{program.name}` has cases without a `transcript`, which the model must supply"
            raise SpecError(f"{spec.model}: {error.message}", hint) from error
        return program


def _with_leaks_noted(case: Case, needs: Needs, model: Model) -> Case:
    """No student is held to more than the model does."""
    may_leak = (needs.runs_teachers_code(case) or needs.program.frees_all) and model.leaks_in(case)
    may_leave_open = needs.program.closes_all and model.record(case).tally.left_open > 0
    return replace(case, may_leak=may_leak, may_leave_open=may_leave_open)


def _refused(spec: Spec, case: Case, unfit: Unfit) -> SpecError:
    return SpecError(f"{spec.path}:{case.line}: on {case.name}, {unfit.problem}", unfit.hint)


def _used_by_the_teacher(program: Program, sources: Files) -> set[str]:
    """The model's functions that the code of a case names, or that a supplied source calls."""
    used = {name for case in program.cases for name in names_in(case.code)}
    used.update(name for _, text in program.supplied for name in outline_of(text).calls)
    return used & {name for _, text in sources for name in outline_of(text).functions} - {"main"}


def _code_of(sources: Files) -> str:
    """A secret for a spec that has none: students lack the model. Its comments and layout play no part."""
    return "".join("".join(without_comments(text).split()) for _, text in sources)


def _filled_in(needs: Needs, model: Model) -> tuple[Case, ...]:
    spec, program = needs.spec, needs.program
    cases = []
    for case in program.cases:
        answer = model.expect(case) if needs.lacks_transcript(case) else case
        if isinstance(answer, Unfit):
            raise _refused(spec, case, answer)
        cases.append(answer)
    pairs = zip(program.cases, cases, strict=True)
    return tuple(case if written.writes else with_bytes_like(cases, case) for written, case in pairs)


def _with_statuses_if_used(written: Sequence[Case], supplied: Sequence[Case]) -> tuple[Case, ...]:
    """The supplied cases. Unless statuses mean something here, each has only the one that was written for it."""
    if uses_statuses(supplied):
        return tuple(supplied)
    statuses = chain((case.exit_status for case in written), repeat(None))
    return tuple(replace(case, exit_status=status) for case, status in zip(supplied, statuses, strict=False))
