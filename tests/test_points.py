"""Points follow what works, and one mistake costs once: one test for each kind of program."""

import json

import pytest
from helpers import CLASS, grade, write

from grader.cache import open_cache
from grader.cases.supply import plan_with_model
from grader.spec.load import load_spec


def program(body):
    return f'#include <stdio.h>\nint main(void) {{\nint n;\nscanf("%d", &n);\n{body}\nreturn 0;\n}}\n'


PARITY = 'printf("%d is %s\\n", n, n % 2 ? "odd" : "even");'
SQUARE = 'printf("Square: %d\\n", n * n);'


@pytest.fixture(scope="module")
def scored(tmp_path_factory, bench, mark):
    folder = tmp_path_factory.mktemp("points")

    def run(model, cases, body, repairs=True):
        spec = {"model": "model", "programs": {"p": {"points": 100, "cases": cases}}}
        write(folder, {"s.yaml": json.dumps(spec), "model/p.c": program(model)})
        assignment = plan_with_model(load_spec(str(folder / "s.yaml")), open_cache(), lambda: bench.machine)
        return mark({"p.c": program(body)}, assignment, repairs).programs["p"]

    return run


def inputs(*numbers, **keys):
    return [{"input": [number], **keys} for number in numbers]


def test_other_wording_keeps_nine_tenths(scored):
    assert scored(SQUARE, inputs(2, 3, 7), 'printf("%d squared is %d\\n", n, n * n);').score == 90


def test_results_that_are_reworded_in_every_program_keep_nine_tenths_too(mark):
    files = {path.name: path.read_text().replace("Player rolled", "Dice") for path in (CLASS / "ok-do-while").iterdir()}
    assert [each.score / each.max_score for each in mark(files).programs.values()] == [0.9] * 3


def test_one_known_slip_keeps_most_however_many_cases_it_spoils(edited):
    result = edited(
        "craps", "Player wins!", "Player loses!", "House wins!", "Player wins!", "Player loses!", "House wins!"
    )
    assert result.cases_passed <= 1 and 0.6 <= result.score / result.max_score <= 0.85


def test_an_unexplained_fault_keeps_the_share_that_works(scored):
    body = 'printf("Square: %d\\n", n > 6 ? n * n + n % 7 + n % 3 + 1 : n * n);'
    assert scored(SQUARE, inputs(*range(1, 11)), body, repairs=False).score == 60


def test_a_case_counts_though_a_constant_would_pass_it(scored):
    body = 'printf("%d is %s\\n", n, n == 1 || n == 3 ? "odd" : "even");'
    result = scored(PARITY, inputs(*range(1, 9)), body)
    assert (result.cases_passed, result.score) == (6, 75)


CANNED = 'if (n == 2) puts("Square: 4"); else if (n == 3) puts("Square: 9"); else puts("Square: 49");'


@pytest.mark.parametrize(
    ("model", "body"),
    [
        (SQUARE, ""),
        (SQUARE, 'puts("Square: 4");'),
        (SQUARE, 'printf("%d\\n", n);'),
        (SQUARE, CANNED),
        (PARITY, 'printf("%d is odd\\n", n);'),
    ],
    ids=["nothing", "a constant", "its input", "the examples", "a constant beside its input"],
)
def test_no_work_keeps_under_a_quarter_and_a_person_looks(scored, model, body):
    result = scored(model, inputs(2, 3, 7) + inputs(11, hidden=True), body)
    assert result.score < 25
    assert result.findings[0].look.startswith(("it prints nothing", "its output is the same", "it is right on the ex"))


def test_to_recite_the_examples_earns_little_though_no_case_is_hidden(scored):
    result = scored(SQUARE, inputs(2, 3, 7), CANNED)
    assert result.score == 10
    assert result.findings[0].look.startswith("the answers to the cases stand in its source")


def test_a_fault_on_inputs_that_were_never_stated_costs_nothing(scored):
    result = scored(SQUARE, inputs(2, 3, 7), 'printf("Square: %d\\n", n > 7 ? n : n * n);')
    assert (result.score, [each.id for each in result.findings if each.look]) == (100, ["only-the-examples"])


def test_a_program_that_does_not_build_keeps_nothing(scored):
    assert scored(SQUARE, inputs(2, 3, 7), SQUARE.rstrip(";")).score == 0


WEIGHED = inputs(2, points=5) + inputs(3, points=15) + inputs(7, points=80)


@pytest.mark.parametrize(
    ("body", "score"),
    [
        ('printf("Square: %d\\n", n == 2 ? 5 : n * n);', 95),
        ('printf("Square: %d\\n", n == 7 ? 5 : n * n);', 20),
        ('printf("It is %d\\n", n == 3 ? 5 : n * n);', 75),
        ('printf("It is %d\\n", n == 2 ? 5 : n * n);', 85),
        ("int *p = 0; if (n == 2) *p = 1;" + SQUARE, 95),
    ],
)
def test_cases_with_points_give_those_that_are_passed_less_other_verdicts(scored, body, score):
    assert scored(SQUARE, WEIGHED, body).score == score


def test_the_class_page_points_out_a_case_that_nearly_everyone_fails(tmp_path):
    spec = {"programs": {"p": {"points": 1, "cases": [
        {"transcript": "[[2]]\nSquare: 4\n"}, {"transcript": "[[3]]\nSquare: 9\n"},
        {"name": "<b>four", "transcript": "[[4]]\nSquare: 61\n", "hidden": True},
    ]}}}  # fmt: skip
    students = {f"class/s{number}/p.c": program(SQUARE) for number in range(4)}
    write(tmp_path, students | {"s.yaml": json.dumps(spec), "class/broken/p.c": "int"})
    said = grade("class", "--spec", "s.yaml", "--out", "out", cwd=tmp_path).stdout
    assert "4 of 4 students fail the case" in said
    assert grade("report", "out", cwd=tmp_path).returncode == 0
    page = (tmp_path / "out" / "index.html").read_text()
    assert "4 of 4 students fail the case “&lt;b&gt;four”" in page and "Square: 61" in page
    assert not any("Square: 61" in path.read_text() for path in (tmp_path / "out" / "students").iterdir())


def test_the_class_page_groups_unexplained_failures_by_the_cases_that_fail_together(tmp_path):
    cases = [{"transcript": f"[[{n}]]\nSquare: {n * n}\n"} for n in (2, 3, 4, 5)]
    bodies = {"a": "(int[]){4, 2, 16, 25}[n - 2]", "b": "(int[]){4, 1, 16, 25}[n - 2]", "c": "5 * n - 6"}
    files = {f"class/{name}/p.c": program(SQUARE.replace("n * n", body)) for name, body in bodies.items()}
    write(tmp_path, files | {"s.yaml": json.dumps({"programs": {"p": {"points": 1, "cases": cases}}})})
    assert grade("class", "--spec", "s.yaml", "--out", "out", cwd=tmp_path).returncode == 0
    page = (tmp_path / "out" / "index.html").read_text()
    assert "2×</b><div>its output differs: its numbers are too low, in the same case" in page
    assert "1×</b><div>its output differs: its numbers are too low, in 2 cases" in page
    assert "run ./p and type 3\nexpected  Square: 9\nprinted   Square: 2" in page
