"""Gathers submissions that are nearly the same into rings, and ranks those together with the pairs that are left."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from grader.reports.similar.overlap import Overlaps

_LEAST_SHARE = 0.25
_SHARE_IN_A_RING = 0.7


@dataclass(frozen=True)
class Likeness:
    one: int
    other: int
    share: float


@dataclass(frozen=True)
class Ring:
    """Two or more submissions, with the closest links that join them all."""

    links: Sequence[Likeness]

    @property
    def members(self) -> list[int]:
        return sorted({member for link in self.links for member in (link.one, link.other)})

    @property
    def share(self) -> float:
        """That of its closest link."""
        return self.links[0].share


def rings_among(overlaps: Overlaps, count: int, may_link: Callable[[int, int], bool], most: int) -> list[Ring]:
    """The most alike first. Whatever is like a ring without being part of it is paired with its closest member."""
    pairs = (pair for pair in combinations(range(count), 2) if may_link(*pair))
    links = [
        Likeness(one, other, share) for one, other in pairs if (share := overlaps.share(one, other)) >= _LEAST_SHARE
    ]
    links.sort(key=lambda link: -link.share)

    leader_of = list(range(count))
    joined: dict[int, list[Likeness]] = {}
    loose: dict[frozenset[int], Likeness] = {}
    for link in links:
        leader, other = leader_of[link.one], leader_of[link.other]
        if leader == other:
            continue
        if link.share < _SHARE_IN_A_RING:
            loose.setdefault(frozenset((leader, other)), link)
            continue
        leader_of = [leader if each == other else each for each in leader_of]
        joined[leader] = [*joined.get(leader, ()), *joined.pop(other, ()), link]

    rings = [Ring(sorted(own, key=lambda link: -link.share)) for own in joined.values()]
    rings += [Ring([link]) for link in list(loose.values())[:most]]
    rings.sort(key=lambda ring: (-ring.share, -overlaps.rare_runs(ring.links[0].one, ring.links[0].other)))
    return rings[:most]
