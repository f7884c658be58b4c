"""The student's own files that a source includes, wherever its #include says that they are."""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from grader.intake.sources import plain_name, time_of
from grader.intake.values import File
from grader.lang.includes import name_in_build, own_includes
from grader.spec.values import Program


@dataclass(frozen=True)
class Included:
    """A file of the student's that goes into the build because a source includes it."""

    name: str
    """Its place in the build folder."""
    file: File


def included_files(program: Program, chosen: Mapping[str, File], files: Sequence[File]) -> list[Included]:
    """The other files that the chosen ones include, and those that they include in turn."""
    taken = {*program.sources, *chosen, *(name for name, _ in program.supplied)}
    supplied = {posixpath.basename(name) for name, _ in program.supplied}
    found: list[Included] = []
    waiting = list(chosen.values())
    while waiting:
        including = waiting.pop(0)
        for written in own_includes(including.text or ""):
            name = name_in_build(written)
            if not name or _clashes(name, taken) or posixpath.basename(name) in supplied:
                continue
            file = _nearest(written, including, files)
            if file and chosen.get(posixpath.basename(name)) is not file:
                taken.add(name)
                found.append(Included(name, file))
                waiting.append(file)
    return found


def _clashes(name: str, taken: set[str]) -> bool:
    """Whether the name is taken, or one of the two would have to be both a file and a folder."""
    return any(f"{name}/".startswith(f"{other}/") or other.startswith(f"{name}/") for other in taken)


def _nearest(written: str, including: File, files: Sequence[File]) -> File | None:
    """The file that an #include means: of those with its name the latest, and then the closest to its path."""
    folder = posixpath.dirname(including.path)
    meant = posixpath.normpath(posixpath.join(folder, written.replace("\\", "/")))
    wanted = posixpath.basename(meant).lower()
    others = (each for each in files if each.text is not None and each is not including)
    matches = [each for each in others if wanted in (each.name.lower(), plain_name(each.name))]

    def nearness(file: File) -> tuple[datetime, int, bool, bool]:
        return time_of(file), file.order, file.path == meant, posixpath.dirname(file.path) == folder

    return max(matches, key=nearness, default=None)
