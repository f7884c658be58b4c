"""What a run takes over from the output folder that it writes to."""

import contextlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from grader.errors import InputError
from grader.marks.deadline import zone_that_fits
from grader.marks.decisions import Version
from grader.marks.files import paths_that_count
from grader.marks.folder import Folder
from grader.marks.identity import identity_of, is_same_assignment
from grader.marks.manifest import read_manifest
from grader.marks.record import FolderRecord
from grader.marks.stored import Detail, Results, Summary
from grader.marks.versions import version_of
from grader.spec.values import Spec
from grader.text import visible


@dataclass(frozen=True)
class Earlier:
    """The last run of the same assignment."""

    folder: Folder
    record: FolderRecord
    results: Results | None
    """None if there was none, or if its results cannot be read."""

    def detail(self, student: Summary) -> Detail | None:
        with contextlib.suppress(InputError):
            return self.folder.read_detail(student)
        return None

    def versions_of(self, id: str) -> tuple[Version, ...]:
        student = self._students.get(id)
        if student is None:
            return self.results.departed.get(id, ()) if self.results else ()
        detail = None if student.versions else self.detail(student)
        return (version_of(detail),) if detail else student.versions

    def versions_of_all_but(self, ids: Collection[str]) -> dict[str, tuple[Version, ...]]:
        known = (*self.results.departed, *self._students) if self.results else ()
        return {id: self.versions_of(id) for id in known if id not in ids}

    @cached_property
    def _students(self) -> dict[str, Summary]:
        return {each.id: each for each in self.results.submissions} if self.results else {}


def earlier_run(folder: Folder, results: Results | None = None) -> Earlier:
    """`results` are the folder's, if they have been read already."""
    with contextlib.suppress(InputError):
        results = results or folder.read_results()
    earlier = Earlier(folder, read_manifest(folder.path).record, results)
    if results is None or results.heading.late is None or earlier.record.zone:
        return earlier
    with_times = (earlier.detail(each) for each in results.submissions if each.handed_in)
    zone = zone_that_fits([each for each in with_times if each and each.heading.late])
    return replace(earlier, record=replace(earlier.record, zone=zone))


def earlier_run_of(spec: Spec, folder: Folder) -> Earlier:
    """Another assignment's results make way for this one's, unless a person has decided something about them."""
    home, earlier = folder.path.resolve(), earlier_run(folder)
    record = earlier.record
    if record.assignment is None or is_same_assignment(record.assignment, identity_of(spec, home), home):
        return earlier
    has_lost_file = any(path.startswith("../") for path in (*record.overrides, *record.adjustments))
    if record.given_due or has_lost_file or any(path.is_file() for path in paths_that_count(home, record)):
        raise _of_another_assignment(folder.path, record, spec)
    return Earlier(folder, FolderRecord(), None)


def _of_another_assignment(path: Path, record: FolderRecord, spec: Spec) -> InputError:
    assert record.assignment is not None
    held = f"“{visible(record.assignment.title)}” ({visible(Path(record.assignment.spec.path).name)})"
    return InputError(
        f"{path} holds what you have decided about {held}, and {spec.path} seems to be another assignment",
        f"give it a folder of its own with --out. If it is the same one, run `grade report {path} --spec {spec.path}`",
    )
