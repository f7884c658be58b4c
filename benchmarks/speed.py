"""The speed table of docs/figures.md. Name some of `classes`, `spin`, `check`, `sort` and `search` to get only those.

`check` takes the 22 faulty labs, and compares the two tools' medians. check50 comes from PyPI, and runs the handout's
seven transcripts locally. `search` covers 2^30 seeds, start-up included.
"""

import json
import random
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import partial
from pathlib import Path

from benchmarks.common import (
    GRADE,
    MODEL,
    PROGRAMS,
    ROOT,
    SOURCES,
    cold,
    edit_sources,
    make_class,
    medians,
    run,
    submissions_in,
    workspace,
)
from benchmarks.orphans import ending_orphans
from benchmarks.search import times_the_plain_loop
from grader.spec.load import load_spec

JOBS = 2
CLASS_SIZE = 200
CLASSES = {
    "A class of correct labs": Fraction(0),
    "A third of the submissions faulty": Fraction(1, 3),
    "Three fifths faulty": Fraction(3, 5),
}
RELEASE = "cfbf92c"
SPINS = {
    "A submission whose three programs all spin": (
        "for (;;);",
        "for (int k = 0, sum = 0; k < 5;) sum += k;",
        "for (int k = 500, digits = 0; k >= 0; digits++) k /= 10;",
    ),
    "The same, in loops that cannot be proven endless": ("while (rand() >= 0);",) * 3,
}
NUMBERS_TO_SORT = 500_000
SORT = Path(__file__).with_name("sort.c")

Rows = Iterator[tuple[str, str]]


def compared(ours: float, theirs: float) -> str:
    return f"{ours / theirs:.2f} times ({ours:.2f} s, {theirs:.2f} s)"


def class_rows(folder: Path) -> Rows:
    for number, (name, faulty_share) in enumerate(CLASSES.items()):
        members = make_class(folder / f"class-{number}", CLASS_SIZE, faulty_share)
        ours, bare = medians([partial(grade_cold, folder, members), partial(bare_gcc, members, folder)], rounds=3)
        yield f"{name}, against bare gcc", compared(ours, bare)


def spin_rows(folder: Path) -> Rows:
    """The release comes from this repository's history, and runs in its own folder."""
    release = folder / "release"
    run("git", "archive", "--prefix=release/", "-o", folder / "release.tar", RELEASE, cwd=ROOT)
    run("tar", "-xf", "release.tar", cwd=folder)
    run(sys.executable, "-m", "compileall", "-q", release / "grader")

    def with_the_release(members: Path) -> None:
        _, *arguments = cold(folder, members, "--jobs", JOBS)
        run(sys.executable, "-m", "grader", *arguments, cwd=release)

    for number, (name, loops) in enumerate(SPINS.items()):
        members = folder / f"spins-{number}"
        student = shutil.copytree(MODEL, members / "student")
        for path, loop in zip((student / source for source in SOURCES), loops, strict=True):
            path.write_text(path.read_text().replace("srand(seed);", f"srand(seed); {loop}"))
        ours, before = medians([partial(grade_cold, folder, members), partial(with_the_release, members)], rounds=3)
        yield f"{name}, against {RELEASE}", compared(ours, before)


def grade_cold(folder: Path, *arguments: object) -> None:
    run(*cold(folder, *arguments, "--jobs", JOBS))


def bare_gcc(members: Path, out: Path) -> None:
    def build(source: Path) -> None:
        subprocess.run(["gcc", source, "-o", out / f"{source.parent.name}-{source.stem}", "-lm"], capture_output=True)

    with ThreadPoolExecutor(JOBS) as pool:
        list(pool.map(build, members.glob("*/*.c")))


