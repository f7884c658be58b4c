"""What each case weighs, and each test in a case that runs the teacher's suite."""

import re
from collections import Counter

from grader.judge.compare import Trial
from grader.lang.outline import outline_of
from grader.spec.values import Case, Program

_PASSED = re.compile(r"(?i)(?<!not )\b(?:ok|pass|passed|success)\b")
"""What Unity, CUnit, Check, TAP and home-made suites print for a test."""
_LEAST_TESTS = 2


def weight_of(case: Case) -> float:
    return 1 if case.points is None else case.points


def has_points(program: Program) -> bool:
    return any(case.points is not None for case in program.cases)


def share_of_tests_failed(trial: Trial, program: Program) -> float | None:
    """The share of its tests that fail, if a supplied `main` runs the case and reports them line by line."""
    if trial.case.code or not any("main" in outline_of(text).functions for _, text in program.supplied):
        return None
    due, own = (
        Counter(line.strip() for line in each.screen.split("\n") if _PASSED.search(line))
        for each in (trial.expected, trial.recording.transcript)
    )
    return (due - own).total() / due.total() if due.total() >= _LEAST_TESTS else None
