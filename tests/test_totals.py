"""From the programs' scores to the final one: bonus points and overrides. No program is run."""

from dataclasses import replace

import pytest

from grader.intake.values import Person
from grader.lab.bonus import BonusResult
from grader.lab.claims import status_of
from grader.marks.stored import Detail, Heading, Override, ProgramResult
from grader.marks.totals import auto_score, final_score, most_possible

HEADING = Heading("Lab", "", "", "", (), "nothing", "", bonus_unit="win", bonus_points=5)


def detail(*scores, **fields):
    programs = {str(at): ProgramResult("wrong", score, 50, ()) for at, score in enumerate(scores)}
    return Detail(1, HEADING, Person("ann"), "", programs, **fields)


@pytest.mark.parametrize(
    ("claimed", "score"), [(9, 35.33), (8, 30.33), (10, 30.33), (None, 30.33)], ids=["true", "low", "high", "none"]
)
def test_only_a_true_claim_earns_the_bonus(claimed, score):
    marked = detail(10.11, 20.22, bonus=BonusResult(status_of(claimed, 9), 311, claimed, 9))
    assert (auto_score(marked), final_score(marked)) == (score, score)


@pytest.mark.parametrize("bonus", [None, BonusResult("none"), BonusResult("unclear")])
def test_no_claim_earns_nothing(bonus):
    assert final_score(detail(10, bonus=bonus)) == 10


def test_a_claim_that_the_instructor_read_counts_in_the_final_score_alone():
    read = detail(10, bonus=BonusResult("unclear"), corrected_bonus=BonusResult("verified"), override=Override())
    assert (auto_score(read), final_score(read)) == (10, 15)
    assert final_score(replace(read, bonus=BonusResult("verified"), corrected_bonus=None)) == 15


@pytest.mark.parametrize(
    ("override", "score"),
    [(Override(score=0), 0), (Override(score=7), 7), (Override(comment="Good."), 10), (Override(excused=True), None)],
)
def test_an_override_replaces_the_final_score_alone(override, score):
    assert (auto_score(detail(10, override=override)), final_score(detail(10, override=override))) == (10, score)


def test_our_failure_on_one_program_leaves_no_score_until_one_is_given():
    assert final_score(detail(10, None)) is None
    assert final_score(detail(10, None, override=Override(score=40))) == 40


def test_the_total_is_in_hundredths():
    assert final_score(detail(3.333, 3.333)) == 6.67


def test_the_bonus_counts_towards_the_most_that_is_possible():
    assert most_possible(100, HEADING) == 105
