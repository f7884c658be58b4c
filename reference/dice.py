"""What the bundled dice games share: the seed and the die."""

from collections.abc import Callable, Iterator
from random import Random

from grader.api import Run

_SEED_RULES: dict[str, Callable[[int], bool]] = {
    "seed 0": lambda seed: seed == 0,
    "a small negative seed": lambda seed: -1000 < seed < 0,
    "a seed past 16 bits": lambda seed: 2**16 < seed < 2**24,
    "the largest int as seed": lambda seed: seed == 2**31 - 1,
    "a negative seed of ten digits": lambda seed: seed < -(10**9),
}
RULES = (*_SEED_RULES, "3 rejected draws in a row", "12 rejected draws in a row")


def unusual_seeds() -> Iterator[int]:
    """Seeds that reach the rules above, and that show a seed kept in too small a type."""
    yield from (0, -5, 300, 40_000, 70_001, 20_000_001, 2**31 - 1, -2_000_000_011)
    yield 150_689  # opens with twelve rejected draws


def random_seed(random: Random) -> str:
    return str(random.randint(-(2**31) + 1, 2**31 - 1))


def read_seed(run: Run) -> int:
    run.rule("asks for the seed", "The program reads one number, the seed, and then plays.")
    seed = int(run.ask("Enter seed value: "))
    for name, applies in _SEED_RULES.items():
        if applies(seed):
            run.rule(name)
    return seed


def seed_dice(run: Run, seed: int) -> None:
    run.memo["seed"] = seed  # for the mistakes that seed again
    run.srand(seed)


def rolldie(run: Run) -> int:
    """The handout's die: it draws from 1 to 8 until the draw is 6 or less."""
    rejected = 0
    while True:
        face = 1 + run.rand() % 8
        if face <= 6:
            return face
        rejected += 1
        run.rule(f"{rejected} rejected draws in a row")
