"""Learns how a student's output is to be read, and says what doubt remains.

Some slots on either side say nothing new, and may be left out. Which to leave out is found by making, one at a time,
the change after which the two sides agree best. If cases are still wrong, the search is repeated with
what only a person can allow, so that a person is asked.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Literal, NamedTuple

from grader.judge.facts import agreement
from grader.judge.results import slots
from grader.judge.results.model import (
    MOST_CHARACTERS,
    RUNS_TO_RULE_OUT_CHANCE,
    Model,
    counts_of,
    length_of,
    model_of,
    prints_running_text,
)
from grader.judge.results.pieces import (
    BARE,
    VALUES,
    Cutter,
    Slot,
    numbered_prompt_of,
    opening_of,
    prints_codes,
    repeated_prompt_of,
)
from grader.judge.results.reading import Style, Styles, data_in, style_of
from grader.judge.results.second_look import differs_only_in_spaces, has_a_stray_result, is_worded_alike, may_be_misread
from grader.judge.results.slots import Cut, Filling, all_of, fillings
from grader.judge.results.translation import Translation, misnamed, translate
from grader.judge.results.vocabulary import Screen, learn_vocabulary
from grader.spec.transcript import Transcript
from grader.spec.values import Case

_ENOUGH_RUNS = 6
"""With fewer, what looks like the model's wording may be a result that happens not to change."""
_MOST_CHOICES = 24
_MOST_STEPS = 5
_MOST_TIMES_AS_LONG = 20
"""These three bound the work. No run is learned from that prints far more than is due."""

Choice = tuple[Literal["model", "student"], Slot]


class Run(NamedTuple):
    case: Case
    printed: Transcript
    counts: bool
    """It is a case of the plan, and no mere sample."""


class Learned(NamedTuple):
    styles: Styles
    doubt: str
    is_plain: bool = False
    """The program has the model's own words, so what is wrong in it cannot have been misread."""


class _Sense(NamedTuple):
    """How well two sides agree. An earlier field outweighs a later."""

    right_cases: int
    right_runs: int
    closeness: int


def learn(cases: Sequence[Case], runs: Sequence[Run], tolerance: float) -> Learned | None:
    """`cases` are all that the model's output is known for. There is nothing to learn if that never changes."""
    model = model_of(tuple(cases))
    if model is None:
        return None
    by_input = {run.case.given: run for run in sorted(runs, key=lambda run: run.counts) if _is_short(run)}
    models = [cut for cut in model.cuts if cut.screen.case.given in by_input]
    if len(models) < 2:
        return None
    own = [by_input[cut.screen.case.given] for cut in models]
    cutter, screens = _students_cutter(model, models, own)
    cuts = [Cut(screen, cutter.cut(screen)) for screen in screens]
    search = _Search(model, models, cuts, [run.counts for run in own], tolerance)
    return search.learned(cutter, translate(model, models, cuts, search.counted))


def _students_cutter(model: Model, models: Sequence[Cut], runs: Sequence[Run]) -> tuple[Cutter, list[Screen]]:
    """How a student's screens are cut, and those screens. `models` are the model's for these runs."""
    cutter = replace(model.cutter, has_units=not prints_codes([cut.screen for cut in model.cuts]))
    screens = [cutter.screen(run.case, run.printed, data_in(cut.pieces)) for run, cut in zip(runs, models, strict=True)]
    types_lists = any(len(line.split()) > 1 for run in runs for line in run.case.typed)
    cutter = replace(
        cutter,
        vocabulary=learn_vocabulary(screens),
        opening=opening_of(screens),
        repeated_prompt=repeated_prompt_of(screens) or (numbered_prompt_of(screens) if types_lists else ""),
        is_text=model.cutter.is_text and prints_running_text(model),
        apart=frozenset(name for name in model.says.values() if name.isalpha() and len(name) > 1),
        has_headings=True,
    )
    return cutter, screens


