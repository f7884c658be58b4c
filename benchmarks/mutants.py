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
from grader.authoring.mutants import mutants_of
from grader.plan.loading import load_reference
from grader.spec.load import load_spec

ORIGINALS = (
    MODEL,
    *(PROGRAMS / "class" / f"ok-{name}" for name in ("do-while", "globals-no-return", "printing-in-main")),
    PROGRAMS / "class" / "ok-switch-getchar-trailing-space",
)
PER_FILE = 40


@dataclass(frozen=True)
class Mutant:
    folder: Path
    source: str
    hashes: bytes
    change: str


def differential(path: Path, earlier: bytes) -> "subprocess.CompletedProcess[bytes] | None":
    """None if it does not compile."""
    binary, hashes = path.with_name(f".{path.stem}"), path.with_name(".hashes")
    command = ["gcc", "-w", str(path), str(Path(__file__).with_name("differential.c")), "-o", str(binary)]
    if subprocess.run(command, capture_output=True).returncode:
        return None
    hashes.write_bytes(earlier)
    with hashes.open("rb") as given:
        return subprocess.run([binary], stdin=given, capture_output=True, timeout=300)


def make_mutants(folder: Path) -> Iterator[Mutant]:
    random = Random(1)
    for origin in ORIGINALS:
        for source in SOURCES:
            text = (origin / source).read_text()
            (folder / source).write_text(text)
            original = differential(folder / source, b"")
            assert original and len(original.stdout) == 16_000
            found = list(mutants_of(source, text))
            for number, mutant in enumerate(random.sample(found, min(PER_FILE, len(found)))):
                place = folder / "class" / f"{origin.name}-{source[:-2]}-{number}"
                place.mkdir(parents=True)
                ((_, changed),) = mutant.applied_to(((source, text),))
                (place / source).write_text(changed)
                yield Mutant(place, source, original.stdout, f"line {mutant.line}: `{mutant.old}` to `{mutant.new}`")


def main() -> int:
    known = load_reference(load_spec("craps-lab")).mistakes
    tally: Counter[str] = Counter()
    with workspace() as folder, ThreadPoolExecutor() as pool:
        mutants = list(make_mutants(folder))
        runs = list(pool.map(lambda each: differential(each.folder / each.source, each.hashes), mutants))
        run(GRADE, folder / "class", "--out", folder / "out")
        graded = {each["id"]: each["programs"] for each in submissions_in(folder / "out")}
    for mutant, outcome in zip(mutants, runs, strict=True):
        program = graded[mutant.folder.name][mutant.source[:-2]]
        if outcome is None:
            continue
        tally["compile"] += 1
        if outcome.returncode == 0:
            tally[f"alike, and {program['verdict']}"] += 1
            if program["verdict"] in ("wrong", "format"):
                print(
                    f"alike on 2,000 seeds: {mutant.folder.name}, {mutant.change}: {program['findings'][0]['message']}"
                )
        elif program["verdict"] == "correct":
            tally["missed"] += 1
            print(f"MISSED {mutant.folder.name}, {mutant.change}")
        else:
            first = program["findings"][0]["id"]
            tally["caught"] += 1
            tally["named"] += first in known
            tally["ruled"] += first.startswith(("wrong-", "no-")) and first not in known
    differing = tally["caught"] + tally["missed"]
    print(f"{len(mutants)} mutants, {tally['compile']} compile, {differing} differ on 2,000 seeds")
    print(f"caught: {tally['caught']} ({tally['caught'] / differing:.1%})")
    print(f"given a known mistake: {tally['named']} ({tally['named'] / differing:.1%})")
    print(f"given that or the rule that broke: {(tally['named'] + tally['ruled']) / differing:.1%}")
    print("; ".join(f"{key}: {count}" for key, count in sorted(tally.items()) if key.startswith("alike")))
    return int(tally["missed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
