"""The student's own files that a source includes, wherever its #include says that they are."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from grader.ctext.library import STANDARD_HEADERS
from grader.ctext.scanning import without_comments
from grader.intake.sources import plain_name, time_of
from grader.intake.values import File
from grader.spec.values import Files, Program

_INCLUDE = re.compile(r'(?m)^([ \t]*#[ \t]*include[ \t]*")([^"\n]{1,300})"')
_INCLUDE_IN_BRACKETS = re.compile(r"(?m)^[ \t]*#[ \t]*include[ \t]*<([\w-]{1,60}\.h)>")
"""A Makefile may have -I for the student's own headers."""
_FOLDER = re.compile(r"\w[\w +-]{0,60}")
_FILE = re.compile(r"\w[\w .+()-]{0,60}")
_MOST_FOLDERS = 4


@dataclass(frozen=True)
class Included:
    """A file of the student's that goes into the build because a source includes it."""

    name: str
    """Its place in the build folder."""
    file: File


def included_files(program: Program, chosen: Mapping[str, File], files: Sequence[File]) -> list[Included]:
    """The other files that the chosen ones include, and those that they include in turn."""
    taken = {*program.sources, *chosen, *(name for name, _ in program.supplied)}
    found: list[Included] = []
    waiting = list(chosen.values())
    while waiting:
        including = waiting.pop(0)
        text = including.text or ""
        own_in_brackets = (name for name in _INCLUDE_IN_BRACKETS.findall(text) if name not in STANDARD_HEADERS)
        for written in (*(written for _, written in _INCLUDE.findall(text)), *own_in_brackets):
            name = _name_in_build(written)
            if not name or _clashes(name, taken):
                continue
            file = _nearest(written, including, files)
            if file and chosen.get(posixpath.basename(name)) is not file:
                taken.add(name)
                found.append(Included(name, file))
                waiting.append(file)
    return found


def included_by(sources: Files) -> set[str]:
    """What these sources include in quotes, as they write it."""
    return {written for _, text in sources for _, written in _INCLUDE.findall(without_comments(text))}


def with_local_includes(sources: Files, supplied: Files) -> Files:
    """The sources with each #include of one of these files pointing into the build folder. Lines stay put."""
    names = {name for name, _ in (*sources, *supplied)}

    def local(including: str, include: re.Match[str]) -> str:
        directive, written = include.groups()
        name = _name_in_build(written)
        for option in (name, posixpath.basename(name)):
            if option in names and option != including:
                return f'{directive}{option}"'
        return include[0]

    return tuple((name, _INCLUDE.sub(partial(local, name), text)) for name, text in sources)


def _name_in_build(written: str) -> str:
    """The plain parts of an included path, since `../inc/u.h` and `C:\\lab\\inc\\u.h` cannot be followed here."""
    *folders, name = re.split(r"[/\\]+", written)
    kept = [folder for folder in folders if _FOLDER.fullmatch(folder)][-_MOST_FOLDERS:]
    return "/".join((*kept, name)) if _FILE.fullmatch(name) else ""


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
