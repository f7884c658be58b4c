"""Finds the words of a program's own that stand for a labelled fact, as `Cha-ching!` may for `passed`.

Output is cut into *places*, where one such fact can stand: after each fact that it must follow, or else in each turn.
The program's places are paired with the expected ones for as long as both keep in step. A phrase stands for a label if

- it is in every place where that label is due and no known wording was printed,
- it is nowhere else, and in too many places for that to be chance, and
- it does not borrow the words that the spec has for another label.

That shows that the program tells the cases apart. Whether its words mean the right thing, only a person can say.
"""

import functools
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.judge.compare import Trial
from grader.judge.typos import is_spelling_of
from grader.judge.wordings import Fact, fields_of, plain, scanner
from grader.spec.transcript import Transcript
from grader.spec.values import FactKind, Meaning, Wording
from grader.text import WORD

_LEAST_INPUTS = 2
_LEAST_ODDS = 100
"""Words that are strewn at random hit just the right places at most once in so many times."""
_MOST_CHARACTERS = 300

_PHRASE = re.compile(r"([^\d.,:;!?]+)(\??)")


@dataclass(frozen=True)
class _Place:
    anchor: Fact | None
    """The fact that it follows. The start of a turn follows none."""
    labels: frozenset[str]
    """Those that it states in a known wording."""
    phrases: tuple[str, ...]
    """Its other text."""


@dataclass(frozen=True)
class _Paired:
    """A place in the program's output, and the label that is due there, if any."""

    trial_number: int
    due: str | None
    place: _Place


def own_wordings(kind: FactKind, meaning: Meaning, trials: Sequence[Trial]) -> list[Wording]:
    """At most one wording for each of a fact's labels. `meaning` holds what has been learned so far."""
    labels = list(dict.fromkeys(wording.label for wording in kind.wordings))
    if len(labels) < 2 or any(fields_of(wording.text) for wording in kind.wordings):
        return []
    paired = [each for number, trial in enumerate(trials) for each in _paired(number, trial, kind, meaning)]
    phrases = {label: _phrase_for(label, kind, paired) for label in labels}
    return [Wording(label, phrase) for label, phrase in phrases.items() if phrase]


def usual_wording(kind: FactKind, label: str) -> str:
    """The first that the spec gives for a label."""
    return next(wording.text for wording in kind.wordings if wording.label == label)


def _phrase_for(label: str, kind: FactKind, paired: Sequence[_Paired]) -> str | None:
    unstated = [each for each in paired if each.due == label and not each.place.labels]
    others = [each for each in paired if each.due not in (label, None)]
    if len({each.trial_number for each in unstated}) < _LEAST_INPUTS:
        return None
    if math.comb(len(unstated) + len(others), len(unstated)) < _LEAST_ODDS:
        return None
    elsewhere = {
        phrase for each in paired if each.due != label or each.place.labels - {label} for phrase in each.place.phrases
    }
    always = set.intersection(*(set(each.place.phrases) for each in unstated))
    fitting = [phrase for phrase in unstated[0].place.phrases if phrase in always - elsewhere]
    if any(_borrows(phrase, label, kind) for phrase in fitting):
        return None
    return max(fitting, key=len, default=None)


def _borrows(phrase: str, label: str, kind: FactKind) -> bool:
    """Whether a phrase has a word that sets another label apart, and none that sets its own apart."""
    words_of = {each.label: set(WORD.findall(usual_wording(kind, each.label).lower())) for each in kind.wordings}
    uses = Counter(word for words in words_of.values() for word in words)
    named = {
        each
        for each, words in words_of.items()
        if any(uses[word] == 1 and is_spelling_of(word, printed) for word in words for printed in phrase.split())
    }
    return bool(named) and label not in named


def _paired(number: int, trial: Trial, kind: FactKind, meaning: Meaning) -> Iterator[_Paired]:
    expected_places = _places(trial.expected, kind, trial.standard.meaning)
    actual_places = _places(trial.recording.transcript, kind, meaning)
    for expected, actual in zip(expected_places, actual_places, strict=False):
        if expected.anchor != actual.anchor:
            return
        can_be_due = len(expected.labels) == 1 and (expected.anchor is not None or kind.after is None)
        yield _Paired(number, min(expected.labels) if can_be_due else None, actual)


def _places(transcript: Transcript, kind: FactKind, meaning: Meaning) -> Iterator[_Place]:
    scan = scanner(meaning)
    for printed in transcript.printed:
        anchor: Fact | None = None
        labels: set[str] = set()
        phrases: list[str] = []
        for line in printed.split("\n"):
            if meaning.ignored and re.match(meaning.ignored, plain(line)):
                continue
            facts, gaps = scan(line)
            # The text before a fact is part of how that fact is put, so only a line's last gap is free.
            for fact in facts:
                if fact.kind == kind.after:
                    yield _Place(anchor, frozenset(labels), tuple(phrases))
                    anchor, labels, phrases = fact, set(), []
                elif fact.kind == kind.name:
                    labels.add(fact.label)
            phrases += _phrases(gaps[-1])
        yield _Place(anchor, frozenset(labels), tuple(phrases))


@functools.lru_cache(maxsize=2048)
def _phrases(text: str) -> tuple[str, ...]:
    """The runs of words between punctuation and numbers, in lower case. A question states nothing."""
    statements = (run for run, question_mark in _PHRASE.findall(text[:_MOST_CHARACTERS]) if not question_mark)
    return tuple(" ".join(words).lower() for words in map(WORD.findall, statements) if words)
