"""The check for memory that is lost: nothing points to it when the program ends. runtime/leaks.c finds it.
Under `leaks: strict`, all that is not freed counts.

A program that has gone wrong loses memory as a matter of course. So a leak that only failing cases have costs
nothing on top of that failure.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.cases.excerpts import quoted_line, with_input
from grader.checks.check import Check
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.evidence import Evidence
from grader.files import Place
from grader.judge.compare import Trial
from grader.run.addresses import source_lines
from grader.score.outcomes import Cause, Loss, Outcome, passed_if
from grader.spec.values import Case
from grader.text import counted, visible
from grader.words import Setting, Untold, Words, words_for

NAME = "leaks"
_MOST_PLACES = 3


@dataclass(frozen=True)
class Lost:
    """The blocks from one line."""

    place: Place | None
    """None if the teacher's code allocated them."""
    blocks: int
    size_bytes: int


@dataclass(frozen=True)
class Leaking(Evidence):
    case: Case
    lost: tuple[Lost, ...]
    """The most first."""
    case_fails: bool


@dataclass(frozen=True)
class Gathered:
    is_a_fault: bool
    was_sought: bool
    leaking: Leaking | None = None


def gather(subject: Subject, runs: Runs) -> Gathered:
    is_a_fault = subject.program.other_keys.get("leaks") in ("fault", "strict")
    fails = {trial.case: trial.match == "wrong" for trial in runs.trials if not trial.case.may_leak}
    sought = [trial for trial in runs.on_checked if trial.case in fails and trial.recording.tally.leaks is not None]
    leaking = [trial for trial in sought if trial.recording.tally.leaks]
    if not leaking:
        return Gathered(is_a_fault, bool(sought))
    example = min(leaking, key=lambda trial: (fails[trial.case], trial.size, trial.case.clock_seconds))
    evidence = Leaking(example.case, _by_line(example, subject, runs), fails[example.case])
    return Gathered(is_a_fault, True, evidence)


def _by_line(trial: Trial, subject: Subject, runs: Runs) -> tuple[Lost, ...]:
    leaks = trial.recording.tally.leaks or ()
    lines = source_lines(subject.builder, subject.job, runs.checked, [at for leak in leaks for at in leak.addresses])
    own_files = dict(subject.sources)
    totals: dict[Place | None, tuple[int, int]] = {}
    for leak in leaks:
        place = next((lines[at] for at in leak.addresses if at in lines and lines[at][0] in own_files), None)
        blocks, size_bytes = totals.get(place, (0, 0))
        totals[place] = blocks + leak.blocks, size_bytes + leak.size_bytes
    lost = (Lost(place, *total) for place, total in totals.items())
    return tuple(sorted(lost, key=lambda each: (each.place is None, -each.blocks, each.place or ())))


def judge(gathered: Gathered) -> list[Outcome]:
    if not gathered.is_a_fault:
        return []
    return [Outcome(NAME, NAME, passed_if(gathered.leaking is None) if gathered.was_sought else "not run")]


def diagnose(gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    leaking = gathered.leaking
    if leaking is None:
        return list(earlier)
    place = leaking.lost[0].place
    if not gathered.is_a_fault:
        return [*earlier, Cause("leak", "correct", leaking, place=place)]
    failure = next((each.id for each in earlier if each.verdict == "wrong" and each.losses and leaking.case_fails), "")
    return [
        *earlier,
        Cause("leak", "memory", leaking, (Loss(NAME, NAME),), ("memory",), covered_by=failure, place=place),
    ]


@words_for.register
def _leaking(evidence: Leaking, setting: Setting) -> Words:
    """The program decides how much it loses, so the figures of a hidden case could spell out its input."""
    first, *others = evidence.lost
    blocks, size_bytes = sum(each.blocks for each in evidence.lost), sum(each.size_bytes for each in evidence.lost)
    message = f"it leaks {counted(blocks, 'block')} of memory, with {counted(size_bytes, 'byte')}"
    if evidence.case.hidden:
        message, others = "it leaks memory", []
    origin = "on this line" if first.place else "by the code that calls its functions"
    why = "the assignment asks for all to be" if setting.program.frees_all else "at the end nothing points to it"
    sentences = [f"Memory that was allocated {origin} is never freed, and {why}."]
    sentences += [
        f"Line {each.place[1]} of {visible(each.place[0])} allocated {each.blocks:,} of the blocks."
        for each in others[: _MOST_PLACES - 1]
        if each.place
    ]
    if evidence.case_fails:
        sentences.append("That only happens in cases that fail, and may have the same cause.")
    sentences.append("Free each block before its last pointer is changed or goes out of scope.")
    quote = quoted_line(setting.sources, first.place)
    words = Words(message, " ".join(sentences), quote, untold=Untold("it leaks memory", sentences[-1]))
    return with_input(words, setting.program.name, evidence.case)


CHECK = Check(35, gather, judge, diagnose)
