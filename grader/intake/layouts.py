"""How each course system names the files of its download.

A download's top-level names, its tops, say who handed in what:

    Canvas       doejane_LATE_4101_880021_main.c
    Moodle       Jane Doe_5521_assignsubmission_file_
    Blackboard   Lab 6_jdoe_attempt_2026-12-05-21-26-00_main.c, with a receipt that ends in .txt
    Brightspace  4101-77 - Jane Doe - Dec 5, 2026 926 PM - main.c
    Gradescope   submission_880021, whose authors are in submission_metadata.yml

Each system has a reader, which claims the tops that follow its pattern. `recognise` takes the first reader that
claims at least as many as it leaves to be plain folders and archives. Canvas has the loosest pattern, and is last.
"""

import contextlib
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from grader.intake.gradescope_metadata import METADATA_FILE, read_uploads
from grader.intake.systems import BLACKBOARD, BRIGHTSPACE, CANVAS, GRADESCOPE, MOODLE
from grader.intake.tree import UNREADABLE, TreeEntry, archive_stem, closed_archive_stem
from grader.intake.values import Attachment, Person, Upload
from grader.intake.written_times import read_time
from grader.text import decode, visible

NOT_SUBMISSIONS = ("index.html", METADATA_FILE)

_CANVAS_FILE = r"_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_CANVAS_IDS = re.compile(r"(?<![^_])(?P<id>\d+)" + _CANVAS_FILE)
_CANVAS_ANONYMOUS = re.compile(r"(?i:late_)?anon_(?P<id>[A-Za-z0-9]+)" + _CANVAS_FILE)
_CANVAS_AFTER_NAME = re.compile(r"(?i)(?:^|_)(?:late_)?(?:anon_)?$")
_CANVAS_LATE = re.compile(r"(?i)_late_$|^late_anon_$|^(?-i:LATE_)$")
_MOODLE = re.compile(r"(?P<name>[^_]*)(?:_(?P<id>\d+))?_assignsubmission_(?:file|onlinetext)(?:_(?P<file>.*))?")
_BLACKBOARD = re.compile(r"(?P<who>.+_.+)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")
_BLACKBOARD_RECEIPT = re.compile(r"[^:\n]*: *(?P<name>.*) \((?P<login>.+)\) *$", re.MULTILINE)
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ ?- (?P<name>.+?) ?- (?P<time>(?:(?! - ).){0,40}?20\d\d(?:(?! - ).){4,30}?)(?: - (?P<file>.+))?"
)
_RECEIPT_HEAD_BYTES = 1000
_MAX_METADATA_BYTES = 200_000_000


@dataclass(frozen=True)
class Claimed:
    """One top-level name of a download: whose it is, and the file's own name if it is a file's."""

    uploads: tuple[Upload, ...]
    file: str = ""
    is_receipt: bool = False
    """The system wrote it, so it is no part of the student's work."""


Layout = dict[str, Claimed]
"""Whose each top is. A top that is nobody's is not in it."""
Tops = dict[str, list[TreeEntry]]
"""The entries under each top-level name."""


def recognise(tops: Tops) -> tuple[str, Layout] | None:
    """The system whose names most of the download follows, with its reading of them."""
    readers: dict[str, Callable[[Tops], Layout]] = {
        GRADESCOPE: _gradescope,
        MOODLE: _moodle,
        BLACKBOARD: _blackboard,
        BRIGHTSPACE: _brightspace,
        CANVAS: _canvas,
    }
    plain = plain_layout(tops).keys()
    for system, reader in readers.items():
        layout = reader(tops)
        unclaimed = plain - layout.keys()
        if layout and len(layout) >= len(unclaimed):
            return system, layout
    return None


def plain_layout(tops: Tops) -> Layout:
    """The layout in which each folder or archive is one student's, and its name is their id."""
    layout = {}
    for top, entries in tops.items():
        if _is_folder(entries) or entries[0].left_out:
            layout[top] = Claimed((Upload(Person(top, keys=(top,))),))
        elif stem := archive_stem(top) or closed_archive_stem(top):
            layout[top] = Claimed((Upload(Person(stem, keys=(stem,))),), top)
    return layout


def with_logins(layout: Layout) -> Layout:
    """The layout with the login in each `<assignment>-<login>` as a further key, since a roster knows the login."""
    assignment = re.sub(r"[^-_]*$", "", os.path.commonprefix(list(layout)))

    def with_login(upload: Upload) -> Upload:
        person = upload.person
        login = person.id[len(assignment) :]
        return replace(upload, person=replace(person, keys=(person.id, login)))

    return {top: replace(claimed, uploads=tuple(map(with_login, claimed.uploads))) for top, claimed in layout.items()}


def _text_of(entry: TreeEntry, most_bytes: int) -> str:
    """A file of the course system's own. If it is damaged, students are known by their files' names alone."""
    try:
        return decode(entry.read(most_bytes))
    except UNREADABLE:
        return ""


def _is_folder(entries: Sequence[TreeEntry]) -> bool:
    return any(entry.is_folder or len(entry.parts) > 1 for entry in entries)


def _canvas(tops: Tops) -> Layout:
    layout = {}
    files = [top for top, entries in tops.items() if not _is_folder(entries)]
    readings = _likeliest_canvas_readings(files)
    for top in files:
        if reading := _CANVAS_ANONYMOUS.fullmatch(top) or readings.get(top):
            layout[top] = _canvas_claim(top, reading)
    return layout


