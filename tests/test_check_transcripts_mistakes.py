"""What a program pays whose failures a reference's known mistakes explain, wholly or in part.

A student's program is played by the reference with some slips in it. The instructor has foreseen only those that a
test calls known. Each program is worth 100 points.
"""

from dataclasses import replace

import pytest
from scripted import NO_REFERENCE
from test_check_transcripts import examined, memory_error, score, verdict

from grader.api import Reference
from grader.judge.compare import Standard, Trial
from grader.lab.replay import replay
from grader.run.recording import Recording, Tally
from grader.spec.transcript import Transcript, parse_transcript
from grader.spec.values import Case, FactKind, Meaning, Wording


class Lab:
    """A reference, and the inputs of its cases."""

    def __init__(self, register, meaning, inputs):
        known = {"programs": register._programs, "parts": register._parts, "mistakes": register._mistakes}
        self.reference = replace(NO_REFERENCE, follow=register._follow, **known)
        self.standard = Standard(meaning, strict=False)
        self.inputs = inputs

    def runs(self, *slips):
        """The trials of a program with these slips."""
        trials = []
        for number in self.inputs:
            case = Case("example", typed=(str(number),))
            case = replace(case, expected=replay(self.reference, "main", case).transcript)
            run = replay(self.reference, "main", case, [self.reference.mistakes[id] for id in slips])
            recording = Recording(run.transcript, run.ending, tally=Tally(draws=run.draws, seed=run.seed))
            trials.append(Trial(case, recording, self.standard))
        return trials

    def examined(self, trials, known, **how):
        return examined(*trials, reference=self.reference, known=known, **how)

    def program(self, *slips, known=None, **how):
        """A program with these slips, all of which are known unless told otherwise."""
        return self.examined(self.runs(*slips), slips if known is None else known, **how)


def recorded(trial, **changes):
    return replace(trial, recording=replace(trial.recording, **changes))


def reprinted(trial, old, new):
    transcript = trial.recording.transcript
    printed = tuple(turn.replace(old, new) for turn in transcript.printed)
    return recorded(trial, transcript=Transcript(printed, transcript.typed))


def asking(trial, **of_case):
    return replace(trial, case=replace(trial.case, **of_case))


def receipt_lab():
    """It reads a price and prints four figures, each from a part of its own."""
    register = Reference()

    @register.part
    def net(run, price):
        return price

    @register.part
    def tax(run, price):
        return price // 10

    @register.part
    def tip(run, price):
        return price // 5

    @register.part
    def stamps(run, price):
        return price // 2

    @register.part
    def finish(run):
        pass

    @register.program()
    def main(run):
        price = int(run.ask("Price? "))
        run.print(f"Net {net(run, price)}")
        run.print(f"Extras {tax(run, price) + tip(run, price)}")
        run.print(f"Stamps {stamps(run, price)}")
        finish(run)

    def slip(id, part, change, topic=None, near=""):
        register.mistake(id, part, topic or part.__name__, "", near=near)(
            lambda run, right, price: change(right(run, price))
        )

    slip("net+1", net, lambda value: value + 1)
    slip("net*2", net, lambda value: value * 2, topic="doubling")
    slip("net-capped", net, lambda value: min(value, 30))
    slip("net-raised", net, lambda value: value + 1, topic="raising", near="ceil")
    slip("net-rounded", net, lambda value: value + 1, topic="rounding", near="round")
    slip("net-with-stop", net, lambda value: f"{value + 1}.", topic="stop")
    slip("tax+1", tax, lambda value: value + 1)
    slip("tip-1-if-large", tip, lambda value: value - 1 if value > 6 else value)
    slip("capped-with-stop", net, lambda value: "30." if value > 30 else value, topic="stop")
    slip("tip+2", tip, lambda value: value + 2)
    slip("stamps+1", stamps, lambda value: value + 1)
    for amount in range(100, 140):
        slip(f"net+{amount}", net, lambda value, amount=amount: value + amount)

    @register.mistake("asks-again", finish, "ending", "")
    def asks_again(run, right):
        run.ask()

    @register.mistake("never-ends", finish, "ending", "")
    def never_ends(run, right):
        while True:
            run.print("Stamps 0")

    return Lab(register, Meaning("words"), (10, 20, 30, 40))


RECEIPT = receipt_lab()
CHEAP = {"net": 1, "tax": 2, "tip": 4, "stamps": 8, "doubling": 16, "ending": 15}


