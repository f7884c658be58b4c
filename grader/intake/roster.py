"""The people in a plain roster or in a gradebook export."""

import re
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.files import read_limited
from grader.intake.columns import Columns, columns_of, find_header, participant_number, system_of
from grader.intake.names import name_words
from grader.intake.rows import Row
from grader.intake.systems import CANVAS, MOODLE
from grader.intake.table import MAX_BYTES, Table, table_in
from grader.intake.values import Person
from grader.text import readable

_NOT_STUDENTS = ("points possible", "manual posting", "muted")
_TEST_STUDENTS_LOGIN = re.compile(r"[0-9a-f]{40}")


@dataclass(frozen=True)
class Roster:
    """A table of students: the system that it comes from, what its columns hold, and the person in each row."""

    table: Table
    system: str
    columns: Columns
    people: tuple[tuple[Row, Person], ...]

    def row_at(self, place: int) -> Row:
        row, _ = self.people[place]
        return row

    def person_at(self, place: int) -> Person:
        _, person = self.people[place]
        return person


def read_roster(path: Path, what: str = "roster") -> Roster:
    """Reads the students in a CSV file or a workbook. `what` is the word for the file in a refusal."""
    data = read_limited(path, MAX_BYTES, what)
    table = table_in(data, path, find_header, "it needs a column such as `id`, `username`, `email` or `name`")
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
    if system == CANVAS:
        return bool(person.keys) and not any(map(_TEST_STUDENTS_LOGIN.fullmatch, person.keys))
    return True


def _person(row: Row, columns: Columns, system: str) -> Person | None:
    """The person in a row, unless it has neither a key nor a name."""
    keys = [_plain_key(row.value(at)) for at in columns["key"]]
    if system == MOODLE:
        keys[0] = participant_number(keys[0]) or keys[0]
    keys = [key for key in keys if key]
    name = _name(row, columns)
    if not re.search(r"\w", "".join(keys) + name):
        return None
    group = _first_filled(row, columns["group"])
    section = _first_filled(row, columns["section"]) if columns["section"] else group
    return Person(
        id=keys[0] if keys else name, name=name or None, section=section or None, keys=tuple(keys), group=group or None
    )


def _name(row: Row, columns: Columns) -> str:
    whole = _first_filled(row, columns["name"])
    first = _first_filled(row, columns["first"])
    last = _first_filled(row, columns["last"])
    if last and (first or not whole):
        return f"{first} {last}".strip()
    return whole or first


def _first_filled(row: Row, places: list[int]) -> str:
    """The first of these cells that is not empty, made fit to show."""
    cell = next(filter(None, map(row.value, places)), "")
    return readable(" ".join(cell.split()))


def _plain_key(cell: str) -> str:
    """An id without the # that Brightspace puts before it, or a spreadsheet's ' or ="" around it or .0 after it."""
    unguarded = re.sub(r'^[#\']|^="(.*)"$', r"\1", cell)
    return readable(re.sub(r"^(\d+)[.,]0+$", r"\1", unguarded))
