"""The desk by keyboard, at a fast typist's speed and with a server that is slower than the typist."""

import contextlib
import re
import shutil

import pytest
from helpers import faults_of_access, grade, model, results_in, whole_model, write
from marking import RIGHT, RUN, SPEC, course, desk, rows_of, upload
from playwright.sync_api import expect

MILLISECONDS_PER_KEY = 25
STUDENTS = {"ann": (), "bob": (), "cyd": ("own words",), "dee": ("own words",), "eve": ("unbuilt",), "fay": ("slip",)}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = course(tmp_path_factory.mktemp("typing"), STUDENTS, graded=False)
    with (folder / "roster.csv").open("a") as roster:
        roster.write("gus,Sample gus,Lab A,\n")
    assert grade(*RUN, cwd=folder).returncode == 0
    return folder


@pytest.fixture
def folder(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "course")


@pytest.fixture
def open_desk(page):
    """Opens one page of a desk. Each answer then takes as long as eight keys do."""
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", conditions | {"latency": 8 * MILLISECONDS_PER_KEY})
    with contextlib.ExitStack() as stack:

        def open_desk(folder, student=None, marker="ta"):
            address = stack.enter_context(desk(folder, "--marker", marker)).address
            page.goto(f"{address}{f'mark-{student}' if student else ''}?show=all")

        yield open_desk


def keys(page, text):
    """Types without waiting for the desk, and only then waits. A key with a name stands in braces."""
    for name, character in re.findall(r"\{(\w+)\}|(.)", text):
        page.keyboard.press(name or character, delay=MILLISECONDS_PER_KEY)
    expect(page.locator("html")).not_to_have_attribute("aria-busy", "true", timeout=60_000)


def saved(folder, marker="ta"):
    path = folder / f"reports/adjustments/{marker}.csv"
    return [(row["id"], row["item"] or row["reason"], row["points"]) for row in rows_of(path)] if path.exists() else []


def scores(folder):
    assert grade("report", cwd=folder).returncode == 0
    return {id: each["score"] for id, each in results_in(folder / "reports").items()}


def status(page):
    return page.inner_text(".status p")


def regrade(folder, files, *arguments):
    assert grade(*(arguments or RUN), cwd=write(folder, files)).returncode == 0


def test_no_key_is_dropped_however_far_the_typist_is_ahead(page, folder, open_desk):
    open_desk(folder, "ann")
    keys(page, "j11a-4{Tab}Dull, undue jargn{Backspace}on{Enter}2k3c6{Tab}{Tab}Read up{Enter}jjje2 days{Enter}")
    assert saved(folder) == [
        ("bob", "Dull, undue jargon", "-4"),
        ("bob", "layout", "-2"),
        ("ann", "tidy", "1.5"),
        ("ann", "Read up", "0"),
        ("dee", "extension", "0"),
    ]
    page.go_back()
    expect(page.locator("h1")).to_have_text("Sample cyd")


@pytest.mark.parametrize("leaving", ["d", "j", "l"])
def test_what_is_typed_is_saved_on_leaving(page, folder, open_desk, leaving):
    open_desk(folder, "ann")
    keys(page, f"a-4{{Tab}}Dull{{Escape}}1c6{{Tab}}{{Tab}}Read up{{Escape}}{leaving}")
    assert saved(folder)[:3] == [("ann", "names", "-3"), ("ann", "Dull", "-4"), ("ann", "Read up", "0")]
    assert page.inner_text("h1") != "Sample ann" and "Dull" in status(page)


def test_done_waits_for_what_cannot_be_saved(page, folder, open_desk):
    open_desk(folder, "ann")
    keys(page, "a-4{Escape}d")
    assert page.inner_text("h1") == "Sample ann" and "write a reason" in status(page) and saved(folder) == []
    keys(page, "Dull{Escape}d")
    assert saved(folder) == [("ann", "Dull", "-4"), ("ann", "looked", "0")]


def test_letters_after_a_refusal_or_in_the_list_of_files_are_no_keys(page, folder, open_desk):
    open_desk(folder, "eve")
    keys(page, "1a-4{Enter}redundant words")
    assert page.input_value("#points [name=reason]") == "redundant words" and faults_of_access(page) == []
    keys(page, "{Enter}c{Tab}rud")
    assert saved(folder) == [("eve", "names", "-3"), ("eve", "redundant words", "-4")]


