"""The file in a Gradescope download that says who handed in each folder, and when."""

import contextlib
import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from grader.errors import InputError
from grader.intake.values import Person, Upload
from grader.spec.yamlfile import Node, parse_yaml

METADATA_FILE = "submission_metadata.yml"

_ENTRY = re.compile(r"(?m)^(submission_\d+):[ \t]*\n((?:[ \t].*\n?|\n)*)")
_WANTED_FIELD = re.compile(r"(?m)^  :(?:submitters|created_at):.*\n?(?:  [- ].*\n?)*")
_TIME = re.compile(r"(?P<date>\d{4}-\d\d-\d\d)[ T](?P<clock>\d\d:\d\d:\d\d)(?:\.\d+)? ?(?:Z|(?P<zone>[-+]\d\d:\d\d))?")


def read_uploads(text: str) -> dict[str, tuple[Upload, ...]]:
    """For each folder whose entry can be read, an upload for each of its submitters."""
    uploads = {}
    # Entry by entry, and only the fields we want: results and history can be huge, and one may be damaged.
    for folder, body in _ENTRY.findall(text):
        wanted = "".join(_WANTED_FIELD.findall(body))
        with contextlib.suppress(InputError):
            fields = _mapping(parse_yaml(wanted, Path(METADATA_FILE)))
            submitters = fields[":submitters"].value if ":submitters" in fields else ()
            attempt = _time(str(fields[":created_at"].value)) if ":created_at" in fields else None
            if isinstance(submitters, tuple) and submitters:
                people = _as_group([_submitter(each, folder) for each in submitters], folder)
                uploads[folder] = tuple(Upload(person, attempt) for person in people)
    return uploads


def _as_group(people: list[Person], folder: str) -> list[Person]:
    """Gradescope's groups have no names."""
    group = f"the group of {folder.replace('_', ' ')}" if len(people) > 1 else None
    return [replace(person, group=group) for person in people]


def _mapping(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


def _submitter(node: Node, folder: str) -> Person:
    fields = {key: each.value for key, each in _mapping(node).items() if isinstance(each.value, str)}
    keys = tuple(fields[key] for key in (":sid", ":email") if fields.get(key))
    return Person(keys[0] if keys else folder, fields.get(":name"), keys=keys)


def _time(text: str) -> datetime | None:
    found = _TIME.fullmatch(text)
    if found is None:
        return None
    zone = found["zone"] or "+00:00"
    try:
        return datetime.fromisoformat(f"{found['date']} {found['clock']}{zone}")
    except ValueError:
        return None
