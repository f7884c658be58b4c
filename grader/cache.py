"""The user's cache: values by digest, each with a checksum, so that damage is only ever a miss."""

import contextlib
import functools
import hashlib
import os
import pickle
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from grader.errors import GraderError
from grader.files import write_whole

T = TypeVar("T")

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def digest(*parts: object) -> str:
    """A name for these values. Their `repr` must hold everything that matters about them."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def digest_of_files(paths: Iterable[Path | str]) -> str:
    """A name for these files, by their own names and contents and not by their folders."""
    return digest([(os.path.basename(path), _digest_of_contents(path)) for path in paths])


def digest_of_file(name: str, data: bytes) -> str:
    """What `digest_of_files` gives for one file that has been read already."""
    return digest([(name, hashlib.sha256(data).hexdigest())])


def _digest_of_contents(path: Path | str) -> str:
    with open(path, "rb", buffering=0) as file:
        return hashlib.sha256(file.read()).hexdigest()


@functools.cache
def code_digest() -> str:
    """A name for the engine's own code, which changes whenever that does."""
    found = []
    for folder, folders, names in os.walk(Path(__file__).parent):
        folders[:] = sorted(set(folders) - {"__pycache__", "bundled"})
        found += [os.path.join(folder, name) for name in sorted(names) if not name.startswith(".")]
    return digest_of_files(found)


@dataclass(frozen=True)
class Cache:
    """A folder of pickled values, each in a file that begins with its checksum."""

    folder: Path

    def get(self, key: str, kind: type[T]) -> T | None:
        """The value under this key, or None if it is missing, damaged or of another kind."""
        try:
            data = self._path(key).read_bytes()
        except OSError:
            return None
        checksum, body = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
        if checksum != _checksum(key, body):
            return None
        value = pickle.loads(body)
        return value if isinstance(value, kind) else None

    def put(self, key: str, value: object) -> None:
        body = pickle.dumps(value, protocol=4)
        with contextlib.suppress(OSError):  # a cache that cannot be written only costs time
            self._path(key).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._path(key), _checksum(key, body) + body, mode=0o600)

    def remember(self, key: str, kind: type[T], make: Callable[[], T]) -> T:
        """The value under this key, which is made and kept first if it is not there."""
        value = self.get(key, kind)
        if value is None:
            value = make()
            self.put(key, value)
        return value

    def _path(self, key: str) -> Path:
        return self.folder / "values" / key[:2] / key


def open_cache() -> Cache:
    """The first of the usual places that is this user's alone: it holds code that we run."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    places = (Path(home, "grade"), Path(tempfile.gettempdir(), f"grade-cache-{os.geteuid()}"))
    for folder in places:
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            if folder.lstat().st_uid == os.geteuid() and os.access(folder, os.W_OK):
                folder.chmod(0o700)
                return Cache(folder.resolve())
    raise GraderError(f"cannot make a cache folder at {places[0]}: set XDG_CACHE_HOME to a writable folder")


def _checksum(key: str, body: bytes) -> bytes:
    return hashlib.sha256(key.encode() + body).digest()
