"""Runs a build tool under the compiler's profile."""

import contextlib
import os
import resource
import select
import shutil
import signal
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.run.levels import Sandbox
from grader.run.shortage import lacks_room, low_caps

CPU_SECONDS = 10
MEMORY_MB = 1500
FILE_MB = 64
WALL_SECONDS = 600
_DESCRIPTORS = 64
_HEAD_BYTES = 500_000
_TAIL_BYTES = 4000
_CHUNK_BYTES = 1 << 16
_LAUNCHER_FAILED = 125

SYSTEM_FOLDERS = (
    *("/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64"),
    *("/usr/libexec", "/usr/local/bin", "/usr/local/include", "/usr/local/lib", "/usr/local/libexec"),
)


@dataclass(frozen=True)
class Launcher:
    """The built runtime/launcher.c and runtime/guard.c, with the sandbox and the folders that a tool may read."""

    binary: Path
    guard: Path
    sandbox: Sandbox
    readable: tuple[str, ...]


@dataclass(frozen=True)
class Finished:
    """A tool's exit status, and what it printed on both of its outputs."""

    status: int
    output: str


def apart_from(readable: Sequence[str], private: Sequence[Path]) -> tuple[str, ...]:
    """The readable folders, less any branch with a private path in it.

    Installed system-wide, the model solutions lie under /usr/local/lib, where a student could #include them.
    """
    holders = {str(folder) for path in private for folder in (path.resolve(), *path.resolve().parents)}
    kept: list[str] = []
    for folder in readable:
        if os.path.realpath(folder) in holders:
            kept += [each.path for each in os.scandir(folder) if os.path.realpath(each) not in holders]
        else:
            kept.append(folder)
    return tuple(kept)


def compiler_caps() -> tuple[str, ...]:
    """In words, the inherited caps that could stop a compiler before our own limits do."""
    memory_bytes = MEMORY_MB << 20
    return low_caps({
        resource.RLIMIT_AS: memory_bytes,
        resource.RLIMIT_DATA: memory_bytes,
        resource.RLIMIT_FSIZE: FILE_MB << 20,
        resource.RLIMIT_CPU: CPU_SECONDS + 1,
        resource.RLIMIT_NOFILE: _DESCRIPTORS,
    })  # fmt: skip


def compiler_shortages(folder: Path) -> tuple[str, ...]:
    """In words, all that could stop a compiler in this folder before our own limits do."""
    is_full = lacks_room(folder, (2 * FILE_MB) << 20)
    return (*compiler_caps(), *(["the disk is nearly full"] if is_full else []))


def launch(launcher: Launcher, command: Sequence[str], folder: Path) -> Finished:
    """Runs a command confined to this folder, and waits for it. Raises GraderError if it cannot be started."""
    sandbox = launcher.sandbox
    if sandbox.level == "uid" and not (folder / ".guard.so").exists():
        shutil.copyfile(launcher.guard, folder / ".guard.so")
        (folder / ".guard.so").chmod(0o555)
    limits = map(str, (sandbox.uid, CPU_SECONDS, MEMORY_MB, FILE_MB))
    with subprocess.Popen(
        [launcher.binary, sandbox.level, *limits, *launcher.readable, "--", *command],
        cwd=folder,
        env=_environment(launcher),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as process:
        try:
            output = _read_capped(process)
        except BaseException:
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
            raise
    if process.returncode == _LAUNCHER_FAILED:
        raise GraderError(f"could not start the compiler: {output.strip()[:200]}")
    return Finished(process.returncode, output)


def _environment(launcher: Launcher) -> dict[str, str]:
    inherited = {name: os.environ[name] for name in ("PATH", "SDKROOT", "DEVELOPER_DIR") if name in os.environ}
    return inherited | {
        "LC_ALL": "C",
        "TMPDIR": ".",
        "CCACHE_DISABLE": "1",
        "SOURCE_DATE_EPOCH": "1600000000",
        "GRADE_READABLE": ":".join(launcher.readable),
    }


def _has_news(descriptor: int) -> bool:
    """Waits for output or for its end. False if neither comes in time."""
    ready, _, _ = select.select([descriptor], [], [], WALL_SECONDS)
    return bool(ready)


def _read_capped(process: "subprocess.Popen[bytes]") -> str:
    """The beginning and the end of what the process prints: the first error, and why the compiler stopped."""
    assert process.stdout is not None
    descriptor = process.stdout.fileno()
    head = bytearray()
    tail = b""
    while _has_news(descriptor):
        chunk = os.read(descriptor, _CHUNK_BYTES)
        if not chunk:
            return (head + tail).decode(errors="replace")
        if len(head) < _HEAD_BYTES:
            head += chunk
        else:
            tail = (tail + chunk)[-_TAIL_BYTES:]
    raise GraderError(f"the compiler did not finish in {WALL_SECONDS} seconds")
