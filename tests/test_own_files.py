"""No command changes a file that it did not write."""

import json
import random
import shutil

import pytest
from downloads import zipped
from helpers import ROOT, grade, one_line, results_in, snapshot, write

SPEC = "programs: {p: {points: 10, cases: [{transcript: hi}]}}"
RIGHT = '#include <stdio.h>\nint main() { puts("hi"); }'
COURSE = {
    "s.yaml": SPEC,
    "class/ann/p.c": RIGHT,
    "class/bob/p.c": "int main() {}",
    "export.csv": "id,grade\nann,\nbob,\n",
}
RUN = ("./class", "--spec", "s.yaml", "--out", "out")


@pytest.fixture
def course(tmp_path):
    write(tmp_path, COURSE)
    assert grade(*RUN, cwd=tmp_path).returncode == 0
    return tmp_path


@pytest.mark.parametrize("part", ["details", "students"])
def test_submissions_among_our_results_are_refused(course, part):
    write(course, {f"out/{part}/late/cyd/p.c": RIGHT})
    before = snapshot(course)
    assert "lies where" in one_line(grade(f"out/{part}/late", *RUN[1:], cwd=course), 2)
    assert snapshot(course) == before


@pytest.mark.parametrize("has_manifest", [True, False])
def test_notes_among_our_files_are_kept_and_our_stale_files_go(course, has_manifest):
    if not has_manifest:
        shutil.rmtree(course / "out/.grade", ignore_errors=True)
    mine = {
        "out/students/note.html": "mine",
        "out/details/mine.yaml": "students: {ann: {score: 3}}",
        "out/.draft/essay.txt": "mine",
        "out/.ready/essay.txt": "mine",
    }
    write(course, mine)
    shutil.rmtree(course / "class/bob")
    assert grade(*RUN, "--overrides", "out/details/mine.yaml", cwd=course).returncode == 0
    assert {name: (course / name).read_text() for name in mine} == mine
    assert results_in(course / "out")["ann"]["score"] == 3
    assert not list((course / "out").rglob("bob.*")) and not list((course / "out").rglob("*changed*"))


def test_a_folder_of_the_released_version_is_graded_into(tmp_path):
    out = shutil.copytree(ROOT / "tests/formats/1/reports", tmp_path / "out")
    write(tmp_path, {"class/ann/roll.c": "", "class/bob/roll.c": "", "out/details/note.txt": "mine"})
    assert grade("./class", "--out", "out", cwd=tmp_path).returncode == 0
    assert sorted(path.name for path in (out / "details").iterdir()) == ["ann.json", "bob.json", "note.txt"]


def test_a_stored_manifest_still_names_our_files(tmp_path):
    out = shutil.copytree(ROOT / "tests/formats/manifest-1", tmp_path / "out")
    write(tmp_path, COURSE)
    (out / "results.json").unlink()  # so that only the manifest can tell
    assert grade(*RUN, cwd=tmp_path).returncode == 0
    assert sorted(path.name for path in (out / "details").iterdir()) == ["ann.json", "bob.json"]
    assert results_in(out)["ann"]["score"] == 7


@pytest.mark.parametrize("results", ['{"mine": 1}', "of grade check"])
def test_a_failed_report_does_not_make_a_folder_ours(course, results):
    if results == "of grade check":
        results = grade("check", "class/ann", "--spec", "s.yaml", "--json", cwd=course).stdout
    before = snapshot(write(course / "mine", {"results.json": results, "students/list.txt": "mine"}))
    assert grade("report", "mine", cwd=course).returncode == 2
    assert snapshot(course / "mine") == before
    write(course, {"mine/.lock": ""})
    assert "not ours" in one_line(grade(*RUN[:-1], "mine", cwd=course), 2)
    assert (course / "mine/results.json").read_text() == results


@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_file_of_ours_that_was_edited_is_kept(course, has_manifest):
    if not has_manifest:
        shutil.rmtree(course / "out/.grade")
    edited = (course / "out/grades.csv").read_text() + "my own row\n"
    write(course, {"out/grades.csv": edited})
    assert "out/grades.changed-1.csv" in grade(*RUN, cwd=course).stdout
    assert (course / "out/grades.changed-1.csv").read_text() == edited


def test_a_file_of_ours_that_is_an_input_is_not_replaced(course):
    assert "an input of this run" in one_line(grade(*RUN, "--roster", "out/grades.csv", cwd=course), 2)


WRITERS = {
    "feedback": ("feedback", "--results", "out", "--out"),
    "kit": ("kit", "--spec", "s.yaml", "--out"),
    "gradescope": ("gradescope", "--spec", "s.yaml", "--out"),
    "gradebook": ("gradebook", "export.csv", "--results", "out", "--out"),
    "page": ("check", "class/ann", "--spec", "s.yaml", "--html"),
}


@pytest.mark.parametrize("kind", WRITERS)
def test_an_output_replaces_only_an_earlier_one_of_its_kind(course, kind):
    write(
        course,
        {"download.zip": zipped({"a/p.c": RIGHT}), "mine.html": "<!doctype html>", "copy.csv": COURSE["export.csv"]},
    )
    other = "kit" if kind != "kit" else "gradescope"
    assert grade(*WRITERS[other], "other.html", cwd=course).returncode == 0
    before = snapshot(course)
    for target in (
        "download.zip",
        "s.yaml",
        "out/results.json",
        "out/index.html",
        "mine.html",
        "copy.csv",
        "other.html",
    ):
        assert grade(*WRITERS[kind], target, cwd=course).returncode == 2, target
    assert snapshot(course) == before

    assert grade(*WRITERS[kind], "again.html", cwd=course).returncode == 0
    first = (course / "again.html").read_bytes()
    write(course, {"s.yaml": SPEC.replace("10", "20")})
    grade(*RUN, cwd=course)
    assert grade(*WRITERS[kind], "again.html", cwd=course).returncode == 0
    assert (course / "again.html").read_bytes() != first


FOLDERS = ("out", "out/students", "out/details", "out/.draft", "out/.ready", "other", "other/students", "class", ".")
NAMES = ("results.json", "index.html", "grades.csv", "ann.html", "cyd.html", "cyd.json", ".lock", "up.csv", "f.zip")


@pytest.mark.parametrize("seed", range(4))
def test_no_sequence_of_commands_changes_a_users_file(tmp_path, seed):
    chance, mine, done = random.Random(seed), dict(COURSE), 0
    write(tmp_path, mine)
    for step in range(14):
        for _ in range(2 if step else 0):
            name = f"{chance.choice(FOLDERS)}/{chance.choice(NAMES)}"
            if not (tmp_path / name).exists():
                mine[name] = chance.choice([f"mine {step}", json.dumps({"format": 1, "mine": step})])
                write(tmp_path, {name: mine[name]})
        if (tmp_path / "class/cyd").exists():
            shutil.rmtree(tmp_path / "class/cyd")
        elif chance.random() < 0.4:
            write(tmp_path, {"class/cyd/p.c": RIGHT})
        folder = chance.choice(["out", "out", "out", "other", ".", "out/details"]) if step else "out"
        target = chance.choice([*mine, "new.html", "out/results.json", "out/new.html"])
        commands = [(*RUN[:-1], folder), ("report", folder), (*chance.choice(list(WRITERS.values())), target)]
        command = chance.choice(commands) if step else commands[0]
        status = grade(*command, cwd=tmp_path).returncode
        assert status in (0, 2), command
        done += status == 0
        assert {name: (tmp_path / name).read_text() for name in mine} == mine, command
    assert done > 1
