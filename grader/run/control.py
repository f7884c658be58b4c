"""Tells a program's failure from the machine's, by running a program of ours under the same conditions."""

import resource
from dataclasses import dataclass, replace
from pathlib import Path

from grader.errors import GraderError
from grader.run.compile import Build
from grader.run.machine import Bench
from grader.run.recorder import Runnable, record
from grader.run.shortage import low_caps
from grader.spec.values import Case, Limits

_SPARE_MB = 32
"""What the control needs for itself, on top of what it takes."""


@dataclass(frozen=True)
class Demands:
    """What a failed program may have needed, beside the memory and the descriptors that all are promised."""

    used_mb: int = 0
    """Memory that is really written to. That is slow, so it is only asked for after a kill."""
    file_bytes: int = 0
    stack: bool = False
    cpu_seconds: float = 0


def require_sound_machine(bench: Bench, folder: Path, limits: Limits, demands: Demands) -> None:
    """Raises GraderError unless a program in this folder gets what the spec's limits promise."""
    if caps := low_caps({resource.RLIMIT_CPU: demands.cpu_seconds}):
        raise GraderError(f"a program was stopped, and {caps[0]}")
    control, module = bench.machine.control, folder / ".control.so"
    module.write_bytes(control.module)
    module.chmod(0o555)
    built = Build("plain", module, dict(control.functions), ())
    runnable = Runnable("control", built, bench.plain, bench.machine.sandbox, scratch=demands.file_bytes > 0)
    file_kb = demands.file_bytes // 1000
    arguments = (limits.memory_mb, min(demands.used_mb, limits.memory_mb), file_kb, int(demands.stack))
    roomy = replace(limits, cpu_seconds=60, memory_mb=limits.memory_mb + _SPARE_MB, output_kb=file_kb + 1)
    try:
        recording = record(runnable, Case("", args=tuple(map(str, arguments))), roomy)
    finally:
        module.unlink()
    taken = recording.transcript.screen.splitlines()
    if recording.ending == "unloadable" or not taken:
        reason = recording.tally.load_error.rpartition(".so: ")[2] or f"it ended by {recording.ending}"
        raise GraderError(f"a correct program does not run here ({reason}); is TMPDIR mounted noexec?")
    if taken[-1] != "done":
        raise GraderError(f"this machine does not give a program {taken[-1]} that the spec allows: see `ulimit -a`")
