"""What this machine can do, found out by building and running small programs of ours on it."""

import contextlib
import os
import resource
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.cache import Cache, digest
from grader.errors import GraderError
from grader.lang.compiler import Toolchain, find_compiler
from grader.lang.flags import UNSANITIZED, folders_in
from grader.lang.languages import C, Language
from grader.run.addresses import source_lines
from grader.run.alarms import read_alarm
from grader.run.compile import Build, Builder, Job, Kind, build, builds
from grader.run.host import Host
from grader.run.launch import Launcher, apart_from, compiler_shortages
from grader.run.levels import Sandbox, disabled_features, probe_sandbox
from grader.run.libraries import make_loader
from grader.run.recorder import Runnable, record
from grader.run.recording import Recording
from grader.run.scratch import work_folder
from grader.run.support import lay_out_support, library_name
from grader.run.symbols import Span
from grader.run.toolchain import RUNTIME, prepare_toolchain
from grader.spec.values import Case, Limits

_FIRST_DRAW = "1804289383"
_NO_FAULT, _READS_UNSET, _OVERFLOWS = "0", "1", "2"
"""What runtime/canary.c is told to do."""
_LEAST_PATIENCE_SECONDS = 3
_PATIENCE_FACTOR = 30
"""A sanitized host that takes this many times as long to start as a whole plain try-out is taken to hang."""

_Pending = Future[tuple[Job, Build]]


@dataclass(frozen=True)
class Abilities:
    """What was seen to work here. Each one that is lacking can change a mark, or what a student sees by hand."""

    sanitizers: bool = False
    places_memory_errors: bool = False
    finds_unset_reads: bool = False
    has_glibc_rand: bool = True
    works_arguments_from_right: bool = True


@dataclass(frozen=True)
class Wishes:
    """What an assignment asks of the machine."""

    compiler: str = ""
    flags: tuple[str, ...] = ()
    """Those of all its programs, which may name libraries and folders."""
    private: tuple[Path, ...] = ()
    """What a student's source must not be able to include."""
    languages: tuple[Language, ...] = (C,)


@dataclass(frozen=True)
class Control:
    """runtime/control.c, built once so that it can be laid beside any program."""

    module: bytes = b""
    functions: tuple[tuple[str, Span], ...] = ()


@dataclass(frozen=True)
class Machine:
    builder: Builder
    abilities: Abilities
    control: Control
    scratch: Path
    loader: str = ""
    """The module in `scratch` that brings the assignment's libraries into a host."""
    obstacles: Mapping[Language, str] = field(default_factory=dict)
    """Why a language that was wished for cannot be graded here."""

    @property
    def sandbox(self) -> Sandbox:
        return self.builder.launcher.sandbox

    @property
    def digest(self) -> str:
        """Of everything here that can change a result."""
        toolchain, sandbox = self.builder.toolchain, self.sandbox
        confinement = (sandbox.level, "seccomp" in sandbox.features)
        return digest(toolchain.compiler.digest, sorted(toolchain.flags), confinement, self.abilities, toolchain.caps)


@dataclass(frozen=True)
class Bench:
    """A machine with its hosts. Each worker has one."""

    machine: Machine
    hosts: dict[tuple[str, Language], Host] = field(default_factory=dict)

    @property
    def plain(self) -> Host:
        return self._host(C, is_checked=False)

    @property
    def checked(self) -> Host:
        return self._host(C, is_checked=True)

    def host_for(self, built: Build) -> Host:
        return self._host(built.language, built.kind not in UNSANITIZED)

    def _host(self, language: Language, is_checked: bool) -> Host:
        """Each language has its own, since every library that a host holds makes its forks slower."""
        machine = self.machine
        name = "host-sanitized" if is_checked and machine.builder.sanitizers else "host"
        if (name, language) not in self.hosts:
            support = library_name(language) if language.support else ""
            loaded = list(filter(None, (support, machine.loader)))
            self.hosts[name, language] = Host(machine.builder.toolchain.folder / name, machine.scratch, loaded)
        return self.hosts[name, language]


@contextlib.contextmanager
def open_bench(machine: Machine) -> Iterator[Bench]:
    bench = Bench(machine)
    try:
        yield bench
    finally:
        for host in bench.hosts.values():
            host.close()


def probe_machine(cache: Cache, scratch: Path, sandboxed: bool = True, wishes: Wishes = Wishes()) -> Machine:
    compiler = find_compiler(wishes.compiler)
    with ThreadPoolExecutor() as pool:
        supported = (language for language in wishes.languages if language.support)
        laid_out = {each: pool.submit(lay_out_support, compiler, each, cache, scratch) for each in supported}
        machine = _probed(prepare_toolchain(compiler, cache), cache, scratch, sandboxed, wishes)
    return replace(machine, obstacles={each: why for each, done in laid_out.items() if (why := done.result())})


