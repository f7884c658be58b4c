"""An output folder as it would be if its pages were remade now.

Nothing is kept that the files do not hold. Before each answer the desk looks whether one of them has changed, so it
follows a regrade, another marker's table and an edit of the rubric. It takes no lock, and so never holds up a regrade.
"""

from dataclasses import replace
from pathlib import Path

from grader.errors import InputError
from grader.marks.by_hand import with_marks_by_hand
from grader.marks.decisions import Adjustment
from grader.marks.directory import Directory
from grader.marks.files import NamedFiles, decision_files, paths_that_count
from grader.marks.folder import Folder
from grader.marks.in_force import InForce, in_force
from grader.marks.manifest import MANIFEST, RESULTS, read_manifest
from grader.marks.spec_of_results import SpecOfResults
from grader.marks.stored import Detail, Summary
from grader.marks.summary import summarise
from grader.marks.totals import most_possible
from grader.marks.versions import with_versions
from grader.marks.wordings import answers_due, answers_shown
from grader.reports.overview import with_namesakes_apart

_Stamp = tuple[Path, int, int, int] | None


class LiveClass:
    def __init__(self, path: Path, spec_name: str | None) -> None:
        self.folder = Folder(path.resolve())
        self._spec_name = spec_name
        self._assignment = ""
        self._stamp_of_results: list[_Stamp] = []
        self._stamp_of_spec: _Stamp = None
        self._stamps_of_tables: list[_Stamp] | None = None
        self._known: dict[str, tuple[object, Summary]] = {}
        """For each student, what had been said of them when their summary was made."""
        self.refresh()

    def refresh(self) -> None:
        """Raises InputError if a file cannot be read, and tries that file again the next time."""
        is_new = self._follow_results()
        self._follow_spec(is_new)
        answer_files = self.source.answer_files
        stamps = [_stamp(path) for path in (*paths_that_count(self.folder.path, self.record), *answer_files.paths)]
        if stamps == self._stamps_of_tables:
            return
        most = most_possible(max(each.max_score for each in self.stored.submissions), self.heading)
        files = decision_files(self.folder.path, self.record, NamedFiles(), self.stored)
        self.by_hand: InForce = in_force(
            files, self.stored, self._people, most, self.heading.rubric, answer_files.read()
        )
        if not self._known and self._pages_have(self.by_hand):
            self._known = {each.id: (self._said_of(each), each) for each in self.stored.submissions}
        self.students = [self._summary_now(each) for each in self.stored.submissions]
        self.by_file = {each.file: each for each in self.students}
        self._stamps_of_tables = stamps

    @property
    def has_news(self) -> bool:
        """Whether the static pages lack something that has been said since."""
        return not self._pages_have(self.by_hand)

    def stored_detail(self, student: Summary) -> Detail:
        return with_versions(replace(self.folder.read_detail(student), heading=self.heading), student.versions)

    def detail(self, student: Summary) -> Detail:
        return self.by_hand.applied_to(self.stored_detail(student), lambda: self.source.spec)

    def try_out(self, student: Summary, row: Adjustment) -> None:
        """Raises InputError if the row could not be applied, as when it needs a spec that is gone."""
        with_marks_by_hand(self.stored_detail(student), None, [replace(row, tables=("",))], lambda: self.source.spec)

    def _follow_results(self) -> bool:
        stamp = [_stamp(self.folder.path / name) for name in (RESULTS, MANIFEST)]
        if stamp == self._stamp_of_results:
            return False
        stored = self.folder.read_results()
        if self._assignment not in ("", stored.spec) and self._spec_name is None:
            raise InputError(f"the folder now holds `{stored.spec}`", "close this desk, and start another")
        self.stored, self._assignment = stored, stored.spec
        self.record = read_manifest(self.folder.path).record
        self._people = self.stored.people
        self._names = {each.id: each.name for each in with_namesakes_apart(self.stored).submissions}
        self.directory = Directory(self._people)
        self._stamp_of_results = stamp
        return True

    def _follow_spec(self, has_new_results: bool) -> None:
        source = SpecOfResults(self.stored, self.folder, self._spec_name)
        stamp = _stamp(Path(source.name))
        if has_new_results or stamp != self._stamp_of_spec:
            self._known, self._stamps_of_tables, self._stamp_of_spec = {}, None, (Path(), 0, 0, 0)
            self.source, self.heading = source, source.heading_now()
            self._stamp_of_spec = stamp

    def _pages_have(self, by_hand: InForce) -> bool:
        stored = self.stored
        has_same_rules = (stored.heading.rubric, stored.heading.late) == (self.heading.rubric, self.heading.late)
        applied = {*stored.overrides_files, *stored.adjustment_tables}
        has_answers = all(answers_shown(each) == answers_due(each, by_hand.answers) for each in stored.submissions)
        return has_same_rules and has_answers and applied == {file.applied for file in by_hand.files.all}

    def _said_of(self, student: Summary) -> object:
        by_hand = self.by_hand
        return (
            by_hand.overrides.get(student.id),
            by_hand.adjustments.get(student.id),
            answers_due(student, by_hand.answers),
        )

    def _summary_now(self, stored: Summary) -> Summary:
        said = self._said_of(stored)
        if stored.id not in self._known or self._known[stored.id][0] != said:
            is_untouched = (
                said == (None, None, answers_shown(stored)) and not stored.override and not stored.adjustments
            )
            is_as_stored = is_untouched and self.heading.late == self.stored.heading.late
            self._known[stored.id] = said, stored if is_as_stored else summarise(self.detail(stored))
        summary = self._known[stored.id][1]
        return summary if summary.name == self._names[stored.id] else replace(summary, name=self._names[stored.id])


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return path, status.st_ino, status.st_size, status.st_mtime_ns
