"""The speed table of docs/figures.md. `--quick` leaves out the class of 1,000 and check50."""

import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from subprocess import run as run_unchecked

from benchmarks.common import GRADE, MODEL, SOURCES, make_class, medians, run, time_and_memory, workspace
from grader.spec.load import load_spec

JOBS = 2
_EDITS = count()


def row(work: str, measured: str, must: str, holds: bool) -> bool:
    print(f"| {work} | {measured} | {must} | {'holds' if holds else 'MISSED'} |", flush=True)
    return holds


def bare_gcc(members: Path, out: Path) -> None:
    def build(source: Path) -> None:
        run_unchecked(["gcc", source, "-o", out / f"{source.parent.name}-{source.stem}", "-lm"], capture_output=True)

    out.mkdir(exist_ok=True)
    with ThreadPoolExecutor(JOBS) as pool:
        list(pool.map(build, (folder / name for folder in members.iterdir() for name in SOURCES)))


def cold(folder: Path, members: Path, jobs: int = JOBS) -> tuple[object, ...]:
    """The command, after emptying the cache: even our own C and the plan are made anew."""
    for earlier in ("cache", "out"):
        shutil.rmtree(folder / earlier, ignore_errors=True)
    return GRADE, members, "--out", folder / "out", "--jobs", jobs


def resubmit(student: Path) -> None:
    for name in SOURCES:
        with (student / name).open("a") as source:
            source.write(f"/* edit {next(_EDITS)} */\n")


def class_rows(folder: Path, quick: bool) -> list[bool]:
    members = make_class(folder / "class", 100)

    def after_resubmission() -> None:
        resubmit(members / "student0000")
        run(GRADE, members, "--out", folder / "out", "--jobs", JOBS)

    floor, one, two, again = medians(
        [
            partial(bare_gcc, members, folder / "bare"),
            lambda: run(*cold(folder, members, 1)),
            lambda: run(*cold(folder, members)),
            after_resubmission,
        ],
        rounds=1 if quick else 3,
    )
    rows = [
        row(
            "Cold class of 100 against bare gcc",
            f"{two / floor:.2f} times ({two:.1f} s, {floor:.1f} s)",
            "5",
            two <= 5 * floor,
        ),
        row("After one resubmission against cold", f"{again / two:.1%} ({again:.2f} s)", "10%", again <= two / 10),
        row("Two jobs against one", f"{one / two:.2f} times as fast ({one:.1f} s)", "1.7", one >= 1.7 * two),
    ]
    if not quick:
        small_time, small_mb = time_and_memory(*cold(folder, members))
        large_time, large_mb = time_and_memory(*cold(folder, make_class(folder / "large", 1000)))
        measured = (
            f"{large_time / small_time:.1f} times ({large_time:.0f} s), {large_mb:.0f} MB against {small_mb:.0f} MB"
        )
        rows.append(row("1,000 against 100", measured, "11, 300 MB", large_time <= 11 * small_time and large_mb < 300))
    return rows


def check_rows(folder: Path, quick: bool) -> list[bool]:
    """Every source is edited before each check, so no result comes from the cache."""
    student = shutil.copytree(MODEL, folder / "student")
    run(GRADE, "kit", "--out", folder / "kit.pyz")
    ours, kit = (GRADE, "check"), (sys.executable, folder / "kit.pyz")

    def edited(*command: object) -> None:
        resubmit(student)
        run(*command, cwd=student)

    edited(*kit)
    edited(*ours)
    times = medians(
        [partial(how, *command) for how in (edited, partial(run, cwd=student)) for command in (ours, kit)], 11
    )
    measured = f"{times[1] / times[0]:.2f} times after an edit, {times[3] / times[2]:.2f} without"
    rows = [row("The kit against `grade check`", measured, "1.3", max(times[1] / times[0], times[3] / times[2]) <= 1.3)]
    if not quick:
        mine, theirs = medians([partial(edited, *ours), partial(edited, *install_check50(folder))], rounds=11)
        measured = f"{mine / theirs:.2f} of its time ({mine:.2f} s, {theirs:.2f} s)"
        rows.append(row("`grade check` against check50", measured, "faster", mine < theirs))
    return rows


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
    results = json.loads(run(*command, cwd=folder / "student"))["results"]
    if [each["passed"] for each in results] != [True] * 10:
        sys.exit(f"check50 does not pass the model solution: {results}")
    return command


def main() -> int:
    quick = "--quick" in sys.argv
    print("| Work | Measured | Must | |\n|---|---|---|---|")
    with workspace() as folder:
        return int(not all([*check_rows(folder, quick), *class_rows(folder, quick)]))


if __name__ == "__main__":
    sys.exit(main())
