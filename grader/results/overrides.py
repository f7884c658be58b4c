"""The instructor's word: a small YAML file that the grader reads and never writes."""

import contextlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cache import digest_of_files
from grader.errors import InputError, suggest
from grader.intake.matching import name_forms
from grader.intake.model import Person
from grader.results.folder import Folder
from grader.results.model import Override, Results
from grader.spec.shapes import Fields, Flag, Key, MapOf, Number, Record, Text
from grader.spec.yamlfile import read_yaml
from grader.text import figure, readable, visible

FILE_NAME = "overrides.yaml"
VERSION = 1

_CLAIM = Record({
    "seed": Key(Number(-(2**31), 2**32 - 1, whole=True), "The seed.", required=True),
    "count": Key(Number(0, 10**9, whole=True), "What the student says it scores."),
})  # fmt: skip
_ENTRY = Record({
    "score": Key(Number(0, 100_000), "The final score."),
    "comment": Key(Text(), "Shown on the student's page."),
    "excused": Key(Flag(), "No score, and no change to the gradebook."),
    "claim": Key(_CLAIM, "The bonus claim as a person reads it."),
    "gradebook_id": Key(Text(), "Whose row in the gradebook this is, where that cannot be told."),
    "submission": Key(Text(), "The fingerprint of the submission that this is meant for."),
})  # fmt: skip
_FILE = Record({
    "version": Key(Number(VERSION, VERSION, whole=True), "The version of this format. Default 1."),
    "students": Key(MapOf(Text(), _ENTRY), "Entries by id, login or name."),
})  # fmt: skip


@dataclass(frozen=True)
class Word:
    overrides: dict[str, Override]
    """By id."""
    notices: tuple[str, ...]
    file: str = ""
    digest: str = ""


def instructors_word(folder: Folder, named: Path | None, people: Sequence[Person], max_score: float) -> Word:
    """A file that was named once is remembered, so that a regrade cannot drop it by accident."""
    earlier = None
    with contextlib.suppress(InputError):
        earlier = folder.read_results()
    home = folder.path.resolve()
    path = named or home / (earlier.overrides_file if earlier and earlier.overrides_file else FILE_NAME)
    if not named and not path.exists():
        notices = [f"{each.name} was not read: overrides belong in {FILE_NAME}." for each in home.glob("[Oo]verride*")]
        if earlier and earlier.overrides_file:
            notices.append(f"{earlier.overrides_file} is gone, so its overrides no longer apply.")
        return Word({}, tuple(notices))
    overrides, doubts = _read(path, people, max_score)
    return Word(_dated(overrides, earlier), doubts, os.path.relpath(path.resolve(), home), _digest_of(path))


def _read(path: Path, people: Sequence[Person], max_score: float) -> tuple[dict[str, Override], tuple[str, ...]]:
    """By id, with notices about entries that want another look."""
    root = read_yaml(path, "file of overrides")
    if isinstance(root.value, dict) and "students" in root.value and root.value["students"].value is None:
        return {}, ()
    entries: Fields | dict[str, Fields] = {} if root.value is None else _FILE.read(root, "the file").get("students", {})
    overrides, notices = {}, []
    for key, entry in entries.items():
        place = f"{path.name}:{entry.node.key_line}: `{visible(key)}`"
        found = (
            [each for each in people if each.id == key]
            or [each for each in people if key.casefold() in map(str.casefold, (each.id, each.name or "", *each.keys))]
            or [each for each in people if each.name and name_forms(each) & name_forms(Person(key))]
        )
        if len(found) > 1:
            raise entry.node.fault(f"`{key}` could be {' or '.join(each.id for each in found)}", "use the id")
        if not found:
            hint = suggest(key, [each.id for each in people])
            notices.append(
                f"{place} matches no student, so it was not applied" + (f": {hint}" if "mean" in hint else ".")
            )
            continue
        if found[0].id in overrides:
            raise entry.node.fault(f"this is a second entry for {found[0].id}", "merge the two")
        if entry.get("excused") and "score" in entry:
            raise entry.at("score").fault("an excused student has no score", "keep one of the two")
        if entry.get("score", 0) > max_score:
            notices.append(f"{place} is given {figure(entry['score'])}, more than the {figure(max_score)} possible.")
        claim = entry.get("claim", {})
        comment = "\n".join(map(readable, entry.get("comment", "").strip().split("\n")))
        overrides[found[0].id] = Override(
            entry.get("score"),
            comment,
            entry.get("excused", False),
            claim.get("seed"),
            claim.get("count"),
            entry.get("submission", ""),
            entry.get("gradebook_id", ""),
        )
    return overrides, tuple(notices)


def _digest_of(path: Path) -> str:
    return digest_of_files([path]) if path.is_file() else ""


def current_results(folder: Folder) -> Results:
    """For an export, which must not go out without the instructor's latest word."""
    results = folder.read_results()
    path = folder.path.resolve() / (results.overrides_file or FILE_NAME)
    if path.is_file() and _digest_of(path) != results.overrides_digest:
        raise InputError(f"{path.name} has changed since the pages were made: run `grade report {folder.path}` first")
    return results


def _dated(overrides: dict[str, Override], earlier: Results | None) -> dict[str, Override]:
    """Notes which submission each override is about: the one that the pages showed when it was new."""
    before = {each.id: (each.override, each.fingerprint) for each in earlier.submissions} if earlier else {}
    before |= {each.person.id: (each.override, "nothing") for each in earlier.absent} if earlier else {}
    result = {}
    for id, override in overrides.items():
        old, fingerprint = before.get(id, (None, ""))
        unchanged = old is not None and replace(old, made_for="") == override
        made_for = override.made_for or (old.made_for if old and unchanged else "") or fingerprint
        result[id] = replace(override, made_for=made_for)
    return result
