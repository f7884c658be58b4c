"""A spec with its reference and its plans: made once for a class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grader.cache import Cache, code_digest, digest
from grader.errors import SpecError
from grader.plan.expectations import Expectations, expectations_of
from grader.plan.loading import Loaded, files_read, load_reference
from grader.plan.model_sources import model_sources
from grader.plan.planner import Plan, plan_program
from grader.plan.replayer import Live, Replayer
from grader.spec.values import Case, Hidden, Program, Spec


@dataclass(frozen=True)
class Assignment:
    spec: Spec
    reference: Loaded
    plans: dict[str, Plan]
    digest: str
    """Of everything in the spec, the reference and the engine that can change a result."""
    replayer: Replayer
    """Tells what the reference does, even in a kit, whose `reference` is empty."""
    for_extensions: Mapping[str, Any] = field(default_factory=dict)
    """In such a kit, what each extension has packed in place of the reference."""

    def expectations(self, program: Program) -> Expectations:
        return expectations_of(self.replayer, program.name)


def plan_assignment(spec: Spec, cache: Cache | None, reference: Loaded | None = None) -> Assignment:
    """Plans the spec as it stands. `model/supply.py` first adds what the model supplies."""
    reference = reference or load_reference(spec)
    # Names, points and what is shown of hidden cases play no part until findings are priced and shown.
    programs = [replace(program, points=0, also_named=()) for program in spec.programs]
    tested = (programs, spec.limits, spec.format, replace(spec.hidden, show=""), spec.bonus and spec.bonus.program)
    of_model = [
        (model_sources(spec, program), program.samples, program.reserves, program.probes, program.signatures)
        for program in spec.programs
    ]
    key = digest(tested, of_model, reference.digest, code_digest())

    def make() -> dict[str, Plan]:
        with files_read(reference.path) as files:
            plans = {program.name: plan_program(spec, reference, program) for program in spec.programs}
        late = sorted(files - set(reference.files))
        if late:  # neither the cache nor a kit would know of it
            raise SpecError(f"{reference.path}: it reads {late[0]} while it runs", "import or read that at its top")
        return plans

    is_worth_keeping = bool(reference.programs)  # other plans are only the spec's cases, put in order
    plans = cache.remember(f"{key}-plans", dict, make) if cache and is_worth_keeping else make()
    return Assignment(spec, reference, plans, key, Live(reference))


def public_part(spec: Spec) -> Spec:
    """What students may hold: no hidden case, no secret, no solutions and no commands."""
    programs = tuple(
        replace(
            program,
            cases=_public(program.cases),
            samples=_public(program.samples),
            reserves=_public(program.reserves),
            probes=_public(program.probes),
            failure_within_bounds="",
        )
        for program in spec.programs
    )
    bonus = spec.bonus and replace(spec.bonus, known=())
    return replace(spec, programs=programs, hidden=Hidden(), bonus=bonus, model=None, examples=None, commands={})


def _public(cases: Sequence[Case]) -> tuple[Case, ...]:
    return tuple(case for case in cases if not case.hidden)


def version_of(spec: Spec, reference: Loaded) -> str:
    """A short name for the public part of a spec, by which a kit and a report can be matched."""
    return digest(public_part(spec), reference.digest)[:8]
