"""Known mistakes in seeding and in the die, for any of the dice games."""

import struct
from collections.abc import Callable

from grader.api import Reference, Run

from . import dice

Roll = Callable[[Run], int]
Throw = Callable[[Run], tuple[int, int]]
Seed = Callable[[Run, int], None]


def attach(game: Reference, seed_dice: Seed, rolldie: Roll, two_dice: Throw) -> None:
    """The arguments are the game's own parts."""
    _add_seeding_mistakes(game, seed_dice, rolldie, two_dice)
    _add_die_mistakes(game, rolldie, two_dice)
    game.follow(
        two_dice,
        "roll",
        ("first", "second"),
        valid=range(1, 7),
        topics=("die", "seeding", "order"),
        message="the dice are not the ones that this seed should give",
        hint="Call srand once, with the seed that was typed. For each die, draw 1 + rand()%8 until it is "
        "6 or less, and call rand nowhere else.",
    )


def _add_seeding_mistakes(game: Reference, seed_dice: Seed, rolldie: Roll, two_dice: Throw) -> None:
    @game.mistake(
        "no-srand",
        seed_dice,
        "seeding",
        "the seed is never passed to srand before rolling",
        "Every seed gives the same dice. Call srand(seed) once, right after you read the seed.",
    )
    def _(run: Run, right: Seed, seed: int) -> None:
        run.memo["seed"] = 1

    def seeded_with(id: str, message: str, hint: str, change: Callable[[Run, int], int], near: str = "") -> None:
        game.mistake(id, seed_dice, "seeding", message, hint, near=near or r"\bsrand\s*\(")(
            lambda run, right, seed: right(run, change(run, seed))
        )

    seeded_with(
        "seeded-from-clock",
        "srand gets the time instead of the seed that was typed",
        "srand(time(NULL)) gives other dice every second. Pass the number that you read to srand.",
        lambda run, seed: run.time,
    )
    narrow = (
        ("a-short", "a short", "32767", lambda run, seed: (seed + 2**15) % 2**16 - 2**15),
        ("an-unsigned-short", "an unsigned short", "65535", lambda run, seed: seed % 2**16),
        ("a-char", "a char", "127", lambda run, seed: (seed + 2**7) % 2**8 - 2**7),
        ("a-float", "a float", "16777216", lambda run, seed: int(struct.unpack("f", struct.pack("f", seed))[0])),
    )
    for id, kind, most, change in narrow:
        seeded_with(
            f"seed-in-{id}",
            f"the seed is kept in {kind}, which is too small for it",
            f"Seeds above {most} reach srand as another number. Keep the seed in an int and read it with %d.",
            change,
            near=rf"\b{kind.split()[-1]}\b",
        )
    seeded_with(
        "seed-loses-its-sign",
        "a negative seed loses its minus sign",
        "Any int is a good seed. Pass it to srand just as it was typed.",
        lambda run, seed: abs(seed),
    )
    seeded_with(
        "other-seed",
        "srand gets another number than the seed that was typed",
        "Read the seed first, and then pass that very variable to srand.",
        lambda run, seed: seed if run.seed_seen is None else run.seed_seen,
    )
    for part, what in ((rolldie, "die"), (two_dice, "throw")):
        add_reseeding(game, part, what)


def add_reseeding(game: Reference, part: Callable[..., object], what: str) -> None:
    @game.mistake(
        f"reseeds-every-{what}",
        part,
        "seeding",
        f"srand is called again for every {what}",
        f"Each call of srand starts the same numbers over, so every {what} is the same. Call it just once.",
        near=r"\bsrand\s*\(",
    )
    def _(run: Run, right: Callable[..., object], *args: object) -> object:
        run.srand(run.memo.get("seed", 1))
        return right(run, *args)


def _drawn_until(offset: int, low: int, high: int) -> Roll:
    def roll(run: Run) -> int:
        while not low <= (face := offset + run.rand() % 8) <= high:
            pass
        return face

    return roll


def _drawn_twice_at_most(run: Run) -> int:
    face = 1 + run.rand() % 8
    return face if face <= 6 else 1 + run.rand() % 8


