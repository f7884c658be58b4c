"""What alarms, garbage and the analyser's suspicions do to a mark."""

import importlib
from dataclasses import replace

import pytest
from scripted import BUILT, PROGRAM, ScriptedSubject, case, ran, scores, through, trials

from grader.checks.memory import CHECK
from grader.checks.runs import Runs
from grader.lang.diagnostics import Diagnostic
from grader.score.outcomes import Sighting
from grader.spec.values import Call, Function

SOURCE = "int a[3], n, sum;\na[n] = 0;\nsum += n;\nif (sum > 9) n++;\nreturn a[sum];"
FULL_MARKS, ONE_FAULT, TWO_FAULTS = ("correct", 100), ("memory", 80), ("memory", 60)
OK, GARBAGE = ran(), ran("-16843010\n")
IN_THE_LIBRARY = 900


def without_a_control(subject, trials, lines):
    reads = {read for trial in trials for read in trial.recording.tally.unset_reads}
    return tuple(sorted((lines[address], sure) for address, sure in reads if address in lines))


def examined(
    checked, plain=(), suspicions=(), source=SOURCE, warnings=(), functions=(), has_bool=False, is_swayed=False
):
    """A program with these runs on its two builds. Each address below 100 is on the line of that number."""

    def source_lines(builder, job, built, addresses):
        return {address: ("lab.c", address) for address in addresses if address < 100}

    subject = ScriptedSubject(replace(PROGRAM, functions=functions), (("lab.c", source),))
    diagnostics = tuple(Diagnostic("warning", "", flag=flag) for flag in warnings)
    built = replace(BUILT, diagnostics=diagnostics, has_bool=has_bool)
    runs = Runs(BUILT, built, trials(*plain), on_checked=trials(*checked))
    gathering = importlib.import_module("grader.checks.memory.gather")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gathering, "source_lines", source_lines)
        patch.setattr(gathering, "filler_compared", without_a_control)
        patch.setattr(gathering, "depends_on_filler", lambda subject, case, plain: is_swayed)
        patch.setattr(gathering, "find_unset_reads", lambda builder, job, built: tuple(suspicions))
        return through(CHECK, subject, runs)


def alarm(*stack, kind="stack-buffer-overflow"):
    frames = "".join(f"#{depth} {address - 1:#x}\n" for depth, address in enumerate(stack))
    return ran("", "alarm", f"ERROR: AddressSanitizer: {kind}\n{frames}")


def undefined(line, file="lab.c"):
    return ran("", "alarm", f"{file}:{line}:1: runtime error: signed integer overflow")


def compares_filler(*lines, surely=True):
    return ran(unset_reads=tuple((line, surely) for line in lines))


def unavoidable(variable="sum", line=3, function="main"):
    """The analyser's word on a read that no branch lies before."""
    message, flag = f"use of uninitialized value '{variable}'", "-Wanalyzer-use-of-uninitialized-value"
    return Diagnostic("warning", message, "lab.c", line, flag, function, ("region created on stack here",))


def doubtful(variable="sum", line=3, note="following 'false' branch..."):
    suspicion = unavoidable(variable, line)
    return replace(suspicion, notes=(*suspicion.notes, note))


def warned_of(*suspicions, checked=(OK,), **program):
    """A program that gives the compiler cause to ask the analyser."""
    return examined(checked, suspicions=suspicions, warnings=("-Wunused", "-Wmaybe-uninitialized"), **program)


def test_clean_runs_pass():
    marked = examined([OK, OK], [OK, OK])
    assert (marked.mark, marked.statuses) == (FULL_MARKS, ["passed"])


def test_a_check_that_could_not_be_run_costs_nothing():
    marked = examined([], [OK])
    assert (marked.mark, marked.statuses) == (FULL_MARKS, ["not run"])


def faults_in(marked):
    return sum(cause.verdict == "memory" for cause in marked.causes)


def test_an_alarm_costs_although_the_output_is_right():
    marked = examined([OK, alarm(2)], [OK, OK])
    assert (marked.mark, marked.statuses) == (ONE_FAULT, ["failed"])


@pytest.mark.parametrize(("lines", "told"), [((2, 2, 2), 1), ((2, 5), 2), ((1, 2, 3), 3), ((1, 2, 3, 4), 3)])
def test_three_faulty_lines_are_told_at_the_most_and_cost_once(lines, told):
    marked = examined([alarm(line) for line in lines])
    assert (marked.mark, faults_in(marked)) == (ONE_FAULT, told)


@pytest.mark.parametrize(("plain", "mark"), [([OK], FULL_MARKS), ([], FULL_MARKS), ([ran("", "crash")], ONE_FAULT)])
def test_a_stack_overflow_counts_only_if_the_plain_build_crashes_too(plain, mark):
    assert examined([alarm(2, kind="stack-overflow")], plain).mark == mark


