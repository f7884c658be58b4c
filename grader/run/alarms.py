"""Reads a sanitizer's report.

UBSan's report is one line, which names its own place in the source:

    ./sum.c:7:15: runtime error: index 5 out of bounds for type 'int [5]'

AddressSanitizer's has a header that names the kind of error, and the stack up to the first blank line. Its frames are
only addresses, which the caller turns into lines. After that it describes the memory nearby: a local variable, a global
one or a block from malloc.

    ==9==ERROR: AddressSanitizer: stack-buffer-overflow on address ...
    WRITE of size 4 at ...
        #0 0x7f0000001234  (program.so+0x1234)

        [32, 52) 'scores' (line 4) <== Memory access at offset 52 overflows this variable

runtime/support.cpp reports in the same way what C++'s library finds, with a subject and a detail in the header.

A program can print a report of its own, so the lengths of numbers and names are bounded.
"""

import re
from dataclasses import dataclass

_UNDEFINED = re.compile(
    r"(?:\./)?(?P<file>[^\s:]{1,300}):(?P<line>\d{1,18}):(?P<column>\d{1,18}): runtime error: (?P<detail>.*)"
)
_HEADER = re.compile(r"ERROR: AddressSanitizer: (?:attempting )?(?P<kind>[\w-]+)")
_OF_THE_LIBRARY = re.compile(r"ERROR: Library: (?P<kind>container|uncaught-exception): (?P<detail>.{0,520})")
_MISMATCH = re.compile(r"alloc-dealloc-mismatch \((.{1,60})\)")
_FRAME = re.compile(r"#\d+ 0x([0-9a-f]{1,16})")
_LOCAL = re.compile(
    r"\[(?P<start>\d{1,18}), (?P<end>\d{1,18})\) '(?P<name>\w{1,80})'[^\n]*<== Memory access(?P<how>[^\n]*)"
)
_GLOBAL = re.compile(
    r"located (?P<distance>\d{1,18}) bytes [a-z ]+ global variable '(?P<name>\w{1,80})'[^\n]* "
    r"of size (?P<size>\d{1,18})"
)
_BLOCK_BEFORE = re.compile(r"located [1-8] bytes (?:to the left of|before) \d")
_LOCAL_BEFORE = re.compile(r"\[(\d{1,18}), [^\n]*<== Memory access at offset (\d{1,18}) underflows")
_BLOCK = re.compile(r"(?P<size>\d{1,18})-byte region")
_NEAR_BYTES = 8

_OWN_TROUBLE = ("failed", "allocator", "out", "requested", "calloc")
"""The first words of the headers in which AddressSanitizer says that it could not get memory."""


@dataclass(frozen=True)
class Alarm:
    """One error that a sanitizer found in a run."""

    kind: str
    """AddressSanitizer's own name for it, `undefined` for UBSan, `container` or `uncaught-exception`."""
    detail: str = ""
    """The checker's own words."""
    writes: bool = False
    variable: str = ""
    size_bytes: int | None = None
    """The size of the variable or block that was overrun."""
    addresses: tuple[int, ...] = ()
    """The stack, innermost first, counted from the program's start."""
    place: tuple[str, int] | None = None
    """A file and a line."""
    column: int = 0
    freed_at: tuple[int, ...] = ()
    """The stack of the call that had freed the block."""
    allocated_at: tuple[int, ...] = ()
    """And that of the call that had allocated it."""
    is_near_null: bool = False
    is_before_the_start: bool = False


def read_alarm(report: str, base: int) -> Alarm | None:
    """The error that a report tells of, in a program loaded at the address `base`.

    None if there is no report, or if it is of the sanitizer's own trouble and not of the program's.
    """
    if undefined := _UNDEFINED.search(report):
        place = (undefined["file"], int(undefined["line"]))
        return Alarm("undefined", undefined["detail"], place=place, column=int(undefined["column"]))
    if found := _OF_THE_LIBRARY.search(report):
        return Alarm(found["kind"], found["detail"], addresses=_addresses(report, base))
    header = _HEADER.search(report)
    if not header or header["kind"] in _OWN_TROUBLE:
        return None
    first_stack, _, _ = report[header.end() :].partition("\n\n")
    freeing_stack, _, _ = report.partition("freed by thread")[2].partition("\n\n")
    allocating_stack, _, _ = report.partition("allocated by thread")[2].partition("\n\n")
    variable, size_bytes = _memory_nearby(report)
    return Alarm(
        header["kind"],
        detail=mismatch[1] if (mismatch := _MISMATCH.search(report)) else "",
        writes="WRITE" in first_stack,
        variable=variable,
        size_bytes=size_bytes,
        addresses=_addresses(first_stack, base),
        freed_at=_addresses(freeing_stack, base),
        allocated_at=_addresses(allocating_stack, base),
        is_near_null="points to the zero page" in first_stack,
        is_before_the_start=_is_just_before(report),
    )


def _addresses(stack: str, base: int) -> tuple[int, ...]:
    # The frame of a crash is the faulting instruction itself, and ASan has already stepped the others back.
    return tuple(int(address, 16) - base + 1 for address in _FRAME.findall(stack))


def _is_just_before(report: str) -> bool:
    """Further off, it may as well be far past the end of something else."""
    local = _LOCAL_BEFORE.search(report)
    return int(local[1]) - int(local[2]) <= _NEAR_BYTES if local else _BLOCK_BEFORE.search(report) is not None


def _memory_nearby(report: str) -> tuple[str, int | None]:
    """The name and the size in bytes of what the program meant to use, as far as the report tells them."""
    locals_ = list(_LOCAL.finditer(report))
    if overrun := next((each for each in locals_ if "underflows" not in each["how"] or _is_just_before(report)), None):
        return overrun["name"], int(overrun["end"]) - int(overrun["start"])
    if neighbours := list(_GLOBAL.finditer(report)):
        nearest = min(neighbours, key=lambda neighbour: int(neighbour["distance"]))
        return nearest["name"], int(nearest["size"])
    if block := _BLOCK.search(report):
        return "", int(block["size"])
    return "", None
