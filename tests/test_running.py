"""What can happen while a program runs."""

import json
import resource
import subprocess
import sys
from dataclasses import replace

import pytest
from helpers import DIE, END, at_end, at_start, differing_line, grade, ids, including, model, results_in, write

from grader.marks.totals import final_score
from grader.reports.pages import student_page
from grader.reports.style import Style
from grader.reports.terminal import check_text
from grader.spec.plan import Plan

PRINT = '        printf("Player rolled'


def test_a_crash_after_the_right_transcript_fails_in_plain_words(edited):
    result = edited("roll", *at_end("*(volatile int *)0 = 1;"))
    assert result.verdict == "wrong"
    assert "segmentation fault" in result.findings[0].message
    assert result.findings[0].line == 17
    assert 0 < result.score < 30


@pytest.mark.parametrize(
    ("edits", "verdict"),
    [(('= %d\\n"', '= %d0\\n"'), "wrong"), (("i < 5", "i < 6"), "wrong"), (at_end('puts("debug: done");'), "format")],
)
def test_whole_transcripts_are_compared(edited, edits, verdict):
    assert edited("roll", *edits).verdict == verdict


@pytest.mark.parametrize(
    "setup", ["", "struct termios t; tcgetattr(0, &t); t.c_lflag |= ECHO; tcsetattr(0, TCSANOW, &t);"]
)
def test_echo_is_not_output(mark, tmp_path, setup):
    write(tmp_path, {"s.yaml": 'programs: {p: {points: 1, cases: [{transcript: "[[7]]\\n7\\n"}]}}'})
    source = f'#include <stdio.h>\n#include <termios.h>\nint main() {{ int n; {setup} scanf("%d", &n); }}'
    assert mark({"p.c": source}, tmp_path / "s.yaml").programs["p"].verdict == "wrong"


def test_one_scanf_too_many_is_said_to_wait(edited):
    result = edited("roll", *at_end('scanf("%d", &seed);'))
    assert (result.verdict, ids(result)) == ("wrong", ["waits-for-input"])


@pytest.mark.parametrize("prompt", ['printf("Seed? ");', "", 'puts("Enter seed value: ");'])
def test_the_driver_types_on_after_a_wrong_or_missing_prompt(edited, prompt):
    assert edited("roll", 'printf("Enter seed value: ");', prompt).verdict == "format"


def test_leaving_before_the_input_is_ending_early(edited):
    result = edited("roll", *at_start("exit(0);"), repairs=False)
    assert "ended early" in result.findings[0].message
    assert result.score == 0


def test_the_last_line_of_a_long_output_is_always_there(mark, tmp_path):
    text = "".join(f"line {n:014}\n" for n in range(1000))
    cases = [{"transcript": text, "args": [str(n)]} for n in range(50)] * 2
    write(
        tmp_path, {f"t/{n}.{end}": content for n in range(len(cases)) for end, content in (("in", ""), ("out", text))}
    )
    write(tmp_path, {"s.yaml": "programs: {p: {points: 1, cases_from: t}}"})
    source = '#include <stdio.h>\nint main() { for (int n = 0; n < 1000; n++) printf("line %014d\\n", n); }'
    result = mark({"p.c": source}, tmp_path / "s.yaml").programs["p"]
    assert (result.verdict, result.cases_passed) == ("correct", 100)


def test_half_a_line_before_a_crash_is_shown(edited):
    result = edited("roll", PRINT, f'if (i == 1) {{ printf("Player ro"); abort(); }}\n{PRINT}')
    assert ids(result) == ["crash"]
    assert differing_line(result.findings[0].excerpt.printed) == "Player ro"


def test_strange_bytes_are_shown_as_escapes(mark):
    detail = mark({"roll.c": model("roll", *at_end('putchar(255); putchar(0); printf("\\r\\033[31m</pre><b>");'))})
    for shown in (check_text(detail, Style()), student_page(detail)):
        assert "\\xff\\0\\r\\e[31m" in shown
        assert not set(shown) & set("\0\r\x1b")
        shown.encode()
    assert "&lt;/pre&gt;&lt;b&gt;" in student_page(detail)


@pytest.mark.parametrize(
    ("code", "finding"),
    [
        ('for (;;) puts("again");', "endless-output"),
        ("for (;;) putchar('x');", "endless-output"),
        ("for (;;);", "endless-loop"),
        ("signal(SIGPROF, SIG_IGN); for (;;);", "endless-loop"),
        ("pause();", "hangs"),
        ("raise(SIGSTOP);", "hangs"),
        ("for (int i = 0; i < 3000; i++) memset(malloc(1 << 20), 1, 1 << 20);", "too-much-memory"),
    ],
)
def test_runaways_have_their_own_findings_and_small_pages(mark, lab, code, finding):
    source = model("roll", *including("unistd", "signal", "string"), *at_start(code))
    detail = mark({"roll.c": source}, replace(lab, plans=lab.plans | {"roll": Plan(lab.plans["roll"].cases[:1])}))
    assert ids(detail.programs["roll"])[0] == finding
    assert len(student_page(detail)) < 200_000


def test_an_overloaded_machine_gives_the_same_verdict(edited):
    import os

    spin = "import time\nend = time.time() + 60\nwhile time.time() < end: pass"
    load = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(4 * os.cpu_count())]
    try:
        assert edited("realcraps").verdict == "correct"
    finally:
        for process in load:
            process.kill()
            process.wait()


