"""Runs every right program of the project's classes in the sandbox and as an ordinary executable, and compares."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import GRADE, PROGRAMS, ROOT, run, submissions_in, workspace
from grader.cases.excerpts import input_of
from grader.cases.grading import open_grading
from grader.cases.proof import difference_on
from grader.cases.solution import open_model
from grader.cli.steps.work import find_work
from grader.intake.download import read_own_work
from grader.spec.load import load_spec


def classes() -> Iterator[tuple[str, Path]]:
    """The spec and the folder of each."""
    yield from (("craps-lab", PROGRAMS / name) for name in ("class", "correct", "beginners", "lab-faults"))
    yield from ((each.name, each) for each in sorted((PROGRAMS / "course").iterdir()) if each.is_dir())
    for labels in sorted((*PROGRAMS.rglob("expect.json"), *(ROOT / "benchmarks/slips").rglob("expect.json"))):
        if (spec := labels.with_name("spec.yaml")).exists():
            yield str(spec), labels.with_name("class")


def compare(spec: str, members: Path, out: Path, tally: Counter[str]) -> None:
    run(GRADE, members, "--spec", spec, "--out", out)
    verdicts = {
        (each["id"], name): one["verdict"] for each in submissions_in(out) for name, one in each["programs"].items()
    }
    with open_grading(load_spec(spec)) as grading:
        assignment = grading.assignment
        programs = {program.name: program for program in assignment.spec.programs}
        for folder in sorted(members.iterdir()):
            for work in find_work(assignment.spec, read_own_work(folder)):
                name = work.program.name
                if verdicts.get((folder.name, name)) not in ("correct", "format"):
                    continue
                tally["programs"] += 1
                with open_model(grading.machine, programs[name], work.sources, assignment.spec.limits) as model:
                    for case in assignment.plans[name].cases:
                        difference = difference_on(model, case, model.record(case))
                        tally["not compared" if difference is None else "different" if difference else "alike"] += 1
                        if difference:
                            print(f"{folder.relative_to(ROOT)}, {name}, on {input_of(case)}: {difference}")


def main() -> int:
    tally: Counter[str] = Counter()
    with workspace() as folder:
        for number, (spec, members) in enumerate(classes()):
            compare(spec, members, folder / f"out-{number}", tally)
    print(f"{tally['programs']} right programs")
    print("runs: " + ", ".join(f"{tally[key]} {key}" for key in ("alike", "different", "not compared")))
    return int(tally["different"] > 0)


if __name__ == "__main__":
    sys.exit(main())
