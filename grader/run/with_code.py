"""Builds a program together with the code of its cases.

A build takes one run of the compiler, and one more if some code is hidden. A run may show *gaps*: functions that the
program lacks, or code that does not compile against it. The next run does without those, so that only their cases fail.
An error in the program itself fails the build, just as it would with no such code.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress

from grader.lang.diagnostics import Diagnostic
from grader.lang.driver import HEADER, UNIT, Driver, Gaps, driver_for
from grader.lang.flags import Kind
from grader.lang.mangling import plain_name
from grader.lang.outline import names_in, outline_of
from grader.lang.scanning import line_text
from grader.run.builds import Build, Code, Job
from grader.text import as_bytes

BuildUnits = Callable[[Job], Build]

_UNDEFINED = re.compile(r"undefined reference to '(.+)'")
_DEFINE = re.compile(r"\s*#\s*define\s+(\w+)")
_NEVER_SHOWN: tuple[Kind, ...] = ("traced", "screened", "ordinary")
"""Nothing that these builds print reaches a student."""
_WITH_HIDDEN_CODE = Diagnostic("error", "it does not build with the code of the hidden cases", is_certain=True)


def build_with_code(job: Job, kind: Kind, build_units: BuildUnits) -> Build:
    code = job.code
    assert code is not None
    if code.hidden_folder is None or kind in _NEVER_SHOWN:
        return _around_gaps(job, code, (*code.public, *code.hidden), build_units)
    public = _around_gaps(job, code, code.public, build_units)
    if public.module is None:
        return public
    if code.together and kind == "checked":
        return replace(public, hidden=replace(code.together, codes=code.hidden))
    of_hidden = replace(job, folder=code.hidden_folder, gaps=_joined(job.gaps, public.gaps))
    hidden = _around_gaps(of_hidden, code, code.hidden, build_units)
    if hidden.module is None:
        return Build(kind, None, {}, (_WITH_HIDDEN_CODE,), public.dialect)
    return replace(public, hidden=hidden)


def build_together(job: Job, build_units: BuildUnits) -> Build | None:
    """All the code in one module, if that has no gaps. Whatever this build says or prints may hold hidden code."""
    code = job.code
    assert code is not None and code.hidden_folder is not None
    if not code.due <= {name for _, text in job.files for name in outline_of(text).functions}:
        return None
    pieces = (*code.public, *code.hidden)
    driver = driver_for(code.first_source, code.due, pieces, Gaps(), job.files)
    built = _build_with(driver, replace(job, folder=code.hidden_folder), code, build_units)
    if built.module is None or _missing(built, code, pieces).missing:
        return None
    return replace(built, diagnostics=_of_the_program(built), codes=pieces)


def all_gaps(built: Build) -> Gaps:
    return _joined(built.gaps, built.hidden.gaps) if built.hidden else built.gaps


def _joined(one: Gaps, other: Gaps) -> Gaps:
    return Gaps(tuple(dict.fromkeys((*one.missing, *other.missing))), other.refused | one.refused)


def _around_gaps(job: Job, code: Code, pieces: Sequence[str], build_units: BuildUnits) -> Build:
    gaps = job.gaps
    is_sound_alone = False
    while True:  # each round finds a further gap, or is the last
        driver = driver_for(code.first_source, code.due, pieces, gaps, job.files)
        built = _build_with(driver, job, code, build_units)
        errors = [error for error in built.errors if not _UNDEFINED.fullmatch(error.message)]
        if errors and not is_sound_alone:
            if built.kind == "screened" and errors[0].file in job.units:  # such errors are expected there
                break
            alone = build_units(job)
            if any(not _UNDEFINED.fullmatch(error.message) for error in alone.errors):
                return alone
            is_sound_alone = True
        found = _refused(errors, driver, pieces, gaps, job) if errors else _missing(built, code, pieces)
        if _joined(gaps, found) == gaps:
            break
        gaps = _joined(gaps, found)
    return replace(
        built,
        functions={name: span for name, span in built.functions.items() if name not in map(plain_name, gaps.missing)},
        diagnostics=_of_the_program(built),
        codes=tuple(pieces),
        gaps=gaps,
    )


def _build_with(driver: Driver, job: Job, code: Code, build_units: BuildUnits) -> Build:
    for name, text in driver.files:
        (job.folder / name).write_bytes(as_bytes(text))
        (job.folder / name).chmod(0o644)
    units = (UNIT, *(unit for unit in job.units if unit != code.first_source))
    return build_units(replace(job, files=(*job.files, *driver.files), units=units))


def _of_the_program(built: Build) -> tuple[Diagnostic, ...]:
    """Its diagnostics, without those about the code. A build that failed keeps some reason."""
    own = tuple(each for each in built.diagnostics if each.file not in (UNIT, HEADER))
    if built.module or any(each.severity == "error" for each in own):
        return own
    return (Diagnostic("error", "the code of the cases cannot be added to it", is_certain=True),)


def _refused(errors: Sequence[Diagnostic], driver: Driver, pieces: Sequence[str], gaps: Gaps, job: Job) -> Gaps:
    """The code that these errors are in. One that is in no code may be in a macro or a header that some code uses."""
    refused: dict[str, Diagnostic] = {}
    for error in errors:
        if error.file == HEADER and (piece := driver.code_at.get(error.line or 0)):
            refused.setdefault(piece, error)
    if refused.keys() - gaps.refused.keys():
        return Gaps(refused=refused)
    left = [piece for piece in pieces if piece not in gaps.refused]
    macro = _DEFINE.match(line_text(job.files, errors[0].file, errors[0].line))
    suspects = [piece for piece in left if (macro[1] in names_in(piece) if macro else piece in driver.with_includes)]
    return Gaps(refused=dict.fromkeys(suspects or left, errors[0]))


def _missing(built: Build, code: Code, pieces: Sequence[str]) -> Gaps:
    if built.module:
        # One that the C library has too links without a word, but is the student's to write all the same.
        lacking = code.due & built.imports
        if "main" in code.due and "main" not in built.functions:
            lacking |= {"main"}
        return Gaps(tuple(sorted(lacking)))
    wanted = code.due.union(*map(names_in, pieces))
    undefined = {error.symbol for error in built.errors if _UNDEFINED.fullmatch(error.message)}
    # Code need not name the destructors and operators that it calls.
    is_wanted = (each in wanted or (pieces and plain_name(each) != each) for each in sorted(undefined))
    return Gaps(tuple(compress(sorted(undefined), is_wanted)))
