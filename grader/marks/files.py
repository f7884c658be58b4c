"""Which files of overrides and adjustments count for an output folder.

The folder's own count without being named. Of any file from outside it keeps a copy, and it is the copy that counts. A
change of the original is taken over only while there is no doubt that it is still the same file.
"""

import itertools
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cache import digest, digest_of_file, digest_of_files, open_cache
from grader.files import read_limited
from grader.intake.table import MAX_BYTES as MAX_TABLE_BYTES
from grader.marks.manifest import COPIES, is_copy
from grader.marks.record import FolderRecord, Link, link_to
from grader.marks.stored import AppliedFile, Results
from grader.spec.yamlfile import MAX_BYTES as MAX_YAML_BYTES
from grader.text import visible

OVERRIDES = "overrides.yaml"
TABLES = "adjustments"
"""The folder, in the output folder, whose tables all count."""
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")


@dataclass(frozen=True)
class NamedFiles:
    """The files that a command names."""

    overrides: Sequence[Path] = ()
    tables: Sequence[Path] = ()


@dataclass(frozen=True)
class DecisionFile:
    path: str
    """From the output folder to the file or, if that is outside, to its copy."""
    read_from: Path
    data: bytes | None
    """None for a file from outside that is gone, of which an earlier release kept no copy."""
    original: Link | None = None

    @property
    def is_true_copy(self) -> bool:
        """Whether it is to be kept as a copy that we made, and that nobody has edited."""
        return self.original is not None and self.original.content == digest(self.data)

    @property
    def applied(self) -> AppliedFile:
        return AppliedFile(self.path, digest_of_file(Path(self.path).name, self.data or b""))


@dataclass(frozen=True)
class DecisionFiles:
    overrides: tuple[DecisionFile, ...]
    tables: tuple[DecisionFile, ...]
    notices: tuple[str, ...]

    @property
    def all(self) -> tuple[DecisionFile, ...]:
        return (*self.overrides, *self.tables)


@dataclass(frozen=True)
class _Kind:
    plural: str
    noun: str
    option: str
    most_bytes: int


_OF_OVERRIDES = _Kind("overrides", "file of overrides", "--overrides", MAX_YAML_BYTES)
_OF_ADJUSTMENTS = _Kind("adjustments", "table of adjustments", "--adjust", MAX_TABLE_BYTES)


def decision_files(home: Path, record: FolderRecord, named: NamedFiles, earlier: Results | None) -> DecisionFiles:
    """The folder's own files, then those that were named before, and then these. Each is read once."""
    finder = _Finder(home, record, earlier)
    overrides = finder.files(_OF_OVERRIDES, [home / OVERRIDES], record.overrides, named.overrides)
    tables = finder.files(_OF_ADJUSTMENTS, own_tables(home), record.adjustments, named.tables)
    return DecisionFiles(overrides, tables, (*finder.notices, *_not_read(home, [*overrides, *tables])))


def own_tables(home: Path) -> list[Path]:
    """The tables that count without being named. Spreadsheets keep their locks under names with a `.` or a `~`."""
    candidates = sorted((*home.glob(f"{TABLES}.*"), *home.glob(f"{TABLES}/[!.~]*")))
    return [path for path in candidates if path.suffix.lower() in _TABLE_SUFFIXES and path.is_file()]


def paths_that_count(home: Path, record: FolderRecord) -> list[Path]:
    """Every place at which a file would bear on the marks."""
    remembered = (home / path for path in (*record.overrides, *record.adjustments))
    originals = (link.seen_from(home) for link in record.originals.values() if link.path)
    return list(dict.fromkeys([home / OVERRIDES, *own_tables(home), *remembered, *originals]))


