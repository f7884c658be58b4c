"""Learns from the model's runs which of its pieces are results."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, combinations

from grader.judge import slots
from grader.judge.cutting import BARE, VALUES, Cut, Cutter, Piece, Slot, bars_of, fixed_lines, opening_of
from grader.judge.slots import Filling, all_of, counts_of, fillings
from grader.judge.tokens import Screen
from grader.judge.vocabulary import learn_vocabulary

MOST_CHARACTERS = 30_000
"""Of the output that is learned from."""
NEGATIONS = frozenset(("not", "no", "non", "never", "neither"))
_RULER = re.compile(r"[-=_+| ]*")
_STEPS_OF_A_SLOPE = 3

Lines = Mapping[int, Sequence[Piece]]


@dataclass(frozen=True)
class Layout:
    """What else follows from the input, and so is a result too."""

    capitals: bool = False
    marks: bool = False
    """The spaces and the punctuation of a running text."""
    indents: bool = False
    breaks: bool = False
    zeros: bool = False
    """Those in front of a number."""
    pads: bool = False
    """It lines its numbers up in columns, so the spaces between values are no part of a text."""


@dataclass(frozen=True, eq=False)
class Model:
    cutter: Cutter
    cuts: Sequence[Cut]
    says: frozenset[Slot] = frozenset()
    """The phrases and rows that are results."""
    idle: frozenset[Slot] = frozenset()
    """The values that a student may leave out: constants, counters and echoes."""
    labels: frozenset[Slot] = frozenset()
    """Those phrases of `says` that stand beside a result."""
    layout: Layout = Layout()

    @cached_property
    def varying(self) -> frozenset[Slot]:
        """The phrases that some runs lack."""
        return frozenset(slot for slot, each in fillings(self.cuts, "phrase").items() if len(each) < len(self.cuts))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for cut in self.cuts for piece in cut.pieces for word in piece.words)

    @cached_property
    def echoes(self) -> frozenset[Slot]:
        """The values that say nothing new, whether or not they may be left out."""
        values = fillings(self.cuts, *VALUES)
        return frozenset(slot for slot, each in values.items() if slots.says_nothing_new(each, self.cuts))

    @cached_property
    def tables(self) -> frozenset[Slot]:
        """The slots that have equally many values on each of their lines."""
        values = fillings(self.cuts, *VALUES)
        return frozenset(slot for slot, each in values.items() if len(_lengths_of_lines(each)) == 1)

    @cached_property
    def _wordings(self) -> frozenset[tuple[str, ...]]:
        return frozenset(_phrases_of(line) for cut in self.cuts for line in cut.by_line.values())

    def is_worded_alike(self, due: Lines, own: Lines, harmless: Collection[Slot]) -> bool:
        """Whether a student's lines have the model's words, but for constant text, and its tables their headings."""
        telling = (line for line in own.values() if any(each.slot not in harmless for each in line))
        headings = (due.get(at - 1, ()) for at, line in due.items() if line[1:] and not words_of(line))
        has_headings = set(map(words_of, headings)) <= {(), *map(words_of, own.values())}
        return has_headings and set(map(_phrases_of, telling)) <= self._wordings

    @property
    def is_to_the_letter(self) -> bool:
        """Whether other words cannot stand for its own: it draws, or all that it ever does is to print one text."""
        screens = [cut.screen for cut in self.cuts]
        is_one_text = len({each.transcript.printed for each in screens}) == 1 and not screens[0].case.writes
        return is_one_text or self.layout.indents or any(slot[0] == "row" for slot in self.says)

    @cached_property
    def has_lists(self) -> bool:
        values = fillings(self.cuts, *VALUES)
        return any(len({*map(len, each.values())}) > 1 for slot, each in values.items() if slot not in self.idle)


def label_of(slot: Slot) -> frozenset[str]:
    """The words before a value, or else those after it."""
    return frozenset(word for word in (slot[1].strip("#") or slot[2]).split() if word.isalpha())


def exchanged(pairs: Iterable[tuple[Piece, Piece]]) -> dict[Piece, str]:
    """Of the model's values and a student's: those of the student's that bear each other's labels, with that label."""
    labels = {own: (label_of(due.slot), label_of(own.slot)) for due, own in pairs if due.is_value and own.is_value}
    odd = {own: both for own, both in labels.items() if all(both) and both[0] != both[1]}
    values = {both: own.value for own, both in odd.items()}
    changed = (own for own, both in odd.items() if values.get(both[::-1], own.value) != own.value)
    return {own: " ".join(sorted(odd[own][1])) for own in changed}


def words_of(line: Sequence[Piece]) -> tuple[str, ...]:
    return tuple(word for piece in line for word in piece.words)


def _phrases_of(line: Sequence[Piece]) -> tuple[str, ...]:
    return tuple(piece.text for piece in line if piece.words)


def _lengths_of_lines(filling: Filling) -> set[int]:
    return {length for pieces in filling.values() for length in Counter(piece.line for piece in pieces).values()}


def length_of(screen: Screen) -> int:
    return sum(map(len, screen.transcript.printed))


@functools.lru_cache(maxsize=16)
def model_of(known: tuple[Screen, ...]) -> Model:
    """What the shortest of the model's screens show."""
    distinct = {screen.case.given: screen for screen in known}.values()
    in_order = sorted(distinct, key=lambda screen: (length_of(screen), screen.case.clock_seconds))
    fitting = sum(total <= MOST_CHARACTERS for total in accumulate(map(length_of, in_order)))
    screens = [
        replace(each, transcript=each.transcript.beginning(MOST_CHARACTERS)) for each in in_order[: fitting or 1]
    ]
    cutter = Cutter(
        learn_vocabulary(screens), opening_of(screens), fixed=fixed_lines(screens, screens), bars=bars_of(screens)
    )
    cuts = [cutter.cut(screen) for screen in screens]
    cutter = replace(cutter, has_codes=any(piece.kind == "data" for cut in cuts for piece in cut.pieces))
    values = fillings(cuts, *VALUES)
    idle = {slot for slot, filling in values.items() if slot != BARE and _is_idle(filling, cuts)}
    phrases = _telling_phrases(cuts, values.keys() - idle)
    says = {*phrases, *_telling_rows(cuts)}
    if not says and not values.keys() - idle:  # then it only has its echoes to show, or is the same every time
        idle = {slot for slot in idle if slots.is_prompt(values[slot]) or slots.is_complaint(values[slot], cuts)}
        says = set() if values.keys() - idle else set(fillings(cuts, "phrase", "row", with_prompts=False))
    labels = frozenset(slot for slot, is_label in phrases.items() if is_label)
    return Model(cutter, cuts, frozenset(says), frozenset(idle), labels, _layout(cuts, values))


