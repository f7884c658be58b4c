"""Reduces a screen to its results, once both sides have been learned."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from grader.judge.facts import TYPED, Reading
from grader.judge.results.columns import Columns, columns_of
from grader.judge.results.model import Layout
from grader.judge.results.pieces import VALUES, Cutter, Piece, Slot
from grader.judge.results.slots import Cut, all_of, fillings, value_in
from grader.judge.results.vocabulary import Screen
from grader.judge.wordings import Fact
from grader.spec.transcript import Transcript
from grader.spec.values import Case

_FLOAT_ERROR = 3e-7
"""How far a few steps in `float` stray from the same in `double`, as a part of the value."""
_BEYOND_A_FLOAT = 1.5e-6
"""In the sixth decimal, which a bare `%f` shows, a `float` often rounds the other way."""
_SLACK = 1 + 1e-6

Found = tuple[Fact, Piece]
Frames = Mapping[Slot, tuple[str, str]]
"""The marks that always stand before and after the data of a slot, such as quotes."""


@dataclass(frozen=True, eq=False)
class Style:
    """How one side prints its results."""

    cutter: Cutter
    layout: Layout
    says: Mapping[Slot, str]
    frames: Frames
    seen: frozenset[Slot]
    """The phrases and rows that were learned from. Any other is held to be a result."""
    margin: int
    """How many spaces stand to the left of every picture."""
    columns: Columns
    left_out: frozenset[Slot] = frozenset()
    misnamed: frozenset[Slot] = frozenset()
    """The slots that bear the label of another result."""

    def results(self, pieces: Sequence[Piece]) -> list[Found]:
        found: list[Found] = []
        for at, piece in enumerate(pieces):
            if piece.slot in self.left_out:
                continue
            if piece.kind == "typed":
                found.append((Fact(TYPED), piece))
            elif piece.is_value:
                ends_list = at + 1 == len(pieces) or not pieces[at + 1].continues
                found += [(fact, piece) for fact in self._facts_of(piece, ends_list)]
            elif piece.slot in self.says or not (piece.slot in self.seen or piece.in_prompt):
                text = self.says.get(piece.slot, piece.text)
                found.append((Fact("text", self._dedented(text) if piece.kind == "row" else text), piece))
        return found

    def _dedented(self, text: str) -> str:
        return text.removeprefix(" " * self.margin)

    def _facts_of(self, value: Piece, ends_list: bool) -> Iterator[Fact]:
        layout = self.layout
        if value.slot in self.misnamed:
            yield Fact("text", value.slot[1])
        head, tail = self.frames.get(value.slot, (None, None))
        marks = value.before if value.continues else value.before.removeprefix(head or "")
        if head is not None and marks != (" " if value.continues else ""):
            yield Fact("text", marks)
        if value.kind != "number":
            yield Fact("text", value.text if layout.capitals else value.text.casefold())
        elif isinstance(number := value_in(value), str):
            yield Fact("text", number)
        else:
            yield Fact("number", value.text if layout.zeros and "." not in value.text else "", (("value", number),))
        if tail is not None and ends_list and (marks := value.after.rstrip().removesuffix(tail)):
            yield Fact("text", marks)


@dataclass(frozen=True, eq=False)
class Styles:
    model: Style
    student: Style

    def read(self, case: Case, expected: Transcript, actual: Transcript) -> tuple[Reading, Reading]:
        due = self.model.cutter.cut(Screen(case, expected))
        cutter = self.student.cutter
        pair = self.results(due, cutter.cut(cutter.screen(case, actual, data_in(due))))
        one, other = (Reading(tuple(fact for fact, _ in each), tuple(at.line for _, at in each)) for each in pair)
        return one, other

    def results(self, due: Sequence[Piece], printed: Sequence[Piece]) -> tuple[list[Found], list[Found]]:
        expected, actual = self.model.results(due), self.student.results(printed)
        for at, ((fact, piece), (other_fact, other)) in enumerate(zip(expected, actual, strict=False)):
            if fact != other_fact and fact.kind == other_fact.kind == "number" and is_same_number(piece, other):
                actual[at] = (fact, other)
        layout = self.model.layout
        if not (layout.breaks or layout.indents):
            return expected, actual
        return self._with_layout(self.model, expected, expected), self._with_layout(self.student, actual, expected)

    def _with_layout(self, style: Style, found: Sequence[Found], expected: Sequence[Found]) -> list[Found]:
        """The results, with line breaks and indents wherever the model's lists and lines give them meaning."""
        placed = []
        for at, (fact, piece) in enumerate(found):
            due = expected[at][1] if at < len(expected) else None
            is_new_value = piece.is_value and not (at and found[at - 1][1] is piece)
            if due and due.is_value and is_new_value:
                is_in_a_list = at > 0 and expected[at - 1][1].slot == due.slot
                if style.layout.breaks and is_in_a_list and found[at - 1][1].line != piece.line:
                    placed.append((Fact("line"), piece))
                if style.layout.indents and due.opens_line:
                    placed.append((Fact("text", f"column {style.columns.of(piece):g}"), piece))
            placed.append((fact, piece))
        return placed


def data_in(pieces: Sequence[Piece]) -> frozenset[str]:
    return frozenset(piece.text.casefold() for piece in pieces if piece.kind == "data")


def style_of(cutter: Cutter, cuts: Sequence[Cut], layout: Layout, says: Mapping[Slot, str]) -> Style:
    pieces = [piece for cut in cuts for piece in cut.pieces]
    drawn = [piece.text for piece in pieces if piece.kind == "row" and piece.slot in says]
    margin = min((len(text) - len(text.lstrip(" ")) for text in drawn), default=0)
    seen = frozenset(fillings(cuts, "phrase", "row"))
    return Style(
        cutter, layout, says, _frames(cuts, layout), seen, margin, columns_of(pieces if layout.indents else ())
    )


def _frames(cuts: Sequence[Cut], layout: Layout) -> Frames:
    frames = {}
    for slot, filling in fillings(cuts, *VALUES).items() if layout.marks else ():
        pieces = all_of(filling)
        if any(piece.kind == "data" for piece in pieces):
            lasts = [piece for piece, then in zip(pieces, [*pieces[1:], pieces[0]], strict=True) if not then.continues]
            head = os.path.commonprefix([piece.before for piece in pieces if not piece.continues])
            tail = os.path.commonprefix([piece.after.rstrip()[::-1] for piece in lasts])[::-1]
            frames[slot] = (head, tail)
    return frames


def is_same_number(expected: Piece, actual: Piece) -> bool:
    """Whether two decimal numbers differ only in how many digits are shown, or by the error of a `float`."""
    one, other = value_in(expected), value_in(actual)
    if not (isinstance(one, float) and isinstance(other, float) and "." in expected.text and "." in actual.text):
        return False
    fewer, more = sorted(map(_last_digit, (expected.text, actual.text)), reverse=True)
    rounding = (fewer + more) / 2 if fewer != more or fewer <= _BEYOND_A_FLOAT else 0
    return abs(one - other) <= rounding * _SLACK + _FLOAT_ERROR * abs(one)


def _last_digit(text: str) -> float:
    """What the last digit of a decimal number is worth."""
    digits, _, exponent = text.casefold().partition("e")
    return 10.0 ** (int(exponent or 0) - len(digits.partition(".")[2]))
