"""Reads a program's cases: those written in the spec, and those in a folder of pairs."""

import re
from collections.abc import Sequence
from pathlib import Path

from grader.files import read_limited
from grader.spec.model import Case
from grader.spec.shapes import Fields
from grader.spec.transcript import Transcript, parse_transcript
from grader.spec.yamlfile import Node
from grader.text import decode

MAX_TYPED_BYTES = 1000
"""A terminal cuts a longer line in silence: at 4,095 bytes on Linux, at 1,023 on macOS."""
MAX_FILE_BYTES = 5_000_000
_OUTPUT_SUFFIXES = (".out", ".ans", ".expected")


def read_case(fields: Fields, number: int, piped: bool, has_reference: bool) -> Case:
    if "input" in fields and ("transcript" in fields or "stdin" in fields):
        raise fields.at("input").fault(
            "`input` cannot stand beside `transcript` or `stdin`", "mark typed lines in the transcript as [[text]]"
        )
    if "transcript" not in fields and not has_reference:
        raise fields.node.fault("this case has no `transcript`", "add one, or give the spec a `reference`")
    typed: tuple[str, ...] = fields.get("input", ())
    stdin, expected = fields.get("stdin"), None
    if piped and stdin is None:
        typed, stdin = (), piped_text(typed)
    if "transcript" in fields:
        text = fields["transcript"]
        expected = parse_transcript(text) if stdin is None else Transcript((text,))
        typed = expected.typed
    where = fields.at("transcript" if expected else "input")
    if problem := untypable(typed):
        raise where.fault(problem, "give such input as `stdin`")
    if any("\0" in arg or len(arg) > 500 for arg in fields.get("args", ())):
        raise fields.at("args").fault("an argument may have at most 500 characters, and no NUL")
    return Case(
        name=fields.get("name", f"case {number}"),
        typed=typed,
        stdin=stdin,
        args=fields.get("args", ()),
        files=tuple(fields.get("files", {}).items()),
        expected=expected,
        writes=tuple(fields.get("writes", {}).items()),
        exit_status=fields.get("exit_status"),
        hidden=fields.get("hidden", False),
        line=where.line,
    )


def piped_text(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def untypable(lines: tuple[str, ...]) -> str:
    """Why a terminal would not deliver these lines as they stand, if it would not."""
    for line in lines:
        if len(line.encode()) > MAX_TYPED_BYTES:
            return f"a typed line may have at most {MAX_TYPED_BYTES:,} bytes, or a terminal cuts it"
        if re.search(r"[\x00-\x08\x0a-\x1f\x7f]", line):
            return "a typed line may hold no control characters"
    return ""


def read_pairs(folder: Path, where: Node) -> tuple[Case, ...]:
    inputs = sorted(folder.rglob("*.in"), key=_natural_order)
    if not inputs:
        raise where.fault(f"{folder} holds no NAME.in file", "each case is a pair, NAME.in and NAME.out")
    for output in (path for suffix in _OUTPUT_SUFFIXES for path in folder.rglob(f"*{suffix}")):
        if not output.with_suffix(".in").exists():
            raise where.fault(f"{output} has no {output.stem}.in beside it", "add one, even if it is empty")
    cases = []
    for path in inputs:
        outputs = [path.with_suffix(suffix) for suffix in _OUTPUT_SUFFIXES if path.with_suffix(suffix).exists()]
        if not outputs:
            raise where.fault(f"{path} has no {path.stem}.out beside it")
        relative = path.relative_to(folder)
        cases.append(
            Case(
                name=relative.with_suffix("").as_posix(),
                stdin=read_text(path),
                expected=Transcript((read_text(outputs[0]),)),
                hidden=relative.parts[0] == "hidden",
                line=where.line,
            )
        )
    return tuple(cases)


def read_text(path: Path) -> str:
    return decode(read_limited(path, MAX_FILE_BYTES, "file"))


def _natural_order(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), path.as_posix())
