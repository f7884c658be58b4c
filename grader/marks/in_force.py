"""Which overrides are in force for an output folder, and what each was written about."""

import contextlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cache import digest_of_files
from grader.errors import InputError
from grader.intake.values import Person
from grader.marks.overrides import read_overrides
from grader.results.folder import Folder
from grader.results.manifest import RESULTS, read_manifest
from grader.results.stored import Override, OverridesFile, Results
from grader.spec.values import Spec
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


def overrides_in_force(
    folder: Folder, named: Sequence[Path], people: Sequence[Person], max_score: float, spec: Spec | None = None
) -> InForce:
    """The folder's own file, then those that were named before, and then these. No regrade can drop one.

    `spec` is what the class is being graded by, unless only its pages are remade.
    """
    home, manifest = folder.path.resolve(), read_manifest(folder.path)
    remembered = [Path(os.path.normpath(home / name)) for name in manifest.overrides]
    now = [path.resolve() if path.is_file() else path.absolute() for path in named]  # it may be a pipe
    earlier, notices = None, list[str]()
    with contextlib.suppress(InputError):
        earlier = folder.read_results()
    if earlier and spec and _is_another_assignment(earlier, spec, home):
        notices += [_of_another_assignment(path, home) for path in remembered if path not in now and path.is_file()]
        remembered = []
    notices += [_gone(path) for path in remembered if not path.is_file() and path not in now]

    before = [path.resolve() for path in (home / FILE_NAME, *remembered) if path.is_file()]
    paths = list(dict.fromkeys([*(path for path in before if path not in now), *now]))
    overrides, doubts = read_overrides(paths, people, max_score)
    for path in sorted(home.glob("[Oo]verride*")):
        if path.resolve() not in paths and not path.name.endswith(("~", ".bak")):
            notices.append(f"{visible(path.name)} was not read: call it {FILE_NAME}, or name it with --overrides.")
    if earlier is None and overrides and manifest.files:
        notices.append(f"The earlier {RESULTS} cannot be read, so no override is flagged as out of date.")

    shown = _last_shown(earlier) if earlier else {}
    return InForce(
        by_id={id: _dated(override, shown.get(id, _Shown())) for id, override in overrides.items()},
        notices=(*doubts, *notices),
        files=tuple(OverridesFile(os.path.relpath(path, home), _digest(path)) for path in paths),
    )


def current_results(folder: Folder) -> Results:
    """The stored results, for an export. It must not go out without the instructor's latest word."""
    results = folder.read_results()
    applied = {file.path: file.digest for file in results.files_of_overrides}
    notices = list(results.override_notices)
    for name in dict.fromkeys((FILE_NAME, *applied)):
        path = folder.path.resolve() / name
        remedy = f"run `grade report {folder.path}`"
        if path.is_file() and _digest(path.resolve()) not in applied.values():
            raise InputError(f"{path.name} has changed since the pages were made: {remedy} first")
        if not path.is_file() and applied.get(name):
            notices.append(f"{visible(path.name)} is gone, but its overrides still apply. To drop them, {remedy}.")
    return replace(results, override_notices=tuple(notices))


def _is_another_assignment(earlier: Results, spec: Spec, home: Path) -> bool:
    """A spec that has only moved is the same assignment."""
    earlier_file = home / earlier.spec_file
    return earlier.spec != spec.name or (earlier_file.is_file() and not earlier_file.samefile(spec.path))


def _of_another_assignment(path: Path, home: Path) -> str:
    if path == home / FILE_NAME:
        return f"{FILE_NAME} was written for another spec, and still applies. If it should not, remove it."
    return f"{visible(path.name)} was named for another spec, so it no longer applies. If it should, name it again."


def _gone(path: Path) -> str:
    return f"{visible(path.name)} is gone, so its overrides no longer apply."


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
