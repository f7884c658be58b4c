"""Copies a bundled assignment, with all that it needs, into a folder where it can be changed."""

import shutil
from pathlib import Path

from grader.errors import InputError, suggest
from grader.spec.load import bundled_specs

_REFERENCES = "../reference/"


def copy_bundled(name: str, folder: Path) -> Path:
    """Writes the copy, and returns the path of its spec."""
    bundled = bundled_specs()
    if name not in bundled:
        raise InputError(f"no assignment named `{name}` is bundled", suggest(name, bundled))
    spec, litter = bundled[name], shutil.ignore_patterns("__pycache__")
    text = spec.read_text(encoding="utf-8")
    shutil.copytree(spec.with_suffix(""), folder / name, ignore=litter)
    if _REFERENCES in text:
        shutil.copytree(spec.parent / _REFERENCES, folder / "reference", ignore=litter)
    lines = (line for line in text.splitlines(keepends=True) if "$schema=" not in line)
    (folder / spec.name).write_text("".join(lines).replace(_REFERENCES, "reference/"), encoding="utf-8")
    return folder / spec.name
