"""Finds out whether required functions exist, are used and keep their contracts, by running them."""

from collections.abc import Sequence
from dataclasses import replace

from grader.build.compile import Build
from grader.explain.evidence import FunctionEvidence
from grader.judge.compare import Trial
from grader.pipeline.subject import Subject
from grader.record.recorder import Calls
from grader.spec.values import Call, Case, Function

USED_SHARE = 0.25
"""Of all draws. Less than this through a function is a token call; a first throw done by hand is not."""
_TIME_SHARE = 0.2


def examine_functions(
    subject: Subject, judged: Build, trials: Sequence[Trial], on_checked: Sequence[Trial]
) -> tuple[FunctionEvidence, ...]:
    functions = subject.program.functions
    public = [trial.case for trial in trials if not trial.case.hidden]
    case = replace(public[0], expected=None) if public else Case("")
    calls = [(each.name, call) for each in functions if each.name in judged.functions for call in each.calls]
    returned = subject.record(judged, case, _TIME_SHARE, Calls(calls)).tally.returned if calls else ()
    kept = {each for each, value in zip(calls, returned, strict=False) if value == each[1].returns}
    return tuple(
        FunctionEvidence(
            function, True, _used(at, function, trials, on_checked), _broken(subject, case, function, kept)
        )
        if function.name in judged.functions
        else FunctionEvidence(function, False)
        for at, function in enumerate(functions)
    )


def _used(at: int, function: Function, trials: Sequence[Trial], on_checked: Sequence[Trial]) -> bool | None:
    if function.draws:
        draws = sum(trial.recording.tally.draws for trial in trials)
        through = sum(trial.recording.tally.draws_through[at] for trial in trials)
        return through >= USED_SHARE * draws if draws else None
    if any(trial.recording.tally.entered[at] for trial in on_checked):
        return True
    traced = any(trial.recording.tally.traced for trial in on_checked)
    return False if traced and all(trial.recording.ending == "exit" for trial in on_checked) else None


def _broken(
    subject: Subject, case: Case, function: Function, kept: set[tuple[str, Call]]
) -> tuple[tuple[Call, int | None], ...]:
    """A call that failed among the others may only have met their leftovers, so it is tried alone."""
    broken: list[tuple[Call, int | None]] = []
    for call in (each for each in function.calls if (function.name, each) not in kept):
        if subject.plain.module is None or sum(value is None for _, value in broken) >= 2:
            break
        results: list[int] = []
        for before_main in (True, False):
            calls = Calls([(function.name, call)], before_main)
            results += subject.record(subject.plain, case, _TIME_SHARE, calls).tally.returned[:1]
            if call.returns in results:
                break
        else:
            broken.append((call, results[-1] if results else None))
    return tuple(broken)
