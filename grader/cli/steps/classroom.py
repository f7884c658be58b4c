"""Grades a class into an output folder, or remakes that folder's pages."""

import contextlib
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cases.grading import Grading
from grader.cli.steps.cases_to_add import cases_to_add
from grader.cli.steps.hard_cases import hard_cases
from grader.cli.steps.heading import heading_of
from grader.cli.steps.program import Examined
from grader.cli.steps.rounds import grade_all
from grader.cli.steps.submission import detail_of
from grader.cli.steps.work import Work
from grader.errors import GraderError
from grader.intake.systems import MOODLE
from grader.intake.values import Download, Submission
from grader.marks.changes import changes_between
from grader.marks.deadline import NO_DUE, policy_in_force
from grader.marks.earlier import Earlier, earlier_run_of
from grader.marks.files import NamedFiles, decision_files
from grader.marks.folder import Folder, commit, reading, refuse_foreign, writing
from grader.marks.identity import identity_of
from grader.marks.in_force import InForce, in_force
from grader.marks.jsonfile import to_json
from grader.marks.late import notices_on_times
from grader.marks.manifest import (
    GRADES,
    INDEX,
    RESULTS,
    detail_name,
    file_digest,
    names_for,
    page_name,
    read_manifest,
)
from grader.marks.record import FolderRecord
from grader.marks.spec_of_results import SpecOfResults
from grader.marks.stored import FORMAT, Absent, Detail, Results, Summary
from grader.marks.summary import file_name, summarise
from grader.marks.totals import most_possible
from grader.marks.versions import has_anothers_time, with_versions
from grader.marks.wordings import AnswerFiles
from grader.phrases import Answer
from grader.reports.exports.grades import grades_csv
from grader.reports.pages import class_page, student_page
from grader.spec.values import Spec
from grader.workers import run_tasks

_OLD_WORKSHEET = "its work has changed, but its time in the worksheet has not: grade again with a fresh worksheet"


@dataclass(frozen=True)
class Output:
    """Where a run writes, and how it goes about it."""

    path: Path
    named: NamedFiles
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


def grade_class(spec: Spec, grading: Grading, download: Download, output: Output, due: str = "") -> Published:
    """`spec` is as it was written, and `due` is the deadline that the command gives, if it gives one."""
    assignment, home = grading.assignment, output.path.resolve()
    refuse_foreign(output.path, [file_name(each.person.id) for each in download.submissions], output.all_inputs)
    with writing(output.path) as folder:
        earlier = earlier_run_of(spec, folder)
        given_due = "" if due == NO_DUE else due or earlier.record.given_due
        record = replace(earlier.record, assignment=identity_of(spec, home), given_due=given_due)
        policy = policy_in_force(spec.late, record.given_due, record.zone)
        heading = replace(heading_of(grading), rubric=spec.rubric, late=policy)
        people = [*(each.person for each in download.submissions), *download.absent]
        files = decision_files(home, record, output.named, earlier.results)
        answers, most = _kept(AnswerFiles(home, spec.path)), most_possible(spec.max_score, heading)
        by_hand = in_force(files, earlier.results, people, most, heading.rubric, answers)
        reusable = read_manifest(folder.path).files if grading.reuses_results else {}
        has_same_clock = bool(earlier.results and earlier.results.system == download.system)

        def publish(submission: Submission, work: Sequence[Work], examined: Sequence[Examined]) -> Summary:
            detail = detail_of(assignment, heading, submission, work, examined)
            detail = with_versions(detail, earlier.versions_of(submission.person.id), has_same_clock)
            if download.system == MOODLE and has_anothers_time(detail):
                detail = replace(detail, look=(*detail.look, _OLD_WORKSHEET))
            return _publish(folder, by_hand.applied_to(detail, lambda: spec), reusable)

        summaries = grade_all(grading, download.submissions, publish, output.jobs, output.on_done)
        if all(each.has_error for each in summaries) and (folder.path / RESULTS).exists():
            raise GraderError(f"nothing could be graded, so the earlier results are kept: {_first_error(summaries[0])}")
        results = Results(
            format=FORMAT,
            spec=spec.name,
            submissions=tuple(summaries),
            heading=heading,
            system=download.system,
            absent=tuple(Absent(person, by_hand.overrides.get(person.id)) for person in download.absent),
            notices=(*download.notices, *(() if due else _on_remembered_deadline(record.given_due, spec))),
            hard_cases=tuple(hard_cases(assignment, summaries)),
            cases_to_add=tuple(cases_to_add(assignment, summaries)),
            departed=earlier.versions_of_all_but({each.id for each in summaries}),
        )
        if earlier.record.assignment and not earlier.results and files.all:
            notice = f"The earlier {RESULTS} cannot be read, so no override or adjustment is flagged as out of date."
            by_hand = replace(by_hand, notices=(*by_hand.notices, notice))
        return _publish_class(folder, results, record, by_hand, _as_markers_saw(earlier, by_hand, results, spec))


