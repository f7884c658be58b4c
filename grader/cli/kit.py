"""Make the one file with which students check their work. It needs only Python 3.10 and a C compiler."""

from grader.cli.options import Parser
from grader.errors import SpecError
from grader.exports.kit import kit
from grader.exports.outputs import KIT, save_output
from grader.pipeline.grading import prepare_assignment
from grader.plan.assignment import public_part, version_of
from grader.spec.load import load_spec


def main(argv: list[str]) -> int:
    parser = Parser(
        "grade kit", __doc__, "grade kit --out check.pyz", "grade kit --spec change/change.yaml --out check-change.pyz"
    )
    parser.add_out_file("the file to post")
    parser.add_spec()
    args = parser.parse_args(argv)
    assignment = prepare_assignment(load_spec(args.spec))
    spec, reference = assignment.spec, assignment.reference
    for program in spec.programs:
        if all(case.hidden for case in assignment.plans[program.name].cases) and not program.distributions:
            raise SpecError(f"{spec.path}: every case of `{program.name}` is hidden, so a kit could check nothing")
    save_output(args.out, kit(public_part(spec), reference, "check"), KIT, [spec.path, *reference.files])
    print(f"Wrote {args.out} for {spec.name}, spec version {version_of(spec, reference)}.")
    print(f"Students run it in their folder: python3 {args.out.name}")
    return 0
