"""Whether one run is `same`, `format` or `wrong`. Screens are in a spec's notation, with typed lines in [[ ]]."""

from dataclasses import FrozenInstanceError

import pytest

from grader.judge.compare import Standard, Trial, first_unequal_line, screen_lines, size_of
from grader.run.recording import Recording
from grader.spec.transcript import parse_transcript
from grader.spec.values import Case, FactKind, Meaning, Wording

TOTAL = FactKind("total", (Wording("", "total {amount}"),))


def trial(expected, actual, mode="words", tolerance=0, strict=False, ending="exit", status=0, written=(), **case):
    meaning = Meaning(mode, (TOTAL,) if mode == "facts" else (), tolerance)
    return Trial(
        Case("case", expected=parse_transcript(expected), **case),
        Recording(parse_transcript(actual), ending, status, written=written),
        Standard(meaning, strict),
    )


@pytest.mark.parametrize(
    ("actual", "normally", "strictly"),
    [
        ("one\ntwo\n", "same", "same"),
        ("one \t\ntwo  \n", "same", "format"),
        ("one\ntwo", "same", "format"),
        ("one\ntwo\n\n", "format", "format"),
        (" one\ntwo\n", "format", "format"),
        ("one\nTwo\n", "format", "format"),
        ("one\n", "wrong", "wrong"),
        ("one\nten\n", "wrong", "wrong"),
        ("one\ntwo\nthree\n", "wrong", "wrong"),
        ("", "wrong", "wrong"),
    ],
)
def test_trailing_spaces_and_the_last_newline_are_forgiven_unless_strict(actual, normally, strictly):
    assert trial("one\ntwo\n", actual).match == normally
    assert trial("one\ntwo\n", actual, strict=True).match == strictly


def test_blank_lines_at_the_end_are_not_marked_where_the_expected_file_has_some():
    assert trial("7\n\n", "7\n", ends_loosely=True).match == "same"
    assert trial("7\n\n", "7\n\n\n\n", ends_loosely=True).match == "same"
    assert trial("7\n\n", "8\n", ends_loosely=True).match == "wrong"
    assert trial("7\n\n", "7\n", ends_loosely=True, strict=True).match == "format"


def test_printing_the_input_is_not_reading_it():
    assert trial("Number? [[4]]\n8\n", "Number? 4\n8\n").match == "wrong"


@pytest.mark.parametrize(
    ("mode", "actual", "match"),
    [
        ("words", "SUM: 1.50 + X!\n", "format"),
        ("words", "Sum\n1.5\n+x\n", "format"),
        ("words", "\x1b[1;32mSum\x1b[0m 1.5 + x\n", "format"),
        ("words", "Sum 15e-1 + x\n", "format"),
        ("words", "Sum 1.5 - x\n", "wrong"),
        ("words", "Total 1.5 + x\n", "wrong"),
        ("words", "Sum -1.5 + x\n", "wrong"),
        ("numbers", "It comes to $1.50\n", "format"),
        ("numbers", "Sum 1.6 + x\n", "wrong"),
        ("numbers", "Sum 1.5 + x 2\n", "wrong"),
        ("exact", "Sum 1.5 + x\n\n", "format"),
        ("exact", "Sum 1.5 + x \t\n \n", "format"),
        ("exact", "\nSum 1.5 + x\n", "wrong"),
        ("exact", "sum 1.5 + x\n", "wrong"),
        ("exact", "Sum  1.5 + x\n", "wrong"),
        ("exact", "Sum 1.50 + x\n", "wrong"),
        ("exact", "Sum \n1.5 + x\n", "wrong"),
        ("exact", "\x1b[1mSum 1.5 + x\n", "wrong"),
    ],
)
def test_the_meaning_separates_format_from_wrong(mode, actual, match):
    assert trial("Sum 1.5 + x\n", actual, mode).match == match


def test_exact_counts_a_blank_line_where_nothing_is_expected_as_format():
    assert trial("", "\n\n", "exact").match == "format"


def test_exact_counts_a_missing_line_break():
    assert trial("1\n-2\n", "1\n\n-2\n", "exact").match == "wrong"
    assert trial("a\n2\n", "a2\n", "exact").match == "wrong"


@pytest.mark.parametrize(
    ("actual", "match"),
    [
        ("3 items, mean 1.01", "same"),
        ("3 items, mean 0.99", "same"),
        ("3 items, mean 1", "same"),
        ("3 items, mean 1.0101", "wrong"),
        ("3 items, mean 0.9899", "wrong"),
        ("3 Items, mean 1.01", "format"),
        ("3 Items, mean 1.0101", "wrong"),
        ("3.0 items, mean 1.00", "format"),
        ("3.001 items, mean 1.00", "wrong"),
        ("3 items, median 1.00", "wrong"),
        ("3 items, mean none", "wrong"),
        ("3 items, mean 1.00 1.00", "wrong"),
    ],
)
def test_a_tolerance_includes_its_limit_and_spares_only_decimal_numbers(actual, match):
    assert trial("3 items, mean 1.00", actual, tolerance=0.01).match == match


