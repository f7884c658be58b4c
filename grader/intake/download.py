"""From a folder or a course system's download to one submission for each student.

The download is listed, and its entries are grouped under their top-level names, the tops. `layouts` says whose each
top is. If there is only one, it may be a folder around the whole class, and the same is tried inside it. Each
student's uploads are then read together, the latest first, so that old attempts cannot use up the room of new ones.
"""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from grader.errors import InputError
from grader.intake.collect import MAX_FILES, Collector
from grader.intake.layouts import NOT_SUBMISSIONS, Claimed, Layout, Tops, plain_layout, recognise, with_logins
from grader.intake.systems import GIT_CLONES, PLAIN_FOLDERS
from grader.intake.tree import UNREADABLE, TooMany, TreeEntry, archive_entries, archive_stem, as_litter, folder_entries
from grader.intake.values import Download, File, Person, Submission, Upload
from grader.lang.suffixes import INCLUDED, is_unit
from grader.spec.times import in_order
from grader.text import readable, visible

MAX_DOWNLOAD_FILES = 500_000
_MAX_ENTRIES_IN_NEARBY_FOLDER = 100


@dataclass(frozen=True)
class _Delivery:
    """An upload, with the entries that came in it."""

    upload: Upload
    entries: list[TreeEntry]


def read_download(path: Path) -> Download:
    """Every submission in a class's folder or archive."""
    with _entries(path) as entries:
        system, layout, tops = _find_layout(entries, in_archive=not path.is_dir())
        if not layout:
            raise _no_submissions(path, tops)
        by_student = _deliveries_by_student(layout, tops)
        submissions = tuple(_submission(by_student[id]) for id in sorted(by_student))
    strays = [top for top in tops if top not in layout and top not in NOT_SUBMISSIONS and not as_litter(top)]
    notices = [f"{visible(top)} belongs to no student, and was not graded." for top in strays]
    return Download(system, submissions, tuple(notices))


def read_own_work(path: Path) -> Submission:
    """The submission in one student's folder, archive or file."""
    if path.is_file() and archive_stem(path.name) is None:
        files = tuple(Collector().collect(_entries_beside(path)))
    else:
        with _entries(path) as entries:
            files = tuple(Collector().collect(entries))
    folder = path.resolve() if path.is_dir() else path.resolve().parent
    return Submission(Person(visible(folder.name)), files)


def _entries_beside(file: Path) -> Iterator[TreeEntry]:
    """What is in the file's folder, apart from archives, and the headers in the folders below."""
    for entry in folder_entries(file.parent, _MAX_ENTRIES_IN_NEARBY_FOLDER):
        is_beside = len(entry.parts) == 1
        is_header = entry.path.endswith(INCLUDED)
        if archive_stem(entry.path) is None and (is_beside or is_header):
            yield entry


def _no_submissions(path: Path, tops: Tops) -> InputError:
    if any(is_unit(top.lower()) for top in tops):
        return InputError(f"{path} holds sources but no student folders: for one submission, run `grade check {path}`")
    return InputError(f"{path} holds no submissions: it needs one folder or archive for each student")


@contextlib.contextmanager
def _entries(path: Path) -> Iterator[list[TreeEntry]]:
    """The entries of a folder or an archive, which can be read until the context ends."""
    if not path.exists():
        raise InputError(f"there is no folder or file {path}")
    with contextlib.ExitStack() as stack:
        try:
            if path.is_dir():
                entries = list(folder_entries(path, MAX_FILES + 1))
            else:
                file = stack.enter_context(path.open("rb"))
                entries = stack.enter_context(archive_entries(file, MAX_DOWNLOAD_FILES))
        except TooMany as error:
            raise InputError(f"{path} is too large: {error}") from error
        except UNREADABLE as error:
            reason = getattr(error, "strerror", None) or "it is not a folder, nor a whole zip or tar archive"
            raise InputError(f"cannot read {path}: {reason}") from error
        yield entries


def _tops(entries: Sequence[TreeEntry]) -> Tops:
    tops: defaultdict[str, list[TreeEntry]] = defaultdict(list)
    for entry in entries:
        tops[entry.parts[0]].append(entry)
    return dict(tops)


def _find_layout(entries: Sequence[TreeEntry], in_archive: bool) -> tuple[str, Layout, Tops]:
    """The system that the download comes from, whose each top is, and the entries under each."""
    tops = _tops(entries)
    if recognised := recognise(tops):
        system, layout = recognised
        return system, layout, tops
    layout = plain_layout(tops)
    has_one_top = len(layout) == 1 and all(top in layout or as_litter(top) for top in tops)
    if has_one_top:
        # It is one student, or a folder around the whole class.
        inside = [replace(entry, parts=entry.parts[1:]) for entry in entries if len(entry.parts) > 1]
        system, inner_layout, inner_tops = _find_layout(inside, in_archive)
        if system not in (PLAIN_FOLDERS, GIT_CLONES) or _looks_like_a_class(inner_tops, in_archive):
            return system, inner_layout, inner_tops
    clones = [top for top in layout if any(entry.parts[1:] == (".git",) for entry in tops[top])]
    if len(clones) > len(layout) / 2:
        return GIT_CLONES, with_logins(layout), tops
    return PLAIN_FOLDERS, layout, tops


def _looks_like_a_class(tops: Tops, in_archive: bool) -> bool:
    """Whether several tops are alike, in being archives or in holding a source of one name, and none is a source."""
    if any(is_unit(top.lower()) for top in tops):
        return False
    holders: Counter[str] = Counter()
    for entries in tops.values():
        holders.update({entry.parts[-1] for entry in entries if is_unit(entry.path.lower())})
    archives = sum(archive_stem(top) is not None for top in tops)
    alike = max([archives, *holders.values()])
    return alike >= (2 if in_archive else 3)


def _deliveries_by_student(layout: Layout, tops: Tops) -> dict[str, list[_Delivery]]:
    by_student: defaultdict[str, list[_Delivery]] = defaultdict(list)
    for top, claimed in layout.items():
        entries = [] if claimed.is_receipt else [_as_handed_in(entry, claimed) for entry in tops[top]]
        for upload in claimed.uploads:
            by_student[upload.person.id].append(_Delivery(upload, entries))
    return by_student


def _as_handed_in(entry: TreeEntry, claimed: Claimed) -> TreeEntry:
    """The entry under the path that the student gave it, without the name that the course system put on top."""
    below_top = entry.parts[1:]
    if claimed.file:
        return replace(entry, parts=(claimed.file, *below_top))
    return replace(entry, parts=below_top) if below_top else entry


def _recency(delivery: _Delivery) -> tuple[datetime, int]:
    upload = delivery.upload
    return in_order(upload.attempt), upload.order


def _submission(deliveries: list[_Delivery]) -> Submission:
    """All that one student handed in, as one submission."""
    latest_first = sorted(deliveries, key=_recency, reverse=True)
    collector = Collector()
    files: list[File] = []
    for delivery in latest_first:
        for file in collector.collect(delivery.entries):
            files.append(replace(file, attempt=delivery.upload.attempt, order=delivery.upload.order))
    uploads = [delivery.upload for delivery in latest_first]
    latest = uploads[0]
    person = latest.person
    return Submission(
        person=replace(person, id=readable(person.id), name=person.name and readable(person.name)),
        files=tuple(files),
        late=any(upload.late for upload in uploads),
        handed_in=latest.attempt,
        return_as=next((upload.return_as for upload in uploads if upload.return_as), ""),
        look=() if files else ("it holds no files",),
        attachments=tuple(upload.attachment for upload in uploads if upload.attachment),
    )
