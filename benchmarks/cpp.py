"""The figures for C++. Name some of `blind`, `lab` and `speed` to get only those."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.common import GRADE, PROGRAMS, ROOT, make_class, medians, run, submissions_in, workspace
from benchmarks.speed import JOBS, compared, grade_cold

CLASS = PROGRAMS / "cpp" / "class"
CLASS_SIZE = 100


def blind(folder: Path) -> None:
    verdicts, lines = [], []
    for spec in sorted((PROGRAMS / "cpp" / "blind").glob("*/spec.yaml")):
        out, labels = folder / spec.parent.name, json.loads(spec.with_name("expect.json").read_text())
        run(GRADE, spec.with_name("class"), "--spec", spec, "--out", out)
        for each in submissions_in(out):
            label, (program,) = labels[each["id"]], each["programs"].values()
            first: dict[str, Any] = next(iter(program["findings"]), {})
            verdicts.append(program["verdict"] in label["verdict"])
            if "lines" in label:
                lines.append(first.get("line") in label["lines"] and first["file"] == label.get("file", first["file"]))
            if not verdicts[-1] or ("lines" in label and not lines[-1]):
                print(f"  {out.name}/{each['id']}: {program['verdict']}, {first.get('line')}: {first.get('message')}")
                print(f"    labelled {label}")
    print(f"Verdicts as labelled: {sum(verdicts)} of {len(verdicts)}")
    print(f"First finding on a faulty line: {sum(lines)} of {len(lines)}")


def lab_in_both(folder: Path) -> Path:
    """The spec of the craps lab, with `languages: [c, c++]`."""
    for name in ("specs", "reference"):
        shutil.copytree(ROOT / name, folder / name, dirs_exist_ok=True)
    spec = folder / "specs" / "craps-lab.yaml"
    spec.write_text(f"{spec.read_text()}\nlanguages: [c, c++]\n")
    return spec


def lab(folder: Path) -> None:
    spec, marks = lab_in_both(folder), []
    for number, members in enumerate((PROGRAMS / "class", CLASS)):
        run(GRADE, members, "--spec", spec, "--out", folder / f"lab-{number}")
        marks.append(list(map(_marks_of, submissions_in(folder / f"lab-{number}"))))
    alike = sum(one == other for one, other in zip(*marks, strict=True))
    print(f"Labs with the verdicts and scores of their twins in C: {alike} of {len(marks[0])}")


def _marks_of(submission: dict[str, Any]) -> object:
    programs = submission["programs"].values()
    return submission["id"], submission["score"], [(each["verdict"], each["score"]) for each in programs]


def speed(folder: Path) -> None:
    members = make_class(folder / "right", CLASS_SIZE, Fraction(0), CLASS)
    grading = partial(grade_cold, folder, members, "--spec", lab_in_both(folder))
    ours, bare = medians([grading, partial(_bare, members, folder)], rounds=3)
    print(f"A cold class of {CLASS_SIZE} right labs, against bare g++: {compared(ours, bare)}")


def _bare(members: Path, out: Path) -> None:
    def build(source: Path) -> None:
        subprocess.run(["g++", source, "-o", out / f"{source.parent.name}-{source.stem}"], check=True)

    with ThreadPoolExecutor(JOBS) as pool:
        list(pool.map(build, members.glob("*/*.cpp")))


def main(names: list[str]) -> None:
    parts = {"blind": blind, "lab": lab, "speed": speed}
    if not set(names) <= set(parts):
        sys.exit(__doc__)
    for name in names or parts:
        with workspace() as folder:
            parts[name](folder)


if __name__ == "__main__":
    main(sys.argv[1:])
