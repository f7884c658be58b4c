"""Which overrides and adjustments are in force for an output folder, and what each was written about."""

import contextlib
import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cache import digest_of_files
from grader.errors import InputError
from grader.intake.values import Person
from grader.marks.adjustments import Rows, rows_by_student
from grader.marks.by_hand import needs_assignment, with_marks_by_hand
from grader.marks.overrides import read_overrides
from grader.marks.tables import MOST_REMEMBERED_ROWS, entries_in, open_table
from grader.plan.assignment import Assignment
from grader.results.by_hand import Adjustment
from grader.results.folder import Folder
from grader.results.manifest import RESULTS, read_manifest
from grader.results.stored import AppliedFile, Detail, Override, Results
from grader.spec.values import RubricItem, Spec
from grader.text import visible

FILE_NAME = "overrides.yaml"
TABLES = "adjustments"
"""The folder, in the output folder, whose tables all count."""
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")


@dataclass(frozen=True)
class InForce:
    overrides: dict[str, Override]
    adjustments: Rows
    notices: tuple[str, ...]
    overrides_files: tuple[AppliedFile, ...]
    tables: tuple[AppliedFile, ...]

    @property
    def needs_assignment(self) -> bool:
        return any(map(self.needs_assignment_for, (*self.overrides, *self.adjustments)))

    def needs_assignment_for(self, id: str) -> bool:
        return needs_assignment(self.overrides.get(id), self.adjustments.get(id, ()))

    def applied_to(self, detail: Detail, assignment: Assignment | None) -> Detail:
        id = detail.person.id
        return with_marks_by_hand(detail, self.overrides.get(id), self.adjustments.get(id, ()), assignment)


@dataclass(frozen=True)
class Named:
    """The files that a command names."""

    overrides: Sequence[Path] = ()
    tables: Sequence[Path] = ()


@dataclass(frozen=True)
class _Shown:
    """What the last pages showed of one student."""

    override: Override | None = None
    fingerprint: str = ""
    auto_score: float | None = None


def earlier_results(folder: Folder) -> Results | None:
    with contextlib.suppress(InputError):
        return folder.read_results()
    return None


def in_force(
    folder: Folder,
    earlier: Results | None,
    named: Named,
    people: Sequence[Person],
    max_score: float,
    rubric: Sequence[RubricItem],
    spec: Spec | None = None,
) -> InForce:
    """The folder's own files, then those that were named before, and then these. No regrade can drop one.

    `spec` is what the class is being graded by, unless only its pages are remade.
    """
    home, manifest = folder.path.resolve(), read_manifest(folder.path)
    is_another = bool(earlier and spec and is_another_assignment(earlier, spec, home))
    files, notices = _paths(home, [home / FILE_NAME], manifest.overrides, named.overrides, is_another, "overrides")
    tables, more = _paths(home, own_tables(home), manifest.adjustments, named.tables, is_another, "adjustments")
    notices += [*more, *_not_read(home, [*files, *tables])]
    # The digests come first: a file that changes while it is read must not pass for applied.
    applied_files, applied_tables = _as_applied(files, home), _as_applied(tables, home)

    overrides, doubts = read_overrides(files, people, max_score)
    opened = {applied.path: open_table(path) for path, applied in zip(tables, applied_tables, strict=True)}
    rows, mismatches = rows_by_student({name: entries_in(table) for name, table in opened.items()}, people, rubric)
    notices += [*(notice for table in opened.values() for notice in table.notices), *mismatches]
    if earlier is None and (overrides or rows) and manifest.files:
        notices.append(f"The earlier {RESULTS} cannot be read, so no override or adjustment is flagged as out of date.")

    shown = _last_shown(earlier) if earlier else {}
    return InForce(
        overrides={id: _dated(override, shown.get(id, _Shown())) for id, override in overrides.items()},
        adjustments=dated_rows(rows, earlier),
        notices=(*doubts, *notices),
        overrides_files=applied_files,
        tables=applied_tables,
    )


def own_tables(home: Path) -> list[Path]:
    """The tables that count without being named. Spreadsheets keep their locks under names with a `.` or a `~`."""
    candidates = sorted((*home.glob(f"{TABLES}.*"), *home.glob(f"{TABLES}/[!.~]*")))
    return [path for path in candidates if path.suffix.lower() in _TABLE_SUFFIXES and path.is_file()]


