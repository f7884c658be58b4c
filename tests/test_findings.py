"""Format against meaning, naming mistakes, required functions, and what each costs."""

import pytest
from helpers import DIE, at_end, at_start, differing_line, ids, including, model, whole_model

from grader.marks.totals import final_score
from grader.reports.pages import student_page
from grader.spec.values import Hidden

LINE = "Player rolled %d + %d = %d "
WIN, AGAIN = '"Player wins!\\n"', 'printf("roll again\\n");'
MOD_SIX = (DIE, "    return 1 + rand() % 6;\n" + DIE)
LATE = "if (sum == 7) {"


@pytest.mark.parametrize(
    ("edits", "verdict"),
    [
        ((WIN, '"Player wins!  \\n"'), "correct"),
        (("int main", "#define printf(...) fprintf(stderr, __VA_ARGS__)\nint main"), "correct"),
        ((LINE, "you rolled %d+%d=%d ", WIN, '"Player Wins.\\n"'), "format"),
        ((LINE, LINE + "\\n"), "format"),
        ((WIN, '"You win!\\n"'), "format"),
        ((WIN, '"\\033[32mPlayer wins!\\033[0m\\n"'), "format"),
        ((AGAIN, 'printf("roll again");'), "format"),
        ((LINE, "You got a %d and a %d, which makes %d. "), "format"),
        (at_start('puts("*** CRAPS ***\\n7 or 11: Player wins. 2, 3 or 12: House wins.\\n");'), "format"),
        ((AGAIN, AGAIN + 'printf("Your point is %d. On a 7 you lose.\\n", point);'), "format"),
        (at_end('puts("Player wins: 1, House wins: 2");'), "format"),
        (('printf("Play again? ");', 'printf("Player wins so far: 2\\nRoll again? ");'), "format"),
        (('printf("Play again? ");', ""), "format"),
        (("first, second, first + second)", "second, first, first + second)"), "wrong"),
        (("first, second, first + second)", "first, second, first * second)"), "wrong"),
        ((WIN, '"House wins!\\n"'), "wrong"),
        ((WIN, '"roll again\\n"'), "wrong"),
        ((WIN, '"\\n"'), "wrong"),
        ((WIN, '"Player wins!\\nHouse wins!\\n"'), "wrong"),
        ((WIN, '"roll again Player wins!\\n"'), "wrong"),
    ],
)
def test_format_against_meaning(edited, edits, verdict):
    result = edited("realcraps", *edits, repairs=False)
    assert result.verdict == verdict
    assert verdict == "wrong" or not any(each.look for each in result.findings)


def test_an_own_word_for_an_outcome_is_format(edited):
    assert edited("craps", WIN, '"Jackpot!\\n"').verdict == "format"


def test_one_unknown_word_for_two_outcomes_is_wrong_and_a_person_is_asked(edited):
    result = edited("craps", WIN, '"Jackpot!\\n"', '"House wins!\\n"', '"Jackpot!\\n"')
    assert result.verdict == "wrong"
    assert "Jackpot!" in result.findings[0].look


def test_format_is_strict_or_free_in_one_line(edited):
    reworded, spaced = ("Enter seed value: ", "Seed: "), (WIN, '"Player wins! \\n"')
    assert [edited("craps", *reworded, format=how).score for how in ("free", "normal", "strict")] == [40, 36, 28]
    assert edited("craps", *reworded, format="free").verdict == "correct"
    assert edited("craps", *spaced, format="strict").verdict == "format"


