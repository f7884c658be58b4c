"""Scratch folders that are cleared away, if need be by the next run."""

import contextlib
import fcntl
import os
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from grader.files import Files
from grader.run.levels import Sandbox
from grader.text import as_bytes

_PREFIX = "grade-scratch-"
_GRACE_SECONDS = 60
"""A folder younger than this may belong to a run that has not locked it yet."""


@contextlib.contextmanager
def run_scratch() -> Iterator[Path]:
    """The folder of one run of the grader. Its lock tells it from one that a killed run left."""
    _sweep()
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
    lock = os.open(folder, os.O_RDONLY)
    try:
        with contextlib.suppress(OSError):
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        os.close(lock)


@contextlib.contextmanager
def work_folder(parent: Path, sandbox: Sandbox, files: Files, folders: Iterable[str] = ()) -> Iterator[Path]:
    """A folder with these files and empty folders, which confined code may write in."""
    folder = Path(tempfile.mkdtemp(dir=parent))
    try:
        for name in folders:
            (folder / name).mkdir(parents=True, exist_ok=True)
        for name, text in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(as_bytes(text))
        if sandbox.level == "uid":
            for path in (folder, *folder.rglob("*")):
                os.chown(path, sandbox.uid, sandbox.uid)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _sweep() -> None:
    """Removes this user's scratch folders that no living run has locked."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with contextlib.suppress(OSError):
            lock = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
            try:
                status = os.fstat(lock)
                is_ours = status.st_uid == os.geteuid()
                if is_ours and time.time() - status.st_mtime > _GRACE_SECONDS:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    shutil.rmtree(folder, ignore_errors=True)
            finally:
                os.close(lock)
