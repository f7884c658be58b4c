"""Reads a program's `inputs`. What it leaves unsaid is as in the written cases."""

from collections.abc import Sequence

from grader.spec.bounds import BadTemplate, parse_templates
from grader.spec.shapes import Fields
from grader.spec.transcript import CTRL_D
from grader.spec.values import Bounds, Case, Terms


def read_bounds(program: Fields, cases: Sequence[Case], terms: Terms) -> Bounds:
    where = program.at("inputs")
    stated = program["inputs"] if isinstance(program["inputs"], dict) else {"input": program["inputs"]}
    args = stated.get("args", ())
    lines = tuple(text.removesuffix("\n") for text in stated.get("input", ()))
    try:
        templates = parse_templates((*args, *lines))
    except BadTemplate as error:
        raise where.fault(error.message, error.hint) from error
    if all(isinstance(part, str) for parts in templates for part in parts):
        raise where.fault("`inputs` has no field, so it allows only one input", "write a field like <1 to 8>")

    cases = [case for case in cases if not case.code]
    is_piped = program.get("piped", bool(cases) and all(case.stdin is not None for case in cases))
    ends_with_ctrl_d = stated.get("ctrl_d", bool(cases) and all(CTRL_D in case.typed for case in cases))
    if is_piped and stated.get("ctrl_d"):
        raise where.fault("`ctrl_d` is for typed input", "piped input ends by itself")
    like = Case(
        name="",
        typed=(CTRL_D,) if ends_with_ctrl_d and not is_piped else (),
        stdin="" if is_piped else None,
        args=cases[0].args if len({case.args for case in cases}) == 1 and not args else (),
        files=tuple(file for file in cases[0].files if all(file in case.files for case in cases)) if cases else (),
        terms=terms,
        line=where.line,
    )
    return Bounds(args, lines, like)
