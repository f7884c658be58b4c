"""Finds the spec of stored results again. Most that is done with those can do without it."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from grader.errors import InputError
from grader.marks.deadline import policy_in_force
from grader.marks.earlier import earlier_run
from grader.marks.folder import Folder
from grader.marks.identity import identity_of, is_same_assignment, may_be_a_stranger, stands_beside
from grader.marks.in_force import current_results
from grader.marks.record import FolderRecord
from grader.marks.stored import Heading, Results
from grader.marks.wordings import AnswerFiles, answers_due, answers_shown
from grader.spec.load import bundled_specs, load_spec
from grader.spec.values import Spec


class SpecOfResults:
    def __init__(self, results: Results, folder: Folder, moved_to: str | None = None) -> None:
        self._results = results
        self._folder = folder
        self._home = folder.path.resolve()
        self._is_named = moved_to is not None
        stored = self._home / results.spec_file
        is_bundled = results.spec in bundled_specs() and not stored.is_file()
        self.name = moved_to or (results.spec if is_bundled else str(stored))
        self.notices: list[str] = []

    @cached_property
    def _record(self) -> FolderRecord:
        return earlier_run(self._folder, self._results).record

    @cached_property
    def spec(self) -> Spec:
        """Raises InputError if it is gone, or is another assignment's."""
        if not self._is_named and self.name != self._results.spec and not Path(self.name).is_file():
            raise InputError(f"the spec of `{self._results.spec}` is not where it was", "name it with --spec")
        spec = load_spec(self.name)
        then, now = self._record.assignment, identity_of(spec, self._home)
        if then is None:
            return spec
        if not self._is_named:
            is_stranger = may_be_a_stranger(then, now, self._home) and self.name != self._results.spec
            if is_stranger or not is_same_assignment(then, now, self._home):
                raise InputError(f"{spec.path} may be another assignment's. If it is this one's, name it with --spec")
        elif then.name != now.name and stands_beside(then, now, self._home):
            old_file = then.spec.seen_from(self._home)
            hint = f"if the two are one assignment, delete {old_file.name} first"
            raise InputError(f"these results are of {old_file}, and not of {spec.path}", hint)
        return spec

    @cached_property
    def _spec_if_there(self) -> Spec | None:
        if not self._is_named and not Path(self.name).is_file():
            return None
        try:
            return self.spec
        except InputError as error:
            if self._is_named:
                raise
            self.notices.append(f"The spec is not used, so rubric and late policy are as before: {error.message}")
            return None

    @property
    def answer_files(self) -> AnswerFiles:
        return AnswerFiles(self._home, self._spec_if_there.path if self._spec_if_there else None)

    def heading_now(self) -> Heading:
        """The stored heading, with the rubric and the late policy as the spec has them now, if it can be read."""
        heading, record, spec = self._results.heading, self._record, self._spec_if_there
        if spec:
            heading = replace(heading, rubric=spec.rubric, late=spec.late)
        return replace(heading, late=policy_in_force(heading.late, record.given_due, record.zone))

    def record_now(self) -> FolderRecord:
        """The folder's record, with the spec as it is now."""
        record, spec = self._record, self._spec_if_there
        return replace(record, assignment=identity_of(spec, self._home)) if spec else record


def results_to_export(folder: Folder) -> Results:
    """Raises InputError if anything that bears on the marks has changed since they were worked out."""
    results = current_results(folder)
    source = SpecOfResults(results, folder)
    answers = source.answer_files.read()
    if any(answers_shown(each) != answers_due(each, answers) for each in results.submissions):
        raise InputError(
            f"a wording has been answered since the pages were made: run `grade report {folder.path}` first"
        )
    then, now = results.heading, source.heading_now()
    # An item that nobody has changes no mark.
    given = {each.item for student in results.submissions for each in student.adjustments}
    has_other_rubric = any(item.name in given for item in set(then.rubric) ^ set(now.rubric))
    old_policy, new_policy = (each.late and replace(each.late, zone="") for each in (then, now))
    if old_policy != new_policy or has_other_rubric:
        problem = "the spec's rubric or late policy has changed since the pages were made"
        raise InputError(f"{problem}: run `grade report {folder.path}` first")
    return results
