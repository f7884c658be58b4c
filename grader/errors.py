"""Faults that are not a student's. A student's mistake is a returned value, never one of these."""

import difflib
from collections.abc import Iterable

_MOST_CHOICES_SHOWN = 20


class Fault(Exception):
    """Something that stops a command, with what to do about it."""

    exit_status = 3

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}\nhelp: {self.hint}" if self.hint else self.message


class InputError(Fault):
    """A bad call, or a bad file from the user."""

    exit_status = 2


class SpecError(InputError):
    """A fault in a spec or its reference: the teacher's to mend."""


class GraderError(Fault):
    """The grader or the machine failed."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a word that is none of the known ones."""
    choices = list(known)
    close = difflib.get_close_matches(word.lower(), choices, n=1)
    if close:
        return f"did you mean `{close[0]}`?"
    if not choices:
        return ""
    return "choose from " + ", ".join(f"`{choice}`" for choice in choices[:_MOST_CHOICES_SHOWN])
