"""What regrades and what does not. A regrade shows as a result newly written to the cache."""

import os
import shutil

import pytest
from helpers import ROOT, grade, results_in, snapshot, write

SPEC = "reference: r.py\nprograms:\n  p:\n    points: 10\n    cases: [{transcript: hi}]\n"
REFERENCE = "from grader.api import Reference\nfrom . import words\nr = Reference()\nopen('data.txt').close()\n"
SOURCE = '#include <stdio.h>\n#include "p.h"\nint main() { puts(WORD); }\n'


class Course:
    def __init__(self, folder):
        self.folder, self.env, self.flags = folder, {"XDG_CACHE_HOME": str(folder / "cache")}, []
        files = {
            "s.yaml": SPEC,
            "r.py": REFERENCE,
            "words.py": "",
            "data.txt": "",
            "c/a/p.c": SOURCE,
            "c/a/p.h": '#define WORD "hi"',
        }
        write(folder, files | {"c/b/p.c": "int"})
        self.grade()

    def grade(self, *flags):
        """How many programs were graded anew."""
        before = self.kept()
        finished = grade("./c", "--spec", "s.yaml", *self.flags, *flags, cwd=self.folder, env=self.env)
        assert finished.returncode == 0, finished.stderr
        return len(self.kept() - before)

    def kept(self):
        paths = (path for path in (self.folder / "cache").rglob("values/*/*") if b"Examined" in path.read_bytes())
        return {(path, path.stat().st_mtime_ns) for path in paths}

    def edit(self, name, old, new):
        path = self.folder / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def test_each_part_of_the_key_regrades(course):
    assert course.grade() == 0
    for name, old, new, regraded in (
        ("c/a/p.c", "main()", "main(void)", 1),
        ("c/a/p.h", "hi", "ho", 1),
        ("s.yaml", "transcript: hi", "transcript: ho", 2),
        ("s.yaml", "    cases", "    flags: [-DX]\n    cases", 2),
        ("s.yaml", "programs", "limits: {cpu_seconds: 3}\nprograms", 2),
        ("r.py", "r = ", "x = 1\nr = ", 2),
        ("words.py", "", "y = 1", 2),
        ("data.txt", "", "more", 2),
    ):
        course.edit(name, old, new)
        assert course.grade() == regraded, (name, new)
    for name, value in (("GRADE_SECRET", "s"), ("GRADE_DISABLE", "sanitizers"), ("CC", "gcc -DY")):
        course.env[name] = value
        assert course.grade() == 2, name
    course.flags = ["--no-sandbox"]
    assert course.grade() == 2

    shutil.copytree(ROOT / "grader", course.folder / "grader")  # found first, from the working folder
    assert course.grade() == 0
    course.edit("grader/judge/compare.py", "\n", "\n\n")
    assert course.grade() == 2


def test_nothing_else_regrades(course):
    course.edit("s.yaml", "points: 10", "points: 20  # doubled")
    course.edit(
        "s.yaml", "programs", "title: New\nname: new\ndeductions: {wrong: 5}\nhidden: {show: input}\n\nprograms"
    )
    os.utime(course.folder / "c/a/p.c", (1, 1))
    (course.folder / "c/a").rename(course.folder / "c/renamed")
    write(
        course.folder,
        {"c/b/notes.txt": "hello", "roster.csv": "id\nb\n", "other/overrides.yaml": "students: {b: {score: 1}}"},
    )
    assert course.grade("--jobs", 1, "--roster", "roster.csv", "--out", "other") == 0
    assert {id: each["score"] for id, each in results_in(course.folder / "other").items()} == {"renamed": 20, "b": 1}


def test_damage_to_the_cache_changes_nothing(course):
    before = snapshot(course.folder / "reports")
    for damage in (lambda data: data[:-1] + b"!", lambda data: b""):
        for path in (each for each in (course.folder / "cache").rglob("*") if each.is_file()):
            path.write_bytes(damage(path.read_bytes()))
        assert course.grade() == 2
        assert snapshot(course.folder / "reports") == before
    for tool in (course.folder / "cache").rglob("host*"):
        tool.write_bytes(b"damaged")
    assert course.grade("--no-cache") == 0
    assert snapshot(course.folder / "reports") == before


def test_a_run_that_stopped_goes_on_from_there(course):
    """Results are kept as they come, not when the run has ended: here it fails at its very last step."""
    write(course.folder, {"c/c/p.c": "void", "reports/.grade/ready": "in the way"})
    before = course.kept()
    assert grade("./c", "--spec", "s.yaml", cwd=course.folder, env=course.env).returncode == 3
    assert len(course.kept() - before) == 1
    (course.folder / "reports/.grade/ready").unlink()
    assert course.grade() == 0


def test_a_cached_and_an_uncached_run_give_the_same_files(tmp_path):
    for out, flags in (("first", []), ("cached", []), ("uncached", ["--no-cache", "--jobs", 1])):
        assert grade(ROOT / "submissions", "--out", tmp_path / out, *flags).returncode == 0
    assert snapshot(tmp_path / "first") == snapshot(tmp_path / "cached") == snapshot(tmp_path / "uncached")
