import ctypes
import platform
import re
from dataclasses import replace

import pytest
from helpers import ROOT, grade, one_line
from hypothesis import example, given, settings
from hypothesis import strategies as st

from grader.api.glibc import Generator
from grader.cases.assignment import plan_assignment
from grader.judge.compare import read_facts
from grader.spec.values import Hidden


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.integers(-(2**31), 2**32 - 1))
@example(0)
@example(-1)
@example(2**31 - 1)
@example(2**31)
@example(2**31 + 1)
@example(2**32 - 2)
def test_the_generator_is_glibcs(seed):
    libc, ours = ctypes.CDLL(None), Generator(seed)
    libc.srand(ctypes.c_uint(seed % 2**32))
    assert [ours.rand() for _ in range(100)] == [libc.rand() for _ in range(100)]


def test_streak_shows_the_games_up_to_the_first_loss():
    shown = grade("streak", 9).stdout
    assert shown.startswith("Seed 9 wins 3 games in a row.")
    assert re.findall(r"(\w+) wins!", shown) == ["Player"] * 3 + ["House"]
    assert "wins 14 games" in grade("streak", -16498).stdout
    assert grade("streak", 2**32).returncode == 2


def test_an_unknown_command_gets_a_suggestion():
    assert "did you mean `streak`?" in one_line(grade("streek", 9), 2)


def test_the_plan_is_small_and_types_only_plain_ints(lab):
    for plan in lab.plans.values():
        assert len(plan.cases) <= 25
        assert all(found for _, found in plan.rules + plan.mistakes)
        for case in plan.cases + plan.probes:
            assert case.typed[0] == str(int(case.typed[0])) and abs(int(case.typed[0])) < 2**31
    assert len(lab.lab.mistakes) >= 25
    assert plan_assignment(lab.spec, None).plans == lab.plans


def test_the_plan_tells_the_known_mistakes_from_each_other(lab):
    alike = set()
    for program in lab.spec.programs:
        plan, seen = lab.plans[program.name], {}
        for name, _ in plan.mistakes:
            runs = [lab.lab.replay(program.name, case, [lab.lab.mistakes[name]]) for case in plan.cases + plan.probes]
            behaviour = tuple((read_facts(program.meaning, run.transcript).facts, run.ending) for run in runs)
            if seen.setdefault(behaviour, name) != name:
                alike.add((seen[behaviour], name))
    # These two differ only in whether the prompt is printed, which the diagnosis looks at too.
    assert alike == {("one-game-only", "newline-read-as-answer")}


def test_hidden_cases_follow_from_the_secret(lab):
    def hidden(secret):
        plan = plan_assignment(replace(lab.spec, hidden=Hidden(secret, 4)), None).plans["realcraps"]
        assert [case for case in plan.cases if not case.hidden] == list(lab.plans["realcraps"].cases)
        return [case.typed for case in plan.cases if case.hidden]

    assert len(hidden("a")) == 4
    assert hidden("a") == hidden("a") != hidden("b")


def test_the_engine_knows_no_game():
    for path in (ROOT / "grader").rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            text = path.read_text().replace('"craps-lab"', "")
            assert not re.search(r"(?i)\b(craps|dice|rolls?|rolldie|wager)\b", text), path
