"""What a source includes, and how that is found in a build's folder."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from itertools import takewhile
from pathlib import PurePosixPath

from grader.files import Files
from grader.lang.library import STANDARD_HEADERS
from grader.lang.scanning import without_comments
from grader.lang.suffixes import is_unit

_INCLUDE = re.compile(r'(?m)^([ \t]*#[ \t]*include[ \t]*")([^"\n]{1,300})"')
_INCLUDE_IN_BRACKETS = re.compile(r"(?m)^[ \t]*#[ \t]*include[ \t]*<([\w-]{1,60}\.h(?:pp)?)>")
"""A Makefile may have -I for the student's own headers."""
_ANY_INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]\s*')
_GUARD = re.compile(r"\A\s*(?:#\s*pragma\s+once|#\s*ifndef\s+(?!_GLIBCXX)(\w+)\s*#\s*define\s+\1)\b")
_FOLDER = re.compile(r"\w[\w +-]{0,60}")
_FILE = re.compile(r"\w[\w .+()-]{0,60}")
_MOST_FOLDERS = 4


def own_includes(source: str) -> list[str]:
    """What it includes that may be a file of the student's, as it writes that."""
    in_brackets = (name for name in _INCLUDE_IN_BRACKETS.findall(source) if name not in STANDARD_HEADERS)
    return [*(written for _, written in _INCLUDE.findall(source)), *in_brackets]


def included_by(sources: Files) -> set[str]:
    """What these sources include in quotes, as they write it."""
    return {written for _, text in sources for _, written in _INCLUDE.findall(without_comments(text))}


def with_local_includes(files: Files, others: Files) -> Files:
    """The files, with each #include of one of them or of the others pointing into the build folder. Lines stay put."""
    names = [name for name, _ in (*files, *others)]

    def local(including: str, include: re.Match[str]) -> str:
        directive, written = include.groups()
        name = file_meant(written, including, names)
        is_found_as_written = name == _beside(including, written) and ".." not in written
        return include[0] if name is None or is_found_as_written else f'{directive}{name}"'

    return tuple((name, _INCLUDE.sub(partial(local, name), text)) for name, text in files)


def file_meant(written: str, including: str, names: Collection[str]) -> str | None:
    """Which of these files of a build an #include means: that at its path, or else one with its name."""
    others = [name for name in names if name != including]
    plain = name_in_build(written)
    at_its_path = (name for name in (_beside(including, written), plain) if name in others)
    namesakes = [name for name in others if posixpath.basename(name) == posixpath.basename(plain)]
    return next(at_its_path, None) or min(
        namesakes, key=lambda name: (not name.endswith(plain), len(name)), default=None
    )


def _beside(including: str, written: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(including), written))


def seen_by(name: str, files: Files) -> list[str]:
    """This file, and all those of the build that it includes, at first hand or not."""
    texts, seen = dict(files), [name]
    for including in seen:  # it grows meanwhile
        for written in own_includes(without_comments(texts[including])):
            if (found := file_meant(written, including, texts)) and found not in seen:
                seen.append(found)
    return seen


def included_first(name: str, files: Files) -> set[str]:
    """The library's headers that a file includes before anything else, and so may as well be read before it."""
    return set(takewhile(bool, _openings_of(name, dict(files), set())))


def _openings_of(name: str, texts: Mapping[str, str], seen: set[str]) -> Iterator[str]:
    """The header that each of its first lines includes, and an empty text for any other code."""
    seen.add(name)
    for line in filter(str.strip, _GUARD.sub("", without_comments(texts[name])).split("\n")):
        include = _ANY_INCLUDE.fullmatch(line)
        own = file_meant(include[1], name, texts) if include else None
        if own is None:
            yield include[1] if include else ""
        elif own not in seen:
            yield from _openings_of(own, texts, seen)


def include_flags(supplied: Files) -> tuple[str, ...]:
    """Those with which a supplied header is found by its path or by any end of that, in quotes or in brackets."""
    folders = (str(folder) for name, _ in supplied if not is_unit(name) for folder in PurePosixPath(name).parents)
    return tuple(f"-I{folder}" for folder in dict.fromkeys(folders) if folder != ".")


def name_in_build(written: str) -> str:
    """The plain parts of an included path, since `../inc/u.h` and `C:\\lab\\inc\\u.h` cannot be followed here."""
    *folders, name = re.split(r"[/\\]+", written)
    kept = [folder for folder in folders if _FOLDER.fullmatch(folder)][-_MOST_FOLDERS:]
    return "/".join((*kept, name)) if _FILE.fullmatch(name) else ""
