"""From what a marker has chosen on the page to the rows of their table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from grader.cache import digest
from grader.desk.live import LiveClass
from grader.desk.own_table import Cells
from grader.desk.queues import groups_of
from grader.errors import InputError
from grader.marks.adjustments import name_of, signed
from grader.marks.by_hand import needs_assignment
from grader.marks.late import UNTIL
from grader.marks.summary import reasons_digest
from grader.marks.tables import COLUMNS, VERSION, adjustment_of, guarded
from grader.results.by_hand import EXTENSION, LOOKED, NO_REASONS, Adjustment, can_be_waived, repair_item, waiver_item
from grader.results.stored import Summary
from grader.spec.times import moment_of
from grader.text import counted, figure, visible

Form = Mapping[str, str]
_MOST_CHARACTERS = 5000


@dataclass(frozen=True)
class Decision:
    rows: tuple[Cells, ...]
    replaced: frozenset[tuple[str, str]]
    """Which of the marker's rows go: a student's id, and the digest of an adjustment's key."""
    told: str
    """What was decided, for the marker."""


@dataclass(frozen=True)
class Waiver:
    """The findings of one kind in one program, whose cost a marker can give back."""

    item: str
    program: str
    message: str
    points: float


def key_digest(adjustment: Adjustment) -> str:
    return digest(adjustment.key)


def decision_of(form: Form, student: Summary, live: LiveClass) -> Decision:
    """Raises InputError if the form cannot be taken as it is."""
    students = _meant(form, student, live)
    if key := form.get("remove"):
        return Decision((), frozenset((each.id, key) for each in students), f"Taken back, for {_who(students)}")
    said = [(each, row) for each in students for row in _rows_for(each, form, student, live)]
    if not said:
        raise InputError("that no longer applies: the class has been graded again, or the rubric has changed")
    # A row is about the submission that the marker saw, even if a regrade has brought another since.
    seen = {student.fingerprint: visible(form.get("submission", student.fingerprint))}
    rows = tuple(_as_cells(each.id, row, seen.get(each.fingerprint, each.fingerprint)) for each, row in said)
    replaced = frozenset((each.id, key_digest(row)) for each, row in said)
    if needs_assignment(None, [row for _, row in said]):
        _ = live.source.assignment  # without it, the row could not be applied
    return Decision(rows, replaced, f"{_described(said[0][1])}, for {_who([each for each, _ in said])}")


def waivers_for(student: Summary) -> list[Waiver]:
    waivers: dict[str, Waiver] = {}
    for name, program in student.programs.items():
        for finding in (each for each in program.findings if each.cost and can_be_waived(each.verdict)):
            points = sum(each.cost for each in program.findings if each.id == finding.id)
            item = waiver_item(name, finding.id)
            waivers.setdefault(item, Waiver(item, name, finding.message, round(points, 2)))
    return list(waivers.values())


def _who(students: Sequence[Summary]) -> str:
    return (students[0].name or students[0].id) if len(students) == 1 else counted(len(students), "student")


def _meant(form: Form, student: Summary, live: LiveClass) -> list[Summary]:
    """The members of a group share their submission, and so what is said of it."""
    chosen: Sequence[Summary] = (student,)
    if whom := form.get("whom"):
        group = next((each for each in groups_of(student, live.students) if each.key == whom), None)
        if group is None:
            raise InputError("those students no longer have that in common, so nothing was saved")
        chosen = group.students
    ids, teams = {each.id for each in chosen}, {each.group for each in chosen} - {None}
    return [each for each in live.students if each.id in ids or each.group in teams]


def _rows_for(student: Summary, form: Form, shown: Summary, live: LiveClass) -> Iterator[Adjustment]:
    """What the form comes to for one of the students that it is meant for. `shown` is the one on the page."""
    if "rubric" in form:
        items = (each for each in live.heading.rubric if each.name == form["rubric"])
        yield from (Adjustment(item.points, item.reason, item.name) for item in items)
    elif "repair" in form:
        yield from _accepted(student, form["repair"], live)
    elif "waive" in form:
        yield from _waived(student, form["waive"], shown, live)
    elif "looked" in form:
        yield _looked(student, form["looked"])
    else:
        yield _typed(student, form, live)


def _accepted(student: Summary, name: str, live: LiveClass) -> Iterator[Adjustment]:
    program = live.detail(student).programs.get(name)
    if program and program.repair_gain:
        yield Adjustment(program.repair_gain, f"The repaired copy of {name} is accepted.", repair_item(name))


def _waived(student: Summary, item: str, shown: Summary, live: LiveClass) -> Iterator[Adjustment]:
    """Another student's finding must say the same as that of the one who is shown."""
    own, seen = (next((each for each in waivers_for(who) if each.item == item), None) for who in (student, shown))
    if own and seen and own.message == seen.message:
        is_told = live.heading.tell.page in ("cause", "edit")
        yield Adjustment(own.points, f"Not charged in {own.program}: {own.message if is_told else 'a finding'}", item)


def _looked(student: Summary, seen: str) -> Adjustment:
    """Only the reasons that stood on the page are settled, beside those that were before."""
    current = (each for each in student.adjustments if each.item == LOOKED and not each.is_stale(student.fingerprint))
    settled = {word for each in current for word in each.value.split()} - {NO_REASONS}
    settled |= set(seen.split()) & set(reasons_digest(student.look).split())
    return Adjustment(0, "Looked at.", LOOKED, " ".join(sorted(settled)) or NO_REASONS)


def _typed(student: Summary, form: Form, live: LiveClass) -> Adjustment:
    """It is read just as a row of a table is."""
    cells = {name: form.get(name, "").strip() for name in COLUMNS} | {"id": student.id, "submission": "", "version": ""}
    if any(len(cell) > _MOST_CHARACTERS for cell in cells.values()):
        raise InputError(f"that is too long: write {_MOST_CHARACTERS:,} characters at the most")
    if not cells["reason"]:
        raise InputError("write a reason or a comment, which the student will read")
    if cells["item"] == EXTENSION and moment_of(cells["value"]):
        cells["value"] = UNTIL + cells["value"]
    adjustment = adjustment_of(cells)
    if "line" in form:
        sources = (source for program in live.detail(student).programs.values() for source in program.sources)
        lines = next((len(each.text.splitlines()) for each in sources if each.name == adjustment.file), 0)
        if not 0 < (adjustment.line or 0) <= lines:
            raise InputError(f"give a line of {adjustment.file or 'a file'}, from 1 to {lines}")
    return adjustment


def _as_cells(id: str, row: Adjustment, fingerprint: str) -> Cells:
    """The `#` keeps a spreadsheet from reading a fingerprint as a number."""
    texts = {"id": id, "reason": row.reason, "item": row.item, "value": row.value, "file": row.file}
    cells = {name: guarded(text) for name, text in texts.items()}
    cells |= {"points": figure(row.points), "line": str(row.line or ""), "submission": f"#{fingerprint}"}
    return {name: cell for name, cell in (cells | {"version": str(VERSION)}).items() if cell}


def _described(row: Adjustment) -> str:
    if row.item == LOOKED:
        return "Done"
    if row.value:
        return f"{row.item.capitalize()}: {row.value}"
    return f"{signed(row.points)} {name_of(row)}" if row.points else name_of(row)
