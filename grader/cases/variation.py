"""Makes inputs that are like a given one. Nothing is run here.

An input is read as tokens, which are numbers and words, with other text between them that stays as it is. So do
one-letter answers, options and the names of files. A count that stands before its list changes only with that list.

Several kinds of change keep what a branch may depend on. Equal tokens get equal replacements. Scaling keeps ratios
and divisors, shifting keeps differences, and exchanging letters keeps palindromes and anagrams.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cache, partial
from random import Random

from grader.spec.bounds import literal
from grader.spec.transcript import CTRL_D
from grader.spec.values import Case
from grader.text import LIKE_A_FILE_NAME

_NUMBER = r"(?:(?<![\w.)])-)?[0-9]+(?:\.[0-9]+)?"
_IS_NUMBER = re.compile(r"-?[0-9]")
_OPTION = r"(?<!\S)--?[A-Za-z][\w-]*"
_TOKEN = re.compile(rf"{_OPTION}|{LIKE_A_FILE_NAME}|(?P<token>{_NUMBER}|[^\W\d_]{{2,}})")
_MOST_DIGITS = 18
_LONG_NUMBER = re.compile(rf"[0-9]{{{_MOST_DIGITS + 1},}}")
_LEAST_REACH = 1000
_MOST_CHARACTERS_VARIED = 100_000
"""Of a longer text, such as a book or a dictionary, the further lines stay as they are."""
_WORDS = (
    *("ox", "up", "we", "fig", "owl", "jam", "sky", "lamp", "quiz", "wolf", "echo", "river", "zebra", "mango"),
    *("night", "garden", "pickle", "violet", "harbour", "kitchen", "journey", "umbrella", "mountain", "telescope"),
)
_VOWELS = "aeiou"
_CONSONANTS = "bcdfghjklmnpqrstvwxyz"


@dataclass(frozen=True)
class _Piece:
    text: str
    part: int
    """Which of the case's texts it is in."""
    start: int
    line: int


