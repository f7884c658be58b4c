"""Nearly right programs get fair marks and true findings, with or without a repair."""

import json

import pytest
from expected import assignments_in, misses
from helpers import PROGRAMS, grade, ids, model, results_in, write

MARKS = PROGRAMS / "marks"
HEAD = "#include <stdio.h>\n#include <stdlib.h>\n"


@pytest.mark.parametrize("folder", assignments_in(MARKS), ids=lambda folder: folder.name)
def test_a_class_gets_its_marks(folder, tmp_path):
    assert misses(folder, tmp_path / "out") == {}


@pytest.fixture
def against(mark, tmp_path):
    """Grades a program against a model, on piped inputs or whole cases."""

    def run(solution, source, cases, **keys):
        cases = [{"stdin": each} if isinstance(each, str) else each for each in cases]
        spec = {"model": "model", "programs": {"p": {"points": 100, "cases": cases, **keys}}}
        write(tmp_path, {"spec.yaml": json.dumps(spec), "model/p.c": HEAD + solution})
        return mark({"p.c": HEAD + source}, tmp_path / "spec.yaml").programs["p"]

    return run


def reading(body):
    return f'int main(void) {{\n int n;\n scanf("%d", &n);\n{body}\n return 0;\n}}\n'


def first_of(mark, folder, name):
    files = {path.name: path.read_text() for path in (MARKS / folder / "class" / name).iterdir()}
    (result,) = mark(files, MARKS / folder / "spec.yaml").programs.values()
    return result.findings[0]


# Borrowing

DIGITS = reading('int s = 0;\nif (n < 0) n = -n;\nfor (; n; n /= 10)\n s += n % 10;\nprintf("%d\\n", s);')
NUMBERS = ["12\n", "-34\n", "-507\n", "9\n"]


def test_a_step_is_borrowed_from_the_model_under_the_students_names_and_not_shown(against):
    own = 'int main(void) {\nint x, total = 0;\nscanf("%d", &x);\nwhile (x != 0) {\ntotal = total + x % 10;\n'
    result = against(DIGITS, own + 'x = x / 10;\n}\nprintf("%d\\n", total);\nreturn 0;\n}\n', NUMBERS)
    (finding,) = result.findings
    assert (result.score, finding.message, finding.edit_is_hidden) == (75, "a step is missing", True)
    assert "if (x < 0) x = -x;" in finding.edit


def test_a_stub_is_not_completed_from_the_model(against):
    result = against(DIGITS, reading('int s = 0;\nprintf("%d\\n", s);'), NUMBERS)
    assert result.score <= 10
    assert not any(finding.edit or finding.suggestion for finding in result.findings)
    assert "hard-coded" not in result.findings[0].look


def test_a_classmates_repair_gives_the_student_a_line_and_the_marker_a_mark(tmp_path):
    solution = reading('printf("%d\\n", n * (n + 1) * (2 * n + 1) / 6);')
    loop = 'int sum = 0;\nfor (int i = 1; i <= n; i++)\n sum += %s;\nprintf("%%d\\n", sum);'
    spec = {"model": "model", "programs": {"p": {"points": 100, "cases": [{"stdin": f"{n}\n"} for n in (3, 5, 9)]}}}
    files = {"spec.yaml": json.dumps(spec), "model/p.c": HEAD + solution, "class/ada/p.c": HEAD + reading(loop % "i")}

    def run():
        assert (
            grade("run", tmp_path / "class", "--spec", tmp_path / "spec.yaml", "--out", tmp_path / "out").returncode
            == 0
        )
        return results_in(tmp_path / "out")["ada"]

    write(tmp_path, files)
    alone = run()
    assert "under half" in alone["look"][0]
    write(tmp_path, {"class/bo/p.c": HEAD + reading(loop % "i * i")})
    beside = run()
    assert (beside["score"], beside["programs"]["p"]["findings"][0]["line"]) == (alone["score"], 8)
    assert "classmates" in beside["look"][0]
    page = (tmp_path / "out/students/ada.html").read_text()
    assert "Look at line 8" in page
    assert "i * i" not in page

    write(tmp_path, {"out/adjustments/ann.csv": "id,points,reason,item\nada,,,repair:p\n"})
    accepted = run()
    assert (accepted["score"], accepted["look"]) == (75, [])


