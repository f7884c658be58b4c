"""Holds one recording against its case.

A run has *channels*: its screen, and each text file that it must write. Each is compared in two steps. First as text:
if the two are alike but for what is forgiven, it is `same`. Most output is, and is never read for its meaning.
Otherwise both are reduced to facts, by reader.py or, if the spec declares its facts, by facts.py. The same facts make
it `format`, and any other makes it `wrong`. Either may be in doubt.

Before both steps, leeway.py takes out what the case leaves open. A case with an `accept` function has neither.

A trial as a whole is as bad as its worst part, and `wrong` whatever it printed if the program did not exit by itself
with the expected status, or lacks a complaint that is due.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from grader.judge.acceptance import Rejection, refusal_of
from grader.judge.facts import TYPED, Reading, agreement, declared_facts, is_within, split_at_numbers
from grader.judge.leeway import Fitted, fitted
from grader.judge.reader import Comparison, Reader, to_the_letter
from grader.judge.tokens import TOKEN
from grader.judge.wordings import Fact, to_number
from grader.phrases import Phrase
from grader.run.recording import Recording
from grader.spec.transcript import Transcript
from grader.spec.values import Case, Meaning

Match = Literal["same", "format", "wrong"]
Channel = str
"""The name of a file, or one of these two."""
SCREEN, SCREEN_OF_CODE = "/screen", "/code"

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
    phrases: tuple[Phrase, ...] = ()
    """Those of the added wordings that a person must confirm."""
    readers: Mapping[Channel, Reader | None] = field(default_factory=dict, compare=False)
    """What has been learned of each channel. Until then, every word is a result."""

    def meaning_of(self, channel: Channel) -> Meaning:
        """Declared facts describe what `main` prints."""
        is_undeclared = self.meaning.mode == "facts" and channel != SCREEN
        return Meaning("words", (), self.meaning.tolerance) if is_undeclared else self.meaning

    def for_case(self, case: Case) -> "Standard":
        if case.terms.has_no_wording:
            return Standard(Meaning("exact", (), self.meaning.tolerance), self.strict)
        return replace(self, meaning=self.meaning_of(SCREEN_OF_CODE)) if case.code else self


def channels_of(case: Case) -> list[Channel]:
    """Those that have wording, the screen first."""
    files = (name for name, _ in case.writes if name not in case.byte_files)
    return [] if case.terms.has_no_wording else [_screen_of(case), *files]


def _screen_of(case: Case) -> Channel:
    return SCREEN_OF_CODE if case.code else SCREEN


def text_due(case: Case, channel: Channel) -> Transcript:
    assert case.expected is not None, "the plan supplies every transcript"
    return case.expected if channel == _screen_of(case) else Transcript((dict(case.writes)[channel],))


def read_facts(meaning: Meaning, transcript: Transcript) -> Reading:
    """The facts that a transcript states, with nothing learned."""
    if meaning.mode == "facts":
        return declared_facts(meaning, transcript)
    if meaning.mode == "exact":
        return _exactly(transcript, meaning.tolerance)
    return to_the_letter(meaning).compare(Case(""), transcript, Transcript(("",))).expected


@dataclass(frozen=True)
class Trial:
    """A case and what the program did in it. Facts are read only when the texts differ."""

    case: Case
    recording: Recording
    standard: Standard

    @property
    def expected(self) -> Transcript:
        return text_due(self.case, _screen_of(self.case))

    @property
    def expected_reading(self) -> Reading:
        """The facts that the screen should have stated."""
        return self._compared(_screen_of(self.case)).expected

    @property
    def actual_reading(self) -> Reading:
        """The facts that it did state, read with whatever was learned of the program's ways."""
        return self._compared(_screen_of(self.case)).actual

    @cached_property
    def fitted(self) -> Fitted:
        """What the program printed, less what the case leaves open."""
        return fitted(self.case.terms, self.expected, self.recording.transcript)

    def text_in(self, channel: Channel) -> Transcript | None:
        """What the program has put there, less what the case leaves open. None for a file that it did not write."""
        if channel == _screen_of(self.case):
            return self.fitted.transcript
        text = dict(self.recording.written).get(channel)
        return (
            None
            if text is None
            else fitted(self.case.terms, text_due(self.case, channel), Transcript((text,))).transcript
        )

    def is_same_in(self, channel: Channel) -> bool:
        expected, actual = text_due(self.case, channel), self.text_in(channel)
        if actual is None or same_text(expected, actual, self.standard):
            return actual is not None
        forgives_blank_end = self.case.ends_loosely and not self.standard.strict
        return forgives_blank_end and same_text(_without_blank_end(expected), _without_blank_end(actual), self.standard)

    @cached_property
    def _comparisons(self) -> dict[Channel, Comparison]:
        return {}

    def _compared(self, channel: Channel) -> Comparison:
        if channel not in self._comparisons:
            standard, meaning = self.standard, self.standard.meaning_of(channel)
            expected, actual = text_due(self.case, channel), self.text_in(channel) or Transcript(("",))
            if self.recording.ending == "flood":
                actual = _without_unfinished_line(actual)
            if meaning.mode in ("facts", "exact"):
                readings = read_facts(meaning, expected), read_facts(standard.learned or meaning, actual)
                self._comparisons[channel] = Comparison(*readings, standard.phrases)
            else:
                reader = standard.readers.get(channel) or to_the_letter(meaning)
                self._comparisons[channel] = reader.compare(self.case, expected, actual)
        return self._comparisons[channel]

    def _match_in(self, channel: Channel) -> Match:
        if self.is_same_in(channel):
            return "same"
        actual = self.text_in(channel)
        if actual is None or (channel == SCREEN_OF_CODE and self._code_prints_otherwise):
            return "wrong"
        old = dict(self.case.files).get(channel, "").strip()
        if actual.screen.startswith(old) and not text_due(self.case, channel).screen.startswith(old):
            return "wrong"  # it has added to a file that it should have written anew
        if self.standard.readers and _written_lines(text_due(self.case, channel)) == _written_lines(actual):
            return "format"  # whatever was learned, blank lines are no results
        compared = self._compared(channel)
        agreed = agreement(compared.expected.facts, compared.actual.facts, self.standard.meaning.tolerance)
        return "format" if agreed == len(compared.expected.facts) == len(compared.actual.facts) else "wrong"

    @cached_property
    def _code_prints_otherwise(self) -> bool:
        """What the code of a case prints by itself are the results of the student's functions, and must be exact."""
        if self.fitted.transcript != self.recording.transcript:
            return False
        pieces, rest = self.recording.tally.printed_by_code, _with_decimals_alike(self.expected.screen)
        for line in filter(None, (line for piece in pieces for line in _with_decimals_alike(piece).split("\n"))):
            _, found, rest = rest.partition(line)
            if not found:
                return True
        prints_nothing_else = "".join(pieces) == "".join(self.recording.transcript.printed)
        return prints_nothing_else and not self.case.typed and bool(TOKEN.search(rest))

    @property
    def phrases(self) -> list[Phrase]:
        """The wordings that a person must confirm before a `format` can be trusted."""
        in_other_form = (each for each in channels_of(self.case) if self._match_in(each) == "format")
        return [phrase for channel in in_other_form for phrase in self._compared(channel).phrases]

    @property
    def may_be_misread(self) -> bool:
        """Whether all that makes it `wrong` is text in other words than the model's, which may yet be right."""
        if self.match != "wrong" or self.recording.ending != "exit" or self.wrong_status or self.lacks_complaint:
            return False
        if self._code_prints_otherwise:
            return False
        wrong = [
            name for name, match in ((_screen_of(self.case), self.output), *self.files.items()) if match == "wrong"
        ]
        is_read = (each in channels_of(self.case) and self.text_in(each) is not None for each in wrong)
        return bool(wrong) and all(is_read) and not any(self._compared(each).is_plain for each in wrong)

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
        if self.case.terms.accept:
            return "same" if self.fitted.transcript.typed == self.expected.typed and not self.refusal else "wrong"
        return self._match_in(_screen_of(self.case))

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
        return self._match_in(name)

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
        """Whether it lacks its complaint, and prints something more where the screen should have ended."""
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


def _with_decimals_alike(text: str) -> str:
    """The reader compares them by their values."""
    return re.sub(r"-?\d+\.\d+", "0.0", _TRAILING_SPACE.sub("", text))


def _exactly(transcript: Transcript, tolerance: float) -> Reading:
    """Each line is a fact, but for blank ones at the end of a turn. Its decimal numbers have the tolerance."""
    facts, places, first_line = [], [], 0
    for turn, printed in enumerate(transcript.printed):
        for at, line in enumerate(_TRAILING_SPACE.sub("", printed).rstrip("\n").split("\n") if printed.strip() else ()):
            texts, numbers = split_at_numbers(line) if tolerance else ([line], [])
            facts.append(Fact("text", "\0".join(texts), tuple(("value", to_number(each)) for each in numbers)))
            places.append(first_line + at)
        first_line += printed.count("\n") + 1
        if turn < len(transcript.typed):
            facts.append(Fact(TYPED))
            places.append(first_line - 1)
    return Reading(tuple(facts), tuple(places))
