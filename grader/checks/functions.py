"""The check of required functions: each must exist, be used, and return what its calls say. They are really called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from grader.checks.check import Check
from grader.checks.runs import Runs
from grader.checks.subject import Subject
from grader.checks.types import result_in, takes_and_gives_whole_numbers
from grader.checks.usage import is_used
from grader.evidence import Evidence
from grader.files import Files, Place
from grader.lab import Lab
from grader.lang.literals import whole_value
from grader.lang.outline import made_on_demand, outline_of
from grader.lang.statements import parse
from grader.run.recorder import Calls
from grader.run.signatures import signatures_of
from grader.score.outcomes import Cause, Loss, Outcome, passed_if
from grader.spec.values import Call, Case, Function, Signature
from grader.text import counted, shorten, visible
from grader.words import Setting, Words, words_for

NAME = "functions"
_TIME_SHARE = 0.2
_LEAST_LIKENESS = 0.7
_MOST_WITHOUT_RETURN = 2
"""Each call that never returns may take all its time."""


@dataclass(frozen=True)
class BrokenCall(Evidence):
    function: Function
    call: Call
    returned: int | None
    """None if it did not return."""


@dataclass(frozen=True)
class Missing(Evidence):
    function: Function
    near_name: str = ""
    """That of a function of the program's which may be meant."""


@dataclass(frozen=True)
class Uncallable(Evidence):
    function: Function
    own: Signature


@dataclass(frozen=True)
class Unused(Evidence):
    function: Function


@dataclass(frozen=True)
class Tried:
    """One required function, and what came of it."""

    function: Function
    exists: bool
    used: bool | None = None
    broken: tuple[BrokenCall, ...] = ()
    near_name: str = ""
    misfit: Signature | None = None
    """Its signature, if that does not suit its calls."""

    @property
    def holds(self) -> bool:
        return self.exists and self.used is not False and not self.broken and not self.misfit


@dataclass(frozen=True)
class Gathered:
    functions: tuple[Tried, ...]
    reference: Lab
    sources: Files
    unset_is_zero: bool
    """Whether the plain build zeroes unset variables, which older compilers cannot."""


def gather(subject: Subject, runs: Runs) -> Gathered:
    program, defined = subject.program, runs.judged.functions
    # The calls are made in the middle of a run, when main has set up whatever they need.
    public = [trial.case for trial in runs.trials or runs.on_checked if not trial.case.hidden]
    case = replace(public[0], expected=None) if public else Case("")
    present = [each for each in program.functions if each.name in defined and each.calls]
    unusual = [each.name for each in present if not _is_plainly_of_ints(each, subject.sources)]
    signatures = signatures_of(subject.builder, subject.job, runs.judged, unusual) if unusual else {}
    misfits = {each.name: own for each in present if (own := signatures.get(each.name)) and not _suits(own, each)}
    calls = [(each.name, call) for each in present if each.name not in misfits for call in each.calls]
    returned = subject.record(runs.judged, case, _TIME_SHARE, Calls(calls)).tally.returned if calls else ()
    kept = {(name, call) for (name, call), value in zip(calls, returned, strict=False) if value == call.returns}

    tried = []
    for function in program.functions:
        if function.name in misfits:
            tried.append(Tried(function, True, misfit=misfits[function.name]))
        elif function.name in defined:
            doubtful = [call for call in function.calls if (function.name, call) not in kept]
            result = (signatures[function.name].result if function.name in signatures else "") or "int"
            broken = _broken_calls(subject, case, function, doubtful, result)
            tried.append(Tried(function, True, is_used(function, program, runs), broken))
        elif any(function.name in made_on_demand(text) for _, text in subject.sources):
            tried.append(Tried(function, True, used=False))
        else:
            tried.append(Tried(function, False, near_name=near_name(function.name, _spare_functions(subject, runs))))
    unset_is_zero = bool(subject.builder.toolchain.supported("-ftrivial-auto-var-init=zero"))
    return Gathered(tuple(tried), subject.assignment.lab, subject.sources, unset_is_zero)


def _spare_functions(subject: Subject, runs: Runs) -> list[str]:
    """Those that the student has written under names which the assignment does not ask for."""
    written = {name for _, text in subject.sources for name in outline_of(text).functions}
    required = {"main", *(each.name for each in subject.program.functions)}
    return sorted(written.intersection(runs.judged.functions) - required)


def _is_plainly_of_ints(function: Function, sources: Files) -> bool:
    """Whether its head leaves no doubt. That spares most programs a run of the compiler."""
    outlines = (outline_of(text) for _, text in sources)
    heads = [each.functions[function.name].head for each in outlines if function.name in each.functions]
    parameters = " , ".join([r"int \w+"] * len(function.calls[0].args))
    plain = rf"(?:static )?int \w+ \( {parameters + ' ' if parameters else '(?:void )?'}\)"
    return len(heads) == 1 and re.fullmatch(plain, " ".join(token.text for token in heads[0])) is not None


def _suits(own: Signature, function: Function) -> bool:
    return any(takes_and_gives_whole_numbers(own, len(call.args)) for call in function.calls)


def near_name(name: str, others: Sequence[str]) -> str:
    by_letters = {other.casefold().replace("_", ""): other for other in others}
    near = get_close_matches(name.casefold().replace("_", ""), by_letters, n=1, cutoff=_LEAST_LIKENESS)
    return by_letters[near[0]] if near else ""


