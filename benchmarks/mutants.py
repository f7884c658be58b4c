"""Mechanical mutants of correct solutions: do the planned cases catch all that 2,000 seeds can tell apart?"""

import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.common import GRADE, MODEL, PROGRAMS, SOURCES, run, submissions_in, workspace
from grader.cli.authoring.mutants import mutants_of

ORIGINALS = (
    MODEL,
    *(PROGRAMS / "class" / f"ok-{name}" for name in ("do-while", "globals-no-return", "printing-in-main")),
    PROGRAMS / "class" / "ok-switch-getchar-trailing-space",
)
PER_FILE = 40


@dataclass(frozen=True)
class Mutant:
    name: str
    source: str
    original: str
    text: str
    line: int
    change: str


def chosen_mutants() -> Iterator[Mutant]:
    random = Random(1)
    for origin in ORIGINALS:
        for source in SOURCES:
            text = (origin / source).read_text()
            found = list(mutants_of(source, text))
            for number, mutant in enumerate(random.sample(found, min(PER_FILE, len(found)))):
                ((_, changed),) = mutant.applied_to(((source, text),))
                change = f"line {mutant.line}: `{mutant.old}` to `{mutant.new}`"
                yield Mutant(f"{origin.name}-{source[:-2]}-{number}", source, text, changed, mutant.line, change)


def differential(path: Path, earlier: bytes) -> "subprocess.CompletedProcess[bytes] | None":
    """None if it does not compile."""
    binary, hashes = path.with_name(f".{path.stem}"), path.with_name(".hashes")
    command = ["gcc", "-w", str(path), str(Path(__file__).with_name("differential.c")), "-o", str(binary)]
    if subprocess.run(command, capture_output=True).returncode:
        return None
    hashes.write_bytes(earlier)
    with hashes.open("rb") as given:
        return subprocess.run([binary], stdin=given, capture_output=True, timeout=300)


def hashes_of(text: str, folder: Path) -> bytes:
    """What a right program does on each of the seeds."""
    (folder / "original.c").write_text(text)
    original = differential(folder / "original.c", b"")
    assert original and len(original.stdout) == 16_000
    return original.stdout


def written(mutant: Mutant, folder: Path) -> Path:
    path = folder / "class" / mutant.name / mutant.source
    path.parent.mkdir(parents=True)
    path.write_text(mutant.text)
    return path


def main() -> int:
    tally: Counter[str] = Counter()
    with workspace() as folder, ThreadPoolExecutor() as pool:
        mutants = list(chosen_mutants())
        hashes = {text: hashes_of(text, folder) for text in {each.original for each in mutants}}
        runs = list(pool.map(lambda each: differential(written(each, folder), hashes[each.original]), mutants))
        run(GRADE, folder / "class", "--out", folder / "out")
        graded = {each["id"]: each["programs"] for each in submissions_in(folder / "out")}
    for mutant, outcome in zip(mutants, runs, strict=True):
        program = graded[mutant.name][mutant.source[:-2]]
        if outcome is None:
            continue
        tally["compile"] += 1
        if outcome.returncode == 0:
            tally[f"alike, and {program['verdict']}"] += 1
            if program["verdict"] in ("wrong", "format"):
                print(f"alike on 2,000 seeds: {mutant.name}, {mutant.change}: {program['findings'][0]['message']}")
        elif program["verdict"] == "correct":
            tally["missed"] += 1
            print(f"MISSED {mutant.name}, {mutant.change}")
        else:
            tally["caught"] += 1
    differing = tally["caught"] + tally["missed"]
    print(f"{len(mutants)} mutants, {tally['compile']} compile, {differing} differ on 2,000 seeds")
    print(f"caught: {tally['caught']} ({tally['caught'] / differing:.1%})")
    print("; ".join(f"{key}: {count}" for key, count in sorted(tally.items()) if key.startswith("alike")))
    return int(tally["missed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
