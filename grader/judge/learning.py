"""Learns how a student's output is to be read. `sureness.py` says what that reading is worth.

Some slots on either side may be left out. Which ones is found by making, one at a time, the change after which the two
sides agree best.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import compress, product
from typing import Literal, NamedTuple

from grader.judge import slots
from grader.judge.cutting import BARE, ENDS_OF_A_PROMPT, VALUES, Cut, Cutter, Slot, fixed_lines, lines_of, opening_of
from grader.judge.guess import Guess
from grader.judge.model import MOST_CHARACTERS, Layout, Model, length_of
from grader.judge.reader import Reader, data_in
from grader.judge.sides import Side, Sides, side_of, side_of_model
from grader.judge.slots import Filling, all_of, counts_of, fillings
from grader.judge.tokens import Screen, with_lists_apart
from grader.judge.translation import misspellings_in, translate
from grader.judge.vocabulary import learn_vocabulary
from grader.spec.transcript import Transcript
from grader.spec.values import Case, Meaning

_MOST_CHOICES = 30
_MOST_STEPS = 5
_MOST_TIMES_AS_LONG = 20
"""These bound the work. Of a run that prints far more than is due, only the beginning is learned from."""

_Choice = tuple[Literal["model", "student"], Slot]


class Printed(NamedTuple):
    case: Case
    printed: Transcript
    counts: bool
    """It is a case of the plan, and no mere sample."""


class _Sense(NamedTuple):
    """How well two sides agree. An earlier field outweighs a later."""

    right_cases: int
    right_runs: int
    closeness: int


def learn(model: Model, runs: Sequence[Printed], meaning: Meaning) -> Reader:
    by_input = {run.case.given: run for run in sorted(runs, key=lambda run: run.counts)}
    models = [cut for cut in model.cuts if cut.screen.case.given in by_input]
    own = [by_input[cut.screen.case.given] for cut in models]
    screens = [_screen_of(run, cut) for run, cut in zip(own, models, strict=True)]
    counted = [run.counts for run in own]
    if meaning.mode == "results":
        return _of_results(model, models, screens, counted, meaning.tolerance)
    return Reader(model, _to_the_letter(model, [cut.screen for cut in models], screens, counted, meaning))


def _screen_of(run: Printed, due: Cut) -> Screen:
    most = _MOST_TIMES_AS_LONG * max(length_of(due.screen), MOST_CHARACTERS // 100)
    printed = with_lists_apart(run.printed.beginning(min(most, 2 * MOST_CHARACTERS)), due.screen.transcript)
    return Screen(run.case, printed, data_in(due))


def _of_results(
    model: Model, models: Sequence[Cut], screens: Sequence[Screen], counted: Sequence[bool], tolerance: float
) -> Reader:
    cutter = replace(
        model.cutter,
        vocabulary=learn_vocabulary(screens),
        opening=opening_of(screens),
        fixed=fixed_lines(screens, [cut.screen for cut in models]),
        spellings=misspellings_in(screens, model),
        apart=frozenset(slot[1] for slot in model.says if slot[1].isalpha() and len(slot[1]) > 1),
    )
    cuts = [cutter.cut(screen) for screen in screens]
    says = translate(model, models, cuts, counted)
    whole = Sides(side_of_model(model), side_of(cutter, cuts, model, says), tolerance)

    values = fillings(cuts, *VALUES)
    due = fillings(models, *VALUES)
    locked = _locked(due, values, models)
    idle = {slot for slot, each in values.items() if slots.is_prompt(each) or slots.says_nothing_new(each, cuts)}
    said = {says[slot] for slot in fillings(cuts, "phrase", with_prompts=False) if slot in says}
    unsaid = {slot for slot in model.labels if slot[1] not in said}
    misplaced = {slot for slot in due.keys() - model.idle - idle if _is_in_other_runs(slot, due, values)}
    kept = locked | misplaced
    of_model: list[_Choice] = [("model", slot) for slot in sorted((model.idle - locked) | unsaid)]
    of_student: list[_Choice] = [("student", slot) for slot in values if slot not in kept]
    likely = [*(choice for choice in of_student if choice[1] in idle), *of_model]
    sides = _Search(models, cuts, counted).best(whole, [*of_student, *of_model], likely)

    in_lists = {slot for slot, each in values.items() if model.has_lists and _begins_a_column(each, cuts)}
    harmless = frozenset((idle - in_lists) | _constant_text(cuts, models))
    runs = list(zip(models, cuts, strict=True))
    guess = Guess(model, _leaving_out(whole, [("model", slot) for slot in model.idle - locked]), harmless, runs)
    return _with_guess(Reader(model, sides, harmless), guess, list(compress(runs, counted)))


def _with_guess(reader: Reader, guess: Guess, cases: Sequence[tuple[Cut, Cut]]) -> Reader:
    """A guess lets much pass, so it is only followed if it makes every case right."""
    if reader.model.is_to_the_letter:
        return reader
    unread = [case for case in cases if not reader.agrees(*case)]
    is_right = bool(unread) and all(guess.pairs(*case) is not None for case in unread)
    return replace(reader, guess=guess, follows_guess=is_right and all(guess.understands(*case) for case in cases))


def _locked(due: dict[Slot, Filling], own: dict[Slot, Filling], models: Sequence[Cut]) -> set[Slot]:
    """Slots that both sides have in the same words and as often, but with other values. Neither may be left out."""
    return {
        slot
        for slot, filling in due.items()
        if slot in own
        and slot != BARE
        and counts_of(filling, len(models)) == counts_of(own[slot], len(models))
        and _values_in(filling) != _values_in(own[slot])
        and not (slots.is_constant(filling) or slots.is_complaint(filling, models))
        and not (slots.is_prompt(filling) and slots.is_counter(filling))
    }


def _is_in_other_runs(slot: Slot, due: dict[Slot, Filling], own: dict[Slot, Filling]) -> bool:
    """Whether the student has it in the model's words, and also where none is due, as the `/2` of `1/2` for `1`."""
    return slot != BARE and slot in own and not own[slot].keys() <= due[slot].keys()


