"""The lab's three programs, as a teacher would write them."""

from itertools import count

from grader.api import Reference, Run

from .. import dice
from . import coverage

WIN = "Player wins!"
LOSS = "House wins!"
AGAIN = "roll again"

lab = Reference()
read_seed = lab.part(dice.read_seed)
seed_dice = lab.part(dice.seed_dice)
rolldie = lab.part(dice.rolldie)


@lab.program(rules=dice.RULES, inputs=coverage.seeds, random_input=coverage.random_seed)
def roll(run: Run) -> None:
    seed_dice(run, read_seed(run))
    for _ in range(number_of_rolls(run)):
        run.rule("five rolls", "roll.c throws the dice exactly five times, and then ends.")
        throw(run)
        run.print()


@lab.program(rules=coverage.CRAPS_RULES, inputs=coverage.seeds, random_input=coverage.random_seed)
def craps(run: Run) -> None:
    seed_dice(run, read_seed(run))
    for rolls in count(1):
        result = throwdice(run)
        coverage.mark_roll(run, rolls)
        outcome = {0: WIN, -1: LOSS}.get(result, AGAIN)
        if not keeps_rolling(run, outcome, rolls):
            break


@lab.program(rules=coverage.REALCRAPS_RULES, inputs=coverage.sittings, random_input=coverage.random_sitting)
def realcraps(run: Run) -> None:
    seed_dice(run, read_seed(run))
    for games in count(1):
        outcome = play_game(run)
        run.rule(f"game {games}")
        if not plays_again(run, outcome, games):
            break


@lab.part
def number_of_rolls(run: Run) -> int:
    return 5


@lab.part
def two_dice(run: Run) -> tuple[int, int]:
    return rolldie(run), rolldie(run)


@lab.part
def add(run: Run, first: int, second: int) -> int:
    run.rule("sum", "The number after the = is the sum of the two dice before it.", about="roll")
    return first + second


@lab.part
def throw(run: Run) -> int:
    """Throws both dice, prints them without ending the line, and returns their sum."""
    first, second = two_dice(run)
    total = add(run, first, second)
    run.print(f"Player rolled {first} + {second} = {total}", end="")
    return total


@lab.part
def throwdice(run: Run) -> int:
    """The handout's function: it plays one roll, and returns 0 for a win, -1 for a loss, or else the sum."""
    total = throw(run)
    outcome = simple_roll(run, total)
    run.print(f" {outcome}")
    return {WIN: 0, LOSS: -1}.get(outcome, total)


@lab.part
def simple_roll(run: Run, total: int) -> str:
    """The outcome of a roll in craps.c, where every roll is judged as a first one."""
    outcome = first_roll(run, total)
    says = {WIN: "A 7 or 11 wins.", LOSS: "A 2, 3 or 12 loses.", AGAIN: "A 4, 5, 6, 8, 9 or 10 means roll again."}
    which = "a later" if run.memo.get("rolled") else "the first"
    run.rule(f"{total} on {which} roll", says[outcome], "outcome")
    run.memo["rolled"] = True
    return outcome


@lab.part
def first_roll(run: Run, total: int) -> str:
    if total in (7, 11):
        return WIN
    return LOSS if total in (2, 3, 12) else AGAIN


@lab.part
def later_roll(run: Run, total: int, point: int) -> str:
    if total == point:
        return WIN
    return LOSS if total == 7 else AGAIN


@lab.part
def real_roll(run: Run, total: int, point: int | None) -> str:
    """The outcome of a roll in realcraps.c. `point` is None on a game's first roll."""
    if point is None:
        outcome = first_roll(run, total)
        says = {
            WIN: "On a game's first roll, a 7 or 11 wins.",
            LOSS: "On a game's first roll, a 2, 3 or 12 loses.",
            AGAIN: "On a game's first roll, a 4, 5, 6, 8, 9 or 10 becomes the setpoint, and the player rolls again.",
        }
        run.rule(f"{total} on the first roll", says[outcome], "outcome")
    else:
        outcome = later_roll(run, total, point)
        says = {WIN: "rolling it again wins", LOSS: "a 7 loses", AGAIN: "only that number or a 7 ends the game"}
        run.rule(f"point {point} meets {total}", f"The setpoint was {point}, and {says[outcome]}.", "outcome")
    return outcome


@lab.part
def play_game(run: Run) -> str:
    """Plays one game of realcraps.c, and returns `WIN` or `LOSS`."""
    point = None
    rolls = 0
    while True:
        total = throw(run)
        outcome = real_roll(run, total, point)
        run.print(f" {outcome}")
        point = point or total
        rolls += 1
        coverage.mark_roll(run, rolls)
        if not keeps_rolling(run, outcome, rolls):
            return outcome


@lab.part
def keeps_rolling(run: Run, outcome: str, rolls: int) -> bool:
    run.rule("a game's length", "A game goes on until somebody wins, however long that takes, and no further.")
    return outcome == AGAIN


@lab.part
def plays_again(run: Run, outcome: str, games: int) -> bool:
    run.rule("asks after a game", "When a game is over, and only then, the program asks whether to play again.")
    answer = run.ask("Play again? ")
    run.rule(f"{answer} after {outcome}", "A y starts a new game, every time, and an n ends the program.")
    return answer == "y"
