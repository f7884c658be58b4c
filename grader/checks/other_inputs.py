"""The check of a program that passes its cases, on the samples: inputs that the instructor has not stated.

Those may break a promise of the handout, so to fail them costs nothing, and a person is asked if most do fail. Only a
program that is shown to recite the answers of the cases loses its marks.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.cases.excerpts import shown_on
from grader.checks.check import Check
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.files import Files
from grader.judge.compare import Trial
from grader.judge.rounding import rounded_as_expected
from grader.lang.literals import text_in
from grader.lang.tokens import tokens_of
from grader.score.outcomes import Cause, Loss, Outcome
from grader.score.prices import NO_WORK_SHARE
from grader.words import Setting, Words, words_for

NAME = "other inputs"
_LEAST_FAILED = 4
_NEARLY_ALL = 0.85
_LEAST_NEW_ANSWERS = 5
"""With fewer, the model may itself look its answers up, as for the names of the months."""


@dataclass(frozen=True)
class FailsElsewhere(Evidence):
    example: Trial
    recites: bool


def failed_samples(runs: Runs) -> list[Trial]:
    """The samples that a program fails though it passes its cases. A tie in rounding is no failure."""
    if any(trial.match == "wrong" for trial in runs.cases):
        return []
    failed = (trial for trial in runs.samples if trial.match == "wrong")
    rounded = (replace(trial, recording=rounded_as_expected(trial.case, trial.recording)) for trial in failed)
    return [trial for trial in rounded if trial.match == "wrong"]


def gather(subject: Subject, runs: Runs) -> FailsElsewhere | None:
    failed = failed_samples(runs)
    if len(failed) < _LEAST_FAILED or 2 * len(failed) <= len(runs.samples):
        return None
    example = min(failed, key=lambda trial: (trial.case.hidden, trial.size, trial.case.clock_seconds))
    fails_nearly_all = len(failed) >= _NEARLY_ALL * len(runs.samples)
    return FailsElsewhere(
        example, fails_nearly_all and _has_no_new_answer(runs) and _holds_the_cases(subject.sources, runs.cases)
    )


def _has_no_new_answer(runs: Runs) -> bool:
    """One new answer is what it prints when it knows none."""
    known = {trial.recording.transcript.printed for trial in runs.cases}
    own = {trial.recording.transcript.printed for trial in runs.samples} - known
    due = {trial.expected.printed for trial in runs.samples} - {trial.expected.printed for trial in runs.cases}
    return len(own) <= 1 and len(due) >= _LEAST_NEW_ANSWERS


def _holds_the_cases(sources: Files, cases: Sequence[Trial]) -> bool:
    """Whether the source has, for most cases, a word or number that only their input or answer has."""
    literals = (each for _, text in sources for each in tokens_of(text) if each.kind in ("number", "text"))
    written = {
        word
        for each in literals
        for word in re.findall(r"\w+", text_in(each.text) if each.kind == "text" else each.text)
    }
    words = [set(re.findall(r"\w+", f"{trial.case.given_text} {trial.expected.screen}")) for trial in cases]
    own = (each.difference(*words[:at], *words[at + 1 :]) - {"0", "1"} for at, each in enumerate(words))
    return 2 * sum(not written.isdisjoint(each) for each in own) >= len(cases)


def judge(found: FailsElsewhere | None) -> list[Outcome]:
    return [Outcome(NAME, NAME, "failed")] if found and found.recites else []


def diagnose(found: FailsElsewhere | None, earlier: Sequence[Cause]) -> list[Cause]:
    if found is None:
        return list(earlier)
    if not found.recites:
        return [*earlier, Cause("only-the-examples", "correct", found)]
    losses = (Loss(NAME, NAME),)
    return [*earlier, Cause("only-the-examples", "wrong", found, losses, ("wrong",), least_share=NO_WORK_SHARE)]


@words_for.register
def _fails_elsewhere(evidence: FailsElsewhere, setting: Setting) -> Words:
    message = "it passes the cases, but its output differs on most other inputs"
    hint = "That costs nothing, since the assignment may rule such inputs out. If it does not, look at this one."
    if evidence.recites:
        message = "the answers to the cases stand in its source, and it works out no others"
        hint = "The program must work its results out. Printing those of the examples is not enough."
    return shown_on(Words(message, hint, look=message), setting.program.name, evidence.example)


CHECK = Check(32, gather, judge, diagnose)
