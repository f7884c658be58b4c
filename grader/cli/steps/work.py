"""Divides a student's files among the programs of the spec."""

from dataclasses import dataclass, replace

from grader.cases.grading import Grading
from grader.checks import handed_in
from grader.checks.examine import Examination, explained
from grader.cli.steps.program import Examined, examine_program
from grader.files import Files
from grader.intake.projects import project_of
from grader.intake.sources import Pick, is_the_courses, pick_sources
from grader.intake.values import File, Submission
from grader.run.machine import Bench
from grader.spec.values import Program, Spec
from grader.words import Setting


@dataclass(frozen=True)
class Work:
    """One program of a submission, ready to be examined."""

    program: Program
    picks: tuple[Pick, ...]
    sources: Files
    paths: dict[str, str]
    """Where each source stands among the files that were handed in."""
    handed_in: Examination
    """What there is to say about the choice of those files."""
    own_headers: Files = ()
    """The student's changed copies of supplied headers."""
    if_it_builds: Examination | None = None
    """What is said in place of `handed_in` if sources are missing, and it builds without them."""


def find_work(spec: Spec, submission: Submission) -> list[Work]:
    picks = pick_sources(spec, submission.files)
    projects = [project_of(program, picks, submission.files) for program in spec.programs]
    used_names = {pick.file.name for project in projects for pick in project.picks if pick.file}
    spare = [file for file in submission.files if file.name not in used_names and not is_the_courses(file, spec)]
    notes = handed_in.notes_on(spare)
    work = []
    for program, project in zip(spec.programs, projects, strict=True):
        sources = _texts(project.files)
        causes = [cause for pick in project.picks for cause in handed_in.diagnose(pick, spare, program.languages)]
        if sources:
            causes, notes = [*causes, *notes], []
        setting = Setting(spec, program, sources)
        examination = explained(handed_in.judge(project.picks), causes, setting)
        notes_only = handed_in.as_notes(causes, sources)
        if_it_builds = explained((), notes_only, setting) if notes_only else None
        paths = {name: file.path for name, file in (project.own_headers | project.files).items()}
        work.append(
            Work(program, project.picks, sources, paths, examination, _texts(project.own_headers), if_it_builds)
        )
    return work


def _texts(files: dict[str, File]) -> Files:
    return tuple((name, file.text) for name, file in files.items() if file.text is not None)


def examine_work(grading: Grading, bench: Bench, work: Work) -> Examined:
    if work.handed_in.verdict == "correct":
        return _with_the_better_headers(grading, bench, work)
    if work.if_it_builds is None:
        return Examined()
    examined = _with_the_better_headers(grading, bench, work)
    return Examined() if examined.examination.verdict == "no-build" else examined


def as_examined(work: Work, examined: Examined) -> Work:
    """The work with the sources that it turned out to need, and without a loss for those that it did not."""
    was_examined = examined.examination != Examination()
    handed = work.if_it_builds if work.if_it_builds and was_examined else work.handed_in
    return replace(work, sources=work.sources + examined.further_sources, handed_in=handed)


def _with_the_better_headers(grading: Grading, bench: Bench, work: Work) -> Examined:
    """A supplied header wins over the student's changed copy, unless the program only builds or passes with that."""
    # The work may have been found before the model completed the spec.
    program = next(each for each in grading.assignment.spec.programs if each.name == work.program.name)
    examined = examine_program(grading, bench, program, work.sources)
    verdict = examined.examination.verdict
    if verdict not in ("no-build", "wrong") or not work.own_headers:
        return examined
    sources = (*work.sources, *work.own_headers)
    with_own = examine_program(grading, bench, program, sources)
    if with_own.examination.verdict in ("no-build", verdict):
        return examined
    setting = Setting(grading.assignment.spec, program, sources)
    note = explained((), [handed_in.own_header_note(list(dict(work.own_headers)))], setting)
    return replace(with_own, examination=with_own.examination + note, further_sources=work.own_headers)
