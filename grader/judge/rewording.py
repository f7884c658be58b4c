"""Learns a program's own ways: how it words a fact, and which of its lines are only decoration.

A program that is right can look wrong because it adds a banner or words a result otherwise. So while some output is
wrong, other meanings are proposed, each the spec's with one thing added. There are three steps, and each builds on
what the earlier ones learned:

1. Leave out fixed lines: those printed whatever the input, and unlike every expected line.
2. Add a wording for a fact of several numbers, guessed from lines that hold enough numbers but not that fact.
3. Leave out remarks: lines that state a fact, but open with other words than most such lines do.

All of the program's trials are read again with each proposal, which is kept only if they then make more sense.
Expected output is always read with the spec's own meaning, so nothing that is learned changes what must be said.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.judge.compare import Trial
from grader.judge.wordings import COLOUR, ELLIPSIS, UNCOUNTED_FIELD, fields_of, scanner
from grader.spec.transcript import Transcript
from grader.spec.values import FactKind, Meaning, Wording

# These bound the work that a program's output can cause.
_SAMPLED_LINES = 60
_SAMPLED_CHARACTERS = 300
_MOST_FIXED_LINES = 100
_MOST_OPENINGS = 3

_OPENING_WORDS = 2
"""How many of a line's first words go into a guessed wording. Later ones may vary, as `a` and `an` do."""

_WORD = re.compile(r"[^\W\d_]+")
_DIGITS = re.compile(r"\d+")
_NOT_WORDLIKE = re.compile(r"[\W_]")


class _Sense(NamedTuple):
    """How much sense a program's output makes when it is read in one way. An earlier field outweighs a later."""

    right_outputs: int
    agreed_facts: int
    has_fact_of_several_numbers: bool
    """Even with wrong numbers, such a fact gives the diagnosis something to work on."""


def with_own_wordings(trials: Sequence[Trial]) -> list[Trial]:
    """The same trials, read in the way that makes the most sense of them."""
    best = list(trials)
    for propose in (_without_fixed_lines, _with_other_wordings, _without_remarks):
        if _all_right(best):
            break
        standard = best[0].standard
        for meaning in propose(standard.learned or standard.meaning, trials):
            proposed = replace(standard, learned=meaning)
            reread = [Trial(trial.case, trial.recording, proposed) for trial in trials]
            # Leaving out lines that look like facts is only believed if it leaves nothing wrong.
            if propose is _without_remarks and not _all_right(reread):
                continue
            if _sense(reread) > _sense(best):
                best = reread
    return best


def in_other_wordings(trial: Trial) -> Iterator[Trial]:
    """The trial, read with each wording that can be guessed from it. This is for a run of which nothing is expected."""
    standard = trial.standard
    for meaning in _with_other_wordings(standard.learned or standard.meaning, [trial]):
        yield Trial(trial.case, trial.recording, replace(standard, learned=meaning))


def _all_right(trials: Sequence[Trial]) -> bool:
    return all(trial.output != "wrong" for trial in trials)


def _sense(trials: Sequence[Trial]) -> _Sense:
    actual_facts = (fact for trial in trials for fact in trial.actual_reading.facts)
    return _Sense(
        right_outputs=sum(trial.output != "wrong" for trial in trials),
        agreed_facts=sum(trial.agreed for trial in trials),
        has_fact_of_several_numbers=any(len(fact.values) > 1 for fact in actual_facts),
    )


