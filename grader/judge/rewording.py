"""Learns how a program words the facts that a spec declares, and which of its lines are only decoration.

A program that is right can look wrong because it adds a banner or words a result otherwise. So while some output is
wrong, other meanings are proposed, each the spec's with one thing added. There are five steps, and each builds on
what the earlier ones learned:

1. Leave out fixed lines: those printed whatever the input, and unlike every expected line.
2. Add a wording for a fact of several numbers, guessed from lines that hold enough numbers but not that fact.
3. Add the wordings that it has misspelt, which typos.py finds.
4. Add its own words for the labels of a fact, which own_words.py finds. A person is asked to look at those.
5. Leave out remarks: lines that state a fact, but open with other words than most such lines do.

All of the program's trials are read again with each proposal, which is kept only if they then make more sense.
Expected output is always read without these, so nothing that is learned from a program changes what must be said.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.judge.compare import Standard, Trial
from grader.judge.cutting import fixed_lines
from grader.judge.learning import shape_of
from grader.judge.own_words import own_wordings, usual_wording
from grader.judge.tokens import Screen
from grader.judge.typos import misspelt_wordings
from grader.judge.wordings import COLOUR, ELLIPSIS, UNCOUNTED_FIELD, fields_of, scanner
from grader.phrases import Phrase
from grader.spec.transcript import Transcript
from grader.spec.values import FactKind, Meaning, Wording
from grader.text import WORD, visible

# These bound the work that a program's output can cause.
_SAMPLED_LINES = 60
_SAMPLED_CHARACTERS = 300
_MOST_FIXED_LINES = 100
_MOST_OPENINGS = 3

_OPENING_WORDS = 2
"""How many of a line's first words go into a guessed wording. Later ones may vary, as `a` and `an` do."""

_DIGITS = re.compile(r"\d+")


class _Sense(NamedTuple):
    """How much sense a program's output makes when it is read in one way. An earlier field outweighs a later."""

    right_outputs: int
    agreed_facts: int
    has_fact_of_several_numbers: bool
    """Even with wrong numbers, such a fact gives the diagnosis something to work on."""


def with_own_wordings(trials: Sequence[Trial]) -> list[Trial]:
    """The same trials, read in the way that makes the most sense of them."""
    best = list(trials)
    for propose in (_without_fixed_lines, _with_other_wordings, _with_typos):
        best = _improved(best, propose)
    return _improved(_in_own_words(best), _without_remarks)


def _improved(trials: list[Trial], propose: Callable[[Meaning, Sequence[Trial]], Iterator[Meaning]]) -> list[Trial]:
    """The trials, read with the best of one step's proposals, if any is better than none."""
    if _all_right(trials):
        return trials
    best, standard = trials, trials[0].standard
    for meaning in propose(standard.learned or standard.meaning, trials):
        reread = _reread(trials, replace(standard, learned=meaning))
        # Leaving out lines that look like facts is only believed if it leaves nothing wrong.
        if propose is _without_remarks and not _all_right(reread):
            continue
        if _sense(reread) > _sense(best):
            best = reread
    return best


def _in_own_words(trials: list[Trial]) -> list[Trial]:
    """The trials, read with the program's own words for labels, if that makes more of them right."""
    if _all_right(trials):
        return trials
    standard = trials[0].standard
    meaning = standard.learned or standard.meaning
    found = [(kind, wording) for kind in meaning.kinds for wording in own_wordings(kind, meaning, trials)]
    if not found:
        return trials
    learned = _adding(meaning, [(kind.name, wording) for kind, wording in found])
    pairs = [(usual_wording(kind, wording.label), visible(wording.text)) for kind, wording in found]
    phrases = tuple(Phrase(*pair, *pair, is_guess=True) for pair in pairs)
    reread = _reread(trials, replace(standard, learned=learned, phrases=phrases))
    return reread if _sense(reread).right_outputs > _sense(trials).right_outputs else trials


def _reread(trials: Sequence[Trial], standard: Standard) -> list[Trial]:
    return [Trial(trial.case, trial.recording, standard) for trial in trials]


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
    expected_shapes = {shape_of(line) for trial in trials for line in set(_printed_lines(trial.expected))}
    own, due = (
        [Screen(each.case, each.recording.transcript) for each in trials],
        [Screen(each.case, each.expected) for each in trials],
    )
    decoration = [
        line for line in sorted(fixed_lines(own, due)) if line.strip() and shape_of(line) not in expected_shapes
    ]
    if decoration:
        yield _ignoring(meaning, (re.escape(line) + "$" for line in decoration[:_MOST_FIXED_LINES]))


