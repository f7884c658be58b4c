"""What the random values of many runs do to a mark."""

from dataclasses import replace

import pytest
from scripted import PROGRAM, ScriptedSubject, defining, ran, scores, through

from grader.checks.fairness import CHECK
from grader.spec.values import Distribution, FactKind, Meaning, Wording

FULL_MARKS, SKEWED, NO_VALUES = ("correct", 100), ("wrong", 50), ("wrong", 0)
FAIR_RUNS = [(1, 2, 3) * 20, (3, 2, 1) * 20, (2, 1, 3) * 20]
ROLL = FactKind("roll", (Wording("", "You rolled {first} and {second}"), Wording("", "Off the table")))
BEST = FactKind("best", (Wording("", "Best so far: {first}"),))


@pytest.fixture(autouse=True)
def functions_return_int(monkeypatch):
    monkeypatch.setattr("grader.checks.fairness.signatures_of", lambda *_: {})


def examined(recordings, value, per_run, name="spinner", functions=("spin",)):
    """A program whose values should be 1, 2 and 3 equally often, and that has these runs."""
    by_number = dict(enumerate(recordings, 1))
    distribution = Distribution(name, value, (), len(recordings), per_run, ((1, 1), (2, 1), (3, 1)))
    program = replace(PROGRAM, distributions=(distribution,), meaning=Meaning("facts", (ROLL, BEST)))

    def script(case, calls, seconds):
        recording = by_number[case.occasion]
        returned = recording.tally.returned[: len(calls.calls) if calls else 0]
        return replace(recording, tally=replace(recording.tally, returned=returned))

    return through(CHECK, ScriptedSubject(program, script=script, plain=defining(*functions)), None)


def returning(runs, **options):
    return examined([ran("", returned=values) for values in runs], "spin()", len(runs[0]), **options)


def printing(runs, line="You rolled {} and 1\n"):
    return examined([ran("".join(map(line.format, values))) for values in runs], "roll.first", len(runs[0]))


def varied(values):
    """Two runs that give these values in different orders."""
    return [values, values[::-1]]


@pytest.mark.parametrize("giving", [returning, printing])
def test_fair_values_pass(giving):
    marked = giving(FAIR_RUNS)
    assert (marked.mark, marked.statuses) == (FULL_MARKS, ["passed"])


@pytest.mark.parametrize("giving", [returning, printing])
@pytest.mark.parametrize("values", [(1, 2) * 30, (1, 2, 3) * 19 + (1, 2, 4), (1,) * 50 + (2, 3) * 5])
def test_a_value_that_is_absent_impossible_or_too_frequent_costs_half(giving, values):
    marked = giving(varied(values))
    assert (marked.mark, marked.statuses) == (SKEWED, ["failed"])


def test_a_run_of_luck_costs_nothing():
    assert returning(varied((1,) * 28 + (2, 3) * 16)).mark == FULL_MARKS


def test_a_skew_that_no_single_run_proves_shows_in_all_together():
    assert returning([(1, 2) * 10, (2, 1) * 10, (1, 1, 2, 2) * 5]).mark == SKEWED


def test_the_same_values_in_every_run_are_one_slip():
    marked = returning([FAIR_RUNS[0]] * 2)
    assert (marked.mark, marked.statuses) == (("wrong", 75), ["failed"])


def test_runs_that_repeat_the_first_are_no_evidence_of_a_skew():
    assert returning([(1, 2) * 15] * 5).mark == ("wrong", 75)


def test_a_skew_that_one_run_proves_costs_on_top_of_the_missing_seed():
    assert returning([(1, 2) * 30] * 2).mark == ("wrong", 25)


def test_a_single_run_is_not_blamed_for_repeating_itself():
    assert returning(FAIR_RUNS[:1]).mark == FULL_MARKS


def test_two_runs_that_are_alike_among_others_cost_nothing():
    assert returning([FAIR_RUNS[0], *FAIR_RUNS]).mark == FULL_MARKS


def test_a_missing_seed_in_two_programs_is_paid_for_once():
    unseeded = [FAIR_RUNS[0]] * 2
    assert scores(returning(unseeded), returning(unseeded, name="wheel")) == [75, 100]


def test_a_skew_in_two_programs_is_paid_for_once_only_if_it_is_the_same():
    no_three, no_one = varied((1, 2) * 15), varied((2, 3) * 15)
    assert scores(returning(no_three), returning(no_three)) == [50, 100]
    assert scores(returning(no_three), returning(no_one)) == [50, 50]
    assert scores(returning(no_three), returning(no_three, name="wheel")) == [50, 50]


def test_leaving_out_the_function_is_no_cheaper_than_a_skewed_one():
    marked = returning(FAIR_RUNS, functions=())
    assert (marked.mark, marked.statuses) == (SKEWED, ["not run"])


@pytest.mark.parametrize("last", [(1, 2), (1, 2, 3, 1)])
def test_one_run_with_too_few_or_too_many_values_earns_nothing(last):
    marked = printing([(1, 2, 3), (3, 2, 1), last])
    assert (marked.mark, marked.statuses) == (NO_VALUES, ["failed"])


@pytest.mark.parametrize("ending", ["crash", "spin"])
def test_a_run_that_gives_its_values_but_does_not_end_well_earns_nothing(ending):
    assert examined([ran("", ending, returned=(1, 2, 3))], "spin()", 3).mark == NO_VALUES


def test_a_run_without_values_takes_all_of_a_program_however_much_it_is_worth():
    (cause,) = printing(FAIR_RUNS, "").causes
    assert (cause.id, cause.least_share) == ("values-missing", 1)


@pytest.mark.parametrize("other_line", ["", "Best so far: 3\n"])
def test_values_in_the_programs_own_words_are_read_in_every_run(other_line):
    assert printing(FAIR_RUNS, "The dice show {}, then 1\n" + other_line).mark == FULL_MARKS


@pytest.mark.parametrize(("runs", "mark"), [(2, FULL_MARKS), (13, FULL_MARKS), (14, ("wrong", 75))])
def test_runs_may_be_alike_as_often_as_chance_makes_them(runs, mark):
    assert returning([(2,)] * runs).mark == mark


def test_a_missing_seed_is_one_mistake_however_many_distributions_show_it():
    first, second = (Distribution(name, "spin()", (), 2, 60, ((1, 1), (2, 1), (3, 1))) for name in ("left", "right"))
    subject = ScriptedSubject(
        replace(PROGRAM, distributions=(first, second)),
        script=lambda case, calls, seconds: ran("", returned=FAIR_RUNS[0]),
        plain=defining("spin"),
    )
    marked = through(CHECK, subject, None)
    assert (marked.mark, marked.statuses) == (("wrong", 75), ["failed", "failed"])


def test_lines_that_only_a_later_run_prints_are_not_taken_for_its_values():
    runs = [ran("You rolled 2 and 1\nBest so far: 2\n"), ran("Error 3 in line 1\nBest so far: 2\n")]
    assert examined(runs, "roll.first", 1).mark == NO_VALUES


@pytest.mark.parametrize("other_line", ["Best so far: 3\n", "Off the table\n"])
def test_other_facts_are_not_counted_as_values(other_line):
    assert printing(FAIR_RUNS, "You rolled {} and 1\n" + other_line).mark == FULL_MARKS
