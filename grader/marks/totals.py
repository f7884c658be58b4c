"""A submission's score: its programs' points, what extensions add, and the instructor's word."""

from grader.extensions import EXTENSIONS
from grader.results.stored import Detail, Heading


def auto_score(detail: Detail) -> float | None:
    """The score without any override. None if the grader failed on a program."""
    return _total(detail, overridden=False)


def final_score(detail: Detail) -> float | None:
    """None for a student who is excused, too."""
    override = detail.override
    if override and override.excused:
        return None
    if override and override.score is not None:
        return override.score
    return _total(detail, overridden=True)


def most_possible(max_score: float, heading: Heading) -> float:
    return max_score + sum(extension.most_points(heading) for extension in EXTENSIONS)


def _total(detail: Detail, overridden: bool) -> float | None:
    scores = [program.score for program in detail.programs.values() if program.score is not None]
    if len(scores) < len(detail.programs):
        return None
    extras = [extra.points for extension in EXTENSIONS for extra in extension.extras(detail, overridden)]
    return round(sum(scores) + sum(extras), 2)
