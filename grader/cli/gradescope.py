"""Make a Gradescope autograder zip. It holds the hidden cases and the secret, so do not post it."""

from dataclasses import replace

from grader.cases.grading import prepare_assignment
from grader.cli.options import Parser
from grader.lab import open_lab
from grader.marks.deadline import policy_in_force
from grader.reports.exports.gradescope import autograder_zip
from grader.reports.exports.outputs import AUTOGRADER, save_output
from grader.spec.load import load_spec
from grader.text import figure


def main(argv: list[str]) -> int:
    parser = Parser("grade gradescope", __doc__, "grade gradescope --out autograder.zip")
    parser.add_out_file("the zip to upload under Configure Autograder")
    parser.add_spec()
    args = parser.parse_args(argv)
    assignment = prepare_assignment(load_spec(args.spec))
    spec, reference = assignment.spec, open_lab(assignment.spec)
    spec = replace(spec, late=policy_in_force(spec.late, given_due=""))
    save_output(args.out, autograder_zip(spec, reference), AUTOGRADER, [spec.path, *reference.files])
    print(f"Wrote {args.out} for {spec.name}. Set the assignment's autograder points to {figure(spec.max_score)}.")
    if spec.late:
        due = f"{spec.late.due}, in the zone {spec.late.zone}" if spec.late.due else "Gradescope's due date"
        print(f"It takes off for late work, counted from {due}, or from a student's extension on Gradescope.")
    return 0
