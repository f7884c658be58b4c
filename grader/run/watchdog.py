"""Looks at a running program from outside, for what its own limits cannot catch."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.run.recording import Ending
from grader.spec.values import Limits

LEAST_STALL_SECONDS = 0.1
MOST_STALL_SECONDS = 1.5
"""A program may sleep in silence for as long as it may compute, within these bounds."""
BLIND_STALL_SECONDS = 10
"""Where there is no /proc to tell a stalled program from one that waits for its turn."""
DOZE_LOOKS = 500
"""A program that is found asleep this often, which takes 15 seconds or more, hangs even if it prints now and then."""
WALL_SECONDS = 600
MAX_SCRATCH_FILES = 1000

# Places among the fields of /proc/PID/stat that follow the program's name.
_STATE = 0
_RESIDENT_PAGES = 21


@dataclass(frozen=True)
class _Status:
    is_asleep: bool
    resident_mb: float


class Watchdog:
    """Watches one process for sleeping too long, using too much memory, and making too many files."""

    def __init__(self, pid: int, limits: Limits, scratch: Path | None) -> None:
        self._pid = pid
        self._limits = limits
        self._scratch = scratch
        self._stall_seconds = min(max(limits.cpu_seconds, LEAST_STALL_SECONDS), MOST_STALL_SECONDS)
        self._begun = time.monotonic()
        self._asleep_since: float | None = None
        self._looks_asleep = 0

    def must_stop(self, silent_seconds: float) -> Ending | None:
        """Takes one look at the process, and returns why it must be stopped, if it must."""
        now = time.monotonic()
        if has_too_many_files(self._scratch):
            return "flood"
        is_out_of_time = now - self._begun > WALL_SECONDS
        status = _status_of(self._pid)
        if status is None:
            return "stall" if silent_seconds > BLIND_STALL_SECONDS or is_out_of_time else None
        if status.resident_mb > self._limits.memory_mb:
            return "hog"
        self._note_sleep(status, now)
        if self._has_stalled(silent_seconds, now):
            return "stall"
        if is_out_of_time:
            raise GraderError("a case got no processor time for ten minutes: the machine is overloaded")
        return None

    def _note_sleep(self, status: _Status, now: float) -> None:
        # A program that is only short of processor time is runnable, and never counts as asleep.
        if not status.is_asleep:
            self._asleep_since = None
            return
        self._looks_asleep += 1
        if self._asleep_since is None:
            self._asleep_since = now

    def _has_stalled(self, silent_seconds: float, now: float) -> bool:
        asleep_seconds = 0 if self._asleep_since is None else now - self._asleep_since
        sleeps_in_silence = min(asleep_seconds, silent_seconds) > self._stall_seconds
        dozes = self._looks_asleep > DOZE_LOOKS
        return sleeps_in_silence or dozes


def has_too_many_files(scratch: Path | None) -> bool:
    return scratch is not None and sum(len(files) for _, _, files in os.walk(scratch)) > MAX_SCRATCH_FILES


def _status_of(pid: int) -> _Status | None:
    try:
        stat = Path(f"/proc/{pid}/stat").read_bytes()
    except OSError:
        return None
    _, _, after_name = stat.rpartition(b")")
    fields = after_name.split()
    resident_bytes = int(fields[_RESIDENT_PAGES]) * os.sysconf("SC_PAGESIZE")
    return _Status(is_asleep=fields[_STATE] in b"ST", resident_mb=resident_bytes / 2**20)
