"""Calls, exit statuses and what the terminal shows."""

import json
import os
import sys

import pexpect
import pytest
from helpers import CLASS, GRADE, grade, model, one_line, verdicts, write

from grader.cli.main import COMMANDS


def on_a_terminal(*arguments, **env):
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm"} | env
    child = pexpect.spawn(
        sys.executable, [*GRADE[1:], *map(str, arguments)], env=environment, encoding="utf-8", timeout=120
    )
    return child.read()


def test_bad_folders_get_one_line(tmp_path, small_class):
    (tmp_path / "empty").mkdir()
    (tmp_path / "file").touch()
    assert "no submissions" in one_line(grade(tmp_path / "empty"), 2)
    assert "there is no folder" in one_line(grade(tmp_path / "absent"), 2)
    assert "nor a whole zip" in one_line(grade(tmp_path / "file"), 2)
    assert "grade check" in one_line(grade(small_class / "ok-do-while"), 2)
    assert "cannot write to the output folder" in one_line(grade(small_class, "--out", tmp_path / "file" / "out"), 2)
    assert "inside the submissions" in one_line(grade(small_class, "--out", small_class / "out"), 2)
    assert "--jobs" in one_line(grade(small_class, "--jobs", "0"), 2)
    assert "none of this assignment's files" in one_line(grade("check", tmp_path / "empty"), 2)


def test_somebody_elses_files_in_the_output_folder_are_not_replaced(tmp_path, small_class):
    write(tmp_path, {"site/index.html": "mine"})
    assert "not ours" in one_line(grade(small_class, "--out", tmp_path / "site"), 2)
    assert (tmp_path / "site/index.html").read_text() == "mine"


def test_check_works_when_only_the_first_program_exists(tmp_path):
    write(tmp_path, {"roll.c": model("roll")})
    finished = grade("check", "--json", cwd=tmp_path)
    assert finished.returncode == 1
    (submission,) = json.loads(finished.stdout)["submissions"]
    assert verdicts(submission) == {"roll": "correct", "craps": "missing", "realcraps": "missing"}
    assert grade("check", "roll.c", cwd=tmp_path).returncode == 0


def test_check_shows_the_difference_and_how_to_see_it():
    finished = grade("check", CLASS / "eleven-wins-late")
    assert finished.returncode == 1
    assert "an 11 should only win on the first roll" in finished.stdout.splitlines()[0]
    assert "= 11 roll again\n    printed   Player rolled" in finished.stdout
    assert "^^^^^^^^^^^^" in finished.stdout
    assert "See it yourself: run ./realcraps and type" in finished.stdout
    assert "Compile it first: gcc -Wall realcraps.c -o realcraps -lm" in finished.stdout
    assert "Seed 1156 is claimed to give 10 wins, but it gives 8 wins." in finished.stdout


def test_colour_is_for_terminals_that_want_it():
    assert "\x1b[" in on_a_terminal("check", CLASS / "six-rolls")
    assert "\x1b[" not in on_a_terminal("check", CLASS / "six-rolls", NO_COLOR="1")


def test_a_class_has_a_progress_bar_and_a_summary(small_class, tmp_path):
    shown = on_a_terminal(small_class, "--out", tmp_path / "out")
    assert "0/2" in shown and "2 submissions, mean 95.5 of 100" in shown and str(tmp_path / "out/index.html") in shown


@pytest.mark.parametrize("command", [*COMMANDS, "streak", "search"])
def test_every_command_has_help_with_an_example(command):
    assert f"  {command} " in grade("--help").stdout
    assert "example" in grade(command, "--help").stdout
