"""What the benchmarks share: classes to grade, and timing."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import cycle
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
PROGRAMS = ROOT / "tests" / "programs"
CLASS = PROGRAMS / "class"
MODEL = ROOT / "specs" / "craps-lab" / "model"
SOURCES = ("roll.c", "craps.c", "realcraps.c")
GRADE = str(Path(sys.executable).with_name("grade"))


@contextlib.contextmanager
def workspace() -> Iterator[Path]:
    """A folder with a cache of its own, so that nothing earlier helps."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = str(Path(folder, "cache"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed grade is compiled
        yield Path(folder)


def make_class(folder: Path, size: int, faulty_share: Fraction = Fraction(1, 3), labelled: Path = CLASS) -> Path:
    """Copies of the labelled class, with the faulty ones evenly spread. A comment makes each file distinct."""
    members = sorted(labelled.iterdir())
    right = [each for each in members if each.name.startswith("ok-")]
    faulty = [each for each in members if each not in right]
    next_faulty, next_right = cycle(faulty), cycle(right)
    for number in range(size):
        is_faulty = int((number + 1) * faulty_share) > int(number * faulty_share)
        origin = next(next_faulty if is_faulty else next_right)
        for source in shutil.copytree(origin, folder / f"{number:04}-{origin.name}").glob("*.c*"):
            source.write_bytes(source.read_bytes() + f"\n/* copy {number} */\n".encode())
    return folder


def cold(folder: Path, *arguments: object) -> tuple[object, ...]:
    """The command that grades a class, after emptying the cache: even our own C and the plan are made anew."""
    for earlier in ("cache", "out"):
        shutil.rmtree(folder / earlier, ignore_errors=True)
    return GRADE, *arguments, "--out", folder / "out"


def edit_sources(student: Path) -> None:
    """Adds a comment to each, so that no result comes from the cache."""
    for path in student.glob("*.c"):
        with path.open("a") as source:
            source.write(f"/* edit {time.time_ns()} */\n")


def run(*command: object, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> str:
    finished = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, env=os.environ | dict(env or {}), cwd=cwd
    )
    if finished.returncode:
        sys.exit(f"{command} ended with status {finished.returncode}:\n{finished.stdout}{finished.stderr}")
    return finished.stdout


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def medians(actions: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """Taken in turns, so that a change in the machine's speed meets them all."""
    times = [[seconds(action) for action in actions] for _ in range(rounds)]
    return [sorted(column)[rounds // 2] for column in zip(*times, strict=True)]


def submissions_in(out: Path) -> list[dict[str, Any]]:
    return list(json.loads((out / "results.json").read_text())["submissions"])


def children_of(pid: int) -> set[int]:
    """Those of its main thread, to which the kernel also gives the orphans that it adopts."""
    return set(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


def time_and_memory(*command: object) -> tuple[float, float]:
    """Seconds, and the most megabytes that the command and its Python workers held together."""
    peak_kb, start = 0, time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with contextlib.suppress(OSError):
                family = [process.pid, *children_of(process.pid)]
                statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in family)
                peak_kb = max(peak_kb, sum(map(int, re.findall(r"VmRSS:\s*(\d+)", statuses))))
            time.sleep(0.1)
    if process.returncode:
        sys.exit(f"{command} ended with status {process.returncode}")
    return time.perf_counter() - start, peak_kb / 1000
