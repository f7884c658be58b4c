"""Finds which of a student's phrases stand for the model's results.

There are two kinds of evidence: a phrase has the model's words, or it comes just when the model's does. With both
it is plainly the same result. With the second alone it is the student's own word for it, and a person should look.
Where the two disagree, and nothing else accounts for it, the model's words have been exchanged.
"""

import difflib
import functools
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, compress

from grader.judge.results import slots
from grader.judge.results.model import RUNS_TO_RULE_OUT_CHANCE, Counts, Model, counts_of
from grader.judge.results.pieces import Slot
from grader.judge.results.slots import Cut, fillings

_TOGETHER = 0.75
"""How well two phrases must coincide. It is less than 1, since a faulty program errs on some inputs."""
_ALIKE_IN_SPELLING = 0.75
_SHORTEST_MISSPELT = 4
_MOST_PHRASES = 200


@dataclass
class Translation:
    says: dict[Slot, str] = field(default_factory=dict)
    """The student's phrases and rows that are results, each with the name of its fact."""
    own_words: dict[str, str] = field(default_factory=dict)
    """The model's results that the student words otherwise, each with those words."""
    guesses: dict[Slot, str] = field(default_factory=dict)
    """Further own words, seen too seldom to be believed."""
    has_exchanged_words: bool = False


@dataclass(frozen=True)
class _Phrase:
    slot: Slot
    counts: Counts
    nearest: str | None
    """The result whose words it has, if one is nearer than all the others."""
    further_slots: tuple[Slot, ...] = ()

    @property
    def text(self) -> str:
        return self.slot[1]

    @property
    def runs(self) -> int:
        return sum(map(bool, self.counts))


def translate(model: Model, models: Sequence[Cut], cuts: Sequence[Cut], counted: Sequence[bool]) -> Translation:
    """`models` are the model's screens for the student's `cuts`, and `counted` says which are of cases."""
    due: dict[str, Counts] = {}
    for slot, filling in fillings(models, "phrase").items():
        if slot in model.says:
            name = model.says[slot]
            due[name] = _added(due.get(name), counts_of(filling, len(cuts)))
    wording = {slot for slot in fillings(model.cuts, "phrase") if slot not in model.says}
    commonest = sorted(fillings(cuts, "phrase").items(), key=lambda each: -len(each[1]))[:_MOST_PHRASES]
    spread = Counter(word for slot, _ in commonest for word in set(slot[1].split()))
    phrases = [
        _Phrase(slot, counts_of(filling, len(cuts)), _nearest(slot[1], tuple(due), spread))
        for slot, filling in commonest
        if not slots.is_prompt(filling) and (slot not in wording or _is_part_of(slot[1], due))
    ]
    translation = Translation(says=_rows(model, cuts))
    _by_words_and_moment(translation, phrases, due)
    _by_moment(translation, phrases, due)
    _by_words(translation, phrases, due, model)
    _by_cases_alone(translation, phrases, due, counted)
    return translation


def misnamed(pairs: Collection[tuple[Slot, Slot]]) -> frozenset[Slot]:
    """Of pairs of the model's slot and the student's for one result, the student's whose labels are exchanged."""
    found = set()
    for (due, own), (other_due, other_own) in combinations(pairs, 2):
        label, other_label = _label(due) - _label(other_due), _label(other_due) - _label(due)
        has_the_others = _label(own) & other_label and _label(other_own) & label
        if has_the_others and not (_label(own) & label or _label(other_own) & other_label):
            found |= {own, other_own}
    return frozenset(found)


def _label(slot: Slot) -> set[str]:
    """The words before a value, or else those after it."""
    return {word for word in (slot[1] or slot[2]).split() if word.isalpha() and len(word) > 1}


def _is_part_of(text: str, due: Mapping[str, Counts]) -> bool:
    return any(f" {text} " in f" {name} " for name in due)


