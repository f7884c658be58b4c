"""The output folder. A run writes beside the earlier results, and swaps only when it has everything.

`.draft` is renamed `.ready` in one step, and that is the commit. Its parts then move into place;
if that is cut short, whoever opens the folder next finishes it.
"""

import contextlib
import errno
import fcntl
import os
import shutil
import signal
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError, InputError
from grader.results.jsonfile import read_json
from grader.results.model import Detail, Results, Summary

RESULTS, INDEX, GRADES, STUDENTS, DETAILS = "results.json", "index.html", "grades.csv", "students", "details"
_PARTS = (DETAILS, STUDENTS, GRADES, INDEX, RESULTS)
_DRAFT, _READY, _LOCK = ".draft", ".ready", ".lock"


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def draft(self) -> "Folder":
        return Folder(self.path / _DRAFT)

    def page(self, file: str) -> Path:
        return self.path / STUDENTS / f"{Path(file).name}.html"

    def detail(self, file: str) -> Path:
        return self.path / DETAILS / f"{Path(file).name}.json"

    def read_results(self) -> Results:
        return read_json(self.path / RESULTS, Results)

    def read_detail(self, summary: Summary) -> Detail:
        return read_json(self.detail(summary.file), Detail)


@contextlib.contextmanager
def reading(path: Path) -> Iterator[Folder]:
    if not (path / RESULTS).exists() and not (path / _READY).exists():
        raise InputError(f"there are no results in {path}", "grade the class first, or name its output folder")
    with _locked(path) if os.access(path, os.W_OK) else contextlib.nullcontext():
        yield Folder(path)


@contextlib.contextmanager
def writing(path: Path) -> Iterator[Folder]:
    """Whatever the block puts in the folder's draft replaces the results, unless the block fails."""
    folder = Folder(path)
    with contextlib.ExitStack() as stack:
        try:
            ours = (path / _LOCK).exists() or (path / RESULTS).exists() and (path / DETAILS).exists()
            if foreign := [part for part in _PARTS if not ours and (path / part).exists()]:
                raise InputError(f"{path / foreign[0]} is not ours, and would be replaced: choose another --out")
            path.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_locked(path))
            shutil.rmtree(folder.draft.path, ignore_errors=True)
            stack.callback(shutil.rmtree, folder.draft.path, ignore_errors=True)
            for part in (STUDENTS, DETAILS):
                (folder.draft.path / part).mkdir(parents=True)
        except OSError as error:
            fault = GraderError if error.errno in (errno.ENOSPC, errno.EDQUOT) else InputError
            raise fault(f"cannot write to the output folder {path}: {error.strerror}") from error
        yield folder
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
        try:
            folder.draft.path.rename(path / _READY)
            _finish(path)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    # A POSIX lock is not inherited by workers, so it goes with this very process.
    with (path / _LOCK).open("a") as lock:
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError) as error:
            raise InputError(f"another run is using {path}: wait for it, or choose another --out") from error
        _finish(path)
        yield


def _finish(path: Path) -> None:
    ready = path / _READY
    for part in (each for each in _PARTS if (ready / each).exists()):
        if (path / part).is_dir():
            (path / part).rename(ready / f"earlier-{part}")
        (ready / part).replace(path / part)
    shutil.rmtree(ready, ignore_errors=True)
