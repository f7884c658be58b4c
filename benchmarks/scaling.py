"""How the time for a class changes with a resubmission, with jobs and with its size; and what the kit adds."""

import shutil
import sys
from functools import partial
from pathlib import Path

from benchmarks.common import GRADE, MODEL, cold, edit_sources, make_class, medians, run, time_and_memory, workspace


def print_class_rows(folder: Path) -> None:
    members = make_class(folder / "class", 100)

    def grade_cold(jobs: int) -> None:
        run(*cold(folder, members, "--jobs", jobs))

    def after_a_resubmission() -> None:
        edit_sources(min(members.iterdir()))
        run(GRADE, members, "--out", folder / "out", "--jobs", 2)

    one, two, again = medians([partial(grade_cold, 1), partial(grade_cold, 2), after_a_resubmission], rounds=3)
    print(f"| A class of 100 after one resubmission, against cold | {again / two:.1%} ({again:.2f} s) |")
    print(f"| Two jobs against one | {one / two:.2f} times as fast |")
    small_time, small_mb = time_and_memory(*cold(folder, members, "--jobs", 2))
    large_time, large_mb = time_and_memory(*cold(folder, make_class(folder / "large", 1000), "--jobs", 2))
    memory = f"{large_mb:.0f} MB against {small_mb:.0f} MB"
    print(f"| 1,000 students against 100 | {large_time / small_time:.1f} times as long, in {memory} |")


def print_kit_row(folder: Path) -> None:
    student = shutil.copytree(MODEL, folder / "student")
    run(GRADE, "kit", "--out", folder / "kit.pyz")

    def after_an_edit(*command: object) -> None:
        edit_sources(student)
        run(*command, cwd=student)

    checks = [partial(after_an_edit, sys.executable, folder / "kit.pyz"), partial(after_an_edit, GRADE, "check")]
    kit, ours = medians(checks, rounds=11)
    print(f"| The kit against `grade check`, after an edit | {kit / ours:.2f} times as long |")


def main() -> None:
    print("| Work | Measured |\n|---|---|")
    with workspace() as folder:
        print_kit_row(folder)
        print_class_rows(folder)


if __name__ == "__main__":
    main()
