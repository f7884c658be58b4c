"""Divides a student's files among the programs of the spec."""

from dataclasses import dataclass

from grader.checks import handed_in
from grader.checks.examine import Examination, explained
from grader.explain.words import Setting
from grader.intake.includes import included_files
from grader.intake.sources import Pick, pick_sources
from grader.intake.values import Submission
from grader.machine.probe import Bench
from grader.pipeline.grading import Grading
from grader.pipeline.program import Examined, examine_program
from grader.spec.values import Files, Program, Spec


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


def find_work(spec: Spec, submission: Submission) -> list[Work]:
    picks_by_source = pick_sources(spec, submission.files)
    used_names = {pick.file.name for pick in picks_by_source.values() if pick.file}
    spare = [file for file in submission.files if file.name not in used_names]
    work = []
    for program in spec.programs:
        picks = tuple(picks_by_source[source] for source in program.sources)
        files = {pick.source: pick.file for pick in picks if pick.file}
        files |= {each.name: each.file for each in included_files(program, list(files.values()), submission.files)}
        sources = tuple((name, file.text) for name, file in files.items() if file.text is not None)
        causes = [cause for pick in picks for cause in handed_in.diagnose(pick, spare)]
        examination = explained(handed_in.judge(picks), causes, Setting(spec, program, sources))
        work.append(Work(program, picks, sources, {name: file.path for name, file in files.items()}, examination))
    return work


def examine_work(grading: Grading, bench: Bench, work: Work) -> Examined:
    if work.handed_in.verdict != "correct":
        return Examined()
    return examine_program(grading, bench, work.program, work.sources)
