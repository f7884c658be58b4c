"""Which files of an output folder are ours. No other file in it is ever replaced or removed."""

import contextlib
import csv
import hashlib
import io
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.errors import InputError
from grader.files import is_plain_file
from grader.marks.jsonfile import from_json, read_json, to_json
from grader.marks.record import FolderRecord, record_in
from grader.marks.stored import Results
from grader.text import figure

VERSION = 2
RESULTS, INDEX, GRADES, STUDENTS, DETAILS = "results.json", "index.html", "grades.csv", "students", "details"
STATE = ".grade"
"""The folder, inside the output folder, that holds the manifest, the lock and a run's draft."""
MANIFEST = f"{STATE}/manifest.json"
SIMILAR_PAGE = "similar.html"
COPIES = "named"
"""The folder, inside the output folder, that holds a copy of each file of decisions from outside."""

_OWN_NAME = re.compile(r"results\.json|index\.html|grades\.csv|students/[\w-]+\.html|details/[\w-]+\.json")
_SIGNS = {
    RESULTS: b'"submissions"',
    INDEX: b"class report</title>",
    GRADES: b"id,name,section,score,auto_score,max_score,",
    STUDENTS: b"<p>Spec version ",
    DETAILS: b'"fingerprint"',
}
"""What every file of ours holds, by the first part of its name."""


@dataclass(frozen=True)
class Manifest:
    files: dict[str, str]
    """The digest of each file that we wrote, by its path from the folder."""
    record: FolderRecord = field(default_factory=FolderRecord)
    format: int = VERSION


def page_name(file: str) -> str:
    return f"{STUDENTS}/{Path(file).name}.html"


def detail_name(file: str) -> str:
    return f"{DETAILS}/{Path(file).name}.json"


def is_copy(name: str) -> bool:
    return bool(re.fullmatch(rf"{COPIES}/(?:\d+/)?(?!\.\.?$)[^/]+", name))


def names_for(files: Iterable[str]) -> list[str]:
    """All that a folder holds for the submissions with these file names."""
    own = [name for file in files for name in (detail_name(file), page_name(file))]
    return [*own, GRADES, INDEX, RESULTS]


def file_digest(path: Path) -> str | None:
    """The digest of a file's bytes, or None unless an ordinary file stands there."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:32] if is_plain_file(path) else None


def write_manifest(
    folder: Path, names: Iterable[str], record: FolderRecord, unchanged: Mapping[str, str] | None = None
) -> None:
    files = dict(unchanged or {}) | {name: digest for name in names if (digest := file_digest(folder / name))}
    (folder / STATE).mkdir(exist_ok=True)
    (folder / MANIFEST).write_bytes(to_json(Manifest(files, record)))


def read_manifest(folder: Path) -> Manifest:
    """The folder's manifest. One that has lost it, or is older than manifests, is known by its results."""
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        stored = json.loads((folder / MANIFEST).read_bytes())
        if stored["format"] > VERSION:
            raise InputError(f"{folder / MANIFEST} has format {stored['format']}, which needs a newer grade")
        files = {name: digest for name, digest in stored["files"].items() if _OWN_NAME.fullmatch(name) or is_copy(name)}
        if stored["format"] == VERSION:
            return Manifest(files, from_json(stored["record"], FolderRecord))
        overrides, tables = (tuple(map(str, stored.get(kind, ()))) for kind in ("overrides", "adjustments"))
        return Manifest(files, replace(_from_results(folder).record, overrides=overrides, adjustments=tables))
    return _from_results(folder)


def _from_results(folder: Path) -> Manifest:
    try:
        results = read_json(folder / RESULTS, Results)
    except InputError:
        return Manifest({})
    if not results.system:  # what `grade check --json` prints has the same shape, but is the user's file
        return Manifest({})
    files = {}
    for name in filter(_OWN_NAME.fullmatch, names_for(each.file for each in results.submissions)):
        digest = file_digest(folder / name)
        if digest and _SIGNS[name.partition("/")[0]] in (folder / name).read_bytes():
            files[name] = digest
    if GRADES in files and not _has_own_grades(folder / GRADES, results):
        files[GRADES] = ""  # ours, but changed since
    return Manifest(files, record_in(results))


def _has_own_grades(path: Path, results: Results) -> bool:
    """Whether the table still has our columns and our scores. It is the one file that people are likely to edit."""
    header, *rows = csv.reader(io.StringIO(path.read_text("utf-8-sig", "replace")))
    written = ["" if each.score is None else figure(each.score) for each in results.submissions]
    comments = sum(bool(each.override and each.override.comment) for each in results.submissions)
    graded = [row for row in rows[: len(written)] if len(row) == len(header)]
    return (
        header[-1] == "comment"
        and len(rows) == len(written) + len(results.absent)
        and [row[3] for row in graded] == written
        and sum(bool(row[-1]) for row in graded) == comments
    )
