"""Finds the edits that a program allows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from grader.repair.borrowing import borrowed_edits
from grader.repair.edits import Change, Edit
from grader.repair.schema import Schema, Slot, SlotChoice
from grader.repair.slips import Clues, edits_for
from grader.repair.task import Task

_MOST_CHARACTERS = 45_000
"""That the slips may add to the source. The compiler's time grows with them."""
_MOST_EDITS = 4000


@dataclass(frozen=True, eq=False)
class Proposal:
    edit: Edit
    changes: dict[Slot, list[Change]]


def propose(schema: Schema, task: Task) -> list[Proposal]:
    trace = task.trace
    clues = Clues([case for case in task.stated if not case.hidden])
    edits = [edit for unit in trace.units for edit in edits_for(unit, trace.in_use, clues)[:_MOST_EDITS]]
    statements = [
        (unit, each)
        for unit in trace.units
        for function in unit.functions
        if function in trace.in_use
        for each in function.body.walk()
    ]
    borrowed = borrowed_edits(trace.units, statements, task.donors, task.most_borrowed)
    edits = _joined(edits, borrowed, {unit.file: unit.code for unit in trace.units})
    return [Proposal(edit, changes) for edit in filter(task.allows, edits) if (changes := schema.changes_by_slot(edit))]


def _joined(slips: Sequence[Edit], borrowed: Sequence[Edit], code: Mapping[str, str]) -> list[Edit]:
    """Where a borrowed edit comes to the same as a slip's, the slip says more, and is as likely as either."""
    by_result = {_result_of(edit, code[edit.file]): edit for edit in reversed(borrowed)}
    joined = []
    for slip in slips:
        same = by_result.pop(_result_of(slip, code[slip.file]), slip)
        joined.append(replace(slip, oddness=same.oddness) if same.oddness < slip.oddness else slip)
    return [*joined, *reversed(by_result.values())]


def _result_of(edit: Edit, code: str) -> tuple[str, int, str]:
    """The lines that it changes as they will be, without their spaces, and where they begin."""
    start = at = code.rfind("\n", 0, min(edit.changes).start) + 1
    text = ""
    for change in sorted(edit.changes):
        text += code[at : change.start] + change.new
        at = change.end
    return edit.file, start, "".join((text + code[at : code.find("\n", at)]).split())


def fill(schema: Schema, proposals: Sequence[Proposal]) -> dict[Proposal, tuple[SlotChoice, ...]]:
    """Adds the slips in their order while there is room, and all that is borrowed. Gives what switches each on."""
    picks = {}
    borrowed = [each for each in proposals if each.edit.borrowed]
    for proposal in (each for each in proposals if not each.edit.borrowed):
        if schema.size <= _MOST_CHARACTERS:
            picks[proposal] = schema.add(proposal.changes)
    return picks | {proposal: schema.add(proposal.changes) for proposal in borrowed}
