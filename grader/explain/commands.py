"""The command with which a student compiles a program by hand, so that a finding shows."""

import shlex
from collections.abc import Sequence

from grader.outcomes import Cause
from grader.spec.values import Program
from grader.text import visible

_SANITIZERS = ("-g", "-fsanitize=address,undefined")
_FILLER = "-ftrivial-auto-var-init=pattern"


def compile_command(cause: Cause, program: Program, sources: Sequence[str]) -> str:
    """A memory error may show nothing without the checks that found it."""
    flags = ["-Wall"]
    if cause.verdict == "memory" or "memory" in cause.topics or cause.id in ("leak", "crash"):
        flags += _SANITIZERS
    if "unset" in cause.id:
        flags.append(_FILLER)
    units = [name for name in (*sources, *dict(program.supplied)) if name.endswith(".c")]
    libraries = dict.fromkeys([*(flag for flag in program.flags if flag.startswith("-l")), "-lm"])
    flags += [flag for flag in program.flags if flag not in (*libraries, *flags)]
    return visible(shlex.join(["gcc", *flags, *units, "-o", program.name, *libraries])) if units else ""
