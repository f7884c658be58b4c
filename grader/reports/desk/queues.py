"""Whom a marker goes through, and for whom a decision can be made at once."""

from collections.abc import Hashable
from dataclasses import dataclass
from urllib.parse import urlencode

from grader.cache import digest
from grader.marks.alike import exact_cause, label_of, occurrences_in
from grader.marks.decisions import LOOKED, NO_REASONS
from grader.marks.finding import LOW_MARK, NEARLY_RIGHT
from grader.marks.stored import Summary
from grader.reports.desk.live import LiveClass


@dataclass(frozen=True)
class Queue:
    """The look list or everyone, in all sections or in one."""

    has_everyone: bool = False
    section: str = ""

    @property
    def query(self) -> str:
        return urlencode({"show": "all" if self.has_everyone else "look", "section": self.section})

    def students(self, live: LiveClass) -> list[Summary]:
        """Those who have been dealt with stay in the look list, so that it does not shift while it is gone through."""
        pairs = zip(live.students, live.stored.submissions, strict=True)
        listed = [now for now, stored in pairs if self.has_everyone or now.look or stored.look or _was_sent(now)]
        places = self._places(live)
        listed.sort(key=lambda each: places[each.id])
        return [each for each in listed if not self.section or each.section == self.section]

    def _places(self, live: LiveClass) -> dict[str, int]:
        """In the look list, those whose programs fail in the same way come together, after the others."""
        in_order = sorted(live.stored.submissions, key=lambda each: "" if self.has_everyone else _way_of_failing(each))
        return {each.id: at for at, each in enumerate(in_order)}

    def is_open(self, student: Summary) -> bool:
        is_seen = any(each.item == LOOKED and not each.is_stale(student.fingerprint) for each in student.adjustments)
        return bool(student.look) or (self.has_everyone and not is_seen)

    def next_open(self, live: LiveClass, after: Summary | None) -> Summary | None:
        """After the last comes the first."""
        places = self._places(live)
        start = places.get(after.id, -1) if after else -1
        waiting = [each for each in self.students(live) if self.is_open(each) and places[each.id] != start]
        return min(waiting, key=lambda each: (places[each.id] < start, places[each.id]), default=None)

    def neighbours(self, live: LiveClass, student: Summary) -> tuple[Summary | None, Summary | None]:
        places = self._places(live)
        listed = self.students(live)
        before = [each for each in listed if places[each.id] < places[student.id]]
        after = [each for each in listed if places[each.id] > places[student.id]]
        return before[-1] if before else None, after[0] if after else None


@dataclass(frozen=True)
class LikeStudents:
    """Students who have something in common."""

    key: str
    label: str
    students: tuple[Summary, ...]


def groups_of(student: Summary, live: LiveClass) -> list[LikeStudents]:
    """Those who have one of this student's reasons to look, or one of their causes, if anyone else does."""
    everyone = live.students
    # A reason that has been settled since the pages were made still holds its students together.
    reasons = {now.id: (*now.look, *stored.look) for now, stored in zip(everyone, live.stored.submissions, strict=True)}
    groups = [
        LikeStudents(digest(reason)[:8], reason, tuple(each for each in everyone if reason in reasons[each.id]))
        for reason in dict.fromkeys(reasons[student.id])
    ]
    own = {exact_cause(each): label_of(each) for each in occurrences_in(student)}
    holders: dict[Hashable, dict[str, Summary]] = {cause: {} for cause in own}
    for occurrence in (each for other in everyone if own for each in occurrences_in(other)):
        holders.get(exact_cause(occurrence), {})[occurrence.student.id] = occurrence.student
    groups += [LikeStudents(digest(cause)[:8], label, tuple(holders[cause].values())) for cause, label in own.items()]
    return [group for group in groups if len(group.students) > 1]


def _way_of_failing(student: Summary) -> str:
    return next((reason for reason in student.look if LOW_MARK in reason or NEARLY_RIGHT in reason), "")


def _was_sent(student: Summary) -> bool:
    """Whether a marker has settled some reason to look at them."""
    return any(each.item == LOOKED and each.value != NO_REASONS for each in student.adjustments)
