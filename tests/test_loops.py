"""Loops that are proven endless without waiting for the time limit, and those that must never be."""

from dataclasses import replace

import pytest

from grader.cases.assignment import plan_assignment
from grader.checks.slowness import _cases_that_repeat, proven_endless
from grader.checks.subject import Subject
from grader.run.jobs import open_job
from grader.spec.load import load_spec

HEAD = "#include <stdio.h>\n#include <stdlib.h>\n#define MOST 10\nint calls, all[3];\n"
HEAD += "int next(void) { return ++calls; }\n"


@pytest.fixture(scope="module")
def is_proven(bench, tmp_path_factory):
    path = tmp_path_factory.mktemp("loops") / "s.yaml"
    path.write_text("programs: {p: {points: 1, cases: [{stdin: aaaaaaaaaaaaaaaa, transcript: done}]}}")
    assignment = plan_assignment(load_spec(str(path)), None)

    def proven(code, name="p.c"):
        program = replace(assignment.spec.programs[0], sources=(name,))
        sources = ((name, f"{HEAD}int main(void) {{ int i = 0, n = 5, a[3] = {{0}}, *p = &i; {code} }}\n"),)
        with open_job(bench.machine, program, sources) as job:
            subject = Subject(bench, assignment, program, sources, job)
            assert subject.plain.module
            repeats = any(_cases_that_repeat(subject))
            assert repeats == bool(proven_endless(subject))
            return repeats

    return proven


@pytest.mark.parametrize("name", ["p.c", "p.cpp"])
@pytest.mark.parametrize(
    "code",
    [
        "for (;;);",
        "while (n < MOST) i++;",
        "while (i < 3) { if (a[i] > 0) i++; }",
        "do { n /= 10; i++; } while (n >= 0);",
        "for (int k = 0; k != 5; k = (k + 2) % 4) a[0]++;",
        "while ((n = getchar()) != '\\n') i++;",
        "while (n) if (n == 7) putchar(n);",
        "while (n) for (int k = 0; k < n; k++) i += k;",
    ],
)
def test_a_loop_that_repeats_is_proven_endless(is_proven, code, name):
    assert is_proven(code, name)


@pytest.mark.parametrize(
    "code",
    [
        "while (n) { i++; n = i < 99; }",
        "while (n) { int more = ++i < 99; n = more; }",
        "while (*p < 99) i++;",
        "while (i < 99) ++*p;",
        "while (i < 99) p[0]++;",
        "while (a[0] < 99) a[0]++;",
        "while (n) { n = next() < 99; }",
        "while (n) { static int k; n = ++k < 99; }",
        "while (n) n = rand() % 99;",
        "while (getchar() != EOF);",
        "while (n) { i++ > 99 && (n = 0); }",
        "for (int k = 0; k < 3; k++) while (n) break;",
        "while (1) switch (i++) { case 99: return 0; }",
        "while (1) { int b[1] = {i++}; if (b[0] > 99) break; }",
        "\n#define STEP n = ++i < 99\nwhile (n) STEP;",
        "\n#define KEEP static\nwhile (1) { KEEP int k = 0; if (++k > 9) break; }",
        "\n#define abs(x) (++i)\nwhile (abs(1) < 9);",
        "while (1) { extern int calls; if (++calls > 9) break; }",
        "while (n < 9) { int b[n++]; }",
        "for (double x = 0;; x = -x) if (1 / x < 0) break;",
        "while (n) { all[i] = 1; i++; }",
        "while (1) { i += 9 / n; n--; }",
    ],
)
def test_a_loop_that_ends_is_not(is_proven, code):
    assert not is_proven(code)


def test_a_reference_is_not_taken_for_a_variable_of_its_own(is_proven):
    assert not is_proven("int &same = i; while (i < 99) same++;", "p.cpp")
