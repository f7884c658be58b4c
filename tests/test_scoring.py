"""The arithmetic of marks, on outcomes and causes that are written out. No program is run."""

import itertools
from dataclasses import replace
from random import Random

import pytest

from grader.score.charges import Scored, charge, score_of
from grader.score.outcomes import Cause, Loss, Outcome, gravest, passed_if


def cases(failed, total=10):
    return [Outcome("cases", str(n), passed_if(n >= failed)) for n in range(total)]


def failure(lost, **fields):
    """An unexplained failure of the first cases, each of which is lost in full."""
    return Cause("differs", "wrong", None, tuple(Loss("cases", str(n), 1) for n in range(lost)), ("wrong",), **fields)


def slip(topic="wrong", **fields):
    return Cause(topic, "wrong", None, (Loss("cases", "0"),), (topic,), **fields)


def scores(*programs, **deductions):
    charges = charge(programs, deductions)
    return [score_of(each, charges[each.name]) for each in programs]


def costs(program, **deductions):
    return [each.cost for each in charge([program], deductions)[program.name]]


@pytest.mark.parametrize(
    ("topic", "score"), [("wrong", 75), ("skew", 50), ("contract", 80), ("memory", 80), ("format", 90)]
)
def test_a_slip_costs_its_deduction_however_many_cases_it_spoils(topic, score):
    assert scores(Scored("p", 100, cases(10), [slip(topic)])) == [score]


def test_the_spec_sets_deductions_and_an_unknown_topic_costs_what_wrong_does():
    assert scores(Scored("p", 100, cases(1), [slip("rule")]), rule=12) == [88]
    assert scores(Scored("p", 100, cases(1), [slip("rule")]), wrong=40) == [60]


@pytest.mark.parametrize(("failed", "score"), [(1, 75), (2, 75), (3, 70), (9, 10), (10, 0)])
def test_an_unexplained_failure_costs_what_does_not_work_if_that_is_more(failed, score):
    assert scores(Scored("p", 100, cases(failed), [failure(failed)])) == [score]


def test_the_share_goes_by_weight_and_by_part_within_its_own_check():
    outcomes = [
        Outcome("cases", "a", "failed", weight=6),
        Outcome("cases", "b", "not run", weight=1),
        Outcome("cases", "c", "failed", weight=1),
        Outcome("cases", "d", "passed", weight=2),
        Outcome("memory", "a", "passed", weight=50),
    ]
    cause = Cause("x", "wrong", None, (Loss("cases", "a", 0.5), Loss("cases", "b", 1), Loss("cases", "d", 1)))
    assert scores(Scored("p", 100, outcomes, [cause])) == [60]


def test_a_cause_with_no_weight_behind_it_costs_its_deduction():
    assert scores(Scored("p", 100, [Outcome("cases", "0", "failed", weight=0)], [slip("format")])) == [90]


def test_a_least_share_counts_whatever_passes():
    assert scores(Scored("p", 100, cases(1), [slip(least_share=0.9)])) == [10]


def test_of_several_topics_the_dearest_counts():
    assert scores(Scored("p", 100, cases(1), [replace(slip(), topics=("format", "skew"))])) == [50]


def test_a_cause_that_accounts_for_no_failure_is_free():
    assert scores(Scored("p", 100, cases(0), [slip(least_share=1), Cause("note", "correct", None)])) == [100]


def test_causes_add_up_until_nothing_is_left():
    assert costs(Scored("p", 30, cases(7), [failure(7), slip("memory"), slip("format"), slip()])) == [21, 6, 3, 0]


def test_costs_are_in_tenths_unless_they_take_all_that_is_left():
    assert costs(Scored("p", 10, cases(1, 3), [failure(1)])) == [3.3]
    assert costs(Scored("p", 3.33, cases(10), [failure(10)])) == [3.33]
    assert costs(Scored("p", 0.49, cases(1), [slip(least_share=0.95)])) == [0.49]
    assert costs(Scored("p", 0.44, cases(1), [slip(least_share=0.99)])) == [0.44]
    assert costs(Scored("p", 3.33, cases(10), [slip("format"), failure(10)])) == [0.3, 3.03]
    assert scores(Scored("p", 3.33, cases(1), [slip("format")])) == [3.03]


def test_points_are_kept_in_hundredths():
    assert scores(Scored("p", 33.333, cases(1), [slip("format")])) == [30.03]
    assert costs(Scored("p", 33.333, cases(10), [slip("format"), failure(10)])) == [3.3, 30.03]
    assert costs(Scored("p", 4.48, cases(1), [slip("format")])) == [0.5]  # 0.448 is 0.45, which is rounded up


def test_a_few_hundredths_that_are_left_can_pay_for_a_copy():
    lost = Scored("l", 40, cases(10), [failure(10), slip(identity="x")])
    nearly_lost = Scored("s", 10.04, cases(10), [slip(least_share=0.996), slip(identity="x")])
    assert scores(lost, nearly_lost) == [0, 0]


def test_an_outcome_weighs_one_unless_it_says_otherwise():
    assert scores(Scored("p", 100, [*cases(1, 1), Outcome("cases", "1", "passed", weight=1)], [failure(1)])) == [50]


def test_the_gravest_cause_gives_the_verdict():
    assert (gravest(["format", "wrong", "memory"]), gravest([])) == ("wrong", "correct")


def test_our_failure_has_no_score():
    assert scores(Scored("p", 10, [], [Cause("grader-error", "error", None)])) == [None]


