"""Looks for a repair of a program that fails. One counts once its copy has been built and examined like any other."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from grader.checks.constraints.recursion import NotRecursive
from grader.checks.examine import Diagnosis, diagnose
from grader.checks.functions import BrokenCall
from grader.checks.runs import Runs, run_program
from grader.checks.subject import Subject
from grader.files import Files, Place
from grader.judge.compare import Trial
from grader.judge.rounding import rounded_as_expected
from grader.judge.ways import read_like
from grader.lang.literals import text_in
from grader.lang.scanning import without_comments
from grader.lang.tokens import tokens_of
from grader.lang.tree import LOOPS
from grader.repair.borrowing import as_donor
from grader.repair.borrowing.likeness import words_in
from grader.repair.edits import PITFALL, Edit, with_edits
from grader.repair.heads import head_edits
from grader.repair.screening import CannotSearch, Screened
from grader.repair.search import Lead, likely_repairs
from grader.repair.shown import may_be_shown, where_it_shows
from grader.repair.slips.formats import CODE
from grader.repair.task import Task
from grader.repair.telling import as_told, slips_in
from grader.repair.tracing import LineTrace, expected_size
from grader.run.recording import Recording
from grader.score.outcomes import Cause
from grader.score.prices import NO_WORK_SHARE
from grader.spec.values import Case

MOST_EDITS = 3
_PARTS_PER_EDIT = 9
"""A program gets one edit for so many names, constants and operators of its own."""
_PARTS_OF_REAL_WORK = 45
_PARTS_OF_A_STUB = 2
_BORROWED_SHARE = 0.15
_LEAST_BORROWED = 8
"""Against the words of the program's own, a repair may take so many from another."""
_MOST_BUILT = 3
_TIME_SHARE = 0.05
_RARE_SHARE = 0.25
_RECITED_BYTES = 24
_GRAVE = ("error", "wrong", "memory", "contract")
_CHANGE_OUTPUT = (
    *("extra-statement", "extra-value", "needless-test", "text", "missing-return", "missing-break"),
    *("missing-output", "returned-not-printed"),
)
_REORDER = ("reversed-condition", "swapped", "too-early", "too-late")
_SUPPLY_WORK = ("fixed-value", "off-by-one", "text", "constant", "missing-step", "sum-for-mean")
"""With one of these, a program that only prints a constant or its input could be made to do a small task."""


@dataclass(frozen=True)
class Repair:
    edits: tuple[Edit, ...]
    """One for each line that must change."""
    slips: int
    sources: Files
    left: Sequence[Cause]
    """The causes that the repaired copy has."""
    serves_hidden_cases: bool = False
    """Whether the public cases are passed without one of its edits, and a hidden case is not."""


@dataclass(frozen=True)
class Progress:
    """Edits with which the program does better, and still fails."""

    edits: tuple[Edit, ...]


def find_repair(
    subject: Subject, runs: Runs, diagnosis: Diagnosis, trace: LineTrace, donors: Sequence[Files]
) -> Repair | Progress | None:
    plan = subject.plan
    is_traced = all(case in trace.answers for case in (*plan.cases, *plan.samples))
    if any(trial.recording.is_slow for trial in runs.cases):
        return None
    if not is_traced:
        raise CannotSearch("it takes too many steps, or damages the memory of the search")
    trials = (*runs.trials, *runs.samples)
    passed = {trial.case for trial in trials if trial.match != "wrong"}
    seems_idle = any(cause.least_share >= NO_WORK_SHARE for cause in diagnosis.causes)
    does_no_work = _recites(passed, trace) or (seems_idle and not _attempts_work(trace))
    stubs = _lines_of_stubs(trace) if subject.program.has_code else set()
    has_own_words = any(trial.match == "format" for trial in runs.cases)

    def allows(edit: Edit) -> bool:
        if has_own_words and _borrows_words(edit):
            return False  # that would bring its output closer, and mend nothing
        return not (_supplies_work(edit) and (does_no_work or edit.place in stubs))

    task = Task(
        trace,
        failed={case for case in trace.answers if case not in passed},
        surely_failed={trial.case for trial in trials if trial.match == "wrong" and not trial.may_be_misread},
        suspects={cause.place for cause in diagnosis.causes if cause.place},
        most_edits=1 if does_no_work else _most_edits(diagnosis.causes, trace),
        donors=() if does_no_work or _are_known(diagnosis.causes) else list(map(as_donor, donors)),
        most_borrowed=max(_LEAST_BORROWED, round(_BORROWED_SHARE * _words_in(trace))),
        stated=plan.cases,
        samples=frozenset(plan.samples),
        reserves=subject.program.reserves,
        failing=partial(_failing, subject),
        allows=allows,
    )
    repair, progress = None, None
    with closing(likely_repairs(subject, task)) as screened:
        for number, lead in enumerate(chain(_leads_in_heads(subject, task), screened)):
            if lead.mends == "some":
                progress = progress or _progress_of(lead, subject, passed)
                break
            found = _borne_out(lead, subject, diagnosis.causes)
            if found is None and progress is None and _are_pitfalls(lead.edits):
                progress = _progress_of(lead, subject, passed)  # it may only have laid another fault bare
            repair = found if repair is None or (found and not _breaks_a_call(found)) else repair
            if number + 1 == _MOST_BUILT or (repair and not _breaks_a_call(repair)):
                break
    if repair and any(case.hidden for case in task.failed):
        return replace(repair, serves_hidden_cases=not _public_cases_need_each(repair.edits, subject, runs))
    return repair or progress