def _begins_a_column(filling: Filling, cuts: Sequence[Cut]) -> bool:
    """Whether a constant stands after a label, and is the first of a list whose other values have a line each."""
    placed = [(piece, cuts[run]) for run, pieces in filling.items() for piece in pieces]
    ends_its_line = all(not cut.lines[piece.line][piece.end :].strip(" .") for piece, cut in placed)
    is_above_a_list = any(below[0].slot == BARE for piece, cut in placed if (below := cut.by_line.get(piece.line + 1)))
    return slots.is_constant(filling) and ends_its_line and is_above_a_list


def _values_in(filling: Filling) -> list[object]:
    return [piece.value for piece in all_of(filling)]


def _constant_text(cuts: Sequence[Cut], models: Sequence[Cut]) -> set[Slot]:
    """The phrases of every run that come equally often in each, or as often as a prompt or a phrase of the model's."""
    own = fillings(cuts, "phrase")
    paces = [*filter(slots.is_prompt, own.values()), *fillings(models, "phrase", "typed").values()]
    well = [run for run, cut in enumerate(cuts) if not cut.is_complaint]
    usual = [[len(each.get(run, ())) for run in well] for each in paces]
    counts = {slot: [len(each.get(run, ())) for run in well] for slot, each in own.items()}
    return {slot for slot, each in counts.items() if all(each) and (len(set(each)) <= 1 or each in usual)}


