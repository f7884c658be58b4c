"""How much code two submissions share, whatever their names, comments and layout.

A submission is taken as the set of its runs of tokens. In a first course all programs are much alike, so a run weighs
the more the fewer submissions have it. None is left out for being common, or a ring that is large enough would hide.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.files import Files
from grader.lang.library import HEADER_OF
from grader.lang.tokens import KEYWORDS, Token, tokens_of

_RUN_LENGTH = 6
_FEWEST_RUNS = 10
"""With fewer of its own, a submission is too short to be told from chance."""
_WEIGHT_OF_THE_COMMONEST = 0.1
_MOST_CHARACTERS = 40_000

Line = tuple[str, int]
_Run = str


@dataclass(frozen=True)
class _Weighed:
    """A submission's runs. Those that others have too are bits, in one number for each rarity."""

    bits: dict[int, int]
    weight: float


class Overlaps:
    """Submissions are known by their place in the list."""

    def __init__(self, submissions: Sequence[Files], supplied: Files) -> None:
        given = {run for run, _ in _runs_in(supplied)}
        self._submissions = submissions
        self._runs = [{run for run, _ in _runs_in(files)} - given for files in submissions]
        self._holders = Counter(run for own in self._runs for run in own)
        self._bit_of: defaultdict[int, dict[_Run, int]] = defaultdict(dict)
        self._weighed = [self._weigh(own) if len(own) >= _FEWEST_RUNS else None for own in self._runs]

    def share(self, one: int, other: int) -> float:
        """The part of the two that they have in common, from 0 to 1."""
        first, second = self._weighed[one], self._weighed[other]
        if first is None or second is None:
            return 0
        shared = 0.0
        for rarity, bits in first.bits.items():
            shared += _weight_of(rarity) * (bits & second.bits.get(rarity, 0)).bit_count()
        return round(2 * shared / (first.weight + second.weight), 6)

    def rare_runs(self, one: int, other: int) -> int:
        """How many of their shared runs at most half of the submissions have."""
        return sum(self._rarity(run) > 0 for run in self._runs[one] & self._runs[other])

    def shared_lines(self, own: int, other: int, ring_size: int) -> frozenset[Line]:
        """The lines of `own` with code that the other has too, unless most of those outside their ring have it."""
        outside = len(self._submissions) - ring_size
        shared = self._runs[own] & self._runs[other]
        telling = {run for run in shared if self._holders[run] - ring_size <= outside / 2}
        return frozenset(line for run, lines in _runs_in(self._submissions[own]) if run in telling for line in lines)

    def _rarity(self, run: _Run) -> int:
        """0 if more than half have it, 1 if more than a quarter do, and so on."""
        return (len(self._submissions) // self._holders[run]).bit_length() - 1

    def _weigh(self, runs: set[_Run]) -> _Weighed:
        bits: defaultdict[int, int] = defaultdict(int)
        weight = 0.0
        for run in runs:
            rarity = self._rarity(run)
            weight += _weight_of(rarity)
            if self._holders[run] > 1:
                places = self._bit_of[rarity]
                bits[rarity] |= 1 << places.setdefault(run, len(places))
        return _Weighed(dict(bits), weight)


def _weight_of(rarity: int) -> float:
    return rarity or _WEIGHT_OF_THE_COMMONEST


def _runs_in(files: Files) -> Iterator[tuple[_Run, list[Line]]]:
    for name, text in files:
        tokens = [token for token in tokens_of(text[:_MOST_CHARACTERS]) if token.kind != "directive"]
        words = [_word_for(token) for token in tokens]
        lines = [(name, token.line) for token in tokens]
        for at in range(len(tokens) - _RUN_LENGTH + 1):
            yield " ".join(words[at : at + _RUN_LENGTH]), lines[at : at + _RUN_LENGTH]


def _word_for(token: Token) -> str:
    """Whatever a copier can change at no cost is all one word."""
    if token.kind == "text":
        return '"'
    is_own_name = token.kind == "name" and token.text not in KEYWORDS and token.text not in HEADER_OF
    return "$" if is_own_name else token.text
