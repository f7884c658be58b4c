"""The lab of the teacher, who has the reference itself."""

from collections.abc import Sequence

from grader.api import Claim, Contest
from grader.api.reference import Mistake
from grader.errors import SpecError
from grader.lab.bonus import NO_CLAIM, BonusResult
from grader.lab.claims import message_on, opening_claim, status_of, with_quotes
from grader.lab.interface import ContestEntry, Lab, Play
from grader.lab.loading import Loaded, files_read, load_reference
from grader.lab.outline import MOST_ROUNDS
from grader.lab.planning import plan_with_reference
from grader.lab.replay import STAND_IN_SEED, Replay, Values, call_part, replay
from grader.spec.plan import Plan, case_from
from grader.spec.values import Call, Case, Program, Spec
from grader.text import clipped, counted


def open_lab(spec: Spec) -> "Live":
    return Live(load_reference(spec))


class Live(Lab):
    """Answers by running the reference. So it can also plan cases, and settle any claim."""

    def __init__(self, reference: Loaded) -> None:
        self._reference = reference
        self.path, self.files, self.digest = reference.path, reference.files, reference.digest
        self.mistakes, self.follow, self.contest = reference.mistakes, reference.follow, reference.contest
        self.contest_unit = reference.contest.unit if reference.contest else None

    def has_program(self, name: str) -> bool:
        return name in self._reference.programs

    def has_function(self, name: str) -> bool:
        return name in self._reference.parts

    def plan(self, spec: Spec, program: Program, written: Sequence[Case]) -> Plan:
        with files_read(self.path) as files:
            plan = plan_with_reference(spec, self._reference, program, written)
        if late := sorted(files - set(self.files)):  # neither the cache nor a kit would know of it
            raise SpecError(f"{self.path}: it reads {late[0]} while it runs", "import or read that at its top")
        return plan

    def replay(
        self,
        program: str,
        case: Case,
        mistakes: Sequence[Mistake] = (),
        own_values: Values = (),
        seed_seen: int | None = STAND_IN_SEED,
    ) -> Replay:
        return replay(self._reference, program, case, mistakes, own_values, seed_seen)

    def returns(self, function: str, call: Call, mistakes: Sequence[Mistake] = ()) -> object:
        return call_part(self._reference, function, call, mistakes)

    def breaks(self, function: str, call: Call, mistakes: Sequence[Mistake]) -> bool:
        return self.has_function(function) and self.returns(function, call, mistakes) != call.returns

    def play_claim(self, program: Program, source: str, play: Play) -> dict[int, int]:
        claim, _ = opening_claim(self._contest, source)
        if claim is None or claim.seed is None:
            return {}
        rounds = max(claim.count or 0, self._contest.count(claim.seed)) + 1
        case = self._case(program, claim.seed, rounds) if rounds <= MOST_ROUNDS else None
        labels = play(case) if case else None
        return {} if labels is None else {claim.seed: self._contest.count_printed(labels)}

    def find_claim(self, entry: ContestEntry) -> BonusResult:
        opening = opening_claim(self._contest, entry.source[1] if entry.source else "")
        settled = self.settle_claim(entry.program, opening[0], next(iter(entry.own_scores.values()), None))
        return with_quotes(settled, self._contest, opening, entry.source, entry.others)

    def settle_claim(self, program: Program, claim: Claim | None, own: int | None = None) -> BonusResult:
        """`own` is what its seed scores on the student's own program."""
        contest = self._contest
        if claim is None:
            return NO_CLAIM
        if claim.seed is None:
            example = f"seed 123, {counted(4, contest.unit)}"
            message = f"The claim is not clear, so a person will read it. A clear one is like “{example}”."
            return BonusResult("unclear", message=message)
        actual = contest.count(claim.seed)
        case = self._case(program, claim.seed, actual + 1)
        return BonusResult(
            status=status_of(claim.count, actual),
            seed=claim.seed,
            claimed=claim.count,
            actual=actual,
            message=message_on(claim, actual, own, contest.unit),
            transcript=clipped(case.expected.screen, 400) if case and case.expected else "",
            own_count=own,
        )

    @property
    def _contest(self) -> Contest:
        assert self.contest is not None, "a spec with a bonus is only loaded with a contest"
        return self.contest

    def _case(self, program: Program, seed: int, rounds: int) -> Case | None:
        lines = [str(line) for line in self._contest.inputs(seed, min(rounds, MOST_ROUNDS))]
        answer = self.expect(program.name, case_from(program, lines))
        return answer if isinstance(answer, Case) else None