@dataclass(frozen=True)
class _Search:
    models: Sequence[Cut]
    cuts: Sequence[Cut]
    counted: Sequence[bool]

    def best(self, whole: Sides, choices: Sequence[_Choice], likely: Collection[_Choice]) -> Sides:
        """The best of these choices of what to leave out. The search begins without the `likely` ones."""
        left_out = frozenset(likely)
        sense = self.sense(_leaving_out(whole, left_out))
        for _ in range(_MOST_STEPS):
            if sense.right_runs == len(self.cuts) or not choices:
                break
            steps = [left_out ^ {choice} for choice in choices[:_MOST_CHOICES]]
            best_sense, best = max(
                ((self.sense(_leaving_out(whole, each)), each) for each in steps), key=lambda at: at[0]
            )
            if best_sense <= sense:
                break
            sense, left_out = best_sense, best
        return _leaving_out(whole, left_out)

    def sense(self, sides: Sides) -> _Sense:
        right_cases = right_runs = closeness = 0
        for due, cut, counts in zip(self.models, self.cuts, self.counted, strict=True):
            expected, actual = sides.results(due, cut)
            agreed = sides.agreed(expected, actual)
            is_right = agreed == len(expected) == len(actual)
            right_cases += is_right and counts
            right_runs += is_right
            closeness += agreed - abs(len(expected) - len(actual))
        return _Sense(right_cases, right_runs, closeness)

    def is_right(self, sides: Sides) -> bool:
        return self.sense(sides).right_cases == sum(self.counted)


def _leaving_out(whole: Sides, choices: Collection[_Choice]) -> Sides:
    model, student = (frozenset(slot for side, slot in choices if side == name) for name in ("model", "student"))
    return replace(whole, model=replace(whole.model, left_out=model), student=replace(whole.student, left_out=student))


def _to_the_letter(
    model: Model, due: Sequence[Screen], own: Sequence[Screen], counted: Sequence[bool], meaning: Meaning
) -> Sides:
    """For `words` and `numbers`. Only prompts may be left out, and the student's banners."""
    known = {shape_of(line) for screen in due for line in lines_of(screen)}
    banners = frozenset(line for line in fixed_lines(own, due) if shape_of(line) not in known)
    asking = frozenset(line for line in fixed_lines(due, due) if line.rstrip().endswith(ENDS_OF_A_PROMPT))
    openings = [opening_of(each) if _differ(due) and each[0].case.stdin is not None else () for each in (due, own)]
    is_question = "".join(openings[0]).rstrip().endswith("?")
    of_model = [Cutter(opening=openings[0]), Cutter(opening=(*openings[0], *[""] * is_question), ignored=asking)]
    of_student = [Cutter(opening=(*openings[1], *end), ignored=banners) for end in ((), ("",))] + [Cutter()]
    side = Side(Cutter(), Layout(zeros=model.layout.zeros), has_only_numbers=meaning.mode == "numbers")
    tried = []
    for one, other in product(of_model, of_student):
        search = _Search([one.cut(screen) for screen in due], [other.cut(screen) for screen in own], counted)
        choices = _in_prompts(search, model)
        sides = search.best(
            Sides(replace(side, cutter=one), replace(side, cutter=other), meaning.tolerance), choices, choices
        )
        if search.is_right(sides):
            return sides
        tried.append((search.sense(sides), sides))
    return max(tried, key=lambda each: each[0])[1]


def _in_prompts(search: _Search, model: Model) -> list[_Choice]:
    """The values of prompts, and the words before a question unless those are results."""
    due, own = fillings(search.models, *VALUES), fillings(search.cuts, *VALUES)
    locked = _locked(due, own, search.models)
    telling = {word for slot in model.says for word in slot[1].split()} if len(model.says) > 1 else set()
    choices: list[_Choice] = []
    for name, cuts, values in (("model", search.models, due), ("student", search.cuts, own)):
        side: Literal["model", "student"] = "model" if name == "model" else "student"
        choices += [(side, slot) for slot, each in values.items() if slots.is_prompt(each) and slot not in locked]
        asking = [{piece.line for piece in cut.pieces if piece.kind == "typed"} for cut in cuts]
        for slot, filling in fillings(cuts, "phrase", with_prompts=False).items():
            is_remark = all(piece.line in asking[run] for run, pieces in filling.items() for piece in pieces)
            if is_remark and telling.isdisjoint(slot[1].split()):
                choices.append((side, slot))
    return choices


def _differ(screens: Sequence[Screen]) -> bool:
    return len({screen.transcript.printed for screen in screens}) > 1


def shape_of(line: str) -> str:
    """What lines that are alike share: their letters and where their numbers stand, or else which symbols they use."""
    return re.sub(r"[\W_]", "", re.sub(r"\d+", "0", line)).casefold() or "".join(sorted(set(line.strip())))
