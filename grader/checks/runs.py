"""Decides which builds are made and which cases are run on them. Every check starts from these runs.

The checked build goes first. If it has no worrying warning and is right on every case, a plain build could only
do the same, and we are done. Otherwise the plain build, which is the program as the student knows it, is judged
on every case, and the checked one serves only to look for memory errors. A program that fails is also run on the
probes, which tell known mistakes apart and give short examples.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from grader.cases.planner import sample_case
from grader.checks.shrinking import shrunk
from grader.checks.slowness import MOST_RUNAWAYS, proven_endless, short_share, try_in_time
from grader.checks.subject import Subject
from grader.judge.compare import Trial
from grader.judge.facts import TYPED
from grader.judge.ways import got_through, read_like
from grader.lang.warnings import may_change_behaviour, worth_telling
from grader.run.compile import Build
from grader.run.filler import may_show_filler
from grader.run.recording import GOT_THROUGH, RUNAWAYS
from grader.spec.plan import cut_short
from grader.spec.values import Case

MOST_RUNAWAYS_IN_A_ROW = 20
"""After so many, with no case between them that ended, the other cases are not run."""

# Parts of the spec's time limit.
_FIRST_TRY_SHARE = 0.1
_CHECKED_SHARE = 4
_CHECKED_IN_DOUBT_SHARE = 0.5

_SAMPLE_TIME_SHARE = 0.1
_MOST_RUNAWAY_SAMPLES = 2
_SAMPLES_OF_A_COPY = 4
_MOST_CHECKED_FAILURES = 4


@dataclass(frozen=True)
class Runs:
    judged: Build
    """The build whose output counts."""
    checked: Build
    cases: tuple[Trial, ...] = ()
    """The planned cases on the judged build, apart from any that were not run."""
    probes: tuple[Trial, ...] = ()
    on_checked: tuple[Trial, ...] = ()
    """Runs of the checked build, which may be the judged one."""
    samples: tuple[Trial, ...] = ()
    """Runs of the judged build on inputs that the instructor has not stated. They cost no mark."""

    @property
    def is_built(self) -> bool:
        return self.judged.module is not None

    @property
    def trials(self) -> tuple[Trial, ...]:
        return self.cases + self.probes


def run_program(subject: Subject) -> Runs:
    """Builds a program and runs its cases, in the steps that the top of this file tells."""
    checked = subject.build("checked")
    first_tries = _until_trouble(subject, checked)
    if clean := _if_clean(subject, checked, first_tries):
        return _with_random_runs(subject, clean)
    if subject.plain.module is None:
        return Runs(judged=subject.plain, checked=checked)

    has_run_out_of_time = any(trial.recording.ending == "spin" for trial in first_tries)
    cases = _try_cases(subject, proven_endless(subject) if has_run_out_of_time else {})
    samples = _try_samples(subject, subject.plain, cases)
    cases = subject.judge.read(cases, samples)

    probes = _try_probes(subject, cases) if any(trial.match == "wrong" for trial in cases) else []
    if probes:  # more output may show more of the program's own wording
        reread = subject.judge.read([*cases, *probes], samples)
        cases, probes = reread[: len(cases)], reread[len(cases) :]
    probes += _shrunk(subject, [*cases, *probes])

    if checked.module is None or any(trial.recording.ending == "unloadable" for trial in first_tries):
        checked, first_tries = subject.build("checked-with-libraries"), []
    on_checked = _finish_checked(subject, checked, first_tries, cases)
    runs = Runs(subject.plain, checked, tuple(cases), tuple(probes), tuple(on_checked), read_like(cases, samples))
    return _with_random_runs(subject, runs)


def run_in_secret(subject: Subject) -> Runs | None:
    """The runs of a program that is right to the letter, on one build with all the code. None may be shown."""
    built = None if subject.program.distributions else subject.build_with_all_code()
    if built is None or worth_telling(built.diagnostics):
        return None
    trials = []
    for case in subject.plan.cases:
        trials.append(subject.try_case(built, case, short_share(_FIRST_TRY_SHARE, case)))
        if trials[-1].match != "same" or (trials[-1].recording.tally.leaks and not case.may_leak):
            return None
    return _if_clean(subject, built, trials)


def _until_trouble(subject: Subject, checked: Build) -> list[Trial]:
    if checked.module is None:
        return []
    trials = []
    for case in subject.plan.cases:
        trials.append(subject.try_case(checked, case, short_share(_FIRST_TRY_SHARE, case)))
        if trials[-1].recording.ending != "exit":
            break
    return trials


def _if_clean(subject: Subject, checked: Build, first_tries: Sequence[Trial]) -> Runs | None:
    """The first tries as the whole result, if there was no warning, no alarm and no failure."""
    if not first_tries or may_change_behaviour(checked.diagnostics, checked.functions):
        return None
    if any(trial.recording.ending != "exit" or trial.recording.tally.unset_reads for trial in first_tries):
        return None
    if any(may_show_filler(trial.recording) for trial in first_tries):
        return None
    if subject.judge.needs_learning(first_tries):  # the filler of unset variables must not pass for wording
        return None
    trials = tuple(subject.judge.read(first_tries))
    if any(trial.match == "wrong" for trial in trials):
        return None
    samples = read_like(trials, _try_samples(subject, checked, trials))
    return Runs(judged=checked, checked=checked, cases=trials, on_checked=trials, samples=samples)


def _try_samples(subject: Subject, built: Build, cases: Sequence[Trial]) -> list[Trial]:
    """Runs the plan's samples. They show the program's wording, and whether it works its answers out.

    A repaired copy that prints just what the model does has passed them while it was screened, and needs only a few.
    """
    if not any(got_through(trial) and not trial.case.code for trial in cases):
        return []
    needs_few = subject.is_a_copy and all(trial.match == "same" for trial in cases)
    trials: list[Trial] = []
    for case in subject.plan.samples[: _SAMPLES_OF_A_COPY if needs_few else None]:
        if sum(map(_ran_away, trials)) == _MOST_RUNAWAY_SAMPLES:
            break
        trials.append(subject.try_case(built, case, _SAMPLE_TIME_SHARE))
    return trials


def _ran_away(trial: Trial) -> bool:
    return trial.recording.ending in RUNAWAYS


def _try_cases(subject: Subject, endless: Mapping[Case, Trial]) -> list[Trial]:
    """The planned cases on the plain build."""
    cases = subject.plan.cases
    trials: dict[int, Trial] = {}
    in_a_row = 0
    # The clock of a case follows from its input. So this order mixes cases that are alike, and never changes.
    for at in sorted(range(len(cases)), key=lambda each: cases[each].clock_seconds):
        trials[at] = endless.get(cases[at]) or try_in_time(subject, cases[at], trials.values())
        in_a_row = in_a_row + 1 if _ran_away(trials[at]) else 0
        if in_a_row == MOST_RUNAWAYS_IN_A_ROW:
            break
    return [trials[at] for at in sorted(trials)]


def _try_probes(subject: Subject, cases: Sequence[Trial]) -> list[Trial]:
    probes = _try_more(subject, subject.plan.probes, cases)
    failed = (trial for trial in (*cases, *probes) if trial.match == "wrong")
    shortest = min(failed, key=lambda trial: trial.size)
    return probes + _try_more(subject, _shortened(subject, shortest), [*cases, *probes])


def _shrunk(subject: Subject, trials: Sequence[Trial]) -> list[Trial]:
    failed = [trial for trial in trials if trial.match == "wrong" and trial.case.choices]
    return shrunk(subject, min(failed, key=lambda trial: trial.size)) if failed else []


def _try_more(subject: Subject, cases: Sequence[Case], earlier: Sequence[Trial]) -> list[Trial]:
    trials: list[Trial] = []
    runaways = sum(map(_ran_away, earlier))
    for case in cases:
        if runaways >= MOST_RUNAWAYS:
            break
        trials.append(try_in_time(subject, case, [*earlier, *trials]))
        runaways += _ran_away(trials[-1])
    return trials


def _shortened(subject: Subject, trial: Trial) -> list[Case]:
    """The same input up to where it went wrong, and then straight to its last line."""
    case = trial.case
    if case.writes or case.code or len(case.typed) < 2:
        return []
    lines_read = sum(fact.kind == TYPED for fact in trial.expected_reading.facts[: trial.agreed])
    lengths = [kept for kept in (lines_read, lines_read + 1) if kept < len(case.typed) - 1]
    shorter = (cut_short(case, kept) for kept in lengths)
    return [answer for answer in map(subject.expectations.expect, shorter) if isinstance(answer, Case)]


def _finish_checked(
    subject: Subject, checked: Build, first_tries: Sequence[Trial], plain: Sequence[Trial]
) -> list[Trial]:
    """Runs the checked build on the cases that it has yet to see, apart from those that ran away."""
    if checked.module is None:
        return []
    kept = [trial for trial in first_tries if _is_worth_checking(trial)]
    seen = {trial.case for trial in kept}
    for trial in plain:
        if sum(each.recording.ending not in GOT_THROUGH for each in kept) >= _MOST_CHECKED_FAILURES:
            break
        if trial.case not in seen and _is_worth_checking(trial):
            # The garbage in an unset variable can make a loop endless, which need not be waited for each time.
            is_in_doubt = bool(kept) and any(map(_may_loop_on_garbage, (*first_tries, *kept)))
            time_share = _CHECKED_IN_DOUBT_SHARE if is_in_doubt else _CHECKED_SHARE
            kept.append(subject.try_case(checked, trial.case, time_share))
    return kept


def _with_random_runs(subject: Subject, runs: Runs) -> Runs:
    """A fairness check runs the plain build many times. One of its runs is enough for the sanitizers to see."""
    cases = [sample_case(subject.program, each, 1) for each in subject.program.distributions if runs.checked.module]
    return replace(runs, on_checked=runs.on_checked + tuple(subject.try_case(runs.checked, case) for case in cases))


def _is_worth_checking(trial: Trial) -> bool:
    return not _ran_away(trial) and trial.recording.ending != "gap"


def _may_loop_on_garbage(trial: Trial) -> bool:
    return trial.recording.ending == "spin" or bool(trial.recording.tally.unset_reads)
