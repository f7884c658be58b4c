"""Picks a small, repeatable set of cases that reaches every rule and reveals every known mistake."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from grader.api.reference import Mistake
from grader.errors import SpecError
from grader.judge.compare import size_of
from grader.judge.facts import read_facts
from grader.plan.loading import Loaded, fault_in
from grader.plan.replay import Replay, replay
from grader.spec.cases import piped_text, untypable
from grader.spec.values import Case, Program, Spec

PLANNED = "planned"


@dataclass(frozen=True)
class Plan:
    """The cases of one program."""

    cases: tuple[Case, ...]
    probes: tuple[Case, ...] = ()
    """The shortest case for each rule and mistake, run only on a program that has failed."""
    rules: tuple[tuple[str, bool], ...] = ()
    mistakes: tuple[tuple[str, bool], ...] = ()
    """These two say of each name whether the public cases reach it."""


@dataclass(frozen=True)
class _Candidate:
    case: Case
    right: Replay
    rules: frozenset[str]


def plan_program(spec: Spec, reference: Loaded, program: Program) -> Plan:
    model = reference.programs.get(program.name)
    if model is None:
        if any(case.expected is None for case in program.cases) or not (program.cases or program.distributions):
            raise SpecError(f"{reference.path}: there is no program `{program.name}` to supply transcripts")
        return Plan(program.cases)
    written = [_candidate(spec, reference, program, case) for case in program.cases]
    try:
        offered = [tuple(map(str, lines)) for lines in (model.inputs() if model.inputs else ())]
        secret = Random(f"{spec.hidden.secret}/{program.name}")
        count = spec.hidden.count if spec.hidden.secret else 0
        drawn = [tuple(map(str, model.random_input(secret))) for _ in range(count) if model.random_input]
    except Exception as error:
        raise fault_in(reference.path, error) from error
    pool = [_candidate(spec, reference, program, case_from(program, lines)) for lines in dict.fromkeys(offered)]
    public = [each for each in written if not each.case.hidden]
    pool = sorted(pool + public, key=lambda each: size_of(each.case))

    chosen = public + _cover(set(model.rules).difference(*(each.rules for each in public)), pool)
    shortest = {rule: next((each for each in pool if rule in each.rules), None) for rule in model.rules}
    called = set[str]().union(*(each.right.parts_called for each in pool))
    revealing = {}
    for mistake in (each for each in reference.mistakes.values() if each.part in called):
        revealing[mistake.id] = found = _first_to_reveal(reference, program, mistake, pool)
        if found and not _first_to_reveal(reference, program, mistake, chosen):
            chosen.append(found)

    hidden = [each.case for each in written if each.case.hidden] + [
        _candidate(spec, reference, program, replace(case_from(program, lines), hidden=True)).case for lines in drawn
    ]
    if not chosen and not hidden and not program.distributions:
        raise SpecError(f"{spec.path}: `{program.name}` has no cases", "add `cases`, or `inputs` to its reference")
    planned = [each.case for each in chosen]
    probes = {each.case for each in (*shortest.values(), *revealing.values()) if each} - set(planned)
    return Plan(
        cases=(*planned, *hidden),
        probes=tuple(sorted(probes, key=lambda case: (size_of(case), case.typed, case.stdin or ""))),
        rules=tuple((rule, found is not None) for rule, found in shortest.items()),
        mistakes=tuple((name, found is not None) for name, found in revealing.items()),
    )


def case_from(program: Program, lines: Sequence[str]) -> Case:
    if program.piped:
        return Case(PLANNED, stdin=piped_text(lines))
    return Case(PLANNED, typed=tuple(lines))


def completed(reference: Loaded, program: Program, case: Case) -> Case | None:
    """The case with the reference's transcript, or None if its input does not suit the reference."""
    try:
        right = replay(reference, program.name, case)
    except SpecError:
        return None
    return replace(case, expected=right.transcript) if _suits(case, right) else None


def _suits(case: Case, right: Replay) -> bool:
    return right.ending == "exit" and right.transcript.typed == case.typed and not untypable(case.typed)


def _candidate(spec: Spec, reference: Loaded, program: Program, case: Case) -> _Candidate:
    right = replay(reference, program.name, case)
    if case.expected is None:
        if not _suits(case, right):
            place = f"{spec.path}:{case.line}" if case.line else reference.path
            raise SpecError(
                f"{place}: the input {list(case.typed)[:8]} does not take `{program.name}` to its end",
                untypable(case.typed) or "give exactly the lines that the reference asks for",
            )
        case = replace(case, expected=right.transcript)
    return _Candidate(case, right, frozenset(mark.name for mark in right.marks))


def _cover(wanted: set[str], pool: list[_Candidate]) -> list[_Candidate]:
    """Greedy: whichever adds the most rules, and of equals the shortest."""
    chosen = []
    while pool and (best := max(pool, key=lambda each: len(wanted & each.rules))).rules & wanted:
        chosen.append(best)
        wanted = wanted - best.rules
    return chosen


def _first_to_reveal(
    reference: Loaded, program: Program, mistake: Mistake, candidates: Iterable[_Candidate]
) -> _Candidate | None:
    for each in candidates:
        if mistake.part not in each.right.parts_called:
            continue
        wrong, right = replay(reference, program.name, each.case, [mistake]), each.right
        if wrong.ending == "crash":
            raise SpecError(f"{reference.path}: the mistake `{mistake.id}` raises an exception in `{program.name}`")
        if wrong.ending != right.ending or (
            wrong.transcript != right.transcript
            and read_facts(program.meaning, wrong.transcript).facts
            != read_facts(program.meaning, right.transcript).facts
        ):
            return each
    return None
