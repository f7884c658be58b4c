"""What a case gives a run beside its terminal: the other standard streams and a folder. And what is left in those."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from grader.files import Files, is_plain_file
from grader.run.levels import Sandbox
from grader.run.scratch import work_folder
from grader.spec.values import Case
from grader.text import as_bytes, as_text, decode, is_binary


@dataclass(frozen=True)
class Streams:
    """Standard input and standard error, where they are not the terminal."""

    input: IO[bytes] | None
    errors: IO[bytes] | None
    keeps_errors: bool

    def beside(self, terminal: int) -> list[int]:
        """The descriptors of all three standard streams."""
        return [terminal if file is None else file.fileno() for file in (self.input, None, self.errors)]

    def written_errors(self) -> str | None:
        if self.errors is None or not self.keeps_errors:
            return None
        self.errors.seek(0)
        return as_text(self.errors.read())


@contextlib.contextmanager
def open_streams(case: Case, folder: Path) -> Iterator[Streams]:
    with contextlib.ExitStack() as stack:
        piped: IO[bytes] | None = None
        errors: IO[bytes] | None = None
        if case.stdin is not None:
            # A file, so that input of any size is there at once; read-only, so that it cannot be grown.
            path = folder / ".stdin"
            path.write_bytes(as_bytes(case.stdin))
            piped = stack.enter_context(path.open("rb"))
            path.unlink()
        if case.terms.keeps_errors_apart:
            errors = stack.enter_context(tempfile.TemporaryFile(dir=folder))
        elif piped:  # only standard output counts, as in a file of expected output
            errors = stack.enter_context(open(os.devnull, "wb"))
        yield Streams(piped, errors, case.terms.keeps_errors_apart)


def folder_for(case: Case, parent: Path, sandbox: Sandbox) -> contextlib.AbstractContextManager[Path]:
    """The program's own folder. It can make no folder in it, so those for the files that it must write are there."""
    below = {os.path.dirname(name) for name, _ in case.writes} - {""}
    return work_folder(parent, sandbox, case.files, below)


def written_in(folder: Path, case: Case, finds_all: bool) -> Files:
    """The files that the program has written, with their text: all, or those that the case expects."""
    paths = sorted(folder.rglob("*")) if finds_all else [folder / name for name, _ in case.writes]
    given, written = dict(case.files), []
    for path in filter(is_plain_file, paths):
        name = path.relative_to(folder).as_posix()
        path.chmod(0o600)  # the program may have made it unreadable
        data = path.read_bytes()
        if finds_all and name in given and data == as_bytes(given[name]):
            continue
        text = as_text(data)
        keeps_bytes = is_binary(text) if finds_all else name in case.byte_files
        written.append((name, text if keeps_bytes else decode(data)))
    return tuple(written)
