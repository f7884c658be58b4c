"""From the compiler's messages, and from the edits that mend them, to causes.

A failed build earns nothing, unless a repaired copy builds and the spec lets that keep some of its points.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.build.compile import Build
from grader.build.complaints import Complaint, complaint_of, known_warnings
from grader.build.diagnostics import Diagnostic
from grader.checks.building.misreading import Misread, NotSource, document_among, misread_in
from grader.checks.runs import Runs
from grader.ctext.scanning import only_line
from grader.machine.subject import Subject
from grader.outcomes import Cause, Loss, Outcome, Place, passed_if
from grader.repair.mending import Mend
from grader.spec.values import Files

NAME = "building"
REPAIRED = "repaired"
"""The topic of a build that a repair mends."""

_GUESSED = ("missing-semicolon", "missing-brace")
"""The compiler asks for these marks after all sorts of slips, so they are only named when adding one helps."""
_ABOUT_MEMORY = ("address-needed", "format-code")
_MOST_WARNINGS = 3


@dataclass(frozen=True)
class Gathered:
    built: Build
    sources: Files
    mend: Mend | None = None


@dataclass(frozen=True)
class Mended:
    """Edits that took the compiler past its first error. The first one is the cause."""

    mend: Mend
    error: Diagnostic
    told_as: object = None
    """Other evidence for that same cause, whose words say more."""


@dataclass(frozen=True)
class _Fault:
    id: str
    evidence: object
    place: Place | None


def gather(subject: Subject, runs: Runs) -> Gathered:
    return Gathered(runs.judged, subject.sources, runs.mend)


def judge(gathered: Gathered) -> list[Outcome]:
    return [Outcome(NAME, "build", passed_if(gathered.built.module is not None))]


def diagnose(gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    if gathered.built.module is None:
        return [*earlier, _failure(gathered)]
    return [*earlier, *map(_note, known_warnings(gathered.built.diagnostics)[:_MOST_WARNINGS])]


def _failure(gathered: Gathered) -> Cause:
    error, mend = gathered.built.errors[0], gathered.mend
    fault = _first_fault(error, gathered.sources)
    is_in_the_text = isinstance(fault.evidence, Misread | NotSource)
    if mend and mend.edits and (mend.builds or not is_in_the_text):
        fault = _as_mended(fault, mend, error)
    elif fault.id in _GUESSED:
        fault = _Fault("compile-error", Complaint("compile-error", "", error), fault.place)
    if mend and mend.builds:
        losses = (Loss(NAME, "build"),)
        return Cause(fault.id, "no-build", fault.evidence, losses, (REPAIRED,), basis="repair", place=fault.place)
    return Cause(fault.id, "no-build", fault.evidence, (Loss(NAME, "build", 1),), place=fault.place)


def _as_mended(fault: _Fault, mend: Mend, error: Diagnostic) -> _Fault:
    """The first edit gives the place, and the name too where the compiler's message did not."""
    first = mend.edits[0]
    is_the_same_misreading = fault.id == first.kind and isinstance(fault.evidence, Misread)
    told_as = fault.evidence if is_the_same_misreading or first.kind == "windows-only" else None
    id = first.kind if fault.id in (*_GUESSED, "compile-error") else fault.id
    return _Fault(id, Mended(mend, error, told_as), first.place)


def _note(warning: Complaint) -> Cause:
    topics = ("memory",) if warning.kind in _ABOUT_MEMORY else ()
    return Cause("warning", "correct", warning, topics=topics, place=_place(warning.diagnostic))


def _first_fault(error: Diagnostic, sources: Files) -> _Fault:
    if document := document_among(sources):
        return _Fault("not-c-source", document, None)
    if misread := misread_in(sources, error):
        return _Fault(misread.kind, misread, misread.place)
    complaint = complaint_of(error)
    if complaint.kind == "undefined-function":  # the linker names no line
        return _Fault(complaint.kind, complaint, only_line(sources, rf"\b{re.escape(complaint.name)}\s*\("))
    return _Fault(complaint.kind, complaint, _place(error))


def _place(diagnostic: Diagnostic) -> Place | None:
    return (diagnostic.file, diagnostic.line) if diagnostic.file and diagnostic.line else None
