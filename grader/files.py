"""Reading a user's file with a clear refusal, and writing one whole or not at all."""

import os
import tempfile
from pathlib import Path

from grader.errors import InputError

DRAFT = ".draft-"


def read_limited(path: Path, limit_bytes: int, what: str) -> bytes:
    """The bytes of a file. One that is unreadable or too large raises InputError, which calls it a `what`."""
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read the {what} {path}: {error.strerror}") from error
    if len(data) > limit_bytes:
        raise InputError(f"{path}: a {what} may be at most {limit_bytes // 1000:,} kB")
    return data


def write_whole(path: Path, data: bytes, mode: int = 0o644, durable: bool = False, drafts: Path | None = None) -> None:
    """Writes a file by way of a draft, so that nobody ever reads half of it.

    With `durable`, not even a loss of power leaves half of it. The draft is beside the file, or in the folder `drafts`.
    """
    descriptor, draft = tempfile.mkstemp(dir=drafts or path.parent, prefix=DRAFT)
    try:
        with os.fdopen(descriptor, "wb") as file:
            os.fchmod(descriptor, mode)
            file.write(data)
            if durable:
                file.flush()
                os.fsync(descriptor)
        os.replace(draft, path)
    except BaseException:
        Path(draft).unlink(missing_ok=True)
        raise


def is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def is_same_file(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


Files = tuple[tuple[str, str], ...]
"""Pairs of a file's name and its text. Bytes that are not UTF-8 stand in it as `text.as_text` has them."""

Place = tuple[str, int]
"""A file of the student's, and a line in it."""
