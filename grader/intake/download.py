"""From a folder or a course system's download to one submission for each student."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from grader.errors import InputError
from grader.intake.collect import MAX_FILES, Collector
from grader.intake.layouts import GIT, NOT_SUBMISSIONS, PLAIN, Layout, Tops, plain_layout, recognise, with_logins
from grader.intake.tree import UNREADABLE, Entry, TooMany, archive_entries, archive_stem, as_litter, folder_entries
from grader.intake.values import Download, Person, Submission, Upload
from grader.text import readable, visible

MAX_DOWNLOAD_FILES = 500_000


def read_download(path: Path, due: datetime | None = None) -> Download:
    with _entries(path) as entries:
        system, layout, tops = _find_layout(entries, in_archive=not path.is_dir())
        if not layout:
            if any(top.lower().endswith(".c") for top in tops):
                raise InputError(
                    f"{path} holds C files but no student folders: for one submission, run `grade check {path}`"
                )
            raise InputError(f"{path} holds no submissions: it needs one folder or archive for each student")
        uploads: defaultdict[str, list[tuple[Upload, list[Entry]]]] = defaultdict(list)
        for top, claimed in layout.items():
            own = (claimed.file,) if claimed.file else ()
            files = [replace(each, parts=own + each.parts[1:] or each.parts) for each in tops[top]]
            for upload in claimed.uploads:
                uploads[upload.person.id].append((upload, [] if claimed.receipt else files))
        submissions = tuple(_submission(each, due) for _, each in sorted(uploads.items()))
    strays = [top for top in tops if top not in layout and top not in NOT_SUBMISSIONS and not as_litter(top)]
    notices = [f"{visible(top)} belongs to no student, and was not graded." for top in strays]
    if due and not any(each.handed_in for each in submissions):
        notices.append(f"--due has no effect: no time of handing in can be read from this download of {system}.")
    return Download(system, submissions, tuple(notices))


def read_own_work(path: Path) -> Submission:
    """One student's folder, archive or file."""
    if path.is_file() and archive_stem(path.name) is None:
        nearby = (entry for entry in folder_entries(path.parent, 100) if archive_stem(entry.path) is None)
        beside = (entry for entry in nearby if len(entry.parts) == 1 or entry.path.endswith((".h", ".inc")))
        files = tuple(Collector().collect(beside))
    else:
        with _entries(path) as entries:
            files = tuple(Collector().collect(entries))
    folder = path.resolve() if path.is_dir() else path.resolve().parent
    return Submission(Person(visible(folder.name)), files)


@contextlib.contextmanager
def _entries(path: Path) -> Iterator[list[Entry]]:
    if not path.exists():
        raise InputError(f"there is no folder or file {path}")
    with contextlib.ExitStack() as stack:
        try:
            if path.is_dir():
                entries = list(folder_entries(path, MAX_FILES + 1))
            else:
                entries = stack.enter_context(archive_entries(stack.enter_context(path.open("rb")), MAX_DOWNLOAD_FILES))
        except TooMany as error:
            raise InputError(f"{path} is too large: {error}") from error
        except UNREADABLE as error:
            reason = getattr(error, "strerror", None) or "it is not a folder, nor a whole zip or tar archive"
            raise InputError(f"cannot read {path}: {reason}") from error
        yield entries


def _tops(entries: Sequence[Entry]) -> Tops:
    tops: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        tops[entry.parts[0]].append(entry)
    return dict(tops)


def _find_layout(entries: Sequence[Entry], in_archive: bool) -> tuple[str, Layout, Tops]:
    tops = _tops(entries)
    if found := recognise(tops):
        return *found, tops
    layout = plain_layout(tops)
    if len(layout) == 1 and all(top in layout or as_litter(top) for top in tops):
        # It is one student, or a folder around the whole class.
        inside = [replace(entry, parts=entry.parts[1:]) for entry in entries if len(entry.parts) > 1]
        system, wrapped, wrapped_tops = _find_layout(inside, in_archive)
        sources = [{entry.parts[-1] for entry in each if entry.path.endswith(".c")} for each in wrapped_tops.values()]
        archives = sum(archive_stem(top) is not None for top in wrapped_tops)
        alike = max([archives, *(sum(name in names for names in sources) for name in set().union(*sources))])
        loose = any(top.endswith(".c") for top in wrapped_tops)
        if system not in (PLAIN, GIT) or (alike >= (2 if in_archive else 3) and not loose):
            return system, wrapped, wrapped_tops
    clones = sum(any(entry.parts[1:] == (".git",) for entry in tops[top]) for top in layout)
    return (GIT, with_logins(layout), tops) if 2 * clones > len(layout) else (PLAIN, layout, tops)


def _submission(uploads: list[tuple[Upload, list[Entry]]], due: datetime | None) -> Submission:
    uploads.sort(key=lambda each: (each[0].attempt.timestamp() if each[0].attempt else 0, each[0].order), reverse=True)
    collector, latest = Collector(), uploads[0][0]
    files = tuple(
        replace(file, attempt=upload.attempt, order=upload.order)
        for upload, entries in uploads
        for file in collector.collect(entries)
    )
    overdue = bool(due and latest.attempt and latest.attempt.timestamp() > due.timestamp())
    person = latest.person
    return Submission(
        person=replace(person, id=readable(person.id), name=person.name and readable(person.name)),
        files=files,
        late=overdue or any(upload.late for upload, _ in uploads),
        handed_in=latest.attempt,
        return_as=next((upload.return_as for upload, _ in uploads if upload.return_as), ""),
        look=() if files else ("it holds no files",),
        attachments=tuple(upload.attachment for upload, _ in uploads if upload.attachment),
    )
