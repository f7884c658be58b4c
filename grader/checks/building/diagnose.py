"""From the compiler's messages to causes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.files import Files, Place
from grader.lang.complaints import ANY_ERROR, ONLY_INLINE, Complaint, complaint_of, known_warnings
from grader.lang.diagnostics import Diagnostic
from grader.lang.misreading import document_among, misread_in
from grader.lang.outline import outline_of
from grader.lang.scanning import only_line
from grader.run.compile import Build
from grader.score.outcomes import Cause, Loss, Outcome, passed_if

NAME = "building"

GUESSED = ("missing-semicolon", "missing-brace")
"""The compiler asks for these marks after all sorts of slips, so they are only named when adding one helps."""
_ABOUT_MEMORY = ("address-needed", "format-code")
_MOST_WARNINGS = 3


@dataclass(frozen=True)
class Gathered:
    built: Build
    sources: Files


@dataclass(frozen=True)
class BuildFault:
    id: str
    evidence: Evidence
    place: Place | None


def gather(subject: Subject, runs: Runs) -> Gathered:
    return Gathered(runs.judged, subject.sources)


def judge(gathered: Gathered) -> list[Outcome]:
    return [Outcome(NAME, "build", passed_if(gathered.built.module is not None))]


def diagnose(gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    if gathered.built.module is None:
        return [*earlier, _failure(gathered.built.errors[0], gathered.sources)]
    return [*earlier, *map(_note, known_warnings(gathered.built.diagnostics)[:_MOST_WARNINGS])]


def _failure(error: Diagnostic, sources: Files) -> Cause:
    fault = first_fault(error, sources)
    if fault.id in GUESSED:
        fault = BuildFault(ANY_ERROR.kind, Complaint(ANY_ERROR, "", error), fault.place)
    return Cause(fault.id, "no-build", fault.evidence, (Loss(NAME, "build", 1),), place=fault.place)


def _note(warning: Complaint) -> Cause:
    topics = ("memory",) if warning.kind in _ABOUT_MEMORY else ()
    return Cause("warning", "correct", warning, topics=topics, place=_place(warning.diagnostic))


def first_fault(error: Diagnostic, sources: Files) -> BuildFault:
    if document := document_among(sources):
        return BuildFault("not-c-source", document, None)
    if misread := misread_in(sources, error):
        return BuildFault(misread.kind, misread, misread.place)
    complaint = complaint_of(error)
    if complaint.kind == "undefined-function":  # the linker names no line
        for file, text in sources:
            if (definition := outline_of(text).functions.get(complaint.name)) and definition.has("inline"):
                return BuildFault(ONLY_INLINE.kind, replace(complaint, known=ONLY_INLINE), (file, definition.name.line))
        return BuildFault(complaint.kind, complaint, only_line(sources, rf"(?<!\w){re.escape(complaint.name)}\s*\("))
    return BuildFault(complaint.kind, complaint, _place(error))


def _place(diagnostic: Diagnostic) -> Place | None:
    return (diagnostic.file, diagnostic.line) if diagnostic.file and diagnostic.line else None
