"""Finds the spec of stored results again. Most that is done with those can do without it."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from grader.errors import InputError
from grader.marks.in_force import current_results
from grader.pipeline.grading import prepare_assignment
from grader.pipeline.heading import engine_version, with_rules_for_marking
from grader.plan.assignment import Assignment
from grader.results.folder import Folder
from grader.results.stored import Heading, Results
from grader.spec.load import load_spec
from grader.spec.values import Spec


class SpecOfResults:
    def __init__(self, results: Results, folder: Path, moved_to: str | None = None) -> None:
        stored = folder.resolve() / results.spec_file
        self._results = results
        self._is_named = moved_to is not None
        self.name = moved_to or (str(stored) if stored.is_file() else results.spec)
        self.notices: list[str] = []

    @cached_property
    def spec(self) -> Spec:
        return load_spec(self.name)

    @cached_property
    def assignment(self) -> Assignment:
        return prepare_assignment(self.spec)

    def heading_now(self) -> Heading:
        """The stored heading, with the rubric and the late policy as the spec has them now, if it can be read."""
        heading = replace(self._results.heading, made_by=engine_version())
        if not self._is_named and not Path(self.name).is_file():
            return heading
        try:
            spec = self.spec
        except InputError as error:
            if self._is_named:
                raise
            self.notices.append(f"The spec cannot be read, so rubric and late policy are as before: {error.message}")
            return heading
        is_the_same = self._is_named or spec.name == self._results.spec
        return with_rules_for_marking(heading, spec, self._results.given_due) if is_the_same else heading


def results_to_export(folder: Folder) -> Results:
    """Raises InputError if anything that bears on the marks has changed since they were worked out."""
    results = current_results(folder)
    then, now = results.heading, SpecOfResults(results, folder.path).heading_now()
    # An item that nobody has changes no mark.
    given = {each.item for student in results.submissions for each in student.adjustments}
    if then.late != now.late or any(item.name in given for item in set(then.rubric) ^ set(now.rubric)):
        problem = "the spec's rubric or late policy has changed since the pages were made"
        raise InputError(f"{problem}: run `grade report {folder.path}` first")
    return results
