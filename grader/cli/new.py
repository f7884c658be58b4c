"""Start an assignment: run your model solution on a few inputs, and record a spec from what it prints."""

import argparse
import re
import shlex
from pathlib import Path

from grader.cache import open_cache
from grader.cli.options import Parser
from grader.errors import InputError
from grader.exports.new_spec import spec_text
from grader.pipeline.authoring import record_model
from grader.pipeline.machine import probe_machine
from grader.sandbox.scratch import run_scratch
from grader.spec import keys
from grader.spec.cases import read_text, untypable
from grader.spec.values import Case
from grader.text import counted


def main(argv: list[str]) -> int:
    parser = Parser(
        "grade new",
        __doc__,
        "grade new change change.c --input 87 --input 0",
        "grade new add add.c --input 3 4 --input -1 1       (two lines are typed in each case)",
        "grade new average average.c --stdin marks.txt --stdin empty.txt",
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="the new assignment's folder, and its name")
    parser.add_argument(
        "sources", type=Path, nargs="+", metavar="SOURCE", help="the model's .c files, and headers to supply"
    )
    parser.add_argument(
        "--input", nargs="*", action="append", default=[], metavar="LINE", help="a case: the lines to type"
    )
    parser.add_argument(
        "--stdin", type=Path, action="append", default=[], metavar="FILE", help="a case: a file to pipe in"
    )
    parser.add_argument(
        "--args", action="append", default=[], metavar="WORDS", help="a case: arguments, in one pair of quotes"
    )
    args = parser.parse_args(argv)

    name, names = args.folder.name, [path.name for path in args.sources]
    units = [each for each in names if each.endswith(".c")]
    if (
        not units
        or len(set(names)) < len(names)
        or not all(re.fullmatch(r"\w[\w-]*\.[ch]", each, re.ASCII) for each in names)
    ):
        raise InputError("the model must be .c and .h files with different, plain names, and at least one .c")
    if not re.fullmatch(keys.NAME.pattern, name):
        raise InputError(f"`{name}` must be {keys.NAME.wanted}")
    if args.folder.exists() and (not args.folder.is_dir() or any(args.folder.iterdir())):
        raise InputError(f"{args.folder} exists already: choose another folder")
    program, files = units[0].removesuffix(".c"), tuple((path.name, read_text(path)) for path in args.sources)
    cases = _cases(args)
    with run_scratch() as scratch:
        recorded = record_model(probe_machine(open_cache(), scratch), program, files, cases)

    (args.folder / "model").mkdir(parents=True)
    for file, text in files:
        (args.folder / "model" / file).write_text(text, encoding="utf-8")
    spec = args.folder / f"{name}.yaml"
    spec.write_text(
        spec_text(name, program, units, [each for each in names if each not in units], recorded), encoding="utf-8"
    )
    print(
        f"Wrote {spec} with {counted(len(recorded), 'case')}. Read it, and then run: grade validate"
        f" {shlex.quote(str(spec))}"
    )
    return 0


def _cases(args: argparse.Namespace) -> list[Case]:
    cases = [Case(f"--input {shlex.join(lines)}", typed=tuple(lines)) for lines in args.input]
    cases += [Case(f"--stdin {path}", stdin=read_text(path)) for path in args.stdin]
    try:
        cases += [Case(f"--args {shlex.quote(words)}", args=tuple(shlex.split(words)[:100])) for words in args.args]
    except ValueError as error:
        raise InputError(f"--args: {error}") from error
    if problem := next(filter(None, (untypable(case.typed) for case in cases)), None):
        raise InputError(problem, "use --stdin")
    return cases or [Case("no input")]
