"""Tables of adjustments, late work, and what a run says has changed."""

import itertools
import shutil

import openpyxl
import pytest
from downloads import LAYOUTS, zipped
from helpers import ROOT, grade, one_line, results_in, write
from marking import RUN, SOURCES, SPEC, course, rows_of, upload

HEAD = "id,points,reason,item,value\n"
STUDENTS = {
    "ann": (),
    "bob": ("slip",),
    "cyd": ("unbuilt",),
    "007": (),
    "grace": ("right", "2026-03-03-00-14-59"),
    "day": ("right", "2026-03-03-00-15-00"),
    "days": ("right", "2026-03-04-00-30-00"),
    "week": ("right", "2026-03-09-12-00-00"),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    return course(tmp_path_factory.mktemp("course"), STUDENTS)


@pytest.fixture
def folder(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "course")


def after(folder, files, *command):
    """The results and what was printed, once these files are written and the command has run."""
    finished = grade(*(command or ("report",)), cwd=write(folder, files))
    assert finished.returncode == 0, finished.stderr
    return results_in(folder / "reports"), finished.stdout


def table(*rows, name="reports/adjustments/a.csv"):
    return {name: HEAD + "".join(f"{row}\n" for row in rows)}


def test_points_add_to_the_automatic_score_and_outlive_a_regrade(folder):
    files = {"mail.csv": "id,points,reason\nann,-5,No comments\nSample bob,+2.5,A neat try\nbob,0,See me\n"}
    results, _ = after(folder, files, "report", "--adjust", "mail.csv")
    assert (results["ann"]["score"], results["ann"]["auto_score"]) == (95, 100)
    assert results["bob"]["score"] == results["bob"]["auto_score"] + 2.5
    again, said = after(folder, {}, *RUN)
    assert again == results and "Every mark is as before." in said
    page = (folder / "reports/students/bob.html").read_text()
    assert "A neat try" in page and "+2.5" in page and "See me" in page
    assert next(row for row in rows_of(folder / "reports/grades.csv") if row["id"] == "ann")["adjustments"] == "-5"


def test_tables_merge_in_any_order_and_nothing_counts_twice(graded, tmp_path):
    files = table("ann,-3,,names", "ann,-4,Magic numbers", "bob,-1,Only mine", "week,,,extension,2", name="a.csv")
    files |= table("ann,,,NAMES", "ann,-4,magic  numbers.", "bob,-2,Only mine", "week,,,extension,1 week", name="b.csv")
    files |= table("ann,1,A third", name="c.csv")
    outcomes = []
    for at, names in enumerate(itertools.permutations(files)):
        options = (word for name in names for word in ("--adjust", name))
        outcomes.append(after(shutil.copytree(graded, tmp_path / str(at)), files, "report", *options)[0])
    results = outcomes[0]
    assert all(each == results for each in outcomes)
    assert (results["ann"]["score"], results["ann"]["look"]) == (94, [])
    assert results["bob"]["score"] == results["bob"]["auto_score"] - 1 and "markers differ" in results["bob"]["look"][0]
    assert results["week"]["score"] == 100


@pytest.mark.parametrize("regrades", [1, 2])
def test_an_adjustment_of_an_older_submission_counts_and_is_flagged_until_it_is_looked_at(folder, regrades):
    after(folder, table("bob,5,Good idea"))
    for _ in range(regrades):
        results, said = after(folder, upload("bob", "right", "2026-03-02-22-00-00"), *RUN)
    assert results["bob"]["score"] == 105 and "has changed since it was marked by hand" in results["bob"]["look"][0]
    assert "written for an earlier submission" in (folder / "reports/students/bob.html").read_text()
    assert after(folder, table("bob,5,Good idea", "bob,,,looked"))[0]["bob"]["look"] == []


def test_an_items_points_follow_the_rubric_and_the_findings(folder):
    results, _ = after(folder, table("ann,-3,,names", "cyd,,,repair:parity", "bob,,,waive:parity:output-differs"))
    assert [results[id]["score"] for id in ("ann", "cyd", "bob")] == [97, 75, 100] and not results["cyd"]["look"]
    results, said = after(folder, {"parity.yaml": SPEC.replace("points: -3", "points: -8")})
    assert results["ann"]["score"] == 92 and "`names` counts −8, as the rubric says" in said
    assert after(folder, upload("cyd", "right", "2026-03-02-22-00-00"), *RUN)[0]["cyd"]["score"] == 100


def test_an_override_is_still_the_final_score_and_no_score_is_below_zero(folder):
    files = table("days,-5,Style", "cyd,-5,Style") | {"reports/overrides.yaml": "students: {days: {score: 60}}"}
    results, _ = after(folder, files)
    assert (results["days"]["score"], results["cyd"]["score"]) == (60, 0)
    assert "No score is below 0." in (folder / "reports/students/cyd.html").read_text()


@pytest.mark.parametrize(
    "content",
    [
        "Week 3\r\n\r\nID;Name;Reason;Points\r\n7;Somebody;'=Très long;−2,5\r\nann;;;\r\n".encode("utf-16"),
        b'\xef\xbb\xbfid,points,reason\n007, -2.50 ,"\'=Tr\xc3\xa8s long"\nid,points,reason\n',
    ],
)
def test_a_table_is_read_as_spreadsheets_save_it(folder, content):
    assert after(folder, {"reports/adjustments.csv": content})[0]["007"]["score"] == 97.5
    assert "<bdi>=Très long</bdi>" in (folder / "reports/students/007.html").read_text()


def test_a_workbook_is_a_table_too(folder):
    book = openpyxl.Workbook()
    for row in (("id", "points", "reason"), (7, -2.5, "Long")):
        book.active.append(row)
    book.save(folder / "marks.xlsx")
    assert after(folder, {}, "report", "--adjust", "marks.xlsx")[0]["007"]["score"] == 97.5


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("ann,five,Why", "`five` is no number of points"),
        ("ann,10%,Why", "no number of points"),
        ('ann,"1,000",Why', "decimals or thousands"),
        ("ann,5,", "no `reason`"),
        (",5,Why", "no `id`"),
        ("ann,,,nmaes", "no item `nmaes`"),
        ("ann,,,extension,soon", "no extension"),
        ("ann,2,,extension,2", "takes no points"),
        ("ann,,,extention,2", "did you mean `extension`"),
        ("ann,,,claim,many", "no claim"),
        ("<<<<<<< HEAD", "git has left a conflict"),
    ],
)
def test_a_bad_row_stops_the_run_at_its_line(folder, row, words):
    finished = grade("report", cwd=write(folder, table("bob,1,Fine", row)))
    assert finished.returncode == 2 and "a.csv:3: " in finished.stderr and words in finished.stderr


