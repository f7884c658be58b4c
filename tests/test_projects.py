"""Sources under any names, whose header is taken, and data files."""

import pytest
from helpers import grade, ids, write

from grader.errors import SpecError
from grader.spec.load import load_spec

HEADER = "#define FACTOR 2\nint twice(int);\n"
MAIN = '#include <stdio.h>\n#include "twice.h"\nint main(void) { printf("%d", twice(4)); }'
TWICE = '#include "twice.h"\nint twice(int n) { return FACTOR * n; }'
BYTES = bytes(range(256)) + b"\r\n\x1a"
COPY = """#include <stdio.h>
int main(void) {
    FILE *in = fopen("in.bin", "rb"), *out = fopen("out.bin", "wb");
    for (int c; (c = fgetc(in)) != EOF;) fputc(c, out);
    fclose(in), fclose(out);
}"""


@pytest.fixture
def marked(mark, tmp_path):
    def run(files, sources="['*.c']"):
        spec = f"programs: {{p: {{points: 10, sources: {sources}, supplied: [twice.h], cases: [{{transcript: '8'}}]}}}}"
        return mark(files, write(tmp_path, {"s.yaml": spec, "twice.h": HEADER}) / "s.yaml").programs["p"]

    return run


@pytest.mark.parametrize(
    "files",
    [
        {"src/app.c": MAIN, "lib/deep/my maths.c": TWICE},
        {"a.c": MAIN, "b.c": TWICE, "old/b.c": TWICE.replace("*", "-"), "test.c": "int main(void) { return 1; }"},
        {"a.c": MAIN + '\n#include "b.c"', "b.c": TWICE},
        {"one/util.c": MAIN, "two/util.c": TWICE},
    ],
    ids=["folders", "spare files", "included source", "one name twice"],
)
def test_the_sources_that_a_program_needs_are_found(marked, files):
    result = marked(files)
    assert (result.verdict, ids(result)) == ("correct", [])


def test_a_header_among_the_sources_is_the_students_if_there_is_one(marked):
    files, sources = {"a.c": MAIN, "b.c": TWICE}, "[twice.h, '*.c']"
    assert marked(files, sources).verdict == "correct"
    assert marked(files | {"twice.h": HEADER.replace("2", "3")}, sources).verdict == "wrong"


def test_a_header_that_is_only_supplied_wins_unless_the_program_needs_its_own(marked):
    assert ids(marked({"a.c": MAIN, "b.c": TWICE, "twice.h": HEADER.replace("2", "3")})) == []
    files = {"a.c": MAIN, "b.c": TWICE.replace("FACTOR", "TWO")}
    assert ids(marked(files | {"twice.h": HEADER + "#define TWO 2"})) == []
    result = marked(files | {"twice.h": HEADER.replace("FACTOR", "TWO")})
    assert (result.verdict, ids(result)) == ("correct", ["own-header"]) and result.findings[0].look


def test_a_makefile_is_not_run(marked, tmp_path):
    result = marked({"a.c": MAIN, "b.c": TWICE, "Makefile": f"all:\n\ttouch {tmp_path}/made"})
    assert (result.score, result.findings[0].message) == (10, "Makefile is not run")
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(("name", "verdict"), [("main.cpp", "missing"), ("main.c", "no-build")])
def test_cpp_is_named_to_student_and_instructor(marked, name, verdict):
    result = marked({name: "#include <iostream>\nint main() { std::cout << 8; }"})
    assert result.verdict == verdict and "C++" in result.findings[0].message and "C++" in result.findings[0].look


@pytest.mark.parametrize("writes", ["writes_from: due", "name: the model supplies it"])
def test_binary_files_go_in_and_are_compared_byte_for_byte(mark, tmp_path, writes):
    spec = f"model: model\nprograms: {{p: {{points: 10, cases: [{{files_from: given, {writes}}}]}}}}"
    write(tmp_path, {"s.yaml": spec, "model/p.c": COPY, "given/in.bin": BYTES, "due/out.bin": BYTES})
    assert mark({"p.c": COPY}, tmp_path / "s.yaml").programs["p"].verdict == "correct"
    result = mark({"p.c": COPY.replace("fputc(c,", "fputc(c % 200,")}, tmp_path / "s.yaml", repairs=False).programs["p"]
    assert result.verdict == "wrong" and "byte 200 is 0x00, where 0xc8 is due" in result.findings[0].hint


@pytest.mark.parametrize("record", ["struct r one, *r = &one;", "free(strdup(LONG)); struct r *r = malloc(sizeof *r);"])
def test_the_padding_of_a_struct_in_a_file_fails_no_right_program(mark, tmp_path, record):
    source = """#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#define LONG "twenty-seven letters and so"
    struct r { char name[21]; int age; };
    int main(void) { RECORD strcpy(r->name, "Al"); r->age = 9; fwrite(r, sizeof *r, 1, fopen("db", "wb")); }"""
    model = source.replace("RECORD", "struct r *r = &(struct r){0};")
    write(tmp_path, {"s.yaml": "model: model\nprograms: {p: {points: 10, cases: [{input: []}]}}", "model/p.c": model})
    assert mark({"p.c": source.replace("RECORD", record)}, tmp_path / "s.yaml").programs["p"].score == 10


def test_grade_new_keeps_a_binary_file_whole(tmp_path):
    write(tmp_path, {"p.c": COPY, "in.bin": BYTES})
    assert grade("new", "copy", "p.c", "--file", "in.bin", cwd=tmp_path).returncode == 0
    assert (tmp_path / "copy/files/1/in.bin").read_bytes() == BYTES
    assert grade("validate", "--quiet", "copy", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("files_from: absent", "is not a folder"),
        ("files_from: given, files: {a: text}", "under `files` too"),
        ("files: {a: b}, writes: {a/c: d}", "both a file and a folder"),
    ],
)
def test_a_folder_that_cannot_be_used_is_refused(tmp_path, keys, words):
    write(tmp_path, {"s.yaml": f"programs: {{p: {{points: 1, cases: [{{transcript: a, {keys}}}]}}}}", "given/a": "a"})
    with pytest.raises(SpecError, match=words):
        load_spec(str(tmp_path / "s.yaml"))
