"""Builds a student's sources, in one of two ways, as a module that the host loads.

The checked build carries the sanitizers and is tried first. The plain build is the program as the
student knows it, and has the last word whenever anything is amiss.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.build.diagnostics import Diagnostic, parse_diagnostics
from grader.build.symbols import Span, functions_in
from grader.build.toolchain import COMMON_FLAGS, MACOS, SANITIZE, Toolchain
from grader.errors import GraderError
from grader.sandbox.launch import Launcher, launch
from grader.spec.model import Files

Kind = Literal["checked", "checked-with-libraries", "plain"]

PINNED_FLAGS = (
    *("-std=gnu17", "-O0", "-g1", "-Wall", "-fPIC", "-pipe", "-fsigned-char", "-fno-omit-frame-pointer"),
    *("-fno-stack-protector", "-U_FORTIFY_SOURCE", "-fdiagnostics-color=never"),
)
# No mark should hang on the first three, which are harmless in practice. ASan tells the last one better.
_SANITIZER_FLAGS = (
    *SANITIZE,
    "-fno-sanitize-recover=all",
    "-fno-sanitize=shift-base,vla-bound,nonnull-attribute,object-size",
)

_OVER_A_CAP = re.compile(r"CPU time limit exceeded|File size limit exceeded|out of memory|memory exhausted")
_MACHINE_FAILED = re.compile(
    "No space left on device|Disk quota exceeded|Too many open files|Resource temporarily unavailable"
    "|Input/output error|Killed signal|cannot execute"
)


@dataclass(frozen=True)
class Builder:
    toolchain: Toolchain
    launcher: Launcher
    sanitizers: bool


@dataclass(frozen=True)
class Job:
    folder: Path
    files: Files
    units: tuple[str, ...]
    """The files to compile; the others are there to be included."""
    flags: tuple[str, ...] = ()
    trace_blocks: bool = False


@dataclass(frozen=True)
class Build:
    kind: Kind
    module: Path | None
    functions: dict[str, Span]
    diagnostics: tuple[Diagnostic, ...]


def build(builder: Builder, job: Job, kind: Kind) -> Build:
    output = f".{kind}.so"
    arguments = [*_kind_flags(builder, job, kind), *job.units, "-o", output, *_link_flags(builder, job, kind)]
    finished = launch(builder.launcher, [*_compiler(builder.toolchain, job), *arguments], job.folder)
    diagnostics = parse_diagnostics(finished.output, dict(job.files))
    if finished.status:
        return Build(kind, None, {}, _reasons(finished.output, diagnostics, job))
    functions = functions_in(job.folder / output)
    if "main" not in functions or not functions["main"].exported:
        return Build(kind, None, {}, (Diagnostic("error", "undefined reference to 'main'"),))
    return Build(kind, job.folder / output, functions, diagnostics)


def find_unset_reads(builder: Builder, job: Job) -> tuple[Diagnostic, ...]:
    """Where the compiler suspects that a variable is read before it is set."""
    toolchain = builder.toolchain
    flags = toolchain.supported("-fanalyzer", "-fdiagnostics-plain-output")
    finished = launch(builder.launcher, [*_compiler(toolchain, job), *flags, "-S", *job.units], job.folder)
    return tuple(each for each in parse_diagnostics(finished.output, dict(job.files)) if "uninitialized" in each.flag)


def source_lines(builder: Builder, job: Job, built: Build, addresses: Sequence[int]) -> dict[int, tuple[str, int]]:
    """The student's file and line at each of these addresses that has one."""
    end = max((span.end for span in built.functions.values()), default=0)
    inside = [address for address in addresses if 0 < address <= end]
    if not (inside and built.module and builder.toolchain.addr2line):
        return {}
    # An address is where a call returns to, which may already be the next line.
    command = [builder.toolchain.addr2line, "-s", "-e", built.module.name, *(hex(address - 1) for address in inside)]
    answers = (
        re.match(r"(.+):(\d+)", line) for line in launch(builder.launcher, command, job.folder).output.splitlines()
    )
    return {
        address: (answer[1], int(answer[2]))
        for address, answer in zip(inside, answers, strict=False)
        if answer and answer[1] in dict(job.files)
    }


def _compiler(toolchain: Toolchain, job: Job) -> list[str]:
    own = [flag for flag in job.flags if not flag.startswith("-l")]
    return [*toolchain.compiler.command, *PINNED_FLAGS, *toolchain.supported(*COMMON_FLAGS), "-I.", *own]


def _kind_flags(builder: Builder, job: Job, kind: Kind) -> tuple[str, ...]:
    """An unset variable is zero in the plain build, as it is by luck for most students, and garbage in the other."""
    supported = builder.toolchain.supported
    if kind == "plain":
        return supported("-ftrivial-auto-var-init=zero")
    filler = supported("-ftrivial-auto-var-init=pattern")
    return (
        *(_SANITIZER_FLAGS if builder.sanitizers else ()),
        *filler,
        *(supported("-fsanitize-coverage=trace-cmp") if filler else ()),
        *(supported("-fsanitize-coverage=trace-pc") if job.trace_blocks else ()),
    )


def _link_flags(builder: Builder, job: Job, kind: Kind) -> tuple[str, ...]:
    libraries = tuple(flag for flag in job.flags if flag.startswith("-l"))
    if MACOS:
        host = "host-sanitized" if kind != "plain" and builder.sanitizers else "host"
        return ("-bundle", "-bundle_loader", str(builder.toolchain.folder / host), *libraries)
    # Linking without the C library is several times quicker, and the host has it loaded anyway.
    by_kind = {
        "checked": ("-nostdlib",),
        "checked-with-libraries": ("-nodefaultlibs", "-lc", "-lgcc"),
        "plain": ("-Wl,--no-undefined", "-lm"),
    }
    return ("-shared", "-Wl,-Bsymbolic", *libraries, *by_kind[kind])


def _reasons(output: str, diagnostics: tuple[Diagnostic, ...], job: Job) -> tuple[Diagnostic, ...]:
    """Why a build failed, if that is the student's doing."""
    failure = _MACHINE_FAILED.search(output)
    if failure and not any(failure[0] in text for _, text in job.files):
        raise GraderError(f"the compiler failed on this machine: {failure[0]}")
    if any(each.severity == "error" for each in diagnostics):
        return diagnostics
    if _OVER_A_CAP.search(output):
        return (Diagnostic("error", "the compiler was stopped at its limit of time or memory"),)
    if "relocation" in output:
        return (Diagnostic("error", "its global variables are too large to link"),)
    raise GraderError(f"the compiler failed for no reason that it names: {output.strip()[-200:]}")
