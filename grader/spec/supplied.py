"""Reads the files that the teacher supplies, and gives each its place in a build's folder."""

import os
from pathlib import Path

from grader.files import Files
from grader.lang.suffixes import INCLUDED, is_header, is_unit
from grader.spec.cases import existing_path, files_in, read_text
from grader.spec.shapes import Fields


def read_supplied(program: Fields, sources: tuple[str, ...], model: Path | None) -> Files:
    """Each keeps its path within the model's folder, or else within the folder that those from elsewhere share."""
    where = program.at("supplied")
    paths = [file for target in program.get("supplied", ()) for file in _files_at(existing_path(target, where))]
    others = [path for path in paths if not (model and path.is_relative_to(model))]
    shared = Path(os.path.commonpath([path.parent for path in others] or [Path("/")]))
    named: dict[str, Path] = {}
    for path in paths:
        if path.name in sources and not is_header(path.name):
            raise where.fault(f"{path.name} is both supplied and one of the student's `sources`")
        root = model if model and path not in others else shared
        name = path.name if path.name in sources else path.relative_to(root).as_posix()
        if named.setdefault(name, path) != path:
            raise where.fault(f"{named[name]} and {path} would both be supplied as {name}")
    return tuple((name, read_text(path)) for name, path in named.items())


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return [file for file in files_in(path) if is_unit(file.name) or file.name.endswith(INCLUDED)]
