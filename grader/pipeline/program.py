"""Grades one program of one submission, or recalls how that came out."""

import traceback
from dataclasses import dataclass

from grader.build.compile import Build, Job
from grader.cache import digest
from grader.errors import Fault
from grader.explain.bonus import claim_case, opening_claim
from grader.explain.finding import Finding, verdict_of
from grader.explain.program import explain_program
from grader.intake.includes import with_local_includes
from grader.judge.compare import Standard, Trial
from grader.pipeline.examine import examine
from grader.pipeline.grading import Grading
from grader.pipeline.machine import Bench
from grader.pipeline.subject import Subject
from grader.plan.assignment import Assignment
from grader.record.recording import RUNAWAYS
from grader.sandbox.scratch import work_folder
from grader.spec.values import Files, Program
from grader.text import shorten, visible


@dataclass(frozen=True)
class Examined:
    """Findings that are not priced yet."""

    findings: tuple[Finding, ...]
    passed: tuple[tuple[bool, bool], ...] = ()
    """For each case, whether it is hidden and whether it was passed."""
    own_count: int | None = None


def grade_program(grading: Grading, bench: Bench, program: Program, sources: Files) -> Examined:
    key = digest(grading.assignment.digest, grading.machine.digest, program.name, sources)
    known = grading.cache.get(key, Examined) if grading.cache else None
    if known and grading.reuses_results:
        return known
    try:
        examined = _examine(grading.assignment, bench, program, sources)
    except Exception as error:  # whatever it is, it is no zero and it does not stop the class
        return Examined((failure(error),))
    if grading.cache and examined != known:
        grading.cache.put(key, examined)
    return examined


def failure(error: Exception) -> Finding:
    if isinstance(error, Fault):
        reason = error.message
    elif isinstance(error, OSError):
        reason = error.strerror or type(error).__name__
    else:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        reason = f"{type(error).__name__} in {frame.name}, line {frame.lineno}: {error}"
    reason = shorten(visible(reason), 300)
    hint = (
        "This is no fault of the program, and it has no score yet. Grade it again; `grade doctor` checks the machine."
    )
    return Finding("grader-error", "error", f"the grader failed: {reason}", hint, look=f"the grader failed: {reason}")


def _examine(assignment: Assignment, bench: Bench, program: Program, sources: Files) -> Examined:
    files = (*program.supplied, *with_local_includes(sources, program.supplied))
    units = tuple(name for name in (*program.sources, *dict(program.supplied)) if name.endswith(".c"))
    with work_folder(bench.machine.scratch, bench.machine.sandbox, files) as folder:
        job = Job(folder, files, units, program.flags, any(not function.draws for function in program.functions))
        subject = Subject(bench, assignment.spec, program, job)
        evidence, judged = examine(assignment, subject, sources)
        findings = explain_program(assignment, evidence)
        if verdict_of(findings) in ("wrong", "memory", "contract"):
            subject.require_sound_machine()
        runs_away = any(trial.recording.ending in RUNAWAYS for trial in evidence.trials)
        own_count = None
        if evidence.trials and not runs_away:
            own_count = _own_count(assignment, subject, judged, evidence.trials[0].standard, sources[0][1])
    good = {trial.case for trial in evidence.trials if trial.match != "wrong"}
    passed = tuple((case.hidden, case in good) for case in assignment.plans[program.name].cases)
    return Examined(findings, passed, own_count)


def _own_count(assignment: Assignment, subject: Subject, built: Build, standard: Standard, source: str) -> int | None:
    """What the claimed seed scores on the student's own program."""
    bonus, contest = assignment.spec.bonus, assignment.reference.contest
    if not (bonus and contest and bonus.program == subject.program.name):
        return None
    claim = opening_claim(contest, source)[0]
    if claim is None or claim.seed is None:
        return None
    case = claim_case(assignment, claim.seed, max(claim.count or 0, contest.count(claim.seed)) + 1)
    if case is None:
        return None
    facts = Trial(case, subject.record(built, case), standard).actual_reading.facts
    return contest.count_printed([fact.label for fact in facts if fact.label])
