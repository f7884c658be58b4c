import json

import pytest
from helpers import PROGRAMS, model

from grader.contest.claims import opening_claim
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
        ("seed 25 wins 6, seed 33 wins 5", "unclear"),
        ("seed 0x1F wins 4 games", "unclear"),
        ("seed 1.5 million wins 22", "unclear"),
        ("seed 99999999999 wins 4 games", "unclear"),
        ("seed 311 wins 9 or 10 games", "unclear"),
        ("I got 12 wins in a row", "unclear"),
        ("seed 311 does not win 9 games", "unclear"),
    )
]


@pytest.mark.parametrize("phrasing", PHRASINGS, ids=lambda each: each["comment"][:40])
def test_a_claim_is_read_rightly(lab, phrasing):
    claim, _ = opening_claim(lab.reference.contest, phrasing["comment"] + "\n#include <stdio.h>\n")
    read = claim and ("unclear" if claim.seed is None else [claim.seed, claim.count])
    assert read == phrasing.get("read_as", phrasing["expect"])


def test_a_claim_among_the_includes_counts(mark):
    bonus = mark({"realcraps.c": model("realcraps", "\n\nint rolldie", "\n// seed 9 wins 3 games\nint rolldie")}).bonus
    assert bonus.status == "verified" and bonus.transcript.count("wins!") == 4


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"realcraps.c": model("realcraps") + "// seed 311 wins 9 games in a row\n"}, "realcraps.c:"),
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
