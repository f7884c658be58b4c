"""Looks at a running program from outside, for what its own limits cannot catch."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.record.recording import Ending
from grader.spec.values import Limits

LEAST_STALL_SECONDS, MOST_STALL_SECONDS = 0.1, 1.5
"""A program may sleep in silence for as long as it may compute, within these bounds."""
BLIND_STALL_SECONDS = 10
"""Where there is no /proc to tell a stalled program from one that waits for its turn."""
DOZE_LOOKS = 500
"""A program that is found asleep this often, which takes 15 seconds or more, hangs even if it prints now and then."""
WALL_SECONDS = 600
MAX_SCRATCH_FILES = 200


@dataclass(frozen=True)
class _Status:
    is_asleep: bool
    resident_mb: float


class Watchdog:
    def __init__(self, pid: int, limits: Limits, scratch: Path | None) -> None:
        self._pid, self._limits, self._scratch = pid, limits, scratch
        self._stall_seconds = min(max(limits.cpu_seconds, LEAST_STALL_SECONDS), MOST_STALL_SECONDS)
        self._begun = time.monotonic()
        self._asleep_since: float | None = None
        self._looks_asleep = 0

    def must_stop(self, silent_seconds: float) -> Ending | None:
        now = time.monotonic()
        if has_too_many_files(self._scratch):
            return "flood"
        status = _status_of(self._pid)
        if status is None:
            return "stall" if silent_seconds > BLIND_STALL_SECONDS or now - self._begun > WALL_SECONDS else None
        if status.resident_mb > self._limits.memory_mb:
            return "hog"
        # A program that is only short of processor time is runnable, and never counts as asleep.
        self._looks_asleep += status.is_asleep
        self._asleep_since = (self._asleep_since or now) if status.is_asleep else None
        asleep_seconds = now - (self._asleep_since or now)
        dozes = self._looks_asleep > DOZE_LOOKS
        if min(asleep_seconds, silent_seconds) > self._stall_seconds or dozes:
            return "stall"
        if now - self._begun > WALL_SECONDS:
            raise GraderError("a case got no processor time for ten minutes: the machine is overloaded")
        return None


def has_too_many_files(scratch: Path | None) -> bool:
    return scratch is not None and len(os.listdir(scratch)) > MAX_SCRATCH_FILES


def _status_of(pid: int) -> _Status | None:
    try:
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    except OSError:
        return None
    return _Status(fields[0] in b"ST", int(fields[21]) * os.sysconf("SC_PAGESIZE") / 2**20)
