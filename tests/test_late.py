"""A deadline has one time zone, and the times come from wherever the course system keeps them."""

import json
import subprocess
import zipfile

import pytest
from helpers import grade, results_in, write
from marking import RIGHT, RUN, SPEC, course, upload

NEW_YORK_AS_A_RULE = "EST5EDT,M3.2.0,M11.1.0"
AGAIN = "// Again.\n" + RIGHT


def with_deadline(due):
    return {"parity.yaml": SPEC.replace("2026-03-02 23:59", due), "model/parity.c": RIGHT}


def on_gradescope(time, source=RIGHT):
    """Ann's submission, at this time in UTC."""
    metadata = f"submission_1:\n  :submitters:\n  - :name: Ann\n    :sid: ann\n  :created_at: {time}:00.000000000 Z\n"
    return {"class/submission_1/parity.c": source, "class/submission_metadata.yml": metadata}


def run(folder, files, *arguments, zone="UTC"):
    finished = grade(*(arguments or ("./class", "--spec", "parity.yaml")), cwd=write(folder, files), env={"TZ": zone})
    assert finished.returncode == 0, finished.stderr
    return {id: each["score"] for id, each in results_in(folder / "reports").items()}


@pytest.mark.parametrize(
    ("due", "zone"),
    [
        ("2026-10-31 23:59", "America/New_York"),
        ("2026-10-31 23:59", NEW_YORK_AS_A_RULE),
        ("2026-10-31 23:59 America/New_York", "Asia/Tokyo"),
        ("2026-10-31 America/New_York", "<+14>-14"),
    ],
)
def test_the_day_on_which_the_clocks_go_back_is_one_day(tmp_path, due, zone):
    assert run(tmp_path, with_deadline(due) | on_gradescope("2026-11-02 04:30"), zone=zone) == {"ann": 90}


@pytest.mark.parametrize("zone", ["America/New_York", NEW_YORK_AS_A_RULE, "UTC+5", "<-05>5"])
def test_the_zone_is_fixed_when_it_is_first_known(tmp_path, zone):
    assert run(tmp_path, with_deadline("2026-03-02 23:59") | on_gradescope("2026-03-03 02:30"), zone=zone)["ann"] == 100
    assert run(tmp_path, {}, "report")["ann"] == 100
    assert run(tmp_path, on_gradescope("2026-03-03 04:30", AGAIN), zone="Asia/Tokyo")["ann"] == 100
    assert run(tmp_path, with_deadline("2026-03-02 23:59 Europe/Oslo"), "report", zone=zone)["ann"] == 90


def test_times_without_a_zone_are_in_the_deadlines(tmp_path):
    files = with_deadline("2026-03-02 23:59-05:00") | upload("ann", time="2026-03-03-03-00-00")
    assert run(tmp_path / "one", files | upload("bob")) == {"ann": 90, "bob": 100}
    files = with_deadline("2026-03-02 23:59-05:00") | on_gradescope("2026-03-05 03:00")
    for until, score in (("2026-03-04 23:59", 100), ("2026-03-04 23:59Z", 90), ("9999-12-31 23:59-05:00", 100)):
        table = f"id,points,reason,item,value\nann,,,extension,until {until}\n"
        assert run(tmp_path / "other", files | {"reports/adjustments.csv": table}) == {"ann": score}


def test_a_zone_that_does_not_exist_is_refused(tmp_path):
    write(tmp_path, with_deadline("2026-03-02 23:59 America/Gotham") | upload("ann"))
    finished = grade("./class", "--spec", "parity.yaml", cwd=tmp_path)
    assert finished.returncode == 2 and "parity.yaml:5" in finished.stderr and "America/New_York" in finished.stderr


def test_a_deadline_is_remembered_without_a_policy(tmp_path):
    spec = "".join(line for line in SPEC.splitlines(keepends=True) if not line.startswith("late"))
    files = {"parity.yaml": spec, "model/parity.c": RIGHT} | upload("ann") | upload("bob", time="2026-03-02-21-15-00")
    for options in (("--due", "2026-03-02 21:14"), ()):
        run(tmp_path, files, "./class", "--spec", "parity.yaml", *options)
        assert [each["late"] for each in results_in(tmp_path / "reports").values()] == [False, True]


def test_the_same_work_again_is_no_later(tmp_path):
    late = "2026-03-05-20-00-00"
    files = with_deadline("2026-03-02 23:59") | upload("ann") | upload("ann", time=late)
    files |= upload("bob", "slip") | upload("bob", time=late)
    assert run(tmp_path / "one", files) == {"ann": 100, "bob": 70}

    folder = write(tmp_path / "other", with_deadline("2026-03-02 23:59"))
    for day, source, score in ((2, RIGHT, 100), (3, RIGHT, 100), (4, AGAIN, 80), (5, AGAIN, 80), (6, RIGHT, 100)):
        assert run(folder, on_gradescope(f"2026-03-0{day} 12:00", source)) == {"ann": score}


def test_a_download_that_lacks_a_student_does_not_erase_their_first_time(tmp_path):
    run(tmp_path, with_deadline("2026-03-02 23:59") | upload("ann") | upload("bob") | upload("cyd"))
    (tmp_path / next(iter(upload("ann")))).unlink()
    assert "ann" not in run(tmp_path, {})
    assert run(tmp_path, upload("ann", time="2026-03-05-20-00-00"))["ann"] == 100


