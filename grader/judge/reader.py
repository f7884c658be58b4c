"""Reads one run of a student's in the light of all that was learned, and says how far that can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.judge.cutting import Cut, Cutter, Slot
from grader.judge.facts import Reading
from grader.judge.guess import Guess
from grader.judge.model import Model, exchanged
from grader.judge.sides import Result, Side, Sides
from grader.judge.sureness import Pairing, is_plainly_wrong, phrases_in_doubt, phrases_of_guess
from grader.judge.tokens import Screen, with_lists_apart
from grader.judge.wordings import Fact
from grader.phrases import Phrase
from grader.spec.transcript import Transcript
from grader.spec.values import Case, Meaning


@dataclass(frozen=True)
class Comparison:
    """Two texts, each reduced to its results."""

    expected: Reading
    actual: Reading
    phrases: tuple[Phrase, ...] = ()
    """If the results agree: the wordings that a person must confirm."""
    is_plain: bool = True
    """If they do not: the text cannot have been misread."""


@dataclass(frozen=True, eq=False)
class Reader:
    model: Model
    sides: Sides
    harmless: frozenset[Slot] = frozenset()
    """The student's values that say nothing new, and the phrases that every run has."""
    guess: Guess | None = None
    """For runs whose results do not agree in order."""
    follows_guess: bool = False
    """If not, a run that the guess takes for right is wrong, and a person is asked."""

    def compare(self, case: Case, expected: Transcript, actual: Transcript) -> Comparison:
        sides = self.sides
        expected, actual = with_lists_apart(expected, actual), with_lists_apart(actual, expected)
        due = sides.model.cutter.cut(Screen(case, expected))
        printed = sides.student.cutter.cut(Screen(case, actual, data_in(due)))
        one, other = self._results(due, printed)
        if sides.model.says is None:  # taken to the letter, a text is only misread where a prompt begins
            at, asking = sides.agreed(one, other), {piece.line for piece in due.pieces if piece.kind == "typed"}
            is_before_a_prompt = any(piece.kind != "typed" and piece.line in asking for _, piece in one[at : at + 1])
            return Comparison(_reading(one), _reading(other), is_plain=not is_before_a_prompt)
        agreed = sides.agreed(one, other)
        pairing = Pairing(self.model, sides, self.harmless, due, printed, one, other)
        if agreed == len(one) == len(other):
            return Comparison(_reading(one), _reading(other), tuple(phrases_in_doubt(pairing)))
        pairs = self.guess.pairs(due, printed) if self.guess else None
        if pairs is not None and self.follows_guess:
            guessed = replace(pairing, expected=[each for each, _ in pairs], actual=[own for _, own in pairs])
            return Comparison(_reading(one), _reading(one), tuple(phrases_of_guess(guessed)))
        return Comparison(_reading(one), _reading(other), is_plain=pairs is None and is_plainly_wrong(pairing, agreed))

    def agrees(self, due: Cut, printed: Cut) -> bool:
        one, other = self._results(due, printed)
        return self.sides.agreed(one, other) == len(one) == len(other)

    def _results(self, due: Cut, printed: Cut) -> tuple[list[Result], list[Result]]:
        """Values that bear each other's labels are not the ones that are due."""
        one, other = self.sides.results(due, printed)
        labels = exchanged((each.piece, own.piece) for each, own in zip(one, other, strict=False))
        return one, [
            Result(Fact("label", labels[own]), own) if own in labels else Result(fact, own) for fact, own in other
        ]


def to_the_letter(meaning: Meaning) -> Reader:
    """For where nothing has been learned: every word and number counts, but for those of prompts."""
    side = Side(Cutter(), has_only_numbers=meaning.mode == "numbers")
    return Reader(Model(side.cutter, ()), Sides(side, side, meaning.tolerance))


def data_in(cut: Cut) -> frozenset[str]:
    return frozenset(piece.text.casefold() for piece in cut.pieces if piece.kind == "data")


def _reading(results: Sequence[Result]) -> Reading:
    return Reading(tuple(each.fact for each in results), tuple(each.piece.line for each in results))
