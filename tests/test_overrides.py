"""No override is dropped or misread without a word."""

import pytest
from helpers import grade, results_in, write

from grader.intake.values import Person
from grader.marks import directory, overrides

SPEC = "programs: {p: {points: 10, cases: [{transcript: hi}]}}"
RIGHT = '#include <stdio.h>\nint main() { puts("hi"); }'


@pytest.fixture
def run(tmp_path):
    write(tmp_path, {"s.yaml": SPEC, "c/ann/p.c": RIGHT, "c/bob/p.c": RIGHT})

    def run(files, *options):
        finished = grade("./c", "--spec", "s.yaml", *options, cwd=write(tmp_path, files))
        results = results_in(tmp_path / "reports") if finished.returncode == 0 else {}
        return [each["score"] for each in results.values()], finished.stdout + finished.stderr

    return run


ANN, BOB = "students: {ann: {score: 1}}", "students: {bob: {score: 2}}"


def test_several_files_are_merged_and_remembered(run):
    assert run({"a.yaml": ANN, "b.yaml": BOB}, "--overrides", "a.yaml", "--overrides", "b.yaml")[0] == [1, 2]
    assert run({})[0] == [1, 2]


def test_the_folders_own_file_counts_beside_a_named_one(run, tmp_path):
    run({"a.yaml": ANN}, "--overrides", "a.yaml")
    write(tmp_path, {"reports/overrides.yaml": BOB})
    assert "grade report" in grade("feedback", "--out", "f.zip", cwd=tmp_path).stderr
    assert run({})[0] == [1, 2]


def test_where_files_disagree_the_later_holds_and_that_is_said(run):
    scores, said = run({"reports/overrides.yaml": ANN, "a.yaml": ANN.replace("1", "5")}, "--overrides", "a.yaml")
    assert scores == [5, 10] and "overrides.yaml:1: this `score` of ann was not applied, since a.yaml:1" in said


def test_damaged_results_drop_no_override(run):
    run({"a.yaml": ANN}, "--overrides", "a.yaml")
    scores, said = run({"reports/results.json": "{"})
    assert scores == [1, 10] and "results.json cannot be read" in said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("students:\n  ann:\n    score: +15\n", "overrides.yaml:3: `score` is the final score"),
        ("students:\n  ann:\n    comment: See fix #1\n", "cuts off before “#1”"),
        ("students:\nann:\n  score: 1\n", "unknown key `ann`"),
        ("students:\n  ann:\n    comment: Привет, Анна\n".encode("cp1251"), "guessed to be cp1251"),
    ],
)
def test_what_would_be_misread_gets_a_message(run, text, words):
    assert words in run({"reports/overrides.yaml": text})[1]


def test_an_override_is_flagged_when_the_automatic_score_moves(run):
    assert "has changed" not in run({"reports/overrides.yaml": ANN})[1]
    for _ in range(2):
        assert "it was 10, and is now 20" in run({"s.yaml": SPEC.replace("10", "20")})[1]
    assert "has changed" not in run({"reports/overrides.yaml": ANN.replace("1}", "1, automatic: 20}")})[1]


def test_names_are_looked_up_and_not_searched_for(tmp_path, monkeypatch):
    people = [Person(str(n), f"Sample Student{n}") for n in range(200)]
    entries = "".join(f"  Student{n}, Sample: {{score: 1}}\n" for n in range(200))
    calls, name_forms = [], directory.name_forms
    monkeypatch.setattr(directory, "name_forms", lambda person: calls.append(person) or name_forms(person))
    found, _ = overrides.read_overrides([(tmp_path / "o.yaml", f"students:\n{entries}".encode())], people, 1)
    assert len(found) == 200 and len(calls) == 400


def test_an_export_says_so_if_a_file_of_overrides_is_gone(run, tmp_path):
    run({"a.yaml": ANN}, "--overrides", "a.yaml")
    (tmp_path / "reports/named/a.yaml").unlink()
    assert "a.yaml is gone" in grade("feedback", "--out", "f.zip", cwd=tmp_path).stdout
