"""Runs one case of one built program, and says how it ended."""

import contextlib
import os
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.build.compile import Build
from grader.errors import GraderError
from grader.record.dialogue import Dialogue, converse, pseudo_terminal
from grader.record.host import Host, Reaped
from grader.record.recording import Ending, Recording
from grader.record.watchdog import Watchdog
from grader.sandbox.levels import Sandbox
from grader.sandbox.scratch import work_folder
from grader.spec.model import Call, Case, Files, Limits
from grader.text import decode


@dataclass(frozen=True)
class Runnable:
    name: str
    build: Build
    host: Host
    sandbox: Sandbox
    scratch: bool = False
    watched: tuple[str, ...] = ()


@dataclass(frozen=True)
class Calls:
    """Functions to call in place of the rest of the run."""

    calls: Sequence[tuple[str, Call]] = ()
    before_main: bool = False


def record(program: Runnable, case: Case, limits: Limits, calls: Calls | None = None) -> Recording:
    assert program.build.module is not None
    due = sum(map(len, case.expected.printed)) if case.expected else 0
    max_bytes = limits.output_kb * 1000 + 2 * (due + sum(len(text) for _, text in case.writes + case.files))
    folder = program.build.module.parent
    with contextlib.ExitStack() as stack:
        scratch = stack.enter_context(work_folder(folder, program.sandbox, case.files)) if program.scratch else None
        piped = stack.enter_context(_piped_input(case, folder))
        ours, theirs = stack.enter_context(pseudo_terminal())
        try:
            try:
                pid = program.host.begin(_request(program, case, limits, calls, scratch, max_bytes), [theirs, *piped])
            finally:
                os.close(theirs)
            dialogue = converse(ours, case.typed, max_bytes, Watchdog(pid, limits.memory_mb, scratch).check)
            reaped = program.host.end()
        except BaseException:
            program.host.close()
            raise
        written = _written(scratch, case) if scratch else ()
    ending, status = _ending(dialogue, reaped, limits)
    return Recording(dialogue.transcript, ending, status, reaped.tally, dialogue.report, written)


def _request(
    program: Runnable, case: Case, limits: Limits, calls: Calls | None, scratch: Path | None, max_bytes: int
) -> list[str]:
    """The words that runtime/host.c parses."""
    functions, sandbox, calls = program.build.functions, program.sandbox, calls or Calls()
    code_end = max(span.end for span in functions.values())
    numbers = (
        *(max(1, round(limits.cpu_seconds * 1000)), limits.memory_mb, max_bytes // 1000, case.clock_seconds),
        *(sandbox.uid, code_end, int(calls.before_main), int("seccomp" in sandbox.features)),
    )
    return [
        f"m{program.build.module}",
        f"l{sandbox.level}",
        "n" + " ".join(map(str, numbers)),
        *([f"s{scratch}"] if scratch else []),
        *(f"a{arg}" for arg in (f"./{program.name}", *case.args)),
        *(
            f"w{functions[name].start} {functions[name].end}" if name in functions else "w0 0"
            for name in program.watched
        ),
        *(
            "c" + " ".join(map(str, (functions[name].start, *(*call.args, *[0] * 6)[:6], *call.rand)))
            for name, call in calls.calls
        ),
    ]


@contextlib.contextmanager
def _piped_input(case: Case, folder: Path) -> Iterator[list[int]]:
    """A file, so that input of any size is there at once; read-only, so that it cannot be grown."""
    if case.stdin is None:
        yield []
        return
    path = folder / ".stdin"
    path.write_bytes(case.stdin.encode())
    with path.open("rb") as file:
        path.unlink()
        yield [file.fileno()]


def _written(scratch: Path, case: Case) -> Files:
    paths = (scratch / name for name, _ in case.writes)
    return tuple((path.name, decode(path.read_bytes())) for path in paths if path.is_file() and not path.is_symlink())


def _ending(dialogue: Dialogue, reaped: Reaped, limits: Limits) -> tuple[Ending, int]:
    if reaped.tally.load_error:
        return "unloadable", 0
    if reaped.peak_mb > limits.memory_mb and dialogue.stopped != "alarm":
        return "memory", 0
    if dialogue.stopped:
        return dialogue.stopped, 0
    if os.WIFEXITED(reaped.wait_status):
        return "exit", os.WEXITSTATUS(reaped.wait_status)
    number = os.WTERMSIG(reaped.wait_status)
    if number in (signal.SIGPROF, signal.SIGXCPU) or reaped.cpu_seconds >= limits.cpu_seconds:
        return "spin", 0
    if number == signal.SIGKILL:
        raise GraderError("a program was killed from outside, perhaps because the machine ran out of memory")
    return ("flood", 0) if number == signal.SIGXFSZ else ("crash", number)
