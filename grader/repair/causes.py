"""Puts a repair in the place of the causes that it accounts for: those that its copy no longer has.

Each edit is one slip, and becomes one cause. The first carries the cost of them all: the dearest deduction of what
the repair accounts for, and for several slips a share of the program. What the copy still has is charged besides.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.examine import Diagnosis
from grader.checks.subject import Subject
from grader.checks.transcripts.cases import FORM, NAME
from grader.checks.transcripts.weights import has_points
from grader.evidence import Evidence
from grader.lang.scanning import line_text
from grader.repair.edits import Edit
from grader.repair.proving import Repair, cases_that_need, counterpart
from grader.repair.shown import Shown, example_in
from grader.score.outcomes import Cause
from grader.score.prices import paid_for_by, priced_as_repair, share_of
from grader.spec.values import Case


@dataclass(frozen=True)
class Slip(Evidence):
    """One edit of a repair."""

    repair: Repair
    edit: Edit
    is_first: bool
    failure: Evidence | None = None
    """The evidence of how the program fails. Further slips of one failure have none."""
    finding: Cause | None = None
    """The memory error or the known mistake that the repair does away with."""
    example: Case | None = None
    """For a further slip, a case in which it shows once the others are mended."""


@dataclass(frozen=True)
class OnceRepaired(Evidence):
    """What only shows in the repaired copy."""

    evidence: Evidence | None


def with_repair(diagnosis: Diagnosis, repair: Repair, subject: Subject) -> Diagnosis:
    gone = [
        cause
        for cause in map(_as_found, diagnosis.causes)
        if counterpart(cause, repair.left) is None or _fails_cases(cause)
    ]
    failures = [cause for cause in gone if _fails_cases(cause)]
    if not failures:
        return diagnosis
    faults = [cause for cause in gone if cause.losses and cause.id != "format"]
    slips = _slips(repair, failures, faults, diagnosis, subject)
    # A broken function and a skewed die have more to show than the slip does, so they stay, at no cost of their own.
    besides = [
        paid_for_by(cause, slips[0]) for cause in faults if not _fails_cases(cause) and cause.verdict != "memory"
    ]
    left = list(filter(None, (_still_there(cause, diagnosis.causes, repair) for cause in repair.left)))
    if has_points(subject.program) and all(cause.id != "format" for cause in left):
        # A failed case may cost less than wording does, and must not take its place.
        left += [cause for cause in diagnosis.causes if cause.id == "format"]
    return replace(diagnosis, causes=[*slips, *besides, *left])


def _as_found(cause: Cause) -> Cause:
    """The line on which a known mistake only shows says nothing of the edit that undoes it."""
    if cause.basis == "known mistake" and isinstance(cause.evidence, Shown):
        return replace(cause, evidence=cause.evidence.failure, place=None)
    return cause


def _fails_cases(cause: Cause) -> bool:
    is_a_further_symptom = cause.basis == "unexplained"
    return is_a_further_symptom or any(loss.check == NAME and loss.name != FORM for loss in cause.losses)


def _slips(
    repair: Repair, failures: Sequence[Cause], faults: Sequence[Cause], diagnosis: Diagnosis, subject: Subject
) -> list[Cause]:
    if all(cause.basis == "known mistake" for cause in failures) and len(failures) >= len(repair.edits):
        return _as_known(repair, failures)
    first, *others = _unpriced(repair, failures, faults, subject)
    if has_points(subject.program):
        errors = [cause for cause in faults if cause.verdict == "memory"]
        losses = tuple(loss for cause in failures for loss in cause.losses)
        topics = tuple(topic for cause in errors for topic in cause.topics)
        return [replace(first, losses=losses, topics=topics, identity=""), *others]
    spoilt = max(share_of(cause, diagnosis.outcomes) for cause in failures)
    first = priced_as_repair(first, repair.slips, faults, repair.left, spoilt)
    return [first, *others]


def _as_known(repair: Repair, mistakes: Sequence[Cause]) -> list[Cause]:
    """Each edit keeps the name and the price of a known mistake. One that undoes several costs as the dearest."""
    pairs = [(edit, known) for edit, known in _paired(repair.edits, mistakes) if known]
    spare = [cause for cause in mistakes if all(cause is not known for _, known in pairs)]
    causes: list[Cause] = []
    for edit, known in pairs:
        slip = Slip(repair, edit, is_first=not causes, failure=known.evidence, finding=known)
        causes.append(replace(known, evidence=slip, basis="repair", place=edit.place))
    first, *others = causes
    spare_topics = tuple(topic for each in spare for topic in each.topics)
    return [replace(first, topics=first.topics + spare_topics), *others]


def _unpriced(repair: Repair, failures: Sequence[Cause], faults: Sequence[Cause], subject: Subject) -> list[Cause]:
    """A cause for each edit. A known mistake that stands on no edit's line may only have behaved alike."""
    lead = failures[0]
    symptoms = [cause for cause in failures if cause.basis != "known mistake"]
    errors = [cause for cause in faults if cause.basis == "alarm" or cause.verdict == "memory"]
    errors = [cause for cause in errors if counterpart(cause, repair.left) is None and cause.id != "leak"]
    places = [edit.place for edit in repair.edits]
    known = [cause for cause in failures if cause.basis == "known mistake" and cause.place in places]
    known = list({cause.place: cause for cause in reversed(known)}.values())
    shown, are_several = example_in(lead.evidence), len(repair.edits) > 1
    needing = {edit: cases_that_need(edit, repair, subject, shown) if are_several else [] for edit in repair.edits}
    edits = sorted(repair.edits, key=lambda edit: shown not in needing[edit])  # the first is told with that example
    causes: list[Cause] = []
    for edit, error in _paired(edits, [*errors, *known]):
        code = "".join(line_text(subject.sources, *edit.place).split())
        example = needing[edit][0] if causes and needing[edit] else None
        causes.append(
            Cause(
                id=error.id if error else symptoms[0].id if symptoms else edit.kind,
                verdict="wrong",
                evidence=Slip(repair, edit, not causes, None if causes else lead.evidence, error, example),
                basis="repair",
                identity=error.identity if error in known and error else f"{edit.kind} {code}",
                place=edit.place,
            )
        )
    return causes


