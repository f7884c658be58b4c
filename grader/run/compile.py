"""Builds a student's sources as a module that the host loads.

The checked build carries the sanitizers and is tried first. The plain build is the program as the
student knows it, and has the last word whenever anything is amiss. `command` has the flags of each kind.

A build that fails gets up to three kinds of second try, from the innermost outwards:

1. If no error is surely the source's, a control is built: an empty program of ours, in the same way. If that fails
   too, the machine is to blame and GraderError is raised. If not, the source is compiled once more.
2. Errors that older compilers give only as warnings are waived, unless the spec is strict.
3. A source that uses C23's words, such as `bool` without its header, is tried with those defined.
"""

import contextlib
import re
import shutil
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from grader.errors import GraderError
from grader.lang.compiler import other_compilers
from grader.lang.diagnostics import Diagnostic, as_gcc_names_unset_read, parse_diagnostics
from grader.lang.flags import (
    C23_NAMES,
    CHECKS_BY_CALL,
    ORDINARY_OBJECT,
    UNSANITIZED,
    analyser_flags,
    as_units,
    call_tracing_flags,
    compiler_with_flags,
    declares_unset_bool,
    is_strict,
    kind_flags,
    language_flags,
    leniency_for,
    link_flags,
    may_be_c23,
    may_have_bool,
    support_files,
    support_flags,
)
from grader.lang.flags import Kind as Kind
from grader.run.builds import Build as Build
from grader.run.builds import Builder as Builder
from grader.run.builds import Job as Job
from grader.run.launch import Finished, compiler_shortages, launch
from grader.run.precompiled import with_precompiled
from grader.run.scratch import work_folder
from grader.run.symbols import functions_in, has_bool, imports_of
from grader.run.toolchain import RUNTIME
from grader.run.with_code import build_together, build_with_code

_OUT_OF_TIME = "CPU time limit exceeded"
_OVER_A_CAP = re.compile(rf"{_OUT_OF_TIME}|File size limit exceeded|out of memory|memory exhausted|Killed")


def build(builder: Builder, job: Job, kind: Kind) -> Build:
    """Builds the job. A failure that is returned is the source's; one that may be the machine's raises GraderError."""
    built = _build_leniently(builder, job, kind, ())
    if built.module is None and may_be_c23(job.files, job.flags) and built.errors[0].is_certain:
        as_c23 = _build_leniently(builder, job, kind, C23_NAMES)
        if as_c23.module or _gets_further(as_c23, built):
            return as_c23
    return built


def build_with_all_code(builder: Builder, job: Job) -> Build | None:
    """A checked build that does not keep the hidden code apart, in one run of the compiler or not at all."""
    return build_together(job, partial(_build_units, builder, kind="checked", dialect=()))


def builds(builder: Builder, job: Job) -> bool:
    """Whether the job builds, whoever is to blame if it does not."""
    return _run_compiler(builder, job, "plain", ()).status == 0


def other_that_accepts(builder: Builder, job: Job) -> str:
    """The name of another compiler on this machine that finds no error in the job, if there is one."""
    for name, path in other_compilers(builder.toolchain.compiler):
        command = [path, *language_flags(job.language, job.flags), "-I.", "-fsyntax-only", *_units_of(job)]
        with contextlib.suppress(GraderError):  # it may lie where the sandbox lets nothing run
            if launch(builder.launcher, command, job.folder).status == 0:
                return name
    return ""


def find_unset_reads(builder: Builder, job: Job, built: Build) -> tuple[Diagnostic, ...]:
    """Where the compiler suspects that a variable is read before it is set."""
    compiler = compiler_with_flags(builder.toolchain, job.language, job.flags)
    # Warnings are what is wanted here, so the spec's -Werror must not stop at the first file.
    analyser = [*compiler, "-Wno-error", *built.dialect, *analyser_flags(builder.toolchain, job.language)]
    command = [*with_precompiled(builder, job, analyser), "-I.", "-S", *_units_of(job)]
    diagnostics = _diagnostics(launch(builder.launcher, command, job.folder), job)
    reads = (each for each in map(as_gcc_names_unset_read, diagnostics) if "uninitialized" in each.flag)
    # gcc names the variables of one place in an order that changes from run to run.
    places = groupby(reads, key=lambda each: (each.file, each.line, each.column))
    return tuple(read for _, at_one_place in places for read in sorted(at_one_place, key=lambda each: each.message))


def _build_leniently(builder: Builder, job: Job, kind: Kind, dialect: tuple[str, ...]) -> Build:
    """Builds in this dialect. Each new compiler makes errors of some more warnings, and those are let through."""
    built = build_once(builder, job, kind, dialect)
    leniency = leniency_for({each.flag for each in built.errors}, job.flags)
    if not leniency or is_strict(job.flags):
        return built
    return build_once(builder, job, kind, (*dialect, *leniency))


