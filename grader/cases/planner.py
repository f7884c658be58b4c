"""Makes the plan for one program: its cases, each with what is expected of it."""

from dataclasses import replace
from random import Random

from grader.errors import SpecError
from grader.judge.acceptance import refusal_of
from grader.judge.compare import size_of
from grader.lab import Live
from grader.spec.plan import Plan, case_from
from grader.spec.transcript import Transcript
from grader.spec.values import Case, Distribution, Program, Spec, Terms
from grader.text import shorten


def plan_program(spec: Spec, lab: Live, program: Program) -> Plan:
    plan = _plan(spec, lab, program)
    for case in plan.cases:
        if case.terms.accept and case.expected and (refusal := refusal_of(case, case.expected, case.writes)):
            place = f"{spec.path}:{case.line}" if case.line else spec.path
            problem = f"{place}: on {case.name}, `{case.terms.accept.function}` refuses the expected answer itself"
            reason = refusal.reason or refusal.doubt or "it must return True for a valid answer"
            raise SpecError(
                problem, f"{reason}; `answer.printed` was {shorten(ascii(''.join(case.expected.printed)), 200)}"
            )
    return plan


def _plan(spec: Spec, lab: Live, program: Program) -> Plan:
    """The spec's cases are put in an order of our own, so that nothing later depends on how they were listed."""
    written = sorted(program.cases, key=lambda case: (size_of(case), case.clock_seconds))
    if lab.has_program(program.name):
        plan = lab.plan(spec, program, [case for case in written if not case.code])
        return replace(plan, cases=(*plan.cases, *(case for case in written if case.code)))
    if any(case.expected is None for case in written) or not (written or program.distributions):
        raise SpecError(f"{lab.path}: there is no program `{program.name}` to supply transcripts")
    return Plan(tuple(written), program.probes, samples=program.samples)


def sample_case(program: Program, distribution: Distribution, number: int) -> Case:
    """One of the runs from which a fairness check gathers its values. Nothing is expected of its screen."""
    random = Random(f"{distribution.name}/{number}")
    lines = [line.replace("{random}", str(random.randrange(1, 2**31))) for line in distribution.typed]
    return replace(case_from(program, lines), occasion=number, terms=Terms(), expected=Transcript(("",)))
