"""Grades one student's own folder, archive or file, its programs side by side."""

import unicodedata
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.cases.grading import Grading
from grader.checks.examine import all_checks
from grader.cli.steps.heading import heading_of
from grader.cli.steps.submission import detail_of
from grader.cli.steps.work import Work, examine_work, find_work
from grader.errors import InputError
from grader.intake.download import read_own_work
from grader.intake.sources import pick_sources
from grader.intake.tree import archive_stem
from grader.intake.values import File, Submission
from grader.lang.suffixes import has_any_sources, is_unit, stem_of
from grader.marks.stored import Detail
from grader.run.machine import open_bench
from grader.spec.values import Program, Spec
from grader.workers import run_tasks, usable_cores


def own_work(spec: Spec, path: Path) -> tuple[Submission, list[Work]]:
    """The submission at this path, and its programs. With a single source, those beside it are only includes."""
    submission = read_own_work(path)
    if path.is_dir() or archive_stem(path.name) is not None:
        return submission, find_work(spec, submission)
    named = [file for file in submission.files if file.path == unicodedata.normalize("NFC", path.name)]
    stands_for = _sources_among(spec, named)
    if not stands_for and is_unit(path.name) and (freely_named := _with_any_sources(spec)):
        return submission, [work for work in find_work(spec, submission) if work.program in freely_named]
    if not stands_for and named and is_unit(path.name) and len(spec.programs) == 1:  # any name will do
        only_source = spec.programs[0].sources[0]
        stands_for = {only_source}
        named = [replace(named[0], path=stem_of(only_source) + path.suffix)]
    programs = [program for program in spec.programs if stands_for & set(program.sources)]
    if not programs:
        raise InputError(f"{path} is not part of this assignment, whose files are {source_names(spec)}")
    no_rivals = [file for file in submission.files if not stands_for & _sources_among(spec, [file])]
    submission = replace(submission, files=(*named, *no_rivals))
    return submission, [work for work in find_work(spec, submission) if work.program in programs]


def source_names(spec: Spec) -> str:
    return ", ".join(source for program in spec.programs for source in program.sources)


def check_work(grading: Grading, submission: Submission, work: list[Work]) -> Detail:
    all_checks()  # or each worker would import them
    jobs = usable_cores() + 1  # with so few programs, sharing a core beats waiting for one
    examined = run_tasks(work, partial(examine_work, grading), partial(open_bench, grading.machine), jobs)
    return detail_of(grading.assignment, heading_of(grading), submission, work, examined)


def _with_any_sources(spec: Spec) -> list[Program]:
    return [program for program in spec.programs if has_any_sources(program.sources)]


def _sources_among(spec: Spec, files: list[File]) -> set[str]:
    return {source for source, pick in pick_sources(spec, files).items() if pick.file}