def test_a_known_mistake_costs_its_deduction_however_many_cases_it_spoils():
    program = RECEIPT.program("net+1", known=["tax+1", "net+1", "stamps+1"])
    assert (verdict(program), score(program), score(program, net=15)) == ("wrong", 75, 85)


def test_a_known_mistake_that_spoils_one_case_costs_the_same():
    assert score(RECEIPT.program("net-capped"), net=15) == 85


def test_the_same_slip_costs_all_that_it_spoils_if_nobody_foresaw_it():
    assert score(RECEIPT.program("net+1", known=["tax+1", "net*2"])) == 0


def test_a_right_program_is_charged_with_no_mistake():
    assert RECEIPT.program(known=["net+1"]).causes == []


def test_a_known_mistake_in_two_programs_is_paid_for_once():
    assert score(RECEIPT.program("net+1"), RECEIPT.program("net+1")) == 175


@pytest.mark.parametrize(
    ("slips", "kept"),
    [
        pytest.param(["net+1", "stamps+1"], 91, id="two"),
        pytest.param(["stamps+1", "net+1"], 91, id="two, listed the other way round"),
        pytest.param(["net+1", "tax+1", "stamps+1"], 89, id="three"),
        pytest.param(["tax+1", "tip+2"], 94, id="two that meet in one figure"),
        pytest.param(["net-capped", "stamps+1"], 91, id="one of them shows only in a later case"),
        pytest.param(["net+1", "asks-again"], 84, id="one of them changes only the ending"),
        pytest.param(["net+1", "net*2"], 84, id="two in one part cost the dearer"),
        pytest.param(["net+1", "tax+1", "stamps+1", "asks-again"], 0, id="four explain nothing"),
    ],
)
def test_known_mistakes_add_up(slips, kept):
    assert score(RECEIPT.program(*slips), **CHEAP) == kept


def test_the_screen_that_decides_between_mistakes_is_that_of_a_failed_case():
    program = RECEIPT.program("net-capped", known=["capped-with-stop", "net-capped"])
    assert score(program, net=5, stop=30) == 95


def test_a_mistake_is_not_granted_twice_over():
    assert score(RECEIPT.program("net+1", "net+1", known=["net+1"])) == 0


def test_a_mistake_that_only_hides_another_in_a_passed_case_is_not_charged():
    assert score(RECEIPT.program("tax+1", "tip-1-if-large"), tax=10) == 90


def test_two_mistakes_are_found_among_many_that_change_the_same_figure():
    others = [f"net+{amount}" for amount in range(100, 140)]
    assert score(RECEIPT.program("net+1", "stamps+1", known=[*others, "net+1", "stamps+1"]), **CHEAP) == 91


def test_a_mistake_must_fit_the_cases_that_pass_too():
    trials = [*RECEIPT.runs("net+1")[:3], RECEIPT.runs()[3]]
    assert score(RECEIPT.examined(trials, ["net+1"])) == 25


@pytest.mark.parametrize(
    ("source", "known", "kept"),
    [
        ("round(x)", ["net-raised", "net-rounded"], 80),
        ("ceil(x)", ["net-rounded", "net-raised"], 90),
        ("ceil(x)", ["net+1", "net-raised"], 90),
        ("x + 1", ["net-raised", "net+1"], 95),
        ("x + 1", ["net-with-stop", "net-raised"], 90),
    ],
)
def test_between_mistakes_that_mean_the_same_the_screen_decides_and_then_the_source(source, known, kept):
    program = RECEIPT.program("net+1", known=known, source=source)
    assert score(program, net=5, raising=10, rounding=20, stop=30) == kept


@pytest.mark.parametrize("slip", ["asks-again", "never-ends"])
def test_a_known_mistake_explains_how_a_run_ends(slip):
    assert score(RECEIPT.program(slip), ending=15) == 85


def test_cases_left_out_after_a_known_runaway_cost_no_more():
    *trials, last = RECEIPT.runs("never-ends")
    assert score(RECEIPT.examined(trials[:1], ["never-ends"], not_run=[last.case]), ending=15) == 85


@pytest.mark.parametrize(("ending", "kept"), [("Stamps 0\nStamps 9\n", 85), ("Stamps 0\nOops 9\n", 0)])
def test_endless_output_is_compared_up_to_the_last_word_before_the_cap(ending, kept):
    flood = parse_transcript("Price? [[10]]\nNet 10\nExtras 3\nStamps 5\n" + ending)
    trial = recorded(RECEIPT.runs()[0], transcript=flood, ending="flood")
    assert score(RECEIPT.examined([trial], ["never-ends"]), ending=15) == kept