def dated_rows(rows: Rows, earlier: Results | None) -> Rows:
    """A row that names no submission is about the one that was shown when the row was new."""
    shown = {each.id: each for each in earlier.submissions} if earlier else {}

    def made_for(row: Adjustment, id: str) -> str:
        return shown[id].row_dates.get(row.row_digest, shown[id].fingerprint)

    return {
        id: [row if row.made_for or id not in shown else _dated_row(row, made_for(row, id)) for row in own]
        for id, own in rows.items()
    }


@functools.lru_cache(maxsize=MOST_REMEMBERED_ROWS)
def _dated_row(row: Adjustment, made_for: str) -> Adjustment:
    return replace(row, made_for=made_for)


def current_results(folder: Folder) -> Results:
    """The stored results, for an export. It must not go out without the instructor's latest word."""
    results, home = folder.read_results(), folder.path.resolve()
    remedy = f"run `grade report {folder.path}`"
    if changed := unapplied_files(home, results):
        raise InputError(f"{changed[0].name} has changed since the pages were made: {remedy} first")
    notices = [
        f"{visible(Path(file.path).name)} is gone, but its {what} still apply. To drop them, {remedy}."
        for what, files in (("overrides", results.files_of_overrides), ("adjustments", results.adjustment_tables))
        for file in files
        if file.digest and not (home / file.path).is_file()
    ]
    return replace(results, override_notices=(*results.override_notices, *notices))


def unapplied_files(home: Path, results: Results) -> list[Path]:
    """The files of overrides and adjustments that are newer than the pages."""
    applied = (*results.files_of_overrides, *results.adjustment_tables)
    paths = (home / FILE_NAME, *own_tables(home), *(home / file.path for file in applied))
    digests = {file.digest for file in applied}
    return [path for path in paths if path.is_file() and _digest(path.resolve()) not in digests]


def _paths(
    home: Path, own: Sequence[Path], names: Sequence[str], named: Sequence[Path], is_another_spec: bool, what: str
) -> tuple[list[Path], list[str]]:
    """The files of one kind that count, and notices about those among the remembered `names` that no longer do."""
    remembered = [Path(os.path.normpath(home / name)) for name in names]
    now = [path.resolve() if path.is_file() else path.absolute() for path in named]  # it may be a pipe
    notices = []
    if is_another_spec:
        left = (path for path in remembered if path not in now and path.is_file())
        notices += [_of_another_assignment(path, path in own) for path in left]
        remembered = []
    gone = (path for path in remembered if not path.is_file() and path not in now)
    notices += [f"{visible(path.name)} is gone, so its {what} no longer apply." for path in gone]
    before = [path.resolve() for path in (*own, *remembered) if path.is_file()]
    return list(dict.fromkeys([*(path for path in before if path not in now), *now])), notices


def _not_read(home: Path, read: Sequence[Path]) -> list[str]:
    remedies = {
        "[Oo]verride*": f"call it {FILE_NAME}, or name it with --overrides",
        "[Aa]djust*": f"put it into {TABLES}/ as CSV or .xlsx, or name it with --adjust",
        f"{TABLES}/[!.~]*": "save it as CSV or .xlsx",
    }
    return [
        f"{visible(path.name)} was not read: {remedy}."
        for pattern, remedy in remedies.items()
        for path in sorted(home.glob(pattern))
        if path.resolve() not in read and path != home / TABLES and not path.name.endswith(("~", ".bak"))
    ]


def _as_applied(paths: Sequence[Path], home: Path) -> tuple[AppliedFile, ...]:
    return tuple(AppliedFile(os.path.relpath(path, home), _digest(path)) for path in paths)


def is_another_assignment(earlier: Results, spec: Spec, home: Path) -> bool:
    """A spec that has only moved is the same assignment."""
    earlier_file = home / earlier.spec_file
    return earlier.spec != spec.name or (earlier_file.is_file() and not earlier_file.samefile(spec.path))


def _of_another_assignment(path: Path, is_own: bool) -> str:
    if is_own:
        return f"{visible(path.name)} was written for another spec, and still applies. If it should not, remove it."
    return f"{visible(path.name)} was named for another spec, so it no longer applies. If it should, name it again."


def _digest(path: Path) -> str:
    return digest_of_files([path]) if path.is_file() else ""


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
