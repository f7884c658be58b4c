"""Leaks, double frees, and files that are not open."""

import pytest
from helpers import grade, ids, write

SPEC = "programs: {p: {points: 10, leaks: fault, scratch: true, cases: [{transcript: hi}]}}"
HEAD = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\nvoid **kept;\n"
FIRST_LINE = 7


@pytest.fixture
def marked(mark, tmp_path):
    def run(body, printed="hi", repairs=True):
        source = f'{HEAD}int main(void) {{ puts("{printed}");\n{body}\nreturn 0; }}'
        return mark({"p.c": source}, write(tmp_path, {"s.yaml": SPEC}) / "s.yaml", repairs).programs["p"]

    return run


@pytest.mark.parametrize(
    "body",
    [
        "free(realloc(malloc(3), 3000));",
        "kept = malloc(8); *kept = malloc(5);",
        "kept = (void **)malloc(64) + 3;",
        "char *volatile local = malloc(8); if (local) exit(0);",
        'FILE *file = fopen("notes", "w"); fputs("never closed", file);',
        "time_t now = 0; localtime(&now);",
        "for (int i = 0; i < 20000; i++) free(malloc(i % 50));",
    ],
)
def test_what_is_freed_reachable_or_the_librarys_is_no_leak(marked, body):
    assert ids(marked(body)) == []


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("kept = malloc(8); kept = NULL;", "1 block of memory, with 8 bytes"),
        ("for (int i = 0; i < 3; i++) kept = calloc(2, 5);", "2 blocks of memory, with 20 bytes"),
        ("void **ring = malloc(8); *ring = malloc(8); *(void **)*ring = ring;", "2 blocks of memory, with 16 bytes"),
        ('if (!strdup("abc")) return 1;', "1 block of memory, with 4 bytes"),
        ('char *line = NULL; size_t n; FILE *f = fmemopen("a", 1, "r"); getline(&line, &n, f); fclose(f);', "1 block"),
    ],
)
def test_a_leak_has_its_count_and_the_line_that_allocated_it(marked, body, message):
    result = marked(body)
    assert (result.verdict, ids(result), result.score) == ("memory", ["leak"], 8)
    assert message in result.findings[0].message and result.findings[0].line == FIRST_LINE


def test_a_leak_in_a_failing_case_is_told(marked):
    leak = marked("kept = malloc(8); kept = NULL;", printed="7").findings[-1]
    assert (leak.id, leak.verdict) == ("leak", "memory")


@pytest.mark.parametrize(
    ("body", "message", "hint"),
    [
        ("kept = malloc(8); free(kept);\nfree(kept);", "the same memory is freed twice", "freed on line 7"),
        ('FILE *file = fopen("no/such", "r");\nfgetc(file);', "a FILE that was never opened", "fopen on line 7"),
        (
            "long *pair = malloc(sizeof pair);\npair[1] = 0; free(pair);",
            "writes outside a block",
            "allocated on line 7",
        ),
        ("FILE *file = NULL;\nfclose(file);", "a FILE that was never opened", "gets its value from fopen"),
        ('FILE *file = fopen("a", "w"); fclose(file);\nfclose(file);', "a FILE is closed twice", "Call fclose once"),
    ],
)
def test_a_double_free_and_a_file_that_is_not_open_have_words_of_their_own(marked, body, message, hint):
    finding = marked(body, repairs=False).findings[0]
    assert message in finding.message and hint in finding.hint and finding.line == FIRST_LINE + 1


def test_a_leak_of_the_teachers_code_is_not_the_students(mark, tmp_path):
    model = "#include <stdlib.h>\nint *make(void) { return calloc(1, 4); }"
    spec = """{model: model, programs: {p: {points: 10, leaks: fault, cases: [{code: 'printf("%d", *make());'}]}}}"""
    write(tmp_path, {"s.yaml": spec, "model/p.c": model})
    assert ids(mark({"p.c": model}, tmp_path / "s.yaml").programs["p"]) == []
    assert "the model leaks in 1 case" in grade("validate", tmp_path / "s.yaml").stdout