@pytest.mark.parametrize(
    ("program", "edits", "found"),
    [
        (
            "realcraps",
            (*MOD_SIX, "sum == point", "sum == point || sum == 11"),
            {"mod-six-die", "eleven-wins-after-point"},
        ),
        ("roll", (*MOD_SIX, "srand(seed);", ""), {"mod-six-die", "no-srand"}),
        ("realcraps", (" || point == 12", "", '" %c"', '"%c"'), {"twelve-forgotten", "newline-read-as-answer"}),
        ("roll", (*including("time"), DIE, "srand(time(0));" + DIE), {"seeded-from-clock", "reseeds-every-die"}),
        ("craps", (" || sum == 12", "", "return sum;", "return 1;"), {"twelve-forgotten", "throwdice-contract"}),
        ("roll", (*MOD_SIX, "Enter seed", "Seed"), {"mod-six-die", "format"}),
        ("roll", ("i < 5", "i < 6", *at_end("abort();")), {"six-rolls", "crash"}),
        (
            "realcraps",
            (*MOD_SIX, LATE, "if (sum == 7 || (sum == 5 && point == 9)) {"),
            {"mod-six-die", "wrong-outcome"},
        ),
        (
            "realcraps",
            ("face > 6) {", "face > 6) { rand();", LATE, "if (sum == 7 || sum == 12) {"),
            {"other-values", "rolldie-contract", "twelve-loses-after-point"},
        ),
        ("realcraps", ("answer == 'y'", "answer != 'n'", '" %c"', '"%c"'), {"newline-starts-a-game"}),
        ("realcraps", ('scanf(" %c", &answer);', "break;", 'printf("Play again? ");', ""), {"one-game-only"}),
        ("realcraps", ('"%d", &seed', '"%d\\n", &seed'), {"waits-after-seed"}),
        ("craps", ("result > 0", "result != 0 || result != -1"), {"endless-output", "wrong-outcome"}),
        ("roll", ("srand(seed)", "srand(7)"), {"other-seed"}),
        ("roll", ("while (face", "if (face"), {"die-redraws-once"}),
        ("craps", ("1 + rand() % 8;\n    while", "rand() % 7;\n    while"), {"mod-seven-die"}),
    ],
)
def test_every_mistake_is_found_and_no_other(edited, program, edits, found):
    assert {each.id for each in edited(program, *edits, repairs=False).findings if each.verdict != "correct"} == found


def test_a_mistake_that_only_resembles_a_known_one_is_not_given_its_name(edited):
    (finding,) = edited(
        "realcraps", "sum == point", "sum == point || (sum == 11 && point != 4)", repairs=False
    ).findings
    assert finding.id == "wrong-outcome"
    assert finding.message == "the outcome is wrong on roll 2"
    assert "only that number or a 7 ends the game" in finding.hint
    assert differing_line(finding.excerpt.expected).endswith("= 11 roll again")
    assert finding.replay.endswith(", n") and finding.replay.count(",") == 1


def test_a_late_failure_is_shown_on_the_shortest_sitting(edited):
    (finding,) = edited("realcraps", "while (answer == 'y')", "for (int n = 0; n < 7 && answer == 'y'; n++)").findings
    assert finding.id == "ended-early"
    assert finding.replay.endswith("y (7 times), n")


def test_a_copied_mistake_costs_once_and_a_wrong_die_keeps_its_rule_points(mark):
    assert (
        final_score(mark(whole_model(*MOD_SIX)))
        == final_score(mark(whole_model() | {"craps.c": model("craps", *MOD_SIX)}))
        == 82
    )
    assert final_score(mark(whole_model("face > 6) {", "face > 6) { rand();"))) == 82
    assert final_score(mark(whole_model(*at_start("exit(0);")), repairs=False)) == 0


@pytest.mark.parametrize("otherwise", ["nothing", "the first"])
@pytest.mark.parametrize("name", ["roll", "craps", "realcraps"])
def test_replaying_the_handout_earns_under_a_quarter(mark, lab, name, otherwise):
    program = next(each for each in lab.spec.programs if each.name == name)
    branches = []
    for case in (each for each in program.cases if each.expected):
        turns = [f'printf("{text.encode("unicode_escape").decode()}");' for text in case.expected.printed[1:]]
        branches.append((case.typed[0], 'scanf(" %c", &c);'.join(turns)))
    chain = "".join(f"if (seed == {seed}) {{ {body} }} else " for seed, body in branches)
    fallback = branches[0][1] if otherwise == "the first" else ""
    source = model(name, "srand(seed);", f"char c; {chain} {{ {fallback} }} return 0;")
    assert mark({f"{name}.c": source}).programs[name].score < program.points / 4


