"""Known mistakes in the loops and in reading the answers.

Each mistake is a wrong version of one part of `games.py`. It gets the run, the `right` version of that part, and the
part's arguments. Importing this module registers them. Mistakes that differ only in a number or an outcome come from
an `_add_...` function. The planner takes mistakes in the order of registration, so moving one can change the cases.
"""

from collections.abc import Callable

from grader.api import Run

from .games import LOSS, WIN, keeps_rolling, lab, number_of_rolls, plays_again, read_seed

GoesOn = Callable[[Run, str, int], bool]
PROMPT = "Play again? "
_NEWLINE = 'scanf("%c") and getchar() first read the Enter left over from the last input. Write " %c", with a space.'
_READS_CHAR = r'"%c|\bgetc(har)?\s*\('
_FORMAT_ENDS_IN_BLANK = r'"[^"]*%\w+(\\n| )+"\s*,\s*&'


def _add_wrong_number_of_rolls(id: str, how_often: str, rolls: int) -> None:
    @lab.mistake(
        id,
        number_of_rolls,
        "loop",
        f"it rolls {how_often} instead of five times",
        "Check where your loop starts and ends: for (i = 0; i < 5; i++) runs five times.",
        near=r"\bfor\s*\(",
    )
    def _(run: Run, right: Callable[[Run], int]) -> int:
        return rolls


def _add_games_cut_off(*limits: int) -> None:
    for most_rolls in limits:
        _add_game_cut_off(most_rolls)


def _add_game_cut_off(most_rolls: int) -> None:
    unit = "roll" if most_rolls == 1 else "rolls"

    @lab.mistake(
        f"game-cut-off-at-{most_rolls}",
        keeps_rolling,
        "loop",
        f"a game is cut off after {most_rolls} {unit}, though nobody has won",
        "A game can last any number of rolls. Loop until somebody wins, not a fixed number of times.",
        near=rf"<=?\s*{most_rolls}\b",
    )
    def _(run: Run, right: GoesOn, outcome: str, rolls: int) -> bool:
        return rolls < most_rolls and right(run, outcome, rolls)


def _add_mistakes_after_win(winner: str, winning_outcome: str) -> None:
    @lab.mistake(
        f"rolls-on-after-{winner}-wins",
        keeps_rolling,
        "loop",
        f"the rolling goes on after the {winner} has won",
        "The loop must end when either side wins. Check its condition for both results.",
    )
    def _(run: Run, right: GoesOn, outcome: str, rolls: int) -> bool:
        return outcome == winning_outcome or right(run, outcome, rolls)

    @lab.mistake(
        f"quits-when-{winner}-wins",
        plays_again,
        "loop",
        f"the program ends without asking when the {winner} wins",
        "Ask after every game, whoever won it.",
    )
    def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
        return outcome != winning_outcome and right(run, outcome, games)


def _add_sittings_cut_off(*limits: int) -> None:
    for most_games in limits:
        _add_sitting_cut_off(most_games)


def _add_sitting_cut_off(most_games: int) -> None:
    @lab.mistake(
        f"stops-after-{most_games}-games",
        plays_again,
        "loop",
        f"the program stops after {most_games} games, even on a y",
        "The player may play for as long as they like. Only an n should end the loop.",
        near=rf"<=?\s*{most_games}\b",
    )
    def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
        return right(run, outcome, games) and games < most_games


_add_wrong_number_of_rolls("one-roll", "once", 1)
_add_wrong_number_of_rolls("four-rolls", "four times", 4)
_add_wrong_number_of_rolls("six-rolls", "six times", 6)
_add_wrong_number_of_rolls("ten-rolls", "ten times", 10)
_add_games_cut_off(1, 2, 5, 10, 15, 20, 25, 30)
_add_mistakes_after_win("player", WIN)
_add_mistakes_after_win("house", LOSS)


@lab.mistake(
    "never-stops-rolling",
    keeps_rolling,
    "loop",
    "the rolling never stops, whoever wins",
    "Check the loop's condition. One like `r != 0 || r != -1` is always true: it needs &&.",
)
def _(run: Run, right: GoesOn, outcome: str, rolls: int) -> bool:
    return True


_add_sittings_cut_off(2, 3, 5, 10, 20, 50, 100)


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
    near=_FORMAT_ENDS_IN_BLANK,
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
    near=_FORMAT_ENDS_IN_BLANK,
)
def _(run: Run, right: GoesOn, outcome: str, games: int) -> bool:
    again = right(run, outcome, games)
    run.read_ahead()
    return again
