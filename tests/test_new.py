"""`grade new` writes a spec that is right as it stands."""

import pytest
from helpers import grade, results_in, write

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


READS = """#include <stdio.h>
int main(int argc, char **argv) {
    FILE *file = fopen(argc > 1 ? argv[1] : "data/words.txt", "r");
    long size = 0;
    if (!file) return puts("cannot open"), 1;
    while (fgetc(file) != EOF) size++;
    while (argc > 2 && getchar() != EOF) size++;
    printf("%ld\\n", size);
}"""


def test_a_file_is_put_where_the_model_looks_for_it(tmp_path):
    write(tmp_path, {"p.c": READS, "data/words.txt": "pear\n"})
    cases = ["--args", "", "--args", "words.txt", "--args", "nowhere.txt"]
    finished = grade("new", "a", "p.c", *cases, "--file", "data/words.txt", cwd=tmp_path)
    assert "There is no nowhere.txt" in finished.stdout
    first, second, third = load_spec(str(tmp_path / "a")).programs[0].cases
    assert (list(dict(first.files)), list(dict(second.files))) == (["data/words.txt"], ["words.txt"])
    assert [case.expected.screen for case in (first, second, third)] == ["5\n", "5\n", "cannot open\n"]


def test_the_failure_to_open_a_file_that_was_forgotten_is_not_recorded(tmp_path):
    write(tmp_path, {"p.c": READS, "a.txt": "a", "b.txt": "b"})
    for words in ("b.txt", ""):
        finished = grade("new", "a", "p.c", "--args", "a.txt", "--args", words, "--file", "a.txt", cwd=tmp_path)
        assert finished.returncode == 2 and "which it is not given" in finished.stderr


def test_large_data_stays_in_files_beside_the_spec(tmp_path):
    write(tmp_path, {"p.c": READS, "books/one.txt": "a few words\n" * 230_000, "books/two.txt": "word\n" * 9000})
    cases = ["--args", "books/one.txt", "--stdin", "books/two.txt", "--with-args", "books/two.txt too"]
    assert grade("new", "a", "p.c", *cases, "--file", "books", cwd=tmp_path).returncode == 0
    assert (tmp_path / "a/a.yaml").stat().st_size < 1000
    assert [case.expected.screen for case in load_spec(str(tmp_path / "a")).programs[0].cases] == [
        "2760000\n",
        "90000\n",
    ]
    assert grade("check", "p.c", "--spec", "a", cwd=tmp_path).returncode == 0


def test_supplied_files_keep_their_folders(tmp_path):
    main = '#include <stdio.h>\n#include <lib/n.h>\nint main(void) { printf("%d", N); }'
    write(tmp_path, {"p.c": main, "lib/n.h": "#define N 4"})
    assert grade("new", "a", "p.c", "lib/n.h", cwd=tmp_path).returncode == 0
    assert (tmp_path / "a/model/lib/n.h").exists() and grade(
        "check", "p.c", "--spec", "a", cwd=tmp_path
    ).returncode == 0


def test_a_bundled_assignment_is_copied_whole(tmp_path):
    assert grade("new", "lab", "--copy", "craps-lab", cwd=tmp_path).returncode == 0
    assert grade("check", "lab/craps-lab/model", "--spec", "lab/craps-lab.yaml", cwd=tmp_path).returncode == 0
    assert "did you mean `craps-lab`" in grade("new", "other", "--copy", "craps", cwd=tmp_path).stderr


def test_a_regrade_keeps_to_the_copy_of_the_default_assignment(tmp_path, small_class):
    grade("new", "lab", "--copy", "craps-lab", cwd=tmp_path)
    spec = tmp_path / "lab/craps-lab.yaml"
    spec.write_text(spec.read_text().replace("points: 40", "points: 50"))
    for naming, most in ((["--spec", spec], 110), ([], 110), (["--spec", "craps-lab"], 100)):
        assert grade(small_class, *naming, cwd=tmp_path).returncode == 0
        assert results_in(tmp_path / "reports")["ok-do-while"]["max_score"] == most
