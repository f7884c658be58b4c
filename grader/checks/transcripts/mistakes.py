"""Names the known mistakes of a program that fails, and works out what they leave unexplained.

First we look for mistakes with which the reference behaves exactly as the program did. If there are none, and the
program's output depends on random values, the two halves are looked at apart: are the values right, and does the
program follow the rules on its own values? Each half may have its known mistakes.

The program is then granted what was named. Every trial is held against the reference with those mistakes in it,
and only what still differs is a failure.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.api.reference import Follow, Mistake
from grader.checks.transcripts.cases import Gathered, slip_in_failed_cases
from grader.checks.transcripts.inquiry import Inquiry, Mode, Suspects
from grader.checks.transcripts.symptoms import Failure
from grader.evidence import Evidence
from grader.judge.compare import Trial
from grader.lang.scanning import only_line
from grader.run.recording import GOT_THROUGH
from grader.score.outcomes import Cause
from grader.score.prices import NO_WORK_SHARE

_OPENING_VALUES = 3


@dataclass(frozen=True)
class Granted:
    causes: Sequence[Cause]
    failures: Sequence[Failure]
    """What those causes leave unexplained."""
    comparable: Sequence[Trial]
    """The trials whose form can be judged, each against what the program should print with its mistakes."""


@dataclass(frozen=True)
class Recognised(Evidence):
    mistake: Mistake
    witness: Trial
    grants_others: bool = False
    """What the witness expects is what the program should print with its other mistakes."""


@dataclass(frozen=True)
class OtherValues(Evidence):
    follow: Follow
    witness: Trial


@dataclass(frozen=True)
class Canned(Evidence):
    witness: Trial


def grant_mistakes(gathered: Gathered) -> Granted:
    reference, program = gathered.assignment.lab, gathered.program
    inquiry = Inquiry(reference, program, gathered.sources)
    candidates = [reference.mistakes[id] for id, _ in gathered.assignment.plans[program.name].mistakes]
    failing_first = sorted(gathered.trials.values(), key=lambda trial: trial.match != "wrong")

    exact = inquiry.search("exactly", failing_first, candidates)
    if exact is not None or reference.follow is None:
        suspects = exact or ()
        return _granted(_named(inquiry, "exactly", suspects, gathered), inquiry, "exactly", suspects, gathered)

    of_values = [each for each in candidates if each.topic in reference.follow.topics]
    of_rules = [each for each in candidates if each.topic not in reference.follow.topics]
    in_values = inquiry.search("values", failing_first, of_values, most=1)
    in_rules = inquiry.search("rules", failing_first, of_rules) or ()
    if in_values is None:
        causes = [_other_values(inquiry, reference.follow, gathered)]
    else:
        causes = _named(inquiry, "values", in_values, gathered)
    causes += _named(inquiry, "rules", in_rules, gathered)
    return _granted(causes, inquiry, "rules", in_rules, gathered)


def _named(inquiry: Inquiry, mode: Mode, suspects: Suspects, gathered: Gathered) -> list[Cause]:
    """A cause for each mistake, shown on the shortest case that cannot be explained without it."""
    causes: list[Cause] = []
    first_in_part: dict[str, int] = {}
    failed = [trial for trial in gathered.trials.values() if trial.match == "wrong"]
    for mistake in suspects:
        others = tuple(each for each in suspects if each is not mistake)
        witness = next((trial for trial in failed if not inquiry.fit(mode, others, trial).whole), None)
        if witness is None:
            continue
        grants_others = mode == "rules" or (mode == "exactly" and bool(others))
        if grants_others:
            witness = _against(inquiry, mode, others, witness)
        cause = Cause(
            id=mistake.id,
            verdict="wrong",
            evidence=Recognised(mistake, witness, grants_others),
            losses=slip_in_failed_cases(gathered),
            topics=(mistake.topic,),
            basis="known mistake",
            identity=mistake.id,
            place=only_line(gathered.sources, mistake.near),
        )
        first = first_in_part.setdefault(mistake.part, len(causes))
        if first < len(causes):
            # Two slips in one part of the reference are likely to be one line of the student's. The dearer counts.
            causes[first] = replace(causes[first], topics=causes[first].topics + cause.topics)
            cause = replace(cause, topics=())
        causes.append(cause)
    return causes


def _other_values(inquiry: Inquiry, follow: Follow, gathered: Gathered) -> Cause:
    """The cause for random values that no known mistake gives."""
    trials = gathered.trials.values()
    failing = [trial for trial in trials if not inquiry.fit("values", (), trial).whole]
    openings = {tuple(inquiry.values_in(trial.actual_reading.facts)[:_OPENING_VALUES]) for trial in failing}
    losses = slip_in_failed_cases(gathered)
    if len(failing) > len(trials) / 2 and len(openings) <= len(failing) / 3:
        return Cause("canned-output", "wrong", Canned(failing[0]), losses, least_share=NO_WORK_SHARE)
    evidence = OtherValues(follow, failing[0])
    return Cause("other-values", "wrong", evidence, losses, follow.topics[:1], identity="other-values")


def _granted(causes: Sequence[Cause], inquiry: Inquiry, mode: Mode, suspects: Suspects, gathered: Gathered) -> Granted:
    failures, comparable = [], []
    grants_nothing = mode == "exactly" and not suspects
    for name, trial in gathered.trials.items():
        replay = inquiry.replay(mode, suspects, trial)
        against = trial if grants_nothing else _against(inquiry, mode, suspects, trial)
        if against.expected.typed == trial.case.typed:
            comparable.append(against)
        ends_alike = trial.recording.ending in (*GOT_THROUGH, replay.ending)
        screen_is_explained = not grants_nothing and ends_alike and inquiry.fit(mode, suspects, trial).whole
        failure = Failure(name, against, replay.marks, screen_is_explained)
        if failure.is_real:
            failures.append(failure)
    return Granted(causes, failures, comparable)


def _against(inquiry: Inquiry, mode: Mode, suspects: Suspects, trial: Trial) -> Trial:
    """The trial, held against what the reference prints with these mistakes."""
    expected = inquiry.replay(mode, suspects, trial).transcript
    return replace(trial, case=replace(trial.case, expected=expected))
