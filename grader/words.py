"""The words for a cause. They are made last, from its evidence, and no mark depends on them."""

import functools
from dataclasses import dataclass

from grader.evidence import Evidence
from grader.files import Files
from grader.phrases import Phrase
from grader.spec.values import Program, Spec


@dataclass(frozen=True)
class Side:
    """A few lines of a screen around a difference."""

    lines: tuple[str, ...]
    at: int
    """The line that differs; one past the last if the screen has ended."""
    start: int = 0
    end: int = 0
    """These two bound the part of that line that differs."""
    skipped: int = 0
    """How many lines of the screen stand above these."""


@dataclass(frozen=True)
class Excerpt:
    expected: Side
    printed: Side
    file: str = ""
    """The file that they are from, if not from the screen."""


@dataclass(frozen=True)
class Bar:
    value: int
    observed: int
    expected: float
    skewed: bool


@dataclass(frozen=True)
class Untold:
    """Words that say only how a fault shows."""

    message: str
    hint: str = ""


@dataclass(frozen=True)
class Words:
    """What is said about one cause. All of it is already safe to show."""

    message: str
    hint: str = ""
    quote: str = ""
    """Text shown as it stands: a source line, or the compiler's words."""
    excerpt: Excerpt | None = None
    given: str = ""
    """The piped input and the files. With `excerpt` and `replay`, it is all that comes from the case."""
    replay: str = ""
    hidden: bool = False
    """Whether that case is a hidden one."""
    bars: tuple[Bar, ...] = ()
    look: str = ""
    """Why a person should look at this, if one should."""
    edit: str = ""
    """The lines that a repair changes, before and after."""
    edit_is_hidden: bool = False
    """Whether that tells what hidden cases expect, or holds some of the model."""
    suggestion: str = ""
    """The like for the nearest repair, which sets no mark. It may come from a classmate, and is for markers alone."""
    phrases: tuple[Phrase, ...] = ()
    """The wordings on which the verdict hangs, and which a person must confirm."""
    untold: Untold | None = None
    """What is said instead where the spec keeps causes or lines back."""


@dataclass(frozen=True)
class Setting:
    """The program that is being talked about."""

    spec: Spec
    program: Program
    sources: Files


@functools.singledispatch
def words_for(evidence: Evidence | None, setting: Setting) -> Words:
    """Each check registers a function here for each type of evidence that its causes carry."""
    raise TypeError(f"no words are registered for {type(evidence).__name__}")


def untold_of(words: Words) -> Untold:
    return words.untold or Untold(words.message, words.hint)