def _is_short(run: Run) -> bool:
    due = max(length_of(run.case), MOST_CHARACTERS // 100)
    return sum(map(len, run.printed.printed)) <= _MOST_TIMES_AS_LONG * due


@dataclass(frozen=True)
class _Search:
    model: Model
    models: Sequence[Cut]
    cuts: Sequence[Cut]
    counted: Sequence[bool]
    tolerance: float

    def learned(self, cutter: Cutter, translation: Translation) -> Learned:
        model = self.model
        whole = Styles(
            style_of(model.cutter, model.cuts, model.layout, model.says),
            style_of(cutter, self.cuts, model.layout, translation.says),
        )
        own = fillings(self.cuts, *VALUES)
        shared = self._shared(own)
        said = {slot for slot, name in model.says.items() if name in translation.says.values()}
        choices: list[Choice] = [("model", slot) for slot in sorted((model.idle - shared) | (model.implied - said))]
        choices += [("student", slot) for slot in own if slot not in shared and self._is_idle(slot, own[slot])]
        best = self._best(whole, choices)
        if self._is_right(best):
            return Learned(best, self._doubt(best, translation))

        unsaid = sorted(model.doubtful - shared - said)
        if unsaid and self._is_right(lenient := self._best(whole, [*choices, *(("model", slot) for slot in unsaid)])):
            return Learned(lenient, "it leaves out a label or an echo of the input that the model prints")

        guessing = replace(whole, student=replace(whole.student, says=translation.says | translation.guesses))
        if translation.guesses and self._is_right(self._best(guessing, choices)):
            slot, name = next(iter(translation.guesses.items()))
            return Learned(best, f"it may mean “{name}” by “{slot[1]}”")
        further: list[Choice] = [("student", slot) for slot in own if slot != BARE and slot not in shared]
        widest = list(dict.fromkeys(choices + further))
        if len(widest) > len(choices) and self._is_right(self._best(whole, widest)):
            return Learned(best, "it gives every result, and other values besides")
        if self._differs_only_in_indents(best):
            return Learned(best, "its values are right, but are indented otherwise")
        return self._as_wrong(best, translation)

    def _as_wrong(self, styles: Styles, translation: Translation) -> Learned:
        """No reading makes the program right. That is plain, or in doubt, or neither."""
        models, cuts = list(compress(self.models, self.counted)), list(compress(self.cuts, self.counted))
        if differs_only_in_spaces(self.model, models, cuts):
            return Learned(styles, "only its spaces differ, but they part or join its results")
        if translation.has_exchanged_words or is_worded_alike(self.model, cuts):
            return Learned(styles, "", is_plain=True)
        of_results = {own for _, own in self._slots_of_results(styles)}
        pairs = zip(models, cuts, strict=True)
        has_a_stray = any(has_a_stray_result(styles, of_results, *pair, self.tolerance) for pair in pairs)
        if not has_a_stray and may_be_misread(self.model, models, cuts):
            return Learned(styles, "every result seems to be there, in a form that could not be read")
        return Learned(styles, "")

    def _shared(self, own: dict[Slot, Filling]) -> set[Slot]:
        """Slots that both sides have in the same words, and as often. Their values must agree, whatever they are."""
        runs = len(self.cuts)
        return {
            slot
            for slot, filling in fillings(self.models, *VALUES).items()
            if slot in own
            and counts_of(filling, runs) == counts_of(own[slot], runs)
            and not slots.is_prompt(filling)
            and not slots.is_complaint(filling, self.models)
            and not slots.is_constant(filling)
        }

    def _is_idle(self, slot: Slot, filling: Filling) -> bool:
        if slots.is_complaint(filling, self.cuts):
            return True
        is_wording = slots.is_prompt(filling) or slots.is_constant(filling) or slots.is_counter(filling)
        return slot != BARE and (is_wording or self._is_known(filling))

    def _is_known(self, filling: Filling) -> bool:
        """A sample may break a promise of the handout, so samples are only asked where the cases are too few."""
        in_cases = {run: pieces for run, pieces in filling.items() if self.counted[run]}
        return slots.is_known(in_cases if len(in_cases) > RUNS_TO_RULE_OUT_CHANCE else filling, self.cuts, self.models)

    def _differs_only_in_indents(self, styles: Styles) -> bool:
        """A program that indents nothing is plainly wrong. One that indents by other steps may only look otherwise."""
        layout = styles.model.layout
        columns = {styles.student.columns.of(piece) for cut in self.cuts for piece in cut.pieces if piece.opens_line}
        if not layout.indents or len(columns) < RUNS_TO_RULE_OUT_CHANCE:
            return False
        flush = replace(layout, indents=False)
        return self._is_right(Styles(replace(styles.model, layout=flush), replace(styles.student, layout=flush)))

    def _best(self, whole: Styles, choices: Sequence[Choice]) -> Styles:
        sense, left_out = self._climb(whole, choices, frozenset(choices))
        if sense.right_cases < sum(self.counted) and choices:
            other_sense, other = self._climb(whole, choices, frozenset())
            left_out = other if other_sense > sense else left_out
        best = _leaving_out(whole, left_out)
        return replace(best, student=replace(best.student, misnamed=misnamed(self._slots_of_results(best))))

    def _slots_of_results(self, styles: Styles) -> list[tuple[Slot, Slot]]:
        """The commonest pairs of slots in which the two sides print the same result."""
        pairs: Counter[tuple[Slot, Slot]] = Counter()
        for due, cut in zip(self.models, self.cuts, strict=True):
            for (fact, one), (other_fact, other) in zip(*styles.results(due.pieces, cut.pieces), strict=False):
                if fact == other_fact and one.is_value and other.is_value:
                    pairs[one.slot, other.slot] += 1
        return [pair for pair, _ in pairs.most_common(_MOST_CHOICES)]

    def _climb(
        self, whole: Styles, choices: Sequence[Choice], left_out: frozenset[Choice]
    ) -> tuple[_Sense, frozenset[Choice]]:
        sense = self._sense(_leaving_out(whole, left_out))
        for _ in range(_MOST_STEPS):
            if sense.right_runs == len(self.cuts) or not choices:
                break
            steps = (left_out ^ {choice} for choice in choices[:_MOST_CHOICES])
            tried = ((self._sense(_leaving_out(whole, step)), step) for step in steps)
            best_sense, best = max(tried, key=lambda each: each[0])
            if best_sense <= sense:
                break
            sense, left_out = best_sense, best
        return sense, left_out

    def _sense(self, styles: Styles) -> _Sense:
        right_cases = right_runs = closeness = 0
        for due, cut, counts in zip(self.models, self.cuts, self.counted, strict=True):
            expected, actual = ([fact for fact, _ in found] for found in styles.results(due.pieces, cut.pieces))
            agreed = agreement(expected, actual, self.tolerance)
            is_right = agreed == len(expected) == len(actual)
            right_cases += is_right and counts
            right_runs += is_right
            closeness += agreed - abs(len(expected) - len(actual))
        return _Sense(right_cases, right_runs, closeness)

    def _is_right(self, styles: Styles) -> bool:
        return self._sense(styles).right_cases == sum(self.counted)

    def _doubt(self, styles: Styles, translation: Translation) -> str:
        if translation.own_words:
            pairs = (f"“{own}” for “{name}”" for name, own in sorted(translation.own_words.items())[:3])
            return f"it says {', '.join(pairs)}"
        if self._has_other_values(styles):
            return "it prints a fixed number where the model prints another"
        if len(self.model.cuts) < _ENOUGH_RUNS and _statements(self.models) - _statements(self.cuts):
            return "its words differ, and the cases are too few to tell results from wording"
        return ""

    def _has_other_values(self, styles: Styles) -> bool:
        """Whether a value that was left out on the model's side seems to have been replaced, and not just omitted."""
        for due, cut in zip(self.models, self.cuts, strict=True):
            lacking = _turns_with_strangers(due, styles.model, cut.values)
            if not due.is_complaint and lacking & _turns_with_strangers(cut, styles.student, {*due.values, *cut.given}):
                return True
        return False


def _turns_with_strangers(cut: Cut, style: Style, known: set[slots.Value]) -> set[int]:
    """The turns in which a value that the other side lacks was left out, on the line of a result."""
    lines_of_results = {piece.line for _, piece in style.results(cut.pieces) if piece.kind != "typed"}
    return {
        piece.turn
        for piece in cut.pieces
        if piece.is_value
        and piece.slot in style.left_out
        and piece.line in lines_of_results
        and not piece.in_prompt
        and slots.value_in(piece) not in known
    }


def _statements(cuts: Sequence[Cut]) -> set[str]:
    spoken = fillings([cut for cut in cuts if not cut.is_complaint], "phrase").values()
    return {piece.text for filling in spoken for piece in all_of(filling) if not piece.in_prompt}


def _leaving_out(whole: Styles, choices: frozenset[Choice]) -> Styles:
    def of(side: str) -> frozenset[Slot]:
        return frozenset(slot for chosen_side, slot in choices if chosen_side == side)

    return Styles(replace(whole.model, left_out=of("model")), replace(whole.student, left_out=of("student")))
