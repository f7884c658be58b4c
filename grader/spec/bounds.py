"""The notation in which an instructor bounds inputs: text with fields in angle brackets.

    <n = 1 to 20>            a number, which later fields can use by its name
    <n of -9.5 to 9.5>       so many of something, with spaces between
    <up to 5 lines of <word> <A|B|C>>

A template is parsed into parts. Words and texts are repeated characters, so there are only five kinds of part.
"""

import functools
import itertools
import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.errors import InputError, suggest

MOST_REPEATS = 10_000
_MOST_VALUES = 100_000
_MOST_DEPTH = 8
_WORD_LETTERS, _TEXT_CHARACTERS = 10, 40

_AMOUNT = r"-?[0-9]{1,18}(?:\.[0-9]{1,9})?|[A-Za-z_]\w*"
_RANGE = re.compile(rf"(?:(?P<name>[A-Za-z_]\w*) *= *)?(?P<low>{_AMOUNT}) +to +(?P<high>{_AMOUNT})")
_REPEAT = re.compile(r"(?P<count>(?:\w+ +to +)?\w+) +(?P<lines>lines? +)?of +(?P<item>.+)", re.DOTALL)
_CHARACTERS = re.compile(r"(?P<kind>word|text)(?: +up +to +(?P<most>[0-9]{1,4}))?")
_ALPHABETS = {
    "word": string.ascii_lowercase,
    "letter": string.ascii_letters,
    "text": f"{(string.ascii_lowercase + ' ' * 8) * 3}{string.ascii_uppercase}{string.digits}.,!?'-",
}
"""A character that stands in one several times is drawn more often."""
_NEVER_CLOSED = "write `\\<` for the character itself; in a [list], a template with a comma needs quotes"
_FORMS = "write a field like <1 to 8>, <0.0 to 9.9>, <word>, <text up to 80>, <yes|no> or <1 to 20 of 1 to 8>"


@dataclass(frozen=True)
class Named:
    """The value that an earlier number has."""

    name: str


@dataclass(frozen=True)
class NumberField:
    id: int
    low: int | Named
    high: int | Named
    """These two count in units of the last decimal."""
    decimals: int = 0
    name: str = ""


@dataclass(frozen=True)
class Character:
    id: int
    alphabet: str


@dataclass(frozen=True)
class OneOf:
    id: int
    options: tuple["Parts", ...]


@dataclass(frozen=True)
class Repeat:
    count: NumberField | Named
    """A number here is not written into the input."""
    item: "Parts"
    separator: str


Part = str | Named | NumberField | Character | OneOf | Repeat
Parts = tuple[Part, ...]


class BadTemplate(InputError):
    def __init__(self, message: str, hint: str = _FORMS) -> None:
        super().__init__(message, hint)


@functools.cache
def parse_templates(templates: tuple[str, ...]) -> tuple[Parts, ...]:
    """The parts of each template. A name that one gives is known in those after it."""
    parser = _Parser()
    parsed = tuple(parser.template(text, depth=0) for text in templates)
    if sum(map(parser.most_values, parsed)) > _MOST_VALUES:
        raise BadTemplate(f"these bounds allow an input of more than {_MOST_VALUES:,} values", "lower the counts")
    return parsed


def literal(text: str) -> str:
    """The template that gives just this text."""
    return re.sub(r"[\\<>|]", r"\\\g<0>", text)


