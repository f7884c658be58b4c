"""Memory errors and unset variables, with the student's own line and variable."""

import re
from dataclasses import replace

from grader.explain.csource import line_text
from grader.explain.evidence import Evidence
from grader.explain.excerpts import clipped, with_input
from grader.explain.finding import Finding
from grader.judge.sanitizer import Alarm
from grader.text import counted, shorten, visible

_ROOM = (
    "An array of n has the places 0 to n - 1, and a string needs one more place for its closing '\\0'. "
    "With scanf, the % code must fit the variable: %c for one char, %s for an array, %d for an int."
)
_BY_KIND = {
    "heap-use-after-free": ("memory is used after it was freed", "Once free has been called, that memory is gone."),
    "double-free": ("the same memory is freed twice", "Call free once for each malloc."),
    "free": ("free is given something that malloc did not return", "Only free what came from malloc."),
    "stack-use-after-scope": ("{name} is used after its block has ended", "A variable lives only inside its { }."),
    "stack-overflow": ("the stack runs out", "A function calls itself without end, or a local array is huge."),
    "SEGV": (
        "a bad address is used",
        "In scanf, put & before the variable. Otherwise check the pointer or index here.",
    ),
    "FPE": ("it divides by zero", "Check the right-hand side of / and %."),
}
_UNDEFINED = (
    (r"index (\S+) out of bounds", "index {0} is outside {name}", _ROOM),
    (
        r"signed integer overflow|negation of",
        "a number grows too large for its type",
        "Use a wider type, or stop sooner.",
    ),
    (r"division by zero", *_BY_KIND["FPE"]),
    (r"null pointer", "a NULL pointer is used", "Check the pointer before you use it."),
    (r"shift exponent", "a shift goes past the width of its type", "Shift by less than the number of bits."),
)
_UNSET_HINT = "A local variable starts with whatever was in memory, not with 0. Give it a value where you declare it."


def explain_memory(evidence: Evidence) -> tuple[Finding, ...]:
    findings = _unset_findings(evidence)
    sure = any(finding.verdict == "memory" for finding in findings)
    for alarm, case in evidence.memory.alarms:
        # Garbage from an unset variable sets off other alarms, which are no second mistake.
        if not (sure and alarm.kind in ("undefined", "SEGV")):
            findings.append(
                with_input(
                    _alarm_finding(_without_text(alarm) if case.hidden else alarm, evidence),
                    evidence.program.name,
                    case,
                )
            )
    distinct = {(finding.file, finding.line): finding for finding in reversed(findings)}
    return tuple(_with_source(finding, evidence) for finding in findings if finding in distinct.values())[:3]


def _with_source(finding: Finding, evidence: Evidence) -> Finding:
    code = line_text(evidence.sources, finding.file, finding.line).strip()
    same_as = finding.id + "".join(code.split()) if code else ""
    return replace(finding, quote=clipped(code), same_as=same_as, topic="memory" if finding.verdict == "memory" else "")


def _without_text(alarm: Alarm) -> Alarm:
    """What may be told of an alarm in a hidden case: only words of ours.

    An index or a size can be the hidden input itself, and a program can write a whole report of its own.
    """
    details = (
        pattern.replace(r"(\S+)", "…").partition("|")[0]
        for pattern, _, _ in _UNDEFINED
        if re.search(pattern, alarm.detail)
    )
    return replace(alarm, detail=next(details, ""), variable="", size_bytes=None)


def _alarm_finding(alarm: Alarm, evidence: Evidence) -> Finding:
    file, line = alarm.place or (None, None)
    name = f"`{alarm.variable}`" if alarm.variable else "a block of memory"
    if alarm.kind == "undefined":
        arrays = re.findall(r"(\w+)\s*\[", line_text(evidence.sources, file, line)[: alarm.column + 1][-200:])
        name = f"`{arrays[-1]}`" if arrays else "its array"
        for pattern, message, hint in _UNDEFINED:
            if found := re.search(pattern, alarm.detail):
                return Finding(
                    "undefined-behaviour", "memory", message.format(*found.groups(), name=name), hint, file, line
                )
        said = shorten(visible(re.sub("0x[0-9a-f]+", "…", alarm.detail)), 160)
        hint = f"The checker says: {said}." if said else ""
        return Finding("undefined-behaviour", "memory", "it does something that C leaves undefined", hint, file, line)
    if alarm.kind in _BY_KIND:
        message, hint = _BY_KIND[alarm.kind]
        return Finding(alarm.kind.lower(), "memory", message.replace("{name}", name), hint, file, line)
    if "overlap" in alarm.kind:
        return Finding("overlap", "memory", "text is copied onto itself", "Copy through a second array.", file, line)
    size = f", which has room for only {counted(alarm.size_bytes, 'byte')}" if alarm.size_bytes is not None else ""
    return Finding(
        "overflow", "memory", f"it {'writes' if alarm.writes else 'reads'} outside {name}{size}", _ROOM, file, line
    )


def _unset_findings(evidence: Evidence) -> list[Finding]:
    """The compiler's analysis can be wrong, so it costs marks only when a run bears it out."""
    memory, findings, named = evidence.memory, [], set[tuple[str, str]]()
    compared = {(file, line): sure for file, line, sure in sorted(memory.unset_reads)}
    always_run = {"main", *(each.function.name for each in evidence.functions if each.used)}
    for suspicion in sorted(
        memory.suspicions, key=lambda each: ((each.file, each.line) not in compared, "analyzer" not in each.flag)
    ):
        variable = re.search(r"'([A-Za-z_]\w*)[^']*'", suspicion.message)
        name = f"`{variable[1]}`" if variable else "a variable"
        if (suspicion.function, name) in named or not variable and named:
            continue
        named.add((suspicion.function, name))
        unavoidable = (
            "analyzer" in suspicion.flag
            and suspicion.function in always_run
            and not any("branch" in note or "when" in note for note in suspicion.notes)
        )
        if unavoidable or (suspicion.file, suspicion.line) in compared or memory.builds_differ:
            finding = Finding("unset-variable", "memory", f"{name} is read before it has a value", _UNSET_HINT)
        else:
            finding = Finding(
                "maybe-unset-variable", "correct", f"{name} may be read before it has a value", _UNSET_HINT
            )
        findings.append(replace(finding, file=suspicion.file, line=suspicion.line))
    if all(finding.verdict != "memory" for finding in findings):
        for file, line in [place for place, sure in compared.items() if sure][:1]:
            message = "a variable on this line is read before it has a value"
            findings = [Finding("unset-variable", "memory", message, _UNSET_HINT, file, line)]
    return findings
