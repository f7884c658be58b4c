"""Check your own work, a folder or one .c file, and see what to fix first."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from grader.cases.assignment import Assignment
from grader.cases.grading import open_grading
from grader.checks.handed_in import why_left_out
from grader.cli.options import Parser, terminal_style
from grader.cli.steps.own_work import check_work, own_work, source_names
from grader.cli.steps.work import Work
from grader.errors import InputError
from grader.lang.languages import LANGUAGES
from grader.marks.begun import as_begun
from grader.marks.jsonfile import to_json
from grader.marks.stored import FORMAT, Detail, Results
from grader.marks.student_view import before_the_mark
from grader.marks.summary import summarise
from grader.reports.exports.outputs import PAGE, save_output
from grader.reports.github import annotations, job_summary
from grader.reports.terminal import check_text
from grader.spec.load import load_spec
from grader.spec.values import Spec


def main(argv: list[str]) -> int:
    parser = check_parser("grade check")
    parser.add_spec()
    args = parser.parse_args(argv)
    return check(load_spec(args.spec), args)


def check_parser(command: str) -> Parser:
    parser = Parser(command, __doc__, command, f"{command} lab6 --html feedback.html")
    parser.add_argument("path", type=Path, nargs="?", default=Path(), metavar="PATH", help="default: this folder")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write your page")
    return parser


def check(
    spec: Spec,
    args: argparse.Namespace,
    planned: Assignment | None = None,
    remarks_on: Callable[[Detail], Iterable[str]] = lambda detail: (),
) -> int:
    """Checks one student's work. A kit brings the assignment `planned`, and remarks of its own."""
    submission, work = own_work(spec, args.path)
    is_in_another_language = any(cause.id in LANGUAGES for each in work for cause in each.handed_in.causes)
    if not is_in_another_language and not any(pick.file for each in work for pick in each.picks):
        causes = dict.fromkeys(f"\n  {why_left_out(file)}" for file in submission.files if file.left_out)
        problem = f"{args.path.resolve()} holds none of this assignment's files: {source_names(spec)}"
        raise InputError(problem + "".join(list(causes)[:3]))
    if args.html and args.html.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"--html needs a file name that ends in .html, not {args.html}")
    with open_grading(spec, planned=planned) as grading:
        detail = before_the_mark(check_work(grading, submission, work))
    detail = replace(detail, heading=replace(detail.heading, remarks=(*remarks_on(detail), *detail.heading.remarks)))
    summary = summarise(detail)
    shown = as_begun(detail)
    if args.html:
        from grader.reports.pages import student_page

        save_output(args.html, student_page(shown).encode(), PAGE, [args.path])
    if args.json:
        sys.stdout.write(to_json(Results(FORMAT, spec.name, (summary,), detail.heading), indent=1).decode())
    elif os.environ.get("GITHUB_ACTIONS") == "true":
        _print_for_github(shown, work, args.path)
    else:
        print(check_text(shown, terminal_style()))
    if summary.has_error:
        return 3
    return 0 if all(program.verdict == "correct" for program in detail.programs.values()) else 1


def _print_for_github(detail: Detail, work: list[Work], path: Path) -> None:
    folder = path if path.is_dir() else path.parent
    in_repository = os.path.relpath(folder.resolve(), os.environ.get("GITHUB_WORKSPACE"))
    paths = {name: os.path.normpath(f"{in_repository}/{own}") for each in work for name, own in each.paths.items()}
    token = os.urandom(8).hex()  # the program's own output must not pass for a workflow command
    print(f"::stop-commands::{token}\n{check_text(detail, terminal_style())}\n::{token}::")
    for annotation in annotations(detail, paths):
        print(annotation)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(summary, "a", encoding="utf-8") as file:
            file.write(job_summary(detail))
