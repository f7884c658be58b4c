"""Programs that do not build: the slip is named at its line, and a repaired copy is graded."""

import json
from itertools import chain
from random import Random

import pytest
from helpers import grade, write

from grader.lang.diagnostics import Diagnostic
from grader.repair.build_words import Mended
from grader.repair.mending import Mend
from grader.repair.names import name_edits, pasted_edits
from grader.repair.punctuation import comment_edits, punctuation_edits
from grader.repair.spot import spot_of
from grader.words import Setting, words_for

SOURCE = """#include <stdio.h>
#define LIMIT 10

int twice(int number);

int main(void) {
    int count, total = 0;
    scanf("%d", &count);
    for (int i = 1; i <= count; i++) {
        if (i % 2 == 0 && i < LIMIT) {
            total += twice(i);
        } else {
            total += (i + 1) * 3;
        }
    }
    /* the answer */
    printf("Total: %d\\n", total);
    return 0;
}

int twice(int number) {
    return 2 * number;
}
"""
SPEC = {"programs": {"p": {"points": 100, "cases": [
    {"stdin": "1", "transcript": "Total: 6\n"}, {"stdin": "2", "transcript": "Total: 10\n"},
    {"stdin": "3", "transcript": "Total: 22\n"}, {"stdin": "4", "transcript": "Total: 30\n"},
]}}}  # fmt: skip


@pytest.fixture(scope="module")
def graded(tmp_path_factory, mark):
    spec = write(tmp_path_factory.mktemp("unbuilt"), {"s.yaml": json.dumps(SPEC)}) / "s.yaml"

    def run(*edits, **changes):
        source = SOURCE
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in source, old
            source = source.replace(old, new, 1)
        return mark({"p.c": source}, spec, **changes).programs["p"]

    return run


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("total = 0;\n", "total = 0\n\n    // read it\n\n", 7, "a semicolon is missing"),
        ("number);", "number)", 4, "a semicolon is missing"),
        ("1; i <= count;", "1, i <= count,", 9, "not commas"),
        ('"%d", &count', '"%d" count', 8, "a comma is missing"),
        ("3;\n        }\n", "3;\n", 13, "a closing } is missing"),
        ("i++) {", "i++)", 9, "an opening { is missing"),
        ("(i + 1) * 3", "(i + 1 * 3", 13, "a `)` is missing"),
        ("(i % 2 == 0 && i < LIMIT)", "(i % 2 == 0) && (i < LIMIT)", 10, "must stand in round brackets"),
        ("0 && i", "0 and i", 10, "`and` is no operator"),
        ("LIMIT) {", "LIMIT); {", 10, "a semicolon stands where none belongs"),
        ('%d\\n", total', "%d\\n, total", 17, "a quote is never closed"),
        ('"Total: %d\\n"', "\u201cTotal: %d\\n\u201d", 17, "curly quotes"),
        ("total += twice", "Total += twice", 11, "did you mean `total`"),
        ("printf", "pritnf", 17, "did you mean `printf`"),
        ("return 0", "retrun 0", 18, "did you mean `return`"),
        ("main", "Main", 6, "did you mean `main`"),
        ("stdio", "studio", 1, "no header studio.h"),
        ("LIMIT 10", "LIMIT 10;", 2, "no semicolon"),
        ("i < LIMIT", "i < INT_MAX", 10, "needs #include <limits.h>"),
        ("int i = 1", "i = 1", 9, "`i` is used but never declared"),
        ("    return 0;", "    getch();\n    return 0;", 18, "for Windows"),
        ("answer */", "answer", 16, "a comment is never closed"),
    ],
)
def test_a_slip_is_named_at_its_line_and_the_copy_is_graded(graded, old, new, line, said):
    result = graded(old, new)
    first = result.findings[0]
    assert (result.verdict, result.score, first.line) == ("no-build", 0, line)
    assert said in first.message and first.edit
    assert ("builds and is right" in first.hint) == (new != '"%d" count')


def test_several_slips_are_mended_and_the_copys_own_fault_is_told_at_no_further_cost(graded):
    result = graded("total = 0;", "total = 0", "return 0;", "return 0", "i <= count", "i <= count && i < 4")
    first, later = result.findings
    assert "1 more such slip mended, the program builds and passes 3 of 4 cases" in first.hint
    assert (first.cost, later.cost, later.line) == (100, 0, 9)
    assert later.message == "once it builds, a comparison is off at its boundary"


@pytest.mark.parametrize(("more", "score"), [((), 70), (("i <= count", "i <= count && i < 4"), 45)])
def test_a_spec_can_let_the_copy_earn_its_marks_less_a_deduction(graded, more, score):
    result = graded("return 0;", "return 0", *more, deductions={"repaired": 30})
    assert (result.verdict, result.score) == ("no-build", score)


def test_without_a_repair_nothing_is_earned_and_no_semicolon_is_blamed(graded):
    result = graded("total += twice(i);", "total plus twice of i;", deductions={"repaired": 30})
    assert (result.score, result.findings[0].edit) == (0, "")
    assert "semicolon" not in result.findings[0].message


def test_only_the_page_that_comes_with_the_mark_shows_the_edit(tmp_path):
    source = SOURCE.replace("return 2 * number;", "return 2 * number /* <b> */")
    write(tmp_path, {"s.yaml": json.dumps(SPEC), "class/a/p.c": source})
    checked = grade("check", "class/a", "--spec", "s.yaml", "--html", "own.html", cwd=tmp_path).stdout
    assert "p.c:22: a semicolon is missing" in checked and "4 of 4 cases right, once it builds" in checked
    assert grade("class", "--spec", "s.yaml", "--out", "out", cwd=tmp_path).returncode == 0
    edit = "+ return 2 * number; /* &lt;b&gt; */"
    assert edit in (tmp_path / "out/students/a.html").read_text()
    assert edit not in (tmp_path / "own.html").read_text()


MESSAGES = (
    "expected ';' before 'x'",
    "expected declaration or statement at end of input",
    "'total' undeclared (first use in this function)",
    "undefined reference to 'main'",
    "undefined reference to 'getch'",
    "conflicting types for 'twice'",
    "redeclaration of 'count'",
    "lvalue required as left operand of assignment",
    "studio.h: No such file or directory",
)
SCRAPS = (*"{}()[];,\"'#=\\\n\t\u201c\u00a0", "else", "if", "for(", "/*", "getch", "twice(", "#define", "1 ", "")


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_source_each_edit_has_words_and_moves_no_line(seed):
    random = Random(seed)
    proposed = 0
    for _ in range(400):
        source = SOURCE[random.choice((0, 0, random.randrange(len(SOURCE)))) :]
        for _ in range(random.randint(1, 6)):
            at = random.randint(0, len(source))
            source = source[:at] + random.choice(SCRAPS) + source[at + random.choice((0, 1, 9, 400)) :]
        line, column = random.randint(1, source.count("\n") + 1), random.randint(0, 30)
        spot = spot_of("p.c", source, Diagnostic("error", random.choice(MESSAGES), "p.c", line, column=column))
        for edit in chain(pasted_edits(spot), comment_edits(spot), name_edits(spot), punctuation_edits(spot)):
            mend = Mend(edit.applied_to((("p.c", source),)), (edit,), builds=True)
            assert mend.sources[0][1].count("\n") == source.count("\n")
            assert words_for(Mended(mend, spot.error), Setting(None, None, (("p.c", source),))).message
            proposed += 1
    assert proposed > 1000
