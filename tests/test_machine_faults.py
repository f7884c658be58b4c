"""The machine's fault is never a student's zero, and no program can make its own fault the machine's."""

import json
import os
import resource
import shutil
import subprocess
import sys

import pytest
from helpers import GRADE, grade, ids, results_in, write

from grader.marks.totals import final_score
from grader.reports.pages import student_page
from grader.run import watchdog

HEAD = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "string", "signal", "unistd", "fcntl"))
MODEL = (
    HEAD
    + """static char block[40 << 20];
int main() {
    char deep[3 << 20];
    FILE *files[8];
    memset(deep, 'x', sizeof deep);
    memset(block, 'x', sizeof block);
    for (int i = 0; i < 8; i++)
        if (!(files[i] = fopen("big.txt", "w"))) return 1;
    if (fwrite(block, 200000, 1, files[0]) != 1 || fclose(files[0])) return 1;
    printf("%c\\n", deep[7]);
}
"""
)
SPEC = "programs: {p: {points: 10, scratch: true, cases: [{transcript: x}]}}"
RUN = ("./class", "--spec", "s.yaml")
MARK = 'fwrite("\\0\\036grade\\037A", 1, 9, stdout);'


@pytest.fixture
def course(tmp_path):
    """The model as a class of one, on a machine that has been tried out while it was healthy."""
    write(tmp_path, {"s.yaml": SPEC, "class/model/p.c": f"{MODEL}// {tmp_path}", "warm/up/p.c": "int main() {}"})
    (tmp_path / "tmp").mkdir()
    assert grade("./warm", *RUN[1:], "--out", "w", cwd=tmp_path, env={"TMPDIR": str(tmp_path / "tmp")}).returncode == 0
    return tmp_path


def assert_no_zero(course, finished):
    """Full marks or an error now, and full marks on the next healthy run."""
    assert finished.returncode in (0, 3) and "Traceback" not in finished.stderr, finished.stderr
    if (course / "reports/results.json").exists():
        assert results_in(course / "reports")["model"]["score"] == (10 if finished.returncode == 0 else None)
    healthy = grade(*RUN, cwd=course, env={"TMPDIR": str(course / "tmp")})
    assert results_in(course / "reports")["model"]["score"] == 10, healthy.stdout
    assert "Note:" not in healthy.stdout


@pytest.mark.parametrize(
    ("kind", "cap"),
    [
        (resource.RLIMIT_FSIZE, 12 * 1024),
        (resource.RLIMIT_FSIZE, 100_000),
        (resource.RLIMIT_NOFILE, 12),
        (resource.RLIMIT_NOFILE, 20),
        (resource.RLIMIT_AS, 300 << 20),
        (resource.RLIMIT_DATA, 40 << 20),
        (resource.RLIMIT_STACK, 1 << 20),
    ],
)
def test_a_low_cap_gives_no_zero(course, kind, cap):
    env = {"TMPDIR": str(course / "tmp")}
    assert_no_zero(course, grade(*RUN, cwd=course, env=env, preexec_fn=lambda: resource.setrlimit(kind, (cap, cap))))


def can_mount():
    """Root often cannot in a container or a chroot."""
    command = ["unshare", "--mount", "mount", "-t", "tmpfs", "tmpfs", "/tmp"]
    return bool(shutil.which("unshare")) and subprocess.run(command, capture_output=True).returncode == 0


needs_mounts = pytest.mark.skipif(not can_mount(), reason="needs mounts of its own")


def in_own_tmp(course, options):
    script = f'mount -t tmpfs -o {options} tmpfs tmp && exec "$@"'
    command = ["unshare", "--mount", "sh", "-c", script, "sh", *GRADE]
    return grade(*RUN, cwd=course, env={"TMPDIR": str(course / "tmp")}, command=command)


@needs_mounts
@pytest.mark.parametrize("options", ["noexec", "size=8k", "size=24k", "size=64k", "size=160k", "nr_inodes=6"])
def test_a_full_or_noexec_scratch_folder_gives_no_zero(course, options):
    finished = in_own_tmp(course, options)
    assert finished.returncode == 3
    assert_no_zero(course, finished)


@needs_mounts
def test_a_program_that_fills_the_disk_is_wrong(course):
    fills = 'for (int i = 0; i < 100; i++) { char n[9]; sprintf(n, "%d", i); write(creat(n, 0600), block, 200000); }'
    write(course, {"class/model/p.c": f"{HEAD}char block[200000]; int main() {{ {fills} }}"})
    assert in_own_tmp(course, "size=8m").returncode == 0
    assert results_in(course / "reports")["model"]["programs"]["p"]["verdict"] == "wrong"


@pytest.fixture
def marked(mark, tmp_path):
    def run(body, cases=({"transcript": "x"},), above="", **keys):
        write(tmp_path, {"s.yaml": json.dumps({"programs": {"p": {"points": 1, "cases": cases, **keys}}})})
        return mark({"p.c": f"{HEAD}{above}\nint main() {{\n{body}\n}}\n"}, tmp_path / "s.yaml")

    return run


@pytest.mark.parametrize(
    ("body", "finding"),
    [
        (f'{MARK} puts("x");', "control-sequence"),
        (f'{MARK} fflush(stdout); getchar(); puts("x");', "control-sequence"),
        ('puts("x"); raise(SIGKILL);', "crash"),
        ("for (int i = 0; i < 32; i++) close(i); for (;;);", "endless-loop"),
        ('for (int i = 0; i < 1050; i++) { char n[9]; sprintf(n, "%d", i); close(creat(n, 0600)); }'
         ' puts("x");', "endless-output"),
    ],
)  # fmt: skip
def test_what_a_program_does_is_never_our_error(marked, body, finding):
    result = marked(body, scratch=True).programs["p"]
    assert (result.verdict, ids(result)[0]) == ("wrong", finding)


