"""Programs that build and fail, with no reference: the repair that is found, its price, and what is told of it."""

import json
import re
from dataclasses import replace

import pytest
from helpers import PROGRAMS, ROOT, grade, results_in, write

from grader.cache import open_cache
from grader.cases.supply import plan_with_model
from grader.marks.student_view import before_the_mark, for_student
from grader.repair.slips import SLIPS
from grader.repair.telling import WORDS
from grader.spec.load import load_spec
from grader.spec.values import Tell

TILL = r"""#include <stdio.h>

int discount(int total) {
    if (total >= 100) {
        return total / 10;
    }
    return 0;
}

int main(void) {
    int count, item, total = 0, dearest = 0;
    printf("Items: ");
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &item);
        total += item;
        if (item > dearest) {
            dearest = item;
        }
    }
    printf("Total %d\n", total);
    printf("Mean %.2f\n", (double)total / count);
    printf("Dearest %d\n", dearest);
    switch (count) {
    case 1:
        puts("one bag");
        break;
    case 2:
    case 3:
        puts("two bags");
        break;
    default:
        puts("a box");
    }
    printf("To pay %d\n", total - discount(total));
    return 0;
}
"""
INPUTS = [[1, 7], [2, 60, 40], [3, 9, 30, 2], [4, 80, 15, 41, 1], [2, 5, 8], [5, 1, 2, 3, 4, 6]]
SECRET = 7351
REPLACED = ("total += item", "total = item")


def spec_of(**keys):
    cases = [*({"input": each} for each in INPUTS), {"input": [2, SECRET, 3], "hidden": True}]
    return json.dumps({"model": "model", "programs": {"till": {"points": 100, "cases": cases}}, **keys})


def till(*edits):
    source = TILL
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new, 1)
    return source


@pytest.fixture(scope="module")
def detail(tmp_path_factory, bench, mark):
    folder = write(tmp_path_factory.mktemp("till"), {"s.yaml": spec_of(), "model/till.c": TILL})
    assignment = plan_with_model(load_spec(str(folder / "s.yaml")), open_cache(), lambda: bench.machine)
    return lambda *edits: mark({"till.c": till(*edits)}, assignment)


@pytest.mark.parametrize(
    ("edits", "kind", "line", "mended"),
    [
        (REPLACED, "replaced-not-added", 16, "total += item;"),
        ((">= 100", "> 100"), "bound", 4, "total >= 100"),
        (("(double)total", "total"), "whole-division", 22, "(double)total / count"),
        (('"%d", &item', '"%d", item'), "missing-address", 15, "&item"),
        (("dearest) {", "dearest); {"), "stray-semicolon", 17, "dearest) {"),
        (("dearest = item", "int dearest = item"), "hidden-variable", 18, "+ dearest = item;"),
        (('one bag");\n        break;', 'one bag");\n'), "missing-break", 26, "break;"),
        (("    case 3:", ""), "line-must-change", 28, "case 2: case 3:"),
        (('scanf("%d", &item);', ""), "never-read", 15, '+ scanf("%d", &item);'),
        (("discount(total))", "discount(item))"), "variable", 35, "discount(total)"),
    ],
)
def test_one_slip_gets_its_line_its_cause_and_its_edit_and_costs_one_slip(detail, edits, kind, line, mended):
    result = detail(*edits).programs["till"]
    (finding,) = result.findings
    assert (finding.message, finding.line, result.score) == (WORDS[kind][0], line, 75)
    assert mended in finding.edit


@pytest.mark.parametrize("edits", [REPLACED, (">= 100", "> 100"), ("discount(total))", "discount(item))")])
def test_the_sieve_alone_finds_the_repair_that_the_rounds_alone_find(detail, edits, monkeypatch):
    def findings_without(stage):
        with monkeypatch.context() as patch:
            patch.setattr(f"grader.repair.search._Search.{stage}", lambda *_: [])
            return detail(*edits).programs["till"].findings

    (of_the_sieve,) = findings_without("_extended")
    assert of_the_sieve.edit
    assert findings_without("_sieved") == (of_the_sieve,)


def test_with_too_many_edits_for_one_build_the_likeliest_are_tried(detail, monkeypatch):
    with_all = detail(*REPLACED).programs["till"].findings
    monkeypatch.setattr("grader.repair.proposals._MOST_CHARACTERS", 3000)
    assert detail(*REPLACED).programs["till"].findings == with_all
    monkeypatch.setattr("grader.repair.proposals._MOST_CHARACTERS", -1)
    assert detail(*REPLACED).programs["till"].findings != with_all


def test_two_slips_are_each_told_and_cost_two_fifths(detail):
    result = detail(*REPLACED, "item > dearest", "item < dearest").programs["till"]
    assert ([each.line for each in result.findings], result.score) == ([17, 16], 60)


