"""Hold each spec against its reference, its model solution and its examples."""

import functools
import os

from grader.cache import open_cache
from grader.cli.options import Parser, terminal_style
from grader.pipeline.grading import Grading
from grader.pipeline.machine import probe_machine
from grader.pipeline.validate import Check, validate
from grader.plan.assignment import plan_assignment
from grader.sandbox.scratch import run_scratch
from grader.spec.load import bundled_specs, load_spec
from grader.text import counted, visible


def main(argv: list[str]) -> int:
    parser = Parser("grade validate", __doc__, "grade validate", "grade validate change/change.yaml")
    parser.add_argument("specs", nargs="*", metavar="SPEC", help="names or files (default: every bundled spec)")
    parser.add_argument("--quiet", "-q", action="store_true", help="leave out the lists of what is reached")
    args = parser.parse_args(argv)
    faults = sum(_validate(name, args.quiet) for name in args.specs or bundled_specs())
    print(terminal_style().paint(counted(faults, "fault") + "." if faults else "All is well.", "bold"))
    return int(faults > 0)


def _validate(name: str, quiet: bool) -> int:
    spec = load_spec(name)
    assignment = plan_assignment(spec, None)
    print(terminal_style().paint(visible(f"{spec.name} ({os.path.relpath(spec.path)})"), "bold"))
    with run_scratch() as scratch:
        grading = functools.cache(lambda: Grading(assignment, probe_machine(open_cache(), scratch), None))
        faults = [_show(check, quiet) for check in validate(assignment, grading)]
    if not faults:
        print("  The spec is well formed. It has no reference, model or examples to be held against.")
    return sum(faults)


def _show(check: Check, quiet: bool) -> int:
    style = terminal_style()
    print(f"  {style.paint('FAIL', 'red') if check.faults else style.paint('ok  ', 'green')}  {check.what}")
    for line in [] if quiet else style.wrap(visible("; ".join(check.reached)), " " * 10):
        print(style.paint(line, "dim"))
    for fault in check.faults:
        print(visible(fault, keep="\n"))
    return len(check.faults)
