"""Learns from the model's runs which of its pieces are results."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, combinations, groupby, pairwise

from grader.judge.results import slots
from grader.judge.results.pieces import BARE, VALUES, Cutter, Piece, Slot, bars_of, opening_of, repeated_prompt_of
from grader.judge.results.slots import Cut, Filling, all_of, fillings
from grader.judge.results.vocabulary import Screen, learn_vocabulary
from grader.spec.values import Case
from grader.text import WORD

_RULER = re.compile(r"[-=_+| ]*")
_TEXT = re.compile(r"[^\W\d_](?:[^\w\s]| +[^\W\d_])|[^\w\s][^\W\d_]")
"""Words with marks, or in a row."""
RUNS_TO_RULE_OUT_CHANCE = 3
_STEPS_OF_A_SLOPE = 3
MOST_CHARACTERS = 30_000
"""Of the output that is learned from."""

Counts = tuple[int, ...]
"""How often something is printed in each run."""
_Shape = tuple[Slot, ...]


@dataclass(frozen=True)
class Layout:
    """What else follows from the input, and so is a result too."""

    capitals: bool
    marks: bool
    """The spaces and punctuation among data."""
    indents: bool
    breaks: bool
    zeros: bool
    """Those with which a number begins."""


@dataclass(frozen=True, eq=False)
class Model:
    cutter: Cutter
    cuts: Sequence[Cut]
    says: Mapping[Slot, str]
    """The phrases and rows that are results, each with the name of its fact."""
    idle: frozenset[Slot]
    """The slots of values that a program may leave out."""
    implied: frozenset[Slot]
    """The phrases that it may leave out, since others on their line tell as much."""
    doubtful: frozenset[Slot]
    """Those of values and phrases that it may leave out if a person agrees: a line of echoes, or a label."""
    layout: Layout


def counts_of(filling: Filling, runs: int) -> Counts:
    return tuple(len(filling.get(run, ())) for run in range(runs))


def prints_running_text(model: Model) -> bool:
    """Whether words of its data ever follow one another, so that the spaces between them are a result."""
    return any(
        other.continues and "data" in (one.kind, other.kind)
        for cut in model.cuts
        for one, other in pairwise(cut.pieces)
    )


def length_of(case: Case) -> int:
    return sum(map(len, case.expected.printed)) if case.expected else 0


@functools.lru_cache(maxsize=16)
def model_of(cases: tuple[Case, ...]) -> Model | None:
    """What the shortest of these cases show. There is nothing to learn if their output never changes."""
    distinct = {case.given: case for case in cases}.values()
    shortest_first = sorted(distinct, key=lambda case: (length_of(case), case.clock_seconds))
    totals = accumulate(map(length_of, shortest_first))
    known = [case for case, total in zip(shortest_first, totals, strict=True) if total <= MOST_CHARACTERS]
    if len({case.expected.printed for case in known if case.expected}) < 2:
        return None
    return _learned_from(known)


def _learned_from(cases: Sequence[Case]) -> Model:
    screens = [Screen(case, case.expected) for case in cases if case.expected]
    is_text = any(_TEXT.search(screen.given) for screen in screens)
    cutter = Cutter(learn_vocabulary(screens), opening_of(screens), is_text, bars_of(screens))
    cutter = replace(cutter, repeated_prompt=repeated_prompt_of(screens))
    cuts = [Cut(screen, cutter.cut(screen)) for screen in screens]
    values = fillings(cuts, *VALUES)
    said_before = {slot for slot, filling in values.items() if _says_nothing_new(slot, filling, cuts)}
    says = _telling_phrases(cuts, cutter.opening, said_before) | _telling_rows(cuts)

    results = {*says, *(values.keys() - said_before)}
    beside_a_result = {
        piece.slot for line in _lines(cuts) if any(each.slot in results for each in line) for piece in line
    }
    fixed = {slot for slot, filling in values.items() if _is_fixed(filling, cuts)}
    idle = said_before & (beside_a_result | fixed) if results else set()
    labelled = {slot[1] for slot in values.keys() - said_before}
    labels = {slot for slot in says if slot[0] == "phrase" and slot[1] in labelled}
    doubtful = labels | (said_before - idle if results else set())
    return Model(
        cutter, cuts, says, frozenset(idle), _implied(cuts, says), frozenset(doubtful), _layout(cuts, values, is_text)
    )


def _lines(cuts: Sequence[Cut]) -> list[list[Piece]]:
    return [list(line) for cut in cuts for _, line in groupby(cut.pieces, key=lambda piece: piece.line)]


def _is_fixed(filling: Filling, cuts: Sequence[Cut]) -> bool:
    """Whether values belong to the wording, wherever they stand."""
    return slots.is_constant(filling) or slots.is_prompt(filling) or slots.is_complaint(filling, cuts)


def _says_nothing_new(slot: Slot, filling: Filling, cuts: Sequence[Cut]) -> bool:
    if slot == BARE or _changes_case(filling, cuts):
        return False
    is_complaint = slots.is_complaint(filling, cuts)
    return is_complaint or slots.is_constant(filling) or slots.is_counter(filling) or slots.is_echo(filling, cuts)


def _changes_case(filling: Filling, cuts: Sequence[Cut]) -> bool:
    words = (
        (piece.text, cuts[run].screen) for run, pieces in filling.items() for piece in pieces if piece.kind == "data"
    )
    return any(_has_other_case(word, screen) for word, screen in words)


def _varying(cuts: Sequence[Cut], kind: str, opening: str = "") -> dict[Slot, Filling]:
    """The phrases or rows that come and go with the input, apart from prompts, menus and complaints."""
    runs = len(cuts)
    phrases = fillings(cuts, "phrase")
    prompts = {slot for slot, each in phrases.items() if slots.is_prompt(each) or _is_in(slot[1], opening)}
    of_menus = {counts for counts in (counts_of(phrases[slot], runs) for slot in prompts) if all(counts)}
    varying = {}
    for slot, filling in fillings(cuts, kind).items():
        counts = counts_of(filling, runs)
        when_well = {count for count, cut in zip(counts, cuts, strict=True) if not cut.is_complaint}
        if len(when_well) > 1 and not (slot in prompts or slots.is_prompt(filling) or counts in of_menus):
            varying[slot] = filling
    return varying


def _is_in(phrase: str, text: str) -> bool:
    return f" {phrase} " in f" {' '.join(WORD.findall(text.casefold()))} "


def _implied(cuts: Sequence[Cut], says: Mapping[Slot, str]) -> frozenset[Slot]:
    """Such as the `Error` before each of several messages."""
    lines = {frozenset(piece.slot for piece in line if piece.slot in says) for line in _lines(cuts)}
    implied = set()
    for slot in says:
        without = {each for line in lines if slot not in line for each in line}
        if all(line - without - {slot} for line in lines if slot in line):
            implied.add(slot)
    return frozenset(implied)


def _telling_phrases(cuts: Sequence[Cut], opening: str, said_before: set[Slot]) -> dict[Slot, str]:
    """A phrase beside a result only labels that, unless another can stand in its place."""
    varying = _varying(cuts, "phrase", opening)
    alone = {
        piece.slot
        for line in _lines(cuts)
        if all(each.slot in said_before for each in line if each.is_value)
        for piece in line
        if WORD.search(piece.text)
    }
    telling = (alone | _with_alternatives(cuts)) - _headings(cuts)
    says: dict[Slot, str] = {}
    first_with: dict[tuple[Counts, object], Slot] = {}
    for slot, filling in varying.items():
        if slot in telling:
            # Phrases that only ever come together tell one thing.
            where = None if len(filling) >= RUNS_TO_RULE_OUT_CHANCE else all_of(filling)[0].line
            first = first_with.setdefault((counts_of(filling, len(cuts)), where), slot)
            says[first] = f"{says.get(first, '')} {slot[1]}".strip()
    return says


def _headings(cuts: Sequence[Cut]) -> set[Slot]:
    """The phrases that stand above a table whenever there is one, and never otherwise."""
    above: defaultdict[Slot, int] = defaultdict(int)
    tables = 0
    for cut in cuts:
        lines = [line for line in _lines([cut]) if line[0].kind != "row"]
        for line, below in pairwise(lines):
            if all(piece.kind == "phrase" for piece in line) and all(piece.slot == BARE for piece in below):
                tables += 1
                for slot in {piece.slot for piece in line}:
                    above[slot] += 1
    phrases = fillings(cuts, "phrase")
    return {slot for slot, count in above.items() if count == tables == len(all_of(phrases[slot]))}


def _with_alternatives(cuts: Sequence[Cut]) -> set[Slot]:
    """The phrases by which lines differ that come at the same point and hold as many values."""
    at_point: defaultdict[tuple[_Shape, int], set[_Shape]] = defaultdict(set)
    counts: defaultdict[_Shape, Counter[int]] = defaultdict(Counter)
    for run, cut in enumerate(cuts):
        previous: _Shape = ()
        for line in _lines([cut]):
            if any(piece.in_prompt and piece.is_value for piece in line):  # a question is no alternative to a result
                continue
            shape = tuple(piece.slot for piece in line if piece.kind == "phrase")
            values = sum(piece.is_value and not piece.continues for piece in line)
            at_point[previous, values].add(shape)
            counts[shape][run] += 1
            previous = shape
    found: set[Slot] = set()
    for shapes in at_point.values():
        for one, other in combinations(shapes, 2):
            if not _always_follows(counts[one], counts[other]) and not _always_follows(counts[other], counts[one]):
                singulars = [{_singular(slot) for slot in shape} for shape in (one, other)]
                found |= {slot for slot in (*one, *other) if _singular(slot) in singulars[0] ^ singulars[1]}
    return found


def _always_follows(one: Counter[int], other: Counter[int]) -> bool:
    """Whether a line comes once in every run that has the other, as a total does after its items."""
    return all(one[run] == 1 for run in other)


def _singular(slot: Slot) -> Slot:
    return (re.sub(r"(?<=\w\w)e?s\b|(?<=\w\w)e\b", "", slot[1]), *slot[2:])


def _telling_rows(cuts: Sequence[Cut]) -> dict[Slot, str]:
    """The rows of a picture: those that vary, and all others that are drawn with the same symbols."""
    has_values = any(piece.is_value and not piece.in_prompt for cut in cuts for piece in cut.pieces)
    varying = [slot[1] for slot in _varying(cuts, "row") if not (has_values and _RULER.fullmatch(slot[1]))]
    symbols = set("".join(varying))
    return {slot: slot[1] for slot in fillings(cuts, "row") if set(slot[1].strip()) <= symbols}


def _layout(cuts: Sequence[Cut], values: Mapping[Slot, Filling], is_text: bool) -> Layout:
    data = [(piece.text, cut.screen) for cut in cuts for piece in cut.pieces if piece.kind == "data"]
    cases = {(word.islower(), word.isupper()) for word, _ in data if len(word) > 1}
    changes_case = any(_has_other_case(word, screen) for word, screen in data)
    indents: defaultdict[tuple[Slot, int], set[int]] = defaultdict(set)
    for slot, filling in values.items():
        for piece in all_of(filling):
            if piece.opens_line:
                indents[slot, len(piece.text)].add(piece.column)
    copies_numbers = all([slots.value_in(each) for each in cut.pieces if each.is_value] == cut.given for cut in cuts)
    return Layout(
        capitals=len(cases) > 1 or changes_case,
        marks=is_text,
        indents=any(len(widths) >= _STEPS_OF_A_SLOPE for widths in indents.values()),
        breaks=any(map(_is_grid, values.values())),
        zeros=copies_numbers,
    )


def _has_other_case(word: str, screen: Screen) -> bool:
    """Whether a word of the input is printed in another case, or small letters of the input as capitals."""
    if word.casefold() in screen.given_words:
        return word not in screen.given_spellings
    return word.isupper() and screen.given.islower() and set(word.casefold()) <= set(screen.given)


def _is_grid(filling: Filling) -> bool:
    """Whether a list runs over several lines, whose length follows from the input."""
    by_run = [Counter(piece.line for piece in pieces) for pieces in filling.values()]
    lengths = {length for lines in by_run if len(lines) > 1 for length in lines.values()}
    return len(lengths) >= _STEPS_OF_A_SLOPE
