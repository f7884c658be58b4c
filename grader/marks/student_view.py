"""What a student sees of their detail. The spec says how much of hidden cases, and how much of each fault."""

from dataclasses import replace
from itertools import count

from grader.marks.finding import Finding
from grader.marks.stored import Detail, Heading, ProgramResult
from grader.words import Untold

_MEMORY_ERROR = Untold("it has a memory error", "It uses memory that is not its own, or a value that was never set.")


def for_student(detail: Detail) -> Detail:
    """The detail as it goes out with the mark: without reasons to look, and without what the spec keeps back."""
    programs = {name: _program_as_seen(program, detail.heading) for name, program in detail.programs.items()}
    return replace(detail, programs=programs, look=())


def before_the_mark(detail: Detail) -> Detail:
    """What a student sees while they can still hand in again."""
    tell = detail.heading.tell
    return for_student(replace(detail, heading=replace(detail.heading, tell=replace(tell, page=tell.check))))


def _program_as_seen(program: ProgramResult, heading: Heading) -> ProgramResult:
    numbers = count(1)
    cases = (
        replace(case, name=f"hidden case {next(numbers)}") if case.hidden and heading.hidden_show == "nothing" else case
        for case in program.case_results
    )
    findings = (_as_seen(finding, heading) for finding in program.findings)
    return replace(program, findings=tuple(findings), case_results=tuple(cases))


def _as_seen(finding: Finding, heading: Heading) -> Finding:
    finding = _as_told(replace(finding, look="", suggestion="", phrases=(), unanswered=None), heading.tell.page)
    if heading.hidden_show == "everything":
        return finding
    if finding.hidden or finding.edit_is_hidden:
        finding = replace(finding, edit="")
    if not finding.hidden:
        return finding
    if heading.hidden_show == "input":
        return replace(finding, excerpt=None)
    return replace(finding, excerpt=None, replay="", given="")


def _as_told(finding: Finding, level: str) -> Finding:
    if level == "edit":
        return finding
    finding = replace(finding, edit="")
    untold = finding.untold or (_MEMORY_ERROR if finding.verdict == "memory" else None)
    if level == "cause" or untold is None:
        return finding
    if level == "nothing":
        return replace(finding, message=untold.message, hint=untold.hint, quote="", file=None, line=None)
    if untold.message == finding.message:  # it tells no cause
        return finding
    hint = f"{untold.hint} Look at this line.".strip() if finding.line else untold.hint
    return replace(finding, message=untold.message, hint=hint, quote=finding.quote.partition("\n")[0])
