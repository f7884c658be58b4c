"""What a source includes, and how that is found in a build's folder."""

import posixpath
import re
from functools import partial

from grader.files import Files
from grader.lang.library import STANDARD_HEADERS
from grader.lang.scanning import without_comments

_INCLUDE = re.compile(r'(?m)^([ \t]*#[ \t]*include[ \t]*")([^"\n]{1,300})"')
_INCLUDE_IN_BRACKETS = re.compile(r"(?m)^[ \t]*#[ \t]*include[ \t]*<([\w-]{1,60}\.h)>")
"""A Makefile may have -I for the student's own headers."""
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


def with_local_includes(sources: Files, supplied: Files) -> Files:
    """The sources with each #include of one of these files pointing into the build folder. Lines stay put."""
    names = {name for name, _ in (*sources, *supplied)}

    def local(including: str, include: re.Match[str]) -> str:
        directive, written = include.groups()
        name = name_in_build(written)
        for option in (name, posixpath.basename(name)):
            if option in names and option != including:
                return f'{directive}{option}"'
        return include[0]

    return tuple((name, _INCLUDE.sub(partial(local, name), text)) for name, text in sources)


def name_in_build(written: str) -> str:
    """The plain parts of an included path, since `../inc/u.h` and `C:\\lab\\inc\\u.h` cannot be followed here."""
    *folders, name = re.split(r"[/\\]+", written)
    kept = [folder for folder in folders if _FOLDER.fullmatch(folder)][-_MOST_FOLDERS:]
    return "/".join((*kept, name)) if _FILE.fullmatch(name) else ""
