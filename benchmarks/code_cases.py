"""A class of 100 right programs with 30 code cases each, against building them bare."""

import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.common import GRADE, PROGRAMS, medians, run, submissions_in, workspace
from grader.spec.load import load_spec
from grader.spec.values import Case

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


def bare_gcc(members: Path, out: Path, cases: Sequence[Case]) -> None:
    """One run of gcc for each, with a main that holds the code of these cases. Nothing is run."""
    out.mkdir(exist_ok=True)
    blocks = "".join(f"{{ {case.code} }}\n" for case in cases)
    (out / "main.c").write_text(f"#undef main\nint printf(const char *, ...);\nint main(void) {{ {blocks} }}\n")

    def build(student: Path) -> None:
        own = ["-Dmain=own_main", "-include", str(student / "strings.c")]
        subprocess.run(["gcc", "-w", *own, out / "main.c", "-lm", "-o", out / student.name], check=True)

    with ThreadPoolExecutor(JOBS) as pool:
        list(pool.map(build, members.iterdir()))


def grade_cold(folder: Path, members: Path) -> None:
    for earlier in ("cache", "out"):
        shutil.rmtree(folder / earlier, ignore_errors=True)
    run(GRADE, members, "--spec", "strings", "--out", folder / "out", "--jobs", JOBS)


def main() -> int:
    with workspace() as folder:
        members = make_class(folder / "class", 100)
        bare = partial(bare_gcc, members, folder / "bare")
        cases = load_spec("strings").programs[0].cases
        actions = [partial(bare, cases), partial(bare, ()), partial(grade_cold, folder, members)]
        with_cases, alone, ours = medians(actions, 3)
        if any(each["score"] != 100 for each in submissions_in(folder / "out")):
            sys.exit("a right program lost marks")
    print(f"Grading takes {ours:.1f} s, which is")
    print(f"{ours / with_cases:.2f} times gcc on each program with its cases ({with_cases:.1f} s)")
    print(f"{ours / alone:.2f} times gcc on each program with an empty main ({alone:.1f} s)")
    return int(ours > _MOST_TIMES * with_cases)


if __name__ == "__main__":
    sys.exit(main())
