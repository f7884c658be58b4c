"""All findings about one program, the one to fix first on top."""

from dataclasses import replace

from grader.explain.behaviour import explain_behaviour
from grader.explain.compiler import build_failure, warning_notes
from grader.explain.contracts import explain_contracts
from grader.explain.distributions import explain_distributions
from grader.explain.evidence import Evidence
from grader.explain.finding import VERDICTS, Finding
from grader.explain.memory import explain_memory
from grader.explain.notes import notes
from grader.plan.assignment import Assignment


def explain_program(assignment: Assignment, evidence: Evidence) -> tuple[Finding, ...]:
    if not evidence.built:
        return (build_failure(evidence),)
    behaviour = explain_behaviour(assignment, evidence)
    findings = _with_causes(list(behaviour.findings), list(explain_memory(evidence)), list(warning_notes(evidence)))
    findings += explain_distributions(evidence, assignment.spec.limits)
    if not evidence.memory.unset_is_zero and any(each.id == "unset-variable" for each in findings):
        behaviour = replace(behaviour, understood=False)  # a call may have gone wrong through that garbage alone
    findings += explain_contracts(assignment.reference, evidence, behaviour)
    findings += notes(evidence)
    return tuple(sorted(findings, key=lambda finding: VERDICTS.index(finding.verdict)))


def _with_causes(behaviour: list[Finding], memory: list[Finding], warnings: list[Finding]) -> list[Finding]:
    """A memory error behind a failure is that failure's cause: it leads, and the two cost as one."""
    cause = next((finding for finding in memory if finding.verdict == "memory"), None)
    effect = next((finding for finding in behaviour if finding.verdict == "wrong" and finding.share), None)
    effect = effect or next((finding for finding in behaviour if finding.id == "crash"), None)
    if cause is None or effect is None:
        return behaviour + memory + warnings
    warning = next((each for each in warnings if (each.file, each.line) == (cause.file, cause.line)), None)
    merged = replace(effect, hint=cause.hint, file=cause.file, line=cause.line, quote=cause.quote)
    if effect.id == "crash" and warning:
        merged = replace(merged, message=f"{effect.message}: {warning.message}", hint=effect.hint, quote=warning.quote)
    elif effect.id == "crash":
        merged = replace(merged, message=f"{effect.message}: {cause.message}")
    else:
        merged = replace(merged, id=cause.id, message=f"{cause.message}, and {effect.message}")
    rest = [each for each in behaviour + memory + warnings if each not in (effect, cause, warning)]
    return [merged, *rest]
