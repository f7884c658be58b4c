"""What stands in each slot over many runs, and whether that says anything new."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from grader.judge.cutting import Cut, Piece, Slot
from grader.judge.tokens import TOKEN, value_of

Filling = dict[int, list[Piece]]
"""What stands in one slot, by the number of the run."""
Counts = tuple[int, ...]
"""How often something is printed in each run."""


def fillings(cuts: Sequence[Cut], *kinds: str, with_prompts: bool = True) -> dict[Slot, Filling]:
    found: defaultdict[Slot, Filling] = defaultdict(dict)
    for run, cut in enumerate(cuts):
        for piece in cut.pieces:
            if piece.kind in kinds and (with_prompts or not piece.in_prompt):
                found[piece.slot].setdefault(run, []).append(piece)
    return dict(found)


def all_of(filling: Filling) -> list[Piece]:
    return [piece for pieces in filling.values() for piece in pieces]


def counts_of(filling: Filling, runs: int) -> Counts:
    return tuple(len(filling.get(run, ())) for run in range(runs))


def is_prompt(filling: Filling) -> bool:
    return all(piece.in_prompt for piece in all_of(filling))


def is_complaint(filling: Filling, cuts: Sequence[Cut]) -> bool:
    return all(cuts[run].is_complaint for run in filling)


def is_constant(filling: Filling) -> bool:
    """Whether the same values stand there each time, in several runs."""
    return len(filling) > 1 and len({frozenset(each.value for each in pieces) for pieces in filling.values()}) == 1


def is_counter(filling: Filling) -> bool:
    """Whether the values count up from 0 or 1, perhaps repeating one or starting again."""
    runs = [[piece.value for piece in pieces] for pieces in filling.values()]
    start = runs[0][0]
    if start not in (0, 1) or any(values[0] != start for values in runs) or all(len(values) < 2 for values in runs):
        return False
    steps = (step for values in runs for step in pairwise(values))
    return all(isinstance(one, int) and other in (start, one, one + 1) for one, other in steps)


def is_echo(filling: Filling, cuts: Sequence[Cut]) -> bool:
    """Whether each value repeats one and the same part of the input. A single one may count from its end.

    The largest of some numbers does not.
    """
    if all(_repeats_last_line(piece, cuts[run]) for run, pieces in filling.items() for piece in pieces):
        return True
    sources: dict[int, set[int]] = {}
    for run, pieces in filling.items():
        places: defaultdict[object, set[int]] = defaultdict(set)
        for at, value in enumerate(cuts[run].screen.given_values):
            places[value] |= {at} if pieces[1:] else {at, at - len(cuts[run].screen.given_values)}
        for number, piece in enumerate(pieces):
            sources[number] = sources.get(number, places[piece.value]) & places[piece.value]
    return all(sources.values())


def says_nothing_new(filling: Filling, cuts: Sequence[Cut]) -> bool:
    return is_constant(filling) or is_counter(filling) or is_echo(filling, cuts)


def _repeats_last_line(piece: Piece, cut: Cut) -> bool:
    tokens = TOKEN.finditer(cut.screen.transcript.typed[piece.turn - 1]) if piece.turn else ()
    return [value_of(token[0], bool(token["number"])) for token in tokens] == [piece.value]
