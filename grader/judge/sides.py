"""Reduces the pieces of either side to its results, and holds the two against each other."""

import functools
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from grader.judge.cutting import VALUES, Cut, Cutter, Piece, Slot
from grader.judge.facts import TYPED, agreement
from grader.judge.model import Layout, Model
from grader.judge.slots import all_of, fillings
from grader.judge.tokens import is_rounding_of
from grader.judge.wordings import Fact

_WIDTH_ON_A_CLOCK = 2


class Result(NamedTuple):
    fact: Fact
    piece: Piece


def is_only_rounded(due: Result, own: Result) -> bool:
    return due.fact.kind == own.fact.kind == "number" and is_rounding_of(due.piece.text, own.piece.text)


class Columns(NamedTuple):
    """Measures an indent in a program's own cells, so that their width is a matter of form."""

    is_flush_right: bool = False
    margin: int = 0
    width: int = 1

    def of(self, value: Piece) -> float:
        return (value.column + len(value.text) * self.is_flush_right - self.margin) / self.width


def _columns_of(cuts: Sequence[Cut]) -> Columns:
    """Values are taken to be flush with whichever edge makes the cells of a row more even."""
    pieces = [piece for cut in cuts for piece in cut.pieces]
    neighbours = [(one, other) for one, other in pairwise(pieces) if other.continues and other.column > one.column]
    ways = []
    for edge in (Columns(False), Columns(True)):
        widths = Counter(round(edge.of(other) - edge.of(one)) for one, other in neighbours)
        firsts = {round(edge.of(piece)) for piece in pieces if piece.opens_line}
        width = next((each for each, _ in widths.most_common(1) if each > 0), 1)
        ways.append((len(widths), len(firsts), Columns(edge.is_flush_right, min(firsts, default=0), width)))
    return min(ways)[2]


@dataclass(frozen=True, eq=False)
class Side:
    """How the model prints its results, or how a student does."""

    cutter: Cutter
    layout: Layout = Layout()
    says: Mapping[Slot, str] | None = None
    """The phrases and rows that are results, each with the model's name for it. With None, every word is one."""
    seen: frozenset[Slot] = frozenset()
    """The rows that were learned from. Any other is held to be a result."""
    frames: Mapping[Slot, str] = field(default_factory=dict)
    """The marks that always follow the running text of a slot, such as a quote."""
    margin: int = 0
    """How many spaces stand to the left of every picture."""
    columns: Columns = Columns()
    left_out: frozenset[Slot] = frozenset()
    labels: frozenset[str] = frozenset()
    """The names of the results in words that stand beside values."""
    has_only_numbers: bool = False

    def results(self, cut: Cut) -> list[Result]:
        kept = [piece for piece in cut.pieces if piece.slot not in self.left_out]
        if self.labels:  # one may stand before its value or after it
            kept.sort(key=lambda piece: (piece.line, (self.says or {}).get(piece.slot) not in self.labels))
        ends_list = [not piece.continues for piece in kept[1:]] + [True]
        pairs = zip(kept, ends_list, strict=False)
        return [Result(fact, piece) for piece, is_last in pairs for fact in self._facts_of(piece, is_last, cut)]

    def _facts_of(self, piece: Piece, ends_list: bool, cut: Cut) -> Iterator[Fact]:
        if piece.kind == "typed":
            yield Fact(TYPED)
        elif piece.is_value and (piece.kind == "number" or not self.has_only_numbers):
            is_text = piece.slot in self.frames
            if (
                is_text
                and piece.continues
                and not (piece.before == " " or (self.layout.pads and piece.before.isspace()))
                and cut.screen.given_spellings >= {*piece.before} - {" "}
            ):
                yield Fact("text", piece.before)
            yield self._fact_of_value(piece, cut)
            tail = piece.after.rstrip().removesuffix(self.frames.get(piece.slot, ""))
            if is_text and ends_list and tail and cut.screen.given_spellings >= set(tail.strip()):
                yield Fact("text", tail)
        elif piece.in_prompt or self.has_only_numbers:
            return
        elif self.says is None:
            yield from (Fact("text", word) for word in piece.words)
        elif piece.kind == "row" and self.says and (piece.slot in self.says or piece.slot not in self.seen):
            yield Fact("text", piece.text.removeprefix(" " * self.margin))
        elif piece.slot in self.says:
            yield Fact("text", self.says[piece.slot])

    def _fact_of_value(self, piece: Piece, cut: Cut) -> Fact:
        if isinstance(piece.value, str):
            return Fact("text", piece.text if self.layout.capitals and piece.kind == "data" else piece.value)
        is_padded = piece.text.startswith("0") and piece.text.isdigit() and len(piece.text) > _WIDTH_ON_A_CLOCK
        is_copied = self.layout.zeros and is_padded and piece.text in cut.screen.given_spellings
        return Fact("number", piece.text if is_copied else "", (("value", piece.value),))


