"""Drives one program on a pseudo-terminal, typing each line when the program announces that it waits."""

import contextlib
import os
import termios
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import cast

import pexpect
from pexpect.fdpexpect import fdspawn

from grader.record.recording import Ending
from grader.spec.transcript import Transcript

TICK_SECONDS = 0.03
_MARK = b"\0\x1egrade\x1f"
"""Begins an event from runtime/terminal.c; one letter follows. Any but these two is taken for an alarm."""
_WAITS, _STALLS = b"W", b"S"
_REPORT_BYTES = 20_000


@dataclass(frozen=True)
class Dialogue:
    transcript: Transcript
    stopped: Ending | None
    """Why we stopped listening, unless the program ended by itself."""
    report: str = ""


@dataclass(frozen=True)
class Onlooker:
    """What can be found out about a running program from outside."""

    has_ended: Callable[[bool], bool]
    """Its argument says whether to wait a tick for that."""
    must_stop: Callable[[float], Ending | None]
    """Asked at every tick, with the seconds of silence so far."""


@contextlib.contextmanager
def pseudo_terminal() -> Iterator[tuple[int, int]]:
    """Our end and the program's, which the caller closes once it is handed over."""
    ours, theirs = os.openpty()
    try:
        modes = termios.tcgetattr(theirs)
        modes[1] &= ~termios.OPOST
        modes[3] &= ~(termios.ECHO | termios.ISIG)
        termios.tcsetattr(theirs, termios.TCSANOW, modes)
        yield ours, theirs
    finally:
        os.close(ours)


class _Line:
    """Our end of the terminal.

    A hang-up does not show that the program has ended: it can close its terminal and go on, and some kernels
    give none. So the host is asked.
    """

    def __init__(self, terminal: int, onlooker: Onlooker) -> None:
        self._child, self._onlooker = cast("fdspawn[bytes]", fdspawn(terminal)), onlooker
        self._heard = self._checked = time.monotonic()
        self._has_ended = False
        self.stopped: Ending | None = None

    def type(self, line: str) -> None:
        with contextlib.suppress(OSError):  # the program may have gone
            self._child.send(f"{line}\n".encode())

    def chunks(self) -> Iterator[bytes]:
        """What the program prints, until it has ended or must be stopped."""
        while self.stopped is None:
            try:
                yield self._child.read_nonblocking(1 << 16, 0 if self._has_ended else TICK_SECONDS)
                self._heard = time.monotonic()
            except pexpect.EOF:
                if self._onlooker.has_ended(True):
                    return
            except pexpect.TIMEOUT:
                if self._has_ended:
                    return
                self._has_ended = self._onlooker.has_ended(False)  # if so, what it printed last is still read
            now = time.monotonic()
            if self.stopped is None and not self._has_ended and now - self._checked >= TICK_SECONDS:
                self._checked, self.stopped = now, self._onlooker.must_stop(now - self._heard)


def converse(terminal: int, lines: Sequence[str], max_bytes: int, onlooker: Onlooker) -> Dialogue:
    line = _Line(terminal, onlooker)
    turns, typed = [bytearray()], list[str]()
    pending, room = b"", max_bytes
    stopped: Ending | None = None
    for chunk in line.chunks():
        pending += chunk
        while stopped is None:
            text, event, pending = _split(pending)
            turns[-1] += text[:room]
            room -= len(text)
            if room < 0:
                stopped = "flood"
            elif not event:
                break
            elif event == _WAITS and len(typed) < len(lines):
                typed.append(lines[len(typed)])
                turns.append(bytearray())
                line.type(typed[-1])
            else:
                stopped = "waiting" if event == _WAITS else "stall" if event == _STALLS else "alarm"
        if stopped:
            break
    else:
        turns[-1] += pending[:room]
    transcript = Transcript(tuple(turn.decode(errors="surrogateescape") for turn in turns), tuple(typed))
    return Dialogue(transcript, stopped or line.stopped, _report(line, pending) if stopped == "alarm" else "")


def _split(data: bytes) -> tuple[bytes, bytes, bytes]:
    """Output, the event after it if there is one, and the rest. Half a mark waits in the rest."""
    at = data.find(_MARK)
    if 0 <= at < len(data) - len(_MARK):
        after = at + len(_MARK)
        return data[:at], data[after : after + 1], data[after + 1 :]
    at = data.rfind(b"\0", -len(_MARK))
    return (data[:at], b"", data[at:]) if at >= 0 and _MARK.startswith(data[at:]) else (data, b"", b"")


def _report(line: _Line, report: bytes) -> str:
    """The sanitizer's report, which follows its alarm. Another mark shows that the alarm was no sanitizer's."""
    chunks = line.chunks()
    while len(report) < _REPORT_BYTES and b"SUMMARY" not in report and _MARK not in report:
        if (chunk := next(chunks, None)) is None:
            break
        report += chunk
    return report.decode(errors="replace")