def test_what_is_not_applied_is_said(folder):
    roster = (folder / "roster.csv").read_text() + "gone,Sample Gone,Lab A,\n"
    files = table("anm,1,Typo", "gone,1,Kind") | {"roster.csv": roster, "reports/adjustments/b.ods": "x"}
    said = after(folder, files, *RUN)[1]
    assert "`anm` matches no student" in said and "no score to adjust" in said and "b.ods was not read" in said


def test_no_gradebook_goes_out_without_the_latest_table(folder):
    export = ("gradebook", "roster.csv", "--out", "upload.csv")
    assert "a.csv has changed" in one_line(grade(*export, cwd=write(folder, table("ann,-1,Why"))), 2)
    after(folder, {})
    after(folder, {}, *export)
    assert rows_of(folder / "upload.csv")[0]["grade"] == "99.00"


def test_lateness_has_its_grace_its_days_and_its_cap(graded):
    results = results_in(graded / "reports")
    late = {id: (results[id]["score"], results[id]["late"]) for id in ("ann", "grace", "day", "days", "week")}
    assert late == {
        "ann": (100, False),
        "grace": (100, False),
        "day": (90, True),
        "days": (80, True),
        "week": (70, True),
    }
    assert results["week"]["auto_score"] == 100
    assert (
        "7 days late, at 10% of 100 a day and 30% at the most." in (graded / "reports/students/week.html").read_text()
    )


@pytest.mark.parametrize(
    ("value", "score"),
    [
        ("1", 90),
        ("2 days", 100),
        ("1 hour", 90),
        ("until 2026-03-04", 100),
        ("2026-03-04 00:00:00", 100),
        ("2026-03-03 12:00", 90),
    ],
)
def test_an_extension_moves_one_students_deadline(folder, value, score):
    results, _ = after(folder, table(f"days,,,extension,{value}"))
    assert (results["days"]["score"], results["days"]["late"], results["day"]["score"]) == (score, score < 100, 90)


def test_a_deadline_from_the_command_line_wins_and_is_remembered(folder):
    assert after(folder, {}, *RUN, "--due", "2026-03-03")[0]["days"]["score"] == 90
    assert after(folder, {}, *RUN)[0]["days"]["score"] == after(folder, {})[0]["days"]["score"] == 90
    assert "from an earlier --due" in " ".join(after(folder, {}, *RUN)[1].split())


def test_a_missing_program_cannot_be_waived(folder):
    write(folder, {f"{next(iter(upload('none'))).rpartition('.')[0]}.txt": "no program"})
    missing = after(folder, {}, *RUN)[0]["none"]["programs"]["parity"]["findings"][0]["id"]
    assert after(folder, table(f"none,,,waive:parity:{missing}"))[0]["none"]["score"] == 0


def test_an_extension_that_does_not_count_is_not_named_in_the_sum(folder):
    after(folder, table("days,,,extension,2026-02-01"))
    page = (folder / "reports/students/days.html").read_text()
    assert "2 days late" in page and "after the extension" not in page


