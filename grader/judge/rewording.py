"""Learns a program's own ways: how it words a fact, and which of its lines are only decoration.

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

With `words` and `numbers` only the first step applies, and informing.py adds to it. It tells which words in a prompt
are results, and which numbers are only copied. It also proposes the prompts that piped input leaves among results.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from grader.judge.compare import Standard, Trial
from grader.judge.informing import copied_numbers, models_prompts, own_prompts, prompt_results
from grader.judge.own_words import own_wordings, usual_wording
from grader.judge.tokens import informed
from grader.judge.typos import misspelt_wordings
from grader.judge.wordings import COLOUR, ELLIPSIS, UNCOUNTED_FIELD, fields_of, scanner
from grader.spec.transcript import Transcript
from grader.spec.values import FactKind, Meaning, Wording
from grader.text import WORD, shorten

# These bound the work that a program's output can cause.
_SAMPLED_LINES = 60
_SAMPLED_CHARACTERS = 300
_MOST_FIXED_LINES = 100
_MOST_OPENINGS = 3
_QUOTED_CHARACTERS = 60

_OPENING_WORDS = 2
"""How many of a line's first words go into a guessed wording. Later ones may vary, as `a` and `an` do."""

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
    if best and best[0].standard.meaning.mode not in ("facts", "exact"):
        return _without_prompts_and_banners(_informed(best))
    for propose in (_without_fixed_lines, _with_other_wordings, _with_typos):
        best = _improved(best, propose)
    return _improved(_in_own_words(best), _without_remarks)


def _informed(trials: list[Trial]) -> list[Trial]:
    """The trials, read with the results that stand in prompts, and with copied numbers held to their spelling."""
    if all(trial.output == "same" for trial in trials):
        return trials
    standard = trials[0].standard
    if standard.meaning.mode != "numbers" and (results := prompt_results(trials)):
        standard = replace(standard, meaning=replace(informed(standard.meaning), prompt_results=results))
    if copied := copied_numbers(trials):
        standard = replace(standard, learned=replace(informed(standard.meaning), copied=copied))
    return trials if standard is trials[0].standard else _reread(trials, standard)


def _without_prompts_and_banners(trials: list[Trial]) -> list[Trial]:
    """The trials, less fixed lines, and less the prompts of piped input if that makes more of them right."""
    best = _improved(trials, _without_fixed_lines)
    if _all_right(best):
        return best
    standard = trials[0].standard
    for of_model, own in product(dict.fromkeys([(), models_prompts(trials)]), [(), *own_prompts(trials)]):
        if (of_model or own) and not _all_right(best):
            meaning = replace(informed(standard.meaning), piped_prompts=of_model)
            learned = replace(informed(standard.learned or meaning), piped_prompts=of_model + own)
            proposed = _reread(trials, replace(standard, meaning=meaning, learned=learned))
            proposed = _improved(proposed, _without_fixed_lines)
            if _sense(proposed).right_outputs > _sense(best).right_outputs:
                best = proposed
    return best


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
    taken = ", and ".join(
        f"“{shorten(wording.text, _QUOTED_CHARACTERS)}” for “{usual_wording(kind, wording.label)}”"
        for kind, wording in found
    )
    reread = _reread(trials, replace(standard, learned=learned, doubt=f"its own words were accepted: {taken}"))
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
            yield _adding(meaning, [(kind.name, wording)])


def _with_typos(meaning: Meaning, trials: Sequence[Trial]) -> Iterator[Meaning]:
    """Proposes all misspelt wordings, and all but each one, which may be a word of a banner or a prompt."""
    if not meaning.kinds:
        return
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