@pytest.mark.parametrize(
    "pause",
    [
        "sleep(1000);",
        "usleep(999999);",
        "nanosleep(&(struct timespec){1000, 0}, 0);",
        "select(0, 0, 0, 0, &(struct timeval){1000, 0});",
        "for (time_t end = time(0) + 2; time(0) < end;);",
        "for (clock_t end = clock() + CLOCKS_PER_SEC; clock() < end;);",
    ],
)
def test_sleeps_return_at_once(edited, pause):
    """Really waited for, each of these would be stopped as a hang or an endless loop."""
    assert edited("realcraps", *including("unistd", "time", "sys/select"), DIE, f"{pause}\n{DIE}").verdict == "correct"


@pytest.mark.parametrize("seed", ["time(NULL)", "getpid()", "clock()"])
def test_clock_and_pid_are_fixed_for_a_case(edited, seed):
    first, second = (edited("roll", *including("unistd", "time"), "srand(seed)", f"srand({seed})") for _ in range(2))
    assert first == second
    assert ids(first) == ["seeded-from-clock" if seed == "time(NULL)" else "other-seed"]


def test_clock_and_pid_differ_between_cases_and_the_clock_moves(mark, tmp_path):
    write(tmp_path, {"s.yaml": "programs: {p: {points: 1, cases: [{args: [a], transcript: x}, ]}}"})
    source = """#include <stdio.h>\n#include <time.h>\n#include <unistd.h>
        int main() { clock_t a = clock(), b = clock(); time_t t = time(0); sleep(5);
                     printf("%ld %d %d %ld\\n", (long)t, getpid(), b > a, (long)(time(0) - t)); }"""
    seen = []
    for argument in "ab":
        (tmp_path / "s.yaml").write_text(
            f"programs: {{p: {{points: 1, cases: [{{args: [{argument}], transcript: x}}]}}}}"
        )
        finding = mark({"p.c": source}, tmp_path / "s.yaml").programs["p"].findings[0]
        seen.append(differing_line(finding.excerpt.printed).split())
    assert seen[0][0] != seen[1][0] and seen[0][1] != seen[1][1]
    assert seen[0][2:] == ["1", "5"]


@pytest.mark.parametrize("command", ["clear", "pause"])
def test_system_starts_nothing_and_costs_nothing(edited, command):
    result = edited("roll", *at_start(f'system("{command}");'))
    assert (result.verdict, result.score, ids(result)) == ("correct", 30, ["refused-command"])
    assert not result.findings[0].look


def test_innocent_calls_go_unremarked(edited):
    calls = (
        'time_t t = time(0); localtime(&t); setlocale(LC_ALL, ""); isatty(1); free(malloc(1 << 24)); atexit(nothing);'
    )
    edits = (*including("time", "locale", "unistd"), "int main", "void nothing(void) {}\nint main", *at_start(calls))
    assert edited("roll", *edits).findings == ()


@pytest.mark.parametrize("edits", [("int main", "void main", END, "}\n\n"), (END, "return 1;\n}\n")])
def test_an_odd_exit_status_is_a_note(edited, edits):
    result = edited("roll", *edits)
    assert (result.verdict, result.score) == ("correct", 30)
    assert result.findings


@pytest.mark.parametrize(
    "read",
    [
        'char line[32] = ""; read(0, line, 31); seed = atoi(line);',
        'fscanf(fopen("/dev/stdin", "r"), "%d", &seed);',
        'fscanf(fdopen(0, "r"), "%d", &seed);',
        'poll(&(struct pollfd){0, POLLIN, 0}, 1, -1); scanf("%d", &seed);',
    ],
)
def test_any_way_of_reading_is_seen(edited, read):
    assert edited("roll", *including("unistd", "poll"), 'scanf("%d", &seed);', read).verdict == "correct"


def test_the_longest_typed_line_is_delivered_whole(mark, tmp_path):
    write(
        tmp_path,
        {
            "s.yaml": json.dumps(
                {"programs": {"p": {"points": 1, "cases": [{"transcript": f"[[{'x' * 1000}]]\n1000"}]}}}
            )
        },
    )
    source = '#include <stdio.h>\nint main() { int n = 0; while (getchar() != 10) n++; printf("%d", n); }'
    assert mark({"p.c": source}, tmp_path / "s.yaml").programs["p"].verdict == "correct"


def test_a_hundred_cases_need_few_descriptors(tmp_path):
    cases = [{"transcript": f"[[{n}]]\n{n}"} for n in range(100)]
    source = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", n); }'
    write(
        tmp_path,
        {
            "s.yaml": json.dumps({"programs": {"p": {"points": 1, "cases": cases}}}),
            "c/a/p.c": source,
            "c/b/p.c": source + " ",
        },
    )
    finished = grade(
        "c", "--spec", "s.yaml", cwd=tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
    )
    assert finished.returncode == 0, finished.stderr
    assert [each["score"] for each in results_in(tmp_path / "reports").values()] == [1, 1]


def test_without_seccomp_reads_through_stdio_are_still_seen(tmp_path):
    write(tmp_path, {"realcraps.c": model("realcraps")})
    finished = grade("check", tmp_path / "realcraps.c", env={"GRADE_DISABLE": "seccomp"})
    assert finished.returncode == 0, finished.stdout


def test_a_long_right_output_is_never_taken_apart(mark, tmp_path, monkeypatch):
    monkeypatch.setattr("grader.judge.compare.read_facts", None)
    expected = "".join(f"{n}\n" for n in range(600_000))
    write(tmp_path, {"t/1.in": "", "t/1.out": expected, "s.yaml": "programs: {p: {points: 1, cases_from: t}}"})
    source = '#include <stdio.h>\nint main() { for (int n = 0; n < 600000; n++) printf("%d\\n", n); }'
    assert final_score(mark({"p.c": source}, tmp_path / "s.yaml")) == 1
