"""The review desk: in real Chromium with no mouse, and by plain requests to a desk that the test has started."""

import contextlib
import re
import shutil
import signal
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from urllib.parse import urlsplit

import pytest
from helpers import GRADE, ROOT, eventually, faults_of_access, grade, results_in, write
from marking import MARKUP, RUN, SPEC, ask, course, desk, rows_of, upload

SOME = {
    "s03": ("unbuilt", "2026-03-03-08-00-00"),
    "s10": ("own words",),
    "s20": ("own words",),
    "s31": ("own words",),
    "s40": ("slip", "2026-03-04-10-00-00"),
    "s41": ("right", "2026-03-04-10-00-00"),
    "s50": ("markup",),
}
TABLE = "reports/adjustments/ann.csv"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    students = {f"s{number:02}": () for number in range(100)} | SOME
    return course(tmp_path_factory.mktemp("desk"), students, names={"s50": MARKUP})


@pytest.fixture
def folder(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "course")


@pytest.fixture
def address(folder):
    with desk(folder) as process:
        yield process.address


def press(page, key):
    """A key that leads to a new page."""
    with page.expect_navigation():
        page.keyboard.press(key)


def fill(page, key, *fields):
    page.keyboard.press(key)
    for at, text in enumerate(fields):
        if at:
            page.keyboard.press("Tab")
        page.keyboard.type(text)
    press(page, "Enter")


def score(page):
    return page.inner_text("#score b")


def test_from_the_look_list_to_the_gradebook_with_no_mouse(page, folder):
    with desk(folder) as process:
        page.goto(process.address)
        assert "4 of 4 left" in page.inner_text("main")
        press(page, "j")
        assert (page.inner_text("h1"), score(page)) == ("Sample s03", "0")
        assert "int n;" in page.inner_text("#findings") and "scanf" in page.inner_text("#sources")
        for key, expected in (("r", "65"), ("1", "62"), ("2", "60"), ("u", "62"), ("3", "63.5"), ("3", "62")):
            press(page, key)
            assert score(page) == expected, key
        fill(page, "c", "6", "", "Check what scanf returns.", "-1")
        assert score(page) == "61" and "↑ Check what scanf returns." in page.inner_text("#sources")
        press(page, "d")

        assert page.inner_text("h1") == "Sample s10"
        page.keyboard.press("g")
        page.keyboard.press("ArrowDown")
        assert "Sample s10, Sample s20, Sample s31" in page.inner_text("#panel")
        press(page, "w")
        assert score(page) == "100" and "for 3 students" in page.inner_text("[role=status]")
        press(page, "d")
        assert "0 of 4 left" in page.inner_text("main")

        page.keyboard.press("s")
        press(page, "End")
        assert "0 of 2 left" in page.inner_text("main")
        press(page, "a")
        assert "48 of 50 left" in page.inner_text("main")
        while page.inner_text("h1") != "Sample s41":
            press(page, "j")
        assert score(page) == "80"
        fill(page, "e", "1 day")
        fill(page, "a", "+2", "Good tests.")
        assert score(page) == "92"
        press(page, "l")
        press(page, "p")
        assert "up to date" in page.inner_text("[role=status]")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0

    assert grade("gradebook", "roster.csv", "--out", "upload.csv", cwd=folder).returncode == 0
    book = {row["id"]: float(row["grade"]) for row in rows_of(folder / "upload.csv")}
    assert len(book) == 100 and [book[id] for id in ("s03", "s10", "s20", "s31", "s41")] == [61, 100, 100, 100, 92]
    for id in SOME:
        page.goto((folder / f"reports/students/{id}.html").as_uri())
        cells = page.locator(".marks td.number, .terms tr:not(.sum) td.number").all_inner_texts()
        assert sum(float(cell.split("/")[0].replace("−", "-")) for cell in cells) == book[id], id
        assert float(page.inner_text(".score b")) == book[id] and faults_of_access(page) == []


def test_closing_the_desk_remakes_the_pages(folder):
    with desk(folder) as process:
        ask(f"{process.address}mark-s00", {"rubric": "names"})
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0 and "Sample s00: 100 -> 97" in process.stdout.read()
    assert results_in(folder / "reports")["s00"]["score"] == 97


def test_what_cannot_be_saved_is_said_and_stays_typed(page, folder, address):
    page.goto(f"{address}mark-s00")
    fill(page, "a", "many", "A long thought")
    assert "many is no number" in page.inner_text("[role=alert]")
    assert page.input_value("#points [name=reason]") == "A long thought"
    page.keyboard.press("Escape")
    fill(page, "c", "99", "", "Nowhere")
    assert "from 1 to 9" in page.inner_text("[role=alert]") and not (folder / TABLE).exists()


