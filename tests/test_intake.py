"""Downloads, and finding sources in them."""

import io
import json
import os
import stat
import zipfile
from datetime import datetime

import pytest
from downloads import LAYOUTS, ROSTER, SCORES, WORK, zipped
from helpers import FILES, grade, ids, model, results_in, write

from grader.cli.steps.work import find_work
from grader.intake.download import read_download
from grader.intake.sources import pick_sources
from grader.intake.values import File


@pytest.mark.parametrize("packed", [True, False], ids=["zip", "folder"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_class_gets_the_same_scores_in_every_layout(tmp_path, layout, packed):
    system, files = LAYOUTS[layout]
    write(tmp_path, {"roster.csv": ROSTER, "class.zip": zipped(files)})
    write(tmp_path / "class", files)
    finished = grade("class.zip" if packed else "./class", "--roster", "roster.csv", cwd=tmp_path)
    assert f"Read as {system}." in finished.stdout
    results = json.loads((tmp_path / "reports/results.json").read_text())
    assert {each["name"]: each["score"] for each in results["submissions"]} == SCORES
    assert [each["section"] for each in results["submissions"]] == ["Lab B", "Lab A", "Lab B"]
    assert [each["late"] for each in results["submissions"]] == [False, layout == "canvas", False]
    assert [each["person"]["name"] for each in results["absent"]] == ["Ann Moe"]
    assert not results["notices"] and not any(each["look"] for each in results["submissions"])


def read(tmp_path, files):
    return read_download(write(tmp_path, {"class.zip": zipped(files)}) / "class.zip")


@pytest.mark.parametrize(
    ("name", "id", "person", "late", "file"),
    [
        ("de_la_cruz_2_4101_880021_roll_1_2_x.c", "4101", "de_la_cruz_2", False, "roll_1_2_x.c"),
        ("王小明_late_4102_880077_craps-1.c", "4102", "王小明", True, "craps-1.c"),
        ("anon_Xy7Qa_880090_roll.c", "Xy7Qa", None, False, "roll.c"),
        ("LATE_anon_Xy7Qa_880090_roll.c", "Xy7Qa", None, True, "roll.c"),
        ("poeann_4103_text.html", "4103", "poeann", False, "text.html"),
    ],
)
def test_canvas_names(tmp_path, name, id, person, late, file):
    (submission,) = read(tmp_path, {name: ""}).submissions
    assert (submission.person.id, submission.person.name, submission.late) == (id, person, late)
    assert [each.path for each in submission.files] == [file]


def test_a_source_that_only_an_earlier_attempt_has_is_graded_and_shown(tmp_path, lab):
    start = "10001-500001 - Jane Doe - Dec 5, 2026 "
    (submission,) = read(tmp_path, {f"{start}900 AM/roll.c": "a", f"{start}1201 PM/craps.c": "b"}).submissions
    roll, craps, _ = find_work(lab.spec, submission)
    assert ([cause.id for cause in roll.handed_in.causes], list(craps.handed_in.causes)) == (["earlier-attempt"], [])


def test_a_wrapper_around_the_class_and_strays(tmp_path):
    files = {f"lab6/{who}/{name}": text for who in WORK for name, text in WORK[who].items()}
    download = read(tmp_path, files | {"lab6/notes.pdf": "", "__MACOSX/lab6/._x": ""})
    assert [each.person.id for each in download.submissions] == ["jane", "richard", "zoe"]
    assert download.notices == ("notes.pdf belongs to no student, and was not graded.",)


@pytest.mark.parametrize(
    "name",
    ["Roll.c", "ROLL.C", "roll (1).c", "roll-2.c", "roll.c.txt", "roll.c.c", "rolldie.c", "roll copy.c", "lab6_roll.c",
     "roll-0f8fad5b-d9cb-469f-a165-70867728950e.c", "Roll (2).c.txt"],
)  # fmt: skip
def test_a_misnamed_source_is_graded_with_a_note(mark, name):
    result = mark({name: model("roll")}).programs["roll"]
    assert (result.verdict, ids(result)) == ("correct", ["renamed"])


@pytest.mark.parametrize("name", ["realcraps.c", "real_craps.c", "RealCraps (1).c", "my-real-craps.c", "realcraps2.c"])
def test_realcraps_is_never_taken_for_craps(lab, name):
    picks = pick_sources(lab.spec, [File(name, "")])
    assert [source for source, pick in picks.items() if pick.file] == ["realcraps.c"]


def test_litter_is_ignored(tmp_path, lab):
    litter = (
        "__MACOSX/lab/._roll.c",
        "lab/._roll.c",
        "lab/roll.c~",
        "lab/.roll.c.swp",
        "lab/roll",
        "lab/.git/roll.c",
        "lab/#roll.c#",
    )
    inner = zipped({"lab/roll.c": "real"} | dict.fromkeys(litter, "litter"))
    (submission,) = read(tmp_path, {"jane/handin.zip": inner}).submissions
    roll = find_work(lab.spec, submission)[0]
    assert (roll.sources, roll.handed_in.causes) == ((("roll.c", "real"),), ())


def test_of_two_candidates_a_rule_picks_one_and_a_person_is_asked(mark):
    (finding,) = mark({"old/roll.c": "x", "roll (1).c": "y", "roll.c": model("roll")}).programs["roll"].findings
    assert finding.look == "roll.c was graded as roll.c, and not old/roll.c, roll (1).c"
    assert not mark({"copy/roll.c": model("roll"), "roll.c": model("roll")}).programs["roll"].findings


def test_odd_folder_names_stay_text(tmp_path):
    names = ["O'Neil, A (1)", "-rf", "=1+1", "<b>&amp;", "王小明", "$(touch x)", "Case", "case", "a\x1b[31m"]
    write(tmp_path / "class", {f"{name}/roll.c": model("roll") for name in names})
    os.rename(tmp_path / "class/Case", os.fsencode(tmp_path / "class") + b"/Jos\xe9")
    finished = grade("./class", cwd=tmp_path)
    results = results_in(tmp_path / "reports")
    assert set(results) == {*names[:6], "José", "case", "a\\e[31m"}
    assert {each["score"] for each in results.values()} == {30}
    assert len(os.listdir(tmp_path / "reports/students")) == len(names)
    grades = (tmp_path / "reports/grades.csv").read_text()
    assert "\n'=1+1," in grades and "\n'-rf," in grades
    assert "\x1b" not in finished.stdout and "<b>&amp;" not in (tmp_path / "reports/index.html").read_text()


def test_paths_and_links_lead_nowhere(tmp_path):
    secret = write(tmp_path, {"secret.c": "marigold"}) / "secret.c"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        link = zipfile.ZipInfo("craps.c")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(link, str(secret))
        archive.writestr("../../escaped/roll.c", "a")
        archive.writestr(f"{tmp_path}/escaped/b.c", "b")
    write(tmp_path, {"class/zip/in.zip": data.getvalue(), "class/link/.keep": ""})
    (tmp_path / "class/link/roll.c").symlink_to(secret)
    os.mkfifo(tmp_path / "class/link/craps.c")
    linked, packed = read_download(tmp_path / "class").submissions
    assert [(each.text, bool(each.left_out)) for each in linked.files] == [(None, True)] * 2
    assert {each.name: each.text for each in packed.files} == {"craps.c": None, "roll.c": "a", "b.c": "b"}
    assert not (tmp_path / "escaped").exists()


def test_a_student_past_a_limit_is_reported_and_the_rest_are_graded(tmp_path):
    nested = zipped({"roll.c": model("roll")})
    for _ in range(3):
        nested = zipped({"in.zip": nested})
    files = {
        "deep.zip": nested,
        "many.zip": zipped({f"{n}.dat": "" for n in range(5100)}),
        "bomb.zip": zipped({"roll.c": " " * 50_000_000}),
        "torn.zip": zipped(WORK["jane"])[:200],
        "rar/work.rar": "Rar!",
        "fine/roll.c": model("roll"),
    }
    assert grade(write(tmp_path / "class", files), "--out", tmp_path / "out").returncode == 0
    results = results_in(tmp_path / "out")
    assert results.pop("fine")["score"] == 30
    reasons = {
        "deep": "nested more than 3",
        "many": "more than 5,000",
        "bomb": "larger than",
        "torn": "damaged",
        "rar": "only zip and tar",
    }
    assert {id: reasons[id] in " ".join(each["look"]) for id, each in results.items()} == dict.fromkeys(reasons, True)


def test_a_student_number_in_a_files_name_is_not_a_canvas_id(tmp_path):
    names = (
        "al_4101_880023_261234_roll.c",
        "al_4101_880024_craps.c",
        "bo_2024_4102_880025_roll.c",
        "bo_2024_4102_880026_craps.c",
    )
    assert [(each.person.id, len(each.files)) for each in read(tmp_path, dict.fromkeys(names, "")).submissions] == [
        ("4101", 2),
        ("4102", 2),
    ]


def test_a_student_is_not_litter(tmp_path):
    files = {"maria.o/roll.c": "", "li.swa/roll.c": ""}
    for download in (read(tmp_path, files), read_download(write(tmp_path / "class", files))):
        assert [(each.person.id, len(each.files)) for each in download.submissions] == [("li.swa", 1), ("maria.o", 1)]


def test_a_header_in_a_folder_is_found(mark):
    files = {"lab/roll.c": model("roll", "<stdlib.h>", '"inc/mine.h"'), "lab/inc/mine.h": "#include <stdlib.h>"}
    assert mark(files).programs["roll"].findings == ()


def test_british_dates_in_a_brightspace_download():
    jane, richard = read_download(FILES / "brightspace-british-dates.zip").submissions
    assert (jane.person.name, richard.handed_in) == ("Jane Doe", datetime(2026, 12, 5, 21, 26))


@pytest.mark.parametrize(
    ("written", "when"),
    [
        ("Dec 5, 2026 1201 AM", datetime(2026, 12, 5, 0, 1)),
        ("5 de diciembre de 2026 926 p. m.", datetime(2026, 12, 5, 21, 26)),
        ("5 juillet 2026 21_26", datetime(2026, 7, 5, 21, 26)),
        ("2026-12-05 2126", datetime(2026, 12, 5, 21, 26)),
        ("05-12-2026 2126", None),
    ],
)
def test_brightspace_times_are_read_or_left_unknown(tmp_path, written, when):
    (submission,) = read(tmp_path, {f"1-2 - Ann Poe-Low - {written} - my - roll.c": ""}).submissions
    assert (submission.person.name, submission.handed_in) == ("Ann Poe-Low", when)
    assert submission.files[0].path == "my - roll.c"


def test_what_stands_in_for_a_source_is_told_to_both(tmp_path):
    handed_in = {
        "rar/work.rar": "only zip and tar",
        "seven.7z": "only zip and tar",
        "backup/roll.c~": "backup",
        "exe/roll.exe": "compiled program",
        "icloud/.roll.c.icloud": "iCloud",
    }
    write(tmp_path / "class", dict.fromkeys(handed_in, "x") | {"tidy/roll.c": model("roll"), "tidy/roll.c~": "x"})
    assert grade("./class", cwd=tmp_path).returncode == 0
    results = results_in(tmp_path / "reports")
    assert not results["tidy"]["look"] and len(results["rar"]["look"]) == 1
    assert "only zip and tar" in grade("check", tmp_path / "class/rar").stderr
    for path, cause in handed_in.items():
        id = path.replace(".", "/").split("/")[0]
        assert cause in " ".join(results[id]["look"])
        assert cause in results[id]["programs"]["roll"]["findings"][0]["message"]


def test_a_damaged_receipt_stops_nobody(tmp_path):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in LAYOUTS["blackboard"][1].items():
            archive.writestr(name, text)
    write(tmp_path, {"class.zip": data.getvalue().replace(b"Name: Jane", b"Name: Joan")})
    assert [each.person.id for each in read_download(tmp_path / "class.zip").submissions] == ["jdoe", "r_roe", "zpoe"]
