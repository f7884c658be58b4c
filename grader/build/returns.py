"""Asks the compiler how wide a function's result is.

The host reads every result as an int. A function that returns bool, char or short sets only the low bits of that.
"""

import re
from dataclasses import dataclass

from grader.build.command import compiler_with_flags
from grader.build.compile import Build, Builder, Job
from grader.build.toolchain import RUNTIME
from grader.sandbox.launch import launch
from grader.sandbox.scratch import work_folder

_ANSWER = re.compile(r"returns (signed|unsigned) of (8|16) bits")


@dataclass(frozen=True)
class ReturnType:
    bits: int = 32
    is_signed: bool = True

    def value_of(self, register: int) -> int:
        """The result, out of an int whose higher bits may hold anything."""
        span = 1 << self.bits
        value = register % span
        return value - span if self.is_signed and value >= span // 2 else value


def return_type(builder: Builder, job: Job, built: Build, function: str, argument_count: int) -> ReturnType:
    """The type that a function of the job returns. It is int unless the compiler names a narrower one."""
    compiler = [*compiler_with_flags(builder.toolchain, job.flags), "-w", "-I.", *built.dialect, "-fsyntax-only"]
    call = f"-DGRADE_CALL={function}({','.join('0' * argument_count)})"
    question = (("returns.c", (RUNTIME / "returns.c").read_text()),)
    with work_folder(job.folder, builder.launcher.sandbox, question) as folder:
        for unit in job.units:
            command = [*compiler, call, "-include", unit, f"{folder.name}/returns.c"]
            if answer := _ANSWER.search(launch(builder.launcher, command, job.folder).output):
                return ReturnType(int(answer[2]), is_signed=answer[1] == "signed")
    return ReturnType()
