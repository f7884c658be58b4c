"""A coarser reading, which asks only whether output that was found wrong could be right in a way that was not learned.

It knows no slots, and so errs in other ways than the learning does. It never changes a verdict: it asks for a person.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from grader.judge.facts import agreement
from grader.judge.results.model import Model, prints_running_text
from grader.judge.results.pieces import Piece, Slot
from grader.judge.results.reading import Styles, is_same_number
from grader.judge.results.slots import Cut, value_in
from grader.judge.results.vocabulary import TOKEN
from grader.judge.wordings import plain

_WORD_OR_SYMBOL = re.compile(r"[^\W\d]+|[<=>]")


def may_be_misread(model: Model, models: Sequence[Cut], cuts: Sequence[Cut]) -> bool:
    """`models` are the model's screens for the student's `cuts`."""
    if _draws(model):
        return False
    has_every_value = all(_has_every_value(model, due, cut) for due, cut in zip(models, cuts, strict=True))
    return has_every_value and _tells_the_same_apart(model, models, cuts)


def differs_only_in_spaces(model: Model, models: Sequence[Cut], cuts: Sequence[Cut]) -> bool:
    """As `3a 1b` does from `3a1b`. In a picture or a running text, spaces are known to be results."""
    if _draws(model) or model.layout.indents or prints_running_text(model):
        return False
    pairs = zip(models, cuts, strict=True)
    return all(_without_spaces(due) == _without_spaces(cut) for due, cut in pairs)


def _draws(model: Model) -> bool:
    return any(slot[0] == "row" for slot in model.says)


def _without_spaces(cut: Cut) -> str:
    return "".join(cut.screen.transcript.printed).replace(" ", "")


def has_a_stray_result(styles: Styles, of_results: Collection[Slot], due: Cut, cut: Cut, tolerance: float) -> bool:
    """Whether a run first goes wrong at a number that has no other reason to be there, in a slot of results."""
    expected, actual = styles.results(due.pieces, cut.pieces)
    at = agreement([fact for fact, _ in expected], [fact for fact, _ in actual], tolerance)
    if at == len(actual):
        return False
    fact, piece = actual[at]
    if fact.kind != "number" or piece.slot not in of_results or value_in(piece) in cut.given:
        return False
    if at == len(expected):
        return True
    _, first = expected[at]
    is_due_beside = any(
        each == fact and other.line == first.line and other.slot != first.slot for each, other in expected[at:]
    )
    is_part_of_a_word = first.kind == "data" and piece.text in first.text
    return not (is_due_beside or is_part_of_a_word)


def is_worded_alike(model: Model, cuts: Sequence[Cut]) -> bool:
    """Whether a program uses no phrase that the model lacks. Its output is then read just as the model's is."""
    known, own = _statements(model.cuts), _statements(cuts)
    return own <= known and (bool(own) or not known)


def _statements(cuts: Sequence[Cut]) -> set[str]:
    return {piece.text for cut in cuts for piece in cut.pieces if piece.kind == "phrase" and not piece.in_prompt}


def _has_every_value(model: Model, due: Cut, cut: Cut) -> bool:
    """Whether the model's results stand among the program's numbers and words, in order and in their turns."""
    printed = _tokens(cut)
    without_spaces = _without_spaces(cut)
    values = [piece for piece in due.pieces if piece.kind in ("number", "data") and piece.slot not in model.idle]
    tokens = {token.text.casefold() for token in _tokens(cut)}
    is_split = {each.text for each in values if each.text.casefold() not in tokens and each.text in without_spaces}
    values = [each for each in values if each.kind == "number" or each.text not in is_split]
    for _, line in groupby(values, key=lambda piece: piece.line):
        on_line = list(line)
        is_a_list = any(piece.continues for piece in on_line)
        # The parts of one statement may come in another order, as in `2 x $5` and `$5 notes: 2`.
        for wanted in [[each] for each in on_line] if is_a_list else [on_line]:
            while wanted:
                token = next(printed, None)
                if token is None:
                    return False
                wanted = _without_match(model, wanted, token)
    return True


def _without_match(model: Model, wanted: list[Piece], token: Piece) -> list[Piece]:
    at = next((at for at, each in enumerate(wanted) if _is_same(model, each, token)), len(wanted))
    return wanted[:at] + wanted[at + 1 :]


def _tokens(cut: Cut) -> Iterator[Piece]:
    for turn, printed in enumerate(cut.screen.transcript.printed):
        for token in TOKEN.finditer(plain(printed)):
            yield Piece("number" if token["number"] else "data", token[0], turn=turn)


def _is_same(model: Model, due: Piece, printed: Piece) -> bool:
    if (due.turn, due.kind) != (printed.turn, printed.kind):
        return False
    if due.kind == "data" and model.layout.capitals:
        return due.text == printed.text
    return value_in(due) == value_in(printed) or is_same_number(due, printed)


def _tells_the_same_apart(model: Model, models: Sequence[Cut], cuts: Sequence[Cut]) -> bool:
    """Whether the program's words differ between any two turns in which the model's results in words do."""
    due_by_words: dict[frozenset[str], frozenset[str]] = {}
    for due, cut in zip(models, cuts, strict=True):
        for turn, printed in enumerate(cut.screen.transcript.printed):
            phrases = (piece for piece in due.pieces if piece.turn == turn and not piece.in_prompt)
            results = frozenset(model.says[piece.slot] for piece in phrases if piece.slot in model.says)
            words = frozenset(_WORD_OR_SYMBOL.findall(printed.casefold())) - cut.screen.due - cut.screen.given_words
            if due_by_words.setdefault(words, results) != results:
                return False
    return True
