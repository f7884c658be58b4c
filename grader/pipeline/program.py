"""Examines one program of one submission, or recalls how that came out."""

import traceback
from dataclasses import dataclass, field, replace

from grader.cache import digest
from grader.checks.examine import Examination, diagnose
from grader.checks.runs import Runs, run_in_secret, run_program
from grader.errors import Fault
from grader.explain.words import Words
from grader.extensions import EXTENSIONS
from grader.machine.errands import open_errands
from grader.machine.jobs import open_job
from grader.machine.probe import Bench
from grader.machine.subject import Subject
from grader.model.on_demand import open_expectations
from grader.outcomes import Cause
from grader.pipeline.ahead import WorkAhead
from grader.pipeline.grading import Grading
from grader.repair.mending import find_mend
from grader.spec.values import Files, Program
from grader.text import shorten, visible


@dataclass(frozen=True)
class Examined:
    """What the cache keeps of one program. Points are applied afterwards."""

    examination: Examination = Examination()
    observed: dict[str, object] = field(default_factory=dict)
    """What each extension learned."""
    further_sources: Files = ()
    """Those that it turned out to need."""


def examine_program(grading: Grading, bench: Bench, program: Program, sources: Files) -> Examined:
    key = digest(grading.assignment.digest, grading.machine.digest, program.name, sources, grading.locates_faults)
    known = grading.cache.get(key, Examined) if grading.cache else None
    if known and grading.reuses_results:
        return known
    try:
        examined = _examine_anew(grading, bench, program, sources)
    except Exception as error:  # whatever it is, it is no zero and it does not stop the class
        return Examined(_our_failure(error))
    if grading.cache and examined != known:
        grading.cache.put(key, examined)
    return examined


def _examine_anew(grading: Grading, bench: Bench, program: Program, sources: Files) -> Examined:
    assignment = grading.assignment
    with (
        open_job(bench.machine, program, sources) as job,
        open_expectations(assignment, bench, program) as expectations,
        open_errands(grading.has_spare_cores) as errands,
    ):
        subject = Subject(bench, assignment, program, sources, job, expectations, errands=errands)
        # With no cause there is nothing to show, so the hidden code need not have been kept apart.
        if (runs := run_in_secret(subject)) and not (diagnosis := diagnose(subject, runs)).causes:
            return _examined(diagnosis.in_words(subject), subject, runs)
        works_ahead = grading.has_spare_cores and not program.has_code
        runs = run_program(subject, WorkAhead(subject, grading.locates_faults) if works_ahead else None)
        examine = _examine_built if runs.is_built else _examine_unbuilt
        examination = examine(subject, runs, grading.locates_faults)
        if examination.could_be_the_machines_fault:
            subject.require_sound_machine()
        return _examined(examination, subject, runs)


def _examine_built(subject: Subject, runs: Runs, locates_faults: bool) -> Examination:
    diagnosis = diagnose(subject, runs)
    if diagnosis.causes and locates_faults:
        from grader.checks.repairs.locating import located  # a right program need not wait for all that this imports

        diagnosis = located(subject, runs, diagnosis)
    return diagnosis.in_words(subject)


def _examine_unbuilt(subject: Subject, runs: Runs, locates_faults: bool) -> Examination:
    from grader.pipeline.repaired import with_repaired_copy

    mend = find_mend(subject, runs.judged)
    examination = diagnose(subject, replace(runs, mend=mend)).in_words(subject)
    return with_repaired_copy(examination, subject, mend, locates_faults) if mend.builds else examination


def _examined(examination: Examination, subject: Subject, runs: Runs) -> Examined:
    return Examined(examination, {extension.name: extension.observe(subject, runs) for extension in EXTENSIONS})


def _our_failure(error: Exception) -> Examination:
    if isinstance(error, Fault):
        reason = error.message
    elif isinstance(error, OSError):
        reason = error.strerror or type(error).__name__
    else:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        reason = f"{type(error).__name__} in {frame.name}, line {frame.lineno}: {error}"
    message = f"the grader failed: {shorten(visible(reason), 300)}"
    hint = (
        "This is no fault of the program, and it has no score yet. Grade it again; `grade doctor` checks the machine."
    )
    return Examination(causes=(Cause("grader-error", "error", None),), words=(Words(message, hint, look=message),))
