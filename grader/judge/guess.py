"""The judge's guess at output that cannot be read as the model's results in order. A person is always asked about it.

Such output is taken for right if, in each turn, three things hold. It has all the model's values, and those of a list
in their order. Where it uses the model's wording, it says what the model does. And its own words tell the model's
results in words apart: it never says the same for two of them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.judge.cutting import BARE, VALUES, Cut, Piece, Slot
from grader.judge.facts import agreement
from grader.judge.model import NEGATIONS, Lines, Model, exchanged, label_of, words_of
from grader.judge.sides import Result, Sides, is_only_rounded
from grader.judge.slots import all_of, fillings
from grader.judge.translation import meant_by

_FEW = 4
"""A slot with no more different values may hold names, as that of `Player 2 wins` does. Words can stand for those."""

Pair = tuple[Result, Result]
_Said = frozenset[object]


@dataclass(frozen=True)
class _Turn:
    """What one side printed between two typed lines."""

    lines: Lines
    results: Sequence[Result]

    @cached_property
    def values(self) -> list[Result]:
        return [each for each in self.results if each.piece.is_value]

    @cached_property
    def words(self) -> set[str]:
        return {word for line in self.lines.values() for word in words_of(line)}

    def wording_of(self, piece: Piece) -> tuple[str, ...]:
        return words_of(self.lines.get(piece.line, ()))


@dataclass(frozen=True)
class Guess:
    model: Model
    sides: Sides
    harmless: frozenset[Slot]
    runs: Sequence[tuple[Cut, Cut]]
    """Those that it learns from: the model's screen, and the student's."""

    def pairs(self, due: Cut, printed: Cut) -> list[Pair] | None:
        """The model's values, each with the student's. None if the run is not guessed to be right."""
        if due.screen.transcript.typed != printed.screen.transcript.typed or not self.understands(due, printed):
            return None
        pairs = []
        for one, other in self._turns(due, printed):
            partners = self._partners(one, other)
            lacks_value = any(each not in partners and each.piece.slot not in self._names for each in one.values)
            if lacks_value or self._has_false_value(one, other, partners) or self._contradicts(one, other):
                return None
            pairs += [(each, partners[each]) for each in one.values if each in partners]
        return None if exchanged((one.piece, other.piece) for one, other in pairs) else pairs

    def understands(self, due: Cut, printed: Cut) -> bool:
        """Whether the student's words in this run mean what they mostly do."""
        for one, other in self._turns(due, printed):
            meaning = _left_to_say(one, self._partners(one, other))
            if self._meanings.get(self._said(other), meaning) != meaning:
                return False
            if meaning in self._said_as_the_model and one.words.isdisjoint(other.words):
                return False
            if meaning and not any(self._is_own_wording(line, due) for line in other.lines.values()):
                return False
        return True

    @cached_property
    def _said_as_the_model(self) -> set[_Said]:
        """The results in words that the student somewhere gives as the model does. Other words say other things."""
        turns = (turn for run in self.runs for turn in self._turns(*run))
        alike = ((one, other) for one, other in turns if one.words == other.words)
        return {_left_to_say(one, self._partners(one, other)) for one, other in alike} - {frozenset()}

    def _is_own_wording(self, line: Sequence[Piece], due: Cut) -> bool:
        """Words that come only once may have been made from a text that was given."""
        return bool(words_of(line)) and (self._own_wordings[words_of(line)] > 1 or not due.screen.is_given_text)

    @cached_property
    def _meanings(self) -> dict[_Said, _Said]:
        """For what the student says in a turn, what the model mostly says then."""
        meanings: defaultdict[_Said, Counter[_Said]] = defaultdict(Counter)
        for one, other in (turn for run in self.runs for turn in self._turns(*run)):
            meanings[self._said(other)][_left_to_say(one, self._partners(one, other))] += 1
        return {said: each.most_common(1)[0][0] for said, each in meanings.items()}

    @cached_property
    def _names(self) -> frozenset[Slot]:
        """The slots of either side that hold few different values."""
        slots = (each for side in zip(*self.runs, strict=True) for each in fillings(side, *VALUES).items())
        values = ((slot, [each.value for each in all_of(filling)]) for slot, filling in slots)
        return frozenset(slot for slot, each in values if 1 < len(set(each)) <= min(_FEW, len(each) / 2))

    @cached_property
    def _own_wordings(self) -> Counter[tuple[str, ...]]:
        return Counter(words_of(line) for _, cut in self.runs for line in cut.by_line.values())

    def _turns(self, due: Cut, printed: Cut) -> Iterator[tuple[_Turn, _Turn]]:
        one, other = self.sides.model.results(due), self.sides.student.results(printed)
        return zip(_turns_of(due, one), _turns_of(printed, other), strict=False)

    def _said(self, own: _Turn) -> _Said:
        pieces = (piece for line in own.lines.values() for piece in line)
        return frozenset((each.slot, each.text) for each in pieces if not each.is_value or each.slot in self._names)

    def _partners(self, due: _Turn, own: _Turn) -> dict[Result, Result]:
        """A value is first sought under its own label, and among those that are not yet taken."""
        lists = defaultdict(list)
        for each in due.values:
            place = sum(other.start < each.piece.start for other in due.lines.get(each.piece.line, ()))
            column = place if each.piece.slot in self.model.tables else None
            lists[due.wording_of(each.piece), each.piece.slot, column].append(each)
        partners: dict[Result, Result] = {}
        for values in lists.values():
            slot, taken = values[0].piece.slot, set(partners.values())
            is_echo = slot in self.model.echoes
            pool = [each for each in own.values if is_echo or each.piece.slot not in self.harmless]
            free = [each for each in pool if each not in taken]
            labelled = [each for each in free if label_of(each.piece.slot) & label_of(slot)]
            found = [self._in_order(values, each) for each in (labelled, free, pool, own.values)]
            partners.update(max(found, key=lambda each: len(each)))
        return partners

    def _in_order(self, values: Sequence[Result], pool: Sequence[Result]) -> dict[Result, Result]:
        left = iter(pool)
        found = ((each, next((own for own in left if self._is_alike(each, own)), None)) for each in values)
        return {each: own for each, own in found if own}

    def _is_alike(self, due: Result, own: Result) -> bool:
        return bool(agreement([due.fact], [own.fact], self.sides.tolerance)) or is_only_rounded(due, own)

    def _has_false_value(self, due: _Turn, own: _Turn, partners: Mapping[Result, Result]) -> bool:
        """One that stands for none of the model's: in a list, or while a result is missing, an echo or found twice."""
        due_values = {each.value for line in due.lines.values() for each in line if each.is_value}
        taken = [other.piece for one, other in partners.items() if one.piece.slot not in self.model.echoes]
        is_borrowed = len(set(taken)) < len(taken) or any(each.slot in self.harmless for each in taken)
        is_borrowed = is_borrowed or len(partners) < len(due.values)
        further = {each.piece for each in own.values} - {each.piece for each in partners.values()}
        return any(
            is_borrowed
            or (self.model.has_lists and (each.continues or each.slot == BARE) and each.value not in due_values)
            for each in further
            if each.slot not in self.harmless
        )

    def _contradicts(self, due: _Turn, own: _Turn) -> bool:
        """Whether the model's own words are used for something else."""
        if self.model.is_worded_alike(due.lines, own.lines, self.harmless):
            return not self._are_its_lines(due, own)
        names = [slot[1] for slot in self.model.says - self.model.labels]
        ends = (line[-1] for line in _affirming(own.lines) if line[-1].slot not in self.harmless - self.model.says)
        stated = filter(None, (meant_by(each.text, names) for each in ends if each.kind == "phrase"))
        due_words = {word for line in _affirming(due.lines) for word in words_of(line)}
        return not all(due_words.issuperset(each.split()) for each in stated)

    def _are_its_lines(self, due: _Turn, own: _Turn) -> bool:
        """A line in the model's wording may change its place if it comes once. One that is never said is silence."""
        skipped = (self.harmless - (self.model.says - self.model.labels)) | self.model.echoes
        skipped -= {BARE}
        due_lines, own_lines = (
            [
                (words, values)
                for words, values in _telling_lines(turn, skipped)
                if values or words in self._own_wordings
            ]
            for turn in (due, own)
        )
        counts = Counter(words for words, _ in due_lines)
        for lines in (due_lines, own_lines):
            lines.sort(key=lambda line: line[0] if counts[line[0]] == 1 else ())
        return len(due_lines) == len(own_lines) and all(
            words == own_words and len(values) == len(own_values) == len(self._in_order(values, own_values))
            for (words, values), (own_words, own_values) in zip(due_lines, own_lines, strict=True)
        )


def _affirming(lines: Lines) -> Iterator[Sequence[Piece]]:
    return (line for line in lines.values() if NEGATIONS.isdisjoint(words_of(line)))


def _telling_lines(turn: _Turn, skipped: frozenset[Slot]) -> Iterator[tuple[tuple[str, ...], list[Result]]]:
    """The wording and the values of each line that has a result."""
    by_line: Mapping[int, list[Result]] = defaultdict(list)
    for each in turn.results:
        if each.piece.slot not in skipped:
            by_line[each.piece.line].append(each)
    return ((turn.wording_of(on[0].piece), [each for each in on if each.piece.is_value]) for on in by_line.values())


def _left_to_say(due: _Turn, partners: Mapping[Result, Result]) -> _Said:
    return frozenset(each.fact for each in due.results if each not in partners)


def _turns_of(cut: Cut, results: Sequence[Result]) -> Iterator[_Turn]:
    for turn in range(len(cut.screen.transcript.printed)):
        lines = {at: line for at, line in cut.by_line.items() if line[0].turn == turn}
        yield _Turn(lines, [each for each in results if each.piece.turn == turn and each.piece.kind != "typed"])
