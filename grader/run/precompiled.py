"""Pays once for a header that most of a class includes first, and that takes most of the compiler's time.

It is precompiled for each set of flags, once so many builds have asked for it that this will pay. It only stands in for
a header that every unit begins with, so no program builds with it that would not build without.
"""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from grader.cache import digest
from grader.lang.compiler import run_tool
from grader.lang.includes import included_first
from grader.run.builds import Builder, Job

_BUILDS_BEFORE = 2


def with_precompiled(builder: Builder, job: Job, command: Sequence[str]) -> list[str]:
    """A command that has all its flags and no files yet, with the header if that is ready."""
    headers = job.language.precompiled
    openings = [included_first(unit, job.files) for unit in job.units if headers]
    header = next((each for each in headers if all(each in opening for opening in openings)), None)
    if header is None or "-include" in command or builder.toolchain.compiler.family != "gcc":
        return list(command)
    path = builder.shared / f".{digest(header, command)}.h"
    try:
        if _count_of_builds(path) == _BUILDS_BEFORE + 1:
            _precompile(header, path, [*command, "-x", f"{job.language.key}-header"])
        for name in (f"{path.name}.gch", path.name):  # a compiler can read nothing beyond its own folder
            with contextlib.suppress(FileExistsError):
                os.link(builder.shared / name, job.folder / name)
    except OSError:  # it is not ready, or there is no room for it
        return list(command)
    return [*command, "-include", path.name]


def _count_of_builds(path: Path) -> int:
    """Counts one more, together with the other workers."""
    with path.with_suffix(".asked").open("ab", buffering=0) as marks:
        marks.write(b".")
        return marks.tell()


def _precompile(header: str, path: Path, command: Sequence[str]) -> None:
    draft = path.with_suffix(".draft")
    path.write_text(f"#include <{header}>\n")
    if run_tool([*command, path.name, "-o", draft.name], path.parent).returncode == 0:
        for made in (path, draft):
            made.chmod(0o444)
        draft.replace(f"{path}.gch")
