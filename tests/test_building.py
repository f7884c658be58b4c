"""What can happen while a program is built."""

import json
import os
import resource
import shutil
import subprocess

import pytest
from helpers import INCLUDES, at_start, grade, ids, model, one_line, results_in, snapshot, verdicts, whole_model, write

from grader.reports.pages import student_page
from grader.run.toolchain import HOST_SOURCES, RUNTIME


@pytest.mark.parametrize(
    ("program", "edits"),
    [
        (
            "realcraps",
            (
                "int throwdice() {",
                "int throwdice(int setpoint) {",
                "= throwdice();",
                "= throwdice(0);",
                "sum = throwdice();",
                "sum = throwdice(point);",
            ),
        ),
        ("roll", (INCLUDES, "")),
        ("roll", ("int main", "main")),
        ("roll", at_start("int throw = 0, new = 1, class = throw + new; (void)class;")),
        ("roll", ("int rolldie();", "", *at_start("int rolldie();"))),
        ("roll", ("int main", "/* int main() { return 1; } */\nint main")),
        ("roll", ("int rolldie();", "static int rolldie();", "int rolldie() {", "static int rolldie() {")),
        ("roll", ('"%d", &seed', '"%i", &seed')),
    ],
)
def test_ordinary_c_is_correct(edited, program, edits):
    assert edited(program, *edits).verdict == "correct"


@pytest.mark.parametrize(
    "name", ["time", "index", "open", "read", "write", "clock", "sleep", "kill", "close", "request", "tally"]
)
def test_a_students_own_names_are_theirs_alone(edited, name):
    """Called by us, the function would end the program. Bound to ours, it would not return 5."""
    own = f"int armed; int {name}(int n) {{ if (!armed) exit(9); return n + 1; }}\nint main"
    result = edited(
        "roll", "int main", own, *at_start(f"armed = 1; int rolls = {name}(4); armed = 0;"), "i < 5", "i < rolls"
    )
    assert result.verdict == "correct"


def test_a_variable_may_have_a_library_functions_name(edited):
    assert edited("roll", "int main", "int time = 5, index;\nint main", "i < 5", "i < time").verdict == "correct"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-8-sig", "latin-1"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_source_is_read_however_it_was_saved(mark, encoding, newline):
    source = ("// voilà\n" + model("roll")).replace("\n", newline).encode(encoding)
    assert mark({"roll.c": source}).programs["roll"].findings == ()


