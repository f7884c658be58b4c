"""Grade a class: a folder with one folder or archive per student, or a course system's download."""

import argparse
from pathlib import Path

from grader.cases.grading import open_grading
from grader.cli.classes import add_class_options, print_summary, progress
from grader.cli.options import DEFAULT_OUT, DEFAULT_SPEC, Parser
from grader.cli.steps.classroom import Output, grade_class
from grader.errors import GraderError, InputError
from grader.intake.download import read_download
from grader.intake.matching import with_roster
from grader.intake.roster import read_roster
from grader.marks.deadline import NO_DUE
from grader.marks.files import NamedFiles
from grader.marks.manifest import DETAILS, STATE, STUDENTS, read_manifest
from grader.spec.load import load_spec
from grader.spec.times import EXAMPLE, moment_of, written


def main(argv: list[str]) -> int:
    parser = Parser("grade run", __doc__, "grade submissions/", "grade download.zip --roster gradebook.csv --out lab6")
    parser.add_argument("path", type=Path, metavar="PATH", help="the folder or the download")
    parser.add_spec(default=None)
    parser.add_argument(
        "--out", type=Path, default=DEFAULT_OUT, metavar="DIR", help="the output folder (default: reports)"
    )
    parser.add_argument(
        "--roster", type=Path, metavar="FILE", help="a table of students (CSV or .xlsx), or a gradebook export"
    )
    parser.add_argument(
        "--due", type=_deadline, metavar="TIME", help=f'the deadline, as in "{EXAMPLE}"; remembered until it is `none`'
    )
    add_class_options(parser)
    parser.add_argument("--no-cache", action="store_true", help="grade everything anew")
    parser.add_argument("--no-sandbox", action="store_true", help="run students' code with all your rights")
    args = parser.parse_args(argv)

    spec = load_spec(args.spec or _default_spec_for(args.out))
    if args.path.is_dir() and args.out.resolve().is_relative_to(args.path.resolve()):
        raise InputError(f"the output folder {args.out} lies inside the submissions: choose another with --out")
    if any(args.path.resolve().is_relative_to(args.out.resolve() / part) for part in (STUDENTS, DETAILS, STATE)):
        raise InputError(f"{args.path} lies where the students' results are written: choose another --out")
    download = read_download(args.path)
    if args.roster:
        download = with_roster(download, read_roster(args.roster))
    with open_grading(spec, sandboxed=not args.no_sandbox, cached=not args.no_cache) as grading:
        if grading.machine.sandbox.level == "none" and not args.no_sandbox:
            raise GraderError(
                "this machine has no sandbox: see `grade doctor`, or give --no-sandbox if you trust the code"
            )
        with progress(len(download.submissions)) as on_done:
            inputs = [path for path in (args.path, args.roster, spec.path) if path]
            output = Output(args.out, NamedFiles(args.overrides, args.adjust), inputs, args.jobs, on_done)
            published = grade_class(spec, grading, download, output, args.due or "")
    return print_summary(published, args.out)


def _default_spec_for(out: Path) -> str:
    """A folder that was graded with an edited copy of the default assignment keeps to that copy."""
    earlier, home = read_manifest(out).record.assignment, out.resolve()
    if earlier is None or earlier.name != DEFAULT_SPEC or not earlier.is_own_file:
        return DEFAULT_SPEC
    copy = earlier.spec.seen_from(home)
    return str(copy) if copy.is_file() else DEFAULT_SPEC


def _deadline(text: str) -> str:
    if text == NO_DUE:
        return text
    moment = moment_of(text)
    if moment is None:
        raise argparse.ArgumentTypeError(f'write it as "{EXAMPLE}", with or without the zone')
    return written(moment)
