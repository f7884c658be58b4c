"""Say what this machine can do, and how to mend what it cannot."""

import platform
import sys
from dataclasses import dataclass

from grader.cache import open_cache
from grader.cli.options import Parser, terminal_style
from grader.lang.languages import LANGUAGES
from grader.run.launch import compiler_shortages
from grader.run.levels import DESCRIPTIONS, Sandbox, disabled_features
from grader.run.machine import Abilities, Wishes, probe_machine
from grader.run.scratch import run_scratch

_LANDLOCK = (
    "Landlock needs Linux 5.13 or later with `landlock` among the kernel's lsm= options, and in a container "
    "a seccomp profile that allows it, as Docker's does from version 23."
)


@dataclass(frozen=True)
class _Ability:
    works: bool
    what: str
    remedy: str = ""


def main(argv: list[str]) -> int:
    Parser("grade doctor", __doc__, "grade doctor", "CC=clang grade doctor").parse_args(argv)
    style, cache = terminal_style(), open_cache()
    print(f"{platform.system()} {platform.release()} on {platform.machine()}, Python {platform.python_version()}")
    print(f"Cache: {cache.folder} (safe to delete)", flush=True)
    with run_scratch() as scratch:
        machine = probe_machine(cache, scratch, wishes=Wishes(languages=tuple(LANGUAGES.values())))
        shortages = compiler_shortages(scratch)
    abilities = [
        _Ability(True, f"compiler: {machine.builder.toolchain.compiler.version}"),
        *(
            _Ability(each not in machine.obstacles, each.title, f"Only for such work: {machine.obstacles.get(each)}")
            for each in LANGUAGES.values()
            if each.support
        ),
        *_of_sandbox(machine.sandbox),
        *_of_checks(machine.abilities),
        _Ability(
            not shortages,
            "room and caps for the compiler",
            f"Here {' and '.join(shortages)}. A failure that this may have caused is an `error`, not a mark.",
        ),
    ]
    for ability in abilities:
        if ability.works:
            print(f"{style.paint('ok  ', 'green')}  {ability.what}")
        else:
            print(f"{style.paint('no  ', 'yellow')}  {ability.what}", *style.wrap(ability.remedy, " " * 6), sep="\n")
    if disabled_features():
        print(f"GRADE_DISABLE turns off: {', '.join(sorted(disabled_features()))}")
    return 0


def _of_sandbox(sandbox: Sandbox) -> list[_Ability]:
    has_seccomp = "seccomp" in sandbox.features
    way_out = "A sandbox needs Linux with seccomp, on x86-64 or arm64: use a virtual machine or a container."
    if sys.platform == "linux" and has_seccomp:
        way_out = f"{_LANDLOCK} Without it, run as root in a container or virtual machine."
    return [
        _Ability(
            sandbox.level != "none",
            f"sandbox: {DESCRIPTIONS[sandbox.level]}",
            f"Grading a class needs --no-sandbox here; `grade check` works. {way_out}",
        ),
        _Ability("landlock" in sandbox.features, "Landlock", _LANDLOCK),
        _Ability(has_seccomp, "seccomp", "Without it, a program that reads with read(0), not stdio, is taken to hang."),
    ]


def _of_checks(abilities: Abilities) -> list[_Ability]:
    return [
        _Ability(
            abilities.sanitizers,
            "AddressSanitizer and UBSan",
            "Install the compiler's sanitizer libraries (Fedora: libasan libubsan), and lift any `ulimit -v`."
            " musl has none.",
        ),
        _Ability(
            abilities.finds_unset_reads,
            "finding variables that are read before they are set",
            "It needs addr2line, and gcc 12 or later, or clang. On Ubuntu 22.04, install gcc-12: grade then uses it.",
        ),
        _Ability(
            abilities.places_memory_errors,
            "line numbers for memory errors",
            "It needs the sanitizers, and addr2line from binutils.",
        ),
        _Ability(
            abilities.works_arguments_from_right,
            "a call's arguments are worked out in the order of gcc on x86-64",
            "Nothing to mend: C leaves it open. A program that depends on it may get another mark elsewhere.",
        ),
        _Ability(
            abilities.has_glibc_rand,
            "the C library's own rand() is glibc's",
            "Nothing to mend: grading brings glibc's. A program that you run by hand prints other numbers.",
        ),
    ]
