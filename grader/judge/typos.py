"""Finds declared wordings that a program has misspelt, as in `role agian`.

This goes by spelling alone, and never by what was expected. So a misspelt result in the wrong place is still wrong.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from grader.judge.wordings import scanner
from grader.spec.values import FactKind, Meaning, Wording

# These bound the work that a program's output can cause.
_MOST_TEXTS = 200
_MOST_SPELLINGS = 8
_MOST_TYPOS = 12

_SHORT_WORD_LETTERS = 3
_ENDINGS = ("s", "es", "ed", "ing")
_WORD = re.compile(r"(?<![{\w])([^\W\d_]+)(?![\w}])")
"""A word, but not the name of a field."""


def misspelt_wordings(meaning: Meaning, lines: Iterable[str]) -> list[tuple[str, Wording]]:
    """Each misspelling in these lines, with the name of its fact. One that is near two meanings stands for neither."""
    scan = scanner(meaning)
    unread = dict.fromkeys(re.sub(r"\d+", "0", gap).lower() for line in lines for gap in scan(line).gaps)
    meant: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for text in itertools.islice(unread, _MOST_TEXTS):
        words = list(dict.fromkeys(_WORD.findall(text)))
        for kind in meaning.kinds:
            for wording in kind.wordings:
                for spelling in _spellings(wording.text.lower(), words):
                    if _occurs(spelling, text):
                        meant[_with_fields_of(wording.text, spelling)].add((kind.name, wording.label))
    found = [(name, Wording(label, text)) for text, facts in meant.items() if len(facts) == 1 for name, label in facts]
    return found[:_MOST_TYPOS]


def is_spelling_of(word: str, printed: str) -> bool:
    """Whether a printed word is this one, but for an ending or one slip of the fingers. Both are in lower case."""
    if printed == word or _has_letters_swapped(word, printed):
        return True
    if len(word) <= _SHORT_WORD_LETTERS:  # most changes to such a word make another, so only a doubled letter passes
        return any(printed == word[: at + 1] + word[at:] for at in range(len(word)))
    if printed[0] != word[0]:  # `seven` is not `even`, nor `atypical` `typical`
        return False
    return any(printed == word + ending for ending in _ENDINGS) or _differs_by_one_letter(word, printed)


def _has_letters_swapped(word: str, printed: str) -> bool:
    return any(printed == word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))


def _differs_by_one_letter(word: str, printed: str) -> bool:
    if len(word) == len(printed):
        return sum(ours != theirs for ours, theirs in zip(word, printed, strict=True)) == 1
    shorter, longer = sorted((word, printed), key=len)
    return any(shorter == longer[:at] + longer[at + 1 :] for at in range(len(longer)))


def _spellings(wording: str, printed_words: list[str]) -> Iterator[str]:
    """The other ways to write a wording with the printed words."""
    choices = [
        [each for each in printed_words if is_spelling_of(part, each)] if at % 2 else [part]
        for at, part in enumerate(_WORD.split(wording))
    ]
    spellings = map("".join, itertools.islice(itertools.product(*choices), _MOST_SPELLINGS))
    return (spelling for spelling in spellings if spelling != wording)


def _with_fields_of(wording: str, spelling: str) -> str:
    """The spelling, with its fields named in the capitals that the wording gives them."""
    fields = iter(re.findall(r"\{\w+\}", wording))
    return re.sub(r"\{\w+\}", lambda _: next(fields), spelling)


def _occurs(wording: str, text: str) -> bool:
    alone = Meaning("facts", (FactKind("", (Wording("", wording),)),))
    return bool(scanner(alone)(text).facts)
