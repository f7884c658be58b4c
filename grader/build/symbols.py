"""Where a built program's functions lie.

ELF is read here because `nm` loads every linker plug-in first, which can cost as much as the build. The file's
header says where its table of sections is. One section is the symbol table, and it links to another that holds the
names, each ending in a zero byte. Only 64-bit little-endian ELF is read so. Any other format goes to `nm`.
"""

import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError

_ELF_64_LITTLE_ENDIAN = b"\x7fELF\x02\x01"
# The layouts of <elf.h>. `x` skips a byte of a field that is not needed.
_HEADER = struct.Struct("<40xQ10xHH")
"""Of Elf64_Ehdr: e_shoff, e_shentsize and e_shnum."""
_SECTION = struct.Struct("<4xI16xQQI")
"""Of Elf64_Shdr: sh_type, sh_offset, sh_size and sh_link."""
_SYMBOL = struct.Struct("<IBxHQQ")
"""Of Elf64_Sym: st_name, st_info, st_shndx, st_value and st_size."""
_SHT_SYMTAB = 2
_STT_FUNC = 2
_STB_LOCAL = 0
_SHN_UNDEF = 0
_NM_SECONDS = 60


class _Section(NamedTuple):
    kind: int
    offset: int
    size_bytes: int
    link: int


@dataclass(frozen=True)
class Span:
    """The addresses of one function, counted from the program's start. One that is not exported is `static`."""

    start: int
    end: int
    exported: bool


def functions_in(module: Path) -> dict[str, Span]:
    """The functions that a built program defines, by name."""
    data = module.read_bytes()
    if not data.startswith(_ELF_64_LITTLE_ENDIAN):
        return _by_nm(module)
    sections = _sections(data)
    functions: dict[str, Span] = {}
    for section in sections:
        if section.kind == _SHT_SYMTAB:
            functions |= _functions_in_table(data, section, names=sections[section.link])
    return functions


def has_bool(module: Path) -> bool:
    """Whether a checked build uses bool, under any name. Its debugging data names only the types that are used."""
    return b"_Bool\0" in module.read_bytes()


def _sections(data: bytes) -> list[_Section]:
    table_offset, entry_bytes, count = _HEADER.unpack_from(data)
    if table_offset + count * entry_bytes > len(data):  # a linker can run out of room and not say so
        raise GraderError("the built program was cut short: the disk is probably full")
    return [_Section(*_SECTION.unpack_from(data, table_offset + at * entry_bytes)) for at in range(count)]


def _functions_in_table(data: bytes, table: _Section, names: _Section) -> dict[str, Span]:
    functions = {}
    symbols = data[table.offset : table.offset + table.size_bytes]
    for name_offset, info, section, start, size_bytes in _SYMBOL.iter_unpack(symbols):
        binding, kind = divmod(info, 16)  # four bits each
        if kind == _STT_FUNC and section != _SHN_UNDEF:
            name = _string_at(data, names.offset + name_offset)
            functions[name] = Span(start, start + size_bytes, exported=binding != _STB_LOCAL)
    return functions


def _string_at(data: bytes, offset: int) -> str:
    return data[offset : data.index(0, offset)].decode(errors="replace")


def _by_nm(module: Path) -> dict[str, Span]:
    """The functions in another format, such as Mach-O, whose symbols have no sizes and begin with an underscore."""
    nm = subprocess.run(["nm", "-n", module], capture_output=True, errors="replace", check=True, timeout=_NM_SECONDS)
    rows = [row for row in map(str.split, nm.stdout.splitlines()) if len(row) == 3]
    starts = [int(address, 16) for address, _, _ in rows]
    ends = [*starts[1:], module.stat().st_size]
    functions = {}
    for (_, kind, name), start, end in zip(rows, starts, ends, strict=False):
        if kind in "Tt":
            functions[name.removeprefix("_")] = Span(start, end, exported=kind == "T")
    return functions
