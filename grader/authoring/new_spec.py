"""Writes a commented spec from recorded cases."""

import json
import re
import textwrap
from collections.abc import Sequence

from grader.spec.keys import VERSION
from grader.spec.transcript import write_transcript
from grader.spec.values import Case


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
        *([f"    sources: {json.dumps(list(sources))}"] if list(sources) != [f"{program}.c"] else []),
        *([f"    supplied: {json.dumps([f'model/{header}' for header in headers])}"] if headers else []),
        "    cases:       # typed lines are [[marked]]; `hidden: true` keeps a case from students",
    ]
    for case in cases:
        assert case.expected is not None
        entries = [f"args: {json.dumps(list(case.args), ensure_ascii=False)}"] if case.args else []
        if case.stdin is not None:
            entries.append(f"stdin: {_scalar(case.stdin)}")
        screen = write_transcript(case.expected) if case.stdin is None else case.expected.screen
        entries.append(f"transcript: {_scalar(screen)}")
        if case.exit_status:
            entries.append(f"exit_status: {case.exit_status}")
        lines.append("      - " + textwrap.indent("\n".join(entries), " " * 8).lstrip())
    return "\n".join(lines) + "\n"


def _scalar(text: str) -> str:
    """A block that reads like the screen where YAML can keep the text so, and else a quoted string."""
    body = text.removesuffix("\n")
    if not body.replace("\n", "").isprintable() or not body or re.search(r"(?m)^ +$|\n\Z", body):
        return re.sub(
            r"[\x7f-\x9f\u2028\u2029\ufeff]", lambda m: f"\\u{ord(m[0]):04x}", json.dumps(text, ensure_ascii=False)
        )
    style = "|" + "2" * body.lstrip("\n").startswith(" ") + "-" * (body == text)
    return f"{style}\n{textwrap.indent(body, '  ')}"
