"""Notes on how a program behaved. They have no outcome, and so cost nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.cases.excerpts import with_input
from grader.checks.check import Check
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.files import Files
from grader.judge.compare import Trial
from grader.lang.scanning import unordered_calls
from grader.score.outcomes import Cause, Outcome
from grader.spec.values import Case, Program
from grader.words import Setting, Words, words_for


@dataclass(frozen=True)
class Gathered:
    program: Program
    sources: Files
    trials: tuple[Trial, ...]


@dataclass(frozen=True)
class OddStatus(Evidence):
    case: Case


@dataclass(frozen=True)
class UnorderedCalls(Evidence):
    function: str


def gather(subject: Subject, runs: Runs) -> Gathered:
    return Gathered(subject.program, subject.sources, runs.trials)


def judge(gathered: Gathered) -> list[Outcome]:
    return []


def diagnose(gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    notes = []
    if odd := sorted(filter(_has_odd_status, gathered.trials), key=lambda trial: (trial.case.hidden, trial.size)):
        notes.append(Cause("exit-status-not-zero", "correct", OddStatus(odd[0].case)))
    for function in (each for each in gathered.program.functions if each.draws):
        places = [(name, line) for name, text in gathered.sources for line in unordered_calls(text, function.name)]
        if places:
            notes.append(Cause("argument-order", "correct", UnorderedCalls(function.name), place=places[0]))
    return [*earlier, *notes]


def _has_odd_status(trial: Trial) -> bool:
    return trial.match != "wrong" and trial.recording.status != 0 and trial.case.exit_status is None


@words_for.register
def _odd_status(evidence: OddStatus, setting: Setting) -> Words:
    hint = "By custom, a program that has done its job ends with `return 0;` in an `int main`. `echo $?` shows it."
    return with_input(Words("it ends with an exit status other than 0", hint), setting.program.name, evidence.case)


@words_for.register
def _unordered_calls(evidence: UnorderedCalls, setting: Setting) -> Words:
    return Words(
        f"{evidence.function} is called more than once in the arguments of one call",
        "C does not say which argument is worked out first, and compilers differ, so the results can "
        "come out swapped. Put each call in a statement of its own.",
    )


CHECK = Check(60, gather, judge, diagnose)
