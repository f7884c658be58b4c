"""Reads the instructor's overrides: small YAML files that the grader never writes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.intake.encodings import decode_users_file
from grader.intake.values import Person
from grader.marks import bonus
from grader.marks.directory import Directory
from grader.marks.stored import Override
from grader.spec.shapes import Fields, Flag, Key, MapOf, Number, Record, Text
from grader.spec.yamlfile import Node, parse_yaml
from grader.text import figure, plain_lines, readable, visible

VERSION = 1

_ENTRY = Record({
    "score": Key(Number(0, 100_000), "The final score."),
    "comment": Key(Text(), "Shown on the student's page."),
    "excused": Key(Flag(), "No score, and no change to the gradebook."),
    **bonus.OVERRIDE_KEYS,
    "gradebook_id": Key(Text(), "Whose row in the gradebook this is, where that cannot be told."),
    "submission": Key(Text(), "The fingerprint of the submission that this is meant for."),
    "automatic": Key(Number(0, 10**9), "The automatic score that this is meant for."),
})  # fmt: skip
_FILE = Record({
    "version": Key(Number(VERSION, VERSION, whole=True), "The version of this format. Default 1."),
    "students": Key(MapOf(Text(), _ENTRY), "Entries by id, login, name or group."),
})  # fmt: skip


@dataclass(frozen=True)
class OverrideKey:
    """One key of one student's entry, and where it was written."""

    value: Any
    place: str


Entry = dict[str, OverrideKey]


def read_overrides(
    files: Sequence[tuple[Path, bytes]], people: Sequence[Person], max_score: float
) -> tuple[dict[str, Override], tuple[str, ...]]:
    """The files' entries by id, with notices about those that want another look. A later file has the last word."""
    directory, notices = Directory(people), list[str]()
    merged: defaultdict[str, Entry] = defaultdict(dict)
    for path, data in files:
        for id, entry in _read_file(path, data, directory, max_score, notices).items():
            notices += _merge(merged[id], entry, id)
    return {id: _override(entry) for id, entry in merged.items()}, tuple(notices)


def _read_file(path: Path, data: bytes, directory: Directory, max_score: float, notices: list[str]) -> dict[str, Entry]:
    decoded = decode_users_file(data, path)
    notices += decoded.notices
    text = plain_lines(decoded.text)
    lines = text.split("\n")
    own: dict[str, Entry] = {}
    of_groups: dict[str, Entry] = {}
    for key, fields in _entries(parse_yaml(text, path)).items():
        place = f"{path.name}:{fields.node.key_line}"
        found, members = directory.people_named(key), directory.members_of(key)
        if len(found) > 1:
            raise fields.node.fault(f"`{key}` could be {' or '.join(found)}", "use the id")
        if not found and not members:
            notices.append(f"{place}: {directory.mismatch(key)}")
            continue
        if found and found[0] in own:
            raise fields.node.fault(f"this is a second entry for {found[0]}", "merge the two")
        _refuse_misreadings(fields)
        notices += [f"{place}: `{visible(key)}` {doubt}" for doubt in _doubts(fields, lines, max_score)]
        entry = {name: OverrideKey(value, place) for name, value in fields.items()}
        if found:
            own[found[0]] = entry
        else:
            of_groups.update(dict.fromkeys(members, entry))
    for id, entry in own.items():  # a member's own entry refines the group's
        of_groups[id] = dict(of_groups.get(id, {}))
        _merge(of_groups[id], entry, id)
    return of_groups


def _entries(root: Node) -> dict[str, Fields]:
    if root.value is None:
        return {}
    if isinstance(root.value, dict) and "students" in root.value and root.value["students"].value is None:
        # An empty list is fine. The other keys are still read, since they may be entries that are not indented.
        root = replace(root, value={key: node for key, node in root.value.items() if key != "students"})
    return dict(_FILE.read(root, "the file").get("students", {}))


def _refuse_misreadings(fields: Fields) -> None:
    score = fields.at("score")
    if fields.get("excused") and "score" in fields:
        raise score.fault("an excused student has no score", "keep one of the two")
    if "score" in fields and str(score.value).strip().startswith("+"):
        raise score.fault(
            f"`score` is the final score, so `{score.value}` cannot add to the automatic one",
            "write the sum, with no sign",
        )


def _doubts(fields: Fields, lines: Sequence[str], max_score: float) -> list[str]:
    doubts = []
    if fields.get("score", 0) > max_score:
        doubts.append(f"is given {figure(fields['score'])}, more than the {figure(max_score)} possible.")
    if "comment" in fields and (end := fields.at("comment").unquoted_end):
        rest = lines[end.line - 1][end.column :].strip()
        if rest.startswith("#"):
            doubts.append(f"has a comment that YAML cuts off before “{visible(rest)}”: put it in double quotes.")
    return doubts


def _merge(earlier: Entry, later: Entry, id: str) -> list[str]:
    """Puts the later settings over the earlier ones, and says which of those no longer hold."""
    set_aside = [name for name in later if name in earlier and earlier[name].value != later[name].value]
    if "score" in later and _value(earlier, "excused"):
        set_aside.append("excused")
    if _value(later, "excused") and "score" in earlier:
        set_aside.append("score")
    notices = []
    for name in dict.fromkeys(set_aside):
        loser, winner = earlier.pop(name), next(iter(later.values()))
        notices.append(f"{loser.place}: this `{name}` of {id} was not applied, since {winner.place} says otherwise.")
    earlier.update(later)
    return notices


def _value(entry: Entry, name: str) -> object:
    return entry[name].value if name in entry else None


def _override(entry: Entry) -> Override:
    fields = {name: setting.value for name, setting in entry.items()}
    override = Override(
        score=fields.get("score"),
        comment="\n".join(map(readable, fields.get("comment", "").strip().split("\n"))),
        excused=fields.get("excused", False),
        made_for=fields.get("submission", ""),
        gradebook_id=fields.get("gradebook_id", ""),
        made_for_score=fields.get("automatic"),
    )
    return bonus.read_override(override, fields)
