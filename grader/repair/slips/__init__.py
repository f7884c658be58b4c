"""The slips that beginners make in a program that builds, and the edits that would undo each.

Each module proposes edits for one part of the language, wherever they fit. None knows whether an edit helps: that is
found out by running it. An edit only rearranges what the student wrote, or adds a constant, a test or one short
statement, so none can supply a task's logic.

A module's `WORDS` has, for each kind of slip, a message that names it and a hint that teaches. A message holds nothing
of one program, so the class page can count it. In a hint, `{old}` is the code that the edit is about. Neither gives the
edit itself away.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from grader.lang.tree import FunctionTree, Unit
from grader.repair.edits import PITFALL, Change, Edit
from grader.repair.slips import (
    additions,
    branches,
    calls,
    conditions,
    constants,
    declarations,
    formats,
    objects,
    preparations,
    streams,
    structure,
    values,
)
from grader.repair.slips.additions import addition_edits
from grader.repair.slips.branches import branch_edits
from grader.repair.slips.calls import call_edits
from grader.repair.slips.conditions import condition_edits
from grader.repair.slips.constants import macro_edits
from grader.repair.slips.declarations import declaration_edits
from grader.repair.slips.formats import format_edits
from grader.repair.slips.objects import object_edits
from grader.repair.slips.preparations import preparation_edits
from grader.repair.slips.site import Clues as Clues
from grader.repair.slips.site import Site
from grader.repair.slips.streams import stream_edits
from grader.repair.slips.structure import structure_edits
from grader.repair.slips.values import value_edits

_PROPOSERS = (
    condition_edits, value_edits, format_edits, structure_edits, branch_edits, addition_edits, declaration_edits,
    preparation_edits, call_edits, stream_edits, object_edits,
)  # fmt: skip
_MODULES = (
    additions, branches, calls, conditions, constants, declarations, formats, objects, preparations, streams, structure,
    values,
)  # fmt: skip
SLIPS = {kind: words for module in _MODULES for kind, words in module.WORDS.items()}
_MOST_REPEATS = 20
_ODDNESS_OF_REPEATING = 0.3


def edits_for(unit: Unit, functions: Collection[FunctionTree], clues: Clues) -> list[Edit]:
    """Every edit that is proposed for these functions of a file, each once, the likeliest first."""
    proposed = list(macro_edits(unit, clues))
    for function in filter(functions.__contains__, unit.functions):
        for statement in function.body.walk():
            site = Site(unit, function, statement, clues)
            for propose in _PROPOSERS:
                proposed += propose(site)
    distinct: dict[object, Edit] = {}
    for edit in sorted(proposed, key=lambda each: each.oddness):
        if any(unit.code[start:end] != new for start, end, new in edit.changes):
            distinct.setdefault(edit.changes, edit)
    single = list(distinct.values())
    return sorted([*single, *_repeated(single, unit)], key=lambda each: each.oddness)


def _repeated(edits: Sequence[Edit], unit: Unit) -> Iterator[Edit]:
    """One slip that is made in several places is one edit."""
    alike: defaultdict[object, list[Edit]] = defaultdict(list)
    for edit in edits:
        (start, end, new), *more = edit.changes
        old = unit.code[start:end]
        is_a_figure = edit.kind == "constant" and len(old) > 1 and old.isdigit()  # it means the same wherever it stands
        is_bare_constant = edit.kind == "constant" and edit.context == old
        if old and not more and (is_a_figure or (edit.context and not is_bare_constant)):
            alike[edit.kind, is_a_figure or edit.context, old, new].append(edit)
        if old and not more:
            alike[edit.kind, edit.line, old, new].append(edit)
        if not more and edit.oddness <= PITFALL:
            alike[edit.kind].append(edit)
    for changes, first in {
        _changes_of(group): min(group, key=lambda each: each.changes) for group in alike.values()
    }.items():
        are_apart = all(one.end <= other.start for one, other in pairwise(changes))
        if 1 < len(changes) <= _MOST_REPEATS and are_apart:
            further = 0 if first.oddness <= PITFALL else _ODDNESS_OF_REPEATING
            yield replace(first, changes=changes, oddness=first.oddness + further)


def _changes_of(group: Sequence[Edit]) -> tuple[Change, ...]:
    """One for each stretch of code. The last is taken, as an edit of a whole format follows those of its codes."""
    by_stretch = {each.changes[0][:2]: each.changes[0] for each in group}
    return tuple(sorted(by_stretch.values()))