def check_rows(folder: Path) -> Rows:
    """On each faulty submission of the labelled class, with all its sources edited, so that no result is known."""
    ours, theirs = (GRADE, "check"), install_check50(folder)

    def first_check(student: Path) -> None:
        shutil.rmtree(folder / "cache", ignore_errors=True)
        check_after_an_edit(student, ours)

    times = []
    for origin in sorted(each for each in (PROGRAMS / "class").iterdir() if not each.name.startswith("ok-")):
        student = shutil.copytree(origin, folder / origin.name)
        later_checks = [partial(check_after_an_edit, student, command) for command in (ours, theirs)]
        times.append(medians([partial(first_check, student), *later_checks], rounds=3))
    first, later, of_check50 = zip(*times, strict=True)
    yield "`grade check` of a faulty lab, against check50", compared_on_each(later, of_check50)
    yield "The same on a new machine, with an empty cache", compared_on_each(first, of_check50)


def compared_on_each(ours: Sequence[float], theirs: Sequence[float]) -> str:
    """The medians of both, and then the labs one by one, since each tool is slow on other labs than the other."""
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    faster = sum(ratio < 1 for ratio in ratios)
    one_by_one = f"lab by lab {statistics.median(ratios):.2f} times, and faster on {faster} of {len(ratios)}"
    return f"{compared(statistics.median(ours), statistics.median(theirs))}; {one_by_one}"


def check_after_an_edit(student: Path, command: tuple[object, ...]) -> None:
    edit_sources(student)
    with ending_orphans():  # check50 leaves a program that loops for ever running
        finished = subprocess.run(list(map(str, command)), cwd=student, capture_output=True)
    if finished.returncode not in (0, 1):
        sys.exit(f"{command} ended with status {finished.returncode} in {student}")


def install_check50(folder: Path) -> tuple[object, ...]:
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--quiet", "check50", "setuptools")
    checks = shutil.copytree(Path(__file__).with_name("check50_checks"), folder / "checks")
    transcripts = {
        program.name: [(case.expected.printed, case.typed) for case in program.cases if case.expected]
        for program in load_spec("craps-lab").programs
    }
    (checks / "transcripts.json").write_text(json.dumps(transcripts))
    command = (folder / "venv/bin/check50", "--dev", checks, "--output", "json")
    results = json.loads(run(*command, cwd=MODEL))["results"]
    if [each["passed"] for each in results] != [True] * 10:
        sys.exit(f"check50 does not pass the model solution: {results}")
    return command


def sort_rows(folder: Path) -> Rows:
    """The spec gives the input and the output as files."""
    numbers = random.Random(1).choices(range(1_000_000), k=NUMBERS_TO_SORT)
    files = {
        "sorters/one/sort.c": SORT.read_text(),
        "cases/large.in": "".join(f"{each}\n" for each in (len(numbers), *numbers)),
        "cases/large.out": "".join(f"{each}\n" for each in sorted(numbers)),
        "sort.yaml": "programs: {sort: {points: 10, cases_from: cases}}\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)

    def build_and_run() -> None:
        run("gcc", SORT, "-o", folder / "sort")
        with (folder / "cases/large.in").open() as given:
            subprocess.run([folder / "sort"], stdin=given, capture_output=True, check=True)

    arguments = (folder / "sorters", "--spec", folder / "sort.yaml")
    ours, bare = medians([partial(grade_cold, folder, *arguments), build_and_run], rounds=11)
    if submissions_in(folder / "out")[0]["score"] != 10:
        sys.exit("the program that sorts does not get full marks")
    yield "One right program that sorts 500,000 numbers, against building and running it bare", compared(ours, bare)


def search_rows(folder: Path) -> Rows:
    yield "The seed search on one core, against the plain loop", f"{times_the_plain_loop(folder):.0f} times as fast"


def main() -> None:
    groups = {"classes": class_rows, "spin": spin_rows, "check": check_rows, "sort": sort_rows, "search": search_rows}
    if not set(sys.argv[1:]) <= groups.keys():
        sys.exit(__doc__)
    print("| Work | Measured |\n|---|---|")
    for name in sys.argv[1:] or groups:
        with workspace() as folder:
            for work, measured in groups[name](folder):
                print(f"| {work} | {measured} |", flush=True)


if __name__ == "__main__":
    main()