@pytest.mark.parametrize("text", [MARKUP, "=1+1", '"half a quote', "'=guarded", "-a; b,\tc"])
def test_markup_and_formulas_stay_text(page, folder, address, text):
    ask(f"{address}mark-s50", {"file": "parity.c", "line": 2, "reason": text})
    ask(f"{address}remake", {})
    assert rows_of(folder / TABLE)[0]["reason"][0] not in "=+-@"
    for name in ("mark-s50", "reports/students/s50.html", "?show=all", "reports/index.html"):
        page.goto(address + name)
        shown = page.inner_text("body")
        assert page.locator("img").count() == 0 and MARKUP in shown
        assert "s50" not in name or f"↑ {text}".replace("\t", "\\t") in shown


@pytest.mark.parametrize(("scheme", "width"), [("light", 1400), ("dark", 1400), ("dark", 390)])
def test_every_screen_is_accessible_and_fits(page, folder, address, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 900})
    for form in ({"rubric": "names"}, {"repair": "parity"}, {"file": "parity.c", "line": 2, "reason": "Here"}):
        ask(f"{address}mark-s03", form)
    for name in ("", "?show=all", "mark-s03", "mark-s10", "mark-s40", "broken"):
        if name == "broken":
            write(folder, {"reports/adjustments/bob.csv": "id,points,reason\ns00,x,y"})
        page.goto(address + name.removeprefix("broken"))
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        assert faults_of_access(page) == [], name
    assert "bob.csv:2" in page.inner_text("[role=alert]")


def test_strangers_are_refused(folder, address):
    origin, token = address.rstrip("/").rsplit("/", 1)
    save = {"rubric": "names"}
    write(folder, {"secret.html": "private", "reports/notes.html": "private"})
    refused = [
        ask(f"{origin}/"),
        ask(f"{origin}/mark-s00", save),
        ask(f"{origin}/{token[:-1]}/mark-s00", save),
        ask(f"{origin}/%C3%A9/"),
        ask(f"{address}mark-s00", save, Origin="http://site.example"),
        ask(f"{address}mark-s00", save, Origin="http://127.0.0.1:1"),
        ask(f"{address}mark-s00", save, Origin="null"),
        ask(address, Sec_Fetch_Site="cross-site"),
        ask(address, Host=f"site.example:{urlsplit(address).port}"),
    ]
    assert [status for status, _ in refused] == [403] * len(refused) and not (folder / TABLE).exists()
    assert not any("Sample" in text or token in text for _, text in refused)
    outside = ("../secret.html", "%2e%2e/secret.html", "students/../../secret.html", "notes.html", "results.json")
    answers = [ask(f"{address}reports/{name}") for name in outside] + [ask(f"{address}mark-..%2f..%2fsecret")]
    assert [status for status, _ in answers] == [404] * len(answers)
    assert ask(f"{address}mark-s00", save, Origin=origin, Sec_Fetch_Site="same-origin")[0] == 200


def test_it_listens_on_loopback_alone(address):
    port = f":{urlsplit(address).port:04X}"
    with open("/proc/net/tcp") as sockets:
        listening = {row[1] for row in map(str.split, sockets) if row[1].endswith(port) and row[3] == "0A"}
    assert listening == {f"0100007F{port}"}


