"""How each course system names the files of its download."""

import contextlib
import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from grader.errors import InputError
from grader.intake.brightspace_times import read_time
from grader.intake.tree import Entry, archive_stem, closed_archive_stem
from grader.intake.values import Attachment, Person, Upload
from grader.spec.yamlfile import Node, parse_yaml
from grader.text import decode, visible

PLAIN, GIT = "plain folders", "git clones"
NOT_SUBMISSIONS = ("index.html", "submission_metadata.yml")

_CANVAS_FILE = r"_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_CANVAS_IDS = re.compile(r"(?<![^_])(?P<id>\d+)" + _CANVAS_FILE)
_CANVAS_ANONYMOUS = re.compile(r"(?i:late_)?anon_(?P<id>[A-Za-z0-9]+)" + _CANVAS_FILE)
_MOODLE = re.compile(r"(?P<name>[^_]*)(?:_(?P<id>\d+))?_assignsubmission_(?:file|onlinetext)(?:_(?P<file>.*))?")
_BLACKBOARD = re.compile(r"(?P<who>.+_.+)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ ?- (?P<name>.+?) ?- (?P<time>(?:(?! - ).){0,40}?20\d\d(?:(?! - ).){4,30}?)(?: - (?P<file>.+))?"
)


@dataclass(frozen=True)
class Claimed:
    """One top-level name of a download: whose it is, and the file's own name if it is a file's."""

    uploads: tuple[Upload, ...]
    file: str = ""
    receipt: bool = False


Layout = dict[str, Claimed]
Tops = dict[str, list[Entry]]


def recognise(tops: Tops) -> tuple[str, Layout] | None:
    """The system whose names most of the download follows."""
    readers: dict[str, Callable[[Tops], Layout]] = {
        "Gradescope": _gradescope,
        "Moodle": _moodle,
        "Blackboard": _blackboard,
        "Brightspace": _brightspace,
        "Canvas": _canvas,
    }
    plain = plain_layout(tops).keys()
    for system, reader in readers.items():
        layout = reader(tops)
        if layout and len(layout) >= len(plain - layout.keys()):
            return system, layout
    return None


def plain_layout(tops: Tops) -> Layout:
    layout = {}
    for top, entries in tops.items():
        if _is_folder(entries) or entries[0].left_out:
            layout[top] = Claimed((Upload(Person(top, keys=(top,))),))
        elif stem := archive_stem(top) or closed_archive_stem(top):
            layout[top] = Claimed((Upload(Person(stem, keys=(stem,))),), top)
    return layout


def with_logins(layout: Layout) -> Layout:
    """Clones are often named `<assignment>-<login>`, and a roster knows the login."""
    prefix = re.sub(r"[^-_]*$", "", os.path.commonprefix(list(layout)))

    def with_login(upload: Upload) -> Upload:
        return replace(upload, person=replace(upload.person, keys=(upload.person.id, upload.person.id[len(prefix) :])))

    return {top: replace(claimed, uploads=tuple(map(with_login, claimed.uploads))) for top, claimed in layout.items()}


def _is_folder(entries: Sequence[Entry]) -> bool:
    return any(entry.is_folder or len(entry.parts) > 1 for entry in entries)


def _canvas(tops: Tops) -> Layout:
    layout = {}
    files = [top for top, entries in tops.items() if not _is_folder(entries)]
    ids = _canvas_ids(files)
    for top in files:
        if found := _CANVAS_ANONYMOUS.fullmatch(top) or ids.get(top):
            file, before = found["file"] or found["entry"], top[: found.start("id")]
            name = re.sub(r"(?i)(?:^|_)(?:late_)?(?:anon_)?$", "", before, count=1)
            person = Person(found["id"], name or None, keys=(found["id"],))
            return_as = f"{top.removesuffix(file)}feedback.html" if found["attachment"] else ""
            late = bool(re.search(r"(?i)_late_$|^late_anon_$|^(?-i:LATE_)$", before))
            attachment = Attachment(top, visible(file)) if found["attachment"] else None
            upload = Upload(person, None, int(found["attachment"] or 0), late, return_as, attachment)
            layout[top] = Claimed((upload,), file)
    return layout


