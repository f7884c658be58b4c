"""Builds kernel.c on first use, and calls it."""

import ctypes
import subprocess
import sys
import tempfile
from pathlib import Path

from grader.build.toolchain import find_compiler
from grader.cache import digest, open_cache
from grader.errors import GraderError

SOURCE = Path(__file__).with_name("kernel.c")
FLAGS = {"portable": ("-DBYTES=16",), "avx2": ("-DBYTES=32", "-mavx2")}
_ROOM = 1 << 14


class Kernel:
    def __init__(self, name: str) -> None:
        self.name = name
        compiler, cache = find_compiler(), open_cache()
        key = digest("search", compiler.digest, FLAGS[name], SOURCE.read_text())
        with tempfile.TemporaryDirectory(dir=cache.folder) as folder:
            library = Path(folder, "kernel.so")
            library.write_bytes(cache.remember(key, bytes, lambda: _build(compiler.command, name, library)))
            self._library = ctypes.CDLL(str(library))
        self._library.search.restype = ctypes.c_uint64
        self._library.prepare()

    @property
    def has_avx2(self) -> bool:
        return bool(self._library.has_avx2())

    def winners(self, first: int, last: int, least: int) -> list[tuple[int, int]]:
        """Each unsigned seed in the range that wins `least` games or more, with its wins. It frees the GIL."""
        found, count, pairs = (ctypes.c_uint32 * _ROOM)(), ctypes.c_size_t(), list[tuple[int, int]]()
        while first <= last:
            bounds = ctypes.c_uint64(first), ctypes.c_uint64(last)
            first = self._library.search(*bounds, least, found, ctypes.c_size_t(_ROOM), ctypes.byref(count))
            pairs += zip(found[: count.value : 2], found[1 : count.value : 2], strict=True)
        return pairs


def best_kernel() -> Kernel:
    portable = Kernel("portable")
    return Kernel("avx2") if portable.has_avx2 else portable


def _build(compiler: tuple[str, ...], name: str, library: Path) -> bytes:
    # Without a C library of its own it loads into any Python, whichever library CC builds for.
    bare = () if sys.platform == "darwin" else ("-nodefaultlibs", "-lgcc")
    command = [*compiler, "-O2", "-shared", "-fPIC", "-fno-stack-protector", *FLAGS[name], str(SOURCE), *bare]
    finished = subprocess.run([*command, "-o", str(library)], capture_output=True, errors="replace", check=False)
    if finished.returncode:
        raise GraderError(f"cannot build the search: {finished.stderr.strip()[-300:]}")
    return library.read_bytes()
