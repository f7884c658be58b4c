"""Reduces a transcript to its meaning: the facts that it states and the lines typed, in order."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.judge.wordings import COLOUR, NUMBER, Fact, Scan, scanner, to_number
from grader.spec.transcript import Transcript
from grader.spec.values import Meaning

TYPED = "(typed)"
"""The kind of the fact that a line was read."""

_SCIENTIFIC = rf"{NUMBER}(?:[eE][-+]?\d{{1,2}})?"
_TOKENS = {
    "numbers": re.compile(rf"({_SCIENTIFIC})"),
    "words": re.compile(rf"({_SCIENTIFIC})|[^\W\d_]+|[^\s.,:;!?'\"$]"),
    "exact": re.compile(rf"({_SCIENTIFIC})|[^\d-]+|."),
}
_WORDLIKE = re.compile(r"[^\W_]")

Placed = tuple[int, Fact]


@dataclass(frozen=True)
class Reading:
    facts: tuple[Fact, ...]
    lines: tuple[int, ...]
    """The screen line of each fact, from 0."""


@functools.lru_cache(maxsize=256)
def read_facts(meaning: Meaning, transcript: Transcript, expected: Transcript | None = None) -> Reading:
    """With `expected`, the transcript is a student's, whose prompts may be worded otherwise."""
    placed: list[Placed] = []
    scan = scanner(meaning)
    anchors = {kind.name: kind.after for kind in meaning.kinds if kind.after}
    first_line = 0
    for turn, printed in enumerate(transcript.printed):
        lines, asks = printed.split("\n"), turn < len(transcript.typed)
        if meaning.ignored:
            lines = ["" if re.match(meaning.ignored, line) else line for line in lines]
        prompt = max((at for at, line in enumerate(lines) if line.strip()), default=0) if asks else -1
        if meaning.mode == "facts":
            found = _declared(anchors, [scan(line) for line in lines], prompt)
        elif asks and meaning.mode != "exact":
            model = expected.printed[turn] if expected and turn < len(expected.printed) else printed
            found = _before_prompt(meaning, lines, prompt, model)
        else:
            found = list(_tokens(meaning, lines))
        placed += [(first_line + line, fact) for line, fact in found]
        first_line += len(lines)
        if asks:
            placed.append((first_line - 1, Fact(TYPED)))
    return Reading(tuple(fact for _, fact in placed), tuple(line for line, _ in placed))


def agreement(expected: Sequence[Fact], actual: Sequence[Fact], tolerance: float = 0) -> int:
    """How many facts agree before the first that does not."""
    for at, (due, given) in enumerate(zip(expected, actual, strict=False)):
        if due != given and not (tolerance and _close(due, given, tolerance)):
            return at
    return min(len(expected), len(actual))


def _close(due: Fact, given: Fact, tolerance: float) -> bool:
    """A number that is due as a whole number, such as a count, has no tolerance."""
    return (due.kind, due.label, len(due.values)) == (given.kind, given.label, len(given.values)) and all(
        a == b or (isinstance(a, float) and abs(a - b) <= tolerance * (1 + 1e-9))
        for (_, a), (_, b) in zip(due.values, given.values, strict=True)
    )


def _before_prompt(meaning: Meaning, lines: list[str], prompt: int, model: str) -> list[Placed]:
    """The tokens of a turn that ends in a prompt. `model` is the same turn as it is expected."""
    *results, due_prompt = model.split("\n")
    due = len(list(_tokens(meaning, results)))
    found = [each for at, each in enumerate(_tokens(meaning, lines)) if at < due or each[0] < prompt]
    # A prompt can hold a result, as in "That is 9. Again?". Its numbers count if the words before them are the same.
    due_parts, parts = (re.split(f"({NUMBER})", each.casefold()) for each in (due_prompt, lines[prompt]))
    alike = [word.split() for word in due_parts[:-1:2]] == [word.split() for word in parts[:-1:2]]
    numbers = (parts if alike else due_parts)[1::2]
    return found + [(prompt, Fact("number", "", (("value", to_number(each)),))) for each in numbers]


def _tokens(meaning: Meaning, lines: list[str]) -> Iterator[Placed]:
    exact = meaning.mode == "exact"
    last = max((at for at, line in enumerate(lines) if line.strip()), default=-1)
    for at, line in enumerate(lines):
        for match in _TOKENS[meaning.mode].finditer(line.rstrip(" \t") if exact else COLOUR.sub("", line)):
            if match[1]:
                spelling = match[1] if exact and not meaning.tolerance else ""
                yield at, Fact("number", spelling, (("value", to_number(match[1])),))
            else:
                yield at, Fact("text", match[0] if exact else match[0].casefold())
        if exact and at < last:
            yield at, Fact("line")


class _Follower(NamedTuple):
    order: tuple[int, int]
    fact: Fact
    beside_anchor: bool
    alone: bool
    """Nothing but facts stands on its line, or on the rest of its anchor's line."""


def _declared(anchors: dict[str, str], scans: list[Scan], prompt: int) -> list[Placed]:
    kept: list[tuple[tuple[int, int], Fact]] = []
    groups: list[list[_Follower]] = []
    open_groups: dict[str, tuple[tuple[int, int], list[_Follower]]] = {}
    for line, scan in enumerate(scans):
        for at, fact in enumerate(scan.facts):
            if fact.kind not in anchors:
                kept.append(((line, at), fact))
            elif fact.kind in open_groups:
                (anchor_line, anchor_at), group = open_groups[fact.kind]
                rest = scan.gaps[anchor_at + 1 :] if anchor_line == line else scan.gaps
                alone = not any(_WORDLIKE.search(gap) for gap in rest)
                if not (group and line == prompt and line != anchor_line):  # a prompt such as "Once more?"
                    group.append(_Follower((line, at), fact, anchor_line == line, alone))
            for kind, anchor in anchors.items():
                if anchor == fact.kind:
                    groups.append([])
                    open_groups[kind] = ((line, at), groups[-1])
    for group in groups:
        kept += [(follower.order, follower.fact) for follower in _stated(group)]
    return [(order[0], fact) for order, fact in sorted(kept)]


def _stated(group: list[_Follower]) -> list[_Follower]:
    """Those that state the fact, leaving out its words in a tally or a remark, and repetitions."""
    if len(group) < 2:
        return group
    plain = [each for each in group if each.alone or (each.beside_anchor and each is group[0])] or group[:1]
    return [each for at, each in enumerate(plain) if at == 0 or each.fact != plain[at - 1].fact]
