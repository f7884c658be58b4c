"""Drives one program on a pseudo-terminal, typing each line when the program announces that it waits.

The host writes events into the program's own terminal, so they arrive in order with its output. An event is a mark
and one letter: the program waits for a line or for a key, it has stalled, or a sanitizer's report follows. `converse`
cuts the stream at each event. At a wait it types the next line, which begins a new turn of the transcript. Any other
event ends the dialogue, as do a wait with nothing left to type and too much output. At every tick the onlooker is
asked about what the terminal cannot show.

A program that reads single keys gets a line of one character without Enter. The transcript shows it as a typed line all
the same, so the program's own echo of the key, and the line break after that, are not kept.
"""

import contextlib
import os
import termios
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import cast

import pexpect
from pexpect.fdpexpect import fdspawn

from grader.run.recording import Ending
from grader.spec.transcript import CTRL_D, Transcript
from grader.text import as_text

TICK_SECONDS = 0.03
_MARK = b"\0\x1egrade\x1f"
"""Begins an event from runtime/terminal.c; one letter follows. Any but these three is taken for an alarm."""
_WAITS = b"W"
_WAITS_FOR_A_KEY = b"K"
_STALLS = b"S"
_ENDINGS: dict[bytes, Ending] = {_WAITS: "waiting", _WAITS_FOR_A_KEY: "waiting", _STALLS: "stall"}
_REPORT_BYTES = 20_000
_CHUNK_BYTES = 1 << 16
_OUTPUT_MODES = 1
_LOCAL_MODES = 3
"""These two are places in the list that `tcgetattr` gives."""


@dataclass(frozen=True)
class Dialogue:
    """What was printed and typed in one run, and the sanitizer's report if it ended in one."""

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
    """A terminal that neither echoes nor alters output: our end, and the program's, which the caller closes."""
    ours, theirs = os.openpty()
    try:
        modes = termios.tcgetattr(theirs)
        modes[_OUTPUT_MODES] &= ~termios.OPOST
        modes[_LOCAL_MODES] &= ~(termios.ECHO | termios.ISIG)
        termios.tcsetattr(theirs, termios.TCSANOW, modes)
        yield ours, theirs
    finally:
        os.close(ours)


class _Terminal:
    """Our end of the terminal.

    A hang-up does not show that the program has ended: it can close its terminal and go on, and some kernels
    give none. So the host is asked.
    """

    def __init__(self, terminal: int, onlooker: Onlooker) -> None:
        self._child = cast("fdspawn[bytes]", fdspawn(terminal))
        self._onlooker = onlooker
        self._heard_at = self._checked_at = time.monotonic()
        self._has_ended = False
        self.stopped: Ending | None = None

    def type(self, keys: str) -> None:
        with contextlib.suppress(OSError):  # the program may have gone
            self._child.send(keys.encode())

    def chunks(self) -> Iterator[bytes]:
        """What the program prints, until it has ended or must be stopped."""
        while self.stopped is None:
            try:
                yield self._child.read_nonblocking(_CHUNK_BYTES, 0 if self._has_ended else TICK_SECONDS)
                self._heard_at = time.monotonic()
            except pexpect.EOF:
                if self._onlooker.has_ended(True):
                    return
            except pexpect.TIMEOUT:
                if self._has_ended:
                    return
                self._has_ended = self._onlooker.has_ended(False)  # if so, what it printed last is still read
            if self.stopped is None and not self._has_ended:
                self._check_once_a_tick()

    def _check_once_a_tick(self) -> None:
        now = time.monotonic()
        if now - self._checked_at >= TICK_SECONDS:
            self._checked_at = now
            self.stopped = self._onlooker.must_stop(now - self._heard_at)