# Without a repair

SQUARES = reading('for (int i = 1; i <= n; i++)\n printf("%d\\n", i * i);')


@pytest.mark.parametrize(
    ("printed", "relation"),
    [
        (lambda squares: squares[::-1], "the order is reversed"),
        (lambda squares: squares[:-1], "the last line is missing"),
        (lambda squares: [each + 1 for each in squares], "a number is too high by one"),
        (lambda squares: [3 * each for each in squares], "a number is always off by the same factor"),
    ],
)
def test_what_holds_in_every_failing_case_is_told(against, printed, relation):
    texts = ("".join(f"{each}\n" for each in printed([i * i for i in range(1, n + 1)])) for n in range(7))
    source = reading(f"const char *all[] = {{{', '.join(map(json.dumps, texts))}}};\nfputs(all[n % 7], stdout);")
    assert against(SQUARES, source, ["3\n", "4\n", "6\n"]).findings[0].message == f"its output differs: {relation}"


def test_a_loop_whose_condition_never_changes_is_named(against):
    source = reading('int a = 0, b = 1;\nwhile (a < n) {\n b = (b * 7 + 3) % 11;\n}\nprintf("%d\\n", b);')
    first = against(DIGITS, source, ["12\n", "9\n"]).findings[0]
    assert (first.line, "nothing in it changes its condition" in first.hint) == (7, True)


def test_a_sure_slip_is_told_though_more_is_wrong(against):
    solution = reading('for (int i = 1; i <= n; i++)\n printf("%d %d\\n", i, i * i * i + 7 * i - n % 5);')
    source = reading('int i;\nfor (i = 1; i <= n; i++);\n printf("%d %d\\n", i, 0);')
    result = against(solution, source, ["3\n", "4\n", "6\n"])
    assert ids(result)[:2] == ["stray-semicolon", "output-differs"]
    assert result.findings[0].line == 7
    assert "under half" in result.findings[1].look


def test_a_program_that_cannot_be_searched_says_so_and_validate_finds_that(against, tmp_path):
    raw = (
        '#include <unistd.h>\nint main(void) { char c; int n = 0; while (read(0, &c, 1) > 0) n++; printf("%d\\n", n); }'
    )
    against(raw, raw, ["ab\n", "abcd\n"])
    assert "p: repairs cannot be sought" in grade("validate", tmp_path / "spec.yaml").stdout
    assert "clock: repairs can be sought" in grade("validate", MARKS / "library-atexit/spec.yaml").stdout
    many = reading("n++;\n" * 2100 + 'printf("%d\\n", n);')
    assert "no repair could be sought" in against(DIGITS, many, NUMBERS).findings[-1].look


# Inputs that are no cases

CHANGE = 'int main(void) {\nint c;\nprintf("Amount in cents: ");\nscanf("%d", &c);\n'
COINS = "Quarters: %s, dimes: %s, nickels: %s, pennies: %s"


def test_a_program_that_recites_the_cases_loses_its_marks(mark):
    answers = {87: (3, 1, 0, 2), 0: (0, 0, 0, 0), 30: (1, 0, 1, 0), 99: (3, 2, 0, 4)}
    body = "".join(f'if (c == {cents}) puts("{COINS % coins}");\n' for cents, coins in answers.items())
    result = mark({"change.c": HEAD + CHANGE + body + "}\n"}, "change").programs["change"]
    assert (result.verdict, result.score, ids(result)) == ("wrong", 10, ["only-the-examples"])


def test_one_that_only_fails_most_other_inputs_keeps_them_and_is_looked_at(mark):
    printing = f'printf("{COINS % (("%d",) * 4)}\\n", c / 25, (c == 87) + 2 * (c == 99), c == 30, c % 5);\n}}\n'
    result = mark({"change.c": HEAD + CHANGE + printing}, "change").programs["change"]
    assert (result.score, "most other inputs" in result.findings[0].look) == (100, True)


