"""The reference of the wagering game, with its known mistakes."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from grader.api import Reference, Run

from . import dice, dice_mistakes

NATURAL = "Natural!"
SNAKE_EYES = "Snake eyes!"
CRAPS = "Craps!"
MADE = "Point made!"
SEVEN_OUT = "Seven out!"
NO_POINT = "No point."

POINTS = (4, 5, 6, 8, 9, 10)
RULES = (
    *dice.RULES,
    *(f"{total} on the first roll" for total in range(2, 13)),
    *(f"point {point} meets {total}" for point in POINTS for total in range(2, 13)),
    "ends ahead",
    "ends behind",
    "ends even",
    "a total past 16 bits",
    "round 2",
    "round 60",
)

game = Reference()
read_seed = game.part(dice.read_seed)
seed_dice = game.part(dice.seed_dice)
rolldie = game.part(dice.rolldie)


def sitting(seed: int | str, wagers: list[int]) -> list[str]:
    """The lines to type in order to play a round for each wager, and then stop."""
    lines = [str(seed)]
    for stake in wagers:
        lines += [str(stake), "y"]
    lines[-1] = "n"
    return lines


def sittings() -> Iterator[list[str]]:
    """The inputs from which the planner picks: many of one round, some of a few, and five of sixty."""
    for seed in (*range(1, 400), *dice.unusual_seeds()):
        yield sitting(seed, [10])
    for seed in range(1, 20):
        for wagers in ([5, 5], [10, 25], [100_000, 1, 70_000]):
            yield sitting(seed, wagers)
    varied_wagers = [1 + (7 * round) % 50 for round in range(60)]
    for seed in range(1, 6):
        yield sitting(seed, varied_wagers)


def random_sitting(random: Random) -> list[str]:
    seed = dice.random_seed(random)
    rounds = random.randint(1, 8)
    return sitting(seed, [random.randint(1, 500) for _ in range(rounds)])


@game.program(rules=RULES, inputs=sittings, random_input=random_sitting)
def wager(run: Run) -> None:
    seed_dice(run, read_seed(run))
    total = 0
    for round in count(1):
        run.rule(f"round {round}", "Every round begins by asking for the wager.")
        stake = ask_wager(run)
        outcome = play_round(run)
        change = payout(run, outcome, stake)
        verb = "win" if change > 0 else "lose"
        run.print(f"You {verb} ${abs(change)}.")
        total = new_total(run, total, change)
        run.print(f"Running total: {total}")
        if not plays_again(run):
            break
    run.print(closing(run, total))


@game.part
def ask_wager(run: Run) -> int:
    return int(run.ask("Your wager? "))


@game.part
def two_dice(run: Run) -> tuple[int, int]:
    return rolldie(run), rolldie(run)


@game.part
def play_round(run: Run) -> str:
    """Rolls until the round is won or lost, and returns the last roll's outcome."""
    point = None
    while True:
        first, second = two_dice(run)
        total = first + second
        run.rule("sum", "The number after the = is the sum of the two dice before it.", "roll")
        outcome = later_roll(run, total, point) if point else first_roll(run, total)
        run.print(f"Player rolled {first} + {second} = {total} {outcome}")
        run.rule("a round's length", "A round goes on until it is won or lost, and no further.")
        if outcome in (NATURAL, SNAKE_EYES, CRAPS, MADE, SEVEN_OUT):
            return outcome
        point = point or total


@game.part
def first_roll(run: Run, total: int) -> str:
    says = "On a first roll, 7 and 11 are naturals, 2 is snake eyes, 3 and 12 are craps, and the rest set the point."
    run.rule(f"{total} on the first roll", says, "outcome")
    return {7: NATURAL, 11: NATURAL, 2: SNAKE_EYES, 3: CRAPS, 12: CRAPS}.get(total, f"The point is {total}.")


@game.part
def later_roll(run: Run, total: int, point: int) -> str:
    run.rule(
        f"point {point} meets {total}", f"The point was {point}: only that number or a 7 ends the round.", "outcome"
    )
    return {point: MADE, 7: SEVEN_OUT}.get(total, NO_POINT)


@game.part
def payout(run: Run, outcome: str, stake: int) -> int:
    """What a round adds to the total, which is negative for a loss."""
    run.rule("payout", "A natural wins the wager, a made point wins twice the wager, and the rest lose it.", "payout")
    return stake * {NATURAL: 1, MADE: 2}.get(outcome, -1)


