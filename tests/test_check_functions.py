"""What a required function that is missing, unused or broken does to a mark."""

from dataclasses import dataclass, replace

import pytest
from scripted import (
    NO_REFERENCE,
    NOTHING_YET,
    PROGRAM,
    Marked,
    ScriptedSubject,
    case,
    defining,
    ran,
    scores,
    through,
    trials,
)

from grader.api.reference import Mistake
from grader.checks.functions import CHECK
from grader.checks.runs import Runs
from grader.score.outcomes import Cause, Loss, Outcome
from grader.spec.values import Call, Case, Function

SQUARE = Function("square", "", (Call((-3,), (), 9), Call((-2,), (), 4), Call((5,), (), 25)))
CUBE = Function("cube", "", (Call((2,), (), 8),))
DIE = Function("die", "", (Call((), (5,), 6),))
DICE = Function("dice", "", (Call((), (5, 5), 12, "both dice show 6"),))
FULL_MARKS, ONE_FAULT, TWO_FAULTS = ("correct", 100), ("contract", 80), ("contract", 60)
USES_ALL = trials(ran(traced=True, entered=(1, 1, 1), draws=10, draws_through=(10, 10, 10)))


@dataclass(frozen=True)
class Moment:
    """What a student's function can depend on, apart from its arguments."""

    case: Case
    before_main: bool
    seconds_allowed: float
    earlier_calls: int


def right(call, moment):
    return call.returns


def off_by_one(call, moment):
    return call.returns + 1


def never_returns(call, moment):
    return None


def examined(written, earlier=NOTHING_YET, plain=USES_ALL, checked=USES_ALL, plain_builds=True, **subject):
    """`written` has the student's version of each required function, or None if there is none."""
    by_name = {function.name: version for function, version in written.items() if version}

    def script(case, calls, seconds):
        returned = []
        for name, call in calls.calls:
            value = by_name.get(name, never_returns)(call, Moment(case, calls.before_main, seconds, len(returned)))
            if value is None:
                break
            returned.append(value)
        return ran(returned=tuple(returned))

    built = defining(*by_name)
    plain_build = built if plain_builds else replace(built, module=None)
    scripted = ScriptedSubject(replace(PROGRAM, functions=tuple(written)), (), script, plain_build, **subject)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("grader.checks.functions.signatures_of", lambda *question: {})
        return through(CHECK, scripted, Runs(built, built, plain, on_checked=checked), earlier)


def found(id, verdict="wrong", basis="unexplained"):
    """An earlier check's cause, which costs its deduction."""
    cause = Cause(id, verdict, None, (Loss("earlier", id),), (verdict,), basis=basis)
    return Marked([Outcome("earlier", id, "failed")], [cause])


def test_functions_that_are_right_and_used_pass():
    marked = examined({SQUARE: right, DIE: right})
    assert (marked.mark, marked.statuses) == (FULL_MARKS, ["passed", "passed"])


@pytest.mark.parametrize("function", [SQUARE, DIE, DICE])
@pytest.mark.parametrize("version", [None, off_by_one, never_returns])
def test_a_missing_or_broken_function_costs_once_and_fails_no_other(function, version):
    marked = examined({function: version, CUBE: right})
    assert (marked.mark, marked.statuses) == (ONE_FAULT, ["failed", "passed"])


def test_one_wrong_call_is_enough():
    assert examined({SQUARE: lambda call, moment: min(call.returns, 20)}).mark == ONE_FAULT


def test_the_same_fault_in_two_programs_is_paid_for_once():
    assert scores(examined({SQUARE: off_by_one}), examined({SQUARE: off_by_one})) == [80, 100]


def test_different_faults_in_two_programs_are_both_paid_for():
    assert scores(examined({SQUARE: off_by_one}), examined({SQUARE: None})) == [80, 80]
    assert scores(examined({SQUARE: None}), examined({CUBE: None})) == [80, 80]


@pytest.mark.parametrize(
    "works",
    [
        pytest.param(lambda moment: moment.before_main, id="only before main has changed its globals"),
        pytest.param(lambda moment: moment.earlier_calls == 0, id="only without the leftovers of other calls"),
        pytest.param(lambda moment: moment.earlier_calls == 0 and not moment.before_main, id="only alone, after main"),
    ],
)
@pytest.mark.parametrize("otherwise", [off_by_one, never_returns])
def test_a_function_is_not_blamed_for_the_moment_at_which_we_call_it(works, otherwise):
    def square(call, moment):
        return call.returns if works(moment) else otherwise(call, moment)

    assert examined({SQUARE: square}).mark == FULL_MARKS


def test_calls_may_build_on_each_other_even_if_another_function_is_missing():
    ticket = Function("next_ticket", "", (Call((), (), 1), Call((), (), 2)))
    assert examined({CUBE: None, ticket: lambda call, moment: moment.earlier_calls + 1}).mark == ONE_FAULT


@pytest.mark.parametrize("build", ["plain", "checked"])
def test_main_sets_things_up_from_the_first_public_case(build):
    cases = [case("secret", hidden=True), case("first"), case("second")]
    runs = {"plain": (), "checked": ()} | {build: tuple(replace(USES_ALL[0], case=each) for each in cases)}
    assert examined({CUBE: lambda call, moment: 8 if moment.case.stdin == "first" else 0}, **runs).mark == FULL_MARKS


def test_functions_are_called_even_if_every_case_is_hidden():
    hidden = (replace(USES_ALL[0], case=case("secret", hidden=True)),)
    assert examined({CUBE: off_by_one}, plain=hidden, checked=hidden).mark == ONE_FAULT