def _leads_in_heads(subject: Subject, task: Task) -> Iterator[Lead]:
    failed = min((case for case in task.stated if case in task.failed), key=expected_size, default=None)
    for edits in head_edits(task.trace, subject.sources) if failed else ():
        assert failed is not None
        with subject.edited(with_edits(subject.sources, edits)) as copy:
            trial = copy.try_case(copy.plain, failed, _TIME_SHARE) if copy.plain.module else None
        if trial and (trial.match != "wrong" or trial.may_be_misread):
            yield Lead(edits, partial(replace, task.trace, answers={}), "all", is_telling=True)


def _attempts_work(trace: LineTrace) -> bool:
    """Whether it is long, or has a loop or weighs values. Then a slip may be why it prints the same every time."""
    statements = (each for function in trace.in_use for each in function.body.walk())
    has_logic = any(
        each.kind in LOOPS
        or (each.kind == "if" and any(part.is_binary("<", ">", "<=", ">=", "%") for part in each.parts()))
        for each in statements
    )
    return has_logic or _parts_in(trace) >= _PARTS_OF_REAL_WORK


def _supplies_work(edit: Edit) -> bool:
    return edit.kind in _SUPPLY_WORK or edit.borrowed > 0


def _borrows_words(edit: Edit) -> bool:
    tokens = (token for change in edit.changes for token in tokens_of(change.new)) if edit.borrowed else ()
    texts = (CODE.sub("", text_in(token.text)) for token in tokens if token.kind == "text")
    return edit.kind != "unguarded-statement" and any(map(str.isalpha, "".join(texts)))


def _are_known(causes: Sequence[Cause]) -> bool:
    return all(cause.basis == "known mistake" for cause in causes if cause.verdict == "wrong")


def _words_in(trace: LineTrace) -> int:
    return sum(len(words_in(without_comments(function.body.written))) for function in trace.in_use)


def _public_cases_need_each(edits: Sequence[Edit], subject: Subject, runs: Runs) -> bool:
    def fails_in_public(tried: Runs) -> bool:
        trials = (*tried.trials, *tried.samples)
        return not tried.is_built or any(trial.match == "wrong" and not trial.case.hidden for trial in trials)

    if len(edits) == 1:
        return fails_in_public(runs)
    for edit in edits:
        with subject.edited(with_edits(subject.sources, [each for each in edits if each != edit])) as copy:
            if not fails_in_public(run_program(copy)):
                return False
    return True


def cases_that_need(edit: Edit, repair: Repair, subject: Subject, example: Case | None) -> list[Case]:
    """The public cases that go amiss if every edit of the repair is made but this one, with the shortest first."""
    known = dict.fromkeys((*subject.plan.cases, *filter(None, [example])))
    cases = sorted((case for case in known if not case.hidden), key=expected_size)
    trials = _tried_with([each for each in repair.edits if each != edit], subject, cases)
    return [trial.case for trial in trials or () if trial.match == "wrong"]


def _tried_with(edits: Sequence[Edit], subject: Subject, cases: Sequence[Case]) -> Sequence[Trial] | None:
    """These cases on the plain build of a copy with the edits, or None if that does not build."""
    with subject.edited(with_edits(subject.sources, edits)) as copy:
        if copy.plain.module is None:
            return None
        return copy.judge.read([copy.try_case(copy.plain, case, _TIME_SHARE) for case in cases])


def _recites(passed: Collection[Case], trace: LineTrace) -> bool:
    """Whether it passes only by long answers that are written out, each in a statement that few inputs reach."""
    reached = Counter(slot for answer in trace.answers.values() for slot in answer.visits)
    rare = {slot for slot, count in reached.items() if count <= _RARE_SHARE * len(trace.answers)}
    answers = [answer for case, answer in trace.answers.items() if case in passed]
    return len(answers) > 1 and all(_most_printed_by(rare, answer) >= _RECITED_BYTES for answer in answers)


def _most_printed_by(slots: Collection[int], answer: Screened) -> int:
    """The most bytes that one of these slots printed at once."""
    ends = [*(write.offset for write in answer.writes[1:]), sum(map(len, answer.behaviour.printed))]
    sizes = (end - write.offset for write, end in zip(answer.writes, ends, strict=False) if write.slot in slots)
    return max(sizes, default=0)


