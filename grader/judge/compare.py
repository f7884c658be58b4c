"""Holds one recording against its case."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from grader.judge.facts import Reading, agreement, read_facts
from grader.judge.wordings import NUMBER, to_number
from grader.record.recording import Recording
from grader.spec.transcript import Transcript
from grader.spec.values import Case, Meaning

Match = Literal["same", "format", "wrong"]

_TRAILING = re.compile(r"(?<![ \t])[ \t]+$", re.MULTILINE)
_NUMBERS = re.compile(f"({NUMBER})")


@dataclass(frozen=True)
class Standard:
    """What a program's output is held to."""

    meaning: Meaning
    strict: bool
    learned: Meaning | None = None
    """The meaning, with wordings of this program's own added."""


@dataclass(frozen=True)
class Trial:
    """A case and what the program did in it. Facts are read only when the texts differ."""

    case: Case
    recording: Recording
    standard: Standard

    @property
    def expected(self) -> Transcript:
        assert self.case.expected is not None, "the plan supplies every transcript"
        return self.case.expected

    @cached_property
    def expected_reading(self) -> Reading:
        return read_facts(self.standard.meaning, self.expected)

    @cached_property
    def actual_reading(self) -> Reading:
        transcript = self.recording.transcript
        if self.recording.ending == "flood":  # the cap cut the last line
            transcript = Transcript(
                (*transcript.printed[:-1], transcript.printed[-1].rpartition("\n")[0]), transcript.typed
            )
        return read_facts(self.standard.learned or self.standard.meaning, transcript, self.expected)

    @cached_property
    def agreed(self) -> int:
        return agreement(self.expected_reading.facts, self.actual_reading.facts, self.standard.meaning.tolerance)

    @cached_property
    def output(self) -> Match:
        if same_text(self.expected, self.recording.transcript, self.standard):
            return "same"
        if self.case.ends_loosely and not self.standard.strict:
            expected, printed = (
                Transcript((each.screen.rstrip(),)) for each in (self.expected, self.recording.transcript)
            )
            if same_text(expected, printed, self.standard):
                return "same"
        return (
            "format" if self.agreed == len(self.expected_reading.facts) == len(self.actual_reading.facts) else "wrong"
        )

    @cached_property
    def files(self) -> dict[str, Match]:
        written = dict(self.recording.written)
        return {
            name: _match_file(text, written[name], self.standard) if name in written else "wrong"
            for name, text in self.case.writes
        }

    @property
    def wrong_status(self) -> bool:
        return self.recording.ending == "exit" and self.case.exit_status not in (None, self.recording.status)

    @cached_property
    def match(self) -> Match:
        if self.recording.ending != "exit" or self.wrong_status:
            return "wrong"
        matches = {self.output, *self.files.values()}
        if "wrong" in matches:
            return "wrong"
        return "format" if "format" in matches else "same"

    @property
    def size(self) -> tuple[bool, int, int]:
        return size_of(self.case)


def size_of(case: Case) -> tuple[bool, int, int]:
    """Orders cases by how well they serve as an example: public first, then the shortest."""
    printed = case.expected.printed if case.expected else ()
    return (case.hidden, len(case.typed) + (case.stdin or "").count("\n"), sum(map(len, printed)))


def first_unequal_line(expected: Sequence[str], actual: Sequence[str], tolerance: float) -> int:
    """Where two texts part ways: the first line that differs, or else the end of the shorter."""
    for at, (one, other) in enumerate(zip(expected, actual, strict=False)):
        if not same_line(one, other, tolerance):
            return at
    return min(len(expected), len(actual))


def same_text(expected: Transcript, actual: Transcript, standard: Standard) -> bool:
    if expected == actual:
        return True
    if expected.typed != actual.typed:
        return False
    due, given = (screen_lines(transcript, standard.strict) for transcript in (expected, actual))
    tolerance = standard.meaning.tolerance
    return len(due) == len(given) and all(same_line(a, b, tolerance) for a, b in zip(due, given, strict=True))


def screen_lines(transcript: Transcript, strict: bool) -> list[str]:
    """The screen's lines, less what is forgiven."""
    if strict:
        return transcript.screen.split("\n")
    screen = _TRAILING.sub("", transcript.screen).removesuffix("\n")
    return screen.split("\n") if screen else []


def same_line(due: str, given: str, tolerance: float) -> bool:
    if due == given or not tolerance:
        return due == given
    left, right = _NUMBERS.split(due), _NUMBERS.split(given)
    return left[::2] == right[::2] and all(
        a == b or ("." in a and abs(to_number(a) - to_number(b)) <= tolerance * (1 + 1e-9))
        for a, b in zip(left[1::2], right[1::2], strict=True)
    )


def _match_file(due: str, written: str, standard: Standard) -> Match:
    meaning = standard.meaning
    if meaning.mode == "facts":  # declared facts describe the screen, not the files
        meaning = Meaning("words", (), meaning.tolerance)
    case = Case("", expected=Transcript((due,)))
    return Trial(case, Recording(Transcript((written,)), "exit"), Standard(meaning, standard.strict)).output
