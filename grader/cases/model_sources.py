"""Finds the sources of a program in the model's folder, just as they would be found in a student's."""

from dataclasses import replace
from itertools import islice

from grader.files import Files
from grader.intake.download import read_own_work
from grader.intake.projects import Project, project_of
from grader.intake.sources import pick_sources
from grader.spec.values import Program, Spec

_MOST_SOLUTIONS = 3


def model_sources(spec: Spec, program: Program) -> Files:
    """Those of the program's sources that the model has, and the files that they need."""
    project = _project(spec, program)
    return tuple((name, file.text) for name, file in project.files.items() if file.text is not None)


def solutions_of(spec: Spec, program: Program) -> tuple[Files, ...]:
    """The model, and the first of the examples that are filed as correct."""
    examples = sorted(spec.examples.glob("correct/*/")) if spec.examples else []
    found = (model_sources(replace(spec, model=folder), program) for folder in (spec.model, *examples) if folder)
    return tuple(islice(filter(None, found), _MOST_SOLUTIONS))


def lacking_sources(spec: Spec, program: Program) -> list[str]:
    return [pick.source for pick in _project(spec, program).picks if pick.file is None or pick.file.text is None]


def _project(spec: Spec, program: Program) -> Project:
    files = read_own_work(spec.model).files if spec.model else ()
    return project_of(program, pick_sources(spec, files), files)
