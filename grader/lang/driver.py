"""Writes the code of cases into a file that follows the student's first source, and so sees all that it declares.
Whatever else the code names is brought in: the header that declares it, or the head of a function in another source.

Each piece becomes a function, which the host calls in place of `main`. A function that the program lacks gets a
stand-in that ends the run. The file counts as a system header, so no warning about it can stop a strict build.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from grader.files import Files
from grader.lang.diagnostics import Diagnostic
from grader.lang.includes import file_meant, own_includes, seen_by
from grader.lang.languages import C, language_of
from grader.lang.library import HEADER_IN_STD, HEADER_OF
from grader.lang.outline import declared_by, names_in, outline_of
from grader.lang.suffixes import is_header, is_unit
from grader.lang.tokens import tokens_of

UNIT = ".cases.c"
"""It is built in the program's language, whatever its suffix."""
HEADER = ".cases.h"

_INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*([<"].+?[>"]).*')
_PRINTERS = {"printf": "const char *, ...", "puts": "const char *", "putchar": "int"}
"""runtime/code.c has these under other names. They are weak, so that a build links without the host."""
_HEAD = (
    "#pragma GCC system_header",
    "#define GRADE_TEXT(word) #word",
    "#define GRADE_LABEL(prefix, name) GRADE_TEXT(prefix) name",
    *("#ifdef __cplusplus", '#define GRADE_PLAIN extern "C"', "#else", "#define GRADE_PLAIN", "#endif"),
    "GRADE_PLAIN __attribute__((weak)) void grade_gap(unsigned);",
    *(f"GRADE_PLAIN __attribute__((weak)) int grade_{name}({parameters});" for name, parameters in _PRINTERS.items()),
)
_OWN_COUT = (
    "namespace std { using ::grade_printf, ::grade_puts, ::grade_putchar;",
    "static struct : streambuf {",
    "  int overflow(int letter) { return letter < 0 ? 0 : grade_putchar(letter); }",
    '  streamsize xsputn(const char *text, streamsize size) { return grade_printf("%.*s", (int)size, text), size; }',
    "} grade_buffer;",
    "static ostream grade_cout(&grade_buffer); }",
    "#define cout grade_cout",
)
"""What the code prints with `cout` is noted as what it prints with `printf` is."""
_UNWATCHED = '__attribute__((no_sanitize("undefined"), no_sanitize_coverage, no_instrument_function))'
"""It saves the compiler time. AddressSanitizer stays, to guard the arrays that the code hands over."""
_SETTING_A_STREAM = ("rdbuf", "fixed", "setprecision", "precision", "boolalpha", "setfill", "setf")
_CLASS = re.compile(r"\b(?:class|struct)\s+(\w+)")
_OF_STDDEF = ("NULL", "size_t", "offsetof")


@dataclass(frozen=True)
class Gaps:
    """What a build with the code of cases had to do without."""

    missing: tuple[str, ...] = ()
    """The symbols of the functions that the program lacks."""
    refused: dict[str, Diagnostic] = field(default_factory=dict)
    """The first error in each piece of code that does not compile."""


@dataclass(frozen=True)
class Driver:
    files: Files
    code_at: dict[int, str]
    """The code that each line of the header belongs to."""
    with_includes: frozenset[str]
    """The code for whose sake a header is included that may not suit the program."""


def entry_of(code: str) -> str:
    """The function with which a case begins."""
    return f"grade_case_{hashlib.sha256(ascii(code).encode()).hexdigest()[:16]}" if code else "main"


def includes_of(code: str) -> list[str]:
    """Each with its quotes or its angle brackets."""
    return _INCLUDE.findall(code)


def driver_for(first_source: str, due: frozenset[str], pieces: Sequence[str], gaps: Gaps, files: Files) -> Driver:
    """`due` are the functions that are known to be the student's to write."""
    kept = [piece for piece in pieces if piece not in gaps.refused]
    own_names = due.union(*(outline_of(text).defined for _, text in files)) - {"main"}
    includes_for = _includes if language_of(dict(files)) is C else partial(_includes_in_std, files)
    lacks = {piece: _lacked_by(piece, first_source, files) for piece in kept}
    heads = [head for each in lacks.values() for head in each.heads]
    headers = dict.fromkeys(header for each in lacks.values() for header in each.headers)
    lines = [*_HEAD, *includes_for([*kept, *heads], own_names), *(f'#include "{header}"' for header in headers)]
    lines += [*_own_includes(kept, files), *_stand_ins(gaps.missing)]
    code_at: dict[int, str] = {}
    for piece in pieces:
        body = [*lacks[piece].heads, *_INCLUDE.sub("", piece).split("\n")] if piece in kept else []
        opening = f"GRADE_PLAIN {_UNWATCHED} int {entry_of(piece)}(int argc, char **argv) {{ {_usings(piece, files)} {{"
        function = [opening, *body, ";} return 0; }"]
        code_at |= {len(lines) + number: piece for number in range(1, len(function) + 1)}
        lines += function
    unit = f'#include "{first_source}"\n#include "{HEADER}"\n'
    with_includes = frozenset(piece for piece in kept if includes_of(piece) or lacks[piece].headers)
    return Driver(((UNIT, unit), (HEADER, "\n".join(lines) + "\n")), code_at, with_includes)


class _Lacked(NamedTuple):
    headers: list[str]
    heads: list[str]


