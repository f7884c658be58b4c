"""Runs one case of one built program, and says how it ended.

`record` lays out what the case needs: a terminal, the other standard streams, and a scratch folder if the program may
use files. It hands those to the host with a request, holds the dialogue while a watchdog looks on, and has the host
reap the process. The ending is then read from three witnesses: why the dialogue stopped, how the process died, and
what it left on the disk. Nothing is judged here.
"""

import contextlib
import os
import signal
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

from grader.errors import GraderError
from grader.lang.driver import Gaps, entry_of
from grader.lang.mangling import plain_name
from grader.run.builds import HIDDEN_ADDRESSES, Build
from grader.run.dialogue import Dialogue, Onlooker, converse, pseudo_terminal
from grader.run.host import Host, Reaped
from grader.run.levels import Sandbox
from grader.run.provisions import folder_for, open_streams, written_in
from grader.run.recording import Ending, Recording
from grader.run.shortage import lacks_room
from grader.run.symbols import end_of_code
from grader.run.watchdog import Watchdog, has_too_many_files
from grader.spec.values import Call, Case, Limits

_LONG_OUTPUT_BYTES = 200_000
_FULL_BELOW_BYTES = 16_000
_CALL_ARGUMENTS = 6
"""runtime/calls.c passes this many to every function."""
_MOST_OVERLOADS = 8
"""runtime/host.h has room for so many of a watched function."""
_PROMISED_FILES = 8
"""So many files of the largest size must fit on the disk. A program that fills it with more has itself to blame."""


@dataclass(frozen=True)
class Runnable:
    """A built program, with the host and the sandbox that it runs in."""

    name: str
    build: Build
    host: Host
    sandbox: Sandbox
    scratch: bool = False
    """It gets a folder in which it may read and write files."""
    watched: tuple[str, ...] = ()
    """The functions whose use is counted."""
    finds_written: bool = False
    """Every file that it makes or changes is recorded, and not only those that the case expects."""
    most_steps: int = 0
    """A traced build is ended after so many blocks of code. Without this, it is not traced."""
    frees_all: bool = False
    """Memory that it has not freed counts as leaked, even if it can still be reached."""


class Buffering(IntEnum):
    """Of standard output, as runtime/host.h numbers the ways."""

    BY_LINE = 0
    BY_BLOCK = 1
    NONE = 2


@dataclass(frozen=True)
class Calls:
    """Functions to call in place of the rest of the run."""

    calls: Sequence[tuple[str, Call]] = ()
    before_main: bool = False


def output_cap(case: Case, limits: Limits) -> int:
    """How many bytes a program may print in this case, and write to each file."""
    file_bytes = sum(len(text) for _, text in case.writes + case.files)
    return limits.output_kb * 1000 + 2 * (_expected_bytes(case) + file_bytes)


def _expected_bytes(case: Case) -> int:
    return sum(map(len, case.expected.printed)) if case.expected else 0


def record(program: Runnable, case: Case, limits: Limits, calls: Calls | None = None) -> Recording:
    """Runs the program on one case, within the limits, and returns all that it did."""
    hidden = program.build.hidden
    if hidden and case.code in hidden.codes:
        recording = record(replace(program, build=hidden), case, limits, calls)
        return replace(recording, tally=recording.tally.moved(HIDDEN_ADDRESSES))
    assert program.build.module is not None
    folder = program.build.module.parent
    host = program.host
    max_bytes = output_cap(case, limits)
    with contextlib.ExitStack() as stack:
        scratch = stack.enter_context(folder_for(case, folder, program.sandbox)) if program.scratch else None
        streams = stack.enter_context(open_streams(case, folder))
        ours, theirs = stack.enter_context(pseudo_terminal())
        try:
            try:
                request = _request(program, case, limits, calls or Calls(), scratch, max_bytes)
                pid = host.begin(request, streams.beside(theirs))
            finally:
                os.close(theirs)
            onlooker = Onlooker(host.has_ended, Watchdog(pid, limits, scratch).must_stop)
            dialogue = converse(ours, case.typed, max_bytes, onlooker)
            reaped = host.end()
        except BaseException:
            host.close()
            raise
        ending, status = _ending(dialogue, reaped, limits)
        if scratch and _has_flooded(scratch, max_bytes):
            ending, status = "flood", 0
        written = written_in(scratch, case, program.finds_written) if scratch else ()
        errors = streams.written_errors()
    recording = Recording(
        dialogue.transcript, ending, status, reaped.tally, dialogue.report, written, reaped.peak_mb, reaped.cpu_seconds
    )
    return _at_its_gap(replace(recording, errors=errors), case, program.build.gaps)


