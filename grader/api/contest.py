"""A bonus: students name a seed and what it scores, and the reference settles it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Claim:
    """A seed and the score that a student claims for it.

    A seed of None means that something was claimed, and that a person must read it.
    """

    seed: int | None = None
    count: int | None = None


@dataclass(frozen=True)
class Contest:
    """What the engine needs from a reference in order to settle a bonus."""

    unit: str
    """What is counted, in the singular."""
    read_claim: Callable[[str], Claim | None]
    """From a comment's text; None when it claims nothing."""
    count: Callable[[int], int]
    """What a seed really scores."""
    inputs: Callable[[int, int], Sequence[str]]
    """What to type to play a seed for a number of rounds."""
    count_printed: Callable[[Sequence[str]], int]
    """What a program's own output scores, from the labels of the facts in it."""
    numbers: Callable[[str], Sequence[int]] | None = None
    """The numbers in a comment that could be a seed or a score. Each must be one that `count` takes."""
    chance: Callable[[int], float] | None = None
    """How likely any seed is to score just so much. With this and `numbers`, claims are also read by evidence."""
