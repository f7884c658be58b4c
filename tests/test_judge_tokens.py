"""How `words` and `numbers` read numbers and prompts. Screens are in a spec's notation, with typed lines in [[ ]]."""

import pytest

from grader.judge.compare import Standard, Trial
from grader.judge.ways import Judge
from grader.run.recording import Recording
from grader.spec.transcript import parse_transcript
from grader.spec.values import Case, FactKind, Meaning, Wording

WORDS, NUMBERS = Meaning("words"), Meaning("numbers")


def matches(meaning, *runs):
    """Each run is an expected screen, an actual one and perhaps piped input."""
    trials = []
    for at, (expected, actual, *stdin) in enumerate(runs):
        transcript = parse_transcript(expected)
        case = Case("case", transcript.typed, stdin=stdin[0] if stdin else None, expected=transcript, occasion=at)
        trials.append(Trial(case, Recording(parse_transcript(actual), "exit"), Standard(meaning, strict=False)))
    judge = Judge(trials[0].standard, tuple(trial.case for trial in trials))
    return " ".join(trial.match for trial in judge.read(trials))


@pytest.mark.parametrize("meaning", [WORDS, NUMBERS])
@pytest.mark.parametrize(
    ("one", "other", "match"),
    [
        ("0.5 -0.25", ".5 -.25", "format"),
        ("5", ".5", "wrong"),
        ("No. 5 and...6", "No.5 and 6", "format"),
        ("1000 -1234567.5", "1,000 -$1,234,567.50", "format"),
        ("1,050", "1,50", "wrong"),
        ("1,000", "1", "wrong"),
        ("1 2 3", "1,2,3", "format"),
        ("123", "1,2,3", "wrong"),
        ("100, 200", "100,200", "format"),
        ("100\n200\n300", "100,200,300", "format"),
        ("5 100 200 7", "5,100,200,7", "format"),
        ("100 200 is 100200", "100,200 is 100,200", "format"),
        ("101, 010", "101,010", "format"),
        ("100 200", "100,201", "wrong"),
        ("1,000, 2,000", "1000 2000", "format"),
        ("1500", "1.5e+03", "format"),
        ("1.5e+100", "1.50E+100", "format"),
        ("1e+400", "1e+500", "wrong"),
        ("-nan", "NaN", "format"),
        ("inf", "INF", "format"),
        ("inf", "-inf", "wrong"),
        ("inf", "nan", "wrong"),
        ("nan", "", "wrong"),
        ("9:05", "09:05", "format"),
        ("1" + "0" * 40, "1" + "0" * 41, "wrong"),
    ],
)
def test_a_number_counts_by_its_value_on_either_side(meaning, one, other, match):
    assert matches(meaning, (one, other)) == matches(meaning, (other, one)) == match
    assert matches(Meaning("exact"), (one, other)) == "wrong"


@pytest.mark.parametrize("mode", ["words", "numbers", "exact", "facts"])
@pytest.mark.parametrize(
    ("expected", "actual", "match"),
    [
        ("1.500e+03", "1.505e+03", "wrong"),
        ("1.500e+03", "1.500e+04", "wrong"),
        ("9.999e-01", "1.000e+00", "same"),
        ("1e-05", "3e-05", "same"),
        ("0.50", ".501", "same"),
    ],
)
def test_a_tolerance_is_on_the_value_of_a_number(mode, expected, actual, match):
    kinds = (FactKind("mass", (Wording("", "mass {kg}"),)),) if mode == "facts" else ()
    assert matches(Meaning(mode, kinds, 0.01), (f"mass {expected}", f"mass {actual}")) == match


@pytest.mark.parametrize("meaning", [WORDS, NUMBERS])
def test_zeros_in_front_count_only_if_they_are_copied(meaning):
    assert matches(meaning, ("42", "0042", "0042"), ("7", "7", "7")) == "wrong same"
    assert matches(meaning, ("9 h 5", "09 h 05", "09 05")) == "format"
    assert matches(meaning, ("Id 0042", "ID 0042", "0042")) == "format"


def dialogue(expected, actual, meaning=WORDS):
    """Two cases, each with its own prompt after the first input."""
    pairs = zip(expected, actual, strict=True)
    screens = ([f"N? [[{n}]]\n{prompt}[[y]]\n" for prompt in pair] for n, pair in enumerate(pairs))
    return matches(meaning, *screens)


