"""The check that the code of the cases can use the program's functions: that they exist, and have the right types.

`transcripts` judges what that code prints. This check comes before it, and only says which failures it accounts for.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.cases.excerpts import shown_on, with_input
from grader.checks.check import Check
from grader.checks.functions import definition_of, near_name
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.checks.types import are_alike, cannot_stand_for
from grader.evidence import Evidence
from grader.files import Files
from grader.judge.compare import Trial
from grader.lang.diagnostics import Diagnostic
from grader.lang.outline import made_on_demand, names_in, outline_of
from grader.run.signatures import signatures_of
from grader.run.with_code import all_gaps
from grader.score.outcomes import Cause, Outcome, Sighting
from grader.spec.values import Signature
from grader.text import clipped, shorten, visible
from grader.words import Setting, Words, words_for

_LACKS = {
    r"no member named '(\w{1,60})'": (
        "its struct or class has no member named `{}`",
        "Give each member exactly the name that the assignment does.",
    ),
    r"(?:unknown type name|use 'struct' tag to refer to type) '(\w{1,60})'": (
        "it has no type named `{}`",
        "The assignment asks for a typedef of exactly that name.",
    ),
    r"^(?:use of undeclared identifier )?'(\w{1,60})'(?: undeclared| was not declared|$|;)": (
        "it does not declare `{}`",
        "The assignment asks for a constant or a type of exactly that name.",
    ),
    r"no match for '(operator\W{1,3}?)'": (
        "it has no `{}` for the types that the case uses",
        "Compare its parameters with the assignment. One that it only reads should be `const`.",
    ),
    r"(\w{1,60})(?:\(.*\)(?: const)?)?' is (?:private within|a private member)": (
        "`{}` is private",
        "The assignment asks for it to be public.",
    ),
}
"""A message and a hint, by the compiler's error in the code of a case."""


@dataclass(frozen=True)
class Gathered:
    sources: Files
    trials: tuple[Trial, ...]
    """The best examples first."""
    due: dict[str, Signature]
    own: dict[str, Signature]
    """Only for the functions that failed cases use."""
    defined: frozenset[str]
    refused: dict[str, Diagnostic]


@dataclass(frozen=True)
class AbsentFunction(Evidence):
    name: str
    due: Signature | None
    near_name: str
    trial: Trial


@dataclass(frozen=True)
class Mistyped(Evidence):
    due: Signature
    own: Signature
    trial: Trial | None
    """None if the difference is not known to do harm."""


@dataclass(frozen=True)
class Refused(Evidence):
    error: Diagnostic
    trial: Trial


def gather(subject: Subject, runs: Runs) -> Gathered | None:
    failed = [trial for trial in runs.trials if trial.match == "wrong"]
    if not subject.program.has_code or not failed:
        return None
    due = {signature.name: signature for signature in subject.program.signatures}
    used = {name for trial in failed for name in names_in(trial.case.code)} & due.keys() & runs.judged.functions.keys()
    return Gathered(
        sources=subject.sources,
        trials=tuple(sorted(runs.trials, key=lambda trial: (trial.case.hidden, len(trial.case.code), trial.size))),
        due=due,
        own=signatures_of(subject.builder, subject.job, runs.judged, used),
        defined=frozenset(runs.judged.functions).union(*map(made_on_demand, dict(subject.sources).values())),
        refused=all_gaps(runs.judged).refused,
    )


def judge(gathered: Gathered | None) -> list[Outcome]:
    return []


def diagnose(gathered: Gathered | None, earlier: Sequence[Cause]) -> list[Cause]:
    if gathered is None:
        return list(earlier)
    by_reason: defaultdict[tuple[str, str], list[Trial]] = defaultdict(list)
    for trial in gathered.trials:
        if trial.match == "wrong" and (reason := _reason_for(trial, gathered)):
            by_reason[reason].append(trial)
    causes = [_cause(problem, name, trials, gathered) for (problem, name), trials in by_reason.items()]
    # Together they cost the deduction for a fault once, and beyond it only their cases.
    causes[:1] = [replace(cause, topics=("wrong",)) for cause in causes[:1]]
    spoilt = {trial.case for trials in by_reason.values() for trial in trials}
    others = [each for each in earlier if not each.is_seen_only_in(spoilt)]
    return [*causes, *others, *_notes(gathered)]