def test_a_table_for_all_that_the_handout_allows_is_no_fake(against):
    days = "".join(f'if (n == {n}) puts("{30 + n % 2}");\n' for n in range(1, 8))
    solution = reading(days + 'if (n < 1 || n > 7) puts("no such month");')
    assert against(solution, reading(days), [f"{n}\n" for n in range(1, 8)]).score == 100


def test_the_class_page_offers_an_input_that_tells_passing_programs_apart(tmp_path):
    spec = {"model": "model", "programs": {"p": {"points": 100, "cases": [{"stdin": f"{n}\n"} for n in (32, 9, 507)]}}}
    files = {f"class/{name}/p.c": HEAD + DIGITS for name in ("ada", "bo", "cy")}
    files["class/di/p.c"] = HEAD + DIGITS.replace("; n;", "; n > 1;")
    write(tmp_path, {"spec.yaml": json.dumps(spec), "model/p.c": HEAD + DIGITS, **files})
    grade("run", tmp_path / "class", "--spec", tmp_path / "spec.yaml", "--out", tmp_path / "out")
    (offered,) = json.loads((tmp_path / "out/results.json").read_text())["cases_to_add"]
    assert (offered["failing"], offered["agreeing"], results_in(tmp_path / "out")["di"]["score"]) == (["di"], 3, 100)
    assert offered["keys"].startswith('stdin: "1')
    assert "Cases to add" in (tmp_path / "out/index.html").read_text()


# Findings


def test_the_code_of_a_case_is_shown_whole(mark):
    assert "show_best(names, marks, 8);" in first_of(mark, "long-code", "last").given


@pytest.mark.parametrize("name", ["fflush", "rewind"])
def test_clearing_the_input_is_named(mark, name):
    finding = first_of(mark, "flush-stdin", name)
    assert (finding.line, f"`{name}(stdin)`" in finding.hint) == (13, True)


@pytest.mark.parametrize("name", ["List.txt", "C:\\\\work\\\\list.txt"])
def test_the_wrong_name_of_a_file_is_named(against, name):
    source = 'int main(void) {\nint n;\nFILE *f = fopen("%s", "r");\nif (!f) return puts("none");\n'
    source += 'fscanf(f, "%%d", &n);\nprintf("%%d\\n", 2 * n);\n}\n'
    cases = [{"input": [], "files": {"list.txt": f"{n}\n"}} for n in (4, 11)]
    (finding,) = against(source % "list.txt", source % name, cases).findings
    assert (finding.message, finding.line) == ("a file is opened under the wrong name", 5)


def test_a_letter_without_its_quotes_is_one_finding(against):
    source = 'int main(void) {\nchar reply, y;\nscanf(" %%c", &reply);\nif (reply == %s)\nputs("go");\n'
    source += 'else\nputs("stop");\nreturn 0;\n}\n'
    result = against(source % "'y'", source % "y", ["y\n", "n\n", "q\n"])
    faults = [(each.message, each.line) for each in result.findings if each.verdict != "correct"]
    assert (result.score, faults) == (75, [("a letter lacks its quotes", 6)])


def test_a_use_after_free_that_spoils_the_seed_is_charged_once(mark):
    freed = "int *kept = malloc(sizeof *kept); *kept = seed; free(kept);\n    srand(*kept);"
    result = mark({"craps.c": model("craps", "srand(seed);", freed)}).programs["craps"]
    assert sum(each.cost > 0 for each in result.findings) == 1


def test_an_expected_screen_that_has_another_mistake_in_it_says_so(mark):
    source = model("craps", " || sum == 12", "", "int face = 1 + rand() % 8;", "int face = 1 + rand() % 6;")
    findings = mark({"craps.c": source}).programs["craps"].findings
    assert any("other mistakes" in each.hint for each in findings if each.excerpt)


