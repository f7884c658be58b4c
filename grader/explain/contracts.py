"""Required functions that are missing, unused, or return the wrong thing."""

from collections.abc import Iterator

from grader.explain.behaviour import Behaviour
from grader.explain.csource import only_line
from grader.explain.evidence import Evidence, FunctionEvidence
from grader.explain.finding import Finding
from grader.plan.loading import Loaded
from grader.plan.replay import call_part
from grader.spec.values import Call


def explain_contracts(reference: Loaded, evidence: Evidence, behaviour: Behaviour) -> Iterator[Finding]:
    broken_before = False
    for seen in evidence.functions:
        name, contract = seen.function.name, seen.function.contract
        file, line = only_line(evidence.sources, rf"^\s*\w[\w\s*]*\b{name}\s*\([^;()]*\)\s*(\{{.*)?$")
        if not seen.exists:
            id, message = f"{name}-missing", f"there is no function named {name}"
            hint = f"The assignment asks for it by that name. {contract}"
        elif seen.used is False:
            id, message = f"{name}-unused", f"{name} is there, but the program does its work without it"
            hint = f"Call {name} instead of repeating its work. {contract}"
        elif broken := _not_excused(reference, seen, behaviour):
            # An unexplained failure, or a broken function that this one calls, may be the same mistake.
            if not behaviour.understood or (broken_before and seen.function.draws):
                continue
            broken_before = True
            id, message, hint = f"{name}-contract", _what_came_back(name, *broken[0]), contract
        else:
            continue
        yield Finding(id, "contract", message, hint.strip(), file, line, topic="contract", same_as=id)


def _not_excused(reference: Loaded, seen: FunctionEvidence, behaviour: Behaviour) -> list[tuple[Call, int | None]]:
    """Leaves out the calls on which a mistake that is already named has its effect."""
    if not behaviour.mistakes:
        return list(seen.broken)
    name = seen.function.name
    return [each for each in seen.broken if call_part(reference, name, each[0], behaviour.mistakes) == each[0].returns]


def _what_came_back(name: str, call: Call, returned: int | None) -> str:
    called = f"{name}({', '.join(map(str, call.args))})" if call.args else name
    when = call.meaning or (f"rand() gives {', then '.join(map(str, call.rand[:4]))}" if call.rand else "")
    result = "does not return" if returned is None else f"returns {returned} instead of {call.returns}"
    return f"{called} {result}" + (f" when {when}" if when else "")
