"""The causes for failed cases that no known mistake explains.

A failure goes to a cause that another check saw act in that very case, such as a memory error. A case on which
that check was not run goes there too, if all the cases like it did. The rest have one cause together, which is
named after the first symptom. It costs the share of the program that does not work.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from grader.checks.transcripts.cases import NAME, Gathered
from grader.checks.transcripts.relations import relation_in
from grader.checks.transcripts.symptoms import Failure, Symptom, symptoms_of
from grader.checks.transcripts.weights import share_of_tests_failed
from grader.evidence import Evidence
from grader.lang.outline import functions_called_by
from grader.score.outcomes import Cause, Loss, Sighting
from grader.spec.values import Case, Program

MOST_SYMPTOMS = 3

Idleness = Literal["ignores its input", "only the examples"]
"""The ways in which a program does no work."""


@dataclass(frozen=True)
class Failing(Evidence):
    """The evidence for some failed cases."""

    symptom: Symptom
    relation: str = ""
    """What holds in all of them, as a key of `relations.WORDS`."""
    may_be_misread: bool = False
    idleness: Idleness | None = None
    behind: Evidence | None = None
    """The evidence of the cause that was seen to act in those cases."""
    warning: Evidence | None = None
    """That of a compiler's warning on the same line."""


def with_failures(failures: Sequence[Failure], gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    """The causes for these failures, and after them the earlier causes that were not joined with one."""
    suspects = [cause for cause in earlier if cause.sighting]
    accounted, rest = _divide(failures, [cause.sighting for cause in suspects if cause.sighting])
    if any(accounted) and all(each.name in gathered.probes and each.trial.case.points == 0 for each in rest):
        rest = []  # a probe that weighs nothing only serves as an example, and is no fault of its own
    others = list(earlier)
    causes = []
    for suspect, own in zip(suspects, accounted, strict=True):
        if own and suspect.is_the_failure_itself:
            others = [each for each in others if each is not suspect]
            causes.append(replace(suspect, losses=tuple(Loss(NAME, failure.name, 1) for failure in own)))
        elif own:
            first, *more = _causes(own, gathered)
            warning = _note_beside(suspect, others) if first.id == "crash" else None
            others = [each for each in others if each is not suspect and each is not warning]
            # The code of a case is short, so what else went wrong in it has the same cause.
            more = [each for each in more if not (_example_of(each).code and _example_of(each) == _example_of(first))]
            causes += [_joined(first, suspect, warning), *more]
    unexplained = _causes(rest, gathered)
    if gathered.not_run and (unexplained or causes):
        # Cases are only left out after many runaways, on which no other check is run.
        carriers = unexplained or causes
        not_run = tuple(Loss(NAME, name, 1) for name in gathered.not_run)
        carriers[0] = replace(carriers[0], losses=carriers[0].losses + not_run)
    if unexplained:
        others = _with_cover(others, unexplained[0], rest)
    return [_with_doubt(cause, gathered) for cause in (*causes, *unexplained)] + others


def _example_of(cause: Cause) -> Case:
    assert isinstance(cause.evidence, Failing)
    return cause.evidence.symptom.trial.case


def _divide(failures: Sequence[Failure], sightings: Sequence[Sighting]) -> tuple[list[list[Failure]], list[Failure]]:
    """The failures that each sighting accounts for, and the rest."""
    seen = [{each.given for each in sighting.present} for sighting in sightings]
    cleared = [{each.given for each in sighting.absent} for sighting in sightings]
    alike = [
        _endings_of(failures, here) - _endings_of(failures, there) for here, there in zip(seen, cleared, strict=True)
    ]
    accounted: list[list[Failure]] = [[] for _ in sightings]
    rest: list[Failure] = []
    for failure in failures:
        owners = [at for at, cases in enumerate(seen) if failure.trial.case.given in cases]
        owners += [at for at, endings in enumerate(alike) if _ending(failure) in endings]
        (accounted[owners[0]] if owners else rest).append(failure)
    return accounted, rest


def _ending(failure: Failure) -> tuple[str, int]:
    recording = failure.trial.recording
    return recording.ending, recording.status if recording.ending == "crash" else 0


def _endings_of(failures: Sequence[Failure], inputs: set[tuple[object, ...]]) -> set[tuple[str, int]]:
    return {_ending(failure) for failure in failures if failure.trial.case.given in inputs}


def _causes(failures: Sequence[Failure], gathered: Gathered) -> list[Cause]:
    """A cause for each different symptom. The first carries the cost of them all."""
    distinct: dict[tuple[str, ...], Symptom] = {}
    for failure in failures:
        # A hidden case is a poor example, and is only used if there is no other.
        if len(distinct) < MOST_SYMPTOMS and not (failure.trial.case.hidden and distinct):
            for symptom in symptoms_of(failure):
                distinct.setdefault(
                    (symptom.id, symptom.identity, *_other_functions(symptom, distinct.values())), symptom
                )
    causes = [
        Cause(symptom.id, "wrong", Failing(symptom), basis="unexplained", identity=symptom.identity)
        for symptom in list(distinct.values())[:MOST_SYMPTOMS]
    ]
    if causes:
        losses = tuple(Loss(NAME, failure.name, _lost_part(failure, gathered.program)) for failure in failures)
        first = Failing(next(iter(distinct.values())), _relation_in(failures, gathered))
        causes[0] = replace(causes[0], evidence=first, losses=losses, topics=("wrong",))
    return causes


def _lost_part(failure: Failure, program: Program) -> float:
    share = share_of_tests_failed(failure.trial, program)
    return failure.lost_part if share is None else share


def _relation_in(failures: Sequence[Failure], gathered: Gathered) -> str:
    failed = [each.trial for each in failures if each.trial.output == "wrong" and each.trial.recording.ending == "exit"]
    passed = [trial for trial in gathered.trials.values() if trial.match != "wrong"]
    return relation_in(failed, passed) if len(failed) == len(gathered.trials) - len(passed) else ""


def _other_functions(symptom: Symptom, shown: Collection[Symptom]) -> list[str]:
    """Those that its code calls, if no code that is shown already calls any of them. They have a fault of their own."""
    called = functions_called_by(symptom.trial.case.code)
    of_shown = [functions_called_by(each.trial.case.code) for each in shown]
    is_apart = bool(shown) and all(names and set(names).isdisjoint(called) for names in of_shown)
    return called if is_apart else []


def _note_beside(fault: Cause, causes: Sequence[Cause]) -> Cause | None:
    """A note on the same line and topic, which may say more plainly what is wrong there."""
    notes = (each for each in causes if each.verdict == "correct" and each.topics == fault.topics)
    return next((each for each in notes if each.place and each.place == fault.place), None)


def _joined(failing: Cause, behind: Cause, warning: Cause | None) -> Cause:
    """One cause for a fault and the failures that it accounts for. It costs what the dearer of the two would."""
    assert isinstance(failing.evidence, Failing)
    return replace(
        failing,
        id="crash" if failing.id == "crash" else behind.id,
        evidence=replace(failing.evidence, behind=behind.evidence, warning=warning.evidence if warning else None),
        topics=failing.topics + behind.topics,
        basis="alarm",
        identity=behind.identity,
        place=behind.place,
    )


def _with_cover(others: Sequence[Cause], unexplained: Cause, failures: Sequence[Failure]) -> list[Cause]:
    """A fault that was neither seen in these failures nor ruled out may be their cause, and is not charged on top."""
    failed = {failure.trial.case.given for failure in failures}
    covered = list(others)
    for at, cause in enumerate(others):
        if cause.sighting and not any(case.given in failed for case in cause.sighting.absent):
            covered[at] = replace(cause, covered_by=unexplained.id)
            break
    return covered


def _with_doubt(cause: Cause, gathered: Gathered) -> Cause:
    """Marks the cause of failed cases if the output may only have been misread in one of them."""
    may_be_misread = any(trial.may_be_misread for trial in gathered.trials.values())
    if not (isinstance(cause.evidence, Failing) and cause.losses and may_be_misread):
        return cause
    return replace(cause, evidence=replace(cause.evidence, may_be_misread=True))
