"""Builds a student's sources, in one of two ways, as a module that the host loads.

The checked build carries the sanitizers and is tried first. The plain build is the program as the
student knows it, and has the last word whenever anything is amiss.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.build.diagnostics import Diagnostic, as_gcc_names_unset_read, parse_diagnostics
from grader.build.symbols import Span, functions_in
from grader.build.toolchain import COMMON_FLAGS, LENIENT_FLAGS, MACOS, RUNTIME, SANITIZE, Toolchain
from grader.errors import GraderError
from grader.sandbox.launch import Finished, Launcher, compiler_shortages, launch
from grader.sandbox.scratch import work_folder
from grader.spec.values import Files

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

_C23_NAMES = (
    *("-Dbool=_Bool", "-Dtrue=1", "-Dfalse=0", "-Dnullptr=((void*)0)", "-Dconstexpr=const"),
    *("-Dstatic_assert=_Static_assert", "-Dalignof=_Alignof", "-Dalignas=_Alignas"),
)
"""What C23, the default of gcc 15, has without a header. They are tried second, since older C may define them."""
_C23_WORD = re.compile(r"\b(?:bool|true|false|nullptr|constexpr|static_assert|alignof|alignas)\b")
_STRICT_FLAGS = {"-Werror", "-pedantic-errors"}

_OUT_OF_TIME = "CPU time limit exceeded"
_OVER_A_CAP = re.compile(rf"{_OUT_OF_TIME}|File size limit exceeded|out of memory|memory exhausted|Killed")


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
    dialect: tuple[str, ...] = ()
    """The further flags that the source needed."""


def build(builder: Builder, job: Job, kind: Kind) -> Build:
    """Builds the job. A failure that is returned is the source's; one that may be the machine's raises GraderError."""
    built = _build_in(builder, job, kind, ())
    names_a_standard = any(flag.startswith(("-std=", "-ansi")) for flag in job.flags)
    may_be_c23 = not names_a_standard and any(_C23_WORD.search(text) for _, text in job.files)
    if built.module is None and may_be_c23 and _first_error(built).is_certain:
        as_c23 = _build_in(builder, job, kind, _C23_NAMES)
        if as_c23.module or _gets_further(as_c23, built):
            return as_c23
    return built


def builds(builder: Builder, job: Job) -> bool:
    """Whether the job builds, whoever is to blame if it does not."""
    return _run_compiler(builder, job, "plain", ()).status == 0


def find_unset_reads(builder: Builder, job: Job, built: Build) -> tuple[Diagnostic, ...]:
    """Where the compiler suspects that a variable is read before it is set."""
    toolchain = builder.toolchain
    flags = toolchain.supported("-fanalyzer", "-fdiagnostics-plain-output")
    if "-fanalyzer" not in flags and "clang" in toolchain.compiler.version:
        flags = ("--analyze", "--analyzer-output", "text")
    # Warnings are what is wanted here, so the spec's -Werror must not stop at the first file.
    command = [*_compiler(toolchain, job), "-Wno-error", "-I.", *built.dialect, *flags, "-S", *job.units]
    diagnostics = parse_diagnostics(launch(builder.launcher, command, job.folder).output, dict(job.files))
    return tuple(each for each in map(as_gcc_names_unset_read, diagnostics) if "uninitialized" in each.flag)


def source_lines(builder: Builder, job: Job, built: Build, addresses: Sequence[int]) -> dict[int, tuple[str, int]]:
    """The student's file and line at each of these addresses that has one."""
    end = max((span.end for span in built.functions.values()), default=0)
    inside = [address for address in addresses if 0 < address <= end]
    if not (inside and built.module and builder.toolchain.addr2line):
        return {}
    # An address is where a call returns to, which may already be the next line.
    command = [builder.toolchain.addr2line, "-a", "-s", "-e", built.module.name, *(hex(each - 1) for each in inside)]
    said = launch(builder.launcher, command, job.folder).output
    # Each answer follows its address. Complaints about the debugging format can stand between the two.
    answers = re.findall(r"(?m)^0x([0-9a-f]+)\n(?:.*addr2line: .*\n)*(.+):(\d+)", said)
    own = dict(job.files)
    return {int(address, 16) + 1: (file, int(line)) for address, file, line in answers if file in own}


def _build_in(builder: Builder, job: Job, kind: Kind, dialect: tuple[str, ...]) -> Build:
    """Builds in this dialect. Each new compiler makes errors of some more warnings, and those are let through."""
    built = _build_as(builder, job, kind, dialect)
    flags = {each.flag for each in built.diagnostics if each.severity == "error"}
    waivers = tuple(f"-Wno-error={flag[2:]}" for flag in sorted(flags) if re.fullmatch(r"-W(?!error)[\w-]+", flag))
    waivers = tuple(each for each in waivers if each.replace("-Wno-", "-W") not in job.flags)
    if not waivers or _STRICT_FLAGS & set(job.flags):
        return built
    return _build_as(builder, job, kind, (*dialect, *waivers))


