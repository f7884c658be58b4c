"""What failed cases cost when no known mistake explains them. Each program here is worth 100 points."""

import signal
from dataclasses import replace
from itertools import permutations
from types import SimpleNamespace

import pytest
from scripted import NO_REFERENCE, PROGRAM

from grader.checks.runs import Runs
from grader.checks.transcripts import CHECK
from grader.judge.compare import Standard, Trial
from grader.lab.live import Live
from grader.run.recording import Recording
from grader.score.charges import Scored, charge, score_of
from grader.score.outcomes import Cause, Loss, Outcome, Sighting, gravest
from grader.spec.plan import Plan
from grader.spec.transcript import parse_transcript
from grader.spec.values import Case, FactKind, Meaning, Wording

WORDS = Meaning("words")
GAME = Meaning(
    "facts",
    (
        FactKind("roll", (Wording("", "rolled {sum}"),)),
        FactKind("result", (Wording("win", "you win"), Wording("lose", "you lose")), after="roll"),
        FactKind("level", (Wording("easy", "easy {number}"), Wording("hard", "hard {number}"))),
        FactKind("prize", (Wording("", "prize"),), after="level"),
    ),
)


def trial(expected, printed=None, *, ending="exit", status=0, written=(), meaning=WORDS, name="example", **of_case):
    """One run. Both screens are in the spec's notation, and it prints what is expected unless told otherwise."""
    transcript = parse_transcript(expected)
    case = Case(name, typed=transcript.typed, expected=transcript, **of_case)
    actual = transcript if printed is None else parse_transcript(printed)
    return Trial(case, Recording(actual, ending, status, written=written), Standard(meaning, strict=False))


def right(number, **how):
    return trial(f"{number}\n", args=(str(number),), **how)


def wrong(number, **how):
    return trial(f"{number}\n", "0\n", args=(str(number),), **how)


def crashed(number, by=signal.SIGSEGV):
    return wrong(number, ending="crash", status=by)


def passing(count):
    return [right(number) for number in range(100, 100 + count)]


def examined(*cases, probes=(), not_run=(), earlier=(), policy="normal", reference=NO_REFERENCE, known=(), source=""):
    """The program that made these runs, after the check. `earlier` are the causes that other checks have found."""
    planned = (*(each.case for each in cases), *not_run)
    plan = Plan(planned, mistakes=tuple((id, True) for id in known))
    subject = SimpleNamespace(
        assignment=SimpleNamespace(spec=SimpleNamespace(format=policy), lab=Live(reference), plans={"main": plan}),
        program=replace(PROGRAM, name="main", meaning=cases[0].standard.meaning if cases else WORDS),
        sources=(("main.c", source),),
        plan=plan,
    )
    gathered = CHECK.gather(subject, Runs(None, None, cases, tuple(probes)))
    failed_earlier = {Outcome(loss.check, loss.name, "failed") for cause in earlier for loss in cause.losses}
    return Scored("main", 100, [*failed_earlier, *CHECK.judge(gathered)], CHECK.diagnose(gathered, earlier))


def score(*programs, **deductions):
    """What one student gets for all these programs together."""
    named = [replace(program, name=str(at)) for at, program in enumerate(programs)]
    charges = charge(named, deductions)
    return sum(score_of(program, charges[program.name]) for program in named)


def verdict(program):
    return gravest(cause.verdict for cause in program.causes)


def memory_error(*, seen_in=(), absent_from=(), line=7, id="overflow"):
    sighting = Sighting(frozenset(each.case for each in seen_in), frozenset(each.case for each in absent_from))
    losses = (Loss("memory", "memory"),)
    return Cause(id, "memory", None, losses, ("memory",), identity=f"{line}", place=("main.c", line), sighting=sighting)


def missing_function(line=7):
    return Cause("missing", "contract", None, (Loss("functions", "f"),), ("contract",), place=("main.c", line))


def test_a_program_that_is_right_keeps_everything():
    program = examined(*passing(3))
    assert (verdict(program), score(program), program.causes) == ("correct", 100, [])


def test_a_probe_that_weighs_nothing_is_no_second_fault():
    crash = crashed(1)
    alarm = [memory_error(seen_in=[crash])]
    with_probe = examined(crash, *passing(9), probes=[wrong(2, points=0)], earlier=alarm)
    assert score(with_probe) == score(examined(crash, *passing(9), earlier=alarm)) == 75


