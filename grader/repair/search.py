"""Looks for the fewest and likeliest edits with which a program passes every input.

Each round adds one edit to the attempts that have come closest so far. Every edit is first tried on a few inputs that
fail, the better ones on some more short ones, and only the best on all. A quick sieve goes before the rounds, for the
many programs that one edit mends. Everything is bounded by counts of steps and of comparisons, never by the time, so
the result is the same on every machine.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from grader.checks.subject import Subject
from grader.repair.attempts import Attempt, distinct, most_promising, one_for_each_line, preference
from grader.repair.candidates import Candidate, candidates_in
from grader.repair.closeness import PASSED, Gauge
from grader.repair.edits import PITFALL, Edit
from grader.repair.schema import Schema
from grader.repair.screening import Behaviour, Query, Screening, open_screening
from grader.repair.task import Task, gauges_for, input_for, steering_inputs
from grader.repair.tracing import LineTrace, expected_size
from grader.spec.values import Case

_MOST_STEPS = 90_000_000
_MOST_STEPS_OF_THE_SIEVE = _MOST_STEPS // 2
_MOST_MEASURED = 12_000
_MOST_JUDGED = 10
_MOST_MISSED = 3
_FIRST_INPUTS = (3, 2, 1)
"""For each round, how many failing inputs every edit is tried on."""
_FURTHER_INPUTS = 6
_KEPT = ((120, 24), (30, 10))
"""After each of the first two trials: how many attempts that may pass are kept, and how many that only come closer."""
_BEAM = 5
_SURE_IN_THE_BEAM = 4
"""A sure fault is worth mending even if that alone brings the output no closer."""
_FINALISTS = 8
_ODDNESS_PER_FAILURE = 2
_TELLING_ODDNESS_PER_FAILURE = 1.3
_FAILED_SHARE_OF_RESERVES = 0.15
"""Some may break a promise of the handout, or meet another fault that no case shows."""
_MOST_PARTIAL = 6
_MENDED_PER_EDIT = 3
_MENDED_SHARE = 0.5
"""These three are for a repair that some varied inputs do not bear out."""
_MOST_ODDNESS_OF_PROGRESS = 1.6
"""An odder edit that mends only a part is more often beside the fault than on it."""
_REMOVALS = ("needless-test", "extra-statement")


@dataclass(frozen=True)
class Lead:
    """Edits with which every input passed while screened. They have yet to be borne out by a real build."""

    edits: tuple[Edit, ...]
    trace: Callable[[], LineTrace]
    """Traces the program with these edits, as long as the search is open."""
    mends: Literal["all", "the cases", "some"]
    is_telling: bool = False
    """Whether so much bears the edits out that their kinds can be taken for the causes."""


def likely_repairs(subject: Subject, task: Task) -> Generator[Lead, None, None]:
    """The best comes first."""
    schema = Schema(task.trace.units)
    candidates = candidates_in(schema, task)
    with open_screening(subject, schema) as screening:
        usable = [
            each
            for each in candidates
            if not any((pick.slot.number, pick.choice) in screening.left_out for pick in each.picks)
        ]
        yield from _Search(screening, usable, task, gauges_for(task)).repairs()


class _Search:
    def __init__(
        self, screening: Screening, candidates: Sequence[Candidate], task: Task, gauges: Sequence[Gauge]
    ) -> None:
        self._screening = screening
        self._candidates = candidates
        self._task = task
        self._cases = task.cases
        self._tested = range(len(task.trace.answers))
        """The inputs that must all pass."""
        self._steering = steering_inputs(task)
        self._inputs = [input_for(case, task) for case in self._cases]
        self._gauges = gauges
        self._passing: dict[int, Behaviour] = {}
        self._failing: dict[int, Behaviour] = {}
        """These two are what the program does as it is."""
        self._steps_left = _MOST_STEPS
        self._judged = 0
        self._settled: set[tuple[int, ...]] = set()
        """The finalists that have been given as leads, or turned down."""
        screening.know([each.picks for each in candidates])

    def repairs(self) -> Iterator[Lead]:
        beam = self._as_it_is()
        yield from self._leads_among(self._sieved(beam[0]) if beam else [])
        tried = list(filter(self._spoils_nothing, self._with_sure_edits(beam[:1])))
        for first_inputs in _FIRST_INPUTS[: self._task.most_edits]:
            attempts = self._extended(beam, first_inputs)
            finalists = self._finalists(attempts)
            yield from self._leads_among(finalists)
            tried += filter(self._spoils_nothing, attempts)
            beam = self._best_of(attempts, beam)
            if finalists:
                beam = self._steered_past(finalists[0], beam)
        tried = sorted((each for each in tried if self._is_progress(each)), key=self._progress)
        self._steps_left = max(self._steps_left, _MOST_STEPS_OF_THE_SIEVE)
        for attempt in self._on_every_input(list(filter(self._may_pass_the_cases, tried))[:_MOST_PARTIAL]):
            if self._passes_in_part(attempt):
                yield replace(self._lead(attempt), mends="the cases", is_telling=False)
        for attempt in (each for each in tried[:1] if each.oddness <= _MOST_ODDNESS_OF_PROGRESS):
            yield Lead(self._edits_of(attempt), partial(self._trace_with, attempt.edits), "some")

    def _sieved(self, unedited: Attempt) -> list[Attempt]:
        """The finalists of the first round, found sooner by dropping each edit at the first input that it fails.

        Most programs need no more. The sieve has steps of its own, so it takes none from the rounds.
        """
        steps_left, self._steps_left = self._steps_left, _MOST_STEPS_OF_THE_SIEVE
        order = self._inputs_in_order(unedited, _FIRST_INPUTS[0])
        first = order[: _FIRST_INPUTS[0]]
        shortest = min(first, key=lambda at: self._inputs[at].most_steps)
        attempts = [each for each in self._first_tried(unedited, [shortest]) if each.may_pass]
        attempts = self._tried(attempts, [at for at in first if at != shortest])
        for inputs, (hopeful, _) in zip(_further_trials(order, _FIRST_INPUTS[0]), _KEPT, strict=True):
            attempts = self._tried(most_promising(attempts, hopeful, 0), inputs)
        finalists = self._finalists(distinct(attempts))
        self._steps_left = steps_left
        return finalists

    def _leads_among(self, finalists: Sequence[Attempt]) -> Iterator[Lead]:
        for attempt in finalists:
            if attempt.edits not in self._settled:
                self._settled.add(attempt.edits)
                if self._passes(attempt):
                    yield self._lead(attempt)

    def _edits_of(self, attempt: Attempt) -> tuple[Edit, ...]:
        return tuple(self._candidates[each].edit for each in attempt.edits)

    def _mended_by(self, attempt: Attempt) -> int:
        before = {at: self._gauges[at].of(self._failing[at]) for at in attempt.closeness if at in self._failing}
        return sum(
            attempt.closeness[at].may_pass and attempt.closeness[at].value > each.value for at, each in before.items()
        )

    def _is_progress(self, attempt: Attempt) -> bool:
        """Whether it mends too many inputs for that to be chance, or undoes a pitfall and then comes closer."""
        is_sure = len(attempt.edits) == 1 and self._edits_of(attempt)[0].oddness <= PITFALL and attempt.gain > 0
        failing = sum(at in self._failing for at in attempt.closeness)
        return is_sure or self._mended_by(attempt) >= max(
            _MENDED_PER_EDIT * len(attempt.edits), _MENDED_SHARE * failing
        )

    def _progress(self, attempt: Attempt) -> float:
        """For sorting, with the best first."""
        return _MENDED_PER_EDIT * attempt.oddness - self._mended_by(attempt)

    def _may_pass_the_cases(self, attempt: Attempt) -> bool:
        return all(each.may_pass for at, each in attempt.closeness.items() if self._cases[at] not in self._task.samples)

    def _passes_in_part(self, attempt: Attempt) -> bool:
        """Whether it passes the cases, mends several inputs for each edit, and spoils none.

        The varied inputs that it fails may break a promise of the handout, such as that a grid holds only 0 and 1.
        """
        failed = self._failed_by(attempt)
        if any(case not in (*self._task.samples, *self._task.reserves) for case in failed):
            return False
        mended = [case for case in self._task.failed if case not in failed]
        share = 0 if all(each.oddness <= PITFALL for each in self._edits_of(attempt)) else _MENDED_SHARE
        if len(mended) < max(_MENDED_PER_EDIT * len(attempt.edits), share * len(self._task.failed)):
            return False
        return not self._makes_worse(attempt, [self._cases.index(case) for case in failed])

    def _steered_past(self, finalist: Attempt, beam: Sequence[Attempt]) -> list[Attempt]:
        """A further fault may only show on inputs that have not steered so far. From now on some of them do."""
        missed = [at for at in self._tested if at not in self._steering and not finalist.closeness[at].may_pass]
        missed = sorted(missed, key=lambda at: expected_size(self._cases[at]))[:_MOST_MISSED]
        self._steering += missed
        return [each for attempt in beam for each in self._tried([attempt], missed)]

    def _lead(self, attempt: Attempt) -> Lead:
        numbers = self._needed_by_cases(attempt, self._without_mimics(attempt))
        edits = tuple(self._candidates[each].edit for each in numbers)
        return Lead(
            edits,
            partial(self._trace_with, numbers),
            mends="all" if len(edits) == len(attempt.edits) else "the cases",
            is_telling=self._is_telling(numbers, attempt),
        )

    def _is_telling(self, numbers: Sequence[int], attempt: Attempt) -> bool:
        """A condition has only two values, so a wrong one fits many inputs. It must be right on every reserve too."""
        candidates = [self._candidates[each] for each in numbers]
        is_in_a_test = any(pick.slot.form == "condition" for each in candidates for pick in each.picks)
        oddness = sum(each.edit.oddness for each in candidates)
        is_broken = is_in_a_test and oddness >= 1 and not attempt.may_pass
        return not is_broken and oddness <= _TELLING_ODDNESS_PER_FAILURE * len(self._task.failed)

    def _trace_with(self, edits: Sequence[int]) -> LineTrace:
        queries = [Query(at, edits) for at in self._tested]
        answers = self._screening.ask(self._inputs, queries, _MOST_STEPS, with_notes=True)
        return replace(self._task.trace, answers=dict(zip(self._cases, answers, strict=False)))

    def _without_mimics(self, attempt: Attempt) -> list[int]:
        """An edit may only put a test out of action, as `x == 13` does for `x == 12`. Then the test is taken away."""
        edits = list(attempt.edits)
        for place, number in enumerate(attempt.edits):
            others = edits[:place] + edits[place + 1 :]
            removals = self._removals_for(self._candidates[number].edit, others)
            queries = [Query(at, others, removals) for at in attempt.behaviours]
            answers = self._screening.ask(self._inputs, queries, _MOST_STEPS) if removals else []
            for removal in reversed(removals):
                if [each.changed.get(removal, each.behaviour) for each in answers] == [*attempt.behaviours.values()]:
                    edits[place] = removal
        return edits

    def _removals_for(self, edit: Edit, beside: Sequence[int]) -> list[int]:
        if edit.oddness <= PITFALL or edit.kind in (*_REMOVALS, "bound", "digit-or-number"):
            return []
        return [
            number
            for number, candidate in enumerate(self._candidates)
            if candidate.edit.kind in _REMOVALS
            and candidate.edit.place == edit.place
            and not any(candidate.clashes_with(self._candidates[each]) for each in beside)
        ]

    def _needed_by_cases(self, attempt: Attempt, whole: Sequence[int]) -> list[int]:
        """Without the edits that only samples need. Those may break a promise of the handout, and cost no mark."""
        stated = [at for at in self._tested if self._cases[at] not in self._task.samples]
        edits = list(whole)
        for spare in whole if len(edits) > 1 else ():
            others = [each for each in edits if each != spare]
            answers = self._screening.ask(self._inputs, [Query(at, others) for at in stated], _MOST_STEPS)
            if [answer.behaviour for answer in answers] == [attempt.behaviours[at] for at in stated]:
                edits = others
        return edits

    def _finalists(self, attempts: Sequence[Attempt]) -> list[Attempt]:
        """Those that may pass and spoil nothing, the best first. Each is now tried on every input."""
        hopeful = [each for each in attempts if each.may_pass and self._is_borne_out_enough(each)]
        hopeful = [each for each in hopeful if self._spoils_nothing(each)]
        return self._on_every_input(sorted(hopeful, key=preference)[:_FINALISTS])

    def _on_every_input(self, attempts: Sequence[Attempt]) -> list[Attempt]:
        others = [at for at in range(len(self._cases)) if any(at not in each.closeness for each in attempts)]
        by_base: dict[tuple[int, ...], list[Attempt]] = {}
        for attempt in attempts:
            by_base.setdefault(attempt.edits[:-1], []).append(attempt.copy())
        return sorted((each for group in by_base.values() for each in self._tried(group, others)), key=preference)

    def _spoils_nothing(self, attempt: Attempt) -> bool:
        """Whether what passed is printed as well as before, and a layout that was just right is so in the rest too."""
        before = {at: self._gauges[at].of(behaviour) for at, behaviour in self._passing.items() if at in self._steering}
        if PASSED in before.values() and any(each.differs_in_layout for each in attempt.closeness.values()):
            return False
        return all(self._gauges[at].of(attempt.behaviours[at]).value >= each.value for at, each in before.items())

    def _is_borne_out_enough(self, attempt: Attempt) -> bool:
        """Among thousands of edits some will mend one failure by chance. So odd ones must mend several."""
        oddness = sum(self._candidates[each].edit.oddness for each in attempt.edits)
        return oddness <= _ODDNESS_PER_FAILURE * len(self._task.failed)

    def _as_it_is(self) -> list[Attempt]:
        unedited = Attempt((), 0)
        answers = self._ask([Query(at) for at in self._tested])
        for at, (behaviour, _) in enumerate(answers):
            (self._failing if self._cases[at] in self._task.failed else self._passing)[at] = behaviour
            if at in self._steering:
                self._note(unedited, at, behaviour)
        return [unedited] if len(answers) == len(self._tested) else []

    def _extended(self, beam: Sequence[Attempt], first_inputs: int) -> list[Attempt]:
        """The promising attempts with one edit more than these, each tried on all the inputs that steer."""
        attempts: list[Attempt] = []
        seen: set[frozenset[int]] = set()
        for base in beam:
            order = self._inputs_in_order(base, first_inputs)
            more = self._first_tried(base, order[:first_inputs])
            more = [each for each in more if frozenset(each.edits) not in seen]
            seen.update(frozenset(each.edits) for each in more)
            for inputs, (hopeful, closer) in zip(_further_trials(order, first_inputs), _KEPT, strict=True):
                share = 1 if len(beam) == 1 else 3
                more = self._tried(most_promising(more, hopeful // share, closer // share), inputs)
            attempts += more
        return distinct(attempts)

    def _inputs_in_order(self, base: Attempt, first_inputs: int) -> list[int]:
        """First a few that fail, short but not alike; then those that pass and fail by turns."""
        by_size = sorted(base.closeness, key=lambda at: self._inputs[at].most_steps)
        failing = [at for at in by_size if not base.closeness[at].may_pass]
        failing = failing or [at for at in by_size if base.closeness[at].value < 1] or by_size
        shorter = failing[: max(first_inputs, len(failing) * 2 // 3)]
        first = shorter[:: -max(1, len(shorter) // first_inputs)][:first_inputs]
        passing = [at for at in reversed(by_size) if at not in failing]
        others = [at for at in failing if at not in first]
        turns = {at: place for each in (passing, others) for place, at in enumerate(each)}
        return [*first, *sorted(turns, key=turns.__getitem__)]

    def _first_tried(self, base: Attempt, inputs: Sequence[int]) -> list[Attempt]:
        """Tries every edit that can join these. Those that change nothing are dropped."""
        if sum(gauge.measured for gauge in self._gauges) > _MOST_MEASURED:
            return []
        answers = self._ask([Query(at, base.edits, range(len(self._candidates))) for at in inputs])
        if len(answers) < len(inputs):
            return []
        taken = [self._candidates[each] for each in base.edits]
        left_to_borrow = self._task.most_borrowed - sum(each.edit.borrowed for each in taken)
        attempts = []
        for number in sorted({number for _, changed in answers for number in changed}):
            candidate = self._candidates[number]
            if candidate.edit.borrowed <= left_to_borrow and not any(map(candidate.clashes_with, taken)):
                attempts.append(base.with_edit(number, candidate))
                for at, (behaviour, changed) in zip(inputs, answers, strict=True):
                    self._note(attempts[-1], at, changed.get(number, behaviour))
        return attempts

    def _tried(self, attempts: Sequence[Attempt], inputs: Sequence[int]) -> list[Attempt]:
        """Tries attempts that differ only in their last edit on more inputs. None is left if the steps run out."""
        if not attempts or not inputs:
            return list(attempts)
        last_edits = [attempt.edits[-1] for attempt in attempts]
        answers = self._ask([Query(at, attempts[0].edits[:-1], last_edits) for at in inputs])
        if len(answers) < len(inputs) or self._steps_left <= 0:
            return []
        for at, (behaviour, changed) in zip(inputs, answers, strict=True):
            for attempt in attempts:
                self._note(attempt, at, changed.get(attempt.edits[-1], behaviour))
        return list(attempts)

    def _ask(self, queries: Sequence[Query]) -> list[tuple[Behaviour, dict[int, Behaviour]]]:
        answers = self._screening.ask(self._inputs, queries, self._steps_left) if self._steps_left > 0 else []
        self._steps_left -= sum(answer.steps for answer in answers)
        return [(answer.behaviour, answer.changed) for answer in answers]

    def _note(self, attempt: Attempt, at: int, behaviour: Behaviour) -> None:
        attempt.behaviours[at] = behaviour
        attempt.closeness[at] = PASSED if self._passing.get(at) is behaviour else self._gauges[at].of(behaviour)
        if self._failing.get(at) is behaviour and self._cases[at] in self._task.surely_failed:
            attempt.closeness[at] = replace(attempt.closeness[at], may_pass=False)

    def _passes(self, attempt: Attempt) -> bool:
        """Whether it passes every input, and nearly all the reserves, of which it spoils none."""
        most_failed = _FAILED_SHARE_OF_RESERVES * len(self._task.reserves)
        if sum(not each.may_pass for each in attempt.closeness.values()) > most_failed:
            return False
        self._judged += attempt.needs_the_judge
        if attempt.needs_the_judge and self._judged > _MOST_JUDGED:
            return False
        failed = self._failed_by(attempt)
        if len(failed) > most_failed or any(case not in self._task.reserves for case in failed):
            return False
        return not self._makes_worse(attempt, [self._cases.index(case) for case in failed])

    def _failed_by(self, attempt: Attempt) -> list[Case]:
        """The judge is only asked where a run is neither just as expected nor plainly wrong."""
        failed = [case for at, case in enumerate(self._cases) if not attempt.closeness[at].may_pass]
        if not attempt.needs_the_judge:
            return failed
        judged = [at for at in range(len(self._cases)) if at in self._steering or at not in self._tested]
        runs = {self._cases[at]: self._gauges[at].recording_of(attempt.behaviours[at]) for at in judged}
        return [*self._task.failing(runs), *(case for case in failed if case not in runs)]

    def _makes_worse(self, attempt: Attempt, inputs: Sequence[int]) -> bool:
        """Whether the program came closer on one of these as it was. Then the edits have only moved its fault."""
        answers = self._screening.ask(self._inputs, [Query(at) for at in inputs], _MOST_STEPS) if inputs else []
        before = (self._gauges[at].of(answer.behaviour) for at, answer in zip(inputs, answers, strict=False))
        return any(
            each.may_pass and each.value > attempt.closeness[at].value for at, each in zip(inputs, before, strict=False)
        )

    def _best_of(self, attempts: Sequence[Attempt], beam: Sequence[Attempt]) -> list[Attempt]:
        closer = sorted((each for each in attempts if each.gain > 0), key=lambda each: -each.merit)
        best = one_for_each_line(closer, self._candidates)[:_BEAM]
        return best + self._with_sure_edits(beam[:1], apart_from=best)

    def _with_sure_edits(self, bases: Sequence[Attempt], apart_from: Sequence[Attempt] = ()) -> list[Attempt]:
        sure = [
            base.with_edit(number, candidate)
            for base in bases
            for number, candidate in enumerate(self._candidates)
            if candidate.is_sure
            and not any(candidate.clashes_with(self._candidates[each]) for each in base.edits)
            and all(each.edits != (*base.edits, number) for each in apart_from)
        ]
        return self._tried(sure[:_SURE_IN_THE_BEAM], self._steering)


def _further_trials(order: Sequence[int], first_inputs: int) -> tuple[Sequence[int], Sequence[int]]:
    """The inputs of the second trial, and those of the third."""
    end = first_inputs + _FURTHER_INPUTS
    return order[first_inputs:end], order[end:]
