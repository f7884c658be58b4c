"""The model's results on their own, with no student's output beside them."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from grader.judge.results.model import model_of
from grader.judge.results.pieces import Piece
from grader.judge.results.reading import Style, style_of
from grader.judge.results.vocabulary import Screen
from grader.judge.wordings import Fact
from grader.spec.values import Case


def results_in(case: Case, known: Sequence[Case]) -> list[tuple[Fact, Piece]] | None:
    """What a program must give in this case, as the `known` cases show. None if they show nothing."""
    style = _bare_style(tuple(known))
    if style is None or case.expected is None:
        return None
    return style.results(style.cutter.cut(Screen(case, case.expected)))


@functools.lru_cache(maxsize=16)
def _bare_style(known: tuple[Case, ...]) -> Style | None:
    model = model_of(known)
    if model is None:
        return None
    return replace(style_of(model.cutter, model.cuts, model.layout, model.says), left_out=model.idle)
