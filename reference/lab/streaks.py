"""The bonus: how many games in a row a seed wins."""

import functools
from collections.abc import Sequence
from itertools import takewhile

from grader.api import Run

from .games import WIN, play_game

_CHANCE_TO_WIN = 244 / 495


@functools.lru_cache(maxsize=4096)  # each number of a comment is tried, several times over
def streak(seed: int) -> int:
    return len(games_to_first_loss(seed)) - 1


def chance_of(wins: int) -> float:
    """How likely a seed is to win just so many games before it loses one."""
    return _CHANCE_TO_WIN**wins * (1 - _CHANCE_TO_WIN)


def games_to_first_loss(seed: int) -> list[str]:
    """What each game of a seed prints, up to and including the first that is lost."""
    run = Run.alone()
    run.srand(seed)
    games = []
    while True:
        start = len(run.printed)
        outcome = play_game(run)
        games.append(run.printed[start:])
        if outcome != WIN:
            return games


def streak_printed(labels: Sequence[str]) -> int:
    """The wins before the first loss in a program's own output, from the labels of its facts."""
    before_first_loss = list(takewhile(lambda label: label != "loss", labels))
    return before_first_loss.count("win")
