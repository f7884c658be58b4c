"""Say what this machine can do, and how to mend what it cannot."""

import platform
import sys

from grader.cache import open_cache
from grader.cli.options import Parser, terminal_style
from grader.machine.probe import Machine, probe_machine
from grader.sandbox.launch import compiler_shortages
from grader.sandbox.levels import DESCRIPTIONS, disabled_features
from grader.sandbox.scratch import run_scratch

_LANDLOCK = (
    "Landlock needs Linux 5.13 or later with `landlock` among the kernel's lsm= options, and in a container "
    "a seccomp profile that allows it, as Docker's does from version 23."
)


def main(argv: list[str]) -> int:
    Parser("grade doctor", __doc__, "grade doctor", "CC=clang grade doctor").parse_args(argv)
    style, cache = terminal_style(), open_cache()
    print(f"{platform.system()} {platform.release()} on {platform.machine()}, Python {platform.python_version()}")
    print(f"Cache: {cache.folder} (safe to delete)", flush=True)
    with run_scratch() as scratch:
        machine = probe_machine(cache, scratch)
    for works, what, remedy in _abilities(machine):
        print(f"{style.paint('ok  ', 'green') if works else style.paint('no  ', 'yellow')}  {what}")
        for line in [] if works else style.wrap(remedy, " " * 6):
            print(line)
    if disabled_features():
        print(f"GRADE_DISABLE turns off: {', '.join(sorted(disabled_features()))}")
    return 0


def _abilities(machine: Machine) -> list[tuple[bool, str, str]]:
    sandbox, toolchain, abilities = machine.sandbox, machine.builder.toolchain, machine.abilities
    shortages = compiler_shortages(machine.scratch.parent)
    no_sandbox = "Grading a class needs --no-sandbox here; `grade check` works. " + (
        f"{_LANDLOCK} Without it, run as root in a container or virtual machine."
        if sys.platform == "linux" and "seccomp" in sandbox.features
        else "A sandbox needs Linux with seccomp, on x86-64 or arm64: use a virtual machine or a container."
    )
    return [
        (True, f"compiler: {toolchain.compiler.version}", ""),
        (sandbox.level != "none", f"sandbox: {DESCRIPTIONS[sandbox.level]}", no_sandbox),
        ("landlock" in sandbox.features, "Landlock", _LANDLOCK),
        (
            "seccomp" in sandbox.features,
            "seccomp",
            "Without it, a program that reads with read(0) instead of stdio is taken to hang.",
        ),
        (
            abilities.sanitizers,
            "AddressSanitizer and UBSan",
            (
                "Install the compiler's sanitizer libraries (Fedora: libasan libubsan), and lift any `ulimit -v`. musl"
                " has none."
            ),
        ),
        (
            abilities.finds_unset_reads,
            "finding variables that are read before they are set",
            "It needs addr2line, and gcc 12 or clang 16 or later. On Ubuntu 22.04, install gcc-12: grade then uses it.",
        ),
        (abilities.places_memory_errors, "line numbers for memory errors", "Install binutils, for addr2line."),
        (
            abilities.works_arguments_from_right,
            "a call's arguments are worked out in the order of gcc on x86-64",
            "Nothing to mend: C leaves it open. A program that depends on it may get another mark elsewhere.",
        ),
        (
            not shortages,
            "room and caps for the compiler",
            f"Here {' and '.join(shortages)}. A failure that this may have caused is an `error`, not a mark.",
        ),
        (
            abilities.has_glibc_rand,
            "the C library's own rand() is glibc's",
            "Nothing to mend: grading brings glibc's. A program that you run by hand prints other numbers.",
        ),
    ]
