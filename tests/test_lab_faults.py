"""Lab submissions that are hard to mark: right games in other words, and faults that no known mistake covers."""

import json

import pytest
from helpers import PROGRAMS, grade, results_in, verdicts

LABELS = json.loads((PROGRAMS / "lab-faults-labels.json").read_text())


@pytest.fixture(scope="module")
def graded(tmp_path_factory, own_environment):
    out = tmp_path_factory.mktemp("lab-faults") / "out"
    assert grade(PROGRAMS / "lab-faults", "--out", out).returncode == 0
    return results_in(out)


def test_each_gets_its_labelled_verdicts(graded):
    labelled = {name: verdicts(label) for name, label in LABELS.items()}
    assert {name: verdicts(submission) for name, submission in graded.items()} == labelled


def test_right_games_in_other_words_get_a_fair_score_and_their_claim(graded):
    for name, claim, asks in [
        ("digits-in-labels", (2594, 12), False),
        ("typos-in-outcomes", (42, 3), False),
        ("own-outcome-words", (139, 7), True),
    ]:
        submission, (_, most) = graded[name], LABELS[name]["score"]
        bonus = submission["bonus"]
        assert 90 <= sum(program["score"] for program in submission["programs"].values()) <= most
        assert (bool(submission["look"]), bonus["status"], bonus["seed"], bonus["claimed"]) == (
            asks,
            "verified",
            *claim,
        )


def test_the_first_finding_is_on_a_faulty_line_and_the_score_is_fair(graded):
    elsewhere = []
    for name, label in LABELS.items():
        for program, labelled in label["programs"].items():
            if labelled["lines"] and labelled["verdict"] != "correct":
                first = graded[name]["programs"][program]["findings"][0]
                elsewhere += [name] * (first["line"] not in labelled["lines"])
    assert elsewhere == ["point-replaced"]  # no small edit mends it, so it gets the line where it shows
    scores = {name: sum(each["score"] for each in graded[name]["programs"].values()) for name in LABELS}
    unfair = {
        name: score
        for name, score in scores.items()
        if score < LABELS[name]["score"][0] or score > LABELS[name]["score"][1]
    }
    assert unfair == {"point-replaced": 91}  # the lab's spec prices one broken rule at 9 points
