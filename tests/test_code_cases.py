"""Cases whose code calls the student's functions."""

import json
import shutil
import sys

import pytest
from helpers import grade, ids, results_in, write

from grader.cases.supply import plan_with_model
from grader.marks.student_view import for_student
from grader.reports.exports.gradescope import gradescope_results
from grader.run import compile as compiling
from grader.spec.load import load_spec

BOX = "struct box { double width, height; };\n"
AREA = "double area(const struct box *box) { return box->width * box->height; }\n"
SCALE = "void scale(struct box *box, double by) { box->width *= by; box->height *= by; }\n"
MODEL = BOX + AREA + SCALE
SPEC = """
model: model
programs:
  box:
    points: 20
    cases:
      - {name: square, points: 1, code: 'struct box b = {1.5, 1.5}; printf("%.2f", area(&b));'}
      - {name: flat, points: 2, code: 'struct box b = {.width = 4, .height = 0.5}; printf("%.2f", area(&b));'}
      - {name: doubled, points: 3, code: 'struct box b = {1, 2}; scale(&b, 2); printf("%.1f", b.width);'}
      - name: secret name
        points: 4
        hidden: true
        code: 'struct box b = {3, 7}; scale(&b, 0.5); printf("marmalade %.1f", b.height);'
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write(tmp_path_factory.mktemp("box"), {"box.yaml": SPEC, "model/box.c": MODEL})


@pytest.fixture(scope="module")
def assignment(folder, bench):
    return plan_with_model(load_spec(str(folder / "box.yaml")), None, lambda: bench.machine)


@pytest.fixture
def marked(mark, assignment):
    return lambda source: mark({"box.c": source}, assignment).programs["box"]


@pytest.fixture
def compiler_runs(monkeypatch):
    commands, launch = [], compiling.launch
    monkeypatch.setattr(compiling, "launch", lambda *given: commands.append(given[1]) or launch(*given))
    return commands


def passed(result):
    return [case.name for case in result.case_results if case.passed]


@pytest.mark.parametrize(
    "source",
    [
        MODEL,
        MODEL.replace("double area", "static double area"),
        MODEL + '#include <stdio.h>\nint main(void) { puts("mine"); for (;;); }',
        MODEL + "void main() { exit(3); }",
        MODEL + "int index, y1, remove; static int abs(int n) { return n; }",
        MODEL.replace("const ", "").replace("double by", "float by"),
    ],
    ids=["plain", "static", "own main", "old main", "names of the library", "other types that work"],
)
def test_a_right_program_has_full_marks_after_two_runs_of_the_compiler_at_most(marked, compiler_runs, source):
    result = marked(source)
    assert (result.verdict, result.score) == ("correct", 20)
    assert 1 <= len(compiler_runs) <= (2 if result.findings else 1)


def test_a_missing_function_fails_only_its_cases_and_its_signature_is_shown(marked):
    result = marked(BOX + SCALE)
    assert (ids(result), passed(result), result.score) == (["area-missing"], ["doubled", "secret name"], 14)
    assert "double area(const struct box *box)" in result.findings[0].hint
    assert "area(&b)" in result.findings[0].given and not result.findings[0].replay


def test_a_near_name_is_pointed_to(marked):
    (finding,) = marked(MODEL.replace("area", "Area")).findings
    assert "there is one named Area" in finding.message and finding.line == 2


@pytest.mark.parametrize(
    "area",
    [
        "int area(const struct box *box) { return box->width * box->height; }\n",
        "double area(struct box box) { return box.width * box.height; }\n",
        "double area(double width, double height) { return width * height; }\n",
    ],
)
def test_a_mistyped_function_is_shown_beside_the_signature_that_is_due(marked, area):
    result = marked(BOX + area + SCALE)
    assert ids(result) == ["area-mistyped"] and {"doubled", "secret name"} <= set(passed(result))
    assert "due    double area(const struct box *box)" in result.findings[0].quote


def test_code_that_names_a_member_which_the_struct_lacks_fails_alone(marked):
    result = marked(MODEL.replace("width", "w"))
    assert (ids(result), passed(result)) == (["code-does-not-compile"], ["square", "secret name"])
    assert result.findings[0].message == "its struct or class has no member named `width`" and result.findings[0].look


def test_the_codes_helpers_do_not_clash_with_the_students_names(mark, tmp_path):
    code = '#include "show.h"\nshow(area(&(struct box){2, 2}));'
    spec = f"model: model\nprograms: {{box: {{points: 5, supplied: [show.h], cases: [{{code: {json.dumps(code)}}}]}}}}"
    helper = 'static void show(double value) { printf("%.1f", value); }'
    write(tmp_path, {"box.yaml": spec, "model/box.c": MODEL, "show.h": helper})
    assert (
        mark({"box.c": MODEL + "int show(char *text) { return *text; }"}, tmp_path / "box.yaml").programs["box"].score
        == 5
    )


def test_validate_lists_the_mutants_that_no_code_catches(tmp_path):
    model = "#include <stdlib.h>\nint *fee(int age) {\nint *p = malloc(4);\nif (!p)\nreturn NULL;\n"
    model += "*p = age >= 18;\nreturn p;\n}"
    code = 'int *a = fee(9), *b = fee(30); printf("%d %d", *a, *b); free(a), free(b);'
    write(
        tmp_path,
        {"s.yaml": f"model: model\nprograms: {{p: {{points: 5, cases: [{{code: '{code}'}}]}}}}", "model/p.c": model},
    )
    advice = grade("validate", tmp_path / "s.yaml").stdout
    assert "With `>` for `>=` it passes" in advice and "No case reaches" not in advice


@pytest.mark.parametrize(
    ("old", "new"), [("box->width *", "box.width *"), ("*= by; }", "*= by; (*box)->width += 0; }")]
)
def test_a_dot_for_an_arrow_is_mended(marked, old, new):
    assert ids(marked(MODEL.replace(old, new)))[0] == "member-mark"


def test_a_wrong_result_shows_the_call_and_is_repaired(marked):
    (finding,) = marked(MODEL.replace("width * box", "width + box")).findings
    assert "area(&b)" in finding.given and finding.line == 2 and "width * box->height" in finding.edit
    assert finding.excerpt.expected.lines != finding.excerpt.printed.lines


def test_a_member_that_is_replaced_and_not_added_to_is_repaired(mark, tmp_path):
    model = "struct till { int sum; };\nvoid ring(struct till *till, int price) {\ntill->sum += price;\n}"
    code = 'struct till till = {5}; ring(&till, 3); printf("%d", till.sum);'
    write(
        tmp_path,
        {"s.yaml": f"model: model\nprograms: {{p: {{points: 5, cases: [{{code: '{code}'}}]}}}}", "model/p.c": model},
    )
    (finding,) = mark({"p.c": model.replace("+=", "=")}, tmp_path / "s.yaml").programs["p"].findings
    assert finding.line == 3 and "till->sum += price" in finding.edit


def test_an_error_in_the_program_itself_is_no_build(marked):
    result = marked(MODEL.replace("by; }", "by }"))
    assert (result.verdict, ids(result)[0]) == ("no-build", "missing-semicolon")


def test_a_public_case_cannot_read_the_hidden_code(mark, assignment):
    peek = (
        '#include <stdio.h>\n__asm__(".data\\nseen: .incbin \\".cases.h\\"\\n.byte 0\\n.text"); extern char seen[];\n'
    )
    tell = (
        'char *strstr(const char *, const char *); puts(strstr(seen, "marma" "lade") ? "spied" : "absent"); return 0;'
    )
    detail = mark({"box.c": peek + MODEL.replace("return", tell + " return")}, assignment)
    shown = repr([finding.excerpt for finding in for_student(detail).programs["box"].findings])
    assert "absent" in shown and "spied" not in shown and "marmalade" not in shown


def test_each_case_is_a_test_in_gradescope_and_they_add_up(mark, assignment):
    detail = mark({"box.c": MODEL.replace("box->height *= by;", "")}, assignment)
    results = gradescope_results(detail, 1)
    assert results["score"] == 12 == sum(test["score"] for test in results["tests"])
    cases = [(test["score"], test["max_score"], test["visibility"]) for test in results["tests"] if test["max_score"]]
    assert cases == [(2, 2, "visible"), (4, 4, "visible"), (6, 6, "visible"), (0, 8, "after_published")]
    assert "marmalade" not in json.dumps(results) and "secret name" not in json.dumps(results)


def test_the_page_lists_the_cases_and_the_kit_has_the_public_ones(folder, tmp_path):
    write(tmp_path, {"class/ann/box.c": BOX + SCALE})
    assert grade(tmp_path / "class", "--spec", folder / "box.yaml", "--out", tmp_path / "out").returncode == 0
    page = (tmp_path / "out/students/ann.html").read_text()
    assert "Points for each case" in page and "hidden case 1" in page and "secret name" not in page

    assert grade("kit", "--spec", folder / "box.yaml", "--out", tmp_path / "kit.pyz").returncode == 0
    finished = grade(tmp_path / "class/ann", command=[sys.executable, "-I", "-S", tmp_path / "kit.pyz"])
    assert finished.returncode == 1 and "double area(const struct box *box)" in finished.stdout


@pytest.mark.parametrize("compiler", ["clang-19", "gcc-11", "musl-gcc"])
def test_other_compilers_give_the_same_marks(folder, tmp_path, compiler):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    sources = {"right": MODEL, "lacks": BOX + SCALE, "whole": MODEL.replace("double area", "int area")}
    write(tmp_path, {f"class/{name}/box.c": source for name, source in sources.items()})
    finished = grade(tmp_path / "class", "--spec", folder / "box.yaml", "--out", tmp_path / "out", env={"CC": compiler})
    assert finished.returncode == 0, finished.stderr
    programs = {id: each["programs"]["box"] for id, each in results_in(tmp_path / "out").items()}
    assert {id: (each["score"], [found["id"] for found in each["findings"]]) for id, each in programs.items()} == {
        "right": (20, []),
        "lacks": (14, ["area-missing"]),
        "whole": (14, ["area-mistyped"]),
    }


def test_strict_flags_do_not_turn_against_the_code(mark, tmp_path):
    flags = "points: 20\n    flags: [-std=c99, -Wall, -Wextra, -Werror, -pedantic-errors]"
    write(tmp_path, {"box.yaml": SPEC.replace("points: 20", flags), "model/box.c": MODEL})
    assert mark({"box.c": MODEL}, tmp_path / "box.yaml").programs["box"].score == 20


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        (SPEC.replace("area(&b)", "area(&c)"), "does not compile with the model"),
        (SPEC.replace("model: model", ""), "has no `transcript`"),
    ],
)
def test_code_that_cannot_be_used_is_the_teachers_error(tmp_path, spec, words):
    write(tmp_path, {"box.yaml": spec, "model/box.c": MODEL})
    finished = grade("validate", tmp_path / "box.yaml")
    assert finished.returncode and words in finished.stdout + finished.stderr


def test_grade_new_starts_an_assignment_that_has_no_main(tmp_path):
    write(tmp_path, {"box.c": MODEL})
    refused = grade("new", "boxes", "box.c", cwd=tmp_path)
    assert refused.returncode == 2 and "--code" in refused.stderr
    code = 'struct box b = {2, 3};\nprintf("%.1f\\n", area(&b));'
    assert grade("new", "boxes", "box.c", "--code", code, cwd=tmp_path).returncode == 0
    (case,) = load_spec(str(tmp_path / "boxes")).programs[0].cases
    assert (case.code, case.expected.screen) == (code, "6.0\n")


@pytest.mark.parametrize("twice", ["double twice(int n)", "int twice(int n, int m)", "int twice(double n)"])
def test_a_required_function_with_other_types_is_not_trusted(mark, tmp_path, twice):
    spec = "functions: {twice: {calls: [{args: [4], returns: 8}]}}\n"
    write(tmp_path, {"s.yaml": spec + "programs: {p: {points: 10, requires: [twice], cases: [{transcript: hi}]}}"})
    call = "twice(1, 2)" if "m)" in twice else "twice(1)"
    source = f'#include <stdio.h>\n{twice} {{ return n + n; }}\nint main() {{ {call}; puts("hi"); }}'
    result = mark({"p.c": source}, tmp_path / "s.yaml").programs["p"]
    assert (result.verdict, ids(result), result.findings[0].quote) == ("contract", ["twice-mistyped"], twice)
