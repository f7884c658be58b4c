"""How close a run comes to what is expected. This only steers the search, and judges nothing.

It must be quick, and must not be put off by a program's own wording. So it leaves out the words that only the
student's texts have and those that the model always prints, and compares what is left, as words and as characters.
"""

import itertools
import operator
import re
from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass

from grader.judge.acceptance import refusal_of
from grader.judge.leeway import fitted
from grader.judge.rounding import rounded_as_expected
from grader.lang.literals import text_in
from grader.repair.screening import Behaviour
from grader.repair.slips.formats import CODE
from grader.repair.tracing import LineTrace, expected_size
from grader.run.recording import Recording
from grader.spec.values import Case
from grader.text import WORD

_TURN = "\x01"
_UNPRINTABLE = re.compile(r"[\x00\x02-\x06\x0b\x0e-\x1a\x1c-\x1f\x7f]")
_TOKEN = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d_]+|\S")
_SPARE_SPACE = re.compile(r"[ \t]+(?=\n)")
_LEAST_ANSWERS_TO_SHOW_WORDING = 4
_MOST_CHARACTERS = 300
_SIGNIFICANT_DIGITS = 5


@dataclass(frozen=True)
class Closeness:
    value: float
    """From 0 to 1, which is a run that is just as expected."""
    may_pass: bool
    """It ends well, and has every expected number and every expected word that the program knows, in order."""
    differs_in_layout: bool = False
    """It differs only in spaces and line breaks."""


PASSED = Closeness(1, may_pass=True)


class _Target:
    """A sequence, ready to be compared with many others by the bit-parallel method of Allison and Dix."""

    def __init__(self, items: Sequence[Hashable]) -> None:
        self.items = items
        self._places: dict[Hashable, int] = {}
        for at, item in enumerate(items):
            self._places[item] = self._places.get(item, 0) | 1 << at

    def likeness_to(self, other: Sequence[Hashable], agreed: int) -> float:
        """The share of both that is in their longest common subsequence. Their first `agreed` items are the same."""
        everything = (1 << len(self.items)) - 1
        row = everything >> agreed << agreed
        for places in filter(None, map(self._places.get, other[agreed:])):
            matched = row & places
            row = ((row + matched) | (row - matched)) & everything
        total = len(self.items) + len(other)
        return 2 * (len(self.items) - row.bit_count()) / total if total else 1


class LeftOut:
    """What is left out on both sides."""

    def __init__(self, trace: LineTrace, failed: Collection[Case]) -> None:
        units, cases = trace.units, list(trace.answers)
        answers = [set(WORD.findall(text)) for text in {_expected_text(case).casefold() for case in cases}]
        known = set[str]().union(*answers)
        self._always = known.intersection(*answers) if len(answers) >= _LEAST_ANSWERS_TO_SHOW_WORDING else set()
        parts = (part for unit in units for each in unit.functions for part in each.body.parts())
        texts = {text_in(part.mark.text) for part in parts if part.kind == "text"}
        pieces = {piece.strip() for text in texts for piece in CODE.sub("\n", text).split("\n")}
        self._own_words = {word for piece in pieces for word in WORD.findall(piece.casefold())}
        self._in_place_of = {
            piece: " ".join(word for word in words if word in known and len(word) > 1)
            for piece in pieces
            if len(piece) > 1 and not known.issuperset(words := WORD.findall(piece.casefold()))
        }
        longest_first = sorted(self._in_place_of, key=lambda piece: (-len(piece), piece))
        self._own = re.compile("|".join(rf"{re.escape(piece)}[ \t]*" for piece in longest_first) or "(?!)")
        self._spare = self._left_unsaid(trace, failed)
        passed = {case: answer.behaviour for case, answer in trace.answers.items() if case not in failed}
        are_exact = (
            _tidy(_said(each.as_recording(case))) == _tidy(_expected_text(case)) for case, each in passed.items()
        )
        self._adds_numbers = not (passed and all(are_exact))

    def _left_unsaid(self, trace: LineTrace, failed: Collection[Case]) -> set[str]:
        """The expected tokens that are wording: the program passes without them, or they are in every first prompt."""
        spare: set[str] = set()
        for case, answer in trace.answers.items():
            if case not in failed and expected_size(case) <= _MOST_CHARACTERS:
                said = _said(answer.behaviour.as_recording(case))
                spare.update(Counter(self.tokens(_expected_text(case))) - Counter(self.tokens(self.without_own(said))))
        prompts = {case.expected.printed[0] if case.expected and case.typed else "" for case in trace.answers}
        return spare.union(self.tokens(prompts.pop())) if len(prompts) == 1 else spare

    def needed_of(self, tokens: Sequence[str], case: Case) -> list[str]:
        """Those of the expected tokens without which a run cannot pass."""
        printable = self._own_words.union(WORD.findall(case.given_text.casefold()))
        return [each for each in tokens if (each[-1].isdigit() or each in printable) and each not in self._spare]

    def may_be_added(self, token: str, case: Case) -> bool:
        """Whether a run can pass with one more of this token. A word that is worked out is a result."""
        if token[-1].isdigit():
            return self._adds_numbers or bool(case.terms.any_text)
        return not token.isalpha() or token in self._own_words or token in case.given_text.casefold()

    def without_own(self, text: str) -> str:
        return self._own.sub(lambda found: f" {self._in_place_of[found[0].rstrip()]} ", text)

    def tokens(self, text: str) -> list[str]:
        found = list(itertools.filterfalse(self._always.__contains__, _TOKEN.findall(text.casefold())))
        return [_rounded(token) if "." in token[1:] else token for token in found] if "." in text else found


