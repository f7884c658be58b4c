"""Remake a class's pages and grades from its stored results, your overrides and adjustments, without regrading."""

from grader.cli.classes import add_class_options, print_summary
from grader.cli.options import Parser
from grader.cli.steps.classroom import Output, remake_reports
from grader.marks.files import NamedFiles


def main(argv: list[str]) -> int:
    parser = Parser("grade report", __doc__, "grade report", "grade report lab6 --adjust from-ann.csv")
    parser.add_folder()
    add_class_options(parser)
    args = parser.parse_args(argv)
    output = Output(args.folder, NamedFiles(args.overrides, args.adjust), (), args.jobs, lambda: None)
    return print_summary(remake_reports(output, args.spec), args.folder)
