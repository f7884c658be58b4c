"""How late a submission is, and what that costs.

Every time is first read off the clocks of the deadline's zone. So a day is a calendar day there, and the zone of this
machine plays no part.
"""

import contextlib
import math
import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from grader.intake.systems import MOODLE
from grader.marks.decisions import EXTENSION, LATE, Lateness
from grader.marks.stored import Detail, Results, Summary
from grader.spec.times import moment_of, on_the_clock, span_of
from grader.spec.values import LatePolicy
from grader.text import counted

UNTIL = "until "
"""Before a date, it keeps a spreadsheet from rewriting that."""
_DAY = timedelta(days=1)


def days_in(text: str) -> int | None:
    found = re.fullmatch(r"(\d{1,4})(?: ?days?)?", text.strip().lower())
    return int(found[1]) if found else None


def extension_in(text: str) -> timedelta | datetime | None:
    """How much longer a student has, or until when. A bare number is days."""
    text = text.removeprefix(UNTIL).removesuffix(" 00:00:00")  # that is how a workbook holds a date alone
    span = span_of(f"{text} days" if text.strip().isdecimal() else text)
    return moment_of(text) if span is None else span


def clock_time(text: str | None, policy: LatePolicy) -> datetime | None:
    """A stored time, as the clocks of the deadline's zone show it."""
    moment = moment_of(text or "")
    return moment and on_the_clock(moment, policy.zone)


def end_of(extension: str, policy: LatePolicy) -> datetime | None:
    """When an extension runs out. None if there is none, or if it is a span and the deadline is not known."""
    granted, due = extension_in(extension), clock_time(policy.due, policy)
    if isinstance(granted, datetime):
        return on_the_clock(granted, policy.zone)
    if granted is None or due is None:
        return None
    with contextlib.suppress(OverflowError):
        return due + granted
    return datetime.max


def is_before_the_deadline(extension: str, policy: LatePolicy) -> bool:
    end, due = end_of(extension, policy), clock_time(policy.due, policy)
    return bool(end and due and end < due)


def days_late(handed_in: datetime, due: datetime, policy: LatePolicy) -> int:
    over = handed_in - due
    return math.ceil(over / _DAY) if over > timedelta(minutes=policy.grace_minutes) else 0


def lateness_of(detail: Detail) -> Lateness | None:
    """How late the work is, or None if there is no deadline and no policy."""
    policy = detail.heading.late
    if policy is None:
        return None
    said = {each.item: each.value for each in detail.adjustments}
    extension = said.get(EXTENSION, "")
    class_due = clock_time(policy.due, policy)
    due = max(filter(None, (class_due, end_of(extension, policy), clock_time(detail.own_due, policy))), default=None)
    granted = due - class_due if due and class_due else extension_in(extension)
    handed_in = clock_time(detail.work_handed_in, policy)
    days = None
    if LATE in said:  # a marker counts from the class's deadline
        granted_days = math.ceil(granted / _DAY) if isinstance(granted, timedelta) else 0
        days = max(0, (days_in(said[LATE]) or 0) - granted_days)
    elif due and handed_in:
        days = days_late(handed_in, due, policy)
    return Lateness(
        due=_to_the_minute(due),
        is_extended=bool(granted),
        days=days,
        percent=min(policy.most_percent, (days or 0) * policy.percent_per_day),
        handed_in=_to_the_minute(handed_in),
    )


def lacks_its_days(detail: Detail) -> bool:
    """Whether the course system calls it late and gives no time, so that only a person can say what that costs."""
    policy, lateness = detail.heading.late, detail.lateness
    return bool(detail.late and policy and policy.percent_per_day and lateness and lateness.days is None)


def notices_on_times(results: Results) -> list[str]:
    """What keeps the deadline from applying by itself."""
    policy = results.heading.late
    has_times = [each.handed_in is not None for each in results.submissions]
    if policy is None or not policy.percent_per_day:
        return list(_without_a_policy(results))
    remedy = "Give the days by hand: in `grade review`, or as the item `late` in a table of adjustments."
    if not any(has_times):
        called_late = [each for each in results.submissions if each.late]
        if called_late and all(map(_has_days_by_hand, called_late)):
            return []
        problem = f"This download of {results.system} has no times, so the late policy takes nothing off by itself."
        if results.system == MOODLE:
            return [f"{problem} The grading worksheet has them: give it with --roster."]
        return [f"{problem} {remedy}"]
    if not policy.due:
        return ["The late policy has no deadline, so it takes nothing off: write `due` in it, or give --due."]
    if not all(has_times):
        lacking = counted(has_times.count(False), "submission")
        return [f"No time can be read for {lacking}, from which the late policy takes nothing off. {remedy}"]
    return []


def _has_days_by_hand(student: Summary) -> bool:
    return any(row.item == LATE for row in student.adjustments)


def _without_a_policy(results: Results) -> Iterator[str]:
    if results.given_due and all(each.handed_in is None for each in results.submissions):
        problem = f"no time of handing in can be read from this download of {results.system}"
        yield f"--due has no effect: {problem}. Grade with `--due none` to forget it."
    late = sum(each.late or _has_days_by_hand(each) for each in results.submissions)
    if late and (results.heading.late is None or results.given_due):
        yield f"{counted(late, 'submission')} came late. That costs nothing, since the spec has no `late` policy."


def _to_the_minute(moment: datetime | None) -> str:
    return moment.isoformat(" ", "minutes") if moment else ""
