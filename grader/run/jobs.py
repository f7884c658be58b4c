"""Lays a program's sources out for the compiler, in the same way for a student's and for the model's."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from grader.errors import GraderError
from grader.files import Files
from grader.lang.includes import include_flags, included_by, with_local_includes
from grader.lang.languages import Language, language_of
from grader.lang.linking import as_libraries
from grader.lang.suffixes import is_unit, named_for
from grader.run.builds import Code, Job
from grader.run.machine import Machine
from grader.run.scratch import work_folder
from grader.spec.values import Program


@contextlib.contextmanager
def open_job(machine: Machine, program: Program, sources: Files) -> Iterator[Job]:
    """A source takes the place of a supplied file of the same name."""
    supplied = tuple(file for file in program.supplied if file[0] not in dict(sources))
    language = language_of(name for name, _ in (*sources, *supplied))
    if language in machine.obstacles:
        raise GraderError(machine.obstacles[language])
    local = with_local_includes(sources, supplied)
    files = (*as_libraries(with_local_includes(supplied, sources), sources), *local)
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(work_folder(machine.scratch, machine.sandbox, files))
        hidden_folder = None
        if _hidden_code(program):
            hidden_folder = stack.enter_context(work_folder(machine.scratch, machine.sandbox, files))
        yield Job(
            folder=folder,
            files=files,
            units=_units(program, language, local, supplied),
            flags=(*program.flags, *include_flags(program.supplied)),
            # The use of a function that draws is seen from its draws. That of any other needs tracing.
            trace_blocks=any(not function.draws for function in program.functions),
            trace_calls=bool(program.recursive),
            code=_code(program, sources, hidden_folder) if program.has_code else None,
            language=language,
        )


def _units(program: Program, language: Language, sources: Files, supplied: Files) -> tuple[str, ...]:
    """The files that are compiled: the student's, and then the supplied ones."""
    only_included = included_by(sources) - {named_for(each, language) for each in program.sources}
    own = [name for name, _ in sources if name not in only_included]
    return tuple(name for name in (*own, *dict(supplied)) if is_unit(name))


def _public_code(program: Program) -> tuple[str, ...]:
    return tuple(sorted({case.code for case in program.cases if case.code and not case.hidden}))


def _hidden_code(program: Program) -> tuple[str, ...]:
    return tuple(sorted({case.code for case in program.cases if case.code}.difference(_public_code(program))))


def _code(program: Program, sources: Files, hidden_folder: Path | None) -> Code:
    first = program.sources[0] if program.sources[0] in dict(program.supplied) else sources[0][0]
    due = {signature.name for signature in program.signatures} | ({"main"} if program.runs_main else set())
    return Code(first, _public_code(program), _hidden_code(program), hidden_folder, frozenset(due))