def _at_its_gap(recording: Recording, case: Case, gaps: Gaps) -> Recording:
    if case.code in gaps.refused:
        return replace(recording, ending="gap", status=0)
    if recording.ending == "exit" and 0 < recording.tally.gap <= len(gaps.missing):
        return replace(recording, ending="gap", status=0, lacks=plain_name(gaps.missing[recording.tally.gap - 1]))
    return recording


def _has_flooded(scratch: Path, max_bytes: int) -> bool:
    """Whether the program made too many files, or filled the disk. One that filled with less is the machine's fault."""
    if has_too_many_files(scratch):
        return True
    if not lacks_room(scratch, _FULL_BELOW_BYTES):
        return False
    if sum(path.lstat().st_size for path in scratch.rglob("*")) > _PROMISED_FILES * max_bytes:
        return True
    raise GraderError("the disk that holds TMPDIR filled up while a program ran")


def _request(
    program: Runnable, case: Case, limits: Limits, calls: Calls, scratch: Path | None, max_bytes: int
) -> list[str]:
    """The words that runtime/host.c parses. Each is a letter for what it is, and then its value."""
    functions = program.build.functions
    words = [
        f"m{program.build.module}",
        f"e{entry_of(case.code)}",
        f"l{program.sandbox.level}",
        _numbers_word("n", _settings(program, case, limits, calls, max_bytes)),
    ]
    if scratch:
        words.append(f"s{scratch}")
    for argument in (f"./{program.name}", *case.args):
        words.append(f"a{argument}")
    for name in program.watched:
        spans = functions[name].with_overloads[:_MOST_OVERLOADS] if name in functions else ()
        words.append(_numbers_word("w", [end for span in spans for end in (span.start, span.end)]))
    for name, call in calls.calls:
        padded = [*call.args, *[0] * _CALL_ARGUMENTS]
        overloads = functions[name].with_overloads
        span = next((each for each in overloads if each.arguments == len(call.args)), functions[name])
        words.append(_numbers_word("c", (span.start, *padded[:_CALL_ARGUMENTS], *call.rand)))
    return words


def _settings(program: Runnable, case: Case, limits: Limits, calls: Calls, max_bytes: int) -> tuple[int, ...]:
    """The numbers of a request, in the order in which the host reads them."""
    cpu_ms = max(1, round(limits.cpu_seconds * 1000))
    file_kb = max_bytes // 1000
    code_end = end_of_code(program.build.functions)
    may_filter = "seccomp" in program.sandbox.features
    return (
        cpu_ms,
        limits.memory_mb,
        file_kb,
        case.clock_seconds,
        program.sandbox.uid,
        code_end,
        int(calls.before_main),
        int(may_filter),
        buffering_for(program.build, case).value,
        program.most_steps,
        int(program.build.kind == "screened"),
        int(program.build.kind == "checked-with-zeros"),
        int(not program.build.imports.isdisjoint(("tmpfile", "tmpfile64"))),
        int(program.frees_all),
        int(any("locale" in name for name in program.build.imports)),
    )


def buffering_for(built: Build, case: Case) -> Buffering:
    if case.code and not built.imports.isdisjoint(("write", "writev", "dprintf")):
        return Buffering.NONE  # or what the case's code prints would fall behind what the program writes
    if case.stdin is not None and _expected_bytes(case) > _LONG_OUTPUT_BYTES:
        return Buffering.BY_BLOCK  # as for a pipe: a system call for each line would use up the program's time
    return Buffering.BY_LINE


def _numbers_word(letter: str, numbers: Sequence[int]) -> str:
    return letter + " ".join(map(str, numbers))


def _ending(dialogue: Dialogue, reaped: Reaped, limits: Limits) -> tuple[Ending, int]:
    """How the run ended, with its exit status or the signal that ended it, or else 0."""
    if reaped.tally.load_error:
        return "unloadable", 0
    if reaped.peak_mb > limits.memory_mb and dialogue.stopped != "alarm":
        return "hog", 0
    if dialogue.stopped:
        return dialogue.stopped, 0
    if os.WIFEXITED(reaped.wait_status):
        return "exit", os.WEXITSTATUS(reaped.wait_status)
    number = os.WTERMSIG(reaped.wait_status)
    if number in (signal.SIGPROF, signal.SIGXCPU) or reaped.cpu_seconds >= limits.cpu_seconds:
        return "spin", 0
    if number == signal.SIGKILL:
        return "killed", number
    if number == signal.SIGXFSZ:
        return "flood", 0
    return "crash", number
