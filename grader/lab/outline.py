"""What a kit knows of a contest: how it is played and counted, but not what any seed scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product, takewhile
from random import Random

from grader.api import Contest
from grader.spec.values import Meaning

MOST_ROUNDS = 200

_SEED = "{seed}"
_TELLTALE_SEEDS = (1_357_924_680, 246_813_579)
_TRIAL_OUTPUTS = 200


@dataclass(frozen=True)
class Counting:
    """The score of an output is the number of facts with one label, before the first with another."""

    counted: str
    until: str | None

    def count(self, labels: Sequence[str]) -> int:
        return list(takewhile(lambda label: label != self.until, labels)).count(self.counted)


@dataclass(frozen=True)
class ContestOutline:
    unit: str
    inputs: tuple[tuple[str, ...], ...]
    """What to type for one round, for two, and so on, with a placeholder for the seed."""
    counting: Counting | None
    """None if the contest does not fit this outline, so that a kit cannot check claims."""
    chances: tuple[float, ...]
    """How likely a seed is to score 0, 1 and so on, if the contest says."""

    def typed(self, seed: int, rounds: int) -> list[str]:
        return [line.replace(_SEED, str(seed)) for line in self.inputs[min(rounds, MOST_ROUNDS) - 1]]


def outline_of(contest: Contest, meaning: Meaning) -> ContestOutline:
    """The outline, found by asking the contest's functions. It is only kept as far as they bear it out."""
    one, other = (_inputs(contest, seed) for seed in _TELLTALE_SEEDS)
    chances = tuple(map(contest.chance, range(MOST_ROUNDS + 1))) if contest.chance else ()
    return ContestOutline(contest.unit, one, _counting(contest, meaning) if one == other else None, chances)


def _inputs(contest: Contest, seed: int) -> tuple[tuple[str, ...], ...]:
    return tuple(
        tuple(str(line).replace(str(seed), _SEED) for line in contest.inputs(seed, rounds))
        for rounds in range(1, MOST_ROUNDS + 1)
    )


def _counting(contest: Contest, meaning: Meaning) -> Counting | None:
    labels = sorted({wording.label for kind in meaning.kinds for wording in kind.wordings if wording.label})
    if not labels:
        return None
    random = Random(0)
    outputs = [random.choices(labels, k=random.randrange(12)) for _ in range(_TRIAL_OUTPUTS)]
    try:
        scores = [contest.count_printed(each) for each in outputs]
    except Exception:  # it relies on an order that real output has
        return None
    candidates = (Counting(counted, until) for counted, until in product(labels, (None, *labels)))
    return next((each for each in candidates if list(map(each.count, outputs)) == scores), None)
