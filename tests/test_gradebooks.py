"""The right mark in the right row and column, or a message."""

import csv
import io
import zipfile

import openpyxl
import pytest
from downloads import zipped
from helpers import FILES, grade, results_in, write

SPEC = "programs: {p: {points: 100, cases: [{stdin: a, transcript: a}, {stdin: b, transcript: b}]}}"
RIGHT = "#include <stdio.h>\nint main() { putchar(getchar()); }"
HALF = "#include <stdio.h>\nint main() { putchar(getchar() == 'a' ? 'a' : 'x'); }"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """Jane Doe has 100 and Richard Roe 50."""
    folder = tmp_path_factory.mktemp("book")
    roster = "id,name,email,user id\njdoe,Jane Doe,jd@example.edu,5521\nrroe,Richard Roe,rr@example.edu,5522\n"
    write(folder, {"s.yaml": SPEC, "c/jdoe/p.c": RIGHT, "c/rroe/p.c": HALF, "roster.csv": roster})
    assert grade("./c", "--spec", "s.yaml", "--roster", "roster.csv", cwd=folder).returncode == 0
    return folder / "reports"


def fill(results, tmp_path, export, *options, out="upload.csv"):
    finished = grade("gradebook", export, "--results", results, "--out", tmp_path / out, *options)
    assert (tmp_path / out).exists() == (finished.returncode == 0), finished.stderr
    return finished


def column(path, title, delimiter=","):
    with path.open(encoding="utf-8-sig") as file:
        return [row[title] for row in csv.DictReader(file, delimiter=delimiter)]


@pytest.mark.parametrize(
    ("name", "title", "delimiter", "cells"),
    [
        ("canvas-translated-maximum.csv", "Lab (101)", ",", ["10", "10.00", "5.00"]),
        ("canvas-decimal-comma.csv", "Lab (101)", ";", ["1.000,00", "1000,00", "500,00"]),
        ("moodle-spanish.csv", "Calificación", ",", ["10,00", "5,00"]),
    ],
)
def test_other_languages_exports_are_scaled_and_keep_their_numbers(results, tmp_path, name, title, delimiter, cells):
    assert fill(results, tmp_path, FILES / name).returncode == 0
    assert column(tmp_path / "upload.csv", title, delimiter) == cells


@pytest.mark.parametrize(
    ("name", "title", "delimiter"),
    [("canvas-no-maximum.csv", "Lab (101)", ";"), ("moodle-grade-export.csv", "Assignment: Lab 6 (Real)", ",")],
)
def test_an_unknown_maximum_is_asked_for(results, tmp_path, name, title, delimiter):
    assert "--maximum" in fill(results, tmp_path, FILES / name, "--column", title).stderr
    assert fill(results, tmp_path, FILES / name, "--column", title, "--maximum", 8).returncode == 0
    assert column(tmp_path / "upload.csv", title, delimiter) == ["8.00", "4.00"]


@pytest.mark.parametrize(
    ("export", "wanted"),
    [
        ((FILES / "canvas-lab-10.csv").read_text(), "Lab 1"),
        ((FILES / "canvas-lab-10.csv").read_text().replace("Lab 10", "Lab 1.5"), "Lab 1"),
        ("id,name,Lab 6\njdoe,Jane Doe,\n", "id"),
        ("id,name,Lab 6\njdoe,Jane Doe,\n", "name"),
    ],
)
def test_a_column_that_nearly_matches_or_names_people_is_refused(results, tmp_path, export, wanted):
    write(tmp_path, {"export.csv": export})
    assert "no grade column" in fill(results, tmp_path, tmp_path / "export.csv", "--column", wanted).stderr


def test_what_changed_is_shown(results, tmp_path):
    write(tmp_path, {"export.csv": "id,name,Lab 6\njdoe,Jane Doe,100\nrroe,Richard Roe,7\n"})
    said = fill(results, tmp_path, tmp_path / "export.csv", "--column", "lab 6").stdout
    assert "Richard Roe (rroe)        7 -> 50.00" in said and "Jane" not in said and "--maximum" in said