def test_closing_a_quote_keeps_the_space_of_a_prompt(mark):
    result = mark({"craps.c": model("craps", 'value: ");', "value: );")}).programs["craps"]
    assert (len(result.findings), 'value: ");' in result.findings[0].edit) == (1, True)


def test_a_repaired_program_that_never_ends_is_told_so(mark):
    assert "As it is, it runs without end." in first_of(mark, "missing-step", "no-step").hint


def test_an_unset_variable_can_be_seen_again(mark):
    finding = first_of(mark, "one-fault-charged-thrice", "no-terminator")
    assert finding.message == "a part of `t` is read before it has a value"
    assert finding.replay.startswith("run ./prog")
    assert "-ftrivial-auto-var-init=pattern" in finding.command


def test_the_command_names_the_file_that_the_student_has(mark):
    result = mark({"Roll.c.txt": model("roll", "int seed;", "int seed")}).programs["roll"]
    assert " -x c Roll.c.txt " in result.findings[0].command


def test_a_wrong_binary_file_gets_a_line(against):
    source = reading(
        'FILE *f = fopen("a.img", "wb");\nfputc(0, f);\nfor (int i = 0; i < 40; i++)\n fputc(@, f);\nfclose(f);'
    )
    cases = [{"stdin": f"{n}\n"} for n in (3, 200)]
    result = against(source.replace("@", "(i * i * n + 7 * i + n / 3) % 251 ^ 0x55"), source.replace("@", "i"), cases)
    assert result.findings[0].line == 9


def test_a_further_slip_comes_with_an_input_that_shows_it(against):
    solution = reading('printf("%d\\n", n + 7);\nif (n > 40)\nprintf("%d\\n", n * 3);')
    source = solution.replace("+ 7", "- 7").replace("* 3", "/ 3")
    first, second = against(solution, source, ["1", "5", "50"]).findings
    assert (first.line, second.line, second.given) == (6, 8, "input.txt holds:\n50")


def test_the_first_of_two_slips_is_the_one_that_its_example_shows(against):
    solution = reading('if (n > 40)\nprintf("%d\\n", n * 3);\nprintf("%d\\n", n + 7);')
    source = solution.replace("+ 7", "- 7").replace("* 3", "/ 3")
    findings = against(solution, source, ["1", "5", "50"]).findings
    assert [(each.line, each.given.split()[-1]) for each in findings] == [(8, "1"), (7, "50")]


def test_a_prompt_stays_one_where_two_answers_are_typed_on_a_line(against):
    body = 'while (printf("Number: "), scanf("%d", &n) == 1 && n)\nputs(n % 2 ? "Odd" : "Even");'
    solution = f"int main(void) {{\nint n;\n{body}\n}}\n"
    cases = [{"input": each} for each in (["1", "0"], ["2", "7", "0"], ["3 4", "0"])]
    assert against(solution, solution.replace("Number: ", "> "), cases).verdict == "format"


def test_an_unset_variable_that_only_fails_as_zero_is_shown_with_zeros(against):
    solution = reading('int left = 1;\nwhile (left != 0) {\nprintf("%d\\n", n);\nleft = --n > 0;\n}')
    finding = against(solution, solution.replace("left = 1", "left"), ["1", "3", "5"]).findings[0]
    assert "-ftrivial-auto-var-init=zero" in finding.command


def test_a_result_that_is_printed_where_none_is_due_is_no_wording(mark, tmp_path):
    model = 'if (n % 2)\nprintf("Part: %d/%d\\n", n * 5, n * 7);\nelse\nprintf("Part: %d\\n", n * 3);'
    cases = [{"stdin": each} for each in "23478"]
    spec = {"model": "model", "programs": {"p": {"points": 100, "cases": cases}}}
    write(tmp_path, {"spec.yaml": json.dumps(spec), "model/p.c": HEAD + reading(model)})
    source = HEAD + reading('printf("Part: %d/%d\\n", n * 3, n * n);')
    assert mark({"p.c": source}, tmp_path / "spec.yaml", repairs=False).programs["p"].score == 0
