"""What is forgiven as a program's own way of saying things, and what is not."""

import pytest

from grader.judge.compare import Standard, Trial
from grader.judge.ways import Judge
from grader.run.recording import Recording
from grader.spec.transcript import parse_transcript
from grader.spec.values import Case, FactKind, Meaning, Wording

WORDS = Meaning("words")
ROLL = FactKind("roll", (Wording("", "{first} + {second} = {sum}"),))
BANK = FactKind("bank", (Wording("", "bank {amount}"),))
DICE = Meaning("facts", (BANK, ROLL))
GAME = Meaning("facts", (ROLL, FactKind("loss", (Wording("", "you lose"),))))


def reread(meaning, *screens):
    """The trials for pairs of an expected and an actual screen, after learning."""
    trials = []
    for at, (expected, actual) in enumerate(screens):
        transcript = parse_transcript(expected)
        case = Case("case", transcript.typed, expected=transcript, occasion=at)
        trials.append(Trial(case, Recording(parse_transcript(actual), "exit"), Standard(meaning, strict=False)))
    return Judge(Standard(meaning, strict=False), tuple(trial.case for trial in trials)).read(trials)


def matches(meaning, *screens):
    return " ".join(trial.match for trial in reread(meaning, *screens))


def two_sums(template, meaning=WORDS):
    """How a program fares that puts each right answer into this template."""
    return matches(meaning, *((answer + "\n", template.format(answer)) for answer in ("Sum 1", "Sum 22")))


def two_rolls(template, meaning=DICE):
    """How a program fares that puts the right numbers of each roll into this template."""
    return matches(meaning, ("1 + 2 = 3", template.format(1, 2, 3)), ("6 + 5 = 11", template.format(6, 5, 11)))


def test_no_trials():
    assert reread(WORDS) == []


@pytest.mark.parametrize("template", ["Welcome (lab 3)\n{}\n", "{}\nBye\n", "=====\n\n{}\n=====\n", "Sum\n{}\n"])
def test_a_banner_or_a_goodbye_is_only_format(template):
    assert two_sums(template) == "format format"
    assert two_sums(template, Meaning("exact")) == "wrong wrong"


def test_a_banner_does_not_hide_a_wrong_answer():
    assert matches(WORDS, ("1", "Hi\n1"), ("2", "Hi\n3")) == "format wrong"


def test_a_line_that_depends_on_the_input_is_no_banner():
    assert matches(WORDS, ("1", "debug 1\n1"), ("2", "debug 2\n2")) == "wrong wrong"


@pytest.mark.parametrize("line", ["Sum 0", "SUM: 345!"])
def test_a_line_like_an_expected_one_is_no_banner(line):
    assert two_sums(line + "\n{}\n") == "wrong wrong"


@pytest.mark.parametrize(("line", "match"), [(" ****", "wrong wrong"), ("----", "format format")])
def test_a_line_of_the_symbols_that_are_expected_is_no_banner(line, match):
    assert matches(WORDS, ("*\n", f"{line}\n*\n"), ("*\n**\n", f"{line}\n*\n**\n")) == match


def test_with_one_case_only_what_comes_before_the_input_can_be_a_banner():
    expected = "Number? [[2]]\n4\n"
    assert matches(WORDS, (expected, "Welcome\nNumber? [[2]]\n4\n")) == "format"
    assert matches(WORDS, (expected, "Number? [[2]]\n4\nBye\n")) == "wrong"
    assert matches(WORDS, ("4\n", "Welcome\n4\n")) == "wrong"


def test_cases_with_one_answer_count_as_one_case():
    assert matches(WORDS, ("even", "odd\neven"), ("even", "odd\neven")) == "wrong wrong"


@pytest.mark.parametrize(
    ("template", "match"),
    [
        ("You got {} and {}, total {}", "format format"),
        ("{} and {} make {}", "format format"),
        ("Throw 1: {} and {} make {}", "format format"),
        ("\x1b[1mDice\x1b[0m {} and {} make {}", "format format"),
        ("Lab 1, 2 or 3\nYou got {} and {}, total {}", "format format"),
        ("You got {1} and {0}, total {2}", "wrong wrong"),
        ("You got {} and {}, total 3", "format wrong"),
        ("You got {2}", "wrong wrong"),
    ],
)
def test_a_fact_of_several_numbers_may_be_worded_otherwise(template, match):
    assert two_rolls(template) == match


def test_a_learned_wording_leaves_the_declared_ones_in_force():
    assert matches(DICE, ("bank 5\n1 + 2 = 3\n2 + 2 = 4", "bank 5\n1 + 2 = 3\nGot 2, 2, 4")) == "format"


def test_a_wording_is_known_by_its_first_two_words():
    expected = "1 + 2 = 3\n4 + 4 = 8"
    assert matches(DICE, (expected, "You got a 1, 2, 3\nYou got two 4, 4, 8\nYou have 7, 8, 9")) == "format"


def test_two_numbers_are_enough_to_learn_from_but_one_is_not():
    score = Meaning("facts", (FactKind("score", (Wording("", "{won} of {played}"), Wording("", "none"))),))
    assert matches(score, ("1 of 2", "Won 1, played 2")) == "format"
    assert matches(DICE, ("bank 5", "debt 5")) == "wrong"


