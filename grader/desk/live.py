"""An output folder as it would be if its pages were remade now.

Nothing is kept that the files do not hold. Before each answer the desk looks whether one of them has changed, so it
follows a regrade, another marker's table and an edit of the rubric. It takes no lock, and so never holds up a regrade.
"""

from dataclasses import replace
from pathlib import Path

from grader.marks.directory import Directory
from grader.marks.in_force import FILE_NAME, InForce, Named, in_force, own_tables, unapplied_files
from grader.marks.summary import summarise
from grader.marks.totals import most_possible
from grader.pipeline.spec_of_results import SpecOfResults
from grader.reports.overview import with_namesakes_apart
from grader.results.folder import Folder
from grader.results.manifest import RESULTS
from grader.results.stored import Detail, Summary

_Stamp = tuple[Path, int, int, int] | None


class LiveClass:
    def __init__(self, path: Path, spec_name: str | None) -> None:
        self.folder = Folder(path.resolve())
        self._spec_name = spec_name
        self._stamp_of_results: _Stamp = None
        self._stamp_of_spec: _Stamp = None
        self._stamps_of_tables: list[_Stamp] | None = None
        self._known: dict[str, tuple[object, Summary]] = {}
        """For each student, what had been said of them when their summary was made."""
        self.refresh()

    def refresh(self) -> None:
        """Raises InputError if a file cannot be read, and tries that file again the next time."""
        is_new = self._follow_results()
        self._follow_spec(is_new)
        stamps = [_stamp(path) for path in self._files_by_hand()]
        if stamps == self._stamps_of_tables:
            return
        most = most_possible(max(each.max_score for each in self.stored.submissions), self.heading)
        self.by_hand: InForce = in_force(self.folder, self.stored, Named(), self._people, most, self.heading.rubric)
        if not self._known and self._pages_have(self.by_hand):
            self._known = {each.id: (self._said_of(each.id), each) for each in self.stored.submissions}
        self.students = [self._summary_now(each) for each in self.stored.submissions]
        self.by_file = {each.file: each for each in self.students}
        self._stamps_of_tables = stamps

    @property
    def has_news(self) -> bool:
        """Whether the static pages lack something that has been said since."""
        return not self._pages_have(self.by_hand) or bool(unapplied_files(self.folder.path, self.stored))

    def detail(self, student: Summary) -> Detail:
        detail = replace(self.folder.read_detail(student), heading=self.heading)
        assignment = self.source.assignment if self.by_hand.needs_assignment_for(student.id) else None
        return self.by_hand.applied_to(detail, assignment)

    def _follow_results(self) -> bool:
        stamp = _stamp(self.folder.path / RESULTS)
        if stamp and stamp == self._stamp_of_results:
            return False
        self.stored = self.folder.read_results()
        self._people = self.stored.people
        self._names = {each.id: each.name for each in with_namesakes_apart(self.stored).submissions}
        self.directory = Directory(self._people)
        self._stamp_of_results = stamp
        return True

    def _follow_spec(self, has_new_results: bool) -> None:
        source = SpecOfResults(self.stored, self.folder.path, self._spec_name)
        stamp = _stamp(Path(source.name))
        if has_new_results or stamp != self._stamp_of_spec:
            self._known, self._stamps_of_tables, self._stamp_of_spec = {}, None, (Path(), 0, 0, 0)
            self.source, self.heading = source, source.heading_now()
            self._stamp_of_spec = stamp

    def _files_by_hand(self) -> list[Path]:
        home = self.folder.path
        named = (*self.stored.files_of_overrides, *self.stored.adjustment_tables)
        return [home / FILE_NAME, *own_tables(home), *(home / file.path for file in named)]

    def _pages_have(self, by_hand: InForce) -> bool:
        stored = self.stored
        has_same_rules = (stored.heading.rubric, stored.heading.late) == (self.heading.rubric, self.heading.late)
        applied = {*stored.overrides_files, *stored.adjustment_tables}
        return has_same_rules and applied == {*by_hand.overrides_files, *by_hand.tables}

    def _said_of(self, id: str) -> object:
        return self.by_hand.overrides.get(id), self.by_hand.adjustments.get(id)

    def _summary_now(self, stored: Summary) -> Summary:
        said = self._said_of(stored.id)
        if stored.id not in self._known or self._known[stored.id][0] != said:
            is_untouched = said == (None, None) and not stored.override and not stored.adjustments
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
