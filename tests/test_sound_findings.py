"""Real programs with a fault that is easily missed or misnamed, and correct ones that look like them."""

import json

import pytest
from helpers import PROGRAMS, ids, write

HEAD = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"


@pytest.fixture
def graded(mark, tmp_path):
    """Grades a source on pairs of input and output."""

    def run(source, cases, spec=None, **keys):
        program = {"points": 100, "cases": [{"stdin": a, "transcript": b} for a, b in cases], **keys}
        write(tmp_path, {"s.yaml": json.dumps({"programs": {"p": program}, **(spec or {})})})
        return mark({"p.c": HEAD + source}, tmp_path / "s.yaml").programs["p"]

    return run


@pytest.mark.parametrize(
    ("name", "verdict", "words", "line"),
    [
        ("unset-index-scores-full", "memory", "`used` is read before it has a value", 7),
        ("unset-index-called-bad-address", "memory", "`to` is read before it has a value", 6),
        ("filler-byte-is-format", "memory", "it prints characters that were never given a value", None),
        ("unset-array-tail-scores-full", "memory", "is read before it has a value", 8),
        ("unset-bool-by-typedef", "memory", "`done` is read before it has a value", 11),
        ("scanf-format-called-unset", "wrong", "a format of scanf does not fit the input", 4),
        ("unset-text-called-overflow", "memory", "`word` was never given a value: the input had ended", 5),
        ("gets-needs-include", "correct", "use fgets", 4),
        ("false-missing-semicolon", "no-build", "else takes no condition", 7),
    ],
)
def test_the_one_finding_is_the_real_fault(mark, name, verdict, words, line):
    folder = PROGRAMS / "causes" / name
    files = {path.name: path.read_text() for path in folder.glob("*.c")}
    (result,) = mark(files, folder / "spec.yaml").programs.values()
    (finding,) = result.findings
    assert (result.verdict, finding.line) == (verdict, line)
    assert words in finding.message


@pytest.mark.parametrize(
    ("definition", "due", "returned"),
    [
        ("bool f(int n) { return n > 1000; }", 1, None),
        ("typedef char tiny; static tiny f(int n) { return n + 2; }", -118, None),
        ("unsigned char f(int n) { return n + 2; }", 138, None),
        ("short f(int n) { return n * 100; }", -24288, None),
        ("bool f(int n) { return n < 1000; }", 1, 0),
        ("int f(int n) { return 257; }", 1, 257),
    ],
)
def test_a_function_is_read_as_the_type_that_it_returns(graded, definition, due, returned):
    spec = {"functions": {"f": {"calls": [{"args": [5000], "returns": due}]}}}
    result = graded(definition + 'int main() { f(1); puts("ok"); }', [("", "ok")], spec, requires=["f"])
    messages = [] if returned is None else [f"f(5000) returns {returned} instead of {due}"]
    assert [each.message for each in result.findings] == messages


@pytest.mark.parametrize(
    ("body", "given", "printed"),
    [
        ('struct { char c; long n; } a, b; a.c = 1; a.n = 2; b = a; if (b.c == 1) puts("ok");', "", "ok"),
        ('struct { unsigned a : 1, b : 7; } s; s.b = 127; if (s.b == 127) puts("ok");', "", "ok"),
        (
            "char a[40], b[40]; bool any = false; fgets(a, 40, stdin); memcpy(b, a, 40);"
            "for (int i = 0; b[i]; i++) { if (b[i] != 'x') putchar(b[i]); any = true; } return !any;",
            "ª þ ¾ ê\n",
            "ª þ ¾ ê",
        ),
        ('char a[9], b[9]; a[0] = 0; for (int i = 0; i < 9; i++) b[i] = a[i]; printf("ok%s", b);', "", "ok"),
        ('unsigned char b; scanf("%hhu", &b); if (b == 7) return 1; puts("ok");', "254", "ok"),
        ('char b[4]; memset(b, 0xfe, 4); for (int i = 0; i < 4; i++) if (b[i] == 1) return 1; puts("ok");', "", "ok"),
        ('int n; scanf("%d", &n); if (n < 0) printf("%d", n);', "-2", "-2"),
        ('int n; scanf("%d", &n); if (n < 0) printf("%d", n);', "-16843010", "-16843010"),
        ('struct { bool set; int n; } a, b; a.set = false; b = a; if (!b.set) puts("ok");', "", "ok"),
        ("struct { char c; short n; } s; s.c = 'a'; s.n = 0x6362; fwrite(&s, 4, 1, stdout);", "", "a\0bc"),
    ],
)
def test_a_correct_program_that_looks_as_if_it_read_unset_memory_is_correct(graded, body, given, printed):
    result = graded(f"int main() {{ {body} }}", [(given, printed)])
    assert (result.verdict, result.score) == ("correct", 100)


