"""What an instructor can say about one case: any text, any order, exact, a function that accepts, and Ctrl-D."""

import sys

import pytest
from helpers import differing_line, grade, write

from grader.errors import SpecError
from grader.spec.load import load_spec


def program(body):
    return f"#include <stdio.h>\nint main(void) {{\n{body}\nreturn 0;\n}}\n"


def marked(mark, tmp_path, spec, body, **files):
    write(tmp_path, {"s.yaml": spec} | {f"{name}.py": text for name, text in files.items()})
    return mark({"p.c": program(body)}, tmp_path / "s.yaml").programs["p"]


def test_an_exact_case_fails_on_wording_while_the_others_do_not(mark, tmp_path):
    spec = """programs: {p: {points: 100, cases: [
        {stdin: "1", transcript: "Twice: 2\\n", exact: true},
        {stdin: "2", transcript: "Twice: 4\\n"}, {stdin: "3", transcript: "Twice: 6\\n"}]}}"""
    result = marked(mark, tmp_path, spec, 'int n; scanf("%d", &n); printf("Double %d\\n", 2 * n);')
    assert (result.verdict, result.cases_passed) == ("wrong", 2)
    assert "every character counts" in result.findings[0].hint


def test_the_excerpt_shows_the_lines_as_they_were_printed(mark, tmp_path):
    spec = 'programs: {p: {points: 1, any_order: true, cases: [{transcript: "a 1\\nb 2\\nc 3\\n"}]}}'
    (finding,) = marked(mark, tmp_path, spec, 'puts("c 3\\nb 2\\na 7");').findings
    assert (finding.excerpt.printed.lines, differing_line(finding.excerpt.printed)) == (("c 3", "b 2", "a 7"), "a 7")


FACTORS = """programs: {p: {points: 10, accept: "checks.py:factors", cases: [
    {stdin: "12", transcript: "2 6\\n"}, {stdin: "30", transcript: "2 15\\n", hidden: true}]}}"""
CHECKS = """
def factors(answer):
    one, other = map(int, answer.printed.split())
    if 1 in (one, other):
        return f"1 does not count as a factor of {answer.input}"
    return one * other == int(answer.input)
"""


@pytest.mark.parametrize(
    ("printed", "verdict", "quote", "asks"),
    [
        ('"%d 3\\n", n / 3', "correct", None, None),
        ('"%d 5\\n", n / 3', "wrong", "", False),
        ('"%d 1\\n", n', "wrong", "1 does not count as a factor of 12", False),
        ('"%d %d\\n", n == 12 ? 3 : 1, n == 12 ? 4 : n', "wrong", "", False),
        ('"many %d\\n", n', "wrong", "", True),
    ],
)
def test_a_function_accepts_any_valid_answer(mark, tmp_path, printed, verdict, quote, asks):
    result = marked(mark, tmp_path, FACTORS, f'int n; scanf("%d", &n); printf({printed});', checks=CHECKS)
    assert result.verdict == verdict
    for finding in result.findings:
        assert (finding.id, finding.quote, "could not read" in finding.look) == ("answer-refused", quote, asks)


def test_a_fault_in_the_function_is_no_zero(mark, tmp_path):
    checks = "def factors(answer):\n    return answer.printed == answer.expected or misspelt\n"
    result = marked(mark, tmp_path, FACTORS, 'puts("3 4");', checks=checks)
    assert (result.verdict, result.score) == ("error", None)
    assert "checks.py:2: NameError" in result.findings[0].message


@pytest.mark.parametrize(
    ("checks", "said"),
    [
        ("def factors(answer):\n    assert answer.printed\n", "refuses the expected answer itself"),
        ("def factor(answer): return True\n", "did you mean `factor`"),
        ("def factors(:\n", "SyntaxError"),
    ],
)
def test_a_function_that_cannot_serve_is_refused_before_anything_is_graded(tmp_path, checks, said):
    finished = grade("validate", write(tmp_path, {"s.yaml": FACTORS, "checks.py": checks}) / "s.yaml")
    assert (finished.returncode, said in finished.stderr) == (2, True)


