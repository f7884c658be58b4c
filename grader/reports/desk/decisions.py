"""From what a marker has chosen on the page to the rows of their table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from grader.cache import digest
from grader.errors import InputError
from grader.intake.values import Person
from grader.marks.adjustments import name_of, signed
from grader.marks.decisions import LOOKED, NO_REASONS, Adjustment, accepting, repair_item
from grader.marks.stored import Summary
from grader.marks.summary import reasons_digest
from grader.marks.tables import cells_of
from grader.reports.desk.choices import waivers_for
from grader.reports.desk.live import LiveClass
from grader.reports.desk.own_table import Cells
from grader.reports.desk.queues import groups_of
from grader.reports.desk.typed import Form, ask_if_out_of_scale, typed_row
from grader.text import counted, visible

TEAM = "#team"
"""What a row is given with, if it is given to all who share a submission."""


@dataclass(frozen=True)
class Decision:
    rows: tuple[Cells, ...]
    replaces: Callable[[str, Adjustment], bool]
    """Whether a row of the marker's goes, given the id of a student whom it is about."""
    told: str
    """What was decided, for the marker."""


def handle_of(row: Adjustment) -> str:
    """What a page calls a row, to have it taken back."""
    return f"{digest(row.key)} {row.given_with}".strip()


def decision_of(form: Form, student: Summary, live: LiveClass) -> Decision:
    """Raises InputError if the form cannot be taken as it is."""
    if together := form.get("remove_all"):
        return Decision((), lambda _, row: row.given_with == together, "Taken back, for all who got it together")
    if handle := form.get("remove"):
        return _taking_back(_with_teams([student], live), lambda row: handle_of(row) == handle)
    whom = form.get("whom", "")
    students = _with_teams(_chosen(form, student, live), live)
    if form.get("item") and not form.get("value", "").strip():
        given_with = f"#{whom}" if whom else ""
        return _taking_back(students, lambda row: row.item == form["item"] and row.given_with.startswith(given_with))
    said = [(each, row) for each in students for row in _rows_for(each, form, student, live)]
    if not said:
        raise InputError("that no longer applies: the class has been graded again, or the rubric has changed")
    reached, first = [each for each, _ in said], said[0][1]
    told = f"{_described(first)}, for {_who(reached)}"
    ids = {each.id for each in reached}
    if left_out := [each for each in students if each.id not in ids]:
        told += f". It does not apply to {_who(left_out)}"
    # A row is about the submission that the marker saw, even if a regrade has brought another since.
    seen = {student.fingerprint: visible(form.get("submission", student.fingerprint))}
    rows = []
    for each, row in said:
        made_for = seen.get(each.fingerprint, each.fingerprint)
        rows.append((each.id, replace(row, made_for=made_for, given_with=_given_with(each, first, whom))))
    # A row that each member of a team has is the team's, however it was written.
    earlier = (live.by_hand.adjustments.get(each.id, ()) for each in reached)
    each_has_it = all(any(row.key == first.key and row.given_with != TEAM for row in own) for own in earlier)
    return _giving(rows, told, replaces_all=not whom and each_has_it)


def decision_for_absent(form: Form, live: LiveClass) -> Decision:
    """An extension for someone who has handed in nothing yet, and for the rest of their group."""
    absent = [each.person for each in live.stored.absent]
    person = next((each for each in absent if each.id == form.get("id")), None)
    if person is None:
        raise InputError("this student has handed something in by now", "give the extension on their page")
    people = [each for each in absent if each is person or (person.group and each.group == person.group)]
    if not form.get("value", "").strip():
        return _taking_back(people, lambda row: row.item == form.get("item"))
    row = typed_row(form, None)
    return _giving([(each.id, row) for each in people], f"{_described(row)}, for {_who(people)}", replaces_all=True)


def _giving(rows: Sequence[tuple[str, Adjustment]], told: str, replaces_all: bool) -> Decision:
    """What a student got alone stays when they get it again with others, so that each can be taken back."""
    given = {(id, row.key): row.given_with for id, row in rows}

    def replaces(id: str, row: Adjustment) -> bool:
        return (id, row.key) in given and (replaces_all or row.given_with == given[id, row.key])

    return Decision(tuple(cells_of(id, row) for id, row in rows), replaces, told)


def _taking_back(students: Sequence[Summary | Person], is_meant: Callable[[Adjustment], bool]) -> Decision:
    ids = {each.id for each in students}
    return Decision((), lambda id, row: id in ids and is_meant(row), f"Taken back, for {_who(students)}")


def _given_with(student: Summary, row: Adjustment, whom: str) -> str:
    if row.item == LOOKED:
        return ""
    if whom:
        return f"#{whom}-{digest(row.key)[:8]}"
    return TEAM if student.group else ""


def _who(students: Sequence[Summary | Person]) -> str:
    return (students[0].name or students[0].id) if len(students) == 1 else counted(len(students), "student")


def _chosen(form: Form, student: Summary, live: LiveClass) -> Sequence[Summary]:
    whom = form.get("whom")
    if not whom:
        return [student]
    group = next((each for each in groups_of(student, live) if each.key == whom), None)
    if group is None:
        raise InputError("those students no longer have that in common, so nothing was saved")
    return group.students


def _with_teams(chosen: Sequence[Summary], live: LiveClass) -> list[Summary]:
    """The members of a group share their submission, and so what is said of it."""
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
        row = typed_row(form, live.stored_detail(student) if "line" in form else None)
        ask_if_out_of_scale(row, form, student)
        if row.item and student is shown:
            live.try_out(student, row)
        yield row


def _accepted(student: Summary, name: str, live: LiveClass) -> Iterator[Adjustment]:
    program = live.stored_detail(student).programs.get(name)
    if program and program.repair_gain:
        yield Adjustment(program.repair_gain, accepting(name), repair_item(name))


def _waived(student: Summary, cause: str, shown: Summary, live: LiveClass) -> Iterator[Adjustment]:
    """Another student's finding must be of the same kind as that of the one who is shown, in whichever program."""
    seen = [each for each in waivers_for(shown, live.stored_detail(shown)) if each.row.value == cause]
    kinds = {kind for each in seen for kind in each.kinds}
    own = seen if student is shown else waivers_for(student, live.stored_detail(student))
    yield from (each.row for each in own if each.kinds & kinds)


def _looked(student: Summary, seen: str) -> Adjustment:
    """Only the reasons that stood on the page are settled, beside those that were before."""
    current = (each for each in student.adjustments if each.item == LOOKED and not each.is_stale(student.fingerprint))
    settled = {word for each in current for word in each.value.split()} - {NO_REASONS}
    settled |= set(seen.split()) & set(reasons_digest(student.look).split())
    return Adjustment(0, "Looked at.", LOOKED, " ".join(sorted(settled)) or NO_REASONS)


def _described(row: Adjustment) -> str:
    if row.item == LOOKED:
        return "Done"
    if row.shown_value:
        return f"{row.item.capitalize()}: {row.value}"
    return f"{signed(row.points)} {name_of(row)}" if row.points else name_of(row)
