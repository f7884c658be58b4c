"""An edit: one change, as a person would think of it. None adds or removes a line, so all keep their numbers."""

from dataclasses import dataclass
from typing import NamedTuple

from grader.repair.tokens import Token
from grader.spec.values import Files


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

    def applied_to(self, sources: Files) -> Files:
        return tuple((name, self._changed(text) if name == self.file else text) for name, text in sources)

    def _changed(self, text: str) -> str:
        for start, end, new in sorted(self.changes, reverse=True):
            text = text[:start] + new.replace("\\\n", " ") + "\n" * text.count("\n", start, end) + text[end:]
        return text


def after(token: Token, text: str) -> Change:
    return Change(token.end, token.end, text)


def before(token: Token, text: str) -> Change:
    return Change(token.start, token.start, text)


def in_place_of(token: Token, text: str) -> Change:
    return Change(token.start, token.end, text)
