"""How the cost grows with the size of output, overrides and comments. Linear is 4 times for 4 times the input."""

import json
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.common import GRADE, medians, workspace
from grader.intake.values import Person
from grader.marks.overrides import read_overrides
from reference.lab.claims import read_claim

_COUNTS = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); while (n--) printf("%d@\\n", 100000 + n); }'


def output_of(folder: Path, suffix: str, lines: int) -> Callable[[], object]:
    """Checks a program that prints so many numbers, each with this suffix too many."""
    home = folder / f"output-{lines}-{len(suffix)}"
    (home / "cases").mkdir(parents=True)
    (home / "cases" / "1.in").write_text(str(lines))
    (home / "cases" / "1.out").write_text("".join(f"{100000 + n}\n" for n in reversed(range(lines))))
    (home / "spec.yaml").write_text("programs: {p: {points: 1, cases_from: cases}}")
    source = _COUNTS.replace("@", suffix)

    def check() -> None:
        with (home / "p.c").open("a") as file:  # another source each time, so that the cache does not help
            file.write("\n" if file.tell() else source)
        command = [GRADE, "check", str(home / "p.c"), "--spec", str(home / "spec.yaml")]
        status = subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode
        assert status == bool(suffix), status

    return check


def overrides_of(folder: Path, count: int) -> Callable[[], object]:
    people = [Person(str(n), f"Sample Student{n}") for n in range(count)]
    path = folder / f"overrides-{count}.yaml"
    path.write_text(json.dumps({"students": {f"Student{n}, Sample": {"score": 1} for n in range(count)}}, indent=1))
    return partial(read_overrides, [(path, path.read_bytes())], people, 100)


def comment_of(digits: int) -> Callable[[], object]:
    return partial(read_claim, "seed " + "1" * digits)


def main() -> None:
    with workspace() as folder:
        rows: dict[str, tuple[Callable[[int], Callable[[], object]], int]] = {
            "lines of right output": (partial(output_of, folder, ""), 170_000),
            "lines of output in another form": (partial(output_of, folder, "."), 170_000),
            "overrides keyed by name": (partial(overrides_of, folder), 1000),
            "digits in a comment": (comment_of, 5000),
        }
        for what, (work, size) in rows.items():
            small, large = medians([work(size), work(4 * size)], 3)
            print(f"{4 * size:,} {what} against {size:,}: {large / small:.1f} times ({large:.3f} s, {small:.3f} s)")


if __name__ == "__main__":
    main()