def test_an_alarm_is_seen_in_its_own_cases_and_ruled_out_only_by_runs_that_got_through():
    marked = examined([alarm(2), alarm(5), OK, ran("", "waiting"), ran("", "spin"), alarm(2)])
    assert marked.causes[0].sighting == Sighting({case("1"), case("6")}, {case("3"), case("4")})


def test_a_faulty_line_that_was_copied_is_paid_for_once():
    copy = examined([alarm(1)], source="   a[n]=0;")
    assert scores(examined([alarm(2)]), copy) == [80, 100]


def test_faults_on_different_lines_of_two_programs_are_both_paid_for():
    assert scores(examined([alarm(2)]), examined([alarm(5)])) == [80, 80]


def test_faults_without_a_line_are_not_taken_for_copies():
    unplaced = examined([alarm(IN_THE_LIBRARY)])
    assert scores(unplaced, unplaced) == [80, 80]


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (alarm(2, kind="heap-buffer-overflow"), [80, 100]),
        (alarm(2, kind="heap-use-after-free"), [80, 80]),
        (alarm(2, kind="strcpy-param-overlap"), [80, 80]),
        (undefined(2), [80, 80]),
    ],
)
def test_the_same_line_is_a_copied_mistake_only_if_it_fails_in_the_same_way(other, expected):
    assert scores(examined([alarm(2)]), examined([other])) == expected


@pytest.mark.parametrize(
    ("run", "identity"),
    [
        (undefined(1), "undefined-behaviour inta[3],n,sum;"),
        (undefined(5), "undefined-behaviour returna[sum];"),
        (alarm(IN_THE_LIBRARY, 2, 5), "overflow a[n]=0;"),
        (alarm(6, 2), "overflow a[n]=0;"),
        (alarm(*[IN_THE_LIBRARY] * 15, 2), "overflow a[n]=0;"),
        (alarm(*[IN_THE_LIBRARY] * 16, 2), ""),
    ],
)
def test_a_fault_is_known_by_the_students_innermost_line_near_the_top_of_the_stack(run, identity):
    assert [cause.identity for cause in examined([run]).causes] == [identity]


def test_alarms_outside_the_students_lines_count_as_one():
    assert examined([undefined(1, "supplied.c"), undefined(7, "supplied.c"), undefined(0)]).mark == ONE_FAULT


def test_a_suspicion_that_no_run_bears_out_is_only_a_note():
    marked = warned_of(doubtful(), plain=[OK])
    assert (marked.mark, marked.statuses) == (FULL_MARKS, ["passed"])
    assert [cause.id for cause in marked.causes] == ["maybe-unset-variable"]


@pytest.mark.parametrize("checked", [GARBAGE, ran(ending="crash")])
def test_builds_that_differ_in_one_case_bear_a_suspicion_out(checked):
    assert examined([OK, checked], [OK, OK], [doubtful()]).mark == ONE_FAULT


@pytest.mark.parametrize("ending", ["alarm", "spin", "hog"])
def test_a_difference_that_the_sanitizers_may_have_caused_bears_nothing_out(ending):
    assert warned_of(doubtful(), checked=[ran("", ending)], plain=[OK]).mark == FULL_MARKS


def test_builds_that_differ_bear_out_one_suspicion_and_no_more():
    suspicions = [doubtful("sum", 3), doubtful("n", 4), doubtful("a", 5)]
    assert examined([GARBAGE], [OK], suspicions).mark == ONE_FAULT
    assert examined([GARBAGE], [OK], [*suspicions, unavoidable("other", 2)]).mark == ONE_FAULT


@pytest.mark.parametrize("lines", [[2], [3, 4, 5]])
def test_no_note_hides_an_alarm(lines):
    suspicions = [doubtful(f"variable{line}", line) for line in lines]
    assert examined([alarm(2)], [OK], suspicions).mark == ONE_FAULT


def test_without_a_suspect_builds_that_differ_cost_only_if_the_control_blames_the_filler():
    assert examined([GARBAGE], [OK]).mark == FULL_MARKS
    assert examined([GARBAGE], [OK], is_swayed=True).mark == ONE_FAULT


def test_an_unset_variable_is_seen_where_the_builds_differ_and_ruled_out_nowhere():
    (cause,) = examined([OK, GARBAGE, GARBAGE], [OK, OK], [doubtful()]).causes
    assert cause.sighting == Sighting({case("2")}, set())


@pytest.mark.parametrize(("line", "mark"), [(3, ONE_FAULT), (4, FULL_MARKS), (IN_THE_LIBRARY, FULL_MARKS)])
def test_a_value_like_the_filler_bears_out_only_a_suspicion_on_its_line(line, mark):
    assert examined([compares_filler(line, surely=False)], suspicions=[doubtful(line=3)]).mark == mark


