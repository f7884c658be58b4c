"""Reads a program's cases: those written in the spec, and those in a folder of pairs."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from grader.files import Files, read_limited
from grader.spec.shapes import Fields
from grader.spec.terms import read_terms
from grader.spec.transcript import CTRL_D, CTRL_D_SHOWN, Transcript, parse_transcript
from grader.spec.values import Case, Terms
from grader.spec.yamlfile import Node
from grader.text import as_text, decode, encoding_of, is_binary

MAX_TYPED_BYTES = 1000
"""A terminal cuts a longer line in silence: at 4,095 bytes on Linux, at 1,023 on macOS."""
MAX_FILE_BYTES = 50_000_000
_MAX_ARGUMENT_CHARACTERS = 500
_MOST_FILES = 500
_OUTPUT_SUFFIXES = ("out", "ans", "expected")
"""Of two outputs for one case, that with the earlier suffix is used."""
_HALF = re.compile(r"(?i)(?P<name>.+)\.(?P<suffix>in|out|ans|expected)(?:\.txt)?")
"""The name of one file of a pair: `3.in`, `big.ans`, `3.out.txt`."""
_HIDDEN = re.compile(r"(?i)_?hidden(?![a-z])")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")


def read_case(fields: Fields, number: int, piped: bool, can_be_supplied: bool, terms: Terms) -> Case:
    """The case that one item of a program's `cases` describes. `number` names it if it has no name.

    `terms` are the program's.
    """
    stdin = _piped_input(fields)
    if "input" in fields and ("transcript" in fields or stdin is not None):
        raise fields.at("input").fault(
            "`input` cannot stand beside `transcript` or `stdin`", "mark typed lines in the transcript as [[text]]"
        )
    if "transcript" not in fields and not can_be_supplied:
        raise fields.node.fault("this case has no `transcript`", "add one, or give the spec a `model` or a `reference`")
    typed: tuple[str, ...] = fields.get("input", ())
    if piped and stdin is None:
        stdin = piped_text(typed)
        typed = ()
    expected = None
    if "transcript" in fields:
        text = fields["transcript"]
        expected = parse_transcript(text) if stdin is None else Transcript((text,))
        typed = expected.typed
    where = fields.at("transcript" if expected else "code" if "code" in fields else "input")
    if problem := untypable(typed):
        raise where.fault(problem, "give such input as `stdin`")
    if fields.get("ctrl_d"):
        typed = _ending_with_ctrl_d(fields, typed, is_piped=stdin is not None)
        expected = expected and replace(expected, typed=typed)
    terms = read_terms(fields, replace(terms, keeps_errors_apart=terms.keeps_errors_apart or "stderr" in fields))
    stated = (expected.screen if expected else "", *fields.get("writes", {}).values())
    if "any_text" in fields and not any(terms.any_text in text for text in stated):
        raise fields.at("any_text").fault(f"`{terms.any_text}` is not in this case's `transcript` or `writes`")
    args = fields.get("args", ())
    if problem := unpassable(args):
        raise fields.at("args").fault(problem)
    files = (*fields.get("files", {}).items(), *_files_from(fields, "files_from", beside="files"))
    byte_files = _files_from(fields, "writes_from", beside="writes")
    writes = (*fields.get("writes", {}).items(), *byte_files)
    if name := _both_file_and_folder(dict((*files, *writes))):
        raise fields.node.fault(f"`{name}` is both a file and a folder in this case")
    return Case(
        name=fields.get("name", f"case {number}"),
        typed=typed,
        stdin=stdin,
        args=args,
        files=files,
        expected=expected,
        writes=writes,
        byte_files=tuple(dict(byte_files)),
        exit_status=fields.get("exit_status"),
        hidden=fields.get("hidden", False),
        terms=terms,
        points=fields.get("points"),
        code=fields.get("code", "").rstrip(),
        complaint=fields.get("stderr", ""),
        line=where.line,
    )


def _piped_input(fields: Fields) -> str | None:
    if "stdin_from" not in fields:
        return str(fields["stdin"]) if "stdin" in fields else None
    where = fields.at("stdin_from")
    if "stdin" in fields:
        raise where.fault("`stdin_from` cannot stand beside `stdin`")
    return read_data(existing_path(fields["stdin_from"], where))


def existing_path(target: str, where: Node) -> Path:
    """The absolute path of a file or folder that the spec names at `where`. It must exist."""
    path = where.path.parent / target
    if "\0" in target or not path.exists():
        raise where.fault(f"{path} does not exist", "a path counts from the spec's own folder")
    return path.resolve()


def _both_file_and_folder(names: Collection[str]) -> str | None:
    return next((str(folder) for name in names for folder in PurePosixPath(name).parents if str(folder) in names), None)


def _files_from(fields: Fields, key: str, beside: str) -> Files:
    """The files in the folder that `key` names. None may be under the key `beside` too."""
    if key not in fields:
        return ()
    where = fields.at(key)
    folder = where.path.parent / fields[key]
    if "\0" in fields[key] or not folder.is_dir():
        raise where.fault(f"{folder} is not a folder", "a path counts from the spec's own folder")
    paths = {path.relative_to(folder).as_posix(): path for path in files_in(folder)}
    if not 0 < len(paths) <= _MOST_FILES:
        raise where.fault(f"{folder} must hold from 1 to {_MOST_FILES} files, not {len(paths)}")
    for name in paths:
        if name in fields.get(beside, {}):
            raise where.fault(f"{name} is in {folder}, and under `{beside}` too", "remove one")
    return tuple((name, as_text(read_limited(path, MAX_FILE_BYTES, "file"))) for name, path in paths.items())


def _ending_with_ctrl_d(fields: Fields, typed: tuple[str, ...], is_piped: bool) -> tuple[str, ...]:
    if is_piped:
        raise fields.at("ctrl_d").fault("`ctrl_d` is for typed input", "piped input ends by itself")
    if "transcript" not in fields:
        return (*typed, CTRL_D)
    if typed[-1:] != (CTRL_D_SHOWN,):
        raise fields.at("ctrl_d").fault(f"the last that is typed in the transcript must be [[{CTRL_D_SHOWN}]]")
    return (*typed[:-1], CTRL_D)


def piped_text(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def untypable(lines: tuple[str, ...]) -> str:
    """Why a terminal would not deliver these lines as they stand, if it would not."""
    for line in lines[:-1] if lines[-1:] == (CTRL_D,) else lines:
        if len(line.encode()) > MAX_TYPED_BYTES:
            return f"a typed line may have at most {MAX_TYPED_BYTES:,} bytes, or a terminal cuts it"
        if _CONTROL_CHARACTER.search(line):
            return "a typed line may hold no control characters"
    return ""


def unpassable(args: Sequence[str]) -> str:
    """Why a program cannot be given these arguments, if it cannot."""
    if any("\0" in arg or len(arg) > _MAX_ARGUMENT_CHARACTERS for arg in args):
        return f"an argument may have at most {_MAX_ARGUMENT_CHARACTERS} characters, and no NUL"
    return ""


def read_pairs(folder: Path, where: Node, has_model: bool = False) -> tuple[Case, ...]:
    """The cases of a folder of NAME.in and NAME.out files. Those below a folder called `hidden` are hidden."""
    inputs, outputs = _halves(folder, where)
    if not inputs:
        raise where.fault(f"{folder} holds no NAME.in file", "each case is a pair, NAME.in and NAME.out")
    for name, path in outputs.items():
        if name not in inputs:
            raise where.fault(f"{path} has no {Path(name).name}.in beside it", "add one, even if it is empty")
    cases = []
    for name in sorted(inputs, key=_natural_order):
        if name not in outputs and not has_model:
            raise where.fault(f"{inputs[name]} has no {Path(name).name}.out beside it")
        expected = read_text(outputs[name]) if name in outputs else None
        cases.append(
            Case(
                name=name,
                stdin=read_text(inputs[name]),
                expected=None if expected is None else Transcript((expected,)),
                hidden=any(_HIDDEN.match(part) for part in Path(name).parent.parts),
                ends_loosely=_ends_in_blank_line(expected or ""),
                line=where.line,
            )
        )
    return tuple(cases)


def _ends_in_blank_line(text: str) -> bool:
    end = len(text) - text.endswith("\n")
    last_line = text[text.rfind("\n", 0, end) + 1 : end]
    return bool(text) and not last_line.strip()


def _halves(folder: Path, where: Node) -> tuple[dict[str, Path], dict[str, Path]]:
    """The folder's inputs and its outputs, by the name of their case."""
    by_suffix: dict[str, dict[str, Path]] = {suffix: {} for suffix in ("in", *_OUTPUT_SUFFIXES)}
    for path in files_in(folder):
        if found := _HALF.fullmatch(path.name):
            name = (path.parent / found["name"]).relative_to(folder).as_posix()
            other = by_suffix[found["suffix"].lower()].setdefault(name, path)
            if other != path:
                raise where.fault(f"{other} and {path.name} are the same half of one case", "remove one")
    outputs: dict[str, Path] = {}
    for suffix in reversed(_OUTPUT_SUFFIXES):
        outputs.update(by_suffix[suffix])
    return by_suffix["in"], outputs


