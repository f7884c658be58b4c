"""Builds and runs one program until there is enough evidence to judge and explain it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grader.build.compile import Build, find_unset_reads, source_lines
from grader.explain.csource import lines_matching
from grader.explain.evidence import Evidence, MemoryEvidence
from grader.judge.compare import Trial
from grader.judge.facts import TYPED
from grader.judge.rewording import with_own_wordings
from grader.judge.sanitizer import Alarm, read_alarm
from grader.pipeline.functions import examine_functions
from grader.pipeline.sampling import gather_samples
from grader.pipeline.subject import Subject
from grader.plan.assignment import Assignment
from grader.plan.planner import completed
from grader.record.recording import RUNAWAYS
from grader.spec.values import Case, Files

_FIRST_TRY_TIME_SHARE = 0.1
_CHECKED_TIME_SHARE = 4
_HARMLESS_WARNING = re.compile(r"unused|misleading-indentation|comment")
_UNSET_BOOL = r"\b(?:bool|_Bool)\b[^;(]*\b\w+\s*(?<![=] true)(?<![=] false)[;,]"
"""The compiler fills no bool with garbage, so only its analysis can find one that is unset."""


def examine(assignment: Assignment, subject: Subject, sources: Files) -> tuple[Evidence, Build]:
    """Also gives the build that was judged."""
    cases = assignment.plans[subject.program.name].cases
    checked = subject.build("checked")
    on_checked = _until_trouble(subject, checked, cases) if checked.module else []
    was_cut_short = any(trial.recording.ending != "exit" for trial in on_checked)
    judged, trials = checked, on_checked if was_cut_short else with_own_wordings(on_checked)
    if not _is_clean(checked, trials):
        judged = subject.plain
        if judged.module is None:
            return Evidence(subject.program, sources, judged.diagnostics, built=False), judged
        trials = _judge_plain(assignment, subject, cases)
        if not checked.module or any(trial.recording.ending == "unloadable" for trial in on_checked):
            checked = subject.build("checked-with-libraries")
            on_checked = []
        on_checked = _finish_checked(subject, checked, on_checked, trials[: len(cases)])
    samples, sampled = gather_samples(subject, checked)
    on_checked += sampled
    evidence = Evidence(
        program=subject.program,
        sources=sources,
        diagnostics=judged.diagnostics,
        trials=tuple(trials),
        functions=examine_functions(subject, judged, trials or sampled, on_checked),
        memory=_examine_memory(subject, checked, on_checked, trials, sources),
        samples=samples,
    )
    return evidence, judged


def _until_trouble(subject: Subject, checked: Build, cases: Sequence[Case]) -> list[Trial]:
    trials = []
    for case in cases:
        trials.append(subject.try_case(checked, case, _FIRST_TRY_TIME_SHARE))
        if trials[-1].recording.ending != "exit":
            break
    return trials


def _is_clean(checked: Build, trials: Sequence[Trial]) -> bool:
    """With no warning, no alarm and no failure, a plain build could only do the same."""
    return (
        bool(trials)
        and all(_HARMLESS_WARNING.search(each.flag) for each in checked.diagnostics)
        and all(trial.match != "wrong" and not trial.recording.tally.unset_reads for trial in trials)
    )


def _judge_plain(assignment: Assignment, subject: Subject, cases: Sequence[Case]) -> list[Trial]:
    trials = with_own_wordings(subject.try_cases(subject.plain, cases))
    if all(trial.match != "wrong" for trial in trials):
        return trials
    trials = subject.try_cases(subject.plain, assignment.plans[subject.program.name].probes, trials)
    shortest = min((trial for trial in trials if trial.match == "wrong"), key=lambda trial: trial.size)
    trials = subject.try_cases(subject.plain, _shortened(assignment, subject, shortest), trials)
    return with_own_wordings([Trial(trial.case, trial.recording, subject.standard) for trial in trials])


def _shortened(assignment: Assignment, subject: Subject, trial: Trial) -> list[Case]:
    """The same input up to where it went wrong, and then straight to its last line."""
    case = trial.case
    if subject.program.name not in assignment.reference.programs or case.writes:
        return []
    read = sum(fact.kind == TYPED for fact in trial.expected_reading.facts[: trial.agreed])
    inputs = [(*case.typed[:kept], case.typed[-1]) for kept in (read, read + 1) if kept < len(case.typed) - 1]
    shorter = (completed(assignment.reference, subject.program, replace(case, typed=typed)) for typed in inputs)
    return [each for each in shorter if each]


def _finish_checked(subject: Subject, checked: Build, done: list[Trial], plain: Sequence[Trial]) -> list[Trial]:
    """Runs the checked build on the cases that it has yet to see, apart from those that ran away."""
    if checked.module is None:
        return []
    kept = [trial for trial in done if trial.recording.ending not in RUNAWAYS]
    seen = {trial.case for trial in kept}
    for trial in plain:
        if sum(each.recording.ending not in ("exit", "waiting") for each in kept) >= 4:
            break
        if trial.case not in seen and trial.recording.ending not in RUNAWAYS:
            quick = any(each.recording.ending == "spin" or each.recording.tally.unset_reads for each in done + kept)
            kept.append(subject.try_case(checked, trial.case, 0.5 if quick and kept else _CHECKED_TIME_SHARE))
    return kept


def _examine_memory(
    subject: Subject, checked: Build, on_checked: Sequence[Trial], judged: Sequence[Trial], sources: Files
) -> MemoryEvidence:
    builder, outcomes = subject.bench.machine.builder, {trial.case: trial.recording for trial in judged}
    alarms: list[tuple[Alarm, Case]] = []
    for trial in sorted(on_checked, key=lambda each: each.size):
        alarm = read_alarm(trial.recording.sanitizer_report, trial.recording.tally.base)
        plain = outcomes.get(trial.case)
        # The sanitizers' larger frames can overflow a stack that is big enough without them.
        if alarm and (alarm.kind != "stack-overflow" or (plain and plain.ending == "crash")):
            alarms.append((alarm, trial.case))
    unset = {read for trial in on_checked for read in trial.recording.tally.unset_reads}
    addresses = {address for alarm, _ in alarms for address in alarm.addresses[:8]} | {at for at, _ in unset}
    lines = source_lines(builder, subject.job, checked, sorted(addresses))
    differ = any(
        trial.case in outcomes
        and trial.recording.ending not in ("alarm", "spin", "hog")  # the checks themselves can cause these
        and (trial.recording.transcript, trial.recording.ending)
        != (outcomes[trial.case].transcript, outcomes[trial.case].ending)
        for trial in on_checked
    )
    suspicious = (
        bool(unset or alarms or differ or lines_matching(sources, _UNSET_BOOL))
        or any(trial.match == "wrong" for trial in judged)
        or any("uninit" in each.flag for each in checked.diagnostics)
    )
    return MemoryEvidence(
        alarms=tuple((_placed(alarm, lines, dict(sources)), case) for alarm, case in alarms),
        unset_reads=tuple(sorted((*lines[at], sure) for at, sure in unset if at in lines)),
        suspicions=find_unset_reads(builder, subject.job, checked) if suspicious else (),
        builds_differ=differ,
        unset_is_zero=bool(builder.toolchain.supported("-ftrivial-auto-var-init=zero")),
    )


def _placed(alarm: Alarm, lines: dict[int, tuple[str, int]], own: dict[str, str]) -> Alarm:
    """The alarm at the innermost of its places that is a line of the student's."""
    places = filter(None, (alarm.place, *(lines.get(address) for address in alarm.addresses)))
    real = ((file, line) for file, line in places if file in own and 0 < line <= own[file].count("\n") + 1)
    return replace(alarm, place=next(real, None))