@game.part
def new_total(run: Run, total: int, change: int) -> int:
    run.rule("total", "The total starts at 0. Each win is added to it, and each loss is taken off.", "total")
    if abs(total + change) > 2**16:
        run.rule("a total past 16 bits")
    return total + change


@game.part
def plays_again(run: Run) -> bool:
    run.rule("asks", "After each round the program asks whether to play again: y plays on, and n ends it.")
    return run.ask("Play again? ") == "y"


@game.part
def closing(run: Run, total: int) -> str:
    says = "The last line gives the winnings, or the losses as a positive amount, or says that the player broke even."
    if total > 0:
        run.rule("ends ahead", says, "closing")
        return f"You leave with winnings of ${total}."
    if total < 0:
        run.rule("ends behind", says, "closing")
        return f"You leave with losses of ${-total}."
    run.rule("ends even", says, "closing")
    return "You break even."


# Known mistakes. Each gets the run, the right version of its part, and that part's arguments.

dice_mistakes.attach(game, seed_dice, rolldie, two_dice)
dice_mistakes.add_reseeding(game, play_round, "round")


def _pays(id: str, message: str, odds: dict[str, int]) -> None:
    """Registers a mistake by which these outcomes pay these multiples of the wager."""
    hint = "A natural pays even money, and a made point pays 2 to 1: twice the wager. Any loss costs the wager."

    @game.mistake(id, payout, "money", message, hint)
    def _(run: Run, right: Callable[[Run, str, int], int], outcome: str, stake: int) -> int:
        return stake * odds[outcome] if outcome in odds else right(run, outcome, stake)


def _totals(id: str, message: str, hint: str, wrong: Callable[[int, int], int]) -> None:
    """Registers a mistake by which the new total is `wrong(total, change)`."""

    @game.mistake(id, new_total, "money", message, hint)
    def _(run: Run, right: Callable[[Run, int, int], int], total: int, change: int) -> int:
        return wrong(total, change)


_pays("point-pays-even-money", "a made point is paid at even money", {MADE: 1})
_pays("point-pays-triple", "a made point is paid three times the wager", {MADE: 3})
_pays("natural-pays-double", "a natural is paid 2 to 1", {NATURAL: 2})
_pays("seven-out-costs-double", "a seven out costs twice the wager", {SEVEN_OUT: -2})
_TAKE_OFF = "After a loss, take the wager off the total."
_totals(
    "loss-not-subtracted", "a loss leaves the total as it was", _TAKE_OFF, lambda total, change: total + max(change, 0)
)
_totals("loss-added", "a loss is added to the total", _TAKE_OFF, lambda total, change: total + abs(change))
_totals(
    "total-reset",
    "the total starts over in every round",
    "Set the total to 0 once, before the loop, and change it with += and -=.",
    lambda total, change: change,
)


@game.mistake("negative-losses", closing, "report", "losses are reported with a minus sign", "Print -total there.")
def _(run: Run, right: Callable[[Run, int], str], total: int) -> str:
    line = right(run, total)
    return line.replace("$", "$-") if total < 0 else line


@game.mistake(
    "never-breaks-even", closing, "report", "a total of 0 is not reported as breaking even", "It is a third case."
)
def _(run: Run, right: Callable[[Run, int], str], total: int) -> str:
    return right(run, total) if total else "You leave with losses of $0."


@game.mistake(
    "snake-eyes-called-craps", first_roll, "report", "a 2 is called craps, not snake eyes", "Test for 2 first."
)
def _(run: Run, right: Callable[[Run, int], str], total: int) -> str:
    return CRAPS if total == 2 else right(run, total)


@game.mistake("eleven-wins-after-point", later_roll, "rule", "an 11 should only win on the first roll")
def _(run: Run, right: Callable[[Run, int, int], str], total: int, point: int) -> str:
    return right(run, point if total == 11 else total, point)


@game.mistake("wager-asked-once", ask_wager, "input", "the wager is asked for only once", "Ask inside the loop.")
def _(run: Run, right: Callable[[Run], int]) -> int:
    run.memo["wager"] = run.memo.get("wager") or right(run)
    return int(run.memo["wager"])


@game.mistake(
    "newline-read-as-answer",
    plays_again,
    "input",
    "it stops after one round without waiting for the answer",
    'scanf("%c") and getchar() first read the Enter left over from the wager. Write " %c", with a space.',
    near=r'"%c|\bgetchar',
)
def _(run: Run, right: Callable[[Run], bool]) -> bool:
    run.print("Play again? ", end="")
    return False
