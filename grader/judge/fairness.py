"""Tests counts against a distribution.

Each value's count is binomial. Chernoff's bound puts the chance that it strays as far as it did, on one
side, below exp(-n * KL(observed share, expected share)). Sharing the false-alarm rate among both sides
of every value makes that rate a proven ceiling for any n, where chi-squared only approximates it.
"""

import math
from collections.abc import Callable, Mapping

FALSE_ALARM_RATE = 1e-6
MISS_RATE = 0.01


def shares_of(weights: Mapping[int, float]) -> dict[int, float]:
    total = sum(weights.values())
    return {value: weight / total for value, weight in weights.items()}


def skewed_values(counts: Mapping[int, int], weights: Mapping[int, float]) -> list[int]:
    """The values that came up too often or too rarely to be chance, the worst first."""
    total, shares = sum(counts.values()), shares_of(weights)
    surprise = {value: total * _divergence(counts.get(value, 0) / total, share) for value, share in shares.items()}
    surprise |= {value: math.inf for value, count in counts.items() if count and value not in shares}
    return sorted((value for value in surprise if surprise[value] > _threshold(shares)), key=lambda v: -surprise[v])


def smallest_skew(samples: int, weights: Mapping[int, float]) -> float:
    """By how much one value's share must be off, at most, to be caught 99 times in 100."""
    shares = shares_of(weights)
    skews = []
    for share in shares.values():
        for edge in (0.0, 1.0):
            alarm = _bisect(share, edge, lambda x, p=share: samples * _divergence(x, p) > _threshold(shares))
            caught = _bisect(alarm, edge, lambda x, a=alarm: samples * _divergence(a, x) > -math.log(MISS_RATE))
            skews.append(abs(caught - share))
    return max(skews)


def _threshold(shares: Mapping[int, float]) -> float:
    return math.log(2 * len(shares) / FALSE_ALARM_RATE)


def _divergence(observed: float, expected: float) -> float:
    pairs = ((observed, expected), (1 - observed, 1 - expected))
    return sum(a * math.log(a / b) if b else math.inf for a, b in pairs if a)


def _bisect(inside: float, outside: float, is_outside: Callable[..., bool]) -> float:
    for _ in range(50):
        middle = (inside + outside) / 2
        inside, outside = (inside, middle) if is_outside(middle) else (middle, outside)
    return outside
