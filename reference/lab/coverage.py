"""What the lab's cases must reach, and the inputs from which the planner picks them."""

from collections.abc import Iterator
from random import Random

from grader.api import Run

from .. import dice

SUMS = range(2, 13)
POINTS = (4, 5, 6, 8, 9, 10)

CRAPS_RULES = (
    *dice.RULES,
    *(f"{total} on {which} roll" for which in ("the first", "a later") for total in SUMS),
    *(f"roll {rolls} of a game" for rolls in (5, 10, 15, 20, 30, 40)),
)
REALCRAPS_RULES = (
    *dice.RULES,
    *(f"{total} on the first roll" for total in SUMS),
    *(f"point {point} meets {total}" for point in POINTS for total in SUMS),
    *(f"roll {rolls} of a game" for rolls in (5, 10, 15, 20, 30, 60)),
    *(f"{answer} after {outcome}" for answer in "yn" for outcome in ("Player wins!", "House wins!")),
    *(f"game {games}" for games in (2, 3, 4, 6, 11, 21, 51, 130)),
)

# Found by a search: their first games are the longest up to there, of 13 to 64 rolls.
_LONG_GAMES = (537, 672, 2745, 2746, 101_021, 11_409_823, 614, 1405, 13_949, 2_048_437, 13_099_801)
# How many games a sitting has, and with how many seeds it is offered.
_LONGER_SITTINGS = ((2, 30), (3, 8), (4, 3), (6, 3), (11, 2), (21, 2), (51, 1), (130, 4))


def mark_roll(run: Run, rolls: int) -> None:
    run.rule(f"roll {rolls} of a game")


def seeds(ordinary: int = 120) -> Iterator[list[str]]:
    """Candidate inputs that are a seed alone: those below `ordinary`, and then the notable ones."""
    for seed in (*range(1, ordinary), *dice.unusual_seeds(), *_LONG_GAMES):
        yield [str(seed)]


def sitting(seed: int | str, games: int) -> list[str]:
    """The lines to type in order to play so many games from a seed, and then stop."""
    play_on = ["y"] * (games - 1)
    return [str(seed), *play_on, "n"]


def sittings() -> Iterator[list[str]]:
    """Candidate inputs for realcraps: many of one game, and a few longer ones."""
    for (seed,) in seeds(400):
        yield sitting(seed, 1)
    for games, tries in _LONGER_SITTINGS:
        yield from (sitting(number, games) for number in range(1, tries + 1))


def random_seed(random: Random) -> list[str]:
    return [dice.random_seed(random)]


def random_sitting(random: Random) -> list[str]:
    return sitting(dice.random_seed(random), random.randint(1, 12))
