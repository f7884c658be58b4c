"""Looks at a running program from outside, for what its own limits cannot catch."""

import contextlib
import os
import time
from pathlib import Path

from grader.errors import GraderError
from grader.record.recording import Ending

STALL_SECONDS = 1.5
BLIND_STALL_SECONDS = 10
"""Where there is no /proc to tell a stalled program from one that waits for its turn."""
WALL_SECONDS = 600
MAX_SCRATCH_FILES = 200


class Watchdog:
    def __init__(self, pid: int, memory_mb: int, scratch: Path | None) -> None:
        self._pid, self._memory_mb, self._scratch = pid, memory_mb, scratch
        self._begun = time.monotonic()
        self._asleep_since: float | None = None

    def check(self, silent_seconds: float) -> Ending | None:
        now = time.monotonic()
        if now - self._begun > WALL_SECONDS:
            raise GraderError("a case got no processor time for ten minutes: the machine is overloaded")
        if self._scratch and len(os.listdir(self._scratch)) > MAX_SCRATCH_FILES:
            return "flood"
        with contextlib.suppress(OSError):
            fields = Path(f"/proc/{self._pid}/stat").read_bytes().rpartition(b")")[2].split()
            if int(fields[21]) * os.sysconf("SC_PAGESIZE") > self._memory_mb * 2**20:
                return "memory"
            # A program that is only short of processor time is runnable, and never counts as stalled.
            self._asleep_since = (self._asleep_since or now) if fields[0] in b"STZ" else None
            return "stall" if min(now - (self._asleep_since or now), silent_seconds) > STALL_SECONDS else None
        return "stall" if silent_seconds > BLIND_STALL_SECONDS else None