@pytest.mark.parametrize(("old", "new"), [("Stamps 5\n", ""), ("Stamps 5\n", "Stamps 5\n7\n")])
def test_a_known_mistake_does_not_excuse_less_output_or_more(old, new):
    trial = reprinted(RECEIPT.runs("net+1")[0], old, new)
    assert score(RECEIPT.examined([trial], ["net+1"])) == 0


def test_a_known_mistake_does_not_excuse_waiting_at_the_end():
    trials = [recorded(trial, ending="waiting") for trial in RECEIPT.runs("net+1")]
    assert score(RECEIPT.examined(trials, ["net+1"])) == 0


def test_a_crash_is_charged_on_top_of_a_known_mistake():
    first, *others = RECEIPT.runs("net+1")
    crashed = recorded(reprinted(first, "Stamps 5\n", ""), ending="crash")
    assert score(RECEIPT.examined([crashed, *others], ["net+1"]), net=10) == 65


def test_a_crash_after_the_output_of_a_known_mistake_loses_no_case():
    trials = [recorded(trial, ending="crash") for trial in RECEIPT.runs("net+1")]
    assert score(RECEIPT.examined(trials, ["net+1"]), net=10) == 65


def test_a_crash_before_any_output_is_no_known_mistake():
    trials = [recorded(trial, transcript=Transcript(("",)), ending="crash") for trial in RECEIPT.runs()]
    assert score(RECEIPT.examined([*trials[:2], *RECEIPT.runs()[2:]], ["net+1"])) == 50


@pytest.mark.parametrize(
    ("demand", "kept"), [({"exit_status": 3}, 65), ({"writes": (("out.txt", "1\n"),)}, 40), ({"exit_status": 0}, 90)]
)
def test_a_known_mistake_excuses_neither_a_status_nor_a_file(demand, kept):
    trials = RECEIPT.runs("net+1")
    trials[:2] = [asking(trial, **demand) for trial in trials[:2]]
    assert score(RECEIPT.examined(trials, ["net+1"]), net=10) == kept


def test_a_wrong_status_beside_a_known_mistake_neither_loses_a_case_nor_wins_one_back():
    first, *others = RECEIPT.runs("net+1")
    trials = [asking(first, exit_status=3), *(asking(trial, writes=(("out.txt", "1\n"),)) for trial in others)]
    assert score(RECEIPT.examined(trials, ["net+1"]), net=10) == 15


def test_a_transcript_in_the_spec_counts_even_if_the_reference_does_as_the_program_did():
    first, second, *_ = RECEIPT.runs()
    stricter = asking(first, expected=RECEIPT.runs("net+1")[0].recording.transcript)
    assert score(RECEIPT.examined([stricter, second], ["tax+1"])) == 50


def test_such_a_transcript_counts_beside_another_failure_too():
    first, _, *others = RECEIPT.runs()
    stricter = asking(first, expected=RECEIPT.runs("net+1")[0].recording.transcript)
    assert score(RECEIPT.examined([stricter, RECEIPT.runs("net*2")[1], *others], [])) == 50


def test_a_case_that_a_known_mistake_explains_does_not_clear_a_memory_error_of_other_failures():
    first, second, third, fourth = RECEIPT.runs("net+1")
    error = memory_error(absent_from=[second])
    trials = [recorded(first, ending="crash"), second, third, fourth]
    assert score(RECEIPT.examined(trials, ["net+1"], earlier=[error]), net=10) == 65


def test_a_missing_file_is_paid_for_in_each_program_though_their_known_mistake_is_copied():
    first, *others = RECEIPT.runs("asks-again")
    program = RECEIPT.examined([asking(first, writes=(("out.txt", "1\n"),)), *others], ["asks-again"])
    assert score(program, program, ending=10) == 140


def test_form_is_judged_against_what_the_mistake_would_print():
    trials = [reprinted(trial, "Net", "NET") for trial in RECEIPT.runs("net+1")]
    assert score(RECEIPT.examined(trials, ["net+1"]), net=15) == 75


