"""The reading of C and the edits that are proposed for it, on every labelled program that we have."""

import subprocess

import pytest
from helpers import CLASS, ROOT

from grader.judge.rounding import rounded_as_expected
from grader.lang.statements import parse
from grader.lang.tree import Type
from grader.repair.schema import Schema
from grader.repair.slips import SLIPS, Clues, edits_for
from grader.repair.slips.formats import code_for
from grader.run.recording import Recording
from grader.spec.transcript import Transcript
from grader.spec.values import Case
from grader.text import decode

SOURCES = [*sorted((ROOT / "benchmarks/slips").glob("*/model/*.c")), *sorted(CLASS.glob("ok-*/realcraps.c"))]


@pytest.fixture(scope="module")
def units():
    return [parse("p.c", decode(path.read_bytes())) for path in SOURCES]


def test_every_edit_has_words_and_moves_no_line(units):
    for unit in units:
        edits = edits_for(unit, unit.functions, Clues([]))
        assert len(edits) > 50
        assert {edit.kind for edit in edits} <= set(SLIPS)
        for edit in edits:
            ((_, edited),) = edit.applied_to((("p.c", unit.source),))
            assert edited.count("\n") == unit.source.count("\n"), edit


def test_a_source_with_its_slots_still_compiles(units, tmp_path):
    for number, unit in enumerate(units):
        (tmp_path / f"{number}.c").write_text(Schema([unit]).sources()[0][1])
    compiled = subprocess.run(["gcc", "-w", "-fsyntax-only", *tmp_path.iterdir()], capture_output=True, text=True)
    assert compiled.stderr == ""


@pytest.mark.parametrize(
    "body",
    [
        'int n, size; scanf("%d %d", &n, &size); switch (n) { case 1: printf("%d", size); }',
        'char word[8] = "y"; scanf("%7s", word); puts(word);',
        'for (int i = 0; i < 3; i++) { int seen = getchar(); if (seen > 0) puts("more"); }',
    ],
    ids=["the value of a switch", "an array that is given a text", "a variable from inside a loop"],
)
def test_no_edit_is_proposed_that_would_cost_a_further_build(body, tmp_path):
    unit = parse("p.c", f"#include <stdio.h>\nint main(void) {{ {body} return 0; }}\n")
    schema = Schema([unit])
    for edit in edits_for(unit, unit.functions, Clues([])):
        schema.add(schema.changes_by_slot(edit))
    (tmp_path / "p.c").write_text(schema.sources()[0][1])
    compiled = subprocess.run(["gcc", "-w", "-fsyntax-only", tmp_path / "p.c"], capture_output=True, text=True)
    assert schema.size > 0
    assert compiled.stderr == ""


@pytest.mark.parametrize("odd", ["int f(a, b) int a, b; { return a; }", "#define LOOP for (;;) {\nvoid f() { LOOP } }"])
def test_what_cannot_be_read_is_passed_over(odd):
    unit = parse("p.c", f"int main(void) {{ return 0; }}\n{odd}")
    assert unit.functions[0].declared.name.text == "main"


@pytest.mark.parametrize(
    ("printed", "taken_as"), [("3.53", "3.52"), ("3.51", "3.52"), ("3.54", "3.54"), ("3.521", "3.521"), ("4", "4")]
)
def test_only_a_last_digit_that_is_rounded_the_other_way_is_let_pass(printed, taken_as):
    case = Case("", expected=Transcript(("tip 3.52",)))
    recording = rounded_as_expected(case, Recording(Transcript((f"tip {printed}",)), "exit"))
    assert recording.transcript.screen == f"tip {taken_as}"


@pytest.mark.parametrize(
    ("base", "letters"),
    [("struct point", ""), ("node_t", ""), ("my_float", ""), ("short", "hd"), ("size_t", "zu"), ("long long", "lld")],
)
def test_a_type_is_known_by_its_words_and_not_by_how_its_name_ends(base, letters):
    assert (code_for(Type(base), to_read=True), Type(base).is_number) == (letters, bool(letters))
