"""The table of wordings, and what its answers do to marks. They are put on top of the results, so nothing is regraded.

The answers are kept beside the spec, for next term and for kits. The output folder has a copy, so that it is whole.
"""

import fcntl
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.files import write_whole
from grader.marks.finding import Finding, Unanswered
from grader.marks.manifest import STATE
from grader.marks.stored import Detail, ProgramResult, Summary
from grader.phrases import CONFIRMED, CONFIRMED_TRACE, MOST_PHRASES, UNCONFIRMED, UNCONFIRMED_TRACE, Answer, Phrase
from grader.score.outcomes import gravest
from grader.spec.answers import FILE, Answered, Rows, answers_in, as_file, file_beside, read_rows
from grader.spec.load import bundled_specs

_WRONG = "its words say something else than is due"
_WRONG_HINT = "A person has read them. Use the wording that is expected, and check that each value goes with it."


@dataclass(frozen=True)
class WordingRow:
    """One row of the table."""

    key: str
    program: str
    phrase: Phrase
    students: tuple[Summary, ...]


def wordings_of(students: Sequence[Summary]) -> list[WordingRow]:
    """The commonest first. The answers play no part in the order."""
    found: dict[str, tuple[str, Phrase, dict[str, Summary]]] = {}
    for student in students:
        for name, phrase in _phrases_of(student):
            found.setdefault(phrase.key_in(name), (name, phrase, {}))[2][student.id] = student
    rows = (WordingRow(key, name, phrase, tuple(who.values())) for key, (name, phrase, who) in found.items())
    return sorted(rows, key=lambda row: -len(row.students))


def _phrases_of(student: Summary) -> list[tuple[str, Phrase]]:
    findings = ((name, finding) for name, program in student.programs.items() for finding in program.findings)
    return [(name, phrase) for name, finding in findings for phrase in finding.phrases]


def answers_shown(student: Summary) -> dict[str, Answer]:
    return {phrase.key_in(name): phrase.answer for name, phrase in _phrases_of(student)}


def answers_due(student: Summary, answers: Mapping[str, Answer]) -> dict[str, Answer]:
    return {key: answers.get(key, "open") for key in answers_shown(student)}


def with_answers(detail: Detail, answers: Mapping[str, Answer]) -> Detail:
    """These replace any that the detail had."""
    return replace(detail, programs={name: _program(each, name, answers) for name, each in detail.programs.items()})


def _program(program: ProgramResult, name: str, answers: Mapping[str, Answer]) -> ProgramResult:
    if program.score is None or not any(finding.phrases for finding in program.findings):
        return program
    findings = tuple(_finding(each, name, answers) if each.phrases else each for each in program.findings)
    added = sum(each.cost for each in findings) - sum(each.cost for each in program.findings)
    verdict = gravest(each.verdict for each in findings)
    return replace(program, findings=findings, verdict=verdict, score=round(program.score - added, 2))


def _finding(finding: Finding, program: str, answers: Mapping[str, Answer]) -> Finding:
    phrases = tuple(replace(each, answer=answers.get(each.key_in(program), "open")) for each in finding.phrases)
    asked = finding.unanswered or Unanswered(finding.verdict, finding.cost, finding.message, finding.hint, finding.look)
    finding = replace(finding, **vars(asked), phrases=phrases, unanswered=None)
    if any(each.answer == "wrong" for each in phrases):
        cost = round(asked.cost + finding.further_cost, 2)
        return replace(finding, verdict="wrong", cost=cost, message=_WRONG, hint=_WRONG_HINT, look="", unanswered=asked)
    if all(each.answer == "same" for each in phrases) and len(phrases) < MOST_PHRASES:
        hint = asked.hint.replace(UNCONFIRMED, CONFIRMED).replace(UNCONFIRMED_TRACE, CONFIRMED_TRACE)
        return replace(finding, hint=hint, look="", unanswered=asked)
    return finding


@dataclass(frozen=True)
class AnswerFiles:
    home: Path
    """The output folder."""
    spec: Path | None
    """None if the spec is not at hand."""

    @property
    def paths(self) -> list[Path]:
        """A later one wins."""
        has_a_place = self.spec and self.spec.resolve() not in map(Path.resolve, bundled_specs().values())
        return [self.home / FILE, *([file_beside(self.spec)] if self.spec and has_a_place else [])]

    def read(self) -> dict[str, Answer]:
        return answers_in(self._rows())

    def keep_copy(self) -> None:
        """Brings the output folder's file up to date."""
        if self._rows() != read_rows(self.home / FILE):
            self._change(self.paths[:1], {})

    def answer(self, row: WordingRow, answer: Answer) -> None:
        may_write = [path for path in self.paths if path.exists() or os.access(path.parent, os.W_OK)]
        self._change(may_write[::-1], {row.key: Answered(row.program, replace(row.phrase, answer=answer))})

    def _rows(self) -> Rows:
        return {key: row for path in self.paths for key, row in read_rows(path).items()}

    def _change(self, paths: Sequence[Path], added: Rows) -> None:
        (self.home / STATE).mkdir(exist_ok=True)
        with (self.home / STATE / "tables.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            data = as_file(self._rows() | added)
            for path in paths:
                write_whole(path.resolve(), data, durable=True)
