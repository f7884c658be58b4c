"""Makes a program from a model's files: says which are the student's, and records what it does in each case."""

import posixpath
from collections.abc import Collection, Sequence
from dataclasses import replace

from grader.cases.proof import first_unlike
from grader.cases.solution import limits_of_a_model, open_model, uses_statuses
from grader.cli.authoring.new_files import meant_to_be_missing, with_files_placed
from grader.errors import InputError
from grader.files import Files
from grader.lang.outline import outline_of
from grader.lang.scanning import lines_matching
from grader.lang.suffixes import is_header, is_unit, stem_of
from grader.run.machine import Machine
from grader.spec.plan import Unfit
from grader.spec.values import Case, Limits, Meaning, Program

_POINTS = 100


def refuse_to_guess(files: Files, supplied: Collection[str], has_code: bool) -> None:
    """Asks whose a file is, if it may be the teacher's to hand out, and may as well be the solution."""
    names = {posixpath.basename(name): name for name, _ in files}
    for name, text in files:
        if is_header(name) and name not in supplied and outline_of(text).functions:
            hint = f"if students may read it, add --supplied {name}. If they write it, move its functions out"
            raise InputError(f"{name} defines functions, and whatever you supply is given to students", hint)
    with_main = {name for name, _ in lines_matching(files, r"\bmain\s*\(")}
    if supplied or has_code or not with_main:  # code cases call what students write
        return
    for name, _ in files:
        header = next(
            (path for each, path in names.items() if is_header(each) and stem_of(each) == stem_of(name)), None
        )
        if is_unit(name) and name not in with_main and header:
            hint = f"if they write it, add --supplied {header}. If you hand it out, add --supplied {name}"
            raise InputError(f"do students write {name}, or do you give it to them?", hint)


def new_program(files: Files, supplied: Collection[str], cases: Sequence[Case]) -> Program:
    """The program whose sources are the units that are not `supplied`. Headers always are."""
    sources = tuple(name for name, _ in files if is_unit(name) and name not in supplied)
    if not sources:
        raise InputError("every source is supplied, so students would have nothing to write")
    if not lines_matching(files, r"\bmain\b") and not all(case.code for case in cases):
        hint = """call its functions in each case, as in --code 'printf("%d", square(3));'"""
        raise InputError("the model has no main", hint)
    return Program(
        name=stem_of(sources[0]),
        points=_POINTS,
        sources=sources,
        also_named=(),
        supplied=tuple((name, text) for name, text in files if name not in sources),
        flags=(),
        piped=False,
        scratch=any(case.files for case in cases),
        meaning=Meaning("results"),
        functions=(),
        cases=tuple(cases),
        distributions=(),
    )


def recorded(machine: Machine, program: Program, files: Files) -> tuple[Program, list[str]]:
    """The program with what the model does in each case, and the files that some case is meant to lack."""
    sources = tuple((name, text) for name, text in files if name in program.sources)
    with open_model(machine, program, sources, limits_of_a_model(Limits(), states_time=False)) as model:
        placed = [with_files_placed(model, case) for case in program.cases]
        missing = meant_to_be_missing(model, placed)
        cases = []
        for case in placed:
            answer = model.expect(case)
            if isinstance(answer, Unfit):
                raise _refused(case, answer)
            cases.append(answer)
        if unlike := first_unlike(model, tuple(cases)):
            raise _refused(*unlike)
    if not uses_statuses(cases):
        cases = [replace(case, exit_status=None) for case in cases]
    return replace(program, cases=tuple(cases), scratch=model.scratch, model_cpu_seconds=model.cpu_seconds), missing


def _refused(case: Case, unfit: Unfit) -> InputError:
    return InputError(f"on {case.name}, {unfit.problem}", unfit.hint)
