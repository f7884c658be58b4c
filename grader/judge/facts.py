"""Reduces a transcript to the facts that a spec declares, and the lines typed, in order.

Two transcripts mean the same if they reduce to the same facts. A transcript is read turn by turn, a turn being all that
is printed between two typed lines. Each typed line is a fact too, so input that is read at the wrong moment differs
in meaning.

wordings.py finds the facts in each line. A fact with `after` is a *follower*, and the fact that it must follow is its
*anchor*. A follower's words also turn up in banners, tallies and prompts. So all its *mentions* after one anchor are
gathered, up to the next anchor or the end of the turn, and only those that state it are kept.
"""

import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.judge.cutting import last_written_line
from grader.judge.wordings import NUMBER, Fact, Scan, plain, scanner
from grader.spec.transcript import Transcript
from grader.spec.values import Meaning

TYPED = "(typed)"
"""The kind of the fact that a line was read."""

_NUMBERS = re.compile(f"({NUMBER})")
_WORDLIKE = re.compile(r"[^\W_]")
_ROUNDING_SLACK = 1 + 1e-9
"""In floating point, 1.01 - 1.00 is a little more than 0.01."""

_Position = tuple[int, int]
"""A declared fact's line within a turn, and its place among that line's facts."""


@dataclass(frozen=True)
class Reading:
    """What a transcript means, and where it says so."""

    facts: tuple[Fact, ...]
    lines: tuple[int, ...]
    """The screen line of each fact, from 0."""


@functools.lru_cache(maxsize=256)
def declared_facts(meaning: Meaning, transcript: Transcript) -> Reading:
    scan = scanner(meaning)
    anchors = {kind.name: kind.after for kind in meaning.kinds if kind.after}
    facts, screen_lines = [], []
    first_line = 0
    for turn, printed in enumerate(transcript.printed):
        asks = turn < len(transcript.typed)
        lines = printed.split("\n")
        if meaning.ignored:
            lines = ["" if re.match(meaning.ignored, plain(line)) else line for line in lines]
        found = _facts_of_turn([scan(line) for line in lines], anchors, last_written_line(lines) if asks else None)
        if asks:
            found.append((len(lines) - 1, Fact(TYPED)))

        for line, fact in found:
            facts.append(fact)
            screen_lines.append(first_line + line)
        first_line += len(lines)
    return Reading(tuple(facts), tuple(screen_lines))


def agreement(expected: Sequence[Fact], actual: Sequence[Fact], tolerance: float = 0) -> int:
    """How many facts agree before the first that does not."""
    for at, (expected_fact, actual_fact) in enumerate(zip(expected, actual, strict=False)):
        if expected_fact != actual_fact and not _is_close(expected_fact, actual_fact, tolerance):
            return at
    return min(len(expected), len(actual))


def is_within(expected: float, actual: float, tolerance: float) -> bool:
    """Whether a number is off by no more than the tolerance."""
    return abs(expected - actual) <= tolerance * _ROUNDING_SLACK


def split_at_numbers(line: str) -> tuple[list[str], list[str]]:
    """The texts around a line's numbers, and the numbers as they are written. There is one text more than numbers."""
    parts = _NUMBERS.split(line)
    return parts[::2], parts[1::2]


def _is_close(expected: Fact, actual: Fact, tolerance: float) -> bool:
    """Whether two facts differ only within a tolerance. What is expected as a whole number, like a count, has none."""
    if not tolerance:
        return False
    if (expected.kind, expected.label, len(expected.values)) != (actual.kind, actual.label, len(actual.values)):
        return False
    for (_, expected_value), (_, actual_value) in zip(expected.values, actual.values, strict=True):
        is_tolerated = isinstance(expected_value, float) and is_within(expected_value, actual_value, tolerance)
        if expected_value != actual_value and not is_tolerated:
            return False
    return True


class _Mention(NamedTuple):
    """A follower's words, found somewhere after its anchor."""

    position: _Position
    fact: Fact
    beside_anchor: bool
    """It stands on its anchor's line."""
    alone: bool
    """Nothing but facts stands on its line, or on the rest of its anchor's line."""


def _facts_of_turn(scans: list[Scan], anchors: Mapping[str, str], prompt_line: int | None) -> list[tuple[int, Fact]]:
    """The declared facts that one turn states, from the scans of its lines. `anchors` names each follower's anchor."""
    stated: list[tuple[_Position, Fact]] = []
    groups: list[list[_Mention]] = []
    # For each kind of follower: where its anchor last stood, and its mentions since.
    open_groups: dict[str, tuple[_Position, list[_Mention]]] = {}
    for line, scan in enumerate(scans):
        for at, fact in enumerate(scan.facts):
            position = (line, at)
            if fact.kind not in anchors:
                stated.append((position, fact))
            elif fact.kind in open_groups:
                anchor_position, group = open_groups[fact.kind]
                mention = _mention(fact, position, anchor_position, scan)
                # Once the follower has been mentioned, a prompt that has its words only asks.
                only_asks = group and line == prompt_line and not mention.beside_anchor
                if not only_asks:
                    group.append(mention)
            for follower, anchor in anchors.items():
                if anchor == fact.kind:
                    group = []
                    groups.append(group)
                    open_groups[follower] = (position, group)
    for group in groups:
        for mention in _statements(group):
            stated.append((mention.position, mention.fact))
    return [(line, fact) for (line, _), fact in sorted(stated)]


def _mention(fact: Fact, position: _Position, anchor_position: _Position, scan: Scan) -> _Mention:
    """A follower, with what the scan of its line shows of its surroundings."""
    line, _ = position
    anchor_line, anchor_at = anchor_position
    beside_anchor = line == anchor_line
    other_texts = scan.gaps[anchor_at + 1 :] if beside_anchor else scan.gaps
    alone = not any(map(_WORDLIKE.search, other_texts))
    return _Mention(position, fact, beside_anchor, alone)


def _statements(mentions: list[_Mention]) -> list[_Mention]:
    """Those of the mentions after one anchor that state the fact: no tally, no remark and no repetition.

    If none is plainly a statement, the first is taken for one.
    """
    if len(mentions) <= 1:
        return mentions
    first = mentions[0]
    clear = [each for each in mentions if each.alone or (each is first and each.beside_anchor)]
    if not clear:
        return [first]
    return [each for at, each in enumerate(clear) if at == 0 or each.fact != clear[at - 1].fact]
