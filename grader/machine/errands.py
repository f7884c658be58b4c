"""Work that is begun in a thread before it is asked for. That changes the time, and never the result."""

import contextlib
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
_MOST_THREADS = 3


class Errands:
    """Without a pool nothing is begun, and each piece of work is done when it is asked for."""

    def __init__(self, pool: ThreadPoolExecutor | None = None) -> None:
        self._pool = pool
        self._begun: dict[Hashable, Future[Any]] = {}
        self.leftovers = contextlib.ExitStack()
        """What an errand has opened, to be closed when all are over."""

    def begin(self, name: Hashable, work: Callable[[], object]) -> None:
        if self._pool is None or name in self._begun:
            return
        try:
            self._begun[name] = self._pool.submit(work)
        except RuntimeError:  # there is no thread to spare, and what is left waiting must not be done twice
            self._pool.shutdown(wait=False, cancel_futures=True)

    def result(self, name: Hashable, work: Callable[[], T]) -> T:
        """What came of the errand of this name, or else of doing the work now."""
        begun: Future[T] | None = self._begun.get(name)
        return begun.result() if begun and not begun.cancelled() else work()


@contextlib.contextmanager
def open_errands(has_spare_cores: bool) -> Iterator[Errands]:
    pool = ThreadPoolExecutor(_MOST_THREADS)
    errands = Errands(pool if has_spare_cores else None)
    with errands.leftovers, pool:
        yield errands
