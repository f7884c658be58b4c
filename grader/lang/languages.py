"""The languages, and all in which their builds differ. One compiler builds both, since it goes by a file's suffix."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from grader.files import Place
from grader.lang.library import CPP_HEADERS, HEADER_IN_STD, HEADERS
from grader.lang.scanning import without_comments
from grader.lang.tokens import CPP_KEYWORDS, KEYWORDS


@dataclass(frozen=True)
class Language:
    key: str
    """What a spec and the compiler's `-x` call it."""
    title: str
    suffixes: tuple[str, ...] = field(repr=False)
    """Those of its units. The first is the usual one."""
    standard: str = field(repr=False)
    commands: tuple[str, str] = field(repr=False)
    """What a person types for gcc, and for clang."""
    headers: tuple[str, ...] = field(default=HEADERS, repr=False)
    names: tuple[str, ...] = field(default=(), repr=False)
    """Those that its library has in a namespace."""
    keywords: frozenset[str] = field(default=KEYWORDS, repr=False)
    libraries: tuple[str, ...] = field(default=(), repr=False)
    check_flags: tuple[str, ...] = field(default=(), repr=False)
    """Further ones for the checked build."""
    precompiled: tuple[str, ...] = field(default=(), repr=False)
    """The headers that take most of the compiler's time, the largest first."""
    support: str = field(default="", repr=False)
    """The source in runtime/ of a library that its hosts start with."""
    has_overloads: bool = field(default=False, repr=False)
    has_references: bool = field(default=False, repr=False)

    @property
    def suffix(self) -> str:
        return self.suffixes[0]


C = Language("c", "C", (".c",), "-std=gnu17", ("gcc", "clang"))
CPP = Language(
    "c++",
    "C++",
    (".cpp", ".cc", ".cxx", ".c++"),
    "-std=gnu++17",
    ("g++", "clang++"),
    headers=(*CPP_HEADERS, *HEADERS),
    names=tuple(HEADER_IN_STD),
    keywords=KEYWORDS | CPP_KEYWORDS,
    libraries=("-lstdc++",),
    # Each template of the library is checked anew in every program, so only the checks that pay are kept.
    check_flags=("-D_GLIBCXX_ASSERTIONS", "-fno-sanitize=vptr,alignment,pointer-overflow,null,enum"),
    precompiled=("bits/stdc++.h", "iostream"),
    support="support.cpp",
    has_overloads=True,
    has_references=True,
)
LANGUAGES = {each.key: each for each in (C, CPP)}

_ONLY_IN_CPP = re.compile(
    r"#[ \t]*include[ \t]*<(?:iostream|fstream|iomanip|vector|algorithm|bits/stdc\+\+\.h)>"
    r"|\busing\s+namespace\s+\w|\bstd\s*::|\bcout\s*<<\s*[^\s\d]|=\s*new\s+\w+\s*[\[(;]"
)


def language_of(names: Iterable[str]) -> Language:
    """That of a program with these files. If one is C++, all are built so, as g++ does."""
    return CPP if any(name.endswith(CPP.suffixes) for name in names) else C


def written_in(name: str, text: str) -> Language:
    """That of a unit. g++ takes C++ in a .c file, so students hand such files in."""
    return CPP if first_cpp_in(name, text) else language_of([name])


@functools.lru_cache(maxsize=64)
def first_cpp_in(name: str, text: str) -> Place | None:
    found = _ONLY_IN_CPP.search(without_comments(text, strings_too=True))
    return (name, text.count("\n", 0, found.start()) + 1) if found else None
