"""Reads a sanitizer's report."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Alarm:
    kind: str
    """AddressSanitizer's own name for it, or `undefined` for UBSan."""
    detail: str = ""
    writes: bool = False
    variable: str = ""
    size_bytes: int | None = None
    addresses: tuple[int, ...] = ()
    """The stack, innermost first, counted from the program's start."""
    place: tuple[str, int] | None = None
    column: int = 0


def read_alarm(report: str, base: int) -> Alarm | None:
    """None if the report is of the sanitizer's own trouble, not of the program's."""
    if undefined := re.search(r"(?:\./)?([^\s:]{1,300}):(\d{1,18}):(\d{1,18}): runtime error: (.*)", report):
        return Alarm("undefined", undefined[4], place=(undefined[1], int(undefined[2])), column=int(undefined[3]))
    header = re.search(r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)", report)
    if not header or header[1] in ("failed", "allocator", "out", "requested", "calloc"):
        return None
    first_stack = report[header.end() :].split("\n\n")[0]
    # The frame of a crash is the faulting instruction itself, and ASan has already stepped the others back.
    addresses = tuple(int(address, 16) - base + 1 for address in re.findall(r"#\d+ 0x([0-9a-f]{1,16})", first_stack))
    variable, size_bytes = "", None
    if local := re.search(r"\[(\d{1,18}), (\d{1,18})\) '(\w{1,80})'[^\n]*<== Memory access", report):
        variable, size_bytes = local[3], int(local[2]) - int(local[1])
    elif near := re.findall(
        r"located (\d{1,18}) bytes [a-z ]+ global variable '(\w{1,80})'[^\n]* of size (\d{1,18})", report
    ):
        _, variable, size = min(near, key=lambda found: int(found[0]))
        size_bytes = int(size)
    elif block := re.search(r"(\d{1,18})-byte region", report):
        size_bytes = int(block[1])
    return Alarm(header[1], "", "WRITE" in first_stack, variable, size_bytes, addresses)
