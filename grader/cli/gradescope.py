"""Make a Gradescope autograder zip. It holds the hidden cases and the secret, so do not post it."""

from grader.cli.options import Parser
from grader.exports.gradescope import autograder_zip
from grader.exports.outputs import AUTOGRADER, save_output
from grader.pipeline.grading import prepare_assignment
from grader.spec.load import load_spec
from grader.text import figure


def main(argv: list[str]) -> int:
    parser = Parser("grade gradescope", __doc__, "grade gradescope --out autograder.zip")
    parser.add_out_file("the zip to upload under Configure Autograder")
    parser.add_spec()
    args = parser.parse_args(argv)
    assignment = prepare_assignment(load_spec(args.spec))
    spec, reference = assignment.spec, assignment.reference
    save_output(args.out, autograder_zip(spec, reference), AUTOGRADER, [spec.path, *reference.files])
    print(f"Wrote {args.out} for {spec.name}. Set the assignment's autograder points to {figure(spec.max_score)}.")
    return 0
