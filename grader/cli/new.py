"""Start an assignment: run your model solution on a few inputs, and record a spec from what it prints."""

import argparse
import re
import shlex
from dataclasses import replace
from pathlib import Path

from grader.authoring.new_spec import spec_text
from grader.cache import open_cache
from grader.cli.options import Parser
from grader.errors import InputError
from grader.machine.probe import probe_machine
from grader.model.solution import open_model, uses_statuses
from grader.plan.expectations import Unfit
from grader.sandbox.scratch import run_scratch
from grader.spec import keys
from grader.spec.cases import read_text, untypable
from grader.spec.values import Case, Files, Limits, Meaning, Program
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

    _refuse_bad_names(args.folder, args.sources)
    files = tuple((path.name, read_text(path)) for path in args.sources)
    units = [name for name, _ in files if name.endswith(".c")]
    headers = [name for name, _ in files if name not in units]
    program = units[0].removesuffix(".c")
    cases = _recorded(program, files, _cases(args))

    (args.folder / "model").mkdir(parents=True)
    for name, text in files:
        (args.folder / "model" / name).write_text(text, encoding="utf-8")
    spec = args.folder / f"{args.folder.name}.yaml"
    spec.write_text(spec_text(args.folder.name, program, units, headers, cases), encoding="utf-8")
    next_step = f"grade validate {shlex.quote(str(spec))}"
    print(f"Wrote {spec} with {counted(len(cases), 'case')}. Read it, and then run: {next_step}")
    return 0


def _refuse_bad_names(folder: Path, sources: list[Path]) -> None:
    names = [path.name for path in sources]
    are_plain = all(re.fullmatch(r"\w[\w-]*\.[ch]", name, re.ASCII) for name in names)
    if not are_plain or len(set(names)) < len(names) or not any(name.endswith(".c") for name in names):
        raise InputError("the model must be .c and .h files with different, plain names, and at least one .c")
    if not re.fullmatch(keys.NAME.pattern, folder.name):
        raise InputError(f"`{folder.name}` must be {keys.NAME.wanted}")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists already: choose another folder")


def _recorded(program: str, files: Files, cases: list[Case]) -> list[Case]:
    """The cases with what the model does in each."""
    recorded = []
    whole = Program(program, 100, tuple(dict(files)), (), (), (), False, False, Meaning(), (), (), ())
    with run_scratch() as scratch, open_model(probe_machine(open_cache(), scratch), whole, files, Limits()) as model:
        for case in cases:
            answer = model.expect(case)
            if isinstance(answer, Unfit):
                raise InputError(f"on {case.name}, {answer.problem}", answer.hint)
            recorded.append(answer)
    return recorded if uses_statuses(recorded) else [replace(case, exit_status=None) for case in recorded]


def _cases(args: argparse.Namespace) -> list[Case]:
    cases = [Case(f"--input {shlex.join(lines)}", typed=tuple(lines)) for lines in args.input]
    cases += [Case(f"--stdin {path}", stdin=read_text(path)) for path in args.stdin]
    try:
        cases += [Case(f"--args {shlex.quote(words)}", args=tuple(shlex.split(words)[:100])) for words in args.args]
    except ValueError as error:
        raise InputError(f"--args: {error}") from error
    for case in cases:
        if problem := untypable(case.typed):
            raise InputError(problem, "use --stdin")
    return cases or [Case("no input")]
