"""The one rule for every file that a command is told to write.

It never replaces an input of the run, or a file that is not an earlier output of the same kind. Most kinds are
known by their content. A filled gradebook looks like any other export, so the cache keeps its digest.
"""

import hashlib
import io
import os
import zipfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from grader.cache import digest, open_cache
from grader.errors import InputError
from grader.files import is_same_file, write_whole

FEEDBACK_COMMENT = b"Feedback made by grade"


@dataclass(frozen=True)
class OutputKind:
    noun: str
    recognises: Callable[[bytes], bool] | None
    """Whether these bytes are an output of this kind. None if their content cannot tell."""
    executable: bool = False


def _is_page(data: bytes) -> bool:
    return data.startswith(b"<!doctype html>") and b"<p>Spec version " in data and " · Submission ".encode() in data


def _is_kit(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return archive.read("purpose") == b"check"


def _is_autograder(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sorted(archive.namelist()) == ["grader.pyz", "run_autograder", "setup.sh"]


def _is_feedback(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        holds_only_pages = bool(names) and all(_is_page(archive.read(name)) for name in names)
        return archive.comment == FEEDBACK_COMMENT or holds_only_pages


PAGE = OutputKind("page", _is_page)
SIMILAR = OutputKind("page of similar pairs", lambda data: " · similar pairs</title>".encode() in data)
KIT = OutputKind("kit", _is_kit, executable=True)
AUTOGRADER = OutputKind("autograder zip", _is_autograder)
FEEDBACK = OutputKind("feedback zip", _is_feedback)
GRADEBOOK = OutputKind("filled gradebook", None)


def save_output(path: Path, data: bytes, kind: OutputKind, inputs: Iterable[Path] = ()) -> None:
    if any(is_same_file(path, given) for given in inputs):
        raise InputError(f"{path} is an input of this command, and is kept as it is: name a new file")
    if os.path.lexists(path) and not _may_replace(path, data, kind):
        raise InputError(f"{path} exists, and is not a {kind.noun} as grade wrote it: name a new file, or delete it")
    umask = os.umask(0)
    os.umask(umask)
    try:
        write_whole(path.resolve(), data, (0o777 if kind.executable else 0o666) & ~umask)
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError, PermissionError) as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    if kind.recognises is None:
        open_cache().put(_key(kind, data), True)


def _may_replace(path: Path, data: bytes, kind: OutputKind) -> bool:
    try:
        if not path.is_file():
            return False
        there = path.read_bytes()
        if kind.recognises is None:
            return there == data or bool(open_cache().get(_key(kind, there), bool))
        return kind.recognises(there)
    except (OSError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile):
        return False


def _key(kind: OutputKind, data: bytes) -> str:
    return digest("output", kind.noun, hashlib.sha256(data).hexdigest())