def _rows(model: Model, cuts: Sequence[Cut]) -> dict[Slot, str]:
    """If the model draws, every row counts, apart from a fixed one of other symbols."""
    symbols = set("".join(slot[1] for slot in model.says if slot[0] == "row"))
    return {
        slot: slot[1]
        for slot, filling in fillings(cuts, "row").items()
        if symbols and (set(slot[1].strip()) <= symbols or len(set(counts_of(filling, len(cuts)))) > 1)
    }


def _by_words_and_moment(translation: Translation, phrases: Sequence[_Phrase], due: Mapping[str, Counts]) -> None:
    for name, counts in due.items():
        # One phrase has several slots if values stand now on one side of it and now on the other.
        alike = [each for each in phrases if each.text == name]
        together = tuple(map(sum, zip(*(each.counts for each in alike), strict=True)))
        if len(alike) > 1 and _coincidence(together, counts) >= _TOGETHER:
            translation.says.update({each.slot: name for each in alike})
            continue
        fitting = [each for each in phrases if each.nearest == name and _coincidence(each.counts, counts) >= _TOGETHER]
        if fitting:
            best = max(fitting, key=lambda each: (_coincidence(each.counts, counts), _nearness(each.text, name)))
            translation.says[best.slot] = name
            if best.runs == 1 and not set(name.split()) <= _respelt(best.text, name):
                translation.own_words[name] = best.text


def _by_moment(translation: Translation, phrases: Sequence[_Phrase], due: Mapping[str, Counts]) -> None:
    partners = {}
    for name, counts in due.items():
        unsaid = [each for each in phrases if each.slot not in translation.says]
        free = [each for each in (*unsaid, *_joined(unsaid)) if len(set(each.counts)) > 1]
        best = max(free, key=lambda each: (_coincidence(each.counts, counts), len(each.text)), default=None)
        is_said = name in translation.says.values() or any(each.text == name for each in phrases)
        if best and not is_said and _coincidence(best.counts, counts) >= _TOGETHER:
            partners[name] = best
    closest_first = sorted(partners, key=lambda name: -_coincidence(partners[name].counts, due[name]))
    for name in closest_first:
        phrase = partners[name]
        rival = partners.get(phrase.nearest or "")
        has_telling_word = any(_tells_apart(word, phrase.nearest or "", due) for word in phrase.text.split())
        is_the_only_for_another = has_telling_word and not rival and phrase.nearest not in translation.says.values()
        if phrase.nearest and rival and _nearness(rival.text, phrase.nearest) < _nearness(phrase.text, phrase.nearest):
            translation.says[phrase.slot] = phrase.nearest
            translation.has_exchanged_words = True
        elif (
            phrase.text in due
            or phrase.slot in translation.says
            or (is_the_only_for_another and phrase.nearest != name)
        ):
            continue
        elif phrase.runs >= RUNS_TO_RULE_OUT_CHANCE and not _is_another_letter(name, translation):
            translation.says.update(dict.fromkeys((phrase.slot, *phrase.further_slots), name))
            translation.own_words[name] = phrase.text
        else:
            translation.guesses[phrase.slot] = name


def _joined(phrases: Sequence[_Phrase]) -> Iterator[_Phrase]:
    """Each text that has several slots, as one phrase. `Items:` has two if its list may be empty."""
    for text in dict.fromkeys(each.text for each in phrases):
        first, *others = (each for each in phrases if each.text == text)
        if others:
            counts = functools.reduce(_added, (each.counts for each in others), first.counts)
            yield replace(first, counts=counts, further_slots=tuple(each.slot for each in others))


def _is_another_letter(name: str, translation: Translation) -> bool:
    """A program that gives the model's other letters, as of a grade, has no word of its own for this one."""
    said_alike = set(translation.says.values()) - translation.own_words.keys()
    return len(name) == 1 and any(len(other) == 1 for other in said_alike)