def test_canvas_does_not_make_the_same_work_late(tmp_path):
    run(tmp_path, with_deadline("2026-03-02 23:59") | {"class/ann_4101_880021_parity.c": RIGHT})
    (tmp_path / "class/ann_4101_880021_parity.c").rename(tmp_path / "class/ann_LATE_4101_880099_parity-1.c")
    run(tmp_path, {})
    assert [(each["late"], each["look"]) for each in results_in(tmp_path / "reports").values()] == [(False, [])]


ENGLISH = """Identifier,Full name,Status,Due date,Grade,Maximum grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 1,Ann Sample,Submitted,"Monday, 2 March 2026, 11:59 PM",,100.00,Yes,"Monday, 2 March 2026, 9:15 PM",-,
Participant 2,Bob Sample,Submitted - 1 day late,"Monday, 2 March 2026, 11:59 PM",,100.00,Yes,\
"Wednesday, 4 March 2026, 10:02 AM","Sunday, 1 March 2026, 8:00 AM",
Participant 3,Cyd Sample,"Submitted - Extension granted until: Tuesday, 3 March 2026, 11:59 PM",\
"Monday, 2 March 2026, 11:59 PM",,100.00,Yes,"Wednesday, 4 March 2026, 10:02 AM",-,
Participant 4,Dee Sample,Submitted,"Friday, 6 March 2026, 12:00 PM",,100.00,Yes,"Wednesday, 4 March 2026, 10:02 AM",-,
"""
GERMAN = """ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,\
Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar
Teilnehmer/in1,Ann Sample,Abgegeben,,"100,00",Ja,"Montag, 2. März 2026, 21:15",-,
Teilnehmer/in2,Bob Sample,Abgegeben,,"100,00",Ja,"Mittwoch, 4. März 2026, 10:02",-,
Teilnehmer/in3,Cyd Sample,"Abgegeben - Verlängerung bis: Dienstag, 3. März 2026, 23:59",,"100,00",Ja,\
"Mittwoch, 4. März 2026, 10:02",-,
Teilnehmer/in4,Dee Sample,Abgegeben,,"100,00",Ja,"Montag, 2. März 2026, 23:59",-,
"""


@pytest.mark.parametrize("worksheet", [ENGLISH, GERMAN])
def test_moodles_worksheet_has_the_times_and_the_extensions(tmp_path, worksheet):
    names = enumerate(("Ann", "Bob", "Cyd", "Dee"), 1)
    files = {f"class/{name} Sample_{id}_assignsubmission_file/parity.c": RIGHT for id, name in names}
    files |= with_deadline("2026-03-02 23:59") | {"sheet.csv": worksheet}
    expected = {"1": 100, "2": 80, "3": 90, "4": 100}
    assert run(tmp_path, files, "./class", "--spec", "parity.yaml", "--roster", "sheet.csv") == expected
    assert run(tmp_path, {}) == expected

    with_roster = ("./class", "--spec", "parity.yaml", "--roster", "sheet.csv")
    run(tmp_path, {"class/Ann Sample_1_assignsubmission_file/parity.c": AGAIN}, *with_roster)
    assert "fresh worksheet" in results_in(tmp_path / "reports")["1"]["look"][0]
    fresh = worksheet.replace("2 March 2026, 9:15", "3 March 2026, 9:15").replace(
        "2. März 2026, 21", "3. März 2026, 21"
    )
    assert run(tmp_path, {"sheet.csv": fresh}, *with_roster)["1"] == 90


def test_the_autograder_charges_for_lateness_as_gradescope_tells_it(tmp_path):
    write(tmp_path, with_deadline("2026-03-02 23:59") | {"submission/parity.c": RIGHT})
    said = grade("gradescope", "--spec", "parity.yaml", "--out", "a.zip", cwd=tmp_path, env={"TZ": "UTC"}).stdout
    assert "takes off for late work" in said
    zipfile.ZipFile(tmp_path / "a.zip").extractall(tmp_path / "source")

    def autograde(day, **more):
        metadata = {"created_at": f"2026-03-0{day}T22:02:00.123456-05:00", **due_on(2), **more}
        write(tmp_path, {"submission_metadata.json": json.dumps(metadata)})
        subprocess.run(["bash", tmp_path / "source/run_autograder"], check=True)
        results = json.loads((tmp_path / "results/results.json").read_text())
        assert results["score"] == sum(test["score"] for test in results["tests"])
        return results

    def due_on(day):
        return {"assignment": {"due_date": f"2026-03-0{day}T23:59:00.000000-05:00"}}

    in_time, late = autograde(2), autograde(4)
    assert (in_time["score"], late["score"]) == (100, 80) and "2 days late" in late["tests"][-1]["output"]
    assert autograde(4, users=[due_on(2), due_on(3)])["score"] == 90
    earlier = [{"submission_time": "2026-03-02T20:00:00.000000-05:00", "results": each} for each in (None, in_time)]
    assert autograde(4, previous_submissions=earlier)["score"] == 100


def test_lateness_without_a_policy_is_said_to_be_free_and_a_deadline_can_be_forgotten(tmp_path):
    write(course(tmp_path, {"ann": ()}, graded=False), {"parity.yaml": SPEC.replace("late:", "# late:")})
    assert "1 submission came late" in grade(*RUN, "--due", "2026-03-01 12:00", cwd=tmp_path).stdout
    assert "came late" not in grade(*RUN, "--due", "none", cwd=tmp_path).stdout
    assert not results_in(tmp_path / "reports")["ann"]["late"]
