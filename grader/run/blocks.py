"""Asks objdump which lines of the source each block of a traced build is made from.

Every block begins by calling the tracer, and is known by the address that this call returns to.
"""

import re
from dataclasses import dataclass

from grader.run.compile import Build, Builder, Job
from grader.run.launch import launch

_TRACER = "__sanitizer_cov_trace_pc"
_ROW = re.compile(
    r"(?m)^(?:[0-9a-f]+ <(?P<function>.+)>:"
    r"|(?:.*/)?(?P<file>[^/\n]+):(?P<line>\d+)(?: \(discriminator \d+\))?"
    r"| *(?P<address>[0-9a-f]+):\t(?P<instruction>.*))$"
)
_CALL = re.compile(r"(?:callq?|bl)\s.*<(?P<callee>[^>@+]+)")
_ADDED_CALL = re.compile(r"__sanitizer|_Unwind|__cxa_(?!throw)|__clang|_Zd[la]|_Z.*D[012]Ev$")
"""Calls that the compiler adds: the tracer, and in C++ what tidies up after an exception, such as destructors."""


@dataclass(frozen=True)
class Block:
    lines: frozenset[tuple[str, int]]
    lines_with_calls: frozenset[tuple[str, int]]
    """Those on which it calls a function, and so surely does something that the source asks for."""


def blocks_in(builder: Builder, job: Job, traced: Build) -> dict[int, Block]:
    """The blocks, by their address. There are none on a machine without objdump."""
    objdump = builder.toolchain.objdump
    if objdump is None or traced.module is None:
        return {}
    listing = launch(builder.launcher, [objdump, "-dl", "--no-show-raw-insn", traced.module.name], job.folder).output
    own_files = dict(job.files)
    rows: dict[int, list[tuple[tuple[str, int], bool]]] = {}
    place: tuple[str, int] | None = None
    current: list[tuple[tuple[str, int], bool]] = []
    follows_tracer = False
    for row in _ROW.finditer(listing):
        if row["function"]:
            place, current = None, []
        elif row["file"]:
            place = (row["file"], int(row["line"])) if row["file"] in own_files else None
        else:
            if follows_tracer:
                rows[int(row["address"], 16)] = current
            call = _CALL.match(row["instruction"])
            follows_tracer = call is not None and call["callee"] == _TRACER
            if follows_tracer:
                current = []
            if place:
                current.append((place, call is not None and not _ADDED_CALL.match(call["callee"])))
    return {
        address: Block(frozenset(line for line, _ in each), frozenset(line for line, calls in each if calls))
        for address, each in rows.items()
    }
