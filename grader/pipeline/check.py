"""Grades one submission, its programs side by side."""

import unicodedata
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.errors import InputError
from grader.intake.download import read_own_work
from grader.intake.sources import pick_sources
from grader.intake.tree import archive_stem
from grader.intake.values import Submission
from grader.pipeline.grading import Grading
from grader.pipeline.machine import open_bench
from grader.pipeline.pool import run_tasks, usable_cores
from grader.pipeline.submission import Work, detail_of, examine_work, find_work, heading_of
from grader.results.stored import Detail
from grader.spec.values import Spec


def own_work(spec: Spec, path: Path) -> tuple[Submission, list[Work]]:
    """A single C file is checked alone; the files beside it are only there to be included."""
    submission = read_own_work(path)
    if path.is_dir() or archive_stem(path.name) is not None:
        return submission, find_work(spec, submission)
    named = [file for file in submission.files if file.path == unicodedata.normalize("NFC", path.name)]
    stands_for = {source for source, pick in pick_sources(spec, named).items() if pick.file}
    if not stands_for and len(spec.programs) == 1 and named and path.suffix == ".c":
        stands_for, named = ({spec.programs[0].sources[0]}, [replace(named[0], path=spec.programs[0].sources[0])])
    programs = tuple(program for program in spec.programs if stands_for & set(program.sources))
    if not programs:
        raise InputError(f"{path} is not part of this assignment, whose files are {source_names(spec)}")
    rest = [file for file in submission.files if not any(pick_sources(spec, [file])[each].file for each in stands_for)]
    submission = replace(submission, files=(*named, *rest))
    return submission, [work for work in find_work(spec, submission) if work.program in programs]


def source_names(spec: Spec) -> str:
    return ", ".join(source for program in spec.programs for source in program.sources)


def check_work(grading: Grading, submission: Submission, work: list[Work]) -> Detail:
    assignment = grading.assignment
    # One more job than cores: with so few programs, sharing a core beats waiting for one.
    examined = run_tasks(work, partial(examine_work, grading), lambda: open_bench(grading.machine), usable_cores() + 1)
    spec = replace(assignment.spec, programs=tuple(each.program for each in work))
    return detail_of(replace(assignment, spec=spec), heading_of(grading), submission, work, examined)
