"""Runs an ordinary executable on a case, with no host and no sandbox. That is only for the teacher's own programs.

Nothing tells when it waits, so all its lines are typed ahead. A terminal still hands them over one by one.
"""

import contextlib
import math
import os
import resource
import select
import subprocess
import time
from collections.abc import Iterator
from functools import partial

from grader.lang.driver import entry_of
from grader.run.builds import Build
from grader.run.dialogue import TICK_SECONDS, keys_of, pseudo_terminal
from grader.run.levels import Sandbox
from grader.run.provisions import folder_for, open_streams, written_in
from grader.run.recorder import Buffering, buffering_for, output_cap
from grader.run.recording import Ending, Recording
from grader.spec.transcript import Transcript
from grader.spec.values import Case, Limits
from grader.text import as_text

_NO_SANDBOX = Sandbox("none", 0, frozenset())
_WALL_SECONDS_PER_CPU_SECOND = 10
_CHUNK_BYTES = 1 << 16


def can_type_ahead(built: Build, case: Case) -> bool:
    """A program that changes the terminal's modes may drop what was typed before, or take Enter for a key."""
    return not case.typed or built.imports.isdisjoint(("tcsetattr", "tcflush", "ioctl"))


def record_ordinary(name: str, built: Build, case: Case, limits: Limits) -> Recording:
    """What it printed is one turn, with nothing typed."""
    assert built.module is not None
    built.module.chmod(0o700)
    parent = built.module.parent
    with folder_for(case, parent, _NO_SANDBOX) as folder, open_streams(case, parent) as streams:
        with pseudo_terminal() as (ours, theirs):
            stdin, stdout, stderr = streams.beside(theirs)
            try:
                process = subprocess.Popen(
                    [f"./{name}", *case.args],
                    executable=built.module,
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    cwd=folder,
                    env=_environment(built, case),
                    start_new_session=True,
                    preexec_fn=partial(_cap, limits),
                )
            finally:
                os.close(theirs)
            with _ended_at_last(process):
                printed = _listen(process, ours, case, limits)
        transcript, written = Transcript((as_text(printed),)), written_in(folder, case, finds_all=True)
        status = process.returncode
        ending: Ending = "exit" if status >= 0 else "crash"
        return Recording(transcript, ending, abs(status), written=written, errors=streams.written_errors())


def _environment(built: Build, case: Case) -> dict[str, str]:
    """That of a user whose locale is UTF-8, and what runtime/ordinary.c reads."""
    environment = {"LANG": "C.UTF-8", "TZ": "UTC", "GRADE_CLOCK": str(case.clock_seconds)}
    if case.code:
        environment["GRADE_ENTRY"] = entry_of(case.code)
    if buffering_for(built, case) == Buffering.NONE:
        environment["GRADE_UNBUFFERED"] = "1"
    return environment


def _cap(limits: Limits) -> None:
    for which, value in ((resource.RLIMIT_CPU, math.ceil(limits.cpu_seconds) + 1), (resource.RLIMIT_CORE, 0)):
        with contextlib.suppress(ValueError):  # it is lower already
            resource.setrlimit(which, (value, value))


@contextlib.contextmanager
def _ended_at_last(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    try:
        yield
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(1)
    finally:
        process.kill()
        process.wait()


def _listen(process: "subprocess.Popen[bytes]", terminal: int, case: Case, limits: Limits) -> bytes:
    """Types the case's lines, and returns what is printed until the program ends, or its time or its room does."""
    os.set_blocking(terminal, False)
    keys, printed = "".join(map(keys_of, case.typed)).encode(), bytearray()
    deadline = time.monotonic() + _WALL_SECONDS_PER_CPU_SECOND * limits.cpu_seconds
    while time.monotonic() < deadline and len(printed) <= output_cap(case, limits):
        has_ended = process.poll() is not None
        readable, writable, _ = select.select([terminal], [terminal] if keys else [], [], TICK_SECONDS)
        try:
            chunk = os.read(terminal, _CHUNK_BYTES) if readable else b""
        except OSError:  # Linux says so when the program's end has closed
            break
        printed += chunk
        if has_ended and not chunk:
            break
        if writable:
            with contextlib.suppress(OSError):
                keys = keys[os.write(terminal, keys) :]
    return bytes(printed)
