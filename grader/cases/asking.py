"""Runs the model for what a spec leaves out: transcripts, cases within bounds, signatures and samples."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat

from grader.cases.bounded import Bounded, bounded_cases
from grader.cases.needs import Needs
from grader.cases.samples import Varied, samples_of, with_secrets_hidden
from grader.cases.solution import BrokenModel, Model, marked_like, open_model, uses_statuses, with_bytes_like
from grader.errors import SpecError
from grader.files import Files
from grader.lang.outline import names_in, outline_of
from grader.lang.scanning import without_comments
from grader.run.machine import Machine
from grader.spec.plan import Unfit
from grader.spec.values import Case, Program


def ask_model(needs: Needs, sources: Files, machine: Machine) -> Program:
    spec, program = needs.spec, needs.program
    try:
        with open_model(machine, program, sources, spec.limits) as model:
            cases = _filled_in(needs, model) if needs.lacks_transcripts else program.cases
            bounded = Bounded()
            if program.bounds:
                bounded = bounded_cases(
                    spec, replace(program, cases=cases), model, spec.hidden.secret or _code_of(sources)
                )
            cases = _with_statuses_if_used(program.cases, (*cases, *bounded.cases))
            cases = tuple(_with_leaks_noted(case, needs, model) for case in cases)
            signatures = model.signatures(_used_by_the_teacher(program, sources)) if program.has_code else ()
            program = replace(program, cases=cases, signatures=signatures, failure_within_bounds=bounded.failure)
            probes = tuple(_with_leaks_noted(marked_like(cases, probe), needs, model) for probe in bounded.probes)
            samples, reserves = samples_of(model, program) if needs.wants_samples else Varied()
            probes, samples, reserves = (with_secrets_hidden(runs, cases) for runs in (probes, samples, reserves))
            return replace(program, probes=probes, samples=samples, reserves=reserves, scratch=model.scratch)
    except BrokenModel as error:
        if needs.needs_model:
            hint = f"`{program.name}` has cases without a `transcript`, which the model must supply"
            raise SpecError(f"{spec.model}: {error.message}", hint) from error
        return program


def _with_leaks_noted(case: Case, needs: Needs, model: Model) -> Case:
    return replace(case, may_leak=True) if needs.runs_teachers_code(case) and model.leaks_in(case) else case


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
