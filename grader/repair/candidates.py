"""Chooses the edits that are tried, and what each counts as against another that works as well."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from grader.outcomes import Place
from grader.repair.edits import PITFALL, Edit
from grader.repair.schema import Pick, Schema, Slot
from grader.repair.slips import Clues, edits_for
from grader.repair.tracing import Trace
from grader.repair.tree import LOOPS, Statement
from grader.spec.values import Case

_MOST_CHARACTERS = 45_000
"""That the choices may add to the source. The compiler's time grows with them."""
_MOST_EDITS = 4000
_ON_A_SUSPECT_LINE = 0.4
_RUN_BY_ALL_THAT_PASS = 0.3
"""These two are taken from an edit's oddness, and added to it."""


@dataclass(frozen=True)
class Candidate:
    edit: Edit
    picks: tuple[Pick, ...]
    oddness: float
    is_sure: bool
    """It mends a pitfall, or turns round a condition whose body no input reaches."""

    def clashes_with(self, other: "Candidate") -> bool:
        return any(own.slot.overlaps(pick.slot) for own in self.picks for pick in other.picks)


def candidates_in(
    schema: Schema, trace: Trace, failed: Collection[Case], clues: Clues, suspects: Collection[Place]
) -> list[Candidate]:
    """Adds the likeliest edits to the schema, and gives them in that order.

    `suspects` are the lines of warnings, of memory errors and of the first difference.
    """
    passed = [answer.visits for case, answer in trace.answers.items() if case not in failed]

    def share_of_passes(slots: Collection[Slot]) -> float:
        return sum(any(slot.number in visits for slot in slots) for visits in passed) / max(len(passed), 1)

    shares: dict[Sequence[Slot], float] = {}
    ranked = []
    for unit in trace.units:
        for edit in edits_for(unit, clues)[:_MOST_EDITS]:
            if changes := schema.changes_by_slot(edit):
                if (slots := tuple(changes)) not in shares:
                    shares[slots] = share_of_passes(slots)
                oddness = edit.oddness + _RUN_BY_ALL_THAT_PASS * shares[slots]
                ranked.append((oddness - _ON_A_SUSPECT_LINE * (edit.place in suspects), edit, changes))
    candidates, idle = [], _never_entered(trace)
    for oddness, edit, changes in sorted(ranked, key=lambda each: each[0]):
        if schema.size > _MOST_CHARACTERS:
            break
        wakes = edit.kind == "reversed-condition" and any(slot.statement in idle for slot in changes)
        candidates.append(Candidate(edit, schema.add(changes), oddness, wakes or edit.oddness <= PITFALL))
    return candidates


def _never_entered(trace: Trace) -> set[Statement]:
    """The loops and the `if`s that are reached, and whose body is not."""
    numbers = {number for answer in trace.answers.values() for number in answer.visits}
    reached = {slot.statement for slot in trace.slots if slot.number in numbers}
    return {each for each in reached if each.kind in ("if", *LOOPS) and each.inner[0] not in reached}
