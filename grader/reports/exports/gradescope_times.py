"""The times that Gradescope hands its autograder, in `submission_metadata.json`."""

import contextlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from grader.marks.late import clock_time, lateness_of
from grader.marks.stored import Detail
from grader.spec.times import moment_of, on_the_clock, written, zone_of
from grader.spec.values import LatePolicy

METADATA = "submission_metadata.json"
FINGERPRINT = "fingerprint"
"""Our key in the `extra_data` of results, which Gradescope hands back with the next submission."""


def with_lateness(detail: Detail, policy: LatePolicy | None, path: Path) -> Detail:
    """The detail under this late policy. Without a time, nothing is taken off."""
    if policy is None:
        return detail
    metadata = json.loads(path.read_bytes()) if path.is_file() else {}
    class_due = _due_of(metadata)
    if class_due and _is_the_deadline(class_due, policy):
        policy = replace(policy, due=written(class_due), zone=zone_of(class_due))
    own_dues = (due for user in metadata.get("users") or () if (due := _due_of(user)) and due != class_due)
    own_due = max(own_dues, default=None)
    handed_in = min(_times_of(detail.fingerprint, metadata), default=None)
    detail = replace(
        detail,
        heading=replace(detail.heading, late=policy),
        handed_in=written(handed_in) if handed_in else None,
        own_due=written(own_due) if own_due else None,
    )
    return replace(detail, lateness=lateness_of(detail))


def _is_the_deadline(due: datetime, policy: LatePolicy) -> bool:
    """Whether the spec has none, or has this very one with another zone or none."""
    of_spec = moment_of(policy.due)
    if of_spec is None:
        return True
    is_same_moment = clock_time(policy.due, policy) == on_the_clock(due, policy.zone)
    is_same_clock = clock_time(policy.due, policy) == on_the_clock(due, zone_of(due))
    return of_spec.tzinfo is None and is_same_clock and not is_same_moment


def _due_of(holder: Mapping[str, Any]) -> datetime | None:
    return moment_of((holder.get("assignment") or {}).get("due_date") or "")


def _times_of(fingerprint: str, metadata: Mapping[str, Any]) -> Iterator[datetime]:
    """Each time at which this very work was handed in."""
    texts = [metadata.get("created_at")]
    for earlier in metadata.get("previous_submissions") or ():
        with contextlib.suppress(KeyError, TypeError):  # a run that failed has no results
            if earlier["results"]["extra_data"][FINGERPRINT] == fingerprint:
                texts.append(earlier["submission_time"])
    return filter(None, (moment_of(text or "") for text in texts))