def test_a_workbook_is_a_roster_and_a_gradebook(results, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Marks")
    for row in (
        ["Lab 6"],
        [],
        ["id", "name", "grade", "twice"],
        ["rroe", "Richard Roe", None, "=2*C4"],
        [7, "Ann Moe", 3],
    ):
        sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    assert ".xlsx" in fill(results, tmp_path, tmp_path / "book.xlsx").stderr
    assert fill(results, tmp_path, tmp_path / "book.xlsx", out="up.xlsx").returncode == 0
    rows = list(openpyxl.load_workbook(tmp_path / "up.xlsx")["Marks"].values)
    assert rows[3:] == [("rroe", "Richard Roe", 50, "=2*C4"), (7, "Ann Moe", 3, None)]
    said = grade(
        results.parent / "c", "--spec", results.parent / "s.yaml", "--roster", "book.xlsx", cwd=tmp_path
    ).stdout
    assert "Handed in nothing (1): Ann Moe" in said


@pytest.mark.parametrize("roster", [[], ["--roster", FILES / "moodle-groups.csv"]], ids=["alone", "with-roster"])
def test_each_member_of_a_moodle_group_gets_its_mark(tmp_path, roster):
    assert grade(FILES / "moodle-groups.zip", *roster, cwd=tmp_path).returncode == 0
    assert results_in(tmp_path / "reports")["Default group"]["score"] == 100
    said = fill(tmp_path / "reports", tmp_path, FILES / "moodle-groups.csv").stdout
    assert column(tmp_path / "upload.csv", "Grade") == ["21.00", "100.00", "100.00", "21.00"]
    assert "Default group was not entered" in said


def test_a_groups_number_is_not_taken_for_a_students(tmp_path):
    rows = list(csv.reader(io.StringIO((FILES / "moodle-groups.csv").read_text())))
    write(tmp_path, {"export.csv": "".join(",".join(row[:4] + row[5:]) + "\n" for row in rows)})
    grade(FILES / "moodle-groups.zip", cwd=tmp_path)
    assert "“Team A”, but 11 is Jane Doe" in fill(tmp_path / "reports", tmp_path, tmp_path / "export.csv").stderr


def test_a_group_is_one_entry_of_overrides_and_gets_one_feedback_file(tmp_path):
    overrides = "students:\n  Team B: {score: 50}\n  Zoe Poe: {comment: For you alone.}\n"
    write(tmp_path, {"reports/overrides.yaml": overrides})
    grade(FILES / "moodle-groups.zip", "--roster", FILES / "moodle-groups.csv", cwd=tmp_path)
    assert [results_in(tmp_path / "reports")[id]["score"] for id in ("11", "12", "13", "14")] == [50, 100, 100, 50]
    grade("feedback", "--out", "f.zip", cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "f.zip") as archive:
        assert len(archive.namelist()) == 2
        assert b"For you alone" not in archive.read("Team B_12_assignsubmission_file/feedback.html")


@pytest.mark.parametrize("ids", ["canvas_user_id", "notes"])
def test_canvas_teammates_are_found_by_the_rosters_groups_or_asked_for(tmp_path, ids):
    export = FILES / "canvas-two-name-columns.csv"
    said = grade(FILES / "canvas-groups.zip", "--roster", export, cwd=tmp_path).stdout
    assert "handed in as “team1”" in said and "Handed in nothing (1): Ann Moe\n" in said
    groups = (
        f"name,{ids},user_id,login_id,sections,group_name,canvas_group_id\n"
        "Jane Doe,4101,s1,jd,A,Team 1,7\nRichard Roe,4102,s2,rr,A,2,8\nAnn Moe,4103,s3,am,A,Team 1,7\n"
    )
    write(tmp_path, {"groups.csv": groups})
    assert "Needs your look" not in grade(FILES / "canvas-groups.zip", "--roster", "groups.csv", cwd=tmp_path).stdout
    assert fill(tmp_path / "reports", tmp_path, export).returncode == 0
    assert column(tmp_path / "upload.csv", "Lab 6 (90210)")[2:] == ["10.00", "2.10", "10.00"]


def test_a_group_that_is_a_section_shares_no_marks(tmp_path):
    roster = "id,name,group\n4101,Jane Doe,A\n4102,Richard Roe,A\n"
    write(tmp_path, {"s.yaml": SPEC, "r.csv": roster, "d.zip": zipped({"doejane_4101_880001_p.c": RIGHT})})
    said = grade("d.zip", "--spec", "s.yaml", "--roster", "r.csv", cwd=tmp_path).stdout
    assert "Handed in nothing (1): Richard Roe" in said and results_in(tmp_path / "reports")["4101"]["section"] == "A"


@pytest.mark.parametrize(
    "export",
    [
        "Identifier,Full name,Email address,Grade,Maximum Grade\nParticipant 1,Jane Doe,jd@example.edu,,8.00\nTotal\n",
        "Maximum Grade,Grade,Email address,Full name,Identifier\n8.00,,jd@example.edu,Jane Doe,Participant 1\n",
    ],
)
def test_a_worksheet_that_was_rearranged_keeps_its_maximum(results, tmp_path, export):
    fill(results, tmp_path, write(tmp_path, {"export.csv": export}) / "export.csv")
    assert column(tmp_path / "upload.csv", "Grade")[0] == "8.00"


@pytest.mark.parametrize(
    ("export", "cell"),
    [
        ("id,Lab 5: Loops (10 pts),Lab 6\njdoe,7,\n", "100.00"),
        ("id,Lab 5,Maximum grade,Lab 6,Maximum grade\njdoe,3,5,,20\n", "20.00"),
    ],
)
def test_another_columns_title_or_maximum_is_not_taken(results, tmp_path, export, cell):
    fill(results, tmp_path, write(tmp_path, {"export.csv": export}) / "export.csv", "--column", "Lab 6")
    assert column(tmp_path / "upload.csv", "Lab 6") == [cell]


def test_a_column_of_which_only_a_part_was_named_is_pointed_out(results, tmp_path):
    write(tmp_path, {"export.csv": (FILES / "canvas-lab-10.csv").read_text().replace("Lab 10", "Pre Lab 6")})
    assert (
        "Check that `Pre Lab 6 (101)`" in fill(results, tmp_path, tmp_path / "export.csv", "--column", "Lab 6").stdout
    )


def test_merged_cells_are_refused(results, tmp_path):
    book = openpyxl.Workbook()
    for row in (["id", "grade"], ["jdoe"], ["rroe"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save(tmp_path / "book.xlsx")
    assert "cell B3" in fill(results, tmp_path, tmp_path / "book.xlsx", out="up.xlsx").stderr
