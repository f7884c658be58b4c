"""Make the one file with which students check their work. It needs only Python 3.10 and a C compiler."""

from collections.abc import Iterator

from grader.cases.assignment import Assignment, public_part, version_of
from grader.cases.grading import prepare_assignment
from grader.cli.options import Parser
from grader.errors import SpecError
from grader.lab import open_lab
from grader.reports.exports.kit import students_kit
from grader.reports.exports.outputs import KIT, save_output
from grader.spec.load import load_spec
from grader.text import visible


def main(argv: list[str]) -> int:
    parser = Parser(
        "grade kit", __doc__, "grade kit --out check.pyz", "grade kit --spec change/change.yaml --out check-change.pyz"
    )
    parser.add_out_file("the file to post")
    parser.add_argument(
        "--with-reference", action="store_true", help="also pack the Python reference, which students can then read"
    )
    parser.add_spec()
    args = parser.parse_args(argv)
    assignment = prepare_assignment(load_spec(args.spec))
    spec, reference = assignment.spec, open_lab(assignment.spec)
    for program in spec.programs:
        if all(case.hidden for case in assignment.plans[program.name].cases) and not program.distributions:
            raise SpecError(f"{spec.path}: every case of `{program.name}` is hidden, so a kit could check nothing")
    save_output(args.out, students_kit(assignment, args.with_reference), KIT, [spec.path, *reference.files])
    print(f"Wrote {args.out} for {spec.name}, spec version {version_of(spec, reference)}.")
    for line in _disclosures(assignment, args.with_reference):
        print(visible(line))
    print(f"Students run it in their folder: python3 {args.out.name}")
    return 0


def _disclosures(assignment: Assignment, with_reference: bool) -> Iterator[str]:
    """What a student who unzips the kit can read of the teacher's code."""
    reference, programs = open_lab(assignment.spec), public_part(assignment.spec).programs
    if with_reference and reference.files:
        names = ", ".join(str(path.relative_to(reference.path.parent)) for path in reference.files)
        yield "It discloses the reference: your programs in Python, their known mistakes, and any scorer."
        yield f"Anyone who unzips it can read {names}."
    else:
        yield "It holds no model, no reference and no hidden case."
    if supplied := dict.fromkeys(name for program in programs for name, _ in program.supplied):
        yield f"Students can read the supplied files in it: {', '.join(supplied)}."
    cases = [case for program in programs for case in program.cases]
    terms = [each.terms for each in programs] + [each.terms for each in cases]
    if acceptors := dict.fromkeys(each.accept.file for each in terms if each.accept):
        yield f"Students can read all of {', '.join(acceptors)} in it, so keep any solution out of that."
