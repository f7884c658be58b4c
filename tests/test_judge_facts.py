"""What a screen is taken to say. Screens are in a spec's notation, with typed lines in [[ ]]."""

import pytest

from grader.judge.compare import read_facts
from grader.judge.facts import agreement
from grader.judge.wordings import Fact, scanner
from grader.spec.transcript import parse_transcript
from grader.spec.values import FactKind, Meaning, Wording

ROLL = FactKind("roll", (Wording("", "{first} + {second} = {sum}"),))
OUTCOME = FactKind(
    "outcome", (Wording("win", "Player wins"), Wording("loss", "House wins"), Wording("again", "roll again")), "roll"
)
BANK = FactKind("bank", (Wording("", "bank {amount}"),))
CRAPS = Meaning("facts", (ROLL, OUTCOME, BANK))


def said(screen, meaning=CRAPS):
    """The facts in short: each one's label, or else its last number, or else its kind."""
    reading = read_facts(meaning, parse_transcript(screen))
    return " ".join(fact.label or (str(fact.values[-1][1]) if fact.values else fact.kind) for fact in reading.facts)


def scan(line, *wordings):
    """Each wording is labelled with its own text."""
    kind = FactKind("fact", tuple(Wording(text, text) for text in wordings))
    return scanner(Meaning("facts", (kind,)))(line)


@pytest.mark.parametrize(
    ("wording", "line", "values"),
    [
        ("{a} + {b}", "3+4", {"a": 3, "b": 4}),
        ("{a} + {b}", "(3) + [4].", {"a": 3, "b": 4}),
        ("{a} + {b}", "\x1b[31m3\x1b[0m + 4", {"a": 3, "b": 4}),
        ("{a} + {b}", "3 * 4", None),
        ("{a} {b}", "34", None),
        ("{a} {b}", "3-4", {"a": 3, "b": 4}),
        ("owes {a}", "OWES: -$2.50", {"a": -2.5}),
        ("game {_} scored {a}", "Game 1 scored 9", {"a": 9}),
        ("total ... {a}", "Total of all the items is 9", {"a": 9}),
        ("total ... {a} left", "total of 2 items is 9 left", None),
        ("total ... {a}", "total" + " " * 80 + "9", {"a": 9}),
        ("total ... {a}", "total" + " " * 81 + "9", None),
        ("set { {a} }", "set {5}", {"a": 5}),
        ("you win", "YOU... WIN!", {}),
        ("you win", "you never win", None),
        ("you win", "you wink", None),
        ("you win", "bayou win", None),
        ("you win", "roll againYou win", {}),
        ("{a} kg", "weight5kg", {"a": 5}),
        ("{a} kg", "5 kgs", None),
        ("row {a}", "arrow 5", None),
        ("row {a}", "row 5th", {"a": 5}),
        ("b12", "vitaminb12", {}),
    ],
)
def test_what_a_wording_matches(wording, line, values):
    assert [dict(fact.values) for fact in scan(line, wording).facts] == ([] if values is None else [values])


def test_two_wordings_may_order_their_fields_differently():
    first, second = scan("3 of 5, or 5 holds 3", "{part} of {whole}", "{whole} holds {part}").facts
    assert first.values == second.values == (("part", 3), ("whole", 5))


def test_of_two_wordings_that_overlap_the_earlier_wins_and_then_the_longer():
    found = scan("So you win nothing at all.", "you win", "you win nothing", "nothing at all")
    assert [fact.label for fact in found.facts] == ["you win nothing"]
    assert found.gaps == ("So ", " at all.")


def test_facts_may_touch():
    found = scan("WinWin", "win")
    assert (len(found.facts), found.gaps) == (2, ("", "", ""))


def test_only_the_first_100_000_characters_of_a_line_are_searched():
    assert scan("win".rjust(100_000), "win").facts
    assert not scan("win".rjust(100_001), "win").facts


