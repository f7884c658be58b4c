"""Tells output that is plainly wrong from output that the judge may have misread."""

from grader.judge.compare import Trial
from grader.judge.results.slots import value_of
from grader.judge.results.vocabulary import TOKEN, Screen
from grader.spec.transcript import Transcript

_MOST_CHARACTERS = 20_000
_MOST_NUMBERS = 100
_ROUNDING = 0.06
"""A number that is this near the expected one may only be shown with other digits."""


def is_plainly_wrong(trial: Trial) -> bool:
    """Whether no reading could make the trial right: it crashed, has the model's words, or has another number."""
    if trial.recording.ending == "crash":
        return True
    if trial.recording.ending != "exit" or trial.output != "wrong" or trial.case.terms.accept:
        return False
    if trial.standard.is_plain:
        return True
    expected = [value for fact in trial.expected_reading.facts for _, value in fact.values]
    given = {value_of(token[0], True) for token in Screen(trial.case, trial.expected).given_tokens if token["number"]}
    worked_out = set(expected[:_MOST_NUMBERS]) - given
    printed = _numbers(trial.recording.transcript)
    is_missing = any(all(abs(value - other) > _ROUNDING for other in printed) for value in worked_out - printed)
    return is_missing and bool(printed - given - _numbers(trial.expected))


def _numbers(transcript: Transcript) -> set[float]:
    text = "\n".join(transcript.printed)[:_MOST_CHARACTERS]
    values = (value_of(token[0], True) for token in TOKEN.finditer(text) if token["number"])
    return {value for value in values if not isinstance(value, str)}
