"""Picks, among a student's files, the sources of each program."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.intake.values import File
from grader.spec.values import Spec

_COPY_MARK = re.compile(r"(?:[ _-]*\(\d+\)|[ _-]+\d{1,2}|[ _-]+copy|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$")


@dataclass(frozen=True)
class Pick:
    """The file that stands for one source of the spec."""

    source: str
    file: File | None
    rivals: tuple[str, ...] = ()
    """Other, different files that could have been meant."""
    from_earlier_attempt: bool = False


def pick_sources(spec: Spec, files: Sequence[File]) -> dict[str, Pick]:
    names = {source: source for program in spec.programs for source in program.sources}
    names |= {other: program.sources[0] for program in spec.programs for other in program.also_named}
    candidates: dict[str, list[tuple[int, File]]] = {source: [] for source in names.values()}
    files = [file for file in files if not file.is_litter]
    for file in files:
        fits = [(fit, len(name), source) for name, source in names.items() if (fit := _fit(file.name, name))]
        if fits:
            # The longest name that fits, so that `real_game.c` is never taken for `game.c`.
            fit, _, source = max(fits, key=lambda each: (each[0] > 1, each[1], each[0]))
            candidates[source].append((fit + (file.name == source), file))
    latest = max((time_of(file) for file in files), default=0)
    return {source: _pick(source, found, latest) for source, found in candidates.items()}


def plain_name(name: str) -> str:
    """`Game (1).c.txt` as `game.c`."""
    name = name.lower().strip()
    for _ in range(4):
        stem, dot, suffix = _COPY_MARK.sub("", name).rpartition(".")
        stem = _COPY_MARK.sub("", stem).strip() if dot else ""
        if suffix in ("txt", "rtf", "c") and re.search(r"\.[ch]$", stem):
            name = stem
        elif dot:
            name = f"{stem}.{suffix}"
    return name


def _fit(given: str, wanted: str) -> int:
    """3 for the name itself, 2 for a variant of it, 1 for a name that has it among its words."""
    if given.lower() == wanted.lower():
        return 3
    due_stem, _, due_suffix = wanted.lower().rpartition(".")
    due = re.sub(r"[\W_]", "", due_stem)
    for name in (given.lower(), plain_name(given)):
        stem, _, suffix = name.rpartition(".")
        if suffix == due_suffix and re.sub(r"[\W_]", "", stem) == due:
            return 2
    words = re.findall(r"[^\W\d_]+|\d+", stem)[:20]
    runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    return int(suffix == due_suffix and due in runs)


def time_of(file: File) -> float:
    return file.attempt.timestamp() if file.attempt else 0


def _pick(source: str, found: list[tuple[int, File]], latest: float) -> Pick:
    """The latest attempt; then the latest upload; the closest name; the shallowest; the last in order."""
    if not found:
        return Pick(source, None)

    def rank(each: tuple[int, File]) -> tuple[object, ...]:
        fit, file = each
        numbered = re.sub(r"\d+", lambda digits: digits[0].zfill(9), file.path)
        return (time_of(file), fit > 1, file.order, fit, -file.path.count("/"), numbered)

    best = max(found, key=rank)[1]
    rivals = [file.path for _, file in found if time_of(file) == time_of(best) and file.text != best.text]
    return Pick(source, best, tuple(rivals), time_of(best) < latest)