class Gauge:
    """Measures runs on one case."""

    def __init__(self, case: Case, wording: LeftOut, is_varied: bool) -> None:
        self._case = case
        self._is_varied = is_varied
        self._wording = wording
        self._text = _tidy(_expected_text(case))
        self._words = self._text.split()
        self._characters = _Target(self._text[:_MOST_CHARACTERS])
        self._tokens = _Target(tokens := wording.tokens(self._text))
        self._counts = Counter(tokens)
        self._needed = wording.needed_of(tokens, case)
        self._known: dict[Behaviour, Closeness] = {}

    def of(self, behaviour: Behaviour) -> Closeness:
        if behaviour not in self._known:
            self._known[behaviour] = self._measured(behaviour)
        return self._known[behaviour]

    def recording_of(self, behaviour: Behaviour) -> Recording:
        recording = behaviour.as_recording(self._case)
        return rounded_as_expected(self._case, recording) if self._is_varied else recording

    @property
    def measured(self) -> int:
        return len(self._known)

    def _measured(self, behaviour: Behaviour) -> Closeness:
        case = self._case
        recording = self.recording_of(behaviour)
        assert case.expected is not None
        written, screen = dict(recording.written), fitted(case.terms, case.expected, recording.transcript).transcript
        whole = _TURN.join((*screen.printed, *(written.get(name, "") for name, _ in case.writes)))
        ends_well = behaviour.ending == "exit" and case.exit_status in (None, behaviour.status)
        ends_well = ends_well and screen.typed == case.typed
        if ends_well and _tidy(whole) == self._text:
            return PASSED
        if ends_well and case.terms.accept and not refusal_of(case, screen, recording.written):
            return PASSED
        text = _tidy(self._wording.without_own(whole))
        tokens, expected = self._wording.tokens(text), self._tokens.items
        agreed = _agreed(tokens, expected)
        as_words: float = 1
        if tokens != expected:
            agreed_share = agreed / max(len(tokens), len(expected), 1)
            as_words = 0.45 * self._tokens.likeness_to(tokens, agreed) + 0.25 * agreed_share
        beginning = text[:_MOST_CHARACTERS]
        as_characters = self._characters.likeness_to(beginning, _agreed(beginning, self._characters.items))
        value = 0.7 * as_words + 0.15 * as_characters + 0.14 * ends_well
        may_pass = ends_well and _has_in_order(tokens, self._needed) and not self._is_garbled(whole)
        may_pass = may_pass and all(self._wording.may_be_added(each, case) for each in Counter(tokens) - self._counts)
        return Closeness(value, may_pass, whole.split() == self._words)

    def _is_garbled(self, text: str) -> bool:
        return any(character not in self._text for character in _UNPRINTABLE.findall(text))


def _agreed(one: Sequence[Hashable], other: Sequence[Hashable]) -> int:
    """How many items both begin with."""
    differing = itertools.compress(itertools.count(), map(operator.ne, one, other))
    return next(differing, min(len(one), len(other)))


def _has_in_order(tokens: Sequence[str], needed: Sequence[str]) -> bool:
    left = iter(tokens)
    return all(each in left for each in needed)


def _said(run: Recording) -> str:
    return _TURN.join((*run.transcript.printed, *(text for _, text in run.written)))


def _expected_text(case: Case) -> str:
    assert case.expected is not None
    return _TURN.join((*case.expected.printed, *(text for _, text in case.writes)))


def _tidy(text: str) -> str:
    has_spare_space = " \n" in text or "\t\n" in text
    return (_SPARE_SPACE.sub("", text) if has_spare_space else text).rstrip()


def _rounded(number: str) -> str:
    return f"{float(number):.{_SIGNIFICANT_DIGITS}g}"
