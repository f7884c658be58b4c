"""Where the fairness check draws its line. tests/test_fairness.py holds it against real programs."""

import pytest

from grader.judge.fairness import shares_of, skewed_values, smallest_skew

COIN = {0: 1, 1: 1}
DIE = dict.fromkeys(range(1, 7), 1)
SUMS = {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}


def test_weights_become_shares():
    assert shares_of({1: 2, 2: 6}) == {1: 0.25, 2: 0.75}


def test_a_coin_that_always_falls_one_way_fails_at_22_throws():
    # Each of the four ways to stray gets a chance of one in four million, which lies between 2**-21 and 2**-22.
    assert skewed_values({1: 21}, COIN) == []
    assert skewed_values({1: 22}, COIN) == [0, 1]


@pytest.mark.parametrize(("heads", "skewed"), [(4724, [0, 1]), (4725, []), (5000, []), (5275, []), (5276, [0, 1])])
def test_the_line_for_10_000_throws_of_a_coin(heads, skewed):
    assert sorted(skewed_values({0: 10_000 - heads, 1: heads}, COIN)) == skewed


def test_a_count_exactly_on_the_line_passes():
    # Each of the ten ways to stray gets a chance of one in ten million, which is that of seven draws of one in ten.
    weights = {0: 1, 1: 2, 2: 2, 3: 2, 4: 3}
    assert skewed_values({0: 7}, weights) == []
    assert skewed_values({0: 8}, weights) == [0]


def test_the_worst_value_comes_first():
    assert skewed_values({1: 1000, 2: 1300, 3: 1000, 4: 1000, 5: 1700}, DIE) == [6, 5, 2]


def test_a_value_that_cannot_come_up_fails_at_once():
    fair = dict.fromkeys(DIE, 100)
    assert skewed_values(fair | {7: 1}, DIE) == [7]
    assert skewed_values(fair | {7: 1}, DIE | {7: 0}) == [7]
    assert skewed_values(fair | {7: 0}, DIE) == []


@pytest.mark.parametrize(("samples", "percentage_points"), [(20_000, 2.4), (100_000, 1.1)])
def test_the_smallest_skew_is_as_documented(samples, percentage_points):
    assert round(100 * smallest_skew(samples, SUMS), 1) == percentage_points


def test_too_few_samples_can_catch_no_skew_short_of_the_whole_range():
    assert smallest_skew(1, {0: 1, 1: 1, 2: 8}) == pytest.approx(0.9)


def test_the_smallest_skew_allows_for_a_common_value_that_becomes_rarer():
    assert round(100 * smallest_skew(10_000, {0: 1, 1: 1, 2: 8}), 1) == 3.5