def dice_lab():
    """It reads a seed, and then throws a die four times and says of each throw whether it is high."""
    register = Reference()

    @register.part
    def start(run):
        run.srand(int(run.ask("Seed? ")))

    @register.part
    def throw(run):
        return (run.rand() % 6 + 1,)

    @register.part
    def is_high(run, value):
        return value > 3

    @register.part
    def throws(run):
        return 4

    @register.program()
    def main(run):
        start(run)
        for _ in range(throws(run)):
            (value,) = throw(run)
            run.print(f"Rolled {value}")
            run.print("High" if is_high(run, value) else "Low")

    def slip(id, part, topic, behaviour):
        register.mistake(id, part, topic, "")(behaviour)

    slip("from-zero", throw, "dice", lambda run, right: (right(run)[0] - 1,))
    slip("upside-down", throw, "dice", lambda run, right: (7 - right(run)[0],))
    slip("always-two", throw, "dice", lambda run, right: (2,))
    slip("wastes-a-draw", start, "seed", lambda run, right: (right(run), run.rand()))
    slip("never-seeds", start, "seed", lambda run, right: run.ask("Seed? "))
    slip("never-asks", start, "asking", lambda run, right: run.srand(1))
    slip("exchanged", is_high, "rules", lambda run, right, value: not right(run, value))
    slip("one-more", throws, "rounds", lambda run, right: 5)
    slip("throws-a-fifth", throws, "dice", lambda run, right: 5)
    slip("draws-to-decide", is_high, "rules", lambda run, right, value: (run.rand(), right(run, value))[1])
    register.follow(throw, "roll", ["value"], valid=range(1, 7), topics=["dice", "seed"], message="")
    roll = FactKind("roll", (Wording("", "rolled {value}"),))
    size = FactKind("size", (Wording("high", "high"), Wording("low", "low")))
    return Lab(register, Meaning("facts", (roll, size)), range(2, 8))


DICE = dice_lab()
PRICES = {"dice": 10, "seed": 20, "rules": 4, "rounds": 2, "asking": 15}


def throwing(*games):
    """The trials of a program that follows the rules, but throws these values in its first cases."""
    trials = DICE.runs()
    for at, game in enumerate(games):
        lines = "".join(f"Rolled {value}\n{'High' if int(value) > 3 else 'Low'}\n" for value in game)
        trials[at] = recorded(trials[at], transcript=Transcript(("Seed? ", lines), trials[at].case.typed))
    return trials


@pytest.mark.parametrize(
    ("slips", "known", "kept"),
    [
        pytest.param(["upside-down"], ["exchanged"], 90, id="unknown values"),
        pytest.param(["wastes-a-draw"], ["wastes-a-draw"], 80, id="known values"),
        pytest.param(["upside-down", "exchanged"], ["from-zero", "exchanged"], 86, id="unknown values, known rule"),
        pytest.param(["upside-down", "exchanged", "one-more"], ["exchanged", "one-more"], 84, id="two known rules"),
        pytest.param(["wastes-a-draw", "one-more"], ["wastes-a-draw"], 55, id="known values, unknown rule"),
        pytest.param(["upside-down", "one-more"], [], 65, id="unknown values, unknown rule"),
        pytest.param(["one-more"], ["upside-down"], 75, id="right values, unknown rule"),
        pytest.param(["exchanged"], [], 12.5, id="an unknown rule that spoils nearly all"),
        pytest.param(["wastes-a-draw", "upside-down"], ["wastes-a-draw", "upside-down"], 70, id="two known values"),
        pytest.param(
            ["wastes-a-draw", "upside-down", "one-more"],
            ["wastes-a-draw", "upside-down"],
            65,
            id="two in the values are one beside an unknown rule",
        ),
    ],
)
def test_random_values_and_the_rules_are_marked_apart(slips, known, kept):
    assert score(DICE.program(*slips, known=known), **PRICES) == kept


def test_other_random_values_in_two_programs_are_paid_for_once():
    assert score(DICE.program("upside-down", known=[]), DICE.program("wastes-a-draw", known=[]), **PRICES) == 190


def test_rules_are_followed_only_up_to_an_impossible_value():
    trials = [reprinted(trial, "Rolled 9\nHigh", "Rolled 9\nLow") for trial in throwing("1934", "2394")]
    assert score(DICE.examined(trials, []), **PRICES) == 90


def test_a_known_mistake_may_give_impossible_values():
    assert score(DICE.program("from-zero", "exchanged", known=["from-zero", "exchanged"]), **PRICES) == 86


