"""The cause for output that means the right thing in another form."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from grader.checks.transcripts.cases import FORM, NAME
from grader.evidence import Evidence
from grader.judge.compare import Trial
from grader.judge.parting import differing_lines, screens_of
from grader.phrases import MOST_PHRASES, Phrase
from grader.score.outcomes import Cause, Loss
from grader.spec.plan import PLANNED

Kind = Literal[
    "extra line",
    "blank line",
    "missing line",
    "joined lines",
    "missing prompt",
    "spacing",
    "capitals",
    "punctuation",
    "digits",
    "wording",
    "file",
    "trace",
]

_NUMBER = re.compile(r"\d{1,30}(?:\.\d{1,30})?")
_POINT = re.compile(r"\d\.\d")
_LOOK_AHEAD_LINES = 5
_TELLTALE_CHARACTERS = 14


@dataclass(frozen=True)
class OtherForm(Evidence):
    trial: Trial
    kind: Kind
    in_prompt: bool = False
    text: str = ""
    """The line that was printed, or the name of the file."""
    rewords_results: bool = False
    phrases: tuple[Phrase, ...] = ()
    """All the program's wordings that a person must confirm. The first is in this trial, if any is."""
    is_all_that_differs: bool = True


def form_causes(trials: Sequence[Trial], policy: str) -> list[Cause]:
    """One cause, if any trial differs in form. `policy` is the spec's `format`."""
    slips = [trial for trial in trials if trial.match == "format"]
    if not slips:
        return []
    # The spec's own cases are the examples that the student knows.
    slips.sort(key=lambda trial: (trial.case.hidden, not trial.phrases, trial.case.name == PLANNED))
    phrases = _with_clearest_examples([phrase for trial in slips for phrase in trial.phrases])
    is_all = all(trial.match != "wrong" for trial in trials)
    evidence = replace(_first_slip(slips[0]), phrases=phrases, is_all_that_differs=is_all)
    identity = ""
    # The same slip in a line that begins alike was copied. Results in other words are no slip.
    if evidence.kind != "file" and _rewords_results(evidence.trial):
        evidence = replace(evidence, rewords_results=True)
    elif evidence.kind != "file":
        beginning = re.sub(r"[-\d]+", "", evidence.text)[:_TELLTALE_CHARACTERS]
        identity = f"format {evidence.kind} {beginning}"
    if policy == "free":
        return [Cause("format", "correct", evidence, identity=identity)]
    topic = "wrong" if policy == "strict" else "format"
    return [Cause("format", "format", evidence, (Loss(NAME, FORM),), (topic,), identity=identity)]


def _rewords_results(trial: Trial) -> bool:
    """Whether a whole line with numbers is expected whose letters and digits are nowhere on the screen."""
    printed = _letters_and_digits(trial.recording.transcript.screen)
    lines = (line for turn in trial.expected.printed for line in turn.split("\n")[:-1][:_LOOK_AHEAD_LINES])
    return any(re.search(r"\d", line) and _letters_and_digits(line) not in printed for line in lines)


def _with_clearest_examples(phrases: Sequence[Phrase]) -> tuple[Phrase, ...]:
    """Each phrase once. Values that have changed places only show in an example in which they differ."""
    clearest = {each: each for each in sorted(phrases, key=lambda each: len(set(each.model_example.split())))}
    return tuple(clearest[each] for each in dict.fromkeys(phrases))[:MOST_PHRASES]


def _letters_and_digits(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def _first_slip(trial: Trial) -> OtherForm:
    if trial.output != "format":
        return OtherForm(trial, "file", text=next(name for name, match in trial.files.items() if match == "format"))
    if any(phrase.is_trace for phrase in trial.phrases):
        return OtherForm(trial, "trace")
    at, _ = differing_lines(trial)
    expected_lines, actual_lines = screens_of(trial)
    expected = expected_lines[at] if at < len(expected_lines) else None
    actual = actual_lines[at] if at < len(actual_lines) else None
    following = "".join(expected_lines[at + 1 : at + 2])
    prompts = {printed.rpartition("\n")[2] for printed in trial.expected.printed[:-1]}
    in_prompt = any(prompt and (expected or "").startswith(prompt) for prompt in prompts)
    comes_later = bool(expected) and expected in actual_lines[at + 1 : at + 1 + _LOOK_AHEAD_LINES]

    kind: Kind
    if expected is None or comes_later or actual == "":
        kind = "extra line" if actual else "blank line"
    elif actual is None or not expected:
        kind = "missing line"
    elif following and actual.startswith(expected + following):
        kind = "joined lines"
    elif in_prompt and actual in trial.case.typed:
        kind = "missing prompt"
    else:
        kind = _how_lines_differ(expected, actual)
    return OtherForm(trial, kind, in_prompt, actual or "")


def _how_lines_differ(expected: str, actual: str) -> Kind:
    if expected.replace(" ", "") == actual.replace(" ", ""):
        return "spacing"
    if expected.casefold() == actual.casefold():
        return "capitals"
    if _NUMBER.sub("0", expected) == _NUMBER.sub("0", actual) and _POINT.search(expected + actual):
        return "digits"
    return "punctuation" if _letters_and_digits(expected) == _letters_and_digits(actual) else "wording"