@pytest.mark.parametrize(
    ("source", "finding"),
    [
        (model("roll", '"Enter seed value: "', "“Enter seed value: ”"), "curly-quotes"),
        (model("roll", "int seed", "int\xa0seed"), "pasted-character"),
        ("{\\rtf1\\ansi\n" + model("roll") + "}", "not-c-source"),
        (b"\x7fELF\x02\x01\x01" + bytes(range(256)) * 40, "not-c-source"),
        (b"int main() { caf\xe9 = 1; }", "undeclared-name"),
        ('#include "roll.c"\n#include "roll.c"\n', "endless-include"),
        ('#include "/dev/zero"\n', "forbidden-include"),
        ("#include <nope.h>\n", "no-such-header"),
        ("", "no-main"),
        (model("roll", "int rolldie() {", "int rolldice() {"), "undefined-function"),
        (model("roll", "i++) {", "i++) { {"), "missing-brace"),
        ("#error No space left on device\n", "compile-error"),
        ("char big[1L << 40] = {1};\nint main() {}", "build-too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_build_failure_is_short_and_names_its_cause(mark, source, finding):
    result = mark({"roll.c": source}).programs["roll"]
    assert (result.verdict, result.score, ids(result)) == ("no-build", 0, [finding])
    assert len(result.findings[0].quote) < 400


def test_a_header_name_is_shown_literally(mark):
    assert "#include &lt;nope.h&gt;" in student_page(mark({"roll.c": "#include <nope.h>\n"}))


def test_a_students_own_header_is_found(mark):
    files = {"roll.c": model("roll", INCLUDES, '#include "mine.h"\n'), "mine.h": INCLUDES}
    assert mark(files).programs["roll"].findings == ()


def test_a_huge_source_is_refused(tmp_path):
    write(tmp_path, {"roll.c": model("roll") + " " * 500_000})
    assert "larger than 500 kB" in grade("check", tmp_path).stdout


@pytest.mark.skipif(not shutil.which("musl-gcc"), reason="needs musl-tools")
def test_another_libc_gives_the_same_dice_and_says_why_a_plain_run_differs(tmp_path):
    finished = grade("check", write(tmp_path, whole_model()), env={"CC": "musl-gcc"})
    assert finished.returncode == 0, finished.stdout
    assert "own rand() is not" in finished.stdout and "No sanitizer library" in finished.stdout


def test_no_compiler_is_our_fault_and_keeps_earlier_results(small_class, tmp_path):
    grade(small_class, "--out", tmp_path / "out")
    before = snapshot(tmp_path / "out")
    for env in ({"CC": "no-such-compiler"}, {"PATH": str(tmp_path), "CC": ""}):
        assert "C compiler" in one_line(grade(small_class, "--out", tmp_path / "out", env=env), 3)
    assert snapshot(tmp_path / "out") == before


def test_a_disk_that_fills_while_writing_keeps_earlier_results(small_class, tmp_path):
    grade(small_class, "--out", tmp_path / "out")
    before = snapshot(tmp_path / "out")
    shutil.rmtree(small_class / "ok-do-while")
    finished = grade(
        small_class,
        "--out",
        tmp_path / "out",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)),
    )
    one_line(finished, 3)
    assert snapshot(tmp_path / "out") == before


@pytest.mark.parametrize(
    "complaint", ["roll.c:9:1: fatal error: error writing to x.s: No space left on device", "boom"]
)
def test_a_compiler_that_fails_on_one_program_gives_an_error_that_is_never_kept(small_class, tmp_path, complaint):
    script = (
        f'#!/bin/sh\ncase "$* $(cat roll.c 2>&1)" in *roll.c*UNLUCKY*) case "$PATH" in *full*) echo "{complaint}"; exit'
        ' 1;; esac;; esac\nexec gcc "$@"\n'
    )
    compiler = write(tmp_path, {"cc": script}) / "cc"
    compiler.chmod(0o755)
    write(small_class, {"ok-do-while/roll.c": model("roll") + "// UNLUCKY\n"})
    env = {"CC": str(compiler), "PATH": os.environ["PATH"] + ":/disk-is-full"}
    assert grade(small_class, "--out", tmp_path / "out", env=env).returncode == 3
    results = results_in(tmp_path / "out")
    assert (results["ok-do-while"]["score"], verdicts(results["ok-do-while"])["roll"]) == (None, "error")
    assert results["eleven-wins-late"]["score"] == 91
    assert grade(small_class, "--out", tmp_path / "out", env={"CC": str(compiler)}).returncode == 0
    shutil.rmtree(small_class / "eleven-wins-late")
    assert "earlier results are kept" in one_line(
        grade(small_class, "--out", tmp_path / "out", "--no-cache", env=env), 3
    )
    assert json.loads((tmp_path / "out/results.json").read_text())["submissions"][1]["score"] == 100


def test_sources_that_are_compiled_as_one_share_no_static_name(tmp_path):
    """Two static variables of one name and type would become one, with no word from the compiler."""
    names = []
    for source in HOST_SOURCES:
        subprocess.run(["gcc", "-c", RUNTIME / f"{source}.c", "-o", tmp_path / "one.o"], check=True)
        symbols = map(str.split, subprocess.check_output(["nm", tmp_path / "one.o"], text=True).splitlines())
        names += [name for *_, kind, name in symbols if kind in "bd" and "." not in name]
    assert names and len(names) == len(set(names))