def test_every_case_and_probe_has_an_outcome_of_its_own():
    left_out = [right(4, hidden=True).case, right(5).case]
    program = examined(right(1), wrong(2, hidden=True), probes=[wrong(3)], not_run=left_out)
    assert set(program.outcomes) == {
        Outcome("transcripts", "case 0", "passed", case=0),
        Outcome("transcripts", "case 1", "failed", case=1, hidden=True),
        Outcome("transcripts", "case 2", "not run", case=2, hidden=True),
        Outcome("transcripts", "case 3", "not run", case=3),
        Outcome("transcripts", "probe 0", "failed"),
        Outcome("transcripts", "form", "failed", weight=0),
    }


@pytest.mark.parametrize(("failed", "kept"), [(1, 75), (2, 75), (3, 70), (6, 40), (10, 0)])
def test_failed_cases_cost_their_share_of_ten_or_the_deduction(failed, kept):
    program = examined(*map(wrong, range(1, failed + 1)), *passing(10 - failed))
    assert (verdict(program), score(program)) == ("wrong", kept)


def test_probes_count_as_cases_do():
    assert score(examined(wrong(1), right(2), probes=[wrong(3), wrong(4), right(5)])) == 40


def test_a_program_that_fails_only_hidden_cases_pays_for_them():
    assert score(examined(wrong(1, hidden=True), wrong(2, hidden=True), *passing(2))) == 50


def test_failures_that_show_in_many_ways_are_paid_for_once():
    failures = [wrong(1), crashed(2), wrong(3, ending="spin"), wrong(4, ending="stall"), wrong(5, ending="hog")]
    assert score(examined(*failures, *passing(5))) == 50


def test_cases_left_out_after_runaways_are_lost():
    assert score(examined(wrong(1, ending="spin"), right(2), not_run=[right(3).case, right(4).case])) == 25


def test_cases_left_out_are_lost_together_with_failures_of_several_kinds():
    program = examined(wrong(1, ending="spin"), crashed(2), *passing(2), not_run=[right(3).case])
    assert (score(program), score(program, wrong=70)) == (40, 30)


def test_a_program_that_never_ran_is_left_to_the_check_that_says_why():
    program = examined(not_run=[right(1).case], earlier=[missing_function()])
    assert program.causes == [missing_function()]


OUT = (("out.txt", "42\n"),)


@pytest.mark.parametrize(
    ("run", "kept"),
    [
        pytest.param(right(1, status=1, exit_status=0), 75, id="only the status is wrong"),
        pytest.param(right(1, ending="crash", status=signal.SIGSEGV), 75, id="it crashes after the answer"),
        pytest.param(right(1, ending="spin"), 75, id="it loops after the answer"),
        pytest.param(right(1, ending="waiting"), 75, id="it waits after the answer"),
        pytest.param(trial("1\n", "", ending="crash"), 0, id="it crashes before the answer"),
        pytest.param(right(1, writes=OUT), 0, id="the file is not written"),
        pytest.param(right(1, writes=OUT, written=(("out.txt", "41\n"),)), 0, id="the file is wrong"),
        pytest.param(right(1, writes=OUT, written=OUT, status=1, exit_status=0), 75, id="only the file is right"),
        pytest.param(trial("1 2 3 4\n", "1 2 3 5\n"), 0, id="most words are right"),
    ],
)
def test_a_case_is_lost_only_if_its_work_is_not_done(run, kept):
    assert score(examined(run)) == kept


@pytest.mark.parametrize(
    ("printed", "kept"),
    [
        ("Go? [[y]]\nRolled 1\nRolled 2\nRolled 3\nRolled 9\n", 75),
        ("Go? [[y]]\nRolled 1\nRolled 9\nRolled 3\nRolled 4\n", 25),
        ("Go? [[y]]\nRolled 1\nRolled 2\n", 50),
        ("Go? [[y]]\nRolled 1\nRolled 2\nRolled 3\nRolled 4\nRolled 5\n", 80),
        ("Go? [[y]]\n", 0),
    ],
)
def test_declared_facts_earn_credit_up_to_the_first_wrong_one(printed, kept):
    expected = "Go? [[y]]\nRolled 1\nRolled 2\nRolled 3\nRolled 4\n"
    assert score(examined(trial(expected, printed, meaning=GAME)), wrong=0) == kept


