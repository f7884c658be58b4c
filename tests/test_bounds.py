"""Bounded inputs: their notation, the cases that are planned within them, and the shrinking of one that fails."""

import re
import sys
from dataclasses import replace
from random import Random

import pytest
from helpers import grade, write

from grader.cache import open_cache
from grader.cases.drawing import at_random, from_values, simpler
from grader.cases.supply import plan_with_model
from grader.errors import SpecError
from grader.spec.load import load_spec
from grader.spec.values import Bounds, Case, Hidden

TEMPLATES = [
    (["<1 to 8>"], r"[1-8]\n"),
    (["<-0.50 to 0.5>"], r"-?0\.([0-4]\d|50)\n"),
    (["<word>"], r"[a-z]{1,10}\n"),
    (["<text up to 9>"], r"(?=.{1,9}\n)\S+( \S+)*\n"),
    (["<letter>-<up to 3 of word up to 2>"], r"[A-Za-z]-[a-z]{1,2}( [a-z]{1,2}){0,2}\n"),
    (["<1 to 9> <+|-|\\>> <0|5 to 6>"], r"[1-9] [-+>] [056]\n"),
    (["<0 to 3 lines of <add <1 to 2>|list>>", "quit"], r"((add [12]|list)\n){0,3}quit\n"),
    (["<n = 1 to 2>", "<n of 7 to 7>", "<n>"], r"1\n7\n1\n|2\n7 7\n2\n"),
    (["<n = 1 to 2> <1 to n>"], r"1 1\n|2 [12]\n"),
    (["<a = 1 to 2> <a to 2>"], r"1 [12]\n|2 2\n"),
    (["<n = 1 to 2>", "<n lines of <n of 0 to 1>>"], r"1\n[01]\n|2\n([01] [01]\n){2}"),
    (["<2 of a|b>"], r"[ab] [ab]\n"),
]


def piped(*lines):
    return Bounds((), lines, Case("", stdin=""))


@pytest.mark.parametrize(("lines", "pattern"), TEMPLATES, ids=lambda value: str(value)[:40])
def test_every_input_and_every_simpler_one_keeps_the_bounds(lines, pattern):
    bounds, random = piped(*lines), Random(1)
    drawn = [at_random(bounds, random) for _ in range(40)]
    assert len({each.case.stdin for each in drawn}) > 1
    for each in drawn:
        for case in (each.case, *(other.case for other in simpler(bounds, each))):
            assert re.fullmatch(pattern, case.stdin), case.stdin


def test_any_item_of_a_list_can_go_and_its_count_follows():
    bounds = piped("<n = 1 to 9>", "<n of 0 to 9>")
    drawn = from_values(bounds, {(1,): 3, (2, 1, 0): 4, (2, 1, 1): 5, (2, 1, 2): 6})
    assert {"2\n4 5\n", "2\n4 6\n", "2\n5 6\n", "1\n6\n"} <= {each.case.stdin for each in simpler(bounds, drawn)}


def spec_with(folder, model, inputs, more=""):
    text = f"model: model\nprograms:\n  p:\n    points: 100\n    inputs: {inputs}\n{more}"
    return write(folder, {"s.yaml": text, "model/p.c": model}) / "s.yaml"


@pytest.mark.parametrize(
    ("inputs", "said"),
    [
        ("<8 to 1>", "first can be more than the second"),
        ("<1 to 8", "never closed"),
        ("1 to 8", "has no field"),
        ("<number>", "no field that is known"),
        ("<n of 1 to 8>", "no earlier number is named `n`"),
        ("[<n = -1 to 3>, <n of word>]", "must stay between 0 and"),
        ("<9999 of 9999 of word>", "more than 100,000 values"),
        ("[<x = 0.5 to 1.5>, <x of word>]", "among whole numbers"),
    ],
)
def test_bounds_that_make_no_sense_are_refused_with_their_line(tmp_path, inputs, said):
    with pytest.raises(SpecError, match=rf"s\.yaml:5.*{said}"):
        load_spec(str(spec_with(tmp_path, "", inputs)))


def program(body):
    return f"#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {{\n{body}\nreturn 0;\n}}\n"


def planned(bench, path, **changes):
    return plan_with_model(replace(load_spec(str(path)), **changes), open_cache(), lambda: bench.machine)


RARE = program("""int a, b;
scanf("%d %d", &a, &b);
if (a % 400 == 0) puts("round");
else if (a + b == 7777) puts("lucky");
else if (b >= 900) puts("high");
else puts("plain");""")


@pytest.fixture(scope="module")
def rare(tmp_path_factory):
    return spec_with(tmp_path_factory.mktemp("rare"), RARE, "<1 to 9000> <1 to 1000>")


def test_planned_and_hidden_cases_reach_rare_branches_and_both_sides_of_a_boundary(bench, rare):
    cases = planned(bench, rare).plans["p"].cases
    for hidden in (False, True):
        answers = {case.expected.printed[-1] for case in cases if case.hidden == hidden}
        assert answers == {"round\n", "lucky\n", "high\n", "plain\n"}
    pairs = [tuple(map(int, case.typed[0].split())) for case in cases if not case.hidden]
    assert {1, 899, 900, 1000} <= {b for _, b in pairs} and {1, 9000} <= {a for a, _ in pairs}
    assert len({case.given for case in cases}) == len(cases) <= 35


