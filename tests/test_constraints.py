"""Recursion, global variables and banned names: what breaks them, and what only seems to."""

import pytest
from helpers import ids, write

from grader.cases.supply import plan_with_model
from grader.spec.load import load_spec

SPEC = """
programs:
  p:
    points: 10
    constraints: {recursive: [total], globals: none, banned: [strlen, puts, isdigit, goto]}
    cases:
      - {code: 'printf("%d", total(4));', transcript: "10"}
      - {code: 'printf("%d", total(0));', transcript: "0"}
"""
HEADERS = "#include <ctype.h>\n#include <stdio.h>\n#include <string.h>\n"
TOTAL = "int total(int n) { return n ? n + total(n - 1) : 0; }\n"
LOOP = "int total(int n) { int sum = 0; while (n > 0) sum += n--; return sum; }\n"


@pytest.fixture(scope="module")
def marked(mark, tmp_path_factory, bench):
    spec = load_spec(str(write(tmp_path_factory.mktemp("spec"), {"s.yaml": SPEC}) / "s.yaml"))
    assignment = plan_with_model(spec, None, lambda: bench.machine)
    return lambda source: mark({"p.c": HEADERS + source}, assignment).programs["p"]


@pytest.mark.parametrize(
    "source",
    [
        "static int add(int n, int s) { return n ? add(n - 1, s + n) : s; }\nint total(int n) { return add(n, 0); }",
        "int rest(int);\nint total(int n) { return n ? n + rest(n) : 0; }\nint rest(int n) { return total(n - 1); }",
        TOTAL + '/* goto strlen(x) */ const char *word(void) { return "strlen(s); goto"; }',
        TOTAL + "#if 0\nint f(char *s) { return strlen(s); }\n#endif\n#define UNUSED(s) strlen(s)\n",
        TOTAL + 'char *end(char *s) { printf("inserted\\n"); return strchr(s, 0); }',
        TOTAL + "struct t { int strlen; }; int f(struct t t) { int isdigits = t.strlen; return isdigits; }",
        TOTAL + 'const int most = 3; const char *days[] = {"Mon"}; int f(void) { static int calls; return calls++; }',
        TOTAL + 'int main(void) { puts("mine"); }',
        TOTAL + 'const char *days[] = {"Mon"}; struct t { int days; }; void f(struct t *t) { t->days = (*t).days++; }',
    ],
    ids=["helper", "in turn", "comment", "skipped", "inserted calls", "member", "constants", "own main", "table"],
)
def test_what_only_seems_to_break_a_constraint_does_not(marked, source):
    result = marked(source)
    assert (result.verdict, ids(result)) == ("correct", [])


@pytest.mark.parametrize(
    ("source", "finding"),
    [
        (LOOP + "// total(n - 1)", "total-not-recursive"),
        (LOOP.replace("int sum", "if (n < -9) return total(-n); int sum"), "total-not-recursive"),
        (LOOP + "int other(int n) { return n ? other(n - 1) : 0; }", "total-not-recursive"),
        (TOTAL + "static int count;", "global-variable"),
        (TOTAL + "#define DECLARE(name) int name\nDECLARE(count);", "global-variable"),
        (TOTAL + 'int f(void) { return strlen("folded away"); }', "banned"),
        (TOTAL + "#define JOIN(a, b) a##b\nint f(char *s) { return JOIN(str, len)(s); }", "banned"),
        (TOTAL + "int f(char *s) { size_t (*size)(const char *) = strlen; return size(s); }", "banned"),
        (TOTAL + "int f(int c) { return isdigit(c); }", "banned"),
        (TOTAL + "#define JUMP goto\nvoid f(void) { JUMP end; end:; }", "banned"),
    ],
)
def test_what_breaks_a_constraint_is_found_with_its_line(marked, source, finding):
    result = marked(source)
    assert (result.verdict, ids(result), result.score) == ("contract", [finding], 8)
    assert result.findings[0].line >= 4


def test_a_function_that_fails_is_not_called_a_loop(marked):
    assert "total-not-recursive" not in ids(marked("int total(int n) { return n >= 0 ? 0 : n + total(n - 1); }"))


def test_a_loop_with_a_slip_is_repaired_and_then_found_to_be_a_loop(marked):
    result = marked(LOOP.replace("n > 0", "n > 1"))
    assert "n >= 1" in result.findings[0].edit and ids(result)[1:] == ["total-not-recursive"]
