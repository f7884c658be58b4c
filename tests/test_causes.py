"""Real programs whose failures must be told apart, or joined, on evidence. The order of cases plays no part."""

import json
from random import Random

import pytest
from helpers import PROGRAMS, ids, write

from grader.marks.totals import final_score

HEAD = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"


def marked(mark, name):
    folder = PROGRAMS / "causes" / name
    return mark(
        {path.name: path.read_text() for path in folder.glob("*.c")}, folder / "spec.yaml", repairs=False
    ).programs


def test_one_runaway_case_costs_one_slip(mark):
    result = marked(mark, "case-order")["p"]
    assert (result.score, result.cases_passed, ids(result)) == (75, 17, ["too-much-memory"])


def test_unrelated_crashes_are_each_charged_with_their_own_cause(mark):
    programs = marked(mark, "unrelated-crashes")
    assert [(each.score, each.findings[0].message.partition(": ")[2]) for each in programs.values()] == [
        (37.5, "a NULL pointer is used"),
        (37.5, "the stack runs out"),
    ]


def test_a_crash_on_a_copied_line_is_charged_once(mark, tmp_path):
    program = {"points": 50, "cases": [{"stdin": str(n), "transcript": "done"} for n in range(8)]}
    write(tmp_path, {"s.yaml": json.dumps({"programs": {"a": program, "b": program}})})
    source = HEAD + "int main() {\nint *p = NULL;\nif (getchar() == '1')\n*p = 1;\nputs(\"done\");\n}"
    assert final_score(mark({"a.c": source, "b.c": "\n" + source}, tmp_path / "s.yaml")) == 87.5


def test_a_broken_function_is_told_beside_the_failure_and_not_charged_on_top(mark):
    result = marked(mark, "broken-function-untold")["p"]
    assert [(each.message, each.cost) for each in result.findings] == [
        ("its output differs: its numbers are too low", 100),
        ("area(4, 5) returns 9 instead of 20", 0),
    ]


def test_a_memory_error_is_not_blamed_for_a_case_in_which_it_does_not_happen(mark):
    result = marked(mark, "memory-blamed-for-other-case")["prog"]
    assert [(each.id, each.given) for each in result.findings] == [
        ("output-differs", "input.txt holds:\ntree"),
        ("overflow", ""),
    ]


FAULTS = ("for (;;);", "pause();", 'for (;;) puts("x");', "abort();", "n++;", "*(volatile int *)0 = 1;")


@pytest.mark.parametrize("seed", range(2))
def test_the_order_of_a_specs_cases_changes_nothing(mark, tmp_path, seed):
    chance = Random(seed)
    faults = "".join(f"if (n == {n}) {{ {chance.choice(FAULTS)} }}\n" for n in chance.sample(range(12), 5))
    source = f'{HEAD}int main() {{ int n; scanf("%d", &n);\n{faults}printf("%d\\n", 2 * n); }}'
    cases = [{"stdin": str(n), "transcript": str(2 * n), "hidden": n > 9} for n in range(12)]
    seen = set()
    for _ in range(2):
        chance.shuffle(cases)
        spec = {"limits": {"cpu_seconds": 0.3, "output_kb": 4}, "programs": {"p": {"points": 100, "cases": cases}}}
        result = mark({"p.c": source}, write(tmp_path, {"s.yaml": json.dumps(spec)}) / "s.yaml").programs["p"]
        seen.add((result.score, result.cases_passed, tuple(ids(result))))
    ((_, passed, _),) = seen
    assert passed == 7
