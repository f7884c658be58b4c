"""The bonus: how many games in a row a seed wins."""

from collections.abc import Sequence
from itertools import takewhile

from grader.api import Run

from .games import WIN, play_game


def streak(seed: int) -> int:
    return len(games_to_first_loss(seed)) - 1


def games_to_first_loss(seed: int) -> list[str]:
    """What each game prints."""
    run, games, outcome = Run.alone(), [], WIN
    run.srand(seed)
    while outcome == WIN:
        shown = len(run.printed)
        outcome = play_game(run)
        games.append(run.printed[shown:])
    return games


def streak_printed(labels: Sequence[str]) -> int:
    return list(takewhile(lambda label: label != "loss", labels)).count("win")
