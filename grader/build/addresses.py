"""Asks addr2line where in the source the calls of a built program stand."""

import re
from collections.abc import Sequence
from pathlib import Path

from grader.sandbox.launch import Launcher, launch

# Each answer follows its address. Complaints about the debugging format can stand between the two.
_ANSWER = re.compile(r"(?m)^0x([0-9a-f]+)\n(?:.*addr2line: .*\n)*(.+):(\d+)")


def lines_of_calls(
    launcher: Launcher, addr2line: str, module: Path, return_addresses: Sequence[int]
) -> dict[int, tuple[str, int]]:
    """For each address that a call returns to, the file and line of that call, if they are known."""
    # The address itself may already be on the next line, so the byte before it is asked about.
    asked = [hex(address - 1) for address in return_addresses]
    output = launch(launcher, [addr2line, "-a", "-s", "-e", module.name, *asked], module.parent).output
    return {int(address, 16) + 1: (file, int(line)) for address, file, line in _ANSWER.findall(output)}
