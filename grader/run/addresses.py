"""Asks addr2line where in the source the calls of a built program stand."""

import re
from collections.abc import Sequence
from pathlib import Path

from grader.run.builds import HIDDEN_ADDRESSES, Build, Builder, Job
from grader.run.launch import Launcher, launch
from grader.run.symbols import end_of_code

# Each answer follows its address. Complaints about the debugging format can stand between the two.
_ANSWER = re.compile(r"(?m)^0x([0-9a-f]+)\n(?:.*addr2line: .*\n)*(.+):(\d+)")


def source_lines(builder: Builder, job: Job, built: Build, addresses: Sequence[int]) -> dict[int, tuple[str, int]]:
    """The student's file and line at each of these addresses that has one."""
    addr2line = builder.toolchain.addr2line
    code_end = end_of_code(built.functions)
    inside = [address for address in addresses if 0 < address <= code_end]
    places = {}
    if inside and built.module and addr2line:
        places = _lines_of_calls(builder.launcher, addr2line, built.module, inside)
    if built.hidden:
        of_hidden = source_lines(builder, job, built.hidden, [address - HIDDEN_ADDRESSES for address in addresses])
        places |= {address + HIDDEN_ADDRESSES: place for address, place in of_hidden.items()}
    own_files = dict(job.files) if places else {}
    return {address: (file, line) for address, (file, line) in places.items() if file in own_files}


def _lines_of_calls(
    launcher: Launcher, addr2line: str, module: Path, return_addresses: Sequence[int]
) -> dict[int, tuple[str, int]]:
    """For each address that a call returns to, the file and line of that call, if they are known."""
    # The address itself may already be on the next line, so the byte before it is asked about.
    asked = [hex(address - 1) for address in return_addresses]
    output = launch(launcher, [addr2line, "-a", "-s", "-e", module.name, *asked], module.parent).output
    return {int(address, 16) + 1: (file, int(line)) for address, file, line in _ANSWER.findall(output)}
