"""What an extension of the engine can take part in. `grader/extensions.py` lists those that there are."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from grader.checks.runs import Runs
from grader.intake.values import Submission
from grader.machine.subject import Subject
from grader.plan.assignment import Assignment
from grader.results.by_hand import Adjustment
from grader.results.stored import Detail, Heading, Override, Results, Summary
from grader.spec.shapes import Key


@dataclass(frozen=True)
class HandedIn:
    """One program of a submission, as an extension sees it."""

    source: tuple[str, str] | None
    """The name and the text of its first source."""
    file_name: str | None
    """What the student called that."""
    observed: object
    """What the extension's `observe` gave."""


@dataclass(frozen=True)
class Extra:
    """One line of an extension's in a submission's marks."""

    name: str
    points: float
    is_earned: bool | None
    """None if it was not tried for."""
    message: str
    ranked_by: tuple[str, int] | None = None
    """A title and a value for a leaderboard, on which more is better."""


class Extension(Protocol):
    """Each method must do nothing for an assignment that does not use the extension."""

    name: str
    """Its templates are in the folder of this name, among those of the pages."""
    override_keys: Mapping[str, Key]
    """What an entry of the overrides may hold for it."""

    # While grading

    def observe(self, subject: Subject, runs: Runs) -> object:
        """Whatever it needs to learn by running a program. The value is cached with the program's results."""

    def heading(self, heading: Heading, assignment: Assignment) -> Heading: ...

    def review(
        self, detail: Detail, assignment: Assignment, submission: Submission, programs: Mapping[str, HandedIn]
    ) -> Detail:
        """The detail with its findings about the submission."""

    def validate(self, assignment: Assignment) -> Sequence[tuple[str, Sequence[str]]]:
        """For `grade validate`: each thing that it holds the spec to, with the faults found."""

    def for_kit(self, assignment: Assignment) -> object:
        """What stands in for the reference. A kit gives it back as JSON values, in `Assignment.for_extensions`."""

    # Overrides and marks

    def read_override(self, override: Override, entry: Mapping[str, Any]) -> Override: ...

    def written_override(self, override: Override) -> Mapping[str, object]:
        """The entry from which `read_override` gives its part of this override."""

    def check_adjustment(self, adjustment: Adjustment) -> None:
        """Raises InputError if it has an item of the extension's, and cannot be read."""

    def parts_of(self, detail: Detail) -> Mapping[str, str]:
        """For each item of its own, a digest of what that is about in this work. If that changes, the item lapses."""

    def apply_by_hand(self, detail: Detail, assignment: Callable[[], Assignment]) -> Detail:
        """The detail once its override and its adjustments are heeded. The spec may be gone: ask only at need."""

    def most_points(self, heading: Heading) -> float: ...

    def extras(self, detail: Detail, overridden: bool) -> Sequence[Extra]:
        """What it adds to the score: automatically, or once the instructor's word is taken."""

    def summarise(self, summary: Summary, detail: Detail) -> Summary: ...

    def changes(self, old: Summary, new: Summary) -> Sequence[str]:
        """Its reasons for a score that has changed."""

    def in_common(self, one: Summary, other: Summary) -> Sequence[str]:
        """What two submissions share, that may bear on whether one was copied."""

    # Reports

    def as_begun(self, detail: Detail) -> Detail:
        """The detail without its part, if the student has not begun that."""

    def columns(self, heading: Heading) -> Sequence[str]:
        """Those that it adds to `grades.csv`."""

    def cells(self, summary: Summary) -> Sequence[object]: ...

    def remarks(self, detail: Detail) -> Sequence[str]:
        """Lines for the terminal. Those that begin with a space are not wrapped."""

    def overview(self, results: Results) -> object:
        """What its part of the class page is made from."""
