"""From what was gathered about memory to its causes: one for each line, and three at the most.

An alarm is proof. The analyser's word costs marks only when a run bears it out, or when no branch lies before the
read. Otherwise it is a note. To print the filler, or to be swayed by it, is proof too, but names no line.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.checks.memory.gather import CheckedRun, Gathered
from grader.checks.memory.scans import traced_to_scanf
from grader.evidence import Evidence
from grader.files import Place
from grader.lang.diagnostics import Diagnostic
from grader.lang.scanning import line_text
from grader.run.alarms import Alarm
from grader.run.filler import holds_filler_number
from grader.run.recording import GOT_THROUGH
from grader.score.outcomes import Cause, Loss, Outcome, Sighting
from grader.spec.values import Case

NAME = "memory"
NAMED_KINDS = (
    *("heap-use-after-free", "double-free", "free", "stack-use-after-scope", "stack-overflow", "SEGV", "FPE"),
    *("alloc-dealloc-mismatch", "new-delete-type-mismatch", "container", "uncaught-exception"),
)
"""The kinds of alarm that keep their name as the id."""
_OF_FREEING = re.compile("free|mismatch")
_MOST_CAUSES = 3
_FROM_GARBAGE = ("undefined", "SEGV", "container")
"""Kinds of alarm that the garbage in an unset variable sets off, and that are then no second mistake."""


@dataclass(frozen=True)
class Raised(Evidence):
    alarm: Alarm
    case: Case
    freed_on: Place | None = None
    lacks_a_file: bool = False
    """In that run an `fopen` failed, or none worked."""
    failed_opening: Place | None = None
    allocated_on: Place | None = None


@dataclass(frozen=True)
class UnsetRead(Evidence):
    place: Place | None
    variable: str
    """Empty if its name is not known."""
    is_sure: bool
    case: Case | None = None
    """One in which it shows."""


@dataclass(frozen=True)
class UnsetPrinted(Evidence):
    case: Case


@dataclass(frozen=True)
class UnsetMatters(Evidence):
    case: Case


def judge(gathered: Gathered) -> list[Outcome]:
    if any(cause.verdict == "memory" for cause in _causes(gathered)):
        return [Outcome(NAME, "memory", "failed")]
    return [Outcome(NAME, "memory", "passed" if gathered.runs else "not run")]


def diagnose(gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    return [*earlier, *(traced_to_scanf(cause, gathered) for cause in _causes(gathered))]


def alarm_id(alarm: Alarm) -> str:
    if alarm.kind == "undefined":
        return "undefined-behaviour"
    if alarm.kind in NAMED_KINDS:
        return alarm.kind.lower()
    return "overlap" if "overlap" in alarm.kind else "overflow"


def _causes(gathered: Gathered) -> list[Cause]:
    reads = _unset_reads(gathered)
    causes = [_unset_cause(read, gathered) for read in reads]
    has_garbage = any(read.is_sure for read in reads)
    for run in gathered.runs:
        if run.alarm and not (has_garbage and run.alarm.kind in _FROM_GARBAGE):
            causes.append(_alarm_cause(_raised(run.alarm, run, gathered), gathered))
    printing = [run.case for run in gathered.runs if run.prints_filler]
    if printing and not any(cause.losses for cause in causes):
        causes.append(_fault("unset-variable", UnsetPrinted(printing[0]), None, Sighting(frozenset(printing))))
    elif gathered.swayed and not any(cause.losses for cause in causes):
        present = frozenset(run.case for run in gathered.runs if run.is_unlike_plain)
        causes.append(_fault("unset-variable", UnsetMatters(gathered.swayed), None, Sighting(present)))
    by_place: dict[Place | None, Cause] = {}
    for cause in sorted(causes, key=lambda cause: not cause.losses):  # a note takes the place of no fault
        by_place.setdefault(cause.place, cause)
    return [_with_identity(cause, gathered) for cause in _charged_once(list(by_place.values())[:_MOST_CAUSES])]


def _charged_once(causes: Sequence[Cause]) -> Iterator[Cause]:
    """One mistake, such as a string without its end, sets off alarms in many places. So each family is paid once."""
    payers: dict[bool, Cause] = {}
    for cause in causes:
        payer = payers.setdefault(bool(_OF_FREEING.search(cause.id)), cause) if cause.losses else cause
        yield cause if payer is cause else replace(cause, topics=())


def _fault(id: str, evidence: Evidence, place: Place | None, sighting: Sighting) -> Cause:
    return Cause(id, "memory", evidence, (Loss(NAME, "memory"),), ("memory",), place=place, sighting=sighting)


def _raised(alarm: Alarm, run: CheckedRun, gathered: Gathered) -> Raised:
    tally, lines = run.recording.tally, gathered.lines
    own_files = dict(gathered.sources)
    freed_on, allocated_on = (
        next((lines[at] for at in stack if at in lines and lines[at][0] in own_files), None)
        for stack in (alarm.freed_at, alarm.allocated_at)
    )
    lacks_a_file = bool(tally.failed_opening) or not tally.files_opened
    return Raised(alarm, run.case, freed_on, lacks_a_file, lines.get(tally.failed_opening), allocated_on)


def _alarm_cause(raised: Raised, gathered: Gathered) -> Cause:
    place = raised.alarm.place
    present = frozenset(run.case for run in gathered.runs if run.alarm and run.alarm.place == place)
    absent = frozenset(run.case for run in gathered.runs if run.recording.ending in GOT_THROUGH)
    return _fault(alarm_id(raised.alarm), raised, place, Sighting(present, absent))


def _unset_cause(read: UnsetRead, gathered: Gathered) -> Cause:
    if not read.is_sure:
        return Cause("maybe-unset-variable", "correct", read, place=read.place)
    # Builds that behave alike clear nothing: zero and garbage can both be the wrong value.
    present = frozenset(run.case for run in gathered.runs if run.is_unlike_plain)
    showing = (run.case for run in gathered.runs if run.is_unlike_plain or run.recording.tally.unset_reads)
    case = next(showing, gathered.runs[0].case if gathered.runs else None)
    return _fault("unset-variable", replace(read, case=case), read.place, Sighting(present))


def _with_identity(cause: Cause, gathered: Gathered) -> Cause:
    """The same fault on the same line of code, in another program, was copied."""
    code = "".join(line_text(gathered.sources, *cause.place).split()) if cause.place else ""
    return replace(cause, identity=f"{cause.id} {code}") if code else cause


def _unset_reads(gathered: Gathered) -> list[UnsetRead]:
    compared = dict(gathered.filler_compared)
    borne_out = {*compared, *(run.alarm.place for run in gathered.runs if run.alarm and _trips_on_filler(run))} - {None}

    def doubt(suspicion: Diagnostic) -> tuple[bool, bool]:
        return _place(suspicion) not in borne_out, "analyzer" not in suspicion.flag

    reads: dict[tuple[str, str], UnsetRead] = {}
    outside = {run.alarm.place for run in gathered.runs if run.alarm and run.alarm.is_before_the_start}
    for suspicion in sorted(gathered.suspicions, key=doubt):
        named = re.search(r"'([A-Za-z_]\w*)[^']*'", suspicion.message)
        if named or not (reads or _place(suspicion) in outside):
            is_sure = _place(suspicion) in borne_out or _is_unavoidable(suspicion, gathered)
            read = UnsetRead(_place(suspicion), named[1] if named else "", is_sure)
            reads.setdefault((suspicion.function, read.variable), read)
    found = list(reads.values())
    if any(read.is_sure for read in found):
        return found
    if found and gathered.builds_differ:  # that proves one variable to be unset, and so bears out the likeliest alone
        return [replace(found[0], is_sure=True), *found[1:]]
    surely_compared = [place for place, is_sure in compared.items() if is_sure]
    if surely_compared:
        return [UnsetRead(surely_compared[0], "", is_sure=True)]
    return [read for read in found if read.variable]  # about memory with no name, the analyser is too often wrong


def _trips_on_filler(run: CheckedRun) -> bool:
    """Whether the alarm names the filler, or is a crash that the plain build with its zeros does not have."""
    if run.alarm is None:
        return False
    plain_gets_through = run.plain is not None and run.plain.ending in GOT_THROUGH
    return holds_filler_number(run.alarm.detail) or (run.alarm.kind == "SEGV" and plain_gets_through)


def _is_unavoidable(suspicion: Diagnostic, gathered: Gathered) -> bool:
    has_branch = any("branch" in note or "when" in note for note in suspicion.notes)
    return "analyzer" in suspicion.flag and suspicion.function in gathered.surely_run and not has_branch


def _place(suspicion: Diagnostic) -> Place | None:
    return (suspicion.file, suspicion.line) if suspicion.file and suspicion.line else None
