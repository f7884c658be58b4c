"""A spec with its reference and its plans: made once for a class."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.cache import Cache, code_digest, digest
from grader.cases.expectations import Expectations, FirstOf, FromReference, FromSpec
from grader.cases.model_sources import model_sources
from grader.cases.planner import plan_program
from grader.lab import Lab, open_lab
from grader.spec.plan import Plan
from grader.spec.values import Case, Hidden, Program, Spec


@dataclass(frozen=True)
class Assignment:
    spec: Spec
    lab: Lab
    plans: dict[str, Plan]
    digest: str
    """Of everything in the spec, the reference and the engine that can change a result."""

    def expectations(self, program: Program) -> Expectations:
        return FirstOf((FromSpec(), FromReference(self.lab, program.name)))


def plan_assignment(spec: Spec, cache: Cache | None) -> Assignment:
    """Plans the spec as it stands. `supply.py` first adds what the model supplies."""
    lab = open_lab(spec)
    # Names, points and what is shown of hidden cases play no part until findings are priced and shown.
    programs = [replace(program, points=0, also_named=()) for program in spec.programs]
    tested = (programs, spec.limits, spec.format, replace(spec.hidden, show=""), spec.bonus and spec.bonus.program)
    of_model = [
        (
            model_sources(spec, program),
            program.solutions,
            program.samples,
            program.reserves,
            program.probes,
            program.signatures,
        )
        for program in spec.programs
    ]
    key = digest(tested, of_model, lab.digest, code_digest())

    def make() -> dict[str, Plan]:
        return {program.name: plan_program(spec, lab, program) for program in spec.programs}

    is_worth_keeping = spec.reference is not None  # other plans are only the spec's cases, put in order
    plans = cache.remember(f"{key}-plans", dict, make) if cache and is_worth_keeping else make()
    return Assignment(spec, lab, plans, key)


def public_part(spec: Spec) -> Spec:
    """What students may hold: no hidden case, no secret, no solutions and no commands."""
    programs = tuple(
        replace(
            program,
            cases=_public(program.cases),
            samples=_public(program.samples),
            reserves=_public(program.reserves),
            probes=_public(program.probes),
            solutions=(),
            failure_within_bounds="",
        )
        for program in spec.programs
    )
    bonus = spec.bonus and replace(spec.bonus, known=())
    return replace(spec, programs=programs, hidden=Hidden(), bonus=bonus, model=None, examples=None, commands={})


def _public(cases: Sequence[Case]) -> tuple[Case, ...]:
    return tuple(case for case in cases if not case.hidden)


def version_of(spec: Spec, lab: Lab) -> str:
    """A short name for the public part of a spec, by which a kit and a report can be matched."""
    return digest(public_part(spec), lab.digest)[:8]