def _paired(edits: Sequence[Edit], findings: Sequence[Cause]) -> list[tuple[Edit, Cause | None]]:
    """Gives each finding to the edit on its line, or else to the next that has none. Those with one come first."""
    given: dict[Edit, Cause] = {}
    for finding in sorted(findings, key=lambda cause: cause.place not in [edit.place for edit in edits]):
        free = [edit for edit in edits if edit not in given]
        if free:
            given[min(free, key=lambda edit: edit.place != finding.place)] = finding
    return [
        (edit, given.get(edit)) for edit in sorted(edits, key=lambda edit: (edit not in given, _only_lays_out(edit)))
    ]


def _only_lays_out(edit: Edit) -> bool:
    return edit.kind in ("line-break", "spacing", "missing-line-break", "missing-space", "text")


def _still_there(cause: Cause, earlier: Sequence[Cause], repair: Repair) -> Cause | None:
    """A cause of the copy's, as the student's own program shows it if it does."""
    own = counterpart(cause, earlier)
    if own and own.verdict == cause.verdict and (own.place == cause.place or cause.id != "format"):
        return replace(cause, evidence=own.evidence, identity=own.identity)
    is_on_an_edit = any(edit.place == cause.place for edit in repair.edits)
    if not cause.losses or (cause.id == "format" and is_on_an_edit):
        return None  # a line that needs an edit is paid for once
    return replace(cause, evidence=OnceRepaired(cause.evidence)) if cause.id == "format" else cause