@pytest.mark.parametrize(
    ("screen", "facts"),
    [
        ("3 + 4 = 7 Player wins", "7 win"),
        ("3 + 4 = 7\nPlayer wins\n1 + 1 = 2\nHouse wins\n", "7 win 2 loss"),
        ("3 + 4 = 7\nPlayer wins\n3 + 4 = 7\nPlayer wins\n", "7 win 7 win"),
        ("3 + 4 = 7\nbank 5\nPlayer wins\nbank 6", "7 5 win 6"),
        ("3 + 4 = 7", "7"),
        # Without its anchor, in the same turn
        ("On 7 the player wins\n3 + 4 = 7\n", "7"),
        ("bank 5\nPlayer wins\n", "5"),
        ("3 + 4 = 7\n[[y]]\nPlayer wins\n", "7 (typed)"),
        # Repeated or contradicted
        ("3 + 4 = 7\nPlayer wins\n*** PLAYER WINS ***\n", "7 win"),
        ("3 + 4 = 7\nPlayer wins\nHouse wins\n", "7 win loss"),
        ("3 + 4 = 7\nPlayer wins\nHouse wins\nHouse wins\nPlayer wins", "7 win loss win"),
        ("You rolled 3 + 4 = 7 Player wins House wins", "7 win loss"),
        ("3 + 4 = 7 so Player wins\nHouse wins\n", "7 win loss"),
        # In a tally or a remark
        ("3 + 4 = 7\nPlayer wins\nHouse wins: 0\n", "7 win"),
        ("3 + 4 = 7\nPlayer wins\nNext time the House wins\n", "7 win"),
        ("3 + 4 = 7\nHouse wins: 0\nPlayer wins\n", "7 win"),
        ("3 + 4 = 7\nSo the Player wins\nHouse wins: 0\n", "7 win"),
        ("3 + 4 = 7 so Player wins, House wins", "7 win"),
        ("3 + 4 = 7 Player wins, and never the House wins", "7 win"),
        ("bank 5 and 3 + 4 = 7 Player wins House wins", "5 7 win loss"),
        # In a prompt
        ("3 + 4 = 7\nPlayer wins\nRoll again? [[y]]\n", "7 win (typed)"),
        ("3 + 4 = 7\nPlayer wins\nRoll again?\n \n[[y]]\n", "7 win (typed)"),
        ("3 + 4 = 7\nPlayer wins\nRoll again?\n", "7 win again"),
        ("2 + 2 = 4\nRoll again [[y]]\n", "4 again (typed)"),
        ("3 + 4 = 7\nPlayer wins\nHouse wins\nMore? [[y]]\n", "7 win loss (typed)"),
        ("3 + 4 = 7 Player wins House wins [[y]]\n", "7 win loss (typed)"),
    ],
)
def test_a_fact_with_after_counts_only_where_it_is_stated(screen, facts):
    assert said(screen) == facts


def test_with_exact_a_prompts_words_count():
    assert said("Next?[[1]]\n", Meaning("exact")) == "Next? (typed)"


def test_each_fact_knows_its_line_on_the_screen():
    screen = parse_transcript("Hello\nPlay? [[y]]\n\n3 + 4 = 7\nPlayer wins\nPlay? [[n]]\nbank 5\n")
    assert read_facts(CRAPS, screen).lines == (1, 3, 4, 5, 6)


@pytest.mark.parametrize(
    ("actual", "agreed"),
    [
        (Fact("price", "net", (("count", 2), ("each", 1.55))), 1),
        (Fact("price", "net", (("count", 2), ("each", 1.7))), 0),
        (Fact("price", "net", (("count", 2.05), ("each", 1.5))), 0),
        (Fact("price", "gross", (("count", 2), ("each", 1.5))), 0),
        (Fact("cost", "net", (("count", 2), ("each", 1.5))), 0),
        (Fact("price", "net", (("count", 2),)), 0),
    ],
)
def test_a_tolerance_spares_only_the_decimal_numbers_of_a_fact(actual, agreed):
    expected = Fact("price", "net", (("count", 2), ("each", 1.5)))
    assert agreement([expected], [actual], tolerance=0.1) == agreed
    assert agreement([expected], [actual]) == 0


def test_the_right_number_in_another_field_does_not_agree():
    assert agreement([Fact("bank", "", (("owed", 5),))], [Fact("bank", "", (("held", 5),))]) == 0


def test_agreement_ends_at_the_first_difference_or_the_shorter_side():
    a, b, c = Fact("a"), Fact("b"), Fact("c")
    assert agreement([a, b, c], [a, c, c]) == 1
    assert agreement([a, b, c], [a, b]) == agreement([a, b], [a, b, c]) == 2
