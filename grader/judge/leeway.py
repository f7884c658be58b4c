"""Takes out of a program's output what a case leaves open: the order of some lines, and any text in some places.

Its lines are put into the expected order, and the text that stands in an open place is replaced by that place's
marker. What is left is judged like any other output, so it can still be worded otherwise, or be wrong.
"""

import difflib
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.judge.alignment import aligned
from grader.spec.transcript import Transcript
from grader.spec.values import Terms

_MOST_PAIRS = 40_000
"""Of lines that are not equal, and so must each be held against each."""
_PIECE = r"[^\W\d_]+|\d+(?:\.\d+)?|\s+|."


@dataclass(frozen=True)
class Fitted:
    transcript: Transcript
    origins: tuple[int, ...] = ()
    """For each line of its screen, where that stands on the real one. It is empty if nothing was left open."""

    def origin_of(self, line: int) -> int:
        if not self.origins:
            return line
        return self.origins[line] if line < len(self.origins) else max(self.origins) + 1


class _Line(NamedTuple):
    text: str
    origin: int


def fitted(terms: Terms, expected: Transcript, actual: Transcript) -> Fitted:
    if not (terms.any_order or terms.any_text):
        return Fitted(actual)
    movable = _movable_lines(terms, expected)
    turns: list[list[_Line]] = []
    expected_at = actual_at = 0
    for turn, printed in enumerate(actual.printed):
        lines = [_Line(text, actual_at + at) for at, text in enumerate(printed.split("\n"))]
        actual_at += len(lines)
        if turn < len(expected.printed):
            due = expected.printed[turn].split("\n")
            here = {at for at in range(len(due)) if expected_at + at in movable}
            expected_at += len(due)
            lines = _fitted_turn(terms, due, here, lines, asks=turn < len(expected.typed))
        turns.append(lines)
    texts = tuple("\n".join(line.text for line in lines) for lines in turns)
    return Fitted(Transcript(texts, actual.typed), tuple(line.origin for lines in turns for line in lines))


def _movable_lines(terms: Terms, expected: Transcript) -> range:
    if not terms.any_order:
        return range(0)
    count = expected.screen.removesuffix("\n").count("\n") + 1
    first, last = (number - 1 if number > 0 else count + number for number in terms.any_order)
    return range(first, last + 1)


def _fitted_turn(terms: Terms, due: list[str], movable: set[int], lines: list[_Line], asks: bool) -> list[_Line]:
    ending = []
    if not due[-1]:  # the last newline is no line that could be moved or left open
        due = due[:-1]
        if not lines[-1].text:
            lines, ending = lines[:-1], lines[-1:]
    elif asks:  # and a prompt stays last
        movable = movable - {len(due) - 1}
    if movable:
        lines = _in_expected_order(due, movable, lines)
    if terms.any_text and any(terms.any_text in text for text in due):
        lines = _with_markers(due, lines, terms.any_text)
    return lines + ending


def _in_expected_order(due: Sequence[str], movable: Collection[int], lines: Sequence[_Line]) -> list[_Line]:
    """The lines that stand for movable ones change places among themselves. All others stay."""
    partners = _partners(due, [line.text for line in lines])
    moving = [partners[at] for at in sorted(partners) if at in movable]
    ordered = list(lines)
    for place, at in zip(sorted(moving), moving, strict=True):
        ordered[place] = lines[at]
    return ordered


def _partners(due: Sequence[str], printed: Sequence[str]) -> dict[int, int]:
    """For each expected line, the printed one that is equal to it, or else most like it."""
    places = defaultdict(list)
    for at in reversed(range(len(printed))):
        places[printed[at].rstrip()].append(at)
    partners = {at: places[text.rstrip()].pop() for at, text in enumerate(due) if places[text.rstrip()]}
    lonely = {at: _words(text) for at, text in enumerate(due) if at not in partners}
    free = {at: _words(printed[at]) for left in places.values() for at in left}
    if len(lonely) * len(free) <= _MOST_PAIRS:
        pairs = ((_likeness(lonely[one], free[other]), -one, -other) for one in lonely for other in free)
        for (shared, _), one, other in sorted(pairs, reverse=True):
            if shared and -one not in partners and free.pop(-other, None) is not None:
                partners[-one] = -other
    return partners


def _words(text: str) -> list[str]:
    return [piece for piece in re.findall(_PIECE, text[:300].casefold()) if piece[0].isalnum()]


def _likeness(one: Sequence[str], other: Sequence[str]) -> tuple[int, float]:
    shared = len(set(one) & set(other))
    return shared, difflib.SequenceMatcher(None, one, other).ratio() if shared else 0


def _with_markers(due: Sequence[str], lines: Sequence[_Line], marker: str) -> list[_Line]:
    """A marker with a line to itself stands for any lines, and one inside a line for any text there."""
    texts = [line.text for line in lines]
    marked = []
    origin = lines[0].origin if lines else 0
    for one, other in aligned(due, texts, marker, lambda pattern, text: _fits(pattern, text, marker)):
        if other is not None:
            origin = lines[other].origin
            text = texts[other] if one is None else _with_marker_in_line(due[one], texts[other], marker)
            marked.append(_Line(text, origin))
        elif one is not None and due[one].strip() == marker:
            marked.append(_Line(due[one], origin))
    return marked


def _with_marker_in_line(pattern: str, text: str, marker: str) -> str:
    if marker not in pattern:
        return text
    if _fits(pattern, text, marker):
        return pattern
    # It is worded otherwise as well, so the open place is found by what stands around it.
    due, pieces = (re.findall(f"{re.escape(marker)}|{_PIECE}", each) for each in (pattern, text))
    marked = []
    for one, other in aligned(due, pieces, marker, str.__eq__):
        if other is not None:
            marked.append(pieces[other])
        elif one is not None and due[one] == marker:
            marked.append(marker)
    return "".join(marked)


def _fits(pattern: str, text: str, marker: str) -> bool:
    """Whether a line is the pattern, with any text in the place of each marker."""
    first, *others = pattern.rstrip().split(marker)
    if not others:
        return first == text.rstrip()
    *middle, last = others
    position = len(first)
    for part in middle:
        found = text.find(part, position)
        if found < 0:
            return False
        position = found + len(part)
    return text.startswith(first) and text[position:].rstrip().endswith(last)