@pytest.mark.parametrize("suspicions", [[], [doubtful()]])
def test_comparing_the_filler_itself_is_one_fault_whatever_the_analyser_says(suspicions):
    marked = examined([compares_filler(4, 5)], suspicions=suspicions)
    assert marked.mark == ONE_FAULT
    assert marked.causes[0].identity == "unset-variable if(sum>9)n++;"


def test_comparing_the_filler_hides_no_variable_that_is_known_to_be_unset():
    suspicions = [unavoidable("n", 2), unavoidable("sum", 3), doubtful("a", 5)]
    assert faults_in(examined([compares_filler(4)], suspicions=suspicions)) == 2


def test_a_read_that_no_branch_lies_before_needs_no_run():
    assert warned_of(unavoidable()).mark == ONE_FAULT


@pytest.mark.parametrize(
    "suspicion",
    [
        doubtful(note="following 'true' branch..."),
        doubtful(note="when 'scanf' fails"),
        replace(unavoidable(), flag="-Wmaybe-uninitialized"),
        unavoidable(function="never_called"),
    ],
)
def test_a_read_that_may_never_happen_costs_nothing(suspicion):
    assert warned_of(suspicion).mark == FULL_MARKS


@pytest.mark.parametrize(("entered", "mark"), [(1, ONE_FAULT), (0, FULL_MARKS)])
def test_a_read_in_a_required_function_counts_if_that_was_called(entered, mark):
    checked, functions = [ran(entered=(entered,))], (Function("total", "", ()),)
    assert warned_of(unavoidable(function="total"), checked=checked, functions=functions).mark == mark


@pytest.mark.parametrize(("draws", "mark"), [(2, ONE_FAULT), (0, FULL_MARKS)])
def test_a_read_in_a_function_that_draws_counts_if_the_program_got_that_far(draws, mark):
    checked, functions = [ran(draws=draws, draws_through=(draws,))], (Function("die", "", (Call((), (5,), 6),)),)
    assert warned_of(unavoidable(function="die"), checked=checked, functions=functions).mark == mark


def test_the_analyser_has_no_say_when_nothing_is_amiss():
    assert examined([OK], [OK], [unavoidable()], warnings=["-Wunused"]).mark == FULL_MARKS


def test_the_analyser_is_asked_after_one_wrong_case():
    assert examined([OK, GARBAGE], [OK, GARBAGE], [unavoidable()]).mark == ONE_FAULT


def test_the_analyser_is_asked_after_one_alarm():
    assert faults_in(examined([OK, alarm(2)], [OK, OK], [unavoidable()])) == 2


def test_the_analyser_is_asked_about_a_bool_without_a_value():
    assert examined([OK], [OK], [unavoidable("done", 2)], has_bool=True).mark == ONE_FAULT


@pytest.mark.parametrize(("run", "faults"), [(undefined(5), 1), (alarm(5, kind="SEGV"), 1), (alarm(5), 2)])
def test_an_alarm_that_garbage_sets_off_is_no_second_mistake(run, faults):
    assert faults_in(examined([run], suspicions=[unavoidable(), doubtful("n", 2)])) == faults


def test_a_mere_suspicion_excuses_no_alarm():
    assert examined([undefined(5)], suspicions=[doubtful()]).mark == ONE_FAULT


@pytest.mark.parametrize(
    ("second", "faults"),
    [
        (unavoidable("a[0]", 5), 1),
        (unavoidable("a[1]", 5), 1),
        (unavoidable("<unknown>", 5), 1),
        (unavoidable("sum", 5), 2),
    ],
)
def test_each_unset_variable_is_told_once_however_often_it_is_read(second, faults):
    assert faults_in(warned_of(unavoidable("a[0]", 2), second)) == faults


def test_an_unset_value_without_a_name_counts_when_it_is_the_only_one():
    assert warned_of(unavoidable("<unknown>")).mark == ONE_FAULT


def test_a_variable_is_judged_by_the_read_that_a_run_bears_out():
    suspicions = [doubtful(line=3), doubtful(line=4)]
    assert examined([compares_filler(4, surely=False)], suspicions=suspicions).mark == ONE_FAULT


def test_a_plain_warning_does_not_hide_the_analysers_proof():
    assert warned_of(replace(unavoidable(), flag="-Wuninitialized"), unavoidable()).mark == ONE_FAULT


def test_unset_reads_without_a_place_count_as_one():
    suspicions = [replace(unavoidable("n"), file=None), replace(unavoidable("a"), line=None)]
    assert warned_of(*suspicions).mark == ONE_FAULT
