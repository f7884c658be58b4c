"""What is remembered of each version of a student's work, to hold each decision against the one that it is about."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from grader.cache import digest
from grader.marks import bonus
from grader.marks.causes import cause_of
from grader.marks.decisions import Version, waiver_item
from grader.marks.stored import Detail
from grader.marks.totals import auto_score
from grader.spec.times import in_order
from grader.text import figure


def with_versions(detail: Detail, earlier: Sequence[Version], has_same_clock: bool = True) -> Detail:
    """The detail with these versions before its own.

    Work that was there before is no later than it was then, if both times are from one course system.
    """
    same = next((each for each in earlier if each.fingerprint == detail.fingerprint), None)
    if same and has_same_clock:
        first = min(filter(None, (detail.work_handed_in, same.handed_in)), key=_in_order, default=None)
        detail = replace(
            detail,
            late=detail.late and same.late,
            handed_in=detail.handed_in or first,
            sources_handed_in=first if detail.handed_in not in (None, first) else None,
            own_due=detail.own_due if detail.handed_in else same.own_due,
        )
    detail = replace(detail, versions=tuple(each for each in earlier if each is not same))
    own = replace(version_of(detail), handed_in=None) if has_anothers_time(detail) else version_of(detail)
    return replace(detail, versions=(*detail.versions, own))


def has_anothers_time(detail: Detail) -> bool:
    """Whether other work of the student's came at the very same time. One of the two times is then out of date."""
    others = (each for each in detail.versions if each.fingerprint != detail.fingerprint)
    return any(each.handed_in and each.handed_in == detail.work_handed_in for each in others)


def version_of(detail: Detail) -> Version:
    sources = (source for program in detail.programs.values() for source in program.sources)
    parts = {source.name: digest(source.text)[:8] for source in sources}
    parts |= bonus.parts_of(detail)
    causes: defaultdict[str, str] = defaultdict(str)
    for name, program in detail.programs.items():
        for finding in program.findings:
            if finding.verdict != "correct":
                causes[waiver_item(name, finding.id)] += cause_of(finding, name)
    times = detail.work_handed_in, detail.own_due, detail.late
    return Version(detail.fingerprint, auto_score(detail), parts, dict(causes), *times)


def what_changed(detail: Detail, since: str) -> str:
    """In brackets, how the work differs from the version with this fingerprint. Nothing if that is not known."""
    then, now = detail.version(since), detail.version(detail.fingerprint)
    if then is None or now is None:
        return ""
    names = [name for name in then.parts | now.parts if then.parts.get(name) != now.parts.get(name)]
    told = [f"in {', '.join(names)}"] if names else []
    if then.auto_score is not None and now.auto_score is not None:
        scores = f"was {figure(then.auto_score)}, and is" if then.auto_score != now.auto_score else "is still"
        told.append(f"the automatic score {scores} {figure(now.auto_score)}")
    return f" ({'; '.join(told)})" if told else ""


def _in_order(time: str) -> datetime:
    return in_order(datetime.fromisoformat(time))