def _by_words(translation: Translation, phrases: Sequence[_Phrase], due: Mapping[str, Counts], model: Model) -> None:
    """What is left counts if it has a result's words, unless it is a heading or only repeats that result."""
    said = {name: [each.counts for each in phrases if translation.says.get(each.slot) == name] for name in due}
    for phrase in phrases:
        name = phrase.nearest
        if name is None or phrase.slot in translation.says or phrase.slot in translation.guesses:
            continue
        with_it = sum(bool(count and due_count) for count, due_count in zip(phrase.counts, due[name], strict=True))
        repeats = due[name] in said[name] and with_it == phrase.runs
        is_everywhere = all(phrase.counts)
        goes_with_another = any(phrase.counts == counts for other, counts in due.items() if other != name)
        is_exact = phrase.slot in model.says or (phrase.text == name and not is_everywhere)
        # A faulty program may give a result far too often. With no other phrase for it, this is still that result.
        is_with_it = with_it >= phrase.runs / 2 or (not said[name] and with_it == sum(map(bool, due[name])) > 0)
        if not repeats and (is_exact or (not is_everywhere and not goes_with_another and is_with_it)):
            translation.says[phrase.slot] = name


def _by_cases_alone(
    translation: Translation, phrases: Sequence[_Phrase], due: Mapping[str, Counts], counted: Sequence[bool]
) -> None:
    """A sample may break a promise of the handout. So a result that the samples leave unsaid is sought in the cases."""
    for name, counts in due.items():
        in_cases = tuple(compress(counts, counted))
        if name in (*translation.says.values(), *translation.guesses.values()) or not any(in_cases):
            continue
        free = [each for each in phrases if each.slot not in translation.says and each.text not in due]
        fitting = [
            each for each in free if tuple(compress(each.counts, counted)) == in_cases and len(set(in_cases)) > 1
        ]
        best = max(fitting, key=lambda each: (each.nearest == name, len(each.text)), default=None)
        if best and set(name.split()) <= _respelt(best.text, name) and best.nearest == name:
            translation.says[best.slot] = name
        elif best and best.nearest in (name, None, *translation.says.values()):
            translation.guesses[best.slot] = name


def _added(one: Counts | None, other: Counts) -> Counts:
    return other if one is None else tuple(map(sum, zip(one, other, strict=True)))


def _coincidence(one: Counts, other: Counts) -> float:
    """From 0 if two phrases never come in one run, to 1 if they always come equally often."""
    return 2 * sum(map(min, one, other)) / (sum(one) + sum(other))


def _nearest(text: str, names: tuple[str, ...], spread: Counter[str]) -> str | None:
    """`spread` says how many of the student's phrases have each word. In `a grade of B`, the rarer word tells."""

    def rank(name: str) -> tuple[int, float, int]:
        shared = set(text.split()) & set(name.split())
        telling = [word for word in shared if spread[word] == 1 and _tells_apart(word, name, names)]
        return len(telling), _nearness(text, name), -sum(spread[word] for word in shared)

    best, *others = sorted(names, key=rank, reverse=True) or [""]
    is_tied = bool(others) and rank(others[0]) == rank(best)
    return best if best and _nearness(text, best) and not is_tied else None


def _tells_apart(word: str, name: str, names: Iterable[str]) -> bool:
    """Whether a word of some weight belongs to this result alone."""
    return len(word) >= _SHORTEST_MISSPELT and [each for each in names if word in each.split()] == [name]


@functools.lru_cache(maxsize=4096)
def _nearness(text: str, name: str) -> float:
    """From 0 if two phrases share no word, to 1 if they are the same. A word that is moved or misspelt counts less."""
    words, wanted = text.split()[:30], name.split()[:30]
    respelt = [_respelling(word, wanted) for word in words]
    in_order = difflib.SequenceMatcher(None, respelt, wanted)
    return (in_order.ratio() + in_order.quick_ratio()) / 2 * (1 if respelt == words else 0.9)


def _respelt(text: str, name: str) -> set[str]:
    return {_respelling(word, name.split()) for word in text.split()}


def _respelling(word: str, wanted: Sequence[str]) -> str:
    if word in wanted or len(word) < _SHORTEST_MISSPELT:
        return word
    return next(iter(difflib.get_close_matches(word[:40], wanted, 1, _ALIKE_IN_SPELLING)), word)
