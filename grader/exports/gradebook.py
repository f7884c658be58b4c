"""Fills one column of the instructor's own gradebook export, and leaves every other byte as it was."""

import re
import unicodedata
from dataclasses import dataclass

from grader.errors import InputError
from grader.intake.matching import match_people
from grader.intake.model import Person
from grader.intake.roster import Roster
from grader.intake.table import Row
from grader.results.model import Results, Summary
from grader.text import figure, visible

_GRADE_COLUMNS = {
    "Canvas": r"\(\d+\)$",
    "Blackboard": r"\| ?\d+$",
    "Brightspace": r"(?i)Points Grade",
    "Moodle": r"(?i)^grade$",
}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_EXCUSED = ("ex", "excused", "exempt")


@dataclass(frozen=True)
class Filled:
    data: bytes
    column: str
    count: int
    notices: tuple[str, ...]


def fill_gradebook(results: Results, book: Roster, wanted_column: str | None) -> Filled:
    column = _find_column(book, wanted_column, results.heading.title)
    scores = [
        (_as_in_gradebook(each), each.score, "is excused" if each.excused else "has no score: the grader failed")
        for each in results.submissions
    ]
    scores += [
        (each.person, each.override.score, "")
        for each in results.absent
        if each.override and each.override.score is not None
    ]
    matching = match_people([person for person, _, _ in scores], results.system, book)
    ours = results.submissions[0].max_score
    theirs = _maximum(book, column) or ours
    notices = (
        [f"The column is out of {figure(theirs)}, so scores out of {figure(ours)} were scaled."]
        if theirs != ours
        else []
    )
    decimal_mark, values = _decimal_mark(book), dict[Row, str]()
    for at, (person, score, why_none) in enumerate(scores):
        who = f"{person.name} ({person.id})" if person.name else person.id
        row = book.people[matching.pairs[at]][0] if at in matching.pairs else None
        if row is None:
            notices.append(f"{who} was not entered: {matching.doubts[at]}.")
        elif score is None or row.value(column).lower() in _EXCUSED:
            notices.append(
                f"{who} {why_none if score is None else 'is excused in the gradebook'}; the cell is unchanged."
            )
        else:
            score = score * theirs / ours if ours else score
            if book.system == "Moodle" and score > theirs:
                notices.append(
                    f"{who} has {figure(score)}, entered as {figure(theirs)}: Moodle skips a grade above the maximum."
                )
                score = theirs
            values[row] = f"{score:.2f}".replace(".", decimal_mark)
    if not matching.pairs:
        raise InputError(
            f"no submission matches a row of {book.table.path}", "is it this course's gradebook? `--roster` can add ids"
        )
    replaced = sum(_number(row.value(column)) not in (None, _number(value)) for row, value in values.items())
    if replaced:
        notices.append(f"Grades that were there already, and are replaced by others: {replaced}.")
    if unmatched := len(book.people) - len(matching.pairs):
        notices.append(f"Rows without a submission, left unchanged: {unmatched}.")
    return Filled(
        book.table.rewritten(column, values),
        visible(book.table.header[column]),
        len(values),
        (*results.override_notices, *notices),
    )


def _as_in_gradebook(submission: Summary) -> Person:
    id = submission.override and submission.override.gradebook_id
    return Person(id, keys=(id,)) if id else submission.person


def _find_column(book: Roster, wanted: str | None, title: str) -> int:
    header = [" ".join(unicodedata.normalize("NFKC", each).split()) for each in book.table.header]
    graded = [
        at for at, each in enumerate(header) if re.search(_GRADE_COLUMNS.get(book.system, r"(?i)^(grade|score)$"), each)
    ]
    if book.system == "Moodle" and not graded:  # in another language, it is the one before the maximum
        graded = [at for at in range(2, len(header) - 1) if _constant(book, at + 1)][-1:]
    if wanted is None:
        found = graded if len(graded) == 1 else [at for at in graded if _bare(header[at]) == title.casefold()]
    else:
        name = wanted.strip().casefold()
        found = (
            [at for at, each in enumerate(header) if each.casefold() == name and (at in graded or not graded)]
            or [at for at in graded if _bare(header[at]) == name]
            or [at for at in graded if name in header[at].casefold()]
        )
    if len(found) != 1:
        choices = ", ".join(f"`{header[at]}`" for at in found or graded or range(len(header)))
        problem = (
            f"{'several grade columns' if found else 'no grade column'} named `{wanted}`"
            if wanted
            else "no single grade column"
        )
        raise InputError(f"{book.table.path} has {problem}", f"give --column one of {choices}")
    return found[0]


def _bare(title: str) -> str:
    return re.sub(r"(?i) *(\(\d+\)|\[.*|\| ?\d+|Points Grade.*)$", "", title).casefold()


def _number(text: str) -> float | None:
    text = re.sub(r"[ ,.](?=\d{3}(?:[.,]\d\d)?$)", "", text) if re.search(r"\d[ ,.]\d{3}[.,]|\d,\d{3}$", text) else text
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _constant(book: Roster, column: int) -> float | None:
    """The number that every row has in this column, if it is written with decimals as a maximum is."""
    cells = {row.value(column) for row, _ in book.people}
    return _number(cells.pop()) if len(cells) == 1 else None


def _maximum(book: Roster, column: int) -> float | None:
    if stated := re.search(r"(?i)(?:Total Pts: *(?:up to )?|MaxPoints: *)([\d.,]*\d)", book.table.header[column]):
        return _number(stated[1])
    if book.system == "Moodle":
        titles = [title.casefold() for title in book.table.header]
        return _constant(book, titles.index("maximum grade") if "maximum grade" in titles else column + 1)
    possible = (
        row for row in book.table.rows[:4] if "points possible" in (cell.value.casefold() for cell in row.cells)
    )
    return next((_number(row.value(column)) for row in possible), None)


def _decimal_mark(book: Roster) -> str:
    cells = [cell.value for row in book.table.rows for cell in row.cells]
    commas, points = (sum(bool(re.fullmatch(rf"\d+{mark}\d\d?", cell)) for cell in cells) for mark in (",", r"\."))
    return "," if commas > points else "."