def test_points_out_of_scale_are_asked_about(page, folder, open_desk):
    open_desk(folder, "ann")
    keys(page, "a+200{Tab}Neat{Enter}")
    assert "Do you mean it?" in status(page) and saved(folder) == []
    keys(page, "0{Enter}")
    assert "+2000 is more" in status(page) and saved(folder) == []
    keys(page, "{Enter}")
    assert saved(folder) == [("ann", "Neat", "2000")]


def test_taking_back_from_a_group_leaves_what_a_student_got_alone(page, folder, open_desk):
    open_desk(folder, "cyd")
    keys(page, "1g{ArrowDown}1")
    assert [scores(folder)[id] for id in ("cyd", "dee")] == [87, 87]
    keys(page, "1")
    assert saved(folder) == [("cyd", "names", "-3")]
    keys(page, "g{ArrowUp}e3 days{Enter}g{ArrowDown}e1 day{Enter}e{Backspace}{Enter}w2")
    assert [row[:2] for row in saved(folder) if "waive" not in row[1]] == [
        ("cyd", "names"),
        ("cyd", "extension"),
        ("cyd", "layout"),
        ("dee", "layout"),
    ]


def test_a_teams_rows_are_replaced_together_and_a_members_own_stays(page, tmp_path, open_desk):
    files = {"parity.yaml": SPEC, "model/parity.c": RIGHT, "class/Team 1/parity.c": RIGHT, "class/cyd/parity.c": RIGHT}
    files["roster.csv"] = "id,name,group\nann,Ann,Team 1\nbob,Bob,Team 1\ncyd,Cyd,\n"
    files["reports/adjustments/ta.csv"] = "id,points,reason,item\nann,-2,Dull,\nbob,-2,Dull,\nbob,,,names\n"
    regrade(tmp_path, files)
    open_desk(tmp_path, "ann")
    keys(page, "a-8{Tab}Dull{Enter}11")
    assert scores(tmp_path) == {"ann": 92, "bob": 89, "cyd": 100}


def test_each_marker_has_their_own_figure(page, folder, open_desk):
    write(folder, {"reports/adjustments/bob.csv": "id,points,reason\nann,-3,Dull\n"})
    open_desk(folder, "ann")
    keys(page, "a-5{Tab}Dull{Enter}")
    listed = [" ".join(each.split()) for each in page.locator(".said li > span:first-child").all_inner_texts()]
    assert listed == ["−3 Dull bob", "−5 Dull ta; another figure counts"]


def test_an_emptied_field_takes_its_item_back(page, folder, open_desk):
    open_desk(folder, "ann")
    keys(page, "e2 days{Enter}e{Backspace}{Enter}")
    assert saved(folder) == [] and "Taken back" in status(page)


def test_a_section_shows_at_once_and_an_absent_student_gets_an_extension(page, folder, open_desk):
    open_desk(folder)
    keys(page, "s{ArrowDown}{ArrowDown}{ArrowUp}")
    assert page.locator("tbody th").all_inner_texts() == ["Sample ann", "Sample cyd", "Sample eve"]
    keys(page, "e3 days{Enter}")
    assert faults_of_access(page) == []
    regrade(folder, upload("gus", time="2026-03-06-10-00-00"))
    assert scores(folder)["gus"] == 90


def test_new_work_is_told_against_what_the_marker_saw(page, folder, open_desk):
    open_desk(folder, "ann")
    keys(page, "dkjjjj1")
    late = "2026-03-02-23-00-00"
    files = upload("fay", time=late) | dict.fromkeys(upload("ann", time=late), "// Again.\n" + RIGHT)
    keys(page, "j2")
    assert "Sample fay: 73 -> 98: the submission has changed; parity" in grade(*RUN, cwd=write(folder, files)).stdout
    keys(page, "l")
    notes = page.inner_text("main")
    assert "marked by hand (in parity.c; the automatic score is still 100)\n" in notes
    assert "(in parity.c; the automatic score was 75, and is 100), and this still counts" in notes
    keys(page, "jdl")
    assert "is still 100" not in page.inner_text("main")


def test_an_item_that_is_renamed_is_charged_once_or_flagged(page, folder, open_desk):
    open_desk(folder, "ann")
    keys(page, "12")
    renamed = SPEC.replace("names:", "naming:").replace("layout:", "indent:").replace("does not follow", "ignores")
    write(folder, {"parity.yaml": renamed})
    keys(page, "jk2")
    assert page.get_attribute("[data-key='1']", "aria-pressed") == "true" and page.inner_text("#score b") == "93"
    assert "the rubric has no item layout any more" in page.inner_text("#findings")
    keys(page, "1")
    assert page.inner_text("#score b") == "96"