@pytest.mark.parametrize(("seconds", "mark"), [(0.3, FULL_MARKS), (1.9, ONE_FAULT)])
def test_a_call_may_be_slow_but_not_take_the_two_seconds_of_a_whole_run(seconds, mark):
    assert examined({CUBE: lambda call, moment: 8 if moment.seconds_allowed > seconds else None}).mark == mark


def test_a_failed_call_that_cannot_be_tried_alone_costs_nothing():
    assert examined({CUBE: off_by_one}, plain_builds=False).mark == FULL_MARKS


def test_two_broken_functions_cost_twice():
    assert examined({SQUARE: off_by_one, CUBE: off_by_one}).mark == TWO_FAULTS


def test_a_function_that_draws_through_a_broken_one_is_no_second_mistake():
    assert examined({DIE: off_by_one, DICE: off_by_one}).mark == ONE_FAULT


def test_a_broken_function_and_failures_that_nothing_explains_are_one_mistake():
    assert examined({CUBE: off_by_one}, found("wrong-output")).mark == ("wrong", 75)


def test_a_missing_function_costs_on_top_of_failures():
    assert examined({CUBE: None}, found("wrong-output")).mark == ("wrong", 55)


def test_a_broken_function_costs_on_top_of_a_fault_of_form():
    assert examined({CUBE: off_by_one}, found("reworded", "format")).mark == ("contract", 70)


@pytest.mark.parametrize(
    ("fault", "compiler_flags", "score"),
    [("unset-variable", (), 80), ("unset-variable", ("-ftrivial-auto-var-init=zero",), 60), ("overflow", (), 60)],
)
def test_an_unset_variable_excuses_calls_only_where_the_compiler_leaves_garbage(fault, compiler_flags, score):
    earlier = found(fault, "memory", "seen")
    earlier = Marked(earlier.outcomes, [Cause("warning", "correct", None), *earlier.causes])
    assert examined({CUBE: off_by_one}, earlier, compiler_flags=compiler_flags).mark == ("memory", score)


def with_known_mistake(results, cube=right):
    """A program that is known to square negative numbers wrongly, and whose `square` gives these results."""
    mistake = Mistake("keeps-sign", "square", lambda run, right, n: n * abs(n), "wrong", "", "", "")
    reference = replace(NO_REFERENCE, parts={"square": lambda run, n: n * n}, mistakes={"keeps-sign": mistake})
    written = {SQUARE: lambda call, moment: results[call.args[0]], CUBE: cube}
    return examined(written, found("keeps-sign", basis="known mistake"), reference=reference)


def test_calls_that_a_known_mistake_breaks_cost_nothing_more():
    assert with_known_mistake({-3: -9, -2: -4, 5: 25}).mark == ("wrong", 75)


def test_a_known_mistake_excuses_no_function_that_the_reference_lacks():
    assert with_known_mistake({-3: -9, -2: -4, 5: 25}, cube=off_by_one).mark == ("wrong", 55)


@pytest.mark.parametrize("results", [{-3: -9, -2: -4, 5: 0}, {-3: None, -2: -4, 5: 0}])
def test_a_call_that_the_known_mistake_would_not_break_is_a_second_mistake(results):
    assert with_known_mistake(results).mark == ("wrong", 55)


def test_calls_that_are_left_untried_after_two_without_return_cost_nothing():
    assert with_known_mistake({-3: None, -2: None, 5: 0}).mark == ("wrong", 75)


def drawing(through, of):
    return ran(draws=of, draws_through=(0, through), entered=(1, 1))


@pytest.mark.parametrize(
    ("runs", "mark"),
    [
        pytest.param([drawing(2, of=4)], FULL_MARKS, id="the first throw by hand"),
        pytest.param([drawing(25, of=100)], FULL_MARKS, id="a quarter"),
        pytest.param([drawing(24, of=100)], ONE_FAULT, id="less than a quarter"),
        pytest.param([drawing(0, of=2), drawing(8, of=10)], FULL_MARKS, id="unused in one short game"),
        pytest.param([drawing(2, of=2), drawing(2, of=40)], ONE_FAULT, id="a token call in each game"),
        pytest.param([drawing(0, of=0)], FULL_MARKS, id="never got as far as a draw"),
    ],
)
@pytest.mark.parametrize("build", ["plain", "checked"])
def test_a_function_that_draws_must_make_a_fair_part_of_the_draws(runs, mark, build):
    on_builds = {"plain": (), "checked": ()} | {build: trials(*runs)}
    assert examined({Function("greet", "", ()): right, DICE: right}, **on_builds).mark == mark


def entering(times, ending="exit", traced=True):
    return ran(ending=ending, traced=traced, entered=(1, times))


@pytest.mark.parametrize(
    ("runs", "mark"),
    [
        pytest.param([entering(0), entering(1)], FULL_MARKS, id="called in one case"),
        pytest.param([entering(0), entering(0)], ONE_FAULT, id="never called"),
        pytest.param([entering(0), entering(0, traced=False)], ONE_FAULT, id="one run had nothing to report"),
        pytest.param([entering(0), entering(0, "crash")], FULL_MARKS, id="a run was cut short"),
        pytest.param([entering(0, traced=False)], FULL_MARKS, id="the build reports no calls"),
        pytest.param([], FULL_MARKS, id="no checked build"),
    ],
)
def test_any_other_function_is_unused_only_if_whole_runs_show_it(runs, mark):
    marked = examined({SQUARE: right, CUBE: right}, checked=trials(*runs))
    assert marked.mark == mark
    assert marked.statuses == ["passed", "passed" if mark == FULL_MARKS else "failed"]


def test_a_function_that_is_unused_and_broken_costs_once():
    assert examined({SQUARE: right, CUBE: off_by_one}, checked=trials(entering(0))).mark == ONE_FAULT
