"""Says which of the judge's readings follow from values and from the model's own words. All others are for a person.

The judge knows no language. So a line is only known to be right if it says no more than the model's line for the same
results, and leaves out nothing that can tell one answer from another.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, zip_longest

from grader.judge.cutting import Cut, Piece, Slot
from grader.judge.model import NEGATIONS, Model, words_of
from grader.judge.sides import Result, Sides
from grader.judge.tokens import is_rounding_of
from grader.phrases import Phrase
from grader.text import shorten, visible

_ENOUGH_RUNS = 6
"""With fewer, what looks like the model's wording may be a result that happens not to change."""
_MOST_LINES = 6
_MOST_PIECES = 12
_WIDTH = 120

_Pair = tuple[Piece, Piece]
_Line = Sequence[Piece]


@dataclass(frozen=True)
class Pairing:
    """One run of both sides, with the results of each."""

    model: Model
    sides: Sides
    harmless: frozenset[Slot]
    due: Cut
    printed: Cut
    expected: Sequence[Result]
    actual: Sequence[Result]

    @cached_property
    def pairs(self) -> list[_Pair]:
        both = ((one.piece, other.piece) for one, other in zip(self.expected, self.actual, strict=False))
        return [pair for pair in dict.fromkeys(both) if pair[0].kind not in ("typed", "row")]

    @cached_property
    def results(self) -> frozenset[Piece]:
        return frozenset(each.piece for each in (*self.expected, *self.actual))

    def other_lines(self, cut: Cut) -> dict[int, _Line]:
        """Those that have words or values, and no result."""
        lines = cut.by_line.items()
        return {at: line for at, line in lines if self.results.isdisjoint(line) and line[0].kind != "row"}


def phrases_in_doubt(pairing: Pairing) -> Iterator[Phrase]:
    """The wordings that a person must confirm, in a run whose results agree."""
    spare_due, spare_own = pairing.other_lines(pairing.due), pairing.other_lines(pairing.printed)
    wording = {word for line in spare_due.values() for piece in line for word in piece.words}
    for group in _groups(pairing):
        due = _lines_with([one for one, _ in group], pairing.due, spare_due)
        own = _lines_with([other for _, other in group], pairing.printed, spare_own)
        if not _is_as_the_model_says(pairing, group, due, own, wording):
            yield _phrase(pairing, due, own, group)
    yield from _other_lines_in_doubt(pairing, spare_due.values(), spare_own.values())


def phrases_of_guess(pairing: Pairing) -> list[Phrase]:
    """There is always one. If no line is in doubt by itself, the whole of them are."""
    due, own = (list(cut.by_line.values()) for cut in (pairing.due, pairing.printed))
    phrases = list(phrases_in_doubt(pairing)) or [_phrase(pairing, due, own, pairing.pairs)]
    return [replace(each, is_guess=True) for each in phrases]


def _groups(pairing: Pairing) -> Iterator[list[_Pair]]:
    """The results that share a line on either side. So do those whose order differs."""
    group: list[_Pair] = []
    for pair in pairing.pairs:
        if group:
            shares_line = any(piece.line == last.line for piece, last in zip(pair, group[-1], strict=True))
            if not shares_line and all(pair[1].line > own.line for _, own in group):
                yield group
                group = []
        group.append(pair)
    yield from [group] if group else []


def _lines_with(results: Sequence[Piece], cut: Cut, spare: dict[int, _Line]) -> list[_Line]:
    """The lines of these results. One without words takes along the heading above it, which is then not `spare`."""
    lines: list[_Line] = []
    for at in sorted({piece.line for piece in results}):
        line = cut.by_line.get(at) or [piece for piece in results if piece.line == at]
        above = spare.get(at - 1)
        is_heading = above and (above[-1].is_value or cut.lines[at - 1].rstrip().endswith(":"))
        if is_heading and all(piece in results for piece in line):
            lines.append(spare.pop(at - 1))
        lines.append(line)
    return lines


