"""The instructor's word, and the way back to the course system."""

import json
import os
import shutil
import zipfile

import pytest
from downloads import GRADEBOOKS, LAYOUTS, ROSTER, tarred, zipped
from helpers import ROOT, grade, model, one_line, results_in, write

SCORES = ("100.00", "91.00", "30.00")
CANVAS_UPLOAD = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Craps (90210)\n,,,,,Manual Posting\n    Points Possible,,,,,100.00\n"
    '"Doe, Jane",4101,s001,jdoe,Lab A,{}\n"Roe, Richard",4102,s002,r_roe,Lab A,{}\n'
    '"O\'Poe-Low, Zoë",4103,s003,zpoe,Lab B,{}\n'
)


def graded(tmp_path, layout, *options):
    write(tmp_path / "class", LAYOUTS[layout][1])
    assert grade("./class", *options, cwd=tmp_path).returncode == 0
    return tmp_path


def filled(folder, content, *options):
    write(folder, {"export.csv": content})
    finished = grade("gradebook", "export.csv", "--out", "upload.csv", *options, cwd=folder)
    assert finished.returncode == 0, finished.stderr
    assert (folder / "export.csv").read_bytes() == (content if isinstance(content, bytes) else content.encode())
    return (folder / "upload.csv").read_bytes(), finished.stdout


@pytest.mark.parametrize("system", GRADEBOOKS)
def test_an_upload_holds_our_scores_and_nothing_that_could_put_an_old_grade_back(tmp_path, system):
    encoding, text = GRADEBOOKS[system]
    before = text.format("", "12.00", "Needs Grading").encode(encoding)
    write(tmp_path, {"roster.csv": before})
    graded(tmp_path, system, "--roster", "roster.csv")
    data, _ = filled(tmp_path, before, *["--column", "craps"] * (system == "canvas"))
    if system == "canvas":
        text = CANVAS_UPLOAD
    elif system != "moodle-4":  # Moodle itself leaves alone what has changed since its export
        text = "".join(line for line in text.splitlines(keepends=True) if "amoe" not in line)
    assert data == text.format(*SCORES).encode(encoding)


def test_separator_decimal_comma_title_and_scale_are_kept(tmp_path):
    text = "Lab 6\n\nSTUDENT;ID;Craps (1)\nPoints Possible;;50,00\nDoe, Jane;4101;{}\n;;\nRoe, Richard;4102{}\n"
    data, said = filled(graded(tmp_path, "canvas"), text.format("", ""))
    assert data.decode() == text.format("50,00", ";45,50")
    assert "scaled" in said and "(4103) was not entered" in said


def test_a_worksheet_in_another_language(tmp_path):
    text = 'ID,"Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung\n' + "".join(
        f'Teilnehmer/in{id},x,x@example.edu,ok,{{}},"100,00"\n' for id in (5521, 5522, 5523)
    )
    data, _ = filled(graded(tmp_path, "moodle-4"), text.format("", "", ""))
    assert data.decode() == text.format('"100,00"', '"91,00"', '"30,00"')


def test_an_error_an_excusal_or_an_absence_never_overwrites_a_grade(tmp_path):
    write(tmp_path, {"reports/overrides.yaml": "students: {4102: {excused: true}}"})
    results = graded(tmp_path, "canvas") / "reports/results.json"
    stored = json.loads(results.read_text())
    stored["submissions"][0]["score"] = None
    results.write_text(json.dumps(stored))
    before = GRADEBOOKS["canvas"][1].format("1.00", "2.00", "EX")
    assert filled(tmp_path, before, "--column", "Craps")[0].decode() == CANVAS_UPLOAD.partition('"Doe')[0]


def test_a_doubtful_column_or_target_is_refused(tmp_path):
    write(graded(tmp_path, "canvas"), {"export.csv": GRADEBOOKS["canvas"][1]})
    for options, words in (
        (["--out", "u.csv"], "`Quiz (90209)`, `Craps (90210)`"),
        (["--out", "export.csv"], "export itself"),
        (["--out", "u.csv", "--column", "ID"], "no grade column"),
    ):
        finished = grade("gradebook", "export.csv", *options, cwd=tmp_path)
        assert finished.returncode == 2 and words in finished.stderr
    assert not (tmp_path / "u.csv").exists()


@pytest.mark.parametrize(
    ("layout", "name"),
    [
        ("moodle-4", "Richard Roe_5522_assignsubmission_file/feedback.html"),
        ("moodle-3", "Richard Roe_5522_assignsubmission_file_/feedback.html"),
    ],
)
def test_feedback_goes_back_under_the_systems_names(tmp_path, layout, name):
    assert grade("feedback", "--out", "f.zip", cwd=graded(tmp_path, layout)).returncode == 0
    with zipfile.ZipFile(tmp_path / "f.zip") as archive:
        assert len(archive.namelist()) == 3 and b"six times" in archive.read(name)


def test_canvas_feedback_opens_under_the_students_own_file_name(tmp_path):
    faulty = model("roll", "i < 5", "i < 6")
    download = {
        "a_1_11_roll.c": faulty,
        "a_1_12_notes.pdf": "%PDF",
        "b_2_21_lab.zip": zipped({"lab/roll.c": faulty}),
        "c_3_31_lab.tar.gz": tarred({"roll.c": faulty}),
        "d_4_41_lab.rar": "Rar!",
    }
    write(tmp_path, {"d.zip": zipped(download), "reports/overrides.yaml": "students: {1: {comment: 'See me */ \\'}}"})
    grade("d.zip", cwd=tmp_path)
    assert "4 is left out" in grade("feedback", "--out", "f.zip", cwd=tmp_path).stdout
    shutil.unpack_archive(tmp_path / "f.zip", tmp_path / "back")
    assert sorted(os.listdir(tmp_path / "back")) == ["a_1_11_roll.c", "b_2_21_lab.zip", "c_3_31_lab.tar.gz"]

    source = (tmp_path / "back/a_1_11_roll.c").read_text()
    assert "six times" in source and "See me" in source and "Score: 21 / 100" in source
    assert [line for line in source.split("\n") if line and not line.startswith("//")] == list(
        filter(None, faulty.split("\n"))
    )
    for name, path in (("b_2_21_lab.zip", "lab/roll.c"), ("c_3_31_lab.tar.gz", "roll.c")):
        shutil.unpack_archive(tmp_path / "back" / name, tmp_path / name)
        assert "six times" in (tmp_path / name / "feedback.html").read_text()
        assert "i < 6" in (tmp_path / name / path).read_text()


