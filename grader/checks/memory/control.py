"""Tells the filler from a value of the program's own that only looks like it.

The control is the checked build with one change: unset memory is zero. It runs the cases in which something like
the filler was compared. If it compares such a value on the same line, that is the program's own, such as a byte of
its input. If it does not, the value can only have come from memory that was never set.
"""

from collections.abc import Mapping, Sequence

from grader.checks.subject import Subject
from grader.files import Place
from grader.judge.compare import Trial
from grader.run.addresses import source_lines
from grader.run.recording import GOT_THROUGH, Recording
from grader.spec.values import Case

Compared = tuple[Place, bool]
"""Where a value like the filler was compared, and whether it surely was that."""

_MOST_CASES = 6
_REPEATS = 8
"""A program that goes by an address, or by chance, can do as the plain build did once or twice."""
_MOST_NOTED = 8
"""The host notes so many comparisons of a run. A full list may lack some."""


def filler_compared(subject: Subject, trials: Sequence[Trial], lines: Mapping[int, Place]) -> tuple[Compared, ...]:
    """The comparisons that these runs of the checked build noted, as the control bears them out or clears them."""
    noted = {trial.case: found for trial in trials if (found := _compared(trial.recording, lines))}
    if not noted:
        return ()
    control = subject.with_zeros
    recordings = {case: subject.record(control, case) for case in list(noted)[:_MOST_CASES] if control.module}
    addresses = {address for each in recordings.values() for address, _ in each.tally.unset_reads}
    control_lines = source_lines(subject.builder, subject.job, control, sorted(addresses))

    proven: set[Compared] = set()
    own: set[Compared] = set()
    for case, recording in recordings.items():
        with_zeros = _compared(recording, control_lines)
        own |= with_zeros
        if _is_complete(recording, control_lines) and not _is_optimised(subject.job.flags):
            places = {place for place, _ in with_zeros}
            proven |= {(place, True) for place, _ in noted[case] if place not in places}
    uncleared = {each for found in noted.values() for each in found} - own
    return tuple(sorted(uncleared | proven))


def depends_on_filler(subject: Subject, case: Case, plain: Recording) -> bool:
    """Whether the filler is why the checked build did something else on this case than the plain one."""
    if subject.with_zeros.module is None or _is_optimised(subject.job.flags):
        return False
    controls = (subject.record(subject.with_zeros, case) for _ in range(_REPEATS))
    return all(each.seen == plain.seen for each in controls)


def _compared(recording: Recording, lines: Mapping[int, Place]) -> set[Compared]:
    return {(lines[address], is_sure) for address, is_sure in recording.tally.unset_reads if address in lines}


def _is_complete(recording: Recording, lines: Mapping[int, Place]) -> bool:
    """Whether a comparison that this run does not show did not happen."""
    reads = recording.tally.unset_reads
    all_are_known = len(reads) < _MOST_NOTED and all(address in lines for address, _ in reads)
    return all_are_known and recording.ending in GOT_THROUGH


def _is_optimised(flags: Sequence[str]) -> bool:
    """An optimiser may make a comparison early, which the source makes only once the variable is set."""
    return any(flag.startswith("-O") and flag != "-O0" for flag in flags)
