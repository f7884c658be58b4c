"""What the edits of a repair are told as. Each line is one slip, and a cause is only named if it is shown."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from grader.repair.borrowing import WORDS as BORROWED
from grader.repair.edits import PITFALL, Edit
from grader.repair.heads import ECHO
from grader.repair.heads import WORDS as OF_HEADS
from grader.repair.slips import SLIPS

ANY_CHANGE = "line-must-change"
_FAR_FETCHED = 1.85
_FAR_FETCHED_AMONG_OTHERS = 1.45
"""An edit that is odder than these may well work round the fault."""
WORDS = (
    SLIPS | BORROWED | OF_HEADS | {ANY_CHANGE: ("this line must change", "Work through it by hand, on this example.")}
)


def as_told(edits: Sequence[Edit], is_telling: bool) -> tuple[Edit, ...]:
    in_order = sorted((edit for edit in edits if edit.kind != ECHO), key=lambda edit: edit.place)
    most_oddness = PITFALL if not is_telling else _FAR_FETCHED if len(edits) == 1 else _FAR_FETCHED_AMONG_OTHERS
    return tuple(_as_one(list(same), most_oddness) for _, same in groupby(in_order, lambda edit: edit.place))


def slips_in(edits: Sequence[Edit]) -> int:
    """One mistake counts once, however often it is made, and so does all that is wrong in one line."""
    mistakes = {(edit.kind, edit.place if edit.borrowed else None) for edit in edits if edit.kind != ECHO}
    return min(len(mistakes), len({edit.place for edit in edits}))


def _as_one(edits: Sequence[Edit], most_oddness: float) -> Edit:
    first = min(edits, key=lambda edit: edit.oddness)
    is_shown = first.borrowed or first.oddness <= most_oddness
    return replace(
        first,
        kind=first.kind if is_shown and all(each.kind == first.kind for each in edits) else ANY_CHANGE,
        changes=tuple(change for edit in edits for change in edit.changes),
        borrowed=sum(each.borrowed for each in edits),
    )