def test_own_wording_does_not_hide_a_slip_and_is_charged_besides(detail):
    result = detail(*REPLACED, "Items: ", "How many (1-9)? ", "Dearest %d", "Top price: %d").programs["till"]
    assert [(each.verdict, each.line, each.cost) for each in result.findings] == [("wrong", 16, 25), ("format", 12, 10)]


def test_missing_logic_is_not_supplied_and_the_line_where_it_shows_is_given(detail):
    result = detail("total - discount(total)", "total", TILL[TILL.index("int disc") : TILL.index("int main")], "\n" * 7)
    (finding,) = result.programs["till"].findings
    assert (finding.edit, finding.line, finding.is_unexplained) == ("", 35, True)
    assert "where the fault shows" in finding.hint


def test_a_warning_that_has_nothing_to_do_with_the_failure_does_not_lead(detail):
    first, *notes = (
        detail(*REPLACED, "    return 0;\n}\n\n", "    if (total < 100) return 0;\n}\n\n").programs["till"].findings
    )
    assert first.line == 16
    assert [(each.line, each.cost) for each in notes] == [(8, 0)]


def test_each_level_tells_one_thing_more_and_none_a_hidden_case(detail):
    whole = detail(*REPLACED)

    def told(view, **levels):
        seen = view(replace(whole, heading=replace(whole.heading, tell=Tell(**levels)))).programs["till"]
        (finding,) = seen.findings
        assert seen.score == 75 and finding.excerpt and str(SECRET) not in repr(finding)
        return finding.line, "replaced" in finding.message + finding.hint, "+=" in finding.edit

    assert [told(for_student, page=level) for level in ("nothing", "line", "cause", "edit")] == [
        (None, False, False),
        (16, False, False),
        (16, True, False),
        (16, True, True),
    ]
    assert (told(before_the_mark), told(for_student)) == ((16, True, False), (16, True, True))


def test_the_class_page_groups_by_cause_and_what_students_get_follows_the_spec(tmp_path):
    students = {"ann": REPLACED, "bob": (*REPLACED, "int main", "\nint main"), "cy": (">= 100", "> 100")}
    files = {f"class/{name}/till.c": till(*edits) for name, edits in students.items()}
    write(tmp_path, files | {"s.yaml": spec_of(tell={"check": "line"}), "model/till.c": TILL})
    assert grade("class", "--spec", "s.yaml", "--out", "out", cwd=tmp_path).returncode == 0
    (finding,) = results_in(tmp_path / "out")["bob"]["programs"]["till"]["findings"]
    assert (finding["file"], finding["line"]) == ("till.c", 17)
    page = (tmp_path / "out" / "index.html").read_text()
    assert re.findall(r"(\d)×</b><div>(a variable is replaced|a comparison|its output)", page) == [
        ("2", "a variable is replaced"),
        ("1", "a comparison"),
    ]
    said = grade("check", "class/ann", "--spec", "s.yaml", cwd=tmp_path).stdout
    assert "till.c:16" in said and "replaced" not in said and "+=" not in said


def test_each_slip_that_has_words_can_be_proposed():
    proposers = "".join(path.read_text() for path in (ROOT / "grader/repair/slips").glob("*.py"))
    assert [kind for kind in SLIPS if f'"{kind}"' not in proposers] == []


@pytest.mark.parametrize(
    ("old", "new", "line"), [("srand(seed);", "", 11), ("return -1;", "return -2;", 35)], ids=["seed", "constant"]
)
def test_in_the_lab_a_lost_seed_and_a_wrong_returned_constant_get_their_lines(edited, old, new, line):
    assert edited("craps", old, new).findings[0].line == line


@pytest.mark.parametrize("length", [1, 100, 200])
def test_a_repair_does_not_depend_on_where_the_stack_begins(tmp_path, length):
    """That follows from the path of the cache, which holds the host."""
    cache = tmp_path.joinpath(*["c" * length] * 6)
    student = PROGRAMS / "course/mirror/odd-width-loses-middle"
    said = grade("check", "--spec", "mirror", student, env={"XDG_CACHE_HOME": str(cache)}).stdout
    assert "mirror.c:18: a comparison is off at its boundary" in said


def test_an_edit_that_uses_a_closed_file_does_not_spoil_the_search():
    """This program opens two files through one variable, so many edits write to the first after it is closed."""
    task = ROOT / "benchmarks/slips/reorder"
    said = grade("check", "--spec", task / "spec.yaml", task / "class/subtraction-reversed").stdout
    assert "reorder.c:18: two things stand in each other's place" in said


def test_wording_that_is_charged_again_says_what_else_differs():
    said = " ".join(grade("check", ROOT / "submissions/own-wording").stdout.split())
    first, second = said.split("craps.c:9: a prompt is worded differently")
    assert "worded differently too" in second and "worded differently too" not in first