def _canvas_claim(top: str, reading: re.Match[str]) -> Claimed:
    file = reading["file"] or reading["entry"]
    before_id = top[: reading.start("id")]
    name = _CANVAS_AFTER_NAME.sub("", before_id, count=1)
    person = Person(reading["id"], name or None, keys=(reading["id"],))
    upload = Upload(person, late=bool(_CANVAS_LATE.search(before_id)))
    if reading["attachment"]:
        upload = replace(
            upload,
            order=int(reading["attachment"]),
            return_as=f"{top.removesuffix(file)}feedback.html",
            attachment=Attachment(top, visible(file)),
        )
    return Claimed((upload,), file)


def _likeliest_canvas_readings(files: Sequence[str]) -> dict[str, re.Match[str]]:
    """Which numbers in each of these names are the student's id and the attachment's.

    A student's name may hold numbers, as in `smith_2_4101_880021_a.c`, and so may the name of their file.
    The right reading gives one student a different attachment id for each file, as long as everyone else's.
    """
    readings = {top: _canvas_readings(top) for top in files}
    attachments: defaultdict[str, set[str]] = defaultdict(set)
    for options in readings.values():
        for reading in options:
            attachments[_up_to_id(reading)].add(reading["attachment"])
    certain = [options[0] for options in readings.values() if len(options) == 1]
    usual_digits = {_attachment_digits(reading) for reading in certain}

    def likelihood(reading: re.Match[str]) -> tuple[int, bool, bool]:
        own_attachments = attachments[_up_to_id(reading)]
        has_usual_digits = _attachment_digits(reading) in usual_digits
        has_long_id = len(reading["id"]) > 2
        return len(own_attachments), has_usual_digits, has_long_id

    return {top: max(options, key=likelihood) for top, options in readings.items() if options}


def _canvas_readings(top: str) -> list[re.Match[str]]:
    """Every way to read the end of a name as ids and a file."""
    attempts = (_CANVAS_IDS.fullmatch(top, start) for start in range(len(top)))
    return [reading for reading in attempts if reading]


def _up_to_id(reading: re.Match[str]) -> str:
    return reading.string[: reading.end("id")]


def _attachment_digits(reading: re.Match[str]) -> int:
    return len(reading["attachment"] or "")


def _matches(pattern: re.Pattern[str], tops: Iterable[str]) -> dict[str, re.Match[str]]:
    """The tops that follow the pattern, each with its parts."""
    attempts = {top: pattern.fullmatch(top) for top in tops}
    return {top: found for top, found in attempts.items() if found}


def _moodle(tops: Tops) -> Layout:
    layout = {}
    for top, found in _matches(_MOODLE, tops).items():
        id = found["id"]
        name = found["name"]
        if id is None:  # the default group, of those who are in no other
            upload = Upload(Person(name, name))
        else:
            # Versions differ on the last underscore, so feedback is named as the download was.
            ending = "" if top.endswith(("_file", "_onlinetext")) else "_"
            return_as = f"{name}_{id}_assignsubmission_file{ending}/feedback.html"
            upload = Upload(Person(id, name or None, keys=(id,)), return_as=return_as)
        layout[top] = Claimed((upload,), found["file"] or "")
    return layout


def _blackboard(tops: Tops) -> Layout:
    """In its names, `who` is the assignment's title and then the login. Both may hold underscores."""
    matches = _matches(_BLACKBOARD, tops)
    people = _people_on_receipts(matches, tops)
    title = _blackboard_title([found["who"] for found in matches.values()], people)
    layout = {}
    for top, found in matches.items():
        login = found["who"].removeprefix(title)
        person = people.get(found["who"], Person(login, keys=(login,)))
        with contextlib.suppress(ValueError):
            attempt = datetime.strptime(found["time"], "%Y-%m-%d-%H-%M-%S")
            layout[top] = Claimed((Upload(person, attempt),), found["file"] or "", is_receipt=not found["file"])
    return layout


def _people_on_receipts(matches: dict[str, re.Match[str]], tops: Tops) -> dict[str, Person]:
    """For each `who` with a receipt, the person on its first line: `Name: Jane Doe (jdoe)`."""
    people = {}
    for top, found in matches.items():
        if found["file"]:
            continue
        head = _text_of(tops[top][0], _RECEIPT_HEAD_BYTES)
        if receipt := _BLACKBOARD_RECEIPT.match(head):
            people[found["who"]] = Person(receipt["login"], receipt["name"], keys=(receipt["login"],))
    return people


def _blackboard_title(whos: list[str], people: dict[str, Person]) -> str:
    """What stands before the login. Without a receipt, it is what all names begin with."""
    for who, person in people.items():
        if who.endswith(person.id):
            return who.removesuffix(person.id)
    return re.sub(r"[^_]*$", "", os.path.commonprefix(whos))


def _brightspace(tops: Tops) -> Layout:
    layout = {}
    for top, found in _matches(_BRIGHTSPACE, tops).items():
        # The number tells students apart, but no gradebook knows it.
        person = Person(found["id"], found["name"])
        upload = Upload(person, read_time(found["time"]), return_as=f"{top[: found.end('time')]} - feedback.html")
        layout[top] = Claimed((upload,), found["file"] or "")
    return layout


def _gradescope(tops: Tops) -> Layout:
    folders = [top for top in tops if re.fullmatch(r"submission_\d+", top)]
    if METADATA_FILE not in tops or not folders:
        return {}
    uploads = read_uploads(_text_of(tops[METADATA_FILE][0], _MAX_METADATA_BYTES))
    layout = {}
    for folder in folders:
        nameless = (Upload(Person(folder)),)
        layout[folder] = Claimed(uploads.get(folder, nameless))
    return layout
