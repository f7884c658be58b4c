"""Start an assignment: run your model solution on a few inputs, and record a spec from what it prints."""

import argparse
import os
import re
import shlex
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

from grader.cache import open_cache
from grader.cli.authoring.bundled_copy import copy_bundled
from grader.cli.authoring.new_program import new_program, recorded, refuse_to_guess
from grader.cli.authoring.new_spec import spec_files
from grader.cli.options import Parser
from grader.errors import InputError
from grader.lang.compiler import FAMILIES
from grader.lang.suffixes import is_source, is_unit
from grader.run.machine import Wishes, probe_machine
from grader.run.scratch import run_scratch
from grader.spec import keys
from grader.spec.cases import files_in, read_data, read_text, unpassable, untypable
from grader.spec.transcript import CTRL_D
from grader.spec.values import Case
from grader.text import as_bytes, counted, visible

_MOST_ARGUMENTS = 100


class _InOrder(argparse.Action):
    """Keeps the options that make cases in one list, since `--with-args` belongs to the one before it."""

    def __call__(self, parser: object, namespace: argparse.Namespace, values: Any, option: str | None = None) -> None:
        namespace.steps = [*namespace.steps, (option, values)]


def main(argv: list[str]) -> int:
    args = _parser().parse_intermixed_args(_with_words_attached(argv))
    if args.folder.exists() and (not args.folder.is_dir() or any(args.folder.iterdir())):
        raise InputError(f"{args.folder} exists already: choose another folder")
    if args.copy:
        if args.sources or args.steps:
            raise InputError("--copy takes no sources and no cases: add those to the copy's spec")
        spec = copy_bundled(args.copy, args.folder)
        print(f"Wrote {spec}. Edit it, and grade with --spec {shlex.quote(str(spec))}")
        return 0
    paths = [*args.sources, *(path for path in args.supplied if path not in args.sources)]
    _refuse_bad_names(args.folder, paths)
    names = _names_of(paths, args.supplied)
    files = tuple((names[path], read_text(path)) for path in paths)
    cases = _cases(args.steps, args.file)
    supplied = [names[path] for path in args.supplied]
    refuse_to_guess(files, supplied, has_code=any(case.code for case in cases))
    program = replace(new_program(files, supplied, cases), flags=_flags(args.flags))
    wishes = Wishes(args.compiler, program.flags, languages=program.languages)
    with run_scratch() as scratch:
        program, missing = recorded(probe_machine(open_cache(), scratch, wishes=wishes), program, files)

    written = spec_files(args.folder.name, program, args.compiler) | {f"model/{name}": text for name, text in files}
    for name, text in written.items():
        (args.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (args.folder / name).write_bytes(as_bytes(text))
    spec = args.folder / f"{args.folder.name}.yaml"
    for name in dict.fromkeys(missing):
        print(f"There is no {visible(name)}, so a case records what the model does without that file.")
    if program.supplied:
        print(f"Students hand in {', '.join(program.sources)}, and you supply {', '.join(dict(program.supplied))}.")
    next_step = f"grade validate {shlex.quote(str(spec))}"
    print(f"Wrote {spec} with {counted(len(program.cases), 'case')}. Read it, and then run: {next_step}")
    return 0


def _parser() -> Parser:
    parser = Parser(
        "grade new",
        __doc__,
        "grade new change change.c --input 87 --input 0",
        "grade new lab --copy playlist",
        "grade new add add.c --input 3 4 --input -1 1       (two lines are typed in each case)",
        "grade new total total.c --input 3 4 --with-ctrl-d",
        "grade new average average.c --stdin marks.txt --stdin empty.txt",
        "grade new top top.c --stdin words.txt --with-args '-n 3' --args ''",
        "grade new stack stack.c --supplied main.c --supplied stack.h --input 5",
        r"""grade new area area.c --code 'printf("%.2f\n", area(2.5, 4));'""",
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="the new assignment's folder, and its name")
    parser.add_argument(
        "sources", type=Path, nargs="*", metavar="SOURCE", help="the model's .c or .cpp files, and headers to supply"
    )
    step: dict[str, Any] = {"action": _InOrder, "dest": "steps", "default": []}
    parser.add_argument("--input", nargs="*", metavar="LINE", help="a case: the lines to type", **step)
    parser.add_argument("--stdin", type=Path, metavar="FILE", help="a case: a file to pipe in", **step)
    parser.add_argument("--args", metavar="WORDS", help="a case: arguments, in one pair of quotes", **step)
    parser.add_argument("--code", metavar="STATEMENTS", help="a case: code that runs in place of main", **step)
    parser.add_argument("--with-args", metavar="WORDS", help="arguments for the case before it", **step)
    parser.add_argument(
        "--with-file", type=Path, metavar="FILE", help="a file or folder for the case before it", **step
    )
    parser.add_argument("--with-ctrl-d", nargs=0, help="ends the typed lines of the case before it with Ctrl-D", **step)
    files: dict[str, Any] = {"type": Path, "action": "append", "default": [], "metavar": "FILE"}
    parser.add_argument("--file", help="a file or folder for every case", **files)
    parser.add_argument(
        "--supplied",
        help="a file that students do not write, and may read; repeatable",
        **files,
    )
    parser.add_argument("--flags", default="", metavar="WORDS", help="compiler flags, in one pair of quotes")
    parser.add_argument("--compiler", default="", choices=FAMILIES, help="the one that the course uses")
    parser.add_argument("--copy", metavar="NAME", help="copies this bundled assignment instead, for you to change")
    return parser


def _with_words_attached(argv: list[str]) -> list[str]:
    """`--args -v` as `--args=-v`, or the parser would take the program's option for one of ours."""
    attached: list[str] = []
    for word in argv:
        if attached and attached[-1] in ("--args", "--with-args", "--flags"):
            attached[-1] += f"={word}"
        else:
            attached.append(word)
    return attached


def _refuse_bad_names(folder: Path, sources: list[Path]) -> None:
    names = [path.name for path in sources]
    are_plain = all(re.fullmatch(r"\w[\w-]*\.\w+", name, re.ASCII) and is_source(name) for name in names)
    if not are_plain or len(set(names)) < len(names) or not any(is_unit(name) for name in names):
        raise InputError(
            "the model must be sources and headers with different, plain names, and at least one .c or .cpp"
        )
    if not re.fullmatch(keys.NAME.pattern, folder.name):
        raise InputError(f"`{folder.name}` must be {keys.NAME.wanted}")


def _names_of(paths: list[Path], supplied: list[Path]) -> dict[Path, str]:
    """What is handed out keeps its path below the folder that the sources share. The rest have plain names."""
    own = [path for path in paths if is_unit(path.name) and path not in supplied]
    is_below_here = all(not path.is_absolute() and ".." not in path.parts for path in paths)
    root = Path(os.path.commonpath([path.resolve().parent for path in (paths if is_below_here else own or paths)]))
    kept = [path for path in paths if path not in own and path.resolve().is_relative_to(root)]
    return {path: path.resolve().relative_to(root).as_posix() if path in kept else path.name for path in paths}


def _flags(words: str) -> tuple[str, ...]:
    flags = _arguments("--flags", words, ())
    for flag in flags:
        if not re.fullmatch(keys.FLAG.pattern, flag):
            raise InputError(f"--flags: `{flag}` must be {keys.FLAG.wanted}")
    return flags


def _cases(steps: list[tuple[str, Any]], for_every_case: list[Path]) -> list[Case]:
    cases: list[Case] = []
    for option, value in steps:
        name = f"{option} {shlex.join(value) if option == '--input' else shlex.quote(str(value))}"
        if option == "--input":
            if problem := untypable(tuple(value)):
                raise InputError(problem, "use --stdin")
            cases.append(Case(name, typed=tuple(value)))
        elif option == "--stdin":
            cases.append(Case(name, stdin=read_text(value)))
        elif option == "--args":
            cases.append(Case(name, args=_arguments(option, value, ())))
        elif option == "--code":
            if not value.strip():
                raise InputError("--code needs some statements")
            cases.append(Case(name, code=value.rstrip()))
        elif not cases:
            raise InputError(f"{option} adds to a case, so it must follow --input, --stdin, --args or --code")
        elif option == "--with-args":
            last = cases[-1]
            cases[-1] = replace(last, name=f"{last.name} {name}", args=_arguments(option, value, last.args))
        elif option == "--with-ctrl-d":
            cases[-1] = _with_ctrl_d(cases[-1])
        else:
            cases[-1] = _with_files(cases[-1], [value])
    return [_with_files(case, for_every_case) for case in cases or [Case("no input")]]


def _arguments(option: str, words: str, earlier: tuple[str, ...]) -> tuple[str, ...]:
    try:
        arguments = (*earlier, *shlex.split(words))[:_MOST_ARGUMENTS]
    except ValueError as error:
        raise InputError(f"{option}: {error}") from error
    if problem := unpassable(arguments):
        raise InputError(f"{option}: {problem}")
    return arguments


def _with_ctrl_d(case: Case) -> Case:
    if case.stdin is not None:
        raise InputError("--with-ctrl-d is for typed input", "piped input ends by itself")
    return case if CTRL_D in case.typed else replace(case, typed=(*case.typed, CTRL_D))


def _with_files(case: Case, paths: list[Path]) -> Case:
    """The case with these files too, unless it has its own of the same name. Each has its path until it is placed."""
    files = {}
    for path in (file for each in paths for file in (files_in(each) if each.is_dir() else [each])):
        if not re.fullmatch(keys.FILE_NAME.pattern, path.name):
            raise InputError(f"`{path.name}` must be {keys.FILE_NAME.wanted}")
        plain_parts = takewhile(partial(re.fullmatch, keys.FILE_NAME.pattern), reversed(path.parts))
        files["/".join(reversed(list(plain_parts)))] = read_data(path)
    return replace(case, files=tuple((files | dict(case.files)).items()))
