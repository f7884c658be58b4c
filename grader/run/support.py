"""Builds the library with which the hosts of a language start.

It brings the language's own library into a host, since that is out of a confined program's reach.
"""

import tempfile
from pathlib import Path

from grader.cache import Cache, code_digest, digest
from grader.errors import GraderError
from grader.lang.compiler import MACOS, Compiler, run_tool
from grader.lang.languages import Language
from grader.run.toolchain import RUNTIME

_FLAGS = ("-pipe", "-shared", "-fPIC", "-fno-omit-frame-pointer", "-fno-builtin-memcpy", "-U_FORTIFY_SOURCE")


def library_name(language: Language) -> str:
    return f"{language.key}.so"


def lay_out_support(compiler: Compiler, language: Language, cache: Cache, folder: Path) -> str:
    """Returns why the language cannot be graded here, or nothing if it can."""
    key = digest("support", compiler.digest, language.key, code_digest())
    try:
        library = cache.remember(key, bytes, lambda: _built(compiler, language, folder))
    except GraderError as error:
        return error.message
    (folder / library_name(language)).write_bytes(library)
    return ""


def _built(compiler: Compiler, language: Language, parent: Path) -> bytes:
    from_the_host = ["-undefined", "dynamic_lookup"] if MACOS else []
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        arguments = [language.standard, str(RUNTIME / language.support), "-o", "made", *language.libraries]
        answer = run_tool([*compiler.command, *_FLAGS, *from_the_host, *arguments], Path(folder))
        if answer.returncode:
            lines = answer.stderr.strip().splitlines() or ["no message"]
            reason = next((line for line in lines if "rror" in line), lines[-1])
            command = language.commands[0]
            raise GraderError(
                f"this machine cannot build {language.title}: install {command} (`sudo apt install {command}`) in the "
                f"version of {compiler.command[0]}, which says: {reason[:200]}"
            )
        return Path(folder, "made").read_bytes()
