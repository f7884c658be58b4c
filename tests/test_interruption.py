"""Whatever stops a run, the earlier reports stay whole and no process stays behind."""

import contextlib
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from helpers import GRADE, eventually, grade, one_line, results_in, snapshot, write

SPEC = "limits: {cpu_seconds: 60}\nprograms: {p: {points: 1, cases: [{transcript: hi}]}}"
RIGHT = '#include <stdio.h>\nint main() { puts("hi"); }'
SLOW = "int main() { for (volatile long i = 0; i < 20000000000; i++); }"


def descendants(pid):
    with contextlib.suppress(OSError):
        for child in map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()):
            yield child
            yield from descendants(child)


def alive(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


def runs_a_program(pid):
    with contextlib.suppress(OSError):
        return "checked.so" in Path(f"/proc/{pid}/maps").read_text()
    return False


@pytest.fixture
def busy(tmp_path):
    """A run that is in the middle of two slow programs, over earlier results."""
    write(tmp_path, {"s.yaml": SPEC, "c/a/p.c": RIGHT, "c/b/p.c": RIGHT})
    assert grade("c", "--spec", "s.yaml", cwd=tmp_path).returncode == 0
    before = snapshot(tmp_path / "reports")
    write(tmp_path, {"c/a/p.c": SLOW, "c/b/p.c": SLOW + " ", "tmp/.keep": ""})
    with subprocess.Popen(
        [*GRADE, "c", "--spec", "s.yaml", "--jobs", "2"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path / "tmp")},
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        eventually(lambda: sum(map(runs_a_program, descendants(run.pid))) == 2)
        yield run, before
        run.kill()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_leaves_the_earlier_reports_and_no_process(busy, tmp_path, how):
    run, before = busy
    started = list(descendants(run.pid))
    (os.killpg if how == signal.SIGINT else os.kill)(run.pid, how)
    assert b"Traceback" not in run.communicate()[1]
    assert run.returncode == (-how if how == signal.SIGKILL else 128 + how)
    eventually(lambda: not any(map(alive, started)), seconds=4)
    assert snapshot(tmp_path / "reports") == before
    if how != signal.SIGKILL:
        assert os.listdir(tmp_path / "tmp") == [".keep"]


def test_a_second_run_on_the_same_folder_is_refused(busy, tmp_path):
    assert "another run is using" in one_line(grade("c", "--spec", "s.yaml", cwd=tmp_path), 2)


@pytest.mark.parametrize("ready", [".grade/ready", ".ready"])
def test_a_swap_that_was_cut_short_is_finished(tmp_path, ready):
    write(tmp_path, {"s.yaml": SPEC, "old/a/p.c": RIGHT, "new/b/p.c": RIGHT})
    for name in ("old", "new"):
        grade(f"{name}/", "--spec", "s.yaml", "--out", f"{name}-out", cwd=tmp_path)
        if ready == ".ready":  # as a version that kept no manifest left it
            shutil.rmtree(tmp_path / f"{name}-out" / ".grade")
    (tmp_path / "new-out").rename(tmp_path / "old-out" / ready)
    assert grade("report", "old-out", cwd=tmp_path).returncode == 0
    assert list(results_in(tmp_path / "old-out")) == ["b"]
    assert os.listdir(tmp_path / "old-out" / "students") == ["b.html"]
