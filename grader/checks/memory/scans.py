"""Traces a fault back to a scanf that left a variable without its value."""

import re
from dataclasses import dataclass, replace

from grader.checks.memory.gather import CheckedRun, Gathered
from grader.evidence import Evidence
from grader.files import Files, Place
from grader.lang.scanning import line_text, without_comments
from grader.run.recording import ShortScan
from grader.score.outcomes import Cause, Sighting
from grader.spec.values import Case

_TARGET = re.compile(r",\s*&?\s*([A-Za-z_]\w*)")


@dataclass(frozen=True)
class Unscanned(Evidence):
    scan: ShortScan
    place: Place
    variable: str
    used_at: Place
    case: Case


def traced_to_scanf(cause: Cause, gathered: Gathered) -> Cause:
    """The cause at the scanf, if one fell short in a run that shows it, of a variable on the faulty line."""
    if cause.place is None or not cause.losses:
        return cause
    names = set(re.findall(r"\w+", _code_at(cause.place, gathered.sources)))
    for run in gathered.runs:
        if not _shows_garbage_at(cause.place, run, gathered):
            continue
        for scan in run.recording.tally.short_scans:
            place = gathered.lines.get(scan.address)
            if place is None or place == cause.place:
                continue
            for variable in _left_unset(scan, _code_at(place, gathered.sources)):
                if variable in names:
                    evidence = Unscanned(scan, place, variable, cause.place, run.case)
                    return replace(cause, evidence=evidence, place=place, sighting=_sighting(cause, scan, gathered))
    return cause


def _sighting(cause: Cause, scan: ShortScan, gathered: Gathered) -> Sighting | None:
    """A scanf that fell short in every run that failed accounts for them, even where the two builds behave alike."""
    failed = [run for run in gathered.runs if run.case in gathered.failed]
    fell_short = (any(each.address == scan.address for each in run.recording.tally.short_scans) for run in failed)
    if cause.sighting is None or cause.id != "unset-variable" or not all(fell_short):
        return cause.sighting
    return replace(cause.sighting, present=cause.sighting.present | {run.case for run in failed})


def _shows_garbage_at(place: Place, run: CheckedRun, gathered: Gathered) -> bool:
    """Whether the run compared the filler there, or read on through a text that has no end."""
    if any(is_sure and gathered.lines.get(address) == place for address, is_sure in run.recording.tally.unset_reads):
        return True
    alarm = run.alarm
    if alarm is None or alarm.place != place or alarm.writes:
        return False
    is_in_the_library = bool(alarm.addresses) and alarm.addresses[0] not in gathered.lines
    return is_in_the_library and alarm.kind == "stack-buffer-overflow"


def _left_unset(scan: ShortScan, code: str) -> list[str]:
    """The variables that the call did not get to, if they can be told from its line."""
    _, _, call = code.partition("scanf")
    targets: list[str] = _TARGET.findall(call.partition(";")[0])
    return targets[max(scan.stored, 0) :] if len(targets) == scan.wanted else []


def _code_at(place: Place, sources: Files) -> str:
    return without_comments(line_text(sources, *place), strings_too=True)
