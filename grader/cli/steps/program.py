"""Examines one program of one submission, or recalls how that came out."""

import contextlib
import traceback
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from grader.cache import digest
from grader.cases.grading import Grading
from grader.cases.on_demand import open_expectations
from grader.checks.examine import Diagnosis, Examination, diagnose
from grader.checks.other_inputs import failed_samples
from grader.checks.runs import Runs, run_in_secret, run_program
from grader.checks.subject import Subject
from grader.cli.steps.contest import own_scores
from grader.errors import Fault
from grader.files import Files
from grader.run.jobs import open_job
from grader.run.machine import Bench
from grader.score.outcomes import Cause
from grader.spec.values import Program
from grader.text import shorten, visible
from grader.words import Words

_SEARCH_FAILED = "search-failed"


@dataclass(frozen=True)
class Examined:
    """What the cache keeps of one program. Points are applied afterwards."""

    examination: Examination = Examination()
    own_scores: dict[int, int] = field(default_factory=dict)
    """What the seeds of a claim in the contest score on it."""
    further_sources: Files = ()
    """Those that it turned out to need."""
    failed_samples: tuple[int, ...] = ()
    """Their places in the plan, if it passes its cases."""
    if_accepted: Examination | None = None
    """What it comes to if a marker accepts a repair that was borrowed from classmates."""


def examine_program(grading: Grading, bench: Bench, program: Program, sources: Files) -> Examined:
    key = digest(grading.assignment.digest, grading.machine.digest, program.name, sources, grading.locates_faults)
    known = grading.cache.get(key, Examined) if grading.cache else None
    if known and grading.reuses_results:
        return known
    try:
        examined = _examine_anew(grading, bench, program, sources)
    except Exception as error:  # whatever it is, it is no zero and it does not stop the class
        return Examined(_our_failure(error))
    is_whole = all(cause.id != _SEARCH_FAILED for cause in examined.examination.causes)
    if grading.cache and examined != known and is_whole:
        grading.cache.put(key, examined)
    return examined


def _examine_anew(grading: Grading, bench: Bench, program: Program, sources: Files) -> Examined:
    with _open_subject(grading, bench, program, sources) as subject:
        # With no cause there is nothing to show, so the hidden code need not have been kept apart.
        if (runs := run_in_secret(subject)) and not (diagnosis := diagnose(subject, runs)).causes:
            return Examined(diagnosis.in_words(subject), own_scores(subject, runs))
        runs = run_program(subject)
        examination = _examination_of(subject, runs, grading.locates_faults)
        if examination.could_be_the_machines_fault:
            subject.require_sound_machine()
        failed = tuple(subject.plan.samples.index(trial.case) for trial in failed_samples(runs))
        return Examined(examination, own_scores(subject, runs), failed_samples=failed)


def with_suggestion(
    grading: Grading, bench: Bench, program: Program, sources: Files, examined: Examined, classmates: Sequence[Files]
) -> Examined:
    """Looks for a repair in the right programs of classmates. That gives lines to look at, and changes no mark."""

    def search() -> Examined:
        from grader.repair.locating import suggested

        with _open_subject(grading, bench, program, sources) as subject:
            runs = run_program(subject)
            found = suggested(subject, runs, diagnose(subject, runs), classmates)
            if found is None:
                return examined
            as_it_is, if_accepted = (each.in_words(subject) for each in found)
        is_as_before = as_it_is.outcomes == examined.examination.outcomes  # its runs may differ by chance
        return replace(examined, examination=as_it_is, if_accepted=if_accepted) if is_as_before else examined

    key = digest(grading.assignment.digest, grading.machine.digest, program.name, sources, classmates)
    try:
        return grading.cache.remember(key, Examined, search) if grading.cache and grading.reuses_results else search()
    except Exception:  # the mark stands, and a low one is put before a person in any case
        return examined


@contextlib.contextmanager
def _open_subject(grading: Grading, bench: Bench, program: Program, sources: Files) -> Iterator[Subject]:
    with (
        open_job(bench.machine, program, sources) as job,
        open_expectations(grading.assignment, bench, program) as expectations,
    ):
        yield Subject(bench, grading.assignment, program, sources, job, expectations)


def _examination_of(subject: Subject, runs: Runs, locates_faults: bool) -> Examination:
    diagnosis = diagnose(subject, runs)
    try:
        return _with_repairs(subject, runs, diagnosis, locates_faults)
    except Exception as error:  # the mark stands without the search, and a person is asked whether it should
        look = f"the search for a repair failed ({_reason_for(error)}), so the mark may be too low"
        note = Words("the grader could not look for the faulty line", "This is no fault of the program.", look=look)
        return diagnosis.in_words(subject) + Examination(
            causes=(Cause(_SEARCH_FAILED, "correct", None),), words=(note,)
        )


def _with_repairs(subject: Subject, runs: Runs, diagnosis: Diagnosis, locates_faults: bool) -> Examination:
    """The search is only imported at need, since a right program should not wait for that."""
    if not runs.is_built:
        from grader.repair.unbuilt import examine_unbuilt

        return examine_unbuilt(subject, runs, diagnosis, locates_faults)
    if diagnosis.causes and locates_faults:
        from grader.repair.locating import located

        diagnosis = located(subject, runs, diagnosis)
    return diagnosis.in_words(subject)


def _reason_for(error: Exception) -> str:
    if isinstance(error, Fault):
        reason = error.message
    elif isinstance(error, OSError):
        reason = error.strerror or type(error).__name__
    else:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        reason = f"{type(error).__name__} in {frame.name}, line {frame.lineno}: {error}"
    return shorten(visible(reason), 300)


def _our_failure(error: Exception) -> Examination:
    message = f"the grader failed: {_reason_for(error)}"
    hint = (
        "This is no fault of the program, and it has no score yet. Grade it again; `grade doctor` checks the machine."
    )
    return Examination(causes=(Cause("grader-error", "error", None),), words=(Words(message, hint, look=message),))
