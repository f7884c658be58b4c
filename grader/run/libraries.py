"""Gets the spec's libraries into the hosts, since their files are out of a confined program's reach.

A host starts with an empty module of ours, which is linked with those libraries. So a student's program has no say in
what is loaded before it is confined. AddressSanitizer also needs them from the start, to watch such calls as `crypt`.
"""

from collections.abc import Sequence
from pathlib import Path

from grader.errors import GraderError
from grader.lang.flags import loader_flags
from grader.run.builds import Builder
from grader.run.launch import launch
from grader.run.scratch import work_folder
from grader.run.toolchain import RUNTIME

_NAME = "libraries.so"


def make_loader(builder: Builder, spec_flags: Sequence[str], scratch: Path) -> str:
    """Builds that module into the folder `scratch`, and returns its name there. Empty if none is needed."""
    flags = loader_flags(spec_flags)
    if not flags:
        return ""
    files = (("empty.c", (RUNTIME / "empty.c").read_text()),)
    with work_folder(scratch, builder.launcher.sandbox, files) as folder:
        command = [*builder.toolchain.compiler.command, "empty.c", "-o", _NAME, *flags]
        finished = launch(builder.launcher, command, folder)
        if finished.status:
            reason = finished.output.strip().partition("\n")[0].partition("ld: ")[2] or finished.output.strip()[:200]
            raise GraderError(f"a library that the spec's `flags` name is lacking here: {reason}")
        (folder / _NAME).replace(scratch / _NAME)
    return _NAME
