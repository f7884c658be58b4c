"""The people in a plain roster or in a gradebook export."""

import re
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.intake.columns import CANVAS, MOODLE, Columns, columns_of, find_header, participant_number, system_of
from grader.intake.names import name_words
from grader.intake.rows import Row
from grader.intake.table import Table, read_table
from grader.intake.values import Person
from grader.text import readable

_NOT_STUDENTS = ("points possible", "manual posting", "muted")
_TEST_STUDENTS_LOGIN = re.compile(r"[0-9a-f]{40}")


@dataclass(frozen=True)
class Roster:
    table: Table
    system: str
    columns: Columns
    people: tuple[tuple[Row, Person], ...]


def read_roster(path: Path, what: str = "roster") -> Roster:
    table = read_table(path, what, find_header, "it needs a column such as `id`, `username`, `email` or `name`")
    system = system_of(table)
    columns = columns_of(table, system)
    people = []
    for row in table.rows:
        person = _person(row, columns, system)
        if person and row.cells != table.header and _is_student(row, person, system):
            people.append((row, person))
    if not people:
        raise InputError(f"{path} has a header but no students")
    return Roster(table, system, columns, tuple(people))


def _is_student(row: Row, person: Person, system: str) -> bool:
    """Whether the row is neither Canvas's test student nor a row of settings or totals, which has no id."""
    if any(cell.lower() in _NOT_STUDENTS for cell in row.cells):
        return False
    if name_words(person.name or "") == ["test", "student"]:
        return False
    if system == MOODLE:
        return person.id.isdecimal()
    return system != CANVAS or (bool(person.keys) and not any(map(_TEST_STUDENTS_LOGIN.fullmatch, person.keys)))


def _person(row: Row, columns: Columns, system: str) -> Person | None:
    def first(role: str) -> str:
        cell = next(filter(None, map(row.value, columns[role])), "")
        return readable(" ".join(cell.split()))

    keys = [_plain_key(row.value(at)) for at in columns["key"]]
    if system == MOODLE:
        keys[0] = participant_number(keys[0]) or keys[0]
    keys = [key for key in keys if key]
    name = first("name") or first("first") or first("last")
    if first("last") and (first("first") or not first("name")):
        name = f"{first('first')} {first('last')}".strip()
    if not re.search(r"\w", "".join(keys) + name):
        return None
    section = first("section") if columns["section"] else first("group")
    return Person(keys[0] if keys else name, name or None, section or None, tuple(keys), first("group") or None)


def _plain_key(cell: str) -> str:
    """Brightspace puts # before an id. Spreadsheets guard one with ' or ="", or make 7.0 of it."""
    unguarded = re.sub(r'^[#\']|^="(.*)"$', r"\1", cell)
    return readable(re.sub(r"^(\d+)[.,]0+$", r"\1", unguarded))
