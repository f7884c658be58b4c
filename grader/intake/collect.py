"""Reads one student's files, through any archives among them, within stated limits."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace

from grader.intake.tree import (
    UNREADABLE,
    Entry,
    TooMany,
    archive_entries,
    archive_stem,
    as_litter,
    closed_archive_stem,
    unreadable,
)
from grader.intake.values import File, LeftOut
from grader.text import decode, visible

MAX_SOURCE_BYTES = 500_000
MAX_TEXT_BYTES = 5_000_000
"""All the sources and text files of one submission together."""
MAX_ARCHIVE_BYTES = 100_000_000
"""All the archives of one submission together."""
MAX_FILES = 5000
MAX_NESTING = 3

_TEXT_SUFFIXES = (".c", ".h", ".inc", ".def", ".hpp", ".txt", ".md", ".c.rtf")


class Collector:
    """Keeps count of what one submission may still use."""

    def __init__(self) -> None:
        self._files, self._text_bytes, self._archive_bytes = MAX_FILES, MAX_TEXT_BYTES, MAX_ARCHIVE_BYTES

    def collect(self, entries: Iterable[Entry], nesting: int = 0) -> Iterator[File]:
        wanted = (entry for entry in entries if not entry.is_folder)
        # Sources first, so that a pile of other files cannot use up their room.
        for entry in sorted(wanted, key=lambda each: (not each.path.lower().endswith(".c"), len(each.parts))):
            self._files -= 1
            if self._files < 0:
                yield File("…", None, left_out=LeftOut(f"the submission has more than {MAX_FILES:,} files"))
                return
            try:
                yield from self._read(entry, nesting)
            except TooMany as error:
                yield File(visible(entry.path), None, left_out=LeftOut(str(error)))
            except UNREADABLE as error:
                reason = (
                    unreadable(error)
                    if isinstance(error, OSError) and error.errno
                    else LeftOut("it is damaged or encrypted", "closed")
                )
                yield File(visible(entry.path), None, left_out=reason)

    def _read(self, entry: Entry, nesting: int) -> Iterator[File]:
        listed, name = File(visible(entry.path), None, left_out=entry.left_out), entry.parts[-1].lower()
        if entry.left_out:
            yield listed
        elif archive_stem(name) is not None:
            yield from self._unpack(entry, nesting)
        elif closed_archive_stem(name) is not None:
            yield replace(listed, left_out=LeftOut("only zip and tar archives are opened", "closed"))
        elif litter := as_litter(name):
            yield replace(listed, left_out=litter)
        elif not (name.endswith(_TEXT_SUFFIXES) or name == "readme" or ".c " in name):
            yield listed
        elif len(data := entry.read(MAX_SOURCE_BYTES)) > MAX_SOURCE_BYTES:
            yield replace(listed, left_out=LeftOut(f"it is larger than {MAX_SOURCE_BYTES // 1000} kB", "too-large"))
        elif len(data) > self._text_bytes:
            yield replace(
                listed, left_out=LeftOut(f"the submission has more than {MAX_TEXT_BYTES // 10**6} MB of text")
            )
        else:
            self._text_bytes -= len(data)
            yield replace(listed, text=decode(data))

    def _unpack(self, entry: Entry, nesting: int) -> Iterator[File]:
        if nesting >= MAX_NESTING:
            raise TooMany(f"archives are nested more than {MAX_NESTING} deep")
        if entry.size > self._archive_bytes or len(data := entry.read(self._archive_bytes)) > self._archive_bytes:
            raise TooMany(f"the submission has more than {MAX_ARCHIVE_BYTES // 10**6} MB of archives")
        self._archive_bytes -= len(data)
        with archive_entries(io.BytesIO(data), 4 * MAX_FILES) as inside:
            yield from self.collect((replace(each, parts=entry.parts + each.parts) for each in inside), nesting + 1)