class _Parser:
    def __init__(self) -> None:
        self._ids = itertools.count(1)
        self._named: dict[str, NumberField] = {}

    def template(self, text: str, depth: int) -> Parts:
        if depth > _MOST_DEPTH:
            raise BadTemplate("the fields are nested too deeply")
        parts: list[Part] = []
        for piece, is_field in _pieces(text):
            parts.append(self._field(piece.strip(), depth) if is_field else re.sub(r"\\(.)", r"\1", piece))
        return tuple(parts)

    def most_values(self, parts: Parts) -> int:
        total = 0
        for part in parts:
            if isinstance(part, Repeat):
                total += self._ends(part.count)[1] * max(1, self.most_values(part.item))
            elif isinstance(part, OneOf):
                total += 1 + max(map(self.most_values, part.options))
            elif not isinstance(part, str):
                total += 1
        return total

    def _field(self, text: str, depth: int) -> Part:
        if repeat := _REPEAT.fullmatch(text):
            count = self._count(repeat["count"])
            return Repeat(count, self._item(repeat["item"], depth + 1), "\n" if repeat["lines"] else " ")
        options = _options(text)
        if len(options) > 1:
            return OneOf(next(self._ids), tuple(self._option(option, depth + 1) for option in options))
        if found := _RANGE.fullmatch(text):
            return self._number(found["low"], found["high"], found["name"] or "")
        if text in self._named:
            return Named(text)
        if text == "letter":
            return Character(next(self._ids), _ALPHABETS[text])
        if found := _CHARACTERS.fullmatch(text):
            most = found["most"] or str(_WORD_LETTERS if found["kind"] == "word" else _TEXT_CHARACTERS)
            return Repeat(self._number("1", most, ""), (Character(next(self._ids), _ALPHABETS[found["kind"]]),), "")
        raise BadTemplate(f"<{text[:60]}> is no field that is known")

    def _item(self, text: str, depth: int) -> Parts:
        """What is repeated. A single field needs no brackets of its own."""
        is_template = any(is_field for _, is_field in _pieces(text)) and len(_options(text)) == 1
        return self.template(text if is_template else f"<{text}>", depth)

    def _option(self, text: str, depth: int) -> Parts:
        """In `<1 to 5|quit>`, a range needs no brackets of its own either."""
        return self.template(f"<{text}>" if _RANGE.fullmatch(text) else text, depth)

    def _count(self, text: str) -> NumberField | Named:
        low, _, high = text.replace(" to ", "\0").partition("\0")
        low, high = "1" if low == "up" else low.strip(), (high or low).strip()
        count = self._amount(low, 0) if low == high and not low.isdigit() else self._number(low, high, "")
        assert not isinstance(count, int)
        least, most = self._ends(count)
        if least < 0 or most > MOST_REPEATS:
            raise BadTemplate(f"the count `{text}` must stay between 0 and {MOST_REPEATS:,}", "")
        return count

    def _number(self, low: str, high: str, name: str) -> NumberField:
        decimals = max(len(each.partition(".")[2]) for each in (low, high))
        number = NumberField(next(self._ids), self._amount(low, decimals), self._amount(high, decimals), decimals, name)
        if self._ends(number.low)[1] > self._ends(number.high)[0]:
            raise BadTemplate(f"in `{low} to {high}`, the first can be more than the second", "")
        if name in self._named:
            raise BadTemplate(f"`{name}` is named twice", "")
        if name:
            self._named[name] = number
        return number

    def _amount(self, text: str, decimals: int) -> int | Named:
        if re.fullmatch(r"-?[0-9.]+", text):
            whole, _, fraction = text.partition(".")
            return int(whole + fraction.ljust(decimals, "0"))
        if text not in self._named:
            raise BadTemplate(
                f"no earlier number is named `{text}`", suggest(text, self._named) or "as in <n = 1 to 9>"
            )
        if decimals or self._named[text].decimals:
            raise BadTemplate(f"`{text}` can only be a count or a bound among whole numbers", "")
        return Named(text)

    def _ends(self, amount: int | Named | NumberField) -> tuple[int, int]:
        """The least and the most that it can be."""
        if isinstance(amount, int):
            return amount, amount
        number = self._named[amount.name] if isinstance(amount, Named) else amount
        return self._ends(number.low)[0], self._ends(number.high)[1]


def _marks(text: str) -> Iterator[tuple[int, str, int]]:
    """Each `<`, `>` and `|` that has no backslash before it: its place, itself, and how deep inside fields it is."""
    depth = 0
    for found in re.finditer(r"\\.|[<>|]", text):
        depth -= found[0] == ">"
        if depth < 0:
            raise BadTemplate(f"a `>` in `{text[:60]}` closes no field", "write `\\>` for the character itself")
        if len(found[0]) == 1:
            yield found.start(), found[0], depth
        depth += found[0] == "<"
    if depth:
        raise BadTemplate(f"a `<` in `{text[:60]}` is never closed", _NEVER_CLOSED)


def _pieces(text: str) -> list[tuple[str, bool]]:
    """The plain texts and the outermost fields, each with whether it is a field."""
    brackets = [at for at, mark, depth in _marks(text) if mark != "|" and depth == 0]
    pieces = [(piece, number % 2 == 1) for number, piece in enumerate(_cut_at(text, brackets))]
    return [(piece, is_field) for piece, is_field in pieces if piece or is_field]


def _options(text: str) -> list[str]:
    bars = [at for at, mark, depth in _marks(text) if mark == "|" and depth == 0]
    return [option.strip(" ") for option in _cut_at(text, bars)]


def _cut_at(text: str, places: Sequence[int]) -> list[str]:
    return [text[start + 1 : end] for start, end in itertools.pairwise((-1, *places, len(text)))]