def test_a_byte_like_the_filler_that_the_program_means_to_print_is_no_memory_error(graded):
    assert graded('int main() { printf("ok \\xfe"); }', [("", "ok")]).verdict in ("format", "wrong")


def test_the_filler_is_not_the_students_output_where_only_numbers_count(graded):
    source = "int main() { char s[9]; s[0] = 55; s[2] = 0; puts(s); }"
    assert ids(graded(source, [("", "7")], meaning="numbers")) == ["unset-variable"]


def test_a_scanf_that_reads_nothing_is_no_fault_in_itself(graded):
    source = 'int main() { int n; char s[9];\nif (scanf("%d %*d %8[^]%]", &n, s) == 2)\nreturn n > 0;\nputs("none"); }'
    assert ids(graded(source, [("", "none"), ("x", "none"), ("1 2", "none")])) == []


SPINS = """#include <signal.h>
#include <sys/times.h>
int main() {
    int milliseconds = 0;
    scanf("%d", &milliseconds);
    struct tms used;
    do {
        for (volatile int i = 0; i < 100000; i++) continue;
        times(&used);
    } while (10 * (used.tms_utime + used.tms_stime) < milliseconds);
    puts("done");
}"""


@pytest.mark.parametrize(
    ("milliseconds", "id", "passed"), [((0, 60, 61, 62, 450, 451), "too-slow", 4), ((0, 99999), "endless-loop", 1)]
)
def test_too_slow_is_told_apart_from_endless(graded, milliseconds, id, passed):
    result = graded(SPINS, [(str(each), "done") for each in milliseconds], {"limits": {"cpu_seconds": 0.3}})
    assert (ids(result), result.cases_passed) == ([id], passed)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("int main() { return 0； }", "Type a plain `;`"),
        ("int main() { return １; }", "Type a plain `1`"),
        ("int main() { return 1 – 1; }", "Type a plain `-`"),
        ("int main() { return\u3000 0; }", "looks like a space"),
        ('int main() { puts\u200b("ok"); }', "character 18 of this line, and cannot be seen"),
        ('int main() { ｐuts("ok"); }', "Type a plain `p`"),
        ('int main() { puts("ok”); }', "curly quotes"),
        ('int main() { puts("it’s ok); }', "a quote is never closed"),
        ('int main() { int größe = 0; puts("；") }', "a semicolon is missing"),
        ('int main() { \u200bputs("ok"); }', "character 14 of this line, and cannot be seen"),
        ('#include "io.h"', "cannot find the included file io.h"),
        ("#include <Windows.h>", "`Windows.h` comes with some compilers for Windows"),
        ('int main() { int n; scanf_s("%d", &n); }', "without the _s"),
        ("int main() { __int64 n; }", "Use long long"),
        ("int main() { getch(); }", "use getchar()"),
    ],
)
def test_what_was_pasted_or_written_for_windows_is_named(graded, line, words):
    finding = graded(line, [("", "ok")]).findings[0]
    assert (finding.verdict, finding.line) == ("no-build", 5)
    assert words in f"{finding.message} {finding.hint}"


@pytest.fixture
def with_files(mark, tmp_path):
    """Grades the body of a program that must copy the number in `in` to `out`."""

    def run(body):
        case = {"transcript": "ok", "files": {"in": "7"}, "writes": {"out": "7"}}
        write(tmp_path, {"s.yaml": json.dumps({"programs": {"p": {"points": 100, "cases": [case]}}})})
        source = f'{HEAD}int main() {{ int n = 0; FILE *f;\n{body}\nputs("ok"); }}'
        return mark({"p.c": source}, tmp_path / "s.yaml").programs["p"]

    return run


COPY = 'f = fopen("in", "{}");\nfscanf(f, "%d", &n); fclose(f);\nf = fopen("out", "{}"); {}\nfprintf(f, "%d", n);'


@pytest.mark.parametrize(
    ("body", "line"),
    [
        (COPY.format("r", "r", ""), 8),
        (COPY.format("r", "rw", "if (!f) return 1;"), 8),
        (COPY.format("w", "w", ""), 6),
    ],
)
def test_a_file_that_is_opened_in_the_wrong_mode_is_the_first_finding(with_files, body, line):
    finding = with_files(body).findings[0]
    assert (finding.verdict, finding.line) == ("wrong", line)
    assert "opened in the wrong mode" in finding.message


@pytest.mark.parametrize(
    "body",
    [
        COPY.format("r", "w", ""),
        COPY.format("r+", "a+", ""),
        COPY.format("r", "w", 'if (!f) f = fopen("in", "r");'),
        COPY.format("r", "w", '{ FILE *f = fopen("in", "r"); fclose(f); }'),
    ],
)
def test_right_modes_get_no_finding(with_files, body):
    assert ids(with_files(body)) == []
