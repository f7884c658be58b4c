"""Writes a commented spec from recorded cases."""

import json
import re
import textwrap
from collections.abc import Sequence

from grader.errors import InputError
from grader.files import Files
from grader.lang.languages import C
from grader.spec.keys import VERSION
from grader.spec.transcript import CTRL_D, write_transcript
from grader.spec.values import Case, Limits, Program
from grader.spec.yamlfile import MAX_BYTES

_MOST_LINES = 200
_MOST_CHARACTERS = 20_000
_NOT_FOR_YAML = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff]")
"""JSON leaves these as they are, and YAML would refuse them or read them as line ends."""


def spec_files(name: str, program: Program, compiler: str) -> dict[str, str]:
    """The spec, and the long or binary data that cannot stand in it, by their paths in its folder."""
    apart = [case for case in program.cases if _is_long(case.stdin or "") and _has_only_input(case)]
    inputs = {f"cases/{number}.in": case.stdin or "" for number, case in enumerate(apart, 1)}
    for case in program.cases:
        if case not in apart and _is_long(case.stdin or ""):
            inputs[_file_for_stdin(case, program)] = case.stdin or ""
    for case in filter(_has_files_apart, program.cases):
        inputs |= {f"{_folder_for(case, program)}/{name}": text for name, text in case.files}
    text = _spec_text(name, program, compiler, [case for case in program.cases if case not in apart], bool(apart))
    if len(text.encode()) > MAX_BYTES:
        raise InputError(
            "these inputs are too large for a spec", "give fewer cases, or pipe long input in with --stdin"
        )
    return {f"{name}.yaml": text} | inputs


def _spec_text(name: str, program: Program, compiler: str, cases: Sequence[Case], has_folder: bool) -> str:
    lines = [
        "# After each change, run `grade validate` on this file. `grade schema` describes every key.",
        f"version: {VERSION}",
        f"name: {name}",
        "model: model     # it supplies the rest of a case that gives only its input",
    ]
    if compiler:
        lines.append(f"compiler: {compiler}")
    if (limits := Limits().for_a_model_that_takes(program.model_cpu_seconds)) != Limits():
        lines.append(
            f"limits: {{cpu_seconds: {limits.cpu_seconds:g}}}   # the model took {program.model_cpu_seconds:.1f} s"
        )
    lines += ["programs:", f"  {program.name}:", f"    points: {program.points:g}"]
    if program.flags:
        lines.append(f"    flags: {_quoted(program.flags)}")
    if program.sources != (program.name + C.suffix,):
        lines.append(f"    sources: {_quoted(program.sources)}")
    if program.supplied:
        lines.append(f"    supplied: {_quoted([f'model/{file}' for file, _ in program.supplied])}")
    if program.scratch:
        lines.append("    scratch: true")
    if has_folder:
        lines.append("    cases_from: cases")
    if cases:
        lines.append("    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students")
    for case in cases:
        lines.append("      - " + textwrap.indent("\n".join(_entries(case, program)), " " * 8).lstrip())
    return "\n".join(lines) + "\n"


def _has_only_input(case: Case) -> bool:
    return not (case.args or case.files or case.code)


def _has_files_apart(case: Case) -> bool:
    return case.files != case.text_files or _is_long("\n".join(text for _, text in case.files))


def _file_for_stdin(case: Case, program: Program) -> str:
    return f"inputs/{program.cases.index(case) + 1}.txt"


def _folder_for(case: Case, program: Program) -> str:
    """Cases with the same files share one."""
    different = list(dict.fromkeys(each.files for each in program.cases if _has_files_apart(each)))
    return f"files/{different.index(case.files) + 1}"


def _entries(case: Case, program: Program) -> list[str]:
    assert case.expected is not None
    entries = ["code: " + _scalar(f"{case.code}\n")] if case.code else []
    if case.args:
        entries.append(f"args: {_quoted(case.args)}")
    entries += [f"files_from: {_folder_for(case, program)}"] if _has_files_apart(case) else _files("files", case.files)
    if _is_long(case.stdin or ""):
        entries.append(f"stdin_from: {_file_for_stdin(case, program)}")
    elif case.stdin is not None:
        entries.append(f"stdin: {_scalar(case.stdin)}")
    if case.byte_files or any(_is_long(text) for text in (case.expected.screen, *dict(case.writes).values())):
        if case.stdin is None:
            entries.append(f"input: {_quoted([line for line in case.typed if line != CTRL_D])}")
        entries.append(f"# The output is {'binary' if case.byte_files else 'long'}, so the model supplies it.")
    else:
        transcript = write_transcript(case.expected) if case.stdin is None else case.expected.screen
        entries += [f"transcript: {_scalar(transcript)}", *_files("writes", case.writes)]
        if case.terms.keeps_errors_apart:
            entries.append('stderr: ""     # nothing is due there, and nothing there counts')
    if CTRL_D in case.typed:
        entries.append("ctrl_d: true")
    if case.exit_status is not None:
        entries.append(f"exit_status: {case.exit_status}")
    return entries


def _files(key: str, files: Files) -> list[str]:
    entries = [textwrap.indent(f"{name}: {_scalar(text)}", "  ") for name, text in files]
    return [f"{key}:", *entries] if files else []


def _is_long(text: str) -> bool:
    return text.count("\n") > _MOST_LINES or len(text) > _MOST_CHARACTERS


def _quoted(value: str | Sequence[str]) -> str:
    return _NOT_FOR_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def _scalar(text: str) -> str:
    """The text in YAML: as a block that reads like the screen where that keeps it whole, and else in quotes."""
    body = text.removesuffix("\n")
    has_blanks_that_a_block_loses = re.search(r"(?m)^ +$|\n\Z", body)
    if not body or has_blanks_that_a_block_loses or not body.replace("\n", "").isprintable():
        return _quoted(text)
    indentation = "2" if body.lstrip("\n").startswith(" ") else ""
    ending = "" if text.endswith("\n") else "-"
    return f"|{indentation}{ending}\n{textwrap.indent(body, '  ')}"
