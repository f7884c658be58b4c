"""Right games in words that the lab's spec does not list."""

import pytest
from helpers import PROGRAMS

from grader.marks.totals import final_score


@pytest.mark.parametrize(
    ("name", "lowest", "highest", "claim"),
    [
        ("digits-in-labels", 78, 96, (2594, 12)),
        ("typos-in-outcomes", 82, 96, (42, 3)),
        ("own-outcome-words", 78, 96, (139, 7)),
    ],
)
def test_a_right_game_in_other_words_is_format(mark, name, lowest, highest, claim):
    detail = mark({path.name: path.read_bytes() for path in (PROGRAMS / "reworded" / name).iterdir()})
    assert [program.verdict for program in detail.programs.values()] == ["format"] * 3
    assert lowest <= final_score(detail) <= highest
    assert (detail.bonus.status, detail.bonus.seed, detail.bonus.claimed) == ("verified", *claim)
