"""Tells form from meaning in what a case with code prints.

What the code prints by itself are the results of the student's functions, and must be exact. Only what those functions
print can be in another form. No samples can be made of code, so wording is learned from the cases alone: it is the
words that are there in every case that calls a function which prints.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.judge.facts import agreement, read_facts
from grader.lang.library import HEADER_OF
from grader.lang.outline import called_by
from grader.spec.transcript import Transcript
from grader.spec.values import Meaning
from grader.text import WORD

_DECIMAL = re.compile(r"-?\d+\.\d+")
_TEXT_WITH_LETTERS = re.compile(r"""(printf|puts|putchar)?\s*\(?\s*("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])')""")


class CodeRun(NamedTuple):
    code: str
    expected: Transcript
    actual: Transcript
    by_code: tuple[str, ...]
    """The pieces of the actual screen that the code printed by itself, as far as they are known."""

    @property
    def by_student(self) -> str:
        rest, kept = "".join(self.actual.printed), []
        for piece in self.by_code:
            before, _, rest = rest.partition(piece)
            kept.append(before)
        return "".join((*kept, rest))

    @property
    def code_prints_all_that_is_due(self) -> bool:
        return _tidy("".join(self.by_code)) == _tidy("".join(self.expected.printed))


@dataclass(frozen=True)
class CodeWays:
    """What the other cases show about the functions that one case calls."""

    wording: frozenset[str] = frozenset()
    """The model's and the program's, in small letters."""
    are_silent: bool = False
    """Nothing is due to be printed by them, so whatever they print is a stray remark."""


def functions_called_by(code: str) -> list[str]:
    """Apart from those of the standard library."""
    return [name for name in called_by(code) if name not in HEADER_OF]


def ways_in(run: CodeRun, runs: Sequence[CodeRun]) -> CodeWays:
    groups = [[other for other in runs if name in called_by(other.code)] for name in functions_called_by(run.code)]
    are_silent = bool(groups) and all(other.code_prints_all_that_is_due for group in groups for other in group)
    return CodeWays(frozenset().union(*map(_wording_in, groups)), are_silent and bool(run.by_code))


def differs_only_in_form(run: CodeRun, ways: CodeWays, meaning: Meaning) -> bool:
    expected, actual = run.expected, run.actual
    if expected.typed != actual.typed or not _holds_in_order(expected.screen, run.by_code):
        return False
    if ways.are_silent:
        return True
    if not run.by_student and _masked(expected.screen).replace("\n", "") != _masked(actual.screen).replace("\n", ""):
        return False
    if _drawing_in(expected) != _drawing_in(actual):
        return False
    expected, actual = _without(ways.wording, expected), _without(ways.wording, actual)
    if _gives_letters(run.code) and WORD.findall(expected.screen) != WORD.findall(actual.screen):
        return False
    due, given = read_facts(meaning, expected).facts, read_facts(meaning, actual, expected).facts
    return agreement(due, given, meaning.tolerance) == len(due) == len(given)


def _wording_in(runs: Sequence[CodeRun]) -> set[str]:
    """The words that never change in the cases of one function, if it prints and its output changes."""
    if len({run.expected for run in runs}) < 2 or not all(run.by_student for run in runs):
        return set()
    due = [_words_in(run.expected.screen) for run in runs]
    printed = [_words_in(run.by_student) for run in runs]
    given = set().union(*(_words_in(run.code) for run in runs if _gives_letters(run.code)))
    return (set.intersection(*due) - given) | (set.intersection(*printed) - set.union(*due) - given)


def _words_in(text: str) -> set[str]:
    return set(WORD.findall(text.casefold()))


def _without(wording: frozenset[str], transcript: Transcript) -> Transcript:
    def kept(word: re.Match[str]) -> str:
        return " " if word[0].casefold() in wording else word[0]

    return Transcript(tuple(WORD.sub(kept, turn) for turn in transcript.printed), transcript.typed)


def _gives_letters(code: str) -> bool:
    """Whether the code hands the student's functions some text, whose capitals may then be part of the result."""
    return any(not printer and WORD.search(text) for printer, text in _TEXT_WITH_LETTERS.findall(code))


def _holds_in_order(screen: str, pieces: Sequence[str]) -> bool:
    rest = _masked(screen)
    for line in (line for piece in pieces for line in _masked(piece).split("\n") if line):
        _, found, rest = rest.partition(line)
        if not found:
            return False
    return True


def _drawing_in(transcript: Transcript) -> tuple[list[str], list[int]]:
    """What only a layout can say: the lines without letters and digits, and the indentation if that changes."""
    lines = [line for line in _tidy(transcript.screen).split("\n") if line]
    indents = [len(line) - len(line.lstrip()) for line in lines]
    return [line for line in lines if not re.search(r"[^\W_]", line)], indents if len(set(indents)) > 1 else []


def _masked(text: str) -> str:
    """Decimal numbers are compared by their values."""
    return _DECIMAL.sub("0.0", _tidy(text))


def _tidy(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.rstrip().split("\n"))