def test_a_tolerance_is_stretched_by_a_billionth_for_rounding():
    assert trial("0.0", "1.000000001", tolerance=1).match == "same"
    assert trial("0.0", "1.000000002", tolerance=1).match == "wrong"


def test_without_a_tolerance_other_digits_for_the_same_number_are_format():
    assert trial("1.5", "1.50").match == "format"


def test_exact_with_a_tolerance_holds_numbers_to_their_value():
    assert trial("1.50\n", "1.501\n\n", "exact", tolerance=0.01).match == "format"
    assert trial("1.50\n", "1.52\n\n", "exact", tolerance=0.01).match == "wrong"


def test_whole_numbers_are_compared_to_their_last_digit():
    assert trial("2432902008176640000", "2432902008176640001").match == "wrong"
    assert trial("-2432902008176640000", "-2432902008176640001").match == "wrong"


@pytest.mark.parametrize("ending", ["waiting", "crash", "spin", "stall", "flood", "hog", "alarm"])
def test_right_output_is_wrong_if_the_program_does_not_exit(ending):
    run = trial("7\n", "7\n", ending=ending, status=11, exit_status=0)
    assert (run.output, run.wrong_status, run.match) == ("same", False, "wrong")


@pytest.mark.parametrize(
    ("expected", "actual", "match"),
    [(None, 3, "same"), (0, 0, "same"), (2, 2, "same"), (0, 1, "wrong"), (1, 0, "wrong")],
)
def test_the_exit_status_counts_only_if_the_case_names_one(expected, actual, match):
    run = trial("7\n", "7\n", exit_status=expected, status=actual)
    assert run.match == match
    assert run.wrong_status is (match == "wrong")


def test_the_line_that_the_output_cap_cut_states_nothing():
    expected, actual = "Start? [[y]]\n1\n2\n3\n", "Start? [[y]]\n1\n2\n3"
    assert trial(expected, actual, ending="flood").agreed == 3
    assert trial(expected, actual, ending="crash").agreed == 4


@pytest.mark.parametrize(
    ("printed", "written", "match"),
    [
        ("total 1", (("out.txt", "Mean 2.0\n"),), "same"),
        ("total 1", (("out.txt", "Mean 2.05"), ("other.txt", "x")), "same"),
        ("total 1", (("out.txt", "mean: 2.05\n"),), "format"),
        ("Total 1", (("out.txt", "Mean 2.0\n"),), "format"),
        ("Total 1", (("out.txt", "Mean 3.0\n"),), "wrong"),
        ("total 2", (("out.txt", "mean 2.0\n"),), "wrong"),
        ("total 1", (("other.txt", "Mean 2.0\n"),), "wrong"),
    ],
)
def test_a_run_is_as_bad_as_the_worst_of_its_screen_and_its_files(printed, written, match):
    run = trial("total 1", printed, "facts", tolerance=0.1, written=written, writes=(("out.txt", "Mean 2.0\n"),))
    assert run.match == match


def test_files_are_held_to_the_programs_standard():
    files = {"writes": (("a", "sum 1\n"), ("b", "2\n")), "written": (("a", "total 1\n"), ("b", "2 "))}
    assert trial("", "", **files).files == {"a": "wrong", "b": "same"}
    assert trial("", "", "numbers", strict=True, **files).files == {"a": "format", "b": "format"}


def test_the_best_example_is_public_then_has_least_input_then_least_output():
    best_first = [
        Case("not planned yet"),
        Case("short output", expected=parse_transcript("1")),
        Case("long output", expected=parse_transcript("1234")),
        Case("one typed line", typed=("1",)),
        Case("two piped lines", stdin="1\n2\n"),
        Case("three typed lines", typed=("1", "2", "3")),
        Case("hidden", hidden=True),
    ]
    worst_first = best_first[::-1]
    assert sorted(worst_first, key=size_of) == best_first
    assert size_of(best_first[0]) == (False, 0, 0)
    assert trial("? [[4]]\n16\n", "", typed=("4",)).size == (False, 1, 5)


@pytest.mark.parametrize(
    ("actual", "line"), [(["x", "1.0"], 0), (["a", "1.2"], 1), (["a"], 1), (["a", "1.1"], 2), (["a", "1.0", "b"], 2)]
)
def test_where_two_texts_part_ways(actual, line):
    assert first_unequal_line(["a", "1.0"], actual, tolerance=0.1) == line


def test_an_empty_screen_has_no_lines():
    assert screen_lines(parse_transcript(" \n"), strict=False) == []


def test_a_trial_cannot_change_under_what_it_has_worked_out():
    run = trial("1", "1")
    for value, field in ((run, "recording"), (run.standard, "strict"), (run.actual_reading, "facts")):
        with pytest.raises(FrozenInstanceError):
            setattr(value, field, None)
