"""Known mistakes in deciding a roll: the first roll, the later ones, and the setpoint.

Each mistake is a wrong version of one part of `games.py`. It gets the run, the `right` version of that part, and the
part's arguments. Importing this module registers them. Most only give some sums the wrong outcome, and are one line
each. The planner takes mistakes in the order of registration, so moving one can change the cases.
"""

from collections.abc import Callable

from grader.api import Run

from .games import AGAIN, LOSS, WIN, add, first_roll, lab, later_roll, real_roll, rolldie, simple_roll, throw

First = Callable[[Run, int], str]
Later = Callable[[Run, int, int], str]
Real = Callable[[Run, int, int | None], str]

_OPENING = "7 and 11 win; 2, 3 and 12 lose; any other sum means roll again."
_LATER = "Once there is a setpoint, only two sums end the game: the setpoint wins and a 7 loses."
_TESTED_TOGETHER_WITH = {7: 11, 11: 7, 12: 3}
"""For a sum, another that a right test of the first roll names on the same line."""


def _on_first_roll(id: str, message: str, wrong_outcomes: dict[int, str]) -> None:
    """Registers a mistake by which these sums have these outcomes on a first roll."""

    @lab.mistake(id, first_roll, "rule", message, f"Check the sums that you test for: {_OPENING}")
    def _(run: Run, right: First, total: int) -> str:
        return wrong_outcomes.get(total) or right(run, total)


def _on_later_roll(id: str, message: str, wrong_outcomes: dict[int, str]) -> None:
    """Registers a mistake by which these sums have these outcomes once there is a setpoint."""

    @lab.mistake(id, later_roll, "rule", message, _LATER, near=_line_testing_only(list(wrong_outcomes)))
    def _(run: Run, right: Later, total: int, point: int) -> str:
        return wrong_outcomes.get(total) or right(run, total, point)


def _line_testing_only(totals: list[int]) -> str:
    """A `near` for a line that tests for one sum apart from its first-roll fellow; empty if there can be none."""
    total, *others = totals
    if others or total not in _TESTED_TOGETHER_WITH:
        return ""
    fellow = _TESTED_TOGETHER_WITH[total]
    return rf"^(?!.*\b{fellow}\b).*(==|case) *{total}\b"


_on_first_roll("two-forgotten", "a 2 should lose, but the player rolls again", {2: AGAIN})
_on_later_roll("two-loses-after-point", "a 2 should only lose on the first roll", {2: LOSS})
_on_first_roll("three-forgotten", "a 3 should lose, but the player rolls again", {3: AGAIN})
_on_later_roll("three-loses-after-point", "a 3 should only lose on the first roll", {3: LOSS})
_on_first_roll("twelve-forgotten", "a 12 should lose, but the player rolls again", {12: AGAIN})
_on_later_roll("twelve-loses-after-point", "a 12 should only lose on the first roll", {12: LOSS})
_on_first_roll("seven-forgotten", "a 7 should win, but the player rolls again", {7: AGAIN})
_on_first_roll("seven-loses", "a 7 loses where it should win", {7: LOSS})
_on_later_roll("seven-wins-after-point", "a 7 should only win on the first roll", {7: WIN})
_on_first_roll("eleven-forgotten", "an 11 should win, but the player rolls again", {11: AGAIN})
_on_first_roll("eleven-loses", "an 11 loses where it should win", {11: LOSS})
_on_later_roll("eleven-wins-after-point", "an 11 should only win on the first roll", {11: WIN})
_on_first_roll("twelve-wins", "a 12 wins where it should lose", {12: WIN})
_on_first_roll("four-loses", "a 4 loses at once, where the player should roll again", {4: LOSS})
_on_first_roll("winners-swapped", "the player and the house are swapped", {7: LOSS, 11: LOSS, 2: WIN, 3: WIN, 12: WIN})
_on_later_roll("naturals-win-after-point", "7 and 11 should only win on the first roll", {7: WIN, 11: WIN})
_on_later_roll("craps-lose-after-point", "2, 3 and 12 should only lose on the first roll", {2: LOSS, 3: LOSS, 12: LOSS})
_on_later_roll("eleven-loses-after-point", "an 11 should not lose once there is a setpoint", {11: LOSS})
_on_later_roll("seven-never-loses", "a 7 should lose once there is a setpoint", {7: AGAIN})


@lab.mistake("point-never-wins", later_roll, "rule", "rolling the setpoint again should win", _LATER)
def _(run: Run, right: Later, total: int, point: int) -> str:
    return AGAIN if total == point else right(run, total, point)


@lab.mistake("point-and-seven-swapped", later_roll, "rule", "the setpoint loses and a 7 wins", _LATER)
def _(run: Run, right: Later, total: int, point: int) -> str:
    return {WIN: LOSS, LOSS: WIN}.get(right(run, total, point), AGAIN)


@lab.mistake("first-roll-rules-stay", later_roll, "rule", "the first roll's rules also apply to later rolls", _LATER)
def _(run: Run, right: Later, total: int, point: int) -> str:
    return WIN if total == point else first_roll(run, total)


@lab.mistake("no-point", later_roll, "rewrite", "there is no setpoint: it plays by the rules of craps.c", _LATER)
def _(run: Run, right: Later, total: int, point: int) -> str:
    return first_roll(run, total)


@lab.mistake(
    "point-moves",
    real_roll,
    "rule",
    "the setpoint changes with every roll",
    "The first roll sets the setpoint for the whole game. Keep it in a variable that later rolls do not change.",
)
def _(run: Run, right: Real, total: int, point: int | None) -> str:
    previous = run.memo.get("previous")
    run.memo["previous"] = total
    moved_point = previous if point else point
    return right(run, total, moved_point)


@lab.mistake(
    "point-kept-between-games",
    real_roll,
    "rule",
    "the setpoint is not reset between games",
    "A new game starts with no setpoint, but yours still has the old one. Reset it inside the play-again loop.",
)
def _(run: Run, right: Real, total: int, point: int | None) -> str:
    run.memo["kept"] = run.memo.get("kept") or point
    return right(run, total, run.memo["kept"])


@lab.mistake(
    "point-in-simple-game",
    simple_roll,
    "rule",
    "it plays with a setpoint, as only realcraps.c should",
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
    # gcc works out a call's arguments from right to left.
    total = rolldie(run) + rolldie(run)
    second = rolldie(run)
    first = rolldie(run)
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
