"""An output folder is one assignment's whole record, wherever it is and whichever release wrote it."""

import json
import shutil
import subprocess

import pytest
from helpers import GRADE, ROOT, grade, model, results_in, snapshot, write

SPEC = "late: {due: 2026-03-02, per_day: 10}\nprograms: {p: {points: 10, cases: [{transcript: hi}]}}\n"
RIGHT = '#include <stdio.h>\nint main() { puts("hi"); }'
TABLE = "id,points,reason\nann,-3,No comments\n"
RUN = ("./class", "--spec", "lab1.yaml")
TOKYO = {"TZ": "Asia/Tokyo"}


def scores(folder):
    return {id: each["score"] for id, each in results_in(folder).items()}


def said(folder, *arguments, env=None):
    finished = grade(*arguments, cwd=folder, env=env)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


@pytest.fixture
def course(tmp_path):
    """Ann has 7 by a table, and Bob 5 by an override. Both files stand outside the output folder."""
    files = {"lab1.yaml": SPEC, "class/ann/p.c": RIGHT, "class/bob/p.c": RIGHT}
    folder = write(tmp_path / "course", files | {"mail.csv": TABLE, "more.yaml": "students: {bob: {score: 5}}"})
    said(folder, *RUN, "--adjust", "mail.csv", "--overrides", "more.yaml")
    return folder


MARKED = {"ann": 7, "bob": 5}


def test_the_folder_gives_the_same_marks_alone_and_beside_strangers_of_the_same_names(course, tmp_path):
    archive = write(tmp_path / "archive", {"mail.csv": "id,points,reason\nann,-9,Of another lab\n"})
    shutil.move(course / "reports", archive / "reports")
    assert "mail.csv may be another assignment's" in said(archive, "report")
    assert scores(archive / "reports") == MARKED

    shutil.move(archive / "reports", course / "reports")
    write(course, {"mail.csv": TABLE.replace("-3", "-1")})
    said(course, *RUN)
    assert scores(course / "reports") == MARKED | {"ann": 9}


def test_it_is_the_copy_that_counts_and_that_is_deleted(course):
    (course / "mail.csv").unlink()
    assert "delete named/mail.csv" in said(course, *RUN) and "is gone" not in said(course, *RUN)
    assert scores(course / "reports") == MARKED
    write(course, {"reports/named/mail.csv": TABLE.replace("-3", "-2")})
    assert "kept as" not in said(course, "report") and scores(course / "reports")["ann"] == 8
    (course / "reports/named/mail.csv").unlink()
    assert "no longer apply" in said(course, "report") and scores(course / "reports")["ann"] == 10


def test_an_edited_copy_is_kept_when_its_original_changes_too(course):
    write(course, {"reports/named/mail.csv": TABLE.replace("-3", "-2")})
    said(course, "report")
    write(course, {"mail.csv": TABLE.replace("-3", "-1")})
    assert "mail.changed-1.csv" in said(course, "report") and scores(course / "reports")["ann"] == 9
    assert "-2" in (course / "reports/named/mail.changed-1.csv").read_text()


def test_a_file_that_is_used_again_for_the_next_lab_does_not_reach_the_last(course):
    write(course, {"lab2.yaml": SPEC, "mail.csv": "id,points,reason\nann,-9,Of lab 2\n"})
    said(course, "./class", "--spec", "lab2.yaml", "--out", "second", "--adjust", "mail.csv")
    write(course, {"mail.csv": "id,points,reason\nann,-8,Of lab 2\n"})
    said(course, "report", "second")
    said(course, *RUN)
    assert (scores(course / "reports"), scores(course / "second")) == (MARKED, {"ann": 2, "bob": 10})


def test_a_moved_folder_keeps_its_table_beside_a_new_one_of_that_name_and_its_rules_beside_next_years(course, tmp_path):
    other = write(tmp_path / "other", {"mail.csv": "id,points,reason,item\nann,-1,Long lines,long\n"})
    shutil.move(course / "reports", other / "last-year")
    said(other, "report", "last-year", "--adjust", "mail.csv")
    write(other, {"lab1.yaml": SPEC.replace("2026", "2027") + "rubric: {long: {points: -5, reason: Long lines}}"})
    assert "may be another assignment's" in said(other, "report", "last-year")
    assert scores(other / "last-year")["ann"] == 6


def test_tables_of_one_name_from_two_places_and_one_from_a_pipe_all_count(course):
    write(course, {"cy/mail.csv": "id,points,reason\nann,-1,Long lines\n"})
    command = [*GRADE, "report", "--adjust", "cy/mail.csv", "--adjust", "/dev/stdin"]
    subprocess.run(command, cwd=course, input=b"id,points,reason\nann,-2,Piped\n", check=True, capture_output=True)
    said(course, *RUN)
    assert scores(course / "reports")["ann"] == 4


OTHER_PROGRAM = "programs: {q: {points: 10, cases: [{transcript: ho}]}}\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [("lab2.yaml", SPEC), ("week2/lab1.yaml", SPEC), ("lab1.yaml", OTHER_PROGRAM), ("lab1.yaml", f"name: two\n{SPEC}")],
)
def test_another_assignment_neither_inherits_nor_destroys_a_decision(course, name, text):
    before = snapshot(write(course, {name: text}))
    for _ in range(2):
        finished = grade("./class", "--spec", name, cwd=course)
        assert finished.returncode == 2 and "--out" in finished.stderr
    assert snapshot(course) == before


