"""Measures an indent in the columns of a program's own grid, so that wider cells or tabs are only a matter of form."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from grader.judge.results.pieces import Piece


@dataclass(frozen=True)
class Columns:
    is_flush_right: bool = False
    margin: int = 0
    width: int = 1

    def of(self, value: Piece) -> float:
        return (_edge(value, self.is_flush_right) - self.margin) / self.width


def columns_of(pieces: Sequence[Piece]) -> Columns:
    """Values are taken to be flush with whichever edge makes the cells of a row more even."""
    neighbours = [(one, other) for one, other in pairwise(pieces) if other.continues and other.column > one.column]
    firsts = [piece for piece in pieces if piece.opens_line and piece.is_value]

    def widths(is_flush_right: bool) -> Counter[int]:
        return Counter(_edge(other, is_flush_right) - _edge(one, is_flush_right) for one, other in neighbours)

    def edges(is_flush_right: bool) -> set[int]:
        return {_edge(piece, is_flush_right) for piece in firsts}

    is_flush_right = min((False, True), key=lambda side: (len(widths(side)), len(edges(side))))
    return Columns(is_flush_right, min(edges(is_flush_right), default=0), _commonest(widths(is_flush_right).elements()))


def _edge(value: Piece, is_flush_right: bool) -> int:
    return value.column + len(value.text) * is_flush_right


def _commonest(widths: Iterable[int]) -> int:
    return next((width for width, _ in Counter(widths).most_common(1) if width > 0), 1)
