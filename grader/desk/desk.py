"""What the desk does for each request. Each page is made anew from the files, and each change goes to them at once."""

import subprocess
import sys
import threading
from dataclasses import dataclass

from grader.desk.decisions import Form, decision_of, key_digest, waivers_for
from grader.desk.live import LiveClass
from grader.desk.own_table import Change, OwnTable
from grader.desk.queues import Queue, groups_of
from grader.errors import InputError
from grader.marks.adjustments import students_meant
from grader.marks.late import notices_on_times
from grader.marks.summary import reasons_digest
from grader.marks.tables import Entry
from grader.reports.overview import tags_of
from grader.reports.pages import render, values_of
from grader.results.by_hand import repair_item
from grader.results.stored import Summary

_REPORT_PATIENCE_SECONDS = 600
_SOME_UNGRADED_STATUS = 3
"""With no complaint, it says that a student has the verdict `error`. The pages are made all the same."""


@dataclass(frozen=True)
class Saved:
    """A change that can be undone."""

    number: int
    change: Change
    told: str
    file: str
    """Of the student on whose page it was made."""


class Desk:
    def __init__(self, live: LiveClass, table: OwnTable, spec_name: str | None) -> None:
        self.live = live
        self.table = table
        self.lock = threading.Lock()
        """Whoever uses the desk holds this."""
        self._spec_name = spec_name
        self._saved: list[Saved] = []
        self._count = 0
        self._news = ""
        """What the next page says has just happened."""

    def save(self, student: Summary, form: Form) -> None:
        decision = decision_of(form, student, self.live)
        keys = {key for _, key in decision.replaced}
        digests: dict[object, str] = {}

        def is_replaced(entry: Entry) -> bool:
            row = entry.adjustment
            key = digests.get(row.key) or digests.setdefault(row.key, key_digest(row))
            ids = students_meant(entry.student, self.live.directory, self.table.name) if key in keys else ()
            return any((id, key) in decision.replaced for id in ids)

        change = self.table.change(decision.rows, is_replaced)
        self._count += 1
        self._saved.append(Saved(self._count, change, decision.told, student.file))
        self.live.refresh()
        self._news = f"Saved. {decision.told}."
        if change.added and any(cells not in change.added and "item" not in cells for cells in change.removed):
            self._news += " It replaces what you had given for the same reason."
        left = self.live.by_file.get(student.file, student).adjustments
        if not change.added and any(key_digest(each) in keys for each in left):
            self._news += " It still counts, since another marker has given it too."

    def undo(self, number: str) -> str:
        """Undoes the change that the page offered to, and returns the file of its student."""
        saved = next((each for each in self._saved if str(each.number) == number), None)
        if saved is None:
            raise InputError("that has been undone already")
        try:
            self.table.undo(saved.change)
        except InputError:
            self._saved.remove(saved)  # or it would stand before the earlier ones for good
            raise
        self._saved.remove(saved)
        self._news = f"Undone. {saved.told}."
        return saved.file

    def remake_pages(self) -> None:
        """In a process of its own, since one that serves in threads cannot safely fork workers."""
        spec = ["--spec", self._spec_name] if self._spec_name else []
        command = [sys.executable, "-m", "grader", "report", str(self.live.folder.path), *spec]
        try:
            finished = subprocess.run(
                command, capture_output=True, text=True, errors="replace", timeout=_REPORT_PATIENCE_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise InputError("making the pages takes too long", "run `grade report` in a terminal") from None
        complaint = finished.stderr.strip().removeprefix("grade: ")
        if finished.returncode and (complaint or finished.returncode != _SOME_UNGRADED_STATUS):
            raise InputError(complaint or f"`grade report` ended with status {finished.returncode}")
        self._news = "The pages and grades.csv are up to date. Next comes `grade gradebook`."

    def list_page(self, queue: Queue, problem: str = "") -> str:
        live = self.live
        students = queue.students(live)
        return render(
            "desk/list.html.j2",
            heading=live.heading,
            students=students,
            first=queue.next_open(live, None),
            sections=sorted({each.section for each in live.students if each.section}),
            notices=(*live.source.notices, *live.by_hand.notices, *notices_on_times(live.stored)),
            has_news=live.has_news,
            tags_of=tags_of,
            **self._frame(queue, students, problem),
        )

    def student_page(self, student: Summary, queue: Queue, typed: Form, problem: str = "") -> str:
        """`typed` is the form that had the problem, so that nothing need be typed again."""
        live, detail = self.live, self.live.detail(student)
        before, after = queue.neighbours(live, student)
        return render(
            "desk/student.html.j2",
            student=student,
            before=before,
            after=after,
            groups=groups_of(student, live.students),
            given={each.item: each for each in detail.adjustments},
            seen=reasons_digest(student.look),
            typed=typed,
            key_digest=key_digest,
            repair_item=repair_item,
            waivers=waivers_for(student),
            opens_sources=True,
            **values_of(detail),
            **self._frame(queue, queue.students(live), problem),
        )

    def _frame(self, queue: Queue, students: list[Summary], problem: str) -> dict[str, object]:
        """What every page has around it."""
        news, self._news = self._news, ""
        return {
            "queue": queue,
            "listed": len(students),
            "left": sum(map(queue.is_open, students)),
            "table": self.table.name,
            "last": self._saved[-1] if self._saved else None,
            "news": news,
            "problem": problem,
        }
