"""Takes one program through every check, and then puts its causes into words."""

import functools
import importlib
import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.checks.check import Check
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.score.outcomes import VERDICTS, Cause, Outcome, Verdict, gravest
from grader.words import Setting, Words, words_for


@dataclass(frozen=True)
class Examination:
    """What was found out about one program, before any of it has a price."""

    outcomes: tuple[Outcome, ...] = ()
    causes: tuple[Cause, ...] = ()
    words: tuple[Words, ...] = ()
    """Those for each cause."""

    @property
    def verdict(self) -> Verdict:
        return gravest(cause.verdict for cause in self.causes)

    @property
    def could_be_the_machines_fault(self) -> bool:
        return self.verdict in ("wrong", "memory", "contract")

    def __add__(self, other: "Examination") -> "Examination":
        return Examination(self.outcomes + other.outcomes, self.causes + other.causes, self.words + other.words)


@dataclass(frozen=True)
class Diagnosis:
    """The causes still have their evidence."""

    outcomes: Sequence[Outcome]
    causes: Sequence[Cause]

    def in_words(self, subject: Subject) -> Examination:
        return explained(self.outcomes, self.causes, Setting(subject.assignment.spec, subject.program, subject.sources))


def diagnose(subject: Subject, runs: Runs) -> Diagnosis:
    outcomes: list[Outcome] = []
    causes: Sequence[Cause] = ()
    for check in all_checks():
        if runs.is_built or not check.needs_build:
            gathered = check.gather(subject, runs)
            outcomes += check.judge(gathered)
            causes = check.diagnose(gathered, causes)
    return Diagnosis(outcomes, causes)


def explained(outcomes: Sequence[Outcome], causes: Sequence[Cause], setting: Setting) -> Examination:
    """The gravest cause comes first. Evidence can be large, and is let go once it has been put into words."""
    ordered = sorted(causes, key=lambda cause: VERDICTS.index(cause.verdict))
    words = tuple(words_for(cause.evidence, setting) for cause in ordered)
    bare = tuple(replace(cause, evidence=None, sighting=None) for cause in ordered)
    return Examination(tuple(outcomes), bare, words)


@functools.cache
def all_checks() -> tuple[Check[Any], ...]:
    names = (found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)]))
    modules = [importlib.import_module(f"{__package__}.{name}") for name in names]
    return tuple(sorted((module.CHECK for module in modules if hasattr(module, "CHECK")), key=lambda each: each.turn))
