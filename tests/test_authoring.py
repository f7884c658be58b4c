"""Starting an assignment, and what a spec can ask for."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import ROOT, grade, ids, write

from grader.reports.pages import student_page
from grader.spec.load import load_spec

STDIO = "#include <stdio.h>\n"


def run_page(page, folder):
    script = "".join(re.findall(r"(?ms)^```sh\n(.*?)^```", (ROOT / "docs" / page).read_text()))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    finished = subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


def test_the_tutorial(tmp_path):
    shown = run_page("tutorial.md", tmp_path)
    assert "1 correct, 1 format, 1 wrong" in shown and "1 correct, 1 wrong" in shown
    assert all(len(path.read_text().splitlines()) < 30 for path in tmp_path.glob("*/*.yaml"))
    (program,) = load_spec(str(tmp_path / "change")).programs
    assert (replace(program, bounds=None),) == load_spec("change").programs
    assert "weak" in shown and "planned cases" in shown
    assert "order.cpp:3: an & is missing, so only a copy is changed" in shown


def test_the_page_on_references(tmp_path):
    shown = run_page("references.md", tmp_path)
    assert "a year that ends in 00 is always taken for a leap year" in shown and "cases reach" in shown


@pytest.mark.parametrize(
    "text", ["  *\n ***\n", "\n\n  a", "a\n\n\n", "[[1, 2]]\n", "\\[[x]]", "é\t\x1b\r\x7f\n", " \n", "", "# no: yes\n"]
)
def test_any_output_is_recorded_as_it_is(tmp_path, text):
    octal = "".join(f"\\{byte:03o}" for byte in text.encode())
    write(tmp_path, {"p.c": f'{STDIO}int main() {{ fputs("{octal}", stdout); }}'})
    assert grade("new", "fresh", "p.c", cwd=tmp_path).returncode == 0
    assert load_spec(str(tmp_path / "fresh")).programs[0].cases[0].expected.printed == (text,)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('int n; scanf("%d%d", &n, &n);', "still waits for input"),
        ("", "reads only 0 lines"),
        ("oops", "p.c:3: the model does not build"),
        ('getchar(); printf("%ld", (long)time(0));', "at another time"),
    ],
)
def test_a_model_that_cannot_be_recorded_says_why_and_leaves_nothing(tmp_path, body, words):
    write(tmp_path, {"p.c": f"{STDIO}#include <time.h>\nint main() {{ {body} }}"})
    finished = grade("new", "fresh", "p.c", "--input", "1", cwd=tmp_path)
    assert finished.returncode == 2 and words in finished.stderr
    assert not (tmp_path / "fresh").exists()


@pytest.fixture
def asked(mark, tmp_path):
    def run(program, body, files=None, **top):
        write(tmp_path, {"s.yaml": json.dumps({"programs": {"p": {"points": 10} | program}} | top)})
        return mark({"p.c": STDIO + body} | (files or {}), tmp_path / "s.yaml").programs["p"]

    return run


def test_arguments_and_exit_status(asked):
    cases = {"cases": [{"args": ["a b", "$x"], "transcript": "a b|$x", "exit_status": 3}]}
    body = 'int main(int n, char **v) { printf("%s|%s", v[1], v[2]); return STATUS; }'
    assert asked(cases | {"flags": ["-DSTATUS=3"]}, body).verdict == "correct"
    assert ids(asked(cases | {"flags": ["-DSTATUS=0"]}, body)) == ["exit-status"]


def test_warnings_as_errors(asked):
    assert (
        asked({"flags": ["-Werror"], "cases": [{"transcript": ""}]}, "int main() { int unused; }").verdict == "no-build"
    )


@pytest.mark.parametrize(
    ("code", "found"), [("n + 1", []), ("n", ["file-differs"]), ('remove("out.txt")', ["file-not-written"])]
)
def test_input_and_output_files(asked, code, found):
    cases = {"cases": [{"files": {"in.txt": "41\n"}, "writes": {"out.txt": "42\n"}, "transcript": ""}]}
    body = (
        'int main() { int n; fscanf(fopen("in.txt", "r"), "%d", &n); FILE *f = fopen("out.txt", "w"); fprintf(f,'
        f' "%d", {code}); }}'
    )
    assert ids(asked(cases, body)) == found


def test_several_sources_a_supplied_header_and_a_function_with_arguments(asked, tmp_path):
    write(tmp_path, {"teacher/area.h": "int area(int, int);"})
    program = {
        "sources": ["p.c", "area.c"],
        "supplied": ["teacher/area.h"],
        "requires": ["area"],
        "cases": [{"transcript": "6"}],
    }
    functions = {"area": {"calls": [{"args": [4, 5], "returns": 20}]}}

    def result(use, formula):
        files = {"area.c": f"int area(int a, int b) {{ return {formula}; }}", "area.h": "#error the student's copy"}
        return asked(program, f'#include "area.h"\nint main() {{ printf("%d", {use}); }}', files, functions=functions)

    assert ids(result("area(2, 3)", "a * b")) == []
    assert ids(result("6", "a * b")) == ["area-unused"]
    assert result("area(2, 3)", "a + b + 1").findings[0].message == "area(4, 5) returns 10 instead of 20"
    assert asked(program, "int main() { area(2, 3); }", functions=functions).verdict == "missing"


@pytest.mark.parametrize(
    ("meaning", "printed", "verdict"),
    [
        ("words", "Mean of 3: 2.504", "correct"),
        ("words", "Mean of 3: 2.52", "wrong"),
        ("words", "Mean of 3: -2.50", "wrong"),
        ("words", "Mean of 3.001: 2.50", "wrong"),
        ("words", "mean of 3,  2.5.", "format"),
        ("words", "Median of 3: 2.50", "wrong"),
        ("words", "Mean of 3: 2.50 *", "wrong"),
        ("numbers", "Median of 3: 2.50", "format"),
        ("exact", "mean of 3: 2.50", "wrong"),
    ],
)
def test_meaning_and_tolerance(asked, meaning, printed, verdict):
    program = {"tolerance": 0.01, "meaning": meaning, "cases": [{"stdin": "", "transcript": "Mean of 3: 2.50\n"}]}
    assert asked(program, f'int main() {{ fputs("debug", stderr); puts("{printed}"); }}').verdict == verdict


def test_a_reworded_prompt_is_format_without_declared_facts(asked):
    cases = {"cases": [{"transcript": "Number? [[4]]\nTwice: 8\nMore? [[n]]\n"}]}
    body = (
        'int main() { int n; puts("Give me 1 number:"); scanf("%d", &n); printf("Twice: %d\\n", 2 * n); scanf("'
        ' %*c"); }'
    )
    assert asked(cases, body).verdict == "format"


def test_cases_from_a_folder_of_pairs(asked, tmp_path):
    large = "x" * 300_000
    write(tmp_path, {"t/1.in": large, "t/1.out": "300000\r\n", "t/hidden/2.in": "a\tb", "t/hidden/2.out": "3\n"})
    result = asked(
        {"cases_from": "t"},
        'int main() { int n = 0, c; while ((c = getchar()) != EOF) n += c != 9; printf("%d\\n", n); }',
    )
    assert (result.verdict, result.cases_passed, result.findings[0].hidden) == ("wrong", 1, True)


def test_validate_runs_the_model_and_the_examples(tmp_path):
    right, wrong = (f'{STDIO}int main() {{ puts("{word}"); }}' for word in ("hi", "ho"))
    spec = "model: model\nexamples: ex\nprograms: {p: {points: 1, cases: [{transcript: hi}]}}"
    write(tmp_path, {"s.yaml": spec, "model/p.c": wrong, "ex/wrong/fine/p.c": right, "ex/wrong/really/p.c": wrong})
    finished = grade("validate", tmp_path / "s.yaml")
    assert finished.returncode == 1
    assert (
        "model: it is `wrong`, not `correct`" in finished.stdout
        and "fine: it is `correct`, not `wrong`" in finished.stdout
    )
    assert "2 faults." in finished.stdout


BANK = {"cases": [{"transcript": f"Amount? [[{n}]]\nBalance: ${2 * n}\n"} for n in (4, 7)]}


@pytest.mark.parametrize("meaning", ["words", "numbers"])
@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [
        ("Welcome to bank 24\\n-----\\n", "", "format"),
        ("1) deposit\\n2) quit\\n", "Goodbye!\\n", "format"),
        ("", "Balance: $0\\n", "wrong"),
    ],
)
def test_lines_that_are_printed_whatever_the_input(asked, meaning, before, after, verdict):
    body = f'int main() {{ int n; printf("{before}> "); scanf("%d", &n); printf("Balance: %d\\n{after}", 2 * n); }}'
    result = asked(BANK | {"meaning": meaning}, body)
    assert (result.verdict, ids(result)) == (verdict, ["format" if verdict == "format" else "output-differs"])


@pytest.mark.parametrize(
    ("line", "verdict"), [("That is 6. Again?", "wrong"), ("That is 9. More?", "format"), ("Again?", "wrong")]
)
def test_a_result_on_a_prompts_line(asked, line, verdict):
    cases = {"cases": [{"transcript": "That is 9. Again? [[n]]\n"}]}
    assert asked(cases, f'int main() {{ printf("{line} "); getchar(); }}').verdict == verdict


def test_a_memory_error_on_a_hidden_case_keeps_its_input_hidden(mark, tmp_path):
    cases = [{"stdin": "1", "transcript": "one"}, {"stdin": "7777", "transcript": "one", "hidden": True}]
    write(tmp_path, {"s.yaml": json.dumps({"programs": {"p": {"points": 1, "cases": cases}}})})
    for word in ("one", "two"):
        source = f'{STDIO}int a[9], room[9999]; int main() {{ int n; scanf("%d", &n); a[n] = 1; puts("{word}"); }}'
        page = student_page(mark({"p.c": source}, tmp_path / "s.yaml"))
        assert "is outside" in page and "7777" not in page


def test_a_reference_must_read_its_files_when_it_is_loaded(tmp_path):
    reference = (
        "from grader.api import Reference\nr = Reference()\n@r.program()\ndef p(run):\n   "
        " run.print(open('w.txt').read())"
    )
    write(
        tmp_path,
        {"s.yaml": "reference: r.py\nprograms: {p: {points: 1, cases: [{input: []}]}}", "r.py": reference, "w.txt": ""},
    )
    assert "w.txt while it runs" in grade("validate", "s.yaml", cwd=tmp_path).stderr
