"""Picks a small, repeatable set of cases that reaches every rule and reveals every known mistake.

The candidates are the spec's public cases and all the inputs that the reference offers. The plan starts with the
spec's cases. It adds, greedily, candidates that reach rules which are still unreached, and then the shortest that
reveals each mistake which none so far does. The shortest candidate for each rule and mistake is kept as a probe.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from grader.api.reference import Mistake, ReferenceProgram
from grader.errors import SpecError
from grader.judge.compare import read_facts, size_of
from grader.lab.loading import Loaded, fault_in
from grader.lab.replay import Replay, as_expected, replay
from grader.spec.plan import Plan, Unfit, case_from
from grader.spec.values import Case, Program, Spec


@dataclass(frozen=True)
class _PlannedCase:
    case: Case
    right: Replay
    rules: frozenset[str]


def plan_with_reference(spec: Spec, reference: Loaded, program: Program, written: Sequence[Case]) -> Plan:
    ideal = reference.programs[program.name]
    of_spec = [_candidate(spec, reference, program, case) for case in written]
    offered, drawn = _inputs(spec, reference, program, ideal)
    public = [each for each in of_spec if not each.case.hidden]
    pool = [_candidate(spec, reference, program, case) for case in offered] + public
    pool.sort(key=lambda each: size_of(each.case))

    unreached = set(ideal.rules).difference(*(each.rules for each in public))
    chosen = public + _cover(unreached, pool)
    reaching = {rule: next((each for each in pool if rule in each.rules), None) for rule in ideal.rules}
    revealing: dict[str, _PlannedCase | None] = {}
    parts_called = {part for each in pool for part in each.right.parts_called}
    for mistake in (each for each in reference.mistakes.values() if each.part in parts_called):
        shortest = _first_to_reveal(reference, program, mistake, pool)
        revealing[mistake.id] = shortest
        if shortest and not _first_to_reveal(reference, program, mistake, chosen):
            chosen.append(shortest)

    planned = [each.case for each in chosen]
    hidden = [each.case for each in of_spec if each.case.hidden]
    hidden += [_candidate(spec, reference, program, case).case for case in drawn]
    if not planned and not hidden and not program.distributions:
        raise SpecError(f"{spec.path}: `{program.name}` has no cases", "add `cases`, or `inputs` to its reference")
    probes = {each.case for each in (*reaching.values(), *revealing.values()) if each} - set(planned)
    return Plan(
        cases=(*planned, *hidden),
        probes=tuple(sorted(probes, key=lambda case: (size_of(case), case.typed, case.stdin or ""))),
        rules=tuple((rule, found is not None) for rule, found in reaching.items()),
        mistakes=tuple((id, found is not None) for id, found in revealing.items()),
    )


def _inputs(spec: Spec, reference: Loaded, program: Program, ideal: ReferenceProgram) -> tuple[list[Case], list[Case]]:
    """The cases that the reference offers, and the hidden ones that follow from the secret."""
    offered, drawn = [], []
    try:
        if ideal.inputs:
            offered = [tuple(map(str, lines)) for lines in ideal.inputs()]
        if ideal.random_input and spec.hidden.secret:
            secret = Random(f"{spec.hidden.secret}/{program.name}")
            drawn = [tuple(map(str, ideal.random_input(secret))) for _ in range(spec.hidden.count)]
    except Exception as error:
        raise fault_in(reference.path, error) from error
    hidden = [replace(case_from(program, lines), hidden=True) for lines in drawn]
    return [case_from(program, lines) for lines in dict.fromkeys(offered)], hidden


def _candidate(spec: Spec, reference: Loaded, program: Program, case: Case) -> _PlannedCase:
    right = replay(reference, program.name, case)
    answer = case if case.expected else as_expected(case, right, program.name)
    if isinstance(answer, Unfit):
        place = f"{spec.path}:{case.line}" if case.line else reference.path
        raise SpecError(f"{place}: {answer.problem}", answer.hint)
    return _PlannedCase(answer, right, frozenset(mark.name for mark in right.marks))


def _cover(unreached: set[str], pool: Sequence[_PlannedCase]) -> list[_PlannedCase]:
    """Greedy: whichever adds the most rules, and of equals the shortest."""
    chosen = []
    while pool:
        best = max(pool, key=lambda each: len(unreached & each.rules))
        if not best.rules & unreached:
            break
        chosen.append(best)
        unreached = unreached - best.rules
    return chosen


def _first_to_reveal(
    reference: Loaded, program: Program, mistake: Mistake, candidates: Iterable[_PlannedCase]
) -> _PlannedCase | None:
    for candidate in (each for each in candidates if mistake.part in each.right.parts_called):
        wrong = replay(reference, program.name, candidate.case, [mistake], keeps_marks=False)
        if wrong.ending == "crash":
            raise SpecError(f"{reference.path}: the mistake `{mistake.id}` raises an exception in `{program.name}`")
        if _means_otherwise(wrong, candidate.right, program):
            return candidate
    return None


def _means_otherwise(one: Replay, other: Replay, program: Program) -> bool:
    if one.ending != other.ending:
        return True
    if one.transcript == other.transcript:
        return False
    return read_facts(program.meaning, one.transcript).facts != read_facts(program.meaning, other.transcript).facts
