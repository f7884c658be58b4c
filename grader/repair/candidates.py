"""Chooses the edits that are tried, and what each counts as against another that works as well."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from grader.lang.tree import LOOPS, Statement
from grader.repair.edits import PITFALL, Edit
from grader.repair.proposals import Proposal, fill, propose
from grader.repair.schema import Schema, Slot, SlotChoice
from grader.repair.task import Task
from grader.repair.tracing import LineTrace

_ON_A_SUSPECT_LINE = 0.4
_RUN_BY_ALL_THAT_PASS = 0.3
"""These two are taken from an edit's oddness, and added to it."""


@dataclass(frozen=True)
class Candidate:
    edit: Edit
    picks: tuple[SlotChoice, ...]
    oddness: float
    is_sure: bool
    """It mends a pitfall, or turns round a condition whose body no input reaches."""

    def clashes_with(self, other: "Candidate") -> bool:
        return any(own.slot.overlaps(pick.slot) for own in self.picks for pick in other.picks)


def candidates_in(schema: Schema, task: Task) -> list[Candidate]:
    """Fills the schema with the edits to try, as far as it has room, and gives them. The likeliest come first."""
    trace, failed, suspects = task.trace, task.failed, task.suspects
    passed = [answer.visits for case, answer in trace.answers.items() if case not in failed]

    @functools.cache
    def share_of_passes(slots: Sequence[Slot]) -> float:
        return sum(any(slot.number in visits for slot in slots) for visits in passed) / max(len(passed), 1)

    def oddness_of(proposal: Proposal) -> float:
        oddness = proposal.edit.oddness + _RUN_BY_ALL_THAT_PASS * share_of_passes(tuple(proposal.changes))
        return oddness - _ON_A_SUSPECT_LINE * (proposal.edit.place in suspects)

    ranked = sorted(propose(schema, task), key=oddness_of)
    picks = fill(schema, ranked)
    candidates, idle = [], _never_entered(trace)
    for proposal in filter(picks.__contains__, ranked):
        edit = proposal.edit
        wakes = edit.kind == "reversed-condition" and any(slot.statement in idle for slot in proposal.changes)
        candidates.append(Candidate(edit, picks[proposal], oddness_of(proposal), wakes or edit.oddness <= PITFALL))
    return candidates


def _never_entered(trace: LineTrace) -> set[Statement]:
    """The loops and the `if`s that are reached, and whose body is not."""
    numbers = {number for answer in trace.answers.values() for number in answer.visits}
    reached = {slot.statement for slot in trace.slots if slot.number in numbers}
    return {each for each in reached if each.kind in ("if", *LOOPS) and each.inner[0] not in reached}
