"""The numbers and words of a text, and when two of them are the same."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from grader.judge.wordings import plain, to_number
from grader.spec.transcript import Transcript
from grader.spec.values import Case
from grader.text import LIKE_A_FILE_NAME, WORD

_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,9}(?!,?\d)(?<!,\d{4})|\d{1,200})(?:\.\d{1,200})?|(?<![\w.])\.\d{1,200}"
TOKEN = re.compile(
    r"(?P<code>\b(?=\d*[A-Fa-f]\d*[A-Fa-f]*\d|\d+[A-F]{1,9}\b)(?![\d.]+[eE][-+]\d)[\dA-Fa-f]{2,40}\b)"
    rf"|(?P<number>(?:(?<!\w)-\$?)?(?:(?:{_DIGITS})(?:[eE][-+]\d{{1,3}})?|\b(?:inf|INF|Inf|nan|NAN|NaN)\b))"
    r"|(?P<word>[^\W\d_]+(?:'[^\W\d_]+)?(?:(?<=\b[A-F])[+-](?!\w))?)"
)
"""A code is a hexadecimal number, and is held to its spelling like a word. A word may be a mark such as `B+`."""

_GROUPED = re.compile(r"(?<![\d,])\d{1,3}(?:,\d{3})+(?!,?\d)")
_CONSTANT_IN_CODE = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|(?<!\w)-?\d+(?:\.\d+)?""")
_ESCAPE_OR_FORMAT = re.compile(r"\\.|%[-\d.lhz]*[a-z]")
_MOST_GIVEN = 200_000
"""How many characters of an input are looked at."""
_FLOAT_ERROR = 3e-7
"""How far a few steps in `float` stray from the same in `double`, as a part of the value."""
_BEYOND_A_FLOAT = 1.5e-6
"""In the sixth decimal, which a bare `%f` shows, a `float` often rounds the other way."""
_UNNOTICED = 0.005
_SLACK = 1 + 1e-6

Value = float | str


@dataclass(frozen=True)
class Screen:
    """What one side printed in one case, or wrote to one file."""

    case: Case
    transcript: Transcript
    due: frozenset[str] = frozenset()
    """For a student's screen, the words that are data on the model's."""

    @cached_property
    def given(self) -> str:
        constants = (
            _ESCAPE_OR_FORMAT.sub(" ", each.strip("\"'")) for each in _CONSTANT_IN_CODE.findall(self.case.code)
        )
        return "\n".join((self.case.given_text[:_MOST_GIVEN], *constants))

    @cached_property
    def given_tokens(self) -> list[re.Match[str]]:
        return list(TOKEN.finditer(plain(self.given)))

    @cached_property
    def given_values(self) -> list[Value]:
        return [value_of(token[0], bool(token["number"])) for token in self.given_tokens]

    @cached_property
    def given_spellings(self) -> frozenset[str]:
        """Each token and each mark of the input."""
        marks = {char for char in set(self.given) if not char.isalnum()}
        return frozenset(marks | {token[0] for token in self.given_tokens})

    @cached_property
    def given_words(self) -> frozenset[str]:
        return frozenset(token[0].casefold() for token in self.given_tokens if not token["number"])

    @cached_property
    def is_given_text(self) -> bool:
        """Whether the input has words. The name of a file is not a text to work on."""
        names = [argument for argument in self.case.args if re.fullmatch(LIKE_A_FILE_NAME, argument)]
        of_names = {word.casefold() for name in names for word in WORD.findall(name)}
        return any(len(word) > 1 for word in self.given_words - of_names)

    @cached_property
    def maybe_data(self) -> frozenset[str]:
        return self.given_words | self.due


def value_of(text: str, is_number: bool) -> Value:
    """The sign of a NaN depends on the processor. What is beyond a double stays text."""
    value = to_number(text.replace(",", "")) if is_number else None
    if value is None or value != value or abs(value) == float("inf"):
        return text.casefold().replace("-nan", "nan") if is_number else text.casefold()
    return value


def with_lists_apart(transcript: Transcript, other: Transcript) -> Transcript:
    """A comma between digits may group thousands or part a list. `100,200` is a list if the other side has 100."""
    if not any(map(_GROUPED.search, transcript.printed)):
        return transcript
    left = Counter(token[0] for token in TOKEN.finditer("\n".join(other.printed)))

    def apart(found: re.Match[str]) -> str:
        first = found[0].partition(",")[0]
        is_list = left[first] > 0 and not left[found[0]] and all(left[each] for each in found[0].split(","))
        left[first] -= is_list
        return found[0].replace(",", ";") if is_list else found[0]

    return Transcript(tuple(_GROUPED.sub(apart, turn) for turn in transcript.printed), transcript.typed)


def is_rounding_of(due: str, printed: str, is_sure: bool = False) -> bool:
    """Whether two decimal numbers differ only in how many digits are shown, or by the error of a `float`.

    In a large number that error is as large as a true fault may be. With `is_sure`, it is only let pass if it is tiny.
    """
    one, other = value_of(due, True), value_of(printed, True)
    if not (isinstance(one, float) and isinstance(other, float) and "." in due and "." in printed):
        return False
    fewer, more = sorted(map(_last_digit, (due, printed)), reverse=True)
    rounding = (fewer + more) / 2 if fewer != more or fewer <= _BEYOND_A_FLOAT else 0
    error = _FLOAT_ERROR * abs(one)
    return abs(one - other) <= rounding * _SLACK + (min(error, _UNNOTICED) if is_sure else error)


def _last_digit(text: str) -> float:
    """What the last digit of a decimal number is worth."""
    digits, _, exponent = text.casefold().partition("e")
    return float(f"1e{int(exponent or 0) - len(digits.partition('.')[2])}")