def _without_fixed_lines(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """Proposes to leave out a banner, a menu or a goodbye."""
    if meaning.mode == "exact":
        return
    expected_shapes = {_shape(line) for trial in trials for line in set(_printed_lines(trial.expected))}
    decoration = [line for line in sorted(_fixed_lines(trials)) if line.strip() and _shape(line) not in expected_shapes]
    if decoration:
        yield _ignoring(meaning, (re.escape(line) + "$" for line in decoration[:_MOST_FIXED_LINES]))


def _fixed_lines(trials: Sequence[Trial]) -> set[str]:
    """The lines that the program is known to print whatever the input."""
    expected_outputs = {trial.expected.printed for trial in trials}
    if len(expected_outputs) > 1:
        lines_of_each = [set(_printed_lines(trial.recording.transcript)) for trial in trials]
        return set.intersection(*lines_of_each)
    # With one case, only what comes before its first input is known not to depend on it.
    only = trials[0]
    if not only.case.typed:
        return set()
    before_input = only.recording.transcript.printed[0]
    return set(before_input.split("\n"))


def _shape(line: str) -> str:
    """What lines that are alike share: their letters and where their numbers stand, or else which symbols they use."""
    with_numbers_alike = _DIGITS.sub("0", line)
    letters_and_numbers = _NOT_WORDLIKE.sub("", with_numbers_alike).casefold()
    return letters_and_numbers or "".join(sorted(set(line.strip())))


def _with_other_wordings(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """Proposes wordings for each fact of several numbers, to read such lines as `You got 6 and 5, total 11`."""
    for kind in meaning.kinds:
        for wording in _guessed_wordings(kind, meaning, trials):
            widened = replace(kind, wordings=(*kind.wordings, wording))
            kinds = tuple(widened if each.name == kind.name else each for each in meaning.kinds)
            yield replace(meaning, kinds=kinds)


def _guessed_wordings(kind: FactKind, meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Wording]:
    """Wordings such as `You got ... {first} ... {second} ... {sum}`, with the fields in the spec's order."""
    declared = kind.wordings[0]
    fields = fields_of(declared.text)
    # One number could be anything, and numbers do not tell which label is meant.
    if len(fields) < 2 or declared.label:
        return
    scan = scanner(meaning)
    openings: Counter[str] = Counter()
    for line in _sampled_lines(trials):
        plain = COLOUR.sub("", line[:_SAMPLED_CHARACTERS])
        has_enough_numbers = len(_DIGITS.findall(plain)) >= len(fields)
        if has_enough_numbers and all(fact.kind != kind.name for fact in scan(line).facts):
            openings[_opening_words(plain)] += 1
    for opening, _ in openings.most_common(_MOST_OPENINGS):
        yield _loose_wording(opening, fields)
        yield _loose_wording(opening, [UNCOUNTED_FIELD, *fields])  # a line may open with its own number


def _opening_words(line: str) -> str:
    """The first few words before a line's first number."""
    before_numbers = _DIGITS.split(line)[0]
    return " ".join(_WORD.findall(before_numbers)[:_OPENING_WORDS])


def _loose_wording(opening: str, fields: Sequence[str]) -> Wording:
    """The opening, if any, and then the fields, with any text between them."""
    numbers = ["{" + name + "}" for name in fields]
    parts = [opening, *numbers] if opening else numbers
    return Wording("", f" {ELLIPSIS} ".join(parts))


def _without_remarks(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """Proposes to leave out a remark that repeats a fact in other words, such as `Your point is 3 + 2 = 5`."""
    scans = map(scanner(meaning), _sampled_lines(trials))
    openings = Counter(scan.gaps[0] for scan in scans if scan.facts and scan.facts[0].values)
    # The commonest opening is that of the fact itself.
    rarer_openings = [opening for opening, _ in openings.most_common()[1:]]
    for opening in rarer_openings[:_MOST_OPENINGS]:
        if _WORD.search(opening):
            yield _ignoring(meaning, [re.escape(opening)])


def _ignoring(meaning: Meaning, patterns: Iterable[str]) -> Meaning:
    """The meaning, with lines that begin with any of these regular expressions left out as well."""
    earlier = [meaning.ignored] if meaning.ignored else []
    return replace(meaning, ignored="|".join([*earlier, *patterns]))


def _printed_lines(transcript: Transcript) -> list[str]:
    """The screen's lines, less what was typed."""
    return "\n".join(transcript.printed).split("\n")


def _sampled_lines(trials: Sequence[Trial]) -> Iterator[str]:
    """The first lines that the program printed in each trial."""
    for trial in trials:
        yield from _printed_lines(trial.recording.transcript)[:_SAMPLED_LINES]