def test_a_download_without_times_says_so_and_takes_the_days_by_hand(tmp_path):
    spec = SPEC.replace("parity:\n", "parity:\n    also_named: [roll.c]\n")
    files = {"canvas.zip": zipped(LAYOUTS["canvas"][1]), "s.yaml": spec, "model/parity.c": SOURCES["right"]}
    results, said = after(tmp_path, files | table("4102,50,Some points"), "canvas.zip", "--spec", "s.yaml")
    assert "has no times" in said and "does not say by how much" in " ".join(results["4102"]["look"])
    later, said = after(tmp_path, table("4102,50,Some points", "4102,,,late,2"))
    assert "has no times" not in said
    assert later["4102"]["score"] == results["4102"]["score"] - 20


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("2026-03-02 23:59", "03/02/2026", "is no time"), ("15 minutes", "15", "a span"), ("tidy:", "late:", "is taken")],
)
def test_a_bad_policy_or_rubric_is_refused(tmp_path, old, new, words):
    finished = grade("validate", write(tmp_path, {"s.yaml": SPEC.replace(old, new), "model/a": ""}) / "s.yaml")
    assert finished.returncode and words in finished.stdout + finished.stderr


def test_a_run_says_whose_marks_changed_and_why(folder):
    next((folder / "class").glob("*_grace_*")).unlink()
    files = upload("bob", "right", "2026-03-03-09-00-00") | upload("new") | table("ann,-1,Tabs")
    said = after(folder, files, *RUN)[1]
    assert "4 marks changed" in said and "Sample ann: 100 -> 99: −1 for “Tabs”" in said
    assert "-> 90: the submission has changed; parity was wrong and is correct" in said and "and costs 10" in said
    assert "new: none -> 100: a first submission" in said and "100 -> none: the download no longer" in said
    assert "Marks that the last run changed" in (folder / "reports/index.html").read_text()
    said = after(folder, {"parity.yaml": SPEC + "deductions: {repaired: 50}\n"}, *RUN)[1]
    assert "Sample cyd: 0 -> 50: the spec has changed; parity is still no-build (0 to 50)" in said


@pytest.mark.parametrize("claim", ["seed 9, count 3", "seed 9, 3 wins"])
def test_a_table_settles_a_claim(tmp_path, claim):
    write(
        tmp_path, {"class/a/realcraps.c": (ROOT / "specs/craps-lab/model/realcraps.c").read_text(), "class/b/x.c": ""}
    )
    bonus = after(tmp_path, table(f'a,,,claim,"{claim}"'), "./class")[0]["a"]["bonus"]
    assert (bonus["status"], bonus["actual"]) == ("verified", 3)


def test_what_was_stored_with_the_first_tables_still_opens(tmp_path):
    folder = shutil.copytree(ROOT / "tests/formats/adjustments-1", tmp_path / "old")
    stored = results_in(folder / "reports")
    results, said = after(folder, {})
    assert {id: each["score"] for id, each in results.items()} == {id: each["score"] for id, each in stored.items()}
    assert results["bob"]["score"] != results["bob"]["auto_score"] and "Every mark is as before." in said


def test_a_row_that_did_not_count_keeps_its_submission_too(folder):
    after(folder, table("bob,-2,Style"))
    after(folder, upload("bob", "right", "2026-03-02-22-00-00"), *RUN)
    newer = table("bob,-10,Style", name="reports/adjustments/b.csv")
    assert [after(folder, newer)[0]["bob"]["score"] for _ in range(2)] == [90, 90]


@pytest.mark.parametrize(
    "row", ["ann,,,extension,2026-02-01", "ann,9,,repair:parity.c", "cyd,,,waive:parity:missing-semicolon"]
)
def test_a_row_that_does_nothing_is_flagged_even_beside_a_looked(folder, row):
    id = row.partition(",")[0]
    result = after(folder, table(row, f"{id},,,looked"))[0][id]
    assert result["score"] == result["auto_score"] and len(result["look"]) == 1


def test_a_bare_remark_does_not_undo_another_markers_points(folder):
    assert (
        after(folder, table("ann,-9,Style") | table("ann,,Style", name="reports/adjustments.csv"))[0]["ann"]["score"]
        == 91
    )


def test_a_late_file_that_is_not_graded_makes_no_work_late(folder):
    assert (
        after(folder, {"class/Lab_1_ann_attempt_2026-03-09-10-00-00_notes.txt": "Sorry"}, *RUN)[0]["ann"]["score"]
        == 100
    )


def test_no_gradebook_goes_out_without_the_latest_policy(folder):
    write(folder, {"parity.yaml": SPEC.replace("per_day: 10", "per_day: 5")})
    assert "late policy has changed" in one_line(grade("gradebook", "roster.csv", "--out", "u.csv", cwd=folder), 2)