class _Conversation:
    """The transcript of a run while it grows."""

    def __init__(self, terminal: _Terminal, lines: Sequence[str], max_bytes: int) -> None:
        self._terminal = terminal
        self._lines = lines
        self._room_bytes = max_bytes
        self._turns = [bytearray()]
        self._typed: list[str] = []
        self._keys: dict[int, bytes] = {}
        """The key that began a turn, for each turn that a single key began."""
        self._owes_enter = False
        self.pending = b""
        """What has been read and is not yet in the transcript: half a mark, or what follows the last event."""

    def hear(self, chunk: bytes) -> Ending | None:
        """Takes in more of the stream and answers each wait in it. Returns why to stop, if there is a reason."""
        self.pending += chunk
        while True:
            output, event, self.pending = _split(self.pending)
            self._keep(output)
            if self._room_bytes < 0:
                return "flood"
            if not event:
                return None
            has_more_to_type = len(self._typed) < len(self._lines)
            if event == _WAITS_FOR_A_KEY and self._owes_enter and len(self._turns[-1]) <= 1:
                self._owes_enter = False  # it has done no more than echo, so it reads a whole line key by key
                self._terminal.type("\n")
            elif event in (_WAITS, _WAITS_FOR_A_KEY) and has_more_to_type:
                self._type_next_line(takes_keys=event == _WAITS_FOR_A_KEY)
            else:
                return _ENDINGS.get(event, "alarm")

    def finish(self) -> None:
        """Keeps as output what looked like the start of a mark, now that no more will come."""
        self._keep(self.pending)

    def transcript(self) -> Transcript:
        turns = (_without_echo(bytes(turn), self._keys.get(at)) for at, turn in enumerate(self._turns))
        return Transcript(tuple(map(as_text, turns)), tuple(self._typed))

    def _keep(self, output: bytes) -> None:
        self._turns[-1] += output[: self._room_bytes]
        self._room_bytes -= len(output)

    def _type_next_line(self, takes_keys: bool) -> None:
        line = self._lines[len(self._typed)]
        self._typed.append(line)
        self._turns.append(bytearray())
        self._owes_enter = takes_keys and len(line) == 1
        if self._owes_enter:
            self._keys[len(self._typed)] = line.encode()
        self._terminal.type(line if self._owes_enter else keys_of(line))


def keys_of(line: str) -> str:
    """What is pressed to type a line."""
    return line if line == CTRL_D else f"{line}\n"


def _without_echo(printed: bytes, key: bytes | None) -> bytes:
    first_line, _, rest = printed.partition(b"\n")
    return rest if key and first_line in (key, b"") else printed


def converse(terminal: int, lines: Sequence[str], max_bytes: int, onlooker: Onlooker) -> Dialogue:
    """Types these lines to the program on this terminal, and listens until it ends or must be stopped."""
    our_end = _Terminal(terminal, onlooker)
    conversation = _Conversation(our_end, lines, max_bytes)
    for chunk in our_end.chunks():
        if stopped := conversation.hear(chunk):
            report = _report(our_end, conversation.pending) if stopped == "alarm" else ""
            return Dialogue(conversation.transcript(), stopped, report)
    conversation.finish()
    return Dialogue(conversation.transcript(), our_end.stopped)


def _split(data: bytes) -> tuple[bytes, bytes, bytes]:
    """Output, the event after it if there is one, and the rest. Half a mark waits in the rest."""
    output, _, after_mark = data.partition(_MARK)
    if after_mark:
        return output, after_mark[:1], after_mark[1:]
    start = data.rfind(b"\0", -len(_MARK))
    ends_in_half_a_mark = start >= 0 and _MARK.startswith(data[start:])
    if ends_in_half_a_mark:
        return data[:start], b"", data[start:]
    return data, b"", b""


def _report(terminal: _Terminal, report: bytes) -> str:
    """The sanitizer's report, which follows its alarm. Another mark shows that the alarm was no sanitizer's."""
    chunks = terminal.chunks()
    while len(report) < _REPORT_BYTES and b"SUMMARY" not in report and _MARK not in report:
        chunk = next(chunks, None)
        if chunk is None:
            break
        report += chunk
    return report.decode(errors="replace")
