"""Finds the compiler, learns its flags, and builds our own C with it: once, into the cache."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from grader.cache import Cache, code_digest, digest
from grader.errors import GraderError
from grader.sandbox.launch import SYSTEM_FOLDERS, compiler_caps, compiler_shortages

RUNTIME = Path(__file__).parent.parent / "runtime"
MACOS = sys.platform == "darwin"
SANITIZE = ("-fsanitize=address,undefined",)

_OLDEST_FULL_GCC = 12
_HOST_SOURCES = ("host", "child", "terminal", "traps", "random", "clock", "calls", "alarms", "confine")
COMMON_FLAGS = (
    *("-fno-stack-clash-protection", "-fmax-errors=10", "-fno-diagnostics-show-caret", "-fno-caret-diagnostics"),
    "-fno-use-linker-plugin",
)
"""For every build, where the compiler takes them."""
LENIENT_FLAGS = (
    *("-fpermissive", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int"),
    *("-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types", "-Wno-error=return-type"),
    *("-Wno-error=incompatible-function-pointer-types", "-Wno-error=return-mismatch"),
)
"""They keep as warnings what newer compilers refuse and gcc 12 only warns of."""
_OPTIONAL_FLAGS = (
    *COMMON_FLAGS,
    *LENIENT_FLAGS,
    "-ftrivial-auto-var-init=zero",
    "-ftrivial-auto-var-init=pattern",
    "-fsanitize-coverage=trace-cmp",
    "-fsanitize-coverage=trace-pc",
    "-fanalyzer",
    "-fdiagnostics-plain-output",
)
# Static runtimes fork faster. Nothing in the host calls UBSan, so it must be asked for.
_SANITIZER_LINKS = (("-static-libasan", "-static-libubsan", "-Wl,-u,__ubsan_handle_add_overflow"), ())


@dataclass(frozen=True)
class Compiler:
    command: tuple[str, ...]
    version: str
    digest: str


@dataclass(frozen=True)
class Toolchain:
    compiler: Compiler
    folder: Path
    """Holds `launcher`, `guard.so`, `host` and, if it could be linked, `host-sanitized`."""
    flags: frozenset[str]
    """The optional flags that this compiler takes."""
    readable: tuple[str, ...]
    addr2line: str | None
    stamps: tuple[tuple[str, int, int], ...]
    traces_comparisons_only_with_blocks: bool
    """clang's trace-cmp does nothing without trace-pc."""
    caps: tuple[str, ...]
    """The low caps under which it was built, and under which any of its steps may fail."""

    def supported(self, *flags: str) -> tuple[str, ...]:
        return tuple(flag for flag in flags if flag in self.flags)


def find_compiler() -> Compiler:
    words = shlex.split(os.environ.get("CC", "")) or [_default_compiler()]
    found = shutil.which(words[0])
    command = (os.path.abspath(found), *words[1:]) if found else ()
    answer = _run([*command, "--version"]) if found else None
    if not found or not answer or answer.returncode:
        named = f"the C compiler `{words[0]}`, which CC names" if os.environ.get("CC") else "a C compiler"
        remedy = "xcode-select --install" if MACOS else "sudo apt install build-essential"
        raise GraderError(f"cannot run {named}: install one (`{remedy}`), or set CC to yours")
    status = os.stat(found)
    identity = digest(command, answer.stdout, status.st_size, status.st_mtime_ns, os.uname().machine)
    return Compiler(command, answer.stdout.partition("\n")[0], identity)


def _default_compiler() -> str:
    """gcc; but where that is too old to find unset variables, as on Ubuntu 22.04, a newer one beside it."""
    if not shutil.which("gcc"):
        return "cc"
    newer = [name for version in range(_OLDEST_FULL_GCC, 30) if shutil.which(name := f"gcc-{version}")]
    if not newer or any(os.path.samefile(str(shutil.which("gcc")), str(shutil.which(name))) for name in newer):
        return "gcc"
    major = _run(["gcc", "-dumpversion"]).stdout.partition(".")[0].strip()
    return newer[0] if major.isdecimal() and int(major) < _OLDEST_FULL_GCC else "gcc"


def prepare_toolchain(compiler: Compiler, cache: Cache) -> Toolchain:
    # Under a shortage the sanitizers may fail to link, which must not be remembered once it has passed.
    key = digest("toolchain", compiler.digest, code_digest(), str(cache.folder), compiler_shortages(cache.folder))
    toolchain = cache.get(key, Toolchain)
    if toolchain is None or toolchain.stamps != _stamps(toolchain.folder):
        folder = Path(tempfile.mkdtemp(prefix="tools-", dir=cache.folder))
        try:
            toolchain = _build(compiler, folder)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        cache.put(key, toolchain)
    return toolchain


