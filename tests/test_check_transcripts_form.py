"""What output costs that means the right thing in another form. Each program here is worth 100 points."""

import pytest
from test_check_transcripts import GAME, examined, passing, score, trial, verdict, wrong

from grader.score.outcomes import Outcome
from grader.spec.plan import PLANNED

SCREEN = "Welcome\nYour seed? [[5]]\nYou rolled 7\nThanks for playing\n"


def slip(expected, printed, **how):
    run = trial(expected, printed, meaning=GAME, **how)
    assert run.match == "format"
    return run


def are_one_mistake(first, second):
    """Whether two programs, each with these runs, pay for their form only once."""
    return {190: True, 180: False}[score(examined(*first), examined(*second))]


@pytest.mark.parametrize(
    ("policy", "expected"), [("normal", ("format", 90)), ("strict", ("format", 75)), ("free", ("correct", 100))]
)
def test_the_spec_says_what_another_form_costs(policy, expected):
    program = examined(trial("Sum: 3\n", "sum 3\n"), trial("Sum: 4\n", "SUM: 4\n"), *passing(1), policy=policy)
    assert (verdict(program), score(program)) == expected


def test_a_case_in_another_form_is_passed():
    assert examined(trial("Sum: 3\n", "sum 3\n")).outcomes == [
        Outcome("transcripts", "case 0", "passed", case=0),
        Outcome("transcripts", "form", "failed", weight=0),
    ]


def test_form_is_charged_on_top_of_a_failure():
    assert score(examined(trial("Sum: 3\n", "sum 3\n"), wrong(1), *passing(8))) == 65


def test_the_form_of_a_file_is_paid_for_in_each_program():
    run = trial("Done\n", writes=(("out.txt", "Sum: 3\n"),), written=(("out.txt", "sum 3\n"),))
    assert not are_one_mistake([run], [run])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        pytest.param(("Rolled 7\n", "rolled 7\n"), ("Rolled -12\n", "rolled -12\n"), id="other numbers"),
        pytest.param(("Hi\nBye\n", "Hi\nbye\n"), ("Bye\nNow\n", "bye\nNow\n"), id="other lines around it"),
        pytest.param(("Bye\n", "bye\n"), ("Bye\nNow\n", "bye\nNOW\n"), id="a further slip"),
        pytest.param(("Bye\n", "Bye\nDebug\n"), ("Bye\n", "Debug\nBye\n"), id="an extra line, last and first"),
        pytest.param(("Bye\n", "Bye\nx\n"), ("Bye\n", "x\nx\nx\nx\nx\nBye\n"), id="one extra line and five"),
        pytest.param(("Bye\n", "Bye\n\n"), ("Hi\n", "\nHello\n"), id="a blank line, last and first"),
        pytest.param(("Hi\nBye\n", "Hi\n"), ("Bye\n", ""), id="a missing last line"),
        pytest.param(("Seed? [[5]]\n", "[[5]]\n"), ("Hi\n- [[7]]\n", "Hi\n[[7]]\n"), id="a missing prompt"),
        pytest.param(("A? [[5]]\nB? [[6]]\n", "[[5]]\n[[6]]\n"), ("C? [[7]]\n", "[[7]]\n"), id="missing prompts"),
        pytest.param(("Seed? [[5]]\n", "Number? [[5]]\n"), ("Hi\n", "Number? 5\n"), id="in a prompt and elsewhere"),
        pytest.param(("Bye\n", "Thanks for playing\n"), ("Bye\n", "Thanks for plaudits\n"), id="a long beginning"),
        pytest.param(("Hi\nBye\nBye\n", "Hi\nBye\nbye\n"), ("Bye\n", "bye\n"), id="in a repeated line"),
        pytest.param(("A? [[5]]\nB? [[6]]\n", "A? [[5]]\n[[6]]\n"), ("C? [[7]]\n", "[[7]]\n"), id="a later prompt"),
        pytest.param(("A? [[5]]\n", "A? [[5]]\nx\n"), ("", "x\n"), id="an extra line after input"),
        pytest.param(("Bye!\n", "bye\n"), ("bye.\n", "bye\n"), id="other punctuation"),
    ],
)
def test_the_same_slip_in_a_line_that_begins_alike_is_paid_for_once(first, second):
    assert are_one_mistake([slip(*first)], [slip(*second)])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        pytest.param(("Hi\n", "hi\n"), ("Bye\n", "bye\n"), id="other lines"),
        pytest.param(("Bye\n", "Thanks for play\n"), ("Bye\n", "Thanks for plenty\n"), id="other beginnings"),
        pytest.param(("Bye\n", "Bye\nx\n"), ("Bye\n", "Bye\ny\n"), id="other extra lines"),
        pytest.param(("Bye\n", "Bye\n\n"), ("Hi\nBye\n", "Hi\n"), id="a blank line and a missing one"),
        pytest.param(("Bye\n", "Bye\n\n"), ("Bye\n", "Bye\n-----\n"), id="a blank line and a rule"),
        pytest.param(("Bye\n", "Bye\nx\n"), ("Bye\n", "x\nx\nx\nx\nx\nx\nBye\n"), id="an extra line and a new text"),
        pytest.param(("Hi\n", "Hi\nBye\n"), ("\nBye\n\nNow\n", "Bye\n\nNow\n"), id="an extra line and no blank one"),
        pytest.param(("Hi\n", "Bye\n"), ("\nBye\n", "Bye\n"), id="other words and no blank line"),
        pytest.param(("Seed? [[5]]\n", "[[5]]\n"), ("Hi\n", "5\n"), id="a missing prompt and a bare number"),
        pytest.param(("Seed? [[5]]\n", "[[5]]\n"), ("[[5]]\nHi\n", "[[5]]\n5\n"), id="a missing prompt and an echo"),
        pytest.param(("A? [[5]]\n", "[[5]]\n"), ("A? [[5]]\nHi", "A? [[5]]\n5"), id="a missing prompt and a last echo"),
        pytest.param(("Good bye\n", "Goodbye\n"), ("Goodbye!\n", "Goodbye\n"), id="spacing and punctuation"),
        pytest.param(("goodbye\n", "Goodbye\n"), ("Goodbye!\n", "Goodbye\n"), id="capitals and punctuation"),
        pytest.param(("So long\n", "Goodbye\n"), ("Goodbye!\n", "Goodbye\n"), id="wording and punctuation"),
    ],
)
def test_different_slips_are_paid_for_in_each_program(first, second):
    assert not are_one_mistake([slip(*first)], [slip(*second)])


@pytest.mark.parametrize("less_known", [{"name": PLANNED}, {"hidden": True}])
def test_the_handouts_own_example_tells_whether_a_slip_was_copied(less_known):
    example = slip(SCREEN, SCREEN.lower())
    assert are_one_mistake([slip("Bye\n", "BYE\n", **less_known), example], [example])
