"""The output folder. A run writes beside the earlier results, and swaps only when it has everything.

The draft, with its manifest, is renamed `ready` in one step, and that is the commit. Its files then move into
place one by one, and the manifest last. If that is cut short, whoever opens the folder next finishes it.

A file is replaced or removed only if the manifest lists it and it is as we wrote it. One that has been changed
since is kept under another name. Somebody else's file in the place of one of ours stops the run before it begins.
"""

import contextlib
import errno
import fcntl
import itertools
import os
import shutil
import signal
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError, InputError
from grader.files import is_same_file
from grader.marks.jsonfile import read_json
from grader.marks.manifest import (
    DETAILS,
    MANIFEST,
    RESULTS,
    STATE,
    STUDENTS,
    Manifest,
    detail_name,
    file_digest,
    is_copy,
    names_for,
    page_name,
    read_manifest,
    write_manifest,
)
from grader.marks.record import FolderRecord
from grader.marks.stored import Detail, Results, Summary

_DRAFT, _READY, _LOCK = f"{STATE}/draft", f"{STATE}/ready", f"{STATE}/lock"
_READY_WITHOUT_MANIFEST = ".ready"
"""Where a version that kept no manifest left a swap that was cut short."""


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def draft(self) -> "Folder":
        return Folder(self.path / _DRAFT)

    def page(self, file: str) -> Path:
        return self.path / page_name(file)

    def detail(self, file: str) -> Path:
        return self.path / detail_name(file)

    def read_results(self) -> Results:
        return read_json(self.path / RESULTS, Results)

    def read_detail(self, summary: Summary) -> Detail:
        return read_json(self.detail(summary.file), Detail)


@contextlib.contextmanager
def reading(path: Path) -> Iterator[Folder]:
    """The folder's results. Nothing is made in a folder that is not ours."""
    unfinished = (path / _READY_WITHOUT_MANIFEST / RESULTS).exists()
    needs_lock = (unfinished or (path / _LOCK).exists()) and os.access(path, os.W_OK)
    with _locked(path) if needs_lock else contextlib.nullcontext():
        if not (path / RESULTS).exists():
            raise InputError(f"there are no results in {path}", "grade the class first, or name its output folder")
        yield Folder(path)


@contextlib.contextmanager
def writing(path: Path) -> Iterator[Folder]:
    """The folder, locked, with an empty draft. Only `commit` changes its results."""
    folder = Folder(path)
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(_locked(path))
            shutil.rmtree(folder.draft.path, ignore_errors=True)
            stack.callback(shutil.rmtree, folder.draft.path, ignore_errors=True)
            for part in (STUDENTS, DETAILS):
                (folder.draft.path / part).mkdir(parents=True)
        except OSError as error:
            fault = GraderError if error.errno in (errno.ENOSPC, errno.EDQUOT) else InputError
            raise fault(f"cannot write to the output folder {path}: {error.strerror}") from error
        yield folder


def refuse_foreign(path: Path, files: Sequence[str], inputs: Sequence[Path]) -> None:
    """Stops a run for submissions with these file names, if it would touch an input or a file that is not ours."""
    if (path / _READY).exists() or (path / _READY_WITHOUT_MANIFEST / RESULTS).exists():
        with _locked(path):  # finishes the swap, so that the manifest is the true one
            pass
    own = read_manifest(path).files
    for part in (path / STUDENTS, path / DETAILS):
        is_usable = bool(own) and part.is_dir() and not part.is_symlink()
        if os.path.lexists(part) and not is_usable:
            raise InputError(f"{part} is not ours, and would be written in: move it, or choose another --out")
    for name in names_for(files):
        if name not in own and os.path.lexists(path / name):
            raise InputError(f"{path / name} is not ours, and would be replaced: move it, or choose another --out")
    for given in inputs:
        if any(is_same_file(given, path / name) for name in own if Path(name).name == given.resolve().name):
            raise InputError(f"{given} is an input of this run, and would be replaced: copy it elsewhere first")


def commit(
    folder: Folder, names: Iterable[str], record: FolderRecord, unchanged: Mapping[str, str] | None = None
) -> list[Path]:
    """Swaps these files of the draft in. Our other files go, unless `unchanged` has their digests.

    Returns the files that the user had changed, under the names that they now have.
    """
    write_manifest(folder.draft.path, names, record, unchanged)
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        folder.draft.path.rename(folder.path / _READY)
        return _finish_swap(folder.path)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    (path / STATE).mkdir(parents=True, exist_ok=True)
    # A POSIX lock is not inherited by workers, so it goes with this very process.
    with (path / _LOCK).open("a") as lock:
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError) as error:
            raise InputError(f"another run is using {path}: wait for it, or choose another --out") from error
        _finish_swap(path)
        _finish_swap_without_manifest(path)
        yield


def _finish_swap(path: Path) -> list[Path]:
    ready, kept = path / _READY, []
    if (ready / MANIFEST).exists():
        kept = _move_in(ready, read_manifest(ready), path)
        (ready / MANIFEST).replace(path / MANIFEST)
    shutil.rmtree(ready, ignore_errors=True)
    return kept


def _finish_swap_without_manifest(path: Path) -> None:
    ready = path / _READY_WITHOUT_MANIFEST
    coming = read_manifest(ready)
    if coming.files:
        names = names_for(each.file for each in Folder(ready).read_results().submissions)
        _move_in(ready, Manifest(dict.fromkeys(names, "")), path)
        write_manifest(path, names, coming.record)


def _move_in(ready: Path, coming: Manifest, path: Path) -> list[Path]:
    """Any step can be repeated, so a swap can be taken up wherever it was cut short."""
    earlier, kept = read_manifest(path), []
    for name, digest in earlier.files.items():
        if name not in coming.files and not is_copy(name) and file_digest(path / name) == digest:
            (path / name).unlink()
    for name in coming.files:
        source, target = ready / name, path / name
        if not source.exists():
            continue
        is_as_written = name in earlier.files and file_digest(target) == earlier.files[name]
        if os.path.lexists(target) and not is_as_written and file_digest(target) != file_digest(source):
            kept.append(target.rename(_spare_name(target)))
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)
    return kept


def _spare_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.changed-{number}{path.suffix}") for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))
