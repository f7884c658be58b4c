"""Puts what people have said, and lateness, on top of a submission's automatic results."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from grader.marks import bonus
from grader.marks.adjustments import merged
from grader.marks.decisions import Adjustment
from grader.marks.late import lateness_of
from grader.marks.stored import Detail, Override
from grader.marks.totals import auto_score
from grader.spec.values import Spec


def with_marks_by_hand(
    detail: Detail, override: Override | None, rows: Sequence[Adjustment], spec: Callable[[], Spec]
) -> Detail:
    """These replace any that the detail had. A new override is taken to be about the submission as it is now."""
    if override and not override.made_for:
        override = replace(override, made_for=detail.fingerprint)
    if override and override.made_for_score is None:
        override = replace(override, made_for_score=auto_score(detail))
    dates = {row.row_digest: row.made_for or detail.fingerprint for row in sorted(rows, key=lambda each: each.made_for)}
    detail = replace(detail, override=override, adjustments=merged(rows, detail), row_dates=dict(sorted(dates.items())))
    detail = replace(detail, lateness=lateness_of(detail))
    return bonus.apply_by_hand(detail, spec)
