"""The reference of the craps lab: its games, with their known mistakes and the bonus attached."""

from grader.api import Contest

from . import dice
from .lab import claims, coverage, games, loop_mistakes, rule_mistakes, streaks  # noqa: F401 (they register mistakes)
from .lab.games import lab

dice.add_seeding_mistakes(lab, games.seed_dice, games.rolldie, games.two_dice)
dice.add_reseeding(lab, games.play_game, "game")
dice.add_die_mistakes(lab, games.rolldie, games.two_dice)
dice.follow_dice(lab, games.two_dice)

lab.contest = Contest(
    unit="win",
    read_claim=claims.read_claim,
    count=streaks.streak,
    inputs=coverage.sitting,
    count_printed=streaks.streak_printed,
)
