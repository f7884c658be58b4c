"""Holds the search for leaks against valgrind, on every case of every submission in tests/programs/course/."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.common import GRADE, PROGRAMS, run, submissions_in, workspace
from grader.cache import open_cache
from grader.cases.assignment import Assignment
from grader.cases.supply import plan_with_model
from grader.checks.subject import Subject
from grader.cli.steps.work import find_work
from grader.intake.download import read_own_work
from grader.run.builds import Job
from grader.run.jobs import open_job
from grader.run.machine import Bench, open_bench, probe_machine
from grader.run.scratch import run_scratch
from grader.spec.load import load_spec
from grader.spec.values import Case
from grader.text import as_bytes

_LOST = re.compile(r"(?:definitely|indirectly) lost: [\d,]+ bytes in ([\d,]+) blocks")
_GCC = ("gcc", "-w", "-g", "-I.", "-include", "stdbool.h", "-Wl,--unresolved-symbols=ignore-all", "-no-pie")


def built_for_valgrind(job: Job, case: Case, folder: Path) -> Path | None:
    """An ordinary executable, in whose making the grader's own driver has no part."""
    units, flags = list(job.units), []
    if case.code and job.code:
        first = job.code.first_source
        main = f"#undef main\n#include <stdio.h>\nint main(void) {{ {case.code}\n return 0; }}\n"
        (folder / "driver.c").write_text(f'#include "{first}"\n{main}')
        units, flags = [str(folder / "driver.c"), *(unit for unit in units if unit != first)], ["-Dmain=own_main"]
    command = [*_GCC, *flags, *units, "-lm", "-o", str(folder / "program")]
    return None if subprocess.run(command, cwd=job.folder, capture_output=True).returncode else folder / "program"


def lost_by_valgrind(job: Job, parent: Path, case: Case) -> int:
    folder = Path(mkdtemp(dir=parent))
    program = built_for_valgrind(job, case, folder)
    if program is None:
        sys.exit(f"gcc cannot build {job.units} for {case.name}")
    for name, text in case.files:
        (folder / name).write_bytes(as_bytes(text))
    command = ["valgrind", "--leak-check=summary", "--log-file=valgrind.log", str(program), *case.args]
    subprocess.run(command, input=as_bytes(case.stdin or ""), cwd=folder, capture_output=True, timeout=60)
    return sum(int(blocks.replace(",", "")) for blocks in _LOST.findall((folder / "valgrind.log").read_text()))


def blocks_lost(bench: Bench, assignment: Assignment, student: Path, folder: Path) -> Iterator[tuple[Case, int, int]]:
    """By our count and by valgrind's, in each case that runs to its end."""
    (work,) = find_work(assignment.spec, read_own_work(student))
    if not work.sources or work.handed_in.verdict != "correct":
        return
    with open_job(bench.machine, work.program, work.sources) as job, ThreadPoolExecutor(2) as pool:
        subject = Subject(bench, assignment, work.program, work.sources, job)
        built = subject.build("checked")
        recordings = {case: subject.record(built, case) for case in subject.plan.cases if built.module}
        found = {case: each.tally.leaks for case, each in recordings.items() if each.ending == "exit"}
        ours = {case: sum(leak.blocks for leak in leaks) for case, leaks in found.items() if leaks is not None}
        yield from zip(ours, ours.values(), pool.map(partial(lost_by_valgrind, job, folder), ours), strict=True)


def compare(bench: Bench, name: str, folder: Path) -> Counter[str]:
    students = PROGRAMS / "course" / name
    run(GRADE, students, "--spec", name, "--out", folder / name)
    assignment = plan_with_model(load_spec(name), None, lambda: bench.machine)
    counts: Counter[str] = Counter()
    for submission in submissions_in(folder / name):
        lost = list(blocks_lost(bench, assignment, students / submission["id"], folder))
        findings = {finding["id"] for each in submission["programs"].values() for finding in each["findings"]}
        leaks = any(theirs for _, _, theirs in lost)
        counts.update({"submissions": 1, "that leak": leaks, "with valgrind's verdict": leaks == ("leak" in findings)})
        for case, ours, theirs in lost:
            counts.update({"runs": 1, "runs that leak": theirs > 0, "with valgrind's count": ours == theirs})
            if ours != theirs:
                print(f"{name}/{submission['id']}, {case.name}: {ours} blocks, and {theirs} by valgrind")
    return counts


def main() -> int:
    if not shutil.which("valgrind"):
        sys.exit("this needs valgrind")
    with workspace() as folder, run_scratch() as scratch, open_bench(probe_machine(open_cache(), scratch)) as bench:
        counts = sum((compare(bench, name, folder) for name in ("strings", "linked-list", "mirror")), Counter[str]())
    for what, count in counts.items():
        print(f"{count:6} {what}")
    return int(counts["with valgrind's verdict"] < counts["submissions"])


if __name__ == "__main__":
    sys.exit(main())
