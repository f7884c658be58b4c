"""How late a submission is, and what that costs."""

import math
import re
from datetime import datetime, timedelta

from grader.results.by_hand import EXTENSION, LATE, Lateness
from grader.results.stored import Detail, Results
from grader.spec.times import moment_of, span_of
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


def extended_due(policy: LatePolicy | None, extension: str) -> datetime | None:
    due = datetime.fromisoformat(policy.due) if policy and policy.due else None
    granted = extension_in(extension)
    if isinstance(granted, timedelta):
        return due and due + granted
    return due if is_before_the_deadline(policy, extension) else granted or due


def is_before_the_deadline(policy: LatePolicy | None, extension: str) -> bool:
    granted = extension_in(extension)
    if policy is None or not policy.due or not isinstance(granted, datetime):
        return False
    return _between(datetime.fromisoformat(policy.due), granted) < timedelta()


def lateness_of(detail: Detail) -> Lateness | None:
    """None if there is no deadline and no policy."""
    policy = detail.heading.late
    if policy is None:
        return None
    said = {each.item: each.value for each in detail.adjustments}
    due, granted = extended_due(policy, said.get(EXTENSION, "")), extension_in(said.get(EXTENSION, ""))
    days = None
    if LATE in said:  # a marker counts from the class's deadline
        days = max(0, (days_in(said[LATE]) or 0) - _whole_days(granted, extended_due(policy, "")))
    elif due and detail.handed_in:
        over = _between(due, datetime.fromisoformat(detail.sources_handed_in or detail.handed_in))
        days = math.ceil(over / _DAY) if over > timedelta(minutes=policy.grace_minutes) else 0
    percent = min(policy.most_percent, (days or 0) * policy.percent_per_day)
    is_extended = granted is not None and not is_before_the_deadline(policy, said[EXTENSION])
    return Lateness(due.isoformat(" ", "minutes") if due else "", is_extended, days, percent)


def lacks_its_days(detail: Detail) -> bool:
    """Whether the course system calls it late and gives no time, so that only a person can say what that costs."""
    policy, lateness = detail.heading.late, detail.lateness
    return bool(detail.late and policy and policy.percent_per_day and lateness and lateness.days is None)


def notices_on_times(results: Results) -> list[str]:
    """What keeps the policy from applying by itself."""
    policy = results.heading.late
    if policy is None or not policy.percent_per_day:
        return []
    has_times = [each.handed_in is not None for each in results.submissions]
    remedy = "Give the days by hand: in `grade review`, or as the item `late` in a table of adjustments."
    if not any(has_times):
        problem = f"This download of {results.system} has no times, so the late policy takes nothing off by itself."
        return [f"{problem} {remedy}"]
    if not policy.due:
        return ["The late policy has no deadline, so it takes nothing off: write `due` in it, or give --due."]
    if not all(has_times):
        lacking = counted(has_times.count(False), "submission")
        return [f"No time can be read for {lacking}, from which the late policy takes nothing off. {remedy}"]
    return []


def _between(earlier: datetime, later: datetime) -> timedelta:
    """To the minute. Two times without a zone are read off one clock; beside one with a zone, it is this machine's."""
    if (earlier.tzinfo is None) != (later.tzinfo is None):
        earlier, later = earlier.astimezone(), later.astimezone()
    return later.replace(second=0) - earlier.replace(second=0)


def _whole_days(granted: timedelta | datetime | None, due: datetime | None) -> int:
    if isinstance(granted, datetime):
        return max(0, math.ceil(_between(due, granted) / _DAY)) if due else 0
    return math.ceil(granted / _DAY) if granted else 0