def _build_as(builder: Builder, job: Job, kind: Kind, dialect: tuple[str, ...]) -> Build:
    finished = _run_compiler(builder, job, kind, dialect)
    diagnostics = parse_diagnostics(finished.output, dict(job.files))
    error = next((each for each in diagnostics if each.severity == "error"), None)
    if finished.status and not (error and error.is_certain):
        _require_sound_machine(builder, job, kind)
        if _OUT_OF_TIME not in finished.output:  # the machine's trouble may have passed since
            finished = _run_compiler(builder, job, kind, dialect)
            diagnostics = parse_diagnostics(finished.output, dict(job.files))
    if finished.status:
        return Build(kind, None, {}, _reasons(finished.output, diagnostics), dialect)
    module = job.folder / _module_name(kind)
    functions = functions_in(module)
    if "main" not in functions or not functions["main"].exported:
        return Build(kind, None, {}, (Diagnostic("error", "undefined reference to 'main'"),), dialect)
    return Build(kind, module, functions, diagnostics, dialect)


def _run_compiler(builder: Builder, job: Job, kind: Kind, dialect: tuple[str, ...]) -> Finished:
    arguments = ["-I.", *dialect, *job.units, "-o", _module_name(kind)]
    return launch(builder.launcher, _command(builder, job, kind, arguments), job.folder)


def _require_sound_machine(builder: Builder, job: Job, kind: Kind) -> None:
    """Raises GraderError unless a program of ours builds in the same folder, with the same name and flags."""
    if shortages := compiler_shortages(job.folder):
        raise GraderError(f"the compiler failed, and {shortages[0]}")
    files = ((job.units[0], (RUNTIME / "empty.c").read_text()),) if job.units else ()
    with work_folder(job.folder, builder.launcher.sandbox, files) as folder:
        arguments = [*(f"{folder.name}/{name}" for name, _ in files), "-o", f"{folder.name}/.empty.so"]
        finished = launch(builder.launcher, _command(builder, job, kind, arguments), job.folder)
    if finished.status:
        raise GraderError(f"the compiler fails on a correct program too: {finished.output.strip()[:200]}")


def _first_error(built: Build) -> Diagnostic:
    return next(each for each in built.diagnostics if each.severity == "error")


def _gets_further(one: Build, other: Build) -> bool:
    """Whether the first of two failed builds stops later. An error with no line is the linker's, and so comes last."""
    first, second = _first_error(one), _first_error(other)
    if first.line is None or second.line is None:
        return second.line is not None
    return first.file == second.file and first.line > second.line


def _module_name(kind: Kind) -> str:
    return f".{kind}.so"


def _command(builder: Builder, job: Job, kind: Kind, arguments: Sequence[str]) -> list[str]:
    compiler = _compiler(builder.toolchain, job)
    return [*compiler, *_kind_flags(builder, job, kind), *arguments, *_link_flags(builder, job, kind)]


def _compiler(toolchain: Toolchain, job: Job) -> list[str]:
    own = [flag for flag in job.flags if not flag.startswith("-l")]
    lenient = () if _STRICT_FLAGS & set(own) else LENIENT_FLAGS
    return [*toolchain.compiler.command, *PINNED_FLAGS, *toolchain.supported(*COMMON_FLAGS, *lenient), *own]


def _kind_flags(builder: Builder, job: Job, kind: Kind) -> tuple[str, ...]:
    """An unset variable is zero in the plain build, as it is by luck for most students, and garbage in the other."""
    supported = builder.toolchain.supported
    if kind == "plain":
        return supported("-ftrivial-auto-var-init=zero")
    filler = supported("-ftrivial-auto-var-init=pattern")
    traces_blocks = job.trace_blocks or bool(filler and builder.toolchain.traces_comparisons_only_with_blocks)
    return (
        *(_SANITIZER_FLAGS if builder.sanitizers else ()),
        *filler,
        *(supported("-fsanitize-coverage=trace-cmp") if filler else ()),
        *(supported("-fsanitize-coverage=trace-pc") if traces_blocks else ()),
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


def _reasons(output: str, diagnostics: tuple[Diagnostic, ...]) -> tuple[Diagnostic, ...]:
    """Why a build failed on a machine that is sound."""
    if any(each.severity == "error" for each in diagnostics):
        return diagnostics
    if _OVER_A_CAP.search(output):
        return (Diagnostic("error", "the compiler was stopped at its limit of time or memory"),)
    if "relocation" in output:
        return (Diagnostic("error", "its global variables are too large to link"),)
    if "error" in output.lower():  # its words may quote a file that is not the student's
        return (Diagnostic("error", "the compiler or the linker rejects it, and names no line"),)
    raise GraderError(f"the compiler failed for no reason that it names: {output.strip()[-200:]}")
