"""Our end of a host: the process, runtime/host.c, that forks and confines a program for each case."""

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
from grader.record.recording import Tally

_PATIENCE_SECONDS = 120
_STARTS = 5
"""A sanitizer can find its address range taken, by chance."""


@dataclass(frozen=True)
class Reaped:
    wait_status: int
    cpu_seconds: float
    peak_mb: float
    tally: Tally


class Host:
    def __init__(self, binary: Path, folder: Path) -> None:
        self._binary, self._folder = binary, folder
        self._process: subprocess.Popen[bytes] | None = None
        self.has_glibc_rand = True

    def begin(self, words: Sequence[str], descriptors: Sequence[int]) -> int:
        """Starts a case, and returns its pid once it is confined."""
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
        """Kills the case if it still runs."""
        self._socket.sendall(b".")
        rows: defaultdict[str, list[list[str]]] = defaultdict(list)
        while "last" not in rows:
            name, *values = self._line().split()
            rows[name].append(values)
        status, cpu_ms, peak = map(int, rows["ended"][0])
        base, draws, seeded, seed, traced = map(int, rows["counted"][0])
        tally = Tally(
            base=base,
            draws=draws,
            seed=seed if seeded else None,
            draws_through=tuple(int(through) for through, _ in rows["watched"]),
            entered=tuple(int(entered) for _, entered in rows["watched"]),
            traced=bool(traced),
            returned=tuple(int(value) for (value,) in rows["returned"]),
            unset_reads=tuple((int(address), sure == "1") for address, sure in rows["unset"]),
            refused=tuple((_unhex(what), _unhex(detail)) for what, detail in rows["refused"]),
            load_error=_unhex(rows["last"][0][0]),
        )
        return Reaped(status, cpu_ms / 1000, peak / (2**20 if sys.platform == "darwin" else 2**10), tally)

    def close(self) -> None:
        """The host kills its child and leaves when the socket closes. The next case starts a new one."""
        if self._process is not None:
            self._lines.close()
            self._socket.close()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(2)
            self._process.kill()
            self._process = None

    def start(self, patience_seconds: float = _PATIENCE_SECONDS) -> None:
        for _ in range(_STARTS):
            self._socket, theirs = socket.socketpair()
            self._socket.settimeout(patience_seconds)
            self._lines = self._socket.makefile("rb")
            with theirs:
                self._process = subprocess.Popen(
                    [self._binary],
                    stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    cwd=self._folder,
                    env={},
                    start_new_session=True,
                )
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

    def _line(self) -> str:
        line = self._lines.readline()
        if not line:
            raise GraderError("the process that runs the programs has died")
        return line.decode(errors="replace").strip()


def _unhex(word: str) -> str:
    return os.fsdecode(bytes.fromhex(word[1:]))