def _canvas_ids(files: Sequence[str]) -> dict[str, re.Match[str]]:
    """A student's name may hold numbers, as in `smith_2_4101_880021_a.c`, and so may the name of their file.

    The right reading gives one student a different attachment id for each file, as long as everyone else's.
    """
    readings = {top: list(filter(None, (_CANVAS_IDS.fullmatch(top, at) for at in range(len(top))))) for top in files}
    attachments: defaultdict[str, set[str]] = defaultdict(set)
    for found in (each for options in readings.values() for each in options):
        attachments[found.string[: found.end("id")]].add(found["attachment"])
    lengths = {len(options[0]["attachment"] or "") for options in readings.values() if len(options) == 1}

    def likelihood(found: re.Match[str]) -> tuple[int, bool, bool]:
        own = attachments[found.string[: found.end("id")]]
        return len(own), len(found["attachment"] or "") in lengths, len(found["id"]) > 2

    return {top: max(options, key=likelihood) for top, options in readings.items() if options}


def _moodle(tops: Tops) -> Layout:
    layout = {}
    for top in tops:
        if found := _MOODLE.fullmatch(top):
            id, name = found["id"], found["name"]
            if id is None:  # the default group, of those who are in no other
                layout[top] = Claimed((Upload(Person(name, name)),), found["file"] or "")
                continue
            person = Person(id, name or None, keys=(id,))
            return_as = f"{name}_{id}_assignsubmission_file_/feedback.html"
            if top.endswith(("_file", "_onlinetext")):
                return_as = return_as.replace("_file_/", "_file/")
            layout[top] = Claimed((Upload(person, return_as=return_as),), found["file"] or "")
    return layout


def _blackboard(tops: Tops) -> Layout:
    matches = {top: found for top in tops if (found := _BLACKBOARD.fullmatch(top))}
    people = {}
    for top, found in matches.items():
        head = decode(tops[top][0].read(1000)) if not found["file"] else ""
        if receipt := re.match(r"[^:\n]*: *(.*) \((.+)\) *$", head, re.MULTILINE):
            people[found["who"]] = Person(receipt[2], receipt[1], keys=(receipt[2],))
    # Without a receipt, the title is what all names begin with.
    titles = [who.removesuffix(person.id) for who, person in people.items() if who.endswith(person.id)]
    title = titles[0] if titles else re.sub(r"[^_]*$", "", os.path.commonprefix([m["who"] for m in matches.values()]))
    layout = {}
    for top, found in matches.items():
        login = found["who"].removeprefix(title)
        with contextlib.suppress(ValueError):
            when = datetime.strptime(found["time"], "%Y-%m-%d-%H-%M-%S")
            upload = Upload(people.get(found["who"], Person(login, keys=(login,))), when)
            layout[top] = Claimed((upload,), found["file"] or "", receipt=not found["file"])
    return layout


def _brightspace(tops: Tops) -> Layout:
    layout = {}
    for top in tops:
        if found := _BRIGHTSPACE.fullmatch(top):
            # The number tells students apart, but no gradebook knows it.
            upload = Upload(Person(found["id"], found["name"]), read_time(found["time"]))
            layout[top] = Claimed((upload,), found["file"] or "")
    return layout


def _gradescope(tops: Tops) -> Layout:
    folders = [top for top in tops if re.fullmatch(r"submission_\d+", top)]
    if "submission_metadata.yml" not in tops or not folders:
        return {}
    text = decode(tops["submission_metadata.yml"][0].read(200_000_000))
    layout = {top: Claimed((Upload(Person(top)),)) for top in folders}
    # Entry by entry, and only their heads: results and history can be huge, and one may be damaged.
    for top, body in re.findall(r"(?m)^(submission_\d+):[ \t]*\n((?:[ \t].*\n?|\n)*)", text):
        head = "".join(re.findall(r"(?m)^  :(?:submitters|created_at):.*\n?(?:  [- ].*\n?)*", body))
        with contextlib.suppress(InputError):
            entry = _mapping(parse_yaml(head, Path("submission_metadata.yml")))
            submitters = entry[":submitters"].value if ":submitters" in entry else ()
            when = _gradescope_time(str(entry[":created_at"].value)) if ":created_at" in entry else None
            if top in layout and isinstance(submitters, tuple) and submitters:
                layout[top] = Claimed(tuple(Upload(_submitter(each, top), when) for each in submitters))
    return layout


def _mapping(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


def _submitter(node: Node, folder: str) -> Person:
    fields = {key: each.value for key, each in _mapping(node).items() if isinstance(each.value, str)}
    keys = tuple(fields[key] for key in (":sid", ":email") if fields.get(key))
    return Person(keys[0] if keys else folder, fields.get(":name"), keys=keys)


def _gradescope_time(text: str) -> datetime | None:
    found = re.fullmatch(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|[-+]\d\d:\d\d)?", text)
    try:
        return (
            datetime.fromisoformat(f"{found[1]} {found[2]}{(found[3] or 'Z').replace('Z', '+00:00')}")
            if found
            else None
        )
    except ValueError:
        return None
