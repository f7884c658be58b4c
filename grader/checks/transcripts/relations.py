"""What holds in every case that fails, between what is expected and what is printed. It is told if no cause is known.

A relation is named by a key alone, since it may have been seen in a hidden case.
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from grader.judge.compare import Trial

_ITEM = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d_]+|\S")
_NUMBER = re.compile(r"-?\d{1,30}(?:\.\d+)?")
_MOST_CHARACTERS = 20_000

WORDS = {
    "nothing": "it prints nothing",
    "spaces": "only spaces and line breaks differ",
    "capitals": "only capital and small letters differ",
    "reversed": "the order is reversed",
    "order": "the right things come in the wrong order",
    "no last line": "the last line is missing",
    "no first line": "the first line is missing",
    "no end": "it is right as far as it goes, and stops too soon",
    "no beginning": "the beginning is missing",
    "no part": "parts of it are missing",
    "more at the end": "it is right, and then prints more",
    "more at the beginning": "it prints something more before the right output",
    "more between": "all that is due is there, with more between",
    "sign": "a number has the wrong sign",
    "fraction": "a number has lost its fraction",
    "one more": "a number is too high by one",
    "one less": "a number is too low by one",
    "zero": "it gives 0 where another number is due",
    "same distance": "a number is always off by the same amount",
    "same factor": "a number is always off by the same factor",
    "first number": "only the first number is wrong",
    "last number": "only the last number is wrong",
    "too high": "its numbers are too high",
    "too low": "its numbers are too low",
    "one answer": "it always errs towards the same answer",
    "some characters": "it has the right length, and some characters are wrong",
    "too few lines": "it has too few lines",
    "too many lines": "it has too many lines",
    "empty input": "only when the input is empty",
    "negative input": "only when the input has a negative number",
    "zero input": "only when the input has a 0",
    "equal input": "only when the input has the same number twice",
}


class _Pair(NamedTuple):
    due: str
    own: str


def relation_in(failed: Sequence[Trial], passed: Sequence[Trial]) -> str:
    """The most telling one that holds, or nothing."""
    pairs = [
        _Pair(*("".join(each.printed)[:_MOST_CHARACTERS] for each in (trial.expected, trial.recording.transcript)))
        for trial in failed
    ]
    if not pairs:
        return ""
    holding = [set(_relations_of(pair)) for pair in pairs]
    shared = {*set.intersection(*holding), *_across(pairs)}
    of_input = set.intersection(*map(_traits_of_input, failed)).difference(*map(_traits_of_input, passed))
    if len(passed) > 1 and of_input:
        return next(key for key in WORDS if key in of_input)
    return next((key for key in WORDS if key in shared), "")


def _relations_of(pair: _Pair) -> Iterator[str]:
    due, own = ("".join(text.split()) for text in pair)
    if not own:
        yield "nothing"
    if due == own:
        yield "spaces"
    if due.casefold() == own.casefold():
        yield "capitals"
    due_lines, own_lines = ([line.split() for line in text.strip().split("\n")] for text in pair)
    if due_lines[::-1] == own_lines or (due[::-1] == own and len(due) > 2):
        yield "reversed"
    yield from _holding({"no last line": due_lines[:-1] == own_lines, "no first line": due_lines[1:] == own_lines})
    yield from _of_rows(*map(_ITEM.findall, pair))
    if _NUMBER.search(pair.due) and _NUMBER.search(pair.own):
        yield from _of_rows(*map(_NUMBER.findall, pair))
    yield from _of_numbers(_wrong_numbers(pair), len(_NUMBER.findall(pair.due)))
    yield from _holding(
        {
            "some characters": len(due) == len(own) and 2 * sum(map(str.__eq__, due, own)) >= len(due) > 2,
            "too few lines": len(own_lines) < len(due_lines),
            "too many lines": len(own_lines) > len(due_lines),
        }
    )


def _holding(relations: dict[str, bool]) -> Iterator[str]:
    return (key for key, holds in relations.items() if holds)


def _of_rows(due: Sequence[str], own: Sequence[str]) -> Iterator[str]:
    if due == own:
        return iter(())
    return _holding(
        {
            "reversed": due[::-1] == own,
            "order": sorted(due) == sorted(own),
            "no end": due[: len(own)] == own,
            "no beginning": due[-len(own) :] == own,
            "no part": _is_within(own, due),
            "more at the end": own[: len(due)] == due,
            "more at the beginning": own[-len(due) :] == due,
            "more between": _is_within(due, own),
        }
    )


def _is_within(shorter: Sequence[str], longer: Sequence[str]) -> bool:
    left = iter(longer)
    return all(each in left for each in shorter)


def _wrong_numbers(pair: _Pair) -> dict[int, tuple[float, float]]:
    """By their place, the due and the printed value of those that differ. Empty unless both sides have as many."""
    due, own = ([float(each) for each in _NUMBER.findall(text)] for text in pair)
    numbers = enumerate(zip(due, own, strict=True)) if len(due) == len(own) else ()
    return {at: (one, other) for at, (one, other) in numbers if one != other}


def _of_numbers(wrong: dict[int, tuple[float, float]], count: int) -> Iterator[str]:
    tests: dict[str, Callable[[float, float], bool]] = {
        "sign": lambda due, own: own == -due,
        "fraction": lambda due, own: own == math.trunc(due),
        "one more": lambda due, own: own == due + 1,
        "one less": lambda due, own: own == due - 1,
        "zero": lambda due, own: own == 0,
        "too high": lambda due, own: own > due,
        "too low": lambda due, own: own < due,
    }
    if wrong:
        yield from (key for key, test in tests.items() if all(test(*each) for each in wrong.values()))
    if count > 1:
        yield from _holding({"first number": list(wrong) == [0], "last number": list(wrong) == [count - 1]})


def _across(pairs: Sequence[_Pair]) -> Iterator[str]:
    """The relations that no one case can show."""
    wrong = [_wrong_numbers(pair) for pair in pairs]
    values = {value for each in wrong for value in each.values()}
    if all(wrong) and len(values) > 2:
        distances = {round(own - due, 6) for due, own in values}
        factors = {round(own / due, 4) if due else None for due, own in values}
        yield from _holding({"same distance": len(distances) == 1, "same factor": len(factors) == 1})
    if len(pairs) > 1 and len({pair.own for pair in pairs}) == 1:
        yield "one answer"


def _traits_of_input(trial: Trial) -> set[str]:
    if trial.case.code or trial.case.files:
        return set()
    given = trial.case.given_text
    numbers = [float(each) for each in _NUMBER.findall(given)]
    traits = {
        "empty input": not given.strip(),
        "negative input": any(each < 0 for each in numbers),
        "zero input": 0 in numbers,
        "equal input": len(set(numbers)) < len(numbers),
    }
    return set(_holding(traits))