def _tested_then_drawn_anew(run: Run) -> int:
    dice.rolldie(run)
    return 1 + run.rand() % 8


_METHOD = "Draw 1 + rand()%8, and draw again for as long as it is above 6."
_WRONG_DICE: tuple[tuple[str, str, str, Roll], ...] = (
    (
        "mod-six-die",
        "the die uses rand()%6",
        "That slightly favours 1 and 2, and gives other dice than the handout's.",
        lambda run: 1 + run.rand() % 6,
    ),
    (
        "mod-six-die-from-zero",
        "the die uses rand()%6 and shows 0 to 5",
        "A die shows 1 to 6.",
        lambda run: run.rand() % 6,
    ),
    (
        "mod-seven-die",
        "the die uses rand()%7 and shows 0 to 6",
        "A die has no 0, so low sums come up too often.",
        lambda run: run.rand() % 7,
    ),
    (
        "scaled-die",
        "the die scales rand() by RAND_MAX",
        "That gives other dice than the handout's.",
        lambda run: 1 + run.rand() * 6 // 2**31,
    ),
    (
        "eight-sided-die",
        "the die can show 7 and 8",
        "Nothing turns the two extra values down.",
        lambda run: 1 + run.rand() % 8,
    ),
    (
        "die-redraws-once",
        "the die draws again only once",
        "The second draw can be a 7 or 8 too: use a loop, not an if.",
        _drawn_twice_at_most,
    ),
    (
        "die-tests-another-draw",
        "the die tests one draw and returns another",
        "Each call of rand gives a new number, so keep the draw in a variable.",
        _tested_then_drawn_anew,
    ),
    (
        "die-rejects-six",
        "the die never shows a 6",
        "A 6 is turned down along with 7 and 8: check < against <=.",
        _drawn_until(1, 1, 5),
    ),
    (
        "die-accepts-seven",
        "the die can show a 7",
        "Only an 8 is turned down: check your comparison.",
        _drawn_until(1, 1, 7),
    ),
    (
        "die-from-zero-to-six",
        "the die shows 0 to 6",
        "rand()%8 starts at 0, and the 1 + is missing.",
        _drawn_until(0, 0, 6),
    ),
    (
        "die-from-zero-to-five",
        "the die shows 0 to 5",
        "Every face is one too low: the 1 + is missing.",
        _drawn_until(0, 0, 5),
    ),
    (
        "die-without-plus-one",
        "the die keeps rand()%8 itself when it is 1 to 6",
        "That is a fair die, but without the 1 + it gives other dice than the handout's.",
        _drawn_until(0, 1, 6),
    ),
)


def _add_die_mistakes(game: Reference, rolldie: Roll, two_dice: Throw) -> None:
    for id, message, why, wrong in _WRONG_DICE:
        game.mistake(id, rolldie, "die", message, f"{why} {_METHOD}", near=r"\brand\s*\(")(
            lambda run, right, wrong=wrong: wrong(run)
        )

    @game.mistake(
        "dice-swapped",
        two_dice,
        "order",
        "the two dice are printed in the wrong order",
        "Print the die that was rolled first on the left. Roll each one in a statement of its own: inside "
        "one call, as in show(rolldie(), rolldie()), C may roll the right-hand one first.",
    )
    def _(run: Run, right: Throw) -> tuple[int, int]:
        first, second = right(run)
        return second, first

    @game.mistake(
        "one-die-shown-twice",
        two_dice,
        "die",
        "both dice always show the same face",
        "One roll is used twice. Call rolldie once for each die.",
    )
    def _(run: Run, right: Throw) -> tuple[int, int]:
        face = rolldie(run)
        return face, face

    @game.mistake(
        "throw-wasted",
        two_dice,
        "die",
        "a throw is made and never shown before each one that is",
        "Every call rolls new dice. Throw once, keep the result in a variable, and use that.",
    )
    def _(run: Run, right: Throw) -> tuple[int, int]:
        right(run)
        return right(run)
