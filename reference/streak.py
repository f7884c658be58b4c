"""How many games in a row a seed wins, with the games."""

import argparse

from .lab.streaks import games_to_first_loss


def seed(text: str) -> int:
    """A seed from the command line. argparse puts this function's name in its error message."""
    value = int(text.replace(",", ""))
    if not -(2**31) <= value < 2**32:
        raise argparse.ArgumentTypeError("a seed lies between -2147483648 and 4294967295")
    return value


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser("grade streak", description=__doc__, epilog="example: grade streak 9")
    parser.add_argument("seed", type=seed, metavar="SEED")
    chosen = parser.parse_args(argv).seed
    games = games_to_first_loss(chosen)
    wins = len(games) - 1
    unit = "game" if wins == 1 else "games"
    print(f"Seed {chosen} wins {wins} {unit} in a row.")
    for number, game in enumerate(games, 1):
        print(f"\nGame {number}\n{game}", end="")
    return 0
