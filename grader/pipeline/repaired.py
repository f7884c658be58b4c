"""Grades the repaired copy of a program that does not build, and adds what came of that."""

from dataclasses import replace

from grader.checks.building.diagnose import NAME as BUILDING
from grader.checks.examine import Examination, diagnose
from grader.checks.repairs.locating import located
from grader.checks.runs import run_program
from grader.machine.subject import Subject
from grader.repair.mending import Mend
from grader.text import counted


def with_repaired_copy(examination: Examination, subject: Subject, mend: Mend, locates_faults: bool) -> Examination:
    """The verdict stays `no-build`. The copy's faults cost nothing more, unless the spec lets it keep some points."""
    with subject.edited(mend.sources, mend.flags) as copy:
        runs = run_program(copy)
        diagnosis = diagnose(copy, runs)
        of_copy = (located(copy, runs, diagnosis) if locates_faults and runs.is_built else diagnosis).in_words(copy)
        if of_copy.could_be_the_machines_fault:
            copy.require_sound_machine()
    first, *others = examination.words
    first = replace(first, hint=f"{first.hint} {_how_it_does(of_copy, len(mend.edits))}".strip())
    later = tuple(replace(words, message=f"once it builds, {words.message}") for words in of_copy.words)
    outcomes = [each for each in examination.outcomes if each.check == BUILDING]
    outcomes += [each for each in of_copy.outcomes if each.check != BUILDING]
    return Examination(tuple(outcomes), examination.causes + of_copy.causes, (first, *others, *later))


def _how_it_does(of_copy: Examination, edits: int) -> str:
    mended = "With this mended" if edits == 1 else f"With this and {counted(edits - 1, 'more such slip')} mended"
    if of_copy.verdict == "correct":
        return f"{mended}, the program builds and is right."
    cases = [outcome.status for outcome in of_copy.outcomes if outcome.case is not None]
    passes = f" and passes {cases.count('passed')} of {counted(len(cases), 'case')}" if cases else ""
    return f"{mended}, the program builds{passes}."
