"""Finds the slots whose values say nothing new: constants, counters and echoes of the input."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from grader.judge.results.pieces import Piece, Slot
from grader.judge.results.vocabulary import TOKEN, Screen
from grader.judge.wordings import to_number

Value = float | str


@dataclass(frozen=True)
class Cut:
    """A screen and its pieces."""

    screen: Screen
    pieces: Sequence[Piece]

    @cached_property
    def given(self) -> list[Value]:
        return [value_of(token[0], bool(token["number"])) for token in self.screen.given_tokens]

    @cached_property
    def values(self) -> set[Value]:
        return {value_in(piece) for piece in self.pieces if piece.is_value}

    @property
    def is_complaint(self) -> bool:
        """The case ends with a status that says that something is amiss."""
        return bool(self.screen.case.exit_status)


Filling = dict[int, list[Piece]]
"""What stands in one slot, by the number of the run."""


def value_of(text: str, is_number: bool) -> Value:
    if not is_number:
        return text.casefold()
    return "nan" if "nan" in text.casefold() else to_number(text.replace(",", ""))


def value_in(piece: Piece) -> Value:
    return value_of(piece.text, piece.kind == "number")


def fillings(cuts: Sequence[Cut], *kinds: str) -> dict[Slot, Filling]:
    found: defaultdict[Slot, Filling] = defaultdict(dict)
    for run, cut in enumerate(cuts):
        for piece in cut.pieces:
            if piece.kind in kinds:
                found[piece.slot].setdefault(run, []).append(piece)
    return dict(found)


def all_of(filling: Filling) -> list[Piece]:
    return [piece for pieces in filling.values() for piece in pieces]


def is_prompt(filling: Filling) -> bool:
    return all(piece.in_prompt for piece in all_of(filling))


def is_complaint(filling: Filling, cuts: Sequence[Cut]) -> bool:
    return all(cuts[run].is_complaint for run in filling)


def is_constant(filling: Filling) -> bool:
    """Whether the same values stand there each time, in several runs."""
    sets = {frozenset(map(value_in, pieces)) for pieces in filling.values()}
    return len(filling) > 1 and len(sets) == 1


def is_counter(filling: Filling) -> bool:
    """Whether the values count up from 0 or 1, perhaps repeating one or starting again."""
    runs = [[value_in(piece) for piece in pieces] for pieces in filling.values()]
    start = runs[0][0]
    if start not in (0, 1) or any(values[0] != start for values in runs) or all(len(values) < 2 for values in runs):
        return False
    steps = (step for values in runs for step in pairwise(values))
    return all(isinstance(one, int) and other in (start, one, one + 1) for one, other in steps)


def is_echo(filling: Filling, cuts: Sequence[Cut]) -> bool:
    """Whether each value repeats one and the same part of the input. The largest of some numbers does not."""
    if all(_repeats_last_line(piece, cuts[run]) for run, pieces in filling.items() for piece in pieces):
        return True
    sources: dict[int, set[int]] = {}
    for run, pieces in filling.items():
        places = defaultdict(set)
        for at, value in enumerate(cuts[run].given):
            places[value].add(at)
        for number, piece in enumerate(pieces):
            here = places[value_in(piece)]
            sources[number] = sources.get(number, here) & here
    return all(sources.values())


def is_known(filling: Filling, cuts: Sequence[Cut], models: Sequence[Cut]) -> bool:
    """Whether each value was given, is the number of those given, or is one that the model prints too."""
    for run, pieces in filling.items():
        given = cuts[run].given
        known = {*given, len(given), len(given) - 1, *models[run].values}
        if any(value_in(piece) not in known for piece in pieces):
            return False
    return True


def _repeats_last_line(piece: Piece, cut: Cut) -> bool:
    typed = cut.screen.transcript.typed
    tokens = list(TOKEN.finditer(typed[piece.turn - 1])) if piece.turn else []
    return [value_of(token[0], bool(token["number"])) for token in tokens] == [value_in(piece)]
