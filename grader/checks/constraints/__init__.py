"""The check of how a program is written: recursion, no global variables, and no banned names.

Each constraint has a module that finds how it is broken, from what the compiler or the runs show.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.checks.check import Check
from grader.checks.constraints.banned import Used, banned_uses
from grader.checks.constraints.recursion import LoopingOverload, NotRecursive, lack_of_recursion, looping_overload
from grader.checks.constraints.variables import Globals, global_variables
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.score.outcomes import Cause, Loss, Outcome, passed_if

NAME = "constraints"

Breach = NotRecursive | Globals | Used


@dataclass(frozen=True)
class Gathered:
    breaches: dict[str, Breach | None]
    """For the id of each constraint that the spec sets."""
    doubts: tuple[LoopingOverload, ...] = ()


def gather(subject: Subject, runs: Runs) -> Gathered:
    constraints = subject.program.other_keys.get("constraints", {})
    breaches: dict[str, Breach | None] = {
        f"{name}-not-recursive": lack_of_recursion(name, subject, runs) for name in subject.program.recursive
    }
    if constraints.get("globals") == "none":
        breaches["global-variable"] = global_variables(subject, runs)
    if constraints.get("banned"):
        breaches["banned"] = banned_uses(constraints["banned"], subject, runs)
    kept = (name for name in subject.program.recursive if breaches[f"{name}-not-recursive"] is None)
    return Gathered(breaches, tuple(filter(None, (looping_overload(name, subject.sources) for name in kept))))


def judge(gathered: Gathered) -> list[Outcome]:
    return [Outcome(NAME, id, passed_if(breach is None)) for id, breach in gathered.breaches.items()]


def diagnose(gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    known = {cause.id for cause in earlier}
    causes = [
        Cause(id, "contract", breach, (Loss(NAME, id),), ("contract",), place=breach.place)
        for id, breach in gathered.breaches.items()
        if breach
        and not (isinstance(breach, NotRecursive) and known & {f"{breach.name}-missing", f"{breach.name}-unused"})
    ]
    notes = (Cause(f"{each.name}-overload", "correct", each, place=each.place) for each in gathered.doubts)
    return [*earlier, *causes, *notes]


CHECK = Check(45, gather, judge, diagnose)
