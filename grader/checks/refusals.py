"""What the sandbox refused. That is a note, unless the case then failed: how it would have gone is not known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.cases.excerpts import with_input
from grader.checks.check import Check
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.judge.compare import Trial
from grader.run.refusals import Refusal, refusals_in
from grader.score.outcomes import Cause, Outcome, Sighting
from grader.spec.values import Case
from grader.words import Setting, Words, words_for


@dataclass(frozen=True)
class WasRefused(Evidence):
    refusal: Refusal
    case: Case
    case_fails: bool


def gather(subject: Subject, runs: Runs) -> list[Trial]:
    """The best examples first."""
    return sorted(runs.trials, key=lambda trial: (trial.size, trial.case.clock_seconds))


def judge(trials: list[Trial]) -> list[Outcome]:
    return []


def diagnose(trials: list[Trial], earlier: Sequence[Cause]) -> list[Cause]:
    refused = [
        WasRefused(refusal, trial.case, trial.match == "wrong" and refusal.may_change_the_run)
        for trial in trials
        for refusal in refusals_in(trial.recording)
    ]
    spoilt = frozenset(each.case for each in refused if each.case_fails)
    first_failure = next((each for each in refused if each.case_fails), None)
    notes: dict[str, Cause] = {}
    for each in refused:
        notes.setdefault(each.refusal.kind, Cause(_id_of(each), "correct", replace(each, case_fails=False)))
    if first_failure is None:
        return [*earlier, *notes.values()]
    del notes[first_failure.refusal.kind]
    sighting = Sighting(spoilt, frozenset(trial.case for trial in trials) - spoilt)
    fault = Cause(_id_of(first_failure), "wrong", first_failure, topics=("wrong",), sighting=sighting)
    return [fault, *(each for each in earlier if not each.is_seen_only_in(spoilt)), *notes.values()]


def _id_of(evidence: WasRefused) -> str:
    return f"refused-{evidence.refusal.kind}"


@words_for.register
def _was_refused(evidence: WasRefused, setting: Setting) -> Words:
    """A name could carry hidden input out, so a hidden case gives none."""
    message = f"it {(replace(evidence.refusal, detail='…') if evidence.case.hidden else evidence.refusal).in_words}"
    if not evidence.case_fails:
        hint = "That is not carried out while grading. It costs nothing: the program is marked on what it prints."
        return Words(message, hint, look="" if evidence.refusal.is_innocent else message)
    hint = "That is not carried out while grading, so the grader cannot tell whether the program is right."
    words = Words(message, hint, look=f"{message}, which the sandbox refuses. It then fails, but may be right")
    return with_input(words, setting.program.name, evidence.case)


CHECK = Check(28, gather, judge, diagnose)
