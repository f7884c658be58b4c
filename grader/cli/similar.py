"""List the pairs and groups of submissions that share the most code, within the class or with earlier terms."""

import argparse
from pathlib import Path

from grader.cli.options import Parser
from grader.cli.steps.classroom import remake_class_page
from grader.errors import InputError
from grader.files import Files
from grader.lang.highlight import highlighted
from grader.marks.folder import reading
from grader.marks.manifest import SIMILAR_PAGE
from grader.marks.spec_of_results import SpecOfResults
from grader.reports.exports.outputs import SIMILAR, save_output
from grader.reports.pages import render
from grader.reports.similar.report import most_alike
from grader.reports.similar.works import works_of_class, works_of_term
from grader.spec.cases import read_text
from grader.text import visible


def main(argv: list[str]) -> int:
    parser = Parser(
        "grade similar", __doc__, "grade similar", "grade similar lab6 --starter skeleton.c --earlier 2025/lab6"
    )
    parser.add_folder()
    parser.add_argument(
        "--starter", type=Path, action="append", default=[], metavar="FILE", help="code that you handed out; repeatable"
    )
    parser.add_argument(
        "--earlier",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="the output folder or the download of an earlier term; repeatable",
    )
    parser.add_argument("--top", type=_count, default=10, metavar="N", help="how many to list (default: 10)")
    parser.add_argument("--out", type=Path, metavar="FILE", help="the page (default: similar.html in the folder)")
    args = parser.parse_args(argv)

    starter = tuple((path.name, read_text(path)) for path in args.starter)
    with reading(args.folder) as folder:
        results = folder.read_results()
        supplied = _supplied(SpecOfResults(results, folder, args.spec), is_named=bool(args.spec))
        works = works_of_class(folder, results)
    works += [work for path in args.earlier for work in works_of_term(path)]
    alike = most_alike(works, (*supplied, *starter), args.top)
    out = args.out or args.folder / SIMILAR_PAGE
    page = render("similar.html.j2", heading=results.heading, alike=alike, highlighted=highlighted)
    save_output(out, page.encode(), SIMILAR, args.starter)
    if args.out is None:
        remake_class_page(args.folder)

    print("The most alike, which is a reason to read them and no proof:" if alike else "No two submissions are alike.")
    for each in alike:
        is_pair = len(each.authors) == 2
        who = "  and  ".join(each.authors) if is_pair else f"a group of {len(each.authors)}: {', '.join(each.authors)}"
        print(f"  {each.percent:>3}%  {who}")
        for fact in each.in_common:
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