@pytest.mark.parametrize(
    ("games", "kept"),
    [
        pytest.param(["2222"] * 6, 10, id="always the same"),
        pytest.param(["2222"] * 4, 10, id="the same in most cases"),
        pytest.param(["2222"] * 3, 90, id="the same in half of the cases"),
        pytest.param(["2221", "2222", "2223", "2224", "2225", "2226"], 10, id="the same three to begin with"),
        pytest.param(["2212", "2222", "2232", "2242", "2252", "2262"], 90, id="only the same two"),
        pytest.param(["2222", "5555"] * 3, 10, id="two games in six cases"),
        pytest.param(["2222", "5555"] * 2, 90, id="two games in four cases"),
    ],
)
def test_values_that_ignore_the_input_earn_almost_nothing(games, kept):
    assert score(DICE.examined(throwing(*games), []), **PRICES) == kept


def test_a_program_that_forgets_to_seed_is_not_taken_for_canned_output():
    assert score(DICE.program("never-seeds"), **PRICES) == 80


@pytest.mark.parametrize("tally", [Tally(draws=0), Tally(draws=4, seed=99)])
def test_a_mistake_is_not_granted_to_values_that_were_not_drawn_as_it_draws_them(tally):
    trials = [recorded(trial, tally=tally) for trial in DICE.runs("never-seeds")]
    assert score(DICE.examined(trials, ["never-seeds"]), **PRICES) == 10


def test_right_values_need_not_come_from_rand():
    trials = [recorded(trial, tally=Tally()) for trial in DICE.runs("one-more")]
    assert score(DICE.examined(trials, []), **PRICES) == 75


def test_a_run_that_crashed_before_it_drew_does_not_speak_against_a_mistake():
    first, *others = DICE.runs("wastes-a-draw")
    crashed = recorded(first, transcript=Transcript(("",)), ending="crash", tally=Tally())
    assert score(DICE.examined([crashed, *others], ["wastes-a-draw"]), **PRICES) == 55


def test_form_is_not_judged_where_a_mistake_leaves_input_unread():
    trials = [reprinted(trial, "Rolled", "ROLLED") for trial in DICE.runs("never-asks")]
    assert score(DICE.examined(trials, ["never-asks"]), **PRICES) == 85


@pytest.mark.parametrize(
    ("slips", "known"),
    [(["draws-to-decide", "one-more"], "draws-to-decide"), (["upside-down", "one-more"], "throws-a-fifth")],
)
def test_a_mistakes_topic_says_whether_it_can_explain_values_or_rules(slips, known):
    assert score(DICE.program(*slips, known=[known]), **PRICES) == 65


def test_a_failed_case_is_charged_even_if_its_values_and_its_rules_each_look_right():
    first, *others = DICE.runs()
    last_turn = first.recording.transcript.printed[-1]
    assert score(DICE.examined([reprinted(first, last_turn, last_turn + "Rolled 9\n"), *others], [])) == 75


def test_a_program_that_passes_every_case_is_not_held_against_the_reference():
    trials = [asking(trial, expected=trial.recording.transcript) for trial in DICE.runs("upside-down")]
    assert verdict(DICE.examined(trials, [])) == "correct"


def test_one_impossible_die_of_two_is_enough_to_stop_following_the_rules():
    register = Reference()

    @register.part
    def throw(run):
        return 1, 2

    @register.program()
    def main(run):
        run.ask("Seed? ")
        run.print("{} and {}".format(*throw(run)))
        run.print("3 and 3")

    register.follow(throw, "roll", ["a", "b"], valid=range(1, 7), topics=["dice"], message="")
    lab = Lab(register, Meaning("facts", (FactKind("roll", (Wording("", "{a} and {b}"),)),)), [1])
    trials = [reprinted(trial, "1 and 2\n3 and 3", "1 and 9") for trial in lab.runs()]
    assert score(lab.examined(trials, []), **PRICES) == 90


def test_a_second_slip_in_one_part_never_raises_the_score():
    assert score(RECEIPT.program("net+1", "net*2"), **CHEAP) == score(RECEIPT.program("net*2"), **CHEAP)


def test_a_broken_rule_in_one_case_hides_no_failure_of_the_others():
    ends = [(each, each.recording.transcript.printed[-1]) for each in DICE.runs()]
    going_on = [reprinted(each, end, end + "Rolled 9\n" * 12) for each, end in ends]
    one_breaks_a_rule = [*going_on[:5], DICE.runs("exchanged")[5]]
    assert score(DICE.examined(going_on, [])) == 40
    assert score(DICE.examined(one_breaks_a_rule, [])) < 50
