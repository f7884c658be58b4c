"""Writes a commented spec from recorded cases."""

import json
import re
import textwrap
from collections.abc import Sequence

from grader.spec.keys import VERSION
from grader.spec.transcript import write_transcript
from grader.spec.values import Case

_NOT_FOR_YAML = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff]")
"""JSON leaves these as they are, and YAML would refuse them or read them as line ends."""


def spec_text(name: str, program: str, sources: Sequence[str], headers: Sequence[str], cases: Sequence[Case]) -> str:
    lines = [
        "# After each change, run `grade validate` on this file. `grade schema` describes every key.",
        f"version: {VERSION}",
        f"name: {name}",
        "model: model     # validate holds this solution to the cases",
        "meaning: words   # or `numbers`: then other wording costs only format points",
        "programs:",
        f"  {program}:",
        "    points: 100",
    ]
    if list(sources) != [f"{program}.c"]:
        lines.append(f"    sources: {json.dumps(list(sources))}")
    if headers:
        lines.append(f"    supplied: {json.dumps([f'model/{header}' for header in headers])}")
    lines.append("    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students")
    for case in cases:
        lines.append("      - " + textwrap.indent("\n".join(_entries(case)), " " * 8).lstrip())
    return "\n".join(lines) + "\n"


def _entries(case: Case) -> list[str]:
    assert case.expected is not None
    entries = []
    if case.args:
        entries.append(f"args: {json.dumps(list(case.args), ensure_ascii=False)}")
    if case.stdin is None:
        entries.append(f"transcript: {_scalar(write_transcript(case.expected))}")
    else:
        entries += [f"stdin: {_scalar(case.stdin)}", f"transcript: {_scalar(case.expected.screen)}"]
    if case.exit_status:
        entries.append(f"exit_status: {case.exit_status}")
    return entries


def _scalar(text: str) -> str:
    """The text in YAML: as a block that reads like the screen where that keeps it whole, and else in quotes."""
    body = text.removesuffix("\n")
    has_blanks_that_a_block_loses = re.search(r"(?m)^ +$|\n\Z", body)
    if not body or has_blanks_that_a_block_loses or not body.replace("\n", "").isprintable():
        return _NOT_FOR_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
    indentation = "2" if body.lstrip("\n").startswith(" ") else ""
    ending = "" if text.endswith("\n") else "-"
    return f"|{indentation}{ending}\n{textwrap.indent(body, '  ')}"
