"""What every page says about the run as a whole."""

from grader.cache import code_digest
from grader.cases.assignment import version_of
from grader.cases.grading import Grading
from grader.lang.compiler import MACOS
from grader.marks.stored import Heading
from grader.run.levels import DESCRIPTIONS
from grader.run.machine import Abilities


def heading_of(grading: Grading) -> Heading:
    assignment, machine = grading.assignment, grading.machine
    bonus = assignment.spec.bonus
    return Heading(
        title=assignment.spec.title,
        spec_version=version_of(assignment.spec, assignment.lab),
        compiler=machine.builder.toolchain.compiler.version,
        sandbox=DESCRIPTIONS[machine.sandbox.level],
        remarks=_remarks(machine.abilities, assignment.spec.compiler),
        hidden_show=assignment.spec.hidden.show,
        tell=assignment.spec.tell,
        made_by=engine_version(),
        bonus_unit=assignment.lab.contest_unit if bonus else None,
        bonus_points=bonus.points if bonus else 0,
    )


def engine_version() -> str:
    return code_digest()[:12]


def _remarks(abilities: Abilities, courses_compiler: str) -> tuple[str, ...]:
    """What every page says of the checks that this machine lacks."""
    remarks = []
    if not abilities.sanitizers:
        remarks.append("No sanitizer library works here, so most memory errors were not looked for.")
    elif not abilities.places_memory_errors:
        remarks.append("Most memory errors are found here without their line, since addr2line is missing or too old.")
    if not abilities.finds_unset_reads:
        remarks.append(
            "This compiler cannot show variables that are read before they are set. A program that has one may pass"
            " here, or fail for no reason that is named, and get another mark with gcc 12 or later."
        )
    if not abilities.works_arguments_from_right and courses_compiler != "clang":
        remarks.append(
            "Where C leaves a choice open, this compiler chooses otherwise than gcc on x86-64. A program that depends"
            " on the order of a call's arguments, or on the value of a function that ends without `return`, may get"
            " another mark there."
        )
    if not (abilities.has_glibc_rand or MACOS):
        remarks.append(
            "No repairs are looked for with this C library. A program with one slip may get a better mark, and its"
            " line, on a machine with glibc."
        )
    if not abilities.has_glibc_rand:
        remarks.append(
            "This machine's own rand() is not the one of the examples (glibc's). Grading uses glibc's, so the "
            "program prints other numbers when you run it by hand, even if it is right."
        )
    return tuple(remarks)
