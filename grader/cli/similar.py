"""List the pairs of submissions that share the most code, once supplied and common code is left out."""

import argparse
from pathlib import Path

from grader.cli.options import Parser
from grader.errors import InputError
from grader.exports.outputs import SIMILAR, save_output
from grader.pipeline.spec_of_results import SpecOfResults
from grader.reports.highlight import highlighted
from grader.reports.pages import render
from grader.results.folder import reading
from grader.similar.pairs import similar_pairs
from grader.spec.cases import read_text
from grader.spec.values import Files
from grader.text import visible


def main(argv: list[str]) -> int:
    parser = Parser("grade similar", __doc__, "grade similar", "grade similar lab6 --starter skeleton.c --top 30")
    parser.add_folder()
    parser.add_argument(
        "--starter", type=Path, action="append", default=[], metavar="FILE", help="code that you handed out; repeatable"
    )
    parser.add_argument("--top", type=_count, default=10, metavar="N", help="how many pairs (default: 10)")
    parser.add_argument("--out", type=Path, metavar="FILE", help="the page (default: similar.html in the folder)")
    args = parser.parse_args(argv)

    starter = tuple((path.name, read_text(path)) for path in args.starter)
    with reading(args.folder) as folder:
        results = folder.read_results()
        supplied = _supplied(SpecOfResults(results, args.folder, args.spec), is_named=bool(args.spec))
        pairs = similar_pairs(folder, results, (*supplied, *starter), args.top)
    out = args.out or args.folder / "similar.html"
    page = render("similar.html.j2", heading=results.heading, pairs=pairs, highlighted=highlighted)
    save_output(out, page.encode(), SIMILAR, args.starter)

    print("The most alike, which is a reason to read them and no proof:" if pairs else "No two submissions are alike.")
    for pair in pairs:
        print(f"  {pair.percent:>3}%  {'  and  '.join(each.student.name or each.student.id for each in pair.sides)}")
        for fact in pair.in_common:
            print(f"        {fact}")
    print(f"Side by side: {visible(str(out.resolve()))}")
    return 0


def _supplied(source: SpecOfResults, is_named: bool) -> Files:
    try:
        return tuple(file for program in source.spec.programs for file in program.supplied)
    except InputError:
        if is_named:
            raise
        print("Note: the spec cannot be read, so the code that it supplies is not left out. Name it with --spec.")
        return ()


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 500:
        raise argparse.ArgumentTypeError("it must be a number from 1 to 500")
    return int(text)
