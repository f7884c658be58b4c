"""Some edits with what the program then does, and which of such attempts the search should go on with."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from grader.repair.candidates import Candidate
from grader.repair.closeness import Closeness
from grader.repair.screening import Behaviour

_CLOSENESS_PER_ODDNESS = 0.01


@dataclass
class Attempt:
    edits: tuple[int, ...]
    oddness: float
    base: "Attempt | None" = None
    """The attempt without its last edit."""
    behaviours: dict[int, Behaviour] = field(default_factory=dict)
    closeness: dict[int, Closeness] = field(default_factory=dict)
    """These two are by input, for those that have been tried."""

    def with_edit(self, number: int, candidate: Candidate) -> "Attempt":
        return Attempt((*self.edits, number), self.oddness + candidate.oddness, self)

    def copy(self) -> "Attempt":
        return replace(self, behaviours=dict(self.behaviours), closeness=dict(self.closeness))

    @property
    def may_pass(self) -> bool:
        return all(each.may_pass for each in self.closeness.values())

    @property
    def needs_the_judge(self) -> bool:
        return any(each.may_pass and each.value < 1 for each in self.closeness.values())

    @property
    def gain(self) -> float:
        assert self.base is not None
        return fmean(each.value - self.base.closeness[at].value for at, each in self.closeness.items())

    @property
    def merit(self) -> float:
        assert self.base is not None
        before = fmean(each.value for each in self.base.closeness.values())
        return before + self.gain - _CLOSENESS_PER_ODDNESS * self.oddness


def most_promising(attempts: Sequence[Attempt], most_hopeful: int, most_closer: int) -> list[Attempt]:
    hopeful = sorted((each for each in attempts if each.may_pass), key=preference)[:most_hopeful]
    kept = {each.edits for each in hopeful}
    closer = [each for each in attempts if each.edits not in kept and each.gain > 0]
    closer.sort(key=lambda each: _CLOSENESS_PER_ODDNESS * each.oddness - each.gain)
    return hopeful + distinct(closer, most_alike=2)[:most_closer]


def preference(attempt: Attempt) -> float:
    """The edits that a person would make come first, unless others bring the output much closer."""
    values = [each.value for each in attempt.closeness.values()]
    return attempt.oddness - 8 * fmean(values) - fmean(value == 1 for value in values)


def distinct(attempts: Sequence[Attempt], most_alike: int = 3) -> list[Attempt]:
    """Of the attempts that behave alike, the least odd; or all, if they may pass."""
    alike: dict[object, list[Attempt]] = {}
    for attempt in attempts:
        alike.setdefault(frozenset(attempt.behaviours.items()), []).append(attempt)
    groups = (sorted(group, key=lambda one: one.oddness) for group in alike.values())
    return [each for group in groups for each in (group if group[0].may_pass else group[:most_alike])]


def one_for_each_line(attempts: Sequence[Attempt], candidates: Sequence[Candidate]) -> list[Attempt]:
    """The first of those that change the same lines in the same way, or behave alike. That keeps the beam varied."""
    seen: set[object] = set()
    kept = []
    for attempt in attempts:
        edits = [candidates[each].edit for each in attempt.edits]
        keys = {frozenset((edit.file, edit.line, edit.kind) for edit in edits), frozenset(attempt.behaviours.items())}
        if seen.isdisjoint(keys):
            kept.append(attempt)
            seen |= keys
    return kept
