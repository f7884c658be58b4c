"""Finds the edits that a program allows."""

from collections.abc import Sequence
from dataclasses import dataclass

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
    edits += borrowed_edits(trace.units, statements, task.donors, task.most_borrowed)
    return [Proposal(edit, changes) for edit in filter(task.allows, edits) if (changes := schema.changes_by_slot(edit))]


def fill(schema: Schema, proposals: Sequence[Proposal]) -> dict[Proposal, tuple[SlotChoice, ...]]:
    """Adds the slips in their order while there is room, and all that is borrowed. Gives what switches each on."""
    picks = {}
    borrowed = [each for each in proposals if each.edit.borrowed]
    for proposal in (each for each in proposals if not each.edit.borrowed):
        if schema.size <= _MOST_CHARACTERS:
            picks[proposal] = schema.add(proposal.changes)
    return picks | {proposal: schema.add(proposal.changes) for proposal in borrowed}
