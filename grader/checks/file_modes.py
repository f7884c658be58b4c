"""Finds a file that is opened for one thing and used for the other. This changes words, and never a mark."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from grader.csource import without_comments
from grader.explain.excerpts import quoted_line
from grader.explain.words import Setting, Words, untold_of, words_for
from grader.outcomes import Cause, Place
from grader.spec.values import Files

_MOST_OPENINGS = 20
_OPENING = re.compile(r'(?<![\w.>])(\w{1,80})\s*=\s*fopen\s*\([^;]{1,300}?,\s*"([rwa][a-z]{0,3})"\s*\)')
"""A mode with `+` allows both uses, and so is not matched."""
_STREAM_LAST = r"\s*\([^;]{{0,300}}?,\s*{0}\s*\)"
_WRITING = r"\bfprintf\s*\(\s*{0}\s*,|\b(?:fputs|fputc|putc|fwrite)" + _STREAM_LAST
_READING = r"\b(?:fscanf|fgetc|getc)\s*\(\s*{0}\s*[,)]|\b(?:fgets|fread|getline)" + _STREAM_LAST
_ABOUT_A_FILE = ("file-not-written", "file-differs")


@dataclass(frozen=True)
class WrongMode:
    mode: str
    place: Place
    used_at: Place
    failure: object = None
    """The evidence of the failure that it explains."""

    @property
    def is_for_reading(self) -> bool:
        return self.mode.startswith("r")


def with_wrong_mode(causes: Sequence[Cause], sources: Files) -> list[Cause]:
    """The causes, with a wrong mode told in the failure that fits it, or else in a note."""
    wrong = next((each for name, text in sources for each in _wrong_modes(name, text)), None)
    if wrong is None:
        return list(causes)
    for at, cause in enumerate(causes):
        if cause.verdict == "wrong" and cause.losses and _explains(wrong, cause, causes):
            told = replace(cause, evidence=replace(wrong, failure=cause.evidence), place=wrong.place)
            return [*causes[:at], told, *causes[at + 1 :]]
    return [*causes, Cause("file-mode", "correct", wrong, place=wrong.place)]


def _explains(wrong: WrongMode, failure: Cause, causes: Sequence[Cause]) -> bool:
    if failure.basis == "alarm":
        return failure.place == wrong.used_at
    if failure.basis != "unexplained":
        return False
    return not wrong.is_for_reading or any(cause.id in ("crash", *_ABOUT_A_FILE) for cause in causes)


def _wrong_modes(file: str, source: str) -> Iterator[WrongMode]:
    code = without_comments(source, strings_too=True)
    for opening in islice(_OPENING.finditer(without_comments(source)), _MOST_OPENINGS):
        name, mode = opening.groups()
        is_in_a_string = code[opening.start()].isspace()
        if is_in_a_string:
            continue
        # Past its block, or once the variable is set again, another opening may be in force.
        end = _end_of_block(code, opening.end())
        if set_again := re.compile(rf"\b{name}\s*=(?!=)|\bfreopen\b").search(code, opening.end(), end):
            end = set_again.start()
        is_one_branch = code[: opening.start()].rstrip().endswith((")", "else", ":"))
        misuse = re.compile((_WRITING if mode.startswith("r") else _READING).format(name))
        if not is_one_branch and (use := misuse.search(code, opening.end(), end)):
            opened_on, used_on = (code.count("\n", 0, each.start()) + 1 for each in (opening, use))
            yield WrongMode(mode, (file, opened_on), (file, used_on))


def _end_of_block(code: str, start: int) -> int:
    depth = 0
    for brace in re.compile("[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            return brace.start()
    return len(code)


@words_for.register
def _wrong_mode(evidence: WrongMode, setting: Setting) -> Words:
    line = evidence.used_at[1]
    if evidence.is_for_reading:
        message = f'a file is opened with "{evidence.mode}", which is only for reading, but line {line} writes to it'
        hint = (
            'Open it with "w" to write it anew, or with "a" to add to its end. With "r", fopen returns NULL if the '
            "file does not exist, and using that crashes: check what fopen returns."
        )
    else:
        message = f'a file is opened with "{evidence.mode}", which is only for writing, but line {line} reads from it'
        hint = 'Open it with "r" to read it. "w" empties the file as it opens it.'
    quote = quoted_line(setting.sources, evidence.place)
    failure = words_for(evidence.failure, setting) if evidence.failure else Words("")
    return replace(
        failure, message=message, hint=hint, quote=quote, untold=untold_of(failure) if evidence.failure else None
    )
