"""Known mistakes in deciding a roll: the first roll, the later ones, and the point."""

from collections.abc import Callable

from grader.api import Run

from .games import AGAIN, LOSS, WIN, add, first_roll, lab, later_roll, real_roll, rolldie, simple_roll, throw

First = Callable[[Run, int], str]
Later = Callable[[Run, int, int], str]
Real = Callable[[Run, int, int | None], str]

_NAMES = {
    2: "two",
    3: "three",
    4: "four",
    5: "five",
    6: "six",
    7: "seven",
    8: "eight",
    9: "nine",
    10: "ten",
    11: "eleven",
    12: "twelve",
}
_OPENING = "7 and 11 win; 2, 3 and 12 lose; any other sum means roll again."
_LATER = "Once there is a point, only two sums end the game: the point wins and a 7 loses."


def _a(total: int) -> str:
    return f"{'an' if total in (8, 11) else 'a'} {total}"


def _on_first_roll(id: str, message: str, outcomes: dict[int, str]) -> None:
    hint = f"Check the sums that you test for: {_OPENING}"
    lab.mistake(id, first_roll, "rule", message, hint)(
        lambda run, right, total: outcomes.get(total) or right(run, total)
    )


def _on_later_roll(id: str, message: str, outcomes: dict[int, str]) -> None:
    # A line that tests for this sum, and for none of those that it rightly goes with on a first roll.
    total, *others = outcomes
    near = "" if others or total < 7 else rf"^(?!.*\b{ {7: 11, 11: 7, 12: 3}[total] }\b).*(==|case) *{total}\b"
    lab.mistake(id, later_roll, "rule", message, _LATER, near=near)(
        lambda run, right, total, point: outcomes.get(total) or right(run, total, point)
    )


for _total in (2, 3, 12):
    _on_first_roll(
        f"{_NAMES[_total]}-forgotten", f"{_a(_total)} should lose, but the player rolls again", {_total: AGAIN}
    )
    _on_later_roll(
        f"{_NAMES[_total]}-loses-after-point", f"{_a(_total)} should only lose on the first roll", {_total: LOSS}
    )
for _total in (7, 11):
    _on_first_roll(
        f"{_NAMES[_total]}-forgotten", f"{_a(_total)} should win, but the player rolls again", {_total: AGAIN}
    )
    _on_first_roll(f"{_NAMES[_total]}-loses", f"{_a(_total)} loses where it should win", {_total: LOSS})
    _on_later_roll(
        f"{_NAMES[_total]}-wins-after-point", f"{_a(_total)} should only win on the first roll", {_total: WIN}
    )
_on_first_roll("twelve-wins", "a 12 wins where it should lose", {12: WIN})
_on_first_roll("four-loses", "a 4 loses at once, where the player should roll again", {4: LOSS})
_on_first_roll("winners-swapped", "the player and the house are swapped", {7: LOSS, 11: LOSS, 2: WIN, 3: WIN, 12: WIN})
_on_later_roll("naturals-win-after-point", "7 and 11 should only win on the first roll", {7: WIN, 11: WIN})
_on_later_roll("craps-lose-after-point", "2, 3 and 12 should only lose on the first roll", {2: LOSS, 3: LOSS, 12: LOSS})
_on_later_roll("eleven-loses-after-point", "an 11 should not lose once there is a point", {11: LOSS})
_on_later_roll("seven-never-loses", "a 7 should lose once there is a point", {7: AGAIN})


@lab.mistake("point-never-wins", later_roll, "rule", "rolling the point again should win", _LATER)
def _(run: Run, right: Later, total: int, point: int) -> str:
    return AGAIN if total == point else right(run, total, point)


@lab.mistake("point-and-seven-swapped", later_roll, "rule", "the point loses and a 7 wins", _LATER)
def _(run: Run, right: Later, total: int, point: int) -> str:
    return {WIN: LOSS, LOSS: WIN}.get(right(run, total, point), AGAIN)


@lab.mistake("first-roll-rules-stay", later_roll, "rule", "the first roll's rules also apply to later rolls", _LATER)
def _(run: Run, right: Later, total: int, point: int) -> str:
    return WIN if total == point else first_roll(run, total)


@lab.mistake("no-point", later_roll, "rewrite", "there is no point: it plays by the rules of craps.c", _LATER)
def _(run: Run, right: Later, total: int, point: int) -> str:
    return first_roll(run, total)


@lab.mistake(
    "point-moves",
    real_roll,
    "rule",
    "the point changes with every roll",
    "The first roll sets the point for the whole game. Keep it in a variable that later rolls do not change.",
)
def _(run: Run, right: Real, total: int, point: int | None) -> str:
    previous, run.memo["previous"] = run.memo.get("previous"), total
    return right(run, total, point and previous)


@lab.mistake(
    "point-kept-between-games",
    real_roll,
    "rule",
    "the point is not reset between games",
    "A new game starts with no point, but yours still has the old one. Reset it inside the play-again loop.",
)
def _(run: Run, right: Real, total: int, point: int | None) -> str:
    run.memo["kept"] = run.memo.get("kept") or point
    return right(run, total, run.memo["kept"])


@lab.mistake(
    "point-in-simple-game",
    simple_roll,
    "rule",
    "it plays with a point, as only realcraps.c should",
    f"In craps.c every roll is judged alike: {_OPENING}",
)
def _(run: Run, right: First, total: int) -> str:
    if "point" in run.memo:
        return later_roll(run, total, run.memo["point"])
    run.memo["point"] = total
    return right(run, total)


@lab.mistake(
    "sum-of-new-dice",
    add,
    "die",
    "the sum comes from two new dice, not from the two that are printed",
    "Every call of rolldie rolls again. Keep the two dice in variables and add those.",
)
def _(run: Run, right: Callable[..., int], first: int, second: int) -> int:
    return rolldie(run) + rolldie(run)


@lab.mistake(
    "four-dice-in-one-call",
    throw,
    "die",
    "four dice are rolled for each line, so the sum is not that of the two that are printed",
    "Every call of rolldie rolls again. Keep the two dice in variables, and print and add those.",
)
def _(run: Run, right: Callable[[Run], int]) -> int:
    total, second, first = rolldie(run) + rolldie(run), rolldie(run), rolldie(run)  # gcc goes from right to left
    run.print(f"Player rolled {first} + {second} = {total}", end="")
    return total


@lab.mistake(
    "every-roll-wins",
    first_roll,
    "rule",
    "the player wins on every sum",
    "A test such as `sum == 7 || 11` or `sum = 7` is always true. Write `sum == 7 || sum == 11`.",
)
def _(run: Run, right: First, total: int) -> str:
    return WIN


@lab.mistake(
    "every-other-roll-loses",
    first_roll,
    "rule",
    "the house wins on every sum but 7 and 11",
    "A test such as `sum == 2 || 3 || 12` is always true. Write `sum == 2 || sum == 3 || sum == 12`.",
)
def _(run: Run, right: First, total: int) -> str:
    return WIN if right(run, total) == WIN else LOSS
