"""The same verdicts in 20 runs, 10 of them under load, and with each compiler named on the command line.

python -m benchmarks.stability gcc-11 musl-gcc /path/to/gcc-15
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from benchmarks.common import GRADE, PROGRAMS, run, submissions_in, workspace

LABELS = json.loads((PROGRAMS / "class-labels.json").read_text())
UNDEFINED_BEHAVIOUR = {"answer-buffer-one-byte/realcraps", "scanf-without-ampersand/craps"}
_SPIN = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: pass"


def differences(folder: Path, compiler: str, members: str = "class") -> set[str]:
    run(GRADE, PROGRAMS / members, "--out", folder / "out", "--no-cache", env={"CC": compiler})
    return {
        f"{each['id']}/{name}"
        for each in submissions_in(folder / "out")
        for name, program in each["programs"].items()
        if program["verdict"] != (LABELS[each["id"]]["programs"][name] if members == "class" else "correct")
    }


def main() -> int:
    failures = 0
    with workspace() as folder:
        for compiler in sys.argv[1:]:
            found = differences(folder, compiler) | differences(folder, compiler, "correct")
            print(f"{compiler}: differs on {sorted(found) or 'nothing'}", flush=True)
            failures += len(found - UNDEFINED_BEHAVIOUR)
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
