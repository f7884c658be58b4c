"""The HTML pages. Each is one file that needs nothing else."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

from grader.lang.highlight import highlighted
from grader.marks import bonus
from grader.marks.adjustments import marker_of, signed
from grader.marks.stored import Detail, Results
from grader.marks.student_view import for_student
from grader.marks.totals import auto_score, final_score, terms_of
from grader.marks.wordings import wordings_of
from grader.reports.leaderboard import leaderboard
from grader.reports.overview import overview, tags_of, with_namesakes_apart
from grader.reports.steps import steps_of
from grader.score.outcomes import VERDICTS
from grader.text import counted, figure

if TYPE_CHECKING:
    from jinja2 import Environment


def class_page(results: Results, has_similar: bool = False) -> str:
    results = with_namesakes_apart(results)
    return render(
        "class.html.j2",
        results=results,
        heading=results.heading,
        view=overview(results),
        tags_of=tags_of,
        verdicts=VERDICTS,
        has_similar=has_similar,
        wordings=wordings_of(results.submissions),
        leaderboard=leaderboard(results.submissions),
    )


def student_page(detail: Detail) -> str:
    return render("student.html.j2", opens_sources=False, **values_of(for_student(detail)))


def values_of(detail: Detail) -> dict[str, object]:
    """What the templates for a submission's marks, findings and sources are filled in from."""
    return {
        "detail": detail,
        "heading": detail.heading,
        "score": final_score(detail),
        "auto_score": auto_score(detail),
        "terms": terms_of(detail),
        "steps": steps_of(detail),
        "highlighted": highlighted,
        "extras": bonus.extras(detail, overridden=True),
    }


def load_templates() -> None:
    """Compiles those that every class needs, which otherwise happens on first use."""
    for name in _environment().list_templates(extensions=["j2"]):
        if "/" not in name and not name.startswith("similar"):
            _environment().get_template(name)


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values).strip()


@functools.cache
def _environment() -> "Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves
    )
    environment.filters.update(figure=figure, counted=counted, signed=signed, marker=marker_of)
    return environment
