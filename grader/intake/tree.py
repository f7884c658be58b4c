"""The files of a folder or an archive. Nothing is unpacked to disk, so no path or link can lead anywhere.

Folders, zips and tarballs all become a flat list of entries. An entry has its path, and a way to open it that is
used only if somebody wants the content. What cannot be used, such as a link or a device, stays in the list with the
reason. Hidden files and what operating systems leave behind are dropped. Of a `.git` folder only the name is kept,
which shows that its parent is a clone.
"""

import contextlib
import io
import lzma
import os
import re
import stat
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from grader.intake.values import LeftOut
from grader.text import decode

_MOST_DEPTH = 12
_ARCHIVE = re.compile(r"\.(zip|tar|tgz|tbz2?|txz|tar(?:-\d+| \(\d+\))?\.(?:gz|bz2|xz))$", re.IGNORECASE)
_CLOSED_ARCHIVE = re.compile(r"\.(rar|7z|gz|bz2|xz|zipx|sitx?)$", re.IGNORECASE)
_HIDDEN = re.compile(r"\.(?!.*\.(?:icloud|sw[a-p])$).*|\._.*|__MACOSX|__pycache__|.*\.dSYM")
_OF_THE_SYSTEM = re.compile(r"Thumbs\.db|desktop\.ini", re.IGNORECASE)
_LITTER = {
    r".*~|#.*#|.*\.(?:sw[a-p]|bak)": LeftOut("it is an editor's backup", "backup"),
    r".*\.(?:o|obj|exe|out)": LeftOut("it is a compiled program, not a source", "program"),
    r".*\.icloud": LeftOut("it is only iCloud's placeholder for a file that was not downloaded", "placeholder"),
}
_MAX_UNPACKED_BYTES = 2 * 10**9
"""A tarball must be inflated to be listed."""
_SMALL_MEMBER_BYTES = 200_000
"""Going back in a tarball means inflating it anew, so members up to this size are kept as they go by."""
_ZIP_UTF8_FLAG = 0x800
_ZIP_MODE_SHIFT = 16
_LINK = LeftOut("it is a link, which is not followed")

UNREADABLE = (
    lzma.LZMAError,
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
)
"""What a damaged, encrypted or strangely compressed archive raises."""


class TooMany(Exception):
    """More entries than the caller allows."""


@dataclass(frozen=True)
class TreeEntry:
    """A file or a folder, in a folder or an archive."""

    parts: tuple[str, ...]
    size_bytes: int = 0
    open: Callable[[], IO[bytes] | None] | None = None
    """None for a folder, or for a file that is left out."""
    left_out: LeftOut | None = None

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def is_folder(self) -> bool:
        return self.open is None and not self.left_out

    def read(self, most_bytes: int) -> bytes:
        """The content, cut at one byte more than `most_bytes`, whatever size the archive claims."""
        file = self.open() if self.open else None
        if file is None:
            return b""
        with file:
            return file.read(most_bytes + 1)


def archive_stem(name: str) -> str | None:
    """The name without its suffix, if it is that of a zip or a tarball."""
    suffix = _ARCHIVE.search(name)
    return name[: suffix.start()] if suffix else None


def closed_archive_stem(name: str) -> str | None:
    """The name without its suffix, if it is that of a kind of archive that we do not open."""
    suffix = _CLOSED_ARCHIVE.search(name)
    return name[: suffix.start()] if suffix and archive_stem(name) is None else None


def as_litter(name: str) -> LeftOut | None:
    """Why a file of this name is no source, if it is something that tools leave behind."""
    return next((why for pattern, why in _LITTER.items() if re.fullmatch(pattern, name, re.IGNORECASE)), None)


def _is_junk(entry: TreeEntry) -> bool:
    return any(map(_HIDDEN.fullmatch, entry.parts)) or bool(_OF_THE_SYSTEM.fullmatch(entry.parts[-1]))


def unreadable(error: OSError) -> LeftOut:
    """The reason to leave out a file that this machine failed to read."""
    return LeftOut(f"it could not be read ({error.strerror})", "unreadable")


def folder_entries(root: Path, most_in_each: int) -> Iterator[TreeEntry]:
    """The entries below a folder, up to so many under each of its top-level names.

    Links at the top are the user's own and are followed. Deeper ones only within their top folder.
    """
    for top in sorted(each for each in root.iterdir() if not _HIDDEN.fullmatch(each.name)):
        found = _walk(top, (_name(top.name),), Path(os.path.realpath(top)), _MOST_DEPTH)
        kept = (each for each in found if each.parts[-1] == ".git" or not _is_junk(each))
        for count, entry in enumerate(kept):
            if count >= most_in_each:
                too_many = LeftOut(f"the folder holds more than {most_in_each:,} files")
                yield TreeEntry((entry.parts[0], "…"), left_out=too_many)
                break
            yield entry


