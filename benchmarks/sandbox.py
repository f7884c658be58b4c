"""What the sandbox adds to grading a class, and what programs that run away cost."""

import os
import shutil
from functools import partial

from benchmarks.common import GRADE, MODEL, PROGRAMS, medians, run, seconds, submissions_in, workspace

RUNAWAYS = {
    "spinner": "for (;;);",
    "flooder": 'for (;;) puts("again and again");',
    "memory-hog": "for (int i = 0; i < 3000; i++) __builtin_memset(malloc(1 << 20), 1, 1 << 20);",
}


def main() -> None:
    with workspace() as folder:
        command = (GRADE, PROGRAMS / "class", "--out", folder / "out", "--no-cache")
        levels = {"none": partial(run, *command, "--no-sandbox"), "Landlock": partial(run, *command)}
        if os.geteuid() == 0:
            levels["spare uid"] = partial(run, *command, env={"GRADE_DISABLE": "landlock"})
        run(GRADE, "doctor")
        without, *confined = medians(list(levels.values()), rounds=5)
        for level, time in zip(list(levels)[1:], confined, strict=True):
            print(f"{level}: {time:.2f} s against {without:.2f} s: {time / without - 1:+.1%}")

        for name, code in RUNAWAYS.items():
            for path in shutil.copytree(MODEL, folder / name / name).iterdir():
                path.write_text(path.read_text().replace("srand(seed);", f"srand(seed); {code}"))
            time = seconds(partial(run, GRADE, folder / name, "--out", folder / "out", "--jobs", 1))
            size = (folder / "out" / "students" / f"{name}.html").stat().st_size
            found = {each["findings"][0]["id"] for each in submissions_in(folder / "out")[0]["programs"].values()}
            print(f"{name} in all three programs: {time:.1f} s, a page of {size / 1000:.0f} kB, {', '.join(found)}")


if __name__ == "__main__":
    main()
