"""What each course system does with the files that we make for it."""

import io
import zipfile

import openpyxl
import pytest
from downloads import zipped
from helpers import grade, results_in, write
from marking import RIGHT, SOURCES, SPEC, course

CANVAS = {"class/ann_LATE_4101_880021_parity.c": RIGHT, "class/bob_4102_880022_parity.c": SOURCES["unbuilt"]}
CANVAS_BOOK = [
    ["Student", "ID", "SIS Login ID", "Section", "Notes", "Essay (72)", "Odd or even (71)", "Current Score"],
    ["Points Possible", "", "", "", "", "10.00", "100.00", "(read only)"],
    ["Sample, Abe", "4100", "abe", "A", "", "3.00", "", "30.00"],
    ["Sample, Ann", "4101", "ann", "A", "Old note", "4.00", "", "40.00"],
    ["Sample, Bob", "4102", "bob", "A", "", "", "", ""],
]
MOODLE = {f"class/Participant_{id}_assignsubmission_file/parity.c": RIGHT for id in (5521, 5522)}
ANONYMOUS = """Identifier,Status,Grade,Maximum grade,Grade can be changed,\
Last modified (submission),Last modified (grade)
Participant 5521,Submitted for grading,,100.00,Yes,"Monday, 2 March 2026, 9:15 PM",-
Participant 5522,Submitted for grading - 2 days late,,100.00,No,"Thursday, 5 March 2026, 10:02 AM",-
"""


def said(folder, *arguments):
    finished = grade(*arguments, cwd=folder)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def graded(folder, files, *options):
    write(folder, {"parity.yaml": SPEC, "model/parity.c": RIGHT} | files)
    said(folder, "./class", "--spec", "parity.yaml", *options)
    return folder


def workbook(rows, formats=()):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell, number_format in formats:
        book.active[cell].number_format = number_format
    book.save(data)
    return data.getvalue()


def test_a_canvas_workbook_loses_the_other_columns_too_and_we_say_what_may_go_wrong(tmp_path):
    late = {"reports/adjustments.csv": "id,points,reason,item,value\n4101,,,late,2\n"}
    graded(tmp_path, CANVAS | late | {"book.xlsx": workbook(CANVAS_BOOK)})
    told = said(tmp_path, "gradebook", "book.xlsx", "--out", "up.xlsx")
    assert list(openpyxl.load_workbook(tmp_path / "up.xlsx").active.values) == [
        ("Student", "ID", "SIS Login ID", "Section", "Odd or even (71)"),
        ("Points Possible", None, None, None, "100.00"),
        ("Sample, Ann", "4101", "ann", "A", 80),
        ("Sample, Bob", "4102", "bob", "A", 0),
    ]
    assert "Canvas's own late policy" in told and "look list, so their marks may not stand (1): bob (4102)" in told


@pytest.mark.parametrize(
    ("header", "row", "kept"),
    [
        ("Username,Essay [Total Pts: 9 Score] |7,Lab [Total Pts: 100 Score] |8", "ann,4,", "ann,100.00"),
        ("Username,Essay Grade Symbol,Lab Points Grade,End-of-Line Indicator", "#ann,B,,#", "#ann,100.00,#"),
    ],
)
def test_other_assignments_stay_out_of_an_upload(tmp_path, header, row, kept):
    write(course(tmp_path, {"ann": (), "bob": ()}), {"book.csv": f"{header}\n{row}\n"})
    said(tmp_path, "gradebook", "book.csv", "--column", "Lab", "--out", "up.csv")
    titles, cells = (tmp_path / "up.csv").read_text().splitlines()
    assert "Essay" not in titles and cells == kept


def test_a_blackboard_column_that_shows_percentages_is_refused(tmp_path):
    write(course(tmp_path, {"ann": (), "bob": ()}), {"book.csv": "Username,Lab [Total Pts: 20 Percentage] |8\nann,\n"})
    finished = grade("gradebook", "book.csv", "--out", "up.csv", cwd=tmp_path)
    assert finished.returncode == 2 and "primary display to Score" in finished.stderr


def test_an_anonymous_worksheet_has_no_names_and_we_say_which_rows_moodle_skips(tmp_path):
    graded(tmp_path, MOODLE | {"sheet.csv": ANONYMOUS}, "--roster", "sheet.csv")
    assert "Submitted" not in (tmp_path / "reports/grades.csv").read_text()
    told = said(tmp_path, "gradebook", "sheet.csv", "--out", "up.csv")
    assert "locked or overridden there: 5522." in told and "grades before the feedback" in told
    assert "grades before the feedback" in said(tmp_path, "feedback", "--out", "f.zip")


@pytest.mark.parametrize(
    ("handed_in", "content", "returned"),
    [
        ("ann_4101_880021_linked-list.zip", zipped({"parity.c": RIGHT}), "ann_4101_880021_feedback-linked-list.zip"),
        ("4101-77 - Ann - Mar 2, 2026 915 PM - parity.c", RIGHT, "4101-77 - Ann - Mar 2, 2026 915 PM - feedback.html"),
    ],
    ids=["canvas", "brightspace"],
)
def test_feedback_has_a_name_that_its_system_takes(tmp_path, handed_in, content, returned):
    said(graded(tmp_path, {f"class/{handed_in}": content}), "feedback", "--out", "f.zip")
    assert zipfile.ZipFile(tmp_path / "f.zip").namelist() == [returned]


def test_a_percentage_in_a_workbook_is_no_number_of_points(tmp_path):
    course(tmp_path, {"ann": (), "bob": ()})
    rows = [["id", "points", "reason"], ["ann", -0.1, "Ten percent off"]]
    write(tmp_path, {"a.xlsx": workbook(rows, [("B2", "0%")])})
    finished = grade("report", "--adjust", "a.xlsx", cwd=tmp_path)
    assert finished.returncode == 2 and "a.xlsx:2: `-10%` is no number of points" in finished.stderr
    said(write(tmp_path, {"a.xlsx": workbook(rows, [("B2", "0.00")])}), "report", "--adjust", "a.xlsx")
    assert results_in(tmp_path / "reports")["ann"]["score"] == 99.9
