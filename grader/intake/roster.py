"""The people in a plain roster or in a gradebook export."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.intake.model import Person
from grader.intake.table import Row, Table, read_table
from grader.text import readable

_ROLES = {
    "key": (
        r"(student|user|sis(user|login)?|orgdefined|login|canvas|campus|university|net|github|git)?(id|sid|uid)(number)?"
        r"|identifier|(github)?(username|login)|github|user|student(number|no|nr)|(student)?email(address)?|folder|alpha"
    ),
    "name": r"(student|full|display|studentfull)?name|student",
    "first": r"(first|given)names?|first|forename",
    "last": r"(last|family)name|last|surname",
    "section": r"(lab|class)?(section|group)s?(name|number|no|id)?|sec|lab|class|period",
}
_PARTICIPANT = re.compile(r"[^\W\d_][^\d@]*?\s(\d+)|(?:Participant|Teilnehmer/in)(\d+)")
_NOT_STUDENTS = ("points possible", "manual posting", "muted", "student, test", "test student")


@dataclass(frozen=True)
class Roster:
    table: Table
    system: str
    people: tuple[tuple[Row, Person], ...]


def read_roster(path: Path, what: str = "roster") -> Roster:
    table = read_table(path, what, _header_score, "it needs a column such as `id`, `username`, `email` or `name`")
    columns = {role: [at for at, title in enumerate(table.header) if _role(title) == role] for role in _ROLES}
    system = _system(table)
    if system == "Moodle" and not columns["name"]:  # headers in another language
        columns["name"] = [1]
        columns["key"] = [0, *(at for at, cell in enumerate(table.rows[0].cells) if "@" in cell.value)]
    people = []
    for row in table.rows:
        person = _person(row, columns, system)
        repeats_header = [cell.value for cell in row.cells] == list(table.header)
        if person and not repeats_header and not any(cell.value.lower() in _NOT_STUDENTS for cell in row.cells):
            people.append((row, person))
    if not people:
        raise InputError(f"{path} has a header but no students")
    return Roster(table, system, tuple(people))


def _squashed(title: str) -> str:
    return re.sub(r"[\W_]", "", title).lower()


def _role(title: str) -> str | None:
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, _squashed(title))), None)


def _header_score(row: Sequence[str], below: Sequence[str]) -> int:
    roles = [role for role in map(_role, row) if role]
    worksheet = (
        len(row) > 4 and len(below) > 4 and _PARTICIPANT.fullmatch(below[0]) and not _PARTICIPANT.fullmatch(row[0])
    )
    return (2 * len(roles) if set(roles) - {"section"} else 0) + bool(worksheet)


def _system(table: Table) -> str:
    titles = [_squashed(title) for title in table.header]
    if {"student", "id"} <= set(titles) or "sisloginid" in titles:
        return "Canvas"
    if "endoflineindicator" in titles or "orgdefinedid" in titles:
        return "Brightspace"
    if (
        len(titles) > 2
        and table.rows
        and all(_PARTICIPANT.fullmatch(row.value(0)) for row in table.rows[:3])
        and _role(table.header[0]) in ("key", None)
    ):
        return "Moodle"
    return "Blackboard" if any(re.search(r"\| ?\d+$", title) for title in table.header) else "plain"


def _person(row: Row, columns: dict[str, list[int]], system: str) -> Person | None:
    def first(role: str) -> str:
        return readable(" ".join(next(filter(None, map(row.value, columns[role])), "").split()))

    # Brightspace puts # before an id, and spreadsheets guard one with ' or ="".
    keys = [re.sub(r'^[#\']|^="(.*)"$', r"\1", row.value(at)) for at in columns["key"]]
    if system == "Moodle" and (participant := _PARTICIPANT.fullmatch(row.value(0))):
        keys[:1] = [participant[1] or participant[2]]
    keys = [readable(re.sub(r"^(\d+)[.,]0+$", r"\1", key)) for key in keys if key]
    name = f"{first('first')} {first('last')}".strip() if columns["last"] else first("name") or first("first")
    name = name or first("name")
    if not re.search(r"\w", "".join(keys) + name):
        return None
    return Person(keys[0] if keys else name, name or None, first("section") or None, tuple(keys))