def _broken_calls(
    subject: Subject, case: Case, function: Function, doubtful: Sequence[Call], result: str
) -> tuple[BrokenCall, ...]:
    """A call that failed among the others may only have met their leftovers, so each is tried alone."""
    if not doubtful or subject.plain.module is None:
        return ()
    broken: list[BrokenCall] = []
    for call in doubtful:
        if sum(each.returned is None for each in broken) >= _MOST_WITHOUT_RETURN:
            break
        returned = _call_alone(subject, case, function, call, result)
        if returned != call.returns:
            broken.append(BrokenCall(function, call, returned))
    return tuple(broken)


def _call_alone(subject: Subject, case: Case, function: Function, call: Call, result: str) -> int | None:
    """What the call returns before main has begun or, if that is not right, once main has set things up."""
    returned = None
    for before_main in (True, False):
        calls = Calls([(function.name, call)], before_main)
        values = subject.record(subject.plain, case, _TIME_SHARE, calls).tally.returned
        returned = result_in(values[0], result) if values else returned
        if returned == call.returns:
            break
    return returned


def judge(gathered: Gathered) -> list[Outcome]:
    return [Outcome(NAME, each.function.name, passed_if(each.holds)) for each in gathered.functions]


def diagnose(gathered: Gathered, earlier: Sequence[Cause]) -> list[Cause]:
    causes = list(earlier)
    failure = next((each for each in earlier if each.verdict == "wrong" and each.basis != "known mistake"), None)
    one_is_broken = False
    for tried in gathered.functions:
        function = tried.function
        if not tried.exists:
            missing = _cause(function, "missing", Missing(function, tried.near_name), gathered.sources)
            causes.append(replace(missing, place=definition_of(tried.near_name or function.name, gathered.sources)))
        elif tried.misfit:
            causes.append(
                _beside(failure, _cause(function, "mistyped", Uncallable(function, tried.misfit), gathered.sources))
            )
        elif tried.used is False:
            causes.append(_cause(function, "unused", Unused(function), gathered.sources))
        elif broken := _not_excused(tried, gathered, earlier):
            # One that draws is likely to do so through the function before it, and then inherits its fault.
            if not (one_is_broken and function.draws):
                cause = _cause(function, "contract", broken[0], gathered.sources)
                place = _return_of(broken[0], gathered.sources) or cause.place
                causes.append(_beside(failure, replace(cause, place=place)))
            one_is_broken = True
    return causes


def _beside(failure: Cause | None, broken: Cause) -> Cause:
    """A failure that nothing else explains may well be the doing of a broken function, so the two are priced as one."""
    if failure is None:
        return broken
    # If the failure was copied and is paid for in another program, the function must not be charged here instead.
    return replace(broken, covered_by=failure.id, topics=() if failure.identity else broken.topics)


def _cause(function: Function, problem: str, evidence: Evidence, sources: Files) -> Cause:
    id = f"{function.name}-{problem}"
    definition = definition_of(function.name, sources)
    return Cause(id, "contract", evidence, (Loss(NAME, function.name),), ("contract",), identity=id, place=definition)


def definition_of(name: str, sources: Files) -> Place | None:
    definitions = ((file, outline_of(text).functions.get(name)) for file, text in sources)
    return next(((file, each.name.line) for file, each in definitions if each), None)


def _return_of(broken: BrokenCall, sources: Files) -> Place | None:
    """The line that returns the wrong value as a constant, if the function has just one such."""
    for name, text in sources:
        unit = parse(name, text)
        for function in (each for each in unit.functions if each.declared.name.text == broken.function.name):
            returns = [each for each in function.body.walk() if each.kind == "return" and each.value]
            values = [whole_value(unit.text_of(each.value.bare)) for each in returns if each.value]
            if broken.returned is not None and values.count(broken.returned) == 1:
                return name, returns[values.index(broken.returned)].first.line
    return None


def _not_excused(tried: Tried, gathered: Gathered, earlier: Sequence[Cause]) -> list[BrokenCall]:
    """The broken calls, less those that a cause which is already known would break."""
    if not gathered.unset_is_zero and any(cause.id == "unset-variable" for cause in earlier):
        return []
    reference = gathered.reference
    mistakes = [reference.mistakes[cause.id] for cause in earlier if cause.basis == "known mistake"]
    name = tried.function.name
    return [each for each in tried.broken if not (mistakes and reference.breaks(name, each.call, mistakes))]


@words_for.register
def _missing(evidence: Missing, setting: Setting) -> Words:
    name, contract = evidence.function.name, evidence.function.contract
    near = f", but there is one named {visible(evidence.near_name)}" if evidence.near_name else ""
    hint = f"The assignment asks for it by that name. {contract}".strip()
    return Words(f"there is no function named {name}{near}", hint)


@words_for.register
def _uncallable(evidence: Uncallable, setting: Setting) -> Words:
    function = evidence.function
    count = len(function.calls[0].args)
    message = f"{function.name} must take {counted(count, 'int') if count else 'no arguments'}, and return an int"
    return Words(message, function.contract.strip(), shorten(visible(evidence.own.written), 200))


@words_for.register
def _unused(evidence: Unused, setting: Setting) -> Words:
    name, contract = evidence.function.name, evidence.function.contract
    hint = f"Call {name} instead of repeating its work. {contract}".strip()
    return Words(f"{name} is there, but the program does its work without it", hint)


@words_for.register
def _broken(evidence: BrokenCall, setting: Setting) -> Words:
    call, message = evidence.call, evidence.function.name
    if call.args:
        message += f"({', '.join(map(str, call.args))})"
    if evidence.returned is None:
        message += " does not return"
    else:
        message += f" returns {evidence.returned} instead of {call.returns}"
    if call.meaning:
        message += f" when {call.meaning}"
    elif call.rand:
        message += f" when rand() gives {', then '.join(map(str, call.rand[:4]))}"
    return Words(message, evidence.function.contract.strip())


CHECK = Check(40, gather, judge, diagnose)
