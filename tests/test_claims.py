import json

import pytest
from helpers import PROGRAMS, model

from grader.lab.claims import opening_claim
from grader.marks.summary import summarise

PHRASINGS = json.loads((PROGRAMS / "claims.json").read_text()) + [
    {"comment": f"/* {text} */", "expect": expect}
    for text, expect in (
        ("seed 4,294,967,295 -> 3 wins", [4294967295, 3]),
        ("Seed: minus 77\nStreak: twenty-one", [-77, 21]),
        ("seed 77 wins seventy-two games", [77, 72]),
        ("seed=-5 wins=4", [-5, 4]),
        ("Seed - 812 - 7 wins", [812, 7]),
        ("seed 1 495 952 wins 22 games", [1495952, 22]),
        ("With a seed value of\n * 5120 the player wins\n * 11 games in a row.", [5120, 11]),
        ("Student 204518, section 4002, 3 Oct 2016\nseed 88 wins 6", [88, 6]),
        ("I tried seeds 0 to 1000000; the best was 439315 with 18 wins.", [439315, 18]),
        ("At first I had seed 25 with 6 wins. Then I found seed 311, which wins 9.", [311, 9]),
        (f"Seed {'.' * 60} 311\nWins {'.' * 60} 9", [311, 9]),
        ("Seed 9 wins 3 games in a row", [9, 3]),
        ("The player wins on 7 or 11 and loses on 2, 3 or 12.", None),
        ("Asks for a seed and plays until you type n", None),
        ("seed 25 wins 6, seed 34 wins 5", "unclear"),
        ("seed 0x1F wins 4 games", "unclear"),
        ("seed 1.5 million wins 22", "unclear"),
        ("seed 99999999999 wins 4 games", "unclear"),
        ("seed 311 wins 9 or 10 games", "unclear"),
        ("I got 12 wins in a row", "unclear"),
        ("seed 311 does not win 9 games", "unclear"),
        ("seed twenty ten wins 5 games", "unclear"),
        # True pairs, however they are put.
        ("SEED 2594\n12 WINS THEN LOSES ON GAME 13", [2594, 12]),
        ("Seed value      Games won\n2594            12", [2594, 12]),
        ("Seed 311: won 9, lost the 10th", [311, 9]),
        ("204518\nsemilla 311, nueve (9) victorias", [311, 9]),
        ("2594 12", [2594, 12]),
        ("7 or 11 wins on the first roll.\n311 / nine", [311, 9]),
        ("seed 25 wins 6, seed 33 wins 5", [25, 6]),
        ("I tried the seed 9 from the lab (3 wins) but 139 is better, it wins 7 in a row", [139, 7]),
        ("seed 42 gets u 3 wins lol", [42, 3]),
        ("The best seed I found: 12 wins with 2594", [2594, 12]),
        ("Seed 25 wins 6. Final: seed 311 wins 9.", [311, 9]),
        ("For the bonus, type 311", "unclear"),
        ("part four: 311", [311, None]),
        # Pairs that are true by accident.
        ("Lab 6, section 25", None),
        ("25/6/2024", None),
        ("Jo Bloggs 25 6", "unclear"),
        ("Table 7, seat 2", None),
        ("Team 5, try 1, 0 bugs", None),
        ("The example has seed 9, which wins 3", None),
        ("Points are 4 5 6 8 9 10. Craps is 2 3 12.", None),
        ("seed 7 wins 12 games. It throws 2 cubes.", [7, 12]),
        # False only when that is plain.
        ("seed 311 wins 10 games", [311, 10]),
        ("seed 311 wins 10 games, 9 of them at once", "unclear"),
        ("seed 3 wins 9 games", "unclear"),
        ("seed 100 wins FOREVER (infinite games in a row)", "unclear"),
        ("realcraps.c : seed 4417 wins 11 in a row (on my laptop)", [4417, 11]),
        ("SEED 2594\n12 WINS THEN LOSES ON 13", "unclear"),
        ("SEED 2595\n12 WINS THEN LOSES ON 13", "unclear"),
        ("First I had seed 25 with 6 wins. Final: seed 500 wins 12", "unclear"),
    )
]


@pytest.mark.parametrize("phrasing", PHRASINGS, ids=lambda each: each["comment"][:40])
def test_a_claim_is_read_rightly(lab, phrasing):
    claim, _ = opening_claim(lab.lab.contest, phrasing["comment"] + "\n#include <stdio.h>\n")
    read = claim and ("unclear" if claim.seed is None else [claim.seed, claim.count])
    assert read == phrasing.get("read_as", phrasing["expect"])


def test_a_claim_among_the_includes_counts(mark):
    bonus = mark({"realcraps.c": model("realcraps", "\n\nint rolldie", "\n// seed 9 wins 3 games\nint rolldie")}).bonus
    assert bonus.status == "verified" and bonus.transcript.count("wins!") == 4


def test_an_unclear_claim_among_the_includes_is_shown_to_the_instructor(mark):
    detail = mark({"realcraps.c": model("realcraps", "\n\nint rolldie", "\n// seed 500 or 501 wins 8\nint rolldie")})
    assert detail.bonus.status == "unclear"
    assert any("500 or 501" in reason for reason in summarise(detail).look)


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"realcraps.c": model("realcraps") + "// seed 311 wins 9 games in a row\n"}, "realcraps.c:"),
        ({"realcraps.c": model("realcraps") + "// part four: 311\n"}, "realcraps.c:"),
        ({"realcraps.c": model("realcraps") + "// 311 | 9\n"}, "realcraps.c:"),
        ({"brute.c": "// best seed: 311, 9 wins\nint main() { for (;;); }"}, "brute.c:1"),
        ({"bonus.txt": "The seed value of\n311 wins nine\ngames in a row."}, "bonus.txt"),
    ],
)
def test_a_claim_elsewhere_is_shown_to_the_instructor(mark, files, place):
    detail = mark({"realcraps.c": model("realcraps")} | files)
    assert (detail.bonus.status, detail.bonus.seed) == ("unclear", None)
    assert any(place in reason and "311" in reason for reason in summarise(detail).look)


def test_a_bug_that_explains_a_false_claim_is_pointed_out(mark):
    source = "// seed 139 wins 12 games\n" + model("realcraps", "sum == point", "sum == point || sum == 11")
    bonus = mark({"realcraps.c": source}).bonus
    assert (bonus.status, bonus.actual, bonus.own_count) == ("overclaimed", 7, 12)
    assert "a bug in it explains the claim" in bonus.message
