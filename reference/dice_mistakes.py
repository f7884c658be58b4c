"""Known mistakes in seeding and in the die, for any of the dice games.

Each game has its own `Reference` and its own parts, so nothing is registered on import: a game calls `attach`.
A seeding mistake mostly changes the number that reaches `srand`. A mistake in the die is mostly a row of
`_WRONG_DICE`, whose function stands in for the whole of `rolldie`. The planner takes mistakes in the order of
registration, so moving one can change the cases.
"""

import struct
from collections.abc import Callable
from typing import NamedTuple

from grader.api import Reference, Run

from . import dice

Roll = Callable[[Run], int]
Throw = Callable[[Run], tuple[int, int]]
Seed = Callable[[Run, int], None]

_CALLS_SRAND = r"\bsrand\s*\("
_CALLS_RAND = r"\brand\s*\("


def attach(game: Reference, seed_dice: Seed, rolldie: Roll, two_dice: Throw) -> None:
    """Registers these mistakes on a game's own parts, and lets the judge follow a program's own dice."""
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

    def seeded_with(
        id: str, message: str, hint: str, change: Callable[[Run, int], int], near: str = _CALLS_SRAND
    ) -> None:
        @game.mistake(id, seed_dice, "seeding", message, hint, near=near)
        def _(run: Run, right: Seed, seed: int) -> None:
            right(run, change(run, seed))

    def kept_in(id: str, c_type: str, largest: int, narrowed: Callable[[int], int]) -> None:
        keyword = c_type.split()[-1]
        seeded_with(
            id,
            f"the seed is kept in {c_type}, which is too small for it",
            f"Seeds above {largest} reach srand as another number. Keep the seed in an int and read it with %d.",
            lambda run, seed: narrowed(seed),
            near=rf"\b{keyword}\b",
        )

    seeded_with(
        "seeded-from-clock",
        "srand gets the time instead of the seed that was typed",
        "srand(time(NULL)) gives other dice every second. Pass the number that you read to srand.",
        lambda run, seed: run.time,
    )
    kept_in("seed-in-a-short", "a short", 32767, lambda seed: _as_signed(seed, bits=16))
    kept_in("seed-in-an-unsigned-short", "an unsigned short", 65535, lambda seed: seed % 2**16)
    kept_in("seed-in-a-char", "a char", 127, lambda seed: _as_signed(seed, bits=8))
    kept_in("seed-in-a-float", "a float", 16777216, _through_a_float)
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
    add_reseeding(game, rolldie, "die")
    add_reseeding(game, two_dice, "throw")


def _as_signed(number: int, bits: int) -> int:
    """What is left of a number in a signed C integer of this width."""
    half_range = 1 << (bits - 1)
    return (number + half_range) % (2 * half_range) - half_range


def _through_a_float(number: int) -> int:
    (rounded,) = struct.unpack("f", struct.pack("f", number))
    return int(rounded)


def add_reseeding(game: Reference, part: Callable[..., object], what: str) -> None:
    """Registers the mistake of calling `srand` anew before each call of a part. `what` names one such call."""

    @game.mistake(
        f"reseeds-every-{what}",
        part,
        "seeding",
        f"srand is called again for every {what}",
        f"Each call of srand starts the same numbers over, so every {what} is the same. Call it just once.",
        near=_CALLS_SRAND,
    )
    def _(run: Run, right: Callable[..., object], *args: object) -> object:
        run.srand(run.memo.get("seed", 1))
        return right(run, *args)


def _drawn_until(offset: int, low: int, high: int) -> Roll:
    """A die that draws `offset + rand() % 8` until that lies from `low` to `high`."""

    def roll(run: Run) -> int:
        while True:
            face = offset + run.rand() % 8
            if low <= face <= high:
                return face

    return roll


def _drawn_twice_at_most(run: Run) -> int:
    face = 1 + run.rand() % 8
    return face if face <= 6 else 1 + run.rand() % 8


def _tested_then_drawn_anew(run: Run) -> int:
    dice.rolldie(run)
    return 1 + run.rand() % 8


class _WrongDie(NamedTuple):
    id: str
    message: str
    why: str
    """The start of the hint, which goes on with the right method."""
    roll: Roll


_METHOD = "Draw 1 + rand()%8, and draw again for as long as it is above 6."
_WRONG_DICE = (
    _WrongDie(
        "mod-six-die",
        "the die uses rand()%6",
        "That slightly favours 1 and 2, and gives other dice than the handout's.",
        lambda run: 1 + run.rand() % 6,
    ),
    _WrongDie(
        "mod-six-die-from-zero",
        "the die uses rand()%6 and shows 0 to 5",
        "A die shows 1 to 6.",
        lambda run: run.rand() % 6,
    ),
    _WrongDie(
        "mod-seven-die",
        "the die uses rand()%7 and shows 0 to 6",
        "A die has no 0, so low sums come up too often.",
        lambda run: run.rand() % 7,
    ),
    _WrongDie(
        "scaled-die",
        "the die scales rand() by RAND_MAX",
        "That gives other dice than the handout's.",
        lambda run: 1 + run.rand() * 6 // 2**31,
    ),
    _WrongDie(
        "eight-sided-die",
        "the die can show 7 and 8",
        "Nothing turns the two extra values down.",
        lambda run: 1 + run.rand() % 8,
    ),
    _WrongDie(
        "die-redraws-once",
        "the die draws again only once",
        "The second draw can be a 7 or 8 too: use a loop, not an if.",
        _drawn_twice_at_most,
    ),
    _WrongDie(
        "die-tests-another-draw",
        "the die tests one draw and returns another",
        "Each call of rand gives a new number, so keep the draw in a variable.",
        _tested_then_drawn_anew,
    ),
    _WrongDie(
        "die-rejects-six",
        "the die never shows a 6",
        "A 6 is turned down along with 7 and 8: check < against <=.",
        _drawn_until(offset=1, low=1, high=5),
    ),
    _WrongDie(
        "die-accepts-seven",
        "the die can show a 7",
        "Only an 8 is turned down: check your comparison.",
        _drawn_until(offset=1, low=1, high=7),
    ),
    _WrongDie(
        "die-from-zero-to-six",
        "the die shows 0 to 6",
        "rand()%8 starts at 0, and the 1 + is missing.",
        _drawn_until(offset=0, low=0, high=6),
    ),
    _WrongDie(
        "die-from-zero-to-five",
        "the die shows 0 to 5",
        "Every face is one too low: the 1 + is missing.",
        _drawn_until(offset=0, low=0, high=5),
    ),
    _WrongDie(
        "die-without-plus-one",
        "the die keeps rand()%8 itself when it is 1 to 6",
        "That is a fair die, but without the 1 + it gives other dice than the handout's.",
        _drawn_until(offset=0, low=1, high=6),
    ),
)


def _add_wrong_die(game: Reference, rolldie: Roll, die: _WrongDie) -> None:
    @game.mistake(die.id, rolldie, "die", die.message, f"{die.why} {_METHOD}", near=_CALLS_RAND)
    def _(run: Run, right: Roll) -> int:
        return die.roll(run)


def _add_die_mistakes(game: Reference, rolldie: Roll, two_dice: Throw) -> None:
    for die in _WRONG_DICE:
        _add_wrong_die(game, rolldie, die)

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
