"""The labelled class, through the front door."""

import csv
import json

import pytest
from helpers import CLASS, LABELS, PROGRAMS, ROOT, grade, results_in, snapshot, verdicts

from grader.marks.totals import final_score

BEGINNERS = json.loads((PROGRAMS / "beginners-labels.json").read_text())
CAUSES = {
    "answer-buffer-one-byte": ("overflow", "`word`"),
    "craps-cut-off-at-ten-rolls": ("game-cut-off-at-10", "after 10 rolls"),
    "dice-printed-swapped": ("dice-swapped", "wrong order"),
    "die-rejects-six": ("die-rejects-six", "never shows a 6"),
    "eleven-wins-late": ("eleven-wins-after-point", "an 11 should only win on the first roll"),
    "missing-semicolon": ("missing-semicolon", "semicolon"),
    "mod-six-die": ("mod-six-die", "rand()%6"),
    "no-srand-in-roll": ("no-srand", "srand"),
    "point-four-loses": ("four-loses", "a 4 loses"),
    "point-kept-between-games": ("point-kept-between-games", "not reset"),
    "prompt-reworded": ("format", "prompt is worded differently"),
    "scanf-char-reads-newline": ("newline-read-as-answer", "Enter of an earlier input"),
    "scanf-without-ampersand": ("crash", "needs an address"),
    "seed-in-a-short": ("seed-in-a-short", "short"),
    "seven-wins-late": ("seven-wins-after-point", "a 7 should only win"),
    "six-rolls": ("six-rolls", "six times"),
    "srand-time-in-craps": ("seeded-from-clock", "the time"),
    "stops-after-five-games": ("stops-after-5-games", "after 5 games"),
    "throwdice-missing": ("throwdice-missing", "no function named throwdice"),
    "throwdice-returns-one-for-win": ("throwdice-contract", "returns 1 instead of 0"),
    "twelve-forgotten-in-craps": ("twelve-forgotten", "a 12 should lose"),
    "twelve-loses-late": ("twelve-loses-after-point", "a 12 should only lose"),
}
SCORES = {
    "prompt-reworded": (90, 97),
    "twelve-loses-late": (82, 95),
    "throwdice-returns-one-for-win": (82, 95),
    "answer-buffer-one-byte": (82, 95),
    "mod-six-die": (70, 85),
    "missing-semicolon": (70, 70),
}


def test_verdicts_equal_the_labels(graded_class):
    assert {id: verdicts(each) for id, each in graded_class[1].items()} == {
        id: each["programs"] for id, each in LABELS.items()
    }


def test_every_finding_names_the_labelled_cause(graded_class):
    for id, submission in graded_class[1].items():
        findings = [each for program in submission["programs"].values() for each in program["findings"]]
        assert bool(findings) == (id in CAUSES), id
        assert all(each["id"] == CAUSES[id][0] and CAUSES[id][1] in each["message"] for each in findings), id


def test_scores_lie_in_their_ranges_and_every_lost_point_has_a_reason(graded_class):
    for id, submission in graded_class[1].items():
        low, high = (100, 100) if id.startswith("ok-") else SCORES.get(id, (50, 99))
        assert low <= submission["score"] <= high, id
        costs = [each["cost"] for program in submission["programs"].values() for each in program["findings"]]
        assert submission["score"] + sum(costs) == pytest.approx(100)
    assert graded_class[1]["missing-semicolon"]["look"]


def test_claims_equal_the_labels(graded_class):
    for id, submission in graded_class[1].items():
        claim, bonus = LABELS[id]["claim"], submission["bonus"]
        assert {key: bonus[key] for key in ("seed", "claimed", "actual")} == (
            claim or dict.fromkeys(("seed", "claimed", "actual"))
        )
    statuses = {id: each["bonus"]["status"] for id, each in graded_class[1].items()}
    assert statuses["ok-crlf"] == "verified" and statuses["ok-math-h-setvbuf"] == "no-count"
    assert statuses["twelve-loses-late"] == "underclaimed" and statuses["mod-six-die"] == "overclaimed"


def test_the_files_of_a_run(graded_class):
    out, results = graded_class
    rows = {row["id"]: row for row in csv.DictReader((out / "grades.csv").open())}
    assert {id: float(row["score"]) for id, row in rows.items()} == {id: each["score"] for id, each in results.items()}
    assert (out / "results.json").stat().st_size < 1500 * len(results)
    assert "has a bug, and shows 4" in (out / "students" / "seven-wins-late.html").read_text()
    page = (out / "students" / "eleven-wins-late.html").read_text()
    assert "a bug" not in page
    assert not any(id in page for id in results if id != "eleven-wins-late")
    assert "18046" not in page
    assert "brute.c" in (out / "students" / "ok-do-while.html").read_text()


def test_submissions_are_only_read(small_class, tmp_path):
    before = snapshot(small_class)
    assert grade(small_class, "--out", tmp_path / "out", "--no-cache").returncode == 0
    assert snapshot(small_class) == before == {path: (CLASS / path).read_bytes() for path in before}


def test_each_member_of_the_example_class_shows_something_else(tmp_path):
    assert grade(ROOT / "submissions", "--out", tmp_path).returncode == 0
    shown = [
        frozenset(f["id"] for p in each["programs"].values() for f in p["findings"])
        for each in results_in(tmp_path).values()
    ]
    assert len(set(shown)) == len(shown) > 5


@pytest.mark.parametrize("style", sorted(path.name for path in (PROGRAMS / "correct").iterdir()))
def test_a_correct_solution_is_correct_in_any_style(mark, style):
    detail = mark({path.name: path.read_bytes() for path in (PROGRAMS / "correct" / style).iterdir()})
    assert [program.verdict for program in detail.programs.values()] == ["correct"] * 3
    assert final_score(detail) == 100


@pytest.mark.parametrize("name", sorted(BEGINNERS))
def test_a_beginner_gets_their_verdicts(mark, name):
    files = {path.name: path.read_bytes() for path in (PROGRAMS / "beginners" / name).iterdir()}
    programs = mark(files, repairs=False).programs
    assert {program: each.verdict for program, each in programs.items()} == BEGINNERS[name]["programs"]
