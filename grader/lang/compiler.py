"""Finds the compiler: the one that the spec or CC names, or else gcc."""

import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from grader.cache import digest
from grader.errors import GraderError

MACOS = sys.platform == "darwin"

_OLDEST_FULL_GCC = 12
_VERSIONS_SOUGHT = range(_OLDEST_FULL_GCC, 30)
FAMILIES = ("gcc", "clang")
_PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class Compiler:
    """A C compiler that runs here. Its digest changes when it is replaced."""

    command: tuple[str, ...]
    version: str
    digest: str

    @property
    def family(self) -> str:
        return "clang" if "clang" in self.version else "gcc"


def find_compiler(family: str = "") -> Compiler:
    """The compiler that CC names, or else the machine's own. Raises GraderError if it does not run.

    If a `family` is asked for and that compiler is of another, one of the family is sought.
    """
    words = shlex.split(os.environ.get("CC", "")) or [_default_compiler()]
    if not family or (shutil.which(words[0]) and _compiler(*words).family == family):
        return _compiler(*words)
    path = _newest(family)
    if path is None or (compiler := _compiler(path)).family != family:
        packages = "clang libclang-rt-dev" if family == "clang" else "build-essential"
        raise GraderError(f"the spec asks for {family}: install it (`sudo apt install {packages}`), or set CC to it")
    return compiler


def other_compilers(compiler: Compiler) -> list[tuple[str, str]]:
    """The family and the path of each compiler on this machine that is of another family."""
    return [(family, path) for family in FAMILIES if family != compiler.family and (path := _newest(family))]


def _newest(family: str) -> str | None:
    names = (family, *(f"{family}-{version}" for version in reversed(_VERSIONS_SOUGHT)))
    return next(filter(None, map(shutil.which, names)), None)


def _compiler(name: str, *arguments: str) -> Compiler:
    path = shutil.which(name)
    if not path:
        raise _no_compiler(name)
    command = (os.path.abspath(path), *arguments)
    answer = run_tool([*command, "--version"])
    if answer.returncode:
        raise _no_compiler(name)
    status = os.stat(path)
    identity = digest(command, answer.stdout, status.st_size, status.st_mtime_ns, os.uname().machine)
    return Compiler(command, answer.stdout.partition("\n")[0], identity)


def _no_compiler(name: str) -> GraderError:
    named = f"the C compiler `{name}`, which CC names" if os.environ.get("CC") else "a C compiler"
    remedy = "xcode-select --install" if MACOS else "sudo apt install build-essential"
    return GraderError(f"cannot run {named}: install one (`{remedy}`), or set CC to yours")


def _default_compiler() -> str:
    """gcc; but where that is too old to find unset variables, as on Ubuntu 22.04, a newer one beside it."""
    gcc = shutil.which("gcc")
    if not gcc:
        return "cc"
    paths = {f"gcc-{version}": shutil.which(f"gcc-{version}") for version in _VERSIONS_SOUGHT}
    new_enough = {name: path for name, path in paths.items() if path}
    is_one_of_them = any(os.path.samefile(gcc, path) for path in new_enough.values())
    if not new_enough or is_one_of_them:
        return "gcc"
    major = run_tool(["gcc", "-dumpversion"]).stdout.partition(".")[0].strip()
    is_too_old = major.isdecimal() and int(major) < _OLDEST_FULL_GCC
    return next(iter(new_enough)) if is_too_old else "gcc"


def run_tool(command: list[str], folder: Path | None = None) -> "subprocess.CompletedProcess[str]":
    """Runs the compiler unconfined, so never on a student's code."""
    environment = os.environ | {"LC_ALL": "C"}
    if folder:
        environment["TMPDIR"] = str(folder)
    try:
        return subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_PATIENCE_SECONDS,
            env=environment,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise GraderError(f"cannot run {command[0]}: {error}") from error


@dataclass(frozen=True)
class Toolchain:
    """A compiler, what is known about it, and our own programs as it built them."""

    compiler: Compiler
    folder: Path
    """Holds `launcher`, our two libraries, `ordinary.o`, `host` and, if it could be linked, `host-sanitized`."""
    flags: frozenset[str]
    """The optional flags that this compiler takes."""
    readable: tuple[str, ...]
    """The files and folders that a confined compiler may read."""
    addr2line: str | None
    stamps: tuple[tuple[str, int, int], ...]
    """The name, size and time of change of each file in the folder, when it was built."""
    traces_comparisons_only_with_blocks: bool
    """clang's trace-cmp does nothing without trace-pc."""
    caps: tuple[str, ...]
    """The low caps under which it was built, and under which any of its steps may fail."""
    objdump: str | None = None

    def supported(self, *flags: str) -> tuple[str, ...]:
        """Those of these optional flags that the compiler takes."""
        return tuple(flag for flag in flags if flag in self.flags)
