"""Plays a student's claim in the contest on their own program."""

from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.judge.compare import Trial
from grader.run.recording import GOT_THROUGH, RUNAWAYS
from grader.spec.values import Case


def own_scores(subject: Subject, runs: Runs) -> dict[int, int]:
    """What the seeds that the claim names score on the student's program."""
    bonus = subject.assignment.spec.bonus
    runs_well = bool(runs.trials) and not any(trial.recording.ending in RUNAWAYS for trial in runs.trials)
    if bonus is None or bonus.program != subject.program.name or not runs_well:
        return {}

    def play(case: Case) -> list[str] | None:
        trial = Trial(case, subject.record(runs.judged, case), runs.trials[0].standard)
        if trial.recording.ending not in GOT_THROUGH:
            return None
        return [fact.label for fact in trial.actual_reading.facts if fact.label]

    return subject.assignment.lab.play_claim(subject.program, subject.sources[0][1], play)
