"""What a kind of check is. Each module or package in this folder that has a `CHECK` is one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.score.outcomes import Cause, Outcome

Gathered = TypeVar("Gathered")


@dataclass(frozen=True)
class Check(Generic[Gathered]):
    turn: int
    """Checks take their turns in the order of this number, so that one can build on the causes of another."""
    gather: Callable[[Subject, Runs], Gathered]
    """The only step that may build or run anything. It gives a plain value."""
    judge: Callable[[Gathered], Sequence[Outcome]]
    diagnose: Callable[[Gathered, Sequence[Cause]], Sequence[Cause]]
    """From the causes that are known so far to those with this check's added. It may also join or drop some."""
    needs_build: bool = True
    """It is left out for a program that does not build."""
