"""The same verdicts in 20 runs, 10 of them under load, and the same scores with each compiler that is named.

python -m benchmarks.stability gcc-11 musl-gcc /path/to/gcc-15
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from benchmarks.common import GRADE, PROGRAMS, run, submissions_in, workspace

LABELS = json.loads((PROGRAMS / "class-labels.json").read_text())
_SPIN = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: pass"


def differences(folder: Path, compiler: str) -> set[str]:
    """The programs of the labelled class whose verdicts are not their labels."""
    run(GRADE, PROGRAMS / "class", "--out", folder / "out", "--no-cache", env={"CC": compiler})
    return {
        f"{each['id']}/{name}"
        for each in submissions_in(folder / "out")
        for name, program in each["programs"].items()
        if program["verdict"] != LABELS[each["id"]]["programs"][name]
    }


def scores(folder: Path, compiler: str) -> tuple[dict[str, float], bool]:
    """The scores of all the lab's test programs, and whether the pages name a check that is lost."""
    found, said = dict[str, float](), ""
    for members in ("class", "correct", "beginners", "compilers"):
        said = run(GRADE, PROGRAMS / members, "--out", folder / members, env={"CC": compiler})
        found |= {f"{members}/{each['id']}": each["score"] for each in submissions_in(folder / members)}
    return found, "Note:" in said


def main() -> int:
    failures = 0
    with workspace() as folder:
        usual, _ = scores(folder, "gcc")
        for compiler in sys.argv[1:]:
            found, is_told = scores(folder, compiler)
            differing = [name for name in usual if found[name] != usual[name]]
            print(f"{compiler}: {len(differing)} of {len(usual)} scores differ: {differing}", flush=True)
            failures += bool(differing) and not is_told
        for spinners in (0, 4 * (os.cpu_count() or 1)):
            load = [subprocess.Popen([sys.executable, "-c", _SPIN]) for _ in range(spinners)]
            try:
                counts = [len(differences(folder, "gcc")) for _ in range(10)]
            finally:
                for process in load:
                    process.kill()
            print(f"10 runs beside {spinners} spinning processes: verdicts that differ: {counts}", flush=True)
            failures += sum(counts)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
