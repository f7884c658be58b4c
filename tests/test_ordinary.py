"""Programs behave as under plain gcc, or the grader says that it cannot tell."""

import shutil
import subprocess

import pytest
from expected import assignments_in, graded, misses
from helpers import PROGRAMS, grade, ids, needs, needs_header, one_line, results_in, write

from grader.run.compile import Job, build
from grader.run.recorder import Runnable, record
from grader.run.scratch import work_folder
from grader.run.symbols import variables_in
from grader.spec.values import Case, Limits

ORDINARY = PROGRAMS / "ordinary"
HEAD = "#include <stdio.h>\n#include <stdlib.h>\n"


def changed(tmp_path, name, old="", new=""):
    folder = shutil.copytree(ORDINARY / name, tmp_path / name)
    (folder / "spec.yaml").write_text((folder / "spec.yaml").read_text().replace(old, new))
    return folder


def firsts(results):
    """Each submission's verdict and the id of its first finding."""
    programs = {name: next(iter(each["programs"].values())) for name, each in results.items()}
    return {name: (each["verdict"], *(one["id"] for one in each["findings"][:1])) for name, each in programs.items()}


def main_of(body):
    return f"{HEAD}int main(void) {{ {body} }}"


def with_its_needs(folder):
    return pytest.param(folder, id=folder.name, marks=[needs_header("zlib.h")] * (folder.name == "shared-library"))


@pytest.mark.parametrize("folder", [with_its_needs(each) for each in assignments_in(ORDINARY)])
def test_each_class_is_marked_as_expected(folder, tmp_path):
    assert misses(folder, tmp_path) == {}


@pytest.mark.parametrize(
    "name, cause",
    [
        ("fork-model", "the model tries to start another process or thread"),
        ("thread-model", "the model tries to start another process or thread"),
        pytest.param("ncurses", "the model is a full-screen program", marks=needs_header("ncurses.h")),
    ],
)
def test_a_model_that_the_sandbox_refuses_something_is_refused_with_that_cause(name, cause, tmp_path):
    folder = changed(tmp_path, name, "-lpthread", "-pthread")
    finished = grade(folder / "class", "--spec", folder, "--out", tmp_path / "out")
    assert finished.returncode == 2 and cause in finished.stderr


@pytest.mark.parametrize(
    "body, cause",
    [
        ('puts(getenv("LANG") ? "set" : "unset");', "outside the sandbox: it prints `set` for `unset`"),
        ('return getenv("TZ") != NULL;', "it ends with status 1, but in the sandbox it ends with status 0"),
        ('system("echo hello");', "the model tries to run the command `echo hello`"),
    ],
)
@pytest.mark.parametrize("case", ["{input: []}", "{transcript: unset}"])
def test_a_model_that_behaves_otherwise_outside_the_sandbox_is_refused(body, cause, case, tmp_path):
    spec = f"model: model\nprograms: {{p: {{points: 1, meaning: words, cases: [{case}]}}}}"
    finished = grade("validate", write(tmp_path, {"s.yaml": spec, "model/p.c": main_of(body)}))
    assert finished.returncode == 2 and cause in finished.stderr


def test_a_model_that_hangs_on_the_clock_or_clears_the_screen_is_not_refused(tmp_path):
    body = 'system("clear"); srand(time(0)); printf("%s\\n", rand() % 2 ? "heads" : "tails");'
    spec = "model: model\nprograms: {p: {points: 1, meaning: numbers, cases: [{transcript: heads}]}}"
    write(tmp_path, {"s.yaml": spec, "model/p.c": "#include <time.h>\n" + main_of(body)})
    assert grade("kit", "--spec", tmp_path, "--out", tmp_path / "kit.pyz").returncode == 0


def test_a_failure_after_a_refusal_is_that_finding_and_a_person_is_asked(tmp_path):
    results = graded(ORDINARY / "signals-and-time", tmp_path)
    assert set(firsts(results).values()) == {("wrong", "refused-process")}
    assert all("the sandbox refuses" in each["look"][0] for each in results.values())


def test_a_large_file_of_data_asks_for_no_look_and_a_large_source_does(tmp_path):
    folder = changed(tmp_path, "look-noise")
    write(folder, {"class/kept-data/numbers.txt": "12345\n" * 100_000, "class/kept-tests/more.c": " " * 600_000})
    results = graded(folder, tmp_path / "out")
    assert not results["kept-data"]["look"] and results["kept-tests"]["look"]


def test_a_model_that_prints_how_long_it_took_is_taken(tmp_path):
    took = "clock_t began = clock(); struct rusage r; for (volatile int i = 0; i < 9000000; i++); getrusage(0, &r);"
    source = main_of(took + 'printf("%ld %ld\\n", (long)(clock() - began), (long)r.ru_utime.tv_usec);')
    write(tmp_path, {"p.c": f"#include <time.h>\n#include <sys/resource.h>\n{source}"})
    assert grade("new", "timed", "p.c", cwd=tmp_path).returncode == 0
    assert grade("check", "p.c", "--spec", "timed", cwd=tmp_path).returncode == 0


