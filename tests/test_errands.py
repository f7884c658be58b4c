"""Work that is begun ahead changes no result, and is never done twice."""

import contextlib
import json
import shutil
import threading

import pytest
from helpers import PROGRAMS, grade, results_in

from grader.machine.errands import open_errands


@pytest.mark.parametrize("has_spare_cores", [True, False])
def test_work_is_done_once_whether_or_not_it_was_begun(has_spare_cores):
    threads = []

    def work():
        threads.append(threading.current_thread())
        return 7

    with open_errands(has_spare_cores) as errands:
        errands.begin("work", work)
        errands.begin("work", work)
        assert errands.result("work", work) == 7
    assert [thread is threading.current_thread() for thread in threads] == [not has_spare_cores]


@pytest.mark.parametrize("has_spare_cores", [True, False])
def test_what_is_opened_is_closed_once_whether_or_not_it_was_begun(has_spare_cores):
    events = []

    @contextlib.contextmanager
    def thing():
        events.append("opened")
        yield 7
        events.append("closed")

    with open_errands(has_spare_cores) as errands:
        errands.begin_opening("thing", thing())
        with errands.opened("thing", thing()) as value:
            assert (value, events) == (7, ["opened"])
    assert events == ["opened", "closed"]


def test_with_no_thread_to_spare_the_work_is_done_when_it_is_asked_for(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    done = []
    with open_errands(True) as errands:
        with monkeypatch.context() as patch:
            patch.setattr(threading.Thread, "start", refuse)
            errands.begin("first", lambda: done.append("first"))
        errands.begin("second", lambda: done.append("second"))
        errands.result("first", lambda: done.append("first"))
    assert done == ["first"]


@pytest.mark.parametrize("name", ["twelve-loses-late", "answer-buffer-one-byte"])
def test_a_check_that_works_ahead_finds_what_a_class_does(tmp_path, name):
    (tmp_path / "class").mkdir()
    shutil.copytree(PROGRAMS / "class" / name, tmp_path / "class" / name)
    grade(tmp_path / "class", "--out", tmp_path / "out", "--no-cache")
    for source in (tmp_path / "class" / name).glob("*.c"):  # or the check would find the class's results in the cache
        source.write_text(source.read_text() + f"/* {tmp_path.name} */\n")
    (checked,) = json.loads(grade("check", tmp_path / "class" / name, "--json").stdout)["submissions"]

    def found(submission):
        findings = (each for program in submission["programs"].values() for each in program["findings"])
        return [(each["id"], each["cost"], each["line"]) for each in findings]

    assert found(checked) == found(results_in(tmp_path / "out")[name]) != []