class _Finder:
    def __init__(self, home: Path, record: FolderRecord, earlier: Results | None) -> None:
        self._home = home
        self._originals = dict(record.originals)
        self._has_moved_alone = bool(record.assignment and not record.assignment.spec.seen_from(home).is_file())
        applied = (*earlier.overrides_files, *earlier.adjustment_tables) if earlier else ()
        self._applied = {file.digest for file in applied}
        self.notices: list[str] = []

    def files(
        self, kind: _Kind, own: Sequence[Path], remembered: Sequence[str], named: Sequence[Path]
    ) -> tuple[DecisionFile, ...]:
        own_files = [self._read(path, kind) for path in own if path.is_file()]
        named_files = [self._read(path, kind) for path in named]
        for file in named_files:
            if file.original and file.original.place:
                open_cache().put(digest("named for", file.original.place), str(self._home))
        found = {file.path: file for file in own_files}
        for path in remembered:
            is_known = path in found or any(path == each.path for each in named_files)
            if not is_known and (earlier := self._remembered(path, kind)):
                found.setdefault(earlier.path, earlier)
        for file in named_files:
            found.pop(file.path, None)
            found[file.path] = file
        return tuple(found.values())

    def _read(self, path: Path, kind: _Kind) -> DecisionFile:
        data = read_limited(path, kind.most_bytes, kind.noun)
        if path.is_file() and path.resolve().is_relative_to(self._home):
            inside = os.path.relpath(path.resolve(), self._home)
            return DecisionFile(inside, path, data, self._originals.get(inside))
        link = link_to(path, data, self._home)
        return DecisionFile(self._copy_for(link, path.resolve().name if link.path else path.name), path, data, link)

    def _copy_for(self, link: Link, name: str) -> str:
        """The copy that this file has already, or else a free place for one, under the file's own name."""
        copies = (copy for copy, earlier in self._originals.items() if self._is_one_file(earlier, link))
        numbered = (f"{COPIES}/{number}/{name}" for number in itertools.count(2))
        places = itertools.chain([f"{COPIES}/{name}"], numbered)
        free = (place for place in places if place not in self._originals and not os.path.lexists(self._home / place))
        copy = next(itertools.chain(copies, free))
        self._originals[copy] = link
        return copy

    def _is_one_file(self, earlier: Link, link: Link) -> bool:
        if not link.content:  # it is lost
            return False
        if link.path and (earlier.place == link.place or (earlier.path == link.path and not self._has_moved_alone)):
            return True
        is_in_place = earlier.leads_to_its_place(self._home) and earlier.seen_from(self._home).is_file()
        return not is_in_place and Path(earlier.path).name == Path(link.path).name and earlier.content == link.content

    def _remembered(self, path: str, kind: _Kind) -> DecisionFile | None:
        file = Path(os.path.normpath(self._home / path))
        is_outside = not file.is_relative_to(self._home)
        if file.is_file() and not (is_outside and self._is_a_stranger(file)):
            found = self._read(file, kind)
            return self._following_original(found, kind) if is_copy(path) else found
        if is_outside:
            link = Link(path)
            return DecisionFile(self._copy_for(link, file.name), file, None, link)
        self.notices.append(f"{visible(file.name)} is gone, so its {kind.plural} no longer apply.")
        return None

    def _is_a_stranger(self, file: Path) -> bool:
        return self._has_moved_alone and digest_of_files([file]) not in self._applied

    def _following_original(self, copy: DecisionFile, kind: _Kind) -> DecisionFile:
        link = copy.original
        if link is None or not link.path:
            return copy
        path = link.seen_from(self._home)
        name, kept = visible(path.name), visible(copy.path)
        if not path.is_file():
            if not link.leads_to_its_place(self._home):
                return copy
            self.notices.append(f"{name} is gone, and its copy still counts. To drop its {kind.plural}, delete {kept}.")
            return replace(copy, original=replace(link, place=""))
        data = read_limited(path, kind.most_bytes, kind.noun)
        now = link_to(path, data, self._home)
        if now.content == link.content:
            return replace(copy, original=now)
        named_for = open_cache().get(digest("named for", now.place), str)
        if link.leads_to_its_place(self._home) and named_for in (None, str(self._home)):
            return DecisionFile(copy.path, path, data, now)
        problem = f"{name} may be another assignment's by now, so the copy {kept} counts"
        self.notices.append(f"{problem}. If it is this one's, name it again with {kind.option}.")
        return copy


def _not_read(home: Path, files: Sequence[DecisionFile]) -> list[str]:
    remedies = {
        "[Oo]verride*": f"call it {OVERRIDES}, or name it with --overrides",
        "[Aa]djust*": f"put it into {TABLES}/ as CSV or .xlsx, or name it with --adjust",
        f"{TABLES}/[!.~]*": "save it as CSV or .xlsx",
    }
    read = {file.read_from.resolve() for file in files}
    return [
        f"{visible(path.name)} was not read: {remedy}."
        for pattern, remedy in remedies.items()
        for path in sorted(home.glob(pattern))
        if path.resolve() not in read and path != home / TABLES and not path.name.endswith(("~", ".bak"))
    ]