def _probed(toolchain: Toolchain, cache: Cache, scratch: Path, sandboxed: bool, wishes: Wishes) -> Machine:
    sandbox = probe_sandbox(toolchain.folder / "launcher", sandboxed)
    readable = apart_from(
        (*toolchain.readable, *folders_in(wishes.flags)), [Path(__file__), cache.folder, scratch, *wishes.private]
    )
    launcher = Launcher(toolchain.folder / "launcher", toolchain.folder / "guard.so", sandbox, readable)
    linked = (toolchain.folder / "host-sanitized").exists() and "sanitizers" not in disabled_features()
    untried = Machine(Builder(toolchain, launcher, linked, scratch), Abilities(sanitizers=linked), Control(), scratch)

    surroundings = (tuple(os.uname()), os.geteuid(), str(scratch.parent), resource.getrlimit(resource.RLIMIT_AS))
    key = digest("machine", str(toolchain.folder), untried.digest, surroundings, compiler_shortages(scratch))
    abilities, control = cache.get(key, tuple) or _try_out(untried)
    if abilities.sanitizers == linked:  # sanitizers that are there and failed may work next time
        cache.put(key, (abilities, control))
    builder = replace(untried.builder, sanitizers=abilities.sanitizers)
    return Machine(builder, abilities, control, scratch, make_loader(builder, wishes.flags, scratch))


def _try_out(machine: Machine) -> tuple[Abilities, Control]:
    began = time.monotonic()
    with _building(machine, "canary.c", "checked") as checked:
        with _building(machine, "control.c", "plain") as control, _building(machine, "canary.c", "plain") as plain:
            abilities = _try_plain(machine, plain.result()[1])
            _, built = control.result()
            assert built.module is not None
            kept_control = Control(built.module.read_bytes(), tuple(built.functions.items()))
        patience_seconds = max(_LEAST_PATIENCE_SECONDS, _PATIENCE_FACTOR * (time.monotonic() - began))
        if machine.sandbox.level == "uid":
            _check_guard(machine)
        if machine.builder.sanitizers:
            with contextlib.suppress(GraderError):
                sanitized = _try_checks(machine, checked, abilities, patience_seconds)
                if sanitized.sanitizers:
                    return sanitized, kept_control
    without_sanitizers = replace(machine, builder=replace(machine.builder, sanitizers=False))
    with _building(without_sanitizers, "canary.c", "checked") as checked:
        return _try_checks(without_sanitizers, checked, abilities, patience_seconds), kept_control


def _try_plain(machine: Machine, canary: Build) -> Abilities:
    """What a right program does here. Raises GraderError if it does not run."""
    with open_bench(machine) as bench:
        plain = _run(bench, canary, _NO_FAULT)
        printed = plain.transcript.printed[-1].splitlines()
        if plain.ending != "exit" or printed[:1] != [_FIRST_DRAW]:
            reason = plain.tally.load_error or f"it ended by {plain.ending}"
            raise GraderError(f"a correct program does not run here ({reason}); is TMPDIR mounted noexec?")
        return Abilities(has_glibc_rand=bench.plain.has_glibc_rand, works_arguments_from_right=printed[1] == "2 1")


def _try_checks(machine: Machine, checked: _Pending, abilities: Abilities, patience_seconds: float) -> Abilities:
    """Adds what the checked build really finds. A compiler can take a flag and do nothing for it."""
    job, canary = checked.result()
    with open_bench(machine) as bench:
        bench.checked.start(patience_seconds)
        if _run(bench, canary, _NO_FAULT).ending != "exit":
            return abilities
        unset = [address for address, _ in _run(bench, canary, _READS_UNSET).tally.unset_reads]
        overflow = _run(bench, canary, _OVERFLOWS)
        alarm = read_alarm(overflow.sanitizer_report, overflow.tally.base)
        return replace(
            abilities,
            sanitizers=alarm is not None and alarm.kind == "stack-buffer-overflow",
            places_memory_errors=bool(alarm and source_lines(machine.builder, job, canary, alarm.addresses[:1])),
            finds_unset_reads=bool(source_lines(machine.builder, job, canary, unset)),
        )


@contextlib.contextmanager
def _building(machine: Machine, name: str, kind: Kind) -> Iterator[_Pending]:
    """Begins to build one of our own programs, in a thread."""
    files = ((name, (RUNTIME / name).read_text()),)
    with work_folder(machine.scratch, machine.sandbox, files) as folder, ThreadPoolExecutor(1) as pool:
        yield pool.submit(_build_own, machine.builder, Job(folder, files, (name,)), kind)


def _build_own(builder: Builder, job: Job, kind: Kind) -> tuple[Job, Build]:
    built = build(builder, job, kind)
    if built.module is None:
        raise GraderError(f"the compiler rejects a correct program: {built.diagnostics[0].message}")
    return job, built


def _run(bench: Bench, canary: Build, typed: str) -> Recording:
    runnable = Runnable("canary", canary, bench.host_for(canary), bench.machine.sandbox)
    return record(runnable, Case("", (typed,)), Limits())


def _check_guard(machine: Machine) -> None:
    """A statically linked compiler would not load the guard."""
    files = (("peek.c", (RUNTIME / "peek.c").read_text()),)
    with work_folder(machine.scratch, machine.sandbox, files) as folder:
        if builds(machine.builder, Job(folder, files, ("peek.c",))):
            raise GraderError("this compiler cannot be confined without Landlock: use another, or --no-sandbox")