def test_a_program_that_dozes_hangs(marked, monkeypatch):
    monkeypatch.setattr(watchdog, "DOZE_LOOKS", 20)
    dozes = "int word = 0; for (int i = 0; i < 30; i++) { syscall(SYS_futex, &word, 0, 0, (long[]){0, 200000000});"
    result = marked(dozes + ' puts("z"); }', above="#include <sys/syscall.h>").programs["p"]
    assert ids(result)[0] == "hangs"


@pytest.mark.parametrize(
    ("above", "verdict"),
    [
        ('_Static_assert(0, "No space " "left on device");', "no-build"),
        ('__asm__(".print \\"Disk quota\\"\\n.abort");', "no-build"),
        ('__asm__(".symver main, main@NONE");', "no-build"),
        ('__thread char huge[1L << 20] __attribute__((tls_model("initial-exec")));'
         " char touch(void) { return huge[0]; }", "wrong"),
    ],
)  # fmt: skip
def test_what_a_source_holds_is_never_our_error(marked, above, verdict):
    assert marked('puts("x");', above=above).programs["p"].verdict == verdict


@pytest.mark.parametrize(
    "report",
    [
        "p.c:9:1: runtime error: %s",
        "p.c:9:1: runtime error: index %s out of bounds",
        "p.c:%.5s:1: runtime error: division by zero",
        "ERROR: AddressSanitizer: stack-buffer-overflow\\n\\n[0, 4) '%s' <== Memory access",
    ],
)
def test_a_forged_report_carries_nothing_out_of_a_hidden_case(marked, report):
    cases = [{"stdin": "a", "transcript": "x"}, {"stdin": "86420marigold", "transcript": "x", "hidden": True}]
    forges = f'if (word[1]) {{ {MARK} printf("{report}\\nSUMMARY\\n", word); }}'
    detail = marked(f'char word[20]; scanf("%s", word); {forges} puts("x");', cases)
    page = student_page(detail)
    assert detail.programs["p"].verdict == "wrong" and "86420" not in page and "marigold" not in page


def test_the_exit_is_seen_on_a_terminal_that_gives_no_hang_up(marked, monkeypatch):
    held, openpty = [], os.openpty

    def with_a_second_holder():
        ours, theirs = openpty()
        held.append(os.dup(theirs))
        return ours, theirs

    monkeypatch.setattr(os, "openpty", with_a_second_holder)
    assert final_score(marked('puts("x");')) == 1
    for descriptor in held:
        os.close(descriptor)


def wrapped_compiler(folder, script):
    compiler = write(folder, {"cc": f"#!/bin/sh\n{script}\n"}) / "cc"
    compiler.chmod(0o755)
    return {"CC": str(compiler)}


def test_a_sanitized_host_that_hangs_is_done_without(course):
    write(course, {"hang.c": "int pause(void); __attribute__((constructor)) static void hang(void) { pause(); }"})
    env = wrapped_compiler(
        course, f'case "$*" in *host-sanitized*) exec gcc "$@" {course}/hang.c;; esac; exec gcc "$@"'
    )
    finished = grade(*RUN, cwd=course, env=env)
    assert finished.returncode == 0 and "No sanitizer library" in finished.stdout


@pytest.mark.parametrize(
    ("said", "finding"),
    [
        ("  _helper, referenced from:", "undefined-function"),
        ('  \\"_helper\\", referenced from:', "undefined-function"),
        ("duplicate symbol '_helper' in:", "defined-twice"),
    ],
)
def test_apples_linker_is_understood(tmp_path, said, finding):
    env = wrapped_compiler(tmp_path, f'case "$*" in *" mine.c "*) echo "{said}"; exit 1;; esac; exec gcc "$@"')
    write(tmp_path, {"s.yaml": SPEC.replace("{p:", "{mine:"), "work/mine.c": "int main() {}"})
    checked = json.loads(grade("check", "work", "--spec", "s.yaml", "--json", cwd=tmp_path, env=env).stdout)
    assert [each["id"] for each in checked["submissions"][0]["programs"]["mine"]["findings"]] == [finding]


def test_a_library_that_the_machine_lacks_is_no_students_fault(marked):
    assert marked('puts("x");', flags=["-lnosuchlibrary"]).programs["p"].verdict == "error"


@pytest.mark.parametrize("closing", [">&-", "<&- >&- 2>&-"])
def test_closed_standard_streams_change_nothing(course, closing):
    finished = subprocess.run(["sh", "-c", f'exec "$@" {closing}', "sh", *GRADE, *RUN], cwd=course, capture_output=True)
    assert (finished.returncode, finished.stderr) == (0, b"")
    assert results_in(course / "reports")["model"]["score"] == 10


def test_no_cache_corrects_what_the_cache_holds(course):
    script = "import grader.judge.compare as c; c.Trial.output = 'wrong'; import grader.__main__"
    grade(*RUN, cwd=course, command=[sys.executable, "-c", script])
    grade(*RUN, cwd=course)
    assert results_in(course / "reports")["model"]["score"] < 10
    grade(*RUN, "--no-cache", cwd=course)
    shutil.rmtree(course / "reports")
    grade(*RUN, cwd=course)
    assert results_in(course / "reports")["model"]["score"] == 10
