"""Right games in words that the lab's spec does not list."""

import pytest
from helpers import PROGRAMS

from grader.marks.totals import final_score


@pytest.mark.parametrize(
    ("name", "claim", "asks"),
    [
        ("digits-in-labels", (2594, 12), False),
        ("typos-in-outcomes", (42, 3), False),
        ("own-outcome-words", (139, 7), True),
    ],
)
def test_a_right_game_in_other_words_is_format(mark, name, claim, asks):
    detail = mark({path.name: path.read_bytes() for path in (PROGRAMS / "reworded" / name).iterdir()})
    assert [program.verdict for program in detail.programs.values()] == ["format"] * 3
    assert final_score(detail) >= 90
    assert any(finding.look for program in detail.programs.values() for finding in program.findings) == asks
    assert (detail.bonus.status, detail.bonus.seed, detail.bonus.claimed) == ("verified", *claim)