def side_of(cutter: Cutter, cuts: Sequence[Cut], model: Model, says: Mapping[Slot, str]) -> Side:
    layout = model.layout
    drawn = [slot[1] for slot in says if slot[0] == "row"]
    margin = min((len(text) - len(text.lstrip(" ")) for text in drawn), default=0)
    frames = {}
    for slot, filling in fillings(cuts, *VALUES).items() if layout.marks else ():
        pieces = all_of(filling)
        if any(piece.kind == "data" for piece in pieces):
            lasts = [piece for piece, then in zip(pieces, [*pieces[1:], pieces[0]], strict=True) if not then.continues]
            frames[slot] = os.path.commonprefix([piece.after.rstrip()[::-1] for piece in lasts])[::-1]
    return Side(
        cutter,
        layout,
        says,
        frozenset(fillings(cuts, "row")),
        frames,
        margin,
        _columns_of(cuts if layout.indents else ()),
        labels=frozenset(slot[1] for slot in model.labels),
    )


@functools.lru_cache(maxsize=16)
def side_of_model(model: Model) -> Side:
    return side_of(model.cutter, model.cuts, model, {slot: slot[1] for slot in model.says})


@dataclass(frozen=True)
class Sides:
    model: Side
    student: Side
    tolerance: float = 0

    def results(self, due: Cut, printed: Cut) -> tuple[list[Result], list[Result]]:
        """Those of both. Where a number is only rounded otherwise, the student's has the model's fact."""
        expected, actual = self.model.results(due), self.student.results(printed)
        for at, (one, other) in enumerate(zip(expected, actual, strict=False)) if self.model.says is not None else ():
            if one.fact != other.fact and is_only_rounded(one, other):
                actual[at] = Result(one.fact, other.piece)
        layout = self.model.layout
        if layout.breaks or layout.indents:
            return _with_layout(expected, expected, self.model), _with_layout(actual, expected, self.student)
        return expected, actual

    def agreed(self, expected: Sequence[Result], actual: Sequence[Result]) -> int:
        return agreement([each.fact for each in expected], [each.fact for each in actual], self.tolerance)


def _with_layout(found: Sequence[Result], expected: Sequence[Result], side: Side) -> list[Result]:
    """The results, with line breaks and indents wherever the model's lists give them meaning."""
    placed = []
    for at, result in enumerate(found):
        due, piece = expected[at].piece if at < len(expected) else None, result.piece
        if due and due.is_value and not (at and found[at - 1].piece is piece):
            is_in_a_list = at > 0 and expected[at - 1].piece.slot == due.slot
            if side.layout.breaks and is_in_a_list and found[at - 1].piece.line != piece.line:
                placed.append(Result(Fact("line"), piece))
            if side.layout.indents and due.opens_line:
                placed.append(Result(Fact("indent", f"{side.columns.of(piece):g}"), piece))
        placed.append(result)
    return placed
