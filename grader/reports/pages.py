"""The HTML pages. Each is one file that needs nothing else."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

from grader.extensions import EXTENSIONS
from grader.marks.totals import auto_score, final_score
from grader.outcomes import VERDICTS
from grader.reports.overview import overview
from grader.reports.steps import steps_of
from grader.results.stored import Detail, Results
from grader.results.student_view import for_student
from grader.text import counted, figure

if TYPE_CHECKING:
    from jinja2 import Environment


def class_page(results: Results) -> str:
    return _render(
        "class.html.j2",
        results=results,
        heading=results.heading,
        view=overview(results),
        verdicts=VERDICTS,
        extensions={extension.name: extension.overview(results) for extension in EXTENSIONS},
    )


def student_page(detail: Detail) -> str:
    from grader.reports.highlight import highlighted  # slow to import, and most regraded pages are reused

    detail = for_student(detail)
    return _render(
        "student.html.j2",
        detail=detail,
        heading=detail.heading,
        score=final_score(detail),
        auto_score=auto_score(detail),
        steps=steps_of(detail),
        highlighted=highlighted,
        extensions={extension.name: extension.extras(detail, overridden=True) for extension in EXTENSIONS},
    )


def _render(template: str, **values: object) -> str:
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
    )
    environment.filters.update(figure=figure, counted=counted)
    return environment