OVERRIDES = """\
students:
  r_roe:
    score: 97.5
    comment: "=We spoke <b>about this</b>."
  Jane Doe:
    claim: {seed: 9, count: 3}
  amoe:
    excused: yes
  zpoo:
    score: 1
"""


def test_overrides_are_applied_without_regrading_and_never_touched(tmp_path):
    write(tmp_path, {"roster.csv": ROSTER})
    out = graded(tmp_path, "plain", "--roster", "roster.csv") / "reports"
    write(out, {"overrides.yaml": OVERRIDES.encode("utf-16")})
    assert "grade report" in one_line(grade("feedback", "--out", "f.zip", cwd=tmp_path), 2)
    finished = grade("report", cwd=tmp_path, env={"CC": "no-compiler"})
    assert "`zpoo` matches no student, so it was not applied: did you mean `zpoe`?" in finished.stdout
    results = results_in(out)
    assert (results["r_roe"]["score"], results["r_roe"]["auto_score"], results["r_roe"]["look"]) == (97.5, 91, [])
    assert results["jdoe"]["bonus"] == {"status": "verified", "seed": 9, "claimed": 3, "actual": 3, "corrected": True}
    page = (out / "students/r_roe.html").read_text()
    assert "97.5" in page and "Automatic score: 91" in page and "&lt;b&gt;about this" in page
    grades = (out / "grades.csv").read_text()
    assert "'=We spoke" in grades and "amoe,Ann Moe,Lab A,,,,excused" in grades

    write(tmp_path, {"class/r_roe/lab6/roll.c": model("roll")})
    for _ in range(2):
        grade("./class", "--roster", "roster.csv", cwd=tmp_path)
        assert results_in(out)["r_roe"]["score"] == 97.5
        assert "has changed since its override" in results_in(out)["r_roe"]["look"][0]
    assert "earlier version" in (out / "students/r_roe.html").read_text()
    assert (out / "overrides.yaml").read_bytes() == OVERRIDES.encode("utf-16")

    write(out, {"overrides.yaml": OVERRIDES.replace("97.5", "99")})
    grade("report", cwd=tmp_path)
    assert results_in(out)["r_roe"]["look"] == []


def test_a_bad_override_stops_the_run_at_its_line(tmp_path):
    write(graded(tmp_path, "plain"), {"reports/overrides.yaml": "students:\n  jdoe:\n    scroe: 5\n"})
    finished = grade("./class", cwd=tmp_path)
    assert finished.returncode == 2 and "overrides.yaml:3: unknown key `scroe`" in finished.stderr
    assert results_in(tmp_path / "reports")["jdoe"]["score"] == 100


def test_remade_pages_equal_the_graded_ones(graded_class, tmp_path):
    out = shutil.copytree(graded_class[0], tmp_path / "out")
    shutil.rmtree(out / "students")
    assert grade("report", out).returncode == 0
    for page in (graded_class[0] / "students").iterdir():
        assert (out / "students" / page.name).read_text() == page.read_text()


def without_additions(new, old):
    if isinstance(old, list):
        return [without_additions(*pair) for pair in zip(new, old, strict=True)]
    return {key: without_additions(new[key], old[key]) for key in old} if isinstance(old, dict) else new


def test_what_was_stored_in_format_1_still_opens(tmp_path):
    stored = shutil.copytree(ROOT / "tests" / "formats" / "1", tmp_path / "stored")
    before = results_in(stored / "reports")
    assert grade("report", "reports", cwd=stored).returncode == 0
    after = results_in(stored / "reports")
    assert without_additions(after, before) == before
    assert after["two-mistakes"]["score"] == 85
    assert grade("validate", "spec.yaml", cwd=stored).returncode == 0


def test_a_newer_or_damaged_format_is_named(tmp_path):
    for text, words in (('{"format": 2}', "needs a newer grade"), ("{", "is damaged")):
        write(tmp_path, {"reports/results.json": text, "reports/.lock": ""})
        finished = grade("report", cwd=tmp_path)
        assert finished.returncode == 2 and words in finished.stderr


def test_namesakes_are_entered_only_on_the_instructors_word(tmp_path):
    book = "OrgDefinedId,Last Name,First Name,Craps Points Grade\n#1,Doe,Jane,{}\n#2,Doe,Jane,{}\n#3,Roe,Richard,{}\n"
    data, said = filled(graded(tmp_path, "brightspace"), book.format("", "", "5"))
    assert data.decode().splitlines()[1:] == ["#3,Roe,Richard,91.00"] and "replaced by others: 1" in said
    write(tmp_path, {"reports/overrides.yaml": "students: {'Doe, Jane': {gradebook_id: 2}, nobody: {score: 1}}"})
    grade("report", cwd=tmp_path)
    data, said = filled(tmp_path, book.format("", "", ""))
    assert data.decode().splitlines()[1:] == ["#2,Doe,Jane,100.00", "#3,Roe,Richard,91.00"]
    assert "`nobody` matches no student" in said
