"""Our end of a host: the process, runtime/host.c, that forks and confines a program for each case.

A host is started on first use, with a socket as its standard input, and serves one case at a time:

    we send                                       it answers
    (nothing, at its start)                       hello, and whether the C library's rand is glibc's
    a length, the request's words, the streams    ready and the pid, or the step that failed
    `?`, or `w` to wait a moment                  ended or runs
    `.`                                           the tally: rows of a name and values, down to `last`

Texts that the program could have chosen come in hexadecimal, so that they cannot pass for rows.
"""

import contextlib
import os
import socket
import struct
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.run.recording import Edge, Leak, NearTie, ShortScan, Tally, Trace
from grader.text import as_text

_PATIENCE_SECONDS = 120
_PRELOAD = "DYLD_INSERT_LIBRARIES" if sys.platform == "darwin" else "LD_PRELOAD"
_STARTS = 5
"""A sanitizer can find its address range taken, by chance."""
_LEAVING_SECONDS = 2
_PEAK_UNITS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10
"""macOS counts ru_maxrss in bytes, and Linux in kilobytes."""

_Rows = defaultdict[str, list[list[str]]]
"""The values of a tally's rows, under each name that begins a row."""


@dataclass(frozen=True)
class Reaped:
    """What the host knows of a case's process once it has gone."""

    wait_status: int
    cpu_seconds: float
    peak_mb: float
    tally: Tally


class Host:
    """One host process, which runs in `folder`. It starts with the modules `loaded`, named from there."""

    def __init__(self, binary: Path, folder: Path, loaded: Sequence[str] = ()) -> None:
        self._binary = binary
        self._folder = folder
        self._environment = {_PRELOAD: ":".join(f"./{name}" for name in loaded)} if loaded else {}
        self._process: subprocess.Popen[bytes] | None = None
        self.has_glibc_rand = True

    def begin(self, words: Sequence[str], descriptors: Sequence[int]) -> int:
        """Starts a case with these three standard streams, and returns its pid once it is confined."""
        if self._process is None:
            self.start()
        body = "".join(f"{word}\0" for word in words).encode(errors="surrogateescape")
        message = struct.pack("I", len(body)) + body
        sent = socket.send_fds(self._socket, [message], descriptors)
        if sent < len(message):
            self._socket.sendall(message[sent:])
        answer, _, detail = self._line().partition(" ")
        if answer != "ready":
            raise GraderError(f"the sandbox failed {detail}")
        return int(detail)

    def has_ended(self, wait: bool) -> bool:
        """Whether the case's process has gone. With `wait`, it gets a moment more to do so."""
        self._socket.sendall(b"w" if wait else b"?")
        return self._line() == "ended"

    def end(self) -> Reaped:
        """Kills the case if it still runs, and returns what it used and what was counted in it."""
        self._socket.sendall(b".")
        rows: _Rows = defaultdict(list)
        while "last" not in rows:
            name, *values = self._line().split()
            rows[name].append(values)
        wait_status, cpu_ms, peak_units = map(int, rows["ended"][0])
        return Reaped(wait_status, cpu_ms / 1000, peak_units / _PEAK_UNITS_PER_MB, _tally(rows))

    def close(self) -> None:
        """Ends the host, which kills its child and leaves when the socket closes. The next case starts a new one."""
        if self._process is not None:
            self._lines.close()
            self._socket.close()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_LEAVING_SECONDS)
            self._process.kill()
            self._process = None

    def start(self, patience_seconds: float = _PATIENCE_SECONDS) -> None:
        """Starts the process and waits for its greeting. One that dies before that is tried again."""
        for _ in range(_STARTS):
            self._process = self._spawn(patience_seconds)
            try:
                greeting = self._lines.readline().split()
            except TimeoutError:
                self._process.kill()
                self.close()
                raise GraderError(f"{self._binary.name} hangs when it starts") from None
            if greeting:
                self.has_glibc_rand = greeting[-1] == b"1"
                self._socket.settimeout(_PATIENCE_SECONDS)
                return
            self.close()
        raise GraderError(f"{self._binary.name} does not start; `grade doctor` may say why")

    def _spawn(self, patience_seconds: float) -> "subprocess.Popen[bytes]":
        """Opens a new socket, and starts a process at its other end."""
        self._socket, theirs = socket.socketpair()
        self._socket.settimeout(patience_seconds)
        self._lines = self._socket.makefile("rb")
        with theirs:
            return subprocess.Popen(
                [self._binary],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=self._folder,
                env=self._environment,
                start_new_session=True,
            )

    def _line(self) -> str:
        line = self._lines.readline()
        if not line:
            raise GraderError("the process that runs the programs has died")
        return line.decode(errors="replace").strip()


def _tally(rows: _Rows) -> Tally:
    base, draws, seeded, seed, seedings, misreads, traced = map(int, rows["counted"][0])
    never_ends, gap, sought_leaks, files_opened, failed_opening = map(int, rows["noted"][0])
    leaks = (Leak(int(blocks), int(size), tuple(map(int, frames))) for blocks, size, *frames in rows["leak"])
    left_open, left_open_at = map(int, rows["open"][0])
    (load_error,) = rows["last"][0]
    return Tally(
        base=base,
        draws=draws,
        seed=seed if seeded else None,
        seedings=seedings,
        misreads=misreads,
        draws_through=tuple(int(through) for through, _, _ in rows["watched"]),
        entered=tuple(int(entered) for _, entered, _ in rows["watched"]),
        depths=tuple(int(depth) for _, _, depth in rows["watched"]),
        traced=bool(traced),
        returned=tuple(int(value) for (value,) in rows["returned"]),
        unset_reads=tuple((int(address), sure == "1") for address, sure in rows["unset"]),
        refused=tuple((_unhex(what), _unhex(detail)) for what, detail in rows["refused"]),
        load_error=_unhex(load_error),
        short_scans=tuple(ShortScan(*map(int, row)) for row in rows["short"]),
        trace=_trace(rows) if rows["trace"] else Trace(),
        leaks=tuple(leaks) if sought_leaks else None,
        files_opened=files_opened,
        failed_opening=failed_opening,
        missing_file=_unhex(rows["missing"][0][0]),
        left_open=left_open,
        left_open_at=left_open_at,
        gap=gap,
        never_ends=bool(never_ends),
        printed_by_code=tuple(as_text(bytes.fromhex(word[1:])) for (word,) in rows["code"]),
    )


def _trace(rows: _Rows) -> Trace:
    steps, hangs_on_rounding = map(int, rows["trace"][0])
    edges = (Edge(*map(int, row)) for row in rows["edge"])
    comparisons = (NearTie(int(at), tied == "1", *map(float, gaps)) for at, tied, *gaps in rows["compared"])
    return Trace(steps, tuple(sorted(edges)), tuple(sorted(comparisons)), bool(hangs_on_rounding))


def _unhex(word: str) -> str:
    """The text in a word such as `x6869`. The `x` is there so that an empty text is still a word."""
    return os.fsdecode(bytes.fromhex(word[1:]))
