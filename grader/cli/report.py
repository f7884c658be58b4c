"""Remake a class's pages and grades from its stored results and your overrides, without regrading."""

from pathlib import Path

from grader.cli.classes import add_class_options, print_summary
from grader.cli.options import DEFAULT_OUT, Parser
from grader.pipeline.classroom import Output, remake_reports
from grader.pipeline.grading import prepare_assignment
from grader.plan.assignment import Assignment
from grader.results.stored import Results
from grader.spec.load import load_spec


def main(argv: list[str]) -> int:
    parser = Parser("grade report", __doc__, "grade report", "grade report lab6 --overrides lab6-overrides.yaml")
    parser.add_argument(
        "folder", type=Path, nargs="?", default=DEFAULT_OUT, metavar="DIR", help="the output folder (default: reports)"
    )
    parser.add_argument(
        "--spec", metavar="NAME_OR_FILE", help="the assignment, if it has moved and a claim is corrected"
    )
    add_class_options(parser)
    args = parser.parse_args(argv)

    def assignment_of(results: Results) -> Assignment:
        stored = args.folder.resolve() / results.spec_file
        return prepare_assignment(load_spec(args.spec or (str(stored) if stored.is_file() else results.spec)))

    output = Output(args.folder, args.overrides, (), args.jobs, lambda: None)
    return print_summary(remake_reports(output, assignment_of), args.folder)
