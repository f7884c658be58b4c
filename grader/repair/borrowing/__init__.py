"""Edits that take a statement, a condition, a value or the head of a loop from a program that works.

`pieces.py` cuts that *donor* up, and `places.py` finds the openings of the student's program. Each piece gets the
student's variables that are used most like its own. It is then offered at each opening, and is the less odd the more
alike the two places are. Such an edit could supply a task's whole logic, so each counts the words that it brings in.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from grader.files import Files
from grader.lang.library import HEADER_IN_STD, HEADER_OF
from grader.lang.outline import names_in, with_code
from grader.lang.statements import parse
from grader.lang.suffixes import is_unit
from grader.lang.tree import LOOPS, Scope, Statement, Unit, Variable
from grader.repair.borrowing.likeness import (
    Traits,
    can_stand_for,
    likeness,
    traits_of_code,
    traits_of_program,
    uses_in,
    words_in,
)
from grader.repair.borrowing.pieces import Piece, pieces_of
from grader.repair.borrowing.places import WORDS as WORDS
from grader.repair.borrowing.places import Opening, openings_in, setting_around
from grader.repair.edits import Edit
from grader.repair.slips.site import JUMPS

Donor = Sequence[Unit]

_MOST_EDITS_PER_DONOR = 350
_MOST_VARIABLES = 6
_RIVALS_FOR_A_VARIABLE = 3
_MOST_NAMINGS = 3
_LEAST_ODDNESS = 1.1
_FOR_OTHER_USES = 0.8
_FOR_ANOTHER_PLACE = 1
_FOR_WHAT_IT_HAS = 0.4
"""These three are added to the least, at the most."""


class _Naming(NamedTuple):
    text: str
    oddness: float


class _Offer(NamedTuple):
    oddness: float
    opening: Opening
    text: str


def as_donor(sources: Files) -> Donor:
    headers = [text for name, text in sources if not is_unit(name)]
    return [parse(name, text, headers) for name, text in with_code(sources)]


def likeness_of(one: Files, other: Files) -> float:
    """How far two programs go about their task in the same way, from 0 to 1."""
    return likeness(_traits_of(one), _traits_of(other))


@lru_cache(maxsize=512)
def _traits_of(sources: Files) -> Traits:
    return traits_of_program(as_donor(sources))


def borrowed_edits(
    units: Sequence[Unit], statements: Sequence[tuple[Unit, Statement]], donors: Sequence[Donor], most_words: int
) -> list[Edit]:
    """The likeliest edits at these statements, of which none brings in more than so many words."""
    openings = [opening for unit, statement in statements for opening in openings_in(unit, statement)]
    best: dict[tuple[Opening, tuple[str, ...]], _Offer] = {}
    for donor in donors:
        for offer in _Loan(units, donor, most_words).offers(openings):
            key = offer.opening, words_in(offer.text)
            if key not in best or offer.oddness < best[key].oddness:
                best[key] = offer
    edits = map(
        _edit_for, heapq.nsmallest(_MOST_EDITS_PER_DONOR * len(donors), best.values(), key=lambda offer: offer.oddness)
    )
    return [edit for edit in edits if edit.borrowed <= most_words]


def _edit_for(offer: _Offer) -> Edit:
    opening = offer.opening
    new_words = Counter(words_in(offer.text)) - Counter(words_in(opening.replaced))
    return Edit(
        opening.kind,
        opening.unit.file,
        opening.unit.line_at(opening.at),
        opening.changes(offer.text),
        opening.about,
        oddness=offer.oddness,
        borrowed=max(1, new_words.total()),
    )


class _Loan:
    """What one donor can give to one program."""

    def __init__(self, units: Sequence[Unit], donor: Donor, most_words: int) -> None:
        self._own_uses, self._donor_uses = uses_in(units), uses_in(donor)
        self._most_words = most_words
        self._own_code = " ".join(word for unit in units for word in words_in(unit.code))
        known = {name for unit in units for name in names_in(unit.source) & unit.members.keys()}
        known |= {name for name, header in HEADER_OF.items() if any(header in unit.code for unit in units)}
        if any("cout" in unit.code or "std" in names_in(unit.source) for unit in units):
            known |= {"std", "true", "false", "nullptr", "this", "new", "delete", "static_cast", "size_t", "bool"}
            known |= {name for name, header in HEADER_IN_STD.items() if _may_have(header, units)}
            known |= {name for unit in units for name in names_in(unit.source) & unit.classes.keys()}
        self._pieces = [piece for unit in donor for piece in pieces_of(unit) if piece.foreign_names <= known]
        self._namings: dict[tuple[Piece, int, Variable | None], list[_Naming]] = {}

    def offers(self, openings: Sequence[Opening]) -> Iterator[_Offer]:
        by_role = defaultdict(list)
        for opening in openings:
            by_role[opening.role].append(opening)
        for piece in self._pieces:
            setting, leaves_a_round = setting_around(piece.home), _leaves_a_round(piece)
            is_a_jump = piece.role == "statement" and piece.home.kind in JUMPS
            for opening in by_role[piece.role]:
                if (opening.in_a_loop or not leaves_a_round) and not (is_a_jump and opening.is_amid_others):
                    yield from self._offers_at(opening, piece, likeness(setting, opening.setting))

    def _offers_at(self, opening: Opening, piece: Piece, fit_of_place: float) -> Iterator[_Offer]:
        key = piece, id(opening.scope), opening.counter
        if key not in self._namings:
            self._namings[key] = self._named(piece, opening.scope, opening.counter)
        old = words_in(opening.replaced)
        for text, oddness in self._namings[key]:
            new = words_in(text)
            if new == old or len(new) - len(old) > self._most_words:
                continue
            fit = fit_of_place
            if old:
                fit = (fit + 2 * likeness(traits_of_code(text), traits_of_code(opening.replaced))) / 3
            yield _Offer(_LEAST_ODDNESS + opening.oddness + oddness + _FOR_ANOTHER_PLACE * (1 - fit), opening, text)

    def _named(self, piece: Piece, scope: Scope, counter: Variable | None) -> list[_Naming]:
        """The piece with variables of this scope, in the likeliest ways. The first of a loop's head is its counter."""
        holes = piece.variables
        if len(holes) > _MOST_VARIABLES:
            return []
        rivals = [self._rivals_for(hole, scope) for hole in holes]
        if counter:
            rivals[0] = [(1, counter)]
        ways = (way for way in product(*rivals) if len({own for _, own in way}) == len(way))
        namings = []
        for way in heapq.nlargest(_MOST_NAMINGS, ways, key=lambda way: sum(fit for fit, _ in way)):
            text = piece.text({hole: own.name.text for hole, (_, own) in zip(holes, way, strict=True)})
            has_it = " ".join(words_in(text)) in self._own_code
            fit = fmean(fit for fit, _ in way) if way else 1
            namings.append(_Naming(text, _FOR_OTHER_USES * (1 - fit) + _FOR_WHAT_IT_HAS * has_it))
        return namings

    def _rivals_for(self, hole: Variable, scope: Scope) -> list[tuple[float, Variable]]:
        uses = self._donor_uses[hole]
        able = (each for each in scope.values() if can_stand_for(each, hole))
        fits = ((likeness(uses, self._own_uses.get(each, set())), each) for each in able)
        return heapq.nlargest(_RIVALS_FOR_A_VARIABLE, fits, key=lambda pair: pair[0])


def _may_have(header: str, units: Sequence[Unit]) -> bool:
    is_implied = header in ("iostream", "string", "utility")
    return is_implied or any(f"<{header}>" in unit.code or "<bits/" in unit.code for unit in units)


def _leaves_a_round(piece: Piece) -> bool:
    is_a_loop = piece.role != "statement" or piece.home.kind in LOOPS
    return not is_a_loop and any(each.kind in ("break", "continue") for each in piece.home.walk())
