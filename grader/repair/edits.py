"""An edit: one change, as a person would think of it. None adds or removes a line, so all keep their numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.files import Files, Place
from grader.lang.tokens import Token

PITFALL = 0.5
"""An edit that is no odder than this mends a known pitfall of C, which is a fault whatever the task."""


class Change(NamedTuple):
    start: int
    end: int
    new: str


@dataclass(frozen=True)
class Edit:
    kind: str
    """The cause that it mends."""
    file: str
    line: int
    changes: tuple[Change, ...] = ()
    old: str = ""
    new: str = ""
    """These two are the name or the mark that the cause is about."""
    header: str = ""
    """A standard header to include. The compiler is told of it, so that no line moves."""
    is_guess: bool = False
    """Nothing in the error points to it, so it only counts if the program then works."""
    oddness: float = 1
    """How unlikely a person is to need this edit: 1 for a common slip, and less for a known pitfall of C."""
    context: str = ""
    """The code around its change. Edits that agree in that too undo one slip that was repeated."""
    borrowed: int = 0
    """How many names, constants and operators it brings in from another program."""

    @property
    def place(self) -> Place:
        return self.file, self.line

    def applied_to(self, sources: Files) -> Files:
        return tuple((name, self._changed(text) if name == self.file else text) for name, text in sources)

    def _changed(self, text: str) -> str:
        for start, end, new in sorted(self.changes, reverse=True):
            new = new.replace("\\\n", " ")
            text = text[:start] + new + "\n" * (text.count("\n", start, end) - new.count("\n")) + text[end:]
        return text


def with_edits(sources: Files, edits: Sequence[Edit]) -> Files:
    """Makes edits that were each proposed for these sources, and do not overlap."""
    for file in dict.fromkeys(edit.file for edit in edits):
        changes = tuple(change for edit in edits if edit.file == file for change in edit.changes)
        sources = Edit("", file, 0, changes).applied_to(sources)
    return sources


def after(token: Token, text: str) -> Change:
    return Change(token.end, token.end, text)


def before(token: Token, text: str) -> Change:
    return Change(token.start, token.start, text)


def in_place_of(token: Token, text: str) -> Change:
    return Change(token.start, token.end, text)
