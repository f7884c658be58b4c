"""Imports a teacher's Python file from anywhere on disk, so that its relative imports work.

The file's folder is made into a package with a name of its own, and the file is imported as a module of that. Nothing
is added to `sys.path`, so a teacher's module cannot hide one of ours.

The cache and the kit must know every file that a reference depends on. Its modules are found in `sys.modules` under
that package's name, and its data files by an audit hook that sees each `open` during the import.
"""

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
    """Imports the spec's reference, and returns what it has registered."""
    if spec.reference:
        register, files = _import_reference(spec.reference)
    else:
        register = Reference()
        files = ()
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
    """Imports a Python file as a module of a package whose folder is `root`.

    Each file gets a package of its own, so two references never share a module.
    """
    package = ModuleType(_package_name(path))
    package.__path__ = [str(root)]
    sys.modules.setdefault(package.__name__, package)
    try:
        names_below_root = path.relative_to(root).with_suffix("").parts
        return importlib.import_module(".".join((package.__name__, *names_below_root)))
    except Exception as error:
        raise fault_in(path, error) from error


def fault_in(path: Path, error: BaseException, during: str = "") -> SpecError:
    """The error to report for an exception in the reference at `path`. It points at the teacher's line, not ours."""
    return SpecError(f"{_place_of(error, path)}: the reference failed{during}: {type(error).__name__}: {error}")


def _place_of(error: BaseException, reference: Path) -> str:
    """The last of the teacher's lines that an exception came through, or else the reference's path."""
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}"
    engine = str(Path(__file__).parent.parent)
    is_bundled = reference.is_relative_to(engine)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        is_beside_reference = Path(frame.filename).is_relative_to(reference.parent)
        # The engine may itself be installed below the teacher's folder.
        is_ours = Path(frame.filename).is_relative_to(engine) and not is_bundled
        if is_beside_reference and not is_ours:
            return f"{frame.filename}:{frame.lineno}"
    return str(reference)


@contextlib.contextmanager
def files_read(reference: Path) -> Iterator[set[Path]]:
    """Collects the teacher's files that this thread opens or imports meanwhile. The set is filled on leaving."""
    opened: set[str] = set()
    found: set[Path] = set()
    thread = threading.get_ident()
    watching = True

    def note(event: str, details: tuple[Any, ...]) -> None:
        if event != "open" or not watching or threading.get_ident() != thread:
            return
        target = details[0]
        if isinstance(target, str | Path):
            opened.add(os.path.abspath(target))

    sys.addaudithook(note)
    try:
        yield found
    finally:
        watching = False  # a hook cannot be removed
    found.update(_module_files(reference))
    found.update(Path(name) for name in opened if _is_teachers_data(name, reference))


def _module_files(reference: Path) -> Iterator[Path]:
    """The files of the modules that have been imported into this reference's package."""
    prefix = f"{_package_name(reference)}."
    for name, module in list(sys.modules.items()):
        if name.startswith(prefix) and (file := getattr(module, "__file__", None)):
            yield Path(file)


def _is_teachers_data(name: str, reference: Path) -> bool:
    """Whether an opened file is data, and neither Python's own nor the system's."""
    is_code = "__pycache__" in name or name.endswith(".py")
    if is_code or not os.path.isfile(name):
        return False
    system_folders = (sys.prefix, sys.base_prefix, "/proc", "/sys")
    path = Path(name)
    return path.is_relative_to(reference.parent) or not any(map(path.is_relative_to, system_folders))


def _package_name(path: Path) -> str:
    return f"_reference_{digest(str(path))}"


@functools.cache
def _import_reference(path: Path) -> tuple[Reference, tuple[Path, ...]]:
    """The one `Reference()` in a file, and all the files that importing it read."""
    if path.suffix != ".py":
        raise SpecError(f"{path}: a reference must be a .py file")
    with files_read(path) as files:
        module = import_file(path, path.parent)
    registers = {id(value): value for value in vars(module).values() if isinstance(value, Reference)}
    if len(registers) != 1:
        raise SpecError(f"{path}: a reference must hold one `Reference()`, and this has {len(registers)}")
    (register,) = registers.values()
    return register, tuple(sorted(files))
