"""Grades a class into an output folder, or remakes that folder's pages."""

import contextlib
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cache import code_digest
from grader.errors import GraderError
from grader.exports.grades import grades_csv
from grader.intake.model import Download, Submission
from grader.pipeline.grading import Grading
from grader.pipeline.machine import Bench, open_bench
from grader.pipeline.pool import run_tasks
from grader.pipeline.submission import detail_of, examine_work, find_work, heading_of, with_override
from grader.plan.assignment import Assignment
from grader.reports.pages import class_page, student_page
from grader.results.folder import GRADES, INDEX, RESULTS, Folder, writing
from grader.results.jsonfile import to_json
from grader.results.model import FORMAT, Absent, Detail, Results, Summary
from grader.results.overrides import Word, instructors_word
from grader.results.summary import summarise


@dataclass(frozen=True)
class Output:
    path: Path
    overrides: Path | None
    jobs: int
    on_done: Callable[[], object]


def grade_class(grading: Grading, download: Download, output: Output) -> Results:
    assignment, heading = grading.assignment, heading_of(grading)
    with writing(output.path) as folder:
        people = [*(each.person for each in download.submissions), *download.absent]
        word = instructors_word(folder, output.overrides, people, assignment.spec.max_score + heading.bonus_points)

        def grade(bench: Bench, submission: Submission) -> Summary:
            work = find_work(assignment.spec, submission)
            detail = detail_of(
                assignment, heading, submission, work, [examine_work(grading, bench, each) for each in work]
            )
            detail = with_override(detail, word.overrides.get(submission.person.id), assignment)
            return _publish(folder, detail, reuse=grading.cache is not None)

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
            absent=tuple(Absent(person, word.overrides.get(person.id)) for person in download.absent),
            notices=download.notices,
        )
        return _publish_class(folder, results, word)


def remake_reports(output: Output, assignment_of: Callable[[Results], Assignment]) -> Results:
    """From the stored results alone. Only a corrected claim needs the reference."""
    with writing(output.path) as folder:
        earlier = folder.read_results()
        heading = replace(earlier.heading, made_by=code_digest()[:12])
        people = [*(each.person for each in earlier.submissions), *(each.person for each in earlier.absent)]
        most = max((each.max_score for each in earlier.submissions), default=0) + heading.bonus_points
        word = instructors_word(folder, output.overrides, people, most)
        assignment = (
            assignment_of(earlier) if any(each.claim_seed is not None for each in word.overrides.values()) else None
        )

        def remake(_: None, summary: Summary) -> Summary:
            detail = replace(folder.read_detail(summary), heading=heading)
            return _publish(folder, with_override(detail, word.overrides.get(summary.id), assignment), reuse=False)

        results = replace(
            earlier,
            heading=heading,
            submissions=tuple(
                run_tasks(earlier.submissions, remake, contextlib.nullcontext, output.jobs, output.on_done)
            ),
            absent=tuple(Absent(each.person, word.overrides.get(each.person.id)) for each in earlier.absent),
        )
        return _publish_class(folder, results, word)


def _first_error(summary: Summary) -> str:
    findings = (finding for program in summary.programs.values() for finding in program.findings)
    return next(finding.message for finding in findings if finding.verdict == "error")


def _publish(folder: Folder, detail: Detail, reuse: bool) -> Summary:
    """A page is made from its detail alone, so an unchanged detail keeps its page."""
    summary, data = summarise(detail), to_json(detail)
    folder.draft.detail(summary.file).write_bytes(data)
    page = b""
    with contextlib.suppress(OSError):
        if reuse and folder.detail(summary.file).read_bytes() == data:
            page = folder.page(summary.file).read_bytes()
    folder.draft.page(summary.file).write_bytes(page if page.endswith(b"</html>") else student_page(detail).encode())
    return summary


def _publish_class(folder: Folder, results: Results, word: Word) -> Results:
    results = replace(results, overrides_file=word.file, overrides_digest=word.digest, override_notices=word.notices)
    draft = folder.draft.path
    (draft / RESULTS).write_bytes(to_json(results))
    (draft / GRADES).write_bytes(grades_csv(results))
    (draft / INDEX).write_bytes(class_page(results).encode())
    return results
