"""Fills one column of the instructor's own gradebook export."""

from dataclasses import dataclass, field

from grader.errors import InputError
from grader.intake.matching import Matching, match_people
from grader.intake.roster import Roster
from grader.intake.systems import BRIGHTSPACE, MOODLE, PLAIN_TABLE
from grader.intake.values import Person
from grader.marks.stored import Results, Summary
from grader.reports.exports.grade_column import (
    decimal_mark,
    find_column,
    is_only_part_of_name,
    read_number,
    stated_maximum,
)
from grader.reports.exports.upload import notices_on_upload, part_to_upload
from grader.text import figure, visible

_MOST_DOUBTS_SHOWN = 3
_EXCUSED = ("ex", "excused", "exempt")
_MADE_BY_HAND = (PLAIN_TABLE, BRIGHTSPACE)
"""Kinds of table that may have no place for a maximum: the instructor's own, and Brightspace's form for imports."""


@dataclass(frozen=True)
class ChangedCell:
    """A cell that now holds another number than it did."""

    who: str
    before: str
    after: str


@dataclass(frozen=True)
class Filled:
    """The gradebook's file with the scores in it, and what there is to tell the instructor."""

    data: bytes
    column: str
    count: int
    """How many scores were entered, those that stood there already included."""
    changes: tuple[ChangedCell, ...]
    notices: tuple[str, ...]


@dataclass(frozen=True)
class _Mark:
    """The score to enter for a submission, or why there is none."""

    person: Person
    score: float | None
    why_none: str = ""


@dataclass
class _Column:
    """The column that is being filled, and all that has been entered in it so far."""

    book: Roster
    at: int
    decimal_mark: str
    our_maximum: float
    their_maximum: float
    figures: dict[int, str] = field(default_factory=dict)
    """The new cells, by line."""
    changes: list[ChangedCell] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    replaced: int = 0

    def enter(self, mark: _Mark, place: int, is_groups: bool) -> None:
        """Enters a mark for the person at this place in the gradebook, or notes why their cell stays."""
        row, person = self.book.people[place]
        before = row.value(self.at)
        if mark.score is None or before.lower() in _EXCUSED:
            reason = mark.why_none if mark.score is None else "is excused in the gradebook"
            self.notices.append(f"{_who(person)} {reason}; the cell is unchanged.")
            return
        score = self._scaled(mark.score)
        if self.book.system == MOODLE and score > self.their_maximum:
            self.notices.append(
                f"{_who(person)} has {figure(score)}, entered as {figure(self.their_maximum)}: Moodle skips a grade"
                " above the maximum."
            )
            score = self.their_maximum
        after = f"{score:.2f}".replace(".", self.decimal_mark)
        self.figures[row.line] = after
        earlier = read_number(before, self.decimal_mark)
        if earlier != read_number(after, self.decimal_mark):
            group = f", for {mark.person.name or mark.person.id}" if is_groups else ""
            self.changes.append(ChangedCell(_who(person) + group, visible(before), after))
            if earlier is not None:
                self.replaced += 1

    def _scaled(self, score: float) -> float:
        return score * self.their_maximum / self.our_maximum if self.our_maximum else score


def fill_gradebook(results: Results, book: Roster, wanted_column: str | None, maximum: float | None) -> Filled:
    """Enters each score in its student's row. `wanted_column` and `maximum` are the user's --column and --maximum."""
    column_at = find_column(book, wanted_column, results.heading.title)
    title = visible(book.table.header[column_at])
    our_maximum = results.submissions[0].max_score
    their_maximum, notices = _scale(book, column_at, our_maximum, maximum)
    if wanted_column and is_only_part_of_name(book, column_at, wanted_column):
        notices.append(f"No column is called just `{visible(wanted_column)}`. Check that `{title}` is the one.")

    marks = _marks(results)
    matching = match_people([mark.person for mark in marks], results.system, book)
    if not matching.people:
        raise _nobody_matches(book, marks, matching)

    column = _Column(book, column_at, decimal_mark(book), our_maximum, their_maximum)
    _enter_marks(column, marks, matching)
    notices += column.notices
    if column.replaced:
        notices.append(f"Grades that were there already, and are replaced by others: {column.replaced}.")
    unmatched = len(book.people) - sum(map(len, matching.people.values()))
    if unmatched:
        notices.append(f"Rows without a submission, left unchanged: {unmatched}.")
    notices += notices_on_upload(book, results, column.figures)
    if unseen := [_who(each.person) for each in results.submissions if each.look and not each.excused]:
        notices.append(f"Still on the look list, so their marks may not stand ({len(unseen)}): {', '.join(unseen)}.")
    return Filled(
        data=book.table.sheet.rewritten(column_at, column.figures, part_to_upload(book, column_at, column.figures)),
        column=title,
        count=len(column.figures),
        changes=tuple(column.changes),
        notices=(*book.table.notices, *results.override_notices, *notices),
    )


def _enter_marks(column: _Column, marks: list[_Mark], matching: Matching) -> None:
    for at, mark in enumerate(marks):
        if at in matching.doubts:
            outcome = "wants a look" if at in matching.people else "was not entered"
            column.notices.append(f"{_who(mark.person)} {outcome}: {matching.doubts[at]}.")
        for place in matching.people.get(at, ()):
            column.enter(mark, place, is_groups=at in matching.groups)


def _nobody_matches(book: Roster, marks: list[_Mark], matching: Matching) -> InputError:
    doubts = list(matching.doubts.items())[:_MOST_DOUBTS_SHOWN]
    reasons = "".join(f"\n  {_who(marks[at].person)}: {doubt}" for at, doubt in doubts)
    return InputError(
        f"no submission matches a row of {book.table.path}{reasons}",
        "is it this course's gradebook? `--roster` can add ids",
    )


def _scale(book: Roster, column: int, ours: float, asked: float | None) -> tuple[float, list[str]]:
    """What the column is out of, and what there is to say about that."""
    stated = stated_maximum(book, column)
    title = visible(book.table.header[column])
    theirs = asked or stated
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
    """A mark for each submission, and for each absent student to whom an override gives a score."""
    marks = [
        _Mark(_as_in_gradebook(each), each.score, "is excused" if each.excused else "has no score: the grader failed")
        for each in results.submissions
    ]
    for absent in results.absent:
        if absent.override and absent.override.score is not None:
            marks.append(_Mark(absent.person, absent.override.score))
    return marks


def _as_in_gradebook(submission: Summary) -> Person:
    """The submission's author, or the gradebook id that an override puts in their place."""
    id = submission.override and submission.override.gradebook_id
    return Person(id, keys=(id,)) if id else submission.person


def _who(person: Person) -> str:
    return f"{person.name} ({person.id})" if person.name and person.name != person.id else person.id
