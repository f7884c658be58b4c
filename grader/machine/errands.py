"""Work that is begun in a thread before it is asked for. That changes the time, and never the result."""

import contextlib
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")
_MOST_THREADS = 3


class Errands:
    """Without a pool nothing is begun, and each piece of work is done when it is asked for."""

    def __init__(self, pool: ThreadPoolExecutor | None = None) -> None:
        self._pool = pool
        self._begun: dict[Hashable, Future[Any]] = {}
        self._left_open = contextlib.ExitStack()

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

    def begin_opening(self, name: Hashable, thing: contextlib.AbstractContextManager[object]) -> None:
        """What an errand opens stays open until all errands are over."""
        self.begin(name, partial(self._left_open.enter_context, thing))

    @contextlib.contextmanager
    def opened(self, name: Hashable, thing: contextlib.AbstractContextManager[T]) -> Iterator[T]:
        """What the errand of this name has opened, or else this thing."""
        with contextlib.ExitStack() as stack:
            yield self.result(name, partial(stack.enter_context, thing))

    def close(self) -> None:
        """Waits for the errands that are under way, drops the others, and closes what they have opened."""
        with self._left_open:
            if self._pool:
                self._pool.shutdown(cancel_futures=True)


def open_errands(has_spare_cores: bool) -> contextlib.closing[Errands]:
    return contextlib.closing(Errands(ThreadPoolExecutor(_MOST_THREADS) if has_spare_cores else None))
