"""A class of 100 right programs with 30 code cases each, against building them bare."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.common import GRADE, PROGRAMS, medians, run, submissions_in, workspace
from grader.ctext.outline import outline_of

JOBS = 2
_MOST_TIMES = 4


def make_class(folder: Path, size: int) -> Path:
    labels = json.loads((PROGRAMS / "course" / "strings-labels.json").read_text())
    right = [name for name, label in labels.items() if label["verdict"] == "correct"]
    for number in range(size):
        copy = shutil.copytree(PROGRAMS / "course" / "strings" / right[number % len(right)], folder / f"s{number:03}")
        with (copy / "strings.c").open("a") as source:
            source.write(f"\n/* copy {number} */\n")
    return folder


def bare_gcc(members: Path, out: Path) -> None:
    """One run of gcc for each, which links it with an empty main if it has none."""
    out.mkdir(exist_ok=True)
    (out / "main.c").write_text("int main(void) { return 0; }\n")
    run("gcc", "-c", "main.c", cwd=out)

    def build(student: Path) -> None:
        has_main = "main" in outline_of((student / "strings.c").read_text()).functions
        files = [student / "strings.c", *([] if has_main else [out / "main.o"])]
        subprocess.run(["gcc", "-w", *files, "-lm", "-o", out / student.name], check=True)

    with ThreadPoolExecutor(JOBS) as pool:
        list(pool.map(build, members.iterdir()))


def grade_cold(folder: Path, members: Path) -> None:
    for earlier in ("cache", "out"):
        shutil.rmtree(folder / earlier, ignore_errors=True)
    run(GRADE, members, "--spec", "strings", "--out", folder / "out", "--jobs", JOBS)


def main() -> int:
    with workspace() as folder:
        members = make_class(folder / "class", 100)
        bare, ours = medians([partial(bare_gcc, members, folder / "bare"), partial(grade_cold, folder, members)], 3)
        if any(each["score"] != 100 for each in submissions_in(folder / "out")):
            sys.exit("a right program lost marks")
    print(f"{ours / bare:.2f} times bare gcc ({ours:.1f} s, {bare:.1f} s)")
    return int(ours > _MOST_TIMES * bare)


if __name__ == "__main__":
    sys.exit(main())
