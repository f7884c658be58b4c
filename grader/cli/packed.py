"""What runs inside a kit: the student's check, or the Gradescope autograder."""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path

import dacite

from grader.cli.check import check, check_parser
from grader.cli.main import guarded
from grader.errors import GraderError
from grader.files import write_whole
from grader.pipeline.grading import open_grading
from grader.pipeline.own_work import check_work, own_work
from grader.plan.assignment import version_of
from grader.plan.loading import load_reference
from grader.spec.values import Spec


def main(home: str, name: str) -> int:
    run = _check if Path(home, "purpose").read_text() == "check" else _autograde
    return guarded(lambda: run(_packed_spec(Path(home)), name))


def _packed_spec(home: Path) -> Spec:
    config = dacite.Config(cast=[tuple, Path], check_types=False)
    spec = dacite.from_dict(Spec, json.loads((home / "spec.json").read_bytes()), config)
    return replace(spec, reference=spec.reference and home / spec.reference)


def _check(spec: Spec, name: str) -> int:
    parser = check_parser(f"python3 {name}")
    version = f"{spec.name}, spec version {version_of(spec, load_reference(spec))}"
    parser.add_argument("--version", action="version", version=version)
    return check(spec, parser.parse_args())


def _autograde(spec: Spec, name: str) -> int:
    """Whatever fails here leaves no results, which Gradescope counts as the autograder's failure."""
    from grader.exports.gradescope import gradescope_results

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
    (root / "results").mkdir(exist_ok=True)
    results = gradescope_results(detail, time.monotonic() - started)
    write_whole(root / "results" / "results.json", json.dumps(results, indent=1).encode())
    return 0
