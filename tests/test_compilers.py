"""The same marks with other compilers, or a page that names the check that is lost."""

import json
import os
import shutil

import pytest
from helpers import FILES, PROGRAMS, grade, ids, model, needs, results_in, write

SCORES = {"c23-bool": 100, "uninitialised-sum": 92, "unset-answer": 94, "unset-flag": 94}


def graded(tmp_path, **env):
    finished = grade(PROGRAMS / "compilers", "--out", tmp_path / "out", env=env)
    assert finished.returncode == 0, finished.stderr
    return results_in(tmp_path / "out")


@pytest.mark.parametrize("compiler", ["gcc", pytest.param("clang-19", marks=needs("clang-19"))])
def test_unset_variables_and_c23_get_the_same_marks(tmp_path, compiler):
    assert {id: each["score"] for id, each in graded(tmp_path, CC=compiler).items()} == SCORES
    assert "ok    finding variables" in grade("doctor", env={"CC": compiler}).stdout


@needs("gcc-11")
def test_gcc_11_says_what_is_lost_and_finds_nothing_false(tmp_path):
    results = graded(tmp_path, CC="gcc-11")
    found = {each["id"] for result in results.values() for p in result["programs"].values() for each in p["findings"]}
    assert found <= {"unset-variable", "maybe-unset-variable"}
    assert "cannot show variables that are read" in (tmp_path / "out/students/unset-flag.html").read_text()
    assert "no    finding variables" in grade("doctor", env={"CC": "gcc-11"}).stdout


@needs("gcc-11")
@needs("gcc-12")
def test_where_gcc_is_11_a_gcc_12_beside_it_is_taken(tmp_path):
    """As on Ubuntu 22.04, once the Gradescope zip has installed it."""
    (tmp_path / "gcc").symlink_to(shutil.which("gcc-11"))
    results = graded(tmp_path, PATH=f"{tmp_path}:{os.environ['PATH']}", CC="")
    assert {id: each["score"] for id, each in results.items()} == SCORES


def test_a_warning_that_a_compiler_makes_an_error_is_let_through(tmp_path):
    write(tmp_path, {"roll.c": model("roll", "i < 5", "i < 5 && (0 <= i <= 9)")})
    write(tmp_path, {"cc": '#!/bin/bash\nset -o pipefail\ngcc -Werror=parentheses "$@" 2>&1 | sed s/-Werror=/-W/\n'})
    (tmp_path / "cc").chmod(0o755)
    assert grade("check", tmp_path / "roll.c", env={"CC": str(tmp_path / "cc")}).returncode == 0


@pytest.mark.parametrize(
    ("source", "finding"),
    [
        ("int main() {\n bool b = true;\n return b\n}", "missing-semicolon"),
        ("typedef enum { false, true } bool;\nint main() {\n return true\n}", "missing-semicolon"),
        ("int main() {\n bool b = helper();\n}", "undefined-function"),
    ],
)
def test_an_error_beside_a_bool_is_the_one_that_is_told(mark, source, finding):
    assert ids(mark({"roll.c": source}).programs["roll"])[0] == finding


@pytest.mark.parametrize(
    ("flags", "body"),
    [(["-Wall", "-Werror", "-ansi"], ""), (["-pedantic-errors"], "return abs(0);"), (["-std=c99"], "bool b;")],
)
def test_the_specs_flags_win(mark, tmp_path, flags, body):
    spec = {"programs": {"p": {"points": 1, "flags": flags, "cases": [{"transcript": ""}]}}}
    write(tmp_path, {"s.yaml": json.dumps(spec)})
    assert mark({"p.c": f"int main(void) {{ {body} }}\n"}, tmp_path / "s.yaml").programs["p"].verdict == "no-build"


def test_sources_as_students_hand_them_in_are_built_or_get_their_true_cause(tmp_path):
    assert grade(FILES / "change-class", "--spec", "change", "--out", tmp_path).returncode == 0
    found = {
        id: [each["message"] for each in s["programs"]["change"]["findings"]] for id, s in results_in(tmp_path).items()
    }
    assert found == {
        "header-in-a-sibling-folder": [],
        "shift-jis-comment": [],
        "zero-width-space": ["it has a character that the compiler does not know: zero width space"],
    }


@pytest.mark.parametrize("written", ["../../inc/mine.h", "inc\\mine.h", "C:\\Users\\me\\mine.h", "/home/me/mine.h"])
def test_a_header_is_found_whatever_path_names_it(mark, written):
    files = {"lab/src/roll.c": model("roll", "<stdlib.h>", f'"{written}"'), "inc/mine.h": "#include <stdlib.h>"}
    assert mark(files).programs["roll"].findings == ()


def test_a_comment_in_big5_whose_last_byte_is_a_backslash_swallows_nothing(mark):
    source = model("roll", "    int seed;", "    // 成功\n    int seed;").encode("big5")
    assert mark({"roll.c": source}).programs["roll"].verdict == "correct"


def test_a_comment_that_swallows_a_line_is_named(mark):
    source = model("roll", "    int seed;", "    // see C:\\lab\\\n    int seed;")
    assert ids(mark({"roll.c": source}).programs["roll"]) == ["comment-runs-on"]
