"""`grade new` writes a spec that is right as it stands."""

import pytest
from helpers import grade, write

from grader.spec.load import load_spec

LIBRARY = {"area.h": "int area(int);", "area.c": "/* no main() */ int area(int n) { return n * n; }"}
USES_LIBRARY = 'int area(int); printf("%d", area(3));'


@pytest.fixture
def started(tmp_path):
    def start(body, *options, files=None):
        source = f"#include <stdio.h>\nint main(int argc, char **argv) {{ {body} }}"
        write(tmp_path, {"p.c": source} | (files or {}))
        for command in (("new", "fresh", *options), ("validate", "fresh")):
            finished = grade(*command, cwd=tmp_path)
            assert finished.returncode == 0, finished.stdout + finished.stderr
        return load_spec(str(tmp_path / "fresh")).programs[0]

    return start


def test_paired_arguments_and_every_status(started):
    body = 'if (argc < 2) return 1; int c = getchar(); printf("%s %c", argv[1], c);'
    options = ("--input", "a", "--with-args", "-v", "--args", "", "--stdin", "in", "--with-args", "x y")
    program = started(body, "p.c", *options, files={"in": "b"})
    assert program.meaning.mode == "results"
    assert [(case.typed, case.stdin, case.args, case.exit_status) for case in program.cases] == [
        (("a",), None, ("-v",), 0),
        ((), None, (), 1),
        ((), "b", ("x", "y"), 0),
    ]


def test_files_that_are_read_and_written(started):
    body = 'int n; fscanf(fopen("in.txt", "r"), "%d", &n); fprintf(fopen("out.txt", "w"), "  %d\\n\\nend\\n", n + 1);'
    options = ("--file", "in.txt", "--input", "--input", "--with-file", "other/in.txt")
    cases = started(body, "p.c", *options, files={"in.txt": "41\n", "other/in.txt": "6"}).cases
    assert [case.writes for case in cases] == [(("out.txt", f"  {n}\n\nend\n"),) for n in (42, 7)]
    assert cases[0].exit_status is None


def test_a_file_that_is_removed_again_still_needs_a_folder(started):
    assert started('fclose(fopen("tmp", "w")); remove("tmp"); puts("done");', "p.c").scratch


def test_long_output_and_long_input_are_left_out(started, tmp_path):
    body = 'int n; scanf("%d", &n); for (int i = 0; i < n; i++) printf("line %d\\n", i);'
    options = ("--input", "60000", "--input", "2", "--stdin", "big")
    cases = started(body, "p.c", *options, files={"big": "3\n" * 300}).cases
    assert [case.expected is None for case in cases] == [True, False, True]
    assert len((tmp_path / "fresh" / "fresh.yaml").read_text()) < 1000


@pytest.mark.parametrize(
    ("options", "sources"),
    [
        (("p.c", "area.h", "--supplied", "area.c"), ("p.c",)),
        (("p.c", "area.c"), ("p.c", "area.c")),
        (("p.c", "area.c", "--supplied", "area.h"), ("p.c", "area.c")),
        (("area.c", "area.h", "--supplied", "p.c"), ("area.c",)),
    ],
)
def test_whose_files_they_are(started, options, sources):
    assert started(USES_LIBRARY, *options, files=LIBRARY).sources == sources


@pytest.mark.parametrize(
    ("sources", "question"),
    [(("area.c", "area.h"), "do students write area.c"), (("inline.h",), "inline.h defines functions")],
)
def test_it_asks_before_it_gives_a_source_away(tmp_path, sources, question):
    write(tmp_path, LIBRARY | {"p.c": "int main() {}", "inline.h": "static inline int twice(int n) { return 2 * n; }"})
    finished = grade("new", "fresh", "p.c", *sources, cwd=tmp_path)
    assert finished.returncode == 2 and question in finished.stderr and "--supplied" in finished.stderr
    assert not (tmp_path / "fresh").exists()


@pytest.mark.parametrize(
    ("options", "words"),
    [(("--with-args", "a"), "must follow"), (("--supplied", "p.c"), "nothing to write"), ((), "grade new --file")],
)
def test_a_bad_call_says_why(tmp_path, options, words):
    write(tmp_path, {"p.c": '#include <stdio.h>\nint main() { fopen("data.txt", "r"); }'})
    finished = grade("new", "fresh", "p.c", *options, cwd=tmp_path)
    assert finished.returncode == 2 and words in finished.stderr
    assert not (tmp_path / "fresh").exists()
