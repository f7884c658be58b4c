"""Finds the sources of a program in the model's folder, just as they would be found in a student's."""

from grader.intake.download import read_own_work
from grader.intake.includes import included_files
from grader.intake.sources import pick_sources
from grader.spec.values import Files, Program, Spec


def model_sources(spec: Spec, program: Program) -> Files:
    """Those of the program's sources that the model has, and the files that they include."""
    if spec.model is None:
        return ()
    all_files = read_own_work(spec.model).files
    picks = pick_sources(spec, all_files)
    files = {source: file for source in program.sources if (file := picks[source].file)}
    files |= {each.name: each.file for each in included_files(program, list(files.values()), all_files)}
    return tuple((name, file.text) for name, file in files.items() if file.text is not None)
