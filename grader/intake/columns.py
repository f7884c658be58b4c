"""What the columns of a roster or a gradebook are: by their titles, and else by what they hold."""

import re
from collections.abc import Sequence
from itertools import pairwise

from grader.intake.names import squashed
from grader.intake.rows import Row
from grader.intake.systems import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, MOODLE_GRADES, PLAIN_TABLE
from grader.intake.table import Table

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
"""The titles that give a column each role, without their spaces, punctuation and accents."""
ROLES_OF_SEVERAL = ("section", "group")
"""The roles that do not tell one student from another."""

_SAMPLE_ROWS = 20
_WORKSHEET_NAME_COLUMN = 1
"""A Moodle worksheet has the name here in every language, unless the marking is anonymous."""
_FROM_STATUS_TO_MAXIMUM = 2
_UNIX_TIME = re.compile(r"1\d{9}")

_PARTICIPANT = re.compile(r"[^\W\d_][^\d@]*?(\d+)")
MOODLE_MAXIMUM = re.compile(r"\d+[.,]\d\d")
MOODLE_ACTIVITY = re.compile(r"[^:]+: ?(.+) \([^()]+\)")
"""A column of Moodle's grade report, such as `Assignment: Lab 6 (Real)`."""

Columns = dict[str, list[int]]
"""The places of the columns that have each role."""


def role_of(title: str) -> str | None:
    """What a column of this title holds, such as `key` or `name`, if the title is a known one."""
    plain = squashed(title)
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, plain)), None)


def find_header(rows: Sequence[Row]) -> tuple[int, int]:
    """How much the likeliest of these rows looks like a header, and its place among them."""
    scores = [_header_score(row, rows[at + 1 : at + 2]) for at, row in enumerate(rows)]
    if not any(scores):
        return 0, 0
    best_score = max(scores)
    best = scores.index(best_score)
    # A title line can hold such words too, but each with its value beside it: `Name,Programming I,Section,1`.
    for at in range(best, len(rows)):
        if scores[at] and _has_titles_in_a_row(rows[at]):
            return best_score, at
    return best_score, best


def system_of(table: Table) -> str:
    """The course system that exported the table, or PLAIN_TABLE."""
    titles = [squashed(title) for title in table.header]
    if {"student", "id"} <= set(titles) or "sisloginid" in titles:
        return CANVAS
    if "endoflineindicator" in titles or "orgdefinedid" in titles:
        return BRIGHTSPACE
    if _is_worksheet(table):
        return MOODLE
    if any(re.search(r"\| ?\d+$", title) for title in table.header):
        return BLACKBOARD
    return MOODLE_GRADES if _is_grade_report(table) else PLAIN_TABLE


def columns_of(table: Table, system: str) -> Columns:
    """The table's columns by their roles. The first key is the one that becomes a person's id."""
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
        if not columns["name"] and _WORKSHEET_NAME_COLUMN not in columns["key"] and not _is_anonymous(table):
            columns["name"] = [_WORKSHEET_NAME_COLUMN]
    return columns


def participant_number(cell: str) -> str | None:
    """5521 in a Moodle worksheet's `Participant 5521`, in any language."""
    found = _PARTICIPANT.fullmatch(cell)
    return found[1] if found else None


def _is_anonymous(worksheet: Table) -> bool:
    """Whether the status stands where the name would: by its title, by its place, or since most rows share theirs."""
    cells = [row.value(_WORKSHEET_NAME_COLUMN) for row in worksheet.rows]
    is_before_grade = all(
        MOODLE_MAXIMUM.fullmatch(row.value(_WORKSHEET_NAME_COLUMN + _FROM_STATUS_TO_MAXIMUM)) for row in worksheet.rows
    )
    is_titled = squashed(worksheet.header[_WORKSHEET_NAME_COLUMN]) == "status"
    return is_titled or is_before_grade or 2 * len(set(cells)) <= len(cells)


def _header_score(row: Row, below: Sequence[Row]) -> int:
    """Two for each known title, if any of them names students, and one for standing above a worksheet's row."""
    roles = [role for role in map(role_of, row.cells) if role]
    names_students = any(role not in ROLES_OF_SEVERAL for role in roles)
    heads_worksheet = len(row.cells) > 4 and any(_is_worksheet_row(each, row.cells) for each in below)
    score = 2 * len(roles) if names_students else 0
    return score + 1 if heads_worksheet else score


def _has_titles_in_a_row(row: Row) -> bool:
    roles = [role_of(cell) for cell in row.cells if cell]
    return all(roles) or any(one and other for one, other in pairwise(roles))


def _is_grade_report(table: Table) -> bool:
    """Whether it is Moodle's report, which ends in the time of its download, or says how each grade is shown."""
    activities = [title for title in table.header if MOODLE_ACTIVITY.fullmatch(title)]
    has_time = any(_UNIX_TIME.fullmatch(row.value(len(table.header) - 1)) for row in table.rows[:1])
    return any(has_time or title.endswith(("(Real)", "(Percentage)", "(Letter)")) for title in activities)


def _identifier_column(header: Sequence[str]) -> int:
    return next((at for at, title in enumerate(header) if title.casefold() == "identifier"), 0)


def _is_worksheet(table: Table) -> bool:
    """Whether at least half of the first rows are those of Moodle's grading worksheet."""
    sample = table.rows[:_SAMPLE_ROWS]
    fitting = sum(_is_worksheet_row(row, table.header) for row in sample)
    return fitting >= max(1, len(sample) / 2)


def _is_worksheet_row(row: Row, header: Sequence[str]) -> bool:
    """Whether the row has an identifier such as `Participant 5521`, under a title that allows one."""
    column = _identifier_column(header)
    if len(header) < 3:
        return False
    title = header[column]
    may_head_identifiers = role_of(title) in ("key", None) and not participant_number(title)
    identifier = row.value(column)
    if not may_head_identifiers or not participant_number(identifier):
        return False
    word = identifier.rstrip("0123456789")
    if word[-1].isspace() or word in ("Participant", "Teilnehmer/in"):
        return True
    # Some languages write no space before the number. So do logins such as `s001`, but they have no maximum beside.
    has_maximum = len(header) > 4 and any(map(MOODLE_MAXIMUM.fullmatch, row.cells))
    return has_maximum and _is_a_word(word)


def _is_a_word(text: str) -> bool:
    return not text.isascii() or (len(text) > 5 and text[0].isupper())


def _holds_addresses(rows: Sequence[Row], column: int) -> bool:
    """Whether each student has an address of their own here, as in a column whose title is in another language."""
    cells = [row.value(column) for row in rows if row.value(column)]
    is_own = len(set(cells)) == len(cells) > len(rows) / 2
    return is_own and all(re.fullmatch(r"[^@\s]+@[^@\s]+", cell) for cell in cells)
