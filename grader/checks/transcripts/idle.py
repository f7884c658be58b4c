"""Recognises a program that does no work: it prints nothing, a constant, its input, or the examples."""

from collections.abc import Sequence
from dataclasses import replace

from grader.checks.shrinking import SHRUNK
from grader.checks.transcripts.cases import NAME, Gathered
from grader.checks.transcripts.failures import Failing, Idleness
from grader.judge.compare import Trial
from grader.judge.tokens import TOKEN, Screen
from grader.score.outcomes import Cause
from grader.score.prices import NO_WORK_SHARE
from grader.spec.transcript import CTRL_D

_MOST_CHARACTERS = 2000
_RUNS_TO_RULE_OUT_CHANCE = 3


def with_no_work(causes: Sequence[Cause], gathered: Gathered) -> list[Cause]:
    """The causes, with the one for failed cases that nothing explains made dearer if the program does no work."""
    trials = [trial for trial in gathered.trials.values() if trial.case.name != SHRUNK]  # a kit has no such one
    if all(trial.match != "wrong" for trial in trials):
        return list(causes)
    samples = [trial for trial in gathered.samples if trial.recording.ending == "exit"]
    if _ignores_its_input(trials) and _ignores_its_input([*trials, *samples]):
        return [_as_no_work(cause, "ignores its input") for cause in causes]
    if _knows_only_the_examples(gathered):
        return [_as_no_work(cause, "only the examples") for cause in causes]
    return list(causes)


def _ignores_its_input(trials: Sequence[Trial]) -> bool:
    if any(trial.recording.ending != "exit" or trial.case.writes for trial in trials):
        return False
    if len({trial.expected.printed for trial in trials}) < 2 or all(trial.output != "wrong" for trial in trials):
        return False
    printed = [_printed(trial) for trial in trials]
    copies_input = all(text.strip() == _input_of(trial) for text, trial in zip(printed, trials, strict=True))
    return len(set(printed)) == 1 or copies_input or _only_echoes(trials)


def _only_echoes(trials: Sequence[Trial]) -> bool:
    """Whether all that changes in the output is one and the same part of the input, as in `7 is odd`, `8 is odd`."""
    printed = [_printed(trial) for trial in trials]
    if len(trials) <= _RUNS_TO_RULE_OUT_CHANCE or max(map(len, printed)) > _MOST_CHARACTERS:
        return False
    if len({TOKEN.sub("#", text) for text in printed}) > 1:
        return False
    given = [[token[0] for token in Screen(trial.case, trial.expected).given_tokens] for trial in trials]
    echoes = set(zip(*given, strict=False))
    columns = zip(*([token[0] for token in TOKEN.finditer(text)] for text in printed), strict=False)
    return all(len(set(column)) == 1 or column in echoes for column in columns)


def _knows_only_the_examples(gathered: Gathered) -> bool:
    """Whether it is right on every public case, and has no answer of its own for any other input."""
    cases = [trial for name, trial in gathered.trials.items() if name not in gathered.probes]
    public = [trial for trial in cases if not trial.case.hidden]
    unseen = [trial for trial in (*cases, *gathered.samples) if trial not in public]
    wrong = [trial for trial in unseen if trial.output == "wrong"]
    if not public or any(trial.match == "wrong" for trial in public):
        return False
    if len(wrong) < max(_RUNS_TO_RULE_OUT_CHANCE, len(unseen) / 4):
        return False
    answers = set(map(_printed, unseen))
    new_answers = answers - set(map(_printed, public))
    new_and_due = {trial.expected.printed for trial in unseen} - {trial.expected.printed for trial in public}
    # One new answer is what it prints when it knows none.
    return len(answers) == 1 or (len(new_answers) <= 1 and len(new_and_due) > max(2, len(unseen) / 2))


def _printed(trial: Trial) -> str:
    return "".join(trial.recording.transcript.printed)


def _input_of(trial: Trial) -> str:
    case = trial.case
    typed = (line for line in case.typed if line != CTRL_D)
    return "\n".join((*case.args, *typed, case.stdin or "")).strip()


def _as_no_work(cause: Cause, idleness: Idleness) -> Cause:
    loses_cases = any(loss.check == NAME for loss in cause.losses)
    if cause.basis == "unexplained" and loses_cases and isinstance(cause.evidence, Failing):
        return replace(cause, evidence=replace(cause.evidence, idleness=idleness), least_share=NO_WORK_SHARE)
    return cause
