"""Imports a teacher's Python file from anywhere on disk, so that its relative imports work."""

import contextlib
import functools
import importlib
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.api import Contest, Reference
from grader.api.reference import Follow, Mistake, ReferenceProgram
from grader.cache import digest, digest_of_files
from grader.errors import SpecError
from grader.spec.values import Spec


@dataclass(frozen=True)
class Loaded:
    """A reference as the engine sees it. A spec without one has an empty one."""

    path: Path
    files: tuple[Path, ...]
    digest: str
    programs: dict[str, ReferenceProgram]
    parts: dict[str, Callable[..., Any]]
    mistakes: dict[str, Mistake]
    follow: Follow | None
    contest: Contest | None


def load_reference(spec: Spec) -> Loaded:
    register, files = _import_reference(spec.reference) if spec.reference else (Reference(), ())
    if spec.bonus and register.contest is None:
        raise SpecError(f"{spec.path}: the spec has a `bonus`, but its reference sets no `contest`")
    return Loaded(
        path=spec.reference or spec.path,
        files=files,
        digest=digest_of_files(files),
        programs=register._programs,
        parts=register._parts,
        mistakes=register._mistakes,
        follow=register._follow,
        contest=register.contest,
    )


def import_file(path: Path, root: Path) -> ModuleType:
    """`root` becomes a package of this file's own, so two references never share a module."""
    package = ModuleType(_package_name(path))
    package.__path__ = [str(root)]
    sys.modules.setdefault(package.__name__, package)
    try:
        return importlib.import_module(".".join((package.__name__, *path.relative_to(root).with_suffix("").parts)))
    except Exception as error:
        raise fault_in(path, error) from error


def fault_in(path: Path, error: BaseException, during: str = "") -> SpecError:
    """Points at the teacher's own line, not ours."""
    engine = str(Path(__file__).parent.parent)
    theirs = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename.startswith(str(path.parent))
        and (path.is_relative_to(engine) or not frame.filename.startswith(engine))
    ]
    place = f"{theirs[-1].filename}:{theirs[-1].lineno}" if theirs else str(path)
    if isinstance(error, SyntaxError):
        place = f"{error.filename}:{error.lineno}"
    return SpecError(f"{place}: the reference failed{during}: {type(error).__name__}: {error}")


@contextlib.contextmanager
def files_read(reference: Path) -> Iterator[set[Path]]:
    """Collects the teacher's files that this thread opens or imports meanwhile. The set is filled on leaving."""
    opened, found, thread = set[str](), set[Path](), threading.get_ident()
    watching = [True]  # a hook cannot be removed

    def note(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and watching and threading.get_ident() == thread and isinstance(details[0], str | Path):
            opened.add(os.path.abspath(details[0]))

    sys.addaudithook(note)
    try:
        yield found
    finally:
        watching.clear()
    prefix = f"{_package_name(reference)}."
    modules = [getattr(each, "__file__", None) for name, each in list(sys.modules.items()) if name.startswith(prefix)]
    data = [name for name in opened if "__pycache__" not in name and not name.endswith(".py") and os.path.isfile(name)]
    pythons = (sys.prefix, sys.base_prefix, "/proc", "/sys")
    found.update(Path(name) for name in modules if name)
    found.update(
        path for path in map(Path, data) if path.is_relative_to(reference.parent) or not str(path).startswith(pythons)
    )


def _package_name(path: Path) -> str:
    return f"_reference_{digest(str(path))}"


@functools.cache
def _import_reference(path: Path) -> tuple[Reference, tuple[Path, ...]]:
    if path.suffix != ".py":
        raise SpecError(f"{path}: a reference must be a .py file")
    with files_read(path) as files:
        module = import_file(path, path.parent)
    registers = {id(value): value for value in vars(module).values() if isinstance(value, Reference)}
    if len(registers) != 1:
        raise SpecError(f"{path}: a reference must hold one `Reference()`, and this has {len(registers)}")
    return next(iter(registers.values())), tuple(sorted(files))
