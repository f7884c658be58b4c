"""Which overrides and adjustments are in force for an output folder, and what each was written about."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cache import digest
from grader.errors import InputError
from grader.intake.values import Person
from grader.marks.by_hand import with_marks_by_hand
from grader.marks.decisions import Adjustment
from grader.marks.files import DecisionFile, DecisionFiles, NamedFiles, decision_files
from grader.marks.folder import Folder
from grader.marks.manifest import read_manifest
from grader.marks.overrides import read_overrides
from grader.marks.recovered import recovered_overrides, recovered_table
from grader.marks.rows import Rows, rows_by_student
from grader.marks.stored import Detail, Override, Results
from grader.marks.tables import MOST_REMEMBERED_ROWS, entries_in, open_table
from grader.marks.wordings import with_answers
from grader.phrases import Answer
from grader.spec.values import RubricItem, Spec
from grader.text import visible


@dataclass(frozen=True)
class InForce:
    overrides: dict[str, Override]
    adjustments: Rows
    notices: tuple[str, ...]
    files: DecisionFiles
    answers: Mapping[str, Answer]
    """Those to the table of wordings."""

    def applied_to(self, detail: Detail, spec: Callable[[], Spec]) -> Detail:
        id = detail.person.id
        return with_marks_by_hand(
            with_answers(detail, self.answers), self.overrides.get(id), self.adjustments.get(id, ()), spec
        )


@dataclass(frozen=True)
class _Shown:
    """What the last pages showed of one student."""

    override: Override | None = None
    fingerprint: str = ""
    auto_score: float | None = None


def in_force(
    files: DecisionFiles,
    earlier: Results | None,
    people: Sequence[Person],
    max_score: float,
    rubric: tuple[RubricItem, ...],
    answers: Mapping[str, Answer],
) -> InForce:
    """What these files say about these people. `earlier` are the last results of the same assignment."""
    if any(file.data is None for file in files.all):
        files = _with_lost_ones(files, earlier)
    overrides, doubts = read_overrides(_contents(files.overrides), people, max_score)
    opened = {file.path: open_table(file.read_from, file.data or b"") for file in files.tables}
    rows, mismatches = rows_by_student({name: entries_in(table) for name, table in opened.items()}, people, rubric)
    of_tables = (notice for table in opened.values() for notice in table.notices)
    shown = _last_shown(earlier) if earlier else {}
    originals = {file.path: file.original.path for file in files.tables if file.original}
    return InForce(
        overrides={id: _dated(override, shown.get(id, _Shown())) for id, override in overrides.items()},
        adjustments=_dated_rows(rows, earlier, originals),
        notices=(*doubts, *files.notices, *of_tables, *mismatches),
        files=files,
        answers=answers,
    )


def current_results(folder: Folder) -> Results:
    """The stored results, for an export. It must not go out without the instructor's latest word."""
    results, home = folder.read_results(), folder.path.resolve()
    files = decision_files(home, read_manifest(home).record, NamedFiles(), results)
    remedy = f"run `grade report {folder.path}`"
    applied = (*results.overrides_files, *results.adjustment_tables)
    digests = {file.digest for file in applied}
    if changed := [file for file in files.all if file.data is not None and file.applied.digest not in digests]:
        raise InputError(f"{changed[0].read_from.name} has changed since the pages were made: {remedy} first")
    names = {Path(file.path).name for file in files.all}
    notices = [
        f"{visible(Path(file.path).name)} is gone, but its {what} still apply. To drop them, {remedy}."
        for what, of_kind in (("overrides", results.overrides_files), ("adjustments", results.adjustment_tables))
        for file in of_kind
        if file.digest and Path(file.path).name not in names
    ]
    return replace(results, override_notices=(*results.override_notices, *notices))


def _contents(files: Sequence[DecisionFile]) -> list[tuple[Path, bytes]]:
    return [(file.read_from, file.data) for file in files if file.data is not None]


def _with_lost_ones(files: DecisionFiles, earlier: Results | None) -> DecisionFiles:
    lost = [file for file in files.all if file.data is None]
    if earlier is None:
        problem = f"{lost[0].read_from} is gone, and so are the results that it was applied to"
        raise InputError(problem, "put it back, or grade into another folder with --out")
    still_there, _ = read_overrides(_contents(files.overrides), earlier.people, max_score=0)
    overrides = (
        _recovered(file, recovered_overrides(earlier, still_there)) if file in lost else file
        for file in files.overrides
    )
    tables = (
        _recovered(file, recovered_table(file.original.path, earlier)) if file in lost and file.original else file
        for file in files.tables
    )
    of_absent = " Its rows about anyone who had handed in nothing are lost: give those again." if earlier.absent else ""
    notices = (
        f"{visible(file.read_from.name)} is not where it was. What it said still counts, and is now in"
        f" {visible(file.path)}. To drop it, delete that.{of_absent if file in files.tables else ''}"
        for file in lost
    )
    return DecisionFiles(tuple(overrides), tuple(tables), (*files.notices, *notices))


def _recovered(file: DecisionFile, data: bytes) -> DecisionFile:
    return replace(file, data=data, original=file.original and replace(file.original, content=digest(data)))


def _dated_rows(rows: Rows, earlier: Results | None, originals: Mapping[str, str]) -> Rows:
    """A row that names no submission is about the one that was shown when the row was new."""
    shown = {each.id: each for each in earlier.submissions} if earlier else {}

    def made_for(row: Adjustment, id: str) -> str:
        dates = shown[id].row_dates
        if row.row_digest not in dates and row.tables[0] in originals:  # the table may have had no copy then
            row = replace(row, tables=(originals[row.tables[0]],))
        return dates.get(row.row_digest, shown[id].fingerprint)

    return {
        id: [row if row.made_for or id not in shown else _dated_row(row, made_for(row, id)) for row in own]
        for id, own in rows.items()
    }


@functools.lru_cache(maxsize=MOST_REMEMBERED_ROWS)
def _dated_row(row: Adjustment, made_for: str) -> Adjustment:
    return replace(row, made_for=made_for)


def _last_shown(results: Results) -> dict[str, _Shown]:
    shown = {each.person.id: _Shown(each.override, "nothing") for each in results.absent}
    return shown | {each.id: _Shown(each.override, each.fingerprint, each.auto_score) for each in results.submissions}


def _dated(override: Override, shown: _Shown) -> Override:
    """Notes the submission and the automatic score that an override is about: those shown when it was new."""
    fingerprint, auto_score = shown.fingerprint, shown.auto_score
    if shown.override and _undated(shown.override) == _undated(override):
        fingerprint = shown.override.made_for or fingerprint
        if shown.override.made_for_score is not None and override.made_for in ("", shown.override.made_for):
            auto_score = shown.override.made_for_score
    if override.made_for_score is not None:
        auto_score = override.made_for_score
    return replace(override, made_for=override.made_for or fingerprint, made_for_score=auto_score)


def _undated(override: Override) -> Override:
    return replace(override, made_for="", made_for_score=None)