def test_a_wording_is_not_learned_for_a_fact_with_labels():
    result = FactKind("result", (Wording("win", "won {a} to {b}"), Wording("loss", "lost {a} to {b}")))
    (trial,) = reread(Meaning("facts", (result,)), ("won 2 to 1", "beaten 2 to 1"))
    assert (trial.match, trial.actual_reading.facts) == ("wrong", ())


def test_wrong_numbers_in_a_new_wording_are_still_read_for_the_diagnosis():
    (trial,) = reread(DICE, ("bank 5\n1 + 2 = 3", "bank 5\nGot 4 and 5, total 9"))
    assert trial.match == "wrong"
    assert trial.actual_reading.facts[1].values == (("first", 4), ("second", 5), ("sum", 9))


def test_a_fact_of_two_wrong_numbers_is_read_too():
    score = Meaning("facts", (FactKind("score", (Wording("", "{won} of {played}"),)),))
    (trial,) = reread(score, ("1 of 2", "Won 3, played 4"))
    assert [fact.values for fact in trial.actual_reading.facts] == [(("played", 4), ("won", 3))]


def test_the_wording_that_agrees_longest_is_kept():
    (trial,) = reread(DICE, ("1 + 2 = 3\n2 + 2 = 4", "Throw 1: 1, 2, 3\nThrow 2: 2, 2, 5"))
    assert (trial.match, trial.agreed) == ("wrong", 1)


def test_nothing_is_learned_that_makes_no_more_sense():
    trials = reread(WORDS, ("1", "Hi\n3"), ("2", "Hi\n4"))
    assert [trial.standard.learned for trial in trials] == [None, None]


@pytest.mark.parametrize(("lines", "match"), [(59, "format"), (60, "wrong")])
def test_a_wording_is_looked_for_in_the_first_60_lines(lines, match):
    assert matches(DICE, ("1 + 2 = 3", "\n" * lines + "Got 1, 2, 3")) == match


@pytest.mark.parametrize(("width", "match"), [(300, "format"), (301, "wrong")])
def test_a_wording_is_looked_for_in_a_lines_first_300_characters(width, match):
    assert matches(DICE, ("1 + 2 = 3", "Got 1, 2, 3".rjust(width))) == match


@pytest.mark.parametrize(
    ("before", "match"),
    [
        ("A 7 8 9\nB 7 8 9\n", "format"),
        ("A 7 8 9\nB 7 8 9\nC 7 8 9\n", "wrong"),
        ("A 7 8\nB 7 8\nC 7 8\n", "format"),
    ],
)
def test_the_three_commonest_openings_of_lines_with_enough_numbers_are_tried(before, match):
    assert matches(DICE, ("1 + 2 = 3", before + "Got 1, 2, 3")) == match


def test_a_common_opening_is_tried_before_earlier_ones():
    assert matches(DICE, ("1 + 2 = 3\n" * 2, "A 7 8 9\nB 7 8 9\nC 7 8 9\n" + "Got 1, 2, 3\n" * 2)) == "format"


def test_a_wording_of_bare_numbers_does_not_swallow_the_fact_before_it():
    assert matches(GAME, ("1 + 2 = 3\nyou lose\n2 + 2 = 4", "1, 2, 3\nyou lose 2, 2, 4")) == "format"


def test_lines_that_already_state_the_fact_use_up_no_try():
    assert matches(DICE, ("1 + 1 = 2\n" * 3 + "1 + 2 = 3", "A 1+1=2\nB 1+1=2\nC 1+1=2\nGot 1, 2, 3")) == "format"


def test_a_wording_may_share_its_line_with_another_fact():
    assert matches(DICE, ("1 + 2 = 3 bank 5", "Got 1, 2, 3 bank 5")) == "format"


def test_a_remark_that_repeats_a_fact_is_only_format():
    assert two_rolls("{0} + {1} = {2}\nYour point is {0} + {1} = {2}") == "format format"
    assert two_rolls("Bank 9 is open\nRoll {0} + {1} = {2}\n(Point) {0} + {1} = {2}") == "format format"


def test_a_fact_that_is_printed_twice_is_no_remark():
    assert two_rolls("Roll {0} + {1} = {2}\nRoll {0} + {1} = {2}") == "wrong wrong"
    assert two_rolls("Roll {0} + {1} = {2}\n> {0} + {1} = {2}") == "wrong wrong"


def test_the_commonest_opening_is_no_remark():
    assert matches(DICE, ("1 + 2 = 3", "Roll 4 + 4 = 8\nRoll 5 + 5 = 10\nPoint 1 + 2 = 3")) == "wrong"


def test_a_remark_is_believed_only_if_nothing_is_left_wrong():
    right = ("1 + 2 = 3", "1 + 2 = 3\nPoint 1 + 2 = 3")
    assert matches(DICE, right, ("2 + 2 = 4", "2 + 2 = 5")) == "wrong wrong"


