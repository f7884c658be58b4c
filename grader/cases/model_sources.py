"""Finds the sources of a program in the model's folder, just as they would be found in a student's."""

from grader.files import Files
from grader.intake.download import read_own_work
from grader.intake.projects import Project, project_of
from grader.intake.sources import pick_sources
from grader.spec.values import Program, Spec


def model_sources(spec: Spec, program: Program) -> Files:
    """Those of the program's sources that the model has, and the files that they need."""
    project = _project(spec, program)
    return tuple((name, file.text) for name, file in project.files.items() if file.text is not None)


def solutions_of(spec: Spec, program: Program) -> tuple[Files, ...]:
    return tuple(filter(None, [model_sources(spec, program)]))


def lacking_sources(spec: Spec, program: Program) -> list[str]:
    return [pick.source for pick in _project(spec, program).picks if pick.file is None or pick.file.text is None]


def _project(spec: Spec, program: Program) -> Project:
    files = read_own_work(spec.model).files if spec.model else ()
    return project_of(program, pick_sources(spec, files), files)