def _reason_for(trial: Trial, gathered: Gathered) -> tuple[str, str] | None:
    """What kept the case from working whatever the functions do, and the name or the error that this is about."""
    if trial.recording.lacks:
        return "missing", trial.recording.lacks
    used = sorted(names_in(trial.case.code) & gathered.due.keys())
    error = gathered.refused.get(trial.case.code)
    for name in used:
        if error and name not in gathered.defined:
            return "missing", name
        if name in gathered.own and cannot_stand_for(gathered.due[name], gathered.own[name]):
            return "mistyped", name
    if error is None:
        return None
    # An error that only hidden code has cannot be told, so it joins one that can.
    told = list(map(_subject_of, _public_errors(gathered)))
    return "refused", _subject_of(error) if _subject_of(error) in told else next(iter(told), "")


def _subject_of(error: Diagnostic) -> str:
    """The name that is lacking, or else the whole message."""
    return next((found[1] for pattern in _LACKS if (found := re.search(pattern, error.message))), error.message)


def _public_errors(gathered: Gathered) -> list[Diagnostic]:
    codes = (trial.case.code for trial in gathered.trials if not trial.case.hidden)
    return [gathered.refused[code] for code in codes if code in gathered.refused]


def _cause(problem: str, name: str, trials: Sequence[Trial], gathered: Gathered) -> Cause:
    present = frozenset(trial.case for trial in trials)
    sighting = Sighting(present, frozenset(trial.case for trial in gathered.trials) - present)
    if problem == "refused":
        refused = Refused(gathered.refused[trials[0].case.code], trials[0])
        return Cause("code-does-not-compile", "wrong", refused, sighting=sighting)
    evidence: AbsentFunction | Mistyped
    if problem == "missing":
        own = {each for _, text in gathered.sources for each in outline_of(text).functions}
        near = name if name in own else near_name(name, sorted(own - {"main", *gathered.due}))
        evidence, place = (
            AbsentFunction(name, gathered.due.get(name), near, trials[0]),
            definition_of(near, gathered.sources),
        )
    else:
        evidence = Mistyped(gathered.due[name], gathered.own[name], trials[0])
        place = definition_of(name, gathered.sources)
    return Cause(f"{name}-{problem}", "wrong", evidence, place=place, sighting=sighting)


def _notes(gathered: Gathered) -> list[Cause]:
    return [
        Cause(f"{name}-types", "correct", Mistyped(due, own, None), place=definition_of(name, gathered.sources))
        for name, own in gathered.own.items()
        if not are_alike(due := gathered.due[name], own) and not cannot_stand_for(due, own)
    ]


def _head(signature: Signature) -> str:
    return shorten(visible(signature.written), 200)


@words_for.register
def _absent(evidence: AbsentFunction, setting: Setting) -> Words:
    name = visible(evidence.name)
    message = f"there is no function named {name}"
    hint = (
        f"The assignment asks for `{_head(evidence.due)}`."
        if evidence.due
        else "The assignment asks for it by that name."
    )
    if evidence.near_name == evidence.name:
        message = f"{name} cannot be called from outside its file"
        hint += " It must not be `static` there, or be left out by an #if."
    elif evidence.near_name:
        message += f", but there is one named {visible(evidence.near_name)}"
    words = with_input(Words(message, hint), setting.program.name, evidence.trial.case)
    return replace(words, replay="")  # by hand, the case would only fail to link


@words_for.register
def _mistyped(evidence: Mistyped, setting: Setting) -> Words:
    message = f"{visible(evidence.due.name)} has other types than the assignment asks for"
    words = Words(message, quote=f"due    {_head(evidence.due)}\nyours  {_head(evidence.own)}")
    trial = evidence.trial
    if trial is None:
        return replace(words, hint="That may or may not be why a case fails.")
    words = replace(words, hint="Give it the result and the parameters that are due, in their order.")
    if trial.recording.ending == "exit":
        return shown_on(words, setting.program.name, trial)
    return with_input(words, setting.program.name, trial.case)


@words_for.register
def _refused(evidence: Refused, setting: Setting) -> Words:
    case, error = evidence.trial.case, evidence.error.message
    message = "code that uses its functions does not compile"
    hint = "Compare your names and types, and the members of your structs, with those in the assignment."
    quote = "" if case.hidden else clipped(f"error: {error}")
    for pattern, (lack, advice) in _LACKS.items():
        if not case.hidden and (found := re.search(pattern, error)):
            message, hint, quote = lack.format(found[1]), advice, ""
    words = Words(message, hint, quote, look=f"{message}, so what it does was not seen in every case")
    return with_input(words, setting.program.name, case)


CHECK = Check(25, gather, judge, diagnose)