def _is_as_the_model_says(
    pairing: Pairing, group: Sequence[_Pair], due: Sequence[_Line], own: Sequence[_Line], wording: set[str]
) -> bool:
    """`wording` are the words of the model's other lines, which the student may have joined to these."""
    if any(map(_is_spelt_otherwise, group)):
        return False
    due_pieces, own_pieces = ([piece for line in lines for piece in line] for lines in (due, own))
    due_words, own_words = ({word for piece in pieces for word in piece.words} for pieces in (due_pieces, own_pieces))
    # A value that is no result must be a plain echo or a counter, under some words, or one that the model has too.
    due_values = {piece.value for piece in due_pieces if piece.is_value}
    for piece, following in zip_longest(own_pieces, own_pieces[1:]):
        if piece.is_value and piece not in pairing.results and piece.value not in due_values:
            is_among_results = piece.continues or (following and following.continues) or not own_words
            is_given = piece.value in pairing.printed.screen.given_values
            if piece.slot not in pairing.harmless or is_among_results or not (is_given or due_values <= _values(own)):
                return False
    telling = {word for piece in due_pieces if piece.slot in pairing.model.varying for word in piece.words}
    telling |= {word for word in due_words if word in NEGATIONS or word in "+-<>"}
    if not telling - wording <= own_words or not own_words <= due_words | (wording - NEGATIONS):
        return False
    numbers = {piece: at for at, pair in enumerate(group) for piece in pair if piece.is_value and len(group) > 1}
    shared = due_words | {piece.value for piece in due_pieces if piece.is_value and piece not in pairing.results}
    due_order, own_order = (_in_order(pieces, numbers, shared) for pieces in (due_pieces, own_pieces))
    return all(each in due_order for each in own_order)  # each is sought in what is left after the last


def _values(lines: Iterable[_Line]) -> set[object]:
    return {piece.value for line in lines for piece in line if piece.is_value}


def _in_order(pieces: _Line, numbers: Mapping[Piece, int], shared: Collection[object]) -> Iterator[object]:
    """The number of each result, and those words and other values that are `shared`, as the `2` of `Player 2` is."""
    for piece in pieces:
        if piece in numbers:
            yield "result", numbers[piece]
        else:
            yield from (each for each in ([piece.value] if piece.is_value else piece.words) if each in shared)


def _is_spelt_otherwise(pair: _Pair) -> bool:
    """Whether two numbers are alike only if a large error of `float`, or zeros in front, do not count."""
    one, other = pair
    if one.kind != "number" or other.kind != "number":
        return False
    if one.value != other.value:
        return is_rounding_of(one.text, other.text) and not is_rounding_of(one.text, other.text, is_sure=True)
    return one.text.isdigit() and other.text.isdigit() and abs(len(one.text) - len(other.text)) > 1


def _other_lines_in_doubt(pairing: Pairing, due: Iterable[_Line], own: Iterable[_Line]) -> Iterator[Phrase]:
    """Lines without results. Constant text needs no look, and neither does a line that both sides have."""
    model = pairing.model
    due_lines, own_lines = ({_key_of(line): line for line in lines} for lines in (due, own))
    own_words = {word for piece in pairing.printed.pieces for word in piece.words}
    own_values, own_shapes = _values([pairing.printed.pieces]), {words for words, _ in own_lines}
    unsaid = []
    for (words, values), line in due_lines.items():
        may_tell = len(model.cuts) < _ENOUGH_RUNS or pairing.due.lines[line[0].line] not in model.cutter.fixed
        is_said = set(words) <= own_words and set(values) <= own_values
        if not is_said and (may_tell or (values and words in own_shapes)):
            unsaid.append(line)
    further = [
        line
        for key, line in own_lines.items()
        if key not in due_lines and not all(piece.slot in pairing.harmless for piece in line)
    ]
    for one, other in zip_longest(unsaid, further):
        is_trace = one is None and any(piece.is_value and piece.slot not in pairing.harmless for piece in other)
        yield _phrase(pairing, [one] if one else [], [other] if other else [], (), is_trace)


def _key_of(line: _Line) -> tuple[tuple[str, ...], tuple[object, ...]]:
    return words_of(line), tuple(each.value for each in line if each.is_value)


