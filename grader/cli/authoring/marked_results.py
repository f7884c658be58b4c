"""Shows the author of a spec what is taken for results in the model's output."""

import re
from collections import defaultdict
from collections.abc import Iterator

from grader.cli.authoring.requirement import Requirement
from grader.judge.cutting import Piece
from grader.judge.ways import results_in
from grader.judge.wordings import plain
from grader.spec.plan import Plan
from grader.spec.values import Case
from grader.text import shorten, visible

_MOST_LINES = 14
_MOST_CHARACTERS = 2000


def marked_results(name: str, plan: Plan) -> Requirement:
    known = plan.worded
    cases = [
        case for case in known if case.shows_wording and case.expected and len(case.expected.screen) <= _MOST_CHARACTERS
    ]
    if len({case.expected for case in cases}) < 2:
        advice = "Give cases whose outputs are short and differ, so that results can be told from wording."
        return Requirement(f"{name}: every word of the output counts as a result", advice=(advice,))
    lines: dict[str, str] = {}
    for case in cases:
        for marked, shape in _marked_lines(case, known):
            lines.setdefault(shape, marked)
    shown = [shorten(visible(line), 100) for line in lines.values() if line.strip()]
    if len(shown) > _MOST_LINES:
        shown[_MOST_LINES:] = [f"… and {len(shown) - _MOST_LINES} more kinds of line"]
    return Requirement(f"{name}: what stands in «» must be right, and the rest is wording", shown=tuple(shown))


def _marked_lines(case: Case, known: tuple[Case, ...]) -> Iterator[tuple[str, str]]:
    """Each printed line with its results marked, and its shape, which lines that differ only in their values share."""
    assert case.expected is not None
    results = {(piece.line, piece.start): piece for _, piece in results_in(case, known) if piece.kind != "typed"}
    by_line: defaultdict[int, list[Piece]] = defaultdict(list)
    for piece in results.values():
        by_line[piece.line].append(piece)
    for at, line in enumerate(plain("\n".join(case.expected.printed)).replace("\0", "").split("\n")):
        marked = shape = line
        for piece in sorted(by_line[at], key=lambda each: -each.start):
            marked = f"{marked[: piece.start]}«{line[piece.start : piece.end]}»{marked[piece.end :]}"
            if piece.kind != "phrase":
                shape = f"{shape[: piece.start]}0{shape[piece.end :]}"
        yield marked, re.sub(r"(?:-?[0-9.]+\W*)+", "0", shape).strip()
