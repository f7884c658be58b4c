"""Which overrides are in force for an output folder, and what each was written about."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cache import digest_of_files
from grader.errors import InputError
from grader.intake.model import Person
from grader.results.folder import Folder
from grader.results.manifest import RESULTS, read_manifest
from grader.results.model import Override, OverridesFile, Results
from grader.results.overrides import read_overrides
from grader.text import visible

FILE_NAME = "overrides.yaml"


@dataclass(frozen=True)
class InForce:
    by_id: dict[str, Override]
    notices: tuple[str, ...]
    files: tuple[OverridesFile, ...]


@dataclass(frozen=True)
class _Shown:
    """What the last pages showed of one student."""

    override: Override | None = None
    fingerprint: str = ""
    auto_score: float | None = None


def overrides_in_force(folder: Folder, named: Sequence[Path], people: Sequence[Person], max_score: float) -> InForce:
    """The folder's own file, then those that were named before, and then these. No regrade can drop one."""
    home = folder.path.resolve()
    remembered = [Path(os.path.normpath(home / name)) for name in read_manifest(home).overrides]
    now = [path.resolve() if path.is_file() else path.absolute() for path in named]  # it may be a pipe
    before = [path.resolve() for path in (home / FILE_NAME, *remembered) if path.is_file()]
    paths = list(dict.fromkeys([*(path for path in before if path not in now), *now]))
    overrides, notices = read_overrides(paths, people, max_score)

    gone = [path for path in remembered if not path.is_file() and path not in now]
    notices += tuple(f"{visible(path.name)} is gone, so its overrides no longer apply." for path in gone)
    notices += tuple(
        f"{visible(path.name)} was not read: call it {FILE_NAME}, or name it with --overrides."
        for path in sorted(home.glob("[Oo]verride*"))
        if path.resolve() not in paths and not path.name.endswith(("~", ".bak"))
    )
    try:
        shown = _last_shown(folder.read_results())
    except InputError:
        shown = {}
        if overrides and read_manifest(home).files:
            notices += (f"The earlier {RESULTS} cannot be read, so no override is flagged as out of date.",)
    dated = {id: _dated(override, shown.get(id, _Shown())) for id, override in overrides.items()}
    return InForce(dated, notices, tuple(OverridesFile(os.path.relpath(path, home), _digest(path)) for path in paths))


def current_results(folder: Folder) -> Results:
    """The stored results, for an export. It must not go out without the instructor's latest word."""
    results = folder.read_results()
    applied = {FILE_NAME: ""} | {file.path: file.digest for file in results.files_of_overrides}
    for name, digest in applied.items():
        path = folder.path.resolve() / name
        if path.is_file() and _digest(path.resolve()) not in (digest, *applied.values()):
            raise InputError(
                f"{path.name} has changed since the pages were made: run `grade report {folder.path}` first"
            )
    return results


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
