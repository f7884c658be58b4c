"""Fill one column of your Canvas, Moodle, Blackboard or Brightspace gradebook export, into a new file."""

from pathlib import Path

from grader.cli.options import Parser, save
from grader.errors import InputError
from grader.exports.gradebook import fill_gradebook
from grader.intake.roster import read_roster
from grader.results.folder import reading
from grader.results.overrides import current_results
from grader.text import counted, visible


def main(argv: list[str]) -> int:
    parser = Parser("grade gradebook", __doc__, 'grade gradebook export.csv --column "Lab 6" --out upload.csv')
    parser.add_argument("export", type=Path, metavar="EXPORT", help="the gradebook, as the course system gave it")
    parser.add_out_file("the file to upload")
    parser.add_argument(
        "--column", metavar="NAME", help="the column to fill, if there are several; part of its name will do"
    )
    parser.add_results()
    args = parser.parse_args(argv)
    book = read_roster(args.export, "gradebook")
    if args.out.exists() and args.out.samefile(args.export):
        raise InputError(f"{args.out} is the export itself, which is kept as it is: name a new file")
    with reading(args.results) as folder:
        results = current_results(folder)
    filled = fill_gradebook(results, book, args.column)
    save(args.out, filled.data)
    for notice in filled.notices:
        print(notice)
    print(
        f"Wrote {visible(str(args.out))}: {counted(filled.count, 'score')} in `{filled.column}` ({book.system}"
        " gradebook)."
    )
    return 0
