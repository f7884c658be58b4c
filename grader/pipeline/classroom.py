"""Grades a class into an output folder, or remakes that folder's pages."""

import contextlib
import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from grader.checks.examine import all_checks
from grader.errors import GraderError
from grader.exports.grades import grades_csv
from grader.intake.values import Download, Submission
from grader.machine.probe import Bench, open_bench
from grader.marks.changes import changes_between
from grader.marks.in_force import InForce, Named, earlier_results, in_force, is_another_assignment
from grader.marks.late import notices_on_times
from grader.marks.summary import file_name, summarise
from grader.marks.totals import most_possible
from grader.pipeline.grading import Grading
from grader.pipeline.hard_cases import hard_cases
from grader.pipeline.heading import heading_of, with_rules_for_marking
from grader.pipeline.spec_of_results import SpecOfResults
from grader.pipeline.submission import detail_of
from grader.pipeline.work import examine_work, find_work
from grader.reports.pages import class_page, load_templates, student_page
from grader.results.folder import Folder, commit, reading, refuse_foreign, writing
from grader.results.jsonfile import to_json
from grader.results.manifest import GRADES, INDEX, RESULTS, detail_name, file_digest, page_name, read_manifest
from grader.results.stored import FORMAT, Absent, Detail, Results, Summary
from grader.spec.values import Spec
from grader.workers import run_tasks


@dataclass(frozen=True)
class Output:
    """Where a run writes, and how it goes about it."""

    path: Path
    named: Named
    inputs: Sequence[Path]
    """The other files that the run reads."""
    jobs: int
    on_done: Callable[[], object]

    @property
    def all_inputs(self) -> list[Path]:
        return [*self.inputs, *self.named.overrides, *self.named.tables]


@dataclass(frozen=True)
class Published:
    results: Results
    kept: Sequence[Path]
    """Files of ours that the user had changed, under the names that they now have."""
    follows_a_run: bool


def grade_class(grading: Grading, download: Download, output: Output, due: datetime | None = None) -> Published:
    assignment = grading.assignment
    files = [file_name(each.person.id) for each in download.submissions]
    refuse_foreign(output.path, files, output.all_inputs)
    with writing(output.path) as folder:
        earlier = earlier_results(folder)
        is_regrade = earlier is not None and not is_another_assignment(earlier, assignment.spec, folder.path.resolve())
        given_due = due.isoformat(" ") if due else ""
        if earlier and is_regrade and assignment.spec.late:  # a forgotten --due must not undo the penalties
            given_due = given_due or earlier.given_due
        heading = with_rules_for_marking(heading_of(grading), assignment.spec, given_due)
        people = [*(each.person for each in download.submissions), *download.absent]
        most = most_possible(assignment.spec.max_score, heading)
        by_hand = in_force(folder, earlier, output.named, people, most, heading.rubric, assignment.spec)
        reusable = read_manifest(folder.path).files if grading.reuses_results else {}

        def grade(bench: Bench, submission: Submission) -> Summary:
            work = find_work(assignment.spec, submission)
            examined = [examine_work(grading, bench, each) for each in work]
            detail = detail_of(assignment, heading, submission, work, examined)
            return _publish(folder, by_hand.applied_to(detail, assignment), reusable)

        summaries = run_tasks(
            download.submissions,
            grade,
            lambda: open_bench(grading.machine),
            output.jobs,
            output.on_done,
            _load_ahead,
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
            absent=tuple(Absent(person, by_hand.overrides.get(person.id)) for person in download.absent),
            notices=(*download.notices, *(() if due else _on_remembered_deadline(given_due, assignment.spec))),
            hard_cases=tuple(hard_cases(assignment, summaries)),
            given_due=given_due,
        )
        return _publish_class(folder, results, by_hand, earlier if is_regrade else None)


def _on_remembered_deadline(given_due: str, spec: Spec) -> list[str]:
    """Without this, a later change of the spec's deadline would seem to be ignored."""
    if not (given_due and spec.late and spec.late.due) or spec.late.due == given_due:
        return []
    return [f"The deadline is {given_due}, from an earlier --due, and not the spec's. Give --due again to change it."]


def remake_reports(output: Output, spec_name: str | None = None) -> Published:
    """Makes a folder's pages anew from its stored results. `spec_name` is for a spec that has moved."""
    with reading(output.path) as folder:
        files = [each.file for each in folder.read_results().submissions]
    refuse_foreign(output.path, files, output.all_inputs)
    with writing(output.path) as folder:
        earlier = folder.read_results()
        source = SpecOfResults(earlier, folder.path, spec_name)
        heading = source.heading_now()
        most = most_possible(max((each.max_score for each in earlier.submissions), default=0), heading)
        by_hand = in_force(folder, earlier, output.named, earlier.people, most, heading.rubric)
        assignment = source.assignment if by_hand.needs_assignment else None

        def remake(_: None, summary: Summary) -> Summary:
            detail = replace(folder.read_detail(summary), heading=heading)
            return _publish(folder, by_hand.applied_to(detail, assignment), {})

        summaries = run_tasks(earlier.submissions, remake, contextlib.nullcontext, output.jobs, output.on_done)
        absent = tuple(Absent(each.person, by_hand.overrides.get(each.person.id)) for each in earlier.absent)
        results = replace(earlier, heading=heading, submissions=tuple(summaries), absent=absent)
        return _publish_class(folder, results, replace(by_hand, notices=(*source.notices, *by_hand.notices)), earlier)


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


def _publish_class(folder: Folder, results: Results, by_hand: InForce, earlier: Results | None) -> Published:
    results = replace(
        results,
        overrides_file="",
        overrides_digest="",
        overrides_files=by_hand.overrides_files,
        adjustment_tables=by_hand.tables,
        override_notices=(*by_hand.notices, *_not_applied(results, by_hand), *notices_on_times(results)),
        changes=changes_between(earlier, results) if earlier else (),
    )
    draft = folder.draft.path
    (draft / RESULTS).write_bytes(to_json(results))
    (draft / GRADES).write_bytes(grades_csv(results))
    (draft / INDEX).write_bytes(class_page(results).encode())
    return Published(results, commit(folder, results), follows_a_run=earlier is not None)


def _not_applied(results: Results, by_hand: InForce) -> list[str]:
    return [
        f"{each.person.name or each.person.id} handed in nothing, so has no score to adjust. An override gives one."
        for each in results.absent
        if any(row.is_told for row in by_hand.adjustments.get(each.person.id, ()))
    ]


def _load_ahead() -> None:
    """What is needed once the first program has run."""
    all_checks()
    load_templates()
