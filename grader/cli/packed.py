"""What runs inside a kit: the student's check, or the Gradescope autograder."""

import json
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import dacite

from grader.cases.assignment import Assignment, version_of
from grader.cases.grading import open_grading
from grader.cli.check import check, check_parser
from grader.cli.main import guarded
from grader.cli.steps.own_work import check_work, own_work
from grader.errors import GraderError
from grader.files import write_whole
from grader.lab import Index, Recorded, open_lab
from grader.marks.stored import Detail
from grader.spec.values import Spec

T = TypeVar("T")


def main(home: str, name: str) -> int:
    if Path(home, "purpose").read_text() == "check":
        return guarded(lambda: _check(Path(home), name))
    return guarded(lambda: _autograde(_packed_spec(Path(home))))


def _read(path: Path, kind: type[T]) -> T:
    return dacite.from_dict(kind, json.loads(path.read_bytes()), dacite.Config(cast=[tuple, Path], check_types=False))


def _packed_spec(home: Path) -> Spec:
    spec = _read(home / "spec.json", Spec)
    return replace(spec, reference=spec.reference and home / spec.reference)


def _check(home: Path, name: str) -> int:
    spec = _packed_spec(home)
    recorded = None
    if (home / "recorded").exists():
        index = _read(home / "recorded/index.json", Index)
        recorded = Assignment(spec, Recorded(index, home / "recorded/runs"), index.plans, (home / "digest").read_text())
    parser = check_parser(f"python3 {name}")
    version = version_of(spec, recorded.lab if recorded else open_lab(spec))
    parser.add_argument("--version", action="version", version=f"{spec.name}, spec version {version}")
    remarks_on = partial(_where_scores_may_differ, recorded, (home / "lacks-cases").exists())
    return check(spec, parser.parse_args(), recorded, remarks_on)


def _where_scores_may_differ(recorded: Assignment | None, lacks_cases: bool, detail: Detail) -> Iterator[str]:
    if lacks_cases:
        yield "Your instructor also runs hidden cases, which this kit does not hold. They may change your score."
    if recorded is None:
        return
    known = recorded.lab.mistakes
    unexplained = [
        name
        for name, program in detail.programs.items()
        if recorded.lab.has_program(name)
        and any(each.verdict == "wrong" and each.id not in known for each in program.findings)
    ]
    if unexplained:
        yield (
            f"Your instructor's score for {' and '.join(unexplained)} may differ from this one. Their run can tell"
            " several mistakes in one program apart, and charges for each."
        )


def _autograde(spec: Spec) -> int:
    """Whatever fails here leaves no results, which Gradescope counts as the autograder's failure."""
    from grader.reports.exports.gradescope import gradescope_results
    from grader.reports.exports.gradescope_times import METADATA, with_lateness

    started = time.monotonic()
    with open_grading(spec) as grading:
        if sys.argv[1:] == ["--prepare"]:
            return 0
        if grading.machine.sandbox.level == "none":
            raise GraderError("this machine has no sandbox, so student code is not run")
        root = Path(sys.argv[1])
        detail = check_work(grading, *own_work(spec, root / "submission"))
    for program in detail.programs.values():
        if program.verdict == "error":
            raise GraderError(program.findings[0].message)
    detail = with_lateness(detail, spec.late, root / METADATA)
    (root / "results").mkdir(exist_ok=True)
    results = gradescope_results(detail, time.monotonic() - started)
    write_whole(root / "results" / "results.json", json.dumps(results, indent=1).encode())
    return 0