def test_the_kit_keeps_the_terms(tmp_path):
    spec = FACTORS.replace("cases: [", 'cases: [{stdin: "4", transcript: "2\\n2\\nok\\n", any_order: {to: -1}}, ')
    body = 'int n; scanf("%d", &n); if (n == 4) puts("ok\\n2\\n2"); else printf("%d 3\\n", n / 3);'
    write(tmp_path, {"s.yaml": spec, "checks.py": CHECKS, "work/p.c": program(body)})
    assert grade("kit", "--spec", "s.yaml", "--out", "kit.pyz", cwd=tmp_path).returncode == 0
    (tmp_path / "checks.py").unlink()
    assert grade("work", command=[sys.executable, "-I", "kit.pyz"], cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("any_text: '*'", "is not in this case's `transcript`"),
        ("any_order: {from: 3, to: 2}", "line 3 comes after line 2"),
        ("any_order: {from: 0}", "no line 0"),
        ("accept: none.py:f", "does not exist"),
        ("accept: checks.py", "a Python file and a function in it"),
        ("accept: 'checks.py:f', exact: true", "decides alone"),
        ("ctrl_d: true", r"must be \[\[\^D\]\]"),
        ("ctrl_d: true, stdin: x", "for typed input"),
    ],
)
def test_terms_that_make_no_sense_are_refused_with_their_line(tmp_path, keys, said):
    write(tmp_path, {"s.yaml": f"programs:\n  p: {{points: 1, cases: [{{transcript: a, {keys}}}]}}", "checks.py": ""})
    with pytest.raises(SpecError, match=rf"s\.yaml:2.*{said}"):
        load_spec(str(tmp_path / "s.yaml"))


TOTAL = 'int n, sum = 0; while (printf("Next: "), scanf("%d", &n) == 1) sum += n; printf("\\nTotal %d\\n", sum);'


def test_a_dialogue_ends_with_ctrl_d(mark, tmp_path):
    write(tmp_path, {"p.c": program(TOTAL)})
    refused = grade("new", "total", "p.c", "--input", 3, cwd=tmp_path)
    assert "--with-ctrl-d" in refused.stderr
    inputs = ("--input", 3, 4, "--with-ctrl-d", "--input", "--with-ctrl-d", "--input", 9, "--with-ctrl-d")
    assert grade("new", "total", "p.c", *inputs, cwd=tmp_path).returncode == 0
    spec = tmp_path / "total" / "total.yaml"
    assert "Next: [[^D]]" in spec.read_text()

    def result(*edit):
        return mark({"p.c": program(TOTAL.replace(*edit))}, spec).programs["p"]

    assert result("== 1", "!= EOF").verdict == "correct"
    assert result("Next: ", "A number, or Ctrl-D? ").verdict == "format"
    assert result("sum += n", "sum = n").findings[0].replay == "run ./p and type 3, 4, Ctrl-D"
    assert result(" == 1", "").verdict == "wrong"


def test_without_the_key_the_two_characters_are_typed(tmp_path):
    write(tmp_path, {"s.yaml": 'programs: {p: {points: 1, cases: [{transcript: "[[^D]]"}]}}'})
    assert load_spec(str(tmp_path / "s.yaml")).programs[0].cases[0].typed == ("^D",)


def test_a_reference_sees_ctrl_d_as_the_end_of_input(tmp_path):
    reference = (
        "from grader.api import Reference\nreference = Reference()\n@reference.program()\ndef p(run):\n"
        "    try:\n        while True: run.ask('> ')\n    except EOFError:\n        run.print('end')\n"
    )
    case = '{ctrl_d: true, transcript: "> [[1]]\\n> [[^D]]\\nend\\n"}'
    spec = "reference: r.py\nprograms: {p: {points: 1, cases: [" + case + "]}}"
    finished = grade("validate", write(tmp_path, {"s.yaml": spec, "r.py": reference}) / "s.yaml")
    assert finished.returncode == 0, finished


def test_ctrl_d_is_refused_for_piped_input(tmp_path):
    write(tmp_path, {"p.c": program(TOTAL), "in.txt": "1"})
    finished = grade("new", "total", "p.c", "--stdin", "in.txt", "--with-ctrl-d", cwd=tmp_path)
    assert (finished.returncode, "typed input" in finished.stderr) == (2, True)
