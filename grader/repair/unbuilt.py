"""Examines a program that does not build: which edits make it build, and how the copy with them does."""

from collections.abc import Sequence
from dataclasses import replace

from grader.checks.building.diagnose import GUESSED, first_fault
from grader.checks.building.diagnose import NAME as BUILDING
from grader.checks.examine import Diagnosis, Examination, diagnose
from grader.checks.runs import Runs, run_program
from grader.checks.subject import Subject
from grader.lang.complaints import ANY_ERROR
from grader.lang.diagnostics import Diagnostic
from grader.lang.misreading import Misread, NotSource
from grader.repair.build_words import Mended
from grader.repair.edits import Edit
from grader.repair.locating import located
from grader.repair.mending import Mend, find_mend
from grader.run.compile import other_that_accepts
from grader.score.outcomes import Cause
from grader.score.prices import as_repaired_build
from grader.text import counted


def examine_unbuilt(subject: Subject, runs: Runs, diagnosis: Diagnosis, locates_faults: bool) -> Examination:
    mend, error = find_mend(subject, runs.judged), runs.judged.errors[0]
    causes = [
        _as_mended(each, mend, error, subject) if each.verdict == "no-build" else each for each in diagnosis.causes
    ]
    examination = replace(diagnosis, causes=causes).in_words(subject)
    if error.line is not None and not subject.assignment.spec.compiler:
        examination = _with_other_compiler(examination, other_that_accepts(subject.builder, subject.job))
    return _with_repaired_copy(examination, subject, mend, locates_faults) if mend.builds else examination


def _with_other_compiler(examination: Examination, name: str) -> Examination:
    if not name:
        return examination
    first, *others = examination.words
    hint = f"{first.hint} {name} accepts this, but the compiler that grades it does not.".strip()
    look = f"it does not compile, but {name} accepts it. If the course uses that, write `compiler: {name}` in the spec"
    return replace(examination, words=(replace(first, hint=hint, look=look), *others))


def _as_mended(cause: Cause, mend: Mend, error: Diagnostic, subject: Subject) -> Cause:
    """The first edit gives the place, and the name too where the compiler's message did not."""
    fault = first_fault(error, subject.sources)
    is_in_the_text = isinstance(fault.evidence, Misread | NotSource)
    if not mend.edits or (is_in_the_text and not mend.builds):
        return cause
    first = mend.edits[0]
    is_the_same_misreading = fault.id == first.kind and isinstance(fault.evidence, Misread)
    told_as = fault.evidence if is_the_same_misreading or first.kind == "windows-only" else None
    id = first.kind if fault.id in (*GUESSED, ANY_ERROR.kind) else fault.id
    cause = replace(cause, id=id, evidence=Mended(mend, error, told_as), place=first.place)
    return as_repaired_build(cause) if mend.builds else cause


def _with_repaired_copy(examination: Examination, subject: Subject, mend: Mend, locates_faults: bool) -> Examination:
    """The verdict stays `no-build`. The copy's faults cost nothing more, unless the spec lets it keep some points."""
    with subject.edited(mend.sources, mend.flags) as copy:
        runs = run_program(copy)
        diagnosis = diagnose(copy, runs)
        of_copy = (located(copy, runs, diagnosis) if locates_faults and runs.is_built else diagnosis).in_words(copy)
        if of_copy.could_be_the_machines_fault:
            copy.require_sound_machine()
    first, *others = examination.words
    first = replace(first, hint=f"{first.hint} {_how_it_does(of_copy, mend.edits)}".strip())
    later = tuple(replace(words, message=f"once it builds, {words.message}") for words in of_copy.words)
    outcomes = [each for each in examination.outcomes if each.check == BUILDING]
    outcomes += [each for each in of_copy.outcomes if each.check != BUILDING]
    return Examination(tuple(outcomes), examination.causes + of_copy.causes, (first, *others, *later))


def _how_it_does(of_copy: Examination, edits: Sequence[Edit]) -> str:
    further = len(edits) - 1
    this = "this" if len(edits[0].changes) < 2 or edits[0].kind != "misspelt-name" else "each use of that name"
    mended = f"With {this} and {counted(further, 'more such slip')} mended" if further else f"With {this} mended"
    if of_copy.verdict == "correct":
        return f"{mended}, the program builds and is right."
    cases = [outcome.status for outcome in of_copy.outcomes if outcome.case is not None]
    passes = f" and passes {cases.count('passed')} of {counted(len(cases), 'case')}" if cases else ""
    return f"{mended}, the program builds{passes}."
