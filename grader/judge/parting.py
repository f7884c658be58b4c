"""The lines at which a program's screen and the expected one part ways."""

from grader.judge.compare import Trial, first_unequal_line, screen_lines
from grader.judge.facts import TYPED, Reading


def screens_of(trial: Trial) -> tuple[list[str], list[str]]:
    """The lines that are expected, and those that were printed, less what the case leaves open."""
    strict = trial.standard.strict
    return screen_lines(trial.expected, strict), screen_lines(trial.fitted.transcript, strict)


def differing_lines(trial: Trial) -> tuple[int, int]:
    """On the expected screen and on the actual one, the line where the meaning first differs, or else the text."""
    if trial.output != "wrong":
        at = first_unequal_line(*screens_of(trial), trial.standard.meaning.tolerance)
        return at, at
    expected, actual = trial.expected_reading, trial.actual_reading
    return _line_of(expected, actual, trial.agreed), _line_of(actual, expected, trial.agreed)


def _line_of(own: Reading, other: Reading, at: int) -> int:
    """The line of one screen on which to show that its fact at this place is not the other's."""
    previous = own.lines[at - 1] if at else -1
    own_kind = own.facts[at].kind if at < len(own.facts) else None
    other_kind = other.facts[at].kind if at < len(other.facts) else None
    other_goes_on_in_the_line = 0 < at < len(other.lines) and other.lines[at] == other.lines[at - 1]
    if other_goes_on_in_the_line and not own_kind == other_kind != "text":
        return previous  # this one lacks something there
    if own_kind is None or (own_kind == TYPED and other_kind in ("text", "number")):
        return previous + 1
    return own.lines[at]