@pytest.mark.parametrize(("openings", "match"), [("ABC", "format"), ("ABCD", "wrong")])
def test_three_openings_are_tried_as_remarks(openings, match):
    rolls = "".join(f"{opening} 2 + 2 = 4\n" for opening in openings)
    assert matches(DICE, (rolls, rolls + "Point 1 + 2 = 3")) == match


def test_a_fact_without_numbers_is_no_remark():
    assert matches(GAME, ("1 + 2 = 3", "1 + 2 = 3\nSorry, you lose")) == "wrong"
    assert matches(GAME, ("1 + 2 = 3", "1 + 2 = 3\nSorry, you lose with 1 + 2 = 3")) == "wrong"


@pytest.mark.parametrize(
    ("template", "match"),
    [
        ("Die 1: {}  Die 2: {}  Sum: {}", "format format"),
        ("d1={} d2={} sum of 2={}", "format format"),
        ("Die 1: {1}  Die 2: {0}  Sum: {2}", "wrong wrong"),
        ("Die 1: {}  Die 2: {}  Sum: 12", "wrong wrong"),
        ("Die 1: {0}  Die 2: {0}  Sum: {2}", "wrong wrong"),
    ],
)
def test_a_number_that_never_changes_is_part_of_the_wording(template, match):
    assert two_rolls(template) == match


EXAM = (Wording("pass", "pass"), Wording("fail", "fail"))
MARK = FactKind("mark", (Wording("", "mark {mark}"),))
FOLLOWING = Meaning("facts", (MARK, FactKind("result", EXAM, after="mark")))
STANDING_ALONE = Meaning("facts", (MARK, FactKind("result", EXAM)))


def exams(says, meaning=FOLLOWING, marks=range(44, 56)):
    """The trials of a program that prints each mark and then `says(mark)`. A mark of 50 passes."""
    screens = ((f"mark {mark} {'pass' if mark >= 50 else 'fail'}\n", f"mark {mark} {says(mark)}\n") for mark in marks)
    return reread(meaning, *screens)


@pytest.mark.parametrize("meaning", [FOLLOWING, STANDING_ALONE])
@pytest.mark.parametrize(
    ("passed", "failed", "wrong", "doubted"),
    [
        ("Passed", "fial", 0, False),
        ("pas", "faill", 0, False),
        ("Well done! Bye", "\nTough luck, pal. Bye", 0, True),
        ("pass", "12 is not enough", 0, True),
        ("fail", "pass", 12, False),
        ("fial", "Passed", 12, False),
        ("fail\nHooray", "pass\nAlas", 12, False),
        ("Done", "Done", 12, False),
        ("pass", "", 6, False),
        ("pass", "Again?", 6, False),
    ],
)
def test_typos_and_own_words_for_a_label(meaning, passed, failed, wrong, doubted):
    trials = exams(lambda mark: passed if mark >= 50 else failed, meaning)
    assert sum(trial.match == "wrong" for trial in trials) == wrong
    assert any(trial.phrases for trial in trials) == doubted


def test_the_doubt_quotes_the_words():
    phrases = exams(lambda mark: "Yes" if mark >= 50 else "No")[0].phrases
    assert [(each.student, each.model) for each in phrases] == [("yes", "pass"), ("no", "fail")]


def test_a_typo_does_not_hide_a_wrong_result():
    trials = exams(lambda mark: "pas" if mark > 50 else "fial")
    assert [mark for mark, trial in enumerate(trials, 44) if trial.match == "wrong"] == [50]


def test_own_words_must_stand_one_for_one():
    assert {trial.match for trial in exams(lambda mark: "yes" if mark > 50 else "no")} == {"wrong"}


def test_own_words_need_enough_inputs():
    trials = exams(lambda mark: "yes" if mark >= 50 else "no", marks=range(47, 53))
    assert {trial.match for trial in trials} == {"wrong"}


def test_own_words_may_not_borrow_from_another_label():
    teams = (Wording("pass", "home side wins"), Wording("fail", "away side wins"))
    meaning = Meaning("facts", (FactKind("result", teams),))
    for home, away, match in (("Home!", "Away!", "format"), ("Away!", "Home!", "wrong")):
        screens = [("home side wins", home), ("away side wins", away)] * 6
        assert set(matches(meaning, *screens).split()) == {match}


def test_a_line_that_comes_before_every_anchor_is_no_word_for_a_label():
    expected = "mark 1 fail\nmark 2 fail\nmark 60 pass\n"
    actual = "Marking\nmark 1\nMarking\nmark 2\nMarking\nmark 60 pass\n"
    assert set(matches(FOLLOWING, *[(expected, actual)] * 6).split()) == {"wrong"}


@pytest.mark.parametrize(("printed", "match"), [("bnak 5", "format"), ("bnak 6", "wrong"), ("tank 5", "wrong")])
def test_a_typo_beside_a_number(printed, match):
    assert matches(DICE, ("bank 5", printed)) == match


def test_a_typo_that_is_near_two_labels_stands_for_neither():
    speed = FactKind("speed", (Wording("fast", "fast"), Wording("last", "fist")))
    assert matches(Meaning("facts", (speed,)), ("fast", "fst")) == "wrong"