def files_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """A folder's files at any depth, without those that systems and editors leave there.

    `above` holds the folders on the way here, so that a link back to one of them is not followed for ever.
    """
    if not folder.is_dir() or folder.resolve() in above:
        return
    for path in sorted(each for each in folder.iterdir() if not each.name.startswith((".", "__MACOSX"))):
        if path.is_dir():
            yield from files_in(path, (*above, folder.resolve()))
        elif path.name.lower() not in ("thumbs.db", "desktop.ini"):
            yield path


def read_text(path: Path) -> str:
    return decode(read_limited(path, MAX_FILE_BYTES, "file"))


def read_data(path: Path) -> str:
    """A file for a program to read: plain lines if it is text in a form of Unicode, and else its very bytes."""
    data = read_limited(path, MAX_FILE_BYTES, "file")
    is_surely_unicode = encoding_of(data) in ("utf-8", "utf-8-sig", "utf-16", "utf-32")  # the last two have a mark
    has_plain_line_ends = b"\r" not in data or b"\r\n" in data or b"\n" not in data
    return decode(data) if is_surely_unicode and has_plain_line_ends and not is_binary(decode(data)) else as_text(data)


def _natural_order(name: str) -> str:
    """A sort key by which case 2 comes before case 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), f"{name}.in")
