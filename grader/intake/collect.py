"""Reads one student's files, through any archives among them, within stated limits."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace

from grader.intake.sources import plain_name
from grader.intake.tree import (
    UNREADABLE,
    TooMany,
    TreeEntry,
    archive_entries,
    archive_stem,
    as_litter,
    closed_archive_stem,
    unreadable,
)
from grader.intake.values import File, LeftOut
from grader.lang.suffixes import HEADERS, OF_OTHER_CODE, UNITS, is_source, is_unit
from grader.text import decode, visible

MAX_SOURCE_BYTES = 500_000
MAX_TEXT_BYTES = 5_000_000
"""All the sources and text files of one submission together."""
MAX_ARCHIVE_BYTES = 100_000_000
"""All the archives of one submission together."""
MAX_FILES = 5000
MAX_NESTING = 3
_MAX_ARCHIVE_ENTRIES = 4 * MAX_FILES

_TEXT_SUFFIXES = (*UNITS, *HEADERS, *OF_OTHER_CODE, ".txt", ".md", *(f"{suffix}.rtf" for suffix in UNITS))


class Collector:
    """Reads the files of one submission, and keeps count of what it may still use."""

    def __init__(self) -> None:
        self._files_left = MAX_FILES
        self._text_bytes_left = MAX_TEXT_BYTES
        self._archive_bytes_left = MAX_ARCHIVE_BYTES

    def collect(self, entries: Iterable[TreeEntry], nesting: int = 0) -> Iterator[File]:
        """The files among these entries and in their archives. One that cannot be used says why."""
        files = (entry for entry in entries if not entry.is_folder)
        for entry in sorted(files, key=_reading_order):
            self._files_left -= 1
            if self._files_left < 0:
                yield File("…", None, left_out=LeftOut(f"the submission has more than {MAX_FILES:,} files"))
                return
            try:
                yield from self._read(entry, nesting)
            except TooMany as error:
                yield _only_listed(entry, LeftOut(str(error)))
            except UNREADABLE as error:
                yield _only_listed(entry, _why_unread(error))

    def _read(self, entry: TreeEntry, nesting: int) -> Iterator[File]:
        name = entry.parts[-1].lower()
        if entry.left_out:
            yield _only_listed(entry, entry.left_out)
        elif archive_stem(name) is not None:
            yield from self._unpack(entry, nesting)
        elif closed_archive_stem(name) is not None:
            yield _only_listed(entry, LeftOut("only zip and tar archives are opened", "closed"))
        elif litter := as_litter(name):
            yield _only_listed(entry, litter)
        elif _is_text(name):
            yield self._read_text(entry)
        else:
            yield _only_listed(entry, None)

    def _read_text(self, entry: TreeEntry) -> File:
        data = entry.read(MAX_SOURCE_BYTES)
        if len(data) > MAX_SOURCE_BYTES:
            return _only_listed(entry, LeftOut(f"it is larger than {MAX_SOURCE_BYTES // 1000} kB", "too-large"))
        if len(data) > self._text_bytes_left:
            return _only_listed(entry, LeftOut(f"the submission has more than {MAX_TEXT_BYTES // 10**6} MB of text"))
        self._text_bytes_left -= len(data)
        return File(visible(entry.path), decode(data))

    def _unpack(self, entry: TreeEntry, nesting: int) -> Iterator[File]:
        if nesting >= MAX_NESTING:
            raise TooMany(f"archives are nested more than {MAX_NESTING} deep")
        data = self._read_archive(entry)
        with archive_entries(io.BytesIO(data), _MAX_ARCHIVE_ENTRIES) as inside:
            with_whole_paths = (replace(each, parts=entry.parts + each.parts) for each in inside)
            yield from self.collect(with_whole_paths, nesting + 1)

    def _read_archive(self, entry: TreeEntry) -> bytes:
        if entry.size_bytes <= self._archive_bytes_left:
            data = entry.read(self._archive_bytes_left)
            if len(data) <= self._archive_bytes_left:  # the size that was claimed may be false
                self._archive_bytes_left -= len(data)
                return data
        raise TooMany(f"the submission has more than {MAX_ARCHIVE_BYTES // 10**6} MB of archives")


def _reading_order(entry: TreeEntry) -> tuple[bool, int]:
    """A sort key that puts sources first, so that a pile of other files cannot use up their room."""
    return not is_unit(entry.path.lower()), len(entry.parts)


def _is_text(name: str) -> bool:
    is_renamed_source = ".c " in name  # such as `main.c (1)`
    return name.endswith(_TEXT_SUFFIXES) or name == "readme" or is_renamed_source


def may_hold_a_source(file: File) -> bool:
    """Whether a file that was left out could be a source, or a folder or an archive with one in it."""
    name = plain_name(file.name)
    is_archive = archive_stem(name) is not None or closed_archive_stem(name) is not None
    return is_source(name) or is_archive or "." not in name


def _only_listed(entry: TreeEntry, left_out: LeftOut | None) -> File:
    return File(visible(entry.path), None, left_out=left_out)


def _why_unread(error: Exception) -> LeftOut:
    if isinstance(error, OSError) and error.errno:  # a decompressor's OSError has no number
        return unreadable(error)
    return LeftOut("it is damaged or encrypted", "closed")