def _walk(path: Path, parts: tuple[str, ...], fence: Path, depth: int) -> Iterator[TreeEntry]:
    """The entry at this path and all below it. No link may lead out of `fence`."""
    try:
        is_inner_link = len(parts) > 1 and path.is_symlink()
        if is_inner_link and not _may_follow(path, fence):
            yield TreeEntry(parts, left_out=_LINK)
            return
        status = path.stat()
        if stat.S_ISREG(status.st_mode):
            yield TreeEntry(parts, status.st_size, partial(_open, path))
        elif not stat.S_ISDIR(status.st_mode):
            yield TreeEntry(parts, left_out=LeftOut("it is not an ordinary file"))
        elif not depth:
            yield TreeEntry(parts, left_out=LeftOut("its folders are nested too deep"))
        else:
            yield TreeEntry(parts)
            for name in sorted(os.listdir(path)):
                if name == ".git":
                    yield TreeEntry((*parts, name))
                elif not _HIDDEN.fullmatch(name):
                    yield from _walk(path / name, (*parts, _name(name)), fence, depth - 1)
    except OSError as error:
        yield TreeEntry(parts, left_out=unreadable(error))


def _may_follow(link: Path, fence: Path) -> bool:
    return not link.is_dir() and Path(os.path.realpath(link)).is_relative_to(fence)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


@contextlib.contextmanager
def archive_entries(file: IO[bytes], most: int) -> Iterator[list[TreeEntry]]:
    """The entries of a zip or a tarball, readable until the context ends. More than `most` raise TooMany."""
    if zipfile.is_zipfile(file):
        with zipfile.ZipFile(file) as archive:
            if len(archive.infolist()) > most:
                raise TooMany(f"it holds more than {most:,} files")
            yield _kept([_zip_entry(archive, member) for member in archive.infolist()])
        return
    file.seek(0)
    with tarfile.open(fileobj=file) as tarball:
        entries = []
        unpacked_bytes = 0
        for member in tarball:
            unpacked_bytes += member.size
            entries.append(_tar_entry(tarball, member))
            if len(entries) > most or unpacked_bytes > _MAX_UNPACKED_BYTES:
                raise TooMany(f"it holds more than {most:,} files or {_MAX_UNPACKED_BYTES // 10**9} GB")
        yield _kept(entries)


def _kept(entries: list[TreeEntry]) -> list[TreeEntry]:
    """An archive's entries without the junk, and with one entry for each `.git` folder."""
    wanted = [entry for entry in entries if entry.parts and not _is_junk(entry)]
    git_folders = {entry.parts[: entry.parts.index(".git") + 1] for entry in entries if ".git" in entry.parts}
    return wanted + [TreeEntry(parts) for parts in sorted(git_folders)]


def _zip_entry(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> TreeEntry:
    name = member.filename
    if not member.flag_bits & _ZIP_UTF8_FLAG:  # many tools write UTF-8 names without saying so
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    if name.endswith(("/", "\\")):
        return TreeEntry(_parts(name))
    if stat.S_ISLNK(member.external_attr >> _ZIP_MODE_SHIFT):
        return TreeEntry(_parts(name), left_out=_LINK)
    return TreeEntry(_parts(name), member.file_size, partial(archive.open, member))


def _tar_entry(tarball: tarfile.TarFile, member: tarfile.TarInfo) -> TreeEntry:
    parts = _parts(member.name)
    if member.isdir():
        return TreeEntry(parts)
    if not member.isreg():
        return TreeEntry(parts, left_out=LeftOut("it is a link or a device, which is not followed"))
    if member.size <= _SMALL_MEMBER_BYTES:
        file = tarball.extractfile(member)
        packed = zlib.compress(file.read() if file else b"", level=1)
        return TreeEntry(parts, member.size, partial(_inflate, packed))
    return TreeEntry(parts, member.size, partial(tarball.extractfile, member))


def _inflate(packed: bytes) -> IO[bytes]:
    return io.BytesIO(zlib.decompress(packed))


def _parts(name: str) -> tuple[str, ...]:
    return tuple(_name(part) for part in re.split(r"[/\\]", name) if part not in ("", ".", ".."))


def _name(name: str) -> str:
    """A file's name as text, even if its bytes were not UTF-8; and composed, since macOS decomposes accents."""
    if not name.isprintable():
        name = decode(os.fsencode(name))
    return unicodedata.normalize("NFC", name)
