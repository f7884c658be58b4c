"""A submission's score: its programs' points, the bonus, adjustments, lateness, and any override."""

from dataclasses import dataclass

from grader.marks import bonus
from grader.marks.decisions import Adjustment
from grader.marks.stored import Detail, Heading
from grader.text import counted, figure


@dataclass(frozen=True)
class Term:
    """One line of the sum that leads from the programs' points to the final score."""

    label: str
    points: float
    adjustment: Adjustment | None = None


def auto_score(detail: Detail) -> float | None:
    """The score without anything that a person has said, and without lateness. None if the grader failed."""
    return _total(detail, overridden=False)


def final_score(detail: Detail) -> float | None:
    """The score that counts, or None if the student is excused or has no total."""
    override = detail.override
    if override and override.excused:
        return None
    if override and override.score is not None:
        return override.score
    total = _total(detail, overridden=True)
    return None if total is None else round(total + sum(term.points for term in terms_of(detail)), 2)


def terms_of(detail: Detail) -> list[Term]:
    """What is added to the programs' points and the bonus, or taken off, to give the final score."""
    terms = [Term(each.reason, each.points, each) for each in detail.adjustments if each.is_told and each.points]
    total = _total(detail, overridden=True)
    if total is None:
        return terms
    if penalty := late_penalty(detail):
        terms.append(Term(_why_late(detail), -penalty))
    total = round(total + sum(term.points for term in terms), 2)
    given = detail.override.score if detail.override else None
    if given is not None and given != total:
        terms.append(Term(f"Your instructor has set the score to {figure(given)}.", round(given - total, 2)))
    elif total < 0:
        terms.append(Term("No score is below 0.", -total))
    return terms


def late_penalty(detail: Detail) -> float:
    """The points lost for lateness, at most those that are left."""
    total = _total(detail, overridden=True)
    if detail.lateness is None or total is None:
        return 0
    left = max(0, total + sum(each.points for each in detail.adjustments))
    return round(min(left, detail.max_score * detail.lateness.percent / 100), 2)


def _why_late(detail: Detail) -> str:
    lateness, policy = detail.lateness, detail.heading.late
    assert lateness is not None and lateness.days and policy is not None
    days = f"{counted(lateness.days, 'day')} late{', after the extension' if lateness.is_extended else ''}"
    rate = f"{figure(policy.percent_per_day)}% of {figure(detail.max_score)} a day"
    is_capped = lateness.percent < lateness.days * policy.percent_per_day
    return f"{days}, at {rate}{f' and {figure(policy.most_percent)}% at the most' if is_capped else ''}."


def most_possible(max_score: float, heading: Heading) -> float:
    return max_score + heading.bonus_points


def _total(detail: Detail, overridden: bool) -> float | None:
    scores = [program.score for program in detail.programs.values() if program.score is not None]
    if len(scores) < len(detail.programs):
        return None
    extras = [extra.points for extra in bonus.extras(detail, overridden)]
    return round(sum(scores) + sum(extras), 2)
