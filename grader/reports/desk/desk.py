"""What the desk does for each request. Each page is made anew from the files, and each change goes to them at once."""

import subprocess
import sys
import threading
from dataclasses import dataclass

from grader.errors import InputError
from grader.marks import bonus
from grader.marks.decisions import EXTENSION
from grader.marks.late import notices_on_times
from grader.marks.rows import row_in, students_meant
from grader.marks.stored import Summary
from grader.marks.summary import reasons_digest
from grader.marks.tables import Entry
from grader.marks.wordings import wordings_of
from grader.phrases import Answer
from grader.reports.desk.decisions import Decision, decision_for_absent, decision_of
from grader.reports.desk.live import LiveClass
from grader.reports.desk.own_table import ChangedRows, OwnTable
from grader.reports.desk.panel import panel_for
from grader.reports.desk.queues import Queue, groups_of
from grader.reports.desk.typed import BadField, Form, Question
from grader.reports.overview import tags_of
from grader.reports.pages import render, values_of
from grader.spec.answers import FILE
from grader.text import counted

_REPORT_PATIENCE_SECONDS = 600
_MOST_NEWS = 4
_ANSWERS: dict[str, tuple[Answer, str]] = {
    "same": ("same", "It means the same"),
    "wrong": ("wrong", "It is wrong"),
    "open": ("open", "It is open again"),
}
_SOME_UNGRADED_STATUS = 3
"""With no complaint, it says that a student has the verdict `error`. The pages are made all the same."""


@dataclass(frozen=True)
class Saved:
    """A change that can be undone."""

    number: int
    change: ChangedRows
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
        self._news: list[str] = []
        """What the next page says has just happened."""

    def save(self, student: Summary, form: Form) -> None:
        change = self._carry_out(decision_of(form, student, self.live), student.file)
        if change.added and any(cells not in change.added and "item" not in cells for cells in change.removed):
            self._news.append("It replaces what you had given for the same reason.")
        now = self.live.by_file.get(student.file)
        if now is None:
            return
        if not change.added and len(now.adjustments) == len(student.adjustments):
            others = {table for row in now.adjustments for table in row.tables} - {self._own_table()}
            self._news.append(f"It still counts, since {'another marker has' if others else 'you have'} given it too.")
        if form.get("item"):
            detail = self.live.detail(now)
            if form["item"] in bonus.parts_of(detail):
                self._news += bonus.remarks(detail)[:1]

    def save_for_absent(self, form: Form) -> None:
        self._carry_out(decision_for_absent(form, self.live), "")

    def _carry_out(self, decision: Decision, file: str) -> ChangedRows:
        live, name = self.live, self._own_table()

        def is_replaced(entry: Entry) -> bool:
            row = row_in(name, entry.adjustment, live.heading.rubric)
            return any(decision.replaces(id, row) for id in students_meant(entry.student, live.directory, name))

        change = self.table.change(decision.rows, is_replaced)
        self._count += 1
        self._saved.append(Saved(self._count, change, decision.told, file))
        live.refresh()
        self._news.append(f"Saved. {decision.told}.")
        return change

    def _own_table(self) -> str:
        """The path by which rows know it. That is its copy's, if it is a link to a file outside the folder."""
        tables = self.live.by_hand.files.tables
        return next((file.path for file in tables if file.read_from.resolve() == self.table.path), self.table.name)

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
        self._news = [f"Undone. {saved.told}."]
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
        self._news = ["The pages and grades.csv are up to date. Next comes `grade gradebook`."]

    def list_page(self, queue: Queue, typed: Form, problem: InputError | None = None) -> str:
        live = self.live
        students = queue.students(live)
        absent = [each.person for each in live.stored.absent if queue.section in ("", each.person.section)]
        rows = ((id, row) for id, own in live.by_hand.adjustments.items() for row in own)
        return render(
            "desk/list.html.j2",
            heading=live.heading,
            students=students,
            first=queue.next_open(live, None),
            sections=sorted({each.section for each in live.stored.people if each.section}),
            notices=(*live.source.notices, *live.by_hand.notices, *notices_on_times(live.stored)),
            has_news=live.has_news,
            wordings=wordings_of(live.students),
            has_similar=live.record.has_similar_page,
            absent=absent if live.heading.late else [],
            extensions={id: row.value for id, row in rows if row.item == EXTENSION},
            tags_of=tags_of,
            **self._frame(queue, students, typed, problem),
        )

    def answer(self, key: str, answer: str) -> str:
        """Saves an answer to the table of wordings, and returns the key of the next row that has none."""
        rows = wordings_of(self.live.students)
        at = next((at for at, row in enumerate(rows) if row.key == key), None)
        if at is None or answer not in _ANSWERS:
            raise InputError("the class no longer has that wording")
        means, told = _ANSWERS[answer]
        self.live.source.answer_files.answer(rows[at], means)
        self._news.append(f"Saved. {told}, for {counted(len(rows[at].students), 'student')}.")
        following = (row.key for row in (*rows[at + 1 :], *rows[:at]) if row.phrase.answer == "open")
        return key if means == "open" else next(following, key)

    def wordings_page(self, key: str, queue: Queue, problem: InputError | None = None) -> str:
        rows = wordings_of(self.live.students)
        chosen = [at for at, row in enumerate(rows) if row.key == key]
        at = next(iter(chosen or [at for at, row in enumerate(rows) if row.phrase.answer == "open"]), 0)
        frame = self._frame(queue, queue.students(self.live), {}, problem) | {"last": None, "table": FILE}
        return render("desk/wordings.html.j2", heading=self.live.heading, rows=rows, at=at, **frame)

    def student_page(self, student: Summary, queue: Queue, typed: Form, problem: InputError | None = None) -> str:
        live, detail = self.live, self.live.detail(student)
        before, after = queue.neighbours(live, student)
        return render(
            "desk/student.html.j2",
            student=student,
            before=before,
            after=after,
            groups=groups_of(student, live),
            panel=panel_for(student, detail, live, self._own_table()),
            values={each.item: each.value for each in detail.adjustments if not each.has_lapsed},
            seen=reasons_digest(student.look),
            opens_sources=True,
            **values_of(detail),
            **self._frame(queue, queue.students(live), typed, problem),
        )

    def _frame(
        self, queue: Queue, students: list[Summary], typed: Form, problem: InputError | None
    ) -> dict[str, object]:
        """What every page has around it. `typed` is the form that had the problem, so that none need be typed again."""
        news, self._news = " ".join(self._news[-_MOST_NEWS:]), []
        return {
            "queue": queue,
            "listed": len(students),
            "left": sum(map(queue.is_open, students)),
            "table": self.table.name,
            "last": self._saved[-1] if self._saved else None,
            "news": news,
            "typed": typed,
            "problem": str(problem or ""),
            "refused_field": problem.field if isinstance(problem, BadField) else "",
            "is_question": isinstance(problem, Question),
        }
