"""Builds kernel.c on first use, and calls it.

The kernel is compiled with the user's own compiler into a shared library, whose bytes are kept in the cache, and is
loaded with ctypes. There is a build for each width of vector. The portable one runs anywhere, and is asked which
of the others can.
"""

import ctypes
import subprocess
import sys
import tempfile
from pathlib import Path

from grader.cache import digest, open_cache
from grader.errors import GraderError
from grader.lang.compiler import find_compiler

SOURCE = Path(__file__).with_name("kernel.c")
FLAGS = {"portable": ("-DBYTES=16",), "avx2": ("-DBYTES=32", "-mavx2"), "avx512": ("-DBYTES=64", "-mavx512f")}
_VECTOR_BYTES = {"portable": 16, "avx2": 32, "avx512": 64}
_BUFFER_WORDS = 1 << 14


class Kernel:
    """One build of kernel.c, loaded and ready. `name` is a key of `FLAGS`."""

    def __init__(self, name: str) -> None:
        self.name = name
        compiler = find_compiler()
        cache = open_cache()
        key = digest("search", compiler.digest, FLAGS[name], SOURCE.read_text())
        with tempfile.TemporaryDirectory(dir=cache.folder) as folder:
            library = Path(folder, "kernel.so")
            built = cache.remember(key, bytes, lambda: _build(compiler.command, name, library))
            library.write_bytes(built)
            self._library = ctypes.CDLL(str(library))
        self._library.search.restype = ctypes.c_uint64
        self._library.prepare()

    @property
    def builds_that_run(self) -> list[str]:
        """The names of those that this processor can run, the fastest last."""
        widest_bytes = self._library.widest_bytes()
        return [name for name, width in _VECTOR_BYTES.items() if width <= widest_bytes]

    def winners(self, first: int, last: int, least: int) -> list[tuple[int, int]]:
        """Each unsigned seed in the range that wins `least` games or more, with its wins. It frees the GIL."""
        buffer = (ctypes.c_uint32 * _BUFFER_WORDS)()
        words_filled = ctypes.c_size_t()
        pairs: list[tuple[int, int]] = []
        while first <= last:
            # The kernel stops when the buffer is nearly full, and returns the seed to go on from.
            first = self._library.search(
                ctypes.c_uint64(first),
                ctypes.c_uint64(last),
                least,
                buffer,
                ctypes.c_size_t(_BUFFER_WORDS),
                ctypes.byref(words_filled),
            )
            seeds = buffer[0 : words_filled.value : 2]
            wins = buffer[1 : words_filled.value : 2]
            pairs += zip(seeds, wins, strict=True)
        return sorted(pairs)


def best_kernel() -> Kernel:
    """The fastest build that this processor can run."""
    portable = Kernel("portable")
    fastest = portable.builds_that_run[-1]
    return portable if fastest == portable.name else Kernel(fastest)


def _build(compiler: tuple[str, ...], name: str, library: Path) -> bytes:
    # Without a C library of its own it loads into any Python, whichever library CC builds for.
    bare = () if sys.platform == "darwin" else ("-nodefaultlibs", "-lgcc")
    command = [*compiler, "-O2", "-shared", "-fPIC", "-fno-stack-protector", *FLAGS[name], str(SOURCE), *bare]
    finished = subprocess.run([*command, "-o", str(library)], capture_output=True, errors="replace", check=False)
    if finished.returncode:
        raise GraderError(f"cannot build the search: {finished.stderr.strip()[-300:]}")
    return library.read_bytes()
