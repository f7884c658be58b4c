"""What this machine can do, found out by building and running a small program on it."""

import contextlib
import os
import resource
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.build.compile import Build, Builder, Job, Kind, build
from grader.build.toolchain import RUNTIME, find_compiler, prepare_toolchain
from grader.cache import Cache, digest
from grader.errors import GraderError
from grader.record.host import Host
from grader.record.recorder import Runnable, record
from grader.record.recording import Recording
from grader.sandbox.launch import Launcher, apart_from
from grader.sandbox.levels import Sandbox, disabled_features, probe_sandbox
from grader.sandbox.scratch import work_folder
from grader.spec.model import Case, Limits

_FIRST_DRAW = "1804289383\n"


@dataclass(frozen=True)
class Machine:
    builder: Builder
    has_glibc_rand: bool
    scratch: Path

    @property
    def sandbox(self) -> Sandbox:
        return self.builder.launcher.sandbox

    @property
    def finds_unset_reads(self) -> bool:
        return "-ftrivial-auto-var-init=pattern" in self.builder.toolchain.flags

    @property
    def digest(self) -> str:
        """Of everything here that can change a result."""
        toolchain, sandbox = self.builder.toolchain, self.sandbox
        abilities = (self.builder.sanitizers, "seccomp" in sandbox.features, bool(toolchain.addr2line))
        return digest(toolchain.compiler.digest, sorted(toolchain.flags), sandbox.level, abilities)


@dataclass(frozen=True)
class Bench:
    """A machine with its hosts. Each worker has one."""

    machine: Machine
    plain: Host
    checked: Host

    def host_for(self, built: Build) -> Host:
        return self.plain if built.kind == "plain" else self.checked


@contextlib.contextmanager
def open_bench(machine: Machine) -> Iterator[Bench]:
    tools = machine.builder.toolchain.folder
    with (
        contextlib.closing(Host(tools / "host", machine.scratch)) as plain,
        contextlib.closing(Host(tools / "host-sanitized", machine.scratch)) as sanitized,
    ):
        yield Bench(machine, plain, sanitized if machine.builder.sanitizers else plain)


def probe_machine(cache: Cache, scratch: Path, sandboxed: bool = True, private: Sequence[Path] = ()) -> Machine:
    toolchain = prepare_toolchain(find_compiler(), cache)
    sandbox = probe_sandbox(toolchain.folder / "launcher", sandboxed)
    readable = apart_from(toolchain.readable, [Path(__file__), cache.folder, *private])
    launcher = Launcher(toolchain.folder / "launcher", toolchain.folder / "guard.so", sandbox, readable)
    linked = (toolchain.folder / "host-sanitized").exists() and "sanitizers" not in disabled_features()
    machine = Machine(Builder(toolchain, launcher, linked), True, scratch)
    surroundings = (tuple(os.uname()), os.geteuid(), str(scratch.parent), resource.getrlimit(resource.RLIMIT_AS))
    key = digest("machine", str(toolchain.folder), machine.digest, surroundings)
    sanitizers, has_glibc_rand = cache.get(key, tuple) or _try_out(machine)
    if sanitizers == linked:  # sanitizers that are there and failed may work next time
        cache.put(key, (sanitizers, has_glibc_rand))
    return Machine(replace(machine.builder, sanitizers=sanitizers), has_glibc_rand, scratch)


def _try_out(machine: Machine) -> tuple[bool, bool]:
    """Whether the sanitizers work, and whether the C library's own rand is glibc's."""
    with open_bench(machine) as bench:
        plain = _run_canary(bench, "plain", "1")
        if plain.ending != "exit" or plain.transcript.printed[-1] != _FIRST_DRAW:
            reason = plain.tally.load_error or f"it ended by {plain.ending}"
            raise GraderError(f"a correct program does not run here ({reason}); is TMPDIR mounted noexec?")
        if machine.sandbox.level == "uid":
            _check_guard(machine)
        with contextlib.suppress(GraderError):
            if machine.builder.sanitizers and _run_canary(bench, "checked", "1").ending == "exit":
                report = _run_canary(bench, "checked", "2").sanitizer_report
                return "stack-buffer-overflow" in report, bench.plain.has_glibc_rand
        return False, bench.plain.has_glibc_rand


def _run_canary(bench: Bench, kind: Kind, typed: str) -> Recording:
    machine, files = bench.machine, (("canary.c", (RUNTIME / "canary.c").read_text()),)
    with work_folder(machine.scratch, machine.sandbox, files) as folder:
        built = build(machine.builder, Job(folder, files, ("canary.c",)), kind)
        if built.module is None:
            raise GraderError(f"the compiler rejects a correct program: {built.diagnostics[0].message}")
        return record(Runnable("canary", built, bench.host_for(built), machine.sandbox), Case("", (typed,)), Limits())


def _check_guard(machine: Machine) -> None:
    """A statically linked compiler would not load the guard."""
    files = (("peek.c", (RUNTIME / "peek.c").read_text()),)
    with work_folder(machine.scratch, machine.sandbox, files) as folder:
        if build(machine.builder, Job(folder, files, ("peek.c",)), "plain").module:
            raise GraderError("this compiler cannot be confined without Landlock: use another, or --no-sandbox")
