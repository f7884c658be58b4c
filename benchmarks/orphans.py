"""Ends the processes that a measured tool leaves running, so that they slow no later measurement."""

import contextlib
import ctypes
import os
import signal
from collections.abc import Iterator

from benchmarks.common import children_of

PR_SET_CHILD_SUBREAPER = 36


@contextlib.contextmanager
def ending_orphans() -> Iterator[None]:
    """The kernel makes the orphans of what is started here our children. Those are ended, and no other process."""
    earlier = children_of(os.getpid())
    _adopt_orphans(True)
    try:
        yield
    finally:
        while orphans := children_of(os.getpid()) - earlier:
            for pid in orphans:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
        _adopt_orphans(False)


def _adopt_orphans(adopt: bool) -> None:
    if ctypes.CDLL(None, use_errno=True).prctl(PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(adopt), 0, 0, 0):
        raise OSError(ctypes.get_errno(), "cannot adopt orphaned processes")
