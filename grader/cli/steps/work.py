"""Divides a student's files among the programs of the spec."""

from dataclasses import dataclass, replace

from grader.cases.grading import Grading
from grader.checks import handed_in
from grader.checks.examine import Examination, explained
from grader.cli.steps.program import Examined, examine_program
from grader.files import Files
from grader.intake.projects import project_of
from grader.intake.sources import Pick, pick_sources
from grader.intake.values import File, Submission
from grader.run.machine import Bench
from grader.spec.values import Program, Spec
from grader.words import Setting


@dataclass(frozen=True)
class Work:
    """One program of a submission, ready to be examined unless a source is lacking."""

    program: Program
    picks: tuple[Pick, ...]
    sources: Files
    paths: dict[str, str]
    """Where each source stands among the files that were handed in."""
    handed_in: Examination
    """What there is to say about the choice of those files."""
    own_headers: Files = ()
    """The student's changed copies of supplied headers."""


def find_work(spec: Spec, submission: Submission) -> list[Work]:
    picks = pick_sources(spec, submission.files)
    projects = [project_of(program, picks, submission.files) for program in spec.programs]
    used_names = {pick.file.name for project in projects for pick in project.picks if pick.file}
    spare = [file for file in submission.files if file.name not in used_names]
    notes = handed_in.notes_on(spare)
    work = []
    for program, project in zip(spec.programs, projects, strict=True):
        sources = _texts(project.files)
        causes = [cause for pick in project.picks for cause in handed_in.diagnose(pick, spare)]
        if sources:
            causes, notes = [*causes, *notes], []
        examination = explained(handed_in.judge(project.picks), causes, Setting(spec, program, sources))
        paths = {name: file.path for name, file in (project.own_headers | project.files).items()}
        work.append(Work(program, project.picks, sources, paths, examination, _texts(project.own_headers)))
    return work


def _texts(files: dict[str, File]) -> Files:
    return tuple((name, file.text) for name, file in files.items() if file.text is not None)


def examine_work(grading: Grading, bench: Bench, work: Work) -> Examined:
    """A supplied header wins over the student's copy, unless the program only builds with that."""
    if work.handed_in.verdict != "correct":
        return Examined()
    # The work may have been found before the model completed the spec.
    program = next(each for each in grading.assignment.spec.programs if each.name == work.program.name)
    examined = examine_program(grading, bench, program, work.sources)
    if examined.examination.verdict != "no-build" or not work.own_headers:
        return examined
    sources = (*work.sources, *work.own_headers)
    with_own = examine_program(grading, bench, program, sources)
    if with_own.examination.verdict == "no-build":
        return examined
    setting = Setting(grading.assignment.spec, program, sources)
    note = explained((), [handed_in.own_header_note(list(dict(work.own_headers)))], setting)
    return replace(with_own, examination=with_own.examination + note, further_sources=work.own_headers)
