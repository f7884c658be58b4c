"""A varied input can fall on a tie in rounding, which right programs decide either way. That must not bar a repair."""

import re
from dataclasses import replace

from grader.run.recording import Recording
from grader.spec.transcript import Transcript
from grader.spec.values import Case

_DECIMAL = re.compile(r"\d{1,15}\.(\d{1,9})\b")
_PRECISION_OF_A_FLOAT = 1e-6


def rounded_as_expected(case: Case, recording: Recording) -> Recording:
    """The run with the expected number in place of each that is only rounded the other way."""
    assert case.expected is not None
    expected = [found[0] for text in case.expected.printed for found in _DECIMAL.finditer(text)]
    if not expected:
        return recording

    def as_expected(found: re.Match[str]) -> str:
        if found[0] in expected:
            return found[0]
        return next((each for each in expected if _is_rounded_otherwise(found, each)), found[0])

    transcript = recording.transcript
    printed = tuple(_DECIMAL.sub(as_expected, text) for text in transcript.printed)
    return replace(recording, transcript=Transcript(printed, transcript.typed))


def _is_rounded_otherwise(found: re.Match[str], expected: str) -> bool:
    decimals = len(found[1])
    leeway = max(1.5 * 10**-decimals, _PRECISION_OF_A_FLOAT * float(expected))
    return len(expected.partition(".")[2]) == decimals and abs(float(found[0]) - float(expected)) <= leeway
