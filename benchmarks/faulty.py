"""Grades programs whose faulty lines are known, each with the processor time that it takes."""

import os
import re
import resource
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from grader.cases.grading import Grading, open_grading
from grader.cli.steps.heading import heading_of
from grader.cli.steps.submission import detail_of
from grader.cli.steps.work import examine_work, find_work
from grader.intake.values import File, Person, Submission
from grader.marks.finding import Finding
from grader.marks.stored import ProgramResult
from grader.run.machine import open_bench
from grader.spec.load import load_spec
from grader.workers import run_tasks

_CHANGED_LINE = re.compile(r"^.+:(\d+)\n-.*\n\+(.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Faulty:
    name: str
    spec: str
    program: str
    text: str
    lines: tuple[int, ...]
    """Those that count as the place of its fault."""


@dataclass(frozen=True)
class Measured:
    faulty: Faulty
    result: ProgramResult
    times_gcc: float
    """The processor time of grading it, with the start of a host, against that of one bare run of gcc."""
    once_edited: ProgramResult | None
    """The result when the edit of its first finding is made just as it is shown."""

    @property
    def first(self) -> Finding:
        return self.result.findings[0]

    @property
    def loses_marks(self) -> bool:
        return self.result.score != self.result.max_score

    @property
    def is_on_its_line(self) -> bool:
        return self.first.line in self.faulty.lines

    @property
    def edit_does_harm(self) -> bool:
        return self.once_edited is not None and (self.once_edited.score or 0) < (self.result.score or 0)


def measure_all(programs: Sequence[Faulty]) -> list[Measured]:
    measured: list[Measured] = []
    for spec, of_one_spec in groupby(programs, lambda each: each.spec):
        with open_grading(load_spec(spec)) as grading:
            measured += _measure_together(Grading(grading.assignment, grading.machine, None), list(of_one_spec))
    return measured


def _measure_together(grading: Grading, programs: Sequence[Faulty]) -> list[Measured]:
    return run_tasks(programs, _measure, lambda: nullcontext(grading), os.cpu_count() or 1, lambda: None)


def _measure(grading: Grading, faulty: Faulty) -> Measured:
    start = _processor_seconds()
    result = _graded(grading, faulty.program, faulty.text)
    grading_seconds = _processor_seconds() - start
    edit = result.findings[0].edit if result.findings else ""
    once_edited = _graded(grading, faulty.program, _with_edit(faulty.text, edit)) if edit else None
    return Measured(faulty, result, grading_seconds / _gcc_seconds(faulty.text), once_edited)


def _graded(grading: Grading, program: str, text: str) -> ProgramResult:
    submission = Submission(Person("student"), (File(f"{program}.c", text),))
    work = find_work(grading.assignment.spec, submission)
    with open_bench(grading.machine) as bench:  # a host's time only counts as ours once it has ended
        examined = [examine_work(grading, bench, each) for each in work]
    return detail_of(grading.assignment, heading_of(grading), submission, work, examined).programs[program]


def _with_edit(text: str, edit: str) -> str:
    lines = text.split("\n")
    for number, new in _CHANGED_LINE.findall(edit):
        lines[int(number) - 1] = new
    return "\n".join(lines)


def _gcc_seconds(text: str, rounds: int = 3) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bare.c").write_text(text, errors="replace")
        start = _processor_seconds()
        for _ in range(rounds):
            subprocess.run(["gcc", "bare.c", "-lm"], cwd=folder, capture_output=True)
        return (_processor_seconds() - start) / rounds


def _processor_seconds() -> float:
    usages = (resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)
