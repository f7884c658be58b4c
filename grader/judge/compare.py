"""Holds one recording against its case.

Output is compared in two steps. First as text: if the screens are alike but for what is forgiven, it is `same`.
Most output is, and is never read for facts. Otherwise facts.py or results/ reduces both screens to their meaning:
the same facts make it `format`, and any other makes it `wrong`.

Before either step, leeway.py takes out what the case leaves open. A case with an `accept` function has neither.
For a case with code, code_output.py takes the second step.

Each file that the program must write is compared in the same way. A trial as a whole is as bad as its worst part,
and `wrong` whatever it printed if the program did not exit by itself with the expected status, or lacks a
complaint that is due.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from grader.judge.acceptance import Rejection, refusal_of
from grader.judge.code_output import CodeRun, CodeWays, differs_only_in_form
from grader.judge.facts import Reading, agreement, is_within, read_facts, split_at_numbers
from grader.judge.leeway import Fitted, fitted
from grader.judge.results.reading import Styles
from grader.judge.wordings import to_number
from grader.run.recording import Recording
from grader.spec.transcript import Transcript
from grader.spec.values import Case, Meaning, Terms

Match = Literal["same", "format", "wrong"]

# Without the look-behind, a long run of spaces would be tried again from each of them.
_TRAILING_SPACE = re.compile(r"(?<![ \t])[ \t]+$", re.MULTILINE)


@dataclass(frozen=True)
class Standard:
    """What a program's output is held to."""

    meaning: Meaning
    strict: bool
    """Trailing spaces and the last newline count too."""
    learned: Meaning | None = None
    """The meaning, with wordings of this program's own added."""
    doubt: str = ""
    """Why a person should look before this reading is trusted."""
    is_plain: bool = False
    """The program is worded as the model is, so it cannot have been misread."""
    styles: Styles | None = None
    """How the model and this program print their results. Until that is learned, every word is one."""
    code_ways: CodeWays = CodeWays()

    def for_case(self, case: Case) -> "Standard":
        if case.terms.has_no_wording:
            return Standard(Meaning("exact", (), self.meaning.tolerance), self.strict)
        if case.code and self.meaning.mode in ("results", "facts"):  # those describe what main prints
            return Standard(Meaning("words", (), self.meaning.tolerance), self.strict)
        return self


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
        """The facts that the program should have stated."""
        if self.standard.styles:
            return self._results[0]
        return read_facts(self.standard.meaning, self.expected)

    @cached_property
    def actual_reading(self) -> Reading:
        """The facts that it did state, read with whatever was learned of its ways."""
        if self.standard.styles:
            return self._results[1]
        return read_facts(self.standard.learned or self.standard.meaning, self._actual, self.expected)

    @cached_property
    def _results(self) -> tuple[Reading, Reading]:
        assert self.standard.styles is not None
        return self.standard.styles.read(self.case, self.expected, self._actual)

    @cached_property
    def fitted(self) -> Fitted:
        """What the program printed, less what the case leaves open."""
        return fitted(self.case.terms, self.expected, self.recording.transcript)

    @property
    def _actual(self) -> Transcript:
        is_cut_by_the_cap = self.recording.ending == "flood"
        return _without_unfinished_line(self.fitted.transcript) if is_cut_by_the_cap else self.fitted.transcript

    @property
    def code_run(self) -> CodeRun:
        is_as_printed = self.fitted.transcript == self.recording.transcript
        by_code = self.recording.tally.printed_by_code if is_as_printed else ()
        return CodeRun(self.case.code, self.expected, self.fitted.transcript, by_code)

    @cached_property
    def refusal(self) -> Rejection | None:
        """Why the case's `accept` function does not take the answer. It is only asked about a whole one."""
        recording = self.recording
        if self.case.terms.accept and recording.ending == "exit" and recording.transcript.typed == self.case.typed:
            return refusal_of(self.case, recording.transcript, recording.written)
        return None

    @cached_property
    def agreed(self) -> int:
        """How many facts are right before the first that is not."""
        return agreement(self.expected_reading.facts, self.actual_reading.facts, self.standard.meaning.tolerance)

    @cached_property
    def output(self) -> Match:
        """How the screen compares, however the run ended."""
        expected, actual = self.expected, self.fitted.transcript
        if self.case.terms.accept:
            return "same" if actual.typed == expected.typed and not self.refusal else "wrong"
        if same_text(expected, actual, self.standard):
            return "same"
        forgives_blank_end = self.case.ends_loosely and not self.standard.strict
        if forgives_blank_end and same_text(_without_blank_end(expected), _without_blank_end(actual), self.standard):
            return "same"
        if self.case.code and not self.case.terms.exact:
            in_form = differs_only_in_form(self.code_run, self.standard.code_ways, self.standard.meaning)
            return "format" if in_form else "wrong"
        if self.standard.styles and _written_lines(expected) == _written_lines(actual):
            return "format"  # whatever was learned, blank lines are no results
        all_facts_agree = self.agreed == len(self.expected_reading.facts) == len(self.actual_reading.facts)
        return "format" if all_facts_agree else "wrong"

    @cached_property
    def files(self) -> dict[str, Match]:
        """How each file that the program must write compares, by name."""
        written = dict(self.recording.written)
        return {
            name: self._match_file(name, expected, written[name]) if name in written else "wrong"
            for name, expected in self.case.writes
        }

    def _match_file(self, name: str, expected: str, actual: str) -> Match:
        if self.case.terms.accept:
            return "same"  # the function has seen it
        if name in self.case.byte_files:
            return "same" if expected == actual else "wrong"
        return _match_text_file(self.case.terms, expected, actual, self.standard)

    @property
    def wrong_status(self) -> bool:
        """The program exited, but not with the status that the case asks for."""
        if self.recording.ending != "exit" or self.case.exit_status is None:
            return False
        return self.recording.status != self.case.exit_status

    @property
    def lacks_complaint(self) -> bool:
        """One is due on standard error, and none came. Any words will do, unless the case is exact."""
        due, written = self.case.complaint.strip(), self.recording.errors
        if not due or written is None:
            return False
        return written.strip() != due if self.case.terms.exact else not written.strip()

    @property
    def complains_on_screen(self) -> bool:
        """It lacks its complaint, and prints something more where the screen should have ended."""
        expected, actual = self.expected.screen.rstrip(), self.recording.transcript.screen.rstrip()
        return self.lacks_complaint and actual != expected and actual.startswith(expected)

    @cached_property
    def match(self) -> Match:
        """How the whole run compares: the worst of its ending, its screen and its files."""
        if self.recording.ending != "exit" or self.wrong_status or self.lacks_complaint:
            return "wrong"
        matches = {self.output, *self.files.values()}
        if "wrong" in matches:
            return "wrong"
        return "format" if "format" in matches else "same"

    @property
    def size(self) -> tuple[bool, int, int]:
        return size_of(self.case)


