"""What a case leaves open: any text in some places, and the order of some lines."""

import pytest

from grader.judge.compare import Standard, Trial
from grader.run.recording import Recording
from grader.spec.transcript import parse_transcript
from grader.spec.values import Case, Meaning, Terms


def match(expected, actual, **terms):
    due = parse_transcript(expected)
    case = Case("", due.typed, expected=due, terms=Terms(**terms))
    standard = Standard(Meaning("numbers"), strict=False).for_case(case)
    return Trial(case, Recording(parse_transcript(actual), "exit"), standard).match


@pytest.mark.parametrize(
    ("expected", "actual", "verdict"),
    [
        ("Sum 3 in ??? ms\n", "Sum 3 in 12.5 ms\n", "same"),
        ("Sum 3 in ??? ms\n", "Sum 4 in 12 ms\n", "wrong"),
        ("Sum 3 in ??? ms\n", "Total: 3 after 12 ms\n", "format"),
        ("Sum 3 in ??? ms\n", "Total: 4 after 12 ms\n", "wrong"),
        ("By ???\n7\n", "By Student 42\n7\n", "same"),
        ("???\n7\n", "Lab 3\n\n7\n7\n", "same"),
        ("???\n7\n", "7\n", "same"),
        ("???\n7\n", "Lab 3\n8\n", "wrong"),
        ("7\n???\n", "7\nBye 2\nnow", "same"),
        ("1\n???\n2\n???\n3\n", "1\n9\n9\n2\n3\n", "same"),
        ("1\n???\n2\n???\n3\n", "1\n9\n9\n3\n", "wrong"),
        ("???[[5]]\n25\n", "Lab 3\nNumber (1-9)? [[5]]\n25\n", "same"),
        ("a ??? b ??? c\n", "a 1 b 2 b 3 c\n", "same"),
        ("???\n7\n", "x 1\n" * 150_000 + "7\n", "same"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_marker_stands_for_any_text_and_the_rest_is_still_judged(expected, actual, verdict):
    assert match(expected, actual, any_text="???") == verdict


@pytest.mark.parametrize(
    ("actual", "lines", "verdict"),
    [
        ("Of 6:\n3\n1\n2\nSum 6\n", (2, -2), "same"),
        ("Sum 6\n3\n1\n2\nOf 6:\n", (1, -1), "same"),
        ("Of 6:\n3\n1\nSum 6\n2\n", (2, -2), "wrong"),
        ("Of 6:\n3\n1\nSum 6\n", (2, -2), "wrong"),
        ("Of 6:\n3\n1\n2\n2\nSum 6\n", (2, -2), "wrong"),
        ("Divisors of 6\nhas 3\nhas 2\nhas 1\nTotal 6\n", (2, -2), "format"),
        ("Of 6:\n3\n1\n2\nSum 6\n", (2, 3), "wrong"),
    ],
)
def test_the_named_lines_may_come_in_any_order(actual, lines, verdict):
    assert match("Of 6:\n1\n2\n3\nSum 6\n", actual, any_order=lines) == verdict


def test_no_line_moves_past_a_typed_one():
    assert match("1\n2\n[[x]]\n3\n", "2\n1\n[[x]]\n3\n", any_order=(1, -1)) == "same"
    assert match("1\n2\n[[x]]\n3\n", "3\n1\n[[x]]\n2\n", any_order=(1, -1)) == "wrong"


def test_a_prompt_stays_last_when_lines_may_move():
    assert match("1\n2\nMore? [[n]]\n", "2\n1\nMore? [[n]]\n", any_order=(1, -1)) == "same"
    assert match("1\n2\nMore? [[n]]\n", "More? \n2\n1[[n]]\n", any_order=(1, -1)) != "same"


def test_a_marker_does_not_make_up_for_a_missing_line():
    assert match("By ???\n7\n8\n", "By me\n7\n", any_text="???") == "wrong"
    assert match("???\n" + "7\n" * 500, "7\n" * 498, any_text="???") == "wrong"


def test_what_stands_between_two_markers_must_be_there():
    assert match("??? has 3 of ???\n", "Team 9 has 3 of 12 cups\n", any_text="???") == "same"
    assert match("??? has 3 of ???\n", "Team 9 has 4 of 12 cups\n", any_text="???") == "wrong"


def test_an_open_place_in_a_line_of_other_words_takes_no_result_with_it():
    assert match("??? ms for sum 3\n", "12 ms, total 3\n", any_text="???") == "format"
    assert match("??? ms for sum 3\n", "12 ms, total\n", any_text="???") == "wrong"
