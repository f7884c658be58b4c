"""Whether a program does its work through a required function, as far as its runs show."""

from grader.checks.runs import Runs
from grader.spec.values import Function, Program

USED_SHARE = 0.25
"""Of all draws. Less than this through a function is a token call; a first throw done by hand is not."""


def is_used(function: Function, program: Program, runs: Runs) -> bool | None:
    """Whether the program uses the function, or None if it never got far enough to tell."""
    at = program.functions.index(function)
    if function.draws:
        tallies = [trial.recording.tally for trial in runs.trials or runs.on_checked]
        draws = sum(tally.draws for tally in tallies)
        through = sum(tally.draws_through[at] for tally in tallies)
        return through >= USED_SHARE * draws if draws else None
    recordings = [trial.recording for trial in runs.on_checked]
    if any(recording.tally.entered[at] for recording in recordings):
        return True
    is_traced = any(recording.tally.traced for recording in recordings)
    # A case that ran away is not run on the checked build, and may be the one that comes to the function.
    saw_whole_runs = all(trial.recording.ending == "exit" for trial in (*runs.on_checked, *runs.cases))
    return False if is_traced and saw_whole_runs else None