def test_the_command_by_hand_builds_what_we_built(mark, tmp_path):
    files = {"c.h": "int one(void), two(void);", "c.c": "int one(void) { return 1; } int two(void) { return 2; }"}
    files["p.c"] = "#include <c.h>\nint one(void) { return 5; }\n" + main_of('printf("%d", one() + two());')
    write(tmp_path, files | {"s.yaml": "programs: {p: {points: 1, supplied: [c.h, c.c], cases: [{transcript: '3'}]}}"})
    command = mark({"p.c": files["p.c"]}, tmp_path, repairs=False).programs["p"].findings[0].command
    assert subprocess.run(f"{command} && ./p", shell=True, cwd=tmp_path, capture_output=True).stdout == b"7"


def test_a_binary_file_that_is_off_by_rounding_is_put_before_a_person(mark, tmp_path):
    spec = "programs: {p: {points: 1, cases: [{transcript: '', writes_from: due}]}}"
    write(tmp_path, {"s.yaml": spec, "due/out": b"\x00\x10"})
    for byte, is_asked in (("\\x11", True), ("\\x12", False)):
        result = mark({"p.c": main_of(f'fwrite("\\0{byte}", 1, 2, fopen("out", "w"));')}, tmp_path, repairs=False)
        assert ("rounding" in result.programs["p"].findings[0].look) == is_asked


@pytest.mark.parametrize("name", ["stderr-piped", "stderr-terminal"])
def test_a_complaint_on_standard_error_can_be_required(name, tmp_path):
    results = graded(changed(tmp_path, name, "    cases:", "    stderr: required\n    cases:"), tmp_path / "out")
    lacking = ("wrong", "no-complaint")
    assert firsts(results)["to-stderr"] == ("correct",) and firsts(results)["silent"] == lacking
    assert firsts(results)["to-stdout"][0] == "wrong" and results["to-stdout"]["score"] >= results["silent"]["score"]


def test_a_written_complaint_may_have_other_words_unless_the_case_is_exact(mark, tmp_path):
    for exact, verdict in (("false", "correct"), ("true", "wrong")):
        spec = f"programs: {{p: {{points: 1, cases: [{{transcript: '', stderr: Odd, exact: {exact}}}]}}}}"
        result = mark({"p.c": main_of('fputs("Not even", stderr);')}, write(tmp_path, {"s.yaml": spec}))
        assert result.programs["p"].verdict == verdict


def test_all_memory_freed_and_all_files_closed_can_be_required(tmp_path):
    folder = changed(tmp_path, "reachable-leaks", "leaks: fault", "leaks: strict\n    open_files: fault")
    shutil.copytree(folder / "model", folder / "class/same")
    found = firsts(graded(folder, tmp_path / "out"))
    assert (found.pop("same"), found.pop("no-fclose")) == (("correct",), ("memory", "file-left-open"))
    assert set(found.values()) == {("memory", "leak")}


def test_memory_that_a_destructor_frees_or_the_library_holds_is_not_left(mark, tmp_path):
    source = f"""{HEAD}#include <locale.h>
        char *kept; __attribute__((destructor)) void last(void) {{ free(kept); }}
        int main(void) {{ setlocale(LC_ALL, ""); kept = malloc(9); puts("hi"); }}"""
    spec = write(tmp_path, {"s.yaml": "programs: {p: {points: 1, leaks: strict, cases: [{transcript: hi}]}}"})
    assert ids(mark({"p.c": source}, spec).programs["p"]) == []
    assert ids(mark({"p.c": source.replace("free(kept);", "")}, spec).programs["p"]) == ["leak"]


def test_the_time_limit_follows_from_a_slow_model_unless_the_spec_states_one(tmp_path):
    busy = "while (times(&t), t.tms_utime + t.tms_stime < 230) for (volatile int i = 0; i < 1000000; i++);"
    source = "#include <sys/times.h>\n" + main_of(f'struct tms t; {busy} puts("done");')
    write(tmp_path, {"p.c": source})
    assert grade("new", "slow", "p.c", cwd=tmp_path).returncode == 0
    spec = tmp_path / "slow/slow.yaml"
    assert "limits: {cpu_seconds: 16}" in spec.read_text()
    spec.write_text("model: model\nprograms: {p: {points: 1, meaning: words, cases: [{transcript: done}]}}")
    assert grade("check", "p.c", "--spec", spec, cwd=tmp_path).returncode == 0
    spec.write_text("limits: {cpu_seconds: 0.2}\nmodel: model\nprograms: {p: {points: 1, cases: [{input: []}]}}")
    assert "runs without end" in grade("validate", spec).stderr


