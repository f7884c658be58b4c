"""Asks the compiler for the types of functions. It names each one in the error for an assignment that cannot be."""

import re
from collections.abc import Collection

from grader.lang.flags import compiler_with_flags
from grader.lang.outline import Definition, outline_of
from grader.run.builds import Build, Builder, Job
from grader.run.launch import launch
from grader.run.scratch import work_folder
from grader.spec.values import Signature

_ANSWER = re.compile(r"(?m)grade_(\d+)\.c:(\d+):\d+: error: .*struct grade_no_function.* from .*'([^']+)'[})]?$")
"""The last type that is named is the one without typedefs."""
_FUNCTION_TYPE = re.compile(r"(?P<result>[^(]+?) ?(?:\(\*\))?\((?P<parameters>.*)\)")
_COMMA_OUTSIDE_BRACKETS = re.compile(r", (?![^(]*\))")
_FIRST_QUESTION_LINE = 3


def signatures_of(builder: Builder, job: Job, built: Build, names: Collection[str]) -> dict[str, Signature]:
    """Those of these functions that the job's units declare."""
    asked = sorted(names)
    if not asked:
        return {}
    if job.language.has_overloads:  # then the compiler names no one type
        return _as_written(job, asked)
    questions = tuple((f"grade_{at}.c", _question(unit, asked)) for at, unit in enumerate(job.units))
    every_error = builder.toolchain.supported("-fmax-errors=0", "-ferror-limit=0")
    compiler = [
        *compiler_with_flags(builder.toolchain, job.language, job.flags),
        "-w",
        *every_error,
        "-I.",
        *built.dialect,
    ]
    with work_folder(job.folder, builder.launcher.sandbox, questions) as folder:
        command = [*compiler, "-fsyntax-only", *(f"{folder.name}/{name}" for name, _ in questions)]
        output = launch(builder.launcher, command, job.folder).output

    signatures: dict[str, Signature] = {}
    texts = dict(job.files)
    for unit, line, type in _ANSWER.findall(output):
        at, parts = int(line) - _FIRST_QUESTION_LINE, _FUNCTION_TYPE.fullmatch(type)
        if parts and 0 <= at < len(asked) and int(unit) < len(job.units):
            name = asked[at]
            definition = outline_of(texts[job.units[int(unit)]]).functions.get(name)
            if definition or name not in signatures:  # a prototype may leave its parameters out
                written = definition.written_head if definition else f"{parts['result']} {name}({parts['parameters']})"
                parameters = [each.strip() for each in _COMMA_OUTSIDE_BRACKETS.split(parts["parameters"]) if each]
                parameters = [] if parameters == ["void"] else parameters
                signatures[name] = Signature(name, written.removeprefix("static "), parts["result"], tuple(parameters))
    return signatures


def _as_written(job: Job, names: Collection[str]) -> dict[str, Signature]:
    """Those of the functions outside classes. Their types are left open, unless all are plain numbers."""
    signatures = {}
    for name, definitions in ((name, _definitions(job, name)) for name in names):
        if definitions and not any(each.owner for each in definitions):
            first, *overloads = definitions
            types = () if overloads else first.plain_types
            signatures[name] = Signature(name, first.written_head, types[0] if types else "", types[1:])
    return signatures


def _definitions(job: Job, name: str) -> list[Definition]:
    return [each for _, text in job.files for each in outline_of(text).every_function if each.name.text == name]


def _question(unit: str, names: list[str]) -> str:
    head = f'#include "{unit}"\nvoid grade_ask(void) {{ struct grade_no_function {{ int member; }} grade_answer;\n'
    return head + "".join(f"grade_answer = {name};\n" for name in names) + "}\n"
