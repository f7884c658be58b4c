"""Tests counts against a distribution.

Each value's count is binomial. Chernoff's bound puts the chance that it strays as far as it did, on one
side, below exp(-n * KL(observed share, expected share)). Sharing the false-alarm rate among both sides
of every value makes that rate a proven ceiling for any n, where chi-squared only approximates it.
"""

import math
from collections.abc import Callable, Mapping

FALSE_ALARM_RATE = 1e-6
MISS_RATE = 0.01

_HALVINGS = 50


def shares_of(weights: Mapping[int, float]) -> dict[int, float]:
    """The weights, scaled to add up to 1."""
    total = sum(weights.values())
    return {value: weight / total for value, weight in weights.items()}


def skewed_values(counts: Mapping[int, int], weights: Mapping[int, float]) -> list[int]:
    """The values that came up too often or too rarely to be chance, the worst first."""
    samples = sum(counts.values())
    shares = shares_of(weights)
    surprises = {value: _surprise(samples, counts.get(value, 0) / samples, share) for value, share in shares.items()}
    for value, count in counts.items():
        if count and value not in shares:
            surprises[value] = math.inf
    threshold = _alarm_threshold(shares)
    skewed = [value for value, surprise in surprises.items() if surprise > threshold]
    return sorted(skewed, key=lambda value: -surprises[value])


def may_repeat_by_chance(runs: int, per_run: int, weights: Mapping[int, float]) -> bool:
    """Whether so many runs of a fair program give the very same values too often for that to be held against one."""
    one_value_repeats = sum(share**runs for share in shares_of(weights).values())
    return one_value_repeats**per_run > FALSE_ALARM_RATE


def smallest_skew(samples: int, weights: Mapping[int, float]) -> float:
    """By how much one value's share must be off, at most, to be caught 99 times in 100."""
    shares = shares_of(weights)
    threshold = _alarm_threshold(shares)
    return max(_caught_skew(samples, share, edge, threshold) for share in shares.values() for edge in (0.0, 1.0))


def _caught_skew(samples: int, share: float, edge: float, threshold: float) -> float:
    """How far a value's true share must lie from the expected one, towards 0 or 1, to be caught 99 times in 100."""
    alarming_share = _bisect(share, edge, lambda observed: _surprise(samples, observed, share) > threshold)
    # The true share must lie so far beyond that one that chance seldom brings the count back to it.
    seldom = -math.log(MISS_RATE)
    caught_share = _bisect(alarming_share, edge, lambda true: _surprise(samples, alarming_share, true) > seldom)
    return abs(caught_share - share)


def _alarm_threshold(shares: Mapping[int, float]) -> float:
    """The surprise above which a count is not put down to chance."""
    sides = 2 * len(shares)
    return math.log(sides / FALSE_ALARM_RATE)


def _surprise(samples: int, observed: float, expected: float) -> float:
    """The exponent in Chernoff's bound, for a share observed in so many samples."""
    divergence = _divergence_term(observed, expected) + _divergence_term(1 - observed, 1 - expected)
    return samples * divergence


def _divergence_term(observed: float, expected: float) -> float:
    if not observed:
        return 0
    return observed * math.log(observed / expected) if expected else math.inf


def _bisect(inside: float, outside: float, is_outside: Callable[[float], bool]) -> float:
    """The point nearest to `inside` at which `is_outside` holds, or else `outside`."""
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        if is_outside(middle):
            outside = middle
        else:
            inside = middle
    return outside