def _kept(files: AnswerFiles) -> dict[str, Answer]:
    files.keep_copy()
    return files.read()


def _as_markers_saw(earlier: Earlier, by_hand: InForce, now: Results, spec: Spec) -> Results | None:
    """The earlier results. Work that has been replaced has the score that the desk showed, if it was marked there."""
    if earlier.results is None:
        return None
    fingerprints = {each.id: each.fingerprint for each in now.submissions}

    def as_seen(student: Summary) -> Summary:
        is_replaced = fingerprints.get(student.id) != student.fingerprint
        detail = earlier.detail(student) if is_replaced and student.id in by_hand.adjustments else None
        return summarise(by_hand.applied_to(detail, lambda: spec)) if detail else student

    return replace(earlier.results, submissions=tuple(map(as_seen, earlier.results.submissions)))


def _on_remembered_deadline(given_due: str, spec: Spec) -> list[str]:
    """Without this, a later change of the spec's deadline would seem to be ignored."""
    if not (given_due and spec.late and spec.late.due) or spec.late.due == given_due:
        return []
    return [f"The deadline is {given_due}, from an earlier --due, and not the spec's. Give --due again to change it."]


def remake_reports(output: Output, spec_name: str | None = None) -> Published:
    """Makes a folder's pages anew from its stored results. `spec_name` is for a spec that has moved."""
    with reading(output.path) as folder:
        names = [each.file for each in folder.read_results().submissions]
    refuse_foreign(output.path, names, output.all_inputs)
    with writing(output.path) as folder:
        earlier = folder.read_results()
        source = SpecOfResults(earlier, folder, spec_name)
        heading, record = source.heading_now(), source.record_now()
        most = most_possible(max((each.max_score for each in earlier.submissions), default=0), heading)
        files = decision_files(output.path.resolve(), record, output.named, earlier)
        by_hand = in_force(files, earlier, earlier.people, most, heading.rubric, _kept(source.answer_files))

        def remake(_: None, summary: Summary) -> Summary:
            detail = with_versions(replace(folder.read_detail(summary), heading=heading), summary.versions)
            return _publish(folder, by_hand.applied_to(detail, lambda: source.spec), {})

        summaries = run_tasks(earlier.submissions, remake, contextlib.nullcontext, output.jobs, output.on_done)
        absent = tuple(Absent(each.person, by_hand.overrides.get(each.person.id)) for each in earlier.absent)
        results = replace(earlier, heading=heading, submissions=tuple(summaries), absent=absent)
        by_hand = replace(by_hand, notices=(*source.notices, *by_hand.notices))
        return _publish_class(folder, results, record, by_hand, earlier)


def remake_class_page(path: Path) -> None:
    """Makes only that page anew, with a link to the page of similar work."""
    with writing(path) as folder:
        manifest = read_manifest(path)
        (folder.draft.path / INDEX).write_bytes(class_page(folder.read_results(), has_similar=True).encode())
        commit(folder, [INDEX], replace(manifest.record, has_similar_page=True), unchanged=manifest.files)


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


def _publish_class(
    folder: Folder, results: Results, record: FolderRecord, by_hand: InForce, earlier: Results | None
) -> Published:
    assert record.assignment is not None
    files, policy = by_hand.files, results.heading.late
    results = replace(
        results,
        spec=record.assignment.name,
        spec_file=record.assignment.spec.path,
        given_due=record.given_due,
        overrides_files=tuple(file.applied for file in files.overrides),
        adjustment_tables=tuple(file.applied for file in files.tables),
        changes=changes_between(earlier, results) if earlier else (),
    )
    notices = (*by_hand.notices, *_not_applied(results, by_hand), *notices_on_times(results))
    results = replace(results, override_notices=notices)
    record = replace(
        record,
        overrides=tuple(file.path for file in files.overrides),
        adjustments=tuple(file.path for file in files.tables),
        originals={file.path: file.original for file in files.all if file.original},
        zone=policy.zone if policy else record.zone,
    )
    drafted = {file.path: file.data or b"" for file in files.all if file.is_true_copy}
    names = [*drafted, *names_for(each.file for each in results.submissions)]
    drafted |= {
        RESULTS: to_json(results),
        GRADES: grades_csv(results),
        INDEX: class_page(results, record.has_similar_page).encode(),
    }
    for name, data in drafted.items():
        (folder.draft.path / name).parent.mkdir(parents=True, exist_ok=True)
        (folder.draft.path / name).write_bytes(data)
    return Published(results, commit(folder, names, record), follows_a_run=earlier is not None)


def _not_applied(results: Results, by_hand: InForce) -> list[str]:
    return [
        f"{each.person.name or each.person.id} handed in nothing, so has no score to adjust. An override gives one."
        for each in results.absent
        if any(row.is_told for row in by_hand.adjustments.get(each.person.id, ()))
    ]
