"""Learns a compiler's flags, and builds our own C with it: once, into the cache.

The host, the launcher and the guard are built from runtime/ into a folder of the cache. The compiler is then asked what
later builds need to know: which optional flags it takes, which folders it must be let read, and where its addr2line and
objdump are. All that is kept as a Toolchain, and is made anew when the compiler, our code or a file in that folder has
changed. Nothing here sees a student's code, so none is confined.
"""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from grader.cache import Cache, code_digest, digest
from grader.errors import GraderError
from grader.lang.compiler import MACOS, Compiler, Toolchain, run_tool
from grader.lang.flags import OPTIONAL_FLAGS, SANITIZE, TRACE_CMP, WITHOUT_PLUGIN
from grader.run.launch import SYSTEM_FOLDERS, compiler_caps, compiler_shortages

RUNTIME = Path(__file__).parent.parent / "runtime"

HOST_SOURCES = (
    *("child", "terminal", "traps", "calls", "code", "tracing", "clock", "screening", "surroundings", "leaks"),
    *("recursion", "opening", "locale", "random", "alarms", "scanning", "host"),
)
"""They are compiled as one, since their headers take most of the time. So none may share a name."""
_FLAG = re.compile(r"-[\w=,-]+")
_SUGGESTION = re.compile(r"did you mean.*")
# Static runtimes fork faster. Nothing in the host calls UBSan, so it must be asked for.
_SANITIZER_LINKS = (("-static-libasan", "-static-libubsan", "-Wl,-u,__ubsan_handle_add_overflow"), ())
_OWN_FLAGS = ("-pipe", "-std=gnu17", "-fPIC", "-fvisibility=hidden", "-fno-omit-frame-pointer", "-U_FORTIFY_SOURCE")
_LIBRARY_FLAGS = ("-pipe", "-w", "-shared", "-fPIC", "-nostdlib", "-fno-builtin", "-fno-stack-protector")
# Without PIE, AddressSanitizer survives 32 bits of mmap randomisation.
_ELF_HOST_FLAGS = ("-no-pie", "-Wl,-z,now,--no-as-needed,-rpath,$ORIGIN", "-L.", "-lcomparisons", "-lm", "-ldl")
_HOST_LINK = ("host.o", "confine.o", "-rdynamic", *(() if MACOS else _ELF_HOST_FLAGS))


def prepare_toolchain(compiler: Compiler, cache: Cache) -> Toolchain:
    """The toolchain of this compiler: from the cache if it is there and untouched, and else newly built."""
    key = _key_of(compiler, cache)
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


def _key_of(compiler: Compiler, cache: Cache) -> str:
    # Under a shortage the sanitizers may fail to link, which must not be remembered once it has passed.
    return digest("toolchain", compiler.digest, code_digest(), str(cache.folder), compiler_shortages(cache.folder))