def _is_idle(filling: Filling, cuts: Sequence[Cut]) -> bool:
    """In a case with code, all that a function has to print may be what it was given."""
    if slots.is_complaint(filling, cuts) or slots.is_constant(filling) or slots.is_counter(filling):
        return True
    words = ((each.text, cuts[run].screen) for run, pieces in filling.items() for each in pieces if each.kind == "data")
    is_changed = any(_has_other_case(word, screen) for word, screen in words)
    return not is_changed and not cuts[0].screen.case.code and slots.is_echo(filling, cuts)


def _varying(cuts: Sequence[Cut], kind: str) -> dict[Slot, Filling]:
    """The phrases or rows that come and go with the input, apart from prompts, menus and complaints."""
    prompts = (counts_of(each, len(cuts)) for each in fillings(cuts, "phrase").values() if slots.is_prompt(each))
    of_menus = {counts for counts in prompts if all(counts)}
    varying = {}
    for slot, filling in fillings(cuts, kind, with_prompts=False).items():
        counts = counts_of(filling, len(cuts))
        when_well = {count for count, cut in zip(counts, cuts, strict=True) if not cut.is_complaint}
        if len(when_well) > 1 and counts not in of_menus and slot[2:] != ("fixed",):
            varying[slot] = filling
    return varying


def _telling_phrases(cuts: Sequence[Cut], results: set[Slot]) -> dict[Slot, bool]:
    """Each with whether it stands beside a result. There it only tells something if another can stand in its place."""
    lines = [line for cut in cuts for line in cut.by_line.values()]
    alone = {each.slot for line in lines if results.isdisjoint(one.slot for one in line) for each in line}
    may_tell = alone | _with_alternatives(cuts)
    telling = {
        slot: each for slot, each in _varying(cuts, "phrase").items() if slot in may_tell and slot[1][0].isalpha()
    }
    present = {slot: set(each) for slot, each in fillings(cuts, *VALUES).items() if slot in results}
    present |= {slot: set(filling) for slot, filling in telling.items()}
    # A heading, or the `Error` before each of several messages, follows from what comes with it.
    for slot in sorted(telling, key=lambda slot: (len(slot[1]), slot)):
        if _is_implied(slot, telling[slot], cuts, present, by_values=slot in alone):
            del present[slot]
    return {slot: slot not in alone for slot in telling if slot in present}