def test_a_secret_changes_only_the_hidden_cases(bench, rare):
    one, other = (planned(bench, rare, hidden=hidden).plans["p"].cases for hidden in (Hidden(), Hidden("x", 3)))
    assert [case for case in one if not case.hidden] == [case for case in other if not case.hidden]
    assert len({case for case in other if case.hidden} - set(one)) in (2, 3)


def test_the_kit_has_the_planned_cases_and_no_hidden_one(bench, rare, tmp_path):
    write(tmp_path, {"work/p.c": RARE.replace(">= 900", "> 900")})
    assert grade("kit", "--spec", rare, "--out", tmp_path / "kit.pyz").returncode == 0
    said = grade("work", command=[sys.executable, "-I", "kit.pyz"], cwd=tmp_path).stdout
    public = sum(not case.hidden for case in planned(bench, rare).plans["p"].cases)
    assert f"of {public} cases right" in said and re.search(r"type \d+ 900", said)


LARGEST = program("""int n, x, best = 0;
scanf("%d", &n);
for (int i = 0; i < n; i++) { scanf("%d", &x); if (i == 0 || x > best) best = x; }
printf("Largest: %d\\n", best);""")


def test_a_failing_case_is_shrunk_and_the_shrinking_costs_nothing(bench, tmp_path, mark):
    spec = spec_with(tmp_path, LARGEST, "[<n = 1 to 20>, <n of -100 to 100>]", "    piped: true\n")
    assignment = planned(bench, spec)
    result = mark({"p.c": LARGEST.replace("i < n;", "i < n && i < 6;")}, assignment).programs["p"]
    assert re.fullmatch(r"input.txt holds:\n7\n(0 ){6}1|input.txt holds:\n7\n(-1 ){6}0", result.findings[0].given)
    in_a_kit = replace(assignment, spec=replace(assignment.spec, model=None))
    assert mark({"p.c": LARGEST.replace("i < n;", "i < n && i < 6;")}, in_a_kit).programs["p"].score == result.score
    assert (
        mark({"p.c": LARGEST.replace("i == 0 || ", "")}, assignment).programs["p"].findings[0].given.endswith("1\n-1")
    )


def test_no_planned_case_hangs_on_rounding(bench, tmp_path, mark):
    model = program("""double a, b;
scanf("%lf %lf", &a, &b);
printf("%.2f %s\\n", (a + b) / 2, a / b >= 3 ? "steep" : "flat");""")
    assignment = planned(bench, spec_with(tmp_path, model, "<0.01 to 9.99> <0.01 to 9.99>"))
    in_float = model.replace("double", "float").replace("%lf", "%f").replace("(a + b) / 2", "a / 2 + b / 2")
    assert mark({"p.c": in_float}, assignment).programs["p"].verdict == "correct"


@pytest.mark.parametrize(
    ("body", "inputs", "old", "new", "verdict"),
    [
        ('double g; scanf("%lf", &g); puts(g >= 3.6 ? "A" : "B");', "<0.0 to 4.0>", "g >=", "(float)g >=", "correct"),
        (
            'int y; scanf("%d", &y); puts(y % 4 == 0 && y % 100 != 0 || y % 400 == 0 ? "leap" : "common");',
            "<1600 to 2400>",
            " && y % 100 != 0",
            "",
            "wrong",
        ),
        ('char *strchr(); printf("%d\\n", strchr("aeiouAEIOU", getchar()) != 0);', "<letter>", "U", "", "wrong"),
    ],
    ids=["a float at a threshold", "a path of branches that are each taken", "a character in a call of the library"],
)
def test_the_plan_is_fair_and_leaves_no_gap(bench, tmp_path, mark, body, inputs, old, new, verdict):
    assignment = planned(bench, spec_with(tmp_path, program(body), inputs))
    assert mark({"p.c": program(body.replace(old, new))}, assignment).programs["p"].verdict == verdict


def test_bounds_that_the_model_does_not_read_are_refused(bench, tmp_path):
    with pytest.raises(SpecError, match="reads none of the lines"):
        planned(bench, spec_with(tmp_path, program('puts("hello");'), "<1 to 9>"))


def test_inputs_on_which_the_model_fails_are_left_out_and_named(bench, tmp_path):
    model = program('int f = 1;\nfor (int n = atoi(argv[1]); n > 1; n--) f *= n;\nprintf("%d\\n", f);')
    assignment = planned(bench, spec_with(tmp_path, model, "{args: <0 to 20>}"))
    assert max(int(case.args[0]) for case in assignment.plans["p"].cases) <= 12
    assert "overflow" in assignment.spec.programs[0].failure_within_bounds


def test_bounds_that_fit_no_run_of_the_model_are_refused(bench, tmp_path):
    with pytest.raises(SpecError, match=r"s\.yaml:5: no input within `inputs` can be used.*still waits"):
        planned(bench, spec_with(tmp_path, RARE, "<1 to 3>"))


def test_both_sides_of_a_divisor_are_planned(mark, tmp_path):
    source = "#include <stdio.h>\n#define HOUR 60\n"
    source += 'int main(void) { int m; scanf("%d", &m); printf("%d", (m + 59) / HOUR); }'
    spec = "model: model\nprograms: {p: {points: 10, inputs: [<1 to 1439>]}}"
    write(tmp_path, {"model/p.c": source, "s.yaml": spec})
    assert (
        mark({"p.c": source.replace("59", "60")}, tmp_path / "s.yaml", repairs=False).programs["p"].verdict == "wrong"
    )
