"""The reference of the craps lab: its games, with their known mistakes and the bonus attached."""

from grader.api import Contest

from . import dice_mistakes
from .lab import claims, coverage, games, loop_mistakes, rule_mistakes, streaks  # noqa: F401 (they register mistakes)
from .lab.games import lab

dice_mistakes.attach(lab, games.seed_dice, games.rolldie, games.two_dice)
dice_mistakes.add_reseeding(lab, games.play_game, "game")

lab.contest = Contest(
    unit="win",
    read_claim=claims.read_claim,
    count=streaks.streak,
    inputs=coverage.sitting,
    count_printed=streaks.streak_printed,
    numbers=claims.numbers_in,
    chance=streaks.chance_of,
)
