"""The symbols of a built program: where its functions lie, its variables, and what it takes from libraries.

ELF is read here because `nm` loads every linker plug-in first, which can cost as much as the build. The file's
header says where its table of sections is. One section is the symbol table, and it links to another that holds the
names, each ending in a zero byte. Only 64-bit little-endian ELF is read so. Any other format goes to `nm`.
"""

import struct
import subprocess
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from grader.errors import GraderError
from grader.lang.mangling import plain_name, variable_name, whole_parameters

_ELF_64_LITTLE_ENDIAN = b"\x7fELF\x02\x01"
_MACH_O_64 = b"\xcf\xfa\xed\xfe"
# The layouts of <elf.h>. `x` skips a byte of a field that is not needed.
_HEADER = struct.Struct("<40xQ10xHHH")
"""Of Elf64_Ehdr: e_shoff, e_shentsize, e_shnum and e_shstrndx."""
_SECTION = struct.Struct("<IIQ8xQQI")
"""Of Elf64_Shdr: sh_name, sh_type, sh_flags, sh_offset, sh_size and sh_link."""
_SYMBOL = struct.Struct("<IBxHQQ")
"""Of Elf64_Sym: st_name, st_info, st_shndx, st_value and st_size."""
_SHT_SYMTAB = 2
_SHF_WRITE = 1
_STT_OBJECT, _STT_FUNC, _STT_TLS = 1, 2, 6
_STB_LOCAL = 0
_SHN_UNDEF = 0
_NM_SECONDS = 60


class _Section(NamedTuple):
    name_offset: int
    kind: int
    flags: int
    offset: int
    size_bytes: int
    link: int


@dataclass(frozen=True)
class Span:
    """The addresses of one function, counted from the program's start. One that is not exported is `static`."""

    start: int
    end: int
    exported: bool
    arguments: int | None = None
    """How many whole numbers it takes, if its symbol tells that."""
    overloads: tuple["Span", ...] = ()
    """The other functions and methods of its name."""

    @property
    def with_overloads(self) -> tuple["Span", ...]:
        return (self, *self.overloads)


class _Symbol(NamedTuple):
    name: str
    kind: Literal["function", "variable", "import"]
    span: Span


def functions_in(module: Path) -> dict[str, Span]:
    """The functions that a built program defines, by name."""
    spans: defaultdict[str, dict[int, Span]] = defaultdict(dict)
    for name, _, span in (each for each in _symbols(module) if each.kind == "function"):
        spans[plain_name(name)][span.start] = replace(span, arguments=whole_parameters(name))
    last_first = {name: list(reversed(of_name.values())) for name, of_name in spans.items()}
    return {name: replace(first, overloads=tuple(others)) for name, (first, *others) in last_first.items()}


def end_of_code(functions: Mapping[str, Span]) -> int:
    return max((each.end for span in functions.values() for each in span.with_overloads), default=0)


def imports_of(module: Path) -> frozenset[str]:
    """The names that it uses and does not define."""
    return frozenset(symbol.name.partition("@")[0] for symbol in _symbols(module) if symbol.kind == "import")


def variables_in(module: Path) -> set[str]:
    """Those that last for the whole run and can be written to. A static one inside a function has a dot in its name."""
    return {variable_name(symbol.name) for symbol in _symbols(module) if symbol.kind == "variable"}


def has_bool(module: Path) -> bool:
    """Whether a checked build uses bool, under any name. Its debugging data names only the types that are used."""
    return b"_Bool\0" in module.read_bytes()


def _symbols(module: Path) -> Iterator[_Symbol]:
    data = module.read_bytes()
    return _of_elf(data) if data.startswith(_ELF_64_LITTLE_ENDIAN) else _by_nm(module)


def _of_elf(data: bytes) -> Iterator[_Symbol]:
    table_offset, entry_bytes, count, with_names = _HEADER.unpack_from(data)
    if table_offset + count * entry_bytes > len(data):  # a linker can run out of room and not say so
        raise GraderError("the built program was cut short: the disk is probably full")
    sections = [_Section(*_SECTION.unpack_from(data, table_offset + at * entry_bytes)) for at in range(count)]
    writable = {at for at, section in enumerate(sections) if _stays_writable(data, section, sections[with_names])}
    for table in (section for section in sections if section.kind == _SHT_SYMTAB):
        symbols = data[table.offset : table.offset + table.size_bytes]
        for name_offset, info, section, start, size_bytes in _SYMBOL.iter_unpack(symbols):
            binding, kind = divmod(info, 16)  # four bits each
            name = _string_at(data, sections[table.link].offset + name_offset)
            span = Span(start, start + size_bytes, exported=binding != _STB_LOCAL)
            if section == _SHN_UNDEF:
                yield _Symbol(name, "import", span)
            elif kind == _STT_FUNC:
                yield _Symbol(name, "function", span)
            elif kind in (_STT_OBJECT, _STT_TLS) and section in writable:
                yield _Symbol(name, "variable", span)


def _stays_writable(data: bytes, section: _Section, names: _Section) -> bool:
    """Constants that hold addresses are written to once, while the program is loaded."""
    name = _string_at(data, names.offset + section.name_offset)
    return bool(section.flags & _SHF_WRITE) and not name.startswith(".data.rel.ro")


def _string_at(data: bytes, offset: int) -> str:
    return data[offset : data.index(0, offset)].decode(errors="replace")


def _by_nm(module: Path) -> Iterator[_Symbol]:
    """Those of another format, such as Mach-O, whose symbols have no sizes and begin with an underscore."""
    rows = _nm(module, "-n")
    # Mach-O marks a zeroed global with S, as it does a constant. Only its section tells it.
    is_mach_o = module.read_bytes().startswith(_MACH_O_64)
    zeroed = {row[-1] for row in _nm(module, "-s", "__DATA", "__common")} if is_mach_o else set()
    yield from (_Symbol(row[1].removeprefix("_"), "import", Span(0, 0, True)) for row in rows if len(row) == 2)
    defined = [row for row in rows if len(row) == 3]
    starts = [int(address, 16) for address, _, _ in defined]
    ends = [*starts[1:], module.stat().st_size]
    for (_, kind, name), start, end in zip(defined, starts, ends, strict=False):
        if kind in "TtDdBb" or name in zeroed:
            span = Span(start, end, exported=kind.isupper())
            yield _Symbol(name.removeprefix("_"), "function" if kind in "Tt" else "variable", span)


def _nm(module: Path, *options: str) -> list[list[str]]:
    command = ["nm", str(module), *options]
    nm = subprocess.run(command, capture_output=True, errors="replace", check=True, timeout=_NM_SECONDS)
    return [line.split() for line in nm.stdout.splitlines() if line.strip()]