@dataclass(frozen=True)
class _Workshop:
    """The compiler, at work on our own C in the toolchain's folder."""

    compiler: Compiler
    folder: Path

    def run(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        return run_tool([*self.compiler.command, *arguments], self.folder)

    def require(self, *arguments: str) -> None:
        """Runs the compiler, and raises GraderError if it fails."""
        answer = self.run(*arguments)
        if answer.returncode:
            lines = answer.stderr.strip().splitlines() or ["no message"]
            reason = next((line for line in lines if "rror" in line), lines[-1])
            remedy = " (install libc6-dev)" if "No such file" in reason else ""
            raise GraderError(f"{self.compiler.command[0]} cannot build the grader's own C: {reason}{remedy}")

    def compile(self, unit: Sequence[str]) -> None:
        """Makes one object of these sources, which is named after the last."""
        *earlier, last = (str(RUNTIME / f"{name}.c") for name in unit)
        included = [word for path in earlier for word in ("-include", path)]
        self.require(*_OWN_FLAGS, "-O0", *included, "-c", last)

    def make_library(self, source: str, name: str, *flags: str) -> None:
        if not MACOS:
            self.require(*flags, *_LIBRARY_FLAGS, str(RUNTIME / source), "-o", name)

    def link_sanitized_host(self, *flags: str) -> None:
        """Links in the first way that works. If none does, there is no such host, which is no fault."""
        for way in _SANITIZER_LINKS:
            if self.run(*flags, *_HOST_LINK, *SANITIZE, *way, "-o", "host-sanitized").returncode == 0:
                return

    def complaint(self, flags: Sequence[str]) -> str:
        """What the compiler has against these flags, if anything."""
        answer = self.run(*flags, "-fsyntax-only", "-xc", os.devnull)
        return answer.stderr or ("it fails" if answer.returncode else "")

    def taken(self, flags: Sequence[str]) -> frozenset[str]:
        """Those of these flags that the compiler takes. If it does not say which it refuses, each is tried alone."""
        left = list(flags)
        while left and (complaint := self.complaint(left)):
            refused = _FLAG.findall(_SUGGESTION.sub("", complaint))
            if set(left).isdisjoint(refused):
                return frozenset(flag for flag in left if not self.complaint([flag]))
            left = [flag for flag in left if flag not in refused]
        return frozenset(left)

    def tool(self, name: str) -> str:
        """The name or the path under which the compiler runs this tool."""
        return self.run(f"-print-prog-name={name}").stdout.strip()

    def programs(self) -> list[str]:
        """The paths of the compiler and of the programs that it starts."""
        paths = [shutil.which(self.tool(name)) for name in ("cc1", "as", "ld")]
        return [self.compiler.command[0], *filter(None, paths)]

    def headers_and_tracing(self, flags: frozenset[str]) -> tuple[list[str], bool]:
        """The folders in which it looks for headers, and whether trace-cmp works alone. One run tells both."""
        answer = self.run("-v", *flags & {TRACE_CMP}, "-w", "-S", "-o", "-", str(RUNTIME / "compare.c"))
        return re.findall(r"^ (/\S+)$", answer.stderr, re.MULTILINE), "__sanitizer_cov_trace" in answer.stdout


def _build(compiler: Compiler, folder: Path) -> Toolchain:
    workshop = _Workshop(compiler, folder)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = pool.map(workshop.compile, (HOST_SOURCES, ("confine",), ("zeros",), ("launcher",), ("ordinary",)))
        flags = workshop.taken(OPTIONAL_FLAGS)
        link_flags = flags & {WITHOUT_PLUGIN}
        workshop.make_library("comparisons.c", "libcomparisons.so", "-O1", *link_flags)
        list(objects)  # waits, and raises what they do
        links = _start_links(workshop, pool, link_flags)
        header_folders, traces_comparisons_alone = workshop.headers_and_tracing(flags)
        readable = _readable(workshop.programs(), header_folders)
        addr2line, objdump = (shutil.which(workshop.tool(name) or name) for name in ("addr2line", "objdump"))
        for link in links:
            link.result()
    for path in set(folder.glob("*.o")) - {folder / "ordinary.o"}:
        path.unlink()
    return Toolchain(
        compiler=compiler,
        folder=folder,
        flags=flags,
        readable=readable,
        addr2line=addr2line,
        objdump=objdump,
        traces_comparisons_only_with_blocks=not traces_comparisons_alone,
        stamps=_stamps(folder),
        caps=compiler_caps(),
    )


def _start_links(workshop: _Workshop, pool: ThreadPoolExecutor, flags: frozenset[str]) -> list[Future[None]]:
    return [
        pool.submit(workshop.link_sanitized_host, *flags),
        pool.submit(workshop.require, *flags, "zeros.o", *_HOST_LINK, "-o", "host"),
        pool.submit(workshop.require, *flags, "launcher.o", "confine.o", "-o", "launcher"),
        pool.submit(workshop.make_library, "guard.c", "guard.so", *flags),
    ]


def _readable(programs: list[str], headers: list[str]) -> tuple[str, ...]:
    """The toolchain's own folders, and never a whole prefix: that can be somebody's home."""
    places = [*SYSTEM_FOLDERS, *headers]
    for program in programs:
        for path in (Path(program), Path(os.path.realpath(program))):
            places += [str(path), *_installed_with(path)]
    forms = set()
    for place in filter(os.path.exists, places):
        forms |= {os.path.normpath(place), os.path.realpath(place)}
    outermost = [place for place in forms if not any(place.startswith(f"{other}/") for other in forms)]
    return tuple(sorted(outermost))


def _installed_with(program: Path) -> list[str]:
    """The folders of each installation of gcc or clang that this program lies in."""
    folders = []
    prefixes = [folder.parent for folder in program.parents if folder.name in ("bin", "libexec", "lib")]
    for prefix in prefixes:
        if (prefix / "lib" / "gcc").is_dir() or (prefix / "lib" / "clang").is_dir():
            folders += [prefix / name for name in ("bin", "lib", "lib64", "libexec", "include")]
            folders += prefix.glob("*-linux-*")
    return [str(folder) for folder in folders]


def _stamps(folder: Path) -> tuple[tuple[str, int, int], ...]:
    return tuple((path.name, path.stat().st_size, path.stat().st_ctime_ns) for path in sorted(folder.glob("*")))
