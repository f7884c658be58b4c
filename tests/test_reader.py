"""The reader of source gives up on a statement at the most, so a slip is found whatever else the program uses."""

import pytest
from helpers import write

from grader.lang.outline import outline_of
from grader.lang.statements import parse
from grader.repair import locating

SPEC = """programs:
  p:
    points: 100
    cases: [{stdin: '1', transcript: '1'}, {stdin: '3', transcript: '6'}, {stdin: '4', transcript: '10'},
            {stdin: '10', transcript: '55'}]
"""
SLIPPED = """#include <stdio.h>
#include <stdarg.h>
#include "own.h"
%s
%s
    int n, sum = 0;
    %s
    scanf("%%d", &n);
    for (int i = 1; i < n; i++) sum += i;
    printf("%%d\\n", sum);
    %s
"""
HEADER = "typedef long Count;\ntypedef struct { int x; } Point;\n#define OPEN {\n#define CLOSE }\n"
MAIN, END = "int main(void) {", "return 0; }"
STYLES = {
    "plain": ("", MAIN, "", END),
    "a cast to a header's type": ("", MAIN, "n = (Count) sum; Point *p = (Point *) 0; (void) p;", END),
    "a compound literal": ("", MAIN, "sum = (Point){0}.x;", END),
    "a function pointer": ("", MAIN, "int (*show)(const char *) = puts; (void) show;", END),
    "macros for braces": ("", "int main(void) OPEN", "if (sum) OPEN sum = 0; CLOSE", "return 0; CLOSE"),
    "a macro that ends main": ("#define FINISH return 0; }", MAIN, "", "FINISH"),
    "a macro for main's head": ("#define MAIN int main(void)", "MAIN {", "", END),
    "a macro for a loop": ("#define TIMES(k) for (int t = 0; t < k; t++)", MAIN, "TIMES(2) sum = 0;", END),
    "macros for marks": ("#define AND &&", MAIN, "if (sum AND sum) sum = 0;", END),
    "two heads": ("", "#ifdef _WIN32\nint wmain(void) {\n#else\nint main(void) {\n#endif", "", END),
    "#if in a statement": ("", MAIN, "sum = 0\n#if 1 > 2\n+ 1\n#endif\n;", END),
    "a type as an argument": ("int f(int k, ...) { va_list v; va_start(v, k); return va_arg(v, int); }", MAIN, "", END),
    "the old style": ("int f(a, b) int a; int b; { return a + b; }", "int main(c, v) int c; char **v; {", "", END),
    "extensions": ("", MAIN, '__asm__ volatile (""); sum = ({ int z = 0; z; }); __auto_type w = 1; (void) w;', END),
}


@pytest.fixture
def result_for(mark, tmp_path):
    spec = write(tmp_path, {"s.yaml": SPEC}) / "s.yaml"
    return lambda source: mark({"p.c": source, "own.h": HEADER}, spec).programs["p"]


@pytest.mark.parametrize("style", STYLES)
def test_the_slip_is_repaired_in_any_style(result_for, style):
    source = SLIPPED % STYLES[style]
    result = result_for(source)
    assert result.score == 75 and "i < n" in source.split("\n")[result.findings[0].line - 1]
    assert result.findings[0].edit.count("\n") == 2 and "i <= n" in result.findings[0].edit


def test_what_cannot_be_read_costs_one_statement():
    (function,) = parse("p.c", "int f(void) { a = 1; b = @ 2; if (@) c(); else { int g() { } d(); } }").functions
    kinds = ["block", "expression", "unread", "if", "expression", "block", "unread", "expression"]
    assert [statement.kind for statement in function.body.walk()] == kinds


def test_no_prefix_of_a_source_makes_the_reader_raise():
    source = "\n".join(SLIPPED % style for style in STYLES.values())
    counts = [len(parse("p.c", source[:end], [HEADER]).functions) for end in range(0, len(source), 37)]
    assert counts[0] == 0 and counts[-1] > 5


def test_the_outline_and_the_reader_find_the_same_functions():
    source = SLIPPED % STYLES["the old style"]
    names = [function.declared.name.text for function in parse("p.c", source).functions]
    assert names == list(outline_of(source).functions) == ["f", "main"]


def test_a_search_that_fails_leaves_the_mark_and_asks_a_person(result_for, monkeypatch):
    monkeypatch.setattr(locating, "trace_of", lambda *_: 1 / 0)
    result = result_for((SLIPPED % STYLES["plain"]).replace("i < n", "i <= n && i < 9"))
    assert (result.verdict, result.score) == ("wrong", 75)
    assert "the search for a repair failed (ZeroDivisionError" in result.findings[-1].look
