"""The HTML pages. Each is one file that needs nothing else."""

import functools
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from grader.lang.highlight import highlighted
from grader.marks import bonus
from grader.marks.adjustments import marker_of, signed
from grader.marks.stored import Detail, Results
from grader.marks.student_view import for_student
from grader.marks.totals import auto_score, final_score, terms_of
from grader.marks.wordings import WordingRow, wordings_of
from grader.reports.leaderboard import Leaderboard, leaderboard
from grader.reports.overview import LOW_PERCENT, Overview, of_section, overview, tags_of, with_namesakes_apart
from grader.reports.steps import steps_of
from grader.score.outcomes import VERDICTS
from grader.text import counted, figure

if TYPE_CHECKING:
    from jinja2 import Environment


def class_page(results: Results, has_similar: bool = False) -> str:
    """The page, with a view of the whole class and one of each section."""
    results = with_namesakes_apart(results)
    view = overview(results)
    return render(
        "class.html.j2",
        results=results,
        heading=results.heading,
        view=view,
        tags_of=tags_of,
        verdicts=VERDICTS,
        has_similar=has_similar,
        low_percent=LOW_PERCENT,
        whole=_view_of(results, ""),
        sections=[_view_of(of_section(results, section), section) for section in view.sections],
    )


class _View(NamedTuple):
    section: str
    results: Results
    overview: Overview
    wordings: Sequence[WordingRow]
    leaderboard: Leaderboard


def _view_of(results: Results, section: str) -> _View:
    students = results.submissions
    return _View(section, results, overview(results), wordings_of(students), leaderboard(students))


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
    environment.filters.update(figure=figure, counted=counted, signed=signed, marker=marker_of, digest=_script_digest)
    return environment


def _script_digest(script: str) -> str:
    """That by which a page's policy lets this script run, and no other."""
    return b64encode(sha256(script.encode()).digest()).decode()
