"""Whose score a run has changed, and why."""

from collections.abc import Iterator

from grader.marks import bonus
from grader.marks.adjustments import name_of, signed
from grader.marks.decisions import MarkChange
from grader.marks.stored import Results, Summary
from grader.marks.wordings import answers_shown
from grader.text import figure


def changes_between(earlier: Results, now: Results) -> tuple[MarkChange, ...]:
    before = {each.id: each for each in earlier.submissions}
    changes = []
    for new in now.submissions:
        old = before.pop(new.id, None)
        if old is None:
            changes.append(MarkChange(new.id, new.name or new.id, None, new.score, ("a first submission",)))
        elif old.score != new.score:
            reasons = (*_of_grading(old, new, earlier, now), *_by_hand(old, new))
            changes.append(MarkChange(new.id, new.name or new.id, old.score, new.score, reasons))
    gone = ("the download no longer has a submission",)
    return (*changes, *(MarkChange(old.id, old.name or old.id, old.score, None, gone) for old in before.values()))


def score_text(score: float | None) -> str:
    return "none" if score is None else figure(score)


def _of_grading(old: Summary, new: Summary, earlier: Results, now: Results) -> Iterator[str]:
    if old.auto_score == new.auto_score:
        return
    yield _why_graded_otherwise(old, new, earlier, now)
    for name, program in new.programs.items():
        was = old.programs.get(name)
        if was is None:
            yield f"{name} is new, and has {score_text(program.score)}"
        elif was.score != program.score:
            verdict = f"was {was.verdict} and is" if was.verdict != program.verdict else "is still"
            yield f"{name} {verdict} {program.verdict} ({score_text(was.score)} to {score_text(program.score)})"
    yield from (f"{name} is no longer marked" for name in old.programs if name not in new.programs)


def _why_graded_otherwise(old: Summary, new: Summary, earlier: Results, now: Results) -> str:
    then, heading = earlier.heading, now.heading
    if old.fingerprint != new.fingerprint:
        return "the submission has changed"
    if old.has_error or new.has_error:
        return f"the grader failed {'this time' if new.has_error else 'the time before'}"
    if answers_shown(old).keys() == answers_shown(new).keys() and answers_shown(old) != answers_shown(new):
        return "a wording has been answered"
    if then.made_by != heading.made_by:  # that changes the spec's version too
        return "the grader has changed"
    if then.spec_version != heading.spec_version:
        return "the spec has changed"
    if (then.compiler, then.remarks) != (heading.compiler, heading.remarks):
        return "the compiler or the machine has changed"
    return "the hidden cases or the model have changed"


def _by_hand(old: Summary, new: Summary) -> Iterator[str]:
    if (_override_of(old), old.excused) != (_override_of(new), new.excused):
        yield "the override has changed" if new.override else "the override is gone"
    was, now = ({(each.key, each.points): each for each in side.adjustments if each.points} for side in (old, new))
    yield from (f"{signed(each.points)} for {name_of(each)}" for key, each in now.items() if key not in was)
    yield from (f"no more {signed(each.points)} for {name_of(each)}" for key, each in was.items() if key not in now)
    if was.keys() == now.keys() and old.adjusted_by != new.adjusted_by:
        yield f"the adjustments came to {signed(old.adjusted_by)}, and come to {signed(new.adjusted_by)}"
    if old.late_penalty != new.late_penalty:
        yield f"lateness cost {figure(old.late_penalty)}, and costs {figure(new.late_penalty)}"
    yield from bonus.changes(old, new)


def _override_of(summary: Summary) -> float | None:
    return summary.override.score if summary.override else None