@pytest.mark.parametrize(
    ("template", "match"),
    [
        ("{0}! Once more? ", "format format"),
        ("{0}.\nAgain? ", "format format"),
        ("{0}. Another even or odd number? ", "format format"),
        ("{1}. Again? ", "wrong wrong"),
        ("{1}.\nAgain? ", "wrong wrong"),
        ("{0} or {1}. Again? ", "wrong wrong"),
        ("Again? ", "wrong wrong"),
    ],
)
def test_a_word_before_the_question_is_a_result_if_it_differs_between_cases(template, match):
    actual = [template.format("even", "odd"), template.format("odd", "even")]
    assert dialogue(["Even. Again? ", "Odd. Again? "], actual) == match


def test_a_person_looks_where_a_word_may_have_been_taken_for_part_of_the_question():
    expected = parse_transcript("N? [[2]]\nEven. Again? [[y]]\n")
    recording = Recording(parse_transcript("N? [[2]]\neven again? [[y]]\n"), "exit")
    assert Trial(Case("", expected.typed, expected=expected), recording, Standard(WORDS, strict=False)).may_be_misread


def test_a_result_may_be_a_word_that_is_absent():
    expected = ["Prime. Again? ", "Not prime. Again? "]
    assert dialogue(expected, expected[::-1]) == "wrong wrong"
    assert dialogue(expected, expected[::-1], NUMBERS) == "format format"


@pytest.mark.parametrize("expected", [["Thanks. Age? "] * 2, ["Invalid. Age? ", "Age? "], ["Your age:\n"] * 2])
def test_other_words_of_a_prompt_carry_no_meaning(expected):
    assert dialogue(expected, ["Years: "] * 2) == "format format"


def test_an_echo_in_a_prompt_is_no_result():
    runs = (
        (f"Name? [[{name}]]\nHello {name}. Age? [[3]]\n", f"Name? [[{name}]]\nAge? [[3]]\n") for name in ("Al", "Hello")
    )
    assert matches(WORDS, *runs) == "format format"


@pytest.mark.parametrize(
    ("actual", "match"),
    [
        ("Sum 9\nLeft 1,000. Go? ", "format"),
        ("Sum 9 Left 1000. Go? ", "format"),
        ("Sum 9\nLeft 1000.\nGo? ", "format"),
        ("Sum 9\nLeft 1001.\nGo? ", "wrong"),
        ("Sum 9\nOops 4\nLeft 1000. Go? ", "wrong"),
    ],
)
@pytest.mark.parametrize("meaning", [WORDS, NUMBERS])
def test_a_number_before_the_question_may_stand_on_another_line(meaning, actual, match):
    assert dialogue(["Sum 9\nLeft 1000. Go? "], [actual], meaning) == match


def piped(meaning, expected, actual):
    return matches(meaning, *((expected.format(n), actual.format(n, n + 1), str(n)) for n in (4, 17)))


@pytest.mark.parametrize("meaning", [WORDS, NUMBERS])
@pytest.mark.parametrize(
    ("expected", "actual", "match"),
    [
        ("{0}", "A number from 0 to 255: {0}", "format format"),
        ("{0}", "Lab 3\nNumber 1? Number 2? {0}\nBye", "format format"),
        ("Sum {0}", "Give 2 numbers> Sum: {0}", "format format"),
        ("Sum: {0}", "Give 2 numbers: Sum: {1}", "wrong wrong"),
        ("Give 2 numbers: Sum: {0}", "Sum: {0}", "format format"),
        ("Item 1: Item 2: \nSum {0}", "Next? Next? \nSum {0}", "format format"),
        ("Sum {0}: mean: 2", "Sum {1}: mean: 2", "wrong wrong"),
        ("{0}", "{1}: {0}", "wrong wrong"),
    ],
)
def test_piped_input_has_prompts_too(meaning, expected, actual, match):
    assert piped(meaning, expected, actual) == match
    assert piped(Meaning("exact"), expected, actual) == "wrong wrong"


def test_a_label_is_no_prompt():
    assert piped(WORDS, "Sum: {0}", "Mean: {0}") == "wrong wrong"
    assert matches(WORDS, ("even", "Result: even"), ("odd", "Result: odd")) == "wrong wrong"


@pytest.mark.parametrize("prompt", ["\nType 1 or 2 to go on: ", "\nGo on\n\n", "\n", "Next? "])
def test_a_prompts_words_carry_no_meaning(prompt):
    runs = ((f"N? [[{n}]]\nSum {n * n}\nNext? [[1]]\n", f"N? [[{n}]]\nSum {n * n}{prompt}[[1]]\n") for n in (3, 4))
    assert matches(WORDS, *runs) == "format format"
