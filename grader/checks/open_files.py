"""The check that a program closes its files, where the spec asks for that. Only cases that it passes count."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.cases.excerpts import quoted_line, with_input
from grader.checks.check import Check
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.files import Place
from grader.run.addresses import source_lines
from grader.score.outcomes import Cause, Loss, Outcome, passed_if
from grader.spec.values import Case
from grader.words import Setting, Untold, Words, words_for

NAME = "open files"


@dataclass(frozen=True)
class LeftOpen(Evidence):
    case: Case | None
    """None if all files are closed."""
    place: Place | None = None


def gather(subject: Subject, runs: Runs) -> LeftOpen | None:
    if not subject.program.closes_all:
        return None
    passed = (trial for trial in runs.cases if trial.match != "wrong" and not trial.case.may_leave_open)
    leaving = [trial for trial in passed if trial.recording.tally.left_open]
    if not leaving:
        return LeftOpen(None)
    example = min(leaving, key=lambda trial: (trial.size, trial.case.clock_seconds))
    address = example.recording.tally.left_open_at
    place = source_lines(subject.builder, subject.job, runs.judged, [address]).get(address)
    return LeftOpen(example.case, place if place and place[0] in dict(subject.sources) else None)


def judge(left_open: LeftOpen | None) -> list[Outcome]:
    return [Outcome(NAME, NAME, passed_if(left_open.case is None))] if left_open else []


def diagnose(left_open: LeftOpen | None, earlier: Sequence[Cause]) -> list[Cause]:
    if left_open is None or left_open.case is None:
        return list(earlier)
    losses = (Loss(NAME, NAME),)
    return [*earlier, Cause("file-left-open", "memory", left_open, losses, ("memory",), place=left_open.place)]


@words_for.register
def _left_open(evidence: LeftOpen, setting: Setting) -> Words:
    assert evidence.case is not None
    untold = Untold("it leaves a file open", "Close each file with `fclose`, on every way out of the program.")
    message = "the file that is opened here is never closed" if evidence.place else untold.message
    words = Words(message, untold.hint, quoted_line(setting.sources, evidence.place), untold=untold)
    return with_input(words, setting.program.name, evidence.case)


CHECK = Check(37, gather, judge, diagnose)