def test_a_wrong_file_loses_one_case_and_a_wrong_status_none():
    no_file = [right(number, writes=OUT) for number in (1, 2, 3)]
    assert score(examined(*no_file, right(4, exit_status=1), *passing(1))) == 40


def test_a_single_right_fact_is_the_whole_of_its_case():
    assert score(examined(trial("Rolled 1\n", meaning=GAME, status=1, exit_status=0))) == 75


def test_a_case_without_facts_can_fail():
    assert score(examined(trial("Go? [[n]]\n", "", meaning=GAME), *passing(1))) == 50


# Failures and the faults that other checks have found


@pytest.mark.parametrize(("memory", "kept"), [(20, 75), (40, 60)])
def test_a_memory_error_and_the_failure_it_causes_cost_the_dearer_deduction(memory, kept):
    program = examined(crashed(1), *passing(9), earlier=[memory_error(seen_in=[crashed(1)])])
    assert (verdict(program), score(program, memory=memory)) == ("wrong", kept)


def test_a_memory_error_costs_the_share_that_it_spoils():
    failures = [crashed(1), crashed(2), crashed(3)]
    assert score(examined(*failures, *passing(2), earlier=[memory_error(seen_in=failures)])) == 40


def test_a_memory_error_that_fails_no_case_keeps_its_own_price():
    program = examined(*passing(2), earlier=[memory_error(seen_in=passing(1))])
    assert (verdict(program), score(program)) == ("memory", 80)


def test_a_memory_error_that_was_ruled_out_in_a_failed_case_is_charged_on_top():
    error = memory_error(seen_in=passing(1), absent_from=[wrong(1), passing(2)[1]])
    assert score(examined(wrong(1), *passing(9), earlier=[error])) == 55


@pytest.mark.parametrize("absent_from", [[], passing(2)[1:]])
def test_a_memory_error_that_may_be_behind_a_failure_is_not_charged_on_top(absent_from):
    error = memory_error(seen_in=passing(1), absent_from=absent_from)
    assert score(examined(wrong(1), *passing(9), earlier=[error])) == 75


def test_that_doubt_holds_when_failures_show_in_several_ways():
    assert score(examined(wrong(1), crashed(2), *passing(8), earlier=[memory_error(seen_in=passing(1))])) == 75


def test_only_one_memory_error_gets_the_benefit_of_that_doubt():
    errors = [memory_error(seen_in=passing(1), line=7), memory_error(seen_in=passing(1), line=9)]
    assert score(examined(wrong(1), *passing(9), earlier=errors)) == 55


def test_a_missing_function_is_charged_on_top_of_failures():
    assert score(examined(wrong(1), *passing(9), earlier=[missing_function()])) == 55


def test_a_missing_function_is_charged_on_top_of_a_memory_error_on_its_line():
    earlier = [missing_function(line=7), memory_error(seen_in=[crashed(1)], line=7)]
    assert score(examined(crashed(1), *passing(9), earlier=earlier)) == 55


@pytest.mark.parametrize(
    ("seen", "other", "kept"),
    [
        pytest.param(crashed(1), crashed(2), 75, id="the same crash"),
        pytest.param(crashed(1), crashed(2, by=signal.SIGFPE), 50, id="another crash"),
        pytest.param(crashed(1), wrong(2), 50, id="no crash"),
        pytest.param(wrong(1, status=0), wrong(2, status=3), 75, id="another exit status"),
    ],
)
def test_a_case_that_was_not_checked_goes_with_those_that_ended_alike(seen, other, kept):
    assert score(examined(seen, other, *passing(8), earlier=[memory_error(seen_in=[seen])])) == kept


def test_a_failure_without_the_memory_error_is_a_second_fault_though_it_ends_alike():
    error = memory_error(seen_in=[wrong(1)], absent_from=[wrong(2)])
    assert score(examined(wrong(1), wrong(2), *passing(8), earlier=[error])) == 50


def test_two_memory_errors_each_pay_for_the_cases_they_were_seen_in():
    failures = [crashed(number) for number in range(1, 6)]
    errors = [memory_error(seen_in=failures[:1], line=7), memory_error(seen_in=failures[1:], line=9)]
    assert score(examined(*failures, *passing(5), earlier=errors)) == 35


def test_cases_left_out_are_lost_to_a_memory_error_if_there_is_no_other_cause():
    runaway = wrong(1, ending="spin")
    left_out = [right(2).case, right(3).case]
    assert score(examined(runaway, right(4), not_run=left_out, earlier=[memory_error(seen_in=[runaway])])) == 25


