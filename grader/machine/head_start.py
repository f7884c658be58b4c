"""On a first run, makes the machine ready in a thread, so that gcc works while Python is still importing.

All that comes of it lies in the cache. Whatever goes wrong here does so again when the machine is asked for, and is
told then.
"""

import contextlib
import threading

from grader.build.compiler import Compiler, find_compiler
from grader.build.toolchain import prepare_toolchain, was_prepared
from grader.cache import Cache, open_cache

_THREAD_NAME = "head start"


def start(sandboxed: bool) -> None:
    with contextlib.suppress(Exception):
        compiler, cache = find_compiler(), open_cache()
        if not was_prepared(compiler, cache):
            threading.Thread(target=_prepare, name=_THREAD_NAME, args=(compiler, cache, sandboxed)).start()


def wait() -> None:
    for thread in threading.enumerate():
        if thread.name == _THREAD_NAME and thread is not threading.current_thread():
            thread.join()


def _prepare(compiler: Compiler, cache: Cache, sandboxed: bool) -> None:
    with contextlib.suppress(Exception):
        prepare_toolchain(compiler, cache)
        from grader.machine.probe import probe_machine  # only now, or the compiler would wait for the import
        from grader.sandbox.scratch import run_scratch

        with run_scratch() as scratch:
            probe_machine(cache, scratch, sandboxed)
