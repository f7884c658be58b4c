"""Grades a class into an output folder, or remakes that folder's pages."""

import contextlib
import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.errors import GraderError
from grader.exports.grades import grades_csv
from grader.extensions import EXTENSIONS
from grader.intake.values import Download, Submission
from grader.machine.probe import Bench, open_bench
from grader.marks.in_force import InForce, overrides_in_force
from grader.marks.summary import file_name, summarise
from grader.marks.totals import most_possible
from grader.pipeline.grading import Grading
from grader.pipeline.hard_cases import hard_cases
from grader.pipeline.heading import engine_version, heading_of
from grader.pipeline.submission import detail_of, with_override
from grader.pipeline.work import examine_work, find_work
from grader.plan.assignment import Assignment
from grader.reports.pages import class_page, student_page
from grader.results.folder import Folder, commit, reading, refuse_foreign, writing
from grader.results.jsonfile import to_json
from grader.results.manifest import GRADES, INDEX, RESULTS, detail_name, file_digest, page_name, read_manifest
from grader.results.stored import FORMAT, Absent, Detail, Results, Summary
from grader.workers import run_tasks


@dataclass(frozen=True)
class Output:
    """Where a run writes, and how it goes about it."""

    path: Path
    overrides: Sequence[Path]
    inputs: Sequence[Path]
    """The other files that the run reads."""
    jobs: int
    on_done: Callable[[], object]


@dataclass(frozen=True)
class Published:
    results: Results
    kept: Sequence[Path]
    """Files of ours that the user had changed, under the names that they now have."""


def grade_class(grading: Grading, download: Download, output: Output) -> Published:
    assignment, heading = grading.assignment, heading_of(grading)
    files = [file_name(each.person.id) for each in download.submissions]
    refuse_foreign(output.path, files, [*output.inputs, *output.overrides])
    with writing(output.path) as folder:
        people = [*(each.person for each in download.submissions), *download.absent]
        most = most_possible(assignment.spec.max_score, heading)
        overrides = overrides_in_force(folder, output.overrides, people, most, assignment.spec)
        reusable = read_manifest(folder.path).files if grading.reuses_results else {}

        def grade(bench: Bench, submission: Submission) -> Summary:
            work = find_work(assignment.spec, submission)
            examined = [examine_work(grading, bench, each) for each in work]
            detail = detail_of(assignment, heading, submission, work, examined)
            detail = with_override(detail, overrides.by_id.get(submission.person.id), assignment)
            return _publish(folder, detail, reusable)

        summaries = run_tasks(
            download.submissions, grade, lambda: open_bench(grading.machine), output.jobs, output.on_done
        )
        if all(each.has_error for each in summaries) and (folder.path / RESULTS).exists():
            raise GraderError(f"nothing could be graded, so the earlier results are kept: {_first_error(summaries[0])}")
        results = Results(
            format=FORMAT,
            spec=assignment.spec.name,
            submissions=tuple(summaries),
            heading=heading,
            system=download.system,
            spec_file=os.path.relpath(assignment.spec.path.resolve(), output.path.resolve()),
            absent=tuple(Absent(person, overrides.by_id.get(person.id)) for person in download.absent),
            notices=download.notices,
            hard_cases=tuple(hard_cases(assignment, summaries)),
        )
        return _publish_class(folder, results, overrides)


def remake_reports(output: Output, assignment_of: Callable[[Results], Assignment]) -> Published:
    """Makes a folder's pages anew from its stored results. The spec is only loaded if an override needs it."""
    with reading(output.path) as folder:
        files = [each.file for each in folder.read_results().submissions]
    refuse_foreign(output.path, files, [*output.inputs, *output.overrides])
    with writing(output.path) as folder:
        earlier = folder.read_results()
        heading = replace(earlier.heading, made_by=engine_version())
        people = [*(each.person for each in earlier.submissions), *(each.person for each in earlier.absent)]
        most = most_possible(max((each.max_score for each in earlier.submissions), default=0), heading)
        overrides = overrides_in_force(folder, output.overrides, people, most)
        needs = (extension.needs_assignment(each) for extension in EXTENSIONS for each in overrides.by_id.values())
        assignment = assignment_of(earlier) if any(needs) else None

        def remake(_: None, summary: Summary) -> Summary:
            detail = replace(folder.read_detail(summary), heading=heading)
            return _publish(folder, with_override(detail, overrides.by_id.get(summary.id), assignment), {})

        summaries = run_tasks(earlier.submissions, remake, contextlib.nullcontext, output.jobs, output.on_done)
        absent = tuple(Absent(each.person, overrides.by_id.get(each.person.id)) for each in earlier.absent)
        results = replace(earlier, heading=heading, submissions=tuple(summaries), absent=absent)
        return _publish_class(folder, results, overrides)


def _first_error(summary: Summary) -> str:
    findings = (finding for program in summary.programs.values() for finding in program.findings)
    return next(finding.message for finding in findings if finding.verdict == "error")


def _publish(folder: Folder, detail: Detail, reusable: Mapping[str, str]) -> Summary:
    """Drafts one student's files. `reusable` has the digests of the earlier ones, if they may serve again."""
    summary = summarise(detail)
    drafted, page = folder.draft.detail(summary.file), folder.page(summary.file)
    drafted.write_bytes(to_json(detail))
    # A page is made from its detail alone, so an unchanged detail keeps its page.
    has_same_detail = reusable.get(detail_name(summary.file)) == file_digest(drafted)
    if has_same_detail and reusable.get(page_name(summary.file), "") == file_digest(page):
        shutil.copyfile(page, folder.draft.page(summary.file))
    else:
        folder.draft.page(summary.file).write_bytes(student_page(detail).encode())
    return summary


def _publish_class(folder: Folder, results: Results, overrides: InForce) -> Published:
    results = replace(
        results,
        overrides_file="",
        overrides_digest="",
        overrides_files=overrides.files,
        override_notices=overrides.notices,
    )
    draft = folder.draft.path
    (draft / RESULTS).write_bytes(to_json(results))
    (draft / GRADES).write_bytes(grades_csv(results))
    (draft / INDEX).write_bytes(class_page(results).encode())
    files = [each.file for each in results.submissions]
    return Published(results, commit(folder, files, tuple(each.path for each in overrides.files)))
