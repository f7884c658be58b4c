"""The work that is compared: a graded class's, and that of earlier terms."""

from dataclasses import dataclass
from pathlib import Path

from grader.files import Files
from grader.intake.download import read_download
from grader.intake.sources import plain_name, rank_of
from grader.lang.suffixes import is_source
from grader.marks.folder import Folder, reading
from grader.marks.manifest import RESULTS
from grader.marks.stored import Results, Summary
from grader.reports.overview import with_namesakes_apart
from grader.text import visible


@dataclass(frozen=True)
class ComparedWork:
    author: str
    sources: Files
    student: Summary | None = None
    """None for the work of an earlier term."""


def works_of_class(folder: Folder, results: Results) -> list[ComparedWork]:
    """A group's submission is one work, or the group would pass for a ring."""
    students = with_namesakes_apart(results).submissions
    teams: dict[object, list[Summary]] = {}
    for student in students:
        teams.setdefault((student.group, student.fingerprint) if student.group else student.id, []).append(student)
    return [
        ComparedWork(" + ".join(each.name or each.id for each in team), _graded_sources(folder, team[0]), team[0])
        for team in teams.values()
    ]


def works_of_term(path: Path) -> list[ComparedWork]:
    """`path` is an output folder, or anything that can be graded as a class."""
    term = visible(path.name if path.name not in ("", "..", "reports") else path.resolve().parent.name)
    if (path / RESULTS).is_file():
        with reading(path) as folder:
            works = works_of_class(folder, folder.read_results())
        return [ComparedWork(f"{work.author} ({term})", work.sources) for work in works]
    works = []
    for submission in read_download(path).submissions:
        latest = {plain_name(file.name): file.text for file in sorted(submission.files, key=rank_of) if file.text}
        sources = ((visible(name), _shown(text)) for name, text in latest.items() if is_source(name))
        works.append(ComparedWork(f"{submission.person.name or submission.person.id} ({term})", tuple(sources)))
    return works


def _graded_sources(folder: Folder, student: Summary) -> Files:
    programs = folder.read_detail(student).programs.values()
    return tuple({source.name: source.text for program in programs for source in program.sources}.items())


def _shown(text: str) -> str:
    return "\n".join(visible(line, keep="\t") for line in text.split("\n"))
