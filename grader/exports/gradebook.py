"""Fills one column of the instructor's own gradebook export, and leaves all else as it was."""

from dataclasses import dataclass

from grader.errors import InputError
from grader.exports.grade_column import decimal_mark, find_column, is_only_part_of_name, read_number, stated_maximum
from grader.intake.columns import BRIGHTSPACE, MOODLE, PLAIN
from grader.intake.matching import match_people
from grader.intake.roster import Roster
from grader.intake.values import Person
from grader.results.stored import Results, Summary
from grader.text import figure, visible

_EXCUSED = ("ex", "excused", "exempt")
_MADE_BY_HAND = (PLAIN, BRIGHTSPACE)
"""Kinds of table that may have no place for a maximum: the instructor's own, and Brightspace's form for imports."""


@dataclass(frozen=True)
class Change:
    who: str
    before: str
    after: str


@dataclass(frozen=True)
class Filled:
    data: bytes
    column: str
    count: int
    """How many scores were entered, those that stood there already included."""
    changes: tuple[Change, ...]
    notices: tuple[str, ...]


@dataclass(frozen=True)
class _Mark:
    person: Person
    score: float | None
    why_none: str = ""


def fill_gradebook(results: Results, book: Roster, wanted_column: str | None, maximum: float | None) -> Filled:
    column = find_column(book, wanted_column, results.heading.title)
    ours = results.submissions[0].max_score
    theirs, notices = _scale(book, column, ours, maximum)
    if wanted_column and is_only_part_of_name(book, column, wanted_column):
        taken = visible(book.table.header[column])
        notices.append(f"No column is called just `{visible(wanted_column)}`. Check that `{taken}` is the one.")
    marks = _marks(results)
    matching = match_people([mark.person for mark in marks], results.system, book)
    if not matching.people:
        reasons = "".join(f"\n  {_who(marks[at].person)}: {doubt}" for at, doubt in list(matching.doubts.items())[:3])
        raise InputError(
            f"no submission matches a row of {book.table.path}{reasons}",
            "is it this course's gradebook? `--roster` can add ids",
        )

    point, figures, changes, replaced = decimal_mark(book), dict[int, str](), list[Change](), 0
    for at, mark in enumerate(marks):
        if at in matching.doubts:
            outcome = "wants a look" if at in matching.people else "was not entered"
            notices.append(f"{_who(mark.person)} {outcome}: {matching.doubts[at]}.")
        for row, person in (book.people[place] for place in matching.people.get(at, ())):
            before = row.value(column)
            if mark.score is None or before.lower() in _EXCUSED:
                reason = mark.why_none if mark.score is None else "is excused in the gradebook"
                notices.append(f"{_who(person)} {reason}; the cell is unchanged.")
                continue
            score = mark.score * theirs / ours if ours else mark.score
            if book.system == MOODLE and score > theirs:
                notices.append(
                    f"{_who(person)} has {figure(score)}, entered as {figure(theirs)}: Moodle skips a grade above the"
                    " maximum."
                )
                score = theirs
            figures[row.line] = after = f"{score:.2f}".replace(".", point)
            if (earlier := read_number(before, point)) != read_number(after, point):
                group = f", for {mark.person.name or mark.person.id}" if at in matching.groups else ""
                changes.append(Change(_who(person) + group, visible(before), after))
                replaced += earlier is not None

    if replaced:
        notices.append(f"Grades that were there already, and are replaced by others: {replaced}.")
    if unmatched := len(book.people) - sum(map(len, matching.people.values())):
        notices.append(f"Rows without a submission, left unchanged: {unmatched}.")
    return Filled(
        data=book.table.sheet.rewritten(column, figures),
        column=visible(book.table.header[column]),
        count=len(figures),
        changes=tuple(changes),
        notices=(*book.table.notices, *results.override_notices, *notices),
    )


def _scale(book: Roster, column: int, ours: float, given: float | None) -> tuple[float, list[str]]:
    """What the column is out of, and what there is to say about that."""
    stated = stated_maximum(book, column)
    title = visible(book.table.header[column])
    theirs = given or stated
    if not theirs:
        unknown = f"{book.table.path} does not say what `{title}` is out of"
        if stated is None and book.system not in _MADE_BY_HAND:
            raise InputError(unknown, f"give its maximum, as in --maximum {figure(ours)}")
        problem = unknown if stated is None else f"`{title}` is out of 0"
        return ours, [f"{problem}, so scores are out of {figure(ours)}. To scale them, give --maximum."]
    notices = []
    if stated is not None and stated != theirs:
        notices.append(f"The gradebook says that `{title}` is out of {figure(stated)}, but --maximum was followed.")
    if theirs != ours:
        notices.append(f"The column is out of {figure(theirs)}, so scores out of {figure(ours)} were scaled.")
    return theirs, notices


def _marks(results: Results) -> list[_Mark]:
    marks = [
        _Mark(_as_in_gradebook(each), each.score, "is excused" if each.excused else "has no score: the grader failed")
        for each in results.submissions
    ]
    for absent in results.absent:
        if absent.override and absent.override.score is not None:
            marks.append(_Mark(absent.person, absent.override.score))
    return marks


def _as_in_gradebook(submission: Summary) -> Person:
    id = submission.override and submission.override.gradebook_id
    return Person(id, keys=(id,)) if id else submission.person


def _who(person: Person) -> str:
    return f"{person.name} ({person.id})" if person.name and person.name != person.id else person.id
