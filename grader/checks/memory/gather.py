"""Collects what the checked build and the compiler's analysis show about a program's memory.

There are four kinds of evidence. A sanitizer raises an alarm. The checked build fills unset variables with a
pattern, and notes where that pattern is compared. It may print something else than the plain build, in which they
are zero. And the compiler's analyser names suspects, but it is slow and can be wrong, so it is asked only when
something else is amiss.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from grader.build.compile import find_unset_reads, source_lines
from grader.build.diagnostics import Diagnostic
from grader.checks.runs import Runs
from grader.checks.usage import is_used
from grader.csource import lines_matching
from grader.judge.sanitizer import Alarm, read_alarm
from grader.machine.subject import Subject
from grader.outcomes import Place
from grader.record.recording import Recording
from grader.spec.values import Case, Files

_MOST_FRAMES = 8
_UNSET_BOOL = r"\b(?:bool|_Bool)\b[^;(]*\b\w+\s*(?<![=] true)(?<![=] false)[;,]"
"""The compiler fills no bool with garbage, so only its analysis can find one that is unset."""


@dataclass(frozen=True)
class CheckedRun:
    case: Case
    recording: Recording
    plain: Recording | None = None
    """The same case on the judged build."""
    alarm: Alarm | None = None

    @property
    def is_unlike_plain(self) -> bool:
        if self.plain is None:
            return False
        return (self.recording.transcript, self.recording.ending) != (self.plain.transcript, self.plain.ending)

    @property
    def shows_garbage(self) -> bool:
        """Whether the builds differ in a way that the checks themselves cannot have caused."""
        return self.is_unlike_plain and self.recording.ending not in ("alarm", "spin", "hog")


@dataclass(frozen=True)
class Gathered:
    sources: Files
    runs: tuple[CheckedRun, ...] = ()
    """The best examples first."""
    filler_compared: tuple[tuple[Place, bool], ...] = ()
    """Where a value like the filler was compared, and whether it surely was that."""
    suspicions: tuple[Diagnostic, ...] = ()
    surely_run: frozenset[str] = frozenset({"main"})
    """Functions that are known to be called."""

    @property
    def builds_differ(self) -> bool:
        return any(run.shows_garbage for run in self.runs)


def gather(subject: Subject, runs: Runs) -> Gathered:
    plain = {trial.case: trial.recording for trial in runs.trials}
    trials = sorted(runs.on_checked, key=lambda trial: trial.size)
    checked = [checked_run(trial.case, trial.recording, plain.get(trial.case)) for trial in trials]
    compared = {read for trial in trials for read in trial.recording.tally.unset_reads}
    addresses = {address for address, _ in compared}
    addresses.update(address for run in checked if run.alarm for address in run.alarm.addresses[:_MOST_FRAMES])
    lines = source_lines(subject.builder, subject.job, runs.checked, sorted(addresses))

    program = subject.program
    gathered = Gathered(
        sources=subject.sources,
        runs=tuple(replace(run, alarm=run.alarm and _placed(run.alarm, lines, subject.sources)) for run in checked),
        filler_compared=tuple(sorted((lines[address], sure) for address, sure in compared if address in lines)),
        surely_run=frozenset({"main", *(each.name for each in program.functions if is_used(each, program, runs))}),
    )
    if compared or _is_anything_amiss(gathered, runs):
        return replace(gathered, suspicions=find_unset_reads(subject.builder, subject.job, runs.checked))
    return gathered


def checked_run(case: Case, recording: Recording, plain: Recording | None) -> CheckedRun:
    alarm = read_alarm(recording.sanitizer_report, recording.tally.base)
    crashes_anyway = plain is not None and plain.ending == "crash"
    if alarm and alarm.kind == "stack-overflow" and not crashes_anyway:
        alarm = None  # the sanitizers' larger frames can overflow a stack that is big enough without them
    return CheckedRun(case, recording, plain, alarm)


def _is_anything_amiss(gathered: Gathered, runs: Runs) -> bool:
    return (
        gathered.builds_differ
        or any(run.alarm for run in gathered.runs)
        or any(trial.match == "wrong" for trial in runs.trials)
        or any("uninit" in each.flag for each in runs.checked.diagnostics)
        or bool(lines_matching(gathered.sources, _UNSET_BOOL))
    )


def _placed(alarm: Alarm, lines: Mapping[int, Place], sources: Files) -> Alarm:
    """The alarm at the innermost of its places that is a line of the student's."""
    lengths = {name: text.count("\n") + 1 for name, text in sources}
    places = filter(None, (alarm.place, *(lines.get(address) for address in alarm.addresses)))
    own = ((file, line) for file, line in places if 0 < line <= lengths.get(file, 0))
    return replace(alarm, place=next(own, None))
