"""What each case weighs, and which cases would pass without any work."""

from collections import defaultdict

from grader.judge.ways import results_in
from grader.spec.plan import Plan
from grader.spec.values import Case, Program

_MOST_CHARACTERS = 2000
"""Longer outputs are told apart by their text."""


def weight_of(case: Case) -> float:
    return 1 if case.points is None else case.points


def has_points(program: Program) -> bool:
    return any(case.points is not None for case in program.cases)


def passed_by_a_constant(program: Program, plan: Plan) -> frozenset[Case]:
    """The cases that share the commonest answer. One that is alone with its answer would have to be copied."""
    if has_points(program):
        return frozenset()
    by_answer: defaultdict[object, list[Case]] = defaultdict(list)
    for case in (each for each in plan.cases if not each.code):
        by_answer[_answer(case, program, plan), case.writes, case.exit_status].append(case)
    commonest = max(by_answer.values(), key=len, default=[])
    is_shared = len({case.given for case in commonest}) > 1
    return frozenset(commonest) if is_shared and len(by_answer) > 1 else frozenset()


def _answer(case: Case, program: Program, plan: Plan) -> object:
    assert case.expected is not None
    if case.terms.accept:
        return case.given
    is_short = sum(map(len, case.expected.printed)) <= _MOST_CHARACTERS
    if program.meaning.mode == "results" and case.shows_wording and is_short:
        return tuple(fact for fact, _ in results_in(case, plan.worded))
    return case.expected.printed
