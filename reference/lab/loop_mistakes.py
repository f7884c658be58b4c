"""Known mistakes in the loops and in reading the answers."""

from collections.abc import Callable

from grader.api import Run

from .games import LOSS, WIN, keeps_rolling, lab, number_of_rolls, plays_again, read_seed

GoesOn = Callable[[Run, str, int], bool]
PROMPT = "Play again? "
_NEWLINE = 'scanf("%c") and getchar() first read the Enter left over from the last input. Write " %c", with a space.'
_READS_CHAR = r'"%c|\bgetc(har)?\s*\('

for _rolls, _word in ((1, "one"), (4, "four"), (6, "six"), (10, "ten")):
    lab.mistake(
        f"{_word}-rolls" if _rolls > 1 else "one-roll",
        number_of_rolls,
        "loop",
        f"it rolls {f'{_word} times' if _rolls > 1 else 'once'} instead of five times",
        "Check where your loop starts and ends: for (i = 0; i < 5; i++) runs five times.",
        near=r"\bfor\s*\(",
    )(lambda run, right, rolls=_rolls: rolls)

for _rolls in (1, 2, 5, 10, 15, 20, 25, 30):
    lab.mistake(
        f"game-cut-off-at-{_rolls}",
        keeps_rolling,
        "loop",
        f"a game is cut off after {_rolls} roll{'s' * (_rolls > 1)}, though nobody has won",
        "A game can last any number of rolls. Loop until somebody wins, not a fixed number of times.",
        near=rf"<=?\s*{_rolls}\b",
    )(lambda run, right, outcome, rolls, most=_rolls: rolls < most and right(run, outcome, rolls))

for _outcome, _who in ((WIN, "player"), (LOSS, "house")):
    lab.mistake(
        f"rolls-on-after-{_who}-wins",
        keeps_rolling,
        "loop",
        f"the rolling goes on after the {_who} has won",
        "The loop must end when either side wins. Check its condition for both results.",
    )(lambda run, right, outcome, rolls, ignored=_outcome: outcome == ignored or right(run, outcome, rolls))
    lab.mistake(
        f"quits-when-{_who}-wins",
        plays_again,
        "loop",
        f"the program ends without asking when the {_who} wins",
        "Ask after every game, whoever won it.",
    )(lambda run, right, outcome, games, final=_outcome: outcome != final and right(run, outcome, games))

lab.mistake(
    "never-stops-rolling",
    keeps_rolling,
    "loop",
    "the rolling never stops, whoever wins",
    "Check the loop's condition. One like `r != 0 || r != -1` is always true: it needs &&.",
)(lambda run, right, outcome, rolls: True)

for _games in (2, 3, 5, 10, 20, 50, 100):
    lab.mistake(
        f"stops-after-{_games}-games",
        plays_again,
        "loop",
        f"the program stops after {_games} games, even on a y",
        "The player may play for as long as they like. Only an n should end the loop.",
        near=rf"<=?\s*{_games}\b",
    )(lambda run, right, outcome, games, most=_games: right(run, outcome, games) and games < most)


@lab.mistake(
    "one-game-only",
    plays_again,
    "loop",
    "the program ends after one game without reading an answer",
    "After each game, ask whether to play again, read the answer, and start over on a y.",
)
def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
    return False


@lab.mistake(
    "newline-read-as-answer",
    plays_again,
    "input",
    "the leftover Enter is read as the answer, so it stops after one game",
    _NEWLINE,
    near=_READS_CHAR,
)
def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
    run.print(PROMPT, end="")
    return False


@lab.mistake(
    "newline-starts-a-game",
    plays_again,
    "input",
    "the leftover Enter is read as an answer, so every other game starts unasked",
    _NEWLINE,
    near=_READS_CHAR,
)
def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
    if games % 2 == 0:
        return right(run, outcome, games)
    run.print(PROMPT, end="")
    return True


@lab.mistake(
    "second-answer-not-read",
    plays_again,
    "input",
    "the second answer is never waited for, so it stops after two games",
    'The Enter after the first y is still unread, and is taken for the second answer. Read with " %c".',
    near=_READS_CHAR,
)
def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
    if games == 1:
        return right(run, outcome, games)
    run.print(PROMPT, end="")
    return False


@lab.mistake(
    "y-not-recognised",
    plays_again,
    "input",
    "a y does not start a new game",
    "Check how you test the answer: a char against 'y' in single quotes, a string with strcmp and never with ==.",
)
def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
    right(run, outcome, games)
    return False


@lab.mistake(
    "n-not-recognised",
    plays_again,
    "input",
    "an n does not end the program",
    "Check how you test the answer: compare with ==, since a single = assigns, and compare strings with strcmp.",
)
def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
    right(run, outcome, games)
    return True


@lab.mistake("answers-swapped", plays_again, "input", "a y ends the program and an n plays on", "Turn the test around.")
def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
    return not right(run, outcome, games)


@lab.mistake(
    "waits-after-seed",
    read_seed,
    "input",
    "it waits for more input after the seed",
    'A space or \\n after the %d, as in scanf("%d\\n"), makes scanf wait for the next word. So does one read too many.',
    near=r'"[^"]*%\w+(\\n| )+"\s*,\s*&',
)
def _(run: Run, right: Callable[[Run], int]) -> int:
    seed = right(run)
    run.read_ahead()
    return seed


@lab.mistake(
    "waits-after-answer",
    plays_again,
    "input",
    "it waits for more input after each answer",
    'A space or \\n after the %c, as in scanf(" %c\\n"), makes scanf wait for the next word.',
    near=r'"[^"]*%\w+(\\n| )+"\s*,\s*&',
)
def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
    again = right(run, outcome, games)
    run.read_ahead()
    return again
