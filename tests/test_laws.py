"""The laws of a mark, on real programs: changes that keep behaviour keep the mark, and a fault never raises it."""

import json
import random
import re

import pytest
from disguise import disguised
from helpers import PROGRAMS, write

from grader.cli.authoring.mutants import mutants_of
from grader.repair.edits import with_edits

MARKS = PROGRAMS / "marks"
NEARLY_RIGHT = [
    "count-read-as-data/ignores-count",
    "else-edit-unreadable/else-if",
    "loop-direction/counts-up",
    "missing-else/no-else",
    "no-include-no-repair/with-include",
    "swap-by-value/swaps-copies",
    "zero-for-one-edge-case/fails-only-on-empty",
]
UNUSED = "static int unused_%d(int a, int b) { int s = 0; while (a < b) { s += a * b % 7; a++; } return s; }\n"


def with_a_long_comment(source, draw):
    return f"/* {'so long ' * draw.randrange(5000, 9000)} */\n{source}"


def with_unused_code(source, draw):
    return source + "".join(UNUSED.replace("%d", str(at)) for at in range(draw.randrange(10, 30)))


def with_a_skipped_part(source, draw):
    return source.replace("    return 0;\n}", f'#if 0\n    puts("{draw.random()}"); }}\n#endif\n    return 0;\n}}')


def with_macros(source, draw):
    return "#define READ scanf\n#define DONE 0\n" + source.replace("scanf(", "READ(").replace(
        "return 0;", "return DONE;"
    )


def with_casts(source, draw):
    return re.sub(r"(?m)^(\s+)(printf|puts|scanf)\(", r"\1(void)\2(", source)


def without_includes(source, draw):
    return source.replace("#include <stdlib.h>", "")


def with_other_names(source, draw):
    return disguised(source, (), draw.randrange(1000))


CHANGES = [
    with_a_long_comment, with_unused_code, with_a_skipped_part, with_macros, with_casts, without_includes,
    with_other_names,
]  # fmt: skip


@pytest.fixture
def score_of(mark):
    def score(name, source):
        return mark({"prog.c": source}, MARKS / name.partition("/")[0] / "spec.yaml").programs["prog"].score

    return score


def source_of(name):
    return (MARKS / name.replace("/", "/class/") / "prog.c").read_text()


@pytest.mark.parametrize("name", NEARLY_RIGHT)
def test_the_same_program_gets_the_same_mark(score_of, name):
    source, draw = source_of(name), random.Random(name)
    changed = {change.__name__: change(source, draw) for change in CHANGES}
    scores = {change: score_of(name, text) for change, text in changed.items() if text != source}
    assert scores == dict.fromkeys(scores, score_of(name, source))


@pytest.mark.parametrize("name", NEARLY_RIGHT)
def test_a_further_fault_never_raises_the_mark(score_of, name):
    source = (MARKS / name.partition("/")[0] / "model/prog.c").read_text()
    mutants = list(mutants_of("prog.c", source))
    random.Random(name).shuffle(mutants)
    faults = list({each.line: each for each in mutants}.values())[:4]
    scores = [score_of(name, with_edits((("prog.c", source),), faults[:count])[0][1]) for count in range(1, 5)]
    assert scores == sorted(scores, reverse=True)
    assert scores[-1] < 100


DIGITS = "int digit_sum(int n) { if (n < 0) return digit_sum(-n); return n < 10 ? n : n % 10 + digit_sum(n / 10); }"
LOOP = "int digit_sum(int n) { int s = 0; if (n < 0) n = -n; for (; n > 0; n /= 10) s += n % 10; return s; }"
COPYING = """#include <stdlib.h>
int digit_sum(int n) { int *s = calloc(1, sizeof *s); if (!n) { free(s); return 0; }
    for (n = abs(n); n; n /= 10) *s += n % 10;
    n = *s; free(s); return n; }
"""
LEAKING = COPYING.replace("{ free(s); return 0; }", "return 0;")


@pytest.mark.parametrize("points", [{}, {"points": 1}])
@pytest.mark.parametrize(
    ("keys", "solution", "faulty", "worse"),
    [
        ({"constraints": {"recursive": ["digit_sum"]}}, DIGITS, LOOP, LOOP.replace("if (n < 0) n = -n;", "")),
        ({"leaks": "fault"}, COPYING, LEAKING, LEAKING.replace("return 0;", "return -1;")),
    ],
    ids=["recursion", "leak"],
)
def test_a_wrong_answer_hides_no_other_fault(mark, tmp_path, keys, solution, faulty, worse, points):
    numbers = (0, 7, 10, 99, 123, 4567, 90210, 111111, 808, -45)
    cases = [{"code": f'printf("%d\\n", digit_sum({n}));', **points} for n in numbers]
    spec = {"model": "model", "programs": {"p": {"points": 100, "cases": cases, **keys}}}
    write(tmp_path, {"spec.yaml": json.dumps(spec), "model/p.c": solution})
    scores = [mark({"p.c": source}, tmp_path / "spec.yaml").programs["p"].score for source in (faulty, worse)]
    assert 100 > scores[0] >= scores[1]