def test_cases_left_out_are_lost_to_the_runaway_and_not_to_a_memory_error_elsewhere():
    runaways = [wrong(number, ending="spin") for number in (2, 3, 4)]
    error = memory_error(seen_in=[crashed(1)])
    program = examined(crashed(1), *runaways, *passing(5), not_run=[right(5).case], earlier=[error])
    assert score(program) == 35


def test_a_memory_error_that_was_copied_is_paid_for_once():
    def with_error_on(line):
        return examined(crashed(1), *passing(9), earlier=[memory_error(seen_in=[crashed(1)], line=line)])

    assert score(with_error_on(7), with_error_on(7)) == 175
    assert score(with_error_on(7), with_error_on(9)) == 150


# The same failure in two programs

WIN = "Go? [[y]]\nRolled 7\nYou win\nAgain? [[n]]\n"
LOSS = "Go? [[y]]\nRolled 2\nYou lose\n"
LEVELS = "Go? [[y]]\nEasy 1\nRolled 2\nAgain? [[n]]\n"


def game(expected, printed=None, **how):
    return examined(trial(expected, printed, meaning=GAME, **how), *passing(9))


@pytest.mark.parametrize(
    ("expected", "printed", "ending"),
    [
        pytest.param(WIN, WIN.replace("win", "lose"), "exit", id="one result for another"),
        pytest.param(LEVELS, LEVELS.replace("Easy", "Hard"), "exit", id="one level for another"),
        pytest.param(WIN, WIN.replace("You win\n", ""), "exit", id="no result before a prompt"),
        pytest.param(LOSS, "Go? [[y]]\nRolled 2\n", "exit", id="no result at the end"),
        pytest.param(LOSS, "Go? [[y]]\nRolled 2\nRolled 3\n", "exit", id="no result before a roll"),
        pytest.param(WIN, WIN.replace("You win", "Victory"), "exit", id="unknown words for a result"),
        pytest.param(WIN, WIN, "waiting", id="waiting at the end"),
        pytest.param(WIN, WIN + "Sure? [[n]]\n", "exit", id="reading on at the end"),
    ],
)
def test_a_telltale_failure_in_two_programs_is_paid_for_once(expected, printed, ending):
    program = game(expected, printed, ending=ending)
    assert (score(program), score(program, program)) == (75, 175)


@pytest.mark.parametrize(
    ("expected", "printed", "ending"),
    [
        pytest.param(WIN, WIN.replace("7", "8"), "exit", id="a wrong number"),
        pytest.param(WIN, "", "exit", id="no output"),
        pytest.param(WIN, "Go? [[y]]\n", "exit", id="an early end"),
        pytest.param(LEVELS, "Go? [[y]]\nEasy 1\nOops\n", "exit", id="an early end with a remark"),
        pytest.param(WIN, "Go? [[y]]\n", "waiting", id="waiting too early"),
        pytest.param(LOSS, "Go? [[y]]\nRolled 2\n", "waiting", id="waiting in place of a result"),
        pytest.param(WIN, "Go? [[y]]\nAgain? [[n]]\n", "exit", id="reading too early"),
        pytest.param(WIN, "Rolled 7\n", "exit", id="input not read"),
        pytest.param(WIN, WIN + "Rolled 7\n", "exit", id="more output"),
        pytest.param(WIN, WIN + "Rolled 7\n", "waiting", id="more output and waiting"),
        pytest.param(LEVELS, "Go? [[y]]\nRolled 2\nEasy 1\nAgain? [[n]]\n", "exit", id="another order"),
        pytest.param(LEVELS, "Go? [[y]]\nRolled 2\nEasy 1\n", "waiting", id="another order and waiting"),
        pytest.param(WIN, WIN.replace("win", "lose"), "crash", id="a crash"),
    ],
)
def test_a_failure_that_many_faults_could_cause_is_paid_for_in_each_program(expected, printed, ending):
    program = game(expected, printed, ending=ending)
    assert score(program, program) == 150


def test_two_different_facts_left_out_are_two_mistakes():
    assert score(game(LOSS, "Go? [[y]]\nRolled 2\n"), game("Easy 1\nPrize\n", "Easy 1\n")) == 150


def test_reading_on_at_the_end_is_one_mistake_without_declared_facts_too():
    program = examined(trial("1\n", "1\nMore? [[n]]\n"), *passing(9))
    assert score(program, program) == 175