def _lacked_by(piece: str, first_source: str, files: Files) -> _Lacked:
    """What the code needs beyond the first source, and beyond the headers that it includes itself."""
    texts = dict(files)
    seen = seen_by(first_source, files) + seen_by(HEADER, (*files, (HEADER, piece)))[1:]
    wanted = set(names_in(piece)).difference(*(declared_by(texts[name]) for name in seen))
    others = {name: head for file, text in files if is_unit(file) for name, head in _heads_in(text).items()}
    wanted.update(*(names_in(others[name]) for name in wanted & others.keys()))
    headers = []
    for name, text in files:
        if is_header(name) and name not in seen and wanted & declared_by(text):
            headers.append(name)
            seen += seen_by(name, files)
        wanted = wanted.difference(*(declared_by(texts[each]) for each in seen))
    return _Lacked(headers, [f"{others[name]};" for name in sorted(wanted & others.keys())])


def _heads_in(source: str) -> dict[str, str]:
    heads: defaultdict[str, list[str]] = defaultdict(list)
    for each in outline_of(source).every_function:
        if each.name.text != "main" and not each.has("static") and not each.owner:
            heads[each.name.text].append(each.written_head)
    return {name: "; ".join(overloads) for name, overloads in heads.items()}


def _includes(pieces: Sequence[str], own_names: Collection[str]) -> Iterator[str]:
    """Only the headers that are needed, since any of them may declare a name that the student has used otherwise."""
    written = list(dict.fromkeys(include for piece in pieces for include in includes_of(piece)))
    names = {name for piece in pieces for name in names_in(piece)}.difference(own_names, _PRINTERS)
    standard = sorted({f"<{header}>" for header in map(_header_of, names) if header})
    for name in sorted(own_names):
        yield from (f'#pragma push_macro("{name}")', f"#undef {name}", f"#define {name} grade_library_{name}")
    yield from (f"#include {include}" for include in (*standard, *written) if include.startswith("<"))
    for name in sorted(own_names):
        yield from (f"#undef {name}", f'#pragma pop_macro("{name}")')
    for name in _PRINTERS:
        if name not in own_names:
            yield from (f"#undef {name}", f"#define {name} grade_{name}")


def _includes_in_std(files: Files, pieces: Sequence[str], own_names: Collection[str]) -> Iterator[str]:
    """The like for C++, whose library keeps its names apart by itself."""
    names = {name for piece in pieces for name in names_in(piece)}
    written = (include for piece in pieces for include in includes_of(piece) if include.startswith("<"))
    of_c = filter(None, map(_header_of, names.difference(own_names)))
    of_cpp = (HEADER_IN_STD[name] for piece in pieces for name in _of_std(piece, files))
    for include in dict.fromkeys(("<iostream>", *(f"<{each}>" for each in sorted({*of_c, *of_cpp})), *written)):
        yield f"#include {include}"
    # Code that sets the stream up, as with `fixed` or `rdbuf`, does so for the student's functions too.
    sets_up = not names.isdisjoint(_SETTING_A_STREAM) and any("cout" in names_in(text) for _, text in files)
    yield from _OWN_COUT[:-1] if sets_up else _OWN_COUT
    yield from (f"#define {name} grade_{name}" for name in _PRINTERS if name not in own_names)


def _of_std(piece: str, files: Files) -> list[str]:
    """The library's names in the code: those with `std::`, and those that the program does not declare."""
    own = set[str]().union(*(outline_of(text).defined.keys() | _CLASS.findall(text) for _, text in files))
    tokens = [token.text for token in tokens_of(piece)]
    uses = zip(["", *tokens], tokens, strict=False)
    names = {name for before, name in uses if before == "::" or (before not in (".", "->") and name not in own)}
    return sorted(names & HEADER_IN_STD.keys())


def _usings(piece: str, files: Files) -> str:
    """The code may leave `std::` out. A whole namespace could clash with the student's names."""
    names = _of_std(piece, files) if language_of(dict(files)) is not C else ()
    return " ".join(f"using std::{name};" for name in names)


def _own_includes(pieces: Sequence[str], files: Files) -> Iterator[str]:
    """A header that only the code includes holds its helpers. They get other names, since a student may use theirs."""
    texts = dict(files)
    in_use = {file_meant(written, name, texts) for name, text in files for written in own_includes(text)}
    for include in dict.fromkeys(each for piece in pieces for each in includes_of(piece) if each.startswith('"')):
        header = file_meant(include.strip('"'), HEADER, texts)
        helpers = () if header is None or header in in_use else outline_of(texts[header]).defined
        for name in helpers:
            yield from (f"#undef {name}", f"#define {name} grade_helper_{name}")
        yield f"#include {include}"


def _header_of(name: str) -> str | None:
    if name in _OF_STDDEF:
        return "stddef.h"
    return HEADER_OF.get(name) or ("string.h" if re.fullmatch(r"(?:str(?!uct)|mem)[a-z]{3,}", name) else None)


def _stand_ins(missing: Sequence[str]) -> Iterator[str]:
    """Only the linker sees their true names, so they clash with no declaration."""
    for number, name in enumerate(missing, 1):
        yield f'GRADE_PLAIN void grade_gap_{number}(void) __asm__(GRADE_LABEL(__USER_LABEL_PREFIX__, "{name}"));'
        yield f"void grade_gap_{number}(void) {{ grade_gap({number}); }}"
