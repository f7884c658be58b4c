"""Hold each spec against its reference, its model solution and its examples, and say what its cases miss."""

import functools
import os
import textwrap

from grader.cache import open_cache
from grader.cases.grading import Grading, wishes_of
from grader.cases.supply import plan_with_model
from grader.cli.authoring.requirement import Requirement
from grader.cli.authoring.validate import advise, validate
from grader.cli.options import Parser, terminal_style
from grader.run.machine import probe_machine
from grader.run.scratch import run_scratch
from grader.spec.load import bundled_specs, load_spec
from grader.text import counted, visible

_INDENT = " " * 10


def main(argv: list[str]) -> int:
    parser = Parser("grade validate", __doc__, "grade validate", "grade validate change/change.yaml")
    parser.add_argument("specs", nargs="*", metavar="SPEC", help="names or files (default: every bundled spec)")
    parser.add_argument("--quiet", "-q", action="store_true", help="only look for faults: no lists and no advice")
    args = parser.parse_args(argv)
    faults = sum(_validate(name, args.quiet) for name in args.specs or bundled_specs())
    print(terminal_style().paint(counted(faults, "fault") + "." if faults else "All is well.", "bold"))
    return int(faults > 0)


def _validate(name: str, quiet: bool) -> int:
    """Prints what one spec is held to, and returns the number of faults."""
    spec = load_spec(name)
    with run_scratch() as scratch:
        machine = functools.cache(lambda: probe_machine(open_cache(), scratch, wishes=wishes_of(spec)))
        assignment = plan_with_model(spec, open_cache(), machine)
        print(terminal_style().paint(visible(f"{spec.name} ({os.path.relpath(spec.path)})"), "bold"))

        def grading() -> Grading:
            return Grading(assignment, machine(), None)

        faults = sum(_show(requirement, quiet) for requirement in validate(assignment, grading))
        for requirement in () if faults or quiet else advise(assignment, grading):
            _show(requirement, quiet)
    if not (spec.reference or spec.model or spec.examples):
        print("  The spec is well formed. It has no reference, model or examples to be held against.")
    return faults


def _show(requirement: Requirement, quiet: bool) -> int:
    """Prints a requirement, and returns the number of its faults."""
    style = terminal_style()
    result = style.paint("weak", "yellow") if requirement.advice else style.paint("ok  ", "green")
    if requirement.faults:
        result = style.paint("FAIL", "red")
    print(f"  {result}  {requirement.what}")
    if not quiet:
        for line in style.wrap(visible("; ".join(requirement.reached)), _INDENT):
            print(style.paint(line, "dim"))
    for line in requirement.shown:
        print(style.paint(f"{_INDENT}{line}", "dim"))
    for advice in requirement.advice:
        print(textwrap.indent(visible(advice, keep="\n"), _INDENT))
    for fault in requirement.faults:
        print(visible(fault, keep="\n"))
    return len(requirement.faults)
