"""`grade validate` grades the spec: its results, the lines that it reaches, and the mutants that it catches."""

import re

import pytest
from helpers import grade, write

from grader.cli.authoring.mutants import mutants_of

MODEL = """#include <stdio.h>
int main(void) {
    int mark;
    printf("Mark? ");
    scanf("%d", &mark);
    if (mark == 777) puts("A lucky one");
    if (mark >= 50)
        printf("%d is a pass, %d over\\n", mark, mark - 50);
    else
        printf("%d is a fail\\n", mark);
    return 0;
}
"""
SPEC = "model: model\nprograms:\n  p:\n    points: 1\n    cases:\n      - input: [70]\n      - input: [85]\n"


@pytest.fixture(scope="module")
def weak(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("advice"), {"s.yaml": SPEC, "model/p.c": MODEL})
    return folder, grade("validate", folder / "s.yaml")


def test_advice_is_no_fault(weak):
    _, finished = weak
    assert (finished.returncode, finished.stdout.count("weak")) == (0, 2)


def test_results_are_marked_and_echoes_and_prompts_are_not(weak):
    assert re.search(r"Mark\? *\n +\d+ «?is a pass»?, «\d+» «?over", weak[1].stdout)


def test_unreached_lines_come_with_an_input_that_reaches_them(weak):
    said = weak[1].stdout
    assert re.search(r"p.c:6: if \(mark == 777\).*\n +No case reaches all of it. Try `input: \[777\]`", said)
    assert re.search(r"p.c:10: printf.*\n +No case reaches it. Try `input: \[\d\]`", said)


def test_following_the_advice_catches_every_mutant_that_was_named(weak):
    folder, finished = weak
    assert re.search(r"With `>` for `>=` it passes. Try `input: \[50\]`", finished.stdout)
    suggested = re.findall(r"Try `(.*)`", finished.stdout)
    write(folder, {"better.yaml": SPEC + "".join(f"      - {keys}\n" for keys in suggested)})
    assert "weak" not in grade("validate", folder / "better.yaml").stdout


def test_mutants_leave_comments_strings_includes_and_declarations_alone():
    source = '#include <a-1.h>\n#define N 3\nint f(int *p) { /* 1 < 2 */ int i; puts("a+1"); return p->x; }'
    changes = {(mutant.old, mutant.new) for mutant in mutants_of("f.c", source)}
    assert changes == {("3", "4"), ("3", "2"), ('puts("a+1");', ""), ("return p->x;", "")}


def test_what_only_tidies_up_after_an_exception_need_not_be_reached(tmp_path):
    model = """#include <iostream>
#include <stdexcept>
#include <string>
int main() try {
    int mark;
    std::cin >> mark;
    if (mark > 80) throw std::range_error("high: " + std::to_string(mark));
    std::cout << "Mark " + std::to_string(mark) + "!" << std::endl;
    if (mark == 777) std::cout << "A lucky one";
} catch (const std::exception &error) {
    std::cout << error.what();
}
"""
    spec = SPEC.replace("points: 1", "points: 1\n    sources: [p.cpp]")
    said = grade("validate", write(tmp_path, {"s.yaml": spec, "model/p.cpp": model}) / "s.yaml").stdout
    assert re.findall(r"p.cpp:(\d+): .*\n *No case reaches", said) == ["9"]