def _breaks_a_call(repair: Repair) -> bool:
    """Then a further repair is sought, after which the required functions are right too."""
    return any(isinstance(cause.evidence, BrokenCall) for cause in repair.left)


def _most_edits(causes: Sequence[Cause], trace: LineTrace) -> int:
    failures = [cause for cause in causes if cause.verdict == "wrong"]
    return max(
        1, min(len(failures) if _are_known(causes) else MOST_EDITS, MOST_EDITS, _parts_in(trace) // _PARTS_PER_EDIT)
    )


def _lines_of_stubs(trace: LineTrace) -> set[Place]:
    """Those of the functions that have hardly been begun. With few cases and no samples, a constant could pass."""
    return {
        (unit.file, statement.first.line)
        for unit in trace.units
        for function in unit.functions
        if sum(1 for _ in function.body.parts()) <= _PARTS_OF_A_STUB
        for statement in function.body.walk()
    }


def _parts_in(trace: LineTrace) -> int:
    return sum(1 for function in trace.in_use for _ in function.body.parts())


def _failing(subject: Subject, recordings: Mapping[Case, Recording]) -> list[Case]:
    trials = {case: Trial(case, each, subject.standard.for_case(case)) for case, each in recordings.items()}
    samples, reserves = (
        [trials.pop(case) for case in each] for each in (subject.plan.samples, subject.program.reserves)
    )
    cases = subject.judge.read(list(trials.values()), samples)
    return [trial.case for trial in (*cases, *read_like(cases, [*samples, *reserves])) if trial.match == "wrong"]


def _borne_out(lead: Lead, subject: Subject, causes: Sequence[Cause]) -> Repair | None:
    edits = lead.edits
    sources = with_edits(subject.sources, edits)
    with subject.edited(sources) as copy:
        runs = run_program(copy)
        samples = [replace(each, recording=rounded_as_expected(each.case, each.recording)) for each in runs.samples]
        trials = (*runs.cases, *samples) if lead.mends == "all" else runs.cases
        # Output can be cut down or added to until a doubtful reading fits it.
        is_guessed = any(phrase.is_guess for trial in trials for phrase in trial.phrases)
        is_in_doubt = is_guessed and any(each.kind in _CHANGE_OUTPUT or each.borrowed for each in edits)
        passes = runs.is_built and not is_in_doubt and not any(trial.match == "wrong" for trial in trials)
        left = diagnose(copy, runs).causes if passes else ()
        if not passes or not all(_is_another_fault(cause, causes, edits) for cause in left if cause.verdict in _GRAVE):
            copy.require_sound_machine()
            return None
    if any(map(may_be_shown, left)):
        trace = lead.trace()
        left = [where_it_shows(cause, trace) for cause in left]
    # Under labels that the judge cannot read, the order may have been right as it was.
    may_contradict_labels = any(trial.phrases for trial in trials) and any(each.kind in _REORDER for each in edits)
    return Repair(as_told(edits, lead.is_telling and not may_contradict_labels), slips_in(edits), sources, list(left))


def _progress_of(lead: Lead, subject: Subject, passed: Collection[Case]) -> Progress | None:
    """The edits count if their copy passes the cases that the program does and, but for a pitfall, one more."""
    cases = subject.plan.cases
    trials = _tried_with(lead.edits, subject, cases)
    if trials is None:
        return None
    before, after = {case for case in cases if case in passed}, {each.case for each in trials if each.match != "wrong"}
    after -= {each.case for each in trials if each.phrases} - before  # to print more can fit a doubtful reading
    does_better = after > before or (after == before and _are_pitfalls(lead.edits))
    return Progress(as_told(lead.edits, is_telling=False)) if does_better else None


def _are_pitfalls(edits: Sequence[Edit]) -> bool:
    return all(edit.oddness <= PITFALL for edit in edits)


def _is_another_fault(cause: Cause, earlier: Sequence[Cause], edits: Sequence[Edit]) -> bool:
    """Whether the program had this fault of the copy's already, and it has nothing to do with the repair."""
    if isinstance(cause.evidence, NotRecursive):
        return True  # that is only judged once the function works
    own = counterpart(cause, earlier)
    if own is None or any(edit.place == cause.place for edit in edits):
        return False
    return own.basis != "alarm" or cause.id == "unset-variable"


def counterpart(cause: Cause, others: Sequence[Cause]) -> Cause | None:
    """The same fault or note among the causes of the program's other version."""
    for other in others:
        is_joined = "alarm" in (cause.basis, other.basis) and "memory" in (cause.verdict, other.verdict)
        is_joined = is_joined or {cause.id, other.id} == {"unset-variable", "maybe-unset-variable"}
        is_alike = other.id == cause.id and (other.place == cause.place or cause.id == "format")
        if is_alike or (is_joined and other.place == cause.place):
            return other
    return None