def test_a_programs_own_wording_of_a_roll_is_not_taken_for_an_unknown_result():
    roll, *others = GAME.kinds
    learned = replace(GAME, kinds=(replace(roll, wordings=(Wording("", "threw {sum}"),)), *others))
    reworded = replace(trial(LOSS, "Go? [[y]]\nThrew 2\n"), standard=Standard(GAME, strict=False, learned=learned))
    assert score(game(LOSS, "Go? [[y]]\nRolled 2\n"), examined(reworded, *passing(9))) == 175


def test_opposite_wrong_results_are_two_mistakes():
    assert score(game(WIN, WIN.replace("win", "lose")), game(LOSS, LOSS.replace("lose", "win"))) == 150


def test_waiting_at_the_end_is_one_mistake_without_declared_facts_too():
    program = examined(right(1, ending="waiting"))
    assert score(program, program) == 175


@pytest.mark.parametrize(
    "run",
    [
        pytest.param(trial("even\n", "odd\n"), id="a wrong word"),
        pytest.param(trial("even\nAgain? [[n]]\n", "odd\n"), id="a wrong word and an early end"),
        pytest.param(trial(WIN, meaning=GAME, status=1, exit_status=0), id="a wrong status"),
        pytest.param(trial(WIN, meaning=GAME, writes=OUT), id="a missing file"),
    ],
)
def test_wrong_words_statuses_and_files_are_paid_for_in_each_program(run):
    program = examined(run, *passing(9))
    assert score(program, program) == 150


def test_the_shortest_failed_case_tells_whether_a_mistake_was_copied():
    telltale = trial(LOSS, LOSS.replace("lose", "win"), meaning=GAME)
    longer = trial(WIN, "", meaning=GAME)
    program = examined(longer, telltale, *passing(8))
    assert score(program, program) == 175


@pytest.mark.parametrize(
    ("printed", "has_other_words"),
    [
        ("Go? [[y]]\nRolled 7 Victory\nAgain? [[n]]\n", True),
        ("Go? [[y]]\nRolled 7\nVictory\n", True),
        ("Go? [[y]]\nRolled 7\n\n\nVictory\nAgain? [[n]]\n", True),
        ("Go? [[y]]\nRolled 7 Victory Again? [[n]]\n", True),
        ("Go? [[y]]\nRolled 7\n\n\n\nBye\n", False),
        ("Go? [[y]]\nNow you rolled 7\nAgain? [[n]]\n", False),
        ("Go? [[y]]\nRolled 7\n-----\nAgain? [[n]]\n", False),
        ("Go? [[y]]\nRolled 7\nMore? [[n]]\nBye\n", False),
        ("Go? [[y]]\nRolled 7\nAgain? ", False),
        ("Go? [[y]]\nRolled 7 Again? [[n]]\nBye\n", False),
        ("Go? [[y]]\nRolled 7 Rolled 8\nBye\n", False),
    ],
)
def test_a_result_left_out_and_a_result_in_unknown_words_are_two_mistakes(printed, has_other_words):
    left_out = game(WIN, WIN.replace("You win\n", ""))
    assert score(left_out, game(WIN, printed)) == (150 if has_other_words else 175)


def test_the_order_of_failures_of_one_size_changes_no_score():
    other_outcome = trial(LOSS, LOSS.replace("lose", "win"), meaning=GAME, args=("a",))
    other_roll = trial(LOSS, LOSS.replace("2", "3"), meaning=GAME, args=("b",))
    one, other = (examined(*order, *passing(8)) for order in permutations([other_outcome, other_roll]))
    assert score(one, one) == score(other, other)


@pytest.mark.parametrize("meaning", [WORDS, GAME])
def test_a_wrong_status_alone_is_a_slip_even_where_no_fact_is_due(meaning):
    assert score(examined(trial("Usage\n", meaning=meaning, exit_status=1))) == 75


@pytest.mark.parametrize("ending", ["crash", "spin"])
def test_a_fault_that_no_run_places_is_covered_by_the_failure_that_nothing_explains(ending):
    earlier = [memory_error(seen_in=[crashed(1)]), memory_error(seen_in=passing(1), line=9)]
    program = examined(crashed(1), wrong(2, ending=ending, status=signal.SIGFPE), *passing(8), earlier=earlier)
    assert score(program, memory=40) == 20
