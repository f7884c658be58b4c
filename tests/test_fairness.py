import json
import math
from collections import Counter
from random import Random

import pytest
from helpers import ROOT, ids, write

from grader.judge.fairness import FALSE_ALARM_RATE, shares_of, skewed_values, smallest_skew
from grader.marks.totals import final_score
from grader.reports.pages import student_page

SUMS = dict(zip(range(2, 13), (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1), strict=True))
# The counts that the README of "Craps" in basic-computer-games gives for INT(7*RND(1)) and for INT(6*RND(1)+1).
SKEWED = (6483, 8662, 10772, 13232, 15254, 13007, 10746, 8878, 6486, 4357, 2123)
FAIR = (2788, 5466, 8363, 11072, 13947, 16656, 13884, 11149, 8324, 5561, 2790)
DICE = (ROOT / "specs/fair-dice/model/dice.c").read_text()


def test_the_published_tables():
    assert skewed_values(dict(zip(SUMS, SKEWED, strict=True)), SUMS)[0] == 2
    assert skewed_values(dict(zip(SUMS, FAIR, strict=True)), SUMS) == []


@pytest.mark.parametrize("samples", [10, 200, 3000])
def test_the_exact_false_alarm_rate_of_a_coin_is_within_the_stated_one(samples):
    coin = {0: 1, 1: 35}
    alarms = [heads for heads in range(samples + 1) if skewed_values({0: heads, 1: samples - heads}, coin)]
    chance = sum(math.comb(samples, heads) * 35 ** (samples - heads) for heads in alarms) / 36**samples
    assert 0 < chance <= FALSE_ALARM_RATE


def test_the_stated_skew_is_found():
    skew, random = smallest_skew(20_000, SUMS), Random(7)
    assert 0.02 < skew < 0.025
    shares = shares_of(SUMS)
    weights = [share + skew if value == 7 else share * (1 - skew / (1 - shares[7])) for value, share in shares.items()]
    assert all(skewed_values(Counter(random.choices(list(SUMS), weights, k=20_000)), SUMS) for _ in range(30))


def test_a_skew_is_drawn_told_in_words_and_repeatable(mark):
    first, second = (mark({"dice.c": DICE.replace("% 6", "% 5")}, "fair-dice") for _ in range(2))
    assert first == second
    (finding,) = first.programs["dice"].findings
    assert "11, 12 never came up" in finding.hint and "came up too often" in finding.hint
    assert sum(bar.observed for bar in finding.bars) == 20_000
    assert student_page(first).count('class="due"') == 11


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("srand(time(NULL));", "", "same-every-run"),
        ("return 1", "srand(time(NULL)); return 1", "skewed"),
        ("i < throws", "i <= throws", "values-missing"),
        ("srand(time(NULL));", 'unsigned s; fread(&s, 4, 1, fopen("/dev/urandom", "r")); srand(s);', "fair"),
    ],
)
def test_ways_of_seeding(mark, old, new, found):
    assert ids(mark({"dice.c": DICE.replace(old, new)}, "fair-dice").programs["dice"]) == [found]


@pytest.mark.parametrize(("die", "found"), [("1 + rand() % 6", "fair"), ("rand() % 7", "skewed")])
def test_values_can_be_gathered_by_calls(mark, tmp_path, die, found):
    check = {"value": "rolldie()", "input": [1], "runs": 5, "per_run": 1000, "expected": dict.fromkeys(range(1, 7), 1)}
    spec = {
        "functions": {"rolldie": {}},
        "programs": {"dice": {"points": 1, "requires": ["rolldie"], "distributions": {"die": check}}},
    }
    write(tmp_path, {"s.yaml": json.dumps(spec)})
    assert ids(mark({"dice.c": DICE.replace("1 + rand() % 6", die)}, tmp_path / "s.yaml").programs["dice"]) == [found]


def test_a_constant_earns_less_than_a_skewed_attempt(mark):
    constant, flat = (
        mark({"dice.c": DICE.replace("rolldie() + rolldie()", code)}, "fair-dice") for code in ("7", "2 + rand() % 11")
    )
    assert final_score(constant) < final_score(flat)


@pytest.mark.parametrize(
    ("definition", "values", "found"),
    [
        ("bool flip(void) { return rand() > 1073741823; }", (0, 1), "fair"),
        ("signed char flip(void) { return rand() % 2 + 255; }", (-1, 0), "fair"),
        ("short flip(void) { return rand() % 2 + 65536; }", (0, 1), "fair"),
        ("int flip(void) { return rand() % 2 + 256; }", (0, 1), "skewed"),
    ],
)
def test_a_function_is_read_as_the_type_that_it_returns(mark, tmp_path, definition, values, found):
    coin = {"value": "flip()", "runs": 3, "per_run": 100, "expected": dict.fromkeys(values, 1)}
    program = {"points": 10, "requires": ["flip"], "distributions": {"coin": coin}}
    write(tmp_path, {"s.yaml": json.dumps({"functions": {"flip": {}}, "programs": {"p": program}})})
    head = "".join(f"#include <{name}.h>\n" for name in ("stdbool", "stdlib", "time"))
    source = f"{head}{definition}\nint main() {{ srand(time(NULL)); flip(); }}"
    assert ids(mark({"p.c": source}, tmp_path / "s.yaml").programs["p"]) == [found]
