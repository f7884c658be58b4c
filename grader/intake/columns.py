"""What the columns of a roster or a gradebook are: by their titles, and else by what they hold."""

import re
from collections.abc import Sequence
from itertools import pairwise

from grader.intake.names import squashed
from grader.intake.rows import Row
from grader.intake.table import Table

CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE = "Canvas", "Moodle", "Blackboard", "Brightspace"
MOODLE_GRADES, PLAIN = "Moodle grade report", "plain"

_ROLES = {
    "key": (
        r"(student|user|sis(user|login)?|orgdefined|login|canvas(user)?|campus|university|net|github|git)?(id|sid|uid)"
        r"(number)?|identifier|(github)?(username|login)|github|user|student(number|no|nr)|(student)?email(address)?"
        r"|folder|alpha|matrikelnummer|idnummer|emailadresse?|benutzername|numerodeid|direcciondecorreo|correo"
        r"|nombredeusuario|numerodidentification|adressedecourriel|courriel|numerodeidentificacao|enderecodeemail"
        r"|matricula|matricola|identificador|identifiant"
    ),
    "name": r"(student|full|display|studentfull)?name|student|vollstandigername|nom(bre|e)?completo?|naam",
    "first": r"(first|given)names?|first|forename|vorname|nombre|prenom|nome|voornaam",
    "last": r"(last|family)name|last|surname|nachname|apellidos?|nom(defamille)?|sobrenome|cognome|achternaam",
    "section": r"(lab|class)?sections?(name|number|no|id)?|sec|lab|class|period|seccion",
    "group": r"(lab|class|project)?(group|team)s?(name|number|no|id)?|grup(p?o|pe)|groupe|groep",
}
"""Titles without their spaces, punctuation and accents."""

_PARTICIPANT = re.compile(r"[^\W\d_][^\d@]*?(\d+)")
_MOODLE_MAXIMUM = re.compile(r"\d+[.,]\d\d")
MOODLE_ACTIVITY = re.compile(r"[^:]+: ?(.+) \([^()]+\)")
"""A column of Moodle's grade report, such as `Assignment: Lab 6 (Real)`."""

Columns = dict[str, list[int]]


def role_of(title: str) -> str | None:
    plain = squashed(title)
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, plain)), None)


def find_header(rows: Sequence[Row]) -> tuple[int, int]:
    """How much the likeliest of these rows looks like a header, and its place among them."""
    scores = [_header_score(row, rows[at + 1 : at + 2]) for at, row in enumerate(rows)]
    if not any(scores):
        return 0, 0
    best = scores.index(max(scores))
    # A title line can hold such words too, but each with its value beside it: `Name,Programming I,Section,1`.
    if not _has_titles_in_a_row(rows[best]):
        best = next((at for at in range(best + 1, len(rows)) if scores[at] and _has_titles_in_a_row(rows[at])), best)
    return max(scores), best


def system_of(table: Table) -> str:
    titles = [squashed(title) for title in table.header]
    if {"student", "id"} <= set(titles) or "sisloginid" in titles:
        return CANVAS
    if "endoflineindicator" in titles or "orgdefinedid" in titles:
        return BRIGHTSPACE
    if sum(_is_worksheet_row(row, table.header) for row in table.rows[:20]) >= max(1, len(table.rows[:20]) / 2):
        return MOODLE
    if any(re.search(r"\| ?\d+$", title) for title in table.header):
        return BLACKBOARD
    return MOODLE_GRADES if _is_grade_report(table) else PLAIN


def columns_of(table: Table, system: str) -> Columns:
    roles = [role_of(title) for title in table.header]
    columns = {role: [at for at, found in enumerate(roles) if found == role] for role in _ROLES}
    for at in range(len(roles)):
        if roles[at] is None and _holds_addresses(table.rows, at):
            columns["key"].append(at)
    # The system's own id comes first, since that is what its downloads bear.
    if system == CANVAS:
        columns["key"].sort(key=lambda at: squashed(table.header[at]) != "id")
    if system == MOODLE:
        identifier = _identifier_column(table.header)
        columns["key"] = [identifier, *(at for at in columns["key"] if at != identifier)]
        if not columns["name"] and 1 not in columns["key"]:  # it has the same place in every language
            columns["name"] = [1]
    return columns


def participant_number(cell: str) -> str | None:
    """5521 in a Moodle worksheet's `Participant 5521`, in any language."""
    found = _PARTICIPANT.fullmatch(cell)
    return found[1] if found else None


def _header_score(row: Row, below: Sequence[Row]) -> int:
    roles = [role for role in map(role_of, row.cells) if role]
    names_students = bool(set(roles) - {"section", "group"})
    heads_worksheet = len(row.cells) > 4 and any(_is_worksheet_row(each, row.cells) for each in below)
    return 2 * len(roles) * names_students + heads_worksheet


def _has_titles_in_a_row(row: Row) -> bool:
    roles = [role_of(cell) for cell in row.cells if cell]
    return all(roles) or any(one and other for one, other in pairwise(roles))


def _is_grade_report(table: Table) -> bool:
    """Moodle's ends in the time of its download, and in English says how each grade is shown."""
    activities = [title for title in table.header if MOODLE_ACTIVITY.fullmatch(title)]
    has_time = any(re.fullmatch(r"1\d{9}", row.value(len(table.header) - 1)) for row in table.rows[:1])
    return any(has_time or title.endswith(("(Real)", "(Percentage)", "(Letter)")) for title in activities)


def _identifier_column(header: Sequence[str]) -> int:
    return next((at for at, title in enumerate(header) if title.casefold() == "identifier"), 0)


def _is_worksheet_row(row: Row, header: Sequence[str]) -> bool:
    column = _identifier_column(header)
    identifier = row.value(column)
    if len(header) < 3 or role_of(header[column]) not in ("key", None) or participant_number(header[column]):
        return False
    if not participant_number(identifier):
        return False
    # Some languages write no space before the number. So do logins such as `s001`, but they have no maximum beside.
    has_maximum = len(header) > 4 and any(map(_MOODLE_MAXIMUM.fullmatch, row.cells))
    word = identifier.rstrip("0123456789")
    return word[-1].isspace() or word in ("Participant", "Teilnehmer/in") or (has_maximum and _is_a_word(word))


def _is_a_word(text: str) -> bool:
    return not text.isascii() or (len(text) > 5 and text[0].isupper())


def _holds_addresses(rows: Sequence[Row], column: int) -> bool:
    """Whether each student has an address of their own here, as in a column whose title is in another language."""
    cells = [cell for row in rows if (cell := row.value(column))]
    is_own = len(set(cells)) == len(cells) > len(rows) / 2
    return is_own and all(re.fullmatch(r"[^@\s]+@[^@\s]+", cell) for cell in cells)