@pytest.mark.parametrize(
    ("program", "edits", "finding"),
    [
        (
            "roll",
            (
                "int rolldie();",
                "int die();",
                "= rolldie",
                "= die",
                "= rolldie",
                "= die",
                "int rolldie()",
                "/* rolldie() */ int die()",
            ),
            "rolldie-missing",
        ),
        (
            "roll",
            (
                "int rolldie() {",
                "int die() {",
                "int rolldie();",
                "int die(); int rolldie() { return die(); }",
                "= rolldie",
                "= die",
                "= rolldie",
                "= die",
                *at_end("rolldie();"),
            ),
            "rolldie-unused",
        ),
        (
            "roll",
            (
                "return face;",
                "return face - 1;",
                "= rolldie()",
                "= 1 + rolldie()",
                "second = rolldie()",
                "second = 1 + rolldie()",
            ),
            "rolldie-contract",
        ),
        ("craps", ("return sum;", "return 1;"), "throwdice-contract"),
        ("craps", ("return -1;", 'puts("House wins!"); exit(0);'), "throwdice-contract"),
    ],
)
def test_required_functions_are_judged_by_running_them(edited, program, edits, finding):
    result = edited(program, *edits)
    assert (result.verdict, ids(result)) == ("contract", [finding])


def test_a_function_may_rely_on_what_main_sets_up(edited):
    edits = ("int main", "int *sides;\nint main", *at_start("int six = 6; sides = &six;"), "face > 6", "face > *sides")
    assert edited("craps", *edits).findings == ()


def test_the_order_of_arguments_is_warned_of_even_when_it_comes_out_right(edited):
    show = 'void show(int b, int a) { printf("Player rolled %d + %d = %d\\n", a, b, a + b); }\nint main'
    edits = ("int main", show, "int first = rolldie();", "show(rolldie(), rolldie()); continue; int first = 0;")
    assert "argument-order" in ids(edited("roll", *edits))
    assert "argument-order" not in ids(edited("craps", "return sum;", "return sum; return rolldie() + rolldie();"))


@pytest.mark.parametrize(
    ("show", "input_shown", "output_shown"), [("nothing", 0, 0), ("input", 1, 0), ("everything", 1, 1)]
)
def test_a_hidden_case_shows_only_what_the_spec_allows(mark, show, input_shown, output_shown):
    source = model(
        "roll", "srand(seed)", "srand(seed > 30000000 && seed < 2000000000 ? 1 : seed)", "i < 5", "i < 5 + 0"
    )
    detail = mark({"roll.c": source}, hidden=Hidden("a secret", 20, show))
    (finding,) = detail.programs["roll"].findings
    page = student_page(detail)
    assert finding.hidden and detail.programs["roll"].verdict == "wrong"
    assert (finding.replay.split()[-1] in page) == input_shown
    assert ("Your program printed" in page) == output_shown


@pytest.mark.parametrize(
    "edits",
    [
        at_start('puts("Example: 3 + 4 = 7 means the player wins.");'),
        (AGAIN, AGAIN + 'printf("Your point is 1 + %d = %d\\n", point - 1, point);'),
    ],
)
def test_a_remark_that_looks_like_a_roll_is_format(edited, edits):
    assert ids(edited("realcraps", *edits)) == ["format"]


def test_a_second_crash_never_raises_the_score(mark):
    midway = whole_model() | {"roll.c": model("roll", "int first", "if (i == 2) abort(); int first")}
    assert final_score(mark(midway | {"craps.c": model("craps", *at_end("abort();"))})) < final_score(mark(midway))