def test_a_covered_cause_adds_nothing_unless_it_is_the_dearer():
    covered = slip("contract", covered_by="differs")
    assert costs(Scored("p", 100, cases(1), [failure(1), covered])) == [25, 0]
    assert costs(Scored("p", 100, cases(1), [covered, failure(1), covered, failure(0)])) == [0, 40, 0, 0]
    assert costs(Scored("p", 100, cases(1), [covered])) == [20]


def test_a_covered_cause_covers_nothing_itself():
    first, second = slip("memory", covered_by="absent"), slip("format", covered_by="memory")
    assert costs(Scored("p", 100, cases(1), [first, second])) == [20, 10]


def test_a_copied_mistake_is_paid_once_where_it_costs_most():
    small, large = (Scored(name, points, cases(1), [slip(identity="x")]) for name, points in (("s", 20), ("l", 40)))
    assert scores(small, large) == [20, 30]
    assert [each.charged_in for each in itertools.chain(*charge([small, large], {}).values())] == ["l", None]


def test_mistakes_are_only_copies_if_they_have_one_identity():
    for one, other in (("", ""), ("x", "y")):
        programs = (Scored(name, 40, cases(1), [slip(identity=own)]) for name, own in (("a", one), ("b", other)))
        assert scores(*programs) == [30, 30]


@pytest.mark.parametrize(("failed", "score"), [(25, 20), (50, 15), (79, 9.2), (80, 4), (100, 0)])
def test_a_copy_pays_for_what_does_not_work_and_in_full_if_it_hardly_works(failed, score):
    payer = Scored("l", 40, cases(1), [failure(1, identity="x")])
    copy = Scored("s", 20, cases(failed, 100), [failure(failed, identity="x")])
    assert scores(payer, copy) == [30, score]


def test_a_program_that_has_lost_everything_does_not_pay_for_another():
    lost = Scored("l", 40, cases(10), [failure(10), slip(identity="x")])
    assert scores(lost, Scored("s", 20, cases(1), [slip(identity="x")])) == [0, 15]


def test_of_equal_choices_the_dearest_program_pays():
    small, large = (
        Scored(name, points, cases(10), [failure(10), slip(identity="x")]) for name, points in (("s", 2), ("l", 4))
    )
    assert charge([small, large], {})["s"][1].charged_in == "l"


def test_a_free_copy_pays_for_nobody_and_is_charged_nowhere():
    free = Scored("l", 40, cases(1), [replace(slip(identity="x"), topics=())])
    charges = charge([free, Scored("s", 20, cases(1), [slip(identity="x")])], {})
    assert [(each.cost, each.charged_in) for each in itertools.chain(*charges.values())] == [(0, None), (5, None)]


def random_submission(seed):
    chance, programs = Random(seed), []
    for name in "abc"[: chance.randint(1, 3)]:
        outcomes = [
            Outcome(check, str(n), chance.choice(["passed", "failed", "not run"]), chance.choice([0, 1, 1, 2.5]))
            for check in ("cases", "other")
            for n in range(chance.randint(1, 6))
        ]
        causes = []
        for id in range(chance.randint(0, 4)):
            spoiled = chance.sample(outcomes, chance.randint(1, len(outcomes)))
            cause = Cause(
                id=str(id),
                verdict="wrong",
                evidence=None,
                losses=tuple(Loss(each.check, each.name, chance.choice([0, 1, chance.random()])) for each in spoiled),
                topics=tuple(chance.sample(["wrong", "skew", "memory", "format"], chance.randint(0, 2))),
                least_share=chance.choice([0, 0, 0, 0.9]),
                identity=chance.choice(["", "x", "x", "y"]),
                covered_by=chance.choice(["", "", "0"]) if id else "",
            )
            causes.append(cause)
        programs.append(Scored(name, chance.choice([0, 1, 7.25, 30, 40]), outcomes, causes))
    return programs


SEEDS = range(400)


def test_the_order_of_cases_and_of_programs_changes_no_score():
    for seed in SEEDS:
        programs, chance = random_submission(seed), Random(seed)
        shuffled = [replace(each, outcomes=chance.sample(each.outcomes, len(each.outcomes))) for each in programs]
        assert scores(*shuffled) == scores(*programs), seed
        assert sum(scores(*reversed(programs))) == pytest.approx(sum(scores(*programs))), seed


def test_passing_one_more_case_never_lowers_the_score():
    for seed in SEEDS:
        programs = random_submission(seed)
        before = sum(scores(*programs))
        for at, program in enumerate(programs):
            for better in (each for each in program.outcomes if each.status != "passed"):
                outcomes = [replace(each, status="passed") if each is better else each for each in program.outcomes]
                changed = [*programs[:at], replace(program, outcomes=outcomes), *programs[at + 1 :]]
                assert sum(scores(*changed)) >= before - 1e-9, seed


def test_charges_add_up_to_what_is_lost():
    for seed in SEEDS:
        programs = random_submission(seed)
        charges = charge(programs, {})
        for program in programs:
            own = charges[program.name]
            assert len(own) == len(program.causes) and all(each.cost >= 0 for each in own), seed
            assert score_of(program, own) + sum(each.cost for each in own) == pytest.approx(program.points), seed


def test_roundings_leave_nothing_of_a_program_in_which_nothing_works():
    thirds = [Cause(str(n), "wrong", None, (Loss("cases", str(n), 1),)) for n in range(3)]
    assert costs(Scored("p", 100, cases(3, total=3), thirds)) == [33.3, 33.3, 33.4]
