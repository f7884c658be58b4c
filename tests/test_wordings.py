"""The table of wordings: what the judge asks about, and what the answers do."""

import re
import shutil
import string
import sys

import pytest
from expected import assignments_in, misses
from helpers import PROGRAMS, ROOT, faults_of_access, grade, one_line, results_in, write
from marking import MARKUP, RIGHT, RUN, ask, course, desk, upload
from playwright.sync_api import expect

STUDENTS = {"ann": (), "cyd": ("own words",), "dee": ("own words",)}
BESIDE_THE_SPEC = "parity.wordings.yaml"


@pytest.mark.parametrize("folder", assignments_in(PROGRAMS / "wording"), ids=lambda folder: folder.name)
def test_wording_hides_no_fault_and_fails_no_right_program(folder, tmp_path):
    assert misses(folder, tmp_path / "out") == {}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    return course(tmp_path_factory.mktemp("wordings"), STUDENTS)


@pytest.fixture
def folder(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "course")


def answer(folder, *answers):
    with desk(folder) as process:
        address = f"{process.address}wordings"
        keys = re.findall(r'name="key" value="(\w+)"', ask(address)[1])
        for key, each in zip(keys, answers, strict=True):
            assert ask(address, {"key": key, "answer": each}, Origin=re.match(r"http://[^/]+", address)[0])[0] == 200


def marks(folder, *command, out="reports"):
    finished = grade(*(command or ["report"]), cwd=folder)
    assert finished.returncode == 0, finished.stderr
    return {id: (each["score"], bool(each["look"])) for id, each in results_in(folder / out).items()}


def page_of(folder, id):
    return (folder / "reports/students" / f"{id}.html").read_text()


def test_a_page_calls_results_right_only_once_a_person_has(folder):
    assert marks(folder)["cyd"] == (90, True)
    assert "results are right" not in page_of(folder, "cyd") and "To settle that" in page_of(folder, "cyd")
    assert "2 wordings" in (folder / "reports/index.html").read_text()
    answer(folder, "same", "open")
    assert marks(folder)["cyd"] == (90, True)
    answer(folder, "same", "same")
    assert marks(folder) == {"ann": (100, False), "cyd": (90, False), "dee": (90, False)}
    assert "results are right" in page_of(folder, "cyd")


def test_a_wrong_wording_costs_what_a_slip_does_and_can_be_taken_back(folder):
    answer(folder, "same", "wrong")
    assert marks(folder)["dee"] == marks(folder, *RUN)["dee"] == (75, False)
    assert results_in(folder / "reports")["dee"]["programs"]["parity"]["verdict"] == "wrong"
    answer(folder, "same", "open")
    assert marks(folder)["dee"] == (90, True)


def test_answers_serve_late_work_next_term_and_a_folder_that_has_moved(folder, tmp_path):
    answer(folder, "wrong", "same")
    write(folder, upload("eve", "own words"))
    assert marks(folder, "./class", "--spec", "parity.yaml")["eve"] == (75, False)
    assert marks(folder, "./class", "--spec", "parity.yaml", "--out", "next", out="next")["cyd"] == (75, False)
    archive = tmp_path / "archive"
    shutil.move(folder / "reports", archive / "reports")
    shutil.rmtree(folder)
    assert marks(archive)["cyd"] == (75, False)


def test_an_export_waits_for_the_pages_to_have_the_answers(folder):
    answer(folder, "wrong", "same")
    assert "grade report" in one_line(
        grade("gradebook", "roster.csv", "--column", "grade", "--out", "up.csv", cwd=folder), 2
    )


def test_a_kit_knows_the_answers(folder, tmp_path):
    work = write(tmp_path / "work", {"parity.c": RIGHT.replace('"even" : "odd"', '"gerade" : "krumm"')})

    def checked():
        assert grade("kit", "--spec", "parity.yaml", "--out", tmp_path / "kit.pyz", cwd=folder).returncode == 0
        return " ".join(grade(command=[sys.executable, tmp_path / "kit.pyz"], cwd=work).stdout.split())

    assert re.search(r"use the wording that is expected.*expected \d+ is (even|odd)", checked())
    answer(folder, "same", "same")
    assert "The results are right" in checked()


def test_the_stored_format_opens_and_a_bad_answer_names_its_line(folder):
    text = (ROOT / "tests/formats/wordings-1" / BESIDE_THE_SPEC).read_text()
    assert marks(write(folder, {BESIDE_THE_SPEC: text}), *RUN)["cyd"] == (75, False)
    finished = grade(*RUN, cwd=write(folder, {BESIDE_THE_SPEC: text.replace("means: wrong", "means: worng")}))
    assert finished.returncode == 2 and re.search(rf"{BESIDE_THE_SPEC}:\d+", finished.stderr)


def test_thirty_wordings_take_thirty_keys_and_the_marks_follow(page, tmp_path):
    folder = course(tmp_path, {"ann": ()}, graded=False)
    for letter in string.ascii_lowercase[:15]:
        words = f'"gerade{letter * 2}" : "krumm{letter * 2}{MARKUP.replace("1", "") * (letter == "a")}"'
        write(folder, {name: RIGHT.replace('"even" : "odd"', words) for name in upload(f"s{letter}")})
    assert sorted(marks(folder, "./class", "--spec", "parity.yaml").values()) == [(90, True)] * 15 + [(100, False)]
    with desk(folder) as process:
        page.goto(process.address)
        page.keyboard.press("t")
        expect(page.locator("h1")).to_have_text("Wordings: 30 of 30 left")
        assert faults_of_access(page) == [] and page.locator("img").count() == 0
        for key in "ss" * 10 + "sw" * 5:
            page.keyboard.press(key, delay=25)
        expect(page.locator("h1")).to_have_text("Wordings: 0 of 30 left", timeout=60_000)
    assert [marks(folder)[f"s{letter}"] for letter in "ajko"] == [(90, False), (90, False), (75, False), (75, False)]
