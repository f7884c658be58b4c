"""Tells a program's own words from those that are data: copied from its input, or worked out from that."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from grader.judge.tokens import TOKEN, Screen
from grader.judge.wordings import plain

_HEXADECIMAL = re.compile("[a-f]+")
_ENOUGH_RUNS_OF_NUMBERS = 8
_REPEATS_OF_A_MESSAGE = 3
_LETTERS_OF_DATA = 4

Context = tuple[str, str, str]
"""A word between its neighbours."""
Frame = tuple[str, str]
"""Those neighbours alone."""


@dataclass(frozen=True)
class Vocabulary:
    words: frozenset[str]
    contexts: frozenset[Context]
    """Where its own words stand. That tells its own `the` from one that was typed."""
    frames_of_letters: frozenset[Frame] = frozenset()
    """Where a single letter is data, as in a count of each letter."""

    def is_own(self, context: Context, screen: Screen) -> bool:
        before, word, after = context
        if len(word) == 1 and (before, after) in self.frames_of_letters:
            return False
        return word in self.words and (word not in screen.maybe_data or context in self.contexts)


def contexts_of(tokens: Sequence[re.Match[str]]) -> list[Context]:
    names = ["", *("#" if token["number"] else token[0].casefold() for token in tokens), ""]
    return list(zip(names, names[1:], names[2:], strict=False))


def learn_vocabulary(screens: Sequence[Screen]) -> Vocabulary:
    seen_in: defaultdict[str, list[Screen]] = defaultdict(list)
    contexts: set[Context] = set()
    by_screen = [set(_word_contexts(screen)) for screen in screens]
    frames: defaultdict[Frame, Counter[str]] = defaultdict(Counter)
    for before, word, after in chain(*by_screen):
        frames[before, after][word] += 1
    for screen, printed in zip(screens, by_screen, strict=True):
        own = {each for each in printed if each[1] not in screen.maybe_data or _is_a_label(each, screen, frames)}
        contexts |= own
        for word in {word for _, word, _ in own}:
            seen_in[word].append(screen)
    words = set(seen_in)
    if _makes_words(screens, seen_in):
        words = {word for word in words if _is_message(seen_in[word], screens)}
    if any(token["code"] for screen in screens for token in TOKEN.finditer(screen.transcript.printed[-1])):
        words -= {word for word in words if _HEXADECIMAL.fullmatch(word) and len(seen_in[word]) < _REPEATS_OF_A_MESSAGE}
    reads_text = any(screen.is_given_text for screen in screens)
    of_letters = (frame for frame, seen in frames.items() if reads_text and _takes_any_letter(seen, words))
    return Vocabulary(frozenset(words), frozenset(contexts), frozenset(of_letters))


def _is_a_label(context: Context, screen: Screen, frames: Mapping[Frame, Counter[str]]) -> bool:
    """Whether a word of the input is a command that labels its answer, as in `Size: 3`. No rare word stands there."""
    before, word, after = context
    return after == "#" and word not in screen.due and min(frames[before, after].values()) > _REPEATS_OF_A_MESSAGE


def _takes_any_letter(seen: Collection[str], own_words: Collection[str]) -> bool:
    return sum(len(word) == 1 or word not in own_words for word in seen) >= _LETTERS_OF_DATA


def _word_contexts(screen: Screen) -> Iterator[Context]:
    for line in {line for turn in screen.transcript.printed for line in plain(turn).split("\n")}:
        tokens = list(TOKEN.finditer(line))
        yield from (context for token, context in zip(tokens, contexts_of(tokens), strict=True) if token["word"])


def _makes_words(screens: Sequence[Screen], seen_in: dict[str, list[Screen]]) -> bool:
    """Whether the program works words out, as a cipher does. It then keeps printing words that it never did before.

    So does a program with several error messages, so a run that ends with an error's status shows nothing.
    """
    with_new_words = {id(first) for first, *others in seen_in.values() if not (others or first.case.exit_status)}
    reads_text = any(screen.is_given_text for screen in screens)
    return (reads_text or len(screens) >= _ENOUGH_RUNS_OF_NUMBERS) and len(with_new_words) > max(1, len(screens) / 4)


def _is_message(where: Sequence[Screen], screens: Sequence[Screen]) -> bool:
    """Whether a word is printed too often, or on inputs too unlike, to have been worked out from them."""
    if len(where) > len(screens) / 2:
        return True
    if frozenset.intersection(*(screen.given_words for screen in where)):
        return False
    return len(where) >= _REPEATS_OF_A_MESSAGE or any(screen.given_words for screen in screens)