def test_what_is_typed_stays_when_the_desk_has_gone(page, folder):
    with desk(folder) as process:
        page.goto(f"{process.address}mark-ann")
    page.route("**/mark-ann*", lambda route: route.fulfill(status=409, body="<p role=alert>Gone away"))
    keys(page, "a-4{Tab}Dull{Enter}")
    assert "Gone away" in status(page) and page.input_value("#points [name=reason]") == "Dull"


def test_a_draft_that_a_kill_has_left_goes(page, folder, open_desk):
    write(folder, {"reports/adjustments/.draft-abc": "", "reports/.grade/.draft-def": ""})
    open_desk(folder, "ann")
    keys(page, "1")
    assert saved(folder) and not list(folder.rglob(".draft-*"))


# On the craps lab, whose three programs can share a mistake.

SEED, OTHER_SEED = ("Enter seed", "Type the seed"), ("Enter seed", "Seed, please")
FROM_ZERO = ("1 + rand() % 8", "rand() % 8")


def lab(folder, students):
    """`students` has, for each id, the edits of each program."""
    for id, edits in students.items():
        write(folder / "class" / id, whole_model() | {f"{name}.c": model(name, *own) for name, own in edits.items()})
    regrade(folder, {}, "./class")
    return scores(folder)


def test_a_waiver_reaches_all_with_that_wording_in_whichever_program_and_no_other_wording(page, tmp_path, open_desk):
    students = {"a": {"roll": SEED}, "b": {"craps": SEED}, "c": {"realcraps": SEED, "craps": SEED}}
    students |= {"d": {"roll": OTHER_SEED, "realcraps": SEED}, "e": {"roll": OTHER_SEED}}
    before = lab(tmp_path, students)
    open_desk(tmp_path, "a")
    keys(page, "g{ArrowDown}w")
    assert "for 4 students" in status(page) and before["d"] < before["e"] < 100
    assert scores(tmp_path) == {"a": 100, "b": 100, "c": 100, "d": before["e"], "e": before["e"]}
    keys(page, "w")
    assert scores(tmp_path) == before


def test_a_waiver_follows_its_mistake_and_lapses_with_it_and_a_comment_stays_on_its_file(page, tmp_path, open_desk):
    assert lab(tmp_path, {"a": {"craps": FROM_ZERO, "realcraps": FROM_ZERO}, "b": {}})["a"] < 100
    open_desk(tmp_path, "a")
    keys(page, "w")
    keys(page, "c3{Tab}{Home}{Tab}Read up{Enter}")
    assert lab(tmp_path, {"a": {"realcraps": FROM_ZERO}})["a"] == 100
    keys(page, "jk")
    assert "↑ Read up" in page.inner_text("#sources")
    assert lab(tmp_path, {"a": {"realcraps": ("sum == point", "sum != point")}})["a"] < 100
    (reason,) = [each for each in results_in(tmp_path / "reports")["a"]["look"] if "by hand" in each]
    assert "this has lapsed" in reason and "still counts" not in reason


def test_a_waiver_that_names_no_cause_means_the_causes_that_it_was_written_for(tmp_path):
    lab(tmp_path, {"a": {"roll": SEED}, "b": {}})
    write(tmp_path, {"reports/adjustments.csv": "id,points,reason,item\na,,,waive:roll:format\n"})
    assert scores(tmp_path)["a"] == 100
    assert lab(tmp_path, {"a": {"craps": SEED}})["a"] == 100
    assert lab(tmp_path, {"a": {"roll": OTHER_SEED}})["a"] < 100


def test_a_claim_is_settled_in_sight_or_as_none_and_a_new_claim_counts(page, tmp_path, open_desk):
    def claiming(comment):
        lab(tmp_path, {"a": {"realcraps": ("#include", f"/* {comment} */\n#include")}, "b": {}})
        return results_in(tmp_path / "reports")["a"]

    assert claiming("seed 9 or 12, I got 30 or 40")["bonus"]["status"] == "unclear"
    open_desk(tmp_path, "a")
    keys(page, "bnone{Enter}")
    assert claiming("seed 9 or 12, I got 30 or 40")["bonus"]["status"] == "none"
    keys(page, "bseed 9, count 30{Enter}")
    assert "Bonus: " in status(page) and " 3 " in status(page)
    student = claiming("seed 9 wins 3 games")
    assert student["bonus"]["status"] == "verified" and "this has lapsed" in student["look"][0]
