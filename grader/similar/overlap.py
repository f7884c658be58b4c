"""How much code two submissions share. copydetect takes the fingerprints, blind to names, comments and layout.

In a first course all programs are much alike, so code that was supplied, or that many students have, is left out. What
is then left of a pair is weighed against all that the two wrote.
"""

import io
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from grader.ctext.scanning import without_comments
from grader.errors import InputError
from grader.spec.values import Files

_RUN_LENGTH = 25
"""So many characters must agree in a row, where a name or a string counts as one."""
_COMMON_SHARE = 0.1
_FEWEST_FOR_COMMON = 5
"""Code is common if more than that share of the class has it, and more than so many."""
_LEAST_SHARED = 10
_MOST_CHARACTERS = 40_000

Fingerprints = dict[int, set[tuple[str, int]]]
"""The files and lines at which each stands."""


@dataclass(frozen=True)
class Overlap:
    one: int
    other: int
    """These two are places in the list of submissions."""
    share: float
    lines: tuple[frozenset[tuple[str, int]], frozenset[tuple[str, int]]]
    """For each of the two, the files and lines that the other has too."""


def most_alike(submissions: Sequence[Files], supplied: Files, teams: Sequence[str | None], most: int) -> list[Overlap]:
    """Two of one team are no pair."""
    given = _fingerprints_of(supplied)
    prints = [{key: at for key, at in _fingerprints_of(files).items() if key not in given} for files in submissions]
    holders: defaultdict[int, list[int]] = defaultdict(list)
    for at, own in enumerate(prints):
        for key in own:
            holders[key].append(at)
    most_holders = max(_FEWEST_FOR_COMMON, _COMMON_SHARE * len(submissions))
    rare = {key for key, some in holders.items() if len({teams[at] or at for at in some}) <= most_holders}
    shared = Counter(pair for key in rare for pair in combinations(holders[key], 2))
    sizes = [len(own.keys() & rare) for own in prints]

    def share(pair: tuple[int, int]) -> float:
        # A few rare runs that happen to agree are little beside a whole program.
        wholes = sum(len(prints[at]) for at in pair)
        return 2 * shared[pair] / max(sum(sizes[at] for at in pair), wholes / 2)

    pairs = [(one, other) for (one, other), count in shared.items() if count >= _LEAST_SHARED]
    pairs = [(one, other) for one, other in pairs if teams[one] is None or teams[one] != teams[other]]
    overlaps = []
    for one, other in sorted(pairs, key=lambda pair: (-share(pair), -shared[pair], pair))[:most]:
        keys = prints[one].keys() & prints[other].keys() & rare
        lines = _lines(prints[one], keys), _lines(prints[other], keys)
        overlaps.append(Overlap(one, other, share((one, other)), lines))
    return overlaps


def _lines(own: Fingerprints, keys: Iterable[int]) -> frozenset[tuple[str, int]]:
    return frozenset(place for key in keys for place in own[key])


def _fingerprints_of(files: Files) -> Fingerprints:
    try:
        from copydetect import CodeFingerprint
    except ImportError as error:
        raise InputError("this command needs copydetect", "install it with: pip install copydetect") from error

    found: Fingerprints = defaultdict(set)
    for name, text in files:
        code = without_comments(text[:_MOST_CHARACTERS]).replace("\n", " \n")  # or blank lines at the start are lost
        taken = CodeFingerprint(name, _RUN_LENGTH, 1, language="c", fp=io.StringIO(code))
        lines = _lines_of(code, len(taken.filtered_code), taken.offsets.tolist())
        for key, starts in taken.hash_idx.items():
            found[int(key)].update((name, line) for at in starts for line in lines[at : at + _RUN_LENGTH])
    return dict(found)


def _lines_of(code: str, count: int, offsets: Sequence[Sequence[int]]) -> list[int]:
    """The line of each character that copydetect has kept. `offsets` says how many it had dropped up to some."""
    places = [place for place, _ in offsets]
    ends = [found.start() for found in re.finditer("\n", code)]
    dropped = (offsets[min(bisect_left(places, at), len(offsets) - 1)][1] for at in range(count))
    return [bisect_left(ends, at + extra) + 1 for at, extra in enumerate(dropped)]
