"""Makes cases within an instructor's bounds. Nothing is run here.

An input follows from its *choices*: one whole number for each number, character, option and count in it. A choice
has a key, which is the id of its part and then, for each repeat that it stands in, the id of that repeat's count and
the number of the item. So a choice keeps its key when others change, and any set of choices gives an input within
the bounds: one that is lacking is the simplest, and one that is out of range the nearest.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, NamedTuple

from grader.spec.bounds import Character, Named, NumberField, OneOf, Part, Parts, Repeat, parse_templates
from grader.spec.cases import piped_text
from grader.spec.transcript import CTRL_D
from grader.spec.values import Bounds, Case

_MOODS = ("any", "any", "any", "small", "small", "few", "low", "high", "ends")
_CHANCE_OF_A_COPY = 0.3

Key = tuple[int, ...]
Kind = Literal["number", "count", "character", "option"]


class Choice(NamedTuple):
    key: Key
    kind: Kind
    low: int
    high: int
    value: int = 0

    @property
    def simplest(self) -> int:
        return self.within(0)

    def within(self, value: int) -> int:
        return max(self.low, min(self.high, value))


@dataclass(frozen=True)
class Drawn:
    case: Case
    choices: tuple[Choice, ...]

    @property
    def values(self) -> dict[Key, int]:
        return {choice.key: choice.value for choice in self.choices}

    @property
    def size(self) -> tuple[int, int]:
        """Orders inputs from the simplest: by how many values they have, and then by how far those are from 0."""
        distances = (abs(each.value - each.simplest) * 2 + (each.value < 0) for each in self.choices)
        return len(self.choices), sum(distances)


def draw(bounds: Bounds, choose: Callable[[Choice], int]) -> Drawn:
    """The input that follows from these answers to its choices."""
    writer = _Writer(choose)
    templates = parse_templates((*bounds.args, *bounds.lines))
    texts = [writer.line(parts) for parts in templates]
    args = tuple(word for text in texts[: len(bounds.args)] for word in (text or "").split())
    lines = [line for text in texts[len(bounds.args) :] if text is not None for line in text.split("\n")]
    case = replace(bounds.like, args=args + bounds.like.args)
    if bounds.like.stdin is None:
        case = replace(case, typed=(*lines, CTRL_D) if CTRL_D in bounds.like.typed else tuple(lines))
    else:
        case = replace(case, stdin=piped_text(lines))
    choices = tuple(writer.choices.values())
    return Drawn(replace(case, choices=tuple((*each.key, each.value) for each in choices)), choices)


def from_values(bounds: Bounds, values: Mapping[Key, int]) -> Drawn:
    return draw(bounds, lambda choice: values.get(choice.key, choice.simplest))


def redrawn(bounds: Bounds, case: Case) -> Drawn:
    """A case that was drawn, with its choices."""
    return from_values(bounds, {row[:-1]: row[-1] for row in case.choices})


def at_random(bounds: Bounds, random: Random, kept: Mapping[Key, int] | None = None) -> Drawn:
    """A random input, but for the choices that are kept. Each part has one mood in it, so lists can be alike."""
    moods: dict[int, tuple[str, list[int]]] = {}

    def choose(choice: Choice) -> int:
        if kept and choice.key in kept:
            return kept[choice.key]
        if choice.key[0] not in moods:
            moods[choice.key[0]] = random.choice(_MOODS), [random.randint(choice.low, choice.high) for _ in range(2)]
        return _random_value(choice, random, *moods[choice.key[0]])

    return draw(bounds, choose)


def _random_value(choice: Choice, random: Random, mood: str, few: list[int]) -> int:
    low, high = choice.low, choice.high
    if mood == "few":
        return random.choice(few)
    if choice.kind == "option":
        return random.randint(low, high)
    if mood == "small" or (choice.kind == "count" and mood == "any"):
        reach = 2 ** random.randint(1, min(4 if choice.kind == "count" else 64, (high - low).bit_length() + 1))
        return random.randint(choice.within(choice.simplest - reach), choice.within(choice.simplest + reach))
    if mood == "ends":
        return random.choice((low, high, choice.simplest))
    third = (high - low) // 3
    return random.randint(high - third if mood == "high" else low, low + third if mood == "low" else high)


def varied(bounds: Bounds, random: Random, drawn: Drawn) -> Drawn:
    """The input with one choice drawn anew, or given the value of another."""
    if not drawn.choices:
        return drawn
    choice, other = random.choice(drawn.choices), random.choice(drawn.choices)
    kept = {each.key: each.value for each in drawn.choices if each is not choice}
    if other.kind == choice.kind and other is not choice and random.random() < _CHANCE_OF_A_COPY:
        kept[choice.key] = other.value
    return at_random(bounds, random, kept)


def through_the_alphabets(bounds: Bounds, random: Random, most: int) -> list[Drawn]:
    """As few inputs as hold every character that each word, text or letter can have, but no more than `most`."""
    waiting: dict[int, list[int]] = {}

    def choose(choice: Choice) -> int:
        if choice.kind != "character":
            return choice.high if choice.kind == "count" else random.randint(choice.low, choice.high)
        every = range(choice.high + 1)
        if choice.key[0] not in waiting:
            waiting[choice.key[0]] = random.sample(every, len(every))
        left = waiting[choice.key[0]]
        return left.pop() if left else random.choice(every)

    drawn = [draw(bounds, choose)]
    while any(waiting.values()) and len(drawn) < most:
        drawn.append(draw(bounds, choose))
    return drawn if waiting else []


def simpler(bounds: Bounds, drawn: Drawn) -> Iterator[Drawn]:
    """Inputs that are one step simpler, the boldest steps first."""
    values = drawn.values
    for count in (each for each in drawn.choices if each.kind == "count"):
        length = count.value - count.low
        while length > 0:
            for start in reversed(range(0, count.value - length + 1, length)):
                yield from_values(bounds, _without_items(values, count, start, length))
            length //= 2
    for choice in (each for each in drawn.choices if each.kind != "count" and each.value != each.simplest):
        distance = choice.value - choice.simplest
        sign = 1 if distance > 0 else -1
        steps = (abs(distance) >> shift for shift in range(abs(distance).bit_length()))
        targets = (choice.simplest, choice.simplest + sign, *(choice.value - sign * step for step in steps))
        for value in dict.fromkeys(targets):
            if value != choice.value:
                yield from_values(bounds, values | {choice.key: value})


def _without_items(values: Mapping[Key, int], count: Choice, start: int, length: int) -> dict[Key, int]:
    """The choices without these items of every repeat that has this count. Later items move up."""
    id, *around = count.key
    left = {}
    for key, value in values.items():
        places = (
            [at + 1 for at in range(1, len(key), 2) if key[at] == id] if list(key[1 : len(count.key)]) == around else []
        )
        if not any(start <= key[at] < start + length for at in places):
            moved = (item - length if at in places and item >= start else item for at, item in enumerate(key))
            left[tuple(moved)] = value
    return left | {count.key: count.value - length}


class _Writer:
    """Writes parts out, and notes each choice that it makes."""

    def __init__(self, choose: Callable[[Choice], int]) -> None:
        self.choices: dict[Key, Choice] = {}
        self._choose = choose
        self._named: dict[str, tuple[NumberField, Key]] = {}

    def line(self, parts: Parts) -> str | None:
        """The text of one line of a template, or None if it repeats lines zero times."""
        text = self._text(parts, ())
        is_of_lines = len(parts) == 1 and isinstance(parts[0], Repeat) and parts[0].separator == "\n"
        return None if is_of_lines and not text else text

    def _text(self, parts: Parts, around: Key) -> str:
        return "".join(self._part(part, around) for part in parts)

    def _part(self, part: Part, around: Key) -> str:
        match part:
            case str():
                return part
            case Named():
                return _written(
                    self._value(part), self._named[part.name][0].decimals if part.name in self._named else 0
                )
            case NumberField():
                return _written(self._number(part, "number", around), part.decimals)
            case Character():
                return part.alphabet[self._made((part.id, *around), "character", 0, len(part.alphabet) - 1)]
            case OneOf():
                return self._text(
                    part.options[self._made((part.id, *around), "option", 0, len(part.options) - 1)], around
                )
            case Repeat():
                return self._repeat(part, around)

    def _repeat(self, repeat: Repeat, around: Key) -> str:
        if isinstance(repeat.count, NumberField):
            id, count = repeat.count.id, self._number(repeat.count, "count", around)
        elif repeat.count.name in self._named:
            number, key = self._named[repeat.count.name]
            self.choices[key] = self.choices[key]._replace(kind="count")
            id, count = number.id, self.choices[key].value
        else:
            return ""
        text = repeat.separator.join(self._text(repeat.item, (*around, id, at)) for at in range(count))
        # Programs differ on spaces at the ends of a text and on several in a row, and handouts seldom say.
        return text if repeat.separator else re.sub(r"(?<!\S) | $", "a", text)

    def _number(self, number: NumberField, kind: Kind, around: Key) -> int:
        key = (number.id, *around)
        value = self._made(key, kind, self._value(number.low), self._value(number.high))
        if number.name:
            self._named[number.name] = number, key
        return value

    def _value(self, amount: int | Named) -> int:
        """A name that was given in an option or an item that is not there counts as 0."""
        if isinstance(amount, int):
            return amount
        return self.choices[self._named[amount.name][1]].value if amount.name in self._named else 0

    def _made(self, key: Key, kind: Kind, low: int, high: int) -> int:
        choice = Choice(key, kind, low, max(low, high))
        self.choices[key] = choice._replace(value=choice.within(self._choose(choice)))
        return self.choices[key].value


def _written(value: int, decimals: int) -> str:
    whole, fraction = divmod(abs(value), 10**decimals)
    return ("-" if value < 0 else "") + str(whole) + (f".{fraction:0{decimals}}" if decimals else "")