def size_of(case: Case) -> tuple[bool, int, int]:
    """A key that orders cases by how well they serve as an example: public first, then the shortest."""
    input_lines = len(case.typed) + (case.stdin or "").count("\n")
    printed_characters = sum(map(len, case.expected.printed)) if case.expected else 0
    return (case.hidden, input_lines, printed_characters)


def first_unequal_line(expected: Sequence[str], actual: Sequence[str], tolerance: float) -> int:
    """Where two texts part ways: the first line that differs, or else the end of the shorter."""
    for at, (expected_line, actual_line) in enumerate(zip(expected, actual, strict=False)):
        if not same_line(expected_line, actual_line, tolerance):
            return at
    return min(len(expected), len(actual))


def same_text(expected: Transcript, actual: Transcript, standard: Standard) -> bool:
    """Whether two dialogues read the same input and look the same, but for what the standard forgives."""
    if expected == actual:
        return True
    if expected.typed != actual.typed:
        return False
    expected_lines = screen_lines(expected, standard.strict)
    actual_lines = screen_lines(actual, standard.strict)
    if len(expected_lines) != len(actual_lines):
        return False
    return first_unequal_line(expected_lines, actual_lines, standard.meaning.tolerance) == len(expected_lines)


def screen_lines(transcript: Transcript, strict: bool) -> list[str]:
    """The screen's lines. Unless `strict`, they are without trailing spaces and the last newline."""
    if strict:
        return transcript.screen.split("\n")
    screen = _TRAILING_SPACE.sub("", transcript.screen).removesuffix("\n")
    return screen.split("\n") if screen else []


def same_line(expected: str, actual: str, tolerance: float) -> bool:
    """Whether two lines are the same, but for decimal numbers that are within the tolerance."""
    if expected == actual:
        return True
    if not tolerance:
        return False
    expected_texts, expected_numbers = split_at_numbers(expected)
    actual_texts, actual_numbers = split_at_numbers(actual)
    if expected_texts != actual_texts:
        return False
    for expected_number, actual_number in zip(expected_numbers, actual_numbers, strict=True):
        if expected_number == actual_number:
            continue
        is_decimal = isinstance(to_number(expected_number), float)
        if not (is_decimal and is_within(to_number(expected_number), to_number(actual_number), tolerance)):
            return False
    return True


def _without_unfinished_line(transcript: Transcript) -> Transcript:
    *earlier_turns, last_turn = transcript.printed
    finished_lines, _, _ = last_turn.rpartition("\n")
    return Transcript((*earlier_turns, finished_lines), transcript.typed)


def _written_lines(transcript: Transcript) -> list[list[str]]:
    return [[line.rstrip() for line in turn.split("\n") if line.strip()] for turn in transcript.printed]


def _without_blank_end(transcript: Transcript) -> Transcript:
    return Transcript((transcript.screen.rstrip(),))


def _match_text_file(terms: Terms, expected: str, actual: str, standard: Standard) -> Match:
    """How a written file compares. It is judged as if it had been printed."""
    meaning = standard.meaning
    if meaning.mode == "facts":  # declared facts describe the screen, not the files
        meaning = Meaning("words", (), meaning.tolerance)
    case = Case("", expected=Transcript((expected,)), terms=terms)
    recording = Recording(Transcript((actual,)), "exit")
    return Trial(case, recording, Standard(meaning, standard.strict)).output
