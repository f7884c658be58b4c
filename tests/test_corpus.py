"""The judge and the scoring, on the recorded runs of every labelled submission. No compiler is needed."""

import pytest
from corpus import FOLDER, labelled_sets, read_set, reading_of, trials_of

from grader.score.charges import charge, score_of


@pytest.mark.parametrize("name", labelled_sets())
def test_each_reading_doubt_and_score_is_as_recorded(name):
    deductions, submissions = read_set(FOLDER / f"{name}.jsonl")
    assert submissions.keys() == {folder.name for folder in labelled_sets()[name][1]}
    for id, programs in submissions.items():
        charges = charge([each.scored for each in programs], deductions)
        for each in programs:
            runs = (trials_of(each.judge, some) for some in (each.trials, each.samples))
            assert reading_of(each.judge, *runs) == (each.matches, each.marks["doubt"]), id
            assert score_of(each.scored, charges[each.scored.name]) == each.marks["score"], id
