"""Fill one column of your Canvas, Moodle, Blackboard or Brightspace gradebook export, into a new file."""

import argparse
from pathlib import Path

from grader.cli.options import Parser
from grader.errors import InputError
from grader.intake.roster import read_roster
from grader.marks.folder import reading
from grader.marks.spec_of_results import results_to_export
from grader.reports.exports.gradebook import Filled, fill_gradebook
from grader.reports.exports.outputs import GRADEBOOK, save_output
from grader.text import counted, visible


def main(argv: list[str]) -> int:
    parser = Parser("grade gradebook", __doc__, 'grade gradebook export.csv --column "Lab 6" --out upload.csv')
    parser.add_argument("export", type=Path, metavar="EXPORT", help="the gradebook, as the course system gave it")
    parser.add_out_file("the file to upload")
    parser.add_argument(
        "--column", metavar="NAME", help="the column to fill, if there are several; whole words of its name will do"
    )
    parser.add_argument(
        "--maximum", type=_points, metavar="POINTS", help="what the column is out of, if the export does not say"
    )
    parser.add_results()
    args = parser.parse_args(argv)

    book = read_roster(args.export, "gradebook")
    if args.out.exists() and args.out.samefile(args.export):
        raise InputError(f"{args.out} is the export itself, which is kept as it is: name a new file")
    if book.table.is_workbook != (args.out.suffix.lower() == ".xlsx"):
        kind = "an .xlsx workbook" if book.table.is_workbook else "text, and not an .xlsx workbook"
        raise InputError(f"{args.export} is {kind}, and so is its copy: give --out the same ending")
    with reading(args.results) as folder:
        results = results_to_export(folder)
    filled = fill_gradebook(results, book, args.column, args.maximum)
    save_output(args.out, filled.data, GRADEBOOK, [args.export])

    _print_changes(filled)
    for notice in filled.notices:
        print(notice)
    scores = counted(filled.count, "score")
    print(f"Wrote {visible(str(args.out))}: {scores} in `{filled.column}` ({book.system} gradebook).")
    return 0


def _print_changes(filled: Filled) -> None:
    print(f"Changed in `{filled.column}`:" if filled.changes else f"Nothing changed in `{filled.column}`.")
    width = max((len(change.who) for change in filled.changes), default=0)
    for change in filled.changes:
        print(f"  {change.who:<{width}}  {change.before or '(blank)':>7} -> {change.after}")


def _points(text: str) -> float:
    try:
        points = float(text)
    except ValueError:
        points = 0
    if not 0 < points < 10**9:
        raise argparse.ArgumentTypeError("it must be a number above 0, as in 10 or 12.5")
    return points
