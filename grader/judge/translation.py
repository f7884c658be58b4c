"""Finds which of a student's phrases stand for the model's results: by their words, or else by their moments."""

from collections.abc import Sequence

from grader.judge.cutting import Cut, Slot, stems_of
from grader.judge.model import NEGATIONS, Model
from grader.judge.slots import Counts, counts_of, fillings
from grader.judge.tokens import TOKEN, Screen
from grader.judge.typos import is_spelling_of
from grader.judge.wordings import plain

_TOGETHER = 0.6
"""How well two phrases must coincide. It is less than 1, since a faulty program errs on some inputs."""
_MOST_PHRASES = 200


def misspellings_in(screens: Sequence[Screen], model: Model) -> dict[str, str]:
    """The model's word for each that only misspells it. A program that has both spellings means two things."""
    tokens = {token[0] for screen in screens for token in TOKEN.finditer(plain(screen.transcript.screen))}
    words = sorted({stem for token in tokens if token.isalpha() for stem in stems_of(token)})
    lacking = sorted(model.words.difference(words))
    strangers = [word for word in words if word not in model.words][:_MOST_PHRASES]
    near = {word: [each for each in lacking if is_spelling_of(each, word)] for word in strangers}
    return {word: meant[0] for word, meant in near.items() if len(meant) == 1}


def translate(model: Model, models: Sequence[Cut], cuts: Sequence[Cut], counted: Sequence[bool]) -> dict[Slot, str]:
    """`models` are the model's screens for the student's `cuts`, and `counted` says which are of cases."""
    names = sorted(slot[1] for slot in model.says if slot[0] == "phrase")
    due = _counts(models)
    own = dict(sorted(_counts(cuts).items(), key=lambda each: -sum(each[1]))[:_MOST_PHRASES])
    says = {text: text for text in names}
    for text, counts in own.items():
        is_wording = text in due and text not in says
        if not (is_wording or text in says) and len(set(counts)) > 1 and (meant := meant_by(text, names)):
            says[text] = meant
    unsaid = [name for name in names if name in due and not any(says.get(text) == name for text in own)]
    pairs = (
        (_together(own[text], due[name], counted), len(text), text, name)
        for text in own.keys() - says.keys()
        for name in unsaid
        if len(set(own[text])) > 1 or (len(set(due[name])) == 1 and not model.is_to_the_letter)
        if text not in due and len(text + name) > 2
    )
    for coincidence, _, text, name in sorted(pairs, reverse=True):
        if coincidence >= _TOGETHER and name in unsaid and text not in says:
            says[text] = name
            unsaid.remove(name)
    return _rows(model, cuts) | {("phrase", text): name for text, name in says.items()}


def meant_by(text: str, names: Sequence[str]) -> str | None:
    """The longest of the model's phrases that this one has all the words of, if it negates no more than that does."""
    words = set(text.split())
    within = [name for name in names if words >= set(name.split()) and not (words - set(name.split())) & NEGATIONS]
    longest = max(within, key=len, default="")
    return longest if longest and all(set(each.split()) <= set(longest.split()) for each in within) else None


def _counts(cuts: Sequence[Cut]) -> dict[str, Counts]:
    phrases = fillings(cuts, "phrase", with_prompts=False)
    return {slot[1]: counts_of(each, len(cuts)) for slot, each in phrases.items() if slot == ("phrase", slot[1])}


def _together(own: Counts, due: Counts, counted: Sequence[bool]) -> float:
    """A sample may break a promise of the handout, so it is enough if two phrases coincide in the cases."""
    own_in_cases, due_in_cases = (tuple(map(int.__mul__, each, counted)) for each in (own, due))
    in_all = _coincidence(own, due)
    return max(in_all, (1 + in_all / 10) * (own_in_cases == due_in_cases and any(due_in_cases)))


def _coincidence(one: Counts, other: Counts) -> float:
    """From 0 if two phrases never come in one run, to 1 if they always come equally often."""
    return 2 * sum(map(min, one, other)) / (sum(one) + sum(other))


def _rows(model: Model, cuts: Sequence[Cut]) -> dict[Slot, str]:
    """If the model draws, every row counts, apart from a fixed one of other symbols."""
    symbols = set("".join(slot[1] for slot in model.says if slot[0] == "row"))
    return {
        slot: slot[1]
        for slot, filling in fillings(cuts, "row").items()
        if symbols and (set(slot[1].strip()) <= symbols or len(set(counts_of(filling, len(cuts)))) > 1)
    }