def _with_other_wordings(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """Proposes wordings for each fact of several numbers, to read such lines as `You got 6 and 5, total 11`."""
    for kind in meaning.kinds:
        for wording in _guessed_wordings(kind, meaning, trials):
            yield _adding(meaning, [(kind.name, wording)])


def _with_typos(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """Proposes all misspelt wordings, and all but each one, which may be a word of a banner or a prompt."""
    typos = misspelt_wordings(meaning, (line[:_SAMPLED_CHARACTERS] for line in _sampled_lines(trials)))
    if typos:
        yield _adding(meaning, typos)
    if len(typos) > 1:
        for left_out in typos:
            yield _adding(meaning, [each for each in typos if each != left_out])


def _adding(meaning: Meaning, wordings: Sequence[tuple[str, Wording]]) -> Meaning:
    """The meaning with more wordings, each given with the name of its fact."""
    kinds = []
    for kind in meaning.kinds:
        added = (wording for name, wording in wordings if name == kind.name)
        kinds.append(replace(kind, wordings=(*kind.wordings, *added)))
    return replace(meaning, kinds=tuple(kinds))


def _guessed_wordings(kind: FactKind, meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Wording]:
    """Wordings such as `You got ... {first} ... {second} ... {sum}`, with the fields in the spec's order."""
    declared = kind.wordings[0]
    fields = fields_of(declared.text)
    # One number could be anything, and numbers do not tell which label is meant.
    if len(fields) < 2 or declared.label:
        return
    scan = scanner(meaning)
    rows: dict[str, list[list[str]]] = defaultdict(list)
    for line in _sampled_lines(trials):
        plain = COLOUR.sub("", line[:_SAMPLED_CHARACTERS])
        numbers = _DIGITS.findall(plain)
        if len(numbers) >= len(fields) and all(fact.kind != kind.name for fact in scan(line).facts):
            rows[_opening_words(plain)].append(numbers)
    slots = ["{" + name + "}" for name in fields]
    numbered_slots = ["{" + UNCOUNTED_FIELD + "}", *slots]  # a line may open with its own number
    for opening in sorted(rows, key=lambda each: -len(rows[each]))[:_MOST_OPENINGS]:
        for each in (slots, numbered_slots):
            yield _loose_wording(opening, each)
            if labelled := _among_fixed_numbers(each, rows[opening]):
                yield _loose_wording(opening, labelled)


def _among_fixed_numbers(slots: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """The slots, among the numbers that are the same on every line, as those of `Side 1: 3, side 2: 4` are.

    `rows` has the numbers of each line. The result is empty unless just as many of them vary as there are slots.
    """
    ((usual_length, _),) = Counter(map(len, rows)).most_common(1)
    columns = [set(column) for column in zip(*(row for row in rows if len(row) == usual_length), strict=True)]
    if len(columns) == len(slots) or sum(len(column) > 1 for column in columns) != len(slots):
        return []
    unused = iter(slots)
    return [next(unused) if len(column) > 1 else column.pop() for column in columns]


def _opening_words(line: str) -> str:
    """The first few words before a line's first number."""
    before_numbers = _DIGITS.split(line)[0]
    return " ".join(WORD.findall(before_numbers)[:_OPENING_WORDS])


def _loose_wording(opening: str, numbers: Sequence[str]) -> Wording:
    """The opening, if any, and then the numbers, with any text between them."""
    parts = [opening, *numbers] if opening else numbers
    return Wording("", f" {ELLIPSIS} ".join(parts))


def _without_remarks(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """Proposes to leave out a remark that repeats a fact in other words, such as `Your point is 3 + 2 = 5`."""
    scans = map(scanner(meaning), _sampled_lines(trials))
    openings = Counter(scan.gaps[0] for scan in scans if scan.facts and scan.facts[0].values)
    # The commonest opening is that of the fact itself.
    rarer_openings = [opening for opening, _ in openings.most_common()[1:]]
    for opening in rarer_openings[:_MOST_OPENINGS]:
        if WORD.search(opening):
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
