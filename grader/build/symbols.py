"""Where a built program's functions lie.

ELF is read here because `nm` loads every linker plug-in first, which can cost as much as the build.
"""

import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError

_SYMBOL_TABLE, _FUNCTION = 2, 2


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    exported: bool


def functions_in(module: Path) -> dict[str, Span]:
    data = module.read_bytes()
    if not data.startswith(b"\x7fELF\x02\x01"):
        return _by_nm(module)
    (table_at,), (entry_size, count) = struct.unpack_from("<Q", data, 40), struct.unpack_from("<HH", data, 58)
    if table_at + count * entry_size > len(data):  # a linker can run out of room and not say so
        raise GraderError("the built program was cut short: the disk is probably full")
    sections = [struct.unpack_from("<IIQQQQI", data, table_at + at * entry_size) for at in range(count)]
    found = {}
    for _, kind, _, _, offset, size, link in sections:
        if kind == _SYMBOL_TABLE:
            names_at = sections[link][4]
            for name, info, _, section, start, length in struct.iter_unpack("<IBBHQQ", data[offset : offset + size]):
                if info & 15 == _FUNCTION and section:
                    text = data[names_at + name : data.index(0, names_at + name)].decode(errors="replace")
                    found[text] = Span(start, start + length, info >> 4 != 0)
    return found


def _by_nm(module: Path) -> dict[str, Span]:
    """For other formats, such as Mach-O, whose symbols have no sizes and begin with an underscore."""
    listing = subprocess.run(["nm", "-n", module], capture_output=True, errors="replace", check=True, timeout=60).stdout
    rows = [(int(row[0], 16), row[1], row[2]) for row in map(str.split, listing.splitlines()) if len(row) == 3]
    ends = [start for start, _, _ in rows[1:]] + [module.stat().st_size]
    return {
        name.removeprefix("_"): Span(start, end, kind == "T")
        for (start, kind, name), end in zip(rows, ends, strict=False)
        if kind in "Tt"
    }
