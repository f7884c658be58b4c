"""While students work on an assignment, they hear only of the parts that they have begun."""

from dataclasses import replace

from grader.lang.suffixes import is_unit
from grader.marks import bonus
from grader.marks.stored import Detail, ProgramResult


def as_begun(detail: Detail) -> Detail:
    """The detail without what has not been begun. A remark says so, lest the rest pass for the whole."""
    detail = bonus.as_begun(detail)
    may_be_misnamed = any(is_unit(name.lower()) for name in detail.other_files)
    begun = {name: program for name, program in detail.programs.items() if _is_begun(program)}
    if may_be_misnamed or len(begun) in (0, len(detail.programs)):
        return detail
    remark = f"This covers {len(begun)} of the assignment's {len(detail.programs)} programs."
    return replace(detail, programs=begun, heading=replace(detail.heading, remarks=(remark, *detail.heading.remarks)))


def _is_begun(program: ProgramResult) -> bool:
    return bool(program.sources) or any(finding.id != "missing" for finding in program.findings)