def _build(compiler: Compiler, folder: Path) -> Toolchain:
    def cc(*arguments: str) -> "subprocess.CompletedProcess[str]":
        return _run([*compiler.command, *arguments], folder)

    def must(*arguments: str) -> None:
        answer = cc(*arguments)
        if answer.returncode:
            lines = answer.stderr.strip().splitlines() or ["no message"]
            reason = next((line for line in lines if "rror" in line), lines[-1])
            remedy = " (install libc6-dev)" if "No such file" in reason else ""
            raise GraderError(f"{compiler.command[0]} cannot build the grader's own C: {reason}{remedy}")

    def takes(flag: str) -> bool:
        answer = cc(flag, "-fsyntax-only", "-xc", os.devnull)
        return not answer.returncode and not answer.stderr

    def link_sanitized() -> None:
        any(not cc(*link, *SANITIZE, *way, "-o", "host-sanitized").returncode for way in _SANITIZER_LINKS)

    own = ("-std=gnu17", "-O0", "-fPIC", "-fvisibility=hidden", "-fno-omit-frame-pointer", "-U_FORTIFY_SOURCE")
    objects = [f"{name}.o" for name in _HOST_SOURCES]
    # Without PIE, AddressSanitizer survives 32 bits of mmap randomisation.
    link = (*objects, "-rdynamic", *(() if MACOS else ("-no-pie", "-Wl,-z,now,--no-as-needed", "-lm", "-ldl")))
    guard = ("-w", "-shared", "-fPIC", "-nostdlib", "-fno-builtin", "-fno-stack-protector", str(RUNTIME / "guard.c"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda name: must(*own, "-c", str(RUNTIME / f"{name}.c")), (*_HOST_SOURCES, "launcher")))
        links = [
            pool.submit(link_sanitized),
            pool.submit(must, *link, "-o", "host"),
            pool.submit(must, "launcher.o", "confine.o", "-o", "launcher"),
            *([] if MACOS else [pool.submit(must, *guard, "-o", "guard.so")]),
        ]
        flags = frozenset(
            flag for flag, taken in zip(_OPTIONAL_FLAGS, pool.map(takes, _OPTIONAL_FLAGS), strict=True) if taken
        )
        for each in links:
            each.result()
    for path in folder.glob("*.o"):
        path.unlink()
    tools = [cc(f"-print-prog-name={name}").stdout.strip() for name in ("cc1", "as", "ld")]
    headers = re.findall(r"^ (/\S+)$", cc("-E", "-v", "-xc", os.devnull).stderr, re.MULTILINE)
    addr2line = shutil.which(cc("-print-prog-name=addr2line").stdout.strip() or "addr2line")
    readable = _readable([compiler.command[0], *filter(None, map(shutil.which, tools))], headers)
    traced = cc("-fsanitize-coverage=trace-cmp", "-w", "-S", "-o", "-", str(RUNTIME / "canary.c")).stdout
    needs_blocks = "__sanitizer_cov_trace" not in traced
    return Toolchain(compiler, folder, flags, readable, addr2line, _stamps(folder), needs_blocks, compiler_caps())


def _readable(programs: list[str], headers: list[str]) -> tuple[str, ...]:
    """The toolchain's own folders, and never a whole prefix: that can be somebody's home."""
    places = [*SYSTEM_FOLDERS, *headers]
    for program in (Path(form) for each in programs for form in (each, os.path.realpath(each))):
        places.append(str(program))
        for prefix in (folder.parent for folder in program.parents if folder.name in ("bin", "libexec", "lib")):
            if (prefix / "lib" / "gcc").is_dir() or (prefix / "lib" / "clang").is_dir():
                places += [str(prefix / name) for name in ("bin", "lib", "lib64", "libexec", "include")]
                places += map(str, prefix.glob("*-linux-*"))
    forms = {form(place) for place in places if os.path.exists(place) for form in (os.path.normpath, os.path.realpath)}
    return tuple(sorted(place for place in forms if not any(place.startswith(f"{other}/") for other in forms)))


def _stamps(folder: Path) -> tuple[tuple[str, int, int], ...]:
    return tuple((path.name, path.stat().st_size, path.stat().st_ctime_ns) for path in sorted(folder.glob("*")))


def _run(command: list[str], folder: Path | None = None) -> "subprocess.CompletedProcess[str]":
    try:
        return subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=600,
            env=os.environ | {"LC_ALL": "C"} | ({"TMPDIR": str(folder)} if folder else {}),
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise GraderError(f"cannot run {command[0]}: {error}") from error
