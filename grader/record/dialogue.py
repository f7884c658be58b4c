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
"""Begins an event from runtime/terminal.c; one letter follows."""
_REPORT_BYTES = 20_000


@dataclass(frozen=True)
class Dialogue:
    transcript: Transcript
    stopped: Ending | None
    """Why we stopped listening, unless the program ended by itself."""
    report: str = ""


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


def converse(terminal: int, lines: Sequence[str], max_bytes: int, check: Callable[[float], Ending | None]) -> Dialogue:
    """`check` is asked at every tick, with the seconds of silence so far, whether to stop."""
    child = cast("fdspawn[bytes]", fdspawn(terminal))
    turns, typed = [bytearray()], list[str]()
    pending, room = b"", max_bytes
    stopped: Ending | None = None
    heard = checked = time.monotonic()
    while stopped is None:
        try:
            pending += child.read_nonblocking(1 << 16, TICK_SECONDS)
            heard = time.monotonic()
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            turns[-1] += pending[:room]
            break
        while stopped is None:
            text, event, pending = _split(pending)
            turns[-1] += text[:room]
            room -= len(text)
            if room < 0:
                stopped = "flood"
            elif event == b"W" and len(typed) < len(lines):
                typed.append(lines[len(typed)])
                turns.append(bytearray())
                child.send(f"{typed[-1]}\n".encode())
            elif event:
                stopped = "waiting" if event == b"W" else "alarm" if event == b"A" else "stall"
            else:
                break
        if stopped is None and (now := time.monotonic()) - checked >= TICK_SECONDS:
            checked, stopped = now, check(now - heard)
    transcript = Transcript(tuple(turn.decode(errors="surrogateescape") for turn in turns), tuple(typed))
    return Dialogue(transcript, stopped, _report(child, pending) if stopped == "alarm" else "")


def _split(data: bytes) -> tuple[bytes, bytes, bytes]:
    """Output, the event after it if there is one, and the rest. Half a mark waits in the rest."""
    at = data.find(_MARK)
    if 0 <= at < len(data) - len(_MARK):
        after = at + len(_MARK)
        return data[:at], data[after : after + 1], data[after + 1 :]
    at = data.rfind(b"\0", -len(_MARK))
    return (data[:at], b"", data[at:]) if at >= 0 and _MARK.startswith(data[at:]) else (data, b"", b"")


def _report(child: "fdspawn[bytes]", report: bytes) -> str:
    deadline = time.monotonic() + 20
    with contextlib.suppress(pexpect.EOF, pexpect.TIMEOUT):
        while len(report) < _REPORT_BYTES and b"SUMMARY" not in report:
            report += child.read_nonblocking(1 << 16, max(0, deadline - time.monotonic()))
    return report.decode(errors="replace")