def test_a_port_that_is_taken_is_named(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        finished = grade("review", "--port", taken.getsockname()[1], cwd=folder)
    assert finished.returncode == 2 and "cannot listen on port" in finished.stderr


def test_two_tabs_two_desks_and_a_spreadsheet_lose_nothing(folder, address):
    write(folder, {TABLE: "My marks\nID;Reason;Points;mood\ns99;By hand;-1,5;calm\n"})
    with desk(folder) as second, ThreadPoolExecutor(4) as pool:
        saves = [
            (f"{(address, second.address)[n % 2]}mark-s00", {"points": 1, "reason": f"No. {n}"}) for n in range(20)
        ]
        assert {status for status, _ in pool.map(lambda save: ask(*save), saves + saves[:4])} == {200}
    assert (folder / TABLE).read_text().startswith("My marks\nID;Reason;Points;mood")
    assert "s99;By hand;-1,5;calm" in (folder / TABLE).read_text()
    assert grade("report", cwd=folder).returncode == 0
    assert [results_in(folder / "reports")[id]["score"] for id in ("s00", "s99")] == [120, 98.5]


def test_undo_takes_back_only_the_change_that_its_page_named(folder, address):
    ask(f"{address}mark-s00", {"points": -1, "reason": "Why"})
    ask(f"{address}mark-s00", {"points": -4, "reason": "Why"})
    ask(f"{address}mark-s01", {"rubric": "names"})
    assert ask(f"{address}undo", {"change": 2})[0] == 200 and ask(f"{address}undo", {"change": 2})[0] == 400
    assert sorted((row["id"], row["points"]) for row in rows_of(folder / TABLE)) == [("s00", "-1"), ("s01", "-3")]


@pytest.mark.parametrize("saves", [1, 4, 9])
def test_a_kill_during_saves_leaves_a_whole_table_with_all_that_was_confirmed(folder, saves):
    confirmed = []

    def keep_saving(address):
        with contextlib.suppress(OSError, HTTPException):
            while ask(f"{address}mark-s00", {"points": 1, "reason": f"No. {len(confirmed)}"})[0] == 200:
                confirmed.append(f"No. {len(confirmed)}")

    with desk(folder) as process:
        saver = threading.Thread(target=keep_saving, args=(process.address,))
        saver.start()
        eventually(lambda: len(confirmed) >= saves)
    saver.join()
    assert [row["reason"] for row in rows_of(folder / TABLE)][: len(confirmed)] == confirmed
    assert grade("report", cwd=folder).returncode == 0


def test_a_kill_just_before_the_table_is_replaced_leaves_the_old_one(folder, address):
    ask(f"{address}mark-s00", {"rubric": "names"})
    before = (folder / TABLE).read_bytes()
    save = "OwnTable(Path('reports').resolve(), 'ann').change([{'id': 's01', 'reason': 'Lost'}], lambda entry: True)"
    script = (
        f"import os; from grader.reports.desk.own_table import *; os.fsync = lambda _: os.kill(os.getpid(), 9); {save}"
    )
    assert subprocess.run([GRADE[0], "-c", script], cwd=folder).returncode == -signal.SIGKILL
    assert (folder / TABLE).read_bytes() == before
    assert (
        ask(f"{address}mark-s00", {"rubric": "tidy"})[0] == 200 and "not read" not in grade("report", cwd=folder).stdout
    )


def test_a_regrade_while_the_desk_is_open_loses_nothing(folder, address):
    seen = re.search(r'name="submission" value="(\w+)"', ask(f"{address}mark-s40")[1])[1]
    write(folder, upload("s40", "right", "2026-03-04-11-00-00") | {"parity.yaml": SPEC.replace("-3", "-4")})
    with subprocess.Popen([*GRADE, *RUN], cwd=folder, stdout=subprocess.DEVNULL) as regrade:
        saved = 0
        while regrade.poll() is None or not saved:
            assert ask(f"{address}mark-s00", {"points": 0.5, "reason": f"No. {saved}"})[0] == 200
            saved += 1
    assert regrade.returncode == 0
    status, text = ask(f"{address}mark-s40", {"rubric": "names", "submission": seen})
    assert status == 200 and "<b>76</b>" in text and "has changed since it was marked by hand" in text
    assert ask(f"{address}remake", {})[0] == 200
    assert results_in(folder / "reports")["s00"]["score"] == 100 + saved / 2


def test_another_markers_item_shows_and_counts_once(folder, address):
    write(folder, {"reports/adjustments/bob.csv": "id,points,reason,item\ns00,-3,,names\n"})
    assert "<b>97</b>" in ask(f"{address}mark-s00")[1]
    assert "<b>97</b>" in (text := ask(f"{address}mark-s00", {"rubric": "names"})[1])
    assert re.findall(r'<small class="soft">(\w+)</small>', text) == ["ann", "bob"]


def test_a_claim_is_settled_by_keyboard(page, tmp_path):
    source = "/* seed 9 or 12, I got 3 or 4 */\n" + (ROOT / "specs/craps-lab/model/realcraps.c").read_text()
    assert grade("./class", cwd=write(tmp_path, {"class/a/realcraps.c": source, "class/b/x.c": ""})).returncode == 0
    with desk(tmp_path) as process:
        page.goto(f"{process.address}mark-a")
        fill(page, "b", "seed 9, count 3")
        assert page.locator("#findings .v-verified").count() and "claim is unclear" not in page.inner_text("main")


def test_quick_keys_all_count_and_what_was_begun_stays_typed(page, address):
    page.goto(f"{address}mark-s00")
    page.keyboard.press("a")
    page.keyboard.type("-7")
    page.keyboard.press("Escape")
    page.evaluate(
        "for (const key of '123') document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}))"
    )
    page.locator("#score b", has_text="96.5").wait_for()
    page.wait_for_load_state()
    assert page.input_value("#points [name=points]") == "-7"