def _phrase(
    pairing: Pairing, due: Sequence[_Line], own: Sequence[_Line], group: Sequence[_Pair], is_trace: bool = False
) -> Phrase:
    """Results are numbered in the model's order, and a list has one number."""
    firsts = [pair for pair in group if pair[0].is_value and not (pair[0].continues and pair[1].continues)]
    names = {piece: f"{{{at}}}" for at, pair in enumerate(firsts, 1) for piece in pair}
    names |= {pair[1]: f"{{about {at}}}" for at, pair in enumerate(firsts, 1) if _is_spelt_otherwise(pair)}
    (model, model_example), (student, student_example) = (
        _templates(lines, cut, names) for lines, cut in ((due, pairing.due), (own, pairing.printed))
    )
    is_guess = is_trace or not (due and own)
    is_guess = is_guess or any(one.kind == "phrase" and not {*one.words} & {*other.words} for one, other in group)
    line = own[0][0].line if own else None
    return Phrase(model, student, model_example, student_example, line=line, is_trace=is_trace, is_guess=is_guess)


def _templates(lines: Sequence[_Line], cut: Cut, names: Mapping[Piece, str]) -> tuple[str, str]:
    """The lines with a name in the place of each value, and as they were printed. Lines that are alike stand once."""
    found: dict[str, tuple[str, str]] = {}
    for line in lines:
        text = cut.lines[line[0].line]
        template = " ".join("".join(islice(_template_of(line, text, names), _MOST_PIECES)).split())
        found.setdefault(re.sub(r"\{\d+\}", "{}", template), (template, text[line[0].start :].strip()))
    kept = list(found.values())[:_MOST_LINES]
    template, example = (" / ".join(shorten(visible(each[at]), _WIDTH) for each in kept) for at in (0, 1))
    return template, example


def _template_of(line: _Line, text: str, names: Mapping[Piece, str]) -> Iterator[str]:
    position = line[0].start
    for piece in (each for each in line if each.is_value):
        if piece in names or not piece.continues:
            yield text[position : piece.start] + names.get(piece, "{_}")
        position = piece.end
    yield text[position : line[-1].end]


def is_plainly_wrong(pairing: Pairing, agreed: int) -> bool:
    """Whether a run whose results differ, after so many that agree, is worded as the model is."""
    due, own = (each[agreed].piece if agreed < len(each) else None for each in (pairing.expected, pairing.actual))
    is_alike = pairing.model.is_worded_alike(pairing.due.by_line, pairing.printed.by_line, pairing.harmless)
    return is_alike and not (
        _differs_only_in_spaces(pairing)
        or _has_all_and_more(pairing)
        or (own and _is_exchanged_in_a_list(pairing, own))
        or (due and _may_stand_in_a_prompt(pairing, due))
    )


def _differs_only_in_spaces(pairing: Pairing) -> bool:
    """A picture that has lost all its indents is wrong even so."""
    texts = {re.sub(r"[\s,]", "", "".join(cut.screen.transcript.printed)) for cut in (pairing.due, pairing.printed)}
    draws = any(each.kind == "row" or (each.opens_line and pairing.model.layout.indents) for each in pairing.due.pieces)
    edges = {piece.column + len(piece.text) for piece in pairing.printed.pieces if piece.opens_line}
    return len(texts) == 1 and not (draws and len(edges) <= 1)


def _has_all_and_more(pairing: Pairing) -> bool:
    """One value too many is only known for a fault in a list."""
    left = iter(each.fact for each in pairing.actual)
    has_values = any(each.is_value for each in pairing.due.pieces)
    return has_values and not pairing.model.has_lists and all(each.fact in left for each in pairing.expected)


def _is_exchanged_in_a_list(pairing: Pairing, own: Piece) -> bool:
    """The order of the two roots after one label may not matter."""
    line = pairing.printed.by_line.get(own.line, ())
    has_one_label = sum(bool(piece.words) for piece in line) == 1 < sum(piece.is_value for piece in line)
    has_its_values = _values([line]) in (_values([each]) for each in pairing.due.by_line.values())
    return has_one_label and not pairing.model.has_lists and has_its_values


def _may_stand_in_a_prompt(pairing: Pairing, due: Piece) -> bool:
    prompts = (each.text for each in pairing.printed.pieces if each.in_prompt and each.turn == due.turn)
    return due.kind in ("phrase", "data") and any(due.text.casefold() in each.casefold() for each in prompts)