def build_once(builder: Builder, job: Job, kind: Kind, dialect: tuple[str, ...]) -> Build:
    """Builds with exactly these flags."""
    if job.code:
        return build_with_code(job, kind, partial(_build_units, builder, kind=kind, dialect=dialect))
    built = _build_units(builder, job, kind, dialect)
    if built.module and not ("main" in built.functions and built.functions["main"].exported):
        return Build(kind, None, {}, (Diagnostic("error", "undefined reference to 'main'"),), dialect)
    return built


def _build_units(builder: Builder, job: Job, kind: Kind, dialect: tuple[str, ...]) -> Build:
    """A failure that the machine could have caused is held against a control."""
    finished = _run_compiler(builder, job, kind, dialect)
    diagnostics = _diagnostics(finished, job)
    if finished.status and not _blames_the_source(diagnostics):
        _require_sound_machine(builder, job, kind)
        if _OUT_OF_TIME not in finished.output:  # the machine's trouble may have passed since
            finished = _run_compiler(builder, job, kind, dialect)
            diagnostics = _diagnostics(finished, job)
    if finished.status:
        return Build(kind, None, {}, _reasons(finished.output, diagnostics), dialect)
    module = job.folder / _module_name(kind)
    has_a_bool = has_bool(module) or declares_unset_bool(job.files)
    functions, imports = functions_in(module), imports_of(module)
    return Build(kind, module, functions, diagnostics, dialect, has_a_bool, imports, language=job.language)


def _units_of(job: Job) -> list[str]:
    return as_units(job.language, job.units)


def _diagnostics(finished: Finished, job: Job) -> tuple[Diagnostic, ...]:
    return parse_diagnostics(finished.output, dict(job.files))


def _blames_the_source(diagnostics: Sequence[Diagnostic]) -> bool:
    """Whether the first error is one that only the source can have caused."""
    errors = [each for each in diagnostics if each.severity == "error"]
    return bool(errors) and errors[0].is_certain


def _run_compiler(builder: Builder, job: Job, kind: Kind, dialect: tuple[str, ...]) -> Finished:
    if kind == "ordinary":
        shutil.copyfile(builder.toolchain.folder / "ordinary.o", job.folder / ORDINARY_OBJECT)
    for name in support_files(job.language, kind):
        shutil.copyfile(RUNTIME / name, job.folder / f".{name}")
        (job.folder / f".{name}").chmod(0o644)
    arguments = ["-I.", *dialect, *_units_of(job), "-o", _module_name(kind)]
    return launch(builder.launcher, _command(builder, job, kind, arguments), job.folder)


def _require_sound_machine(builder: Builder, job: Job, kind: Kind) -> None:
    """Raises GraderError unless a program of ours builds in the same folder, with the same name and flags."""
    if shortages := compiler_shortages(job.folder):
        raise GraderError(f"the compiler failed, and {shortages[0]}")
    files = ((job.units[0], (RUNTIME / "empty.c").read_text()),) if job.units else ()
    with work_folder(job.folder, builder.launcher.sandbox, files) as folder:
        units = [f"{folder.name}/{name}" for name, _ in files]
        arguments = [*as_units(job.language, units), "-o", f"{folder.name}/.empty.so"]
        finished = launch(builder.launcher, _command(builder, job, kind, arguments), job.folder)
    if finished.status:
        raise GraderError(f"the compiler fails on a correct program too: {finished.output.strip()[:200]}")


def _gets_further(one: Build, other: Build) -> bool:
    """Whether the first of two failed builds stops later. An error with no line is the linker's, and so comes last."""
    first, second = one.errors[0], other.errors[0]
    if first.line is None or second.line is None:
        return second.line is not None
    return first.file == second.file and first.line > second.line


def _module_name(kind: Kind) -> str:
    return f".{kind}.so"


def _command(builder: Builder, job: Job, kind: Kind, arguments: Sequence[str]) -> list[str]:
    toolchain, language, is_checked = builder.toolchain, job.language, kind not in UNSANITIZED
    compiler = [
        *compiler_with_flags(toolchain, language, job.flags),
        *kind_flags(toolchain, language, kind, builder.sanitizers, job.trace_blocks),
        *(("-g2", *toolchain.supported("-gz=none")) if is_checked and may_have_bool(job.files, job.flags) else ()),
        *(call_tracing_flags(toolchain, language) if job.trace_calls and is_checked else ()),
        *(toolchain.supported(CHECKS_BY_CALL) if job.code else ()),
    ]
    return [
        *with_precompiled(builder, job, compiler),
        *support_flags(toolchain, language, kind, job.files),
        *arguments,
        *link_flags(toolchain, language, kind, builder.sanitizers, job.flags),
    ]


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