def test_the_folder_knows_its_assignment_without_its_results(course):
    (write(course, {"lab2.yaml": SPEC}) / "reports/results.json").unlink()
    assert grade("./class", "--spec", "lab2.yaml", cwd=course).returncode == 2


def test_results_about_which_nobody_has_decided_make_way(tmp_path):
    write(tmp_path, {"lab1.yaml": SPEC, "lab2.yaml": SPEC, "class/ann/p.c": RIGHT, "class/bob/p.c": RIGHT})
    said(tmp_path, *RUN)
    said(tmp_path, "similar")
    assert "as before" not in said(tmp_path, "./class", "--spec", "lab2.yaml")
    assert "similar.html" not in (tmp_path / "reports/index.html").read_text()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("lab1.yaml", f"title: Greetings\n{SPEC}"),
        ("lab1.yaml", SPEC.replace("{transcript: hi}", "{args: [x], transcript: hi}")),
        ("specs/lab1.yaml", SPEC),
        ("first.yaml", SPEC),
    ],
)
def test_a_spec_that_is_edited_moved_or_renamed_keeps_its_decisions(course, name, text):
    (course / "lab1.yaml").unlink()
    assert "Every mark is as before" in said(write(course, {name: text}), "./class", "--spec", name)
    assert scores(course / "reports") == MARKED


def test_the_instructor_can_say_that_it_is_the_same_assignment_but_not_that_another_is(course):
    write(course, {"lab2.yaml": SPEC})
    assert grade("report", "--spec", "lab2.yaml", cwd=course).returncode == 2
    said(write(course, {"lab1.yaml": f"name: greetings\n{SPEC}"}), "report", "--spec", "lab1.yaml")
    said(course, *RUN)
    assert scores(course / "reports") == MARKED


def test_a_settled_claim_needs_no_spec_once_it_is_worked_out(tmp_path):
    course = tmp_path / "course"
    for part in ("specs", "reference"):
        shutil.copytree(ROOT / part, course / part)
    spec = (course / "specs/craps-lab.yaml").read_text().replace("name: craps-lab", "name: ours")
    files = {"specs/craps-lab.yaml": spec, "class/a/realcraps.c": model("realcraps"), "class/b/x.c": ""}
    write(course, files | {"reports/overrides.yaml": "students: {a: {claim: {seed: 9, count: 3}}}"})
    said(course, "./class", "--spec", "specs/craps-lab.yaml")
    shutil.move(course / "reports", tmp_path / "reports")
    said(tmp_path, "report")
    assert results_in(tmp_path / "reports")["a"]["bonus"]["status"] == "verified"


def test_the_bundled_lab_of_another_installation_is_the_same_assignment(tmp_path):
    out = shutil.copytree(ROOT / "tests/formats/1/reports", tmp_path / "reports")
    stored = json.loads((out / "results.json").read_text())
    shutil.move(out / "overrides.yaml", tmp_path / "mine.yaml")
    shutil.copytree(ROOT / "specs", tmp_path / "elsewhere/bundled/specs")
    stored |= {"spec_file": "../elsewhere/bundled/specs/craps-lab.yaml", "overrides_file": "../mine.yaml"}
    stored["submissions"][0]["auto_score"] = stored["submissions"][0]["score"] = 96
    write(out, {"results.json": json.dumps(stored)})
    for each in stored["submissions"]:
        detail = json.loads((out / f"details/{each['file']}.json").read_text())
        sources = (source for program in detail["programs"].values() for source in program["sources"])
        write(tmp_path / "class" / each["id"], {source["name"]: source["text"] for source in sources})
    assert ": 96 -> 94: the grader has changed" in said(tmp_path, "./class")
    assert list(scores(out).values())[1:] == [each["score"] for each in stored["submissions"][1:]]


@pytest.mark.parametrize("fixture", ["manifest-1-named", "manifest-2"])
@pytest.mark.parametrize("is_alone", [False, True])
def test_a_stored_folder_keeps_its_marks_in_another_place_and_zone_and_through_a_regrade(tmp_path, fixture, is_alone):
    course = shutil.copytree(ROOT / "tests/formats" / fixture, tmp_path / "course")
    out = shutil.move(course / "reports", tmp_path / "reports") if is_alone else course / "reports"
    write(tmp_path, {"mail.csv": "id,points,reason\nbob,30,Of another lab\n"})
    before = results_in(out)
    assert scores(out) == {"ann": 102.5, "bob": 87, "cyd": 50, "dee": None, "eve": 100}
    said(tmp_path, "feedback", "--results", out, "--out", "feedback.zip", env=TOKYO)
    for command in (("report", out), (course / "class", "--spec", course / "parity.yaml", "--out", out)):
        assert "Every mark is as before" in said(tmp_path, *command, env=TOKYO)
        for id, now in results_in(out).items():
            assert (now["score"], now["late"], now["excused"]) == tuple(
                before[id][key] for key in ("score", "late", "excused")
            )
            assert bool(now["look"]) == bool(before[id]["look"]), id
