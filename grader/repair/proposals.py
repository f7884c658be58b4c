"""Finds the edits that a program allows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.lang.tree import Unit
from grader.repair.edits import Change, Edit
from grader.repair.schema import Schema, Slot, SlotChoice
from grader.repair.slips import Clues, edits_for
from grader.spec.values import Case

_MOST_CHARACTERS = 45_000
"""That the choices may add to the source. The compiler's time grows with them."""
_MOST_EDITS = 4000


@dataclass(frozen=True, eq=False)
class Proposal:
    edit: Edit
    changes: dict[Slot, list[Change]]


Picks = dict[Proposal, tuple[SlotChoice, ...]]
"""What switches on each edit that is in a schema."""


@dataclass(frozen=True)
class Proposals:
    all: Sequence[Proposal]
    schema: Schema
    picks: Picks | None
    """None if the schema has no room for them all. It is then left empty, until the runs show which to choose."""


def propose(units: Sequence[Unit], cases: Sequence[Case]) -> Proposals:
    schema = Schema(units)
    clues = Clues([case for case in cases if not case.hidden])
    proposals = [
        Proposal(edit, changes)
        for unit in units
        for edit in edits_for(unit, clues)[:_MOST_EDITS]
        if (changes := schema.changes_by_slot(edit))
    ]
    picks = fill(schema, proposals)
    if schema.size <= _MOST_CHARACTERS:
        return Proposals(proposals, schema, picks)
    schema.clear()
    return Proposals(proposals, schema, None)


def fill(schema: Schema, proposals: Iterable[Proposal]) -> Picks:
    """Adds these edits to the schema in their order, for as long as it has room."""
    picks = {}
    for proposal in proposals:
        if schema.size > _MOST_CHARACTERS:
            break
        picks[proposal] = schema.add(proposal.changes)
    return picks
