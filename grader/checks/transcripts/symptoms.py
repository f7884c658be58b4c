"""How a failed case shows: the way that it ended, its first wrong fact, its exit status and its files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from grader.api.run import Mark
from grader.cases.endings import ending_id
from grader.judge.compare import Trial, screen_lines
from grader.judge.facts import TYPED
from grader.judge.parting import differing_lines
from grader.judge.wordings import Fact, scanner
from grader.run.recording import GOT_THROUGH

Kind = Literal[
    "ending", "status", "file", "refused", "output", "waits", "extra", "unread", "early", "unreadable", "order",
    "wrong fact", "unknown fact", "no fact", "complaint",
]  # fmt: skip

_IDS: dict[Kind, str] = {
    "status": "exit-status",
    "complaint": "no-complaint",
    "refused": "answer-refused",
    "output": "output-differs",
    "waits": "waits-for-input",
    "extra": "extra-output",
    "unread": "input-not-read",
    "early": "ended-early",
    "unreadable": "unreadable-output",
    "order": "out-of-order",
    "wrong fact": "wrong-{fact}",
    "unknown fact": "unknown-{fact}",
    "no fact": "no-{fact}",
}
_MOST_LINES_BETWEEN = 4


@dataclass(frozen=True)
class Failure:
    """A trial that may have failed in a way that no known mistake explains."""

    name: str
    """That of its outcome."""
    trial: Trial
    marks: Sequence[Mark] = ()
    """The rules that the reference applied."""
    screen_is_explained: bool = False
    """Known mistakes account for its screen and its ending, so only its exit status or its files can be left."""

    @property
    def wrong_files(self) -> list[str]:
        return [name for name, match in self.trial.files.items() if match == "wrong"]

    @property
    def is_real(self) -> bool:
        if self.screen_is_explained:
            return self.trial.wrong_status or self.trial.lacks_complaint or bool(self.wrong_files)
        return self.trial.match == "wrong"

    @property
    def lost_part(self) -> float:
        """How much of the case does not work. Only declared facts can be right in part."""
        trial = self.trial
        if self.wrong_files:
            return 1
        if self.screen_is_explained or trial.output != "wrong" or trial.complains_on_screen:
            return 0
        if trial.standard.meaning.mode != "facts":
            return 1
        expected, actual = trial.expected_reading.facts, trial.actual_reading.facts
        return 1 - _stated(expected[: trial.agreed]) / max(_stated(expected), _stated(actual), 1)


@dataclass(frozen=True)
class Symptom:
    kind: Kind
    trial: Trial
    expected: Fact | None = None
    actual: Fact | None = None
    """These two are the first facts that differ."""
    rule: str = ""
    """What the reference says of the rule that applies there."""
    detail: str = ""
    """The name of the file, or the words that stand where a fact is expected."""

    @property
    def id(self) -> str:
        if self.kind == "ending":
            return ending_id(self.trial.recording)
        if self.kind == "file":
            return "file-differs" if self.detail in dict(self.trial.recording.written) else "file-not-written"
        return _IDS[self.kind].format(fact=self.expected.kind if self.expected else "")

    @property
    def identity(self) -> str:
        """What another program shows if it departs from the rules in the very same way. Mostly that cannot be told."""
        if self.kind == "wrong fact" and self.expected and self.actual and self.expected.label != self.actual.label:
            return f"{self.id} {self.actual.label} for {self.expected.label}"
        waits_at_the_end = self.kind == "waits" and self.expected is None
        return self.id if waits_at_the_end or self.kind in ("unknown fact", "no fact") else ""


def symptoms_of(failure: Failure) -> list[Symptom]:
    trial = failure.trial
    symptoms = []
    was_cut_short = trial.recording.ending not in GOT_THROUGH and not failure.screen_is_explained
    if was_cut_short:
        symptoms.append(Symptom("ending", trial))
        stated = min(len(trial.expected_reading.facts), len(trial.actual_reading.facts))
        was_right_so_far = trial.expected.screen.startswith(trial.fitted.transcript.screen)
        differs = trial.agreed < stated and not was_right_so_far
    else:
        differs = not failure.screen_is_explained and (trial.recording.ending == "waiting" or trial.output == "wrong")
    if trial.lacks_complaint and not was_cut_short:
        symptoms.append(Symptom("complaint", trial))
        differs = differs and not trial.complains_on_screen
    if differs and trial.refusal:
        symptoms.append(Symptom("refused", trial))
    elif differs:
        symptoms.append(_first_difference(trial, failure.marks))
    if trial.wrong_status:
        symptoms.append(Symptom("status", trial))
    if not was_cut_short:
        symptoms += [Symptom("file", trial, detail=name) for name in failure.wrong_files]
    return symptoms


def _stated(facts: Sequence[Fact]) -> int:
    return sum(fact.kind != TYPED for fact in facts)


def _first_difference(trial: Trial, marks: Sequence[Mark]) -> Symptom:
    expected = next(iter(trial.expected_reading.facts[trial.agreed :]), None)
    actual = next(iter(trial.actual_reading.facts[trial.agreed :]), None)
    kind = _kind_of_difference(trial, expected, actual)
    unknown_words = _unknown_words(trial) if kind == "no fact" else ""
    # A rule about a fact decides that fact. One about nothing decides what happens next.
    about = expected.kind if expected and kind in ("wrong fact", "no fact") else ""
    line = differing_lines(trial)[0]
    rule = next((mark.says for mark in reversed(marks) if mark.line <= line and mark.says and mark.about == about), "")
    return Symptom("unknown fact" if unknown_words else kind, trial, expected, actual, rule, unknown_words)


def _kind_of_difference(trial: Trial, expected: Fact | None, actual: Fact | None) -> Kind:
    has_facts = trial.standard.meaning.mode == "facts"
    is_waiting = trial.recording.ending == "waiting"
    if not has_facts and not is_waiting and trial.recording.transcript.typed == trial.case.typed:
        return "output"
    # Such a fact belongs to the one before it, so whatever comes in its place shows that it was left out.
    is_follower = any(expected and kind.name == expected.kind and kind.after for kind in trial.standard.meaning.kinds)
    reads_here = actual is not None and actual.kind == TYPED
    if (actual is None and is_waiting) or (reads_here and not is_follower):
        return "waits"
    if expected is None:
        return "extra"
    if expected.kind == TYPED:
        return "early" if actual is None else "unread"
    if not has_facts:
        return "output"
    if actual and actual.kind == expected.kind:
        return "wrong fact"
    if is_follower:
        return "no fact"
    prints_numbers = re.search(r"\d", trial.recording.transcript.printed[-1])
    if prints_numbers and not _stated(trial.actual_reading.facts):
        return "unreadable"
    return "early" if actual is None else "order"


def _unknown_words(trial: Trial) -> str:
    """Words that stand between the last right fact and the next fact or prompt."""
    lines, at = trial.actual_reading.lines, trial.agreed
    if not at:
        return ""
    screen = screen_lines(trial.fitted.transcript, strict=False)
    first = lines[at - 1]
    end = max(first + 1, lines[at] if at < len(lines) else len(screen))
    scan = scanner(trial.standard.learned or trial.standard.meaning)
    words = " ".join(scan(line).gaps[-1].strip() for line in screen[first:end][:_MOST_LINES_BETWEEN])
    for printed in trial.expected.printed[:-1]:
        if prompt := printed.rpartition("\n")[2].strip():
            words = words.partition(prompt)[0]
    return words.strip() if re.search(r"[^\W\d_]", words) else ""