def test_a_library_in_folders_of_its_own_is_built_and_loaded(tmp_path):
    library = write(tmp_path / "opt", {"include/twice.h": "int twice(int);", "t.c": "int twice(int n) { return 2*n; }"})
    subprocess.run(["gcc", "-shared", "-fPIC", "t.c", "-o", "libtwice.so"], cwd=library, check=True)
    write(tmp_path, {"p.c": "#include <twice.h>\n" + main_of('printf("%d\\n", twice(4));')})
    flags = f"-I{library}/include -L{library} -ltwice"
    assert grade("new", "a", "p.c", "--flags", flags, cwd=tmp_path).returncode == 0
    assert grade("check", "p.c", "--spec", "a", cwd=tmp_path).returncode == 0
    (library / "libtwice.so").unlink()
    assert "cannot find -ltwice" in one_line(grade("check", "p.c", "--spec", "a", cwd=tmp_path), 3)


@needs("clang-19")
def test_a_spec_can_name_its_compiler_and_a_program_for_another_says_so(tmp_path):
    (with_gcc,) = graded(ORDINARY / "clang-course", tmp_path / "gcc").values()
    assert any("write `compiler: clang`" in reason for reason in with_gcc["look"])
    folder = changed(tmp_path, "clang-course", "programs:", "compiler: clang\nprograms:")
    assert grade(folder / "class", "--spec", folder, "--out", tmp_path / "clang").returncode == 0
    assert results_in(tmp_path / "clang")["const-size"]["score"] == 100


def test_supplied_headers_of_one_name_keep_their_folders(mark, tmp_path):
    files = {"given/a/size.h": "#define A 1", "given/b/size.h": "#define B 2", "given/b/more.h": '#include "size.h"'}
    spec = "programs: {p: {points: 1, supplied: [given], cases: [{transcript: '3'}]}}"
    source = '#include <a/size.h>\n#include "more.h"\n' + main_of('printf("%d", A + B);')
    assert (
        mark({"p.c": source}, write(tmp_path, files | {"s.yaml": spec}) / "s.yaml").programs["p"].verdict == "correct"
    )


def test_code_calls_a_function_of_another_source_that_no_header_declares(mark, tmp_path):
    spec = """programs: {p: {points: 2, sources: [p.c, half.c], cases: [
        {code: 'printf("%g", half(3));', transcript: '1.5', points: 1},
        {code: 'printf("%d", one());', transcript: '1', points: 1}]}}"""
    write(tmp_path, {"s.yaml": spec})
    sources = {"p.c": "int one(void) { return 1; }", "half.c": "double half(double x) { return x / 2; }"}
    assert mark(sources, tmp_path).programs["p"].score == 2
    assert mark({"p.c": sources["p.c"]}, tmp_path).programs["p"].score == 1
    assert mark({"half.c": sources["half.c"]}, tmp_path).programs["p"].score == 1


def test_a_line_that_is_read_key_by_key_gets_its_enter(mark, tmp_path):
    keys = "struct termios t; tcgetattr(0, &t); t.c_lflag &= ~ICANON; tcsetattr(0, TCSANOW, &t); int n = 0;"
    body = f"""{keys} printf("Pin? "); while (getchar() != '\\n') n++; printf("%d digits\\n", n);"""
    cases = r"""[{transcript: "Pin? [[7]]\n1 digits"}, {transcript: "Pin? [[1234]]\n4 digits"}]"""
    write(tmp_path, {"s.yaml": f"programs: {{p: {{points: 1, cases: {cases}}}}}"})
    assert mark({"p.c": "#include <termios.h>\n" + main_of(body)}, tmp_path).programs["p"].verdict == "correct"


def test_scanf_under_its_name_of_c23_is_watched_too(bench):
    files = (("p.c", 'int __isoc23_scanf(const char *, ...); int main(void) { int n; __isoc23_scanf("%d", &n); }'),)
    machine = bench.machine
    with work_folder(machine.scratch, machine.sandbox, files) as folder:
        built = build(machine.builder, Job(folder, files, ("p.c",)), "checked")
        recording = record(Runnable("p", built, bench.checked, machine.sandbox), Case("", ("x",)), Limits())
    assert [scan.stored for scan in recording.tally.short_scans] == [0]


def test_a_zeroed_global_of_mach_o_is_a_variable_and_a_constant_is_not(tmp_path, monkeypatch):
    if not shutil.which("llvm-nm-19"):
        pytest.skip("needs llvm-19")
    write(tmp_path, {"p.c": "int zeroed; int set = 1; const int fixed = 2; int main(void) {}"})
    subprocess.run(["clang-19", "--target=arm64-apple-macos", "-c", "p.c"], cwd=tmp_path, check=True)
    (tmp_path / "nm").symlink_to(shutil.which("llvm-nm-19"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert {name for name in variables_in(tmp_path / "p.o") if not name.startswith("ltmp")} == {"zeroed", "set"}
