"""Reads a program's cases: those written in the spec, and those in a folder of pairs."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.files import read_limited
from grader.spec.shapes import Fields
from grader.spec.transcript import Transcript, parse_transcript
from grader.spec.values import Case
from grader.spec.yamlfile import Node
from grader.text import decode

MAX_TYPED_BYTES = 1000
"""A terminal cuts a longer line in silence: at 4,095 bytes on Linux, at 1,023 on macOS."""
MAX_FILE_BYTES = 5_000_000
_OUTPUT_SUFFIXES = ("out", "ans", "expected")
_HALF = re.compile(r"(?i)(.+)\.(in|out|ans|expected)(?:\.txt)?")
_HIDDEN = re.compile(r"(?i)_?hidden(?![a-z])")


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
    """The cases of a folder of NAME.in and NAME.out files. Those below a folder called `hidden` are hidden."""
    inputs, outputs = _halves(folder, where)
    if not inputs:
        raise where.fault(f"{folder} holds no NAME.in file", "each case is a pair, NAME.in and NAME.out")
    for name, path in outputs.items():
        if name not in inputs:
            raise where.fault(f"{path} has no {Path(name).name}.in beside it", "add one, even if it is empty")
    cases = []
    for name in sorted(inputs, key=_natural_order):
        if name not in outputs:
            raise where.fault(f"{inputs[name]} has no {Path(name).name}.out beside it")
        expected = read_text(outputs[name])
        cases.append(
            Case(
                name=name,
                stdin=read_text(inputs[name]),
                expected=Transcript((expected,)),
                hidden=any(_HIDDEN.match(part) for part in Path(name).parent.parts),
                ends_loosely=not expected.removesuffix("\n").rpartition("\n")[2].strip() and bool(expected),
                line=where.line,
            )
        )
    return tuple(cases)


def _halves(folder: Path, where: Node) -> tuple[dict[str, Path], dict[str, Path]]:
    """The folder's inputs and its outputs, by the name of their case."""
    by_suffix: dict[str, dict[str, Path]] = {suffix: {} for suffix in ("in", *_OUTPUT_SUFFIXES)}
    for path in _files_in(folder, ()):
        if found := _HALF.fullmatch(path.name):
            name = (path.parent / found[1]).relative_to(folder).as_posix()
            other = by_suffix[found[2].lower()].setdefault(name, path)
            if other != path:
                raise where.fault(f"{other} and {path.name} are the same half of one case", "remove one")
    outputs = {name: path for suffix in reversed(_OUTPUT_SUFFIXES) for name, path in by_suffix[suffix].items()}
    return by_suffix["in"], outputs


def _files_in(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    """Its files at any depth, without those that systems and editors leave there."""
    if not folder.is_dir() or folder.resolve() in above:
        return
    for path in sorted(each for each in folder.iterdir() if not each.name.startswith((".", "__MACOSX"))):
        yield from _files_in(path, (*above, folder.resolve())) if path.is_dir() else (path,)


def read_text(path: Path) -> str:
    return decode(read_limited(path, MAX_FILE_BYTES, "file"))


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), f"{name}.in")