class Variations:
    """The inputs that can be made from one case. The same calls on the same input always give the same cases."""

    def __init__(self, case: Case, may_count: bool) -> None:
        self._case = case
        self._random = Random(ascii(case.given))
        self._texts = _texts_of(case)
        tokens = _tokens_in(self._texts, {name for name, _ in (*case.files, *case.writes)})
        self._count, self._items = _counted_list(tokens) if may_count else (None, [])
        self._tokens = [token for token in tokens if token != self._count]

    @property
    def values(self) -> list[str]:
        """The different tokens, with those first that are most like a menu choice, a command or a sentinel."""
        counts = Counter(token.text for token in self._tokens)
        last = self._tokens[-1].text if self._tokens else ""
        return sorted(counts, key=lambda text: (text != last, len(text.lstrip("-")) > 1, -counts[text]))

    def with_other(self, value: str) -> Case:
        """The case with a slightly different token wherever this one stands."""
        other = self._other(value, far=False)
        return self._edited({token: other for token in self._tokens if token.text == value})

    def with_surplus(self) -> Case:
        """The case with one more token at its end. That only matters to a program that reads as many as there are."""
        return self._edited({last: f"{last.text} {self._other(last.text, far=True)}" for last in self._tokens[-1:]})

    def shuffled(self) -> Case:
        """The case with its numbers in another order, and one of them changed."""
        numbers = [token for token in self._tokens if _IS_NUMBER.match(token.text)]
        texts = self._random.sample([token.text for token in numbers], len(numbers))
        texts[:1] = [self._other(text, far=True) for text in texts[:1]]
        case = self._edited(dict(zip(numbers, texts, strict=True)))
        return _with_texts(case, [_LONG_NUMBER.sub(self._other_digits, text) for text in _texts_of(case)])

    def _other_digits(self, number: re.Match[str]) -> str:
        return "".join(self._random.choices("123456789", k=len(number[0])))

    def ways(self, kept: Collection[str], is_open_ended: bool) -> list[Callable[[], Case]]:
        """The ways to change the input but for these tokens. Each gives another case whenever it is called."""
        free = [token for token in self._tokens if token.text not in kept]
        numbers = [token for token in free if _IS_NUMBER.match(token.text)]
        words = [token for token in free if not _IS_NUMBER.match(token.text)]
        ways: list[Callable[[], Case]] = []
        if free:
            ways += [partial(self._all_changed, free, far) for far in (True, False)]
            ways.append(partial(self._one_changed, free))
        if numbers:
            ways += [partial(self._scaled, numbers), partial(self._shifted, numbers)]
        if words:
            ways.append(partial(self._relettered, words))
        if len(numbers) > 1:
            ways.append(partial(self._reordered, numbers))
        # A typed line that is too many or too few is noticed, and its sample dropped. A stray token is not.
        has_a_token_a_line = len({token.line for token in self._tokens}) == len(self._tokens)
        if self._count or is_open_ended or (len(self._case.typed) > 2 and has_a_token_a_line):
            ways.append(partial(self._resized, free))
        return ways

    def _all_changed(self, tokens: list[_Piece], far: bool) -> Case:
        other = cache(partial(self._other, far=far))
        return self._edited({token: other(token.text) for token in tokens if token.text != "0"})

    def _one_changed(self, tokens: list[_Piece]) -> Case:
        token = self._random.choice(tokens)
        return self._edited({token: self._other(token.text, far=True)})

    def _scaled(self, numbers: list[_Piece]) -> Case:
        factor = self._random.randint(2, 5)
        return self._edited({token: _written_as(token.text, _size(token.text) * factor) for token in numbers})

    def _shifted(self, numbers: list[_Piece]) -> Case:
        step = self._random.choice((1, 2, 3, 4, 6, 10, 12))
        moved = (token for token in numbers if _size(token.text))
        return self._edited({token: _written_as(token.text, _size(token.text) + step) for token in moved})

    def _relettered(self, words: list[_Piece]) -> Case:
        letters = _VOWELS + _CONSONANTS
        others = "".join(self._random.sample(_VOWELS, 5) + self._random.sample(_CONSONANTS, 21))
        table = str.maketrans(letters + letters.upper(), others + others.upper())
        return self._edited({token: token.text.translate(table) for token in words})

    def _reordered(self, numbers: list[_Piece]) -> Case:
        texts = self._random.sample([token.text for token in numbers], len(numbers))
        return self._edited(dict(zip(numbers, texts, strict=True)))

    def _resized(self, free: list[_Piece]) -> Case:
        """The case with one item more or fewer, and its count to match. An item is a whole line, or else a token."""
        items = self._items or free
        if not items:
            return self._case
        item = self._random.choice(items)
        grows = len(items) < 2 or self._random.random() < 0.6
        texts = list(self._texts)
        text = texts[item.part]
        is_line = sum(token.line == item.line for token in items) == 1 or (
            not self._count and text.count("\n") > 1 and self._random.random() < 0.5
        )
        if is_line and "\n" in text[item.start :]:
            start, end = text.rfind("\n", 0, item.start) + 1, text.index("\n", item.start) + 1
            added = text[start:end].replace(item.text, self._other(item.text, far=True), 1)
        else:
            start, end = item.start, item.start + len(item.text)
            between = self._separator_near(item)
            end += len(between) * text.startswith(between, end)
            added = self._other(item.text, far=True) + between
        texts[item.part] = text[:start] + (added + text[start:] if grows else text[end:])
        if count := self._count:  # it stands before the item, so it has not moved
            texts[count.part] = _replaced(texts[count.part], {count: str(int(count.text) + (1 if grows else -1))})
        return _with_texts(self._case, texts)

    def _separator_near(self, item: _Piece) -> str:
        """What stands between this token and the next on its line, or else the one before, such as ` + ` in a sum."""
        row = [token for token in self._tokens if token.line == item.line]
        at = min(row.index(item), len(row) - 2)
        between = self._texts[item.part][row[at].start + len(row[at].text) : row[at + 1].start] if at >= 0 else ""
        return between or " "

    def _other(self, text: str, far: bool) -> str:
        if not _IS_NUMBER.match(text):
            return self._other_word(text, far)
        size = _size(text)
        least, most = (size // 4, max(9, 2 * size)) if far else (size - 3, size + 3)
        other = size
        while other == size:
            other = self._random.randint(max(1, least), most)
        return _written_as(text, other)

    def _other_word(self, text: str, far: bool) -> str:
        others = [word for word in _WORDS if word != text.lower()]
        others.sort(key=lambda word: abs(len(word) - len(text)))
        word = self._random.choice(others[: 16 if far else 4])
        if text.isupper():
            return word.upper()
        capitals = {at for at, letter in enumerate(text) if letter.isupper()}
        return "".join(letter.upper() if at in capitals else letter for at, letter in enumerate(word))

    def _edited(self, changes: dict[_Piece, str]) -> Case:
        texts = [
            _replaced(text, {token: other for token, other in changes.items() if token.part == part})
            for part, text in enumerate(self._texts)
        ]
        return _with_texts(self._case, texts)


def begin_with_counts(cases: Collection[Case]) -> bool:
    """Whether most of these inputs that could begin with a count do. One alone may be chance, as in `2 2 2`."""
    inputs = [_tokens_in(_texts_of(case), ()) for case in cases]
    possible = [tokens for tokens in inputs if len(tokens) > 2 and tokens[0].text.isdigit()]
    return 2 * sum(_counted_list(tokens)[0] is not None for tokens in possible) > len(possible)


def with_numbers_as_fields(case: Case, may_count: bool) -> tuple[tuple[str, ...], tuple[str, ...], list[int]]:
    """The arguments and the lines as templates, with a wide range in place of each number, and those numbers."""
    texts = _texts_of(replace(case, typed=tuple(line for line in case.typed if line != CTRL_D), files=()))
    texts = [literal(text) for text in texts]
    tokens = _tokens_in(texts, dict(case.files))
    count = _counted_list(tokens)[0] if may_count else None
    numbers = [token for token in tokens if _IS_NUMBER.match(token.text) and token != count]
    fields = {}
    for token in numbers:
        decimals = token.text.partition(".")[2][:9]
        reach = min(10**17, max(_LEAST_REACH, 10 * _size(token.text.partition(".")[0])))
        end = f"{reach}.{'0' * len(decimals)}".removesuffix(".")
        fields[token] = f"<-{end} to {end}>"
    *args, lines = (
        _replaced(text, {token: field for token, field in fields.items() if token.part == part})
        for part, text in enumerate(texts)
    )
    values = [int(token.text.replace(".", "")) for token in numbers]
    return tuple(args), tuple(lines.removesuffix("\n").split("\n")) if lines else (), values


def words_given(case: Case) -> set[str]:
    """The tokens of a case's input."""
    return {token.text for token in _tokens_in(_texts_of(case), ())}


def _texts_of(case: Case) -> list[str]:
    """All the input: each argument, what is typed or piped, and each text file."""
    lines = "".join(f"{line}\n" for line in case.typed) if case.stdin is None else case.stdin
    return [*case.args, lines, *(text for _, text in case.text_files)]


def _with_texts(case: Case, texts: list[str]) -> Case:
    args, (lines, *files) = texts[: len(case.args)], texts[len(case.args) :]
    return Case(
        "sample",
        typed=tuple(lines.split("\n")[:-1]) if case.stdin is None else (),
        stdin=None if case.stdin is None else lines,
        args=tuple(args),
        files=tuple((dict(case.files) | dict(zip(dict(case.text_files), files, strict=True))).items()),
        terms=case.terms,
    )


def _tokens_in(texts: list[str], file_names: Collection[str]) -> list[_Piece]:
    tokens = []
    number = 0
    for part, text in enumerate(texts):
        start = 0
        for line in text.split("\n"):
            if start > _MOST_CHARACTERS_VARIED:
                break
            for found in _TOKEN.finditer(line):
                is_too_long = _IS_NUMBER.match(found[0]) and len(found[0]) > _MOST_DIGITS
                if found["token"] and found[0] not in file_names and not is_too_long:
                    tokens.append(_Piece(found[0], part, start + found.start(), number))
            start += len(line) + 1
            number += 1
    return tokens


def _counted_list(tokens: list[_Piece]) -> tuple[_Piece | None, list[_Piece]]:
    """A leading count, if there is one, and the first token of each item that it counts."""
    if len(tokens) < 3 or not re.fullmatch("[1-9][0-9]*", tokens[0].text):
        return None, []
    count, *rest = (token for token in tokens if token.part == tokens[0].part)
    on_next_line = [token for token in rest if token.line == rest[0].line]
    first_of_each_line = list({token.line: token for token in reversed(rest) if token.line > count.line}.values())
    for items in (rest, on_next_line, first_of_each_line):
        if len(items) == int(count.text) > 1:
            return count, items
    return None, []


def _size(number: str) -> int:
    """A number without its sign, in units of its last digit."""
    return int(number.lstrip("-").replace(".", ""))


def _written_as(number: str, size: int) -> str:
    """Another size with the sign, the decimals and the leading zeros of this number."""
    whole, point, decimals = number.lstrip("-").partition(".")
    digits = str(size).zfill(len(decimals) + (len(whole) if whole.startswith("0") else 1))
    at = len(digits) - len(decimals)
    return ("-" if number.startswith("-") else "") + digits[:at] + point + digits[at:]


def _replaced(text: str, changes: dict[_Piece, str]) -> str:
    pieces, position = [], 0
    for token in sorted(changes, key=lambda each: each.start):
        pieces += [text[position : token.start], changes[token]]
        position = token.start + len(token.text)
    return "".join(pieces) + text[position:]