def _is_implied(
    slot: Slot, filling: Filling, cuts: Sequence[Cut], present: Mapping[Slot, set[int]], by_values: bool
) -> bool:
    """Whether, on its line or the next, there is always another result that never comes without it."""
    implying = {each for each, runs in present.items() if each != slot and runs <= present[slot]}
    implying = {each for each in implying if by_values or each[0] == "phrase"}
    counts = Counter(piece.slot for cut in cuts for piece in cut.pieces)
    for run, pieces in filling.items():
        for piece in pieces:
            beside, below = (cuts[run].by_line.get(piece.line + step, ()) for step in (0, 1))
            near = [*beside, *(each for each in below if each.is_value and len(pieces) == 1)]
            if not any(each.slot in implying and (each.is_value or counts[each.slot] <= counts[slot]) for each in near):
                return False
    return True


def _with_alternatives(cuts: Sequence[Cut]) -> set[Slot]:
    """The phrases by which lines differ that come at the same point and hold as many values."""
    at_point: defaultdict[object, set[tuple[Slot, ...]]] = defaultdict(set)
    counts: defaultdict[tuple[Slot, ...], Counter[int]] = defaultdict(Counter)
    for run, cut in enumerate(cuts):
        previous: tuple[Slot, ...] = ()
        for line in cut.by_line.values():
            shape = tuple(piece.slot for piece in line if piece.kind == "phrase")
            at_point[previous, sum(piece.is_value and not piece.continues for piece in line)].add(shape)
            counts[shape][run] += 1
            previous = shape
    found: set[Slot] = set()
    for shapes in at_point.values():
        for one, other in combinations(shapes, 2):
            # A total comes once after its items, and is no alternative to them.
            if not any(all(counts[a][run] == 1 for run in counts[b]) for a, b in ((one, other), (other, one))):
                found |= set(one) ^ set(other)
    return found


def _telling_rows(cuts: Sequence[Cut]) -> list[Slot]:
    """The rows of a picture: those that vary, and all others that are drawn with the same symbols."""
    has_values = bool(fillings(cuts, *VALUES, with_prompts=False))
    symbols = set("".join(slot[1] for slot in _varying(cuts, "row") if not (has_values and _RULER.fullmatch(slot[1]))))
    return [slot for slot in fillings(cuts, "row") if set(slot[1].strip()) <= symbols]


def _layout(cuts: Sequence[Cut], values: Mapping[Slot, Filling]) -> Layout:
    data = [(piece, cut.screen) for cut in cuts for piece in cut.pieces if piece.kind == "data"]
    cases = {(piece.text.islower(), piece.text.isupper()) for piece, _ in data if len(piece.text) > 1}
    indents: defaultdict[tuple[Slot, int], set[int]] = defaultdict(set)
    for piece in (each for filling in values.values() for each in all_of(filling)):
        if piece.opens_line:
            indents[piece.slot, len(piece.text)].add(piece.column)
    return Layout(
        capitals=len(cases) > 1 or any(_has_other_case(piece.text, screen) for piece, screen in data),
        marks=any(piece.continues and screen.is_given_text for piece, screen in data),
        pads=any(_is_padded(piece, cut.screen) for cut in cuts for piece in cut.pieces),
        indents=any(len(widths) >= _STEPS_OF_A_SLOPE for widths in indents.values()),
        breaks=any(map(_is_grid, values.values())),
        zeros=all([each.value for each in cut.pieces if each.is_value] == cut.screen.given_values for cut in cuts),
    )


def _is_padded(piece: Piece, screen: Screen) -> bool:
    is_wide = piece.continues and len(piece.before) > 1 and piece.before.isspace()
    return piece.kind == "number" and is_wide and piece.before not in screen.given


def _has_other_case(word: str, screen: Screen) -> bool:
    """Whether a word of the input is printed in another case, or small letters of the input as capitals."""
    if word.casefold() in screen.given_words:
        return word not in screen.given_spellings
    return word.isupper() and screen.given.islower() and set(word.casefold()) <= set(screen.given)


def _is_grid(filling: Filling) -> bool:
    """Whether a list runs over several lines, whose length follows from the input."""
    by_run = [Counter(piece.line for piece in pieces) for pieces in filling.values()]
    return len({length for lines in by_run if len(lines) > 1 for length in lines.values()}) >= _STEPS_OF_A_SLOPE
