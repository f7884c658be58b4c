"""Collects what the checked build and the compiler's analysis show about a program's memory.

There are four kinds of evidence. A sanitizer raises an alarm. The checked build fills unset variables with a
pattern, and notes where that pattern is compared. It may print something else than the plain build, in which they
are zero. And the compiler's analyser names suspects, but it is slow and can be wrong, so it is asked only when
something else is amiss, or when the program has a bool: gcc fills none of those with the pattern.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from grader.checks.memory.control import Compared, depends_on_filler, filler_compared
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.checks.usage import is_used
from grader.files import Files, Place
from grader.lang.diagnostics import Diagnostic
from grader.run.addresses import source_lines
from grader.run.alarms import Alarm, read_alarm
from grader.run.compile import find_unset_reads
from grader.run.filler import filler_bytes
from grader.run.recording import GOT_THROUGH, Recording
from grader.spec.values import Case

_MOST_FRAMES = 16


@dataclass(frozen=True)
class CheckedRun:
    case: Case
    recording: Recording
    plain: Recording | None = None
    """The same case on the judged build."""
    alarm: Alarm | None = None

    @property
    def is_unlike_plain(self) -> bool:
        return self.plain is not None and self.recording.seen != self.plain.seen

    @property
    def shows_garbage(self) -> bool:
        """Whether the builds differ in a way that the checks themselves cannot have caused."""
        return self.is_unlike_plain and self.recording.ending not in ("alarm", "spin", "hog")

    @property
    def prints_filler(self) -> bool:
        """Whether it printed bytes that were never set. In binary output those may be padding, and are no fault."""
        if self.plain is None or self.case.expected is None or self.plain.transcript == self.recording.transcript:
            return False
        if not {self.recording.ending, self.plain.ending} <= set(GOT_THROUGH):
            return False
        expected = self.case.expected.screen
        is_text = "\0" not in expected and not filler_bytes(expected)
        return is_text and filler_bytes(self.recording.transcript.screen) > filler_bytes(self.plain.transcript.screen)


@dataclass(frozen=True)
class Gathered:
    sources: Files
    runs: tuple[CheckedRun, ...] = ()
    """The best examples first."""
    filler_compared: tuple[Compared, ...] = ()
    suspicions: tuple[Diagnostic, ...] = ()
    surely_run: frozenset[str] = frozenset({"main"})
    """Functions that are known to be called."""
    lines: Mapping[int, Place] = field(default_factory=dict)
    """The student's line at each address that the runs name."""
    failed: frozenset[Case] = frozenset()
    swayed: Case | None = None
    """A case in which the filler is proven to change what the program does."""

    @property
    def builds_differ(self) -> bool:
        return any(run.shows_garbage for run in self.runs)


def gather(subject: Subject, runs: Runs) -> Gathered:
    plain = {trial.case: trial.recording for trial in runs.trials}
    trials = sorted(runs.on_checked, key=lambda trial: trial.size)
    checked = [checked_run(trial.case, trial.recording, plain.get(trial.case)) for trial in trials]
    addresses = {address for trial in trials for address, _ in trial.recording.tally.unset_reads}
    for alarm in (run.alarm for run in checked if run.alarm):
        for stack in (alarm.addresses, alarm.freed_at, alarm.allocated_at):
            addresses.update(stack[:_MOST_FRAMES])
    if addresses:  # a scanf that fell short, or an fopen that failed, matters only beside a fault
        addresses.update(scan.address for trial in trials for scan in trial.recording.tally.short_scans)
        addresses.update(trial.recording.tally.failed_opening for trial in trials)
    lines = source_lines(subject.builder, subject.job, runs.checked, sorted(addresses))

    program = subject.program
    used = [each.name for each in program.functions if is_used(each, program, runs)]
    gathered = Gathered(
        sources=subject.sources,
        runs=tuple(replace(run, alarm=run.alarm and _placed(run.alarm, lines, subject.sources)) for run in checked),
        filler_compared=filler_compared(subject, trials, lines),
        surely_run=frozenset(used + ["main"] * program.runs_main),
        lines=lines,
        failed=frozenset(trial.case for trial in runs.trials if trial.match == "wrong"),
    )
    if gathered.filler_compared or _is_anything_amiss(gathered, runs):
        suspicions = find_unset_reads(subject.builder, subject.job, runs.checked)
        return replace(gathered, suspicions=suspicions, swayed=None if suspicions else _swayed(subject, gathered))
    return gathered


def _swayed(subject: Subject, gathered: Gathered) -> Case | None:
    """It takes a further build, so it is only sought where nothing else accounts for the difference."""
    if any(is_sure for _, is_sure in gathered.filler_compared) or any(run.alarm for run in gathered.runs):
        return None
    run = next((each for each in gathered.runs if each.shows_garbage), None)
    return run.case if run and run.plain and depends_on_filler(subject, run.case, run.plain) else None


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
        or (runs.checked.has_bool and bool(gathered.surely_run))  # in any other function it could only be a note
    )


def _placed(alarm: Alarm, lines: Mapping[int, Place], sources: Files) -> Alarm:
    """The alarm at the innermost of its places that is a line of the student's."""
    lengths = {name: text.count("\n") + 1 for name, text in sources}
    places = filter(None, (alarm.place, *(lines.get(address) for address in alarm.addresses)))
    own = ((file, line) for file, line in places if 0 < line <= lengths.get(file, 0))
    return replace(alarm, place=next(own, None))
